//! `bench worst-case`: ticks of each game's rules at the limits of its level format, with four players.

use super::{Timing, time_sample};
use crate::catalogue::{Catalogue, Level};
use crate::engine::MAX_PLAYERS;
use crate::run::{Pilot, Playback, Setup, Skill};
use serde_json::{Value, json};

pub const NAME: &str = "worst-case";
/// By then each level has filled up, and its crowd has closed in.
const WARM_UP_TICKS: u32 = 600;
const TIMED_TICKS: u32 = 600;

/// 5,000 enemies of the least and the greatest size, 40 elites, 40 bosses, and all the shots and spells there can be.
fn survivor() -> Value {
    let enemy = |radius: u32| json!({"look": "bat", "health": 1e6, "damage": 0, "exp": 0, "speed": 120, "radius": radius});
    let mut boss = enemy(60);
    boss["boss"] = true.into();
    boss["attacks"] = json!([{"kind": "ring", "after": 0.5, "count": 64}]);
    json!({
        "game": "survivor", "sky": "open", "tuning": {"mostEnemies": 5000},
        "enemies": {"mote": enemy(4), "whale": enemy(120), "tyrant": boss},
        "weapons": {"magic-bullet": {"stats": {"damage": 1, "amount": 24, "cooldown": 0.1, "pierce": 1000}}},
        "waves": [
            {"at": 0, "enemy": "whale", "count": 20},
            {"at": 0, "enemy": "tyrant", "count": 40},
            {"at": 0, "enemy": "mote", "count": 40, "elite": true},
            {"at": 0, "enemy": "mote", "count": 1000, "every": 0.2, "until": 2},
        ],
    })
}

/// The largest map, with 4,000 fruit and 2,000 things that move.
fn platformer() -> Value {
    let mut map = vec![".".repeat(2000); 500];
    map[490..492].fill("o".repeat(2000));
    map[498] = format!("P{}G", ".".repeat(1998));
    map[499] = "#".repeat(2000);
    let thing = |index: usize| {
        let kind = ["platform", "saw", "bee", "crusher"][index % 4];
        let column = 10 + index % 100;
        let row = 440 + index / 100 * 2;
        json!({"kind": kind, "at": [column, row], "path": [[column + 5, row]]})
    };
    json!({"game": "platformer", "map": map, "things": Vec::from_iter((0..2000).map(thing))})
}

/// 2,000 pairs of pipes and 500 hazards, all close together.
fn flappy() -> Value {
    let pair =
        |index: u32| json!({"at": 2.0 + f64::from(index) * 0.5, "y": 240, "coin": 240, "sway": 20});
    let hazard = |index: u32| json!({"at": 2.0 + f64::from(index) * 0.05});
    json!({
        "game": "flappy",
        "course": Vec::from_iter((0..2000).map(pair)),
        "hazards": Vec::from_iter((0..500).map(hazard)),
    })
}

/// 1,000 enemies of the least and the greatest size, among 24 turning walls.
fn neon_shooter() -> Value {
    let enemy = |behaviour: &str, radius: u32| json!({"behaviour": behaviour, "acceleration": 500, "health": 10_000, "score": 1, "radius": radius, "most": 0});
    let wall = |index: i32| json!({"x": (index % 6 * 2 - 5) * 110, "y": (index / 6 * 2 - 3) * 130, "length": 60, "spin": 30});
    let wave = |enemy: &str, count: u32| json!({"at": 0, "enemy": enemy, "count": count});
    let mut waves = vec![wave("whale", 20), wave("adder", 180)];
    waves.extend(vec![wave("mote", 200); 4]);
    json!({
        "game": "neon-shooter", "arena": {"width": 1600, "height": 1200}, "tuning": {"bombs": 0},
        "enemies": {"mote": enemy("dodge", 4), "adder": enemy("snake", 13), "whale": enemy("split", 80)},
        "walls": Vec::from_iter((0..24).map(wall)),
        "waves": waves,
    })
}

/// The largest board, with a unit that acts on every move in a quarter of its cells.
fn sword_match() -> Value {
    let mut map = vec![".".repeat(16); 16];
    map[..4].fill("A".repeat(16));
    json!({
        "game": "sword-match", "map": map, "units": {"A": "warden"},
        "roles": {"warden": {"look": "imp", "health": 10_000, "acts": ["heal"], "every": 1}},
    })
}

fn levels(catalogue: &Catalogue) -> Vec<Level> {
    let all = [
        survivor(),
        platformer(),
        flappy(),
        neon_shooter(),
        sword_match(),
    ];
    let load = |level| {
        catalogue
            .variant(NAME, &level)
            .expect("a test loads each of them")
    };
    all.map(load).into()
}

/// The random bots' inputs are found first, so that their thinking is not timed.
fn time(level: &Level, ticks: u32) -> Timing {
    let setup = Setup {
        players: MAX_PLAYERS,
        no_damage: true,
        ..Setup::seeded(1)
    };
    let mut bots = level
        .rules
        .autoplay(setup.clone(), Pilot::Bot(Skill::Random));
    bots.play_until(WARM_UP_TICKS + ticks);
    let playback = Playback::new(bots.run().inputs());
    let mut run = level.rules.start(setup);
    playback.seek(&mut *run, WARM_UP_TICKS);
    let mut times = Vec::new();
    while playback.next_input(&*run).is_some() {
        times.push(time_sample(&mut || {
            let input = playback.next_input(&*run);
            run.step_recorded(input.unwrap_or_default());
        }));
    }
    let name = format!("{NAME}-{}", level.info().game);
    Timing::of(name, run.tick().saturating_sub(WARM_UP_TICKS), times)
}

pub fn time_all(catalogue: &Catalogue, ticks: Option<u32>) -> Vec<Timing> {
    let time = |level| time(level, ticks.unwrap_or(TIMED_TICKS));
    levels(catalogue).iter().map(time).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_level_is_legal_and_is_still_being_played_when_it_is_timed() {
        let timings = super::time_all(&crate::games::catalogue(), Some(5));
        assert_eq!(
            Vec::from_iter(timings.iter().map(|timing| timing.count)),
            [5; 5]
        );
    }
}

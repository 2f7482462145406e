//! `bench horde`: whole ticks of the real rules, with a steady crowd and 500 bullets.

use super::{Input, Level, Slot, Spell, Survivor};
use crate::engine::math::{Rect, Vec2};
use crate::engine::rng::Rng;
use crate::level::Loader;
use crate::run::{Rules, Setup, Workload};

pub const HORDE: Workload = Workload {
    name: "horde",
    default_count: 10_000,
    prepare,
};

const BULLETS: usize = 500;
/// A level in which no enemy dies or is left behind and no bullet expires, so the counts stay
/// fixed.
const LEVEL: &str = r#"{
    "game": "survivor", "preset": "classic", "sky": "open", "waves": [], "tuning": {"leash": 1000000},
    "enemies": {"bat": {"radius": 10, "speed": 60, "health": 1000000, "damage": 0}},
    "weapons": {"magic-bullet": {"stats": {"size": 4, "speed": 60, "cooldown": 600}}}
}"#;

pub(super) fn horde(count: u32) -> (Level, Survivor, Rng) {
    let level = Loader::<Level>::load_valid(LEVEL).level;
    let mut rng = Rng::new(1);
    let mut state = Survivor::start(&level, &Setup::default(), &mut rng);
    let field = Rect::centred(state.focus(), Vec2::splat((count as f32).sqrt() * 32.0));
    let bat = level.enemies.find("bat").expect("the level above has bats");
    state.enemies.reserve_exact(count as usize);
    for _ in 0..count {
        let enemy = state.new_enemy(&level, bat, None, rng.point_in(field));
        state.enemies.push(enemy);
    }
    for _ in 0..BULLETS {
        let at = rng.point_in(field);
        state.spells.push(Spell {
            velocity: rng.direction(),
            life: u32::MAX,
            hits_left: i32::MAX,
            ..Spell::new(Slot::default(), at)
        });
    }
    state.witches[0].build.weapons[0].cooldown.fire(u32::MAX);
    (level, state, rng)
}

fn prepare(count: u32) -> Box<dyn FnMut()> {
    let (level, mut state, mut rng) = horde(count);
    let mut events = Vec::new();
    Box::new(move || {
        events.clear();
        state.step(&level, &[Input::default()], &mut rng, &mut events);
    })
}

//! The climb: its path, what is carried along it, its shops and tiers, and its balance.

use super::*;
use crate::games::sword_match::rules::climb::Stop;

fn climbing(seed: u64, tier: u32) -> Run<SwordMatch> {
    let setup = Setup {
        loadout: [(TIER.into(), tier)].into(),
        ..Setup::seeded(seed)
    };
    Run::new(built_in("climb"), setup)
}

fn climb(run: &Run<SwordMatch>) -> &Climb {
    run.state().climb.as_ref().unwrap()
}

/// Takes the enemies away, and makes the move that ends the fight.
pub(super) fn win_fight(run: &mut Run<SwordMatch>) {
    let mut state = run.state().clone();
    for index in 0..state.units.len() {
        state.remove_unit(run.level(), index);
    }
    *run.state_mut() = state;
    let input = Input::swapping(run.state().board.moves().next());
    play(run, input);
}

/// Wins each fight and takes each last offer, until it is asked this.
fn go_on_to(run: &mut Run<SwordMatch>, question: Question) -> Option<Choice> {
    while !run.is_over() {
        match run.state().choice() {
            Some(choice) if choice.question == question => return Some(choice.clone()),
            Some(choice) => _ = play(run, Input::choosing(choice.offers.len() - 1)),
            None => win_fight(run),
        }
    }
    None
}

fn first_to_ask(question: Question, tier: u32) -> (Run<SwordMatch>, Choice) {
    let found = (1..20).find_map(|seed| {
        let mut run = climbing(seed, tier);
        go_on_to(&mut run, question).map(|choice| (run, choice))
    });
    found.unwrap()
}

#[test]
fn every_path_branches_reaches_every_stop_and_has_twelve_fights_and_three_bosses() {
    for seed in 0..50 {
        let run = climbing(seed, 0);
        let floors = &climb(&run).floors;
        let count = |wanted: fn(StopKind) -> bool| {
            let is_all = |stops: &[_]| stops.iter().all(|stop: &Stop| wanted(stop.kind));
            floors.iter().filter(|floor| is_all(&floor.stops)).count()
        };
        assert_eq!(count(StopKind::is_fight), 12);
        assert_eq!(count(|kind| kind == StopKind::Boss), 3);
        for pair in floors.windows(2) {
            for next in 0..pair[1].stops.len() {
                assert!(pair[0].stops.iter().any(|stop| stop.next.contains(&next)));
            }
            let ways = pair[1].stops.len().min(2);
            assert!(pair[0].stops.iter().all(|stop| stop.next.len() >= ways));
        }
    }
    assert_ne!(climb(&climbing(1, 0)).floors, climb(&climbing(2, 0)).floors);
}

#[test]
fn a_fight_pays_one_of_three_relics_and_health_is_carried_to_the_next() {
    let mut run = climbing(1, 0);
    run.state_mut().health.as_mut().unwrap().now = 17;
    win_fight(&mut run);
    let offers = run.state().choice().unwrap().offers.clone();
    assert_eq!(offers.len(), 3);
    assert!(play(&mut run, Input::choosing(3)).is_empty());
    assert!(
        play(
            &mut run,
            Input::swapping(Swap::between(ivec2(2, 2), ivec2(3, 2)))
        )
        .is_empty()
    );
    play(&mut run, Input::choosing(1));
    assert_eq!(Goods::Relic(run.state().powers[0].power), offers[1].goods);
    assert_eq!(times(&play(&mut run, Input::choosing(0)), "fight"), 1);
    assert!(!run.state().enemies(run.level()).is_empty());
    assert_eq!(run.state().health.unwrap().now, 17);
}

#[test]
fn the_last_boss_wins_the_climb_and_a_lost_one_still_pays_for_its_fights() {
    let mut run = climbing(1, 0);
    win_fight(&mut run);
    assert_eq!(run.state().reward(run.level(), Outcome::Lost), 10);
    while !run.is_over() {
        go_on_to(&mut run, Question::Relic);
        play(&mut run, Input::choosing(0));
    }
    assert_eq!(run.outcome(), Outcome::Won);
    assert_eq!(run.reward(), 12 * 10 + 150);
}

#[test]
fn a_climb_whose_own_goal_is_not_met_at_the_summit_is_lost_there() {
    let mut file = file_of("climb");
    file["preset"] = "modern".into();
    file["winCondition"] = json!([{"event": "score", "value": 9_000_000}]);
    let mut run = start(file);
    while go_on_to(&mut run, Question::Relic).is_some() {
        play(&mut run, Input::choosing(0));
    }
    assert_eq!((climb(&run).fights_won, run.outcome()), (12, Outcome::Lost));
}

#[test]
fn a_rest_mends_or_trains() {
    for (offer, now, full) in [(0, 1 + 12, 0), (1, 1 + 4, 4)] {
        let (mut run, _) = first_to_ask(Question::Rest, 0);
        let health = run.state_mut().health.as_mut().unwrap();
        health.now = 1;
        let full = health.full + full;
        play(&mut run, Input::choosing(offer));
        let health = run.state().health.unwrap();
        assert_eq!((health.now, health.full), (now, full));
    }
}

#[test]
fn a_shop_sells_each_thing_once_and_only_for_coins_that_the_player_has() {
    let (mut run, choice) = first_to_ask(Question::Shop, 0);
    let price = run.state().price_of(run.level(), choice.offers[0]);
    let relics = run.state().powers.len();
    for (coins, bought) in [(price - 1, 0), (price, 1)] {
        run.state_mut().climb.as_mut().unwrap().coins = coins;
        play(&mut run, Input::choosing(0));
        assert_eq!(run.state().powers.len(), relics + bought);
    }
    assert_eq!(climb(&run).coins, 0);
    assert_eq!(run.state().choice().unwrap().offers, choice.offers[1..]);
}

#[test]
fn each_tier_adds_its_rule() {
    let crow_health = |tier| climbing(1, tier).state().units[1].health;
    assert!(crow_health(1) > crow_health(0));
    assert_eq!(
        first_to_ask(Question::Rest, 2).1.offers[0].goods,
        Goods::Mend(6)
    );
    assert_eq!(first_to_ask(Question::Relic, 3).1.offers.len(), 2);
    let (mut run, _) = first_to_ask(Question::Path, 4);
    run.step(Input::choosing(0));
    assert_eq!(count(&run, Obstacle::Ice), 6);
    let strikes = [4, 5].map(|tier| {
        let mut run = climbing(1, tier);
        while climb(&run).stop().kind != StopKind::Boss {
            go_on_to(&mut run, Question::Path);
            play(&mut run, Input::choosing(0));
        }
        run.state().strike_count(run.level(), 0)
    });
    assert_eq!(strikes[1], strikes[0] + 1);
}

#[test]
fn strikes_harden_in_a_long_fight_and_do_what_their_marks_said() {
    let mut file = file_of("climb");
    file["preset"] = "modern".into();
    file["health"] = 1000.into();
    file["roles"]["crow"] = json!({"look": "crow", "health": 9999, "every": 1, "power": 6});
    let mut run: Run<SwordMatch> = start(file);
    let mut shown = 0;
    for _ in 0..25 {
        shown = run.state().strike_damage(run.level(), 1);
        run.step(any_move(&run));
        while !run.status().settled {
            run.wait(1);
            for event in run.events() {
                assert!(!matches!(*event, Event::Hurt { damage, .. } if damage != shown));
            }
        }
    }
    assert!(shown >= 3);
}

#[test]
fn the_expert_wins_most_climbs_with_all_sorts_of_relics_and_random_moves_none() {
    let checked = built_in::<Level>("climb");
    let wins = |skill| -> Vec<Run<SwordMatch>> {
        let runs = (1..=100).map(|seed| by_bot(&checked, skill, Setup::seeded(seed)));
        runs.filter(|run| run.outcome() == Outcome::Won).collect()
    };
    assert_eq!(wins(Skill::Random).len(), 0);
    let wins = wins(Skill::Expert);
    assert!((40..=85).contains(&wins.len()), "{}", wins.len());
    let mut shares = Vec::new();
    for relic in checked.level.relics() {
        let has_it =
            |run: &&Run<SwordMatch>| run.state().powers.iter().any(|held| held.power == relic);
        let percent = wins.iter().filter(has_it).count() * 100 / wins.len();
        shares.push((percent, &checked.level.powers[relic].name));
    }
    shares.sort();
    println!("Per cent of {} wins: {shares:?}", wins.len());
    assert!(shares.iter().all(|(percent, _)| (1..=70).contains(percent)));
}

#[test]
fn a_climb_that_could_not_be_played_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/climb/stages/0/floors/0", json!([]), "from 1 to 4 stops"),
        (
            "/climb/stages/0/bosses",
            json!([]),
            "no map for such a stop",
        ),
        (
            "/climb/stages/0/fights/0",
            json!(["....", "...."]),
            "has no enemy",
        ),
        (
            "/climb/stages/0/fights/0",
            json!(["I..!", "...."]),
            "`!` means nothing",
        ),
        ("/climb/stages/2/floors/5", json!(["rest"]), "not a fight"),
        (
            "/relics/1/name",
            json!("awl"),
            "already a relic called `awl`",
        ),
        (
            "/relics/0",
            json!({"name": "a", "title": "", "describe": "", "when": "kill"}),
            "`a` does nothing",
        ),
    ] {
        let mut file = file_of("climb");
        *file.pointer_mut(pointer).unwrap() = value;
        let problems = complaints::<Level>(file);
        assert!(problems.contains(cause), "{problems}");
    }
}

//! What every stage asks of a player.

use super::*;
use crate::engine::math::unit_at;
use crate::run::testing::built_in;

const STAGES: [&str; 6] = [
    "1-marsh",
    "2-peaks",
    "3-citadel",
    "4-gallery",
    "5-belfry",
    "endless",
];
const TICKS_PER_MINUTE: u32 = 3600;

/// Returns the tick on which she dies. `heading` is given the tick.
fn end_of(stage: &str, seed: u64, heading: impl Fn(u32) -> Heading) -> u32 {
    let mut run = Run::<Survivor>::new(built_in(stage), Setup::seeded(seed));
    while !run.is_over() {
        run.step(Input {
            heading: heading(run.tick()),
            ..FIRST_CARD
        });
    }
    assert_eq!(run.outcome(), Outcome::Lost, "{stage} {seed}");
    run.tick()
}

#[test]
fn standing_still_dies_within_three_minutes() {
    for stage in STAGES.into_iter().chain(["classic"]) {
        for seed in 1..=20 {
            assert!(end_of(stage, seed, |_| Heading::STILL) < 3 * TICKS_PER_MINUTE);
        }
    }
}

#[test]
fn circling_blindly_loses() {
    for stage in STAGES {
        for (radius, seed) in [80.0, 160.0, 320.0, 640.0].into_iter().zip(1..) {
            let circling = |tick| Heading::toward(unit_at(tick as f32 * 2.75 / radius));
            end_of(stage, seed, circling);
        }
    }
}

#[test]
fn something_new_comes_at_least_every_90_seconds_for_ten_minutes_or_until_the_boss() {
    for stage in STAGES {
        let checked = built_in::<Level>(stage);
        let mut seen = Vec::new();
        let mut last_news = 0;
        for wave in checked.info.resolved["waves"].as_array().unwrap() {
            let at = wave["at"].as_f64().unwrap() as u32;
            let what = ["enemy", "formation", "elite", "trait"].map(|key| &wave[key]);
            if at <= 600 && !seen.contains(&what) {
                assert!(at - last_news <= 90, "{stage} at {at}");
                seen.push(what);
                last_news = at;
            }
        }
        assert!(last_news >= 480, "{stage}");
    }
}

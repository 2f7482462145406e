//! Draws every level, to find missing sprites and count draw calls. Also checks that levels at the
//! format's limits keep their events and quads bounded.

use super::{TICKS_PER_MINUTE, all_levels, by_bot};
use crate::catalogue::Opened;
use crate::engine::math::{Rect, SCREEN, vec2};
use crate::game::DrawOptions;
use crate::games::catalogue;
use crate::gfx::{Gfx, Gpu};
use crate::input::Device;
use crate::run::{Chart, RecordedInput, Replay, Setup, Skill, StepInput};
use serde_json::{Value, json};

/// It is odd, so that the steps drawn alternate between the upright and the wide screen.
const STEPS_PER_DRAW: usize = 13;
const NO_INPUT: RecordedInput = [0; 4];

#[test]
fn a_whole_win_of_every_level_is_drawn_in_at_most_20_calls_a_frame() {
    let mut gfx = Gfx::new(Gpu::Absent);
    for level in all_levels() {
        let (setup, inputs) = match std::fs::read(format!("tests/wins/{}.replay", level.key())) {
            Ok(bytes) => {
                let win = Replay::parse(&bytes).unwrap();
                (win.setup, win.inputs)
            }
            // An endless level has no stored win.
            Err(_) => {
                let expert = by_bot(&level, Skill::Expert, 1, 2 * TICKS_PER_MINUTE);
                (Setup::seeded(1), expert.run().inputs().to_vec())
            }
        };
        let mut scene = level.scene(setup);
        for (step, input) in inputs.into_iter().enumerate() {
            scene.step(input);
            if step % STEPS_PER_DRAW == 0 {
                let canvas = if level.game_info.fits_upright && step % 2 == 1 {
                    vec2(SCREEN.y, SCREEN.x)
                } else {
                    SCREEN
                };
                let options = DrawOptions {
                    device: Some(Device::Keyboard),
                    ..DrawOptions::watched(Rect::sized(canvas), 0.5)
                };
                gfx.frame_of(canvas, canvas, None, |gfx| scene.draw(gfx, options));
                let (draw_calls, _) = gfx.counts();
                assert!(
                    (1..=20).contains(&draw_calls),
                    "{} takes {draw_calls} at step {step}",
                    level.key()
                );
            }
        }
    }
}

/// Plays a level with one input held, and checks all that could grow with its numbers.
fn stays_within_bounds(level: Value, input: RecordedInput, steps: u32) {
    let opened = catalogue().open("large.json", level.to_string().as_bytes());
    let Opened::Levels(level, _) = opened.unwrap() else {
        panic!("it is not a level")
    };
    if let Chart::Route(map) = level.rules.chart() {
        assert!(map.ground.len() + map.hazards.len() < 1_500_000);
    }
    let mut gfx = Gfx::new(Gpu::Absent);
    let mut scene = level.scene(Setup {
        no_damage: true,
        ..Setup::seeded(1)
    });
    for step in 1..=steps {
        scene.step(StepInput::solo(input));
        let events = scene.run().named_events().len();
        assert!(events < 50_000, "{events} events at step {step}");
        if step % 10 == 0 {
            gfx.frame_of(SCREEN, SCREEN, None, |gfx| {
                scene.draw(gfx, DrawOptions::watched(Rect::sized(SCREEN), 0.5))
            });
            let (_, quads) = gfx.counts();
            assert!(quads < 500_000, "{quads} quads at step {step}");
        }
    }
    assert_eq!(scene.run().tick(), steps);
}

#[test]
fn the_longest_paths_and_the_most_peas_stay_within_bounds() {
    let far = [[2000, 0], [2, 400], [2000, 400], [2, 0]];
    let near = [[24, 0], [2, -12], [24, -12], [2, 0]];
    let saw =
        |corners: [[i32; 2]; 4]| json!({"kind": "saw", "at": [2, 0], "path": corners.repeat(16)});
    let cannon = json!({"kind": "cannon", "at": [20, 0], "speed": 5, "every": 0.5});
    let map = [format!("P{}G", ".".repeat(28)), "#".repeat(30)];
    for thing in [saw(far), saw(near), cannon] {
        stays_within_bounds(
            json!({"game": "platformer", "map": map, "things": vec![thing; 2000]}),
            NO_INPUT,
            10,
        );
    }
}

#[test]
fn the_strongest_weapons_in_the_thickest_horde_stay_within_bounds() {
    for behaviour in ["chain", "mine", "orbit"] {
        let stats = json!({
            "damage": 0.01, "cooldown": 0.02, "amount": 24, "size": 600, "reach": 2000, "pierce": 50, "knockback": 0,
        });
        let level = json!({
            "game": "survivor",
            "sky": "scrolling",
            "weapons": {"magic-bullet": {"behaviour": behaviour, "stats": stats}},
            "enemies": {"bat": {"health": 1_000_000, "speed": 2000, "radius": 4}},
            "waves": vec![json!({"at": 0, "enemy": "bat", "count": 1000, "formation": "ring"}); 5],
            "tuning": {"mostEnemies": 5000},
        });
        stays_within_bounds(level, NO_INPUT, 40);
    }
}

#[test]
fn the_fullest_arena_course_and_board_stay_within_bounds() {
    let snakes = vec![json!({"at": 0, "enemy": "snake", "count": 200}); 5];
    let arena = json!({"width": 4000, "height": 4000});
    stays_within_bounds(
        json!({"game": "neon-shooter", "arena": arena, "waves": snakes}),
        [0, 0, 1, 0],
        90,
    );

    let pair =
        |index: u32| json!({"at": 1 + index, "y": 240, "wind": 9, "flip": true, "coin": 240});
    let course: Vec<Value> = (0..2000).map(pair).collect();
    let tuning = json!({"scrollSpeed": 10, "pipeWidth": 10, "pipeInterval": 1, "gap": 300});
    stays_within_bounds(
        json!({"game": "flappy", "course": course, "tuning": tuning}),
        [1, 0, 0, 0],
        20,
    );

    let map = [vec!["A".repeat(16); 13], vec![".".repeat(16); 3]].concat();
    stays_within_bounds(
        json!({"game": "sword-match", "map": map, "units": {"A": "shaman"}}),
        NO_INPUT,
        10,
    );
}

#[test]
fn a_name_of_any_length_is_drawn_within_bounds() {
    let name = "w ".repeat(500_000);
    let boss = json!({"look": "bat", "health": 9, "damage": 1, "exp": 1, "speed": 9, "radius": 9, "boss": true});
    let level =
        json!({"game": "survivor", "enemies": {&name: boss}, "waves": [{"at": 0, "enemy": name}]});
    stays_within_bounds(level, NO_INPUT, 10);
}

//! `bench neon`: a whole frame of a big fight, from the rules' tick to the finished batches.

use super::Scene;
use super::sparks::SPARKS;
use crate::engine::color::Color;
use crate::engine::heading::Heading;
use crate::engine::math::{Rect, SCREEN, unit_at};
use crate::game::{AnyGameScene, DrawOptions, RunWithScene};
use crate::games::neon_shooter::rules::{Input, NeonShooter};
use crate::gfx::{Gfx, Gpu};
use crate::level::Loader;
use crate::run::{Input as _, Run, Setup, StepInput, Workload};

pub const NEON: Workload = Workload {
    name: "neon",
    default_count: 20_000,
    prepare,
};

/// Nothing dies, so 200 enemies stay, two of them black holes.
const LEVEL: &str = r#"{
    "game": "neon-shooter",
    "tuning": {"blackHoleAppetite": 0},
    "enemies": {"seeker": {"health": 10000}, "wanderer": {"health": 10000}, "black-hole": {"health": 10000}},
    "waves": [
        {"at": 0, "enemy": "seeker", "count": 99},
        {"at": 0, "enemy": "wanderer", "count": 99},
        {"at": 0, "enemy": "black-hole", "count": 2}
    ]
}"#;

fn prepare(count: u32) -> Box<dyn FnMut()> {
    let setup = Setup {
        no_damage: true,
        ..Setup::seeded(1)
    };
    let run = Run::<NeonShooter>::new(Loader::load_valid(LEVEL).into(), setup);
    let arena = run.level().arena;
    let mut scene = RunWithScene::<Scene>::new(run);
    let mut gfx = Gfx::new(Gpu::Absent);
    scene.effects().particles.limit = count as usize;
    Box::new(move || {
        let turn = unit_at(scene.run().tick() as f32 * 0.03);
        let input = Input::new(Heading::toward(turn), turn.perp());
        scene.step(StepInput::solo(input.to_bytes()));
        let particles = &mut scene.effects().particles;
        while particles.all.len() < particles.limit {
            let at = particles.rng.point_in(arena);
            particles.burst(&SPARKS, at, Color::WHITE);
        }
        gfx.frame_of(SCREEN, SCREEN, None, |gfx| {
            scene.draw(gfx, DrawOptions::watched(Rect::sized(SCREEN), 0.5))
        });
    })
}

//! What the property tests and the fuzzers put any input through. It may be refused, but must not
//! panic, hang or make a number that is not one.

use crate::catalogue::{Catalogue, Opened};
use crate::engine::math::{Rect, SCREEN};
use crate::engine::message::Message;
use crate::engine::rng::Rng;
use crate::game::DrawOptions;
use crate::gfx::Gfx;
use crate::run::{Setup, StepInput};

const STEPS: usize = 200;
const STEPS_PER_INPUT: usize = 5;
const STEPS_PER_FRAME: usize = 66;

/// With `gfx`, some frames are drawn too.
pub fn open_and_play(
    catalogue: &Catalogue,
    bytes: &[u8],
    mut gfx: Option<&mut Gfx>,
) -> Result<(), Message> {
    let (level, setup, inputs) = match open(catalogue, bytes)? {
        Opened::Levels(level, _) => (level, Setup::seeded(1), random_inputs()),
        Opened::Replay(level, replay) => (level, replay.setup, replay.inputs),
    };
    let mut scene = level.scene(setup);
    for (step, input) in inputs.into_iter().take(STEPS).enumerate() {
        scene.step(input);
        let status = scene.run().status();
        assert!(status.life.is_finite() && status.player.is_none_or(|at| at.is_finite()));
        if let Some(gfx) = &mut gfx
            && step % STEPS_PER_FRAME == 0
        {
            gfx.frame_of(SCREEN, SCREEN, None, |gfx| {
                scene.draw(gfx, DrawOptions::watched(Rect::sized(SCREEN), 0.5))
            });
        }
    }
    // What the results screen asks for must not panic either.
    scene.run().star_goals();
    scene.tables();
    scene.run().reward();
    Ok(())
}

/// As a share link if it is one, and otherwise as a file.
fn open(catalogue: &Catalogue, bytes: &[u8]) -> Result<Opened, Message> {
    if let Ok(text) = std::str::from_utf8(bytes)
        && text.starts_with('#')
        && let Some(opened) = catalogue.open_link(text)
    {
        return opened;
    }
    catalogue.open("fuzzed", bytes)
}

fn random_inputs() -> Vec<StepInput> {
    let mut rng = Rng::new(1);
    let mut inputs = Vec::new();
    for _ in 0..STEPS / STEPS_PER_INPUT {
        let input = StepInput::solo((rng.bits() as u32).to_le_bytes());
        inputs.extend([input; STEPS_PER_INPUT]);
    }
    inputs
}

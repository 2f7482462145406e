//! What the property tests and the fuzzers put any input through. It may be refused, but must not
//! panic, hang or make a number that is not one.

use crate::catalogue::{Catalogue, Opened};
use crate::engine::math::{Rect, SCREEN};
use crate::engine::rng::Rng;
use crate::game::DrawOptions;
use crate::gfx::Gfx;
use crate::run::Setup;

const STEPS: usize = 200;

/// With `gfx`, some frames are drawn too.
pub fn open_and_play(
    catalogue: &Catalogue,
    bytes: &[u8],
    mut gfx: Option<&mut Gfx>,
) -> Result<(), String> {
    let link = std::str::from_utf8(bytes)
        .ok()
        .filter(|text| text.starts_with('#'))
        .and_then(|text| catalogue.open_link(text));
    let mut rng = Rng::new(1);
    let (level, setup, inputs) = match link.unwrap_or_else(|| catalogue.open("ordeal", bytes))? {
        Opened::Levels(level, _) => (
            level,
            Setup::seeded(1),
            (0..STEPS / 5)
                .flat_map(|_| [(rng.bits() as u32).to_le_bytes(); 5])
                .collect(),
        ),
        Opened::Replay(level, replay) => (level, replay.setup, replay.inputs),
    };
    let mut scene = level.scene(setup);
    for (step, input) in inputs.into_iter().take(STEPS).enumerate() {
        scene.step(input);
        let status = scene.run().status();
        assert!(status.life.is_finite() && status.player.is_none_or(|at| at.is_finite()));
        if let Some(gfx) = gfx.as_mut().filter(|_| step % 66 == 0) {
            gfx.frame_of(SCREEN, SCREEN, None, |gfx| {
                scene.draw(gfx, DrawOptions::watched(Rect::sized(SCREEN), 0.5))
            });
        }
    }
    drop((scene.star_goals(), scene.tables(), scene.run().reward()));
    Ok(())
}

//! Every level can be drawn, which finds any picture that is missing, and in few calls.

use super::{all_levels, by_bot};
use crate::engine::math::{Rect, SCREEN, vec2};
use crate::gfx::{Gfx, Gpu};
use crate::run::{Replay, Setup, Skill};
use crate::shell::{Device, Look};

#[test]
fn a_whole_win_of_every_level_is_drawn_in_at_most_20_calls_a_frame() {
    let mut gfx = Gfx::new(Gpu::Absent);
    for level in all_levels() {
        let stored = std::fs::read(format!("tests/wins/{}.replay", level.key()))
            .map(|bytes| Replay::parse(&bytes).unwrap());
        let endless = |_| (Setup::seeded(1), by_bot(&level, Skill::Expert, 1, 7200).run().inputs().to_vec());
        let (setup, inputs) = stored.map_or_else(endless, |win| (win.setup, win.inputs));
        let mut stage = level.stage(setup);
        for (step, input) in inputs.into_iter().enumerate() {
            stage.step(input);
            if step % 13 == 0 {
                let canvas =
                    if level.card.fits_upright && step % 2 == 1 { vec2(SCREEN.y, SCREEN.x) } else { SCREEN };
                let look = Look { device: Some(Device::Keyboard), ..Look::watched(Rect::sized(canvas), 0.5) };
                gfx.frame_of(canvas, canvas, None, |gfx| stage.draw(gfx, look));
                assert!(
                    (1..=20).contains(&gfx.counts().0),
                    "{} takes {} at step {step}",
                    level.key(),
                    gfx.counts().0
                );
            }
        }
    }
}

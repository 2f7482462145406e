//! Bloom with nothing that WebGL 1 lacks: the picture is halved again and again, which blurs it, and
//! the halves are added back up. It has no threshold, so it suits light on black.

use super::batch::Surface;
use super::{Gfx, Target, View};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Rect, Vec2, vec2};

/// The picture, and each halving of it.
const LEVELS: usize = 5;
/// The halvings before this one are too sharp to be worth adding.
const FINEST_GLOW: usize = 2;
/// How much of each wider glow is added to the one inside it.
const WIDER_GLOW: f32 = 0.8;

impl Gfx {
    /// Covers all that can be seen with what `draw` draws, and its glow. A cabinet's screen is too small for one.
    pub fn blooming(&mut self, strength: f32, draw: impl FnOnce(&mut Self)) {
        let (view, outer) = (self.view, self.batch.surface);
        if strength == 0.0 || view.detail < 1.0 {
            return draw(self);
        }
        let (mut levels, size) = (
            std::mem::take(&mut self.bloom_levels),
            view.clip.size().round().as_ivec2().max(IVec2::ONE),
        );
        self.batch.end();
        if levels.first().is_none_or(|whole| whole.size != size) {
            levels = (0..LEVELS)
                .map(|level| Target::new(self.gpu, (size >> level as i32).max(IVec2::ONE)))
                .collect();
        }
        let moved = View {
            offset: view.offset - view.clip.min,
            clip: Rect::sized(size.as_vec2()),
            ..view
        };
        self.draw_into(&levels[0], true, |gfx| gfx.with_view(moved, draw));
        for pair in levels.windows(2) {
            // One filtered tap is enough for the first, and largest, halving.
            let corners = [
                vec2(-0.7, -0.7),
                vec2(0.7, -0.7),
                vec2(-0.7, 0.7),
                vec2(0.7, 0.7),
            ];
            let taps: &[Vec2] = if pair[0].size == size {
                &[Vec2::ZERO]
            } else {
                &corners
            };
            self.draw_into(&pair[1], true, |gfx| {
                taps.iter().for_each(|&tap| {
                    gfx.add(&pair[0], gfx.view.clip.moved(tap), 1.0 / taps.len() as f32)
                });
            });
        }
        for pair in levels[FINEST_GLOW..].windows(2).rev() {
            self.draw_into(&pair[0], false, |gfx| {
                gfx.add(&pair[1], gfx.view.clip, WIDER_GLOW)
            });
        }
        self.batch.begin(outer, false);
        self.batch.clip_to(view.clip);
        self.draw(levels[0].sprite().filling(self.visible()));
        self.add(&levels[FINEST_GLOW], self.visible(), strength);
        self.bloom_levels = levels;
    }

    /// In the target's own pixels.
    fn draw_into(&mut self, target: &Target, clear: bool, draw: impl FnOnce(&mut Self)) {
        let size = target.size.as_vec2();
        self.batch.begin(
            Surface {
                pass: target.pass,
                size,
            },
            clear,
        );
        self.with_view(View::of(Rect::sized(size), 1.0), draw);
        self.batch.end();
    }

    fn add(&mut self, picture: &Target, area: Rect, strength: f32) {
        self.draw(
            picture
                .sprite()
                .filling(area)
                .tinted(Color::WHITE.faded(strength))
                .glowing(),
        );
    }
}

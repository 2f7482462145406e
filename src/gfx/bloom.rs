//! Bloom with nothing that WebGL 1 lacks: the picture is halved again and again, which blurs it, and
//! the halves are added back up. It has no threshold, so it suits light on black.

use super::batch::Surface;
use super::{Gfx, Target, Viewport};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Rect, Vec2, vec2};

/// The picture, and each halving of it.
const LEVELS: usize = 5;
/// The halvings before this one are too sharp to be worth adding.
const FINEST_GLOW: usize = 2;
/// How much of each wider glow is added to the one inside it.
const WIDER_GLOW: f32 = 0.8;
/// Where a halving samples the level before it, in its own pixels.
const BLUR_TAPS: [Vec2; 4] = [
    vec2(-0.7, -0.7),
    vec2(0.7, -0.7),
    vec2(-0.7, 0.7),
    vec2(0.7, 0.7),
];

impl Gfx {
    /// Covers all that can be seen with what `draw` draws, and its glow. A cabinet's screen is too small for one.
    pub fn blooming(&mut self, strength: f32, draw: impl FnOnce(&mut Self)) {
        let viewport = self.viewport;
        let outer_surface = self.batch.surface;
        if strength == 0.0 || viewport.is_inset {
            draw(self);
            return;
        }
        let mut levels = std::mem::take(&mut self.bloom_levels);
        let size = viewport.clip.size().round().as_ivec2().max(IVec2::ONE);
        self.batch.end();
        if levels.first().is_none_or(|whole| whole.size != size) {
            levels = (0..LEVELS)
                .map(|level| Target::new(self.gpu, (size >> level as i32).max(IVec2::ONE)))
                .collect();
        }
        let moved = Viewport {
            offset: viewport.offset - viewport.clip.min,
            clip: Rect::sized(size.as_vec2()),
            ..viewport
        };
        self.draw_into(&levels[0], true, |gfx| gfx.with_viewport(moved, draw));
        self.downsample(&levels);
        self.upsample(&levels[FINEST_GLOW..]);
        self.batch.begin(outer_surface, false);
        self.batch.clip_to(viewport.clip);
        self.draw(levels[0].sprite().filling(self.visible()));
        self.draw_additive(&levels[FINEST_GLOW], self.visible(), strength);
        self.bloom_levels = levels;
    }

    /// Fills each level with a blurred half of the one before it.
    fn downsample(&mut self, levels: &[Target]) {
        for pair in levels.windows(2) {
            let larger = &pair[0];
            let smaller = &pair[1];
            // One filtered tap is enough for the first, and largest, halving.
            let taps: &[Vec2] = if larger.size == levels[0].size {
                &[Vec2::ZERO]
            } else {
                &BLUR_TAPS
            };
            let weight = 1.0 / taps.len() as f32;
            self.draw_into(smaller, true, |gfx| {
                for &tap in taps {
                    gfx.draw_additive(larger, gfx.viewport.clip.moved(tap), weight);
                }
            });
        }
    }

    /// Adds each level to the one before it, from the smallest up.
    fn upsample(&mut self, levels: &[Target]) {
        for pair in levels.windows(2).rev() {
            let larger = &pair[0];
            let smaller = &pair[1];
            self.draw_into(larger, false, |gfx| {
                gfx.draw_additive(smaller, gfx.viewport.clip, WIDER_GLOW);
            });
        }
    }

    /// In the target's own pixels.
    fn draw_into(&mut self, target: &Target, clear: bool, draw: impl FnOnce(&mut Self)) {
        let size = target.size.as_vec2();
        let surface = Surface {
            pass: target.pass,
            size,
            is_turned: false,
        };
        self.batch.begin(surface, clear);
        self.with_viewport(Viewport::new(Rect::sized(size), 1.0), draw);
        self.batch.end();
    }

    fn draw_additive(&mut self, picture: &Target, area: Rect, strength: f32) {
        let tint = Color::WHITE.faded(strength);
        self.draw(picture.sprite().filling(area).tinted(tint).glowing());
    }
}

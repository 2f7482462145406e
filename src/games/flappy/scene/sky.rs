//! The town and its sky, which turn from day to dusk to night as the score climbs.

use crate::engine::color::Color;
use crate::engine::math::{Rect, rect, sin, vec2};
use crate::engine::tween::Lerp;
use crate::gfx::{Gfx, Sheet};

#[derive(Clone, Copy)]
struct Palette {
    top: Color,
    middle: Color,
    horizon: Color,
    /// The light on the town.
    light: Color,
}

impl Palette {
    fn lerp_to(self, other: Self, share: f32) -> Self {
        Self {
            top: self.top.lerp_to(other.top, share),
            middle: self.middle.lerp_to(other.middle, share),
            horizon: self.horizon.lerp_to(other.horizon, share),
            light: self.light.lerp_to(other.light, share),
        }
    }
}

const DAY: Palette = Palette {
    top: Color::hex(0x6cc6f5),
    middle: Color::hex(0xbfe9fa),
    horizon: Color::hex(0xfdf3dc),
    light: Color::WHITE,
};
const DUSK: Palette = Palette {
    top: Color::hex(0x6a5cbc),
    middle: Color::hex(0xe08fb0),
    horizon: Color::hex(0xffc48f),
    light: Color::hex(0xf0b8b8),
};
const NIGHT: Palette = Palette {
    top: Color::hex(0x101542),
    middle: Color::hex(0x2a2d70),
    horizon: Color::hex(0x55549c),
    light: Color::hex(0x5c619e),
};
const ROUND_THE_CLOCK: [Palette; 6] = [DAY, DAY, DUSK, NIGHT, NIGHT, DUSK];
const NIGHTNESS: [f32; 6] = [0.0, 0.0, 0.3, 1.0, 1.0, 0.3];
const POINTS_AN_HOUR: f32 = 8.0;
const EARTH: Color = Color::hex(0xc08c6c);

pub struct Sky {
    palette: Palette,
    night: f32,
    /// How far the ground has moved.
    scroll: f32,
    ground_y: f32,
}

impl Sky {
    pub fn at(score: f32, scroll: f32, ground_y: f32) -> Self {
        let hour = score / POINTS_AN_HOUR;
        let from = hour as usize % ROUND_THE_CLOCK.len();
        let to = (from + 1) % ROUND_THE_CLOCK.len();
        let palette = ROUND_THE_CLOCK[from].lerp_to(ROUND_THE_CLOCK[to], hour.fract());
        Self {
            palette,
            night: NIGHTNESS[from].lerp_to(NIGHTNESS[to], hour.fract()),
            scroll,
            ground_y,
        }
    }

    pub fn draw_behind(&self, gfx: &mut Gfx, art: &Sheet, now: f32) {
        let Palette {
            top,
            middle,
            horizon,
            light,
        } = self.palette;
        let visible = gfx.visible();
        let ground = self.ground_y;
        gfx.gradient(
            Rect {
                max: vec2(visible.max.x, ground * 0.5),
                ..visible
            },
            top,
            middle,
        );
        gfx.gradient(
            rect(visible.min.x, ground * 0.5, visible.width(), ground * 0.5),
            middle,
            horizon,
        );
        if self.night > 0.3 {
            self.draw_stars(gfx, now);
        }
        let x = visible.at(0.72, 0.0).x;
        gfx.draw(
            art.get("sun")
                .at(vec2(x, 110.0 + self.night * 520.0))
                .faded(1.0 - self.night),
        );
        gfx.draw(
            art.get("moon")
                .at(vec2(x, 520.0 - self.night * 410.0))
                .faded(self.night * self.night),
        );
        gfx.band(
            art.get("clouds"),
            20.0,
            self.scroll * 0.06,
            light.faded(1.0 - self.night * 0.5),
        );
        let balloon = vec2(
            1000.0 - (self.scroll * 0.1 + 420.0) % 1400.0,
            210.0 + sin(now * 0.6) * 8.0,
        );
        gfx.draw(art.get("balloon").at(balloon).tinted(light));
        gfx.band(art.get("hills"), ground - 220.0, self.scroll * 0.12, light);
        gfx.band(art.get("town"), ground - 190.0, self.scroll * 0.28, light);
        gfx.fading(self.night, |gfx| {
            gfx.band(
                art.get("town-lights"),
                ground - 190.0,
                self.scroll * 0.28,
                Color::WHITE,
            )
        });
        gfx.band(art.get("hedge"), ground - 66.0, self.scroll * 0.55, light);
    }

    fn draw_stars(&self, gfx: &mut Gfx, now: f32) {
        for star in 0..60 {
            let at = vec2((star * 373 % 960) as f32, (star * star * 31 % 300) as f32);
            let twinkle = sin(now * 2.0 + star as f32);
            let spark = gfx.ui("spark").at(at).scaled(0.3 + 0.1 * twinkle);
            gfx.draw(spark.faded(self.night - 0.3));
        }
    }

    pub fn draw_ground(&self, gfx: &mut Gfx, art: &Sheet) {
        let visible = gfx.visible();
        let light = self.palette.light.lerp_to(Color::WHITE, 0.3);
        let earth = Color {
            r: EARTH.r * light.r,
            g: EARTH.g * light.g,
            b: EARTH.b * light.b,
            a: 1.0,
        };
        gfx.gradient(
            rect(visible.min.x, self.ground_y + 59.0, visible.width(), 300.0),
            earth,
            earth.lerp_to(Color::BLACK, 0.6),
        );
        gfx.band(art.get("ground"), self.ground_y, self.scroll, light);
    }
}

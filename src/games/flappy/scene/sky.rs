//! A biome's sky and scenery. The town's turn from day to dusk to night as pairs are passed.

use super::biomes::{Palette, look_of};
use crate::engine::color::Color;
use crate::engine::math::{Rect, rect, sin, vec2};
use crate::engine::tween::Lerp;
use crate::games::flappy::rules::Biome;
use crate::gfx::{Gfx, Sheet};

const DAY: Palette = look_of(Biome::Town).palette;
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
const PAIRS_AN_HOUR: f32 = 8.0;

pub struct Sky {
    biome: Biome,
    palette: Palette,
    night: f32,
    /// How far the ground has moved.
    scroll: f32,
    ground_y: f32,
}

impl Sky {
    pub fn at(biome: Biome, pairs: f32, scroll: f32, ground_y: f32) -> Self {
        let mut sky = Self {
            biome,
            palette: look_of(biome).palette,
            night: 0.0,
            scroll,
            ground_y,
        };
        if biome == Biome::Town {
            sky.set_hour(pairs / PAIRS_AN_HOUR);
        }
        sky
    }

    fn set_hour(&mut self, hour: f32) {
        let from = hour as usize % ROUND_THE_CLOCK.len();
        let to = (from + 1) % ROUND_THE_CLOCK.len();
        self.palette = ROUND_THE_CLOCK[from].lerp_to(ROUND_THE_CLOCK[to], hour.fract());
        self.night = NIGHTNESS[from].lerp_to(NIGHTNESS[to], hour.fract());
    }

    pub fn draw_behind(&self, gfx: &mut Gfx, art: &Sheet, zoom: f32, now: f32) {
        let land = gfx.sheet(look_of(self.biome).sheet, zoom);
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
        if self.biome != Biome::Embers {
            self.draw_sun_and_moon(gfx, art);
        }
        let cloud_light = light.faded(1.0 - self.night * 0.5);
        gfx.band(land.get("clouds"), 20.0, self.scroll * 0.06, cloud_light);
        if self.biome == Biome::Town {
            let balloon = vec2(
                1000.0 - (self.scroll * 0.1 + 420.0) % 1400.0,
                210.0 + sin(now * 0.6) * 8.0,
            );
            gfx.draw(art.get("balloon").at(balloon).tinted(light));
        }
        gfx.band(land.get("far"), ground - 220.0, self.scroll * 0.12, light);
        gfx.band(land.get("mid"), ground - 190.0, self.scroll * 0.28, light);
        if self.night > 0.0 {
            let lit = Color::WHITE.faded(self.night);
            gfx.band(land.get("lights"), ground - 190.0, self.scroll * 0.28, lit);
        }
        gfx.band(land.get("near"), ground - 66.0, self.scroll * 0.55, light);
    }

    fn draw_sun_and_moon(&self, gfx: &mut Gfx, art: &Sheet) {
        let x = gfx.visible().at(0.72, 0.0).x;
        let sun = art.get("sun").at(vec2(x, 110.0 + self.night * 520.0));
        gfx.draw(sun.faded(1.0 - self.night));
        let moon = art.get("moon").at(vec2(x, 520.0 - self.night * 410.0));
        gfx.draw(moon.faded(self.night * self.night));
    }

    fn draw_stars(&self, gfx: &mut Gfx, now: f32) {
        for star in 0..60 {
            let at = vec2((star * 373 % 960) as f32, (star * star * 31 % 300) as f32);
            let twinkle = sin(now * 2.0 + star as f32);
            let spark = gfx.ui("spark").at(at).scaled(0.3 + 0.1 * twinkle);
            gfx.draw(spark.faded(self.night - 0.3));
        }
    }

    pub fn draw_ground(&self, gfx: &mut Gfx, zoom: f32) {
        let look = look_of(self.biome);
        let land = gfx.sheet(look.sheet, zoom);
        let visible = gfx.visible();
        let light = self.palette.light.lerp_to(Color::WHITE, 0.3);
        let earth = Color {
            r: look.earth.r * light.r,
            g: look.earth.g * light.g,
            b: look.earth.b * light.b,
            a: 1.0,
        };
        gfx.gradient(
            rect(visible.min.x, self.ground_y + 59.0, visible.width(), 300.0),
            earth,
            earth.lerp_to(Color::BLACK, 0.6),
        );
        gfx.band(land.get("ground"), self.ground_y, self.scroll, light);
    }
}

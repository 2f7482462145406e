//! How each biome looks: its art, its sky and the earth under its ground.

use crate::engine::color::Color;
use crate::engine::tween::Lerp;
use crate::games::flappy::rules::Biome;

#[derive(Clone, Copy)]
pub struct Palette {
    pub top: Color,
    pub middle: Color,
    pub horizon: Color,
    /// The light on the scenery.
    pub light: Color,
}

impl Palette {
    const fn lit_by_day(top: u32, middle: u32, horizon: u32) -> Self {
        Self {
            top: Color::hex(top),
            middle: Color::hex(middle),
            horizon: Color::hex(horizon),
            light: Color::WHITE,
        }
    }

    pub fn lerp_to(self, other: Self, share: f32) -> Self {
        Self {
            top: self.top.lerp_to(other.top, share),
            middle: self.middle.lerp_to(other.middle, share),
            horizon: self.horizon.lerp_to(other.horizon, share),
            light: self.light.lerp_to(other.light, share),
        }
    }
}

pub struct Look {
    pub sheet: &'static str,
    pub palette: Palette,
    pub earth: Color,
}

pub const fn look_of(biome: Biome) -> Look {
    match biome {
        Biome::Town => Look {
            sheet: "flappy/town",
            palette: Palette::lit_by_day(0x6cc6f5, 0xbfe9fa, 0xfdf3dc),
            earth: Color::hex(0xc08c6c),
        },
        Biome::Coast => Look {
            sheet: "flappy/coast",
            palette: Palette::lit_by_day(0x3fb6e8, 0xa5ecf0, 0xfff2c8),
            earth: Color::hex(0x1f7fb0),
        },
        Biome::Peaks => Look {
            sheet: "flappy/peaks",
            palette: Palette::lit_by_day(0x5a6fd0, 0xb9c4f5, 0xffe0ea),
            earth: Color::hex(0x6d7fae),
        },
        Biome::Embers => Look {
            sheet: "flappy/embers",
            palette: Palette::lit_by_day(0x2c1645, 0x8e2f55, 0xff9350),
            earth: Color::hex(0x3a2238),
        },
    }
}

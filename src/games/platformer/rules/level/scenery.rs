//! What a level has only to be looked at: signs, landmarks and the colour of its air.

use crate::engine::math::Vec2;
use crate::engine::words::Words;
use schemars::JsonSchema;
use serde::Deserialize;

pub struct Sign {
    pub foot: Vec2,
    pub text: Words,
}

pub struct Landmark {
    pub foot: Vec2,
    pub picture: Picture,
}

#[derive(Default)]
pub struct Scenery {
    pub signs: Vec<Sign>,
    pub landmarks: Vec<Landmark>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Haze {
    Rose,
    Amber,
    Green,
    Blue,
    Violet,
    Night,
}

/// Each has a folder in `assets/art/platformer/landmarks/`.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Picture {
    #[default]
    Lookout,
    Burrow,
    OldOak,
    Watermill,
    Scarecrow,
    Beehives,
    Well,
    Barn,
    GreatHive,
    Organ,
    FrozenFall,
    MineCart,
    Fossil,
    Mushrooms,
    Geode,
    Forge,
    Idol,
    Roost,
    MusicBox,
    ToyRobot,
    Grindstone,
    RoseWindow,
    Bell,
    Orrery,
    ClockFace,
    Telescope,
    SkyGate,
    Sundial,
    PodTree,
    Balloon,
    Rainbow,
    MoonTemple,
    Kites,
    Harp,
    StormThrone,
}

//! What sets an evolved weapon, or a witch, apart from the rest.

use super::Behaviour;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Power {
    /// A bolt bounces from each enemy that it hits to another.
    Ricochet,
    /// A bolt throws off two splinters at each hit.
    Splinter,
    /// A bolt drags enemies along, and hits them 4 times a second.
    Whirl,
    /// An orbit stops enemy shots.
    Guard,
    /// A hunter also throws lightning at all round it.
    Storm,
    /// A hunter leaps through the toughest enemy in reach, and all between.
    Pounce,
    /// A lob's pool is left where she is, so that she draws a trail.
    Trail,
    /// A mine never bursts, and spits all round for as long as it lasts.
    Turret,
    /// A mine throws sparks all round as it bursts, and bursts at the end of its life too.
    Fireworks,
    /// A nova freezes enemies solid for its `slow`. They neither move nor hurt.
    Freeze,
    /// Meteors fall one after another, in a line away from her.
    Barrage,
    /// A beam holds on the toughest enemy near its line.
    LockOn,
}

impl Power {
    /// The only behaviour that it works with.
    pub fn behaviour(self) -> Behaviour {
        match self {
            Self::Ricochet | Self::Splinter | Self::Whirl => Behaviour::Bolt,
            Self::Guard => Behaviour::Orbit,
            Self::Storm | Self::Pounce => Behaviour::Hunter,
            Self::Trail => Behaviour::Lob,
            Self::Turret | Self::Fireworks => Behaviour::Mine,
            Self::Freeze => Behaviour::Nova,
            Self::Barrage => Behaviour::Meteor,
            Self::LockOn => Behaviour::Beam,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum WitchRule {
    /// While she hovers still, she casts twice as often.
    Stillness,
    /// She loses 1 health a second, down to her last, and drinks 1 from a kill close by.
    Thirst,
    /// After a second of flying straight she is faster, and rams common enemies unhurt.
    Momentum,
}

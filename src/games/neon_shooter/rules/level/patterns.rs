//! A boss's phases and attacks, as a designer writes them.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum BossLook {
    #[default]
    Core,
    Prism,
    Hive,
    Maw,
}

#[derive(Deserialize, JsonSchema)]
pub struct Phase {
    /// The share of its health at which this phase begins. The first phase needs none.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub below: f32,
    /// What it does, one after another, over and over.
    #[schemars(length(max = 16))]
    pub attacks: Vec<Attack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum AttackKind {
    /// Fires `count` shots all round. With `lasts` and `turn`, that is a spiral.
    Ring,
    /// Fires `count` shots at the ship, fanning out.
    Fan,
    /// Sends a wall of shots across the arena, with a gap `size` px wide.
    Curtain,
    /// Burns along `count` lines all round, for as long as it `lasts`. A wall gives cover.
    Laser,
    /// Marks `count` circles of radius `size`, one on the ship and the rest near it, and blows them up.
    Blast,
    /// Rushes at where the ship was, for as long as it `lasts`.
    Charge,
    /// Sends out its `children`.
    Summon,
}

#[derive(Deserialize, JsonSchema)]
pub struct Attack {
    /// What it is.
    pub kind: AttackKind,
    /// The time before it, in seconds.
    #[schemars(range(min = 0.1, max = 60))]
    pub after: f32,
    /// How long the boss then stands still and shows what is coming, in seconds. 0.7, if left out.
    #[schemars(range(min = 0.1, max = 10))]
    warning: Option<f32>,
    /// How long it goes on, in seconds. A laser or a charge lasts at least 0.3.
    #[serde(default)]
    #[schemars(range(min = 0, max = 60))]
    lasts: f32,
    /// The time between volleys while it lasts, in seconds. 0.25, if left out.
    #[schemars(range(min = 0.05, max = 60))]
    every: Option<f32>,
    /// How fast its aim turns while it lasts, in degrees a second, clockwise.
    #[serde(default)]
    #[schemars(range(min = -720, max = 720))]
    pub turn: f32,
    /// Shots, lasers or circles. One, if left out. At most 8 lasers are fired.
    #[schemars(range(min = 1, max = 48))]
    count: Option<u32>,
    /// Of a shot or a charge, in px/s. 200, if left out.
    #[schemars(range(min = 30, max = 1500))]
    speed: Option<f32>,
    /// A curtain's gap or a blast's radius, in px. 120, if left out.
    #[schemars(range(min = 20, max = 600))]
    size: Option<f32>,
}

impl Attack {
    pub fn warning(&self) -> f32 {
        self.warning.unwrap_or(0.7)
    }

    pub fn lasts(&self) -> f32 {
        match self.kind {
            AttackKind::Laser | AttackKind::Charge => self.lasts.max(0.3),
            _ => self.lasts,
        }
    }

    pub fn every(&self) -> f32 {
        self.every.unwrap_or(0.25)
    }

    pub fn count(&self) -> u32 {
        self.count.unwrap_or(1)
    }

    pub fn speed(&self) -> f32 {
        self.speed.unwrap_or(200.0)
    }

    pub fn size(&self) -> f32 {
        self.size.unwrap_or(120.0)
    }
}

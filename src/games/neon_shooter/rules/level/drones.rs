//! The drones that a player can bring.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DroneBehaviour {
    /// Flies `reach` px to one side, and fires a bullet where the ship does.
    Wing,
    /// Fetches geoms and upgrades that are within `reach` of the ship.
    Magpie,
    /// Circles the ship at `reach`, stops shots, and shoves and cuts what it touches.
    Halo,
    /// Strikes the most valuable enemy in sight within `reach`, through any shield or tail, and brings
    /// back what that leaves.
    Lance,
}

#[derive(Deserialize, JsonSchema)]
pub struct DroneKind {
    /// What it does, and how it looks. It does harm only where the ship could fire.
    pub behaviour: DroneBehaviour,
    /// How fast it flies, in px/s.
    #[schemars(range(min = 10, max = 3000))]
    pub speed: f32,
    /// In px.
    #[schemars(range(min = 20, max = 4000))]
    pub reach: f32,
    /// The least time between its attacks or fetches, in seconds.
    #[serde(default)]
    #[schemars(range(min = 0, max = 60))]
    pub interval: f32,
    /// How many bullets a halo's cut or a lance's strike counts as. One, if left out.
    #[schemars(range(min = 1, max = 10_000))]
    pub damage: Option<u32>,
}

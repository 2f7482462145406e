//! Orchard Hop: a tile platformer.

mod rules;
mod scene;

pub use scene::Scene;

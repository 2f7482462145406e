//! Orchard Hop: a tile platformer.

mod import;
mod rules;
mod scene;

pub use scene::Scene;

//! NeonShooter: a twin-stick arena.

mod rules;
mod scene;

pub use scene::Scene;

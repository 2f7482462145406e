//! Spirit Sword: a match-three in which a match is also an aim.

mod rules;
mod scene;

pub use scene::Scene;

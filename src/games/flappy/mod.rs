//! Flappy Bird: one button, and pipes.

mod rules;
mod scene;

pub use scene::Scene;

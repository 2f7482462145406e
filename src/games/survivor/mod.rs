//! Little Witch: a survivor, who fires by herself and grows by picking cards.

mod rules;
mod scene;

pub use scene::Scene;

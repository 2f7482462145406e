//! The screens during a run and after it.

pub mod confirm;
pub mod continuing;
pub mod pause;
pub mod playing;
pub mod results;
pub mod viewer;
pub mod waiting;

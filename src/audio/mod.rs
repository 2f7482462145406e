//! Sound: `synth` makes it from the definitions in `assets/sound/`, and `Mixer` decides when it plays.

mod mixer;
mod music;
pub mod synth;

pub use mixer::{MENU, Mixer, Soundscape};
pub use music::MusicCue;

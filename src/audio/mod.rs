//! Sound: `synth` makes it from the definitions in `assets/sound/`, and `Mixer` decides when it plays.

mod mixer;
mod music;
mod own_sound;
mod recorded;
pub mod synth;

pub use mixer::{MENU, Mixer, Soundscape};
pub use music::MusicCue;
pub use own_sound::{EffectSource, OwnEffect, OwnSound, OwnTune, TuneSource};
pub use recorded::RecordedSound;

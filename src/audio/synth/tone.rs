//! A tone: one oscillator with its envelope, sweeps and filter, as a designer writes it. Effects and
//! instruments are both stacks of tones.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Tone {
    pub wave: Wave,
    #[schemars(range(min = -80, max = 24))]
    pub db: f32,
    /// A fixed pitch that ignores the note, for drums.
    #[schemars(range(min = 1, max = 16_000))]
    pub hz: Option<f32>,
    /// A shift of pitch, in semitones.
    #[schemars(range(min = -60, max = 60))]
    pub transpose: f32,
    /// If not zero, adds a second oscillator this many semitones away, which beats against the
    /// first.
    #[schemars(range(min = -24, max = 24))]
    pub detune: f32,
    /// Seconds to full level.
    #[schemars(range(min = 0, max = 10))]
    pub attack: f32,
    /// Seconds to fall 60 dB toward `sustain`.
    #[schemars(range(min = 0.001, max = 20))]
    pub decay: f32,
    #[schemars(range(min = 0, max = 1))]
    pub sustain: f32,
    /// Seconds to fall 60 dB once the note ends. The default is `decay`.
    #[schemars(range(min = 0.001, max = 20))]
    pub release: Option<f32>,
    pub bend: Option<Bend>,
    pub vibrato: Option<Vibrato>,
    pub filter: Option<Filter>,
}

impl Default for Tone {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            db: 0.0,
            hz: None,
            transpose: 0.0,
            detune: 0.0,
            attack: 0.003,
            decay: 0.3,
            sustain: 0.0,
            release: None,
            bend: None,
            vibrato: None,
            filter: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Pulse,
    Noise,
    Pluck,
    /// A sine modulated by another at `ratio` times its pitch, by `depth` radians that fade over
    /// `seconds`.
    Fm {
        #[schemars(range(min = 0, max = 64))]
        ratio: f32,
        #[schemars(range(min = 0, max = 100))]
        depth: f32,
        #[schemars(range(min = 0.001, max = 60))]
        seconds: f32,
    },
}

/// Starts `from` semitones away and settles on the note.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bend {
    #[schemars(range(min = -96, max = 96))]
    pub from: f32,
    #[schemars(range(min = 0.001, max = 20))]
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Vibrato {
    #[schemars(range(min = 0, max = 200))]
    pub hz: f32,
    #[schemars(range(min = 0, max = 24))]
    pub semitones: f32,
    /// Seconds to reach full depth, so that short notes stay straight.
    #[serde(default)]
    #[schemars(range(min = 0, max = 20))]
    pub onset: f32,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Filter {
    pub pass: Pass,
    #[schemars(range(min = 10, max = 20_000))]
    pub hz: f32,
    #[schemars(range(min = 0.1, max = 30))]
    pub q: Option<f32>,
    /// Starts at another cutoff and settles on `hz`.
    pub sweep: Option<Sweep>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pass {
    Low,
    Band,
    High,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    #[schemars(range(min = 10, max = 20_000))]
    pub from: f32,
    #[schemars(range(min = 0.001, max = 20))]
    pub seconds: f32,
}

impl Tone {
    /// The envelope, from 0 to 1, of a note that is held for `held` seconds.
    pub fn level(&self, age: f32, held: f32) -> f32 {
        if age < self.attack {
            return age / self.attack;
        }
        let release_time = held.max(self.attack);
        let level = self.sustain
            + (1.0 - self.sustain) * decay_gain(age.min(release_time) - self.attack, self.decay);
        if age > release_time {
            level * decay_gain(age - release_time, self.release_seconds())
        } else {
            level
        }
    }

    /// Seconds until a note that is held for `held` seconds is 60 dB down.
    pub fn length(&self, held: f32) -> f32 {
        let released = held.max(self.attack) + self.release_seconds();
        if self.sustain > 0.0 {
            released
        } else {
            released.min(self.attack + self.decay)
        }
    }

    fn release_seconds(&self) -> f32 {
        self.release.unwrap_or(self.decay)
    }
}

impl Bend {
    pub fn semitones(self, age: f32) -> f32 {
        self.from * sweep_remaining(age, self.seconds)
    }
}

impl Filter {
    pub fn cutoff_hz(&self, age: f32) -> f32 {
        self.sweep.map_or(self.hz, |sweep| {
            self.hz + (sweep.from - self.hz) * sweep_remaining(age, sweep.seconds)
        })
    }
}

/// The gain at `age` of a sound that falls 60 dB, which is ten halvings, in `seconds`.
pub fn decay_gain(age: f32, seconds: f32) -> f32 {
    halved(10.0 * age / seconds)
}

/// The fraction of a sweep still to go at `age`. After `seconds` it has halved four times.
pub fn sweep_remaining(age: f32, seconds: f32) -> f32 {
    halved(4.0 * age / seconds)
}

/// Returns 1 halved `times` times. It drops to zero well before the denormal numbers, which are
/// very slow.
fn halved(times: f32) -> f32 {
    if times < 20.0 {
        libm::exp2f(-times)
    } else {
        0.0
    }
}

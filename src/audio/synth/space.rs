//! Mixes voices, with panning, a ping-pong echo and a small reverb.

use super::tone::decay_gain;
use super::voice::Voice;
use super::{BLOCK_FRAMES, Block, SAMPLE_RATE, SILENCE, add_scaled};
use schemars::JsonSchema;
use serde::Deserialize;

/// Delay lengths are primes, so that the reflections never line up into a pitch.
const DIFFUSER_FRAMES: [usize; 3] = [113, 251, 397];
const WALL_FRAMES: [usize; 6] = [887, 1117, 1361, 1613, 1907, 2251];
const DIFFUSION: f32 = 0.6;
/// The gain of each repeat of the echo, relative to the one before.
const ECHO_FEEDBACK: f32 = 0.4;
/// After this many repeats the echo is 60 dB down.
const ECHO_REPEATS: f32 = 8.0;
/// The level of each of the reverb's delay lines in the output.
const REFLECTION_GAIN: f32 = 0.35;

/// Seconds between echoes and seconds for the reverb to die. Either is off when left out.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Room {
    #[schemars(range(min = 0.01, max = 2))]
    echo: Option<f32>,
    #[schemars(range(min = 0.01, max = 10))]
    reverb: Option<f32>,
}

impl Room {
    pub fn tail_seconds(self) -> f32 {
        (self.echo.unwrap_or(0.0) * ECHO_REPEATS).max(self.reverb.unwrap_or(0.0))
    }
}

/// A voice's pan, from -1 (left) to 1, and its sends to the echo and the reverb.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub pan: f32,
    pub echo: f32,
    pub reverb: f32,
}

pub struct Space {
    voices: Vec<(Voice, Placement)>,
    echo: Option<Echo>,
    reverb: Option<Reverb>,
}

impl Space {
    pub fn new(room: Room) -> Self {
        Self {
            voices: Vec::new(),
            echo: room.echo.map(Echo::new),
            reverb: room.reverb.map(Reverb::new),
        }
    }

    pub fn play(&mut self, voice: Voice, placement: Placement) {
        self.voices.push((voice, placement));
    }

    pub fn voices(&self) -> usize {
        self.voices.len()
    }

    pub fn next_block(&mut self) -> [[f32; 2]; BLOCK_FRAMES] {
        let mut channels = [SILENCE; 2];
        let mut to_echo = SILENCE;
        let mut to_reverb = SILENCE;
        for (voice, placement) in &mut self.voices {
            let block = voice.next_block();
            let pan = placement.pan.clamp(-1.0, 1.0);
            add_scaled(&mut channels[0], &block, (1.0 - pan).sqrt());
            add_scaled(&mut channels[1], &block, (1.0 + pan).sqrt());
            add_scaled(&mut to_echo, &block, placement.echo);
            add_scaled(&mut to_reverb, &block, placement.reverb);
        }
        self.voices.retain(|(voice, _)| !voice.is_finished());
        if let Some(echo) = &mut self.echo {
            echo.add_to(&mut channels, to_echo);
        }
        if let Some(reverb) = &mut self.reverb {
            reverb.add_to(&mut channels, to_reverb);
        }
        std::array::from_fn(|frame| [channels[0][frame], channels[1][frame]])
    }
}

struct Echo {
    left: Delay,
    right: Delay,
}

impl Echo {
    fn new(seconds: f32) -> Self {
        let frames = (seconds * SAMPLE_RATE as f32) as usize;
        Self {
            left: Delay::new(frames),
            right: Delay::new(frames),
        }
    }

    fn add_to(&mut self, channels: &mut [Block; 2], mut input: Block) {
        let left = self.left.low_passed();
        let right = self.right.low_passed();
        add_scaled(&mut channels[0], &left, 1.0);
        add_scaled(&mut channels[1], &right, 1.0);
        add_scaled(&mut input, &right, ECHO_FEEDBACK);
        self.left.push(&input);
        self.right.push(&left.map(|sample| sample * ECHO_FEEDBACK));
    }
}

/// All-pass diffusers into a feedback delay network, in which every wall reflects into every other.
struct Reverb {
    diffusers: [Delay; DIFFUSER_FRAMES.len()],
    walls: [Delay; WALL_FRAMES.len()],
    feedback_gains: [f32; WALL_FRAMES.len()],
}

impl Reverb {
    fn new(seconds: f32) -> Self {
        Self {
            diffusers: DIFFUSER_FRAMES.map(Delay::new),
            walls: WALL_FRAMES.map(Delay::new),
            feedback_gains: WALL_FRAMES
                .map(|frames| decay_gain(frames as f32 / SAMPLE_RATE as f32, seconds)),
        }
    }

    fn add_to(&mut self, channels: &mut [Block; 2], mut input: Block) {
        for diffuser in &mut self.diffusers {
            let mut delayed = diffuser.oldest();
            add_scaled(&mut input, &delayed, DIFFUSION);
            diffuser.push(&input);
            add_scaled(&mut delayed, &input, -DIFFUSION);
            input = delayed;
        }
        let reflections = self.walls.each_mut().map(Delay::low_passed);
        // A Householder matrix: it mixes the walls without adding or losing energy.
        for reflection in &reflections {
            add_scaled(&mut input, reflection, -2.0 / WALL_FRAMES.len() as f32);
        }
        for (index, reflection) in reflections.iter().enumerate() {
            add_scaled(&mut channels[index % 2], reflection, REFLECTION_GAIN);
            let mut fed_back = SILENCE;
            add_scaled(&mut fed_back, reflection, self.feedback_gains[index]);
            add_scaled(&mut fed_back, &input, self.feedback_gains[index]);
            self.walls[index].push(&fed_back);
        }
    }
}

/// A delay line: a ring buffer of at least one block.
struct Delay {
    samples: Vec<f32>,
    cursor: usize,
    last_out: f32,
}

impl Delay {
    fn new(frames: usize) -> Self {
        Self {
            samples: vec![0.0; frames.max(BLOCK_FRAMES)],
            cursor: 0,
            last_out: 0.0,
        }
    }

    fn frames_before_wrap(&self) -> usize {
        (self.samples.len() - self.cursor).min(BLOCK_FRAMES)
    }

    fn oldest(&self) -> Block {
        let mut block = SILENCE;
        let (before, after) = block.split_at_mut(self.frames_before_wrap());
        before.copy_from_slice(&self.samples[self.cursor..][..before.len()]);
        after.copy_from_slice(&self.samples[..after.len()]);
        block
    }

    /// Returns the oldest block with its treble reduced, as air and walls would reduce it.
    fn low_passed(&mut self) -> Block {
        let mut block = self.oldest();
        for sample in &mut block {
            let earlier = std::mem::replace(&mut self.last_out, *sample);
            *sample = 0.5 * (*sample + earlier);
        }
        block
    }

    fn push(&mut self, block: &Block) {
        let (before, after) = block.split_at(self.frames_before_wrap());
        self.samples[self.cursor..][..before.len()].copy_from_slice(before);
        self.samples[..after.len()].copy_from_slice(after);
        self.cursor = (self.cursor + BLOCK_FRAMES) % self.samples.len();
    }
}

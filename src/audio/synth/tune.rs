//! Renders a tune a little at a time, because the browser has no thread to do it on.
//!
//! The first pass starts from silence, but later ones start under the tails of the ending. So
//! rendering goes on into the second pass until the tails have died, and loops to that point of the
//! first.

use super::score::{Score, Timeline};
use super::space::Space;
use super::voice::Voice;
use super::{BLOCK_FRAMES, SynthError, blocks_in, read};

/// One unit of work is one voice for one block. This many take about half a millisecond.
const WORK_PER_CALL: usize = 2200;
/// The units of work that the echo, the reverb and the output cost for each block.
const ROOM_WORK: usize = 4;
/// Peaks above the knee are rounded off so that they never reach the ceiling, at -5 dBFS.
const KNEE: f32 = 0.4;
const CEILING: f32 = 0.56;
/// The layer is limited to this share of that, so that the two together cannot clip.
const LAYER_HEADROOM: f32 = 0.5;

/// Left, right, and the layer, which the speaker adds to both at a volume of its own.
pub type TuneFrame = [f32; 3];

/// The tune in `assets/sound/<set>/tunes/<tune>.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TuneName {
    pub set: &'static str,
    pub tune: &'static str,
}

impl TuneName {
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        let mut names = Vec::new();
        for (path, _) in crate::engine::embedded::under("assets/sound/") {
            if let Some((set, file)) = path["assets/sound/".len()..].split_once("/tunes/") {
                let tune = file.trim_end_matches(".json");
                names.push(Self { set, tune });
            }
        }
        names
    }

    pub(super) fn path(self) -> String {
        format!("assets/sound/{}/tunes/{}.json", self.set, self.tune)
    }
}

pub struct Tune {
    timeline: Timeline,
    space: Space,
    layer_space: Space,
    /// The next block to render. It keeps counting past the end of the score.
    block: usize,
    next_cue: usize,
    overlap_blocks: usize,
}

impl Tune {
    pub fn load(name: TuneName) -> Result<Self, SynthError> {
        let path = name.path();
        Self::new(&read(&path)?).map_err(|error| error.within(path))
    }

    pub fn new(score: &Score) -> Result<Self, SynthError> {
        let timeline = score.timeline()?;
        timeline.check_voices()?;
        let overlap_blocks = overlap_blocks(&timeline, blocks_in(score.room.tail_seconds()));
        Ok(Self {
            timeline,
            space: Space::new(score.room),
            layer_space: Space::new(score.room),
            block: 0,
            next_cue: 0,
            overlap_blocks,
        })
    }

    /// How many frames there are to render.
    pub fn frames(&self) -> usize {
        self.blocks() * BLOCK_FRAMES
    }

    /// The frame that playback jumps back to after the last one.
    pub fn loop_start(&self) -> usize {
        self.overlap_blocks * BLOCK_FRAMES
    }

    pub fn frames_done(&self) -> usize {
        self.block * BLOCK_FRAMES
    }

    pub fn is_done(&self) -> bool {
        self.block == self.blocks()
    }

    /// Renders the next few frames. Returns `None` when the whole tune is done.
    pub fn render_more(&mut self) -> Option<Vec<TuneFrame>> {
        if self.is_done() {
            return None;
        }
        let mut frames = Vec::new();
        let mut work = 0;
        while work < WORK_PER_CALL && !self.is_done() {
            self.start_due_notes();
            work += self.space.voices() + self.layer_space.voices() + 2 * ROOM_WORK;
            let layer_block = self.layer_space.next_block();
            for ([left, right], layer) in self.space.next_block().into_iter().zip(layer_block) {
                let layer = (layer[0] + layer[1]) / 2.0;
                let layer = soft_clip(layer / LAYER_HEADROOM) * LAYER_HEADROOM;
                frames.push([soft_clip(left), soft_clip(right), layer]);
            }
            self.block += 1;
        }
        Some(frames)
    }

    fn blocks(&self) -> usize {
        self.timeline.blocks + self.overlap_blocks
    }

    fn start_due_notes(&mut self) {
        let block = self.block % self.timeline.blocks;
        if block == 0 {
            self.next_cue = 0;
        }
        while let Some(cue) = self.timeline.cues.get(self.next_cue)
            && cue.block <= block
        {
            let space = if cue.is_in_layer {
                &mut self.layer_space
            } else {
                &mut self.space
            };
            for (tone, index) in self.timeline.instruments[cue.instrument].iter().zip(0..) {
                // Seeded by its place in the score, a note is the same each time through.
                let seed = (self.next_cue as u64) << 8 | index;
                space.play(Voice::new(*tone, cue.note, seed), cue.placement);
            }
            self.next_cue += 1;
        }
    }
}

/// For how long after the end of the score a note can still be heard, itself or in the room.
fn overlap_blocks(timeline: &Timeline, tail_blocks: usize) -> usize {
    let mut last_heard = timeline.blocks;
    for cue in &timeline.cues {
        for tone in &timeline.instruments[cue.instrument] {
            let end = cue.block + blocks_in(tone.length(cue.note.held_seconds));
            last_heard = last_heard.max(end + tail_blocks);
        }
    }
    last_heard - timeline.blocks
}

fn soft_clip(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 {
        sample
    } else {
        (KNEE + excess / (1.0 + excess / (CEILING - KNEE))).copysign(sample)
    }
}

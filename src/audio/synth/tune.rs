//! Renders a tune's loop a little at a time, because the browser has no thread to do it on.

use super::score::{Score, Timeline};
use super::space::Space;
use super::voice::Voice;
use super::{BLOCK_FRAMES, blocks_in, read};

/// One unit of work is one voice for one block. This many take about half a millisecond.
const WORK_PER_CALL: usize = 2200;
/// What the echo, the reverb and the output cost for each block.
const ROOM_WORK: usize = 4;
/// Peaks above the knee are rounded off so that they never reach the ceiling, at -5 dBFS.
const KNEE: f32 = 0.4;
const CEILING: f32 = 0.56;

pub struct Tune {
    timeline: Timeline,
    space: Space,
    block: usize,
    next_cue: usize,
    /// The end of the loop is played first and thrown away, so that its tails ring over the start.
    pre_rolling: bool,
}

impl Tune {
    /// Reads `assets/sound/<set>/tune.json`.
    pub fn load(set: &str) -> Result<Self, String> {
        let path = format!("assets/sound/{set}/tune.json");
        Self::new(&read(&path)?).map_err(|error| format!("{path}: {error}"))
    }

    pub(super) fn new(score: &Score) -> Result<Self, String> {
        let timeline = score.timeline()?;
        let block = pre_roll_start(&timeline, blocks_in(score.room.tail_seconds()));
        let next_cue = timeline.cues.partition_point(|cue| cue.block < block);
        Ok(Self { timeline, space: Space::new(score.room), block, next_cue, pre_rolling: true })
    }

    /// The length of the loop.
    pub fn frames(&self) -> usize {
        self.timeline.blocks * BLOCK_FRAMES
    }

    /// The next stretch of the loop, which is empty during the pre-roll, or `None` when all is out.
    pub fn render_more(&mut self) -> Option<Vec<[f32; 2]>> {
        if self.block == self.timeline.blocks {
            if !self.pre_rolling {
                return None;
            }
            (self.block, self.next_cue, self.pre_rolling) = (0, 0, false);
        }
        let mut frames = Vec::new();
        let mut work = 0;
        while work < WORK_PER_CALL && self.block < self.timeline.blocks {
            self.start_due_notes();
            work += self.space.voices() + ROOM_WORK;
            let block = self.space.next_block();
            if !self.pre_rolling {
                frames.extend(block);
            }
            self.block += 1;
        }
        frames.as_flattened_mut().iter_mut().for_each(|sample| *sample = limited(*sample));
        Some(frames)
    }

    fn start_due_notes(&mut self) {
        while let Some(cue) = self.timeline.cues.get(self.next_cue).filter(|cue| cue.block <= self.block) {
            for (tone, layer) in self.timeline.instruments[cue.instrument].iter().zip(0..) {
                // Seeded by its place in the score, a note is the same in the pre-roll as at the end.
                let seed = (self.next_cue as u64) << 8 | layer;
                self.space.play(Voice::new(*tone, cue.note, seed), cue.placement);
            }
            self.next_cue += 1;
        }
    }
}

/// The start of the first note that can still be heard, itself or in the room, when the loop ends.
fn pre_roll_start(timeline: &Timeline, tail_blocks: usize) -> usize {
    let lingering = timeline.cues.iter().find(|cue| {
        let lengths =
            timeline.instruments[cue.instrument].iter().map(|tone| tone.length(cue.note.held_seconds));
        cue.block + blocks_in(lengths.fold(0.0, f32::max)) + tail_blocks >= timeline.blocks
    });
    lingering.map_or(timeline.blocks, |cue| cue.block)
}

fn limited(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 { sample } else { (KNEE + excess / (1.0 + excess / (CEILING - KNEE))).copysign(sample) }
}

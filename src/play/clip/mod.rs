//! A stretch of a replay, made into an animated GIF a frame at a time.

mod encoder;

use crate::catalogue::Level;
use crate::engine::math::{IVec2, Rect, SCREEN, ivec2};
use crate::engine::updater::TICKS_PER_SECOND;
use crate::game::{AnyGameScene, DrawOptions, Preferences};
use crate::gfx::{Gfx, Target};
use crate::run::Replay;
use encoder::GifEncoder;
use std::ops::Range;

pub use encoder::is_ours;

pub const SIZE: IVec2 = ivec2(480, 270);
/// A GIF's delays are in hundredths of a second, so 20 frames a second is exact.
const STEPS_PER_FRAME: u32 = 3;
const CENTISECONDS_PER_FRAME: u16 = 5;
/// The scene is shown this much before the first frame, so that its particles and camera have settled.
const WARM_UP_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// A run that ends in the clip is shown for this much longer.
const STEPS_AFTER_THE_END: u32 = 45;
/// A choice takes no game time, however long it was thought about. It is shown for this long.
const STEPS_OF_A_CHOICE: u32 = TICKS_PER_SECOND;

pub struct Clip {
    scene: Box<dyn AnyGameScene>,
    replay: Replay,
    ticks: Range<u32>,
    is_warm: bool,
    steps_over: u32,
    steps_choosing: u32,
    target: Option<Target>,
    encoder: GifEncoder,
}

impl Clip {
    pub fn new(level: &Level, replay: Replay, ticks: Range<u32>, preferences: Preferences) -> Self {
        let mut scene = level.scene(replay.setup.clone());
        scene.effects().set_preferences(preferences);
        Self {
            scene,
            replay,
            ticks,
            is_warm: false,
            steps_over: 0,
            steps_choosing: 0,
            target: None,
            encoder: GifEncoder::new(SIZE, CENTISECONDS_PER_FRAME),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let shown = self.scene.run().tick().saturating_sub(self.ticks.start);
        shown as f32 / self.ticks.len().max(1) as f32
    }

    /// Does a little of the work, inside a frame of `gfx`. Returns false when there is none left.
    pub fn work(&mut self, gfx: &mut Gfx) -> bool {
        if !self.is_warm {
            self.warm_up();
            return true;
        }
        let target = self.target.get_or_insert_with(|| gfx.new_target(SIZE));
        let options = DrawOptions::watched(Rect::sized(SCREEN), 1.0);
        gfx.draw_offscreen(target, |gfx| self.scene.draw(gfx, options));
        self.encoder.add(target.pixels());
        (0..STEPS_PER_FRAME).all(|_| self.step())
    }

    /// The last frame that was added.
    pub fn picture(&self) -> Option<&Target> {
        self.target.as_ref()
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.finish()
    }

    /// Plays a second of what comes before the clip.
    fn warm_up(&mut self) {
        let shown_from = self.ticks.start.saturating_sub(WARM_UP_TICKS);
        for _ in 0..TICKS_PER_SECOND {
            let tick = self.scene.run().tick();
            let input = self.replay.playback().next_input(self.scene.run());
            match input {
                Some(input) if tick < shown_from => {
                    self.scene.run_mut().step_recorded(input);
                    if self.scene.run().tick() == shown_from {
                        self.scene.rebuild();
                    }
                }
                Some(input) if tick < self.ticks.start => self.scene.step(input),
                _ => self.is_warm = true,
            }
        }
    }

    /// Returns false at the end of the clip.
    fn step(&mut self) -> bool {
        if self.scene.run().is_over() {
            self.steps_over += 1;
            self.scene.step(Default::default());
            return self.steps_over < STEPS_AFTER_THE_END;
        }
        loop {
            let run = self.scene.run();
            let Some(input) = self.replay.playback().next_input(run) else {
                return false;
            };
            if run.tick() >= self.ticks.end {
                return false;
            }
            self.steps_choosing = if run.status().time_stopped {
                self.steps_choosing + 1
            } else {
                0
            };
            self.scene.step(input);
            if self.steps_choosing <= STEPS_OF_A_CHOICE {
                let run = self.scene.run();
                return run.tick() < self.ticks.end || run.is_over();
            }
        }
    }
}

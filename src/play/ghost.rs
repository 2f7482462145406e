//! An earlier run, played alongside this one.

use crate::catalogue::Level;
use crate::engine::math::Vec2;
use crate::game::GhostView;
use crate::run::{AnyRun, Playback, Replay, StepInput};

pub struct Ghost {
    run: Box<dyn AnyRun>,
    inputs: Vec<StepInput>,
    previous_position: Vec2,
    ticks_gone: u32,
}

/// How long a player waited before doing anything.
fn idle_steps_at_start(inputs: &[StepInput]) -> usize {
    inputs
        .iter()
        .take_while(|&&input| input == StepInput::IDLE)
        .count()
}

impl Ghost {
    pub fn new(level: &Level, replay: &Replay) -> Self {
        let run = level.rules.start(replay.setup.clone());
        Self {
            previous_position: run.status().player.unwrap_or_default(),
            run,
            inputs: replay.inputs.clone(),
            ticks_gone: 0,
        }
    }

    /// Keeps level with the player's run, forward or back. Both set off on their first input.
    pub fn follow(&mut self, player: &dyn AnyRun) {
        let raced = player.inputs().len() - idle_steps_at_start(player.inputs());
        let wanted = (idle_steps_at_start(&self.inputs) + raced) as u32;
        let playback = Playback::new(&self.inputs);
        // Going back first makes a rewound ghost jump to its place, and not glide there.
        if wanted < self.run.steps() {
            playback.seek(&mut *self.run, wanted);
        }
        self.previous_position = self.run.status().player.unwrap_or_default();
        playback.seek(&mut *self.run, wanted);
        self.ticks_gone = wanted.saturating_sub(playback.steps());
    }

    pub fn view(&self) -> Option<GhostView> {
        Some(GhostView {
            was: self.previous_position,
            at: self.run.status().player?,
            ticks_gone: self.ticks_gone,
        })
    }
}

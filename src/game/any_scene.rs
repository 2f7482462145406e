//! A run with its scene, the game's types erased. Play, replays, cabinets and screenshots all use it.

use super::animation::Animation;
use super::{Effects, GameScene, GhostView, StatTable};
use crate::audio::MusicCue;
use crate::engine::math::{Rect, Vec2};
use crate::gfx::Gfx;
use crate::input::{ControlScheme, Device, Intent};
use crate::run::{AnyRun, Input, RecordedInput, Run, StepInput};

/// How to draw a scene.
#[derive(Clone, Copy)]
pub struct DrawOptions {
    pub screen: Rect,
    pub blend: f32,
    pub ghost: Option<GhostView>,
    pub framing: Option<(Vec2, f32)>,
    pub device: Option<Device>,
    pub shows_hud: bool,
    pub shows_hitboxes: bool,
}

impl DrawOptions {
    /// The options for a run that is watched, not played: no ghost and no input prompts.
    pub fn watched(screen: Rect, blend: f32) -> Self {
        Self {
            screen,
            blend,
            ghost: None,
            framing: None,
            device: None,
            shows_hud: true,
            shows_hitboxes: false,
        }
    }
}

pub trait AnyGameScene {
    fn run(&self) -> &dyn AnyRun;
    /// Gives the run for stepping without the scene, as a seek does. Call `rebuild` afterward.
    fn run_mut(&mut self) -> &mut dyn AnyRun;
    /// Makes the scene again from the state.
    fn rebuild(&mut self);
    fn effects(&mut self) -> &mut Effects;
    /// Tells the scene a player's buttons, which it may name.
    fn set_controls(&mut self, seat: usize, controls: ControlScheme);
    /// Counts down a hit-stop by one tick, and returns whether the game is frozen.
    fn tick_freeze(&mut self) -> bool;
    /// Turns one player's intent into that seat's recorded input.
    fn input(&mut self, intent: &Intent) -> RecordedInput;
    /// Steps the run and its scene. After the run has ended, only the scene goes on.
    fn step(&mut self, input: StepInput);
    /// A tick of the scene alone, before the first step. It follows the mouse, and makes no input.
    fn idle(&mut self, intents: &[Intent]);
    /// The game's clock as tweens see it.
    #[cfg(test)]
    fn seconds(&self, blend: f32) -> f32;
    fn tables(&self) -> Vec<StatTable>;
    fn music(&self) -> MusicCue;
    fn draw(&self, gfx: &mut Gfx, options: DrawOptions);
}

pub struct RunWithScene<S: GameScene> {
    run: Run<S::Rules>,
    animation: Animation<S>,
}

impl<S: GameScene> RunWithScene<S> {
    pub fn new(run: Run<S::Rules>) -> Self {
        Self {
            animation: Animation::new(&run),
            run,
        }
    }
}

impl<S: GameScene> AnyGameScene for RunWithScene<S> {
    fn run(&self) -> &dyn AnyRun {
        &self.run
    }

    fn run_mut(&mut self) -> &mut dyn AnyRun {
        &mut self.run
    }

    fn rebuild(&mut self) {
        self.animation.rebuild(&self.run, self.run.tick());
    }

    fn effects(&mut self) -> &mut Effects {
        &mut self.animation.effects
    }

    fn set_controls(&mut self, seat: usize, controls: ControlScheme) {
        if self.run.active_seat().is_none_or(|active| active == seat) {
            self.animation.effects.controls = Some(controls);
        }
    }

    fn tick_freeze(&mut self) -> bool {
        self.animation.tick_freeze()
    }

    fn input(&mut self, intent: &Intent) -> RecordedInput {
        // A cursor or a menu is one player's at a time.
        if self
            .run
            .active_seat()
            .is_some_and(|active| active != intent.seat)
        {
            return RecordedInput::default();
        }
        self.animation.scene.input(&self.run, intent).to_bytes()
    }

    fn step(&mut self, input: StepInput) {
        let time_passes = self.run.is_over() || !self.run.status().time_stopped;
        self.run.step_recorded(input);
        self.animation.tick(&self.run, time_passes);
    }

    fn idle(&mut self, intents: &[Intent]) {
        for intent in intents {
            self.input(intent);
        }
        self.animation.tick(&self.run, true);
    }

    #[cfg(test)]
    fn seconds(&self, blend: f32) -> f32 {
        self.animation.seconds(blend)
    }

    fn tables(&self) -> Vec<StatTable> {
        S::tables(&self.run)
    }

    fn music(&self) -> MusicCue {
        S::music(&self.run)
    }

    fn draw(&self, gfx: &mut Gfx, options: DrawOptions) {
        let view = self.animation.view(&self.run, options);
        self.animation.draw(gfx, &view, options.shows_hud);
    }
}

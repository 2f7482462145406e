//! A run with its scene, the game's types erased. Play, replays, cabinets and screenshots all use it.

use super::{Effects, GameScene, GameView, GhostView, StatTable};
use crate::audio::MusicCue;
use crate::engine::math::{Rect, Vec2};
use crate::engine::updater::TICK;
use crate::gfx::Gfx;
use crate::input::{Device, Intent};
use crate::run::{AnyRun, Input, RecordedInput, Run};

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
    /// Counts down a hit-stop by one tick, and returns whether the game is frozen.
    fn tick_freeze(&mut self) -> bool;
    /// Turns the player's intent into this game's recorded input.
    fn input(&mut self, intent: &Intent) -> RecordedInput;
    /// Steps the run and its scene. After the run has ended, only the scene goes on.
    fn step(&mut self, input: RecordedInput);
    /// A tick of the scene alone, before the first step. It follows the mouse, and makes no input.
    fn idle(&mut self, intent: &Intent);
    /// The game's clock as tweens see it.
    fn seconds(&self, blend: f32) -> f32;
    fn tables(&self) -> Vec<StatTable>;
    fn music(&self) -> MusicCue;
    fn draw(&self, gfx: &mut Gfx, options: DrawOptions);
}

pub struct RunWithScene<S: GameScene> {
    run: Run<S::Rules>,
    scene: S,
    effects: Effects,
    /// The run's ticks, and those shown before it began and since it ended.
    clock_ticks: u32,
    /// Whether to interpolate from the previous tick. False after a rebuild, in a freeze and during
    /// a choice.
    in_motion: bool,
}

impl<S: GameScene> RunWithScene<S> {
    pub fn new(run: Run<S::Rules>) -> Self {
        Self {
            scene: S::new(&run),
            run,
            effects: Effects::default(),
            clock_ticks: 0,
            in_motion: false,
        }
    }

    fn blend(&self, blend: f32) -> f32 {
        if self.in_motion { blend } else { 1.0 }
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
        self.effects.clear();
        self.scene = S::new(&self.run);
        self.clock_ticks = self.run.tick();
        self.in_motion = false;
    }

    fn effects(&mut self) -> &mut Effects {
        &mut self.effects
    }

    fn tick_freeze(&mut self) -> bool {
        let is_frozen = self.effects.tick_freeze();
        if is_frozen {
            self.in_motion = false;
        }
        is_frozen
    }

    fn input(&mut self, intent: &Intent) -> RecordedInput {
        self.scene.input(&self.run, intent).to_bytes()
    }

    fn step(&mut self, input: RecordedInput) {
        self.in_motion = self.run.is_over() || !self.run.status().time_stopped;
        if self.in_motion {
            self.clock_ticks += 1;
        }
        self.run.step_recorded(input);
        self.effects.tick(self.in_motion);
        let now = self.seconds(0.0);
        self.scene.tick(&self.run, now, &mut self.effects);
    }

    fn idle(&mut self, intent: &Intent) {
        self.scene.input(&self.run, intent);
        self.in_motion = true;
        self.clock_ticks += 1;
        self.effects.tick(true);
        let now = self.seconds(0.0);
        self.scene.tick(&self.run, now, &mut self.effects);
    }

    fn seconds(&self, blend: f32) -> f32 {
        (self.clock_ticks as f32 + self.blend(blend)) * TICK
    }

    fn tables(&self) -> Vec<StatTable> {
        S::tables(&self.run)
    }

    fn music(&self) -> MusicCue {
        S::music(&self.run)
    }

    fn draw(&self, gfx: &mut Gfx, options: DrawOptions) {
        let blend = if self.run.is_over() {
            1.0
        } else {
            self.blend(options.blend)
        };
        let view = GameView {
            run: &self.run,
            state: self.run.state(),
            level: self.run.level(),
            effects: &self.effects,
            screen: options.screen,
            now: self.seconds(options.blend),
            blend,
            ghost: options.ghost,
            framing: options.framing,
            device: options.device,
            shows_hitboxes: options.shows_hitboxes,
        };
        // Zooming in as much as it shakes keeps the edge of the picture off the screen.
        let centre = options.screen.centre();
        let shake = self.effects.shake_offset();
        let zoom = 1.0 + 2.0 * shake.length() / options.screen.size().min_element();
        gfx.with_camera(centre, centre + shake, zoom, |gfx| {
            self.scene.draw_world(gfx, &view)
        });
        if let Some(color) = self.effects.flash_color() {
            gfx.fill(options.screen, color);
        }
        if options.shows_hud {
            self.scene.draw_hud(gfx, &view);
        }
    }
}

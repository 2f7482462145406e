//! A game's scene with its effects and its clock: all that is shown of one run.

use super::{DrawOptions, Effects, GameScene, GameView};
use crate::engine::updater::TICK;
use crate::gfx::Gfx;
use crate::run::{AnyRun, Run};

pub struct Animation<S: GameScene> {
    pub scene: S,
    pub effects: Effects,
    /// The run's ticks, and those shown before it began and since it ended.
    clock_ticks: u32,
    ticks_over: u32,
    /// Whether to interpolate from the previous tick. False after a rebuild, in a freeze and during
    /// a choice.
    in_motion: bool,
}

impl<S: GameScene> Animation<S> {
    pub fn new(run: &Run<S::Rules>) -> Self {
        Self {
            scene: S::new(run),
            effects: Effects::default(),
            clock_ticks: 0,
            ticks_over: 0,
            in_motion: false,
        }
    }

    /// `now` is later than the run's own tick for a racer who is out.
    pub fn rebuild(&mut self, run: &Run<S::Rules>, now: u32) {
        self.effects.clear();
        self.scene = S::new(run);
        self.clock_ticks = now;
        self.ticks_over = now - run.tick();
        self.in_motion = false;
    }

    /// Counts down a hit-stop by one tick, and returns whether the game is frozen.
    pub fn tick_freeze(&mut self) -> bool {
        let is_frozen = self.effects.tick_freeze();
        if is_frozen {
            self.in_motion = false;
        }
        is_frozen
    }

    /// Call after each step.
    pub fn tick(&mut self, run: &Run<S::Rules>, time_passes: bool) {
        self.in_motion = time_passes;
        self.clock_ticks += u32::from(time_passes);
        self.ticks_over += u32::from(run.is_over());
        self.effects.tick(time_passes);
        let now = self.seconds(0.0);
        self.scene.tick(run, now, &mut self.effects);
    }

    fn blend(&self, blend: f32) -> f32 {
        if self.in_motion { blend } else { 1.0 }
    }

    pub fn seconds(&self, blend: f32) -> f32 {
        (self.clock_ticks as f32 + self.blend(blend)) * TICK
    }

    pub fn view<'a>(
        &'a self,
        run: &'a Run<S::Rules>,
        options: DrawOptions,
    ) -> GameView<'a, S::Rules> {
        let mut blend = self.blend(options.blend);
        let mut since_end = 0.0;
        if run.is_over() {
            since_end = (self.ticks_over.saturating_sub(1) as f32 + blend) * TICK;
            blend = 1.0;
        }
        GameView {
            run,
            state: run.state(),
            level: run.level(),
            effects: &self.effects,
            screen: options.screen,
            now: self.seconds(options.blend),
            since_end,
            blend,
            ghost: options.ghost,
            race: None,
            framing: options.framing,
            device: options.device,
            shows_hitboxes: options.shows_hitboxes,
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, view: &GameView<S::Rules>, shows_hud: bool) {
        // Zooming in as much as it shakes keeps the edge of the picture off the screen.
        let centre = view.screen.centre();
        let shake = self.effects.shake_offset();
        let zoom = 1.0 + 2.0 * shake.length() / view.screen.size().min_element();
        gfx.with_camera(centre, centre + shake, zoom, |gfx| {
            self.scene.draw_world(gfx, view)
        });
        if let Some(color) = self.effects.flash_color() {
            gfx.fill(view.screen, color);
        }
        if shows_hud {
            self.scene.draw_hud(gfx, view);
        }
    }
}

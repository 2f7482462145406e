//! What a game supplies besides its rules.

use super::options::LevelOptions;
use super::{Effects, GameInfo, StatTable, scoreboard};
use crate::audio::MusicCue;
use crate::engine::action::Actions;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, rect, unit_at};
use crate::engine::tween::Lerp;
use crate::gfx::Gfx;
use crate::input::{Device, Intent};
use crate::maps::{ImportError, Imported, SourceFile};
use crate::run::{AnyRun, Rules, Run, Workload};
use crate::ui::seats;

/// How much of a backdrop's light is taken away in high contrast.
const BACKDROP_DIMMING: f32 = 0.72;

/// Shows a game's state, and turns what the player does into its inputs. It owns only decoration:
/// after a rewind it is thrown away and made again from the state.
pub trait GameScene: Sized + 'static {
    type Rules: Rules;
    const INFO: &'static GameInfo;
    /// Benchmarks that draw, besides those of the rules.
    const WORKLOADS: &'static [Workload] = &[];

    fn new(run: &Run<Self::Rules>) -> Self;
    fn input(&mut self, run: &Run<Self::Rules>, intent: &Intent) -> <Self::Rules as Rules>::Input;
    /// Called after each step, and for a while after the run has ended. `now` is the game's clock.
    fn tick(&mut self, run: &Run<Self::Rules>, now: f32, effects: &mut Effects);
    /// Draws the world. Screen shake moves this, but not the HUD.
    fn draw_world(&self, gfx: &mut Gfx, view: &GameView<Self::Rules>);
    fn draw_hud(&self, gfx: &mut Gfx, view: &GameView<Self::Rules>);
    /// Which of the game's tunes suits this moment. It is asked once a frame.
    fn music(run: &Run<Self::Rules>) -> MusicCue;

    /// In a race, draws this racer into the view of another, in the world's coordinates.
    fn draw_racer(&self, _gfx: &mut Gfx, _view: &GameView<Self::Rules>) {}

    /// In a race that shares one picture, draws everyone's score where it hides no racer.
    fn draw_scoreboard(gfx: &mut Gfx, race: &dyn AnyRun, _screen: Rect) {
        scoreboard::draw_column(gfx, race, rect(12.0, 52.0, 132.0, 28.0));
    }

    /// In a race, whether this scene's picture of `run` will do for the racer of `other` too. If not,
    /// the screen is split.
    fn can_show(&self, _run: &Run<Self::Rules>, _other: &Run<Self::Rules>) -> bool {
        true
    }

    /// Whether what the shop sells has any effect in this level.
    fn takes_purchases(_level: &<Self::Rules as Rules>::Level) -> bool {
        true
    }

    fn options(_level: &<Self::Rules as Rules>::Level) -> LevelOptions {
        LevelOptions::default()
    }

    /// The game's controls that do nothing in this level, and so are not offered.
    fn unused_actions(_level: &<Self::Rules as Rules>::Level) -> Actions {
        Actions::default()
    }

    /// Returns up to two tables, shown beside the pause menu or the results.
    fn tables(_run: &Run<Self::Rules>) -> Vec<StatTable> {
        Vec::new()
    }

    /// Converts another program's file. `None` if it is not of a kind that this game knows.
    fn import(_file: &SourceFile) -> Option<Result<Imported, ImportError>> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GhostView {
    /// The ghost's position on the previous tick.
    pub was: Vec2,
    pub at: Vec2,
    /// Ticks since its run ended. 0 while it goes on.
    pub ticks_gone: u32,
}

/// What the scene of one racer knows of the race.
#[derive(Clone, Copy)]
pub struct RaceView<'a> {
    pub seat: usize,
    pub race: &'a dyn AnyRun,
    /// Whether each racer has a part of the screen.
    pub is_split: bool,
    pub(super) draw_rivals: &'a dyn Fn(&mut Gfx),
}

/// All that a scene draws from.
pub struct GameView<'a, R: Rules> {
    pub run: &'a Run<R>,
    pub state: &'a R,
    pub level: &'a R::Level,
    pub effects: &'a Effects,
    pub screen: Rect,
    /// The game's clock in seconds, between ticks. Sample tweens with it, and they stop when it does.
    pub now: f32,
    /// Seconds since the run ended. 0 while it goes on.
    pub since_end: f32,
    /// How far the frame is between the previous tick and the latest, from 0 to 1.
    pub blend: f32,
    pub ghost: Option<GhostView>,
    pub race: Option<RaceView<'a>>,
    /// A centre and a zoom that override the camera, in a game with a map.
    pub framing: Option<(Vec2, f32)>,
    /// The player's input device. `None` when nobody is playing, as in a replay.
    pub device: Option<Device>,
    /// Whether to draw the hitboxes, which F3 toggles.
    pub shows_hitboxes: bool,
}

impl<R: Rules> GameView<'_, R> {
    /// Interpolates a position between the last two ticks.
    pub fn between(&self, previous: Vec2, current: Vec2) -> Vec2 {
        previous.lerp_to(current, self.blend)
    }

    /// Call between the backdrop and the things that matter. In high contrast it darkens all so far.
    pub fn dim_backdrop(&self, gfx: &mut Gfx) {
        if self.effects.preferences().high_contrast {
            gfx.fill(gfx.visible(), Color::BLACK.faded(BACKDROP_DIMMING));
        }
    }

    /// In high contrast, rings the player, who is otherwise easily lost in a crowd.
    pub fn mark_player(&self, gfx: &mut Gfx, at: Vec2, radius: f32) {
        if self.effects.preferences().high_contrast {
            let ring = gfx.ui("ring").at(at);
            gfx.draw(ring.sized(Vec2::splat(radius * 2.2)).tinted(Color::BLACK));
            gfx.draw(ring.sized(Vec2::splat(radius * 2.0)));
        }
    }

    fn has_company(&self) -> bool {
        self.race.is_some() || self.run.setup().players > 1
    }

    /// `None` for a player who is alone.
    pub fn seat_color(&self, seat: usize) -> Option<Color> {
        self.has_company().then(|| seats::color(seat))
    }

    /// Draws nothing for a player who is alone.
    pub fn draw_badge(&self, gfx: &mut Gfx, seat: usize, at: Vec2, size: f32) {
        if self.has_company() {
            seats::draw_badge(gfx, seat, at, size);
        }
    }

    /// Each seat has its own place on an arc over its character, so that none hides another's.
    pub fn draw_badge_over(&self, gfx: &mut Gfx, seat: usize, at: Vec2, radius: f32, size: f32) {
        let from_middle = seat as f32 - (self.run.setup().players - 1) as f32 / 2.0;
        let way = unit_at(from_middle * size / radius).rotate(Vec2::NEG_Y);
        self.draw_badge(gfx, seat, at + way * radius, size);
    }

    /// Call inside the world's camera, just before drawing this racer.
    pub fn draw_rivals(&self, gfx: &mut Gfx) {
        if let Some(race) = self.race {
            (race.draw_rivals)(gfx);
        }
    }

    /// Draws the player's own shots or spells, as faintly as the settings ask.
    pub fn own_effects(&self, gfx: &mut Gfx, draw: impl FnOnce(&mut Gfx)) {
        gfx.fading(self.effects.preferences().own_effects_opacity, draw);
    }

    pub fn is_upright(&self) -> bool {
        self.screen.height() > self.screen.width()
    }
}

//! A race on the screen: a scene for each racer, shown as one picture while one will do for all.

use super::animation::Animation;
use super::split_screen::SplitScreen;
use super::{
    AnyGameScene, DrawOptions, Effects, GameScene, GameView, RaceView, StatTable, scoreboard,
};
use crate::audio::MusicCue;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::updater::TICKS_PER_SECOND;
use crate::gfx::{Font, Gfx};
use crate::input::{ControlScheme, Intent};
use crate::run::{AnyRun, Input, Race, RecordedInput, StepInput, places};
use crate::text::tr;
use crate::ui::seats;
use crate::ui::theme::{GOLD, INK};

/// In a pane of a split screen the others are only ghosts, since their worlds may differ.
const RIVAL_OPACITY: f32 = 0.55;
/// The time that is left to finish in is shown from here down.
const COUNTDOWN_SECONDS: u32 = 15;

pub struct RaceWithScenes<S: GameScene> {
    race: Race<S::Rules>,
    /// One for each lane.
    animations: Vec<Animation<S>>,
    split: SplitScreen,
}

impl<S: GameScene> RaceWithScenes<S> {
    pub fn new(race: Race<S::Rules>) -> Self {
        Self {
            animations: race.lanes().iter().map(Animation::new).collect(),
            race,
            split: SplitScreen::new(true),
        }
    }

    /// The seat whose world is shown while the screen is whole: the first that is still racing, or
    /// else one that lasted longest.
    fn host(&self) -> usize {
        let lanes = self.race.lanes();
        let racing = lanes.iter().position(|lane| !lane.is_over());
        let last = lanes
            .iter()
            .position(|lane| lane.steps() == self.race.steps());
        racing.or(last).unwrap_or(0)
    }

    fn are_together(&self) -> bool {
        let lanes = self.race.lanes();
        let host = self.host();
        let scene = &self.animations[host].scene;
        let mut rivals = lanes[host + 1..].iter().filter(|lane| !lane.is_over());
        rivals.all(|lane| scene.can_show(&lanes[host], lane))
    }

    fn tick_scenes(&mut self) {
        let preferences = self.animations[0].effects.preferences();
        for (animation, lane) in self.animations.iter_mut().zip(self.race.lanes()) {
            animation.effects.set_preferences(preferences);
            animation.tick(lane, true);
        }
        if !self.race.is_over() {
            self.split.tick(self.are_together());
        }
    }

    fn view<'a>(
        &'a self,
        seat: usize,
        options: DrawOptions,
        draw_rivals: &'a dyn Fn(&mut Gfx),
    ) -> GameView<'a, S::Rules> {
        let race = RaceView {
            seat,
            race: &self.race,
            is_split: self.split.is_split(),
            draw_rivals,
        };
        GameView {
            race: Some(race),
            ..self.animations[seat].view(&self.race.lanes()[seat], options)
        }
    }

    /// One racer's world, with the others in it.
    fn draw_lane(&self, gfx: &mut Gfx, seat: usize, options: DrawOptions) {
        let opacity = if self.split.is_split() {
            RIVAL_OPACITY
        } else {
            1.0
        };
        let draw_rivals = |gfx: &mut Gfx| {
            for (other, animation) in self.animations.iter().enumerate().rev() {
                if other != seat {
                    let view = self.view(other, options, &|_| {});
                    gfx.fading(opacity, |gfx| animation.scene.draw_racer(gfx, &view));
                }
            }
        };
        let view = self.view(seat, options, &draw_rivals);
        self.animations[seat].draw(gfx, &view, options.shows_hud);
    }

    fn draw_panes(&self, gfx: &mut Gfx, options: DrawOptions) {
        let players = self.animations.len();
        gfx.fill(options.screen, INK);
        if players == 3 {
            let centre = options.screen.at(0.75, 0.75) - vec2(0.0, 50.0);
            scoreboard::draw_column(gfx, &self.race, Rect::centred(centre, vec2(220.0, 44.0)));
        }
        // The first seat's is on top while they slide, since the whole screen was that seat's.
        for seat in (0..players).rev() {
            let pane = self.split.pane(options.screen, seat, players);
            let own = DrawOptions {
                screen: Rect::sized(pane.area.size() / pane.zoom),
                ..options
            };
            gfx.rounded(pane.area, 6.0, seats::color(seat));
            gfx.clipped(pane.area.grown(-3.0, -3.0), |gfx| {
                gfx.with_camera(Vec2::ZERO, pane.area.min, pane.zoom, |gfx| {
                    self.draw_lane(gfx, seat, own);
                });
            });
            if self.race.lanes()[seat].is_over() && options.shows_hud {
                self.draw_result(gfx, seat, pane.area);
            }
        }
    }

    fn draw_result(&self, gfx: &mut Gfx, seat: usize, pane: Rect) {
        let statuses = self.race.seats();
        let text = match statuses[seat].finish {
            Some(_) => tr!("team-place", place = places(&statuses)[seat] + 1),
            None => tr!("team-out"),
        };
        let font = Font::new(48.0, seats::color(seat)).outlined(INK).title();
        gfx.label(&text, font, pane.at(0.5, 0.35));
    }

    fn draw_time_left(&self, gfx: &mut Gfx, screen: Rect) {
        let Some(steps) = self.race.steps_left() else {
            return;
        };
        let seconds = steps.div_ceil(TICKS_PER_SECOND);
        if seconds <= COUNTDOWN_SECONDS && !self.race.is_over() {
            let font = Font::new(26.0, GOLD).outlined(INK);
            let height = if self.split.is_split() { 0.5 } else { 0.2 };
            gfx.label(
                &tr!("team-time-left", seconds = seconds),
                font,
                screen.at(0.5, height),
            );
        }
    }
}

impl<S: GameScene> AnyGameScene for RaceWithScenes<S> {
    fn run(&self) -> &dyn AnyRun {
        &self.race
    }

    fn run_mut(&mut self) -> &mut dyn AnyRun {
        &mut self.race
    }

    fn rebuild(&mut self) {
        for (animation, lane) in self.animations.iter_mut().zip(self.race.lanes()) {
            animation.rebuild(lane, self.race.tick());
        }
        // A rewind rebuilds on every tick, and must not flicker.
        let stays_split = self.split.is_split() && self.race.steps() > 0;
        self.split = SplitScreen::new(self.are_together() && !stays_split);
    }

    fn effects(&mut self) -> &mut Effects {
        &mut self.animations[0].effects
    }

    fn set_controls(&mut self, seat: usize, controls: ControlScheme) {
        self.animations[seat].effects.controls = Some(controls);
    }

    /// One racer's mishap must not stop the others.
    fn tick_freeze(&mut self) -> bool {
        false
    }

    fn input(&mut self, intent: &Intent) -> RecordedInput {
        let lane = &self.race.lanes()[intent.seat];
        self.animations[intent.seat]
            .scene
            .input(lane, intent)
            .to_bytes()
    }

    fn step(&mut self, input: StepInput) {
        self.race.step_recorded(input);
        self.tick_scenes();
    }

    fn idle(&mut self, _: &[Intent]) {
        self.tick_scenes();
    }

    #[cfg(test)]
    fn seconds(&self, blend: f32) -> f32 {
        self.animations[0].seconds(blend)
    }

    fn tables(&self) -> Vec<StatTable> {
        Vec::new()
    }

    fn music(&self) -> MusicCue {
        S::music(&self.race.lanes()[self.host()])
    }

    fn draw(&self, gfx: &mut Gfx, options: DrawOptions) {
        if self.split.is_split() && options.framing.is_none() {
            self.draw_panes(gfx, options);
        } else {
            self.draw_lane(gfx, self.host(), options);
            if options.shows_hud {
                S::draw_scoreboard(gfx, &self.race, options.screen);
            }
        }
        if options.shows_hud {
            self.draw_time_left(gfx, options.screen);
        }
    }
}

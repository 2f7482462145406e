//! Watching a replay: pause, single steps, speed and a seek bar.

mod toolbar;

use super::gif_maker::GifMaker;
use crate::audio::MusicCue;
use crate::catalogue::{Game, Level};
use crate::engine::color::Color;
use crate::engine::math::{Rect, vec2};
use crate::engine::updater::{TICKS_PER_SECOND, Updater};
use crate::game::{AnyGameScene, DrawOptions};
use crate::gfx::Gfx;
use crate::input::KeyCode;
use crate::platform;
use crate::play::{GhostRun, Launch, Racer};
use crate::run::{AnyRun, Outcome, Playback, Replay};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{RowButton, button_row};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::{MenuInput, Widget, draw_icon};
use std::rc::Rc;
use toolbar::Toolbar;

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SKIP_SECONDS: i32 = 5;
const SKIP_STEPS: i32 = SKIP_SECONDS * TICKS_PER_SECOND as i32;
/// A long seek is spread over frames, so that the page never stops answering.
const SEEK_SECONDS_A_FRAME: f64 = 0.012;
const SCOUT_SECONDS_A_FRAME: f64 = 0.006;
const SECONDS_BEFORE_HIDING: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Again,
    Gif,
    PlayOrPause,
    Step,
    Skip(i32),
    Speed(i32),
    Race,
    Back,
}

pub struct Viewer {
    level: Level,
    replay: Replay,
    scene: Box<dyn AnyGameScene>,
    /// Plays ahead unseen. A seek starts from one of the snapshots that it leaves.
    scout: Box<dyn AnyRun>,
    updater: Updater,
    /// The step that a seek is heading for.
    seeking: Option<u32>,
    dragging: bool,
    was_at_the_end: bool,
    idle_seconds: f32,
    buttons: Buttons<Choice>,
}

const SHORTCUTS: [(KeyCode, Choice); 4] = [
    (KeyCode::Period, Choice::Step),
    (KeyCode::Comma, Choice::Skip(-1)),
    (KeyCode::Minus, Choice::Speed(-1)),
    (KeyCode::Equal, Choice::Speed(1)),
];

/// What is shown once the replay has run out.
fn end_card(frame: Frame) -> Rect {
    Rect::centred(frame.screen.at(0.5, 0.4), vec2(340.0, 200.0))
}

fn shortcut(frame: Frame) -> Option<Choice> {
    for (key, choice) in SHORTCUTS {
        if frame.input.shortcut_presses().any(|pressed| pressed == key) {
            return Some(choice);
        }
    }
    None
}

impl Viewer {
    pub fn new(level: Level, replay: Replay) -> Self {
        let scene = level.scene(replay.setup.clone());
        Self {
            scout: level.rules.start(replay.setup.clone()),
            level,
            replay,
            scene,
            updater: Updater::default(),
            seeking: None,
            dragging: false,
            was_at_the_end: false,
            idle_seconds: 0.0,
            buttons: Buttons::default(),
        }
    }

    /// `scout` has already played this replay, so no seek need wait for it.
    pub fn with_scout(self, scout: Box<dyn AnyRun>) -> Self {
        Self { scout, ..self }
    }

    fn length(&self) -> u32 {
        self.replay.playback().steps()
    }

    fn is_at_the_end(&self) -> bool {
        self.seeking.is_none()
            && self
                .replay
                .playback()
                .next_input(self.scene.run())
                .is_none()
    }

    fn outcome(&self) -> String {
        match self.replay.summary.outcome {
            Outcome::Won => tr!("viewer-won"),
            Outcome::Lost => tr!("viewer-lost"),
            Outcome::Running => tr!("viewer-unfinished"),
        }
    }

    /// What the replay says that it comes to.
    fn heading(&self) -> String {
        tr!(
            "viewer-heading",
            level = &self.level.info().name,
            outcome = self.outcome(),
            score = self.replay.summary.score
        )
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let play_or_pause = if self.updater.paused {
            RowButton::new(tr!("viewer-play"), "icon-play", Choice::PlayOrPause)
        } else {
            RowButton::new(tr!("common-pause"), "icon-pause", Choice::PlayOrPause)
        };
        let mut buttons = vec![
            play_or_pause,
            RowButton::new(tr!("viewer-step"), "icon-step", Choice::Step),
            RowButton::new(
                tr!("viewer-skip-back", seconds = SKIP_SECONDS),
                "icon-rewind",
                Choice::Skip(-SKIP_STEPS),
            ),
            RowButton::new(
                tr!("viewer-skip-forward", seconds = SKIP_SECONDS),
                "icon-forward",
                Choice::Skip(SKIP_STEPS),
            ),
            RowButton::new(tr!("viewer-slower"), "icon-down", Choice::Speed(-1)),
            RowButton::new(tr!("viewer-faster"), "icon-up", Choice::Speed(1)),
            RowButton::new(tr!("viewer-gif"), "icon-camera", Choice::Gif),
        ];
        if self.level.game_info.has_ghost && self.replay.setup.players == 1 {
            buttons.push(RowButton::new(
                tr!("viewer-race"),
                "icon-ghost",
                Choice::Race,
            ));
        }
        buttons.push(RowButton::new(
            tr!("common-back"),
            "icon-cross",
            Choice::Back,
        ));
        let mut widgets = button_row(Toolbar::new(frame).buttons, &buttons);
        if self.is_at_the_end() {
            let area = end_card(frame).grown(-28.0, -24.0).cut_bottom(54.0);
            widgets
                .push(Widget::button(area, tr!("viewer-again"), Choice::Again).icon("icon-retry"));
        }
        widgets
    }

    /// Shows one step. A replay that strays from its hashes stops there, and says so.
    fn step(&mut self, arcade: &mut Arcade) {
        let input = self.replay.playback().next_input(self.scene.run());
        if input.is_none() && !self.scene.run().is_over() {
            self.updater.paused = true;
            return;
        }
        self.scene.step(input.unwrap_or_default());
        if self.updater.speed <= 2.0 {
            for event in self.scene.run().named_events() {
                arcade
                    .sound
                    .event(event.kind.name, event.name, event.count(), 0.0);
            }
        }
        if let Err(cause) = self.replay.check(self.scene.run()) {
            self.updater.paused = true;
            arcade.notices.warn(cause);
        }
    }

    fn seek(&mut self, target: u32) {
        let deadline = platform::now() + SEEK_SECONDS_A_FRAME;
        let has_time = || platform::now() < deadline;
        let playback = self.replay.playback();
        Playback::skip_towards(self.scene.run_mut(), target, &*self.scout);
        if playback.seek_while(self.scene.run_mut(), target, has_time) {
            self.seeking = None;
        }
        self.scene.rebuild();
    }

    fn scout_ahead(&mut self) {
        let deadline = platform::now() + SCOUT_SECONDS_A_FRAME;
        let playback = self.replay.playback();
        playback.seek_while(&mut *self.scout, playback.steps(), || {
            platform::now() < deadline
        });
    }

    fn on_seek_bar(&mut self, input: MenuInput, bar: Rect) {
        let at = match input {
            MenuInput::Press(at) if bar.grown(0.0, 8.0).contains(at) => at,
            MenuInput::Hover(at) if self.dragging => at,
            MenuInput::Release(_) => {
                self.dragging = false;
                return;
            }
            _ => return,
        };
        self.dragging = true;
        let fraction = ((at.x - bar.min.x) / bar.width()).clamp(0.0, 1.0);
        self.seeking = Some((fraction * self.length() as f32) as u32);
    }

    fn race(&self, arcade: &Arcade) -> Launch {
        let mut launch = Launch::of(&self.level);
        let levels = arcade
            .catalogue
            .game(self.level.info().game)
            .map(Game::levels)
            .unwrap_or_default();
        if let Some(index) = levels.iter().position(|level| level.key() == launch.key) {
            launch.is_practice = !arcade.profile().is_unlocked(levels, index);
        }
        let best = arcade
            .store
            .best_replay(&launch.key)
            .and_then(|bytes| Replay::parse(&bytes).ok());
        let racer = if best.is_some_and(|best| best.summary == self.replay.summary) {
            Racer::PersonalBest
        } else {
            Racer::Unknown
        };
        launch.racing(GhostRun {
            level: self.level.clone(),
            replay: Rc::new(self.replay.clone()),
            racer,
        })
    }

    fn change_speed(&mut self, step: i32) {
        let current = SPEEDS
            .iter()
            .position(|&speed| speed == self.updater.speed)
            .unwrap_or(2);
        let next = current.saturating_add_signed(step as isize);
        self.updater.speed = SPEEDS[next.min(SPEEDS.len() - 1)];
    }

    fn on_choice(&mut self, choice: Choice, arcade: &mut Arcade) -> Transition {
        let position = self.seeking.unwrap_or(self.scene.run().steps());
        match choice {
            Choice::PlayOrPause if self.is_at_the_end() => {
                return self.on_choice(Choice::Again, arcade);
            }
            Choice::Again => {
                self.seeking = Some(0);
                self.updater.paused = false;
            }
            Choice::Gif => {
                // At the very start there is nothing behind to show, so it takes the end.
                let tick = self.scene.run().tick();
                let last_tick = if tick < TICKS_PER_SECOND {
                    self.replay.summary.ticks
                } else {
                    tick
                };
                return Transition::Push(GifMaker::route(
                    &self.level,
                    &self.replay,
                    last_tick,
                    arcade,
                ));
            }
            Choice::PlayOrPause => self.updater.paused = !self.updater.paused,
            Choice::Step => {
                self.updater.paused = true;
                self.step(arcade);
            }
            Choice::Skip(steps) => {
                self.seeking = Some(position.saturating_add_signed(steps).min(self.length()))
            }
            Choice::Speed(step) => self.change_speed(step),
            Choice::Race => {
                return Transition::Switch(Route::Play(self.race(arcade)));
            }
            Choice::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Scene for Viewer {
    fn name(&self) -> SceneName {
        SceneName::Viewer
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.scene
            .effects()
            .set_preferences(arcade.profile().settings.preferences());
        let is_idle =
            frame.input.events.is_empty() && !self.updater.paused && !self.is_at_the_end();
        self.idle_seconds = if is_idle {
            self.idle_seconds + frame.seconds.clamp(0.0, 0.1)
        } else {
            0.0
        };
        for &input in &frame.input.menu {
            self.on_seek_bar(input, Toolbar::new(frame).seek_bar);
        }
        match self.seeking {
            Some(target) => self.seek(target),
            None if self.dragging => {}
            None => {
                self.scout_ahead();
                for _ in 0..self.updater.advance(frame.seconds) {
                    if !self.updater.paused {
                        self.step(arcade);
                    }
                }
            }
        }
        let widgets = self.widgets(frame);
        let is_at_the_end = self.is_at_the_end();
        if is_at_the_end && !self.was_at_the_end {
            self.buttons.focus.index = widgets.len() - 1;
        } else if self.buttons.focus.index >= widgets.len() {
            self.buttons.focus.index = 0;
        }
        self.was_at_the_end = is_at_the_end;
        let pressed = self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade);
        match pressed.or(shortcut(frame)) {
            Some(choice) => self.on_choice(choice, arcade),
            None => Transition::Stay,
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let blend = if self.updater.paused {
            1.0
        } else {
            self.updater.blend()
        };
        let options = DrawOptions {
            shows_hitboxes: frame.debugging,
            ..DrawOptions::watched(frame.screen, blend)
        };
        self.scene.draw(gfx, options);
        let opacity = ((SECONDS_BEFORE_HIDING - self.idle_seconds) * 3.0).clamp(0.0, 1.0);
        gfx.fading(opacity, |gfx| self.draw_toolbar(gfx, frame));
        let corner = frame.screen.at(1.0, 0.0) + vec2(-30.0, 30.0);
        draw_icon(gfx, "icon-film", corner, 30.0, Color::WHITE.faded(0.8));
    }

    fn is_busy(&self) -> bool {
        self.seeking.is_some() || self.replay.playback().next_input(&*self.scout).is_some()
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.level.info().game)
    }

    fn music(&self) -> Option<MusicCue> {
        Some(self.scene.music())
    }

    fn message(&self) -> Option<String> {
        Some(self.heading())
    }

    fn fits_upright(&self) -> bool {
        self.level.game_info.fits_upright
    }

    fn run(&self) -> Option<&dyn AnyRun> {
        Some(self.scene.run())
    }

    fn is_paused(&self) -> bool {
        self.updater.paused
    }
}

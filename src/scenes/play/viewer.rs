//! Watching a replay: pause, single steps, speed and a seek bar.

use crate::catalogue::{Game, Level};
use crate::engine::color::Color;
use crate::engine::math::{Rect, vec2};
use crate::engine::updater::{TICKS_PER_SECOND, Updater, clock_text};
use crate::game::{AnyGameScene, DrawOptions};
use crate::gfx::Gfx;
use crate::input::KeyCode;
use crate::platform;
use crate::play::{GhostRun, Launch};
use crate::run::{AnyRun, Replay};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{RowButton, button_row};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, CREAM, INK};
use crate::ui::{MenuInput, Widget, draw_icon};
use std::rc::Rc;

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SKIP_SECONDS: i32 = 5;
const SKIP_STEPS: i32 = SKIP_SECONDS * TICKS_PER_SECOND as i32;
/// A long seek is spread over frames, so that the page never stops answering.
const SEEK_SECONDS_A_FRAME: f64 = 0.012;
const SECONDS_BEFORE_HIDING: f32 = 3.0;
const LABEL_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy)]
enum Choice {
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
    updater: Updater,
    /// The step that a seek is heading for.
    seeking: Option<u32>,
    dragging: bool,
    idle_seconds: f32,
    buttons: Buttons<Choice>,
}

const SHORTCUTS: [(KeyCode, Choice); 4] = [
    (KeyCode::Period, Choice::Step),
    (KeyCode::Comma, Choice::Skip(-1)),
    (KeyCode::Minus, Choice::Speed(-1)),
    (KeyCode::Equal, Choice::Speed(1)),
];

/// The areas of the playback controls, along the foot of the screen.
struct Toolbar {
    panel: Rect,
    seek_bar: Rect,
    buttons: Rect,
}

impl Toolbar {
    fn new(frame: Frame) -> Self {
        let panel = frame.screen.grown(-10.0, -8.0).cut_bottom(114.0);
        let mut inside = panel.grown(-10.0, -8.0);
        inside.cut_top(LABEL_HEIGHT);
        let seek_bar = inside.cut_top(22.0);
        let buttons = inside.cut_bottom(46.0);
        Self {
            panel,
            seek_bar,
            buttons,
        }
    }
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
            level,
            replay,
            scene,
            updater: Updater::default(),
            seeking: None,
            dragging: false,
            idle_seconds: 0.0,
            buttons: Buttons::default(),
        }
    }

    fn length(&self) -> u32 {
        self.replay.playback().steps()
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
                "icon-right",
                Choice::Skip(SKIP_STEPS),
            ),
            RowButton::new(tr!("viewer-slower"), "icon-down", Choice::Speed(-1)),
            RowButton::new(tr!("viewer-faster"), "icon-up", Choice::Speed(1)),
            RowButton::new(tr!("common-back"), "icon-cross", Choice::Back),
        ];
        if self.level.game_info.has_ghost {
            buttons.insert(
                6,
                RowButton::new(tr!("viewer-race"), "icon-ghost", Choice::Race),
            );
        }
        button_row(Toolbar::new(frame).buttons, &buttons)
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
                arcade.sound.event(event.kind.name, event.name, 0.0);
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
        if playback.seek_while(self.scene.run_mut(), target, has_time) {
            self.seeking = None;
        }
        self.scene.rebuild();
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
        launch.racing(GhostRun {
            level: self.level.clone(),
            replay: Rc::new(self.replay.clone()),
            is_personal_best: best.is_some_and(|best| best.summary == self.replay.summary),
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

    fn draw_toolbar(&self, gfx: &mut Gfx, frame: Frame) {
        let toolbar = Toolbar::new(frame);
        gfx.rounded(toolbar.panel, 16.0, INK.faded(0.8));

        let fraction = self.replay.playback().progress(self.scene.run());
        let style = BarStyle::new(self.level.game_info.accent);
        ProgressBar::new(fraction).draw(gfx, toolbar.seek_bar, 0.0, style, "");
        draw_icon(gfx, "disc", toolbar.seek_bar.at(fraction, 0.5), 24.0, CREAM);

        let tick = self.scene.run().tick();
        let time = clock_text(tick);
        let length = clock_text(self.replay.summary.ticks);
        let speed = self.updater.speed.to_string();
        let label = if self.replay.assisted {
            tr!(
                "viewer-position-assisted",
                time = time,
                length = length,
                tick = tick,
                speed = speed
            )
        } else {
            tr!(
                "viewer-position",
                time = time,
                length = length,
                tick = tick,
                speed = speed
            )
        };
        let label_area = toolbar.panel.grown(-10.0, -5.0).cut_top(LABEL_HEIGHT);
        gfx.text(&label, theme::hud(15.0), label_area);
        self.buttons.draw(gfx, frame);
    }

    fn on_choice(&mut self, choice: Choice, arcade: &mut Arcade) -> Transition {
        let position = self.seeking.unwrap_or(self.scene.run().steps());
        match choice {
            Choice::PlayOrPause if position == self.length() => {
                self.seeking = Some(0);
                self.updater.paused = false;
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
        arcade.profile().settings.apply_to(self.scene.effects());
        let is_idle =
            frame.input.events.is_empty() && !self.updater.paused && !self.scene.run().is_over();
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
                for _ in 0..self.updater.advance(frame.seconds) {
                    if !self.updater.paused {
                        self.step(arcade);
                    }
                }
            }
        }
        let widgets = self.widgets(frame);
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

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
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

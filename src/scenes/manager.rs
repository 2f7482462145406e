//! The stack of scenes: updates the top one, draws it over those it lets through, and follows routes.

use super::files::problem_banner::draw_problem;
use super::files::{Report, import_summary};
use super::press_guard::PressGuard;
use super::status::{ScreenStatus, SeatReport};
use super::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::audio::{MENU, MusicCue};
use crate::catalogue::{Level, LiveReload, Review};
use crate::engine::embedded::{has_games, with_games};
use crate::engine::math::{Rect, rect};
use crate::engine::message::{Message, msg};
use crate::engine::tween::{Ease, Tween};
use crate::game::editor_palette::EditorPalette;
use crate::gfx::{Canvas, Gfx};
use crate::input::FrameInput;
use crate::platform::{IncomingFile, StoragePath};
use crate::play::Launch;
use crate::run::AnyRun;
use crate::ui::theme::INK;

const WIPE: Tween<f32> = Tween::new(1.0, 0.0, 0.22, Ease::CubicIn);
const WIPE_BANDS: u32 = 6;
const MENU_MUSIC: MusicCue = MusicCue::new(MENU, "arcade");

pub struct SceneManager {
    stack: Vec<Box<dyn Scene>>,
    /// Seconds since the last change of screen.
    wipe_age: f32,
    /// The file that is being played.
    live_reload: Option<LiveReload>,
    press_guard: PressGuard,
}

impl SceneManager {
    pub fn new(route: Route, arcade: &mut Arcade) -> Self {
        let mut manager = Self {
            stack: Vec::new(),
            wipe_age: 0.0,
            live_reload: None,
            press_guard: PressGuard::default(),
        };
        manager.open(route, arcade);
        // The first screen has none before it to wipe away.
        manager.wipe_age = f32::MAX;
        manager
    }

    /// Leaves whatever was going on for something from outside.
    pub fn open(&mut self, route: Route, arcade: &mut Arcade) {
        self.save(arcade);
        self.live_reload = None;
        let route = match route {
            Route::LiveReload(live_reload) => with_games(|| self.watch(live_reload, arcade)),
            _ => route,
        };
        self.stack = vec![route.open(arcade)];
        self.wipe_age = 0.0;
        self.press_guard.screen_changed();
    }

    /// Leads to a file's level, and watches the file, or else leads to its report.
    fn watch(&mut self, mut live_reload: LiveReload, arcade: &Arcade) -> Route {
        let contents = live_reload.read_to_play(&arcade.catalogue);
        if live_reload.needs_review(&contents) {
            return Route::Report(Box::new(Report::new(live_reload, contents, arcade)));
        }
        live_reload.learn_unknown_names(&contents);
        let launch = launch_of(live_reload.levels_in(&contents), &live_reload);
        self.live_reload = Some(live_reload);
        Route::Play(launch)
    }

    /// The file that is being played or reported on.
    pub(super) fn open_file(&self) -> Option<&StoragePath> {
        let played = self
            .live_reload
            .as_ref()
            .map(|live_reload| &live_reload.file);
        played.or_else(|| self.stack.iter().find_map(|scene| scene.file()))
    }

    /// Stores the run in progress, if there is one.
    pub fn save(&mut self, arcade: &mut Arcade) {
        for scene in &mut self.stack {
            scene.save(arcade);
        }
    }

    /// A retry, or the next level of a pack, is still the watched file.
    fn switch(&mut self, mut route: Route, arcade: &mut Arcade) {
        let mut live_reload = self.live_reload.take();
        if let Route::Play(launch) = &mut route
            && let Some(live_reload) = live_reload.as_mut().filter(|file| file.is_partial)
        {
            live_reload.id = Some(launch.level.info().id.clone());
            let contents = live_reload.read_to_play(&arcade.catalogue);
            if let [_, following @ ..] = live_reload.levels_in(&contents) {
                launch.following = following.into();
            }
        }
        let stays_in_the_file = matches!(route, Route::Play(_) | Route::Retry(_));
        self.open(route, arcade);
        if stays_in_the_file && let Some(mut live_reload) = live_reload {
            live_reload.id = self.run().map(|run| run.info().id.clone());
            self.live_reload = Some(live_reload);
        }
    }

    fn abandon(&mut self, arcade: &mut Arcade) {
        for mut scene in self.stack.drain(..) {
            scene.abandon(arcade);
        }
    }

    fn restart(&mut self, launch: Launch, arcade: &mut Arcade) {
        self.abandon(arcade);
        let launch = launch.restarted(&arcade.catalogue);
        self.switch(Route::Retry(launch), arcade);
    }

    pub fn uses_browser_keys(&self) -> bool {
        self.stack.iter().any(|scene| scene.uses_browser_keys())
    }

    pub(super) fn has_scene(&self, name: SceneName) -> bool {
        self.stack.iter().any(|scene| scene.name() == name)
    }

    /// Lets the top scene take what it wants of them.
    pub(super) fn offer_files(&mut self, files: &mut Vec<IncomingFile>, arcade: &mut Arcade) {
        if let Some(top) = self.stack.last_mut() {
            top.take_files(files, arcade);
        }
    }

    pub fn launch(&self) -> Option<&Launch> {
        self.stack.iter().find_map(|scene| scene.launch())
    }

    fn run(&self) -> Option<&dyn AnyRun> {
        self.stack.iter().rev().find_map(|scene| scene.run())
    }

    /// Why the watched file, or the last save of the campaign, cannot be played.
    fn problem<'a>(&'a self, arcade: &'a Arcade) -> Option<&'a Message> {
        match &self.live_reload {
            Some(live_reload) => live_reload.problem.as_ref(),
            None => self.campaign_problem(arcade),
        }
    }

    pub fn shows_a_problem(&self, arcade: &Arcade) -> bool {
        self.problem(arcade).is_some()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.stack.iter().any(|scene| scene.has_unsaved_work())
    }

    /// Starts a watched level again once it has been saved, from the player's position if that is still free.
    fn reload(&mut self, seconds: f32, arcade: &mut Arcade) {
        let Some(live_reload) = &mut self.live_reload else {
            return;
        };
        if !live_reload.has_changed(seconds) {
            return;
        }
        let contents = live_reload.read_to_play(&arcade.catalogue);
        let levels = live_reload.levels_in(&contents);
        if levels.is_empty() {
            return;
        }
        // The level would be played without whatever bears a new name, so that is asked about first.
        if live_reload.learn_unknown_names(&contents) {
            let route = Route::LiveReload(live_reload.clone().reviewing(Review::Everything));
            self.abandon(arcade);
            self.open(route, arcade);
            return;
        }
        let launch = launch_of(levels, live_reload);
        self.restart_from_player_position(launch, arcade);
        arcade.notices.show("icon-retry", msg!("file-reloaded"));
        if contents.is_map {
            arcade.notices.show("icon-list", import_summary(&contents));
        }
        if let Some(error) = contents.first_error() {
            arcade.notices.warn(Message::verbatim(error));
        }
    }

    pub(super) fn restart_from_player_position(&mut self, launch: Launch, arcade: &mut Arcade) {
        let moved_start = self.level_from_player_position(&launch.level, arcade);
        self.restart(
            Launch {
                moved_start,
                ..launch
            },
            arcade,
        );
    }

    /// `level` with its start moved to where the player is, if the player has left the start.
    fn level_from_player_position(&self, level: &Level, arcade: &Arcade) -> Option<Level> {
        let run = self.run().filter(|run| !run.is_over())?;
        let position = run.status().player?;
        let start = level.rules.start(Default::default()).status().player;
        if start == Some(position) {
            return None;
        }
        let info = level.info();
        let written = EditorPalette::starting_at(info.game, &info.written, position)?;
        arcade.catalogue.variant(&info.id, &written)
    }

    fn top(&self) -> &dyn Scene {
        self.stack[self.stack.len() - 1].as_ref()
    }

    /// The scenes on the screen, from the back.
    fn visible(&self) -> &[Box<dyn Scene>] {
        let last_opaque = self.stack.iter().rposition(|scene| !scene.is_overlay());
        &self.stack[last_opaque.unwrap_or(0)..]
    }

    /// A screen that is opened from a turned one is turned too, as the phone is being held that way.
    pub fn canvas(&self, arcade: &Arcade) -> Canvas {
        let fits_upright = self.stack.iter().all(|scene| scene.fits_upright());
        arcade.orientation.canvas(fits_upright)
    }

    /// Returns false when the player has asked to quit.
    pub fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> bool {
        if has_games() {
            with_games(|| self.reload(frame.seconds, arcade));
            with_games(|| self.reload_campaign(frame.seconds, arcade));
        }
        let mut empty_input = FrameInput {
            held: frame.input.held.clone(),
            pads: frame.input.pads.clone(),
            device: frame.input.device,
            closing: frame.input.closing,
            ..FrameInput::default()
        };
        empty_input.clear_events();
        // Loading art makes one long frame, which must not use up the wipe.
        self.wipe_age += frame.seconds.clamp(0.0, 0.05);
        let input = self.press_guard.filter(frame.input, frame.seconds);
        // A scene that has just come to the top gets an empty frame, to lay itself out before it is drawn.
        let mut frame = Frame {
            input: &input,
            ..frame
        };
        loop {
            let top = self.stack.len() - 1;
            let had_dialog = self.stack[top].has_dialog();
            match self.stack[top].update(frame, arcade) {
                Transition::Stay if self.stack[top].has_dialog() == had_dialog => break,
                Transition::Stay => {}
                Transition::Quit => return false,
                Transition::Push(route) => self.stack.push(route.open(arcade)),
                Transition::Pop if top > 0 => {
                    self.stack.pop();
                }
                Transition::Pop => {
                    let cabinet = self.game().or(self.top().skin());
                    self.open(Route::Menu(cabinet), arcade);
                }
                Transition::Switch(route) => with_games(|| self.switch(route, arcade)),
                Transition::Restart(launch) => with_games(|| self.restart(launch, arcade)),
            }
            self.press_guard.screen_changed();
            frame = Frame {
                input: &empty_input,
                screen: Rect::sized(self.canvas(arcade).size),
                seconds: 0.0,
                ..frame
            };
        }
        if self.top().is_in_mid_action() {
            self.press_guard.allow_double_click();
        }
        self.press_guard.end_frame();
        true
    }

    pub fn draw_offscreen(&mut self, gfx: &mut Gfx) {
        if let Some(top) = self.stack.last_mut() {
            top.draw_offscreen(gfx);
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let mut skin = None;
        for scene in self.visible() {
            skin = scene.skin().or(skin);
            gfx.with_skin(skin, |gfx| scene.draw(gfx, frame, arcade));
        }
        if !arcade.profile().settings.reduced_motion {
            self.draw_wipe(gfx, frame.screen);
        }
        if let Some(problem) = self.problem(arcade) {
            draw_problem(gfx, frame.screen, &problem.to_string());
        }
        arcade.notices.draw(gfx, frame.screen);
    }

    fn draw_wipe(&self, gfx: &mut Gfx, screen: Rect) {
        let height = screen.height() / WIPE_BANDS as f32;
        for band in 0..WIPE_BANDS {
            let covered = WIPE.delayed(band as f32 * 0.015).at(self.wipe_age);
            let width = screen.width() * covered;
            let area = rect(screen.max.x - width, band as f32 * height, width, height);
            gfx.fill(area, INK);
        }
    }

    pub fn music(&self) -> MusicCue {
        let cue = self.stack.iter().rev().find_map(|scene| scene.music());
        cue.unwrap_or(MENU_MUSIC)
    }

    pub fn is_busy(&self) -> bool {
        self.top().is_busy()
    }

    /// The game on the screen.
    pub fn game(&self) -> Option<&'static str> {
        self.run().map(|run| run.info().game)
    }

    pub fn is_paused(&self) -> bool {
        self.stack.iter().any(|scene| scene.is_paused())
    }

    /// `None` until the screen takes presses, so that a script that waits for a screen can then use it.
    pub fn status(&self, frame: Frame, arcade: &Arcade) -> Option<ScreenStatus> {
        if !self.press_guard.takes_presses() {
            return None;
        }
        let top = self.top();
        let run = self.run();
        let cue = self.music();
        let tune = match arcade.sound.own_tune_for(cue) {
            Some(own) => own.path.clone(),
            None => format!("{}/{}", cue.name.set, cue.name.tune),
        };
        let mut buttons = top.buttons();
        buttons.disable_where(|at| self.press_guard.blocks(at));
        Some(ScreenStatus {
            scene: top.name(),
            game: self.game(),
            level: run.map(|run| run.info().id.clone()),
            tick: run.map_or(0, |run| run.tick()),
            score: run.map_or(0, |run| run.status().score),
            outcome: run.map(|run| run.outcome()),
            paused: self.is_paused(),
            hold: top.hold(),
            assisted: run.is_some_and(|run| run.is_assisted()),
            player: run.and_then(|run| run.status().player).map(Into::into),
            players: run.map(SeatReport::of_all).unwrap_or_default(),
            device: frame.input.device,
            canvas: frame.screen.size().into(),
            turned: self.canvas(arcade).is_turned,
            buttons,
            notices: arcade.notices.texts(),
            message: self
                .problem(arcade)
                .map(Message::to_string)
                .or(top.message()),
            language: crate::text::language(),
            tune,
            campaign: arcade
                .open_campaign()
                .map(|open| open.outline.title.as_written().into()),
        })
    }
}

/// `levels` is the one to play, and then the rest of its pack.
fn launch_of(levels: &[Level], live_reload: &LiveReload) -> Launch {
    Launch {
        following: levels[1..].to_vec(),
        seed: live_reload.seed,
        loadout: live_reload.loadout.clone(),
        team: live_reload.team.clone(),
        ..Launch::of(&levels[0])
    }
}

//! Runs the scene manager frame by frame, on real input events and a real data folder.

use crate::audio::Mixer;
use crate::catalogue::pentathlon::PARTY;
use crate::engine::math::{Rect, SCREEN, Vec2, vec2};
use crate::engine::updater::TICK;
use crate::games::catalogue;
use crate::gfx::{Gfx, Gpu};
use crate::input::Devices;
use crate::platform::{Host, HostEvent, PadButton, PadState, Storage};
use crate::play::{Launch, Session};
use crate::profile::Store;
use crate::run::{Pilot, Replay, Setup, Skill};
use crate::scenes::{Arcade, Frame, Route, SceneManager};
use crate::text::pseudo::ways_to_say;
use crate::text::{ENGLISH, language};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use serde_json::{Value, json};
use std::path::Path;

const PATIENCE_FRAMES: u32 = 20_000;

pub fn launch(level: &str) -> Launch {
    Launch::of(&catalogue().built_in(level).unwrap())
}

pub fn store(folder: &Path) -> Store {
    Store::open(Storage::new(Some(folder.into())))
}

pub fn expert_run(level: &str, ticks: u32) -> Replay {
    let mut autoplay = launch(level)
        .level
        .rules
        .autoplay(Setup::seeded(1), Pilot::Bot(Skill::Expert));
    autoplay.play_until(ticks);
    Replay::of(autoplay.run())
}

/// Leaves an unfinished run in the folder, and returns what it has earned.
pub fn leave_a_run(folder: &Path, level: &str, ticks: u32) -> u64 {
    let mut store = store(folder);
    let mut session = Session::new(
        Launch {
            seed: Some(1),
            ..launch(level)
        },
        &mut store,
    );
    session.play_recorded(&expert_run(level, ticks).inputs);
    session.save(&mut store);
    session.run().reward().into()
}

pub struct Driver {
    pub arcade: Arcade,
    pub manager: SceneManager,
    /// As `pentacade.status()` gives it.
    pub status: Value,
    /// In pixels, as the places of clicks and touches are.
    pub window: Vec2,
    pub pads: Vec<PadState>,
    devices: Devices,
    now: f32,
}

impl Driver {
    pub fn open(folder: &Path, route: Route) -> Self {
        let host = Host::files_only(&Storage::new(Some(folder.into())));
        let mut arcade = Arcade::new(catalogue(), store(folder), Mixer::new(None), host);
        let manager = SceneManager::new(route, &mut arcade);
        let mut driver = Self {
            arcade,
            manager,
            status: Value::Null,
            window: SCREEN,
            pads: vec![PadState::default()],
            devices: Devices::new(),
            now: 0.0,
        };
        driver.wait(2);
        driver
    }

    pub fn play(folder: &Path, level: &str) -> Self {
        Self::open(
            folder,
            Route::Play(Launch {
                seed: Some(1),
                ..launch(level)
            }),
        )
    }

    /// From the menu, as far as the pause that a continued run starts in.
    pub fn continue_run(folder: &Path) -> Self {
        let mut driver = Self::open(folder, Route::Menu(None));
        driver.choose("Continue");
        driver.until_scene("pause");
        driver
    }

    /// One frame, with the events that `send` gives the devices.
    pub fn frame(&mut self, send: impl FnOnce(&mut Devices)) {
        let device = self.devices.input.device;
        let has_rotated = self.arcade.orientation.follow(self.window, device);
        let canvas = self.manager.canvas(&self.arcade);
        self.devices
            .begin_frame(TICK, self.window, canvas, &self.pads);
        self.devices.input.has_rotated = has_rotated;
        send(&mut self.devices);
        let events = self.arcade.host.take_events();
        self.manager
            .receive(events, &mut self.devices.input, &mut self.arcade);
        self.now += TICK;
        let frame = frame_of(&self.devices, canvas.size, self.now);
        assert!(self.manager.update(frame, &mut self.arcade));
        let canvas = self.manager.canvas(&self.arcade);
        let frame = frame_of(&self.devices, canvas.size, self.now);
        if let Some(status) = self.manager.status(frame, &self.arcade) {
            self.status = json!(status);
        }
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.frame(|_| {});
        }
    }

    #[track_caller]
    pub fn until(&mut self, is_reached: impl Fn(&Value) -> bool) {
        for _ in 0..PATIENCE_FRAMES {
            if is_reached(&self.status) {
                return;
            }
            self.wait(1);
        }
        panic!("it never came: {}", self.status);
    }

    #[track_caller]
    pub fn until_scene(&mut self, scene: &str) {
        self.until(|status| status["scene"] == scene);
    }

    pub fn hold(&mut self, key: KeyCode, modifiers: KeyMods, frames: u32) {
        self.frame(|devices| devices.key_down_event(key, modifiers, false));
        self.wait(frames);
        self.frame(|devices| devices.key_up_event(key, modifiers));
    }

    pub fn press(&mut self, key: KeyCode) {
        self.hold(key, KeyMods::default(), 0);
    }

    pub fn press_pad(&mut self, buttons: &[PadButton]) {
        for button in buttons {
            self.pads[0].buttons = button.bit();
            self.wait(1);
            self.pads[0].buttons = 0;
            self.wait(2);
        }
    }

    /// Within one frame.
    pub fn click(&mut self, at: Vec2) {
        self.frame(|devices| {
            devices.mouse_button_down_event(MouseButton::Left, at.x, at.y);
            devices.mouse_button_up_event(MouseButton::Left, at.x, at.y);
        });
    }

    pub fn touch(&mut self, phase: TouchPhase, finger: u64, at: Vec2) {
        self.frame(|devices| devices.touch_event(phase, finger, at.x, at.y));
    }

    /// Over two frames.
    pub fn tap(&mut self, at: Vec2) {
        self.touch(TouchPhase::Started, 9, at);
        self.touch(TouchPhase::Ended, 9, at);
    }

    pub fn tick(&self) -> u64 {
        self.status["tick"].as_u64().unwrap()
    }

    /// Where a point of the canvas is in the window.
    pub fn in_window(&self, at: Vec2) -> Vec2 {
        let canvas = self.manager.canvas(&self.arcade);
        let mut size = canvas.size;
        let mut from_centre = at - size / 2.0;
        if canvas.is_turned {
            size = vec2(size.y, size.x);
            from_centre = from_centre.perp();
        }
        self.window / 2.0 + from_centre * (self.window / size).min_element()
    }

    /// Chooses "Resume", and waits out any countdown.
    pub fn resume(&mut self) {
        self.choose("Resume");
        self.until(|status| status["hold"] != "countdown");
    }

    /// Where a button is, if it can be used.
    pub fn button(&self, label: &str) -> Option<Vec2> {
        find_button(&self.status, label)
    }

    /// Where a button is, whether or not it can be used.
    #[track_caller]
    pub fn place_of(&self, label: &str) -> Vec2 {
        let mut buttons = self.status["buttons"].as_array().unwrap().iter();
        centre_of(buttons.find(|button| button["label"] == label).unwrap())
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.until(|status| find_button(status, label).is_some());
        let at = self.in_window(self.button(label).unwrap());
        if self.status["device"] == "touch" {
            self.tap(at);
        } else {
            self.click(at);
        }
        self.wait(2);
    }

    pub fn hand_over(&mut self, events: Vec<HostEvent>) {
        self.manager
            .receive(events, &mut self.devices.input, &mut self.arcade);
        self.wait(2);
    }

    pub fn paste(&mut self, text: &str) {
        self.frame(|devices| devices.input.pasted = Some(text.into()));
        self.wait(1);
    }

    /// Every text that the screen draws, a line each.
    pub fn text(&self) -> String {
        let mut gfx = Gfx::new(Gpu::Absent);
        self.draw(&mut gfx);
        gfx.texts_drawn.join("\n")
    }

    pub fn go_to(&mut self, route: Route) {
        self.manager.open(route, &mut self.arcade);
        self.wait(2);
    }

    /// Has a bot play the run that is waiting under its briefing, as if the player had, up to the results.
    pub fn let_bot_play(&mut self, skill: Skill) {
        self.until_scene("play");
        let launch = self.manager.launch().unwrap().clone();
        let session = Session::new(launch, &mut self.arcade.store);
        self.let_bot_finish(session, skill);
    }

    /// The same for novices in a party's event, which may have been saved as it began.
    pub fn let_party_be_played(&mut self) {
        let arcade = &mut self.arcade;
        let Some(saved) = arcade.store.unfinished_runs(PARTY).into_iter().next() else {
            return self.let_bot_play(Skill::Novice);
        };
        let (session, _) =
            Session::continued(&saved, &arcade.catalogue, &mut arcade.store).unwrap();
        self.let_bot_finish(session, Skill::Novice);
    }

    /// The same, for a session that has not begun.
    pub fn let_bot_finish(&mut self, mut session: Session, skill: Skill) {
        let setup = session.run().setup().clone();
        let mut autoplay = session.level.rules.autoplay(setup, Pilot::Bot(skill));
        autoplay.play_until(u32::MAX);
        session.play_recorded(autoplay.run().inputs());
        self.go_to(Route::Resume(Box::new(session)));
        self.until(|status| status["scene"] != "play");
    }

    pub fn draw(&self, gfx: &mut Gfx) {
        self.draw_and(gfx, |_| {});
    }

    /// `look` is called before the frame ends.
    pub fn draw_and(&self, gfx: &mut Gfx, look: impl FnOnce(&mut Gfx)) {
        let canvas = self.manager.canvas(&self.arcade);
        let frame = frame_of(&self.devices, canvas.size, self.now);
        gfx.set_own_art(self.arcade.own_art());
        gfx.frame_of(canvas, self.window, None, |gfx| {
            self.manager.draw(gfx, frame, &self.arcade);
            look(gfx);
        });
    }

    pub fn notices(&self) -> String {
        self.arcade.notices.texts().join("\n")
    }

    pub fn money(&self, game: &str) -> u64 {
        self.arcade.store.profile.wallet(game).money()
    }

    /// The games that have an unfinished run, the last played first.
    pub fn unfinished(&self) -> Vec<String> {
        self.arcade
            .store
            .all_unfinished_runs()
            .into_iter()
            .map(|run| run.game)
            .collect()
    }
}

fn frame_of(devices: &Devices, canvas: Vec2, now: f32) -> Frame<'_> {
    Frame {
        input: &devices.input,
        screen: Rect::sized(canvas),
        seconds: TICK,
        now,
        debugging: false,
    }
}

/// `label` may be the English of its label.
pub fn find_button(status: &Value, label: &str) -> Option<Vec2> {
    let mut buttons = status["buttons"].as_array()?.iter();
    let mut labels = vec![label.to_owned()];
    if language() != ENGLISH {
        labels.extend(ways_to_say(label));
    }
    let has_label = |button: &Value| labels.iter().any(|label| button["label"] == *label);
    let button = buttons.find(|button| has_label(button) && button["enabled"] == true)?;
    Some(centre_of(button))
}

fn centre_of(button: &Value) -> Vec2 {
    let x = button["x"].as_f64().unwrap();
    let y = button["y"].as_f64().unwrap();
    vec2(x as f32, y as f32)
}

//! The frame loop. It owns the devices, the graphics, the profile and the scene manager.

use crate::audio::{Mixer, Soundscape};
use crate::catalogue::Catalogue;
use crate::engine::color::Color;
use crate::engine::embedded;
use crate::engine::math::{Rect, Vec2, rect};
use crate::engine::message::{Message, msg};
use crate::engine::updater::Updater;
use crate::gfx::{Gfx, Gpu, Pace, Target, icon};
use crate::input::{Devices, KeyCode, set_layout};
use crate::platform::{self, Host, Pads, Speaker, SpeakerSearch, Storage};
use crate::profile::Store;
use crate::scenes::{
    Arcade, Frame, LanguageChoice, Route, SceneManager, ScreenStatus, dress_in_language,
};
use crate::text;
use crate::ui::theme;
use macroquad::input::utils::register_input_subscriber;
use macroquad::miniquad::{conf, window};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicBool, Ordering};

const LARGER_TEXT: f32 = 1.25;
const SECONDS_BEFORE_RESTING: f32 = 1.5;
/// Of each frame, for sprites that have not been wanted yet.
const SECONDS_FOR_ART: f64 = 0.002;

static WINDOW_OPENED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static RUNNING: RefCell<Weak<RefCell<App>>> = const { RefCell::new(Weak::new()) };
}

/// The size is in the platform's own units.
pub fn window_conf(window_width: i32, window_height: i32) -> conf::Conf {
    let window_icon = if cfg!(target_arch = "wasm32") {
        None
    } else {
        Some(conf::Icon {
            small: icon(),
            medium: icon(),
            big: icon(),
        })
    };
    conf::Conf {
        window_title: "Pentacade".into(),
        window_width,
        window_height,
        high_dpi: true,
        icon: window_icon,
        ..Default::default()
    }
}

/// Opens a window, and runs `body` in it.
pub fn open_window(miniquad_conf: conf::Conf, body: impl Future<Output = ()> + 'static) {
    // macroquad's own batches are never used, so they need no room.
    let conf = macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: 64,
        draw_call_index_capacity: 96,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, async {
        WINDOW_OPENED.store(true, Ordering::Relaxed);
        body.await;
    });
}

pub fn has_opened_a_window() -> bool {
    WINDOW_OPENED.load(Ordering::Relaxed)
}

/// Runs the arcade until it is closed, starting at `first`, or at the menu with that error showing.
/// `language` is one that overrides the setting. `on_status` is given the status after each frame.
pub fn run(
    catalogue: Catalogue,
    storage: Storage,
    language: Option<&'static str>,
    first: Result<Route, Message>,
    mut on_status: impl FnMut(ScreenStatus) + 'static,
) {
    let store = Store::open(storage.clone());
    // A browser goes fullscreen only on a gesture.
    let fullscreen = store.profile.settings.fullscreen && platform::is_fullscreen().is_none();
    let conf = platform::configure_window(conf::Conf {
        fullscreen,
        ..window_conf(1280, 720)
    });
    open_window(conf, async move {
        platform::on_window_opened(fullscreen);
        let speaker = Speaker::open();
        let is_silent = speaker.is_none();
        let mut arcade = Arcade::new(catalogue, store, Mixer::new(speaker), Host::new(&storage));
        arcade.language = LanguageChoice {
            given: language,
            of_system: Some(text::first_known(&platform::system_locales())),
        };
        arcade.follow_language();
        if is_silent {
            arcade.notices.show("icon-sound", msg!("device-no-sound"));
        }
        let first = match first {
            Ok(route) => route,
            Err(cause) => {
                arcade.notices.warn(cause);
                Route::Menu(None)
            }
        };
        let manager = SceneManager::new(first, &mut arcade);
        let app = Rc::new(RefCell::new(App::new(manager, arcade)));
        RUNNING.set(Rc::downgrade(&app));
        while app.borrow_mut().frame(&mut on_status) {
            app.borrow().wait_for_next_frame();
            macroquad::window::next_frame().await;
        }
        save();
    });
}

/// The page fetches the games first, and then their scenery. Returns whether one has just arrived.
pub fn take_next_pack() -> bool {
    let name = if embedded::has_games() {
        "scenery"
    } else {
        "games"
    };
    platform::take_pack(name).is_some_and(embedded::add_pack)
}

/// Stores the run in progress. A page that is hidden or closed gets no further frame to do that in.
pub fn save() {
    if let Some(app) = RUNNING.with_borrow(Weak::upgrade)
        && let Ok(mut app) = app.try_borrow_mut()
    {
        let App {
            manager, arcade, ..
        } = &mut *app;
        manager.save(arcade);
    }
}

struct App {
    arcade: Arcade,
    manager: SceneManager,
    gfx: Gfx,
    devices: Devices,
    pads: Pads,
    speaker_search: SpeakerSearch,
    subscriber: usize,
    menu_clock: Updater,
    debugging: bool,
    last_frame_began: f64,
    /// Smoothed, for the F3 overlay.
    busy_seconds: f32,
    /// How long nothing has been going on for.
    quiet_seconds: f32,
    /// At rest, the last picture, which is cheaper to show again than to draw.
    cached_frame: Option<Target>,
    pace: Pace,
    /// Until the first screen does, nothing is fetched or made ahead.
    has_taken_presses: bool,
}

impl App {
    fn new(manager: SceneManager, arcade: Arcade) -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            arcade,
            manager,
            gfx: Gfx::new(Gpu::Real),
            devices: Devices::new(),
            pads: Pads::new(),
            speaker_search: SpeakerSearch::default(),
            subscriber: register_input_subscriber(),
            menu_clock: Updater::default(),
            debugging: false,
            last_frame_began: platform::now(),
            busy_seconds: 0.0,
            quiet_seconds: 0.0,
            cached_frame: None,
            pace: Pace::default(),
            has_taken_presses: false,
        }
    }

    /// Returns false when it is time to quit.
    fn frame(&mut self, on_status: &mut impl FnMut(ScreenStatus)) -> bool {
        let began = platform::now();
        let seconds = (began - self.last_frame_began) as f32;
        self.last_frame_began = began;
        let window = Vec2::from(window::screen_size()).max(Vec2::ONE);
        self.read_input(seconds, window);
        if self.devices.input.closing && !self.manager.has_unsaved_work() {
            return false;
        }
        self.menu_clock.advance(seconds);
        self.reconnect_sound();

        let Self {
            arcade,
            manager,
            gfx,
            ..
        } = self;
        let input = &self.devices.input;
        let now = self.menu_clock.seconds();
        let screen = Rect::sized(manager.canvas(arcade).size);
        let frame = Frame {
            input,
            screen,
            seconds,
            now,
            debugging: self.debugging,
        };
        if !manager.update(frame, arcade) {
            return false;
        }
        for notice in arcade.store.notices.drain(..) {
            arcade.notices.warn(notice);
            arcade.sound.menu("notice");
        }
        arcade.notices.update(seconds);
        manager.choose_own_sound(arcade);
        if self.has_taken_presses && take_next_pack() {
            gfx.forget_blanks();
            self.cached_frame = None;
        }
        arcade.follow_language();
        let has_new_words = dress_in_language(gfx);
        if gfx.set_own_art(arcade.own_art()) || has_new_words {
            self.cached_frame = None;
        }
        let settings = &arcade.store.profile.settings;
        // Making the first tune would hold up the first screen.
        if self.has_taken_presses {
            arcade.sound.update(Soundscape {
                game: manager.game(),
                music: manager.music(),
                is_muffled: manager.is_paused(),
                music_volume: f32::from(settings.music_volume) / 100.0,
                effects_volume: f32::from(settings.effects_volume) / 100.0,
            });
        }

        // The update may have brought up a scene that wants another canvas.
        let canvas = manager.canvas(arcade);
        let frame = Frame {
            screen: Rect::sized(canvas.size),
            ..frame
        };
        gfx.text_scale = if settings.larger_text {
            LARGER_TEXT
        } else {
            1.0
        };
        if gfx.wants_fallback_font()
            && let Some(font) = platform::fallback_font()
        {
            gfx.set_fallback_font(font);
        }

        let is_unwatched = self.devices.is_in_background && manager.game().is_none();
        let has_activity = !input.events.is_empty()
            || !input.menu.is_empty()
            || !input.held.is_empty()
            || !arcade.notices.texts().is_empty();
        let is_resized = self
            .cached_frame
            .as_ref()
            .is_some_and(|cached| cached.size != window.as_ivec2());
        if is_resized {
            self.cached_frame = None;
        }
        let is_quiet = (manager.is_paused() || is_unwatched)
            && !has_activity
            && !is_resized
            && !manager.shows_a_problem(arcade)
            && !manager.is_busy();
        self.quiet_seconds = if is_quiet {
            self.quiet_seconds + seconds.clamp(0.0, 0.1)
        } else {
            0.0
        };

        let draw = |gfx: &mut Gfx| {
            manager.draw_offscreen(gfx);
            manager.draw(gfx, frame, arcade);
            if frame.debugging {
                draw_debug_overlay(gfx, frame, self.busy_seconds);
            }
        };
        if self.quiet_seconds > SECONDS_BEFORE_RESTING {
            let cached_frame = self
                .cached_frame
                .get_or_insert_with(|| gfx.still_of(canvas, window, draw));
            gfx.show(cached_frame, window);
        } else {
            // The frame after a rest is a long one, and so is every frame of a window that is hidden.
            if self.cached_frame.take().is_none() && !self.devices.is_in_background {
                self.pace
                    .note_frame(seconds, (platform::now() - began) as f32);
            }
            gfx.paced_frame_of(&self.pace, canvas, window, draw);
            let deadline = platform::now() + SECONDS_FOR_ART;
            while self.has_taken_presses && platform::now() < deadline && gfx.rasterise_ahead() {}
        }
        let busy_seconds = (platform::now() - began) as f32;
        self.busy_seconds += (busy_seconds - self.busy_seconds) * 0.1;
        if let Some(status) = manager.status(frame, arcade) {
            self.has_taken_presses = true;
            on_status(status);
        }
        true
    }

    fn reconnect_sound(&mut self) {
        if !self.arcade.sound.needs_speaker() {
            self.speaker_search = SpeakerSearch::default();
        } else if let Some(speaker) = self.speaker_search.poll() {
            self.arcade.sound.connect(speaker);
        }
    }

    fn wait_for_next_frame(&self) {
        let is_resting = self.cached_frame.is_some() && !self.arcade.sound.needs_frames();
        platform::limit_frame_rate(self.last_frame_began, is_resting);
    }

    fn read_input(&mut self, seconds: f32, window: Vec2) {
        let device = self.devices.input.device;
        let has_rotated = self.arcade.orientation.follow(window, device);
        let canvas = self.manager.canvas(&self.arcade);
        self.devices
            .begin_frame(seconds, window, canvas, &self.pads.poll());
        self.devices.input.has_rotated = has_rotated;
        platform::update_input_method(window);
        set_layout(platform::key_legends());
        platform::relay_events(&mut self.devices, self.subscriber);
        // Nothing reads macroquad's queue of typed characters, and it never empties by itself.
        macroquad::input::clear_input_queue();
        self.devices.input.closing = platform::is_close_requested(self.manager.has_unsaved_work());
        if self.devices.input.was_pressed(KeyCode::F3) {
            self.debugging = !self.debugging;
        }
        if self.devices.input.was_pressed(KeyCode::F11) {
            self.arcade.toggle_fullscreen();
        }
        platform::claim_browser_keys(self.manager.uses_browser_keys());
        // A file or a link waits for the games, which may be needed to open it.
        if embedded::has_games() {
            let events = self.arcade.host.take_events();
            let input = &mut self.devices.input;
            embedded::with_games(|| self.manager.receive(events, input, &mut self.arcade));
        }
    }
}

/// F3.
fn draw_debug_overlay(gfx: &mut Gfx, frame: Frame, busy_seconds: f32) {
    let (draw_calls, quads) = gfx.counts();
    let area = rect(0.0, frame.screen.max.y - 22.0, 380.0, 22.0);
    let busy = busy_seconds * 1e3;
    let whole = frame.seconds * 1e3;
    gfx.fill(area, Color::BLACK.faded(0.7));
    gfx.text(
        &format!("{busy:.1} ms busy of {whole:.1} · {draw_calls} draw calls · {quads} quads"),
        theme::NOTE.left(),
        area.grown(-6.0, -2.0),
    );
}

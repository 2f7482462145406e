//! The window on X11, which Wayland desktops provide too. miniquad names keys by their letters, has
//! no input method, takes no drop from most file managers and cannot leave fullscreen, so those go
//! through connections of our own to its window.

mod drops;
mod handle;
mod input_method;
mod keyboard;
mod keysyms;

use crate::engine::math::Rect;
use crate::platform::{Legends, PRINTING_KEYS};
use drops::DropTarget;
use handle::GameWindow;
use keyboard::{Keyboard, WithoutKeys};
use macroquad::input::utils::repeat_all_miniquad_input;
use macroquad::miniquad::{EventHandler, conf::Conf};
use std::cell::RefCell;
use std::path::PathBuf;

pub const WHEEL_NOTCH: f32 = 1.0;

thread_local! {
    static WINDOW: RefCell<Option<GameWindow>> = const { RefCell::new(None) };
    static KEYBOARD: RefCell<Option<Keyboard>> = const { RefCell::new(None) };
    static DROP_TARGET: RefCell<Option<DropTarget>> = const { RefCell::new(None) };
    static TITLE: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn attach_console() {}

pub fn report_no_window(_cause: &str) {}

/// miniquad does not give out its window's id, so the window opens under a title that no other has.
pub fn configure_window(mut conf: Conf) -> Conf {
    TITLE.set(conf.window_title);
    conf.window_title = unique_title();
    conf.platform.linux_wm_class = "pentacade";
    conf
}

fn unique_title() -> String {
    TITLE.with_borrow(|title| format!("{title} {}", std::process::id()))
}

pub fn on_window_opened(_fullscreen: bool) {
    let Ok(window) = GameWindow::find(&unique_title()) else {
        return;
    };
    // The game plays as well under the other title.
    let _ = TITLE.with_borrow(|title| window.set_title(title));
    KEYBOARD.set(Keyboard::open(window.id));
    DROP_TARGET.set(DropTarget::open(&window).ok());
    WINDOW.set(Some(window));
}

pub fn relay_events(handler: &mut impl EventHandler, subscriber: usize) {
    KEYBOARD.with_borrow_mut(|keyboard| match keyboard {
        Some(keyboard) => {
            keyboard.relay_events(handler);
            repeat_all_miniquad_input(&mut WithoutKeys(handler), subscriber);
        }
        None => repeat_all_miniquad_input(handler, subscriber),
    });
}

pub fn key_legends() -> Legends {
    KEYBOARD.with_borrow(|keyboard| match keyboard {
        Some(keyboard) => keyboard.legends(),
        None => [None; PRINTING_KEYS.len()],
    })
}

/// The input method is on only while there is a text box, whose area is in the window's pixels.
pub fn set_typing_area(area: Option<Rect>) {
    KEYBOARD.with_borrow_mut(|keyboard| {
        if let Some(keyboard) = keyboard {
            keyboard.set_typing_area(area);
        }
    });
}

pub fn set_fullscreen(fullscreen: bool) {
    WINDOW.with_borrow(|window| {
        if let Some(window) = window {
            // It fails only if the display has gone.
            let _ = window.set_fullscreen(fullscreen);
        }
    });
}

pub fn take_dropped_paths() -> Vec<PathBuf> {
    DROP_TARGET.with_borrow_mut(|target| match target {
        // A drop fails if the program that it came from has gone.
        Some(target) => target.poll().unwrap_or_default(),
        None => Vec::new(),
    })
}

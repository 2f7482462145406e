//! The window on macOS, where miniquad's own will do, except that it does not know the layout.

use crate::engine::math::Rect;
use crate::platform::{Legends, PRINTING_KEYS};
use macroquad::input::utils::repeat_all_miniquad_input;
use macroquad::miniquad::{EventHandler, conf::Conf, window};
use std::ffi::c_void;
use std::path::PathBuf;

/// A trackpad reports pixels.
pub const WHEEL_NOTCH: f32 = 60.0;

/// What each of macOS's virtual key codes prints on a US keyboard.
const US_LEGENDS_BY_CODE: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";
const KEY_ACTION_DISPLAY: u16 = 3;
const NO_DEAD_KEYS: u32 = 1;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key_code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: *mut u32,
        max_length: usize,
        length: *mut usize,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

pub fn attach_console() {}

pub fn report_no_window(_cause: &str) {}

pub fn configure_window(conf: Conf) -> Conf {
    conf
}

pub fn on_window_opened(_fullscreen: bool) {}

pub fn relay_events(handler: &mut impl EventHandler, subscriber: usize) {
    repeat_all_miniquad_input(handler, subscriber);
}

pub fn set_fullscreen(fullscreen: bool) {
    window::set_fullscreen(fullscreen);
}

/// miniquad's view does not speak to input methods.
pub fn set_typing_area(_area: Option<Rect>) {}

pub fn take_dropped_paths() -> Vec<PathBuf> {
    let files = macroquad::input::get_dropped_files();
    files.into_iter().filter_map(|file| file.path).collect()
}

pub fn key_legends() -> Legends {
    let mut legends = [None; PRINTING_KEYS.len()];
    // SAFETY: the layout belongs to `source`, which is released only after the last use of it.
    unsafe {
        let source = TISCopyCurrentKeyboardLayoutInputSource();
        if source.is_null() {
            return legends;
        }
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        if !data.is_null() {
            let layout = CFDataGetBytePtr(data);
            legends = PRINTING_KEYS.map(|key| legend(layout, key.us_legend));
        }
        CFRelease(source);
    }
    legends
}

/// # Safety
/// `layout` points to a `UCKeyboardLayout`.
unsafe fn legend(layout: *const u8, us_legend: char) -> Option<char> {
    let key_code = US_LEGENDS_BY_CODE.find(us_legend)? as u16;
    let mut text = [0; 4];
    let mut length = 0;
    let status = unsafe {
        UCKeyTranslate(
            layout,
            key_code,
            KEY_ACTION_DISPLAY,
            0,
            LMGetKbdType().into(),
            NO_DEAD_KEYS,
            &mut 0,
            text.len(),
            &mut length,
            text.as_mut_ptr(),
        )
    };
    if status != 0 || length != 1 {
        return None;
    }
    char::from_u32(text[0].into())
}

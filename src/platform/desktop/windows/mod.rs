//! The window on Windows, where miniquad's needs help. It does not hear a button that is let go
//! outside it, panics on a dropped folder, and lets an input method take the play keys.

mod placement;

pub use placement::configure_window;

use crate::engine::math::Rect;
use crate::platform::{Legends, PRINTING_KEYS};
use macroquad::input::utils::repeat_all_miniquad_input;
use macroquad::miniquad::{EventHandler, window};
use placement::{enter_fullscreen, leave_fullscreen};
use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole, GetConsoleWindow};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, ReleaseCapture, SetCapture,
};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::core::BOOL;

pub const WHEEL_NOTCH: f32 = WHEEL_DELTA as f32;

/// Ours. Its `wparam` says whether to fill the screen.
const WM_FULLSCREEN: u32 = WM_APP;
/// `MK_LBUTTON`, `MK_RBUTTON` and `MK_MBUTTON`, in a mouse message's `wparam`.
const HELD_BUTTONS: WPARAM = 0x01 | 0x02 | 0x10;

thread_local! {
    static WINDOW: Cell<HWND> = const { Cell::new(null_mut()) };
    static TYPING_AREA: Cell<Option<Rect>> = const { Cell::new(None) };
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

// SAFETY, throughout: each pointer is to a local that outlives the call, and each handle is from Windows.

/// The packaged `pentacade.exe` starts with no console. This finds the terminal that started it, if any.
pub fn attach_console() {
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// After a double click there is no terminal to read it in.
pub fn report_no_window(cause: &str) {
    if unsafe { GetConsoleWindow() }.is_null() {
        rfd::MessageDialog::new()
            .set_title("Pentacade")
            .set_description(cause)
            .show();
    }
}

pub fn on_window_opened(fullscreen: bool) {
    unsafe {
        EnumThreadWindows(GetCurrentThreadId(), Some(remember_if_ours), 0);
        SetWindowSubclass(WINDOW.get(), Some(on_message), 0, 0);
    }
    window::set_ime_enabled(false);
    set_fullscreen(fullscreen);
}

pub fn relay_events(handler: &mut impl EventHandler, subscriber: usize) {
    repeat_all_miniquad_input(handler, subscriber);
}

/// Windows gives a Russian or Greek layout's letter keys their Latin letters, which they also bear.
pub fn key_legends() -> Legends {
    PRINTING_KEYS.map(|key| {
        let virtual_key = unsafe { MapVirtualKeyW(key.scancode.into(), MAPVK_VSC_TO_VK) };
        let printed = unsafe { MapVirtualKeyW(virtual_key, MAPVK_VK_TO_CHAR) };
        // The top bit marks a dead key.
        char::from_u32(printed & 0xffff)
    })
}

/// The input method is on only while there is a text box, whose area is in the window's pixels.
pub fn set_typing_area(area: Option<Rect>) {
    if WINDOW.get().is_null() || TYPING_AREA.replace(area) == area {
        return;
    }
    window::set_ime_enabled(area.is_some());
    if let Some(area) = area {
        window::set_ime_position(area.min.x as i32, area.max.y as i32);
    }
}

/// It takes effect between frames, since resizing at once would call miniquad from inside its own frame.
pub fn set_fullscreen(fullscreen: bool) {
    unsafe { PostMessageW(WINDOW.get(), WM_FULLSCREEN, fullscreen.into(), 0) };
}

pub fn take_dropped_paths() -> Vec<PathBuf> {
    DROPPED.take()
}

/// miniquad does not give out its window's handle.
unsafe extern "system" fn remember_if_ours(window: HWND, _: LPARAM) -> BOOL {
    let mut class = [0; 32];
    let length = unsafe { GetClassNameW(window, class.as_mut_ptr(), class.len() as i32) };
    let is_ours = String::from_utf16_lossy(&class[..length as usize]) == "MINIQUADAPP";
    if is_ours {
        WINDOW.set(window);
    }
    (!is_ours).into()
}

/// Sees each message before miniquad does.
unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    match message {
        WM_FULLSCREEN if wparam != 0 => enter_fullscreen(window),
        WM_FULLSCREEN => leave_fullscreen(window),
        WM_DROPFILES => {
            on_drop(wparam as HDROP);
            return 0;
        }
        WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN => unsafe {
            SetCapture(window);
        },
        WM_LBUTTONUP | WM_RBUTTONUP | WM_MBUTTONUP if wparam & HELD_BUTTONS == 0 => unsafe {
            ReleaseCapture();
        },
        _ => {}
    }
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}

fn on_drop(drop: HDROP) {
    let count = unsafe { DragQueryFileW(drop, u32::MAX, null_mut(), 0) };
    for index in 0..count {
        let length = unsafe { DragQueryFileW(drop, index, null_mut(), 0) };
        let mut path = vec![0; length as usize + 1];
        unsafe { DragQueryFileW(drop, index, path.as_mut_ptr(), length + 1) };
        let path = OsString::from_wide(&path[..length as usize]);
        DROPPED.with_borrow_mut(|dropped| dropped.push(path.into()));
    }
    unsafe { DragFinish(drop) };
}

//! The window's size and place. miniquad ignores display scaling, and forgets both after fullscreen.

use macroquad::miniquad::conf::Conf;
use std::cell::Cell;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// The most of the desktop that a new window takes, which leaves room for its frame.
const MAX_DESKTOP_SHARE: f32 = 0.85;

/// How the window was before it filled the screen.
#[derive(Clone, Copy)]
struct Windowed {
    style: i32,
    placement: WINDOWPLACEMENT,
}

thread_local! {
    static WINDOWED: Cell<Option<Windowed>> = const { Cell::new(None) };
}

// SAFETY, throughout: each pointer is to a local that outlives the call, and each handle is from Windows.

/// miniquad takes the size in physical pixels. The window starts windowed, to have a place to go back to.
pub fn configure_window(conf: Conf) -> Conf {
    let dpi = unsafe {
        SetProcessDPIAware();
        GetDpiForSystem()
    };
    let desktop = monitor_of(null_mut()).rcWork;
    let width = conf.window_width as f32;
    let height = conf.window_height as f32;
    let scale = (dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32)
        .min(width_of(desktop) as f32 * MAX_DESKTOP_SHARE / width)
        .min(height_of(desktop) as f32 * MAX_DESKTOP_SHARE / height);
    Conf {
        window_width: (width * scale).round() as i32,
        window_height: (height * scale).round() as i32,
        fullscreen: false,
        ..conf
    }
}

pub fn enter_fullscreen(window: HWND) {
    if WINDOWED.get().is_some() {
        return;
    }
    let style = unsafe { GetWindowLongW(window, GWL_STYLE) };
    let mut placement = WINDOWPLACEMENT {
        length: size_of::<WINDOWPLACEMENT>() as u32,
        ..Default::default()
    };
    unsafe { GetWindowPlacement(window, &mut placement) };
    WINDOWED.set(Some(Windowed { style, placement }));

    let screen = monitor_of(window).rcMonitor;
    unsafe {
        SetWindowLongW(window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
        SetWindowPos(
            window,
            HWND_TOP,
            screen.left,
            screen.top,
            width_of(screen),
            height_of(screen),
            SWP_FRAMECHANGED,
        );
    }
}

pub fn leave_fullscreen(window: HWND) {
    let Some(Windowed { style, placement }) = WINDOWED.take() else {
        return;
    };
    let only_the_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
    unsafe {
        SetWindowLongW(window, GWL_STYLE, style);
        SetWindowPlacement(window, &placement);
        SetWindowPos(window, null_mut(), 0, 0, 0, 0, only_the_frame);
    }
}

/// With no window, the main monitor.
fn monitor_of(window: HWND) -> MONITORINFO {
    let mut info = MONITORINFO {
        cbSize: size_of::<MONITORINFO>() as u32,
        ..Default::default()
    };
    unsafe {
        let monitor = MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY);
        GetMonitorInfoW(monitor, &mut info);
    }
    info
}

fn width_of(rect: RECT) -> i32 {
    rect.right - rect.left
}

fn height_of(rect: RECT) -> i32 {
    rect.bottom - rect.top
}

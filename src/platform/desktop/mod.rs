//! The desktop: files, gilrs and kira.

mod dialog;
mod file_name;
mod fonts;
mod host;
mod incoming;
mod pads;
mod recording;
mod speaker;
mod storage;
mod storage_path;
mod text_box;
mod web_player;
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(not(any(target_os = "macos", windows)), path = "x11/mod.rs")]
mod window;

pub use fonts::SystemFont;
pub use host::Host;
pub use pads::Pads;
pub use recording::Recording;
pub use speaker::{Clip, Speaker, SpeakerSearch};
pub use storage::{Storage, write_atomically};
pub use storage_path::StoragePath;
pub use text_box::{SystemTextBox, update_input_method};
pub use web_player::web_player_file;
pub use window::{
    WHEEL_NOTCH, attach_console, configure_window, key_legends, on_window_opened, relay_events,
    report_no_window, set_fullscreen,
};

use std::borrow::Cow;
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::Instant;

pub const CAN_QUIT: bool = true;
/// Whether another program may change the files while the arcade is open.
pub const HAS_OTHER_EDITORS: bool = true;

/// The window stays open until the frame loop ends, so there is always time to save or to ask.
pub fn is_close_requested(_has_unsaved_work: bool) -> bool {
    macroquad::input::prevent_quit();
    macroquad::input::is_quit_requested()
}

/// On the desktop every key is the game's already.
pub fn claim_browser_keys(_claim: bool) {}

pub fn may_evict_storage() -> bool {
    false
}

/// From the system's own source, for ids.
pub fn random_bits() -> u32 {
    RandomState::new().hash_one(std::process::id()) as u32
}

/// Whether shortcuts are made with Cmd, and not with Ctrl.
pub fn has_command_key() -> bool {
    cfg!(target_os = "macos")
}

pub fn has_touch_screen() -> bool {
    false
}

pub fn fallback_font() -> Option<Cow<'static, [u8]>> {
    Some(Cow::Borrowed(include_bytes!(concat!(
        env!("OUT_DIR"),
        "/scripts.bin"
    ))))
}

/// The executable holds every file.
pub fn take_pack(_name: &str) -> Option<Vec<u8>> {
    None
}

/// The languages that the user reads, the best first.
pub fn system_locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub fn set_page_language(_tag: &str) {}

/// Where the game is being served from, to put before a share link.
pub fn own_address() -> String {
    String::new()
}

/// `None` where the system does not say, and the setting must be trusted.
pub fn is_fullscreen() -> Option<bool> {
    None
}

/// Without vsync nothing else would keep the loop from spinning a core. At rest it still looks for
/// input, since pads and watched files cannot wake it.
pub fn limit_frame_rate(last_frame_began: f64, is_resting: bool) {
    let shortest_seconds = if is_resting { 1.0 / 6.0 } else { 1.0 / 250.0 };
    let spare = shortest_seconds - (super::now() - last_frame_began);
    std::thread::sleep(std::time::Duration::from_secs_f64(
        spare.clamp(0.0, shortest_seconds),
    ));
}

/// A fine clock for benchmarks, from no particular moment.
pub fn milliseconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as f64 / 1e6
}

//! The desktop: files, gilrs and kira.

mod exchange;
mod pads;
mod speaker;
mod storage;

pub use exchange::Exchange;
pub use pads::Pads;
pub use speaker::{Clip, Speaker};
pub use storage::{Storage, write_atomically};

use macroquad::miniquad::window;
use std::borrow::Cow;
use std::sync::LazyLock;
use std::time::Instant;

pub const CAN_QUIT: bool = true;

pub fn has_touch_screen() -> bool {
    false
}

pub fn fallback_font() -> Option<Cow<'static, [u8]>> {
    Some(Cow::Borrowed(include_bytes!(concat!(env!("OUT_DIR"), "/unifont.bin"))))
}

/// Where the game is being served from, to put before a share link.
pub fn own_address() -> String {
    String::new()
}

pub fn set_fullscreen(fullscreen: bool) {
    window::set_fullscreen(fullscreen);
}

/// `None` where the system does not say, and the setting must be trusted.
pub fn is_fullscreen() -> Option<bool> {
    None
}

/// Without vsync nothing else would keep the loop from spinning a core.
pub fn limit_frame_rate(last_frame_began: f64) {
    const SHORTEST_FRAME_SECONDS: f64 = 1.0 / 250.0;
    let spare = SHORTEST_FRAME_SECONDS - (super::now() - last_frame_began);
    std::thread::sleep(std::time::Duration::from_secs_f64(spare.clamp(0.0, SHORTEST_FRAME_SECONDS)));
}

/// A fine clock for benchmarks, from no particular moment.
pub fn milliseconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as f64 / 1e6
}

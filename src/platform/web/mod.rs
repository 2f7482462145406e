//! The browser: thin wrappers over the functions of `assets/web/host.js`.

mod fonts;
mod pads;
mod speaker;
mod storage_path;
mod text_box;

pub use fonts::SystemFont;
pub use pads::Pads;
pub use speaker::{Clip, Recording, Speaker, SpeakerSearch};
pub use storage_path::StoragePath;
pub use text_box::SystemTextBox;

use super::files::{folder_is_empty, folder_is_too_large};
use super::{HostEvent, IncomingFile, Legends, PRINTING_KEYS, Pick, StorageError};
use crate::engine::math::Vec2;
use crate::engine::message::{Message, msg};
use macroquad::miniquad::{EventHandler, conf::Conf};
use std::borrow::Cow;

/// A function that has bytes to return holds on to them and returns their length, or one of these.
const NOTHING: i32 = -1;
const FAILED: i32 = -2;

// SAFETY: each pointer comes with its length, and the host touches nothing outside that range.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn host_take(into: *mut u8);
    fn host_text(
        request: u32,
        text: *const u8,
        length: usize,
        extra: *const u8,
        extra_length: usize,
    ) -> i32;
    safe fn host_milliseconds() -> f64;
    safe fn host_rest(is_resting: bool);
}

/// In the order of `REQUESTS` in `host.js`.
#[derive(Clone, Copy)]
enum Request {
    Read,
    Write,
    Remove,
    Download,
    PickFile,
    Copy,
    Paste,
    EventName,
    EventBytes,
    FallbackFont,
    Pack,
    Query,
    Address,
    SetFullscreen,
    IsFullscreen,
    HasTouchScreen,
    Question,
    Answer,
    Crash,
    Keys,
    GuardClosing,
    TakeFragment,
    ClaimKeys,
    MayEvict,
    RandomBits,
    KeyLegends,
    HasCommandKey,
    Campaign,
    PlayerFile,
    Glyph,
    Locales,
    SetLanguage,
    HasPack,
}

fn ask(request: Request, text: &str, extra: &[u8]) -> Result<Option<Vec<u8>>, StorageError> {
    let reply = unsafe {
        host_text(
            request as u32,
            text.as_ptr(),
            text.len(),
            extra.as_ptr(),
            extra.len(),
        )
    };
    match reply {
        NOTHING => Ok(None),
        FAILED => Err(StorageError::Refused),
        length => {
            let mut bytes = vec![0; length as usize];
            unsafe { host_take(bytes.as_mut_ptr()) };
            Ok(Some(bytes))
        }
    }
}

fn get(request: Request, text: &str) -> Option<Vec<u8>> {
    ask(request, text, &[]).ok().flatten()
}

fn get_text(request: Request, text: &str) -> Option<String> {
    get(request, text).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

pub const CAN_QUIT: bool = false;
/// Whether another program may change the files while the arcade is open.
pub const HAS_OTHER_EDITORS: bool = false;
/// In pixels. Browsers report a wheel's notch as about 100, and a trackpad's movement as it is.
pub const WHEEL_NOTCH: f32 = 60.0;

pub fn configure_window(conf: Conf) -> Conf {
    conf
}

pub fn on_window_opened(_fullscreen: bool) {}

pub fn relay_events(handler: &mut impl EventHandler, subscriber: usize) {
    macroquad::input::utils::repeat_all_miniquad_input(handler, subscriber);
}

/// An input method works only in a real input, which the page's text box is.
pub fn update_input_method(_window: Vec2) {}

pub fn key_legends() -> Legends {
    let text = get_text(Request::KeyLegends, "").unwrap_or_default();
    let pairs: Vec<char> = text.chars().collect();
    PRINTING_KEYS.map(|key| {
        let mut pairs = pairs.chunks_exact(2);
        let pair = pairs.find(|pair| pair[0] == key.us_legend)?;
        Some(pair[1])
    })
}

/// Whether shortcuts are made with Cmd, and not with Ctrl.
pub fn has_command_key() -> bool {
    get(Request::HasCommandKey, "").is_some()
}

/// The browser paces frames itself. At rest, the page holds them back until something happens.
pub fn limit_frame_rate(_last_frame_began: f64, is_resting: bool) {
    host_rest(is_resting);
}

pub fn milliseconds() -> f64 {
    host_milliseconds()
}

/// The browser asks for itself, so this never has to report a try.
pub fn is_close_requested(has_unsaved_work: bool) -> bool {
    get(
        Request::GuardClosing,
        if has_unsaved_work { "on" } else { "" },
    );
    false
}

/// Whether keys such as F5 and Ctrl+S come to the game, or do what they do on any page.
pub fn claim_browser_keys(claim: bool) {
    get(Request::ClaimKeys, if claim { "on" } else { "" });
}

pub fn may_evict_storage() -> bool {
    get(Request::MayEvict, "").is_some()
}

/// From the browser's own source, for ids.
pub fn random_bits() -> u32 {
    get_text(Request::RandomBits, "")
        .and_then(|number| number.parse().ok())
        .unwrap_or_default()
}

/// The `#…` of the page's address. A share link is taken out, so that a reload does not open it again.
pub fn take_fragment() -> String {
    get_text(Request::TakeFragment, "").unwrap_or_default()
}

pub fn has_touch_screen() -> bool {
    get(Request::HasTouchScreen, "").is_some()
}

/// The first call starts the download. `None` until it has arrived.
pub fn fallback_font() -> Option<Cow<'static, [u8]>> {
    get(Request::FallbackFont, "").map(Cow::Owned)
}

/// The first call starts the download. It is given once, when it has arrived.
pub fn take_pack(name: &str) -> Option<Vec<u8>> {
    get(Request::Pack, name)
}

/// Whether `take_pack` would give it. This starts no download.
pub fn has_pack(name: &str) -> bool {
    get(Request::HasPack, name).is_some()
}

/// The languages that the user reads, the best first.
pub fn system_locales() -> Vec<String> {
    let locales = get_text(Request::Locales, "").unwrap_or_default();
    locales.lines().map(String::from).collect()
}

/// For the page's own words, and for its text box's fonts.
pub fn set_page_language(tag: &str) {
    get(Request::SetLanguage, tag);
}

/// The zip of the campaign that this page was published for. It is given once.
pub fn take_published_campaign() -> Option<Vec<u8>> {
    get(Request::Campaign, "")
}

/// One of the page's own files. The first call starts the download. `None` until it has arrived.
pub fn web_player_file(name: &str) -> Option<Result<Vec<u8>, Message>> {
    let asked = ask(Request::PlayerFile, name, &[]);
    asked
        .map_err(|_| msg!("publish-player-not-fetched", name = name))
        .transpose()
}

pub fn own_address() -> String {
    get_text(Request::Address, "").unwrap_or_default()
}

/// A parameter of the page's address.
pub fn query(name: &str) -> Option<String> {
    get_text(Request::Query, name)
}

pub fn set_fullscreen(fullscreen: bool) {
    get(Request::SetFullscreen, if fullscreen { "on" } else { "" });
}

pub fn is_fullscreen() -> Option<bool> {
    Some(get(Request::IsFullscreen, "").is_some())
}

/// The argument of the `pentacade.…()` call that is being answered.
pub fn question() -> Vec<u8> {
    get(Request::Question, "").unwrap_or_default()
}

pub fn answer(json: &str) {
    get(Request::Answer, json);
}

pub fn report_crash(message: &str, replay: &str) {
    // There is nowhere left to report a failure to.
    let _ = ask(Request::Crash, message, replay.as_bytes());
}

/// `localStorage`, where each write is atomic already.
#[derive(Clone)]
pub struct Storage;

impl Storage {
    /// The folder of "My levels".
    pub fn levels(&self) -> StoragePath {
        StoragePath("levels".into())
    }

    pub fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        ask(Request::Read, key, &[])
    }

    pub fn write(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError> {
        ask(Request::Write, key, bytes)?;
        Ok(())
    }

    pub fn write_unsynced(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.write(key, bytes)
    }

    /// The keys in a folder, without those in its own folders.
    pub fn keys(&self, folder: &str) -> Vec<String> {
        let mut keys = self.keys_below(folder);
        keys.retain(|key| !key[folder.len() + 1..].contains('/'));
        keys
    }

    fn keys_below(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        let keys = get_text(Request::Keys, &prefix).unwrap_or_default();
        let whole = keys.lines().filter(|key| key.starts_with(&prefix));
        whole.map(String::from).collect()
    }

    pub fn remove(&self, key: &str) {
        get(Request::Remove, key);
    }

    /// There is no lock to take. A save reads and writes within one task, and anything lost to a race
    /// is merged in again by the next.
    pub fn lock(&self) -> Option<()> {
        None
    }
}

pub struct Host {
    events: Vec<HostEvent>,
}

impl Host {
    pub fn new(_: &Storage) -> Self {
        Self { events: Vec::new() }
    }

    pub fn give_file(&self, stem: &str, extension: &str, text: &str) -> Result<Message, Message> {
        download(&format!("{stem}.{extension}"), text.as_bytes())
    }

    /// What came of it is a later event.
    pub fn save_as(&mut self, name: &str, bytes: &[u8]) {
        self.events.push(HostEvent::Report(download(name, bytes)));
    }

    /// What was picked is a later event.
    pub fn pick(&mut self, pick: Pick) {
        get(Request::PickFile, pick.into());
    }

    /// The browser sends the text by itself.
    pub fn paste_by_key(&mut self) {}

    /// The browser copies from its own text box.
    pub fn copy_by_key(&mut self, _text: &str) {}

    /// What came of it is a later event.
    pub fn copy(&mut self, text: &str) {
        get(Request::Copy, text);
    }

    pub fn ask_for_paste(&mut self) {
        let labels = [
            msg!("paste-box-question"),
            msg!("paste-box-accept"),
            msg!("paste-box-cancel"),
        ];
        let labels = labels.map(|label| label.to_string());
        get(Request::Paste, &labels.join("\n"));
    }

    pub fn take_events(&mut self) -> Vec<HostEvent> {
        self.events.extend(std::iter::from_fn(next_event));
        std::mem::take(&mut self.events)
    }
}

/// A browser does not say whether a download was allowed.
fn download(name: &str, bytes: &[u8]) -> Result<Message, Message> {
    ask(Request::Download, name, bytes)?;
    Ok(msg!("file-downloaded", name = name))
}

/// No file's path starts with a slash.
fn next_event() -> Option<HostEvent> {
    let name = get_text(Request::EventName, "")?;
    let bytes = get(Request::EventBytes, "")?;
    let text = String::from_utf8_lossy(&bytes).into_owned();
    Some(match name.as_str() {
        "/pasted" => HostEvent::Pasted(text),
        "/copied" => HostEvent::Copied(text),
        "/not-copied" => HostEvent::NotCopied(text),
        "/link" => HostEvent::Link(text),
        "/empty-folder" => HostEvent::Report(Err(folder_is_empty(&text))),
        "/large-folder" => HostEvent::Report(Err(folder_is_too_large(&text))),
        "/large-campaign" => HostEvent::Report(Err(msg!("campaign-folder-too-large", name = text))),
        "/unreadable" => HostEvent::Report(Err(msg!("file-unreadable", name = text))),
        "/profile" => HostEvent::Profile(bytes),
        _ => HostEvent::File(IncomingFile { name, bytes }),
    })
}

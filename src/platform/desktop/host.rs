//! Handing files and text to the player, and taking them in. Where no file dialog can open, files go
//! through the Downloads folder, which is also where the browser version puts them.

use super::dialog::{Answer, Dialog};
use super::file_name::allowed_file_name;
use super::incoming::{MAX_INCOMING_BYTES, read_incoming};
use super::window::take_dropped_paths;
use super::{Storage, StoragePath, write_atomically};
use crate::engine::embedded::stem;
use crate::engine::message::{Message, msg};
use crate::platform::{HostEvent, PROFILE_FILE_NAME, Pick};
use arboard::Clipboard;
use std::fs;
use std::path::PathBuf;

/// What a dialog was opened for.
enum Purpose {
    Open(Pick),
    Save { name: String, bytes: Vec<u8> },
}

pub struct Host {
    folder: PathBuf,
    levels: StoragePath,
    dialog: Option<(Dialog, Purpose)>,
    events: Vec<HostEvent>,
    /// miniquad's own does nothing on macOS, and on X11 offers nothing that other programs can paste.
    clipboard: Option<Clipboard>,
    has_window: bool,
}

impl Host {
    pub fn new(storage: &Storage) -> Self {
        Self {
            clipboard: Clipboard::new().ok(),
            has_window: true,
            ..Self::files_only(storage)
        }
    }

    /// Needs no window.
    pub fn files_only(storage: &Storage) -> Self {
        let downloads = dirs::download_dir().or_else(|| Some(dirs::home_dir()?.join("Downloads")));
        let folder = downloads.filter(|folder| storage.is_default && folder.is_dir());
        Self {
            folder: folder.unwrap_or_else(|| storage.folder.join("exports")),
            levels: storage.levels(),
            dialog: None,
            events: Vec::new(),
            clipboard: None,
            has_window: false,
        }
    }

    /// With no dialog, and never over another file. Returns a notice of where it went.
    pub fn give_file(&self, stem: &str, extension: &str, text: &str) -> Result<Message, Message> {
        self.put_in_folder(&format!("{stem}.{extension}"), text.as_bytes())
    }

    fn put_in_folder(&self, name: &str, bytes: &[u8]) -> Result<Message, Message> {
        let name = &allowed_file_name(name);
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let mut path = self.folder.join(name);
        let mut number = 1;
        while path.exists() {
            number += 1;
            path = self.folder.join(format!("{stem}-{number}{extension}"));
        }
        fs::create_dir_all(&self.folder)
            .and_then(|()| write_atomically(&path, bytes, true))
            .map_err(|error| msg!("file-not-saved", cause = error.to_string()))?;
        Ok(msg!("file-saved-as", path = path.display().to_string()))
    }

    /// Opens a Save dialog that suggests `name`. What came of it is a later event.
    pub fn save_as(&mut self, name: &str, bytes: &[u8]) {
        self.open_dialog(Purpose::Save {
            name: allowed_file_name(name),
            bytes: bytes.into(),
        });
    }

    /// Opens an Open dialog. What was picked is a later event.
    pub fn pick(&mut self, pick: Pick) {
        self.open_dialog(Purpose::Open(pick));
    }

    fn open_dialog(&mut self, purpose: Purpose) {
        if !self.has_window {
            self.on_answer(purpose, Answer::NoDialog);
        } else if self.dialog.is_some() {
            self.report(Err(msg!("file-dialog-is-open")));
        } else {
            let dialog = match &purpose {
                Purpose::Open(pick) => Dialog::open(*pick),
                Purpose::Save { name, .. } => Dialog::save(name, &self.folder),
            };
            self.dialog = Some((dialog, purpose));
        }
    }

    fn poll_dialog(&mut self) {
        if let Some((mut dialog, purpose)) = self.dialog.take() {
            match dialog.poll() {
                Some(answer) => self.on_answer(purpose, answer),
                None => self.dialog = Some((dialog, purpose)),
            }
        }
    }

    fn on_answer(&mut self, purpose: Purpose, answer: Answer) {
        match answer {
            Answer::Paths(paths) => {
                for path in paths {
                    self.use_path(&purpose, StoragePath(path));
                }
            }
            Answer::NoDialog => self.do_without_dialog(purpose),
        }
    }

    fn use_path(&mut self, purpose: &Purpose, path: StoragePath) {
        match purpose {
            Purpose::Open(Pick::Levels | Pick::Folder) => self.events.extend(read_incoming(path)),
            Purpose::Open(Pick::Profile) => match path.read(MAX_INCOMING_BYTES) {
                Ok(bytes) => self.events.push(HostEvent::Profile(bytes)),
                Err(cause) => self.report(Err(cause.into())),
            },
            Purpose::Save { bytes, .. } => self.report(match path.write(bytes) {
                Ok(()) => Ok(msg!("file-saved-as", path = path.name())),
                Err(cause) => Err(msg!("file-not-saved", cause = cause)),
            }),
        }
    }

    fn do_without_dialog(&mut self, purpose: Purpose) {
        match &purpose {
            Purpose::Save { name, bytes } => self.report(self.put_in_folder(name, bytes)),
            Purpose::Open(Pick::Profile) => match self.newest_profile() {
                Some(path) => self.use_path(&purpose, StoragePath(path)),
                None => self.report(Err(msg!(
                    "file-put-profile-in",
                    name = PROFILE_FILE_NAME,
                    folder = self.folder.display().to_string()
                ))),
            },
            Purpose::Open(Pick::Levels | Pick::Folder) => {
                let folder = self.levels.name();
                self.report(Err(match fs::create_dir_all(&self.levels.0) {
                    Ok(()) => msg!("file-put-levels-in", folder = folder),
                    Err(error) => msg!(
                        "file-folder-not-made",
                        folder = folder,
                        cause = error.to_string()
                    ),
                }));
            }
        }
    }

    /// Later exports have a number after the name.
    fn newest_profile(&self) -> Option<PathBuf> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let start = stem(PROFILE_FILE_NAME);
        let named = files.filter(|file| file.file_name().to_string_lossy().starts_with(start));
        let newest = named.max_by_key(|file| {
            file.metadata()
                .and_then(|metadata| metadata.modified())
                .ok()
        });
        newest.map(|file| file.path())
    }

    fn report(&mut self, outcome: Result<Message, Message>) {
        self.events.push(HostEvent::Report(outcome));
    }

    /// As in any text box, nothing is said of how it went.
    pub fn copy_by_key(&mut self, text: &str) {
        if let Some(clipboard) = &mut self.clipboard {
            let _ = clipboard.set_text(text);
        }
    }

    pub fn paste_by_key(&mut self) {
        self.ask_for_paste();
    }

    /// What came of it is the next event.
    pub fn copy(&mut self, text: &str) {
        let is_copied = self
            .clipboard
            .as_mut()
            .is_some_and(|clipboard| clipboard.set_text(text).is_ok());
        self.events.push(if is_copied {
            HostEvent::Copied(text.into())
        } else {
            HostEvent::NotCopied(text.into())
        });
    }

    pub fn ask_for_paste(&mut self) {
        let text = self
            .clipboard
            .as_mut()
            .and_then(|clipboard| clipboard.get_text().ok());
        self.events
            .push(HostEvent::Pasted(text.unwrap_or_default()));
    }

    pub fn take_events(&mut self) -> Vec<HostEvent> {
        if self.has_window {
            for path in take_dropped_paths() {
                self.events.extend(read_incoming(StoragePath(path)));
            }
        }
        self.poll_dialog();
        std::mem::take(&mut self.events)
    }
}

//! Handing files and text to the player, and taking them in. Files go through the Downloads folder,
//! which is also where the browser version puts them.

use super::{Storage, StoragePath, write_atomically};
use crate::engine::message::{Message, msg};
use crate::platform::{HostEvent, IncomingFile};
use arboard::Clipboard;
use std::fs;
use std::path::PathBuf;

pub struct Host {
    folder: PathBuf,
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
        let downloads = etcetera::home_dir().ok().map(|home| home.join("Downloads"));
        let folder = downloads.filter(|folder| storage.is_default && folder.is_dir());
        Self {
            folder: folder.unwrap_or_else(|| storage.folder.join("exports")),
            events: Vec::new(),
            clipboard: None,
            has_window: false,
        }
    }

    /// Never overwrites a file. Returns a notice of where it went.
    pub fn give_file(&self, stem: &str, extension: &str, text: &str) -> Result<Message, Message> {
        let mut path = self.folder.join(format!("{stem}.{extension}"));
        let mut number = 1;
        while path.exists() {
            number += 1;
            path = self.folder.join(format!("{stem}-{number}.{extension}"));
        }
        fs::create_dir_all(&self.folder)
            .and_then(|()| write_atomically(&path, text.as_bytes(), true))
            .map_err(|error| msg!("file-not-saved", cause = error.to_string()))?;
        Ok(msg!("file-saved-as", path = path.display().to_string()))
    }

    /// Takes the newest file whose name starts with `stem`.
    pub fn ask_for_profile(&mut self, stem: &str) -> Result<(), Message> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let named = files.filter(|file| file.file_name().to_string_lossy().starts_with(stem));
        let newest = named.max_by_key(|file| {
            file.metadata()
                .and_then(|metadata| metadata.modified())
                .ok()
        });
        let Some(newest) = newest else {
            let folder = self.folder.display().to_string();
            return Err(msg!(
                "file-put-profile-in",
                name = format!("{stem}.json"),
                folder = folder
            ));
        };
        let path = newest.path();
        let bytes = fs::read(&path).map_err(|error| {
            msg!(
                "file-not-read",
                path = path.display().to_string(),
                cause = error.to_string()
            )
        })?;
        self.events.push(HostEvent::Profile(bytes));
        Ok(())
    }

    /// There is no file dialog, so this can only say where levels go.
    pub fn ask_for_level(&mut self, folder: &StoragePath) -> Result<(), Message> {
        fs::create_dir_all(&folder.0).map_err(|error| {
            msg!(
                "file-folder-not-made",
                folder = folder.name(),
                cause = error.to_string()
            )
        })?;
        Err(msg!("file-put-levels-in", folder = folder.name()))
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
            for file in macroquad::input::get_dropped_files() {
                let name = file.path.unwrap_or_default().display().to_string();
                if let Some(bytes) = file.bytes {
                    self.events
                        .push(HostEvent::File(IncomingFile { name, bytes }));
                }
            }
        }
        std::mem::take(&mut self.events)
    }
}

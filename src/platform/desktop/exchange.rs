//! Handing files and text to the player, and taking them in. Files go through the Downloads folder,
//! which is also where the browser version puts them.

use super::{Storage, StoragePath, write_atomically};
use crate::platform::{Arrival, HandedFile};
use arboard::Clipboard;
use std::fs;
use std::path::PathBuf;

pub struct Exchange {
    folder: PathBuf,
    arrivals: Vec<Arrival>,
    /// miniquad's own does nothing on macOS, and on X11 offers nothing that other programs can paste.
    clipboard: Option<Clipboard>,
    has_window: bool,
}

impl Exchange {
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
            arrivals: Vec::new(),
            clipboard: None,
            has_window: false,
        }
    }

    /// Never overwrites a file. Returns a notice of where it went.
    pub fn give_file(&self, stem: &str, extension: &str, text: &str) -> Result<String, String> {
        let mut path = self.folder.join(format!("{stem}.{extension}"));
        let mut number = 1;
        while path.exists() {
            number += 1;
            path = self.folder.join(format!("{stem}-{number}.{extension}"));
        }
        fs::create_dir_all(&self.folder)
            .and_then(|()| write_atomically(&path, text.as_bytes(), true))
            .map_err(|error| format!("Could not save: {error}"))?;
        Ok(format!("Saved as {}", path.display()))
    }

    /// Takes the newest file whose name starts with `stem`.
    pub fn ask_for_profile(&mut self, stem: &str) -> Result<(), String> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let named = files.filter(|file| file.file_name().to_string_lossy().starts_with(stem));
        let newest = named.max_by_key(|file| {
            file.metadata()
                .and_then(|metadata| metadata.modified())
                .ok()
        });
        let path = newest
            .ok_or_else(|| format!("Put {stem}.json in {} first", self.folder.display()))?
            .path();
        let bytes = fs::read(&path)
            .map_err(|error| format!("Could not read {}: {error}", path.display()))?;
        self.arrivals.push(Arrival::Profile(bytes));
        Ok(())
    }

    /// There is no file dialog, so this can only say where levels go.
    pub fn ask_for_level(&mut self, folder: &StoragePath) -> Result<(), String> {
        fs::create_dir_all(&folder.0)
            .map_err(|error| format!("Could not make {}: {error}", folder.name()))?;
        Err(format!("Put level files in {}", folder.name()))
    }

    pub fn paste_by_key(&mut self) {
        self.ask_for_paste();
    }

    /// What came of it is the next arrival.
    pub fn copy(&mut self, text: &str) {
        let is_copied = self
            .clipboard
            .as_mut()
            .is_some_and(|clipboard| clipboard.set_text(text).is_ok());
        self.arrivals.push(if is_copied {
            Arrival::Copied(text.into())
        } else {
            Arrival::NotCopied(text.into())
        });
    }

    pub fn ask_for_paste(&mut self) {
        let text = self
            .clipboard
            .as_mut()
            .and_then(|clipboard| clipboard.get_text().ok());
        self.arrivals
            .push(Arrival::Pasted(text.unwrap_or_default()));
    }

    pub fn take_arrivals(&mut self) -> Vec<Arrival> {
        if self.has_window {
            for file in macroquad::input::get_dropped_files() {
                let name = file.path.unwrap_or_default().display().to_string();
                if let Some(bytes) = file.bytes {
                    self.arrivals
                        .push(Arrival::File(HandedFile { name, bytes }));
                }
            }
        }
        std::mem::take(&mut self.arrivals)
    }
}

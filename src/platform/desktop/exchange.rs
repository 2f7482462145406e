//! Handing files and text to the player, and taking them in. Files go through the Downloads folder,
//! which is also where the browser version puts them.

use super::{Place, Storage, write_atomically};
use crate::platform::Arrival;
use macroquad::miniquad::window;
use std::fs;
use std::path::PathBuf;

pub struct Exchange {
    folder: PathBuf,
    arrivals: Vec<Arrival>,
}

impl Exchange {
    pub fn new(storage: &Storage) -> Self {
        let downloads = etcetera::home_dir().ok().map(|home| home.join("Downloads"));
        let folder = downloads.filter(|folder| storage.is_default && folder.is_dir());
        Self { folder: folder.unwrap_or_else(|| storage.folder.join("exports")), arrivals: Vec::new() }
    }

    /// Never overwrites a file. Returns a notice of where it went.
    pub fn give_file(&self, stem: &str, extension: &str, text: &str) -> Result<String, String> {
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let mut paths = [stem.into()]
            .into_iter()
            .chain(numbered)
            .map(|stem| self.folder.join(format!("{stem}.{extension}")));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        let written =
            fs::create_dir_all(&self.folder).and_then(|()| write_atomically(&path, text.as_bytes(), true));
        written
            .map(|()| format!("Saved as {}", path.display()))
            .map_err(|error| format!("Could not save: {error}"))
    }

    /// Takes the newest file whose name starts with `stem`.
    pub fn ask_for_file(&mut self, stem: &str) -> Result<(), String> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let named = files.filter(|file| file.file_name().to_string_lossy().starts_with(stem));
        let newest = named.max_by_key(|file| file.metadata().and_then(|about| about.modified()).ok());
        let path =
            newest.ok_or_else(|| format!("Put {stem}.json in {} first", self.folder.display()))?.path();
        let bytes = fs::read(&path).map_err(|error| format!("Could not read {}: {error}", path.display()))?;
        self.arrivals.push(Arrival::File { name: path.display().to_string(), bytes });
        Ok(())
    }

    /// There is no file dialog, so this can only say where levels go.
    pub fn ask_for_level(&mut self, folder: &Place) -> Result<(), String> {
        fs::create_dir_all(&folder.0)
            .map_err(|error| format!("Could not make {}: {error}", folder.name()))?;
        Err(format!("Put level files in {}", folder.name()))
    }

    pub fn paste_by_key(&mut self) {
        self.ask_for_paste();
    }

    pub fn copy(&self, text: &str) {
        window::clipboard_set(text);
    }

    pub fn ask_for_paste(&mut self) {
        self.arrivals.push(Arrival::Pasted(window::clipboard_get().unwrap_or_default()));
    }

    pub fn take_arrival(&mut self) -> Option<Arrival> {
        for file in macroquad::input::get_dropped_files() {
            let name = file.path.unwrap_or_default().display().to_string();
            self.arrivals.extend(file.bytes.map(|bytes| Arrival::File { name, bytes }));
        }
        self.arrivals.pop()
    }
}

//! Saved data as files in the data folder. Keys come from the code, never from a level.

use crate::platform::StorageError;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

#[derive(Clone)]
pub struct Storage {
    pub(super) folder: PathBuf,
    pub(super) is_default: bool,
}

impl Storage {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let usual = || dirs::data_dir().unwrap_or_default().join("pentacade");
        Self {
            is_default: folder.is_none(),
            folder: folder.unwrap_or_else(usual),
        }
    }

    pub fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        match fs::read(self.folder.join(key)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(StorageError::Io(error)),
        }
    }

    /// It is on the disk when this returns.
    pub fn write(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.put(key, bytes, true)
    }

    /// As `write`, but a power cut may lose it. It never waits for the disk, so it suits mid-play.
    pub fn write_unsynced(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.put(key, bytes, false)
    }

    fn put(&self, key: &str, bytes: &[u8], sync: bool) -> Result<(), StorageError> {
        let path = self.folder.join(key);
        let folder_made = fs::create_dir_all(path.parent().unwrap_or(&self.folder));
        folder_made
            .and_then(|()| write_atomically(&path, bytes, sync))
            .map_err(StorageError::Io)
    }

    /// The keys in a folder.
    pub fn keys(&self, folder: &str) -> Vec<String> {
        let files = fs::read_dir(self.folder.join(folder))
            .into_iter()
            .flatten()
            .flatten();
        let names = files.filter_map(|file| file.file_name().into_string().ok());
        // A write that was cut short leaves a hidden file behind.
        names
            .filter(|name| !name.starts_with('.'))
            .map(|name| format!("{folder}/{name}"))
            .collect()
    }

    pub fn remove(&self, key: &str) {
        // It is already gone, or it cannot be changed and the next write will say so.
        let _ = fs::remove_file(self.folder.join(key));
    }

    /// Keeps other windows from saving until the result is dropped.
    pub fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.folder).ok()?;
        let file = File::create(self.folder.join("lock")).ok()?;
        file.lock().ok()?;
        Some(file)
    }
}

/// Writes beside the file and renames over it, so a crash leaves the old content or the new.
pub fn write_atomically(path: &Path, bytes: &[u8], sync: bool) -> io::Result<()> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // Created as any other file is, and not private as temporary files usually are.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    if sync {
        file.as_file().sync_all()?;
    }
    let written = file.into_temp_path();
    retry_while_held(|| fs::rename(&written, path))
}

/// On Windows a virus scanner or an indexer opens each new file for a moment, and until it lets go the
/// file cannot be renamed or replaced.
fn retry_while_held(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const WAITS_IN_MILLISECONDS: [u64; 8] = [5, 10, 20, 40, 80, 160, 320, 640];
    let is_held = |error: &io::Error| {
        cfg!(windows)
            && matches!(
                error.raw_os_error(),
                Some(ACCESS_DENIED | SHARING_VIOLATION)
            )
    };
    for wait in WAITS_IN_MILLISECONDS {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(wait)),
            result => return result,
        }
    }
    attempt()
}

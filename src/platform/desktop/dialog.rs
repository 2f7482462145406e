//! The system's Open and Save dialogs. The frame loop goes on while one is open.

use crate::platform::Pick;
use rfd::{AsyncFileDialog, FileHandle};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Waker};

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// rfd answers alike when a dialog is cancelled and when none could open, as on Linux with neither a
/// portal nor zenity. Only its log tells them apart.
struct FailureListener;

impl log::Log for FailureListener {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target() == "rfd::backend::xdg_desktop_portal"
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            HAS_FAILED.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

pub enum Answer {
    /// None, if it was cancelled.
    Paths(Vec<PathBuf>),
    NoDialog,
}

pub struct Dialog(Pin<Box<dyn Future<Output = Vec<FileHandle>>>>);

impl Dialog {
    fn new<Files: 'static>(
        chosen: impl Future<Output = Option<Files>> + 'static,
        list: fn(Files) -> Vec<FileHandle>,
    ) -> Self {
        if log::set_logger(&FailureListener).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        HAS_FAILED.store(false, Ordering::Relaxed);
        Self(Box::pin(async move {
            chosen.await.map(list).unwrap_or_default()
        }))
    }

    /// It has no filter, since a file goes by what it holds and not by its extension.
    pub fn open(pick: Pick) -> Self {
        let dialog = AsyncFileDialog::new();
        match pick {
            Pick::Levels => Self::new(dialog.pick_files(), |files| files),
            Pick::Folder => Self::new(dialog.pick_folder(), |folder| vec![folder]),
            Pick::Profile => Self::new(dialog.pick_file(), |file| vec![file]),
        }
    }

    /// The dialog itself asks before a file is replaced.
    pub fn save(name: &str, folder: &Path) -> Self {
        let mut dialog = AsyncFileDialog::new().set_file_name(name);
        if folder.is_dir() {
            dialog = dialog.set_directory(folder);
        }
        Self::new(dialog.save_file(), |file| vec![file])
    }

    /// `None` while it is open.
    pub fn poll(&mut self) -> Option<Answer> {
        let mut context = Context::from_waker(Waker::noop());
        let Poll::Ready(files) = self.0.as_mut().poll(&mut context) else {
            return None;
        };
        if files.is_empty() && HAS_FAILED.load(Ordering::Relaxed) {
            return Some(Answer::NoDialog);
        }
        Some(Answer::Paths(files.iter().map(PathBuf::from).collect()))
    }
}

//! Why saved data or a level file could not be read or written.

use crate::engine::message::{Argument, Message, msg};

#[cfg(not(target_arch = "wasm32"))]
#[derive(Debug)]
pub enum StorageError {
    /// An error in the data folder. It names no path, since that would mean nothing to a player.
    Io(std::io::Error),
    Read {
        path: String,
        cause: std::io::Error,
    },
    /// A folder was given where a file was wanted.
    Folder {
        path: String,
    },
    Write {
        path: String,
        cause: std::io::Error,
    },
}

#[cfg(not(target_arch = "wasm32"))]
impl From<StorageError> for Message {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::Io(cause) => Self::verbatim(cause),
            StorageError::Read { path, cause } => {
                msg!("file-cannot-read", path = path, cause = cause.to_string())
            }
            StorageError::Folder { path } => msg!("file-is-a-folder", path = path),
            StorageError::Write { path, cause } => {
                msg!("file-cannot-write", path = path, cause = cause.to_string())
            }
        }
    }
}

#[cfg(target_arch = "wasm32")]
#[derive(Debug)]
pub enum StorageError {
    NotFound {
        path: String,
    },
    /// The storage is full, or the page may not use it.
    Refused,
}

#[cfg(target_arch = "wasm32")]
impl From<StorageError> for Message {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::NotFound { path } => msg!("file-not-added", path = path),
            StorageError::Refused => msg!("file-storage-refused"),
        }
    }
}

impl From<StorageError> for Argument {
    fn from(error: StorageError) -> Self {
        Self::Message(error.into())
    }
}

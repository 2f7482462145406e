//! Where a level file is kept: on the desktop, a path.

use super::file_name::allowed_file_name;
use super::{Storage, write_atomically};
use crate::platform::StorageError;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Debug, PartialEq)]
pub struct StoragePath(pub PathBuf);

impl StoragePath {
    /// Where a file that was picked or dropped came from.
    pub fn of_incoming(name: &str) -> Option<Self> {
        Path::new(name).is_absolute().then(|| Self(name.into()))
    }

    pub fn name(&self) -> String {
        self.0.display().to_string()
    }

    /// Reads one byte past `limit` at most, which is enough for the file to be refused.
    pub fn read(&self, limit: usize) -> Result<Vec<u8>, StorageError> {
        // Windows would only say that access is denied.
        if self.0.is_dir() {
            return Err(StorageError::Folder { path: self.name() });
        }
        let mut bytes = Vec::new();
        File::open(&self.0)
            .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause| StorageError::Read {
                path: self.name(),
                cause,
            })?;
        Ok(bytes)
    }

    /// Atomically. A link stays a link, and the file keeps its permissions.
    pub fn write(&self, bytes: &[u8]) -> Result<(), StorageError> {
        let target = self.0.canonicalize().unwrap_or(self.0.clone());
        write_keeping_permissions(&target, bytes).map_err(|cause| StorageError::Write {
            path: self.name(),
            cause,
        })
    }

    pub fn remove(&self) {
        // Only spare copies are removed, and one that stays does no harm.
        let _ = fs::remove_file(&self.0);
    }

    pub fn is_file(&self) -> bool {
        self.0.is_file()
    }

    /// In bytes.
    pub fn size(&self) -> u64 {
        fs::metadata(&self.0).map_or(0, |metadata| metadata.len())
    }

    /// Whether it is still in `folder` once every link has been followed. It need not exist yet.
    pub fn is_inside(&self, folder: &Self) -> bool {
        let mut ancestors = self.0.ancestors();
        let existing = ancestors.find(|path| path.symlink_metadata().is_ok());
        let existing = Self(existing.unwrap_or(Path::new("")).into());
        match (
            existing.as_folder().canonicalize(),
            folder.as_folder().canonicalize(),
        ) {
            (Ok(file), Ok(folder)) => file.starts_with(folder),
            _ => false,
        }
    }

    /// The folder of a bare file name is an empty path, which the system does not take.
    fn as_folder(&self) -> &Path {
        if self.0.as_os_str().is_empty() {
            Path::new(".")
        } else {
            &self.0
        }
    }

    /// Changes when the file or folder does.
    pub fn stamp(&self) -> Option<(SystemTime, u64)> {
        let metadata = fs::metadata(self.as_folder()).ok()?;
        let modified = metadata.modified().ok()?;
        Some((modified, metadata.len()))
    }

    pub fn folder(&self) -> Self {
        Self(self.0.parent().unwrap_or(Path::new("")).into())
    }

    pub fn sibling(&self, relative_path: &str) -> Self {
        Self(self.folder().0.join(relative_path.replace('\\', "/")))
    }

    pub fn child(&self, name: &str) -> Self {
        Self(self.0.join(allowed_file_name(name)))
    }

    /// What this folder holds. Links to folders are left out, since they can loop.
    pub fn children(&self) -> Vec<Self> {
        let paths = fs::read_dir(self.as_folder())
            .into_iter()
            .flatten()
            .flatten()
            .map(|child| child.path());
        paths
            .filter(|path| !(path.is_symlink() && path.is_dir()))
            .map(Self)
            .collect()
    }
}

fn write_keeping_permissions(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path)
        .map(|metadata| metadata.permissions())
        .ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    write_atomically(path, bytes, true)?;
    if let Some(permissions) = permissions {
        fs::set_permissions(path, permissions)?;
    }
    Ok(())
}

impl Storage {
    /// The folder of "My levels".
    pub fn levels(&self) -> StoragePath {
        StoragePath(self.folder.join("levels"))
    }
}

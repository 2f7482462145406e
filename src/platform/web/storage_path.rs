//! Where a level file is kept: in the browser, a key of the storage, with `/` between folders.

use super::{Request, Storage, get_text};
use crate::engine::digest::Digest;
use crate::platform::StorageError;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use std::collections::BTreeSet;

/// The storage holds only text, and drops a byte-order mark. Any other file follows this, in base64.
const ENCODED: &str = "base64:";

#[derive(Clone, Debug, PartialEq)]
pub struct StoragePath(pub String);

impl StoragePath {
    /// A page cannot look beside a file that it was given.
    pub fn of_incoming(_name: &str) -> Option<Self> {
        None
    }

    pub fn name(&self) -> String {
        self.0.clone()
    }

    pub fn read(&self, _limit: usize) -> Result<Vec<u8>, StorageError> {
        let Some(stored) = Storage.read(&self.0)? else {
            return Err(StorageError::NotFound { path: self.name() });
        };
        let decoded = stored
            .strip_prefix(ENCODED.as_bytes())
            .and_then(|encoded| BASE64_STANDARD.decode(encoded).ok());
        Ok(decoded.unwrap_or(stored))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), StorageError> {
        let is_plain = str::from_utf8(bytes)
            .is_ok_and(|text| !text.starts_with('\u{feff}') && !text.starts_with(ENCODED));
        if is_plain {
            return Storage.write(&self.0, bytes);
        }
        let encoded = format!("{ENCODED}{}", BASE64_STANDARD.encode(bytes));
        Storage.write(&self.0, encoded.as_bytes())
    }

    pub fn remove(&self) {
        Storage.remove(&self.0);
    }

    pub fn is_file(&self) -> bool {
        get_text(Request::Read, &self.0).is_some()
    }

    /// In bytes.
    pub fn size(&self) -> u64 {
        self.read(usize::MAX).map_or(0, |bytes| bytes.len() as u64)
    }

    pub fn is_inside(&self, folder: &Self) -> bool {
        self.0.starts_with(&format!("{}/", folder.0))
    }

    /// Changes when the file or folder does.
    pub fn stamp(&self) -> Option<u64> {
        let text = get_text(Request::Read, &self.0).unwrap_or_else(|| {
            let mut keys = Storage.keys(&self.0);
            keys.sort();
            keys.join("\n")
        });
        Some(Digest::EMPTY.text(&text).value())
    }

    pub fn folder(&self) -> Self {
        let (folder, _) = self.0.rsplit_once('/').unwrap_or_default();
        Self(folder.into())
    }

    /// A map's files are kept with no folders, so only the last part of the path counts.
    pub fn sibling(&self, relative_path: &str) -> Self {
        self.folder()
            .child(relative_path.rsplit(['/', '\\']).next().unwrap_or_default())
    }

    pub fn child(&self, name: &str) -> Self {
        Self(format!("{}/{name}", self.0))
    }

    /// A folder is there for as long as a key is in it.
    pub fn children(&self) -> Vec<Self> {
        let keys = Storage.keys_below(&self.0);
        let below = keys.iter().map(|key| &key[self.0.len() + 1..]);
        let names: BTreeSet<&str> = below.filter_map(|path| path.split('/').next()).collect();
        names.into_iter().map(|name| self.child(name)).collect()
    }
}

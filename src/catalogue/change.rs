//! A change to the player's files that is made whole or not at all, and can be undone.

use super::own_levels::file_name;
use crate::engine::message::{Message, msg};
use crate::platform::StoragePath;

/// Far past what a level may be, since a file that is too large can be deleted and brought back too.
const MAX_UNDONE_BYTES: usize = 1 << 30;

/// `None` is no file.
type Content = Option<Vec<u8>>;

struct FileEdit {
    path: StoragePath,
    before: Content,
    after: Content,
}

#[derive(Default)]
pub struct Change {
    edits: Vec<FileEdit>,
}

fn content_of(path: &StoragePath) -> Result<Content, Message> {
    if !path.is_file() {
        return Ok(None);
    }
    let bytes = path.read(MAX_UNDONE_BYTES)?;
    if bytes.len() > MAX_UNDONE_BYTES {
        return Err(msg!(
            "file-too-large",
            name = path.name(),
            megabytes = MAX_UNDONE_BYTES >> 20
        ));
    }
    Ok(Some(bytes))
}

fn put(path: &StoragePath, content: &Content) -> Result<(), Message> {
    if let Some(bytes) = content {
        return Ok(path.write(bytes)?);
    }
    path.remove();
    if path.is_file() {
        return Err(msg!("file-not-removed", path = path.name()));
    }
    Ok(())
}

impl Change {
    pub fn write(&mut self, path: StoragePath, bytes: Vec<u8>) -> Result<(), Message> {
        self.plan(path, Some(bytes))
    }

    pub fn remove(&mut self, path: StoragePath) -> Result<(), Message> {
        self.plan(path, None)
    }

    pub fn rename(&mut self, from: StoragePath, to: StoragePath) -> Result<(), Message> {
        self.plan(to, content_of(&from)?)?;
        self.remove(from)
    }

    fn plan(&mut self, path: StoragePath, after: Content) -> Result<(), Message> {
        let before = content_of(&path)?;
        if before != after {
            self.edits.push(FileEdit {
                path,
                before,
                after,
            });
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.edits.is_empty()
    }

    pub fn apply(&self) -> Result<(), Message> {
        for (index, edit) in self.edits.iter().enumerate() {
            if let Err(cause) = put(&edit.path, &edit.after) {
                for done in self.edits[..index].iter().rev() {
                    // The first failure is the one to report.
                    let _ = put(&done.path, &done.before);
                }
                return Err(cause);
            }
        }
        Ok(())
    }

    /// It is refused if it would lose what has been saved since.
    pub fn undo(&self) -> Result<(), Message> {
        let mut reverse = Self::default();
        for edit in self.edits.iter().rev() {
            let now = content_of(&edit.path)?;
            if now != edit.after && now != edit.before {
                let name = edit.path.name();
                return Err(msg!("file-changed-since", name = file_name(&name)));
            }
            reverse.plan(edit.path.clone(), edit.before.clone())?;
        }
        reverse.apply()
    }
}

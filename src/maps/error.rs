//! Why a map cannot be imported.

use crate::engine::message::{Message, msg};
use crate::level::MapFolder;
use crate::level::words::quoted;

#[derive(Clone, Debug, PartialEq)]
pub enum ImportError {
    /// The map refers to a file that cannot be had. Adding that file mends it.
    MissingPart {
        kind: PartKind,
        /// Without its folders.
        file_name: String,
        cause: Message,
    },
    Invalid(Message),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PartKind {
    Tileset,
    Template,
    Level,
}

impl ImportError {
    /// Says which level of the file it is about.
    pub fn in_level(mut self, id: &str) -> Self {
        let (Self::MissingPart { cause, .. } | Self::Invalid(cause)) = &mut self;
        *cause = msg!("maps-level-refused", id = quoted(id), cause = cause.clone());
        self
    }
}

impl From<Message> for ImportError {
    fn from(cause: Message) -> Self {
        Self::Invalid(cause)
    }
}

impl From<ImportError> for Message {
    fn from(error: ImportError) -> Self {
        let (ImportError::MissingPart { cause, .. } | ImportError::Invalid(cause)) = error;
        cause
    }
}

impl PartKind {
    /// Reads a file that a map refers to, and tells one that is missing from one that is damaged.
    pub(super) fn open<T>(
        self,
        path: &str,
        folder: &dyn MapFolder,
        parse: impl FnOnce(&[u8]) -> Result<T, Message>,
    ) -> Result<T, ImportError> {
        let file_name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let mut found = folder.read_part(path);
        // A path often leads to a folder that only the map's author has.
        if found.is_err()
            && file_name != path
            && let Ok(bytes) = folder.read_part(file_name)
        {
            found = Ok(bytes);
        }
        match found {
            Ok(bytes) => parse(&bytes).map_err(|cause| self.cannot_open(path, cause).into()),
            Err(cause) => Err(ImportError::MissingPart {
                kind: self,
                file_name: file_name.into(),
                cause: self.cannot_open(path, cause),
            }),
        }
    }

    fn cannot_open(self, path: &str, cause: Message) -> Message {
        let path = quoted(path);
        match self {
            Self::Tileset => msg!("maps-bad-tileset", path = path, cause = cause),
            Self::Template => msg!("maps-bad-template", path = path, cause = cause),
            Self::Level => msg!("maps-bad-level-file", path = path, cause = cause),
        }
    }
}

//! Where a draft comes from, and where it is saved.

use super::draft::Draft;
use crate::catalogue::own_levels::{LevelFolder, copy_parts, file_name, free_path};
use crate::catalogue::{Catalogue, Game, Level};
use crate::engine::embedded::stem;
use crate::engine::message::{Message, msg};
use crate::level::words::quoted;
use crate::level::{Document, MAX_FILE_BYTES, MAX_MAP_BYTES, decode, text_of};
use crate::maps::SourceFile;
use crate::platform::StoragePath;

pub struct DraftFile {
    /// `None` until a copy is first saved.
    pub path: Option<StoragePath>,
    /// Without its folder. For a copy, what it will be called.
    pub name: String,
    /// The file as it was last read or written.
    saved: Vec<u8>,
}

impl Draft {
    fn open(
        path: Option<StoragePath>,
        name: &str,
        bytes: Vec<u8>,
        id: Option<&str>,
        catalogue: &Catalogue,
    ) -> Result<Self, Message> {
        let document = Document::open(name, &bytes, id).map_err(Message::verbatim)?;
        // A file of one level goes by its own name.
        if let Some(id) = id
            && id != document.id.as_deref().unwrap_or(stem(name))
        {
            return Err(msg!("editor-no-such-level", file = name, id = quoted(id)));
        }
        let file = DraftFile {
            path,
            name: file_name(name).into(),
            saved: bytes,
        };
        Ok(Self::new(document, file, catalogue))
    }

    /// Whatever is wrong with it. Another program's map opens as a converted copy, and is never written to.
    pub fn of_file(
        file: StoragePath,
        id: Option<&str>,
        catalogue: &Catalogue,
    ) -> Result<Self, Message> {
        let name = file.name();
        let bytes = file.read(MAX_MAP_BYTES)?;
        let folder = LevelFolder::new(&file);
        let source = SourceFile {
            only: id,
            ..SourceFile::new(&name, &bytes, &folder)
        };
        if let Some(imported) = catalogue.import(&source) {
            let name = format!("{}.json", stem(&name));
            return Self::open(None, &name, imported?.text.into(), None, catalogue);
        }
        if bytes.len() <= MAX_FILE_BYTES && decode(&name, &bytes).is_err() {
            return Self::readable_copy(&name, &bytes, id, catalogue);
        }
        Self::open(Some(file), &name, bytes, id, catalogue)
    }

    /// A file in an encoding that we cannot read would lose letters if it were saved over.
    fn readable_copy(
        name: &str,
        bytes: &[u8],
        id: Option<&str>,
        catalogue: &Catalogue,
    ) -> Result<Self, Message> {
        let (text, _) = text_of(bytes);
        let text = text.replace('\0', "");
        let mut draft = Self::open(None, name, text.into(), id, catalogue)?;
        draft.warning = Some(msg!("editor-opened-as-copy", file = file_name(name)));
        Ok(draft)
    }

    pub fn copy_of(level: &Level, catalogue: &Catalogue) -> Result<Self, Message> {
        let name = format!("{}-{}.json", level.info().game, level.info().id);
        Self::open(None, &name, level.text().into(), None, catalogue)
    }

    pub fn starter(game: &Game, catalogue: &Catalogue) -> Result<Self, Message> {
        let name = format!("my-{}.jsonc", game.id);
        Self::open(None, &name, game.starter().into(), None, catalogue)
    }

    pub fn name(&self) -> &str {
        &self.file.name
    }

    pub fn is_unsaved(&self) -> bool {
        self.document.bytes() != self.file.saved
    }

    /// What something else has saved over the file, if anything.
    fn newer_bytes(&self) -> Option<Vec<u8>> {
        let bytes = self.file.path.as_ref()?.read(MAX_MAP_BYTES).ok()?;
        (bytes != self.file.saved).then_some(bytes)
    }

    pub fn has_changed_on_disk(&self) -> bool {
        self.newer_bytes()
            .is_some_and(|bytes| bytes != self.document.bytes())
    }

    /// Takes up what something else has saved, unless that is no longer JSON. Returns whether it did.
    pub fn reload(&mut self) -> bool {
        let Some(bytes) = self.newer_bytes() else {
            return false;
        };
        let Ok(document) = Document::open(self.name(), &bytes, self.document.id.as_deref()) else {
            return false;
        };
        if self.document.is_json() && !document.is_json() {
            return false;
        }
        self.document = document;
        self.file.saved = bytes;
        self.forget_checks();
        true
    }

    /// The next save makes a new file. It goes beside the old one, where the level's maps are.
    pub fn make_a_copy(&mut self) -> Result<(), Message> {
        if let Some(path) = &self.file.path {
            let copy = free_path(&path.folder(), self.name());
            copy_parts(path, &copy)?;
            self.file.path = Some(copy);
        }
        Ok(())
    }

    /// A copy goes into `folder`. Returns a notice of where it went.
    pub fn save(&mut self, folder: &StoragePath) -> Result<Message, Message> {
        let path = match &self.file.path {
            Some(path) => path.clone(),
            None => free_path(folder, self.name()),
        };
        let bytes = self.document.bytes();
        if !path.read(MAX_MAP_BYTES).is_ok_and(|there| there == bytes) {
            path.write(&bytes)?;
        }
        let notice = msg!("editor-saved-as", file = path.name());
        let name = file_name(&path.name()).into();
        // Its id, and the maps beside it, go by where it is.
        if self.file.path.as_ref() != Some(&path) || self.file.name != name {
            self.forget_checks();
        }
        self.file = DraftFile {
            path: Some(path),
            name,
            saved: bytes,
        };
        Ok(notice)
    }
}

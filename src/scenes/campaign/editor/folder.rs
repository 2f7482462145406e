//! The campaign's folder as the editor works on it. Every edit is saved at once, and can be undone.

use super::items::{Item, ItemKind, items_of};
use crate::catalogue::Change;
use crate::catalogue::campaign::{CAMPAIGN_FILE, Files};
use crate::engine::embedded::stem;
use crate::engine::message::{Message, msg};
use crate::level::Document;
use crate::platform::StoragePath;

pub struct Folder {
    pub files: Files,
    pub document: Document,
    pub items: Vec<Item>,
}

impl Folder {
    pub fn read(path: &StoragePath) -> Result<Self, Message> {
        let files = Files::of_folder(path)?;
        let bytes = files.read(CAMPAIGN_FILE)?;
        let document = Document::open(CAMPAIGN_FILE, &bytes, None).map_err(Message::verbatim)?;
        if !document.is_json() || document.id.is_some() {
            return Err(msg!("campaign-not-json"));
        }
        Ok(Self {
            items: items_of(&document),
            files,
            document,
        })
    }

    /// Adds a file to `change`, in the place of any that is there. With no bytes, it is removed.
    pub fn put(
        &self,
        path: &str,
        bytes: Option<Vec<u8>>,
        change: &mut Change,
    ) -> Result<(), Message> {
        let place = self
            .files
            .writable_place(self.files.find(path).unwrap_or(path))?;
        match bytes {
            Some(bytes) => change.write(place, bytes),
            None => change.remove(place),
        }
    }

    /// `folder/name`, or with a number after it if another file has that path.
    pub fn free_path(&self, folder: &str, name: &str, bytes: &[u8]) -> String {
        let (stem, extension) = name.split_at(stem(name).len());
        let numbered = |number| match number {
            1 => format!("{folder}/{name}"),
            _ => format!("{folder}/{stem}-{number}{extension}"),
        };
        let is_free = |path: &String| {
            self.files
                .read(path)
                .ok()
                .is_none_or(|there| there == bytes)
        };
        (1..)
            .map(numbered)
            .find(is_free)
            .expect("there is always another number")
    }

    /// The `file` of each level, with any `#ID`, and the level's id.
    pub fn levels(&self) -> impl Iterator<Item = (String, String)> {
        let is_level = |item: &&Item| matches!(item.kind, ItemKind::Level(_));
        self.items.iter().filter(is_level).map(|item| {
            let file = item.text("file", &self.document);
            let usual_id = file.split_once('#').map_or(stem(&file), |(_, id)| id);
            let written = Some(item.text("id", &self.document)).filter(|id| !id.is_empty());
            let id = written.unwrap_or(usual_id.into());
            (file, id)
        })
    }
}

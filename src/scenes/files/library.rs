//! What the screens remember of "My levels" while the arcade is open, and do with it.

use crate::catalogue::{Change, Level};
use crate::engine::message::{Message, msg};
use crate::level::LevelInfo;
use crate::platform::StoragePath;
use crate::run::replay::link;
use crate::scenes::Arcade;

#[derive(Default)]
pub struct Library {
    pub last_added: Option<StoragePath>,
    /// The newest is last.
    undos: Vec<Undo>,
}

struct Undo {
    change: Change,
    /// Says that it has been undone.
    notice: Message,
}

impl Library {
    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }
}

impl Arcade {
    /// `done` and `undone` are its notices. Returns whether it worked.
    pub(in crate::scenes) fn change_files(
        &mut self,
        change: Result<Change, Message>,
        done: Message,
        undone: Message,
    ) -> bool {
        match change.and_then(|change| change.apply().map(|()| change)) {
            Ok(change) => {
                self.library.undos.push(Undo {
                    change,
                    notice: undone,
                });
                self.notices.show("icon-check", done);
                true
            }
            Err(cause) => {
                self.notices.warn(msg!("file-not-changed", cause = cause));
                false
            }
        }
    }

    pub(in crate::scenes) fn undo_file_change(&mut self) {
        let Some(undo) = self.library.undos.pop() else {
            return;
        };
        match undo.change.undo() {
            Ok(()) => self.notices.show("icon-undo", undo.notice),
            Err(cause) => {
                self.notices.warn(msg!("file-not-changed", cause = cause));
                // It may be the only copy of a file, and must not stand in the way of the others.
                self.library.undos.insert(0, undo);
            }
        }
    }

    pub(in crate::scenes) fn is_in_my_levels(&self, file: &StoragePath) -> bool {
        let levels = self.store.levels().child("").name();
        file.name().starts_with(&levels)
    }

    pub(in crate::scenes) fn copy_link_to(&mut self, levels: &[Level]) {
        let infos: Vec<&LevelInfo> = levels.iter().map(Level::info).collect();
        let fragment = link::of_levels(&infos);
        match self.catalogue.open_link(&fragment) {
            Some(Err(cause)) => self.notices.warn(msg!("file-no-link", cause = cause)),
            _ => self.copy_link(&fragment),
        }
    }
}

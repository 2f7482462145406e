//! What outlives any one scene, and the things that several screens do with it.

use super::files::Library;
use super::orientation::Orientation;
use super::{Draft, Route, Transition};
use crate::audio::Mixer;
use crate::catalogue::Catalogue;
use crate::engine::message::{Message, msg};
use crate::platform::{self, Host, PROFILE_FILE_NAME};
use crate::play::Session;
use crate::profile::{Profile, Store};
use crate::ui::Notices;

pub struct Arcade {
    pub catalogue: Catalogue,
    pub store: Store,
    pub sound: Mixer,
    pub host: Host,
    pub notices: Notices,
    pub orientation: Orientation,
    pub(super) library: Library,
    has_offered_a_backup: bool,
}

impl Arcade {
    pub fn new(catalogue: Catalogue, store: Store, sound: Mixer, host: Host) -> Self {
        Self {
            catalogue,
            store,
            sound,
            host,
            notices: Notices::default(),
            orientation: Orientation::default(),
            library: Library::default(),
            has_offered_a_backup: false,
        }
    }

    pub(super) fn profile(&self) -> &Profile {
        &self.store.profile
    }

    pub(super) fn edit(&mut self, draft: Result<Draft, Message>) -> Transition {
        match draft {
            Ok(draft) => Transition::Push(Route::Editor(Box::new(draft))),
            Err(cause) => {
                self.notices.warn(cause);
                Transition::Stay
            }
        }
    }

    pub(super) fn continue_run(&mut self, game: &str) -> Transition {
        let runs = self.store.unfinished_runs(game);
        let Some(saved) = runs.first() else {
            self.notices.warn(msg!("profile-run-finished-elsewhere"));
            return Transition::Stay;
        };
        match Session::continued(saved, &self.catalogue, &mut self.store) {
            Ok((session, replay)) => {
                Transition::Switch(Route::Continuing(Box::new(session), Box::new(replay)))
            }
            Err(cause) => {
                self.notices.warn(msg!("continuing-failed", cause = cause));
                Transition::Stay
            }
        }
    }

    /// Whether it worked is not known until a `HostEvent` says so.
    pub(super) fn copy_link(&mut self, fragment: &str) {
        let mut base = self.profile().settings.share_base.clone();
        if base.is_empty() {
            base = platform::own_address();
        }
        self.host.copy(&(base + fragment));
    }

    pub(super) fn report_copied(&mut self, link: &str) {
        let notice = if link.starts_with('#') {
            msg!("link-copied-without-address")
        } else {
            msg!("link-copied")
        };
        self.notices.show("icon-link", notice);
    }

    pub(super) fn report_not_copied(&mut self, link: &str) {
        let outcome = match self.host.give_file("pentacade-link", "txt", link) {
            Ok(message) => message,
            Err(cause) => cause,
        };
        self.notices.warn(msg!("link-in-a-file", outcome = outcome));
    }

    pub(super) fn export_profile(&mut self) {
        let export = self.store.export();
        self.host.save_as(PROFILE_FILE_NAME, export.as_bytes());
        // Only the page asks for backups, and it is never told whether a download was kept.
        self.store.mark_backed_up();
    }

    pub(super) fn needs_a_backup(&self) -> bool {
        platform::may_evict_storage() && self.profile().is_due_a_backup()
    }

    /// Once a visit.
    pub(super) fn offer_a_backup(&mut self) {
        if !self.has_offered_a_backup && self.needs_a_backup() {
            self.has_offered_a_backup = true;
            self.notices.show("icon-save", msg!("profile-backup-offer"));
        }
    }
}

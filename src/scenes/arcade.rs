//! What outlives any one scene, and the things that several screens do with it.

use super::{Draft, Route, Transition};
use crate::audio::Mixer;
use crate::catalogue::Catalogue;
use crate::engine::message::Message;
use crate::platform::{self, Exchange};
use crate::play::Session;
use crate::profile::{Profile, Store};
use crate::ui::Notices;

pub const PROFILE_EXPORT_NAME: &str = "pentacade-profile";

pub struct Arcade {
    pub catalogue: Catalogue,
    pub store: Store,
    pub sound: Mixer,
    pub exchange: Exchange,
    pub notices: Notices,
    has_offered_a_backup: bool,
}

impl Arcade {
    pub fn new(catalogue: Catalogue, store: Store, sound: Mixer, exchange: Exchange) -> Self {
        Self {
            catalogue,
            store,
            sound,
            exchange,
            notices: Notices::default(),
            has_offered_a_backup: false,
        }
    }

    pub(super) fn profile(&self) -> &Profile {
        &self.store.profile
    }

    pub(super) fn edit(&mut self, draft: Result<Draft, impl Into<Message>>) -> Transition {
        match draft {
            Ok(draft) => Transition::Push(Route::Editor(Box::new(draft))),
            Err(cause) => {
                self.notices.warn(cause.into());
                Transition::Stay
            }
        }
    }

    pub(super) fn continue_run(&mut self, game: &str) -> Transition {
        let continued = match self.store.unfinished_runs(game).first() {
            Some(saved) => Session::continued(saved, &self.catalogue, &mut self.store),
            None => Err("it has been finished in another window".into()),
        };
        match continued {
            Ok((session, replay)) => {
                Transition::Switch(Route::Continuing(Box::new(session), Box::new(replay)))
            }
            Err(cause) => {
                self.notices
                    .warn(format!("That run cannot be continued: {cause}"));
                Transition::Stay
            }
        }
    }

    /// Whether it worked is not known until an `Arrival` says so.
    pub(super) fn copy_link(&mut self, fragment: &str) {
        let mut base = self.profile().settings.share_base.clone();
        if base.is_empty() {
            base = platform::own_address();
        }
        self.exchange.copy(&(base + fragment));
    }

    pub(super) fn report_copied(&mut self, link: &str) {
        let notice = if link.starts_with('#') {
            "The link has been copied. Add it to the address of the game's page."
        } else {
            "The link has been copied"
        };
        self.notices.show("icon-link", notice);
    }

    pub(super) fn report_not_copied(&mut self, link: &str) {
        let outcome = match self.exchange.give_file("pentacade-link", "txt", link) {
            Ok(message) => message,
            Err(cause) => cause,
        };
        self.notices.warn(format!(
            "The clipboard cannot be used here, so the link goes in a file. {outcome}"
        ));
    }

    pub(super) fn export_profile(&mut self) {
        let given = self
            .exchange
            .give_file(PROFILE_EXPORT_NAME, "json", &self.store.export());
        if given.is_ok() {
            self.store.mark_backed_up();
        }
        self.notices.report(given);
    }

    pub(super) fn needs_a_backup(&self) -> bool {
        platform::may_evict_storage() && self.profile().is_due_a_backup()
    }

    /// Once a visit.
    pub(super) fn offer_a_backup(&mut self) {
        if !self.has_offered_a_backup && self.needs_a_backup() {
            self.has_offered_a_backup = true;
            let offer =
                "This browser may clear your progress. “Back up” on the menu keeps it in a file.";
            self.notices.show("icon-save", offer);
        }
    }
}

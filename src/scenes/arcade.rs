//! What outlives any one scene, and the things that several screens do with it.

use super::campaign::OpenCampaign;
use super::files::Library;
use super::orientation::Orientation;
use super::pentathlon::Standings;
use super::{Draft, LanguageChoice, Route, Transition};
use crate::audio::Mixer;
use crate::catalogue::Catalogue;
use crate::engine::message::{Key, Message, key, msg};
use crate::game::team::Team;
use crate::platform::{self, Host, PROFILE_FILE_NAME};
use crate::play::Session;
use crate::profile::{Profile, Store, Unfinished};
use crate::ui::Notices;

pub struct Arcade {
    pub catalogue: Catalogue,
    pub store: Store,
    pub sound: Mixer,
    pub host: Host,
    pub notices: Notices,
    pub orientation: Orientation,
    pub language: LanguageChoice,
    pub(super) library: Library,
    pub(super) campaign: Option<OpenCampaign>,
    /// The last Pentathlon that was opened. It is kept between events, with any friend's result.
    pub(super) standings: Option<Standings>,
    /// Who was last seated, so that they need not join again for each game.
    pub(super) team: Team,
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
            language: LanguageChoice::default(),
            library: Library::default(),
            campaign: None,
            standings: None,
            team: Team::default(),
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

    pub(super) fn continue_run(
        &mut self,
        game: &str,
        is_wanted: impl Fn(&Unfinished) -> bool,
    ) -> Transition {
        let runs = self.store.unfinished_runs(game);
        let Some(saved) = runs.iter().find(|run| is_wanted(run)) else {
            self.notices.warn(msg!("profile-run-finished-elsewhere"));
            return Transition::Stay;
        };
        self.continue_saved(saved)
    }

    pub(super) fn continue_saved(&mut self, saved: &Unfinished) -> Transition {
        match Session::continued(saved, &self.catalogue, &mut self.store) {
            Ok((mut session, replay)) => {
                self.rejoin_campaign(&mut session);
                Transition::Switch(Route::Continuing(Box::new(session), Box::new(replay)))
            }
            Err(cause) => {
                self.notices.warn(msg!("continuing-failed", cause = cause));
                Transition::Stay
            }
        }
    }

    /// A game's title, or the Pentathlon's.
    pub(super) fn title_of(&self, cabinet: &str) -> Key {
        match self.catalogue.game(cabinet) {
            Ok(game) => game.game_info.title,
            Err(_) => key!("pentathlon-title"),
        }
    }

    pub(super) fn link_to(&self, fragment: &str) -> String {
        let mut base = self.profile().settings.share_base.clone();
        if base.is_empty() {
            base = platform::own_address();
        }
        base + fragment
    }

    /// Whether it worked is not known until a `HostEvent` says so.
    pub(super) fn copy_link(&mut self, fragment: &str) {
        self.host.copy(&self.link_to(fragment));
    }

    /// The link is the last line of `text`.
    pub(super) fn report_copied(&mut self, text: &str) {
        let link = text.lines().last().unwrap_or_default();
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

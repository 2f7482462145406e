//! Keeps the profile in storage, and never loses it to a crash, a damaged file, a newer version or a
//! second window.

use super::{EntryId, HeroAccess, Profile, Settings, Unreadable};
use crate::engine::message::{Message, msg};
use crate::game::shop::ShopItem;
use crate::platform::{self, Storage, StorageError, StoragePath};
use std::collections::BTreeMap;

const PROFILE: &str = "profile.json";
const BACKUP: &str = "profile.backup.json";

pub struct Store {
    pub profile: Profile,
    /// Messages waiting to be shown to the player.
    pub notices: Vec<Message>,
    pub(super) storage: Storage,
    pub(super) next_id: EntryId,
    /// The unfinished runs that this window has saved or continued, each with its file's
    /// `saved_at`.
    pub(super) claimed: BTreeMap<EntryId, f64>,
    /// True if the stored profile must not be overwritten, as when it is newer or cannot be read.
    pub(super) read_only: bool,
    /// If the last save failed, the stored settings are older than the ones in memory.
    last_save_failed: bool,
    has_warned: bool,
}

impl Store {
    pub fn open(storage: Storage) -> Self {
        // The time comes first, so that ids sort by age.
        let writer = format!(
            "{:09x}{:08x}",
            platform::now() as u64,
            platform::random_bits()
        );
        let mut store = Self {
            profile: Profile::default(),
            notices: Vec::new(),
            storage,
            next_id: EntryId::first(writer),
            claimed: BTreeMap::new(),
            read_only: false,
            last_save_failed: false,
            has_warned: false,
        };
        store.profile = store.read().unwrap_or_default();
        store
    }

    /// The folder of "My levels".
    pub fn levels(&self) -> StoragePath {
        self.storage.levels()
    }

    pub fn new_id(&mut self) -> EntryId {
        self.next_id.take()
    }

    /// Merges in what other windows have saved.
    pub fn refresh(&mut self) {
        let Some(mut stored) = self.read() else {
            return;
        };
        if self.last_save_failed {
            self.profile.merge(&stored);
        } else {
            stored.merge(&self.profile);
            self.profile = stored;
        }
    }

    /// Applies a change to whatever is stored now, so that another window's records survive.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let _lock = self.storage.lock();
        self.refresh();
        let result = change(&mut self.profile);
        if !self.read_only {
            let saved = self.save(&self.profile);
            self.last_save_failed = saved.is_err();
            self.warn_once(saved);
        }
        result
    }

    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        self.update(|profile| {
            let result = change(&mut profile.settings);
            profile.settings.keep_in_range();
            profile.settings_changed |= !profile.settings.are_default();
            result
        })
    }

    pub fn buy(&mut self, game: &str, item: &ShopItem) {
        let id = self.new_id();
        self.update(|profile| profile.change_ledger(game, |ledger| ledger.buy(item, id)));
    }

    /// Selects a hero, buying it first if need be.
    pub fn choose_hero(&mut self, game: &str, hero: &ShopItem) {
        let id = self.new_id();
        self.update(|profile| {
            let is_owned = match profile.hero_access(game, hero) {
                HeroAccess::Owned => true,
                HeroAccess::Locked => false,
                HeroAccess::ForSale(_) => {
                    profile.change_ledger(game, |ledger| ledger.buy_hero(hero, id))
                }
            };
            if is_owned {
                profile.heroes.insert(game.into(), hero.id.clone());
            }
        });
    }

    /// Whether the stored profile is newer or could not be read, so that this one is only a stand-in.
    pub fn is_unreadable(&self) -> bool {
        self.read_only
    }

    pub fn is_saved(&self) -> bool {
        !self.read_only && !self.last_save_failed
    }

    /// Writes the profile and then its backup, so that at any instant at least one of them is
    /// whole.
    fn save(&self, profile: &Profile) -> Result<(), StorageError> {
        let text = format!("{}\n", profile.to_json());
        self.storage.write(PROFILE, text.as_bytes())?;
        self.storage.write_unsynced(BACKUP, text.as_bytes())
    }

    fn read(&mut self) -> Option<Profile> {
        if self.read_only {
            return None;
        }
        let bytes = match self.storage.read(PROFILE) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return self.read_backup(),
            Err(cause) => {
                self.read_only = true;
                self.warn_once(Err(cause));
                return None;
            }
        };
        match parse_stored(&bytes) {
            Ok(profile) => Some(profile),
            Err(Unreadable::Newer) => {
                self.read_only = true;
                self.notices.push(msg!("profile-stored-is-newer"));
                None
            }
            Err(Unreadable::Damaged | Unreadable::NotAProfile) => {
                let last_good = self.read_backup();
                self.set_aside(&bytes, last_good.as_ref());
                last_good
            }
        }
    }

    fn read_backup(&self) -> Option<Profile> {
        let Ok(Some(bytes)) = self.storage.read(BACKUP) else {
            return None;
        };
        parse_stored(&bytes).ok()
    }

    fn set_aside(&mut self, damaged: &[u8], last_good: Option<&Profile>) {
        let milliseconds = (platform::now() * 1000.0) as u64;
        let name = format!("profile.damaged-{milliseconds}.json");
        self.read_only = self.storage.write(&name, damaged).is_err();
        let is_set_aside = !self.read_only;
        let notice = match last_good {
            Some(_) if is_set_aside => msg!("profile-damaged-kept-restored", name = name),
            None if is_set_aside => msg!("profile-damaged-kept-restarted", name = name),
            Some(_) => msg!("profile-damaged-restored"),
            None => msg!("profile-damaged-restarted"),
        };
        self.notices.push(notice);
        if !self.read_only {
            let saved = self.save(last_good.unwrap_or(&self.profile));
            self.warn_once(saved);
        }
    }

    pub(super) fn warn_once(&mut self, result: Result<(), StorageError>) {
        if let Err(cause) = result
            && !self.has_warned
        {
            self.has_warned = true;
            self.notices.push(msg!("profile-not-saved", cause = cause));
        }
    }
}

/// Parses this device's own profile, as opposed to an export.
fn parse_stored(bytes: &[u8]) -> Result<Profile, Unreadable> {
    let (mut profile, json) = Profile::parse(bytes)?;
    if json["version"] == 1 {
        for snapshot in profile.version_1.values_mut() {
            snapshot.was_in_use = true;
        }
    }
    profile.settings_changed |= !profile.settings.are_default();
    Ok(profile)
}

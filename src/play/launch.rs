//! What to play: a level, and all that a restart keeps.

use super::Rival;
use crate::catalogue::campaign::{CAMPAIGN, key_prefix_of};
use crate::catalogue::pentathlon::{PARTY, PENTATHLON};
use crate::catalogue::{Catalogue, Level};
use crate::game::team::Team;
use crate::profile::{Marks, Party, Store, WorldRun, team_key};
use crate::run::replay::ReplayError;
use crate::run::{Loadout, Replay};
use std::rc::Rc;

#[derive(Clone)]
pub struct Launch {
    pub level: Level,
    /// With none, each try gets a new one.
    pub seed: Option<u64>,
    /// The level's key, as the records have it for one player.
    pub key: String,
    pub ghost: Option<GhostRun>,
    /// The rest of a pack that was opened from a file.
    pub following: Vec<Level>,
    /// The level with its start moved, for the first try only, which then counts as assisted.
    pub moved_start: Option<Level>,
    /// It earns nothing: a race on a level that is still locked, or any try at an event but the first.
    pub is_practice: bool,
    /// For a level that a command or an address names, in which no item is locked.
    pub ignores_locks: bool,
    /// The tier of difficulty, in a level that has them.
    pub tier: u32,
    /// What a command gave in place of the profile's loadout. Such a run is practice.
    pub loadout: Option<Loadout>,
    /// The rivals' points in an event. Only a try that comes with them can count.
    pub marks: Option<Marks>,
    pub world_run: Option<WorldRun>,
    /// `None` for one player.
    pub team: Option<Team>,
    pub party: Option<Party>,
}

/// Whose run a ghost is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Racer {
    /// A restart races whatever is the best run by then.
    PersonalBest,
    Rival(&'static Rival),
    Friend,
    Unknown,
}

/// A run to race against.
#[derive(Clone)]
pub struct GhostRun {
    pub level: Level,
    pub replay: Rc<Replay>,
    pub racer: Racer,
}

impl GhostRun {
    pub fn open(replay: &[u8], racer: Racer, catalogue: &Catalogue) -> Result<Self, ReplayError> {
        let (level, replay) = catalogue.open_replay(replay)?;
        Ok(Self {
            level,
            replay: Rc::new(replay),
            racer,
        })
    }
}

impl Launch {
    pub fn of(level: &Level) -> Self {
        Self {
            key: level.key(),
            level: level.clone(),
            seed: None,
            ghost: None,
            following: Vec::new(),
            moved_start: None,
            is_practice: level.event.is_some(),
            ignores_locks: false,
            tier: 0,
            loadout: None,
            marks: None,
            world_run: None,
            team: None,
            party: None,
        }
    }

    /// The party's next event, in which all start level. `None` once all have been played.
    pub fn of_party(party: &Party, team: &Team, catalogue: &Catalogue) -> Option<Self> {
        let events = catalogue.party_events(party.number);
        Some(Self {
            team: Some(Team {
                is_duel: true,
                ..team.clone()
            }),
            party: Some(party.clone()),
            loadout: Some(Loadout::new()),
            ..Self::of(events.get(party.results.len())?)
        })
    }

    /// Nothing is rewound, slowed or made harmless where a result is held against others'.
    pub fn allows_assists(&self) -> bool {
        !self.is_counted_try() && self.party.is_none()
    }

    /// A party's event is played once, or whoever is behind could start it again.
    pub fn can_restart(&self) -> bool {
        self.party.is_none()
    }

    pub fn is_in_a_campaign(&self) -> bool {
        key_prefix_of(&self.key).is_some()
    }

    /// A team needs the width.
    pub fn fits_upright(&self) -> bool {
        self.level.game_info.fits_upright && self.team.is_none()
    }

    /// What its record is filed under.
    pub fn record_key(&self) -> String {
        match &self.team {
            Some(team) => team_key(&self.key, team.seats.len(), team.is_duel),
            None => self.key.clone(),
        }
    }

    /// Whether people alone will have made its result.
    pub fn sets_records(&self) -> bool {
        !self.is_practice && !self.team.as_ref().is_some_and(Team::has_a_bot)
    }

    /// Whether this is the try at an event that counts. It has no assists.
    pub fn is_counted_try(&self) -> bool {
        self.level.event.is_some() && !self.is_practice
    }

    /// The cabinet that it was started from.
    pub fn cabinet(&self) -> &'static str {
        match self.level.event {
            Some(_) => PENTATHLON,
            None if self.party.is_some() => PARTY,
            None if self.is_in_a_campaign() => CAMPAIGN,
            None => self.level.info().game,
        }
    }

    /// Goes by the key, since a run that was saved before an update holds a level that is no longer built in.
    pub fn is_own_level(&self) -> bool {
        self.key.contains("/~")
    }

    /// A level of one's own could make money free.
    pub fn earns_money(&self) -> bool {
        !self.is_own_level() && self.sets_records()
    }

    /// Whether it earns achievements, deeds and missions too, which are one player's.
    pub fn earns_rewards(&self) -> bool {
        self.earns_money() && self.team.is_none()
    }

    /// The tier that a loadout asks for.
    pub fn tier_in(&self, loadout: &Loadout) -> u32 {
        let tiers = self.level.options.tiers.as_ref();
        let tier = tiers.and_then(|tiers| loadout.get(tiers.key));
        tier.copied().unwrap_or(0)
    }

    /// Against a replay, with the same luck that it had.
    pub fn racing(self, ghost: GhostRun) -> Self {
        Self {
            seed: Some(ghost.replay.setup.seed),
            ghost: Some(ghost),
            ..self
        }
    }

    pub fn personal_best(&self, store: &Store, catalogue: &Catalogue) -> Option<GhostRun> {
        let replay = store.best_replay(&self.key)?;
        GhostRun::open(&replay, Racer::PersonalBest, catalogue).ok()
    }

    /// If the ghost is the player's best run, makes it today's best.
    pub fn with_latest_ghost(self, store: &Store, catalogue: &Catalogue) -> Self {
        let races_best = self
            .ghost
            .as_ref()
            .is_some_and(|ghost| ghost.racer == Racer::PersonalBest);
        if races_best && let Some(ghost) = self.personal_best(store, catalogue) {
            return self.racing(ghost);
        }
        self
    }
}

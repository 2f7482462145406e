//! What to play: a level, and all that a restart keeps.

use crate::catalogue::{Catalogue, Game, Level};
use crate::engine::digest::Digest;
use crate::platform;
use crate::profile::Store;
use crate::run::Replay;
use crate::run::replay::ReplayError;
use std::rc::Rc;

#[derive(Clone)]
pub struct Launch {
    pub level: Level,
    /// With none, each try gets a new one.
    pub seed: Option<u64>,
    /// What the result is filed under.
    pub key: String,
    pub ghost: Option<GhostRun>,
    /// The rest of a pack that was opened from a file.
    pub following: Vec<Level>,
    /// The level with its start moved, for the first try only, which then counts as assisted.
    pub moved_start: Option<Level>,
    /// A race on a level that is still locked, which earns nothing.
    pub is_practice: bool,
}

/// A run to race against.
#[derive(Clone)]
pub struct GhostRun {
    pub level: Level,
    pub replay: Rc<Replay>,
    /// If so, a restart races whatever is the best run by then.
    pub is_personal_best: bool,
}

impl GhostRun {
    pub fn open(
        replay: &[u8],
        is_personal_best: bool,
        catalogue: &Catalogue,
    ) -> Result<Self, ReplayError> {
        let (level, replay) = catalogue.open_replay(replay)?;
        Ok(Self {
            level,
            replay: Rc::new(replay),
            is_personal_best,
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
            is_practice: false,
        }
    }

    /// A level and a seed that are the same for everyone on a UTC day.
    pub fn daily(game: &Game, day: u32) -> Option<Self> {
        let levels = game.levels();
        let level = levels.get(day as usize % levels.len().max(1))?;
        let date = platform::date_text(day);
        let seed = Digest::EMPTY.text(game.id).text(&date).value() % 1_000_000_000;
        Some(Self {
            seed: Some(seed),
            key: format!("{}/@{date}", game.id),
            ..Self::of(level)
        })
    }

    /// A daily challenge is the same for everyone, so nothing from the shop counts in it.
    pub fn is_daily(&self) -> bool {
        self.key.contains("/@")
    }

    /// Goes by the key, since a run that was saved before an update holds a level that is no longer built in.
    pub fn is_own_level(&self) -> bool {
        self.key.contains("/~")
    }

    /// Whether it earns money and achievements. A level of one's own could make either free.
    pub fn earns_rewards(&self) -> bool {
        !self.is_own_level() && !self.is_practice
    }

    /// Against a replay, with the same luck that it had.
    pub fn racing(self, ghost: GhostRun) -> Self {
        Self {
            seed: Some(ghost.replay.setup.seed),
            ghost: Some(ghost),
            ..self
        }
    }

    /// If the ghost is the player's best run, makes it today's best.
    pub fn with_latest_ghost(self, store: &Store, catalogue: &Catalogue) -> Self {
        let races_best = self
            .ghost
            .as_ref()
            .is_some_and(|ghost| ghost.is_personal_best);
        if races_best
            && let Some(best) = store.best_replay(&self.key)
            && let Ok(ghost) = GhostRun::open(&best, true, catalogue)
        {
            return self.racing(ghost);
        }
        self
    }
}

//! How far the player is through a game's levels: which are open, and which comes next.

use super::Profile;
use crate::catalogue::Level;
use crate::game::unlocks::{self, UnlockKind};

const TIERS_A_STAR: u32 = 2;

/// Whether it is on the road from the first level to the last. One that a deed opens lies off it.
pub fn is_on_the_road(level: &Level) -> bool {
    let info = level.info();
    let is_by_deed =
        level.is_built_in && unlocks::find(info.game, UnlockKind::Level, &info.id).is_some();
    info.id != "classic" && !info.goals.is_endless() && level.event.is_none() && !is_by_deed
}

/// The part of its id before the first dash.
pub fn number_of(level: &Level) -> &str {
    level.info().id.split('-').next().unwrap_or_default()
}

impl Profile {
    /// Winning a level of the campaign opens the next. Others are open unless they wait on a deed.
    pub fn is_unlocked(&self, levels: &[Level], index: usize) -> bool {
        let is_won = |level: &Level| self.record(&level.key()).won;
        let level = &levels[index];
        let info = level.info();
        if level.is_built_in && !self.has_opened(info.game, UnlockKind::Level, &info.id) {
            return false;
        }
        if !is_on_the_road(level) || is_won(level) || self.settings.unlock_everything {
            return true;
        }
        let mut earlier = levels[..index].iter().filter(|level| is_on_the_road(level));
        let Some(previous) = earlier.next_back() else {
            return true;
        };
        // A boss shares the number of the level before it, and does not bar the road.
        let before_boss = earlier
            .next_back()
            .filter(|level| level.is_built_in && number_of(level) == number_of(previous));
        is_won(previous) || before_boss.is_some_and(is_won)
    }

    /// A win opens the next tier of difficulty. An endless level opens some with each star.
    pub fn top_open_tier(&self, level: &Level) -> u32 {
        let record = self.record(&level.key());
        let earned = if self.settings.unlock_everything {
            u32::MAX
        } else if level.info().goals.is_endless() {
            u32::from(record.stars) * TIERS_A_STAR
        } else {
            record.tier.saturating_add(record.won.into())
        };
        earned.min(level.options.top_tier())
    }

    /// What "Play" starts: the campaign's next level, or else a level of the full game, or else `classic`.
    pub fn next_level<'a>(&self, levels: &'a [Level]) -> Option<&'a Level> {
        let is_still_to_win =
            |level: &&Level| is_on_the_road(level) && !self.record(&level.key()).won;
        let is_full_game = |level: &&Level| {
            let info = level.info();
            let is_open = self.has_opened(info.game, UnlockKind::Level, &info.id);
            is_open && info.goals.is_endless() && info.id != "classic"
        };
        levels
            .iter()
            .find(is_still_to_win)
            .or_else(|| levels.iter().find(is_full_game))
            .or(levels.last())
    }
}

//! Teams' records, which stand apart from solo ones, and from those of teams of another size.

use super::{Profile, is_on_the_road};
use crate::catalogue::Level;
use crate::engine::MAX_PLAYERS;

const PREFIX: &str = "team-";

/// What a team's results on the level with this key are filed under.
pub fn team_key(level_key: &str, players: usize, is_duel: bool) -> String {
    let duel = if is_duel { "-duel" } else { "" };
    format!("{PREFIX}{players}{duel}/{level_key}")
}

pub(super) fn is_team_key(key: &str) -> bool {
    key.starts_with(PREFIX)
}

impl Profile {
    fn is_won_by_a_team(&self, level: &Level) -> bool {
        let is_won = |players, is_duel| self.record(&team_key(&level.key(), players, is_duel)).won;
        (2..=MAX_PLAYERS).any(|players| is_won(players, false) || is_won(players, true))
    }

    /// All that is open to one player, and each level of the campaign after one that a team has won.
    pub fn levels_open_to_teams(&self, levels: &[Level]) -> Vec<Level> {
        let mut open = Vec::new();
        let mut follows_a_win = false;
        for (index, level) in levels.iter().enumerate() {
            let is_next = follows_a_win && is_on_the_road(level);
            if level.info().max_players > 1 && (is_next || self.is_unlocked(levels, index)) {
                open.push(level.clone());
            }
            if is_on_the_road(level) {
                follows_a_win = self.is_won_by_a_team(level);
            }
        }
        open
    }

    /// The first of `open` that no team has won, or else the last.
    pub fn next_for_teams(&self, open: &[Level]) -> usize {
        let is_to_win = |level: &Level| is_on_the_road(level) && !self.is_won_by_a_team(level);
        let next = open.iter().position(is_to_win);
        next.unwrap_or(open.len().saturating_sub(1))
    }
}

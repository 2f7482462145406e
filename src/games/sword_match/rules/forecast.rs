//! What a move would do before anything falls: for the aim on the screen, the hint and the bots.

use super::events::UNIT_DIE;
use super::{Event, Level, Special, Swap, SwordMatch};
use crate::level::Goal;

/// In points of a wanted unit's health.
const GOAL_WORTH: f32 = 3.0;
const BYSTANDER_WORTH: f32 = 0.3;
const OBSTACLE_WORTH: f32 = 0.6;

/// What it is worth to have a special sword on the board.
pub fn special_worth(special: Special) -> f32 {
    [2.5, 2.0, 3.0, 7.0][special as usize]
}

impl SwordMatch {
    /// The events of a swap's first volley. None if it is no move.
    pub fn foresee(&self, level: &Level, swap: Swap) -> Vec<Event> {
        let mut events = Vec::new();
        if self.board.is_move(swap) {
            let mut future = self.clone();
            future.board.swap(swap);
            future.unsheathe(level, Some(swap), &mut events);
            while !future.strokes.is_empty() {
                future.fly(level, &mut events);
            }
        }
        events
    }

    /// How far some events go toward the goals that are still `wanted`.
    pub fn worth(&self, level: &Level, events: &[Event], wanted: &[&Goal]) -> f32 {
        let is_wanted = |event: &str, name| wanted.iter().any(|goal| goal.counts(event, name));
        // In a siege every unit must go, and the nearer the gate, the sooner.
        let urgency = |role: usize, row: i32| match &level.siege {
            Some(_) => 1.0 + 8.0 / (self.board.size().y - row).pow(2) as f32,
            None if is_wanted(UNIT_DIE.name, Some(&level.roles[role].name)) => 1.0,
            None => BYSTANDER_WORTH,
        };
        let worth = |&event: &Event| {
            let fact = event.fact(level);
            let own = match event {
                Event::Hit {
                    role, at, damage, ..
                } => return damage as f32 * urgency(role, at.y),
                Event::Killed { role, at } => return GOAL_WORTH * urgency(role, at.y),
                Event::Forged(forging) => special_worth(forging.special),
                Event::Fired(_, special) => -special_worth(special) * 0.6,
                Event::Cleared(..) | Event::Blocked(_) => OBSTACLE_WORTH,
                Event::Matched { .. } | Event::Cut(..) => 0.1,
                _ => 0.0,
            };
            own + if is_wanted(fact.kind.name, fact.name) {
                GOAL_WORTH
            } else {
                0.0
            }
        };
        events.iter().map(worth).sum()
    }

    /// Every move with its worth, the best first.
    pub fn rated_moves(&self, level: &Level, wanted: &[&Goal]) -> Vec<(f32, Swap)> {
        let rate = |swap| (self.worth(level, &self.foresee(level, swap), wanted), swap);
        let mut rated: Vec<_> = self.board.moves().map(rate).collect();
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        rated
    }
}

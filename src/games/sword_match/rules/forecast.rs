//! What a move would do before anything falls: for the aim on the screen, the hint and the bots.

use super::events::UNIT_DIE;
use super::{Event, Level, Special, Swap, SwordMatch};
use crate::level::Goal;

/// Worth is measured in points of damage to a unit that a goal wants dead.
const GOAL_WORTH: f32 = 3.0;
const BYSTANDER_WORTH: f32 = 0.3;
const OBSTACLE_WORTH: f32 = 0.6;
const SWORD_WORTH: f32 = 0.1;
/// Firing a special sword costs this fraction of the worth of keeping it.
const FIRING_COST: f32 = 0.6;
/// The extra weight of hurting a unit next to the gate. It falls with the square of the distance.
const GATE_URGENCY: f32 = 8.0;

/// What it is worth to have a special sword on the board.
pub fn special_worth(special: Special) -> f32 {
    match special {
        Special::Cross => 2.5,
        Special::Burst => 2.0,
        Special::Seeker => 3.0,
        Special::Taiji => 7.0,
    }
}

#[derive(Clone, Copy)]
pub struct RatedMove {
    pub swap: Swap,
    pub worth: f32,
}

impl SwordMatch {
    /// The events of a swap's first volley. Empty if the swap is not a legal move.
    pub fn forecast(&self, level: &Level, swap: Swap) -> Vec<Event> {
        let mut events = Vec::new();
        if self.board.is_move(swap) {
            let mut future = self.clone();
            future.board.swap(swap);
            future.unsheathe(level, Some(swap), &mut events);
            while !future.projectiles.is_empty() {
                future.fly(level, &mut events);
            }
        }
        events
    }

    /// How far some events go toward the goals that are still `wanted`.
    pub fn worth(&self, level: &Level, events: &[Event], wanted: &[&Goal]) -> f32 {
        events
            .iter()
            .map(|&event| self.event_worth(level, event, wanted))
            .sum()
    }

    fn event_worth(&self, level: &Level, event: Event, wanted: &[&Goal]) -> f32 {
        let base = match event {
            Event::Hit {
                role, at, damage, ..
            } => {
                return damage as f32 * self.urgency(level, role, at.y, wanted);
            }
            Event::Killed { role, at } => {
                return GOAL_WORTH * self.urgency(level, role, at.y, wanted);
            }
            Event::Forged(forging) => special_worth(forging.special),
            Event::Fired(_, special) => -special_worth(special) * FIRING_COST,
            Event::Cleared(..) | Event::Blocked(_) => OBSTACLE_WORTH,
            Event::Matched { .. } | Event::Cut(..) => SWORD_WORTH,
            _ => 0.0,
        };
        let named = event.named(level);
        let is_wanted = wanted
            .iter()
            .any(|goal| goal.counts(named.kind.name, named.name));
        let bonus = if is_wanted { GOAL_WORTH } else { 0.0 };
        base + bonus
    }

    /// How much it matters to hurt a unit of this role in this row.
    fn urgency(&self, level: &Level, role: usize, row: i32, wanted: &[&Goal]) -> f32 {
        if level.siege.is_some() {
            // Every unit must go, and the nearer the gate, the sooner.
            let rows_to_gate = self.board.size().y - row;
            return 1.0 + GATE_URGENCY / rows_to_gate.pow(2) as f32;
        }
        let name = level.roles[role].name.as_str();
        let is_wanted = wanted
            .iter()
            .any(|goal| goal.counts(UNIT_DIE.name, Some(name)));
        if is_wanted { 1.0 } else { BYSTANDER_WORTH }
    }

    /// Every move with its worth, the best first.
    pub fn rated_moves(&self, level: &Level, wanted: &[&Goal]) -> Vec<RatedMove> {
        let mut rated = Vec::new();
        for swap in self.board.moves() {
            let events = self.forecast(level, swap);
            let worth = self.worth(level, &events, wanted);
            rated.push(RatedMove { swap, worth });
        }
        rated.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        rated
    }
}

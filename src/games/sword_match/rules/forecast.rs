//! What a move would do before anything falls: for the aim on the screen, the hint and the bots.

use super::events::{UNIT_DIE, UNSEAL};
use super::{Act, Event, Level, Mark, RoleKind, Special, Swap, SwordMatch};
use crate::engine::math::IVec2;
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
/// For each point of the player's health.
const HEALTH_WORTH: f32 = 2.5;
const FRIEND_HIT_WORTH: f32 = -20.0;
const FRIEND_LOST_WORTH: f32 = -200.0;
/// For each cell that a pearl comes down.
const PEARL_STEP_WORTH: f32 = 1.5;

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

/// What the player is after.
struct Needs<'a> {
    goals: &'a [&'a Goal],
    roads: Vec<IVec2>,
    pearls: Vec<IVec2>,
}

impl Needs<'_> {
    fn wants(&self, event: &str, name: Option<&str>) -> bool {
        self.goals.iter().any(|goal| goal.counts(event, name))
    }

    fn is_under_a_pearl(&self, at: IVec2) -> bool {
        let is_over = |pearl: &IVec2| pearl.x == at.x && pearl.y < at.y;
        self.pearls.iter().any(is_over)
    }

    fn is_in_the_way(&self, at: IVec2) -> bool {
        self.roads.contains(&at) || self.is_under_a_pearl(at)
    }

    /// The worth to the pearls of emptying these cells.
    fn pearl_worth(&self, cells: impl IntoIterator<Item = IVec2>) -> f32 {
        let under = cells.into_iter().filter(|&at| self.is_under_a_pearl(at));
        PEARL_STEP_WORTH * under.count() as f32
    }
}

impl SwordMatch {
    /// The events of a swap's first volley. Empty if the swap is not a legal move.
    pub fn forecast(&self, level: &Level, swap: Swap) -> Vec<Event> {
        let mut events = Vec::new();
        if self.board.is_move(swap) {
            let mut future = self.clone();
            future.is_aimed = true;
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
        let needs = Needs {
            goals: wanted,
            roads: self.roads(level),
            pearls: self.pearls(),
        };
        events
            .iter()
            .map(|&event| self.event_worth(level, event, &needs))
            .sum()
    }

    /// The cells that friends have yet to walk through.
    fn roads(&self, level: &Level) -> Vec<IVec2> {
        let friends = self.living().filter(|unit| unit.is_friend(level));
        friends.flat_map(|unit| self.road_of(level, unit)).collect()
    }

    fn parry_worth(&self, level: &Level, mark: Mark) -> f32 {
        // A mark of an imagined future may be that of a unit which has yet to come.
        if mark.act == Act::Strike && mark.unit < self.units.len() {
            HEALTH_WORTH * self.strike_damage(level, mark.unit) as f32
        } else {
            OBSTACLE_WORTH
        }
    }

    fn event_worth(&self, level: &Level, event: Event, needs: &Needs) -> f32 {
        let base = match event {
            Event::Hit {
                role, at, damage, ..
            } => {
                return damage as f32 * self.urgency(level, role, at, needs);
            }
            Event::Killed { role, at } | Event::Unsealed { role, at } => {
                return GOAL_WORTH * self.urgency(level, role, at, needs);
            }
            Event::FriendHit {
                has_fallen: true, ..
            } => FRIEND_LOST_WORTH,
            Event::FriendHit { .. } => FRIEND_HIT_WORTH,
            Event::Parried(mark) => self.parry_worth(level, mark),
            Event::Mended(amount) => HEALTH_WORTH * amount as f32,
            Event::Blocked(at) if self.is_proof_against_it(level, at) => 0.0,
            Event::Cleared(at, _) | Event::Blocked(at) if needs.is_in_the_way(at) => GOAL_WORTH,
            Event::Forged(forging) => special_worth(forging.special),
            Event::Fired(_, special) => -special_worth(special) * FIRING_COST,
            Event::Cleared(..) | Event::Blocked(_) => OBSTACLE_WORTH,
            Event::Matched { shape, .. } => SWORD_WORTH + needs.pearl_worth(shape.cells()),
            Event::Cut(at, _) => SWORD_WORTH + needs.pearl_worth([at]),
            _ => 0.0,
        };
        let named = event.named(level);
        let is_wanted = needs.wants(named.kind.name, named.name);
        let bonus = if is_wanted { GOAL_WORTH } else { 0.0 };
        base + bonus
    }

    /// Whether a blocked hit here was on a seal or a ward, and so did no good at all.
    fn is_proof_against_it(&self, level: &Level, at: IVec2) -> bool {
        self.unit_at(level, at).is_some_and(|index| {
            let unit = &self.units[index];
            !unit.is_enemy(level) || self.is_warded(level, unit)
        })
    }

    /// How much it matters to hurt a unit of this role in this cell.
    fn urgency(&self, level: &Level, role: usize, at: IVec2, needs: &Needs) -> f32 {
        if level.siege.is_some() {
            // Every unit must go, and the nearer the gate, the sooner.
            let rows_to_gate = (self.board.size().y - at.y).max(1);
            return 1.0 + GATE_URGENCY / rows_to_gate.pow(2) as f32;
        }
        let role = &level.roles[role];
        let is_wanted = if role.kind == RoleKind::Seal {
            needs.wants(UNSEAL.name, Some(&role.name))
                || self.living().any(|unit| self.is_warded(level, unit))
        } else {
            needs.wants(UNIT_DIE.name, Some(&role.name)) || self.health.is_some()
        };
        if is_wanted || needs.is_in_the_way(at) {
            1.0
        } else {
            BYSTANDER_WORTH
        }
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

//! Friends, who must not be hit, and the units that walk across the board.

use super::{Act, Cell, Event, Level, Swap, SwordMatch, Unit};
use crate::engine::math::IVec2;

impl SwordMatch {
    /// Only a move's own volley hurts a friend, since only that can be seen before it is made.
    pub(super) fn hit_friend(
        &mut self,
        level: &Level,
        index: usize,
        at: IVec2,
        events: &mut Vec<Event>,
    ) {
        if !self.is_aimed {
            return;
        }
        if !self.no_damage {
            self.units[index].health -= 1;
        }
        let has_fallen = !self.units[index].is_alive();
        events.push(Event::FriendHit {
            unit: index,
            at,
            has_fallen,
        });
        if has_fallen {
            self.remove_unit(level, index);
            self.has_lost_a_friend = true;
        }
    }

    pub fn spares_friends(&self, level: &Level, swap: Swap) -> bool {
        if !self.living().any(|unit| unit.is_friend(level)) {
            return true;
        }
        let is_friend_hit = |event: &Event| matches!(event, Event::FriendHit { .. });
        !self.forecast(level, swap).iter().any(is_friend_hit)
    }

    /// The cells that a unit has yet to walk through. Empty if it does not walk.
    pub fn road_of(&self, level: &Level, unit: &Unit) -> Vec<IVec2> {
        let role = &level.roles[unit.role];
        let mut road = Vec::new();
        if role.acts.contains(&Act::Walk) {
            let mut at = unit.at;
            while let Some(next) = self.board.next_open_cell(at, role.heading) {
                road.push(next);
                at = next;
            }
        }
        road
    }

    /// Takes a step along the road, unless something is in the way. Returns the cell stepped to.
    pub(super) fn walk(
        &mut self,
        level: &Level,
        index: usize,
        events: &mut Vec<Event>,
    ) -> Option<IVec2> {
        let unit = self.units[index];
        let heading = level.roles[unit.role].heading;
        if let Some(to) = self.board.next_open_cell(unit.at, heading) {
            if !self.board[to].is_loose() || !self.move_unit(index, to) {
                return None;
            }
            self.has_gaps |= self.board[unit.at].cell == Cell::Empty;
            return Some(to);
        }
        if unit.is_friend(level) {
            self.remove_unit(level, index);
            self.add_score(level.tuning.kill_score);
            events.push(Event::Arrived {
                role: unit.role,
                at: unit.at,
            });
        } else {
            self.breach(level, index, events);
        }
        None
    }
}

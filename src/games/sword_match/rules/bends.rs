//! What turns a flight: mirrors, portals and prisms, and the relics that do the like.

use super::{Cell, Event, Level, Projectile, Rule, Shape, SwordMatch};
use crate::engine::math::{IVec2, ivec2};

/// Mirrors and portals can make a loop, so a flight ends at the bend after this many.
pub const MAX_BENDS: u32 = 8;

impl SwordMatch {
    /// Ends a flight that is going this `way` if the cell bends it, and starts those that come of it.
    /// Returns whether it did.
    pub(super) fn bend(
        &mut self,
        level: &Level,
        mut flight: Projectile,
        at: IVec2,
        way: IVec2,
        events: &mut Vec<Event>,
    ) -> bool {
        let (exit, ways) = match self.board[at].cell {
            Cell::Mirror { rising: true } => (at, vec![ivec2(-way.y, -way.x)]),
            Cell::Mirror { rising: false } => (at, vec![ivec2(way.y, way.x)]),
            Cell::Portal { .. } => (self.other_portal(at), vec![way]),
            Cell::Prism if !flight.is_split => {
                flight.is_split = true;
                (at, vec![way, way.perp(), -way.perp()])
            }
            _ => return false,
        };
        if flight.bends < MAX_BENDS {
            events.push(Event::Bent(at));
            for way in ways {
                self.redirect(level, flight, exit, way);
            }
        }
        true
    }

    fn other_portal(&self, at: IVec2) -> IVec2 {
        let mut cells = self.board.cells();
        cells
            .find(|&other| other != at && self.board[other].cell == self.board[at].cell)
            .unwrap_or(at)
    }

    fn redirect(&mut self, level: &Level, flight: Projectile, from: IVec2, way: IVec2) {
        let shape = self.flight(level, from, way, flight.element);
        self.projectiles.push(Projectile {
            from,
            shape,
            age: 0,
            crossed: flight.crossed + flight.age,
            bends: flight.bends + 1,
            ..flight
        });
    }

    /// With the relic, a straight flight that has hit nobody comes back from its `last` cell, half as hard.
    pub(super) fn rebound(
        &mut self,
        level: &Level,
        mut flight: Projectile,
        last: IVec2,
        way: IVec2,
    ) {
        let has_missed = !flight.has_hit && flight.bends == 0;
        if has_missed && self.has_rule(level, Rule::Rebound, flight.element) {
            flight.damage = flight.damage.div_ceil(2);
            self.redirect(level, flight, last, -way);
        }
    }

    /// With the relic, a flight sends swords to both sides of the first enemy that it hits.
    pub(super) fn fork(&mut self, level: &Level, flight: &mut Projectile, at: IVec2) {
        if let Shape::Flight { way, .. } = flight.shape
            && !flight.is_split
            && self.has_rule(level, Rule::Fork, flight.element)
        {
            flight.is_split = true;
            self.redirect(level, *flight, at, way.perp());
            self.redirect(level, *flight, at, -way.perp());
        }
    }
}

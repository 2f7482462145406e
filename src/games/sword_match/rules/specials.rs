//! Turns matches, special swords and pairs of special swords into projectiles.

use super::board::DIRECTIONS;
use super::matching::{forgings, matches};
use super::{
    Cell, Element, Event, Level, Match, Projectile, Rule, Shape, Special, Swap, SwordMatch,
};
use crate::engine::math::IVec2;

const BURST_RADIUS: u32 = 2;
const SEEKERS_FROM_A_PAIR: usize = 3;

impl SwordMatch {
    /// Launches whatever `swap`, or a fall, has matched or paired. Returns whether there was
    /// anything.
    pub(super) fn unsheathe(
        &mut self,
        level: &Level,
        swap: Option<Swap>,
        events: &mut Vec<Event>,
    ) -> bool {
        if let Some(swap) = swap
            && self.board.is_pair(swap)
        {
            self.fire_pair(level, swap, events);
        }
        self.matched = matches(&self.board);
        if self.matched.is_empty() && self.projectiles.is_empty() {
            return false;
        }
        self.cascade += 1;
        if level.tuning.specials {
            self.forgings = forgings(&self.matched, swap);
            for &forging in &self.forgings {
                events.push(Event::Forged(forging));
            }
        }
        let charge = if swap.is_some() {
            std::mem::take(&mut self.charge)
        } else {
            0
        };
        for shape in self.matched.clone() {
            let points = shape.count() * level.tuning.sword_score * self.cascade;
            self.add_score(points);
            events.push(Event::Matched {
                shape,
                cascade: self.cascade,
                points,
            });
            let damage = shape.count() * level.tuning.sword_damage + charge;
            self.launch_match(level, shape, damage);
            for at in shape.cells() {
                self.take_sword(level, at, events);
            }
        }
        true
    }

    pub(super) fn launch(&mut self, from: IVec2, shape: Shape, element: Element, damage: u32) {
        self.projectiles
            .push(Projectile::new(from, shape, element, damage));
    }

    /// Sends a match's swords off both its ends, and wherever else a relic sends them.
    fn launch_match(&mut self, level: &Level, shape: Match, damage: u32) {
        let element = shape.element;
        let middle = shape.first + shape.size / 2;
        for (end, way) in shape.ends() {
            let mut flights = vec![(end, way)];
            if self.has_rule(level, Rule::Wide, element) {
                flights.push((end + way.perp(), way));
                flights.push((end - way.perp(), way));
            }
            if self.has_rule(level, Rule::Crosswise, element) {
                flights.push((middle, way.perp()));
            }
            if self.has_rule(level, Rule::Diagonal, element) {
                flights.push((end, way + way.perp()));
                flights.push((end, way - way.perp()));
            }
            for (from, way) in flights {
                if self.board.contains(from) {
                    let flight = self.flight(level, from, way, element);
                    self.launch(from, flight, element, damage);
                }
            }
        }
    }

    /// A flight from this cell, as far as it can go.
    pub(super) fn flight(&self, level: &Level, from: IVec2, way: IVec2, element: Element) -> Shape {
        let pierces = self.has_rule(level, Rule::Pierce, element);
        let range = self.board.flight_range(from, way, pierces);
        Shape::Flight { way, range }
    }

    pub(super) fn launch_seeker(
        &mut self,
        level: &Level,
        from: IVec2,
        carries: Option<Special>,
        element: Element,
        damage: u32,
    ) {
        let to = self.seeker_target(level, from, element);
        self.launch(from, Shape::Seek { to, carries }, element, damage);
    }

    pub(super) fn fire(
        &mut self,
        level: &Level,
        at: IVec2,
        special: Special,
        element: Element,
        events: &mut Vec<Event>,
    ) {
        self.launch_special(level, at, special, element);
        events.push(Event::Fired(at, special));
    }

    pub(super) fn launch_special(
        &mut self,
        level: &Level,
        at: IVec2,
        special: Special,
        element: Element,
    ) {
        let damage = level.tuning.special_damage;
        match special {
            Special::Cross => {
                for way in DIRECTIONS {
                    self.launch(at, Shape::Cut { way }, element, damage);
                }
            }
            Special::Burst => {
                let radius = BURST_RADIUS;
                self.launch(at, Shape::Burst { radius }, element, damage);
            }
            Special::Seeker => self.launch_seeker(level, at, None, element, damage),
            Special::Taiji => self.launch(at, Shape::Gather { into: None }, element, damage),
        }
    }

    /// Sets off a pair of special swords, where the moved one landed.
    fn fire_pair(&mut self, level: &Level, Swap { from, to: at }: Swap, events: &mut Vec<Event>) {
        use Special::{Burst, Cross, Seeker, Taiji};
        // The lesser of the two gives the element.
        let (lesser, greater) = if self.board[from].special < self.board[at].special {
            (from, at)
        } else {
            (at, from)
        };
        let first = self.board[lesser].special;
        let element = self.board[lesser].sword().unwrap_or(Element::Metal);
        let second = self.board[greater].special.unwrap_or(Taiji);
        let damage = level.tuning.special_damage;
        self.board[greater] = Cell::Empty.into();
        let Some(first) = first else {
            self.fire(level, greater, Taiji, element, events);
            return;
        };
        self.board[lesser] = Cell::Empty.into();
        events.extend([Event::Paired(at), Event::Fired(at, second)]);
        match (first, second) {
            (Cross, Cross) => {
                for way in DIRECTIONS {
                    let diagonal = way + way.perp();
                    self.launch(at, Shape::Cut { way }, element, damage * 2);
                    self.launch(at, Shape::Cut { way: diagonal }, element, damage * 2);
                }
            }
            (Cross, Burst) => {
                for way in DIRECTIONS {
                    for lane in [-1, 0, 1] {
                        self.launch(at + way.perp() * lane, Shape::Cut { way }, element, damage);
                    }
                }
            }
            (Seeker, Seeker) => {
                for _ in 0..SEEKERS_FROM_A_PAIR {
                    self.launch_seeker(level, at, None, element, damage);
                }
            }
            (Taiji, Taiji) => {
                let radius = self.board.size().element_sum() as u32;
                self.launch(at, Shape::Burst { radius }, element, damage * 2);
            }
            (_, Taiji) => self.launch(at, Shape::Gather { into: Some(first) }, element, damage),
            (_, Seeker) => self.launch_seeker(level, at, Some(first), element, damage),
            _ => {
                let radius = BURST_RADIUS * 2;
                self.launch(at, Shape::Burst { radius }, element, damage * 2);
            }
        }
    }

    /// Where a seeker goes: to the weakest unit that it can harm, or else an obstacle, that the fewest
    /// others are after.
    fn seeker_target(&self, level: &Level, from: IVec2, element: Element) -> IVec2 {
        let rivals = |at: IVec2| {
            self.projectiles
                .iter()
                .filter(|projectile| matches!(projectile.shape, Shape::Seek { to, .. } if to == at))
                .count()
        };
        let weakest = self
            .living()
            .filter(|unit| self.can_harm(level, unit, element))
            .min_by_key(|unit| (rivals(unit.at), unit.health));
        if let Some(unit) = weakest {
            return unit.at;
        }
        let obstacles = self
            .board
            .cells()
            .filter(|&at| self.board[at].obstacle().is_some());
        let mut opposite_cell = self.board.size() - 1 - from;
        if self.board[opposite_cell].cell == Cell::Unit {
            opposite_cell = from;
        }
        obstacles
            .min_by_key(|&at| rivals(at))
            .unwrap_or(opposite_cell)
    }
}

//! Turns matches, special swords and pairs of special swords into projectiles.

use super::board::DIRECTIONS;
use super::matching::{forgings, matches};
use super::{Cell, Element, Event, Level, Projectile, Shape, Special, Swap, SwordMatch};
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
        for shape in self.matched.clone() {
            let points = shape.count() * level.tuning.sword_score * self.cascade;
            self.add_score(points);
            events.push(Event::Matched {
                shape,
                cascade: self.cascade,
                points,
            });
            let damage = shape.count() * level.tuning.sword_damage;
            for (end, way) in shape.ends() {
                let range = self.board.flight_range(end, way);
                self.launch(end, Shape::Flight { way, range }, shape.element, damage);
            }
            for at in shape.cells() {
                self.take_sword(level, at, events);
            }
        }
        true
    }

    pub(super) fn launch(&mut self, from: IVec2, shape: Shape, element: Element, damage: u32) {
        self.projectiles.push(Projectile {
            from,
            shape,
            element,
            damage,
            age: 0,
        });
    }

    fn launch_seeker(
        &mut self,
        from: IVec2,
        carries: Option<Special>,
        element: Element,
        damage: u32,
    ) {
        let to = self.seeker_target(from);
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
            Special::Seeker => self.launch_seeker(at, None, element, damage),
            Special::Taiji => self.launch(at, Shape::Gather { into: None }, element, damage),
        }
        events.push(Event::Fired(at, special));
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
                    self.launch_seeker(at, None, element, damage);
                }
            }
            (Taiji, Taiji) => {
                let radius = self.board.size().element_sum() as u32;
                self.launch(at, Shape::Burst { radius }, element, damage * 2);
            }
            (_, Taiji) => self.launch(at, Shape::Gather { into: Some(first) }, element, damage),
            (_, Seeker) => self.launch_seeker(at, Some(first), element, damage),
            _ => {
                let radius = BURST_RADIUS * 2;
                self.launch(at, Shape::Burst { radius }, element, damage * 2);
            }
        }
    }

    /// Where a seeker goes: to the weakest unit, or else an obstacle, that the fewest others are after.
    fn seeker_target(&self, from: IVec2) -> IVec2 {
        let rivals = |at: IVec2| {
            self.projectiles
                .iter()
                .filter(|projectile| matches!(projectile.shape, Shape::Seek { to, .. } if to == at))
                .count()
        };
        let weakest = self
            .living()
            .min_by_key(|unit| (rivals(unit.at), unit.health));
        if let Some(unit) = weakest {
            return unit.at;
        }
        let obstacles = self
            .board
            .cells()
            .filter(|&at| self.board[at].obstacle().is_some());
        let opposite_cell = self.board.size() - 1 - from;
        obstacles
            .min_by_key(|&at| rivals(at))
            .unwrap_or(opposite_cell)
    }
}

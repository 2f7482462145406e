//! What leaves the sheaths: matches, special swords and pairs of them, as strokes.

use super::board::WAYS;
use super::matching::{forgings, matches};
use super::{Cell, Element, Event, Level, Shape, Special, Stroke, Swap, SwordMatch};
use crate::engine::math::IVec2;

const BURST_RADIUS: u32 = 2;
const SEEKERS_FROM_A_PAIR: usize = 3;

impl SwordMatch {
    /// Takes whatever `swap`, or a fall, has matched or paired. Returns whether there was anything.
    pub(super) fn unsheathe(
        &mut self,
        level: &Level,
        swap: Option<Swap>,
        events: &mut Vec<Event>,
    ) -> bool {
        if let Some(swap) = swap.filter(|&swap| self.board.is_pair(swap)) {
            self.fire_pair(level, swap, events);
        }
        self.matched = matches(&self.board);
        if self.matched.is_empty() && self.strokes.is_empty() {
            return false;
        }
        self.cascade += 1;
        if level.tuning.specials {
            self.forgings = forgings(&self.matched, swap);
            events.extend(self.forgings.iter().map(|&forging| Event::Forged(forging)));
        }
        for shape in self.matched.clone() {
            let points = shape.count() * level.tuning.sword_score * self.cascade;
            self.add_score(points);
            events.push(Event::Matched {
                shape,
                cascade: self.cascade,
                points,
            });
            for (end, way) in shape.ends() {
                let flight = Shape::Flight {
                    way,
                    room: self.board.room(end, way),
                };
                self.launch(
                    end,
                    flight,
                    shape.element,
                    shape.count() * level.tuning.sword_damage,
                );
            }
            shape
                .cells()
                .for_each(|at| self.take_sword(level, at, events));
        }
        true
    }

    pub(super) fn launch(&mut self, from: IVec2, shape: Shape, element: Element, damage: u32) {
        self.strokes.push(Stroke {
            from,
            shape,
            element,
            damage,
            age: 0,
        });
    }

    pub(super) fn fire(
        &mut self,
        level: &Level,
        at: IVec2,
        special: Special,
        element: Element,
        events: &mut Vec<Event>,
    ) {
        let shapes = match special {
            Special::Cross => WAYS.map(|way| Shape::Cut { way }).to_vec(),
            Special::Burst => vec![Shape::Burst {
                radius: BURST_RADIUS,
            }],
            Special::Seeker => vec![Shape::Seek {
                to: self.quarry(at),
                carries: None,
            }],
            Special::Taiji => vec![Shape::Gather { into: None }],
        };
        shapes
            .into_iter()
            .for_each(|shape| self.launch(at, shape, element, level.tuning.special_damage));
        events.push(Event::Fired(at, special));
    }

    /// A pair goes off where the moved sword landed.
    fn fire_pair(&mut self, level: &Level, Swap { from, to: at }: Swap, events: &mut Vec<Event>) {
        use Special::{Burst, Cross, Seeker, Taiji};
        // The lesser of the two gives the element.
        let (lesser, greater) = if self.board[from].special < self.board[at].special {
            (from, at)
        } else {
            (at, from)
        };
        let (first, element) = (
            self.board[lesser].special,
            self.board[lesser].sword().unwrap_or(Element::Metal),
        );
        let (second, damage) = (
            self.board[greater].special.unwrap_or(Taiji),
            level.tuning.special_damage,
        );
        self.board[greater] = Cell::Empty.into();
        let Some(first) = first else {
            return self.fire(level, greater, Taiji, element, events);
        };
        self.board[lesser] = Cell::Empty.into();
        events.extend([Event::Paired(at), Event::Fired(at, second)]);
        match (first, second) {
            (Cross, Cross) => {
                for way in WAYS.into_iter().flat_map(|way| [way, way + way.perp()]) {
                    self.launch(at, Shape::Cut { way }, element, damage * 2);
                }
            }
            (Cross, Burst) => {
                for (way, lane) in WAYS
                    .into_iter()
                    .flat_map(|way| [-1, 0, 1].map(|lane| (way, lane)))
                {
                    self.launch(at + way.perp() * lane, Shape::Cut { way }, element, damage);
                }
            }
            (Seeker, Seeker) => {
                for _ in 0..SEEKERS_FROM_A_PAIR {
                    self.launch(
                        at,
                        Shape::Seek {
                            to: self.quarry(at),
                            carries: None,
                        },
                        element,
                        damage,
                    );
                }
            }
            (Taiji, Taiji) => {
                let radius = self.board.size().element_sum() as u32;
                self.launch(at, Shape::Burst { radius }, element, damage * 2);
            }
            (_, Taiji) => self.launch(at, Shape::Gather { into: Some(first) }, element, damage),
            (_, Seeker) => self.launch(
                at,
                Shape::Seek {
                    to: self.quarry(at),
                    carries: Some(first),
                },
                element,
                damage,
            ),
            _ => self.launch(
                at,
                Shape::Burst {
                    radius: BURST_RADIUS * 2,
                },
                element,
                damage * 2,
            ),
        }
    }

    /// Where a seeker goes: to the weakest unit, or else an obstacle, that the fewest others are after.
    fn quarry(&self, from: IVec2) -> IVec2 {
        let rivals = |at: IVec2| {
            self.strokes
                .iter()
                .filter(|stroke| matches!(stroke.shape, Shape::Seek { to, .. } if to == at))
                .count()
        };
        let unit = self
            .living()
            .min_by_key(|unit| (rivals(unit.at), unit.health))
            .map(|unit| unit.at);
        let obstacle = || {
            self.board
                .places()
                .filter(|&at| self.board[at].obstacle().is_some())
                .min_by_key(|&at| rivals(at))
        };
        unit.or_else(obstacle)
            .unwrap_or(self.board.size() - 1 - from)
    }
}

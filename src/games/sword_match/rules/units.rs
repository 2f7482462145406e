//! The units, and what they do after each unsheathing.

use super::board::{WAYS, cells_of};
use super::{Act, Cell, Element, Event, Level, Obstacle, Swap, SwordMatch, Tile};
use crate::engine::math::IVec2;
use crate::engine::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    /// Its top left cell.
    pub at: IVec2,
    pub role: usize,
    pub health: u32,
    pub full_health: u32,
    pub element: Option<Element>,
    /// The side that its shield is on.
    pub shield: Option<IVec2>,
    /// Unsheathings until it acts.
    pub wait: u32,
    pub acts_done: usize,
}

impl Unit {
    pub fn new(level: &Level, role: usize, at: IVec2) -> Self {
        let kind = &level.roles[role];
        Self {
            at,
            role,
            health: kind.health,
            full_health: kind.health,
            element: kind.element,
            shield: kind.shield,
            wait: kind.every,
            acts_done: 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn cells(&self, level: &Level) -> impl Iterator<Item = IVec2> + use<> {
        cells_of(self.at, level.roles[self.role].size)
    }

    /// What it will do next.
    pub fn intent(&self, level: &Level) -> Option<Act> {
        let acts = &level.roles[self.role].acts;
        Some(acts[self.acts_done.checked_rem(acts.len())?])
    }

    /// Its intent, unless that is to change a shield or an element which it does not have.
    pub fn threat(&self, level: &Level) -> Option<Act> {
        self.intent(level).filter(|act| match act {
            Act::Turn => self.shield.is_some(),
            Act::Shift => self.element.is_some(),
            _ => true,
        })
    }
}

impl SwordMatch {
    pub fn living(&self) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(|unit| unit.is_alive())
    }

    pub fn unit_at(&self, level: &Level, at: IVec2) -> Option<usize> {
        self.units
            .iter()
            .position(|unit| unit.is_alive() && unit.cells(level).any(|cell| cell == at))
    }

    pub(super) fn let_units_act(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let mut due = Vec::new();
        for (index, unit) in self
            .units
            .iter_mut()
            .enumerate()
            .filter(|(_, unit)| unit.is_alive())
        {
            unit.wait -= 1;
            if unit.wait == 0 {
                due.extend(unit.intent(level).map(|act| (index, act)));
                (unit.wait, unit.acts_done) = (level.roles[unit.role].every, unit.acts_done + 1);
            }
        }
        let miasma = self.board.places_where(|tile| tile.cell == Cell::Miasma);
        if !self.miasma_was_cleared {
            let spread = self.spoil(self.beside(miasma), 1, |_| Cell::Miasma.into(), rng);
            events.extend(spread.into_iter().map(|to| Event::Acted {
                unit: None,
                act: Act::Miasma,
                from: to,
                to,
            }));
        }
        for (index, act) in due {
            let from = self.units[index].at;
            for to in self.act(level, index, act, rng, events) {
                events.push(Event::Acted {
                    unit: Some(index),
                    act,
                    from,
                    to,
                });
            }
        }
    }

    /// Returns the cells that it was done to.
    fn act(
        &mut self,
        level: &Level,
        index: usize,
        act: Act,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) -> Vec<IVec2> {
        let (unit, role) = (self.units[index], &level.roles[self.units[index].role]);
        let (near, anywhere) = (
            self.beside(unit.cells(level)),
            self.board.places_where(Tile::is_plain),
        );
        let hold = |obstacle| {
            move |tile| Tile {
                held_by: Some(obstacle),
                ..tile
            }
        };
        match act {
            Act::Freeze => self.spoil(anywhere, role.power, hold(Obstacle::Ice), rng),
            Act::Chain => self.spoil(anywhere, role.power, hold(Obstacle::Chains), rng),
            Act::Miasma => self.spoil(near, role.power, |_| Cell::Miasma.into(), rng),
            Act::Summon => {
                let places = self.spoil(near, 1, |_| Cell::Unit.into(), rng);
                places
                    .iter()
                    .for_each(|&at| self.add_unit(Unit::new(level, role.summons, at), events));
                places
            }
            Act::Heal => {
                let wounded = self
                    .units
                    .iter_mut()
                    .filter(|unit| (1..unit.full_health).contains(&unit.health));
                let heal = |unit: &mut Unit| {
                    unit.health = unit.full_health.min(unit.health + role.power);
                    unit.at
                };
                wounded.map(heal).collect()
            }
            Act::Move => rng
                .pick(&near)
                .filter(|&to| self.move_unit(index, to))
                .into_iter()
                .collect(),
            Act::Turn => {
                self.units[index].shield = unit.shield.map(IVec2::perp);
                vec![unit.at]
            }
            Act::Shift => {
                self.units[index].element = unit.element.map(Element::bane);
                vec![unit.at]
            }
        }
    }

    /// It changes places with what is there.
    pub(super) fn move_unit(&mut self, index: usize, to: IVec2) -> bool {
        let from = self.units[index].at;
        let moved = self.board.try_change(|board| board.swap(Swap { from, to }));
        self.units[index].at = if moved { to } else { from };
        moved
    }

    /// It takes a dead unit's place in the list, so that a long siege does not grow it.
    pub(super) fn add_unit(&mut self, unit: Unit, events: &mut Vec<Event>) {
        let index = self
            .units
            .iter()
            .position(|unit| !unit.is_alive())
            .unwrap_or(self.units.len());
        self.units
            .splice(index..self.units.len().min(index + 1), [unit]);
        events.push(Event::Spawned {
            unit: index,
            role: unit.role,
            at: unit.at,
        });
    }

    /// The plain swords next to any of `cells`.
    fn beside(&self, cells: impl IntoIterator<Item = IVec2>) -> Vec<IVec2> {
        let neighbours = cells.into_iter().flat_map(|at| WAYS.map(|way| at + way));
        neighbours.filter(|&at| self.board[at].is_plain()).collect()
    }

    /// Changes up to `count` plain swords among `places`, chosen by chance, and returns where.
    pub(super) fn spoil(
        &mut self,
        mut places: Vec<IVec2>,
        count: u32,
        into: impl Fn(Tile) -> Tile,
        rng: &mut Rng,
    ) -> Vec<IVec2> {
        rng.shuffle(&mut places);
        let spoils = |&at: &IVec2| {
            self.board[at].is_plain() && self.board.try_change(|board| board[at] = into(board[at]))
        };
        places
            .into_iter()
            .filter(spoils)
            .take(count as usize)
            .collect()
    }
}

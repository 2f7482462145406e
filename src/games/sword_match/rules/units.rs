//! The units (enemies on the board), and what they do after each of the player's moves.

use super::board::{DIRECTIONS, cells_of};
use super::hitboxes::cell_hitbox;
use super::{Act, Cell, Element, Event, Level, Obstacle, Swap, SwordMatch, Tile};
use crate::engine::collision::boxes_overlap;
use crate::engine::math::IVec2;
use crate::engine::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    /// The unit's top left cell.
    pub at: IVec2,
    pub role: usize,
    pub health: u32,
    pub full_health: u32,
    pub element: Option<Element>,
    /// The side that its shield is on.
    pub shield: Option<IVec2>,
    /// The player's moves until this unit acts.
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
        if acts.is_empty() {
            return None;
        }
        Some(acts[self.acts_done % acts.len()])
    }

    /// Its intent, unless that is to change a shield or an element which it does not have.
    pub fn threat(&self, level: &Level) -> Option<Act> {
        match self.intent(level)? {
            Act::Turn if self.shield.is_none() => None,
            Act::Shift if self.element.is_none() => None,
            act => Some(act),
        }
    }
}

impl SwordMatch {
    pub fn living(&self) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(|unit| unit.is_alive())
    }

    /// The living unit that a sword or the cursor in this cell touches.
    pub fn unit_at(&self, level: &Level, at: IVec2) -> Option<usize> {
        let hitbox = cell_hitbox(at);
        self.units
            .iter()
            .position(|unit| unit.is_alive() && boxes_overlap(hitbox, unit.hitbox(level)))
    }

    pub(super) fn let_units_act(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let due = self.count_down(level);
        if !self.miasma_was_cleared {
            self.spread_miasma(rng, events);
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

    /// Brings each unit a move nearer to acting. Returns those that act now, each with its act.
    fn count_down(&mut self, level: &Level) -> Vec<(usize, Act)> {
        let mut due = Vec::new();
        for (index, unit) in self.units.iter_mut().enumerate() {
            if !unit.is_alive() {
                continue;
            }
            unit.wait -= 1;
            if unit.wait == 0 {
                if let Some(act) = unit.intent(level) {
                    due.push((index, act));
                }
                unit.wait = level.roles[unit.role].every;
                unit.acts_done += 1;
            }
        }
        due
    }

    fn spread_miasma(&mut self, rng: &mut Rng, events: &mut Vec<Event>) {
        let miasma = self.board.cells_where(|tile| tile.cell == Cell::Miasma);
        let near = self.plain_neighbours(miasma);
        for to in self.replace_swords(near, 1, |_| Cell::Miasma.into(), rng) {
            events.push(Event::Acted {
                unit: None,
                act: Act::Miasma,
                from: to,
                to,
            });
        }
    }

    /// Carries out a unit's act, and returns the cells that it affected.
    fn act(
        &mut self,
        level: &Level,
        index: usize,
        act: Act,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) -> Vec<IVec2> {
        let unit = self.units[index];
        let role = &level.roles[unit.role];
        let near = self.plain_neighbours(unit.cells(level));
        let anywhere = self.board.cells_where(Tile::is_plain);
        let freeze = |tile| Tile {
            held_by: Some(Obstacle::Ice),
            ..tile
        };
        let chain = |tile| Tile {
            held_by: Some(Obstacle::Chains),
            ..tile
        };
        match act {
            Act::Freeze => self.replace_swords(anywhere, role.power, freeze, rng),
            Act::Chain => self.replace_swords(anywhere, role.power, chain, rng),
            Act::Miasma => self.replace_swords(near, role.power, |_| Cell::Miasma.into(), rng),
            Act::Summon => {
                let cells = self.replace_swords(near, 1, |_| Cell::Unit.into(), rng);
                for &at in &cells {
                    self.add_unit(Unit::new(level, role.summons, at), events);
                }
                cells
            }
            Act::Heal => self.heal_all(role.power),
            Act::Move => {
                if let Some(to) = rng.pick(&near)
                    && self.move_unit(index, to)
                {
                    vec![to]
                } else {
                    Vec::new()
                }
            }
            Act::Turn => {
                self.units[index].shield = unit.shield.map(IVec2::perp);
                vec![unit.at]
            }
            Act::Shift => {
                self.units[index].element = unit.element.map(Element::weakness);
                vec![unit.at]
            }
        }
    }

    /// Heals every wounded unit, and returns their cells.
    fn heal_all(&mut self, amount: u32) -> Vec<IVec2> {
        let mut healed = Vec::new();
        for unit in &mut self.units {
            if unit.is_alive() && unit.health < unit.full_health {
                unit.health = unit.full_health.min(unit.health + amount);
                healed.push(unit.at);
            }
        }
        healed
    }

    /// Swaps a unit with the tile at `to`, unless that would leave no room for a move. Returns
    /// whether it moved.
    pub(super) fn move_unit(&mut self, index: usize, to: IVec2) -> bool {
        let from = self.units[index].at;
        let moved = self.board.try_change(|board| board.swap(Swap { from, to }));
        if moved {
            self.units[index].at = to;
        }
        moved
    }

    /// Adds a unit, reusing a dead unit's index so that a long siege does not grow the list.
    pub(super) fn add_unit(&mut self, unit: Unit, events: &mut Vec<Event>) {
        let index = match self.units.iter().position(|unit| !unit.is_alive()) {
            Some(dead) => {
                self.units[dead] = unit;
                dead
            }
            None => {
                self.units.push(unit);
                self.units.len() - 1
            }
        };
        events.push(Event::Spawned {
            unit: index,
            role: unit.role,
            at: unit.at,
        });
    }

    /// The plain swords next to any of `cells`.
    fn plain_neighbours(&self, cells: impl IntoIterator<Item = IVec2>) -> Vec<IVec2> {
        let neighbours = cells
            .into_iter()
            .flat_map(|at| DIRECTIONS.map(|direction| at + direction));
        neighbours.filter(|&at| self.board[at].is_plain()).collect()
    }

    /// Changes up to `count` plain swords among `cells`, chosen by chance, and returns where.
    pub(super) fn replace_swords(
        &mut self,
        mut cells: Vec<IVec2>,
        count: u32,
        into: impl Fn(Tile) -> Tile,
        rng: &mut Rng,
    ) -> Vec<IVec2> {
        rng.shuffle(&mut cells);
        let mut changed = Vec::new();
        for at in cells {
            if changed.len() == count as usize {
                break;
            }
            if self.board[at].is_plain()
                && self.board.try_change(|board| board[at] = into(board[at]))
            {
                changed.push(at);
            }
        }
        changed
    }
}

//! What the units do after each of the player's moves.

use super::board::DIRECTIONS;
use super::{Act, Cell, Element, Event, Level, Obstacle, SwordMatch, Tile};
use crate::engine::math::IVec2;
use crate::engine::rng::Rng;

impl SwordMatch {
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
            if !unit.is_alive() || unit.stun > 0 {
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
        let targets = self.take_targets(level, index, act);
        let freeze = |tile| Tile {
            held_by: Some(Obstacle::Ice),
            ..tile
        };
        let chain = |tile| Tile {
            held_by: Some(Obstacle::Chains),
            ..tile
        };
        match act {
            Act::Freeze => self.replace_swords(targets, role.power, freeze, rng),
            Act::Chain => self.replace_swords(targets, role.power, chain, rng),
            Act::Miasma => self.replace_swords(targets, role.power, |_| Cell::Miasma.into(), rng),
            Act::Summon => {
                let cells = self.replace_swords(targets, 1, |_| Cell::Unit.into(), rng);
                for &at in &cells {
                    self.add_unit(self.new_unit(level, role.summons, at), events);
                }
                cells
            }
            Act::Heal => self.heal_enemies(level, role.power),
            Act::Move => {
                if let Some(to) = rng.pick(&targets)
                    && self.board[to].is_plain()
                    && self.move_unit(index, to)
                {
                    vec![to]
                } else {
                    Vec::new()
                }
            }
            Act::Walk => self.walk(level, index, events).into_iter().collect(),
            Act::Strike => self.strike_player(level, index, targets, rng, events),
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

    /// Heals every wounded enemy, and returns their cells.
    fn heal_enemies(&mut self, level: &Level, amount: u32) -> Vec<IVec2> {
        let mut healed = Vec::new();
        for unit in &mut self.units {
            if unit.is_alive() && unit.is_enemy(level) && unit.health < unit.full_health {
                unit.health = unit.full_health.min(unit.health + amount);
                healed.push(unit.at);
            }
        }
        healed
    }

    /// The plain swords next to any of `cells`.
    pub(super) fn plain_neighbours(&self, cells: impl IntoIterator<Item = IVec2>) -> Vec<IVec2> {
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

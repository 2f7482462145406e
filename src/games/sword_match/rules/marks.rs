//! The cells that each enemy shows it will take, a move before it acts. Swords that reach a marked
//! cell parry the act there.

use super::{Act, Cell, Event, Level, SwordMatch, Tile};
use crate::engine::math::IVec2;
use crate::engine::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub unit: usize,
    pub act: Act,
    pub at: IVec2,
}

impl SwordMatch {
    /// The cells among which an act chooses.
    fn reach_of(&self, level: &Level, index: usize, act: Act) -> Vec<IVec2> {
        match act {
            Act::Freeze | Act::Chain => self.board.cells_where(Tile::is_plain),
            // Not only swords, or on a choked board any move would parry every strike.
            Act::Strike => self
                .board
                .cells_where(|tile| !tile.cell.is_fixed() && tile.cell != Cell::Unit),
            Act::Miasma | Act::Summon | Act::Move => {
                self.plain_neighbours(self.units[index].cells(level))
            }
            Act::Heal | Act::Turn | Act::Shift | Act::Walk => Vec::new(),
        }
    }

    /// Has each unit that acts after the next move choose its cells.
    pub(super) fn mark_targets(&mut self, level: &Level, rng: &mut Rng) {
        if !level.tuning.telegraph {
            return;
        }
        for index in 0..self.units.len() {
            let unit = self.units[index];
            if !unit.is_alive() || unit.wait > 1 || unit.stun > 0 || unit.has_marked {
                continue;
            }
            let Some(act) = unit.threat(level) else {
                continue;
            };
            let count = match act {
                Act::Summon | Act::Move => 1,
                Act::Strike => self.strike_count(level, index),
                _ => level.roles[unit.role].power,
            };
            let mut cells = self.reach_of(level, index, act);
            cells.retain(|&at| self.mark_at(at).is_none());
            rng.shuffle(&mut cells);
            for at in cells.into_iter().take(count as usize) {
                self.marks.push(Mark {
                    unit: index,
                    act,
                    at,
                });
            }
            self.units[index].has_marked = true;
        }
    }

    pub fn mark_at(&self, at: IVec2) -> Option<Mark> {
        self.marks.iter().copied().find(|mark| mark.at == at)
    }

    /// The cells that an act may take now: those that are still marked for it, or with no
    /// telegraph all within its reach.
    pub(super) fn take_targets(&mut self, level: &Level, index: usize, act: Act) -> Vec<IVec2> {
        if !level.tuning.telegraph {
            return self.reach_of(level, index, act);
        }
        self.units[index].has_marked = false;
        let own = self.marks.extract_if(.., |mark| mark.unit == index);
        own.map(|mark| mark.at).collect()
    }

    pub(super) fn parry(&mut self, at: IVec2, events: &mut Vec<Event>) {
        let parried = self.marks.extract_if(.., |mark| mark.at == at);
        events.extend(parried.map(Event::Parried));
    }
}

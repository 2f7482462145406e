//! What a power does when its trigger comes, and the burns that one may leave.

use super::Pending;
use crate::engine::math::IVec2;
use crate::engine::rng::Rng;
use crate::games::sword_match::rules::{
    Cell, Effect, Element, Event, Level, Shape, Special, SwordMatch, Tile,
};

/// A blast of one cell.
const SMITE: Shape = Shape::Burst { radius: 0 };
const BLAST: Shape = Shape::Burst { radius: 2 };

impl SwordMatch {
    /// Has every power that is waiting do its work. Returns whether there was one.
    pub fn work_powers(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) -> bool {
        let waiting = std::mem::take(&mut self.pending);
        for &pending in &waiting {
            events.push(Event::Powered {
                power: pending.power,
                at: pending.at,
            });
            self.work(level, pending, rng, events);
        }
        !waiting.is_empty()
    }

    /// Once a fight is won, only the powers that pay or mend still have work to do.
    pub fn forget_attacks(&mut self, level: &Level) {
        self.pending.retain(|pending| {
            let effect = level.powers[pending.power].does;
            matches!(effect, Some(Effect::Mend | Effect::Coins))
        });
    }

    fn work(&mut self, level: &Level, pending: Pending, rng: &mut Rng, events: &mut Vec<Event>) {
        let power = &level.powers[pending.power];
        let Some(effect) = power.does else {
            return;
        };
        let at = pending.at;
        let amount = power.power;
        let element = pending.element.unwrap_or(Element::Metal);
        match effect {
            Effect::Seek => self.launch_seeker(level, at, None, element, amount),
            Effect::Shoot => self.shoot(level, at, None, element, amount),
            Effect::Lob => self.shoot(level, at, Some(Special::Burst), element, amount),
            Effect::Blast => self.launch(at, BLAST, element, amount),
            Effect::Smite => {
                for index in self.enemies(level) {
                    self.launch(self.units[index].at, SMITE, element, amount);
                }
            }
            Effect::Forge => {
                for at in self.any_plain_swords(amount, None, rng) {
                    self.board[at].special = Some(power.special);
                }
            }
            Effect::Dye => {
                for at in self.any_plain_swords(amount, Some(element), rng) {
                    self.board[at].cell = Cell::Sword(element);
                }
            }
            Effect::Burn => {
                if let Some(index) = self.unit_at(level, at) {
                    self.units[index].burn += amount;
                }
            }
            Effect::Stun => {
                if let Some(index) = self.unit_at(level, at) {
                    self.stun(index, amount);
                }
            }
            Effect::StunAll => {
                for index in self.enemies(level) {
                    self.stun(index, amount);
                }
            }
            Effect::Charge => self.charge += amount,
            Effect::Mend => self.mend(amount, events),
            Effect::Guard => {
                if let Some(health) = &mut self.health {
                    health.guard += amount;
                }
            }
            Effect::Coins => {
                if let Some(climb) = &mut self.climb {
                    climb.coins += amount;
                }
            }
        }
    }

    fn stun(&mut self, index: usize, turns: u32) {
        let unit = &mut self.units[index];
        unit.stun = unit.stun.max(turns);
    }

    /// Sends a seeker at the enemy that is lowest on the board, and so nearest the gate.
    fn shoot(
        &mut self,
        level: &Level,
        from: IVec2,
        carries: Option<Special>,
        element: Element,
        damage: u32,
    ) {
        let cells = self.enemies(level).into_iter().map(|i| self.units[i].at);
        if let Some(to) = cells.max_by_key(|at| at.y) {
            self.launch(from, Shape::Seek { to, carries }, element, damage);
        }
    }

    /// Up to `count` plain swords, chosen by chance, that are not of the element `besides`.
    fn any_plain_swords(&self, count: u32, besides: Option<Element>, rng: &mut Rng) -> Vec<IVec2> {
        let is_wanted = |tile: Tile| tile.is_plain() && tile.sword() != besides;
        let mut swords = self.board.cells_where(is_wanted);
        rng.shuffle(&mut swords);
        swords.truncate(count as usize);
        swords
    }

    pub fn burn_enemies(&mut self, level: &Level) {
        for index in self.enemies(level) {
            let unit = self.units[index];
            if unit.burn > 0 {
                self.launch(unit.at, SMITE, Element::Fire, unit.burn);
                self.units[index].burn -= 1;
            }
        }
    }
}

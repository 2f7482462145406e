//! The powers that a player holds: a climb's relics and the home's buildings. One either changes a
//! rule for as long as it is held, or does something when its trigger comes.

mod effects;

use super::{Cell, Element, Event, Level, Rule, SwordMatch, Trigger};
use crate::engine::math::IVec2;
use crate::run::Loadout;

/// Powers set each other off, so each works only this often in one move.
const MAX_USES_A_MOVE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    /// An index into the level's powers.
    pub power: usize,
    /// Triggers since it last worked.
    pub count: u32,
    uses_this_move: u32,
    pub is_used_up: bool,
}

/// A power whose trigger has come, and which works once the board has settled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pending {
    power: usize,
    at: IVec2,
    element: Option<Element>,
}

impl SwordMatch {
    pub(super) fn hold(&mut self, level: &Level, power: usize) {
        self.powers.push(Held {
            power,
            count: 0,
            uses_this_move: 0,
            is_used_up: false,
        });
        let power = &level.powers[power];
        if power.rule == Some(Rule::Sturdy)
            && let Some(health) = &mut self.health
        {
            health.full += power.power;
            health.now += power.power;
        }
    }

    /// Stands each building that the player owns on its plot.
    pub(super) fn build_home(&mut self, level: &Level, loadout: &Loadout) {
        for building in &level.home {
            let owned = loadout.get(&building.name).copied().unwrap_or(0) as usize;
            if let Some(&power) = building.ranks.iter().take(owned).next_back() {
                self.board[building.at] = Cell::Building.into();
                self.hold(level, power);
            }
        }
    }

    /// The summed `power` of what gives swords of this element the rule. 0 if nothing does.
    pub(super) fn rule_power(&self, level: &Level, rule: Rule, element: Element) -> u32 {
        let mut total = 0;
        for held in &self.powers {
            let power = &level.powers[held.power];
            if power.rule == Some(rule) && power.element.is_none_or(|own| own == element) {
                total += power.power;
            }
        }
        total
    }

    pub(super) fn has_rule(&self, level: &Level, rule: Rule, element: Element) -> bool {
        self.rule_power(level, rule, element) > 0
    }

    /// For a rule that works once. Returns its `power`, if one was left.
    pub(super) fn use_up_rule(
        &mut self,
        level: &Level,
        rule: Rule,
        at: IVec2,
        events: &mut Vec<Event>,
    ) -> Option<u32> {
        let has_it = |held: &&mut Held| level.powers[held.power].rule == Some(rule);
        let mut unused = self.powers.iter_mut().filter(|held| !held.is_used_up);
        let held = unused.find(has_it)?;
        held.is_used_up = true;
        let power = held.power;
        events.push(Event::Powered { power, at });
        Some(level.powers[power].power)
    }

    pub(super) fn renew_powers(&mut self) {
        for held in &mut self.powers {
            held.uses_this_move = 0;
        }
    }

    /// Counts an event toward the powers that wait for its like.
    pub(super) fn notice(&mut self, level: &Level, event: Event) {
        let mut trigger = |trigger, at, element| self.trigger(level, trigger, at, element);
        match event {
            Event::Matched { shape, cascade, .. } => {
                let middle = shape.first + shape.size / 2;
                trigger(Trigger::Match, middle, Some(shape.element));
                if cascade > 1 {
                    trigger(Trigger::Cascade, middle, Some(shape.element));
                }
            }
            Event::Hit {
                unit,
                at,
                element,
                doubled,
                by_flight,
                ..
            } => {
                if by_flight {
                    trigger(Trigger::Hit, at, Some(element));
                }
                if by_flight && doubled {
                    trigger(Trigger::Overcome, at, Some(element));
                }
                if self.is_aimed && !self.units_hit.contains(&unit) {
                    self.units_hit.push(unit);
                }
            }
            Event::Forged(forging) => trigger(Trigger::Forge, forging.at, Some(forging.element)),
            Event::Fired(at, _) => trigger(Trigger::Special, at, None),
            Event::Killed { at, .. } => trigger(Trigger::Kill, at, None),
            Event::Parried(mark) => trigger(Trigger::Parry, mark.at, None),
            Event::Hurt { at, damage: 1.. } => trigger(Trigger::Hurt, at, None),
            _ => {}
        }
    }

    /// The triggers that come once a move and all its cascades are over.
    pub(super) fn trigger_after_move(&mut self, level: &Level) {
        let at = self.board.size() / 2;
        self.trigger(level, Trigger::Move, at, None);
        match std::mem::take(&mut self.units_hit).len() {
            0 => self.trigger(level, Trigger::Miss, at, None),
            1 => {}
            _ => self.trigger(level, Trigger::Skewer, at, None),
        }
    }

    pub(super) fn trigger(
        &mut self,
        level: &Level,
        trigger: Trigger,
        at: IVec2,
        element: Option<Element>,
    ) {
        for held in &mut self.powers {
            let power = &level.powers[held.power];
            // Where the trigger has no element, the power's is that of its effect.
            let is_its_element =
                element.is_none() || power.element.is_none() || power.element == element;
            if power.when != Some(trigger)
                || !is_its_element
                || held.uses_this_move >= MAX_USES_A_MOVE
            {
                continue;
            }
            held.count += 1;
            if held.count >= power.every {
                held.count = 0;
                held.uses_this_move += 1;
                self.pending.push(Pending {
                    power: held.power,
                    at: power.plot.unwrap_or(at),
                    element: power.element.or(element),
                });
            }
        }
    }
}

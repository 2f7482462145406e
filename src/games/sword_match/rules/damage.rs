//! What a hit does to an enemy, a seal or a friend.

use super::{Element, Event, Level, Projectile, RoleKind, Rule, SwordMatch, Unit};
use crate::engine::math::IVec2;

impl SwordMatch {
    /// Whether a seal keeps all harm from this unit.
    pub fn is_warded(&self, level: &Level, unit: &Unit) -> bool {
        let is_seal = |other: &Unit| level.roles[other.role].kind == RoleKind::Seal;
        level.roles[unit.role].is_warded && self.living().any(is_seal)
    }

    /// Whether it is of any use to send this element against the unit.
    pub(super) fn can_harm(&self, level: &Level, unit: &Unit, element: Element) -> bool {
        match level.roles[unit.role].kind {
            RoleKind::Enemy => !self.is_warded(level, unit),
            RoleKind::Friend => false,
            RoleKind::Seal => unit.element.is_none_or(|own| own.weakness() == element),
        }
    }

    fn overcomes(&self, level: &Level, element: Element, unit: &Unit) -> bool {
        unit.element.is_some_and(|own| own.weakness() == element)
            || self.has_rule(level, Rule::Overcome, element)
    }

    pub(super) fn hit_unit(
        &mut self,
        level: &Level,
        index: usize,
        at: IVec2,
        projectile: Projectile,
        events: &mut Vec<Event>,
    ) {
        let unit = self.units[index];
        if unit.is_friend(level) {
            self.hit_friend(level, index, at, events);
            return;
        }
        let element = projectile.element;
        if !self.can_harm(level, &unit, element) {
            events.push(Event::Blocked(at));
            return;
        }
        let doubled = self.overcomes(level, element, &unit);
        let force = self.force_of(level, projectile, &unit, doubled);
        let mut damage = force.min(unit.health);
        if unit.health - damage <= self.rule_power(level, Rule::Execute, element) {
            damage = unit.health;
        }
        self.units[index].health -= damage;
        events.push(Event::Hit {
            unit: index,
            role: unit.role,
            at,
            element,
            damage,
            doubled,
            by_flight: projectile.is_flight(),
        });
        if damage < unit.health {
            return;
        }
        self.destroy(level, index, at, events);
        if force > damage && self.has_rule(level, Rule::Overkill, element) {
            self.launch_seeker(level, at, None, element, force - damage);
        }
    }

    /// The damage of a hit on a unit with health to spare.
    fn force_of(&self, level: &Level, projectile: Projectile, unit: &Unit, doubled: bool) -> u32 {
        let element = projectile.element;
        let mut force = projectile.damage;
        if projectile.is_flight() {
            let cells_crossed = projectile.crossed + projectile.age - 1;
            force += cells_crossed * self.rule_power(level, Rule::Longshot, element);
        }
        if projectile.bends > 0 && self.has_rule(level, Rule::Keen, element) {
            force = force.saturating_mul(2);
        }
        if doubled {
            force = force.saturating_mul(2);
        }
        if !self.has_rule(level, Rule::Sunder, element) {
            force = force.saturating_sub(level.roles[unit.role].armour);
        }
        force.max(1)
    }

    fn destroy(&mut self, level: &Level, index: usize, at: IVec2, events: &mut Vec<Event>) {
        let role = self.units[index].role;
        self.remove_unit(level, index);
        self.add_score(level.tuning.kill_score);
        if level.roles[role].kind == RoleKind::Seal {
            events.push(Event::Unsealed { role, at });
        } else {
            events.push(Event::Killed { role, at });
            self.kills += 1;
        }
    }
}

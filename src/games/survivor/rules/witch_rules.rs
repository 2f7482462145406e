//! The rule that a witch may have of her own.

use super::crowd::Crowd;
use super::{Event, Level, Survivor, Witch, WitchRule};
use crate::engine::heading::Heading;
use crate::engine::math::Vec2;
use crate::engine::updater::{Timer, per_tick};

const TICKS_TO_FOCUS: u32 = 18;
/// In health a second.
const THIRST: f32 = 1.0;
pub const DRINKING_RADIUS: f32 = 150.0;
const HEALTH_A_DRINK: f32 = 1.0;
const TICKS_BETWEEN_DRINKS: u32 = 12;
const TICKS_TO_CHARGE: u32 = 60;
/// A full charge is good for six rams.
const MAX_CHARGE_TICKS: u32 = 120;
const TICKS_A_RAM: u32 = 10;
const CHARGING_SPEED: f32 = 1.35;
/// The cosine of the turn that ends a straight flight. It lets one step of the eight keys' through.
const STRAIGHT: f32 = 0.69;
/// For each of her levels.
const RAM_DAMAGE: f32 = 10.0;
const RAM_KNOCKBACK: f32 = 16.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleState {
    /// How long she has hovered, or flown straight.
    ticks: u32,
    /// The direction in which her straight flight began.
    course: Vec2,
    drink: Timer,
}

impl Witch {
    pub fn rule(&self, level: &Level) -> Option<WitchRule> {
        level.witches[self.build.witch].rule
    }

    pub fn is_focused(&self, level: &Level) -> bool {
        self.rule(level) == Some(WitchRule::Stillness) && self.rule_state.ticks >= TICKS_TO_FOCUS
    }

    pub fn is_charging(&self, level: &Level) -> bool {
        self.rule(level) == Some(WitchRule::Momentum) && self.rule_state.ticks >= TICKS_TO_CHARGE
    }

    /// What her rule multiplies her speed by.
    pub(super) fn momentum(&self, level: &Level) -> f32 {
        if self.is_charging(level) {
            CHARGING_SPEED
        } else {
            1.0
        }
    }

    pub(super) fn follow_rule(&mut self, level: &Level, heading: Heading) {
        let Some(rule) = self.rule(level) else {
            return;
        };
        let state = &mut self.rule_state;
        match rule {
            WitchRule::Stillness if heading == Heading::STILL => state.ticks += 1,
            WitchRule::Momentum if heading.vector().dot(state.course) > STRAIGHT => {
                state.ticks = (state.ticks + 1).min(MAX_CHARGE_TICKS);
            }
            WitchRule::Stillness | WitchRule::Momentum => {
                state.ticks = 0;
                state.course = heading.vector();
            }
            WitchRule::Thirst => {
                state.drink.tick();
                let health = self.health;
                self.health = (health - per_tick(THIRST)).max(health.min(1.0));
            }
        }
    }

    pub(super) fn drink(&mut self, level: &Level, kill: Vec2, events: &mut Vec<Event>) {
        if self.rule(level) == Some(WitchRule::Thirst)
            && self.is_flying()
            && kill.distance(self.at) < DRINKING_RADIUS
            && self.rule_state.drink.fire(TICKS_BETWEEN_DRINKS)
        {
            self.heal(level, HEALTH_A_DRINK);
            events.push(Event::Drank(kill));
        }
    }
}

impl Survivor {
    /// Knocks aside the common enemies that she touches while she charges. Returns whether she does.
    pub(super) fn ram(
        &mut self,
        level: &Level,
        seat: usize,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) -> bool {
        let witch = &mut self.witches[seat];
        if !witch.is_charging(level) {
            return false;
        }
        let might = (1.0 + witch.build.bonus.might).max(0.1);
        let damage = RAM_DAMAGE * self.progression.level as f32 * might;
        let touched: Vec<usize> = crowd.touching(&self.enemies, witch.hitbox()).collect();
        for index in touched {
            let enemy = &mut self.enemies[index];
            if enemy.is_giant() || enemy.flinch_ticks > 0 {
                continue;
            }
            enemy.take_damage(damage, events);
            enemy.knockback = (enemy.at - witch.at).normalize_or_zero() * RAM_KNOCKBACK;
            witch.rule_state.ticks = witch.rule_state.ticks.saturating_sub(TICKS_A_RAM);
            witch.kills += u32::from(!enemy.is_alive());
        }
        true
    }
}

//! What each trait of an elite does, and the shots that enemies fire as they die.

use super::coven::nearest_seat;
use super::crowd::Crowd;
use super::hazards::EnemyShot;
use super::{AttackKind, EliteTrait, Enemy, Event, Level, Stance, Survivor, Witch};
use crate::engine::math::{Vec2, direction, fan};
use crate::engine::rng::Rng;
use crate::engine::updater::per_tick;

const SWIFT_EXTRA_SPEED: f32 = 0.6;
const WARD_TICKS: u32 = 240;
const WARD_HITS: u8 = 8;
const SPITE_TICKS: u32 = 150;
const SPITE_SHOTS: u32 = 5;
const SPITE_FAN_RADIANS: f32 = 0.25;
const VOLATILE_SHOTS: u32 = 18;
pub const CHILL_RADIUS: f32 = 190.0;
const CHILLED_SPEED: f32 = 0.65;
/// In px/s.
const SHOT_SPEED: f32 = 170.0;
/// A last shot from any nearer could not be dodged.
const MIN_LAST_SHOT_DISTANCE: f32 = 110.0;

impl Witch {
    /// The share of her speed that a chilling elite leaves her.
    pub(super) fn chill(&self) -> f32 {
        if self.is_chilled { CHILLED_SPEED } else { 1.0 }
    }
}

impl Survivor {
    pub(super) fn run_traits(&mut self, level: &Level, crowd: &Crowd, events: &mut Vec<Event>) {
        let view = self.visible_area(level);
        for witch in &mut self.witches {
            witch.is_chilled = false;
        }
        for &index in crowd.giants() {
            let enemy = &mut self.enemies[index];
            let to_witch = self.witches[nearest_seat(&self.witches, enemy.at)].at - enemy.at;
            let is_due = |period| self.tick.wrapping_add(enemy.id).is_multiple_of(period);
            match enemy.elite {
                _ if enemy.stance == Stance::Frozen => {}
                Some(EliteTrait::Swift) if enemy.stance == Stance::Roaming => {
                    enemy.at += (enemy.at - enemy.previous_at) * SWIFT_EXTRA_SPEED;
                }
                Some(EliteTrait::Warded) if is_due(WARD_TICKS) => {
                    enemy.shield = enemy.shield.max(WARD_HITS);
                }
                Some(EliteTrait::Spiteful) if is_due(SPITE_TICKS) && view.contains(enemy.at) => {
                    let enemy = *enemy;
                    let aim = to_witch.normalize_or(Vec2::X);
                    self.shoot(level, &enemy, fan(aim, SPITE_SHOTS, SPITE_FAN_RADIANS));
                    events.push(Event::Attacked {
                        attack: AttackKind::Fan,
                        at: enemy.at,
                    });
                }
                Some(EliteTrait::Chilling) => {
                    for witch in &mut self.witches {
                        witch.is_chilled |= witch.at.distance(enemy.at) < CHILL_RADIUS;
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn fire_last_shots(&mut self, level: &Level, enemy: &Enemy, rng: &mut Rng) {
        let to_witch = self.nearest_witch(enemy.at).at - enemy.at;
        if enemy.elite == Some(EliteTrait::Volatile) {
            let ring = (0..VOLATILE_SHOTS).map(|index| direction(index, VOLATILE_SHOTS));
            self.shoot(level, enemy, ring);
        } else if self.curse.last_shot > 0.0
            && to_witch.length() > MIN_LAST_SHOT_DISTANCE
            && rng.chance(self.curse.last_shot)
        {
            self.shoot(level, enemy, [to_witch.normalize()].into_iter());
        }
    }

    fn shoot(&mut self, level: &Level, enemy: &Enemy, directions: impl Iterator<Item = Vec2>) {
        self.hazards
            .add_shots(directions.map(|direction| EnemyShot {
                at: enemy.at,
                velocity: direction * per_tick(SHOT_SPEED),
                damage: level.enemies[enemy.kind()].damage,
            }));
    }
}

//! What each behaviour of weapon does when its cooldown runs out.

use super::crowd::Crowd;
use super::effect::MAX_LEAPS;
use super::level::Aim;
use super::{Behaviour, Event, FLIGHT_TICKS, Level, Spell, Survivor};
use crate::engine::collision::Circle;
use crate::engine::math::{Vec2, direction, fan};
use crate::engine::rng::Rng;
use crate::engine::updater::{per_tick, ticks};

const MAX_SPELLS: usize = 1500;
/// A thing that is thrown or dropped goes to the nearest to her of this many enemies, chosen by chance.
const TARGETS_CONSIDERED: u32 = 2;
/// They are all within this many pixels, so that the horde gets onto the screen before it is fought.
const TARGET_RANGE: f32 = 330.0;

impl Survivor {
    pub(super) fn cast(
        &mut self,
        level: &Level,
        crowd: &Crowd,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        for slot in 0..self.build.weapons.len() {
            let held = &mut self.build.weapons[slot];
            held.ticks_held += 1;
            held.reload.tick();
            let period = level.weapons[held.index]
                .behaviour
                .ticks_between_casts(&held.stats);
            let heal = held.stats.heal;
            if self.spells.len() < MAX_SPELLS && held.reload.fire(period) {
                events.push(Event::Cast {
                    weapon: held.index,
                    at: self.witch.at,
                });
                self.witch.heal(level, &self.build, heal);
                self.cast_one(level, slot, crowd, rng, events);
            }
        }
    }

    fn cast_one(
        &mut self,
        level: &Level,
        slot: usize,
        crowd: &Crowd,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let (held, at) = (&self.build.weapons[slot], self.witch.at);
        let (weapon, stats, count) = (
            &level.weapons[held.index],
            held.stats,
            held.stats.amount as u32,
        );
        let spell = Spell {
            slot,
            at,
            was: at,
            velocity: Vec2::ZERO,
            age: 0,
            life: ticks(stats.duration),
            hits_left: stats.pierce + 1,
        };
        let moving = |way: Vec2| Spell {
            velocity: way * per_tick(stats.speed),
            ..spell
        };
        let all_round =
            |first: Vec2| (0..count).map(move |index| direction(index, count).rotate(first));
        let spells: Vec<Spell> = match weapon.behaviour {
            Behaviour::Bolt | Behaviour::Boomerang if weapon.aim == Aim::Around => {
                all_round(rng.direction()).map(moving).collect()
            }
            Behaviour::Bolt => fan(self.aim(level, weapon.aim), count, 0.1)
                .map(moving)
                .collect(),
            Behaviour::Boomerang => fan(self.aim(level, weapon.aim), count, 0.5)
                .map(moving)
                .collect(),
            Behaviour::Orbit | Behaviour::Hunter | Behaviour::Beam => {
                all_round(self.aim(level, weapon.aim)).map(moving).collect()
            }
            Behaviour::Nova => vec![Spell {
                life: ticks(stats.size / stats.speed).max(1),
                ..spell
            }],
            Behaviour::Lob | Behaviour::Meteor => {
                let thrown = |target: Vec2| Spell {
                    at: target,
                    was: target,
                    velocity: target - at,
                    life: FLIGHT_TICKS + spell.life,
                    ..spell
                };
                (0..count)
                    .filter_map(|_| self.any_target(level, rng))
                    .map(|index| thrown(self.enemies[index].at))
                    .collect()
            }
            Behaviour::Mine => {
                let behind = fan(-self.witch.ahead, count, 0.8).map(|way| at + way * 60.0);
                behind
                    .map(|at| Spell {
                        at,
                        was: at,
                        ..spell
                    })
                    .collect()
            }
            Behaviour::Aura => {
                return self.wound_all_in(slot, Circle::new(at, stats.size), crowd, events);
            }
            Behaviour::Chain => {
                return (0..count).for_each(|_| self.chain(level, slot, crowd, rng, events));
            }
        };
        self.spells.extend(spells);
    }

    /// With no enemy in sight, straight ahead.
    fn aim(&self, level: &Level, aim: Aim) -> Vec2 {
        let offsets = self
            .in_sight(level)
            .map(|(_, at)| at - self.witch.at)
            .filter(|_| aim == Aim::Nearest);
        let nearest = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        nearest
            .and_then(Vec2::try_normalize)
            .unwrap_or(self.witch.ahead)
    }

    fn any_target(&self, level: &Level, rng: &mut Rng) -> Option<usize> {
        let in_range: Vec<_> = self
            .in_sight(level)
            .filter(|(_, at)| at.distance(self.witch.at) < TARGET_RANGE)
            .collect();
        let drawn = (0..TARGETS_CONSIDERED).filter_map(|_| rng.pick(&in_range));
        drawn
            .min_by(|a, b| {
                a.1.distance(self.witch.at)
                    .total_cmp(&b.1.distance(self.witch.at))
            })
            .map(|target| target.0)
    }

    fn chain(
        &mut self,
        level: &Level,
        slot: usize,
        crowd: &Crowd,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let (weapon, stats) = (
            self.build.weapons[slot].index,
            self.build.weapons[slot].stats,
        );
        let (mut from, mut next, mut struck) =
            (self.witch.at, self.any_target(level, rng), Vec::new());
        while let Some(index) = next.filter(|_| struck.len() as i32 <= stats.pierce.min(MAX_LEAPS))
        {
            let to = self.enemies[index].at;
            events.push(Event::Arced { weapon, from, to });
            self.wound(slot, index, from, events);
            struck.push(index);
            let in_reach = crowd
                .touching(&self.enemies, Circle::new(to, stats.reach))
                .filter(|other| !struck.contains(other));
            (from, next) = (to, rng.pick(&in_reach.collect::<Vec<_>>()));
        }
    }
}

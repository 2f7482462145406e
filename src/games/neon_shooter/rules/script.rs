//! Plays a level's waves. A death starts again each wave that was being fought, so no goal is lost with it.

use super::level::{Formation, Group, Side};
use super::spawner::{MAX_ENEMIES, place, spawn_area};
use super::{Behaviour, Enemy, Event, Level, NeonShooter};
use crate::engine::math::{TAU, Vec2, direction, unit_at};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, ticks};

/// The longest wait in an empty arena.
const BREATHER_TICKS: u32 = 60;
/// What each repeat of the waves adds to their numbers.
const GROWTH_A_ROUND: f32 = 0.35;
const SPIRAL_TICKS_APART: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Progress {
    Waiting,
    Fighting,
    Cleared,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    waves: Vec<Progress>,
    clock: u32,
    round: u32,
}

impl Script {
    pub fn new(level: &Level) -> Self {
        Self {
            waves: vec![Progress::Waiting; level.waves.len()],
            clock: 0,
            round: 0,
        }
    }

    fn first(&self, progress: Progress) -> Option<usize> {
        self.waves.iter().position(|&wave| wave == progress)
    }

    fn holds_up_a_boss(&self, level: &Level) -> bool {
        let due = level
            .waves
            .iter()
            .zip(&self.waves)
            .take_while(|(wave, _)| wave.tick <= self.clock);
        let unsent = due.filter(|(_, progress)| **progress == Progress::Waiting);
        let mut groups = unsent.flat_map(|(wave, _)| &wave.groups);
        level.tuning.queue_spawns
            && groups.any(|group| level.enemies[group.kind].behaviour == Behaviour::Boss)
    }

    pub fn restart_wave(&mut self, level: &Level) {
        if let Some(first) = self.first(Progress::Fighting) {
            self.clock = level.waves[first].tick.saturating_sub(BREATHER_TICKS);
            self.waves
                .iter_mut()
                .filter(|wave| **wave == Progress::Fighting)
                .for_each(|wave| *wave = Progress::Waiting);
        }
    }
}

/// Where number `index` of `count` appears, and the way that it faces.
fn formation_place(
    level: &Level,
    group: &Group,
    (index, count): (u32, u32),
    ship: Vec2,
    rng: &mut Rng,
) -> (Vec2, Vec2) {
    let (area, share) = (spawn_area(level.arena), (index as f32 + 0.5) / count as f32);
    let at = match group.formation {
        Formation::Scattered => place(level, ship, rng).unwrap_or(area.min),
        Formation::Ring => {
            ship + direction(index, count) * level.tuning.spawn_distance.max(150.0) * 1.1
        }
        Formation::Corners => {
            area.grown(-40.0, -40.0)
                .at((index % 2) as f32, (index / 2 % 2) as f32)
                + rng.direction() * 36.0
        }
        Formation::Spiral => {
            area.centre() + unit_at(share * TAU * 2.0) * area.size() * (0.2 + 0.3 * share)
        }
        Formation::Line => {
            return match group.side {
                Side::Left => (area.at(0.0, share), Vec2::X),
                Side::Top => (area.at(share, 0.0), Vec2::Y),
                Side::Right => (area.at(1.0, share), Vec2::NEG_X),
                Side::Bottom => (area.at(share, 1.0), Vec2::NEG_Y),
            };
        }
    };
    (
        area.nearest_to(at),
        (ship - at).try_normalize().unwrap_or(Vec2::X),
    )
}

impl NeonShooter {
    pub(super) fn follow_script(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let script = &mut self.script;
        for (index, wave) in script
            .waves
            .iter_mut()
            .enumerate()
            .filter(|(_, wave)| **wave == Progress::Fighting)
        {
            if self.enemies.iter().all(|enemy| enemy.wave != Some(index))
                && self
                    .waiting
                    .iter()
                    .all(|waiting| waiting.wave != Some(index))
            {
                *wave = Progress::Cleared;
                events.push(Event::WaveCleared);
            }
        }
        script.clock += 1;
        // A wave waits until all of it fits, and so keeps its formation, unless that holds up a boss.
        let fits = |wave: usize| {
            self.enemies.len()
                + level.waves[wave]
                    .groups
                    .iter()
                    .map(|group| group.count as usize)
                    .sum::<usize>()
                <= MAX_ENEMIES
        };
        match (
            script.first(Progress::Waiting),
            script.first(Progress::Fighting),
        ) {
            (Some(next), fought)
                if script.clock >= level.waves[next].tick
                    && (fought.is_none() || fits(next) || script.holds_up_a_boss(level)) =>
            {
                self.send_wave(level, next, rng, events)
            }
            (Some(next), None) => {
                script.clock = script
                    .clock
                    .max(level.waves[next].tick.saturating_sub(BREATHER_TICKS))
            }
            (None, None) if level.tuning.waves_repeat => {
                *script = Script {
                    round: script.round + 1,
                    ..Script::new(level)
                }
            }
            _ => {}
        }
    }

    fn send_wave(&mut self, level: &Level, wave: usize, rng: &mut Rng, events: &mut Vec<Event>) {
        self.script.waves[wave] = Progress::Fighting;
        events.push(Event::WaveBegan(
            self.script.round * level.waves.len() as u32 + wave as u32 + 1,
        ));
        for group in &level.waves[wave].groups {
            let count = (group.count as f32 * (1.0 + GROWTH_A_ROUND * self.script.round as f32))
                .min(400.0) as u32;
            for index in 0..count {
                let (at, facing) = formation_place(level, group, (index, count), self.ship.at, rng);
                let mut enemy = Enemy::new(level, group.kind, at, facing);
                enemy.wave = (enemy.behaviour(level) != Behaviour::Gate).then_some(wave);
                if matches!(group.formation, Formation::Spiral) {
                    enemy.warm_up =
                        Timer::new(ticks(level.tuning.warm_up_time) + index * SPIRAL_TICKS_APART);
                }
                self.add_or_queue(level, enemy, events);
            }
        }
    }
}

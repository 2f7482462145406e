//! Sends a level's waves. When no ship is left flying, every wave in progress restarts, so that its
//! enemies still count towards the goals.

use super::level::{Formation, Group, Side};
use super::spawner::{MAX_ENEMIES, spawn_area};
use super::{Behaviour, Enemy, Event, Level, NeonShooter};
use crate::engine::math::{TAU, Vec2, direction, unit_at};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, ticks};

/// The longest wait in an empty arena.
const BREATHER_TICKS: u32 = 60;
/// The fraction by which each repeat of the waves increases their enemy counts.
const GROWTH_PER_ROUND: f32 = 0.35;
const SPIRAL_TICKS_APART: u32 = 3;
const MAX_GROUP_SIZE: f32 = 400.0;
const MIN_RING_RADIUS: f32 = 150.0;
/// A ring is this much wider than the spawn distance.
const RING_SLACK: f32 = 1.1;
const CORNER_INSET: f32 = 40.0;
const CORNER_SCATTER: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum WaveState {
    Waiting,
    Fighting,
    Cleared,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WaveScript {
    waves: Vec<WaveState>,
    clock: u32,
    round: u32,
}

impl WaveScript {
    pub fn new(level: &Level) -> Self {
        Self {
            waves: vec![WaveState::Waiting; level.waves.len()],
            clock: 0,
            round: 0,
        }
    }

    fn first(&self, state: WaveState) -> Option<usize> {
        self.waves.iter().position(|&wave| wave == state)
    }

    fn holds_up_a_boss(&self, level: &Level) -> bool {
        if !level.tuning.queue_spawns {
            return false;
        }
        let is_boss = |group: &Group| level.enemies[group.kind].behaviour == Behaviour::Boss;
        for (wave, &state) in level.waves.iter().zip(&self.waves) {
            if wave.tick > self.clock {
                break;
            }
            if state == WaveState::Waiting && wave.groups.iter().any(is_boss) {
                return true;
            }
        }
        false
    }

    /// A wave goes on if any of `survivors` is from it.
    pub fn restart_waves(&mut self, level: &Level, survivors: &[Enemy]) {
        for (index, state) in self.waves.iter_mut().enumerate().rev() {
            let goes_on = survivors.iter().any(|enemy| enemy.wave == Some(index));
            if *state == WaveState::Fighting && !goes_on {
                *state = WaveState::Waiting;
                self.clock = level.waves[index].tick.saturating_sub(BREATHER_TICKS);
            }
        }
    }
}

/// Returns the position and facing of enemy `index` in a formation of `count`.
fn formation_slot(
    level: &Level,
    state: &NeonShooter,
    group: &Group,
    index: u32,
    count: u32,
    rng: &mut Rng,
) -> (Vec2, Vec2) {
    let ship = state.nearest_ship(level.start);
    let area = spawn_area(level.arena);
    let fraction = (index as f32 + 0.5) / count as f32;
    let at = match group.formation {
        Formation::Scattered => state.random_spawn_point(level, rng).unwrap_or(area.min),
        Formation::Ring => {
            ship + direction(index, count)
                * level.tuning.spawn_distance.max(MIN_RING_RADIUS)
                * RING_SLACK
        }
        Formation::Corners => {
            let inner = area.grown(-CORNER_INSET, -CORNER_INSET);
            let corner = inner.at((index % 2) as f32, (index / 2 % 2) as f32);
            corner + rng.direction() * CORNER_SCATTER
        }
        Formation::Spiral => {
            // Two turns, widening from 20% of the area's size to 50%.
            area.centre() + unit_at(fraction * TAU * 2.0) * area.size() * (0.2 + 0.3 * fraction)
        }
        Formation::Line => {
            return match group.side {
                Side::Left => (area.at(0.0, fraction), Vec2::X),
                Side::Top => (area.at(fraction, 0.0), Vec2::Y),
                Side::Right => (area.at(1.0, fraction), Vec2::NEG_X),
                Side::Bottom => (area.at(fraction, 1.0), Vec2::NEG_Y),
            };
        }
    };
    let facing = (state.nearest_ship(at) - at)
        .try_normalize()
        .unwrap_or(Vec2::X);
    (area.nearest_to(at), facing)
}

impl NeonShooter {
    pub(super) fn update_waves(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        self.mark_cleared_waves(events);
        self.script.clock += 1;
        let is_fighting = self.script.first(WaveState::Fighting).is_some();
        let Some(next) = self.script.first(WaveState::Waiting) else {
            if !is_fighting && level.tuning.waves_repeat {
                self.script = WaveScript {
                    round: self.script.round + 1,
                    ..WaveScript::new(level)
                };
            }
            return;
        };
        let wave = &level.waves[next];
        let is_due = self.script.clock >= wave.tick;
        // A wave waits until all of it fits, and so keeps its formation, unless that holds up a boss.
        if is_due
            && (!is_fighting
                || self.has_room_for_wave(&wave.groups)
                || self.script.holds_up_a_boss(level))
        {
            self.send_wave(level, next, rng, events);
        } else if !is_fighting {
            let breather_start = wave.tick.saturating_sub(BREATHER_TICKS);
            self.script.clock = self.script.clock.max(breather_start);
        }
    }

    fn mark_cleared_waves(&mut self, events: &mut Vec<Event>) {
        for (index, state) in self.script.waves.iter_mut().enumerate() {
            if *state != WaveState::Fighting {
                continue;
            }
            let wave = Some(index);
            let has_enemies_left = self.enemies.iter().any(|enemy| enemy.wave == wave)
                || self.spawn_queue.iter().any(|queued| queued.wave == wave);
            if !has_enemies_left {
                *state = WaveState::Cleared;
                events.push(Event::WaveCleared);
            }
        }
    }

    fn has_room_for_wave(&self, groups: &[Group]) -> bool {
        let size: usize = groups.iter().map(|group| group.count as usize).sum();
        self.enemies.len() + size <= MAX_ENEMIES
    }

    fn send_wave(&mut self, level: &Level, wave: usize, rng: &mut Rng, events: &mut Vec<Event>) {
        self.script.waves[wave] = WaveState::Fighting;
        let number = self.script.round * level.waves.len() as u32 + wave as u32 + 1;
        events.push(Event::WaveBegan(number));
        let growth = 1.0 + GROWTH_PER_ROUND * self.script.round as f32;
        for group in &level.waves[wave].groups {
            let scale = growth * self.crowd_scale(level, group.kind);
            let count = (group.count as f32 * scale).min(MAX_GROUP_SIZE) as u32;
            for index in 0..count {
                let (at, facing) = formation_slot(level, self, group, index, count, rng);
                let mut enemy = Enemy::new(level, group.kind, at, facing);
                if enemy.behaviour(level) != Behaviour::Gate {
                    enemy.wave = Some(wave);
                }
                if matches!(group.formation, Formation::Spiral) {
                    enemy.warm_up =
                        Timer::new(ticks(level.tuning.warm_up_time) + index * SPIRAL_TICKS_APART);
                }
                self.add_or_queue(level, enemy, events);
            }
        }
    }
}

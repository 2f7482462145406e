//! Bringing enemies into the sky, as there is room for them.

use super::level::{Formation, Wave};
use super::{EliteTrait, Enemy, Event, Level, Sky, Stance, Survivor};
use crate::engine::math::{self, Vec2, vec2};
use crate::engine::rng::Rng;
use crate::run::team_scale;

const ELITE_SIZE: f32 = 1.8;
/// Bosses and elites spawn even in a full sky, up to this many.
const MAX_GIANTS: usize = 40;
const MAX_HEALTH: f32 = 1e9;
/// In a scrolling sky, enemies appear up to this far past the right edge.
const SCATTER_DEPTH: f32 = 80.0;
/// In a scrolling sky, enemies appear no nearer than this to the top or the bottom.
const SCATTER_MARGIN: f32 = 30.0;
/// The radii of the ring formation's ellipse, as fractions of the view's width and height.
const RING_RADII: Vec2 = vec2(0.58, 0.78);
const SWARM_LOOSENESS: f32 = 1.3;
/// An ambush lies on the edge of the screen, over this angle.
const AMBUSH_RADIANS: f32 = 1.5;

/// Enemies of one kind that have found no room. They are only counted, so the queue never has more
/// than a few entries for each kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waiting {
    kind: usize,
    elite: Option<EliteTrait>,
    count: u32,
}

/// Where an enemy appears, and the direction that it faces.
#[derive(Clone, Copy)]
pub struct Placement {
    pub at: Vec2,
    pub direction: Vec2,
}

impl Survivor {
    /// Spawns queued enemies while there is room. Kinds take turns, so that a single enemy is not
    /// held up behind an endless wave.
    pub(super) fn spawn_waiting(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let mut index = 0;
        while let Some(&waiting) = self.waiting.get(index) {
            let Waiting { kind, elite, count } = waiting;
            if !self.has_room(level, kind, elite) {
                index += 1;
                continue;
            }
            self.waiting.remove(index);
            if count > 1 {
                self.waiting.push(Waiting {
                    count: count - 1,
                    ..waiting
                });
            }
            let at = self.scattered_position(level, kind, rng);
            let direction = (self.focus() - at).normalize_or(Vec2::X);
            self.add_enemy(level, kind, elite, Placement { at, direction }, events);
        }
    }

    /// Picks a random point just off the screen.
    fn scattered_position(&self, level: &Level, kind: usize, rng: &mut Rng) -> Vec2 {
        let view = self.visible_area(level);
        let margin = level.enemies[kind].radius * 2.0;
        let edge = view.grown(margin, margin);
        match level.sky {
            Sky::Scrolling => vec2(
                edge.max.x + rng.between(0.0, SCATTER_DEPTH),
                rng.between(SCATTER_MARGIN, view.max.y - SCATTER_MARGIN),
            ),
            Sky::Open if level.land.is_a_corridor() => {
                let corridor = level.land.area();
                let x = if rng.one_in(3) {
                    edge.min.x
                } else {
                    edge.max.x
                };
                vec2(x, rng.between(corridor.min.y, corridor.max.y))
            }
            Sky::Open => edge.edge_toward(rng.direction()),
        }
    }

    pub(super) fn spawn_waves(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let curses = level.curses[..self.tier].iter();
        for wave in level
            .waves
            .iter()
            .chain(curses.flat_map(|curse| &curse.waves))
        {
            if wave.is_due(self.tick) {
                self.spawn_group(level, wave, rng, events);
            }
        }
    }

    /// A team meets more of everything but bosses, which are tougher instead.
    fn scaled_for_team(&mut self, level: &Level, wave: &Wave) -> Wave {
        if level.enemies[wave.kind].boss {
            return *wave;
        }
        let scale = team_scale(self.witches.len(), level.team.horde);
        let count = wave.count as f32 * scale + self.horde_remainder;
        self.horde_remainder = count.fract();
        let mut scaled = *wave;
        scaled.count = count as u32;
        scaled
    }

    fn spawn_group(&mut self, level: &Level, wave: &Wave, rng: &mut Rng, events: &mut Vec<Event>) {
        let side = match level.sky {
            Sky::Open if level.land.is_a_corridor() => Vec2::X,
            Sky::Open if wave.formation == Formation::Ambush => {
                self.nearest_witch(self.focus()).ahead
            }
            Sky::Open => rng.direction(),
            Sky::Scrolling => Vec2::X,
        };
        let wave = &self.scaled_for_team(level, wave);
        for index in 0..wave.count {
            if self.must_wait(level, wave.kind, wave.elite) {
                self.enqueue(wave.kind, wave.elite, wave.count - index);
                break;
            }
            let is_far_jaw = wave.formation == Formation::Pincer && !index.is_multiple_of(2);
            let side = if is_far_jaw { -side } else { side };
            let at = self.position_in_formation(level, wave, index, side, rng);
            let direction = match wave.formation {
                Formation::Swarm | Formation::Wall | Formation::Pincer => -side,
                Formation::Scattered | Formation::Ring | Formation::Ambush => {
                    (self.focus() - at).normalize_or(Vec2::X)
                }
            };
            self.spawn(
                level,
                wave.kind,
                wave.elite,
                Placement { at, direction },
                events,
            );
        }
    }

    /// Where one enemy of a group appears. A swarm or a wall comes from `side`.
    fn position_in_formation(
        &self,
        level: &Level,
        wave: &Wave,
        index: u32,
        side: Vec2,
        rng: &mut Rng,
    ) -> Vec2 {
        let view = self.visible_area(level);
        let radius = level.enemies[wave.kind].radius;
        let edge = view.grown(radius * 2.0, radius * 2.0);
        let along = (index as f32 + 0.5) / wave.count as f32 - 0.5;
        match wave.formation {
            Formation::Scattered => self.scattered_position(level, wave.kind, rng),
            Formation::Ring => {
                view.centre() + math::direction(index, wave.count) * edge.size() * RING_RADII
            }
            Formation::Swarm => {
                let spread = radius * (wave.count as f32).sqrt() * SWARM_LOOSENESS;
                let centre = edge.edge_toward(side) + side * spread;
                centre + rng.direction() * spread * rng.between(0.0, 1.0).sqrt()
            }
            Formation::Ambush => {
                edge.edge_toward(math::unit_at(along * AMBUSH_RADIANS).rotate(side))
            }
            Formation::Wall | Formation::Pincer => {
                let centre = view.centre() + side * edge.size().length() / 2.0;
                let width = if level.land.is_a_corridor() {
                    level.land.area().height()
                } else {
                    view.width()
                };
                centre + side.perp() * along * width
            }
        }
    }

    /// Spawns an enemy that another has summoned or split into. It is never an elite.
    pub(super) fn spawn_minion(
        &mut self,
        level: &Level,
        kind: usize,
        placement: Placement,
        events: &mut Vec<Event>,
    ) {
        self.spawn(level, kind, None, placement, events);
    }

    fn spawn(
        &mut self,
        level: &Level,
        kind: usize,
        elite: Option<EliteTrait>,
        placement: Placement,
        events: &mut Vec<Event>,
    ) {
        if self.must_wait(level, kind, elite) {
            self.enqueue(kind, elite, 1);
        } else if self.has_room(level, kind, elite) {
            self.add_enemy(level, kind, elite, placement, events);
        }
    }

    fn must_wait(&self, level: &Level, kind: usize, elite: Option<EliteTrait>) -> bool {
        if !level.tuning.queue_spawns {
            return false;
        }
        // Common enemies join the back of any queue, or a kind that splits could take all the room
        // that its own deaths make.
        let is_common =
            |kind: usize, elite: Option<EliteTrait>| elite.is_none() && !level.enemies[kind].boss;
        let others_are_ahead = is_common(kind, elite)
            && self
                .waiting
                .iter()
                .any(|other| is_common(other.kind, other.elite));
        others_are_ahead || !self.has_room(level, kind, elite)
    }

    fn has_room(&self, level: &Level, kind: usize, elite: Option<EliteTrait>) -> bool {
        let is_boss = level.enemies[kind].boss;
        if elite.is_none() && !is_boss {
            return self.enemies.len() < level.tuning.most_enemies as usize;
        }
        let giants = self.enemies.iter().filter(|enemy| enemy.is_giant());
        if !level.tuning.queue_spawns {
            return giants.count() < MAX_GIANTS;
        }
        // The giants already here may never die, so bosses are counted apart from elites, and the
        // first of each kind always spawns.
        let mut rivals = giants.filter(|enemy| enemy.is_boss == is_boss);
        rivals.clone().count() < MAX_GIANTS || rivals.all(|enemy| enemy.kind() != kind)
    }

    fn enqueue(&mut self, kind: usize, elite: Option<EliteTrait>, count: u32) {
        let is_same = |other: &&mut Waiting| other.kind == kind && other.elite == elite;
        match self.waiting.iter_mut().find(is_same) {
            Some(waiting) => waiting.count = waiting.count.saturating_add(count),
            None => self.waiting.push(Waiting { kind, elite, count }),
        }
    }

    fn add_enemy(
        &mut self,
        level: &Level,
        kind: usize,
        elite: Option<EliteTrait>,
        placement: Placement,
        events: &mut Vec<Event>,
    ) {
        let Placement { at, direction } = placement;
        let enemy = Enemy {
            direction,
            ..self.new_enemy(level, kind, elite, at)
        };
        self.enemies.push(enemy);
        events.push(Event::Spawned { kind, at });
    }

    pub(super) fn new_enemy(
        &mut self,
        level: &Level,
        index: usize,
        elite: Option<EliteTrait>,
        at: Vec2,
    ) -> Enemy {
        let kind = &level.enemies[index];
        let tuning = &level.tuning;
        let time_scale = libm::powf(1.0 + tuning.health_growth, self.minutes());
        let elite_scale = if elite.is_some() {
            tuning.elite_health
        } else {
            1.0
        };
        let mut health_scale = time_scale * elite_scale * (1.0 + self.curse.enemy_health);
        if kind.boss {
            health_scale *= team_scale(self.witches.len(), level.team.boss_health);
        }
        let health = (kind.health * health_scale).min(MAX_HEALTH);
        self.spawn_count = self.spawn_count.wrapping_add(1);
        Enemy {
            at,
            previous_at: at,
            knockback: Vec2::ZERO,
            direction: Vec2::NEG_X,
            radius: kind.radius * if elite.is_some() { ELITE_SIZE } else { 1.0 },
            health,
            max_health: health,
            id: self.spawn_count,
            kind: index as u8,
            elite,
            is_boss: kind.boss,
            shield: kind.shield,
            flinch_ticks: 0,
            phase: 0,
            attack: 0,
            stance: Stance::Roaming,
            stance_ticks: 0,
            slow_ticks: 0,
        }
    }
}

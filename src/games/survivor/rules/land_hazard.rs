//! The danger of the land itself. It comes in bouts, and each bout is announced.

use super::coven::nearest_seat;
use super::hazards::{EnemyShot, Slam};
use super::terrain::{MAX_MIRE_RADIUS, MIRE_RADIUS, START, mire_near};
use super::{Event, Hazard, Level, Survivor, Witch};
use crate::engine::collision::{Capsule, Circle};
use crate::engine::math::{PI, Vec2, sin, unit_at};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, per_tick, ticks};

const WARNING_TICKS: u32 = 80;
const BOUT_TICKS: u32 = 300;
const MIRE_SPEED: f32 = 0.6;
/// These speeds are in px/s.
const GALE_PUSH: f32 = 60.0;
const ICICLE_SPEED: f32 = 250.0;
const VORTEX_PULL: f32 = 150.0;
const FOG_SPEED: f32 = 45.0;
const FOG_SURGE_SPEED: f32 = 125.0;
const TICKS_BETWEEN_ICICLES: u32 = 9;
const ERUPTION_RADIUS: f32 = 56.0;
const ERUPTIONS_A_SIDE: i32 = 5;
const TICKS_BETWEEN_ERUPTIONS: u32 = 5;
const VORTEX_DISTANCE: f32 = 230.0;
pub const VORTEX_REACH: f32 = 420.0;
pub const VORTEX_CORE_RADIUS: f32 = 52.0;
/// The fog starts this far behind her, and never falls further back.
const FOG_MAX_LAG: f32 = 640.0;
/// The fog stops this far short of a wall, to leave her somewhere to stand.
const FOG_LAST_REFUGE: f32 = 380.0;
const HAND_LENGTH: f32 = 1000.0;
const HAND_RADIUS: f32 = 10.0;
/// In radians a tick. She can keep ahead of a hand up to about 500 px from its pivot.
pub const HAND_TURN: f32 = 0.0055;
/// How far behind her a hand starts.
const HAND_LEAD_RADIANS: f32 = 0.45;

#[derive(Clone, Debug, PartialEq)]
pub struct LandHazard {
    /// Ticks since the last bout was announced.
    age: u32,
    /// Of a vortex, the hands' pivot, or the fog's front.
    pub at: Vec2,
    /// Of the wind, or of a hand.
    pub direction: Vec2,
}

impl LandHazard {
    pub fn new() -> Self {
        Self {
            age: WARNING_TICKS + BOUT_TICKS,
            at: START - Vec2::X * FOG_MAX_LAG,
            direction: Vec2::X,
        }
    }

    pub fn is_announced(&self) -> bool {
        self.age < WARNING_TICKS
    }

    pub fn is_raging(&self) -> bool {
        !self.is_announced() && self.age < WARNING_TICKS + BOUT_TICKS
    }

    /// From 0 to 1 over the warning, and back to 0 as the bout ends.
    pub fn presence(&self) -> f32 {
        let rise = self.age as f32 / WARNING_TICKS as f32;
        let fall = (WARNING_TICKS + BOUT_TICKS).saturating_sub(self.age) as f32 / 15.0;
        rise.min(fall).min(1.0)
    }

    pub fn mire_radius(&self) -> f32 {
        let progress = self.age as f32 / (WARNING_TICKS + BOUT_TICKS) as f32;
        let swell = if progress < 1.0 {
            sin(progress * PI)
        } else {
            0.0
        };
        MIRE_RADIUS + (MAX_MIRE_RADIUS - MIRE_RADIUS) * swell
    }

    /// Both hands, which make one line through the pivot.
    pub fn hands(&self) -> Capsule {
        let arm = self.direction * HAND_LENGTH;
        Capsule {
            ends: [self.at - arm, self.at + arm],
            radius: HAND_RADIUS,
        }
    }

    /// In pixels a tick.
    pub fn fog_speed(&self) -> f32 {
        per_tick(if self.is_raging() {
            FOG_SURGE_SPEED
        } else {
            FOG_SPEED
        })
    }
}

impl Survivor {
    pub(super) fn update_land_hazard(
        &mut self,
        level: &Level,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let kind = level.land.hazard;
        if kind == Hazard::None {
            return;
        }
        let period = ticks(level.land.hazard_every / (1.0 + self.curse.hazard_rate));
        let period = period.max(WARNING_TICKS + BOUT_TICKS);
        self.land_hazard.age += 1;
        if self.tick.is_multiple_of(period) {
            self.begin_bout(level, self.tick / period, rng);
            let is_first = self.tick == period;
            events.push(Event::HazardAnnounced { is_first });
        }
        let focus = self.focus();
        let hazard = &mut self.land_hazard;
        match kind {
            Hazard::Fog => {
                hazard.at.x = (hazard.at.x + hazard.fog_speed()).max(focus.x - FOG_MAX_LAG);
                if level.land.width > 0.0 {
                    let far_wall = START.x + level.land.width / 2.0;
                    hazard.at.x = hazard.at.x.min(far_wall - FOG_LAST_REFUGE);
                }
            }
            Hazard::Hands if hazard.is_raging() => {
                hazard.direction = unit_at(HAND_TURN).rotate(hazard.direction).normalize();
            }
            Hazard::Gale if hazard.is_raging() => self.blow_icicles(level, rng),
            _ => {}
        }
    }

    fn begin_bout(&mut self, level: &Level, bout: u32, rng: &mut Rng) {
        let land = &level.land;
        // Each bout is aimed at the next witch.
        let in_turn = self.witches[bout as usize % self.witches.len()].at;
        let witch = &self.witches[nearest_seat(&self.witches, in_turn)];
        let hazard = &mut self.land_hazard;
        hazard.age = 0;
        hazard.direction = rng.direction();
        let ahead = witch.at + (witch.ahead + hazard.direction * 0.4) * VORTEX_DISTANCE;
        match land.hazard {
            Hazard::Vortex => hazard.at = ahead,
            Hazard::Hands => {
                let is_a_room = land.width > 0.0 && land.height > 0.0;
                hazard.at = if is_a_room { START } else { ahead };
                let to_witch = (witch.at - hazard.at).normalize_or(hazard.direction);
                hazard.direction = unit_at(-HAND_LEAD_RADIANS).rotate(to_witch);
            }
            Hazard::Eruption => {
                let middle = witch.at + witch.velocity() * WARNING_TICKS as f32;
                let step = hazard.direction * ERUPTION_RADIUS * 1.6;
                for index in -ERUPTIONS_A_SIDE..=ERUPTIONS_A_SIDE {
                    let delay = index.unsigned_abs() * TICKS_BETWEEN_ERUPTIONS;
                    self.hazards.add_slam(Slam {
                        area: Circle::new(middle + step * index as f32, ERUPTION_RADIUS),
                        damage: land.hazard_damage,
                        fuse: Timer::new(WARNING_TICKS + delay),
                    });
                }
            }
            Hazard::None | Hazard::Mire | Hazard::Gale | Hazard::Fog => {}
        }
    }

    fn blow_icicles(&mut self, level: &Level, rng: &mut Rng) {
        if !self.tick.is_multiple_of(TICKS_BETWEEN_ICICLES) {
            return;
        }
        let wind = self.land_hazard.direction;
        let upwind = unit_at(rng.between(-0.7, 0.7)).rotate(-wind);
        let shot = EnemyShot {
            at: self.visible_area(level).edge_toward(upwind),
            velocity: wind * per_tick(ICICLE_SPEED),
            damage: level.land.hazard_damage,
        };
        self.hazards.add_shots([shot].into_iter());
    }

    /// How the land moves her, in pixels a tick.
    pub(super) fn drift(&self, level: &Level, witch: &Witch) -> Vec2 {
        let hazard = &self.land_hazard;
        match level.land.hazard {
            Hazard::Gale if hazard.is_raging() => hazard.direction * per_tick(GALE_PUSH),
            Hazard::Vortex if hazard.is_raging() => {
                let inward = hazard.at - witch.at;
                let strength = (1.0 - inward.length() / VORTEX_REACH).max(0.0);
                inward.normalize_or_zero() * per_tick(VORTEX_PULL) * strength
            }
            _ => Vec2::ZERO,
        }
    }

    pub(super) fn is_in_land_hazard(&self, level: &Level, witch: &Witch) -> bool {
        let hazard = &self.land_hazard;
        let witch = witch.hitbox();
        match level.land.hazard {
            Hazard::Mire => mire_near(witch.centre)
                .is_some_and(|mire| mire.distance(witch.centre) < hazard.mire_radius()),
            Hazard::Vortex => {
                hazard.is_raging() && witch.overlaps(Circle::new(hazard.at, VORTEX_CORE_RADIUS))
            }
            Hazard::Fog => witch.centre.x < hazard.at.x,
            Hazard::Hands => hazard.is_raging() && hazard.hands().overlaps(witch),
            Hazard::None | Hazard::Gale | Hazard::Eruption => false,
        }
    }

    /// The share of her speed that the land leaves her.
    pub(super) fn footing(&self, level: &Level, witch: &Witch) -> f32 {
        if level.land.hazard == Hazard::Mire && self.is_in_land_hazard(level, witch) {
            MIRE_SPEED
        } else {
            1.0
        }
    }
}

//! The safe zones of King mode. A ship can fire only inside one. They keep enemies out, and
//! shrink once entered.

use super::{Event, Level, NeonShooter, Ship};
use crate::engine::collision::Circle;
use crate::engine::math::Vec2;
use crate::engine::rng::Rng;
use crate::engine::updater::ticks;

/// A zone vanishes when it has shrunk to this fraction of its size.
const MIN_SCALE: f32 = 0.3;
const CANDIDATES: u32 = 8;
/// A zone's centre keeps this share of its radius from any wall.
const ROOM_FROM_WALLS: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    pub circle: Circle,
    pub entered: bool,
}

impl Zone {
    pub fn contains(&self, at: Vec2) -> bool {
        at.distance(self.circle.centre) < self.circle.radius
    }
}

impl NeonShooter {
    pub fn can_fire(&self, level: &Level, seat: usize) -> bool {
        let at = self.ships[seat].at;
        level.tuning.gun
            && (level.tuning.zones == 0 || self.zones.iter().any(|zone| zone.contains(at)))
    }

    pub(super) fn update_zones(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let radius = level.tuning.zone_radius;
        self.zones.retain_mut(|zone| {
            let is_inside = |ship: &Ship| ship.is_flying() && zone.contains(ship.at);
            if !zone.entered && self.ships.iter().any(is_inside) {
                zone.entered = true;
                events.push(Event::EnteredZone(zone.circle.centre));
            }
            if zone.entered {
                zone.circle.radius -=
                    radius * (1.0 - MIN_SCALE) / ticks(level.tuning.zone_time) as f32;
            }
            zone.circle.radius > radius * MIN_SCALE
        });
        if self.zones.len() < level.tuning.zones as usize {
            self.add_zone(level, rng);
        }
    }

    /// Of a few random points, takes the one furthest from the ships and the other zones.
    fn add_zone(&mut self, level: &Level, rng: &mut Rng) {
        let radius = level.tuning.zone_radius;
        let margin = radius.min(level.arena.size().min_element() / 2.0);
        let area = level.arena.grown(-margin, -margin);
        let candidates = (0..CANDIDATES).map(|_| rng.point_in(area));
        let roomiest = candidates.max_by(|&a, &b| self.clearance(a).total_cmp(&self.clearance(b)));
        if let Some(at) = roomiest {
            self.zones.push(Zone {
                circle: Circle::new(self.walls.free_spot(at, radius * ROOM_FROM_WALLS), radius),
                entered: false,
            });
        }
    }

    /// The distance to a ship or the centre of a zone, whichever is nearest.
    fn clearance(&self, at: Vec2) -> f32 {
        let mut nearest = self.nearest_ship(at).distance(at);
        for zone in &self.zones {
            nearest = nearest.min(zone.circle.centre.distance(at));
        }
        nearest
    }

    /// Returns the body's centre, pushed out of any zone that it overlaps.
    pub(super) fn outside_zones(&self, body: Circle) -> Vec2 {
        for zone in &self.zones {
            let zone = zone.circle;
            if zone.overlaps(body) {
                return body.pushed_out_of(zone);
            }
        }
        body.centre
    }
}

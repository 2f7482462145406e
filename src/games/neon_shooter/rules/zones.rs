//! King's zones: the only places to fire from, which keep enemies out and shrink once entered.

use super::{Event, Level, NeonShooter};
use crate::engine::collision::Circle;
use crate::engine::math::Vec2;
use crate::engine::rng::Rng;
use crate::engine::updater::ticks;

/// It vanishes at this share of its size.
const SMALLEST: f32 = 0.3;
const PLACES_TRIED: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    pub circle: Circle,
    pub entered: bool,
}

impl Zone {
    pub fn holds(&self, at: Vec2) -> bool {
        at.distance(self.circle.centre) < self.circle.radius
    }
}

impl NeonShooter {
    pub fn can_fire(&self, level: &Level) -> bool {
        level.tuning.gun
            && (level.tuning.zones == 0 || self.zones.iter().any(|zone| zone.holds(self.ship.at)))
    }

    pub(super) fn update_zones(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let (radius, ship) = (level.tuning.zone_radius, self.ship.at);
        self.zones.retain_mut(|zone| {
            if !zone.entered && zone.holds(ship) {
                zone.entered = true;
                events.push(Event::EnteredZone(zone.circle.centre));
            }
            if zone.entered {
                zone.circle.radius -=
                    radius * (1.0 - SMALLEST) / ticks(level.tuning.zone_time) as f32;
            }
            zone.circle.radius > radius * SMALLEST
        });
        if self.zones.len() < level.tuning.zones as usize {
            let margin = radius.min(level.arena.size().min_element() / 2.0);
            let room = |at: &Vec2| {
                self.zones
                    .iter()
                    .map(|zone| zone.circle.centre.distance(*at))
                    .fold(ship.distance(*at), f32::min)
            };
            let places =
                (0..PLACES_TRIED).map(|_| rng.point_in(level.arena.grown(-margin, -margin)));
            let roomiest = places.max_by(|a, b| room(a).total_cmp(&room(b)));
            self.zones.extend(roomiest.map(|at| Zone {
                circle: Circle::new(at, radius),
                entered: false,
            }));
        }
    }

    /// The nearest place for a body that is in no zone.
    pub(super) fn outside_zones(&self, body: Circle) -> Vec2 {
        let zone = self
            .zones
            .iter()
            .map(|zone| zone.circle)
            .find(|zone| zone.overlaps(body));
        zone.map_or(body.centre, |zone| {
            zone.centre
                + (body.centre - zone.centre)
                    .try_normalize()
                    .unwrap_or(Vec2::X)
                    * (zone.radius + body.radius)
        })
    }
}

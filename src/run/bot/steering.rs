//! Dodging, for the bots of games with crowds, where a search through the rules would be too slow.

use crate::engine::heading::Heading;
use crate::engine::math::{Rect, Vec2};

/// The times at which each heading is checked for danger, in ticks from now. Sooner counts for
/// more.
const LOOKAHEAD_TICKS: [f32; 4] = [4.0, 9.0, 16.0, 26.0];
/// A wall nearer than this, in pixels, leaves too few escape routes.
const WALL_ROOM: f32 = 90.0;
/// The cost of being right against a wall. Compare `HIT_COST`.
const WALL_WEIGHT: f32 = 0.3;
/// With a pull of 1, being this many pixels from the lure costs 1.
const LURE_PIXELS_PER_COST: f32 = 600.0;
/// Added to the time that a cost is divided by, so that the soonest check does not drown the rest.
const DISCOUNT_TICKS: f32 = 6.0;
/// Passing a threat by fewer pixels than this counts as being hit.
const HIT_CLEARANCE: f32 = 4.0;
const HIT_COST: f32 = 4.0;

pub struct Threat {
    pub at: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
    /// The distance between centres at which it hits.
    pub reach: f32,
    /// Whether it will turn to follow.
    pub homing: bool,
}

/// What stands in the way, inside the bounds.
pub trait Terrain {
    /// Where a move from `from` to `to` really ends.
    fn stop(&self, from: Vec2, to: Vec2) -> Vec2;
    /// How far it is to anything that could corner the bot.
    fn room(&self, at: Vec2) -> f32;
}

pub struct Surroundings {
    pub at: Vec2,
    pub bounds: Rect,
    pub threats: Vec<Threat>,
    /// Where to go when it is safe to.
    pub lure: Vec2,
    /// How strongly the lure attracts. 1 is weak.
    pub pull: f32,
    /// Things further than this from the path, in pixels, are no danger.
    pub comfort: f32,
}

impl Surroundings {
    /// Picks the best of `directions` headings, or standing still. `velocity` gives a heading's
    /// pixels a tick.
    pub fn safest(
        &self,
        directions: u32,
        terrain: &impl Terrain,
        velocity: impl Fn(Heading) -> Vec2,
    ) -> Heading {
        let rated = Heading::choices(directions)
            .map(|heading| (self.cost(velocity(heading), terrain), heading));
        match rated.min_by(|(a, _), (b, _)| a.total_cmp(b)) {
            Some((_, heading)) => heading,
            None => Heading::default(),
        }
    }

    fn cost(&self, velocity: Vec2, terrain: &impl Terrain) -> f32 {
        LOOKAHEAD_TICKS
            .into_iter()
            .map(|ticks| self.cost_after(ticks, velocity, terrain))
            .sum()
    }

    /// How bad it is to be where `velocity` leads in `ticks`.
    fn cost_after(&self, ticks: f32, velocity: Vec2, terrain: &impl Terrain) -> f32 {
        let at = terrain.stop(self.at, self.bounds.nearest_to(self.at + velocity * ticks));
        let danger: f32 = self
            .threats
            .iter()
            .map(|threat| danger(threat.clearance(at, ticks), self.comfort))
            .sum();
        let room = (at - self.bounds.min).min(self.bounds.max - at);
        let walls = [room.x, room.y, terrain.room(at)];
        let cornered = walls.into_iter().map(danger_of_wall).sum::<f32>() * WALL_WEIGHT;
        let off_course = at.distance(self.lure) * self.pull / LURE_PIXELS_PER_COST;
        (danger + cornered + off_course) / (ticks + DISCOUNT_TICKS)
    }
}

impl Threat {
    fn clearance(&self, at: Vec2, ticks: f32) -> f32 {
        let distance = if self.homing {
            self.at.distance(at) - self.velocity.length() * ticks
        } else {
            (self.at + self.velocity * ticks).distance(at)
        };
        distance - self.reach
    }
}

fn danger(clearance: f32, comfort: f32) -> f32 {
    let closeness = (1.0 - clearance / comfort).max(0.0);
    let hit_penalty = if clearance < HIT_CLEARANCE {
        HIT_COST
    } else {
        0.0
    };
    closeness * closeness * closeness + hit_penalty
}

fn danger_of_wall(room: f32) -> f32 {
    (1.0 - room / WALL_ROOM).max(0.0)
}

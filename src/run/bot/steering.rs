//! Dodging, for the bots of games with crowds, where a search through the rules would be too slow.

use crate::engine::heading::Heading;
use crate::engine::math::{Rect, Vec2};

/// When to check each way for danger, in ticks from now. Sooner counts for more.
const LOOKAHEAD_TICKS: [f32; 4] = [4.0, 9.0, 16.0, 26.0];
/// A wall nearer than this, in pixels, leaves too few ways out.
const WALL_ROOM: f32 = 90.0;

pub struct Threat {
    pub at: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
    /// The distance between centres at which it hits.
    pub reach: f32,
    /// Whether it will turn to follow.
    pub homing: bool,
}

pub struct Surroundings {
    pub at: Vec2,
    pub bounds: Rect,
    pub threats: Vec<Threat>,
    /// Where to go when it is safe to.
    pub lure: Vec2,
    /// How much that matters. 1 is a mild wish.
    pub pull: f32,
    /// Things further than this from the path, in pixels, are no danger.
    pub comfort: f32,
}

impl Surroundings {
    /// The best of `directions` ways to go. `velocity` gives a heading's pixels a tick.
    pub fn safest(&self, directions: u32, velocity: impl Fn(Heading) -> Vec2) -> Heading {
        let rated =
            Heading::choices(directions).map(|heading| (self.cost(velocity(heading)), heading));
        match rated.min_by(|(a, _), (b, _)| a.total_cmp(b)) {
            Some((_, heading)) => heading,
            None => Heading::default(),
        }
    }

    fn cost(&self, velocity: Vec2) -> f32 {
        LOOKAHEAD_TICKS
            .into_iter()
            .map(|ticks| self.cost_after(ticks, velocity))
            .sum()
    }

    /// How bad it is to be where `velocity` leads in `ticks`.
    fn cost_after(&self, ticks: f32, velocity: Vec2) -> f32 {
        let at = self.bounds.nearest_to(self.at + velocity * ticks);
        let danger: f32 = self
            .threats
            .iter()
            .map(|threat| danger(threat.clearance(at, ticks), self.comfort))
            .sum();
        let room = (at - self.bounds.min).min(self.bounds.max - at);
        let cornered = (danger_of_wall(room.x) + danger_of_wall(room.y)) * 0.3;
        let off_course = at.distance(self.lure) * self.pull / 600.0;
        (danger + cornered + off_course) / (ticks + 6.0)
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
    let hit_penalty = if clearance < 4.0 { 4.0 } else { 0.0 };
    closeness * closeness * closeness + hit_penalty
}

fn danger_of_wall(room: f32) -> f32 {
    (1.0 - room / WALL_ROOM).max(0.0)
}

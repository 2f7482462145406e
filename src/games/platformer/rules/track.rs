//! A path that repeats for ever, as keyframes: points, and the ticks at which they are reached.

use crate::engine::math::{Rect, Vec2};
use crate::engine::tween::{Ease, Lerp};

const HOP_STEPS: u32 = 12;
const HOP_TICKS: f32 = 42.0;
const SQUAT_TICKS: f32 = 48.0;
/// The fractions of a crusher's cycle for which it waits before the slam, and lies still after it.
pub const POISED: f32 = 0.4;
const LYING: f32 = 0.15;
const SLAM_STEPS: u32 = 4;

/// A looping path. It starts at tick 0, and ends where it started.
pub struct Track {
    keyframes: Vec<Keyframe>,
}

#[derive(Clone, Copy)]
struct Keyframe {
    tick: f32,
    at: Vec2,
}

impl Track {
    fn starting_at(at: Vec2) -> Self {
        Self {
            keyframes: vec![Keyframe { tick: 0.0, at }],
        }
    }

    /// Makes a track through `stops` that rests at each. It returns back through them, or with
    /// `loops` straight to the first.
    pub fn along(stops: &[Vec2], loops: bool, speed: f32, rest_ticks: f32) -> Self {
        let mut track = Self::starting_at(stops[0]);
        let revisited = if loops { 1 } else { stops.len() - 1 };
        let return_stops = stops[..revisited].iter().rev();
        for &stop in stops[1..].iter().chain(return_stops) {
            let from = track.end().at;
            track.add_leg(from, rest_ticks);
            track.add_leg(stop, stop.distance(from) / speed);
        }
        track
    }

    /// Makes a track that hops from each stop to the next, and from the last to the first.
    pub fn hopping(stops: &[Vec2], height: f32) -> Self {
        let mut track = Self::starting_at(stops[0]);
        for (&from, &to) in stops.iter().zip(stops.iter().cycle().skip(1)) {
            track.add_leg(from, SQUAT_TICKS);
            for step in 1..=HOP_STEPS {
                let fraction = step as f32 / HOP_STEPS as f32;
                // A parabola that peaks at `height` halfway through the hop.
                let lift = Vec2::NEG_Y * height * 4.0 * fraction * (1.0 - fraction);
                track.add_leg(
                    from.lerp_to(to, fraction) + lift,
                    HOP_TICKS / HOP_STEPS as f32,
                );
            }
        }
        track
    }

    /// Makes a crusher's track: it waits, slams, lies still and creeps back, all in `cycle_ticks`
    /// if its speed allows.
    pub fn slamming(from: Vec2, to: Vec2, speed: f32, cycle_ticks: f32) -> Self {
        let mut track = Self::starting_at(from);
        let slam_ticks = from.distance(to) / speed;
        track.add_leg(from, cycle_ticks * POISED);
        for step in 1..=SLAM_STEPS {
            let fraction = Ease::QuadIn.at(step as f32 / SLAM_STEPS as f32);
            track.add_leg(from.lerp_to(to, fraction), slam_ticks / SLAM_STEPS as f32);
        }
        track.add_leg(to, cycle_ticks * LYING);
        track.add_leg(from, (cycle_ticks - track.period()).max(slam_ticks));
        track
    }

    fn add_leg(&mut self, to: Vec2, ticks: f32) {
        if ticks > 0.0 {
            let tick = self.period() + ticks;
            self.keyframes.push(Keyframe { tick, at: to });
        }
    }

    fn end(&self) -> Keyframe {
        self.keyframes[self.keyframes.len() - 1]
    }

    pub fn period(&self) -> f32 {
        self.end().tick
    }

    pub fn at(&self, tick: f32) -> Vec2 {
        let tick = tick.rem_euclid(self.period().max(1.0));
        let passed = self.keyframes.partition_point(|key| key.tick <= tick);
        let Some(&[from, to, ..]) = self.keyframes.get(passed - 1..) else {
            return self.end().at;
        };
        let fraction = (tick - from.tick) / (to.tick - from.tick);
        from.at + (to.at - from.at) * fraction
    }

    fn points(&self) -> impl Iterator<Item = Vec2> {
        self.keyframes.iter().map(|key| key.at)
    }

    fn legs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.points().zip(self.points().skip(1))
    }

    /// The length of one loop, in pixels.
    pub fn length(&self) -> f32 {
        self.legs().map(|(from, to)| from.distance(to)).sum()
    }

    /// Points all along it, about `spacing` apart.
    pub fn dots(&self, spacing: f32) -> impl Iterator<Item = Vec2> {
        self.dots_in(spacing, self.bounds().grown(1.0, 1.0))
    }

    /// Returns the dots that lie in `area`, without computing the rest.
    pub fn dots_in(&self, spacing: f32, area: Rect) -> impl Iterator<Item = Vec2> {
        let leg = move |(from, to): (Vec2, Vec2)| {
            let count = (from.distance(to) / spacing).round();
            let (enters, leaves) = fractions_inside(from, to, area);
            let dots = (enters * count).ceil() as u32..(leaves * count).ceil() as u32;
            dots.map(move |dot| from.lerp_to(to, dot as f32 / count))
        };
        let end = self.end().at;
        self.legs()
            .flat_map(leg)
            .chain(area.contains(end).then_some(end))
    }

    pub fn bounds(&self) -> Rect {
        let mut bounds = Rect::centred(self.end().at, Vec2::ZERO);
        for point in self.points() {
            bounds.min = bounds.min.min(point);
            bounds.max = bounds.max.max(point);
        }
        bounds
    }
}

/// The fractions of the way along a line at which it enters `area` and leaves it. If it misses, the
/// range is empty.
fn fractions_inside(from: Vec2, to: Vec2, area: Rect) -> (f32, f32) {
    let mut enters = 0.0f32;
    let mut leaves = 1.0f32;
    for axis in 0..2 {
        let span = to[axis] - from[axis];
        let low = area.min[axis] - from[axis];
        let high = area.max[axis] - from[axis];
        if span != 0.0 {
            enters = enters.max((low / span).min(high / span));
            leaves = leaves.min((low / span).max(high / span));
        } else if low > 0.0 || high < 0.0 {
            return (0.0, 0.0);
        }
    }
    (enters, leaves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::{rect, vec2};

    #[test]
    fn the_dots_in_an_area_are_those_of_the_whole_track_that_lie_in_it() {
        let stops = [
            vec2(0.0, 0.0),
            vec2(900.0, 0.0),
            vec2(900.0, 700.0),
            vec2(-50.0, 20.0),
        ];
        let loops = false;
        let track = Track::along(&stops, loops, 2.0, 10.0);
        for area in [
            rect(101.3, -20.0, 300.0, 300.0),
            rect(850.5, 301.7, 100.0, 500.0),
        ] {
            let expected: Vec<Vec2> = track.dots(16.0).filter(|&at| area.contains(at)).collect();
            assert!(expected.len() > 20);
            assert_eq!(track.dots_in(16.0, area).collect::<Vec<_>>(), expected);
        }
    }
}

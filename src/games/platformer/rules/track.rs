//! A round that repeats for ever, as places and the ticks at which they are reached.

use crate::engine::math::{Rect, Vec2};
use crate::engine::tween::{Ease, Mix};

const HOP_STEPS: u32 = 12;
const HOP_TICKS: f32 = 42.0;
const SQUAT_TICKS: f32 = 48.0;
/// The shares of a crusher's round that it waits for before the slam, and lies still for after it.
pub const POISED: f32 = 0.4;
const LYING: f32 = 0.15;

/// It starts at tick 0, and ends where it started.
pub struct Track(Vec<(f32, Vec2)>);

impl Track {
    /// Through `stops` and either back through them, or with `loops` straight to the first. It rests at each.
    pub fn along(stops: &[Vec2], loops: bool, speed: f32, rest_ticks: f32) -> Self {
        let mut track = Self(vec![(0.0, stops[0])]);
        let way_back = stops[..if loops { 1 } else { stops.len() - 1 }].iter().rev();
        for &stop in stops[1..].iter().chain(way_back) {
            track.go(track.end().1, rest_ticks);
            track.go(stop, stop.distance(track.end().1) / speed);
        }
        track
    }

    /// From each stop to the next in one hop, and round again.
    pub fn hopping(stops: &[Vec2], height: f32) -> Self {
        let mut track = Self(vec![(0.0, stops[0])]);
        for (&from, &to) in stops.iter().zip(stops.iter().cycle().skip(1)) {
            track.go(from, SQUAT_TICKS);
            for share in (1..=HOP_STEPS).map(|step| step as f32 / HOP_STEPS as f32) {
                let lift = Vec2::NEG_Y * height * 4.0 * share * (1.0 - share);
                track.go(from.mix(to, share) + lift, HOP_TICKS / HOP_STEPS as f32);
            }
        }
        track
    }

    /// Waits, slams, lies still, and creeps back, all in `round_ticks` if its speed allows.
    pub fn slamming(from: Vec2, to: Vec2, speed: f32, round_ticks: f32) -> Self {
        let (mut track, slam_ticks) = (Self(vec![(0.0, from)]), from.distance(to) / speed);
        track.go(from, round_ticks * POISED);
        (1..=4).for_each(|step| track.go(from.mix(to, Ease::QuadIn.at(step as f32 / 4.0)), slam_ticks / 4.0));
        track.go(to, round_ticks * LYING);
        track.go(from, (round_ticks - track.period()).max(slam_ticks));
        track
    }

    fn go(&mut self, to: Vec2, ticks: f32) {
        self.0.extend((ticks > 0.0).then_some((self.period() + ticks, to)));
    }

    fn end(&self) -> (f32, Vec2) {
        self.0[self.0.len() - 1]
    }

    pub fn period(&self) -> f32 {
        self.end().0
    }

    pub fn at(&self, tick: f32) -> Vec2 {
        let tick = tick.rem_euclid(self.period().max(1.0));
        match self.0.get(self.0.partition_point(|key| key.0 <= tick) - 1..) {
            Some(&[(since, from), (until, to), ..]) => {
                from + (to - from) * ((tick - since) / (until - since))
            }
            _ => self.end().1,
        }
    }

    pub fn places(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.0.iter().map(|key| key.1)
    }

    /// Points all along it, about `spacing` apart.
    pub fn dots(&self, spacing: f32) -> impl Iterator<Item = Vec2> {
        let leg = move |(from, to): (Vec2, Vec2)| {
            let count = (from.distance(to) / spacing).round();
            (0..count as u32).map(move |dot| from.mix(to, dot as f32 / count))
        };
        self.places().zip(self.places().skip(1)).flat_map(leg).chain([self.end().1])
    }

    pub fn bounds(&self) -> Rect {
        let first = Rect::centred(self.end().1, Vec2::ZERO);
        self.places().fold(first, |bounds, at| Rect { min: bounds.min.min(at), max: bounds.max.max(at) })
    }
}

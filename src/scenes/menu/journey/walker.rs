//! The hero on the map, who follows the roads to the chosen stop.

use super::stops::Stop;
use crate::engine::math::{Vec2, vec2};
use crate::engine::tween::Lerp;
use crate::game::journey::WalkerArt;
use crate::gfx::Gfx;
use crate::scenes::Frame;

const SECONDS_A_ROAD: f32 = 0.35;
/// From the middle of a stop's button up to the walker's feet.
const FOOTING: Vec2 = vec2(0.0, -20.0);
const SCALE: f32 = 1.2;

pub struct Walker {
    art: WalkerArt,
    from: usize,
    to: usize,
    /// How far it is along the road between those, from 0 to 1.
    progress: f32,
}

/// The stop after `here` on the way to `target`. The roads form a tree.
fn next_hop(stops: &[Stop], here: usize, target: usize) -> usize {
    let mut ancestors = std::iter::successors(Some(target), |&stop| stops[stop].from);
    let onward = ancestors.find(|&stop| stops[stop].from == Some(here));
    onward.or(stops[here].from).unwrap_or(target)
}

impl Walker {
    pub fn new(art: WalkerArt, at: usize) -> Self {
        Self {
            art,
            from: at,
            to: at,
            progress: 1.0,
        }
    }

    pub fn walk(&mut self, stops: &[Stop], target: usize, seconds: f32) {
        if !stops[target].unlocked {
            return;
        }
        if stops[self.to].chapter != stops[target].chapter {
            self.from = target;
            self.to = target;
            self.progress = 1.0;
        }
        // It hurries when it has far to go.
        let pace = 1.0 + self.to.abs_diff(target) as f32 / 2.0;
        self.progress = (self.progress + seconds * pace / SECONDS_A_ROAD).min(1.0);
        if self.progress == 1.0 && self.to != target {
            self.from = self.to;
            self.to = next_hop(stops, self.to, target);
            self.progress = 0.0;
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, game: &str, stops: &[Stop], chapter: usize, frame: Frame) {
        if stops[self.to].chapter != chapter {
            return;
        }
        let from = stops[self.from].on_screen(frame);
        let to = stops[self.to].on_screen(frame);
        let art = gfx.sheet(game, SCALE);
        let sprite = if self.progress < 1.0 {
            art.animated(&self.art.walking, frame.now, 16.0)
        } else {
            art.animated(&self.art.standing, frame.now, 6.0)
        };
        let feet = from.lerp_to(to, self.progress) + FOOTING;
        let centre = feet - vec2(0.0, sprite.size.y * SCALE / 2.0);
        gfx.draw(sprite.at(centre).scaled(SCALE).mirrored(to.x < from.x));
    }
}

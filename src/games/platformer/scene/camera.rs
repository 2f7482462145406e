//! Follows the hero, looking a little ahead, and never shows what is beside or below the map.

use crate::engine::math::{SCREEN, Vec2, vec2};
use crate::games::platformer::rules::map::Map;
use crate::games::platformer::rules::{Hero, Stance};

pub const ZOOM: f32 = 1.25;
const LOOK_AHEAD: f32 = 56.0;
/// The share of the way to its target that it moves each tick.
const FOLLOW: Vec2 = vec2(0.07, 0.09);
/// A jump lower than this does not move it.
const JUMP_SLACK: f32 = 110.0;

pub struct Camera {
    pub at: Vec2,
    pub was: Vec2,
    /// The height that the hero last stood at.
    floor: f32,
}

impl Camera {
    pub fn new(hero: &Hero, map: &Map) -> Self {
        let floor = hero.centre().y;
        let at = target(hero, floor, map);
        Self { at, was: at, floor }
    }

    pub fn follow(&mut self, hero: &Hero, map: &Map) {
        let y = hero.centre().y;
        self.floor = if hero.stance == Stance::Airborne { self.floor.clamp(y, y + JUMP_SLACK) } else { y };
        self.was = self.at;
        self.at += (target(hero, self.floor, map) - self.at) * FOLLOW;
        // However fast the hero goes, they stay in the picture.
        let slack = SCREEN / ZOOM * 0.33;
        self.at = within(map, self.at.clamp(hero.centre() - slack, hero.centre() + slack));
    }
}

fn target(hero: &Hero, floor: f32, map: &Map) -> Vec2 {
    within(map, vec2(hero.centre().x + if hero.facing_left { -LOOK_AHEAD } else { LOOK_AHEAD }, floor - 20.0))
}

fn within(map: &Map, at: Vec2) -> Vec2 {
    let (size, half) = (map.bounds().size(), SCREEN / ZOOM / 2.0);
    let margin = half.x.min(size.x / 2.0);
    // A thin floor gets a tile more of earth, to keep the hero clear of the prompts.
    vec2(at.x.clamp(margin, size.x - margin), at.y.min(size.y + 16.0 - half.y))
}

//! Follows the hero, looking ahead and down to the next landing, and never shows what is beside or
//! below the map.

use crate::engine::math::{IVec2, Rect, SCREEN, Vec2, vec2};
use crate::games::platformer::rules::map::{Map, TILE, Tile, tile_at};
use crate::games::platformer::rules::{Hero, Level, Pursuer, Stance};

pub const ZOOM: f32 = 1.125;
/// Far enough away for a pursuer, a boss or the end of a long jump to be in the picture.
const WIDE_ZOOM: f32 = 0.9;
/// In pixels, standing still and at a run of 5 px a tick.
const LOOK_AHEAD_STILL: f32 = 50.0;
const LOOK_AHEAD_RUNNING: f32 = 150.0;
const LOOK_BACK_AT_LAVA: f32 = 55.0;
/// The share of the way to its target that it moves each tick.
const FOLLOW: Vec2 = vec2(0.06, 0.1);
/// A jump lower than this does not move it.
const JUMP_SLACK: f32 = 70.0;
/// It looks for a landing this many tiles ahead, and this many down.
const LANDING_SEARCH: IVec2 = IVec2::new(2, 12);
/// How far the hero may be from the middle, as a share of the screen.
const HERO_SLACK: Vec2 = vec2(0.3, 0.36);
const PANE_SLACK: f32 = 0.22;
/// The share of the picture that a rival must be within to do without a pane.
const SHARED_VIEW: Vec2 = vec2(0.72, 0.9);

pub struct Camera {
    pub at: Vec2,
    pub was: Vec2,
    /// The height that the hero last stood at.
    floor: f32,
}

impl Camera {
    pub fn new(hero: &Hero, level: &Level) -> Self {
        let floor = hero.centre().y;
        let at = confine(level, hero.centre(), target(hero, floor, level), SCREEN);
        Self { at, was: at, floor }
    }

    pub fn follow(&mut self, hero: &Hero, level: &Level) {
        let y = hero.centre().y;
        let is_aloft = matches!(hero.stance, Stance::Airborne | Stance::Dashing);
        self.floor = if is_aloft {
            self.floor.clamp(y, y + JUMP_SLACK)
        } else {
            y
        };
        self.was = self.at;
        let eased = self.at + (target(hero, self.floor, level) - self.at) * FOLLOW;
        self.at = confine(level, hero.centre(), eased, SCREEN);
    }

    /// Whether a hero here is well inside the picture, with room to see what is ahead.
    pub fn shows(&self, level: &Level, hero: Vec2) -> bool {
        let size = SCREEN / zoom_in(level) * SHARED_VIEW;
        let map = level.map.bounds();
        let mut view = Rect::centred(self.at, size);
        // Where the picture reaches the map's side, there is nothing further to see.
        let whole = Rect::centred(self.at, SCREEN / zoom_in(level) + TILE);
        if whole.min.x <= map.min.x {
            view.min.x = whole.min.x;
        }
        if whole.max.x >= map.max.x {
            view.max.x = whole.max.x;
        }
        view.contains(hero)
    }
}

pub fn zoom_in(level: &Level) -> f32 {
    if level.is_wide || level.chase.is_some() || level.has_boss() {
        WIDE_ZOOM
    } else {
        ZOOM
    }
}

fn target(hero: &Hero, floor: f32, level: &Level) -> Vec2 {
    let map = &level.map;
    let pursuer = level.chase.map(|chase| chase.by);
    let ahead = if hero.facing_left { -1 } else { 1 };
    let pace = (hero.centre().x - hero.was.x).abs() / 5.0;
    let look_ahead = LOOK_AHEAD_STILL + (LOOK_AHEAD_RUNNING - LOOK_AHEAD_STILL) * pace.min(1.0);
    let mut x = hero.centre().x + ahead as f32 * look_ahead;
    let mut usual = floor - 36.0;
    match pursuer {
        Some(Pursuer::Boar) => x = hero.centre().x + LOOK_AHEAD_STILL,
        Some(Pursuer::Lava) => usual = floor + LOOK_BACK_AT_LAVA,
        None if hero.stance == Stance::InPod => {
            return hero.centre() + hero.aim.as_vec2() * LOOK_AHEAD_STILL * 2.0;
        }
        None => {}
    }
    // Only a fall, or a pause at an edge, looks down. A running jump over a pit would make it nod.
    let looks_down = hero.stance == Stance::Standing && pace < 0.5
        || hero.centre().y >= floor && hero.velocity.y > 0;
    let mut lowest_landing = f32::MIN;
    if looks_down {
        for step in 0..=LANDING_SEARCH.x {
            let from = tile_at(hero.centre()) + IVec2::X * step * ahead;
            if let Some(landing) = landing_under(map, from) {
                lowest_landing = lowest_landing.max(landing);
            }
        }
    }
    let peek = if hero.held.down && hero.stance == Stance::Standing {
        170.0
    } else {
        0.0
    };
    let to_show_landing = lowest_landing + TILE * 2.0 - SCREEN.y / zoom_in(level) / 2.0;
    vec2(x, (usual + peek).max(to_show_landing))
}

/// The height of the first thing that a fall from here would meet.
fn landing_under(map: &Map, from: IVec2) -> Option<f32> {
    let meets = |at: &IVec2| {
        map.tile(*at).is_solid() || map.is_ledge(*at) || matches!(map.tile(*at), Tile::Spikes(_))
    };
    (0..=LANDING_SEARCH.y)
        .map(|down| from + IVec2::Y * down)
        .find(meets)
        .map(|at| at.y as f32 * TILE)
}

/// For a part of a split screen, which has less room above and below.
pub fn in_pane(level: &Level, hero: Vec2, at: Vec2, pane: Vec2) -> Vec2 {
    let slack = pane.y / zoom_in(level) * PANE_SLACK;
    let y = at.y.clamp(hero.y - slack, hero.y + slack);
    confine(level, hero, vec2(at.x, y), pane)
}

/// Keeps the hero in view, and the view on the map.
fn confine(level: &Level, hero: Vec2, at: Vec2, screen: Vec2) -> Vec2 {
    let size = level.map.bounds().size();
    let half = screen / zoom_in(level) / 2.0;
    let slack = half * 2.0 * HERO_SLACK;
    let at = at.clamp(hero - slack, hero + slack);
    let margin = half.x.min(size.x / 2.0);
    // A thin floor gets a little more earth, to keep the hero clear of the prompts.
    vec2(
        at.x.clamp(margin, size.x - margin),
        at.y.min(size.y + 16.0 - half.y),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::testing::level;

    #[test]
    fn at_the_edge_of_a_drop_it_shows_the_landing() {
        let rows = [&["P...", "#..."][..], &["#..."; 9], &["####"; 9]].concat();
        let level = &level::<Level>(serde_json::json!({"map": rows})).level;
        let camera = Camera::new(&Hero::new(&level.map, level.map.start), level);
        let half = SCREEN.y / ZOOM / 2.0;
        assert!(camera.at.y - half < 0.0 && camera.at.y + half > 12.0 * TILE);
    }
}

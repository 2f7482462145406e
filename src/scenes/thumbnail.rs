//! A small picture of a level, drawn by its own game.

use crate::catalogue::Level;
use crate::engine::math::{Rect, SCREEN, Vec2, vec2};
use crate::game::DrawOptions;
use crate::gfx::Gfx;
use crate::run::{Chart, Pilot, Setup, Skill};
use crate::ui::theme::INK;

/// A map is seen from further away than in play.
const MAP_ZOOM: f32 = 0.62;
/// How far the view is from the start of a map to its goal. Maps tend to start alike.
const MAP_PROGRESS: f32 = 0.45;
/// The scene is shown this many of the last steps, for its particles.
const STEPS_SHOWN: u32 = 30;

/// It is cropped to the shape of `area`.
pub fn draw_thumbnail(gfx: &mut Gfx, level: &Level, area: Rect) {
    gfx.rounded(area.grown(2.0, 2.0), 4.0, INK);
    gfx.thumbnail(&level.key(), area, |gfx| draw_level(gfx, level));
}

fn draw_level(gfx: &mut Gfx, level: &Level) {
    let setup = Setup {
        no_damage: true,
        ..Setup::seeded(1)
    };
    let ticks = level.game_info.thumbnail_ticks;
    let scene = level.scene_after(setup, Pilot::Bot(Skill::Novice), ticks, STEPS_SHOWN);
    let start = scene.run().status().player.unwrap_or_default();
    let options = DrawOptions {
        framing: map_view(level, start).map(|centre| (centre, MAP_ZOOM)),
        shows_hud: false,
        ..DrawOptions::watched(Rect::sized(SCREEN), 1.0)
    };
    scene.draw(gfx, options);
}

/// For a level with a map, the point to look at: its landmark, or some ground on the way to the goal.
fn map_view(level: &Level, start: Vec2) -> Option<Vec2> {
    let Chart::Route(map) = level.rules.chart() else {
        return None;
    };
    let goal = map.goals.first().copied().unwrap_or(map.size / 2.0);
    let on_the_way = start + (goal - start) * MAP_PROGRESS;
    let sights = map.hazards.iter().map(|hazard| hazard.centre());
    let nearest = sights.min_by(|a, b| a.distance(on_the_way).total_cmp(&b.distance(on_the_way)));
    let over_landmark = map.landmark.map(|foot| foot - vec2(0.0, 80.0));
    let centre = over_landmark.or(nearest).unwrap_or(on_the_way);
    let half = SCREEN / MAP_ZOOM / 2.0;
    let margin = half.x.min(map.size.x / 2.0);
    Some(vec2(
        centre.x.clamp(margin, map.size.x - margin),
        centre.y.min(map.size.y - half.y),
    ))
}

//! How soon the hero could get somewhere, if everything helped. Real play is never better.

use super::Level;
use crate::engine::math::{IVec2, Vec2, vec2};
use crate::engine::updater::{per_tick, ticks};
use crate::games::platformer::rules::body::SIZE;
use crate::games::platformer::rules::map::{Map, TILE, Tile, tile_box};

/// More than the rounding of a speed to subpixels can add, in pixels a tick.
const ROUNDING: f32 = 0.001;

/// The most pixels that the hero can cover in a tick.
pub struct TopSpeed {
    across: f32,
    up: f32,
    down: f32,
}

impl TopSpeed {
    pub fn of(level: &Level) -> Self {
        let tuning = &level.tuning;
        let map = &level.map;
        let dash = if tuning.dash { tuning.dash_speed } else { 0.0 };
        let has_conveyor = map
            .positions()
            .any(|at| matches!(map.tile(at), Tile::Conveyor(_)));
        let conveyor = if has_conveyor {
            tuning.conveyor_speed
        } else {
            0.0
        };
        let lifts = [
            tuning.jump_speed,
            tuning.air_jump_speed,
            tuning.spring_speed,
            tuning.stomp_speed,
            tuning.fan_speed,
        ];
        let either_way = dash.max(tuning.climb_speed);
        let rise = lifts.into_iter().fold(either_way, f32::max);
        let fall = either_way
            .max(tuning.fall_speed)
            .max(tuning.wall_slide_speed);

        // Every moving solid may push at once. A crusher ends its slam at nearly twice its speed, and
        // each is rounded to whole pixels.
        let solids = level.things.iter().filter(|thing| thing.kind.is_solid());
        let mut pushed: f32 = solids.map(|thing| thing.speed * 2.0 + 1.0).sum();
        if !map.pods.is_empty() {
            // A pod pulls the hero to its middle at once.
            pushed += per_tick(tuning.pod_speed) + TILE * 2.0;
        }
        let corner = tuning.corner_correction as f32;
        let mut across = per_tick(tuning.run_speed.max(dash) + conveyor) + pushed;
        if pushed > 0.0 {
            across += corner;
        } else if corner > 0.0 && has_overhang(map) {
            // A jump may be eased round a corner at the edge of every tile.
            across *= TILE / (TILE - corner - 1.0);
        }
        let eased = if tuning.dash { corner } else { 0.0 };

        // A death puts the hero in the middle of a checkpoint that was only just touched.
        let respawn_ticks = ticks(tuning.respawn_time) as f32;
        let respawned = if map.checkpoints.is_empty() {
            0.0
        } else {
            TILE / respawn_ticks
        };
        Self {
            across: across + respawned + ROUNDING,
            up: per_tick(rise) + pushed + eased + respawned + ROUNDING,
            down: per_tick(fall) + pushed + eased + respawned * 2.0 + ROUNDING,
        }
    }

    /// The fewest ticks in which the hero can touch the tile `to`, or the flag that stands in it.
    pub fn ticks_between(&self, from: IVec2, to: IVec2) -> u32 {
        let offset = tile_box(to).centre() - tile_box(from).centre();
        let within_touch = SIZE / 2.0 + vec2(TILE, TILE * 2.0);
        let gap = (offset.abs() - within_touch).max(Vec2::ZERO);
        let vertical = if offset.y < 0.0 { self.up } else { self.down };
        (gap.x / self.across).max(gap.y / vertical) as u32
    }
}

fn has_overhang(map: &Map) -> bool {
    let overhangs = |at: IVec2| map.tile(at).is_solid() && !map.tile(at + IVec2::Y).is_wall();
    map.positions()
        .any(|at| at.y + 1 < map.size.y && overhangs(at))
}

//! What gives the ground depth: shade that grows toward its middle, and a back wall in its tunnels.

use super::terrain::{is_outdoors, looks_solid, tile_range};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, rect};
use crate::games::platformer::rules::Level;
use crate::games::platformer::rules::map::{Map, TILE, tile_box};
use crate::gfx::{Gfx, Sheet};

const SHADE: Color = Color::hex(0x140a24);
/// The shade begins this many tiles from the air, and is at its darkest this many tiles in.
const LIT_DEPTH: f32 = 0.8;
const MAX_DEPTH: u8 = 5;
const DARKEST: f32 = 0.5;
/// A space between a roof and a floor is a tunnel if it is no taller than this many tiles. Under an
/// open sky a whole room counts.
const TUNNEL_HEIGHT: i32 = 9;
const ROOM_HEIGHT: i32 = 30;
const ROOF_THICKNESS: i32 = 3;
/// The back wall fades out over this many strips of a tunnel's last tile.
const MOUTH_STRIPS: u32 = 16;
/// A tunnel goes on under a thin roof, if there is a thick one within this many tiles on both sides.
const THIN_ROOF_REACH: i32 = 3;
const WALL_OPACITY: f32 = 0.85;
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// For each tile in view, how many tiles it is from the air.
struct Depths {
    first: IVec2,
    size: IVec2,
    tiles: Vec<u8>,
}

impl Depths {
    fn in_view(map: &Map, view: Rect) -> Self {
        let margin = f32::from(MAX_DEPTH) * TILE;
        let [first, last] = tile_range(view.grown(margin, margin));
        let size = last - first + 1;
        let mut depths = Self {
            first,
            size,
            tiles: vec![MAX_DEPTH; (size.x * size.y) as usize],
        };
        let count = depths.tiles.len();
        // Two sweeps, from opposite corners, carry the distance in every direction.
        for index in 0..count {
            depths.relax(map, index, -1);
        }
        for index in (0..count).rev() {
            depths.relax(map, index, 1);
        }
        depths
    }

    fn relax(&mut self, map: &Map, index: usize, side: i32) {
        let at = self.first + ivec2(index as i32 % self.size.x, index as i32 / self.size.x);
        if !looks_solid(map, at) {
            self.tiles[index] = 0;
            return;
        }
        let nearest = self
            .get(at + ivec2(side, 0))
            .min(self.get(at + ivec2(0, side)));
        self.tiles[index] = self.tiles[index].min(nearest + 1);
    }

    fn get(&self, at: IVec2) -> u8 {
        let at = at - self.first;
        if at.cmplt(IVec2::ZERO).any() || at.cmpge(self.size).any() {
            return MAX_DEPTH;
        }
        self.tiles[(at.y * self.size.x + at.x) as usize]
    }

    /// At the top left corner of a tile.
    fn darkness(&self, corner: IVec2) -> f32 {
        let around = [ivec2(0, 0), ivec2(-1, 0), ivec2(0, -1), ivec2(-1, -1)];
        let total: u8 = around.iter().map(|&step| self.get(corner + step)).sum();
        let depth = (f32::from(total) / 4.0 - LIT_DEPTH).max(0.0);
        DARKEST * depth / (f32::from(MAX_DEPTH) - LIT_DEPTH)
    }
}

pub fn draw_shade(gfx: &mut Gfx, map: &Map) {
    let depths = Depths::in_view(map, gfx.visible());
    let [first, last] = tile_range(gfx.visible());
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let at = ivec2(x, y);
            if depths.get(at) == 0 {
                continue;
            }
            // A quad is graded only from top to bottom, so two of them stand in for the other way.
            for (half, toward_right) in [0.25, 0.75].into_iter().enumerate() {
                let shade_at = |left: IVec2| {
                    let darkness = depths.darkness(left) * (1.0 - toward_right)
                        + depths.darkness(left + IVec2::X) * toward_right;
                    SHADE.faded(darkness)
                };
                let area = tile_box(at).column(half, 2, 0.0);
                gfx.gradient(area, shade_at(at), shade_at(at + IVec2::Y));
            }
        }
    }
}

/// Whether a tile is ground, or air between a roof of this thickness and a floor that are close together.
fn is_enclosed(level: &Level, at: IVec2, roof_thickness: i32) -> bool {
    let map = &level.map;
    let max_height = if is_outdoors(level.world) {
        ROOM_HEIGHT
    } else {
        TUNNEL_HEIGHT
    };
    let distance_to_ground =
        |way: IVec2| (0..=max_height).find(|&step| looks_solid(map, at + way * step));
    let (Some(up), Some(down)) = (
        distance_to_ground(IVec2::NEG_Y),
        distance_to_ground(IVec2::Y),
    ) else {
        return false;
    };
    let is_roofed = (0..roof_thickness).all(|layer| looks_solid(map, at - IVec2::Y * (up + layer)));
    up == 0 || is_roofed && up + down - 1 <= max_height
}

fn is_indoors(level: &Level, at: IVec2) -> bool {
    let is_under_rock = |at: IVec2| is_enclosed(level, at, ROOF_THICKNESS);
    let has_rock_toward =
        |way: IVec2| (1..=THIN_ROOF_REACH).any(|step| is_under_rock(at + way * step));
    is_enclosed(level, at, 1)
        && (is_under_rock(at) || has_rock_toward(IVec2::X) && has_rock_toward(IVec2::NEG_X))
}

/// Whether ground juts into a tunnel, where the sky would show round its corner.
fn is_corner_indoors(level: &Level, at: IVec2) -> bool {
    let is_air = |side: &IVec2| !looks_solid(&level.map, at + *side);
    let mut air = SIDES.into_iter().filter(is_air);
    air.clone().count() >= 2 && air.all(|side| is_indoors(level, at + side))
}

pub fn draw_back_walls(gfx: &mut Gfx, art: &Sheet, level: &Level) {
    let map = &level.map;
    let wall = art.get("back-wall");
    let [first, last] = tile_range(gfx.visible());
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let at = ivec2(x, y);
            let has_wall = if looks_solid(map, at) {
                is_corner_indoors(level, at)
            } else {
                is_indoors(level, at)
            };
            if !has_wall {
                continue;
            }
            // The picture is two tiles square.
            let source = Rect::sized(Vec2::splat(TILE)).moved((at & 1).as_vec2() * TILE);
            let opens_left = !is_indoors(level, at - IVec2::X);
            let opens_right = !is_indoors(level, at + IVec2::X);
            if opens_left && opens_right {
                continue;
            }
            let strips = if opens_left || opens_right {
                MOUTH_STRIPS
            } else {
                1
            };
            for strip in 0..strips {
                let width = TILE / strips as f32;
                let part = rect(strip as f32 * width, 0.0, width, TILE);
                let inward = if opens_left {
                    strip + 1
                } else {
                    strips - strip
                };
                let quad = wall
                    .part(part.moved(source.min))
                    .filling(part.moved(tile_box(at).min));
                gfx.draw(quad.faded(WALL_OPACITY * inward as f32 / strips as f32));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::testing::level;
    use serde_json::json;

    #[test]
    fn no_sky_shows_under_a_short_thin_roof_or_round_a_corner_in_a_tunnel() {
        let checked = level::<Level>(json!({"map": [
            "...##..##...",
            "...######...",
            "...######...",
            "...##..##...",
            "P..........G",
            "############",
        ]}));
        let walled = (0..12).filter(|&x| is_indoors(&checked.level, ivec2(x, 4)));
        assert_eq!(walled.collect::<Vec<_>>(), [3, 4, 5, 6, 7, 8]);
        assert!(is_corner_indoors(&checked.level, ivec2(4, 3)));
        assert!(!is_corner_indoors(&checked.level, ivec2(3, 3)));
    }
}

//! Draws the map. Ground is auto-tiled in quarters, and scenery is scattered by a hash of each tile,
//! so it is the same every time without being stored.

use crate::engine::collision::{boxes_overlap, tiles_under};
use crate::engine::color::Color;
use crate::engine::digest::Digest;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, vec2};
use crate::games::platformer::rules::map::{Map, TILE, Tile, tile_at, tile_box};
use crate::games::platformer::rules::{Level, World};
use crate::gfx::{Gfx, Sheet, TileArt};

const QUARTER: f32 = TILE / 2.0;

/// The tiles in view, and a margin for scenery that is wider or taller than its tile.
pub fn tiles_in_view(view: Rect) -> impl Iterator<Item = IVec2> + Clone {
    let first = tile_at(view.min) - ivec2(3, 1);
    let last = tile_at(view.max) + ivec2(3, 5);
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}

/// The first and the last tile that an area touches.
pub fn tile_range(area: Rect) -> [IVec2; 2] {
    [tile_at(area.min), tile_at(area.max)]
}

/// A false wall, or a secret that is inside one.
pub fn is_false_ground(map: &Map, at: IVec2) -> bool {
    match map.tile(at) {
        Tile::FalseWall => true,
        Tile::Secret(_) => IVec2::AXES.iter().any(|&step| {
            [at + step, at - step]
                .iter()
                .any(|&beside| map.tile(beside) == Tile::FalseWall)
        }),
        _ => false,
    }
}

/// Whether a tile is drawn as ground. Outside the map, its edge goes on, but a sky stays open.
pub fn looks_solid(map: &Map, at: IVec2) -> bool {
    let corners = [
        ivec2(0, 0),
        ivec2(map.size.x / 2, 0),
        ivec2(map.size.x - 1, 0),
    ];
    if at.y < 0 && corners.iter().any(|&top| map.tile(top) != Tile::Solid) {
        return false;
    }
    let at = at.clamp(IVec2::ZERO, map.size - 1);
    map.tile(at) == Tile::Solid || is_false_ground(map, at)
}

pub fn tile_hash(at: IVec2) -> usize {
    let digest = Digest::EMPTY.number(at.x as u64).number(at.y as u64);
    usize::from((digest.value() >> 24) as u16)
}

pub fn is_outdoors(world: World) -> bool {
    matches!(world, World::Orchard | World::Skies)
}

pub fn draw_backdrop(
    gfx: &mut Gfx,
    art: &Sheet,
    world: World,
    screen: Rect,
    scroll: Vec2,
    now: f32,
) {
    gfx.draw(art.get("sky").filling(screen));
    // Indoors, this layer is the roof.
    let is_outdoors = is_outdoors(world);
    let top = if is_outdoors { 20.0 } else { 0.0 };
    let drift = if is_outdoors { now * 5.0 } else { 0.0 };
    gfx.band(
        art.get("clouds"),
        top,
        scroll.x * 0.05 + drift,
        Color::WHITE,
    );
    for (name, depth) in [("far", 0.1), ("mid", 0.22), ("near", 0.42)] {
        let layer = art.get(name);
        let sunk = (scroll.y * depth).clamp(0.0, 160.0 * depth + 40.0);
        gfx.band(
            layer,
            screen.max.y - layer.size.y + sunk,
            scroll.x * depth,
            Color::WHITE,
        );
    }
}

/// Trees and plants, which stand behind everything else, and clear of anything that moves or hurts.
pub fn draw_scenery(gfx: &mut Gfx, art: &Sheet, level: &Level) {
    let map = &level.map;
    let view = gfx.visible().grown(TILE * 4.0, TILE * 6.0);
    let busy: Vec<Rect> = level
        .things
        .iter()
        .map(|thing| thing.range)
        .chain(
            level
                .scenery
                .landmarks
                .iter()
                .map(|landmark| Rect::centred(landmark.foot, vec2(TILE * 9.0, TILE))),
        )
        .filter(|&range| boxes_overlap(range, view))
        .collect();
    let is_quiet = |at: IVec2| {
        !busy
            .iter()
            .any(|&range| boxes_overlap(range, tile_box(at).grown(TILE / 2.0, 1.0)))
    };
    let is_lawn = |at: IVec2, height: i32| {
        map.tile(at + IVec2::Y) == Tile::Solid
            && (0..height).all(|up| map.tile(at - IVec2::Y * up) == Tile::Air)
    };
    let lawns = tiles_in_view(gfx.visible()).filter(|&at| is_lawn(at, 1) && is_quiet(at));
    for at in lawns.clone() {
        let foot = tile_box(at).at(0.5, 1.0) + vec2(0.0, 2.0);
        let has_room = |height| (-1..=1).all(|x| is_lawn(at + IVec2::X * x, height));
        // A tree's crown would hide a pod or a block beside it.
        let is_crown_clear = || {
            let mut crown = tiles_under(tile_box(at - IVec2::Y * 3).grown(TILE * 2.0, TILE), TILE);
            !crown.any(|over| matches!(map.tile(over), Tile::Pod | Tile::Block(_)))
        };
        if at.x % 5 == 0 && !tile_hash(at).is_multiple_of(4) && has_room(4) && is_crown_clear() {
            gfx.draw(art.frame("tree", tile_hash(at) / 4).standing(foot));
        } else if tile_hash(at).is_multiple_of(5) && has_room(1) {
            gfx.draw(art.get("bush").standing(foot));
        }
    }
    for at in lawns.filter(|&at| tile_hash(at) % 7 < 3) {
        gfx.draw(
            art.frame("plant", tile_hash(at) / 7)
                .standing(tile_box(at).at(0.5, 1.0) + Vec2::Y),
        );
    }
}

/// How much of a false wall at `at` shows. It thins round a hero who has walked into one.
pub fn false_wall_opacity(map: &Map, at: IVec2, hero: Vec2) -> f32 {
    if !is_false_ground(map, tile_at(hero)) {
        return 1.0;
    }
    (tile_box(at).centre().distance(hero) / (TILE * 9.0)).clamp(0.25, 1.0)
}

/// With `own` tiles, it draws only what those leave bare, so that nothing stops or hurts unseen.
pub fn draw_tiles(gfx: &mut Gfx, art: &Sheet, map: &Map, hero: Vec2, own: Option<&TileArt>) {
    // The walls at the sides are drawn only when the map is too narrow to fill the screen.
    let shows_walls = gfx.visible().width() > map.bounds().width();
    let is_solid = |at: IVec2| {
        let is_side = !(0..map.size.x).contains(&at.x);
        shows_walls && is_side || looks_solid(map, at)
    };
    for at in tiles_in_view(gfx.visible()) {
        let is_outside = at != at.clamp(IVec2::ZERO, map.size - 1);
        if own.is_some_and(|own| is_outside || own.covers(at)) {
            continue;
        }
        if is_false_ground(map, at) {
            let opacity = false_wall_opacity(map, at, hero);
            if opacity < 1.0 {
                gfx.fill(tile_box(at), Color::hex(0x1a1026));
            }
            gfx.fading(opacity, |gfx| draw_ground(gfx, art, at, is_solid));
            continue;
        }
        if is_solid(at) {
            draw_ground(gfx, art, at, is_solid);
            continue;
        }
        let area = tile_box(at);
        match map.tile(at) {
            Tile::OneWay => gfx.draw(art.get(plank_name(map, at)).filling(area)),
            Tile::Ladder => gfx.draw(art.get("ladder").filling(area)),
            Tile::Spikes(way) => {
                let pointing = Vec2::from(way.map(f32::from));
                gfx.draw(art.get("spikes").filling(area).facing(pointing.perp()));
            }
            _ => {}
        }
    }
}

fn plank_name(map: &Map, at: IVec2) -> &'static str {
    let joins = |side: IVec2| matches!(map.tile(at + side), Tile::OneWay | Tile::Solid);
    match (joins(IVec2::NEG_X), joins(IVec2::X)) {
        (false, false) => "plank-single",
        (false, true) => "plank-left",
        (true, false) => "plank-right",
        (true, true) => "plank-middle",
    }
}

/// The picture is three tiles square. Each quarter takes an edge piece where it meets open air.
fn draw_ground(gfx: &mut Gfx, art: &Sheet, at: IVec2, is_solid: impl Fn(IVec2) -> bool) {
    let mut is_buried = true;
    for quarter in [ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)] {
        let outward = quarter * 2 - 1;
        let open_beside = !is_solid(at + ivec2(outward.x, 0));
        let open_over = !is_solid(at + ivec2(0, outward.y));
        let open_corner = !is_solid(at + outward);
        let piece = |is_open: bool, half: i32| if is_open { half * 5 } else { half + 2 };
        let (sprite, cell) = if open_corner && !open_beside && !open_over {
            (art.get("ground-inner"), quarter)
        } else {
            let cell = ivec2(piece(open_beside, quarter.x), piece(open_over, quarter.y));
            (art.get("ground"), cell)
        };
        let square =
            |cell: IVec2| Rect::sized(Vec2::splat(QUARTER)).moved(cell.as_vec2() * QUARTER);
        gfx.draw(sprite.part(square(cell)).filling(square(at * 2 + quarter)));
        if open_beside || open_over || open_corner {
            is_buried = false;
        }
    }
    if is_buried && tile_hash(at).is_multiple_of(9) {
        gfx.draw(
            art.frame("buried", tile_hash(at) / 9)
                .at(tile_box(at).centre()),
        );
    }
}

//! What of a map's own look the level keeps: its tiles, but for those that the game brings to life.

use super::assignment::Assignment;
use super::grid::Grid;
use super::roles::Role;
use crate::engine::math::{IVec2, ivec2};
use crate::maps::{MapPicture, Object, Stamp, TileMap};
use std::collections::BTreeSet;

/// In cells. A larger stamp is a backdrop, and does not show where the ground is.
const MAX_GROUND_STAMP: f32 = 16.0;

pub fn picture_of(map: &TileMap, assignments: &[Assignment], grid: &Grid) -> MapPicture {
    let actors: BTreeSet<*const Object> = assignments
        .iter()
        .filter(|each| each.role.is_actor())
        .map(|each| std::ptr::from_ref(each.object))
        .collect();
    let mut layers: Vec<_> = map.layers.iter().collect();
    if map.lists_front_layer_first {
        layers.reverse();
    }
    let mut stamps = Vec::new();
    for layer in layers {
        let is_actor = |index: usize| actors.contains(&std::ptr::from_ref(&layer.objects[index]));
        let still = layer.stamps.iter();
        for stamp in still.filter(|stamp| !stamp.object.is_some_and(is_actor)) {
            stamps.push(stamp.moved(-grid.corner.as_vec2()));
        }
    }
    MapPicture {
        covered: covered_cells(&stamps, grid),
        stamps,
    }
}

fn covered_cells(stamps: &[Stamp], grid: &Grid) -> Vec<IVec2> {
    if stamps.is_empty() {
        return Vec::new();
    }
    let mut is_covered = vec![false; grid.size.element_product() as usize];
    for bounds in stamps.iter().map(Stamp::bounds) {
        if bounds.size().max_element() > MAX_GROUND_STAMP {
            continue;
        }
        let first = bounds.min.round().as_ivec2().max(IVec2::ZERO);
        let end = bounds.max.round().as_ivec2().min(grid.size);
        for y in first.y..end.y {
            for index in (first.x..end.x).filter_map(|x| grid.index(ivec2(x, y))) {
                is_covered[index] = true;
            }
        }
    }
    let shows_terrain = |&at: &IVec2| {
        grid.role(at).is_some_and(Role::is_terrain)
            && grid.index(at).is_some_and(|index| is_covered[index])
    };
    grid.positions().filter(shows_terrain).collect()
}

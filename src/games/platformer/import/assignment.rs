//! Gives each object of a map its role.

use super::roles::{Override, Role, is_scenery};
use crate::engine::message::{Message, msg};
use crate::level::words::{quoted, same};
use crate::maps::{Layer, Object, ObjectKind, TileMap};

/// The rank of a role that the designer has given to an object.
const OVERRIDE_RANK: usize = 0;
/// A role that comes only from the layer is less sure than any of an object's own.
const LAYER_RANK: usize = 9;

pub struct Assignment<'a> {
    pub object: &'a Object,
    pub role: Role,
    /// Which of its labels decided, counting from 1. Lower is surer.
    pub rank: usize,
    pub layer: &'a Layer,
    /// The role of whatever in the layer has none of its own.
    pub layer_role: Role,
    /// The name that explains the role, for the notes. With none, it is the layer's.
    pub name: Option<&'a str>,
}

/// `overrides`, and then those in the map's own properties.
pub fn with_own_overrides(map: &TileMap, overrides: &[Override]) -> Vec<Override> {
    let mut overrides = overrides.to_vec();
    for (name, value) in &map.properties {
        if let Ok(own) = Override::new(name, value) {
            overrides.push(own);
        }
    }
    overrides
}

pub fn assign_roles<'a>(
    map: &'a TileMap,
    overrides: &[Override],
    notes: &mut Vec<Message>,
) -> Vec<Assignment<'a>> {
    let candidates = map.layers.iter().filter(|layer| may_be_ground(layer));
    let int_grid = candidates
        .clone()
        .filter(|layer| layer.is_int_grid && !is_scenery_layer(layer))
        .max_by_key(|layer| ground_likelihood(layer));
    let assignments = assign_in_map(map, int_grid, overrides);
    if assignments.iter().any(|each| each.role == Role::Solid) {
        return assignments;
    }

    let Some(fullest) = candidates.max_by_key(|layer| ground_likelihood(layer)) else {
        return assignments;
    };
    notes.push(msg!("maps-fallback-solid", layer = quoted(fullest.name())));
    assign_in_map(map, Some(fullest), overrides)
}

fn is_scenery_layer(layer: &Layer) -> bool {
    layer.labels.iter().any(|label| is_scenery(&label[0]))
}

/// It has tiles, and its name gives it no other role.
fn may_be_ground(layer: &Layer) -> bool {
    layer.tile_count() > 0
        && Role::guess_for_layer(&layer.labels[0]).is_none_or(|role| role == Role::Solid)
}

fn ground_likelihood(layer: &Layer) -> (bool, bool, usize) {
    let is_named_solid = Role::guess_for_layer(&layer.labels[0]) == Some(Role::Solid);
    (!is_scenery_layer(layer), is_named_solid, layer.tile_count())
}

fn assign_in_map<'a>(
    map: &'a TileMap,
    ground: Option<&Layer>,
    overrides: &[Override],
) -> Vec<Assignment<'a>> {
    let mut assignments = Vec::new();
    for layer in &map.layers {
        let is_ground = ground.is_some_and(|ground| std::ptr::eq(ground, layer));
        assignments.extend(assign_in_layer(layer, is_ground, overrides));
    }
    assignments
}

/// With `is_ground`, whatever has no role of its own is solid.
fn assign_in_layer<'a>(
    layer: &'a Layer,
    is_ground: bool,
    overrides: &[Override],
) -> Vec<Assignment<'a>> {
    let layer_override = overridden_role(&layer.labels, overrides);
    let is_scenery = !is_ground && layer_override.is_none() && is_scenery_layer(layer);
    let allows_guesses = !is_scenery && layer_override.is_none();
    let layer_role = match layer_override {
        Some(role) => role,
        None if is_scenery => Role::Decor,
        None => guess_layer_role(layer, is_ground, overrides),
    };

    let mut assignments = Vec::new();
    for object in &layer.objects {
        let (role, rank) = match own_role(object, overrides) {
            Some((role, rank)) if rank == OVERRIDE_RANK || allows_guesses => (role, rank),
            _ => (layer_role, LAYER_RANK),
        };
        let name = match deciding_name(object, role, rank) {
            Some(name) if !is_scenery => Some(name.as_str()),
            _ => None,
        };
        assignments.push(Assignment {
            object,
            role,
            rank,
            layer,
            layer_role,
            name,
        });
    }
    assignments
}

/// For the objects of a layer that have no role of their own.
fn guess_layer_role(layer: &Layer, is_ground: bool, overrides: &[Override]) -> Role {
    let role = if is_ground {
        Role::Solid
    } else {
        let mut labels = layer.labels.iter();
        let guess = labels.find_map(|label| Role::guess_for_layer(label));
        guess.unwrap_or(Role::Decor)
    };
    // Where some tiles are marked solid, the others are air. An IntGrid's values are named for
    // materials, and mark nothing.
    let is_marked_solid = |object: &Object| {
        object.kind == ObjectKind::Tiles
            && matches!(own_role(object, overrides), Some((Role::Solid, _)))
    };
    if role == Role::Solid && layer.objects.iter().any(is_marked_solid) {
        Role::Decor
    } else {
        role
    }
}

/// The role that the designer has given to the first of these labels that has one.
fn overridden_role(labels: &[Vec<String>], overrides: &[Override]) -> Option<Role> {
    for label in labels {
        for given in overrides {
            if label.iter().any(|name| same(name, &given.name)) {
                return Some(given.role);
            }
        }
    }
    None
}

/// The role that an object's own labels give it, and its rank.
fn own_role(object: &Object, overrides: &[Override]) -> Option<(Role, usize)> {
    if let Some(role) = overridden_role(&object.labels, overrides) {
        return Some((role, OVERRIDE_RANK));
    }
    for (index, label) in object.labels.iter().enumerate() {
        if let Some(role) = Role::guess_for_object(label) {
            return Some((role, index + 1));
        }
    }
    None
}

/// The name that best explains an object's role.
fn deciding_name(object: &Object, role: Role, rank: usize) -> Option<&String> {
    let labels = &object.labels;
    let label = labels.get(rank.saturating_sub(1)).or(labels.first())?;
    let mut names = label.iter().filter(|name| !name.is_empty());
    let suggests_role =
        |name: &&String| Role::guess_for_object(std::slice::from_ref(*name)) == Some(role);
    names.clone().find(suggests_role).or_else(|| names.next())
}

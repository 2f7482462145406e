//! Decides what each layer of a map is for.

use super::clues::{Evidence, layer_guess};
use super::roles::{Override, Role, given_role};
use super::vocabulary::Meaning;
use crate::maps::{Layer, Object, ObjectKind, TileCollision, TileMap};

const MAX_START_TILES: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The designer has said what all of it is.
    Given(Role),
    /// Its name is a role's, other than solid.
    Named {
        role: Role,
        is_hint: bool,
    },
    /// It is named for physics, or is LDtk's main IntGrid.
    Collision,
    /// It is named for what the ground is made of.
    Terrain,
    /// Nothing else is the ground, so it is.
    Fallback,
    /// Its name suggests the ground, and no more.
    Main,
    Unknown,
    Foreground,
    /// It may hold anything but walls.
    Passable,
    Background,
}

pub struct LayerPlan<'a> {
    pub layer: &'a Layer,
    pub purpose: Purpose,
    pub evidence: Vec<Evidence<'a>>,
    /// Whether some of it is said to collide, so that the rest does not.
    pub has_marks: bool,
    /// Whether the tiles that have collision shapes are the solid ones.
    pub goes_by_shapes: bool,
    /// Whether its tiles leave next to no gap in the map.
    pub is_full: bool,
}

pub fn plan_layers<'a>(map: &'a TileMap, overrides: &[Override]) -> Vec<LayerPlan<'a>> {
    let mut plans: Vec<LayerPlan> = map
        .layers
        .iter()
        .map(|layer| LayerPlan::new(layer, map, overrides))
        .collect();
    choose_main_int_grid(&mut plans);
    set_art_aside(&mut plans);
    set_backdrops_aside(&mut plans);
    // If even the background collides, the whole tileset is marked, and only names tell layers apart.
    if plans.iter().any(LayerPlan::is_marked_background) {
        for plan in &mut plans {
            if plan.purpose == Purpose::Foreground {
                plan.purpose = Purpose::Passable;
            }
        }
    }
    plans
}

fn purpose_of(layer: &Layer, overrides: &[Override]) -> Purpose {
    if let Some((_, role)) = given_role(&layer.labels, None, overrides) {
        return Purpose::Given(role);
    }
    if layer.has_parallax {
        return Purpose::Background;
    }
    let Some(guess) = layer_guess(layer) else {
        return Purpose::Unknown;
    };
    match guess.meaning {
        Meaning::Collision => Purpose::Collision,
        Meaning::Role(Role::Solid) => Purpose::Terrain,
        Meaning::Main => Purpose::Main,
        Meaning::Foreground => Purpose::Foreground,
        Meaning::Passable => Purpose::Passable,
        Meaning::Background | Meaning::Role(Role::Decor) => Purpose::Background,
        // So many tiles are what the player walks on, and not the player.
        Meaning::Role(Role::Start) if layer.tile_count() > MAX_START_TILES => Purpose::Main,
        Meaning::Role(role) => Purpose::Named {
            role,
            is_hint: guess.is_hint,
        },
    }
}

impl<'a> LayerPlan<'a> {
    fn new(layer: &'a Layer, map: &TileMap, overrides: &[Override]) -> Self {
        let evidence: Vec<Evidence> = layer
            .objects
            .iter()
            .map(|object| Evidence::of(object, overrides))
            .collect();
        let area = map.size.map(|size| size.element_product() as usize);
        let mut plan = Self {
            layer,
            purpose: purpose_of(layer, overrides),
            // Every shape in a layer of shapes is there to collide, whatever one of them is called.
            has_marks: evidence
                .iter()
                .any(|each| each.is_marked() && each.object.kind != ObjectKind::Shape),
            goes_by_shapes: false,
            is_full: !layer.is_int_grid
                && area.is_some_and(|area| layer.tile_count() * 20 >= area * 19),
            evidence,
        };
        plan.goes_by_shapes = plan.has_telling_shapes();
        plan
    }

    /// Some games give shapes only to slopes, and take every other tile of the ground as a square.
    fn has_telling_shapes(&self) -> bool {
        let mut plain = 0;
        let mut shaped = 0;
        let mut has_blocks = false;
        for object in self
            .plain_objects()
            .filter(|object| object.kind == ObjectKind::Tiles)
        {
            plain += object.feet.len();
            if object.collision != TileCollision::None {
                shaped += object.feet.len();
            }
            has_blocks |= object.collision == TileCollision::Block;
        }
        let are_common = shaped > 0 && shaped * 3 >= plain;
        let are_most = shaped > 0 && shaped * 3 >= plain * 2;
        match self.purpose {
            Purpose::Collision | Purpose::Terrain => are_common && has_blocks || are_most,
            Purpose::Main | Purpose::Unknown => are_common || has_blocks,
            Purpose::Foreground => has_blocks,
            _ => false,
        }
    }

    pub fn plain_objects(&self) -> impl Iterator<Item = &'a Object> {
        self.evidence
            .iter()
            .filter(|each| each.is_plain())
            .map(|each| each.object)
    }

    pub fn is_ground(&self) -> bool {
        matches!(
            self.purpose,
            Purpose::Collision | Purpose::Terrain | Purpose::Fallback
        )
    }

    /// Whether all of it is solid that has no role of its own.
    pub fn is_solid_throughout(&self) -> bool {
        self.is_ground() && !self.has_marks && !self.goes_by_shapes
    }

    /// In ground that has no gaps, the commonest tile must be the sky.
    pub fn sky(&self) -> Option<&'a Object> {
        if !self.is_full || !self.is_solid_throughout() {
            return None;
        }
        self.plain_objects().max_by_key(|object| object.feet.len())
    }

    fn is_marked_background(&self) -> bool {
        self.purpose == Purpose::Background
            && self.has_marks
            && self
                .evidence
                .iter()
                .all(|each| each.says(Meaning::Collision))
    }

    /// What it has been taken for as a whole, if anything.
    pub fn role(&self) -> Option<Role> {
        match self.purpose {
            Purpose::Given(role) | Purpose::Named { role, .. } => Some(role),
            Purpose::Background | Purpose::Passable => Some(Role::Decor),
            _ if self.is_ground() || self.has_marks || self.goes_by_shapes => Some(Role::Solid),
            Purpose::Foreground => Some(Role::Decor),
            _ => None,
        }
    }
}

fn choose_main_int_grid(plans: &mut [LayerPlan]) {
    let likelihood = |plan: &LayerPlan| match plan.purpose {
        _ if !plan.layer.is_int_grid || plan.layer.tile_count() == 0 => None,
        Purpose::Collision | Purpose::Given(Role::Solid) => Some(3),
        Purpose::Terrain => Some(2),
        Purpose::Main => Some(1),
        Purpose::Unknown => Some(0),
        _ => None,
    };
    let main = plans
        .iter_mut()
        .filter(|plan| likelihood(plan).is_some())
        .max_by_key(|plan| (likelihood(plan), plan.layer.tile_count()));
    if let Some(main) = main
        && main.purpose != Purpose::Given(Role::Solid)
    {
        main.purpose = Purpose::Collision;
    }
}

/// A layer of "walls" that lies mostly under a collision layer is only the picture of it.
fn set_art_aside(plans: &mut [LayerPlan]) {
    let is_art_candidate =
        |plan: &LayerPlan| plan.purpose == Purpose::Terrain && !plan.layer.is_int_grid;
    if !plans.iter().any(is_art_candidate) {
        return;
    }
    let mut covered: Vec<[i32; 2]> = plans
        .iter()
        .filter(|plan| plan.purpose == Purpose::Collision)
        .flat_map(|plan| &plan.layer.objects)
        .flat_map(|object| &object.cells)
        .map(|at| at.to_array())
        .collect();
    covered.sort_unstable();
    for plan in plans.iter_mut().filter(|plan| is_art_candidate(plan)) {
        let tiles = plan
            .layer
            .objects
            .iter()
            .filter(|object| object.is_painted());
        let overlap = tiles
            .flat_map(|object| &object.feet)
            .filter(|at| covered.binary_search(&at.to_array()).is_ok())
            .count();
        if overlap * 2 > plan.layer.tile_count() {
            plan.purpose = Purpose::Passable;
        }
    }
}

/// "Ground" that fills the map is a backdrop, if another layer has the walls.
fn set_backdrops_aside(plans: &mut [LayerPlan]) {
    let has_walls =
        |plan: &LayerPlan| plan.is_ground() && !plan.is_full && plan.layer.cell_count() > 0;
    if !plans.iter().any(has_walls) {
        return;
    }
    for plan in plans {
        if plan.purpose == Purpose::Terrain && plan.sky().is_some() {
            plan.purpose = Purpose::Passable;
        }
    }
}

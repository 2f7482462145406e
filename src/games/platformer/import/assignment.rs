//! Gives each object of a map its role, from its own clues and its layer's purpose.

use super::clues::{Clue, Evidence};
use super::layers::{LayerPlan, Purpose};
use super::roles::Role;
use super::vocabulary::Meaning;
use crate::engine::math::IVec2;
use crate::maps::{Layer, Object, ObjectKind, TileCollision};

/// What a role rests on, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    Given,
    Own,
    Layer,
    /// The layer's role, for an object whose own name is not understood.
    LayerDespiteName,
    OwnHint,
    Picture,
    LayerHint,
    /// Nothing is known of it.
    None,
}

pub struct Assignment<'a> {
    pub object: &'a Object,
    pub layer: &'a Layer,
    pub role: Role,
    pub basis: Basis,
    /// The name that explains the role, for the notes. With none, it is the layer's.
    pub name: Option<&'a str>,
    /// Those that it is to fill.
    pub cells: Vec<IVec2>,
}

struct Verdict<'a> {
    role: Role,
    basis: Basis,
    name: Option<&'a str>,
}

impl<'a> Verdict<'a> {
    fn of_clue(clue: Clue<'a>, basis: Basis) -> Self {
        Self {
            role: clue.role(),
            basis,
            name: Some(clue.name),
        }
    }

    fn unnamed(role: Role, basis: Basis) -> Self {
        Self {
            role,
            basis,
            name: None,
        }
    }
}

pub fn assign_roles<'a>(plans: &[LayerPlan<'a>]) -> Vec<Assignment<'a>> {
    let map_has_marks = plans.iter().any(|plan| plan.has_marks);
    let mut assignments = Vec::new();
    for plan in plans {
        let sky = plan.sky();
        for evidence in &plan.evidence {
            let object = evidence.object;
            let verdict = if sky.is_some_and(|sky| std::ptr::eq(sky, object)) {
                Verdict::unnamed(Role::Decor, Basis::Layer)
            } else {
                judge(evidence, plan, map_has_marks)
            };
            let is_scenery = plan.purpose == Purpose::Background && verdict.role == Role::Decor;
            let first_name = if is_scenery { None } else { object.name() };
            assignments.push(Assignment {
                object,
                layer: plan.layer,
                role: verdict.role,
                basis: verdict.basis,
                name: verdict.name.or(first_name),
                cells: cells_of(object, verdict.role),
            });
        }
    }
    assignments
}

fn cells_of(object: &Object, role: Role) -> Vec<IVec2> {
    match role {
        Role::Decor => Vec::new(),
        Role::Hazard if object.kind == ObjectKind::Point => object.feet.clone(),
        _ if role.is_terrain() => object.cells.clone(),
        _ => object.feet.clone(),
    }
}

fn judge<'a>(evidence: &Evidence<'a>, plan: &LayerPlan, map_has_marks: bool) -> Verdict<'a> {
    if let Some((name, role)) = evidence.given {
        return Verdict {
            role,
            basis: Basis::Given,
            name: Some(name),
        };
    }
    match plan.purpose {
        Purpose::Given(role) => Verdict::unnamed(role, Basis::Given),
        Purpose::Background => in_background(evidence, plan.layer),
        _ => by_role_words(evidence, plan)
            .or_else(|| by_solidity(evidence, plan))
            .or_else(|| by_last_hints(evidence, plan, map_has_marks))
            .unwrap_or(Verdict::unnamed(Role::Decor, Basis::None)),
    }
}

/// Ladders and doors are often drawn behind the hero, but stars and lava there are only pictures.
fn in_background<'a>(evidence: &Evidence<'a>, layer: &Layer) -> Verdict<'a> {
    if let Some(own) = evidence.own
        && !own.guess.is_hint
        && !layer.has_parallax
        && matches!(
            own.role(),
            Role::Start | Role::Goal | Role::Checkpoint | Role::Ladder
        )
    {
        return Verdict::of_clue(own, Basis::Own);
    }
    Verdict::unnamed(Role::Decor, Basis::Layer)
}

/// Any role but solid. Spikes and coins collide too, so these come first.
fn by_role_words<'a>(evidence: &Evidence<'a>, plan: &LayerPlan) -> Option<Verdict<'a>> {
    let object = evidence.object;
    // A plant among the enemies bites, and a box round a tree is there to be bumped into.
    let is_in_use = match plan.purpose {
        Purpose::Named { .. } => true,
        _ => plan.is_ground() && object.kind == ObjectKind::Shape,
    };
    let own = evidence
        .own
        .filter(|own| !is_in_use || own.meaning() != Meaning::Background);
    if let Some(own) = own
        && !own.guess.is_hint
    {
        return Some(Verdict::of_clue(own, Basis::Own));
    }
    if let Purpose::Named {
        role,
        is_hint: false,
    } = plan.purpose
    {
        // A layer named for the player holds all sorts of things besides.
        let is_catch_all =
            role == Role::Start && (evidence.own.is_some() || evidence.solidity.is_some());
        if !is_catch_all {
            let basis = match object.name() {
                Some(_) => Basis::LayerDespiteName,
                None => Basis::Layer,
            };
            return Some(Verdict::unnamed(role, basis));
        }
    }
    if let Some(own) = own {
        return Some(Verdict::of_clue(own, Basis::OwnHint));
    }
    let picture = evidence.picture?;
    // The sheet that the ground is cut from may be named for its theme, such as lava.
    let is_sheet = object
        .picture
        .as_ref()
        .is_some_and(|picture| picture.is_sheet);
    let may_be_ground =
        plan.is_ground() || plan.purpose == Purpose::Main || evidence.solidity.is_some();
    let is_theme = is_sheet && object.is_painted() && may_be_ground;
    let is_telling =
        picture.role().is_actor() || matches!(picture.role(), Role::Hazard | Role::Ladder);
    (is_telling && !is_theme).then(|| Verdict::of_clue(picture, Basis::Picture))
}

fn by_solidity<'a>(evidence: &Evidence<'a>, plan: &LayerPlan) -> Option<Verdict<'a>> {
    let object = evidence.object;
    if plan.purpose == Purpose::Passable {
        return Some(Verdict::unnamed(Role::Decor, Basis::Layer));
    }
    if let Some(solidity) = evidence.solidity {
        return Some(Verdict::of_clue(solidity, Basis::Own));
    }
    let has_solid_shape = if object.is_painted() {
        plan.goes_by_shapes && object.collision != TileCollision::None
    } else {
        object.collision == TileCollision::Block && object.name().is_none()
    };
    if has_solid_shape {
        return Some(Verdict::unnamed(Role::Solid, Basis::Own));
    }
    if plan.purpose == Purpose::Fallback
        && let Some(picture) = evidence.picture
        && picture.role() == Role::Decor
        && object
            .picture
            .as_ref()
            .is_some_and(|picture| !picture.is_sheet)
    {
        return Some(Verdict::of_clue(picture, Basis::Picture));
    }
    let is_drawn_as_ground = plan.is_ground() && object.kind == ObjectKind::Shape;
    (plan.is_solid_throughout() || is_drawn_as_ground)
        .then(|| Verdict::unnamed(Role::Solid, Basis::Layer))
}

fn by_last_hints<'a>(
    evidence: &Evidence<'a>,
    plan: &LayerPlan,
    map_has_marks: bool,
) -> Option<Verdict<'a>> {
    let object = evidence.object;
    if let Purpose::Named { role, .. } = plan.purpose
        && object.name().is_none()
    {
        return Some(Verdict::unnamed(role, Basis::LayerHint));
    }
    // In a map that says what collides, a picture of a wall is scenery.
    let may_be_terrain = !map_has_marks && !object.is_painted() && plan.purpose == Purpose::Unknown;
    let picture = evidence.picture?;
    (may_be_terrain && picture.role().is_terrain())
        .then(|| Verdict::of_clue(picture, Basis::Picture))
}

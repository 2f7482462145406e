//! Gives each piece of a plan its role.

use super::plan::{Layer, Piece, Plan};
use super::roles::{Role, is_scenery};
use crate::level::words::{quoted, same};

/// A role that comes only from the layer is less sure than any of a piece's own.
const LAYER_DOUBT: usize = 9;

pub struct Part<'a> {
    pub piece: &'a Piece,
    pub role: Role,
    /// The place among its labels of the one that decided. Lower is surer.
    pub doubt: usize,
    /// What it was, for the report.
    pub source: String,
}

struct Caster<'a> {
    overrides: Vec<&'a (String, Role)>,
}

impl Caster<'_> {
    fn overridden(&self, label: &[String]) -> Option<Role> {
        self.overrides
            .iter()
            .find(|(name, _)| label.iter().any(|own| same(own, name)))
            .map(|pair| pair.1)
    }

    /// With `is_ground`, whatever has no role of its own is solid.
    fn cast<'a>(&self, layer: &'a Layer, is_ground: bool) -> Vec<Part<'a>> {
        let own_role = |piece: &Piece| {
            let overridden = piece
                .labels
                .iter()
                .find_map(|label| Some((self.overridden(label)?, 0)));
            overridden.or_else(|| {
                piece
                    .labels
                    .iter()
                    .zip(1usize..)
                    .find_map(|(label, doubt)| Some((Role::guess(label, false)?, doubt)))
            })
        };
        let told = layer.labels.iter().find_map(|label| self.overridden(label));
        let is_scenery =
            !is_ground && told.is_none() && layer.labels.iter().any(|label| is_scenery(&label[0]));
        let of_layer = told.or(is_ground.then_some(Role::Solid)).or_else(|| {
            layer
                .labels
                .iter()
                .find_map(|label| Role::guess(label, true))
        });
        // Where some tiles are marked solid, the others are air. An IntGrid's values are named for materials, and mark nothing.
        let marks_solid = |piece: &Piece| {
            piece.foot.is_none()
                && own_role(piece).is_some_and(|own| own.0 == Role::Solid)
                && !piece.is_a_value
        };
        let of_the_rest =
            of_layer.filter(|&role| role != Role::Solid || !layer.pieces.iter().any(marks_solid));
        let part = |piece: &'a Piece| {
            let own = own_role(piece).filter(|own| own.1 == 0 || !is_scenery && told.is_none());
            let (role, doubt) = own
                .or(told
                    .or(of_the_rest.filter(|_| !is_scenery))
                    .map(|role| (role, LAYER_DOUBT)))
                .unwrap_or((Role::Decor, LAYER_DOUBT));
            let label = piece
                .labels
                .get(doubt.saturating_sub(1))
                .or(piece.labels.first())
                .filter(|_| !is_scenery);
            let names = label.into_iter().flatten().filter(|name| !name.is_empty());
            let name = names
                .min_by_key(|name| Role::guess(std::slice::from_ref(name), false) != Some(role));
            let what = name.map_or("layer".into(), |name| format!("{} in", quoted(name)));
            let source = format!("{what} {}", quoted(layer.name()));
            Part {
                piece,
                role,
                doubt,
                source,
            }
        };
        layer.pieces.iter().map(part).collect()
    }
}

pub fn cast<'a>(
    plan: &'a Plan,
    overrides: &[(String, Role)],
    notes: &mut Vec<String>,
) -> Vec<Part<'a>> {
    let caster = Caster {
        overrides: overrides.iter().chain(&plan.overrides).collect(),
    };
    let is_in_play = |layer: &Layer| !layer.labels.iter().any(|label| is_scenery(&label[0]));
    let likelihood = |layer: &&Layer| {
        (
            is_in_play(layer),
            Role::guess(&layer.labels[0], true) == Some(Role::Solid),
            layer.tile_count(),
        )
    };
    let with_ground = |ground: Option<&Layer>| {
        let parts = plan.layers.iter().flat_map(|layer| {
            caster.cast(
                layer,
                ground.is_some_and(|ground| std::ptr::eq(ground, layer)),
            )
        });
        parts.collect::<Vec<_>>()
    };
    let has_no_other_role =
        |layer: &&Layer| Role::guess(&layer.labels[0], true).is_none_or(|role| role == Role::Solid);
    let candidates = || {
        plan.layers
            .iter()
            .filter(|layer| layer.tile_count() > 0)
            .filter(has_no_other_role)
    };
    let parts = with_ground(
        candidates()
            .filter(|layer| layer.is_int_grid && is_in_play(layer))
            .max_by_key(likelihood),
    );
    match candidates()
        .max_by_key(likelihood)
        .filter(|_| parts.iter().all(|part| part.role != Role::Solid))
    {
        Some(fullest) => {
            notes.push(format!(
                "fallback: nothing is named as solid, so the fullest layer, {}, is",
                quoted(fullest.name())
            ));
            with_ground(Some(fullest))
        }
        None => parts,
    }
}

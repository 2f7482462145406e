//! A map from either editor, in tiles, before anything is decided about it.

use crate::engine::math::IVec2;
use crate::engine::message::{Message, msg};

/// In all layers of all maps of a file together.
pub const MAX_CELLS: usize = 8_000_000;

/// Names that say what one thing is, such as a class and its properties.
pub type Label = Vec<String>;

pub struct TileMap {
    pub name: String,
    /// The size that the map says it has. An infinite one has none.
    pub size: Option<IVec2>,
    pub layers: Vec<Layer>,
    /// The name and value of each of the map's own properties that is text.
    pub properties: Vec<(String, String)>,
}

pub struct Layer {
    /// Its own, and then its groups'. Each starts with the name.
    pub labels: Vec<Label>,
    pub is_int_grid: bool,
    pub objects: Vec<Object>,
}

/// Some cells of a layer, and the names for what is in them.
pub struct Object {
    pub kind: ObjectKind,
    /// The most specific first.
    pub labels: Vec<Label>,
    pub cells: Vec<IVec2>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ObjectKind {
    /// All the cells of a layer that hold one tile.
    Tiles,
    /// All the cells of an IntGrid that hold one value.
    IntGridValue,
    /// One Tiled object or LDtk entity, which stands in the cell `foot`.
    Entity { foot: IVec2 },
}

impl Layer {
    pub fn name(&self) -> &str {
        &self.labels[0][0]
    }

    pub fn tile_count(&self) -> usize {
        self.objects
            .iter()
            .filter(|object| !matches!(object.kind, ObjectKind::Entity { .. }))
            .map(|object| object.cells.len())
            .sum()
    }
}

impl TileMap {
    pub(super) fn add(&mut self, layer: Layer) -> Result<(), Message> {
        self.layers.push(layer);
        check_cell_count(self.cell_count())
    }

    /// An empty map has to be drawn too, so it counts as one full layer.
    pub fn cell_count(&self) -> usize {
        let objects = self.layers.iter().flat_map(|layer| &layer.objects);
        let filled: usize = objects.map(|object| object.cells.len()).sum();
        let area = self.size.map_or(0, IVec2::element_product);
        filled.max(area as usize)
    }

    /// Whether a layer or an object has a name that `matches`.
    pub fn has_name(&self, matches: impl Fn(&str) -> bool) -> bool {
        let any_matches = |labels: &[Label]| labels.iter().flatten().any(|name| matches(name));
        self.layers.iter().any(|layer| {
            any_matches(&layer.labels)
                || layer
                    .objects
                    .iter()
                    .any(|object| any_matches(&object.labels))
        })
    }
}

pub fn check_cell_count(count: usize) -> Result<(), Message> {
    if count > MAX_CELLS {
        return Err(msg!("maps-too-many-cells", limit = MAX_CELLS));
    }
    Ok(())
}

//! A map from either editor, in tiles, before anything is decided about it.

use super::stamp::Stamp;
use crate::engine::math::IVec2;
use crate::engine::message::{Message, msg};

/// In all layers of all maps of a file together.
pub const MAX_CELLS: usize = 8_000_000;

pub struct TileMap {
    pub name: String,
    /// The size that the map says it has. An infinite one has none.
    pub size: Option<IVec2>,
    pub layers: Vec<Layer>,
    pub lists_front_layer_first: bool,
    /// The name and value of each of the map's own properties that is text.
    pub properties: Vec<(String, String)>,
    /// Why each template that could not be had is missing.
    pub missing_templates: Vec<Message>,
}

pub struct Layer {
    pub name: String,
    /// Its own, and then its groups'.
    pub labels: Vec<Label>,
    pub is_int_grid: bool,
    /// Whether it scrolls at another speed than the map.
    pub has_parallax: bool,
    pub objects: Vec<Object>,
    /// From the back. Empty unless they were asked for.
    pub stamps: Vec<Stamp>,
}

/// Some cells of a layer, and what the map says is in them.
pub struct Object {
    pub kind: ObjectKind,
    /// The most specific first.
    pub labels: Vec<Label>,
    pub picture: Option<Picture>,
    pub collision: TileCollision,
    /// Where the top of its image points, once it is flipped and turned.
    pub up: IVec2,
    /// All that it covers.
    pub cells: Vec<IVec2>,
    /// The cell that it stands in, or that each of its tiles does.
    pub feet: Vec<IVec2>,
}

#[derive(Clone)]
pub struct Picture {
    /// Of its file.
    pub name: String,
    /// Whether the file holds other tiles too.
    pub is_sheet: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ObjectKind {
    /// All the places in a layer that hold one tile.
    Tiles,
    /// All the cells of an IntGrid that hold one value.
    IntGridValue,
    /// A Tiled object that shows a tile.
    TileObject,
    /// A Tiled rectangle, ellipse, polygon or polyline, or an LDtk entity.
    Shape,
    Point,
}

/// What has been drawn for a tile in Tiled's collision editor.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum TileCollision {
    #[default]
    None,
    /// A slope, say, or the outline of a coin.
    Shaped,
    /// A box as wide as the tile.
    Block,
}

/// What one thing is called, such as an object's name and class, and its properties.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    pub names: Vec<String>,
    pub properties: Vec<Property>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Property {
    pub name: String,
    pub value: PropertyValue,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum PropertyValue {
    /// False or 0.
    Off,
    /// True, 1 or empty.
    On,
    /// Any other number.
    Number,
    Text(String),
}

impl Label {
    pub fn named(names: impl IntoIterator<Item = String>) -> Self {
        Self {
            names: names.into_iter().filter(|name| !name.is_empty()).collect(),
            properties: Vec::new(),
        }
    }

    /// Its names, and the names and text of the properties that are not off.
    pub fn words(&self) -> Vec<&str> {
        let mut words: Vec<&str> = self.names.iter().map(String::as_str).collect();
        for property in &self.properties {
            if property.value != PropertyValue::Off {
                words.push(&property.name);
            }
            if let PropertyValue::Text(text) = &property.value {
                words.push(text);
            }
        }
        words
    }

    /// Without the properties that `other` gives values of its own.
    pub(super) fn overridden_by(&self, other: &Self) -> Self {
        let mut label = self.clone();
        label.properties.retain(|mine| {
            other
                .properties
                .iter()
                .all(|theirs| theirs.name != mine.name)
        });
        label
    }
}

impl Object {
    pub(super) fn new(kind: ObjectKind, labels: Vec<Label>) -> Self {
        Self {
            kind,
            labels,
            picture: None,
            collision: TileCollision::None,
            up: IVec2::NEG_Y,
            cells: Vec::new(),
            feet: Vec::new(),
        }
    }

    /// Its most specific name or class.
    pub fn name(&self) -> Option<&str> {
        let mut names = self.labels.iter().flat_map(|label| &label.names);
        names.next().map(String::as_str)
    }

    pub fn picture_name(&self) -> Option<&str> {
        self.picture.as_ref().map(|picture| picture.name.as_str())
    }

    /// Whether it was painted on the grid, rather than placed.
    pub fn is_painted(&self) -> bool {
        matches!(self.kind, ObjectKind::Tiles | ObjectKind::IntGridValue)
    }
}

impl Layer {
    pub fn tile_count(&self) -> usize {
        let painted = self.objects.iter().filter(|object| object.is_painted());
        painted.map(|object| object.feet.len()).sum()
    }

    pub fn cell_count(&self) -> usize {
        self.objects.iter().map(|object| object.cells.len()).sum()
    }
}

impl TileMap {
    /// An empty map has to be drawn too, so it counts as one full layer.
    pub fn cell_count(&self) -> usize {
        let filled: usize = self.layers.iter().map(Layer::cell_count).sum();
        let area = self.size.map_or(0, IVec2::element_product);
        filled.max(area as usize)
    }

    /// Whether a layer or an object has a name that `matches`.
    pub fn has_name(&self, matches: impl Fn(&str) -> bool) -> bool {
        let in_labels = |labels: &[Label]| labels.iter().flat_map(Label::words).any(&matches);
        let in_object = |object: &Object| {
            in_labels(&object.labels) || object.picture_name().is_some_and(&matches)
        };
        self.layers
            .iter()
            .any(|layer| in_labels(&layer.labels) || layer.objects.iter().any(in_object))
    }
}

pub fn check_cell_count(count: usize) -> Result<(), Message> {
    if count > MAX_CELLS {
        return Err(msg!("maps-too-many-cells", limit = MAX_CELLS));
    }
    Ok(())
}

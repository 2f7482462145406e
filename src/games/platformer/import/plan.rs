//! A map from either editor, in tiles, before anything is decided about it.

use super::Role;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2};
use crate::games::platformer::rules::map::{MAX_COLUMNS, MAX_ROWS};
use serde_json::Value;

/// In all layers of all levels together.
pub const MAX_CELLS: usize = 8_000_000;

/// Names that say what one thing is, such as a class and its properties.
pub type Label = Vec<String>;

#[derive(Default)]
pub struct Plan {
    pub name: String,
    /// The size that the map says it has. An infinite one has none.
    pub size: Option<IVec2>,
    pub layers: Vec<Layer>,
    /// From the map's own properties.
    pub overrides: Vec<(String, Role)>,
}

#[derive(Default)]
pub struct Layer {
    /// Its own, and then its groups'. Each starts with the name.
    pub labels: Vec<Label>,
    pub is_int_grid: bool,
    pub pieces: Vec<Piece>,
}

/// One object, or all the cells of a layer that hold one tile or value.
pub struct Piece {
    /// The most specific first.
    pub labels: Vec<Label>,
    pub cells: Vec<IVec2>,
    /// The cell that an object stands in.
    pub foot: Option<IVec2>,
    /// Whether it is a value of an IntGrid.
    pub is_a_value: bool,
}

impl Layer {
    pub fn name(&self) -> &str {
        &self.labels[0][0]
    }

    pub fn tile_count(&self) -> usize {
        self.pieces
            .iter()
            .filter(|piece| piece.foot.is_none())
            .map(|piece| piece.cells.len())
            .sum()
    }
}

impl Plan {
    pub fn add(&mut self, layer: Layer) -> Result<(), String> {
        self.layers.push(layer);
        within_cells(self.cell_count())
    }

    /// An empty map has to be drawn too, so it counts as one full layer.
    pub fn cell_count(&self) -> usize {
        let pieces = self.layers.iter().flat_map(|layer| &layer.pieces);
        pieces
            .map(|piece| piece.cells.len())
            .sum::<usize>()
            .max(self.size.map_or(0, IVec2::element_product) as usize)
    }
}

pub fn within_cells(count: usize) -> Result<(), String> {
    if count > MAX_CELLS {
        Err(format!(
            "its layers hold more than the limit of {MAX_CELLS} cells"
        ))
    } else {
        Ok(())
    }
}

pub fn within_size(size: IVec2) -> Result<IVec2, String> {
    if size.x > MAX_COLUMNS as i32 || size.y > MAX_ROWS as i32 {
        return Err(format!(
            "it is {} × {} tiles, past the limit of {MAX_COLUMNS} × {MAX_ROWS}",
            size.x, size.y
        ));
    }
    Ok(size.max(IVec2::ONE))
}

/// Far enough out that no real map reaches it, and near enough that no sum overflows.
pub fn cell(at: Vec2) -> IVec2 {
    at.floor()
        .as_ivec2()
        .clamp(IVec2::splat(-1 << 24), IVec2::splat(1 << 24))
}

/// The cells whose middles lie in `area`. A thin one still gets a row or a column.
pub fn cells_in(area: Rect) -> impl Iterator<Item = IVec2> {
    let (first, last) = (cell(area.min + 0.5), cell(area.max - 0.5));
    let middle = cell(area.centre());
    let (first, last) = (
        IVec2::select(first.cmple(last), first, middle),
        IVec2::select(first.cmple(last), last, middle),
    );
    let last = last.min(first + ivec2(MAX_COLUMNS as i32, MAX_ROWS as i32));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}

/// The cell in which something of this extent stands.
pub fn foot_of(area: Rect) -> IVec2 {
    cell(area.at(0.5, 1.0) - Vec2::Y * (area.height() / 2.0).clamp(0.01, 0.5))
}

pub fn number(value: &Value) -> f32 {
    value.as_f64().unwrap_or(0.0) as f32
}

pub fn pair(object: &Value, x: &str, y: &str) -> Vec2 {
    Vec2::new(number(&object[x]), number(&object[y]))
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

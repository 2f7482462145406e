//! The grid painter's tools.

use super::grid::{Grid, THINGS, cells_between, place_path, place_value};
use super::{Draft, Pointer};
use crate::engine::math::{IVec2, Rect, Vec2};
use crate::engine::tween::Lerp;
use crate::game::editor_palette::{Swatch, TilePalette};
use crate::input::PointerPhase;
use crate::level::words::same;
use serde_json::{Value, json};

/// The smallest and largest that a cell is shown, in pixels.
const ZOOMS: (f32, f32) = (4.0, 64.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Brush,
    Rectangle,
    Fill,
    Erase,
    Pick,
    Path,
    Resize,
    Pan,
}

/// Each with its name, icon, key and use.
pub const TOOLS: [(Tool, &str, &str, &str, &str); 8] = [
    (
        Tool::Brush,
        "Brush",
        "icon-brush",
        "B",
        "Click or drag to paint.",
    ),
    (
        Tool::Rectangle,
        "Rectangle",
        "icon-rectangle",
        "R",
        "Drag from corner to corner.",
    ),
    (
        Tool::Fill,
        "Fill",
        "icon-fill",
        "F",
        "Paints all that is joined to a cell and alike.",
    ),
    (
        Tool::Erase,
        "Erase",
        "icon-erase",
        "E",
        "Removes a tile, a thing, or a place of its path.",
    ),
    (
        Tool::Pick,
        "Pick",
        "icon-pick",
        "I",
        "Takes up what is in a cell.",
    ),
    (
        Tool::Path,
        "Path",
        "icon-path",
        "V",
        "Drag a thing or a place of its path. Click elsewhere to add a place.",
    ),
    (
        Tool::Resize,
        "Resize",
        "icon-resize",
        "S",
        "Drag a side of the map.",
    ),
    (
        Tool::Pan,
        "Pan",
        "icon-hand",
        "H",
        "Drag the view. The right button and the arrows pan too, and the wheel zooms.",
    ),
];

pub struct Painter {
    pub palette: TilePalette,
    pub grid: Grid,
    pub tool: Tool,
    pub swatch: usize,
    pub selected: Option<usize>,
    /// The point of the map, in cells, that is in the middle, and a cell's size. `None` until first shown.
    view: Option<(Vec2, f32)>,
    /// Where a drag began, and where it was last.
    pub drag: Option<(IVec2, IVec2)>,
    dragged_place: Option<(usize, usize)>,
    own_swatches: usize,
}

impl Painter {
    pub fn new(palette: TilePalette) -> Self {
        Self {
            own_swatches: palette.swatches.len(),
            palette,
            grid: Grid::default(),
            tool: Tool::Brush,
            swatch: 0,
            selected: None,
            view: None,
            drag: None,
            dragged_place: None,
        }
    }

    pub fn refresh(&mut self, draft: &Draft) {
        self.grid = Grid::read(draft, &self.palette);
        self.selected = self
            .selected
            .filter(|&index| index < self.grid.things.len());
        let Some(table) = &self.palette.units else {
            return;
        };
        let swatch = |(name, unit): (&String, &Value)| Swatch {
            title: unit["title"].as_str().unwrap_or(name).into(),
            picture: table.picture(unit).unwrap_or_default(),
            unit: Some(name.clone()),
            size: serde_json::from_value(unit["size"].clone()).ok(),
            ..Swatch::default()
        };
        let units: Vec<Swatch> = draft
            .merged(&table.key)
            .as_object()
            .into_iter()
            .flatten()
            .map(swatch)
            .collect();
        self.palette.swatches.splice(self.own_swatches.., units);
        self.swatch = self.swatch.min(self.palette.swatches.len() - 1);
    }

    pub fn choose_swatch(&mut self, index: usize) {
        self.swatch = index;
        if !matches!(self.tool, Tool::Rectangle | Tool::Fill)
            || self.palette.swatches[index].thing.is_some()
        {
            self.tool = Tool::Brush;
        }
    }

    pub fn swatch_of(&self, symbol: char) -> Option<usize> {
        let unit = self.grid.units.iter().find(|unit| unit.0 == symbol);
        let is_it = |swatch: &Swatch| {
            swatch.symbol == Some(symbol)
                || unit
                    .zip(swatch.unit.as_ref())
                    .is_some_and(|(unit, name)| same(&unit.1, name))
        };
        self.palette.swatches.iter().position(is_it)
    }

    /// At first the whole map is shown, or of a large one the part where play begins.
    pub fn view(&self, canvas: Rect) -> (Vec2, f32) {
        self.view.unwrap_or_else(|| {
            let size = self.grid.size.as_vec2();
            let zoom = (canvas.size() / (size + 2.0))
                .min_element()
                .clamp(12.0, 48.0);
            let half = (canvas.size() / zoom / 2.0 - 1.0).min(size / 2.0);
            let start = cells_between(IVec2::ZERO, self.grid.size)
                .find(|&at| Some(self.grid.symbol(at)) == self.palette.start);
            (
                start.unwrap_or_default().as_vec2().clamp(half, size - half),
                zoom,
            )
        })
    }

    pub fn in_cells(&self, canvas: Rect, at: Vec2) -> Vec2 {
        let (middle, zoom) = self.view(canvas);
        middle + (at - canvas.centre()) / zoom
    }

    pub fn pan(&mut self, canvas: Rect, pixels: Vec2) {
        let (middle, zoom) = self.view(canvas);
        self.view = Some((
            (middle - pixels / zoom).clamp(Vec2::ZERO, self.grid.size.as_vec2()),
            zoom,
        ));
    }

    pub fn zoom(&mut self, canvas: Rect, about: Vec2, factor: f32) {
        let (fixed, zoom) = (
            self.in_cells(canvas, about),
            (self.view(canvas).1 * factor).clamp(ZOOMS.0, ZOOMS.1),
        );
        self.view = Some((fixed - (about - canvas.centre()) / zoom, zoom));
    }

    /// The first and last cells that the map would have, with the side nearest to `from` dragged to `to`.
    pub fn resized(&self, from: IVec2, to: IVec2) -> [IVec2; 2] {
        let (mut first, mut last, largest) = (
            IVec2::ZERO,
            self.grid.size - 1,
            IVec2::from(self.palette.largest),
        );
        let insides = [from.x, last.x - from.x, from.y, last.y - from.y];
        match (0..4)
            .min_by_key(|&side| insides[side])
            .map(|side| (side / 2, side % 2 == 0))
        {
            Some((axis, true)) => {
                first[axis] =
                    (to[axis] - from[axis]).clamp(last[axis] + 1 - largest[axis], last[axis])
            }
            Some((axis, false)) => {
                last[axis] = (last[axis] + to[axis] - from[axis]).clamp(0, largest[axis] - 1)
            }
            None => {}
        }
        [first, last]
    }

    fn paint(&mut self, draft: &mut Draft, cells: Vec<IVec2>) {
        let swatch = &self.palette.swatches[self.swatch];
        let size = swatch.size.map_or(IVec2::ONE, IVec2::from);
        if let Some(symbol) = self.grid.symbol_for(swatch, draft) {
            let cells = cells
                .into_iter()
                .flat_map(|at| cells_between(at, at + size - 1))
                .collect();
            self.grid.paint(draft, &self.palette, cells, symbol);
        }
    }

    /// A unit that covers several cells goes whole.
    fn erase(&mut self, draft: &mut Draft, cells: Vec<IVec2>) {
        let is_large = |at| {
            self.swatch_of(self.grid.symbol(at))
                .is_some_and(|index| self.palette.swatches[index].size.is_some())
        };
        let cells = cells
            .into_iter()
            .flat_map(|at| {
                if is_large(at) {
                    self.grid.region(at)
                } else {
                    vec![at]
                }
            })
            .collect();
        self.grid
            .paint(draft, &self.palette, cells, self.palette.blank);
    }

    fn press(&mut self, draft: &mut Draft, cell: IVec2) {
        let (swatch, under) = (
            &self.palette.swatches[self.swatch],
            self.grid.thing_at(cell),
        );
        match (self.tool, &swatch.thing, under) {
            (Tool::Brush, Some(kind), _) => {
                let index = self.grid.things.len();
                draft.set(
                    &format!("{THINGS}/{index}"),
                    json!({"kind": kind, "at": place_value(cell.as_vec2())}),
                );
                (self.selected, self.tool) = (Some(index), Tool::Path);
            }
            (Tool::Brush, ..) if let Some(size) = swatch.size => {
                self.paint(draft, vec![cell.min(self.grid.size - IVec2::from(size))]);
                self.drag = None;
            }
            (Tool::Erase, _, Some((index, stop))) => {
                draft.remove(&if stop == 0 {
                    format!("{THINGS}/{index}")
                } else {
                    place_path(index, stop)
                });
                (self.selected, self.drag) = (None, None);
            }
            (Tool::Path, _, Some(place)) => {
                (self.selected, self.dragged_place) = (Some(place.0), Some(place))
            }
            (Tool::Path, ..) => {
                self.dragged_place = self
                    .selected
                    .and_then(|index| Some((index, self.grid.things.get(index)?.1.len())));
                self.dragged_place.into_iter().for_each(|(index, stop)| {
                    draft.set(&place_path(index, stop), place_value(cell.as_vec2()))
                });
            }
            (Tool::Fill, ..) => self.paint(draft, self.grid.region(cell)),
            (Tool::Pick, ..) => {
                self.swatch_of(self.grid.symbol(cell))
                    .into_iter()
                    .for_each(|index| self.choose_swatch(index));
                self.drag = None;
            }
            _ => {}
        }
    }

    pub fn on_input(
        &mut self,
        draft: &mut Draft,
        canvas: Rect,
        Pointer { phase, at, moved }: Pointer,
    ) {
        self.view = Some(self.view(canvas));
        let cell = self.in_cells(canvas, at).floor().as_ivec2();
        if phase == PointerPhase::Down {
            (self.drag, self.dragged_place) = (Some((cell, cell)), None);
            self.press(draft, cell);
        }
        let Some((start, last)) = self.drag else {
            return;
        };
        self.drag = (phase != PointerPhase::Up).then_some((start, cell));
        // A quick stroke skips cells, which are filled in.
        let steps = (cell - last).abs().max_element().max(1);
        let stroke = (0..=steps)
            .map(|step| {
                last.as_vec2()
                    .lerp_to(cell.as_vec2(), step as f32 / steps as f32)
                    .round()
                    .as_ivec2()
            })
            .collect();
        match (self.tool, phase, self.dragged_place) {
            (Tool::Brush, ..) => self.paint(draft, stroke),
            (Tool::Erase, ..) => self.erase(draft, stroke),
            (Tool::Path, _, Some((index, stop))) if cell != last => {
                draft.set(&place_path(index, stop), place_value(cell.as_vec2()))
            }
            (Tool::Pan, PointerPhase::Move, _) => self.pan(canvas, moved),
            (Tool::Rectangle, PointerPhase::Up, _) => {
                self.paint(draft, cells_between(start, cell).collect())
            }
            (Tool::Resize, PointerPhase::Up, _) => {
                let [first, last] = self.resized(start, cell);
                self.grid.reframe(draft, &self.palette, first, last);
                self.view = self
                    .view
                    .map(|(middle, zoom)| (middle - first.as_vec2(), zoom));
            }
            _ => {}
        }
    }
}

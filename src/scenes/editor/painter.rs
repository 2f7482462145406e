//! The grid painter's tools.

use super::grid::{Grid, Handle, THINGS, cells_between, point_value};
use super::{Draft, Pointer};
use crate::engine::math::{IVec2, Rect, Vec2};
use crate::engine::message::{Key, Message, key};
use crate::engine::tween::Lerp;
use crate::game::editor_palette::{Swatch, TilePalette};
use crate::input::{KeyCode, PointerPhase};
use crate::level::words::same;
use serde_json::{Value, json};

/// The smallest and largest that a cell is shown, in pixels.
const MIN_ZOOM: f32 = 4.0;
const MAX_ZOOM: f32 = 64.0;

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

pub struct ToolInfo {
    pub tool: Tool,
    /// Its `help` attribute says how it is used.
    pub name: Key,
    pub icon: &'static str,
    pub key: KeyCode,
}

pub const TOOLS: [ToolInfo; 8] = [
    ToolInfo {
        tool: Tool::Brush,
        name: key!("editor-tool-brush"),
        icon: "icon-brush",
        key: KeyCode::B,
    },
    ToolInfo {
        tool: Tool::Rectangle,
        name: key!("editor-tool-rectangle"),
        icon: "icon-rectangle",
        key: KeyCode::R,
    },
    ToolInfo {
        tool: Tool::Fill,
        name: key!("editor-tool-fill"),
        icon: "icon-fill",
        key: KeyCode::F,
    },
    ToolInfo {
        tool: Tool::Erase,
        name: key!("editor-tool-erase"),
        icon: "icon-erase",
        key: KeyCode::E,
    },
    ToolInfo {
        tool: Tool::Pick,
        name: key!("editor-tool-pick"),
        icon: "icon-pick",
        key: KeyCode::I,
    },
    ToolInfo {
        tool: Tool::Path,
        name: key!("editor-tool-path"),
        icon: "icon-path",
        key: KeyCode::V,
    },
    ToolInfo {
        tool: Tool::Resize,
        name: key!("editor-tool-resize"),
        icon: "icon-resize",
        key: KeyCode::S,
    },
    ToolInfo {
        tool: Tool::Pan,
        name: key!("editor-tool-pan"),
        icon: "icon-hand",
        key: KeyCode::H,
    },
];

#[derive(Clone, Copy)]
pub struct Camera {
    /// The point of the map that is in the middle of the canvas, in cells.
    pub centre: Vec2,
    /// A cell's size, in pixels.
    pub zoom: f32,
}

/// The cells where a drag began, and where it was last.
#[derive(Clone, Copy)]
pub struct Drag {
    pub start: IVec2,
    last: IVec2,
}

/// The cells along a line, which a quick stroke would otherwise skip.
fn stroke(from: IVec2, to: IVec2) -> Vec<IVec2> {
    let steps = (to - from).abs().max_element().max(1);
    let cell = |step: i32| {
        let share = step as f32 / steps as f32;
        let at = from.as_vec2().lerp_to(to.as_vec2(), share);
        at.round().as_ivec2()
    };
    (0..=steps).map(cell).collect()
}

pub struct Painter {
    pub palette: TilePalette,
    pub grid: Grid,
    pub tool: Tool,
    pub swatch: usize,
    pub selected: Option<usize>,
    /// `None` until first used.
    camera: Option<Camera>,
    pub drag: Option<Drag>,
    dragged_handle: Option<Handle>,
    /// How many swatches the palette has of its own. Those of the level's units follow them.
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
            camera: None,
            drag: None,
            dragged_handle: None,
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
            title: Message::verbatim(unit["title"].as_str().unwrap_or(name)),
            picture: table.picture(unit).unwrap_or_default(),
            unit: Some(name.clone()),
            size: serde_json::from_value(unit["size"].clone()).ok(),
            ground: false,
            turns: 0,
            symbol: None,
            thing: None,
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
        let unit = self.grid.units.iter().find(|unit| unit.letter == symbol);
        let paints_unit = |swatch: &Swatch| match (unit, &swatch.unit) {
            (Some(unit), Some(name)) => same(&unit.name, name),
            _ => false,
        };
        self.palette
            .swatches
            .iter()
            .position(|swatch| swatch.symbol == Some(symbol) || paints_unit(swatch))
    }

    pub fn camera(&self, canvas: Rect) -> Camera {
        self.camera.unwrap_or_else(|| self.first_camera(canvas))
    }

    /// Shows the whole map, or of a large one the part where play begins.
    fn first_camera(&self, canvas: Rect) -> Camera {
        let size = self.grid.size.as_vec2();
        let zoom = (canvas.size() / (size + 2.0))
            .min_element()
            .clamp(12.0, 48.0);
        let half = (canvas.size() / zoom / 2.0 - 1.0).min(size / 2.0);
        let start = cells_between(IVec2::ZERO, self.grid.size)
            .find(|&at| Some(self.grid.symbol(at)) == self.palette.start);
        let centre = start.unwrap_or_default().as_vec2().clamp(half, size - half);
        Camera { centre, zoom }
    }

    /// A point of the screen as a point of the map.
    pub fn in_cells(&self, canvas: Rect, at: Vec2) -> Vec2 {
        let camera = self.camera(canvas);
        camera.centre + (at - canvas.centre()) / camera.zoom
    }

    pub fn cell_at(&self, canvas: Rect, at: Vec2) -> IVec2 {
        self.in_cells(canvas, at).floor().as_ivec2()
    }

    pub fn pan(&mut self, canvas: Rect, pixels: Vec2) {
        let Camera { centre, zoom } = self.camera(canvas);
        let centre = (centre - pixels / zoom).clamp(Vec2::ZERO, self.grid.size.as_vec2());
        self.camera = Some(Camera { centre, zoom });
    }

    pub fn zoom(&mut self, canvas: Rect, about: Vec2, factor: f32) {
        let fixed = self.in_cells(canvas, about);
        let zoom = (self.camera(canvas).zoom * factor).clamp(MIN_ZOOM, MAX_ZOOM);
        let centre = fixed - (about - canvas.centre()) / zoom;
        self.camera = Some(Camera { centre, zoom });
    }

    /// The first and last cells that the map would have, with the side nearest to `from` dragged to `to`.
    pub fn resized(&self, from: IVec2, to: IVec2) -> [IVec2; 2] {
        let mut first = IVec2::ZERO;
        let mut last = self.grid.size - 1;
        let largest = IVec2::from(self.palette.largest);
        let moved = to - from;
        // How far inside each side the drag began.
        let left = from.x;
        let right = last.x - from.x;
        let top = from.y;
        let bottom = last.y - from.y;
        let nearest = left.min(right).min(top).min(bottom);
        if nearest == left {
            first.x = moved.x.clamp(last.x + 1 - largest.x, last.x);
        } else if nearest == right {
            last.x = (last.x + moved.x).clamp(0, largest.x - 1);
        } else if nearest == top {
            first.y = moved.y.clamp(last.y + 1 - largest.y, last.y);
        } else {
            last.y = (last.y + moved.y).clamp(0, largest.y - 1);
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
        let mut erased = Vec::new();
        for at in cells {
            let swatch = self.swatch_of(self.grid.symbol(at));
            let is_large = swatch.is_some_and(|index| self.palette.swatches[index].size.is_some());
            if is_large {
                erased.extend(self.grid.region(at));
            } else {
                erased.push(at);
            }
        }
        self.grid
            .paint(draft, &self.palette, erased, self.palette.blank);
    }

    /// Places a thing or a large unit. Tiles are painted by the stroke that follows.
    fn press_brush(&mut self, draft: &mut Draft, cell: IVec2) {
        let swatch = &self.palette.swatches[self.swatch];
        if let Some(kind) = &swatch.thing {
            let index = self.grid.things.len();
            let thing = json!({"kind": kind, "at": point_value(cell.as_vec2())});
            draft.set(&format!("{THINGS}/{index}"), thing);
            self.selected = Some(index);
            self.tool = Tool::Path;
        } else if let Some(size) = swatch.size {
            let corner = cell.min(self.grid.size - IVec2::from(size));
            self.paint(draft, vec![corner]);
            self.drag = None;
        }
    }

    /// Removes a thing, or a point of its path. Tiles are erased by the stroke that follows.
    fn press_erase(&mut self, draft: &mut Draft, cell: IVec2) {
        let Some(handle) = self.grid.handle_at(cell) else {
            return;
        };
        if handle.point == 0 {
            draft.remove(&format!("{THINGS}/{}", handle.thing));
        } else {
            draft.remove(&handle.path());
        }
        self.selected = None;
        self.drag = None;
    }

    /// Grabs the point in `cell`, or else adds one there to the selected thing's path.
    fn press_path(&mut self, draft: &mut Draft, cell: IVec2) {
        if let Some(handle) = self.grid.handle_at(cell) {
            self.selected = Some(handle.thing);
            self.dragged_handle = Some(handle);
        } else if let Some(index) = self.selected
            && let Some(thing) = self.grid.things.get(index)
        {
            let handle = Handle {
                thing: index,
                point: thing.points.len(),
            };
            handle.move_to(draft, cell.as_vec2());
            self.dragged_handle = Some(handle);
        }
    }

    fn press(&mut self, draft: &mut Draft, cell: IVec2) {
        self.drag = Some(Drag {
            start: cell,
            last: cell,
        });
        self.dragged_handle = None;
        match self.tool {
            Tool::Brush => self.press_brush(draft, cell),
            Tool::Erase => self.press_erase(draft, cell),
            Tool::Path => self.press_path(draft, cell),
            Tool::Fill => self.paint(draft, self.grid.region(cell)),
            Tool::Pick => {
                if let Some(index) = self.swatch_of(self.grid.symbol(cell)) {
                    self.choose_swatch(index);
                }
                self.drag = None;
            }
            Tool::Rectangle | Tool::Resize | Tool::Pan => {}
        }
    }

    fn resize(&mut self, draft: &mut Draft, from: IVec2, to: IVec2) {
        let [first, last] = self.resized(from, to);
        self.grid.reframe(draft, &self.palette, first, last);
        if let Some(camera) = &mut self.camera {
            camera.centre -= first.as_vec2();
        }
    }

    pub fn on_input(&mut self, draft: &mut Draft, canvas: Rect, pointer: Pointer) {
        self.camera = Some(self.camera(canvas));
        let cell = self.cell_at(canvas, pointer.at);
        if pointer.phase == PointerPhase::Down {
            self.press(draft, cell);
        }
        let Some(Drag { start, last }) = self.drag else {
            return;
        };
        let is_released = pointer.phase == PointerPhase::Up;
        self.drag = if is_released {
            None
        } else {
            Some(Drag { start, last: cell })
        };
        match self.tool {
            Tool::Brush => self.paint(draft, stroke(last, cell)),
            Tool::Erase => self.erase(draft, stroke(last, cell)),
            Tool::Path => {
                if let Some(handle) = self.dragged_handle
                    && cell != last
                {
                    handle.move_to(draft, cell.as_vec2());
                }
            }
            Tool::Pan if pointer.phase == PointerPhase::Move => self.pan(canvas, pointer.moved),
            Tool::Rectangle if is_released => {
                self.paint(draft, cells_between(start, cell).collect())
            }
            Tool::Resize if is_released => self.resize(draft, start, cell),
            _ => {}
        }
    }
}

//! The grid painter's tools.

use super::draft::Draft;
use super::gestures::Pointer;
use super::grid::{Grid, Handle, THINGS, cells_between, point_value, unit_size};
use super::subjects::distinct_title;
use crate::engine::math::{IVec2, Rect, Vec2};
use crate::engine::message::{Key, Message, key};
use crate::engine::tween::Lerp;
use crate::game::editor_palette::{Swatch, TilePalette};
use crate::input::{KeyCode, PointerPhase};
use crate::level::words::same;
use serde_json::json;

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

/// The cells of as many blocks as fit among `cells`, or else of one where they begin, kept on the board.
fn whole_blocks(cells: &[IVec2], size: IVec2, board: IVec2) -> Vec<IVec2> {
    let block_at = |corner: IVec2| cells_between(corner, corner + size - 1);
    let mut corners = cells.to_vec();
    corners.sort_by_key(|at| (at.y, at.x));
    let mut taken = Vec::new();
    for &corner in &corners {
        if block_at(corner).all(|at| cells.contains(&at) && !taken.contains(&at)) {
            taken.extend(block_at(corner));
        }
    }
    if let Some(first) = corners.first()
        && taken.is_empty()
        && size.cmple(board).all()
    {
        taken.extend(block_at(IVec2::min(*first, board - size)));
    }
    taken
}

pub struct Painter {
    pub palette: TilePalette,
    pub grid: Grid,
    pub tool: Tool,
    pub swatch: usize,
    pub selected: Option<usize>,
    /// `None` until first used.
    pub camera: Option<Camera>,
    /// The cell of a problem that has been gone to.
    pub marked: Option<IVec2>,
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
            marked: None,
            drag: None,
            dragged_handle: None,
        }
    }

    pub fn refresh(&mut self, draft: &Draft) {
        self.grid = Grid::read(draft, &self.palette);
        self.selected = self
            .selected
            .filter(|&index| index < self.grid.things.len());
        self.marked = None;
        self.palette.swatches.truncate(self.own_swatches);
        self.add_unit_swatches(draft);
        self.swatch = self.swatch.min(self.palette.swatches.len() - 1);
    }

    fn add_unit_swatches(&mut self, draft: &Draft) {
        let Some(table) = &self.palette.units else {
            return;
        };
        let Some(units) = draft.merged(&table.key).as_object() else {
            return;
        };
        let swatches = &mut self.palette.swatches;
        let mut titles = Vec::from_iter(swatches.iter().map(|swatch| swatch.title.to_string()));
        for (name, unit) in units {
            let title = unit["title"].as_str().unwrap_or_default().trim();
            titles.push(if title.is_empty() { name } else { title }.into());
        }
        for ((name, unit), title) in units.iter().zip(&titles[self.own_swatches..]) {
            swatches.push(Swatch {
                title: Message::verbatim(distinct_title(title, name, &titles)),
                picture: table.picture(unit).unwrap_or_default(),
                unit: Some(name.clone()),
                size: unit_size(unit),
                ground: false,
                turns: 0,
                symbol: None,
                thing: None,
            });
        }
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

    pub fn swatch_of_thing(&self, kind: &str) -> Option<usize> {
        let places_it = |swatch: &Swatch| swatch.thing.as_ref().is_some_and(|own| same(own, kind));
        self.palette.swatches.iter().position(places_it)
    }

    /// Brings a cell to the middle of the canvas, unless it is well in view already.
    pub fn look_at(&mut self, canvas: Rect, cell: IVec2) {
        let mut camera = self.camera(canvas);
        let middle = cell.as_vec2() + 0.5;
        let on_screen = canvas.centre() + (middle - camera.centre) * camera.zoom;
        if !canvas.grown(-camera.zoom, -camera.zoom).contains(on_screen) {
            camera.centre = middle;
        }
        self.camera = Some(camera);
    }

    pub fn mark(&mut self, canvas: Rect, cell: IVec2) {
        self.look_at(canvas, cell);
        self.marked = Some(cell);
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

    fn paint(&mut self, draft: &mut Draft, mut cells: Vec<IVec2>) {
        let swatch = &self.palette.swatches[self.swatch];
        cells.retain(|&at| self.grid.contains(at));
        if let Some(size) = swatch.size {
            cells = whole_blocks(&cells, size.into(), self.grid.size);
        }
        if !cells.is_empty()
            && let Some(symbol) = self.grid.symbol_for(swatch, draft)
        {
            self.grid.paint(draft, &self.palette, cells, symbol);
        }
    }

    /// Places a thing or a large unit. Tiles are painted by the stroke that follows.
    fn press_brush(&mut self, draft: &mut Draft, cell: IVec2) {
        let swatch = &self.palette.swatches[self.swatch];
        if let Some(kind) = &swatch.thing {
            if !self.grid.contains(cell) {
                return;
            }
            let index = self.grid.things.len();
            let thing = json!({"kind": kind, "at": point_value(cell.as_vec2())});
            draft.set(&format!("{THINGS}/{index}"), thing);
            self.selected = Some(index);
            self.tool = Tool::Path;
        } else if swatch.size.is_some() {
            self.paint(draft, vec![cell]);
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
            self.selected = None;
        } else {
            draft.remove(&handle.path());
            self.selected = Some(handle.thing);
        }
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

    fn pick(&mut self, cell: IVec2) {
        let swatch = match self.grid.handle_at(cell) {
            Some(handle) => self.swatch_of_thing(&self.grid.things[handle.thing].kind),
            None => self.swatch_of(self.grid.symbol(cell)),
        };
        if let Some(index) = swatch {
            self.choose_swatch(index);
        }
        self.drag = None;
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
            Tool::Pick => self.pick(cell),
            Tool::Rectangle | Tool::Resize | Tool::Pan => {}
        }
    }

    /// Returns a notice of anything that was lost.
    pub fn on_input(
        &mut self,
        draft: &mut Draft,
        canvas: Rect,
        pointer: Pointer,
    ) -> Option<Message> {
        self.camera = Some(self.camera(canvas));
        let cell = self.cell_at(canvas, pointer.at);
        if pointer.phase == PointerPhase::Down {
            self.press(draft, cell);
        }
        let Drag { start, last } = self.drag?;
        let is_released = pointer.phase == PointerPhase::Up;
        self.drag = if is_released {
            None
        } else {
            Some(Drag { start, last: cell })
        };
        match self.tool {
            Tool::Brush => self.paint(draft, stroke(last, cell)),
            Tool::Erase => {
                let blank = self.palette.blank;
                self.grid
                    .paint(draft, &self.palette, stroke(last, cell), blank);
            }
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
            Tool::Resize if is_released => return self.resize(draft, start, cell),
            _ => {}
        }
        None
    }
}

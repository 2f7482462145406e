//! Draws the painter's map.

use super::grid::{Bounds, cells_between};
use super::layout::CANVAS_COLOR;
use super::painter::{Camera, Painter, Tool};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, PI, Rect, Vec2};
use crate::game::editor_palette::Swatch;
use crate::game::picture;
use crate::gfx::{Gfx, Quad, Sprite};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, PINK, TEAL};

const PAPER: Color = Color::hex(0x3d4f86);
const ALL_CELLS: Color = Color::hex(0x1c2a33);

/// A swatch's picture, as large as fits.
pub fn swatch_quad(gfx: &mut Gfx, game: &str, swatch: &Swatch, area: Rect) -> Quad {
    let sprite = picture(gfx, game, &swatch.picture);
    sprite
        .filling(area.fit(sprite.size))
        .rotated(f32::from(swatch.turns) * PI / 2.0)
}

/// The part of a ground's 3 × 3 picture for a cell: the top middle, or the centre if ground is above it.
fn ground_part(sprite: Sprite, is_covered: bool) -> Sprite {
    let third = sprite.size / 3.0;
    let offset = third * Vec2::new(1.0, f32::from(is_covered));
    sprite.part(Rect::sized(third).moved(offset))
}

/// Turns points and cells of the map into those of the screen.
#[derive(Clone, Copy)]
struct Viewport {
    canvas: Rect,
    camera: Camera,
}

impl Viewport {
    fn point(self, at: Vec2) -> Vec2 {
        self.canvas.centre() + (at - self.camera.centre) * self.camera.zoom
    }

    /// The cells from one corner to another.
    fn block(self, first: IVec2, last: IVec2) -> Rect {
        Rect {
            min: self.point(first.min(last).as_vec2()),
            max: self.point((first.max(last) + 1).as_vec2()),
        }
    }

    fn cell(self, at: IVec2) -> Rect {
        self.block(at, at)
    }
}

impl Painter {
    /// `route` is the bot's, in the game's pixels.
    pub fn draw(
        &self,
        gfx: &mut Gfx,
        game: &str,
        canvas: Rect,
        cursor: Option<Vec2>,
        route: &[Vec2],
    ) {
        let viewport = Viewport {
            canvas,
            camera: self.camera(canvas),
        };
        let whole = viewport.block(IVec2::ZERO, self.grid.size - 1);
        let background = if self.palette.units.is_some() {
            ALL_CELLS
        } else {
            PAPER
        };
        gfx.fill(whole, background);
        self.draw_cells(gfx, game, viewport);
        self.draw_things(gfx, game, viewport);
        for leg in route.windows(2) {
            let from = viewport.point(leg[0] / self.palette.cell);
            let to = viewport.point(leg[1] / self.palette.cell);
            gfx.line(from, to, 2.5, PINK);
        }
        gfx.outline(whole, CREAM.faded(0.5));
        if let Some(cell) = self.marked {
            let area = viewport.cell(cell);
            gfx.fill(area, PINK.faded(0.4));
            gfx.outline(area, PINK);
            gfx.outline(area.grown(5.0, 5.0), PINK);
        }
        self.draw_cursor(gfx, viewport, cursor);
    }

    fn draw_cells(&self, gfx: &mut Gfx, game: &str, viewport: Viewport) {
        let canvas = viewport.canvas;
        let last_of_map = (self.grid.size - 1).max(IVec2::ZERO);
        let nearest_cell = |at: Vec2| {
            self.in_cells(canvas, at)
                .as_ivec2()
                .clamp(IVec2::ZERO, last_of_map)
        };
        let first = nearest_cell(canvas.min);
        let last = nearest_cell(canvas.max);
        if viewport.camera.zoom >= 8.0 {
            for at in cells_between(first, last).filter(|at| (at.x + at.y) % 2 == 0) {
                gfx.fill(viewport.cell(at), Color::WHITE.faded(0.05));
            }
        }
        // One symbol at a time, since their pictures are on different pages.
        let mut cells: Vec<(char, IVec2)> = cells_between(first, last)
            .map(|at| (self.grid.symbol(at), at))
            .collect();
        cells.sort_by_key(|&(symbol, _)| symbol);
        for alike in cells.chunk_by(|(a, _), (b, _)| a == b) {
            self.draw_alike(gfx, game, viewport, alike);
        }
    }

    /// Draws cells that all hold one symbol.
    fn draw_alike(&self, gfx: &mut Gfx, game: &str, viewport: Viewport, cells: &[(char, IVec2)]) {
        let (symbol, _) = cells[0];
        let zoom = viewport.camera.zoom;
        let swatch = self
            .swatch_of(symbol)
            .map(|index| &self.palette.swatches[index]);
        let size = swatch
            .and_then(|swatch| swatch.size)
            .map_or(IVec2::ONE, IVec2::from);
        // Each quad is laid out at the map's first cell, and then moved to its own.
        let area = viewport.block(IVec2::ZERO, size - 1);
        let quad = swatch
            .filter(|swatch| !swatch.picture.is_empty())
            .map(|swatch| swatch_quad(gfx, game, swatch, area));
        let ground = swatch
            .filter(|swatch| swatch.ground)
            .map(|swatch| picture(gfx, game, &swatch.picture));
        for &(_, at) in cells {
            // A large unit is drawn once, from its corner.
            let large_unit = self.grid.large_unit_at(at);
            if large_unit.is_some_and(|cells| cells[0] != at) {
                continue;
            }
            let offset = at.as_vec2() * zoom;
            if let Some(sprite) = ground {
                let is_covered = self.grid.symbol(at - IVec2::Y) == symbol;
                let part = ground_part(sprite, is_covered);
                gfx.draw(part.filling(viewport.cell(IVec2::ZERO)).moved(offset));
            } else if let Some(quad) = quad {
                gfx.draw(quad.moved(offset));
            } else if symbol != self.palette.blank {
                self.draw_without_picture(gfx, symbol, viewport.cell(at), zoom);
            }
        }
    }

    fn draw_without_picture(&self, gfx: &mut Gfx, symbol: char, area: Rect, zoom: f32) {
        if symbol == self.palette.padding {
            gfx.fill(area, CANVAS_COLOR);
        } else {
            gfx.text(&symbol.to_string(), theme::hud(zoom * 0.7), area);
        }
    }

    fn draw_things(&self, gfx: &mut Gfx, game: &str, viewport: Viewport) {
        let zoom = viewport.camera.zoom;
        let centre = |at: Vec2| viewport.point(at + 0.5);
        for (index, thing) in self.grid.things.iter().enumerate() {
            let Some(&start) = thing.points.first() else {
                continue;
            };
            let color = if self.selected == Some(index) {
                GOLD
            } else {
                CREAM.faded(0.6)
            };
            for leg in thing.points.windows(2) {
                gfx.line(centre(leg[0]), centre(leg[1]), 2.0, color);
            }
            if let Some(index) = self.swatch_of_thing(&thing.kind) {
                let swatch = &self.palette.swatches[index];
                let area = Rect::centred(centre(start), Vec2::splat(zoom * 1.3));
                let quad = swatch_quad(gfx, game, swatch, area);
                gfx.draw(quad);
            }
            for &at in &thing.points {
                gfx.outline(Rect::centred(centre(at), Vec2::splat(zoom)), color);
            }
        }
    }

    /// Marks the cells that the tool would change, and says where the pointer is.
    fn draw_cursor(&self, gfx: &mut Gfx, viewport: Viewport, cursor: Option<Vec2>) {
        let canvas = viewport.canvas;
        let size = self.grid.size;
        let mut text = tr!("editor-map-size", width = size.x, height = size.y);
        if let Some(at) = cursor
            && canvas.contains(at)
        {
            let cell = self.cell_at(canvas, at);
            let area = match (self.tool, self.drag) {
                (Tool::Rectangle, Some(drag)) => viewport.block(drag.start, cell),
                (Tool::Resize, Some(drag)) => {
                    let Bounds { first, last } = self.resized(drag.start, cell);
                    viewport.block(first, last)
                }
                _ => viewport.cell(cell),
            };
            gfx.fill(area, TEAL.faded(0.2));
            gfx.outline(area, TEAL);
            text = tr!("editor-cursor", size = text, column = cell.x, row = cell.y);
        }
        let area = canvas.grown(-8.0, -4.0).cut_bottom(18.0);
        gfx.text(&text, theme::hud(13.0).left(), area);
    }
}

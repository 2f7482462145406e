//! Draws the painter's map.

use super::grid::cells_between;
use super::painter::{Painter, Tool};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, PI, Rect, Vec2};
use crate::game::editor_palette::Swatch;
use crate::game::picture;
use crate::gfx::{Gfx, Quad, Sprite};
use crate::level::words::same;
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

impl Painter {
    /// `route` is the bot's, in the game's pixels.
    pub fn draw(&self, gfx: &mut Gfx, game: &str, canvas: Rect, pointer: Vec2, route: &[Vec2]) {
        let ((middle, zoom), grid, swatches) =
            (self.view(canvas), &self.grid, &self.palette.swatches);
        let shown = |at: Vec2| canvas.centre() + (at - middle) * zoom;
        let block = |first: IVec2, last: IVec2| Rect {
            min: shown(first.min(last).as_vec2()),
            max: shown((first.max(last) + 1).as_vec2()),
        };
        let [first, last] = [canvas.min, canvas.max].map(|at| {
            self.in_cells(canvas, at)
                .as_ivec2()
                .clamp(IVec2::ZERO, (grid.size - 1).max(IVec2::ZERO))
        });
        let whole = block(IVec2::ZERO, grid.size - 1);
        gfx.fill(
            whole,
            if self.palette.units.is_some() {
                ALL_CELLS
            } else {
                PAPER
            },
        );
        for at in cells_between(first, last).filter(|at| zoom >= 8.0 && (at.x + at.y) % 2 == 0) {
            gfx.fill(block(at, at), Color::WHITE.faded(0.05));
        }
        // One symbol at a time, since their pictures are on different pages.
        let mut cells: Vec<(char, IVec2)> = cells_between(first, last)
            .map(|at| (grid.symbol(at), at))
            .collect();
        cells.sort_by_key(|cell| cell.0);
        for alike in cells.chunk_by(|a, b| a.0 == b.0) {
            let (symbol, swatch) = (
                alike[0].0,
                self.swatch_of(alike[0].0).map(|index| &swatches[index]),
            );
            let size = swatch
                .and_then(|swatch| swatch.size)
                .map_or(IVec2::ONE, IVec2::from);
            let is_a_corner = |at: IVec2| {
                let run = |way: IVec2| {
                    (1..=size.max_element() * 4)
                        .take_while(|&back| grid.symbol(at - way * back) == symbol)
                        .count() as i32
                };
                size == IVec2::ONE || run(IVec2::X) % size.x == 0 && run(IVec2::Y) % size.y == 0
            };
            let quad = swatch
                .filter(|swatch| !swatch.picture.is_empty())
                .map(|swatch| swatch_quad(gfx, game, swatch, block(IVec2::ZERO, size - 1)));
            let ground = swatch
                .filter(|swatch| swatch.ground)
                .map(|swatch| picture(gfx, game, &swatch.picture));
            for &(_, at) in alike.iter().filter(|cell| is_a_corner(cell.1)) {
                let depth = f32::from(grid.symbol(at - IVec2::Y) == symbol);
                let third = |sprite: Sprite| {
                    sprite.part(
                        Rect::sized(sprite.size / 3.0)
                            .moved(sprite.size / 3.0 * Vec2::new(1.0, depth)),
                    )
                };
                match ground
                    .map(|sprite| third(sprite).filling(block(IVec2::ZERO, IVec2::ZERO)))
                    .or(quad)
                {
                    Some(quad) => gfx.draw(quad.moved(at.as_vec2() * zoom)),
                    None if symbol == self.palette.blank => {}
                    None if symbol == self.palette.padding => gfx.fill(block(at, at), super::DESK),
                    None => gfx.text(&symbol.to_string(), theme::hud(zoom * 0.7), block(at, at)),
                }
            }
        }
        for (index, (kind, places)) in grid
            .things
            .iter()
            .enumerate()
            .filter(|(_, thing)| !thing.1.is_empty())
        {
            let (color, centre) = (
                if self.selected == Some(index) {
                    GOLD
                } else {
                    CREAM.faded(0.6)
                },
                |at: Vec2| shown(at + 0.5),
            );
            places
                .windows(2)
                .for_each(|leg| gfx.line(centre(leg[0]), centre(leg[1]), 2.0, color));
            if let Some(swatch) = swatches
                .iter()
                .find(|swatch| swatch.thing.as_ref().is_some_and(|thing| same(thing, kind)))
            {
                let quad = swatch_quad(
                    gfx,
                    game,
                    swatch,
                    Rect::centred(centre(places[0]), Vec2::splat(zoom * 1.3)),
                );
                gfx.draw(quad);
            }
            places
                .iter()
                .for_each(|&at| gfx.outline(Rect::centred(centre(at), Vec2::splat(zoom)), color));
        }
        route.windows(2).for_each(|leg| {
            gfx.line(
                shown(leg[0] / self.palette.cell),
                shown(leg[1] / self.palette.cell),
                2.5,
                PINK,
            )
        });
        gfx.outline(whole, CREAM.faded(0.5));
        let cell = self.in_cells(canvas, pointer).floor().as_ivec2();
        let [from, to] = match (self.tool, self.drag) {
            (Tool::Rectangle, Some((start, _))) => [start, cell],
            (Tool::Resize, Some((start, _))) => self.resized(start, cell),
            _ => [cell, cell],
        };
        if canvas.contains(pointer) {
            gfx.fill(block(from, to), TEAL.faded(0.2));
            gfx.outline(block(from, to), TEAL);
        }
        let place = format!(
            "{} × {} · column {}, row {}",
            grid.size.x, grid.size.y, cell.x, cell.y
        );
        gfx.text(
            &place,
            theme::hud(13.0).left(),
            canvas.grown(-8.0, -4.0).cut_bottom(18.0),
        );
    }
}

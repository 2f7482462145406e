//! The Resize tool: which cells a drag keeps, and what it drops.

use super::draft::Draft;
use super::grid::{Bounds, cells_between};
use super::painter::Painter;
use crate::engine::math::IVec2;
use crate::engine::message::{Message, msg};
use std::collections::BTreeMap;

impl Painter {
    /// The cells that the map would have, with the side nearest to `from` dragged to `to`.
    pub fn resized(&self, from: IVec2, to: IVec2) -> Bounds {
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
        Bounds { first, last }
    }

    /// Returns a notice of what it dropped.
    pub fn resize(&mut self, draft: &mut Draft, from: IVec2, to: IVec2) -> Option<Message> {
        let bounds = self.resized(from, to);
        let dropped = self.dropped_by(bounds);
        self.grid.reframe(draft, &self.palette, bounds);
        self.selected = None;
        if let Some(camera) = &mut self.camera {
            camera.centre -= bounds.first.as_vec2();
        }
        let item = |(title, count)| msg!("editor-dropped-item", title = title, count = count);
        let list = |first, second| msg!("editor-list", first = first, second = second);
        let items = dropped.into_iter().map(item).reduce(list)?;
        Some(msg!("editor-resize-dropped", items = items))
    }

    /// Each title and its count. The rarest come first, since a goal matters more than the ground.
    fn dropped_by(&self, bounds: Bounds) -> Vec<(String, usize)> {
        let grid = &self.grid;
        let mut symbols: BTreeMap<char, usize> = BTreeMap::new();
        for at in cells_between(IVec2::ZERO, grid.size - 1) {
            let is_dropped = match grid.large_unit_at(at) {
                Some(cells) => cells[0] == at && bounds.cuts(cells),
                None => !bounds.contains(at),
            };
            if is_dropped {
                *symbols.entry(grid.symbol(at)).or_default() += 1;
            }
        }
        symbols.remove(&self.palette.blank);
        symbols.remove(&self.palette.padding);

        let title_of = |swatch: usize| self.palette.swatches[swatch].title.to_string();
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for (symbol, count) in symbols {
            let title = self.swatch_of(symbol).map_or(symbol.to_string(), title_of);
            *counts.entry(title).or_default() += count;
        }
        for thing in &grid.things {
            if grid.is_dropped(thing, bounds) {
                let swatch = self.swatch_of_thing(&thing.kind);
                let title = swatch.map_or(thing.kind.clone(), title_of);
                *counts.entry(title).or_default() += 1;
            }
        }
        let mut dropped = Vec::from_iter(counts);
        dropped.sort_by_key(|&(_, count)| count);
        dropped
    }
}

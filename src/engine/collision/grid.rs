//! A uniform grid that finds neighbours in a crowd, rebuilt each tick by a counting sort.

use crate::engine::math::{IVec2, Rect, Vec2};
use std::ops::Range;

/// Caps the number of cells. When points are far apart, the cells get larger instead.
const MAX_CELLS_PER_POINT: f32 = 4.0;

pub struct Grid {
    origin: Vec2,
    cells_per_pixel: f32,
    size: IVec2,
    /// Cell `c` holds `members[starts[c]..starts[c + 1]]`. Cells run row by row. An empty
    /// column on the right and an empty row below spare the cells at the edges any special case.
    starts: Vec<u32>,
    members: Vec<u32>,
    /// The cell of each of `members`.
    cells: Vec<u32>,
}

impl Grid {
    /// `reach` is the greatest distance at which `for_each_pair` must find two points.
    pub fn new(points: impl ExactSizeIterator<Item = Vec2> + Clone, reach: f32) -> Self {
        let first = points.clone().next().unwrap_or_default();
        // `select` is faster here than `min` and `max`, which are function calls in wasm.
        let widen = |(min, max), at: Vec2| {
            (
                Vec2::select(at.cmplt(min), at, min),
                Vec2::select(at.cmpgt(max), at, max),
            )
        };
        let (min, max) = points.clone().fold((first, first), widen);
        let extent = max - min;
        let max_cells_per_side = (points.len().max(1) as f32 * MAX_CELLS_PER_POINT).sqrt();
        let cell_size = reach
            .max(extent.max_element() / max_cells_per_side)
            .max(1.0);
        let cells_per_pixel = 1.0 / cell_size;
        let size = (extent * cells_per_pixel).as_ivec2() + 1;
        let mut grid = Self {
            origin: min,
            cells_per_pixel,
            size,
            starts: Vec::new(),
            members: vec![0; points.len()],
            cells: vec![0; points.len()],
        };

        let mut starts = vec![0; grid.index(size) + 2];
        let mut unsorted_cells = vec![0; points.len()];
        for (cell, at) in unsorted_cells.iter_mut().zip(points) {
            *cell = grid.index(grid.cell_of(at));
            starts[*cell] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        for (member, &cell) in unsorted_cells.iter().enumerate().rev() {
            starts[cell] -= 1;
            let place = starts[cell] as usize;
            grid.members[place] = member as u32;
            grid.cells[place] = cell as u32;
        }
        grid.starts = starts;
        grid
    }

    /// Builds a grid as `new` does, and also sorts `items` by cell. A crowd barely changes from
    /// tick to tick, so it stays nearly sorted, and a large one is read from memory in order.
    pub fn sorting<T: Copy>(items: &mut [T], position: impl Fn(&T) -> Vec2, reach: f32) -> Self {
        let mut grid = Self::new(items.iter().map(&position), reach);
        let unsorted = items.to_vec();
        for ((item, member), index) in items.iter_mut().zip(&mut grid.members).zip(0..) {
            *item = unsorted[*member as usize];
            *member = index;
        }
        grid
    }

    /// The index of every point in `area`, and of some near it.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = usize> {
        let first = self.cell_of(area.min);
        let last = self.cell_of(area.max);
        (first.y..=last.y)
            .flat_map(move |y| &self.members[self.span(y, first.x, last.x)])
            .map(|&member| member as usize)
    }

    /// Visits, once each, every pair of points within reach of each other, and some further apart.
    pub fn for_each_pair(&self, mut visit: impl FnMut(usize, usize)) {
        self.for_each_neighbourhood(|a, spans| {
            for b in spans.into_iter().flatten() {
                visit(self.members[a] as usize, self.members[b] as usize);
            }
        });
    }

    /// The same pairs, in the same order, for items that `sorting` has sorted: each item, and the two
    /// spans of later ones that it may touch.
    #[inline(always)]
    pub fn for_each_neighbourhood(&self, mut visit: impl FnMut(usize, [Range<usize>; 2])) {
        // Going by members, not cells, saves a branch on each empty cell that no processor can predict.
        for (index, &cell) in self.cells.iter().enumerate() {
            let start_of = |cell: usize| self.starts[cell] as usize;
            let here = cell as usize;
            let below = here + self.row_length();
            let later_in_row = index + 1..start_of(here + 2);
            let in_next_row = start_of(below - 1)..start_of(below + 2);
            visit(index, [later_in_row, in_next_row]);
        }
    }

    /// Where in `members` these cells of a row are.
    #[inline(always)]
    fn span(&self, y: i32, first_x: i32, last_x: i32) -> Range<usize> {
        let first = self.index(IVec2::new(first_x, y));
        let last = self.index(IVec2::new(last_x, y));
        self.starts[first] as usize..self.starts[last + 1] as usize
    }

    #[inline(always)]
    fn cell_of(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) * self.cells_per_pixel)
            .as_ivec2()
            .clamp(IVec2::ZERO, self.size - 1)
    }

    #[inline(always)]
    fn index(&self, cell: IVec2) -> usize {
        cell.y as usize * self.row_length() + cell.x as usize
    }

    #[inline(always)]
    fn row_length(&self) -> usize {
        self.size.x as usize + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::rect;
    use crate::engine::rng::Rng;

    #[test]
    fn finds_exactly_what_checking_every_pair_finds() {
        let mut rng = Rng::new(1);
        for (count, width) in [(0, 1.0), (1, 1.0), (300, 400.0), (300, 1e6), (40, 0.0)] {
            let points: Vec<_> = (0..count)
                .map(|_| rng.point_in(rect(-50.0, -50.0, width, 300.0)))
                .collect();
            let close = |a: usize, b: usize| points[a].distance(points[b]) < 20.0;
            let grid = Grid::new(points.iter().copied(), 20.0);

            let mut found = Vec::new();
            grid.for_each_pair(|a, b| {
                if close(a, b) {
                    found.push((a.min(b), a.max(b)));
                }
            });
            found.sort();
            let all = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
            assert_eq!(found, all.filter(|&(a, b)| close(a, b)).collect::<Vec<_>>());

            let area = rect(-60.0, 0.0, 150.0, 90.0);
            let inside = |index: &usize| area.contains(points[*index]);
            assert_eq!(
                grid.near(area).filter(inside).count(),
                (0..count).filter(inside).count()
            );
        }
    }
}

//! The cells that a shape covers. Shapes are measured in tiles, and `max_size` bounds the work that
//! a huge one can cause.

use crate::engine::math::{IVec2, Rect, Vec2, ivec2, vec2};

/// Far enough out that no real map reaches it, and near enough that no sum overflows.
const MAX_COORDINATE: i32 = 1 << 24;

pub fn cell(at: Vec2) -> IVec2 {
    let limit = IVec2::splat(MAX_COORDINATE);
    at.floor().as_ivec2().clamp(-limit, limit)
}

/// The cell in which something of this extent stands.
pub fn foot_of(area: Rect) -> IVec2 {
    cell(area.at(0.5, 1.0) - Vec2::Y * (area.height() / 2.0).clamp(0.01, 0.5))
}

/// The smallest box round one or more points.
pub fn bounds_of(points: &[Vec2]) -> Rect {
    let mut bounds = Rect {
        min: points[0],
        max: points[0],
    };
    for &point in points {
        bounds.min = bounds.min.min(point);
        bounds.max = bounds.max.max(point);
    }
    bounds
}

/// The cells whose middles lie in `area`. A thin one still gets a row or a column.
pub fn cells_in_box(area: Rect, max_size: IVec2) -> impl Iterator<Item = IVec2> {
    let first = cell(area.min + 0.5);
    let last = cell(area.max - 0.5);
    let middle = cell(area.centre());
    let is_thick = first.cmple(last);
    let first = IVec2::select(is_thick, first, middle);
    let last = IVec2::select(is_thick, last, middle).min(first + max_size);
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}

/// The cells whose middles are inside a polygon: in each row, those between two of its sides.
pub fn cells_in_polygon(corners: &[Vec2], bounds: Rect, max_size: IVec2) -> Vec<IVec2> {
    let left = cell(bounds.min).x;
    let left_edge = Rect {
        max: bounds.at(0.0, 1.0),
        ..bounds
    };
    let mut cells = Vec::new();
    for row in cells_in_box(left_edge, max_size).map(|at| at.y) {
        let y = row as f32 + 0.5;
        let mut crossings = Vec::new();
        for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            if (a.y > y) != (b.y > y) {
                let x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
                let column = (x - left as f32 - 0.5).ceil() as u32;
                crossings.push(column.min(max_size.x as u32));
            }
        }
        crossings.sort_unstable();
        let (spans, _) = crossings.as_chunks();
        for &[from, to] in spans {
            cells.extend((from..to).map(|column| ivec2(left + column as i32, row)));
        }
    }
    cells
}

/// A line is the top of the cells under it.
pub fn cells_under_line(points: &[Vec2]) -> Vec<IVec2> {
    let mut cells = Vec::new();
    for ends in points.windows(2) {
        let from = ends[0];
        let to = ends[1];
        let steps = (from.distance(to) * 2.0).clamp(1.0, 4000.0) as u32;
        for step in 0..steps {
            let point = from + (to - from) * (step as f32 + 0.5) / steps as f32;
            cells.push(cell(point + vec2(0.0, 0.5)));
        }
    }
    cells.dedup();
    cells
}

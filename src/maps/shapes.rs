//! Shapes, and the cells that they cover. `max_size` bounds the work that a huge one can cause.

use crate::engine::math::{IVec2, Rect, Vec2, direction, ivec2, vec2};

/// Far enough out that no real map reaches it, and near enough that no sum overflows.
const MAX_COORDINATE: i32 = 1 << 24;
/// In cells. No map is wider.
const MAX_SIDE: f32 = 2000.0;
const ELLIPSE_SIDES: u32 = 32;

/// Never empty.
#[derive(Clone)]
pub struct Shape {
    points: Vec<Vec2>,
    /// A polygon if so, and otherwise a line.
    is_closed: bool,
}

impl Shape {
    pub fn rectangle(area: Rect) -> Self {
        Self {
            points: vec![area.min, area.at(1.0, 0.0), area.max, area.at(0.0, 1.0)],
            is_closed: true,
        }
    }

    pub fn ellipse(area: Rect) -> Self {
        let point = |index| area.centre() + direction(index, ELLIPSE_SIDES) * area.size() / 2.0;
        Self {
            points: (0..ELLIPSE_SIDES).map(point).collect(),
            is_closed: true,
        }
    }

    pub fn through(points: Vec<Vec2>, is_closed: bool) -> Option<Self> {
        (!points.is_empty()).then_some(Self { points, is_closed })
    }

    pub fn transformed(&self, transform: impl Fn(Vec2) -> Vec2) -> Self {
        Self {
            points: self.points.iter().map(|&point| transform(point)).collect(),
            is_closed: self.is_closed,
        }
    }

    /// The top and left sides of what `rectangle` made, however it has been transformed since.
    pub fn first_and_last_sides(&self) -> (Vec2, Vec2) {
        let first = self.points[0];
        let second = self.points.get(1).unwrap_or(&first);
        let last = self.points[self.points.len() - 1];
        (*second - first, last - first)
    }

    pub fn bounds(&self) -> Rect {
        let mut bounds = Rect::sized(Vec2::ZERO).moved(self.points[0]);
        for &point in &self.points {
            bounds.min = bounds.min.min(point);
            bounds.max = bounds.max.max(point);
        }
        bounds
    }

    /// Whether it is a rectangle that is not tilted.
    pub fn is_box(&self) -> bool {
        let is_straight = |(from, to): (Vec2, Vec2)| (to - from).abs().min_element() < 0.001;
        self.is_closed && self.points.len() == 4 && self.sides().all(is_straight)
    }

    fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let count = self.points.len() - usize::from(!self.is_closed);
        let ends = self.points.iter().copied().cycle().skip(1);
        self.points.iter().copied().zip(ends).take(count)
    }

    /// What finding its cells will cost, apart from the cells themselves.
    pub fn work(&self) -> usize {
        let steps = |(from, to): (Vec2, Vec2)| 1 + from.distance(to).min(MAX_SIDE) as usize;
        let steps = self.sides().map(steps).fold(1, usize::saturating_add);
        steps.saturating_mul(size_of::<IVec2>())
    }

    /// For a shape that is measured in cells. One that has no size covers none.
    pub fn cells(&self, max_size: IVec2) -> Vec<IVec2> {
        let bounds = self.bounds();
        if bounds.size() == Vec2::ZERO {
            return Vec::new();
        }
        if self.is_box() {
            return cells_in_box(bounds, max_size).collect();
        }
        if !self.is_closed && !self.returns_to_its_start() {
            return self.cells_under_line();
        }
        let inside = self.cells_inside(max_size);
        if !inside.is_empty() {
            inside
        } else if bounds.size().min_element() <= 1.0 {
            cells_in_box(bounds, max_size).collect()
        } else {
            self.cells_under_line()
        }
    }

    /// A line that is closed by hand seldom ends on the very pixel.
    fn returns_to_its_start(&self) -> bool {
        match self.points[..] {
            [first, _, _, .., last] => first.distance(last) < 0.25,
            _ => false,
        }
    }

    /// The cells whose middles are inside: in each row, those between two of its sides.
    fn cells_inside(&self, max_size: IVec2) -> Vec<IVec2> {
        let corner = cell(self.bounds().min);
        // How many cells have their middles before a distance from the corner.
        let count = |distance: f32, limit: i32| ((distance - 0.5).ceil() as i32).clamp(0, limit);
        let mut polygon = self.transformed(|point| point - corner.as_vec2());
        polygon.is_closed = true;
        let mut crossings = Vec::new();
        for (a, b) in polygon.sides() {
            for row in count(a.y.min(b.y), max_size.y)..count(a.y.max(b.y), max_size.y) {
                let x = a.x + (b.x - a.x) * (row as f32 + 0.5 - a.y) / (b.y - a.y);
                crossings.push((row, count(x, max_size.x)));
            }
        }
        crossings.sort_unstable();
        let mut cells = Vec::new();
        for in_row in crossings.chunk_by(|a, b| a.0 == b.0) {
            let (spans, _) = in_row.as_chunks();
            for &[(row, from), (_, to)] in spans {
                cells.extend((from..to).map(|column| corner + ivec2(column, row)));
            }
        }
        cells
    }

    /// A line is the top of the cells under it.
    fn cells_under_line(&self) -> Vec<IVec2> {
        let mut cells = Vec::new();
        for (from, to) in self.sides() {
            let steps = (from.distance(to).clamp(0.5, MAX_SIDE) * 2.0) as u32;
            for step in 0..steps {
                let point = from + (to - from) * (step as f32 + 0.5) / steps as f32;
                cells.push(cell(point + vec2(0.0, 0.5)));
            }
        }
        cells.dedup();
        cells
    }
}

pub fn cell(at: Vec2) -> IVec2 {
    let limit = IVec2::splat(MAX_COORDINATE);
    at.floor().as_ivec2().clamp(-limit, limit)
}

/// The cell in which something of this extent stands.
pub fn foot_of(area: Rect) -> IVec2 {
    cell(area.at(0.5, 1.0) - Vec2::Y * (area.height() / 2.0).clamp(0.01, 0.5))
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

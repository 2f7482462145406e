//! The edges of a land, and what stands in it. Things lie one to a cell of a grid, and are worked out
//! from the cell, so an endless land needs no memory and a body need look only at its own cell.

use super::level::Land;
use crate::engine::collision::{Circle, tiles_under};
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use crate::engine::rng::Rng;

/// Where she starts, which is the middle of any land.
pub const START: Vec2 = vec2(240.0, 270.0);
/// Further out than this, an `f32` is too coarse for smooth flight. It is half an hour away.
const OPEN_SKY_SIZE: f32 = 600_000.0;
const MIN_SIDE: f32 = 400.0;
const MIN_SPACING: f32 = 320.0;
const OBSTACLE_RADIUS: f32 = 44.0;
const MONUMENT_RADIUS: f32 = 88.0;
const MONUMENT_ONE_IN: u8 = 6;
/// An obstacle keeps this far from the edge of its cell and from any wall, so that she can always pass.
const PASSAGE: f32 = 60.0;
const MIRE_SPACING: f32 = 520.0;
pub const MIRE_RADIUS: f32 = 84.0;
pub const MAX_MIRE_RADIUS: f32 = 150.0;

#[derive(Clone, Copy)]
pub struct Obstacle {
    pub area: Circle,
    pub is_monument: bool,
    /// Chooses its picture.
    pub variant: u8,
}

/// A grid with the start in the middle of a cell, which is left empty.
struct Scatter {
    spacing: f32,
    salt: u64,
}

impl Scatter {
    fn cell_of(&self, at: Vec2) -> IVec2 {
        ((at - START) / self.spacing + 0.5).floor().as_ivec2()
    }

    fn cells_in(&self, area: Rect) -> impl Iterator<Item = IVec2> + use<> {
        tiles_under(area.moved(self.spacing / 2.0 - START), self.spacing)
    }

    /// The same bytes whenever she comes back to a cell.
    fn dice(&self, cell: IVec2) -> Option<[u8; 8]> {
        let seed = u64::from(cell.x.cast_unsigned()) << 32 | u64::from(cell.y.cast_unsigned());
        (cell != IVec2::ZERO).then(|| Rng::new(seed ^ self.salt).bits().to_le_bytes())
    }

    /// A point that is at least `margin` inside the cell.
    fn place(&self, cell: IVec2, [x, y]: [u8; 2], margin: f32) -> Vec2 {
        let jitter = vec2(x.into(), y.into()) / 127.5 - 1.0;
        START + cell.as_vec2() * self.spacing + jitter * (self.spacing / 2.0 - margin)
    }
}

const MIRES: Scatter = Scatter {
    spacing: MIRE_SPACING,
    salt: 0x6d69_7265,
};

fn mire_in(cell: IVec2) -> Option<Vec2> {
    let [x, y, ..] = MIRES.dice(cell)?;
    Some(MIRES.place(cell, [x, y], MAX_MIRE_RADIUS))
}

/// The centre of the only mire that can reach this point.
pub fn mire_near(at: Vec2) -> Option<Vec2> {
    mire_in(MIRES.cell_of(at))
}

pub fn mires_in(area: Rect) -> impl Iterator<Item = Vec2> {
    MIRES.cells_in(area).filter_map(mire_in)
}

impl Land {
    /// All that lies within its walls.
    pub fn area(&self) -> Rect {
        let mut area = Rect::centred(Vec2::ZERO, Vec2::splat(OPEN_SKY_SIZE));
        for (axis, side) in [self.width, self.height].into_iter().enumerate() {
            if side > 0.0 {
                area.min[axis] = START[axis] - side.max(MIN_SIDE) / 2.0;
                area.max[axis] = START[axis] + side.max(MIN_SIDE) / 2.0;
            }
        }
        area
    }

    fn obstacle_grid(&self) -> Option<Scatter> {
        (self.obstacle_spacing > 0.0).then(|| Scatter {
            spacing: self.obstacle_spacing.max(MIN_SPACING),
            salt: 0,
        })
    }

    fn obstacle_in(&self, grid: &Scatter, cell: IVec2) -> Option<Obstacle> {
        let [x, y, kind, variant, ..] = grid.dice(cell)?;
        let is_monument = kind.is_multiple_of(MONUMENT_ONE_IN);
        let radius = if is_monument {
            MONUMENT_RADIUS
        } else {
            OBSTACLE_RADIUS
        };
        let margin = radius + PASSAGE;
        let centre = grid.place(cell, [x, y], margin);
        let fits = self.area().grown(-margin, -margin).contains(centre);
        fits.then_some(Obstacle {
            area: Circle::new(centre, radius),
            is_monument,
            variant,
        })
    }

    /// The only obstacle that a body at this point can touch.
    pub fn obstacle_near(&self, at: Vec2) -> Option<Circle> {
        let grid = self.obstacle_grid()?;
        Some(self.obstacle_in(&grid, grid.cell_of(at))?.area)
    }

    pub fn obstacles_in(&self, area: Rect) -> Vec<Obstacle> {
        let Some(grid) = self.obstacle_grid() else {
            return Vec::new();
        };
        let cells = grid.cells_in(area);
        cells
            .filter_map(|cell| self.obstacle_in(&grid, cell))
            .collect()
    }

    pub fn clear_of_obstacles(&self, body: Circle) -> Vec2 {
        match self.obstacle_near(body.centre) {
            Some(obstacle) => body.pushed_out_of(obstacle),
            None => body.centre,
        }
    }

    /// The nearest place where she can get at something of this size.
    pub fn within_reach(&self, thing: Circle) -> Vec2 {
        if self.is_empty() {
            return thing.centre;
        }
        let inside = self.area().grown(-thing.radius, -thing.radius);
        self.clear_of_obstacles(Circle::new(inside.nearest_to(thing.centre), thing.radius))
    }
}

//! Stateless questions about shapes, and a grid for crowds. Each game decides what a hit means.

mod grid;
mod shapes;
mod tiles;

pub use grid::Grid;
pub use shapes::{Circle, boxes_overlap, sweep_circle};
pub use tiles::{Axis, sweep_box, sweep_tiles, tiles_under};

//! Stateless questions about shapes, and a grid for crowds. Each game decides what a hit means.

mod grid;
mod shapes;
mod tiles;

pub use grid::Grid;
pub use shapes::{Capsule, Circle, boxes_overlap, segments_cross, sweep_circle};
pub use tiles::{Axis, sweep_box, sweep_tiles, tiles_under};

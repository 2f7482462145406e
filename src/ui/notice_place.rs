//! Finds room on the screen for a notice.

use crate::engine::collision::boxes_overlap;
use crate::engine::math::{Rect, Vec2, vec2};

/// Between a notice and whatever is next to it.
pub const GAP: f32 = 3.0;
const SCREEN_MARGIN: f32 = 6.0;
const SEARCH_STEP: usize = 2;
/// Across the room that the notice leaves: the middle first, and then toward each side.
const ALIGNMENTS: [f32; 7] = [0.5, 0.35, 0.65, 0.2, 0.8, 0.0, 1.0];

/// The highest free place for the first of `sizes` that has one. It stays at `last` while that is free.
pub fn find_place(
    sizes: &[Vec2],
    last: Option<Rect>,
    obstacles: &[Rect],
    screen: Rect,
) -> Option<Rect> {
    let room = screen.grown(-SCREEN_MARGIN, -SCREEN_MARGIN);
    let is_free = |area: Rect| {
        let padded = area.grown(GAP, GAP);
        let is_blocked = obstacles.iter().any(|&other| boxes_overlap(padded, other));
        screen.contains(area.max) && !is_blocked
    };
    if let Some(last) = last
        && is_free(last)
    {
        return Some(last);
    }
    for &size in sizes {
        let spare = room.size() - size;
        for alignment in ALIGNMENTS {
            for top in (0..=spare.y as usize).step_by(SEARCH_STEP) {
                let corner = room.min + vec2(spare.x * alignment, top as f32);
                let area = Rect::sized(size).moved(corner);
                if is_free(area) {
                    return Some(area);
                }
            }
        }
    }
    None
}

//! Where the main menu's cabinets stand: in a ring that turns, with the chosen one in front.

use super::cabinet;
use crate::engine::math::{Rect, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::scenes::Frame;
use crate::scenes::layout::around;

/// Where a cabinet stands.
#[derive(Clone, Copy)]
struct Slot {
    /// The distance from the middle of the screen.
    x: f32,
    /// The y of its feet.
    floor: f32,
    scale: f32,
}

impl Slot {
    const fn new(x: f32, floor: f32, scale: f32) -> Self {
        Self { x, floor, scale }
    }

    /// For a cabinet this many slots from the front. One that is on the move is between two slots.
    fn at(distance: f32, frame: Frame) -> Self {
        let slots = if frame.is_upright() {
            UPRIGHT_SLOTS
        } else {
            WIDE_SLOTS
        };
        let index = (distance as usize).min(slots.len() - 2);
        let near = slots[index];
        let far = slots[index + 1];
        let fraction = distance - index as f32;
        Self {
            x: near.x.lerp_to(far.x, fraction),
            floor: near.floor.lerp_to(far.floor, fraction),
            scale: near.scale.lerp_to(far.scale, fraction),
        }
    }
}

/// A cabinet on the screen.
pub struct Placement {
    pub index: usize,
    /// In slots from the front, and negative to the left.
    pub offset: f32,
    pub area: Rect,
}

/// The front slot, its neighbours, theirs, and one out of sight.
const WIDE_SLOTS: [Slot; 4] = [
    Slot::new(0.0, 478.0, 1.0),
    Slot::new(242.0, 452.0, 0.62),
    Slot::new(404.0, 432.0, 0.46),
    Slot::new(700.0, 420.0, 0.3),
];
const UPRIGHT_SLOTS: [Slot; 4] = [
    Slot::new(0.0, 720.0, 1.25),
    Slot::new(232.0, 650.0, 0.7),
    Slot::new(400.0, 620.0, 0.5),
    Slot::new(600.0, 600.0, 0.3),
];

pub struct Carousel {
    count: usize,
    /// How many slots the ring has turned. It is not wrapped, so that it always turns the short way.
    turn: Tween<f32>,
}

impl Carousel {
    pub fn new(count: usize, front: usize) -> Self {
        Self {
            count,
            turn: Tween::still(front as f32),
        }
    }

    /// The cabinet that is in front, or on its way there.
    pub fn front(&self) -> usize {
        around(0, self.turn.target() as i32, self.count)
    }

    pub fn turn_by(&mut self, slots: i32, now: f32) {
        let to = self.turn.target() + slots as f32;
        self.turn = Tween::new(self.turn.at(now), to, 0.3, Ease::CubicOut).delayed(now);
    }

    pub fn is_nearly_at_rest(&self, now: f32) -> bool {
        now >= self.turn.end() - 0.1
    }

    pub fn placements_now(&self, frame: Frame) -> Vec<Placement> {
        self.placements(frame, self.turn.at(frame.now))
    }

    pub fn placements_at_rest(&self, frame: Frame) -> Vec<Placement> {
        self.placements(frame, self.turn.target())
    }

    /// The cabinets from the back to the front, with the ring turned by `turn` slots.
    fn placements(&self, frame: Frame, turn: f32) -> Vec<Placement> {
        let count = self.count as f32;
        let mut placements = Vec::with_capacity(self.count);
        for index in 0..self.count {
            // Wrapped, so that half of the ring is on each side of the front.
            let offset = (index as f32 - turn + count / 2.0).rem_euclid(count) - count / 2.0;
            let slot = Slot::at(offset.abs(), frame);
            let size = cabinet::SIZE * slot.scale.max(0.1);
            let x = frame.screen.centre().x + slot.x.copysign(offset);
            let y = slot.floor - size.y / 2.0;
            let area = Rect::centred(vec2(x, y), size);
            placements.push(Placement {
                index,
                offset,
                area,
            });
        }
        placements.sort_by(|a, b| b.offset.abs().total_cmp(&a.offset.abs()));
        placements
    }
}

//! Sticks and buttons for fingers. A stick appears wherever a finger lands in its part of the screen.

use super::MOUSE;
use super::{PointerPhase, TouchControl};
use crate::engine::action::Action;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::gfx::Gfx;
use crate::ui::theme;
use std::collections::BTreeMap;

const STICK_RADIUS: f32 = 48.0;
const DEAD_ZONE: f32 = 0.2;
/// Beside an aim stick, a button takes only a finger that lands on its picture.
const BUTTON_RADIUS: f32 = 56.0;
/// Elsewhere it takes one anywhere in its column below this, which leaves the top to Pause and Rewind.
const BUTTON_CEILING: f32 = 100.0;
/// In an area narrower than this, the controls are nearer its edges.
const FULL_WIDTH: f32 = 540.0;

struct Finger {
    control: TouchControl,
    origin: Vec2,
    at: Vec2,
}

pub struct Fingers {
    layout: Vec<TouchControl>,
    down: BTreeMap<u64, Finger>,
}

impl Fingers {
    pub fn new(layout: Vec<TouchControl>) -> Self {
        Self {
            layout,
            down: BTreeMap::new(),
        }
    }

    /// Returns the action that this presses, if any.
    pub fn on_pointer(
        &mut self,
        id: u64,
        phase: PointerPhase,
        at: Vec2,
        screen: Rect,
    ) -> Option<Action> {
        match phase {
            PointerPhase::Down => {
                let control = self.control_at(id, at, screen)?;
                let finger = Finger {
                    control,
                    origin: at,
                    at,
                };
                self.down.insert(id, finger);
                return control.action();
            }
            PointerPhase::Move => {
                // The base follows a finger that slides too far, so that turning back is immediate.
                let finger = self.down.get_mut(&id)?;
                finger.origin = at - (at - finger.origin).clamp_length_max(STICK_RADIUS);
                finger.at = at;
            }
            PointerPhase::Up => {
                self.down.remove(&id);
            }
        }
        None
    }

    pub fn has_aim_stick(&self) -> bool {
        let mut controls = self.layout.iter();
        controls.any(|control| matches!(control, TouchControl::AimStick(_)))
    }

    /// What a pointer that went down here would work.
    pub fn control_at(&self, id: u64, at: Vec2, screen: Rect) -> Option<TouchControl> {
        let mut controls = self.layout.iter().copied();
        if id == MOUSE {
            // The mouse has buttons of its own. It drags the movement stick, unless it is needed to aim.
            if self.has_aim_stick() {
                return None;
            }
            return controls.find(|control| matches!(control, TouchControl::MoveStick(_)));
        }
        let is_button = |index: usize| matches!(self.layout[index], TouchControl::Button(..));
        let mut nearest = None;
        let mut least_distance = f32::INFINITY;
        for index in 0..self.layout.len() {
            let home = self.home(index, screen);
            let distance = (home.x - at.x).abs();
            if is_button(index) && self.has_aim_stick() {
                if home.distance(at) <= BUTTON_RADIUS {
                    return Some(self.layout[index]);
                }
            } else if distance < least_distance {
                nearest = Some(index);
                least_distance = distance;
            }
        }
        let index = nearest?;
        if is_button(index) && at.y < BUTTON_CEILING {
            return None;
        }
        Some(self.layout[index])
    }

    /// Where a control rests while no finger is on it.
    fn home(&self, index: usize, screen: Rect) -> Vec2 {
        // A corner of the screen has less room than the whole.
        let inset = |pixels: f32| pixels * (screen.width() / FULL_WIDTH).min(1.0);
        let y = screen.max.y - inset(120.0);
        if index == 0 {
            return vec2(screen.min.x + inset(125.0), y);
        }
        let from_right = match self.layout[index] {
            // The corner is where a thumb falls, so the stick has it, and a button stands well clear.
            TouchControl::AimStick(_) => 125.0,
            _ if self.has_aim_stick() => 305.0,
            _ => (self.layout.len() - index) as f32 * 125.0,
        };
        vec2(screen.max.x - inset(from_right), y)
    }

    pub fn holds(&self, action: Action) -> bool {
        self.down
            .values()
            .any(|finger| finger.control.action() == Some(action))
    }

    /// Movement, then aim.
    pub fn sticks(&self) -> [Vec2; 2] {
        let mut movement = Vec2::ZERO;
        let mut aim = Vec2::ZERO;
        for finger in self.down.values() {
            let tilt = (finger.at - finger.origin) / STICK_RADIUS;
            if tilt.length() < DEAD_ZONE {
                continue;
            }
            match finger.control {
                TouchControl::MoveStick(_) => movement = tilt,
                TouchControl::AimStick(_) => aim = tilt,
                _ => {}
            }
        }
        [movement, aim]
    }

    pub fn draw(&self, gfx: &mut Gfx, screen: Rect, shows_idle: bool) {
        for (index, &control) in self.layout.iter().enumerate() {
            let finger = self.down.values().find(|finger| finger.control == control);
            let home = self.home(index, screen);
            let opacity = if finger.is_some() {
                1.0
            } else if shows_idle {
                0.6
            } else {
                0.0
            };
            gfx.fading(opacity, |gfx| match control {
                TouchControl::MoveStick(_) | TouchControl::AimStick(_) => {
                    let base = finger.map_or(home, |finger| finger.origin);
                    let knob = finger.map_or(home, |finger| finger.at);
                    gfx.draw(gfx.ui("stick-base").at(base));
                    gfx.draw(gfx.ui("stick-knob").at(knob));
                }
                TouchControl::Button(_, label) => {
                    let scale = if finger.is_some() { 1.05 } else { 1.2 };
                    gfx.draw(gfx.ui("touch-button").at(home).scaled(scale));
                    gfx.label(&label.to_string(), theme::hud(22.0), home);
                }
                TouchControl::Tap(..) | TouchControl::Direct(_) => {}
            });
        }
    }
}

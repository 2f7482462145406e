//! Sticks and buttons for fingers. A stick appears wherever a finger lands in its part of the screen.

use super::devices::MOUSE;
use super::{PointerPhase, TouchControl};
use crate::engine::action::Action;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::gfx::Gfx;
use crate::ui::theme;
use std::collections::BTreeMap;

const STICK_RADIUS: f32 = 48.0;
const DEAD_ZONE: f32 = 0.2;

struct Finger {
    /// `None` on one of the play screen's own buttons.
    control: Option<TouchControl>,
    action: Option<Action>,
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
                    control: Some(control),
                    action: control.action(),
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

    fn control_at(&self, id: u64, at: Vec2, screen: Rect) -> Option<TouchControl> {
        if id == MOUSE {
            // The mouse has buttons of its own. It drags the movement stick, unless it is needed to aim.
            let aims = self
                .layout
                .iter()
                .any(|control| matches!(control, TouchControl::AimStick(_)));
            if aims {
                return None;
            }
            let mut controls = self.layout.iter().copied();
            return controls.find(|control| matches!(control, TouchControl::MoveStick(_)));
        }
        let nearest = (0..self.layout.len())
            .min_by_key(|&index| (self.home(index, screen).x - at.x).abs() as u32);
        nearest.map(|index| self.layout[index])
    }

    /// Where a control rests while no finger is on it.
    fn home(&self, index: usize, screen: Rect) -> Vec2 {
        let inset = (self.layout.len() - index) as f32 * 125.0;
        let x = if index == 0 {
            125.0
        } else {
            screen.max.x - inset
        };
        vec2(x, screen.max.y - 120.0)
    }

    /// Has this pointer hold an action until it lifts.
    pub fn hold(&mut self, id: u64, action: Action) {
        let finger = Finger {
            control: None,
            action: Some(action),
            origin: Vec2::ZERO,
            at: Vec2::ZERO,
        };
        self.down.insert(id, finger);
    }

    pub fn holds(&self, action: Action) -> bool {
        self.down
            .values()
            .any(|finger| finger.action == Some(action))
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
                Some(TouchControl::MoveStick(_)) => movement = tilt,
                Some(TouchControl::AimStick(_)) => aim = tilt,
                _ => {}
            }
        }
        [movement, aim]
    }

    pub fn draw(&self, gfx: &mut Gfx, screen: Rect, shows_idle: bool) {
        for (index, &control) in self.layout.iter().enumerate() {
            let finger = self
                .down
                .values()
                .find(|finger| finger.control == Some(control));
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

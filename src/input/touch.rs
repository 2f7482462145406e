//! Sticks and buttons for fingers. A stick appears wherever a finger lands in its part of the screen.

use super::devices::MOUSE;
use super::{PointerPhase, TouchControl};
use crate::engine::action::Action;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::gfx::Gfx;
use crate::ui::theme;
use std::collections::BTreeMap;

const STICK_REACH: f32 = 48.0;
const DEAD_ZONE: f32 = 0.2;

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
    pub fn on_input(
        &mut self,
        id: u64,
        phase: PointerPhase,
        at: Vec2,
        screen: Rect,
    ) -> Option<Action> {
        match phase {
            PointerPhase::Down => {
                let control = self.control_at(id, at, screen)?;
                self.down.insert(
                    id,
                    Finger {
                        control,
                        origin: at,
                        at,
                    },
                );
                return control.action();
            }
            PointerPhase::Move => {
                // The base follows a finger that slides too far, so that turning back is immediate.
                let finger = self.down.get_mut(&id)?;
                (finger.at, finger.origin) =
                    (at, at - (at - finger.origin).clamp_length_max(STICK_REACH));
            }
            PointerPhase::Up => drop(self.down.remove(&id)),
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
            return self
                .layout
                .iter()
                .copied()
                .find(|control| matches!(control, TouchControl::MoveStick(_)) && !aims);
        }
        let nearest = (0..self.layout.len())
            .min_by_key(|&index| (self.home(index, screen).x - at.x).abs() as u32);
        nearest.map(|index| self.layout[index])
    }

    fn home(&self, index: usize, screen: Rect) -> Vec2 {
        let inset = (self.layout.len() - index) as f32 * 125.0;
        vec2(
            if index == 0 {
                125.0
            } else {
                screen.max.x - inset
            },
            screen.max.y - 120.0,
        )
    }

    /// Has this pointer hold an action until it lifts.
    pub fn hold(&mut self, id: u64, action: Option<Action>) {
        if let Some(action) = action {
            self.down.insert(
                id,
                Finger {
                    control: TouchControl::Tap(action, ""),
                    origin: Vec2::ZERO,
                    at: Vec2::ZERO,
                },
            );
        }
    }

    pub fn holds(&self, action: Action) -> bool {
        self.down
            .values()
            .any(|finger| finger.control.action() == Some(action))
    }

    /// Movement, then aim.
    pub fn sticks(&self) -> [Vec2; 2] {
        let mut sticks = [Vec2::ZERO; 2];
        for finger in self.down.values() {
            let lean = (finger.at - finger.origin) / STICK_REACH;
            match finger.control {
                _ if lean.length() < DEAD_ZONE => {}
                TouchControl::MoveStick(_) => sticks[0] = lean,
                TouchControl::AimStick(_) => sticks[1] = lean,
                _ => {}
            }
        }
        sticks
    }

    pub fn draw(&self, gfx: &mut Gfx, screen: Rect, shows_idle: bool) {
        for (index, &control) in self.layout.iter().enumerate() {
            let finger = self.down.values().find(|finger| finger.control == control);
            let home = self.home(index, screen);
            let opacity = if finger.is_some() {
                1.0
            } else {
                0.6 * f32::from(shows_idle)
            };
            gfx.fading(opacity, |gfx| match control {
                TouchControl::MoveStick(_) | TouchControl::AimStick(_) => {
                    gfx.draw(
                        gfx.ui("stick-base")
                            .at(finger.map_or(home, |finger| finger.origin)),
                    );
                    gfx.draw(
                        gfx.ui("stick-knob")
                            .at(finger.map_or(home, |finger| finger.at)),
                    );
                }
                TouchControl::Button(_, label) => {
                    gfx.draw(gfx.ui("touch-button").at(home).scaled(if finger.is_some() {
                        1.05
                    } else {
                        1.2
                    }));
                    gfx.label(label, theme::hud(22.0), home);
                }
                TouchControl::Tap(..) | TouchControl::Direct(_) => {}
            });
        }
    }
}

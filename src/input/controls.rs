//! From a frame's events to a tick's intent. Frames and ticks do not line up, so each press is latched
//! until a tick takes it: none is lost, and none is doubled.

use super::ControlScheme;
use super::devices::MOUSE;
use super::touch::Fingers;
use super::{Device, FrameInput, InputEvent, PointerPhase};
use crate::engine::action::{Action, Actions};
use crate::engine::math::{Rect, Vec2};
use crate::gfx::Gfx;
use std::collections::{BTreeMap, BTreeSet};

const STICK_BUTTONS: [(&str, Action); 4] = [
    ("StickLeft", Action::Left),
    ("StickRight", Action::Right),
    ("StickUp", Action::Up),
    ("StickDown", Action::Down),
];
/// Further presses than this, while the game is held up, are noise.
const MAX_WAITING_PRESSES: u8 = 3;

/// What the player is doing on one tick.
#[derive(Clone, Debug, Default)]
pub struct Intent {
    pub held: Actions,
    /// Held now, and not on the tick before.
    pub pressed: Actions,
    /// From a stick if one is leaning, or else from the direction buttons.
    pub movement: Vec2,
    pub aim: Vec2,
    /// Whether `movement` comes from a stick, real or on the screen.
    pub by_stick: bool,
    /// Where the mouse or the last finger is, on the canvas.
    pub pointer: Vec2,
    /// What it did since the last tick.
    pub pointer_events: Vec<(PointerPhase, Vec2)>,
    pub screen: Rect,
    /// The settings of those names.
    pub auto_aim: bool,
    pub auto_fire: bool,
}

impl Intent {
    /// Whether anything is being pressed or pushed. Moving the mouse is not enough.
    pub fn is_active(&self) -> bool {
        self.held != Actions::default()
            || self.movement != Vec2::ZERO
            || self.aim != Vec2::ZERO
            || self
                .pointer_events
                .iter()
                .any(|(phase, _)| *phase == PointerPhase::Down)
    }
}

#[derive(Default)]
struct Latch {
    waiting: u8,
    was_on: bool,
}

impl Latch {
    /// Two presses always have a tick of release between them, so the rules can tell them apart.
    fn take(&mut self, is_down: bool) -> (bool, bool) {
        let pressed = self.waiting > 0 && !self.was_on;
        self.was_on = pressed || self.waiting == 0 && is_down;
        self.waiting -= u8::from(pressed);
        (self.was_on, pressed)
    }
}

pub struct Controls {
    bindings: Vec<(String, Action)>,
    down: BTreeSet<String>,
    latches: BTreeMap<Action, Latch>,
    fingers: Fingers,
    /// Pointers that went down on the play screen's own buttons, and are not the game's.
    ignored: BTreeSet<u64>,
    next: Intent,
}

impl Controls {
    /// Buttons that are down already count only if they steer or rewind: the key that chose "Play"
    /// must not also jump.
    pub fn new(scheme: &ControlScheme, held: &BTreeSet<String>) -> Self {
        let mut bindings = Vec::new();
        for binding in &scheme.bindings {
            for button in &binding.buttons {
                bindings.push((button.clone(), binding.control.action));
            }
        }
        bindings.extend(STICK_BUTTONS.map(|(button, action)| (button.into(), action)));
        let carries_over = |action: &Action| {
            *action == Action::Rewind || STICK_BUTTONS.iter().any(|stick| stick.1 == *action)
        };
        Self {
            down: bindings
                .iter()
                .filter(|(button, action)| held.contains(button) && carries_over(action))
                .map(|bound| bound.0.clone())
                .collect(),
            latches: bindings
                .iter()
                .map(|bound| (bound.1, Latch::default()))
                .collect(),
            bindings,
            fingers: Fingers::new(scheme.touch.clone()),
            ignored: BTreeSet::new(),
            next: Intent {
                auto_aim: scheme.auto_aim,
                auto_fire: scheme.auto_fire,
                ..Intent::default()
            },
        }
    }

    pub fn was_pressed(&self, input: &FrameInput, action: Action) -> bool {
        self.bindings.iter().any(|(button, bound)| {
            *bound == action && input.was_pressed(button) && !self.is_a_shortcut(input, button)
        })
    }

    /// Ctrl+Z and Ctrl+R belong to the system, unless the player holds Ctrl to play.
    fn is_a_shortcut(&self, input: &FrameInput, button: &str) -> bool {
        let is_modifier = |key: &str| key.ends_with("Control") || key.ends_with("Super");
        input.shortcut_keys.contains(button)
            && !self.bindings.iter().any(|(key, _)| is_modifier(key))
    }

    /// `buttons` are the play screen's own on the screen. One with an action holds it while it is touched.
    pub fn on_input(
        &mut self,
        input: &FrameInput,
        screen: Rect,
        buttons: &[(Rect, Option<Action>)],
    ) {
        self.next.screen = screen;
        for event in &input.events {
            match *event {
                InputEvent::Down(ref button) if self.is_a_shortcut(input, button) => {}
                InputEvent::Down(ref button)
                    if button != "MouseLeft" || !self.ignored.contains(&MOUSE) =>
                {
                    self.down.insert(button.clone());
                    let bound = self
                        .bindings
                        .iter()
                        .find(|bound| bound.0 == *button)
                        .map(|bound| bound.1);
                    self.press(bound);
                }
                InputEvent::Down(_) => {}
                InputEvent::Up(ref button) => drop(self.down.remove(button)),
                InputEvent::Pointer { id, phase, at } => self.on_pointer(id, phase, at, buttons),
            }
        }
        let [movement, aim] = self.fingers.sticks();
        (self.next.movement, self.next.aim) = (movement + input.sticks[0], aim + input.sticks[1]);
    }

    fn on_pointer(
        &mut self,
        id: u64,
        phase: PointerPhase,
        at: Vec2,
        buttons: &[(Rect, Option<Action>)],
    ) {
        let button = buttons
            .iter()
            .find(|button| button.0.contains(at))
            .filter(|_| phase == PointerPhase::Down);
        if let Some(&(_, action)) = button {
            self.ignored.insert(id);
            self.fingers.hold(id, action);
            return self.press(action);
        }
        let pressed = self.fingers.on_input(id, phase, at, self.next.screen);
        self.press(pressed);
        if !self.ignored.contains(&id) {
            self.next.pointer = at;
            self.next.pointer_events.push((phase, at));
        } else if phase == PointerPhase::Up {
            self.ignored.remove(&id);
        }
    }

    fn press(&mut self, action: Option<Action>) {
        if let Some(latch) = action.map(|action| self.latches.entry(action).or_default()) {
            latch.waiting = (latch.waiting + 1).min(MAX_WAITING_PRESSES);
        }
    }

    pub fn take(&mut self) -> Intent {
        let mut intent = Intent {
            pointer_events: std::mem::take(&mut self.next.pointer_events),
            ..self.next.clone()
        };
        for (&action, latch) in &mut self.latches {
            let by_button = self
                .bindings
                .iter()
                .any(|(button, bound)| *bound == action && self.down.contains(button));
            let (held, pressed) = latch.take(by_button || self.fingers.holds(action));
            intent.held.set(action, held);
            intent.pressed.set(action, pressed);
        }
        intent.by_stick = intent.movement != Vec2::ZERO;
        if !intent.by_stick {
            intent.movement = intent.held.movement();
        }
        if intent.aim == Vec2::ZERO {
            intent.aim = intent.held.aim();
        }
        intent
    }

    pub fn draw(&self, gfx: &mut Gfx, screen: Rect, device: Device) {
        self.fingers.draw(gfx, screen, device == Device::Touch);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::{SCREEN, vec2};
    use crate::engine::updater::Updater;
    use crate::games::catalogue;
    use crate::profile::Settings;

    fn controls(held: &[&str]) -> Controls {
        Controls::new(
            &Settings::default().control_scheme(&catalogue().built_in("platformer").unwrap()),
            &held.iter().map(|&button| button.into()).collect(),
        )
    }

    fn on_input(controls: &mut Controls, events: Vec<InputEvent>) {
        controls.on_input(
            &FrameInput {
                events,
                ..FrameInput::default()
            },
            Rect::sized(SCREEN),
            &[],
        );
    }

    #[test]
    fn no_press_is_lost_or_doubled_at_any_frame_rate() {
        for hertz in [30, 60, 144] {
            let (mut controls, mut updater, mut held) =
                (controls(&[]), Updater::default(), vec![false]);
            for frame in 0..hertz * 10 {
                // Twice a second, two whole taps arrive within one frame.
                let tap = [
                    InputEvent::Down("Space".into()),
                    InputEvent::Up("Space".into()),
                ];
                on_input(
                    &mut controls,
                    if frame % (hertz / 2) == 0 {
                        [tap.clone(), tap].concat()
                    } else {
                        vec![]
                    },
                );
                held.extend(
                    (0..updater.advance(1.0 / hertz as f32))
                        .map(|_| controls.take().held.has(Action::Jump)),
                );
            }
            assert_eq!(
                held.windows(2)
                    .filter(|pair| pair == &[false, true])
                    .count(),
                40,
                "{hertz} Hz"
            );
        }
    }

    #[test]
    fn the_key_that_closed_a_menu_does_not_jump_but_a_held_direction_runs() {
        let intent = controls(&["Space", "Left"]).take();
        assert_eq!(
            (intent.held.has(Action::Jump), intent.movement),
            (false, Vec2::NEG_X)
        );
    }

    #[test]
    fn one_finger_steers_while_another_jumps() {
        let finger = |id, phase, x| InputEvent::Pointer {
            id,
            phase,
            at: vec2(x, 400.0),
        };
        let mut controls = controls(&[]);
        on_input(
            &mut controls,
            vec![
                finger(1, PointerPhase::Down, 100.0),
                finger(2, PointerPhase::Down, 800.0),
            ],
        );
        on_input(&mut controls, vec![finger(1, PointerPhase::Move, 300.0)]);
        let intent = controls.take();
        assert_eq!(
            (intent.movement, intent.pressed.has(Action::Jump)),
            (Vec2::X, true)
        );
        on_input(&mut controls, vec![finger(1, PointerPhase::Up, 300.0)]);
        let intent = controls.take();
        assert_eq!(
            (intent.movement, intent.held.has(Action::Jump)),
            (Vec2::ZERO, true)
        );
    }
}

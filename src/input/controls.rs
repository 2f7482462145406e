//! From a frame's events to a tick's intent. Frames and ticks do not line up, so each press is latched
//! until a tick takes it: none is lost, and none is doubled.

use super::ControlScheme;
use super::MOUSE;
use super::touch::Fingers;
use super::{Button, Device, FrameInput, InputEvent, KeyCode, PointerPhase, StickDirection};
use crate::engine::action::{Action, Actions};
use crate::engine::math::{Rect, Vec2};
use crate::gfx::Gfx;
use std::collections::{BTreeMap, BTreeSet};

const STICK_BUTTONS: [(Button, Action); 4] = [
    (Button::Stick(StickDirection::Left), Action::Left),
    (Button::Stick(StickDirection::Right), Action::Right),
    (Button::Stick(StickDirection::Up), Action::Up),
    (Button::Stick(StickDirection::Down), Action::Down),
];
/// Further presses than this, while the game is held up, are noise.
const MAX_WAITING_PRESSES: u8 = 3;

/// What the player is doing on one tick.
#[derive(Clone, Debug, Default)]
pub struct Intent {
    pub seat: usize,
    pub held: Actions,
    /// Held now, and not on the tick before.
    pub pressed: Actions,
    /// From a stick if one is leaning, or else from the direction buttons.
    pub movement: Vec2,
    pub aim: Vec2,
    /// Whether `movement` comes from a stick, real or on the screen.
    pub by_stick: bool,
    /// What the mouse and fingers did since the last tick, on the canvas.
    pub pointer_events: Vec<(PointerPhase, Vec2)>,
    /// Whether the last pointer to do anything was a finger.
    pub by_finger: bool,
    /// The first tick after a pause, in which a pointer may have come up unheard.
    pub follows_a_break: bool,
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
            || self.has_pointer_press()
    }

    pub fn has_pointer_press(&self) -> bool {
        let mut events = self.pointer_events.iter();
        events.any(|(phase, _)| *phase == PointerPhase::Down)
    }
}

#[derive(Default)]
struct Latch {
    waiting: u8,
    was_held: bool,
}

impl Latch {
    /// Two presses always have a tick of release between them, so the rules can tell them apart.
    fn take(&mut self, is_down: bool) -> ActionState {
        let pressed = self.waiting > 0 && !self.was_held;
        let held = pressed || (self.waiting == 0 && is_down);
        if pressed {
            self.waiting -= 1;
        }
        self.was_held = held;
        ActionState { held, pressed }
    }
}

/// One action on one tick.
struct ActionState {
    held: bool,
    pressed: bool,
}

/// Whether a button that is already down when play begins counts for this action.
fn carries_over(action: Action) -> bool {
    action == Action::Rewind
        || STICK_BUTTONS
            .iter()
            .any(|&(_, direction)| direction == action)
}

pub struct Controls {
    bindings: Vec<(Button, Action)>,
    down: BTreeSet<Button>,
    latches: BTreeMap<Action, Latch>,
    fingers: Fingers,
    /// What the play screen's own buttons are holding.
    held_on_screen: Actions,
    /// The part of the screen that its controls for fingers are in.
    touch_area: Rect,
    next: Intent,
}

impl Controls {
    /// Buttons that are down already count only if they steer or rewind: the key that chose "Play"
    /// must not also jump.
    pub fn new(scheme: &ControlScheme, held: &BTreeSet<Button>) -> Self {
        let mut bindings = Vec::new();
        for binding in &scheme.bindings {
            for button in &binding.buttons {
                bindings.push((*button, binding.control.action));
            }
        }
        bindings.extend(STICK_BUTTONS);
        let mut down = BTreeSet::new();
        let mut latches = BTreeMap::new();
        for (button, action) in &bindings {
            if held.contains(button) && carries_over(*action) {
                down.insert(*button);
            }
            latches.insert(*action, Latch::default());
        }
        Self {
            down,
            latches,
            bindings,
            fingers: Fingers::new(scheme.touch.clone()),
            held_on_screen: Actions::default(),
            touch_area: Rect::default(),
            next: Intent {
                follows_a_break: true,
                auto_aim: scheme.auto_aim,
                auto_fire: scheme.auto_fire,
                ..Intent::default()
            },
        }
    }

    pub fn was_pressed(&self, input: &FrameInput, action: Action) -> bool {
        self.bindings.iter().any(|&(button, bound)| {
            bound == action && input.was_pressed(button) && !self.is_a_shortcut(input, button)
        })
    }

    /// Ctrl+Z and Ctrl+R belong to the system, unless the player holds Ctrl to play.
    fn is_a_shortcut(&self, input: &FrameInput, button: Button) -> bool {
        let is_modifier = |bound: Button| bound.key().is_some_and(KeyCode::is_control_or_command);
        input.shortcut_keys.contains(&button)
            && !self.bindings.iter().any(|&(bound, _)| is_modifier(bound))
    }

    pub fn aims_with_mouse(&self) -> bool {
        self.fingers.has_aim_stick()
    }

    /// Whether the game has a use for a pointer that goes down here.
    pub fn uses(&self, id: u64, at: Vec2, screen: Rect) -> bool {
        id == MOUSE || self.fingers.control_at(id, at, screen).is_some()
    }

    /// Holds an action, or lets it go, for a button of the play screen's own.
    pub fn hold_on_screen(&mut self, action: Action, is_down: bool) {
        if is_down && !self.held_on_screen.has(action) {
            self.press(action);
        }
        self.held_on_screen.set(action, is_down);
    }

    /// Whether the next tick would have the player doing something in the game itself.
    pub fn is_playing(&self) -> bool {
        let is_move = |action: Action| !action.is_for_the_whole_run();
        let mut latches = self.latches.iter();
        latches
            .any(|(&action, latch)| is_move(action) && (latch.waiting > 0 || self.is_down(action)))
            || self.next.is_active()
    }

    /// While no ticks run. What is still held goes on counting.
    pub fn forget_presses(&mut self) {
        for latch in self.latches.values_mut() {
            latch.waiting = 0;
        }
    }

    pub fn on_input(&mut self, input: &FrameInput, screen: Rect) {
        self.on_input_within(input, screen, screen);
    }

    pub(super) fn on_input_within(&mut self, input: &FrameInput, screen: Rect, touch_area: Rect) {
        self.next.screen = screen;
        self.touch_area = touch_area;
        for event in &input.events {
            match event {
                InputEvent::Down(button) => self.on_button_down(input, *button),
                InputEvent::Up(button) => {
                    self.down.remove(button);
                }
                InputEvent::Pointer { id, phase, at } => self.on_pointer(*id, *phase, *at),
            }
        }
        let [touch_movement, touch_aim] = self.fingers.sticks();
        let [left_stick, right_stick] = input.sticks;
        self.next.movement = touch_movement + left_stick;
        self.next.aim = touch_aim + right_stick;
    }

    fn on_button_down(&mut self, input: &FrameInput, button: Button) {
        if self.is_a_shortcut(input, button) {
            return;
        }
        self.down.insert(button);
        if let Some(&(_, action)) = self.bindings.iter().find(|(bound, _)| *bound == button) {
            self.press(action);
        }
    }

    fn on_pointer(&mut self, id: u64, phase: PointerPhase, at: Vec2) {
        if let Some(action) = self.fingers.on_pointer(id, phase, at, self.touch_area) {
            self.press(action);
        }
        self.next.pointer_events.push((phase, at));
        self.next.by_finger = id != MOUSE;
    }

    fn is_down(&self, action: Action) -> bool {
        let mut bindings = self.bindings.iter();
        bindings.any(|(button, bound)| *bound == action && self.down.contains(button))
            || self.fingers.holds(action)
            || self.held_on_screen.has(action)
    }

    fn press(&mut self, action: Action) {
        let latch = self.latches.entry(action).or_default();
        latch.waiting = (latch.waiting + 1).min(MAX_WAITING_PRESSES);
    }

    pub fn take(&mut self) -> Intent {
        let mut intent = Intent {
            pointer_events: std::mem::take(&mut self.next.pointer_events),
            ..self.next.clone()
        };
        self.next.follows_a_break = false;
        let actions = self.latches.keys().copied();
        let down: Actions = actions.filter(|&action| self.is_down(action)).collect();
        for (&action, latch) in &mut self.latches {
            let state = latch.take(down.has(action));
            intent.held.set(action, state.held);
            intent.pressed.set(action, state.pressed);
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

    fn controls(held: &[KeyCode]) -> Controls {
        let level = catalogue().built_in("platformer").unwrap();
        let scheme = Settings::default().control_scheme(&level);
        let held = held.iter().map(|&button| button.into()).collect();
        Controls::new(&scheme, &held)
    }

    fn on_input(controls: &mut Controls, events: Vec<InputEvent>) {
        let input = FrameInput {
            events,
            ..FrameInput::default()
        };
        controls.on_input(&input, Rect::sized(SCREEN));
    }

    #[test]
    fn no_press_is_lost_or_doubled_at_any_frame_rate() {
        for hertz in [30, 60, 144] {
            let mut controls = controls(&[]);
            let mut updater = Updater::default();
            let mut held = vec![false];
            for frame in 0..hertz * 10 {
                // Twice a second, two whole taps arrive within one frame.
                let tap = [
                    InputEvent::Down(KeyCode::Space.into()),
                    InputEvent::Up(KeyCode::Space.into()),
                ];
                let events = if frame % (hertz / 2) == 0 {
                    [tap.clone(), tap].concat()
                } else {
                    Vec::new()
                };
                on_input(&mut controls, events);
                for _ in 0..updater.advance(1.0 / hertz as f32) {
                    held.push(controls.take().held.has(Action::Jump));
                }
            }
            let presses = held.windows(2).filter(|pair| pair == &[false, true]);
            assert_eq!(presses.count(), 40, "{hertz} Hz");
        }
    }

    #[test]
    fn the_key_that_closed_a_menu_does_not_jump_but_a_held_direction_runs() {
        let intent = controls(&[KeyCode::Space, KeyCode::Left]).take();
        assert!(!intent.held.has(Action::Jump));
        assert_eq!(intent.movement, Vec2::NEG_X);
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
        assert_eq!(intent.movement, Vec2::X);
        assert!(intent.pressed.has(Action::Jump));
        on_input(&mut controls, vec![finger(1, PointerPhase::Up, 300.0)]);
        let intent = controls.take();
        assert_eq!(intent.movement, Vec2::ZERO);
        assert!(intent.held.has(Action::Jump));
    }
}

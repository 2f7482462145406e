//! Hands each key, click and touch to the one part of the editor that it is meant for.

use super::Editor;
use super::commands::Command;
use super::gestures::{Gesture, Gestures, TAP_SLOP};
use super::layout::TEXT_BOX;
use super::popup::Popup;
use super::shortcuts::command_of;
use crate::engine::math::Vec2;
use crate::input::{InputEvent, KeyCode, MOUSE, MouseButton, PointerPhase};
use crate::scenes::{Arcade, Frame, Transition};
use crate::ui::{MenuInput, TextBoxEnd};

const DOUBLE_CLICK_SECONDS: f32 = 0.4;
const ZOOM_PER_NOTCH: f32 = 1.2;
/// In pixels.
const SCROLL_PER_NOTCH: f32 = 90.0;
/// Pixels a second.
const PAN_SPEED: f32 = 700.0;

/// A pointer that went down anywhere but on the canvas. It presses a button, or drags a list.
pub struct Press {
    id: u64,
    start: Vec2,
    last: Vec2,
    command: Option<Command>,
    is_scrolling: bool,
}

/// The place of a click that put another button under the pointer, which a second click must not press.
pub struct DoubleClick {
    at: Vec2,
    seconds_left: f32,
}

impl DoubleClick {
    pub fn at(at: Vec2) -> Self {
        Self {
            at,
            seconds_left: DOUBLE_CLICK_SECONDS,
        }
    }

    fn covers(&self, at: Vec2) -> bool {
        self.seconds_left > 0.0 && self.at.distance(at) < TAP_SLOP
    }
}

/// How far the arrow keys pan the view in this frame, in pixels.
fn pan_by_keys(frame: Frame) -> Vec2 {
    let held = |key: KeyCode| f32::from(frame.input.is_held(key));
    let direction = Vec2::new(
        held(KeyCode::Left) - held(KeyCode::Right),
        held(KeyCode::Up) - held(KeyCode::Down),
    );
    direction * PAN_SPEED * frame.seconds.clamp(0.0, 0.1)
}

impl Editor {
    pub(super) fn on_input(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let input = frame.input;
        if input.interrupted || input.has_rotated {
            self.let_go();
        }
        if let Some(click) = &mut self.double_click {
            click.seconds_left -= frame.seconds;
        }
        let had_popup = self.popup.is_some();
        let popup_commands = self.on_popup_keys(frame, arcade);
        if !popup_commands.is_empty() {
            let mut transition = Transition::Stay;
            for command in popup_commands {
                transition = self.run(command, arcade);
            }
            return transition;
        }
        for event in &input.events {
            let command = match *event {
                InputEvent::Pointer { id, phase, at } => {
                    self.pan_by_mouse_button(frame, at);
                    self.on_pointer(id, phase, at, arcade)
                }
                InputEvent::Down(button) if !had_popup => {
                    button.key().and_then(|key| command_of(key, input))
                }
                _ => None,
            };
            let Some(command) = command else {
                continue;
            };
            let transition = self.run(command, arcade);
            // The rest of the frame was aimed at what is no longer on top.
            if had_popup || self.popup.is_some() || !matches!(transition, Transition::Stay) {
                return transition;
            }
        }
        self.on_wheel(frame);
        if self.popup.is_none() {
            self.on_view_keys(frame);
        }
        Transition::Stay
    }

    /// Forgets the pointers that are down, whose releases may go elsewhere.
    pub(super) fn let_go(&mut self) {
        self.gestures = Gestures::default();
        self.press = None;
        self.surface.let_go();
    }

    fn on_popup_keys(&mut self, frame: Frame, arcade: &mut Arcade) -> Vec<Command> {
        let input = frame.input;
        match &mut self.popup {
            None => Vec::new(),
            Some(Popup::Typing(typing)) => {
                let text_input = frame.text_box_input();
                let end = typing.text.update(TEXT_BOX, text_input, &mut arcade.host);
                let saves = input
                    .key_presses()
                    .any(|key| command_of(key, input) == Some(Command::Save));
                match end {
                    _ if saves => vec![Command::KeepText, Command::Save],
                    _ if input.closing => vec![Command::KeepText],
                    Some(TextBoxEnd::Confirmed) => vec![Command::KeepText],
                    Some(TextBoxEnd::Cancelled) => vec![Command::Cancel],
                    None => Vec::new(),
                }
            }
            Some(_) => {
                for &menu_input in &input.menu {
                    if !matches!(menu_input, MenuInput::Press(_) | MenuInput::Release(_))
                        && let Some(command) =
                            self.buttons
                                .on_input(menu_input, Some(Command::Cancel), frame, arcade)
                    {
                        return vec![command];
                    }
                }
                Vec::new()
            }
        }
    }

    /// The button at a point, even if it cannot be used.
    pub(super) fn button_at(&self, at: Vec2) -> Option<Command> {
        let mut widgets = self.buttons.widgets.iter();
        let widget = widgets.find(|widget| widget.area.contains(at))?;
        Some(widget.action)
    }

    /// What a click at a point does.
    fn command_at(&self, at: Vec2) -> Option<Command> {
        if let Some(popup) = &self.popup
            && !popup.panel().contains(at)
        {
            return popup.on_click_outside();
        }
        if self.is_choosing_start && self.is_on_surface(at) {
            return Some(Command::PlayFromPointer);
        }
        let mut widgets = self.buttons.widgets.iter();
        let widget = widgets.find(|widget| widget.area.contains(at))?;
        widget.enabled.then_some(widget.action)
    }

    fn is_on_surface(&self, at: Vec2) -> bool {
        self.popup.is_none() && !self.shows_text() && self.canvas().contains(at)
    }

    fn on_pointer(
        &mut self,
        id: u64,
        phase: PointerPhase,
        at: Vec2,
        arcade: &mut Arcade,
    ) -> Option<Command> {
        self.pointer = at;
        self.is_pointer_a_finger = id != MOUSE;
        if phase == PointerPhase::Down {
            self.on_pointer_down(id, at, arcade);
            return None;
        }
        if self.gestures.is_following(id) {
            for gesture in self.gestures.on_motion(id, phase, at) {
                self.on_gesture(gesture, arcade);
            }
            return None;
        }
        let press = self.press.take_if(|press| press.id == id)?;
        if phase == PointerPhase::Move {
            self.drag(press, at);
            return None;
        }
        if press.is_scrolling || press.command != self.command_at(at) {
            return None;
        }
        let command = press.command?;
        arcade.sound.menu("confirm");
        Some(command)
    }

    fn on_pointer_down(&mut self, id: u64, at: Vec2, arcade: &mut Arcade) {
        if self
            .double_click
            .take()
            .is_some_and(|click| click.covers(at))
        {
            return;
        }
        // Notices float over the canvas.
        if self.popup.is_none() && self.canvas().contains(at) && arcade.notices.dismiss_at(at) {
            return;
        }
        if self.is_on_surface(at) && !self.is_choosing_start {
            for gesture in self.gestures.on_down(id, at) {
                self.on_gesture(gesture, arcade);
            }
            return;
        }
        self.press = Some(Press {
            id,
            start: at,
            last: at,
            command: self.command_at(at),
            is_scrolling: false,
        });
    }

    fn drag(&mut self, mut press: Press, to: Vec2) {
        let has_left_its_place = (to.y - press.start.y).abs() > TAP_SLOP;
        if (press.is_scrolling || has_left_its_place)
            && let Some(list) = self.list_at(press.start)
            && list.can_scroll()
        {
            list.scroll_by(press.last.y - to.y);
            press.is_scrolling = true;
            press.last = to;
        }
        self.press = Some(press);
    }

    fn on_gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) {
        let canvas = self.canvas();
        match gesture {
            Gesture::Edit(pointer) => {
                if let Some(notice) = self.surface.on_input(&mut self.draft, canvas, pointer) {
                    arcade.notices.warn(notice);
                }
                // Another stroke can follow within the frame.
                if pointer.phase == PointerPhase::Up {
                    self.refresh(arcade);
                }
            }
            Gesture::CancelEdit => {
                self.draft.document.cancel_edit();
                self.surface.let_go();
                self.refresh(arcade);
                // The stroke may have been too young to be a revision.
                self.surface.refresh(&self.draft);
            }
            Gesture::PanAndZoom { pan, about, factor } => {
                self.surface.pan_and_zoom(canvas, pan, about, factor);
            }
        }
    }

    fn pan_by_mouse_button(&mut self, frame: Frame, to: Vec2) {
        let input = frame.input;
        let is_held = input.is_held(MouseButton::Right) || input.is_held(MouseButton::Middle);
        if is_held && self.popup.is_none() && self.gestures.is_idle() {
            self.move_view(to - self.pointer, 0);
        }
    }

    fn on_wheel(&mut self, frame: Frame) {
        for &menu_input in &frame.input.menu {
            let MenuInput::Scroll(notch) = menu_input else {
                continue;
            };
            if let Some(list) = self.list_at(self.pointer) {
                list.scroll_by(notch as f32 * SCROLL_PER_NOTCH);
            } else if self.popup.is_none() {
                self.move_view(Vec2::ZERO, -notch);
            }
        }
    }

    fn on_view_keys(&mut self, frame: Frame) {
        let keys: Vec<KeyCode> = frame.input.shortcut_presses().collect();
        let pressed = |key: KeyCode| i32::from(keys.contains(&key));
        let notches = pressed(KeyCode::Equal) - pressed(KeyCode::Minus);
        self.move_view(pan_by_keys(frame), notches);
        let pages = pressed(KeyCode::PageDown) - pressed(KeyCode::PageUp);
        if let Some(list) = self.paged_list() {
            list.scroll_by(pages as f32 * list.area.height());
        }
    }

    /// Pans by some pixels, and zooms in about the pointer by some notches.
    fn move_view(&mut self, pan: Vec2, notches: i32) {
        if self.shows_text() {
            self.lists.text.scroll_by(-pan.y);
        } else if pan != Vec2::ZERO || notches != 0 {
            let canvas = self.canvas();
            let about = canvas.nearest_to(self.pointer);
            let factor = libm::powf(ZOOM_PER_NOTCH, notches as f32);
            self.surface.pan_and_zoom(canvas, pan, about, factor);
        }
    }
}

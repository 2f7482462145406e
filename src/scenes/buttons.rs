//! A scene's widgets, with their focus and their sounds.

use super::layout::Page;
use super::{Arcade, Frame, Transition};
use crate::engine::color::Color;
use crate::engine::math::Vec2;
use crate::gfx::Gfx;
use crate::ui::theme::{CREAM, INK};
use crate::ui::{Feedback, Focus, MenuInput, Widget};
use serde::Serialize;

/// The buttons on the screen, for the status.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct ButtonList {
    focus: Option<String>,
    buttons: Vec<ButtonStatus>,
}

#[derive(Clone, PartialEq, Serialize)]
struct ButtonStatus {
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
    x: f32,
    y: f32,
    enabled: bool,
}

impl ButtonStatus {
    fn of<A>(widget: &Widget<A>) -> Self {
        let centre = widget.area.centre();
        Self {
            label: widget.label.clone(),
            value: widget.value.clone(),
            x: centre.x,
            y: centre.y,
            enabled: widget.enabled,
        }
    }
}

impl ButtonList {
    pub fn disable_where(&mut self, is_blocked: impl Fn(Vec2) -> bool) {
        for button in &mut self.buttons {
            if is_blocked(Vec2::new(button.x, button.y)) {
                button.enabled = false;
            }
        }
    }
}

pub struct Buttons<A> {
    pub widgets: Vec<Widget<A>>,
    pub focus: Focus,
}

impl<A> Default for Buttons<A> {
    fn default() -> Self {
        Self {
            widgets: Vec::new(),
            focus: Focus::default(),
        }
    }
}

impl<A: Copy> Buttons<A> {
    /// Takes this frame's widgets, and returns the action that was chosen, if any.
    pub fn update(
        &mut self,
        widgets: Vec<Widget<A>>,
        on_back: Option<A>,
        frame: Frame,
        arcade: &mut Arcade,
    ) -> Option<A> {
        self.widgets = widgets;
        for &input in &frame.input.menu {
            if let Some(action) = self.on_input(input, on_back, frame, arcade) {
                return Some(action);
            }
        }
        None
    }

    pub fn on_input(
        &mut self,
        input: MenuInput,
        on_back: Option<A>,
        frame: Frame,
        arcade: &mut Arcade,
    ) -> Option<A> {
        match self.focus.on_input(input, &self.widgets, frame.now) {
            None if input == MenuInput::Back && on_back.is_some() => {
                arcade.sound.menu("back");
                on_back
            }
            None => None,
            Some(Feedback::Moved) => {
                arcade.sound.menu("move");
                None
            }
            Some(Feedback::Denied) => {
                arcade.sound.menu("denied");
                None
            }
            Some(Feedback::Used(action)) => {
                let is_stepped = matches!(input, MenuInput::Move(_));
                arcade
                    .sound
                    .menu(if is_stepped { "toggle" } else { "confirm" });
                Some(action)
            }
        }
    }

    pub fn focused(&self) -> Option<A> {
        self.widgets
            .get(self.focus.index)
            .map(|widget| widget.action)
    }

    pub fn draw(&self, gfx: &mut Gfx, frame: Frame) {
        self.focus.draw(gfx, &self.widgets, frame.now);
    }

    pub fn list(&self) -> ButtonList {
        let focus = self
            .widgets
            .get(self.focus.index)
            .map(|widget| widget.label.clone());
        ButtonList {
            focus,
            buttons: self.widgets.iter().map(ButtonStatus::of).collect(),
        }
    }
}

impl<A: Copy + PartialEq> Buttons<A> {
    /// For a scene that writes on a button by itself.
    pub fn text_color(&self, action: A) -> Color {
        if self.focused() == Some(action) {
            INK
        } else {
            CREAM
        }
    }

    pub fn focus_on(&mut self, action: A) {
        let mut widgets = self.widgets.iter();
        if let Some(index) = widgets.position(|widget| widget.action == action) {
            self.focus.index = index;
        }
    }
}

/// For a page that is only to be read.
pub type BackButton = Buttons<()>;

impl BackButton {
    pub(super) fn pop_if_pressed(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let widgets = vec![Page::new(frame).back_button(())];
        match self.update(widgets, Some(()), frame, arcade) {
            Some(()) => Transition::Pop,
            None => Transition::Stay,
        }
    }
}

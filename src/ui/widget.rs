//! Buttons and rows, and the decorations that screens share.

use super::theme::{CREAM, INK};
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::gfx::{Font, Gfx};

/// What left and right do, for a row that steps through values.
#[derive(Clone, Copy)]
pub(super) struct Steps<A> {
    pub less: A,
    pub more: A,
}

/// A button or a row. `A` is the screen's own type for the actions that its widgets trigger.
pub struct Widget<A> {
    pub area: Rect,
    pub label: String,
    /// Drawn in place of the label.
    caption: Option<String>,
    pub action: A,
    icon: Option<&'static str>,
    /// A value shown at the right. With one, the button is drawn as a row.
    pub value: Option<String>,
    pub(super) steps: Option<Steps<A>>,
    pub enabled: bool,
}

impl<A> Widget<A> {
    /// Makes a button. If it is too narrow for its label, it shows only its icon.
    pub fn button(area: Rect, label: impl ToString, action: A) -> Self {
        Self {
            area,
            label: label.to_string(),
            caption: None,
            action,
            icon: None,
            value: None,
            steps: None,
            enabled: true,
        }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn captioned(self, caption: impl ToString) -> Self {
        Self {
            caption: Some(caption.to_string()),
            ..self
        }
    }

    pub fn value(self, value: impl ToString) -> Self {
        Self {
            value: Some(value.to_string()),
            ..self
        }
    }

    pub fn stepping(self, less: A, more: A) -> Self {
        Self {
            steps: Some(Steps { less, more }),
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Where the value of a stepping row sits, between its two arrows.
    pub(super) fn stepper_area(&self) -> Rect {
        self.area.grown(-8.0, 0.0).cut_right(150.0)
    }

    pub fn draw(&self, gfx: &mut Gfx, focused: bool, grown_by: f32) {
        gfx.keep_clear(self.area);
        let sprite = if focused {
            gfx.ui("button-focus")
        } else {
            gfx.skinned("button")
        };
        let shade = if self.enabled {
            Color::WHITE
        } else {
            Color::hex(0x9890a8)
        };
        gfx.frame(sprite, self.area.grown(grown_by, grown_by), shade);

        let color = if focused { INK } else { CREAM };
        let opacity = if self.enabled { 1.0 } else { 0.6 };
        self.draw_content(gfx, color.faded(opacity));
    }

    fn draw_content(&self, gfx: &mut Gfx, color: Color) {
        let mut inside = self.area.grown(-12.0, -7.0).moved(vec2(0.0, -2.0));
        let font_size = (self.area.height() * 0.42).min(22.0);
        let icon_size = (self.area.height() * 0.5).min(26.0);
        let font = Font::new(font_size, color);
        let is_narrow = self.area.width() < self.area.height() * 1.7;
        if is_narrow && let Some(icon) = self.icon {
            draw_icon(gfx, icon, inside.centre(), icon_size, color);
            return;
        }
        let text = self.caption.as_ref().unwrap_or(&self.label);
        let is_row = self.value.is_some();
        if let Some(icon) = self.icon {
            let spare = inside.width() - icon_size - 8.0 - gfx.text_width(text, font_size);
            if !is_row {
                inside.cut_left((spare / 2.0 - 1.0).max(0.0));
            }
            let centre = inside.cut_left(icon_size + 8.0).centre() - vec2(3.0, 0.0);
            draw_icon(gfx, icon, centre, icon_size, color);
        }
        if let Some(value) = &self.value {
            if self.steps.is_some() {
                let mut stepper = inside.cut_right(self.stepper_area().width() - 8.0);
                let left_arrow = stepper.cut_left(24.0).centre();
                let right_arrow = stepper.cut_right(24.0).centre();
                draw_icon(gfx, "icon-left", left_arrow, 18.0, color);
                draw_icon(gfx, "icon-right", right_arrow, 18.0, color);
                gfx.text(value, font, stepper);
            } else {
                let width = (gfx.text_width(value, font_size) + 8.0).min(inside.width() * 0.55);
                gfx.text(value, font.right(), inside.cut_right(width));
            }
        }
        if is_row || self.icon.is_some() {
            gfx.text(text, font.left(), inside);
        } else {
            gfx.text(text, font, inside);
        }
    }
}

pub fn draw_icon(gfx: &mut Gfx, icon: &str, centre: Vec2, size: f32, color: Color) {
    gfx.draw(
        gfx.ui(icon)
            .at(centre)
            .sized(Vec2::splat(size))
            .tinted(color),
    );
}

pub fn draw_panel(gfx: &mut Gfx, area: Rect) {
    gfx.rounded(
        area.moved(vec2(0.0, 8.0)).grown(4.0, 4.0),
        24.0,
        Color::BLACK.faded(0.35),
    );
    let panel = gfx.skinned("panel");
    gfx.frame(panel, area, Color::WHITE);
}

/// On a dark plate, since gold stars are lost on a chosen button, which is gold too.
pub fn draw_stars(gfx: &mut Gfx, centre: Vec2, size: f32, earned: u8) {
    let plate = Rect::centred(centre, vec2(size * 3.3, size * 1.15));
    gfx.rounded(plate, size * 0.55, INK.faded(0.9));
    for index in 0..3 {
        let star = if index < earned { "star" } else { "star-empty" };
        let offset = vec2((f32::from(index) - 1.0) * size, 0.0);
        draw_icon(gfx, star, centre + offset, size, Color::WHITE);
    }
}

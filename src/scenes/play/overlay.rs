//! What lies over every game: the Pause and Rewind buttons, and the signs of an assist and a rewind.

use crate::engine::action::Action;
use crate::engine::color::Color;
use crate::engine::math::{Rect, rect, vec2};
use crate::gfx::Gfx;
use crate::input::Device;
use crate::scenes::Frame;
use crate::text::tr;
use crate::ui::theme::{self, CREAM, INK, TEAL};
use crate::ui::{Widget, draw_icon};

/// Pause comes first.
pub fn widgets(frame: Frame) -> Vec<Widget<Action>> {
    let side = if frame.input.device == Device::Touch {
        56.0
    } else {
        38.0
    };
    let pause = rect(frame.screen.max.x - side - 10.0, 12.0, side, side);
    let rewind = pause.moved(vec2(-side - 6.0, 0.0));
    vec![
        Widget::button(pause, tr!("common-pause"), Action::Pause).icon("icon-pause"),
        Widget::button(rewind, tr!("common-rewind"), Action::Rewind).icon("icon-rewind"),
    ]
}

/// Of the two buttons, only Rewind acts for as long as it is held.
pub fn area_and_held_action(widget: &Widget<Action>) -> (Rect, Option<Action>) {
    match widget.action {
        Action::Rewind => (widget.area, Some(Action::Rewind)),
        _ => (widget.area, None),
    }
}

pub fn draw_buttons(gfx: &mut Gfx, widgets: &[Widget<Action>], is_assisted: bool) {
    for (widget, icon) in widgets.iter().zip(["icon-pause", "icon-rewind"]) {
        let size = widget.area.width() * 0.55;
        gfx.rounded(widget.area, 12.0, INK.faded(0.6));
        draw_icon(gfx, icon, widget.area.centre(), size, Color::WHITE);
    }
    if is_assisted && let Some(pause) = widgets.first() {
        let area = Rect {
            min: pause.area.at(-1.5, 1.05),
            max: pause.area.max + vec2(0.0, 20.0),
        };
        gfx.text(&tr!("play-assisted"), theme::hud(13.0).right(), area);
    }
}

pub fn draw_rewinding(gfx: &mut Gfx, screen: Rect) {
    gfx.draw(gfx.ui("vignette").filling(screen).tinted(TEAL.faded(0.7)));
    let centre = screen.at(0.5, 0.25);
    draw_icon(gfx, "icon-rewind", centre, 72.0, CREAM.faded(0.85));
}

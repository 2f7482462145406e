//! The shapes that screens share, on a wide canvas or an upright one.

use super::Frame;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::gfx::Gfx;
use crate::text::tr;
use crate::ui::theme::{self, INK};
use crate::ui::{Widget, draw_panel};

pub const GAP: f32 = 8.0;
const POP_IN: Tween<f32> = Tween::new(0.0, 1.0, 0.22, Ease::BackOut);

/// A panel that fills most of the screen, with a title and a way back.
pub struct Page {
    pub panel: Rect,
    pub title: Rect,
    pub body: Rect,
    /// The height of a row. Fingers on an upright phone get more.
    pub row: f32,
    back: Rect,
}

impl Page {
    pub fn new(frame: Frame) -> Self {
        let margin = if frame.is_upright() { 10.0 } else { 40.0 };
        let panel = frame.screen.grown(-margin, -14.0);
        let row = if frame.is_upright() { 54.0 } else { 46.0 };
        let mut body = panel.grown(-24.0, -22.0);
        let mut title = body.cut_top(row);
        body.cut_top(GAP + 4.0);
        let back = title.cut_left(row + 14.0);
        title.cut_right(row + 14.0);
        Self {
            panel,
            title: title.grown(-GAP, 0.0),
            body,
            row,
            back,
        }
    }

    pub fn back_button<A>(&self, action: A) -> Widget<A> {
        Widget::button(self.back, tr!("common-back"), action).icon("icon-left")
    }

    /// An area at the right of the title's row, across from Back.
    pub fn header_right(&self, width: f32) -> Rect {
        let mut header = self.title;
        header.max.x = self.body.max.x;
        header.cut_right(width)
    }

    /// Cell `index` of `count` cells in two columns, filled downward. Upright there is one column.
    pub fn cell(&self, area: Rect, index: usize, count: usize, height: f32) -> Rect {
        let columns = if self.panel.width() > self.panel.height() {
            2
        } else {
            1
        };
        let rows = count.div_ceil(columns).max(1);
        let pitch = (height + GAP).min((area.height() + GAP) / rows as f32);
        let mut column = area.column(index / rows, columns, GAP * 2.0);
        let top_cell = column.cut_top(pitch - GAP);
        top_cell.moved(vec2(0.0, (index % rows) as f32 * pitch))
    }

    /// A page with a skin lies straight on its backdrop.
    pub fn draw(&self, gfx: &mut Gfx, frame: Frame, title: &str) {
        if !draw_backdrop(gfx, frame) {
            draw_panel(gfx, self.panel);
        }
        gfx.text(title, theme::TITLE, self.title);
    }

    /// With the cabinet's logo for a title.
    pub fn draw_with_logo(&self, gfx: &mut Gfx, frame: Frame, cabinet: &str) {
        self.draw(gfx, frame, "");
        let logo = gfx.sheet(&format!("{cabinet}/front"), 1.2).get("logo");
        let area = self
            .title
            .grown(0.0, 14.0)
            .moved(vec2(0.0, -6.0))
            .fit(logo.size);
        gfx.draw(logo.filling(area));
        gfx.keep_clear(area);
    }
}

/// The skin's backdrop, or else the arcade's room. Returns whether the skin had one.
pub fn draw_backdrop(gfx: &mut Gfx, frame: Frame) -> bool {
    let Some(backdrop) = gfx.skin_sprite("backdrop", "backdrop") else {
        draw_room(gfx, frame, Color::hex(0x9a90b8));
        return false;
    };
    let scale = (frame.screen.size() / backdrop.size).max_element();
    gfx.draw(backdrop.at(frame.screen.centre()).scaled(scale));
    true
}

/// The skin's hero, if it has one. `mood` is `won`, `lost` or `waiting`.
pub fn draw_mascot(gfx: &mut Gfx, mood: &str, area: Rect) {
    if let Some(mascot) = gfx.skin_sprite("skin", &format!("mascot-{mood}")) {
        gfx.draw(mascot.filling(area));
    }
}

pub fn draw_room(gfx: &mut Gfx, frame: Frame, light: Color) {
    let name = if frame.is_upright() {
        "room-tall"
    } else {
        "room"
    };
    let room = gfx.sheet("menu", 1.0).get(name);
    gfx.draw(room.filling(frame.screen).tinted(light));
}

/// The area of a dialog over a game.
pub fn dialog(frame: Frame, size: Vec2) -> Rect {
    Rect::centred(frame.screen.centre(), size.min(frame.screen.size() - 20.0))
}

/// Dims the game, and pops the dialog in with its content.
pub fn draw_dialog(
    gfx: &mut Gfx,
    frame: Frame,
    panel: Rect,
    age: f32,
    content: impl FnOnce(&mut Gfx),
) {
    let progress = POP_IN.at(age);
    let opacity = progress.min(1.0);
    let zoom = 0.85 + 0.15 * progress;
    gfx.forget_kept_clear();
    gfx.fill(frame.screen, INK.faded(0.55 * opacity));
    gfx.with_camera(panel.centre(), panel.centre(), zoom, |gfx| {
        gfx.fading(opacity, |gfx| {
            draw_panel(gfx, panel);
            content(gfx);
        });
    });
}

/// A button that has no area until `button_row` gives it one.
pub struct RowButton<A> {
    label: String,
    icon: &'static str,
    action: A,
}

impl<A> RowButton<A> {
    pub fn new(label: impl ToString, icon: &'static str, action: A) -> Self {
        Self {
            label: label.to_string(),
            icon,
            action,
        }
    }
}

/// Shares a strip out equally between buttons.
pub fn button_row<A: Copy>(strip: Rect, buttons: &[RowButton<A>]) -> Vec<Widget<A>> {
    let mut widgets = Vec::with_capacity(buttons.len());
    for (index, button) in buttons.iter().enumerate() {
        let area = strip.column(index, buttons.len(), GAP);
        widgets.push(Widget::button(area, button.label.clone(), button.action).icon(button.icon));
    }
    widgets
}

/// The index `step` along from `index`, going round.
pub fn around(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}

/// A row that turns pages. `turn` makes the action for a step.
pub fn pager<A>(area: Rect, page: usize, pages: usize, turn: fn(i32) -> A) -> Widget<A> {
    let number = tr!("my-levels-page-number", page = page + 1, pages = pages);
    Widget::button(area, tr!("my-levels-page"), turn(1))
        .value(number)
        .stepping(turn(-1), turn(1))
        .enabled(pages > 1)
}

//! A dialog of choices in pages, each with a picture if it has one.

use crate::engine::math::{Rect, vec2};
use crate::gfx::{BuiltInSprite, Font, Gfx};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, around, dialog, draw_dialog, pager};
use crate::scenes::{Arcade, Frame};
use crate::text::tr;
use crate::ui::{MenuInput, Widget, theme};

const COLUMNS: usize = 4;
const ROWS: usize = 3;
const ROW_HEIGHT: f32 = 104.0;
const PLAIN_ROW_HEIGHT: f32 = 60.0;
const MARGIN: f32 = 24.0;
const STRIP: f32 = 46.0;

pub enum Preview {
    Icon(&'static str),
    /// A picture of the campaign's, by its path.
    Picture(String),
    Sprite(BuiltInSprite),
}

pub struct Offer<A> {
    pub label: String,
    pub preview: Preview,
    pub action: A,
}

impl<A> Offer<A> {
    pub fn new(label: impl ToString, icon: &'static str, action: A) -> Self {
        Self {
            label: label.to_string(),
            preview: Preview::Icon(icon),
            action,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Offer(usize),
    Page(i32),
    Cancel,
}

pub enum ChooserEnd<A> {
    Chosen(A),
    Cancelled,
}

pub struct Chooser<A> {
    title: String,
    offers: Vec<Offer<A>>,
    page: usize,
    age: f32,
    buttons: Buttons<Choice>,
}

impl<A> Chooser<A> {
    pub fn new(title: impl ToString, offers: Vec<Offer<A>>) -> Self {
        Self {
            title: title.to_string(),
            offers,
            page: 0,
            age: 0.0,
            buttons: Buttons::default(),
        }
    }

    fn has_pictures(&self) -> bool {
        let mut offers = self.offers.iter();
        offers.any(|offer| !matches!(offer.preview, Preview::Icon(_)))
    }

    /// Words alone need wider cells, and lower ones.
    fn grid(&self) -> (usize, usize, f32) {
        let (columns, most_rows, height) = if self.has_pictures() {
            (COLUMNS, ROWS, ROW_HEIGHT)
        } else {
            (COLUMNS - 1, ROWS + 2, PLAIN_ROW_HEIGHT)
        };
        let rows = self.offers.len().div_ceil(columns).clamp(1, most_rows);
        (columns, rows, height)
    }

    fn pages(&self) -> usize {
        let (columns, rows, _) = self.grid();
        self.offers.len().div_ceil(columns * rows).max(1)
    }

    fn panel(&self, frame: Frame) -> Rect {
        let (_, rows, height) = self.grid();
        dialog(
            frame,
            vec2(820.0, 2.0 * (MARGIN + STRIP + GAP) + rows as f32 * height),
        )
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let (columns, rows, height) = self.grid();
        let mut body = self.panel(frame).grown(-MARGIN, -MARGIN);
        body.cut_top(STRIP + GAP);
        let mut foot = body.cut_bottom(STRIP);
        let first = self.page * columns * rows;
        let shown = self
            .offers
            .iter()
            .enumerate()
            .skip(first)
            .take(columns * rows);
        let mut widgets = Vec::new();
        for (place, (index, offer)) in shown.enumerate() {
            let mut column = body.column(place % columns, columns, GAP);
            column.cut_top(height * (place / columns) as f32);
            let button = Widget::button(
                column.cut_top(height - GAP),
                &offer.label,
                Choice::Offer(index),
            );
            widgets.push(match offer.preview {
                Preview::Icon(icon) => button.icon(icon),
                _ => button.captioned(""),
            });
        }
        if self.pages() > 1 {
            widgets.push(pager(
                foot.cut_left(280.0),
                self.page,
                self.pages(),
                Choice::Page,
            ));
        }
        let cancel = Widget::button(foot.cut_right(160.0), tr!("file-cancel"), Choice::Cancel);
        widgets.push(cancel.icon("icon-cross"));
        widgets
    }

    pub fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Option<ChooserEnd<A>> {
        self.age += frame.seconds.max(0.0);
        self.buttons.widgets = self.widgets(frame);
        for &input in &frame.input.menu {
            let choice = match input {
                MenuInput::Scroll(notches) => Some(Choice::Page(notches.signum())),
                _ => self
                    .buttons
                    .on_input(input, Some(Choice::Cancel), frame, arcade),
            };
            match choice {
                Some(Choice::Offer(index)) => {
                    return Some(ChooserEnd::Chosen(self.offers.swap_remove(index).action));
                }
                Some(Choice::Cancel) => return Some(ChooserEnd::Cancelled),
                Some(Choice::Page(step)) => {
                    let focused = self.buttons.focused();
                    self.page = around(self.page, step, self.pages());
                    self.buttons.widgets = self.widgets(frame);
                    self.buttons.focus_on(focused.unwrap_or(Choice::Cancel));
                }
                None => {}
            }
        }
        None
    }

    fn draw_preview(&self, gfx: &mut Gfx, widget: &Widget<Choice>) {
        let Choice::Offer(index) = widget.action else {
            return;
        };
        let offer = &self.offers[index];
        let picture = match &offer.preview {
            Preview::Icon(_) => return,
            Preview::Picture(path) => gfx.own_picture(path, 0.2),
            Preview::Sprite(sprite) => Some(gfx.sheet(sprite.folder, 1.0).get(sprite.name)),
        };
        let mut area = widget.area.grown(-10.0, -8.0);
        let font = Font::new(16.0, self.buttons.text_color(widget.action));
        let Some(picture) = picture else {
            return gfx.text(&offer.label, font, area);
        };
        gfx.text(&offer.label, font, area.cut_bottom(26.0));
        gfx.draw(picture.filling(area.fit(picture.size)));
    }

    pub fn draw(&self, gfx: &mut Gfx, frame: Frame) {
        let panel = self.panel(frame);
        draw_dialog(gfx, frame, panel, self.age, |gfx| {
            gfx.text(
                &self.title,
                theme::TITLE,
                panel.grown(-MARGIN, -MARGIN).cut_top(STRIP),
            );
            self.buttons.draw(gfx, frame);
            for widget in &self.buttons.widgets {
                self.draw_preview(gfx, widget);
            }
        });
    }

    pub fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

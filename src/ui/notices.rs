//! Short messages that slide in at the top of the screen.

use super::draw_icon;
use super::theme::{self, GOLD, INK};
use crate::engine::color::Color;
use crate::engine::math::{Rect, rect, vec2};
use crate::engine::tween::{Ease, Tween, sequence};
use crate::gfx::{Font, Gfx};

const MAX_SHOWN: usize = 3;

struct Notice {
    icon: &'static str,
    text: String,
    age: f32,
}

impl Notice {
    /// In, wait long enough to be read, out.
    fn presence(&self) -> [Tween<f32>; 2] {
        let reading = 2.5 + self.text.chars().count() as f32 / 20.0;
        [
            Tween::new(0.0, 1.0, 0.3, Ease::BackOut),
            Tween::new(1.0, 0.0, 0.3, Ease::QuadIn).delayed(reading.min(12.0)),
        ]
    }
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn show(&mut self, icon: &'static str, text: impl Into<String>) {
        let text = text.into();
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice {
            icon,
            text,
            age: 0.0,
        });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.show("icon-warning", text);
    }

    pub fn report(&mut self, result: Result<String, String>) {
        match result {
            Ok(text) => self.show("icon-check", text),
            Err(text) => self.warn(text),
        }
    }

    pub fn texts(&self) -> Vec<String> {
        self.0.iter().map(|notice| notice.text.clone()).collect()
    }

    pub fn update(&mut self, seconds: f32) {
        self.0
            .iter_mut()
            .take(MAX_SHOWN)
            .for_each(|notice| notice.age += seconds.clamp(0.0, 0.25));
        self.0
            .retain(|notice| notice.age < notice.presence().iter().map(Tween::end).sum());
    }

    pub fn draw(&self, gfx: &mut Gfx, screen: Rect, below: f32) {
        let mut top = below + 10.0;
        for notice in self.0.iter().take(MAX_SHOWN) {
            let (presence, needed) = (
                sequence(&notice.presence(), notice.age),
                gfx.text_width(&notice.text, 17.0),
            );
            let width = (needed + 70.0).min(screen.width().min(700.0) - 30.0);
            let height = 16.0 + 23.0 * gfx.text_scale * (needed / (width - 69.0)).ceil().min(4.0);
            let mut area = rect(
                (screen.width() - width) / 2.0,
                top - (1.0 - presence) * 30.0,
                width,
                height,
            );
            gfx.fading(presence.min(1.0), |gfx| {
                gfx.rounded(area.grown(2.0, 2.0), 14.0, GOLD);
                gfx.rounded(area, 12.0, INK);
                let tint = if notice.icon.starts_with("icon") {
                    GOLD
                } else {
                    Color::WHITE
                };
                draw_icon(
                    gfx,
                    notice.icon,
                    area.cut_left(46.0).centre() + vec2(2.0, 0.0),
                    26.0,
                    tint,
                );
                gfx.text(
                    &notice.text,
                    Font::new(17.0, theme::CREAM).left(),
                    area.grown(-4.0, -5.0),
                );
            });
            top += (height + 10.0) * presence.min(1.0);
        }
    }
}

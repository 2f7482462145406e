//! Figures that a game wants shown on either side of the pause and the results.

use super::picture;
use crate::engine::math::{Rect, Vec2, rect};
use crate::engine::message::Key;
use crate::gfx::{Font, Gfx};
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{CREAM, GOLD, INK, MUTED, PINK};

const MARGIN: f32 = 8.0;
const MIN_WIDTH: f32 = 120.0;
/// The height of a table apart from its rows.
const HEADING_AND_PADDING: f32 = 52.0;

#[derive(Clone)]
pub struct StatTable {
    pub heading: Key,
    pub rows: Vec<Stat>,
}

#[derive(Clone)]
pub struct Stat {
    pub label: String,
    pub value: String,
    /// The path of an icon in the game's art folder.
    pub picture: Option<String>,
    /// If given, the value is drawn on a bar that is this full, from 0 to 1.
    pub share: Option<f32>,
}

impl Stat {
    pub fn new(label: impl ToString, value: impl ToString) -> Self {
        Self {
            label: label.to_string(),
            value: value.to_string(),
            picture: None,
            share: None,
        }
    }

    fn draw(&self, gfx: &mut Gfx, game: &str, mut row: Rect) {
        let Some(path) = &self.picture else {
            let value_area = row.cut_right(56.0);
            gfx.text(&self.value, Font::new(15.0, CREAM).right(), value_area);
            gfx.text(&self.label, Font::new(15.0, MUTED).left(), row);
            return;
        };
        let sprite = picture(gfx, game, path);
        let side = row.height().min(36.0);
        let picture_area = row.cut_left(side + 4.0);
        gfx.draw(sprite.at(picture_area.centre()).sized(Vec2::splat(side)));
        let mut text = row.grown(-2.0, -row.height() * 0.06);
        let label_area = text.cut_top(text.height() / 2.0);
        gfx.text(&self.label, Font::new(14.0, CREAM).left(), label_area);
        match self.share {
            Some(share) => {
                ProgressBar::new(share).draw(gfx, text, 0.0, BarStyle::new(PINK), &self.value)
            }
            None => gfx.text(&self.value, Font::new(13.0, MUTED).left(), text),
        }
    }
}

/// Draws the first table to the left of `dialog` and the second to its right, if the screen has
/// room.
pub fn draw(gfx: &mut Gfx, game: &str, tables: &[StatTable], dialog: Rect, screen: Rect) {
    let width = dialog.min.x - screen.min.x - MARGIN * 2.0;
    if width < MIN_WIDTH {
        return;
    }
    for (table, x) in tables.iter().zip([MARGIN, dialog.max.x + MARGIN]) {
        let has_pictures = table.rows.iter().any(|row| row.picture.is_some());
        let max_row_height = if has_pictures { 46.0 } else { 25.0 };
        let room_per_row = (dialog.height() - HEADING_AND_PADDING) / table.rows.len().max(1) as f32;
        let row_height = room_per_row.min(max_row_height);
        let height = HEADING_AND_PADDING + row_height * table.rows.len() as f32;
        let panel = rect(x, dialog.min.y, width, height);
        gfx.rounded(panel, 16.0, INK.faded(0.95));
        let mut inside = panel.grown(-10.0, -8.0);
        gfx.text(
            &table.heading.to_string(),
            Font::new(19.0, GOLD),
            inside.cut_top(32.0),
        );
        for row in &table.rows {
            row.draw(gfx, game, inside.cut_top(row_height));
        }
    }
}

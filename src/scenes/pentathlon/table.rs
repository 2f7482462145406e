//! The running table: a row for each event, and a column for the player, any friend, and each rival.

use super::portraits::{PLAYER_PORTRAIT, draw_medal, draw_portrait, portrait_of};
use super::standings::Standings;
use crate::engine::color::Color;
use crate::engine::math::{Rect, vec2};
use crate::gfx::{Font, Gfx};
use crate::platform::date_text;
use crate::play::RIVALS;
use crate::profile::{History, Medal};
use crate::scenes::layout::GAP;
use crate::scenes::thumbnail::draw_thumbnail;
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK, TEAL};
use crate::ui::{draw_icon, draw_panel};

const HEADER_HEIGHT: f32 = 66.0;
const TOTAL_HEIGHT: f32 = 36.0;
const ROW_GAP: f32 = 3.0;
const ROW_PADDING: f32 = 10.0;
/// The share of the width that names the events.
const NAMES_SHARE: f32 = 0.38;
/// A name with less room than this has no thumbnail.
const ROOM_FOR_A_THUMBNAIL: f32 = 190.0;

struct Column {
    name: String,
    portrait: String,
    /// For each event. `None` where it has not been played.
    points: Vec<Option<u32>>,
}

pub struct Table<'a> {
    standings: &'a Standings,
    history: &'a History,
    panel: Rect,
    /// The player's comes first.
    columns: Vec<Column>,
}

/// The row of one of `count` events, in a table that fills `panel`.
pub fn row_area(panel: Rect, index: usize, count: usize) -> Rect {
    let mut rows = inside(panel);
    rows.cut_top(HEADER_HEIGHT);
    rows.cut_bottom(TOTAL_HEIGHT);
    let pitch = rows.height() / count as f32;
    let top_row = rows.cut_top(pitch - ROW_GAP);
    top_row.moved(vec2(0.0, pitch * index as f32))
}

fn inside(panel: Rect) -> Rect {
    panel.grown(-14.0, -13.0)
}

impl<'a> Table<'a> {
    pub fn new(standings: &'a Standings, history: &'a History, panel: Rect) -> Self {
        let events = &standings.events;
        let own = events
            .iter()
            .map(|event| history.result(standings.day, event.game()));
        let mut table = Self {
            standings,
            history,
            panel,
            columns: vec![Column {
                name: tr!("runner-you"),
                portrait: PLAYER_PORTRAIT.into(),
                points: own.map(|result| Some(result?.points)).collect(),
            }],
        };
        if standings.friends_points().is_some() {
            let runs = events.iter().map(|event| event.friend.as_ref());
            table.columns.push(Column {
                name: tr!("runner-friend"),
                portrait: PLAYER_PORTRAIT.into(),
                points: runs.map(|run| Some(run?.points)).collect(),
            });
        }
        let own_total = table.total(&table.columns[0].points);
        for (index, rival) in RIVALS.iter().enumerate() {
            let marks = events.iter().map(|event| event.marks(history));
            let points: Vec<_> = marks.map(|marks| Some(marks?[index])).collect();
            let total = table.total(&points).unwrap_or(0);
            table.columns.push(Column {
                name: rival.name.to_string(),
                portrait: portrait_of(rival, total, own_total),
                points,
            });
        }
        table
    }

    fn events_played(&self) -> usize {
        self.columns[0].points.iter().flatten().count()
    }

    /// Over the events that the player has finished, so that it is a fair comparison. Before any, over all.
    fn total(&self, points: &[Option<u32>]) -> Option<u32> {
        let counts_all = self.events_played() == 0;
        let pairs = points.iter().zip(&self.columns[0].points);
        let counted = pairs.filter(|(_, own)| counts_all || own.is_some());
        counted.map(|(&points, _)| points).sum()
    }

    /// Splits a row into the part for its name and a cell for each column.
    fn cells(&self, row: Rect) -> (Rect, Vec<Rect>) {
        let mut row = row.grown(-ROW_PADDING, 0.0);
        let name = row.cut_left(row.width() * NAMES_SHARE);
        // The player's column has a medal in it too.
        let own = row.cut_left(row.width() / (self.columns.len() as f32 + 0.3) * 1.3);
        let others = self.columns.len() - 1;
        let mut cells = vec![own];
        cells.extend((0..others).map(|index| row.column(index, others, 0.0)));
        (name, cells)
    }

    /// All but the rows, which are buttons.
    pub fn draw_frame(&self, gfx: &mut Gfx) {
        draw_panel(gfx, self.panel);
        let mut area = inside(self.panel);
        let (date_area, cells) = self.cells(area.cut_top(HEADER_HEIGHT));
        let date = date_text(self.standings.day);
        gfx.text(&date, Font::new(24.0, GOLD).left().title(), date_area);
        for (column, mut cell) in self.columns.iter().zip(cells) {
            gfx.text(&column.name, Font::new(14.0, CREAM), cell.cut_bottom(22.0));
            draw_portrait(gfx, &column.portrait, cell);
        }

        let (name_area, cells) = self.cells(area.cut_bottom(TOTAL_HEIGHT));
        let played = self.events_played();
        let label = if played == 0 || played == self.standings.events.len() {
            tr!("pentathlon-total")
        } else {
            tr!("pentathlon-total-so-far", count = played)
        };
        gfx.text(&label, theme::BODY.left(), name_area.grown(-6.0, 0.0));
        for (index, (column, cell)) in self.columns.iter().zip(cells).enumerate() {
            let medal = self.history.medal(self.standings.day);
            let medal = if index == 0 { medal } else { None };
            let color = if index == 0 { GOLD } else { CREAM };
            draw_points(gfx, self.total(&column.points), medal, color, cell);
        }
    }

    pub fn draw_row(&self, gfx: &mut Gfx, index: usize, row: Rect, color: Color) {
        let event = &self.standings.events[index];
        let (mut name, cells) = self.cells(row.grown(0.0, -6.0).moved(vec2(0.0, -2.0)));
        if name.width() > ROOM_FOR_A_THUMBNAIL {
            draw_thumbnail(gfx, &event.level, name.cut_left(name.height() * 1.6));
            name.cut_left(GAP);
        }
        let title = event.level.game_info.title.to_string();
        let title_area = name.cut_top(name.height() * 0.54);
        gfx.text(&title, Font::new(17.0, color).left(), title_area);
        gfx.text(
            &event.level.info().name.to_string(),
            Font::new(14.0, color).left(),
            name,
        );

        gfx.rounded(cells[0].grown(-2.0, 0.0), 9.0, INK.faded(0.85));
        match self.history.result(self.standings.day, event.game()) {
            Some(result) => draw_points(gfx, Some(result.points), result.medal(), GOLD, cells[0]),
            None => draw_icon(gfx, "icon-play", cells[0].centre(), 16.0, TEAL),
        }
        for (column, &cell) in self.columns.iter().zip(&cells).skip(1) {
            draw_points(gfx, column.points[index], None, color, cell);
        }
    }
}

fn draw_points(gfx: &mut Gfx, points: Option<u32>, medal: Option<Medal>, color: Color, area: Rect) {
    let mut area = area.grown(-4.0, 0.0);
    if let Some(medal) = medal {
        draw_medal(gfx, medal, area.cut_left(area.width().min(80.0) * 0.34));
    }
    let text = points.map_or("–".into(), |points| points.to_string());
    gfx.text(&text, Font::new(19.0, color), area);
}

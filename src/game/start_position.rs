//! Makes a level begin somewhere else, for playing from the cursor and for live reload.

use super::editor_palette::{EditorPalette, TilePalette, TimelinePalette, rows_of};
use crate::engine::math::{IVec2, Vec2};
use crate::level::SECOND;
use serde_json::Value;

impl EditorPalette {
    /// A level's written form, changed to begin at this pixel of its map, if there is room there.
    pub fn starting_at(game: &str, written: &Value, at: Vec2) -> Option<Value> {
        let Self::Grid(palette) = Self::of(game)? else {
            return None;
        };
        palette.starting_in(written, (at / palette.cell).floor().as_ivec2())
    }
}

impl TilePalette {
    pub fn starting_in(&self, written: &Value, cell: IVec2) -> Option<Value> {
        let (start, mut rows) = (self.start?, rows_of(&written["map"]));
        let width = rows.iter().map(Vec::len).max()?;
        for row in &mut rows {
            row.resize(width, self.padding);
            row.iter_mut()
                .filter(|symbol| [start, ' '].contains(symbol))
                .for_each(|symbol| *symbol = self.blank);
        }
        let is_free = |at: &IVec2| {
            rows.get(at.y as usize)
                .and_then(|row| row.get(at.x as usize))
                == Some(&self.blank)
        };
        let at = [IVec2::ZERO, IVec2::NEG_Y, IVec2::NEG_X, IVec2::X]
            .map(|step| cell + step)
            .into_iter()
            .find(is_free)?;
        rows[at.y as usize][at.x as usize] = start;
        let mut moved = written.clone();
        moved["map"] = rows.into_iter().map(String::from_iter).collect();
        Some(moved)
    }
}

impl TimelinePalette {
    /// The level without its first `seconds`. What repeats, and is still going on then, is kept.
    pub fn skipping(&self, written: &Value, entries: &Value, seconds: f64) -> Option<Value> {
        let earliest = self.fresh["at"].as_f64().unwrap_or(0.0);
        let later = |entry: &Value| {
            let (mut entry, time) = (entry.clone(), |key: &str| {
                entry[key].as_f64().map(|time| time - seconds + earliest)
            });
            let (at, until) = (time("at")?, time("until"));
            let goes_on = !entry["every"].is_null() && until.is_none_or(|until| until >= earliest);
            entry["at"] = at.max(earliest).into();
            until
                .into_iter()
                .for_each(|until| entry["until"] = until.into());
            (at >= earliest || goes_on).then_some(entry)
        };
        let (mut skipped, left) = (
            written.clone(),
            entries
                .as_array()?
                .iter()
                .filter_map(later)
                .collect::<Vec<_>>(),
        );
        skipped[&self.key] = Some(left)
            .filter(|left| !left.is_empty() && seconds > earliest)?
            .into();
        for key in ["winCondition", "loseCondition"] {
            let conditions = skipped
                .get_mut(key)
                .and_then(Value::as_array_mut)
                .into_iter()
                .flatten();
            for clock in conditions.filter(|condition| condition["event"] == SECOND.name) {
                clock["value"] =
                    ((clock["value"].as_f64()? - seconds + earliest).max(1.0) as u32).into();
            }
        }
        Some(skipped)
    }
}

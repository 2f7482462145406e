//! Makes a level begin somewhere else, for playing from the cursor and for live reload.

use super::editor_palette::{EditorPalette, TilePalette, TimelinePalette, rows_of};
use crate::engine::math::{IVec2, Vec2};
use crate::level::SECOND;
use serde_json::Value;

impl EditorPalette {
    /// Returns the level's JSON with its start moved to this pixel of the map, if there is room
    /// there.
    pub fn starting_at(game: &str, level_json: &Value, at: Vec2) -> Option<Value> {
        let Self::Grid(palette) = Self::of(game)? else {
            return None;
        };
        palette.starting_in(level_json, (at / palette.cell).floor().as_ivec2())
    }
}

impl TilePalette {
    /// Returns the level's JSON with its start moved to `cell`, or to a free cell beside or above
    /// it.
    pub fn starting_in(&self, level_json: &Value, cell: IVec2) -> Option<Value> {
        let start = self.start?;
        let mut rows = rows_of(&level_json["map"]);
        let width = rows.iter().map(Vec::len).max()?;
        for row in &mut rows {
            row.resize(width, self.padding);
            for symbol in row {
                if *symbol == start || *symbol == ' ' {
                    *symbol = self.blank;
                }
            }
        }
        let is_free = |at: &IVec2| {
            let symbol = rows
                .get(at.y as usize)
                .and_then(|row| row.get(at.x as usize));
            symbol == Some(&self.blank)
        };
        let candidates =
            [IVec2::ZERO, IVec2::NEG_Y, IVec2::NEG_X, IVec2::X].map(|step| cell + step);
        let at = candidates.into_iter().find(is_free)?;
        rows[at.y as usize][at.x as usize] = start;
        let mut moved = level_json.clone();
        moved["map"] = rows.into_iter().map(String::from_iter).collect();
        Some(moved)
    }
}

impl TimelinePalette {
    /// Returns the level's JSON without its first `seconds`. Entries that still repeat then are
    /// kept.
    pub fn skipping(&self, level_json: &Value, timeline: &Value, seconds: f64) -> Option<Value> {
        let earliest = self.fresh["at"].as_f64().unwrap_or(0.0);
        let mut remaining = Vec::new();
        for entry in timeline.as_array()? {
            if let Some(moved) = moved_earlier(entry, seconds, earliest) {
                remaining.push(moved);
            }
        }
        if remaining.is_empty() || seconds <= earliest {
            return None;
        }
        let mut skipped = level_json.clone();
        skipped[&self.key] = remaining.into();
        for key in ["winCondition", "loseCondition"] {
            let Some(conditions) = skipped.get_mut(key).and_then(Value::as_array_mut) else {
                continue;
            };
            for condition in conditions {
                if condition["event"] == SECOND.name {
                    let seconds_left = condition["value"].as_f64()? - seconds + earliest;
                    condition["value"] = (seconds_left.max(1.0) as u32).into();
                }
            }
        }
        Some(skipped)
    }
}

/// Shifts a timeline entry so that the time `seconds` becomes `earliest`. Returns `None` if the
/// entry is over by then.
fn moved_earlier(entry: &Value, seconds: f64, earliest: f64) -> Option<Value> {
    let new_time = |key: &str| entry[key].as_f64().map(|time| time - seconds + earliest);
    let at = new_time("at")?;
    let until = new_time("until");
    let still_repeats = !entry["every"].is_null() && until.is_none_or(|until| until >= earliest);
    if at < earliest && !still_repeats {
        return None;
    }
    let mut moved = entry.clone();
    moved["at"] = at.max(earliest).into();
    if let Some(until) = until {
        moved["until"] = until.into();
    }
    Some(moved)
}

//! What the editor offers for a game, from `levels/<game>/data/editor.json`, and how a level is made
//! to start somewhere else.

use crate::engine::embedded;
use crate::engine::math::{IVec2, Vec2};
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Toolbox {
    Grid(Palette),
    Timeline(Track),
}

/// For a level that has a `map`.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Palette {
    /// A cell's size in the game's pixels.
    pub cell: f32,
    /// What the eraser leaves, and what a short row ends in.
    pub blank: char,
    pub padding: char,
    /// The symbol of which there is just one, where play begins.
    pub start: Option<char>,
    pub largest: [i32; 2],
    pub swatches: Vec<Swatch>,
    /// A swatch for each entry of this table, whose letter is named in `units`.
    pub units: Option<Table>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Swatch {
    pub title: String,
    pub picture: String,
    /// Whether the picture is three tiles square: a top edge, over what lies under the surface.
    pub ground: bool,
    /// Quarter turns clockwise.
    pub turns: u8,
    /// One of these three: a symbol of the map, the `kind` of an entry of `things`, or a unit's name.
    pub symbol: Option<char>,
    pub thing: Option<String>,
    pub unit: Option<String>,
    /// The cells that it covers, if more than one.
    pub size: Option<[i32; 2]>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Table {
    pub key: String,
    /// The folders of pictures that an entry's `look` may name, and the look of one that has none.
    #[serde(default)]
    looks: Vec<String>,
    usual_look: Option<String>,
}

impl Table {
    pub fn picture(&self, entry: &Value) -> Option<String> {
        let look = entry["look"].as_str().or(self.usual_look.as_deref())?;
        let folder = self.looks.iter().find(|folder| embedded::sprite_names(&[folder]).contains(&look))?;
        Some(format!("{}/{look}", folder.split_once('/')?.1))
    }
}

/// For a level that has a list of entries, each with a time `at`.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Track {
    pub key: String,
    /// A new entry, before it is given its place.
    pub fresh: Value,
    pub seconds_shown: f32,
    /// A lane for each entry of this table, by `enemy`. With none, an entry is a gap at the height `y`.
    pub lanes: Option<Table>,
}

pub fn rows_of(map: &Value) -> Vec<Vec<char>> {
    map.as_array()
        .into_iter()
        .flatten()
        .map(|row| row.as_str().unwrap_or_default().chars().collect())
        .collect()
}

impl Toolbox {
    pub fn of(game: &str) -> Option<Self> {
        embedded::json(&format!("levels/{game}/data/editor.json"))
    }

    /// A level's written form, changed to begin at this pixel of its map, if there is room there.
    pub fn starting_at(game: &str, written: &Value, at: Vec2) -> Option<Value> {
        let Self::Grid(palette) = Self::of(game)? else { return None };
        palette.starting_in(written, (at / palette.cell).floor().as_ivec2())
    }
}

impl Palette {
    pub fn starting_in(&self, written: &Value, cell: IVec2) -> Option<Value> {
        let (start, mut rows) = (self.start?, rows_of(&written["map"]));
        let width = rows.iter().map(Vec::len).max()?;
        for row in &mut rows {
            row.resize(width, self.padding);
            row.iter_mut()
                .filter(|symbol| [start, ' '].contains(symbol))
                .for_each(|symbol| *symbol = self.blank);
        }
        let is_free =
            |at: &IVec2| rows.get(at.y as usize).and_then(|row| row.get(at.x as usize)) == Some(&self.blank);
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

impl Track {
    /// The level without its first `seconds`. What repeats, and is still going on then, is kept.
    pub fn skipping(&self, written: &Value, entries: &Value, seconds: f64) -> Option<Value> {
        let earliest = self.fresh["at"].as_f64().unwrap_or(0.0);
        let later = |entry: &Value| {
            let (mut entry, time) =
                (entry.clone(), |key: &str| entry[key].as_f64().map(|time| time - seconds + earliest));
            let (at, until) = (time("at")?, time("until"));
            let goes_on = !entry["every"].is_null() && until.is_none_or(|until| until >= earliest);
            entry["at"] = at.max(earliest).into();
            until.into_iter().for_each(|until| entry["until"] = until.into());
            (at >= earliest || goes_on).then_some(entry)
        };
        let (mut skipped, left) =
            (written.clone(), entries.as_array()?.iter().filter_map(later).collect::<Vec<_>>());
        skipped[&self.key] = Some(left).filter(|left| !left.is_empty() && seconds > earliest)?.into();
        Some(skipped)
    }
}

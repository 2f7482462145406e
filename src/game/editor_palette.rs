//! What the editor offers for a game, from `levels/<game>/data/editor.json`.

use crate::engine::embedded;
use crate::engine::message::Message;
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum EditorPalette {
    Grid(TilePalette),
    Timeline(TimelinePalette),
}

/// For a level that has a `map`.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TilePalette {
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
    pub units: Option<PaletteTable>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swatch {
    #[serde(rename = "text")]
    pub title: Message,
    #[serde(default)]
    pub picture: String,
    /// Whether the picture is three tiles square: a top edge, over what lies under the surface.
    #[serde(default)]
    pub ground: bool,
    /// Quarter turns clockwise.
    #[serde(default)]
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
pub struct PaletteTable {
    pub key: String,
    /// The folders of pictures that an entry's `look` may name, and the look of one that has none.
    #[serde(default)]
    looks: Vec<String>,
    usual_look: Option<String>,
}

impl PaletteTable {
    pub fn picture(&self, entry: &Value) -> Option<String> {
        let look = entry["look"].as_str().or(self.usual_look.as_deref())?;
        let folder = self
            .looks
            .iter()
            .find(|folder| embedded::sprite_names(&[folder]).contains(&look))?;
        let (_game, within_game) = folder.split_once('/')?;
        Some(format!("{within_game}/{look}"))
    }
}

/// For a level that has a list of entries, each with a time `at`.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TimelinePalette {
    pub key: String,
    /// A new entry, before it is given its place.
    pub fresh: Value,
    pub seconds_shown: f32,
    /// The keys that are named beside an entry that has them.
    #[serde(default)]
    pub marks: Vec<String>,
    /// A lane for each entry of this table, by `enemy`. With none, an entry is a gap at the height `y`.
    pub lanes: Option<PaletteTable>,
    /// Other lists, whose entries are edited in the form.
    #[serde(default)]
    pub lists: Vec<FormList>,
    /// Whether a picture of the level stands over the form.
    #[serde(default)]
    pub has_preview: bool,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FormList {
    pub key: String,
    /// The button that adds `fresh` to it.
    pub text: Message,
    pub fresh: Value,
}

pub fn rows_of(map: &Value) -> Vec<Vec<char>> {
    let Some(rows) = map.as_array() else {
        return Vec::new();
    };
    rows.iter()
        .map(|row| row.as_str().unwrap_or_default().chars().collect())
        .collect()
}

impl EditorPalette {
    pub fn of(game: &str) -> Option<Self> {
        embedded::json(&format!("levels/{game}/data/editor.json"))
    }
}

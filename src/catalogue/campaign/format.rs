//! `campaign.json` as a designer writes it. The doc comments and limits become its schema.

use crate::engine::words::Words;
use crate::level::file_schema;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

/// The newest format that this build reads.
const VERSION: u32 = 1;
pub const MAX_LEVELS: usize = 1000;

#[derive(Deserialize, JsonSchema)]
#[schemars(title = "A Pentacade campaign")]
pub struct CampaignFile {
    /// The version of the campaign format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = VERSION))]
    _version: Option<u32>,
    /// The JSON Schema that a text editor checks this file against.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// What players' progress is filed under. Keep it in a new edition, and change it in a copy that is to
    /// be another game. If left out, it is made from the title and the author.
    #[schemars(length(max = 300))]
    pub id: Option<String>,
    /// The game's name, in any script.
    #[schemars(length(max = 100))]
    pub title: Words,
    /// Who made it.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub author: Words,
    /// A line about it, for the title screen and the page's description.
    #[serde(default)]
    #[schemars(length(max = 300))]
    pub describe: Words,
    /// The path of a picture that fills the title screen and lies behind the others.
    pub cover: Option<String>,
    /// The path of a picture that is shown in place of the title.
    pub logo: Option<String>,
    /// The path of the tune that plays outside the levels.
    pub music: Option<String>,
    /// The chapters, in order.
    #[schemars(length(min = 1, max = 100))]
    pub chapters: Vec<ChapterFile>,
    /// The cards that are shown once every level that is not optional has been won.
    #[serde(default)]
    #[schemars(length(max = 20))]
    pub ending: Vec<Card>,
    /// The lines of the credits, which follow the ending.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub credits: Vec<Credit>,
}

#[derive(Deserialize, JsonSchema)]
pub struct ChapterFile {
    /// The chapter's name.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub title: Words,
    /// The path of the tune for its levels. If left out, each has its game's.
    pub music: Option<String>,
    /// Its levels, in order. One with nothing but a `file` may be written as just that text.
    #[schemars(length(max = MAX_LEVELS))]
    pub levels: Vec<LevelFile>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(extend("type" = ["object", "string"], "x-shorthand" = "file"))]
pub struct LevelFile {
    /// The path of a level, or of a Tiled or LDtk map. Add `#ID` for one level of a pack.
    pub file: String,
    /// What `needs` calls it, and what its progress is filed under. If left out, it is the file's name
    /// without its extension, or the ID after `#`.
    #[schemars(length(max = 100))]
    pub id: Option<String>,
    /// The ids of the levels that must be won first. If left out, it needs the last level before it that
    /// is not optional. With `[]`, it is open from the start.
    #[schemars(length(max = 100))]
    pub needs: Option<Vec<String>>,
    /// How many stars the player must have in the whole campaign to open it.
    #[serde(default)]
    #[schemars(range(min = 0, max = 3 * MAX_LEVELS))]
    pub stars: u32,
    /// Whether the ending comes without it.
    #[serde(default)]
    pub optional: bool,
    /// The cards that are shown before it.
    #[serde(default)]
    #[schemars(length(max = 20))]
    pub before: Vec<Card>,
    /// The cards that are shown once it is won.
    #[serde(default)]
    #[schemars(length(max = 20))]
    pub after: Vec<Card>,
    /// The path of its tune. If left out, it has its chapter's.
    pub music: Option<String>,
    /// Whether a Tiled or LDtk map is drawn with its own tilesets. It is, if left out.
    pub tileset: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[schemars(extend("type" = ["object", "string"], "x-shorthand" = "text"))]
pub struct Card {
    /// A heading, or who is speaking.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub title: Words,
    /// What it says. A card with nothing else may be written as just this text.
    #[serde(default)]
    #[schemars(length(max = 600))]
    pub text: Words,
    /// The path of an SVG or PNG picture.
    pub picture: Option<String>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(extend("type" = ["object", "string"], "x-shorthand" = "name"))]
pub struct Credit {
    /// What they did, such as "Music".
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub role: Words,
    /// Who did it.
    #[schemars(length(max = 300))]
    pub name: Words,
}

pub fn schema() -> Value {
    file_schema::<CampaignFile>()
}

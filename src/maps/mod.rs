//! Reads Tiled and LDtk files into one plain model of layers and objects. It knows no game: what a
//! layer or an object is for is the caller's to decide.

mod budget;
mod document;
mod error;
mod import;
mod json;
mod kind;
mod ldtk;
mod model;
mod shapes;
mod stamp;
mod tiled;
mod xml;

pub use budget::Budget;
pub use error::{ImportError, PartKind};
pub use import::{Imported, MapName, RoleChoice, SourceFile};
pub use kind::{FileKind, file_kind};
pub use model::{
    Label, Layer, Object, ObjectKind, Property, PropertyValue, TileCollision, TileMap,
    check_cell_count,
};
pub use stamp::{MapPicture, Stamp};
pub use xml::parse_xml;

use crate::engine::embedded::stem;
use crate::engine::math::IVec2;
use crate::engine::message::{Message, msg};
use crate::level::{MapFolder, text_of};
use serde_json::Value;

#[derive(Clone, Copy)]
pub enum Format {
    Tiled,
    Ldtk,
}

impl Format {
    /// The editor's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tiled => "Tiled",
            Self::Ldtk => "LDtk",
        }
    }
}

/// What a reader must be told by the game that the map is for.
pub struct ReadOptions {
    /// In tiles.
    pub max_size: IVec2,
    /// Whether a layer of this name is the ground. Each LDtk layer has a grid of its own, and the
    /// ground's becomes the map's.
    pub is_ground_layer: fn(&str) -> bool,
    /// Whether a tile's tags mean anything. In an LDtk IntGrid, other tiles only dress the values,
    /// and are left out.
    pub has_known_tag: fn(&Label) -> bool,
}

/// A Tiled map, or an LDtk project of many.
pub struct MapFile {
    pub format: Format,
    name: String,
    is_xml: bool,
    json: Value,
}

/// One map of a file, which has not been read yet.
pub struct MapEntry<'a> {
    pub id: String,
    json: &'a Value,
}

impl MapFile {
    /// `None` if the file is not from either editor.
    pub fn parse(path: &str, bytes: &[u8]) -> Option<Result<Self, Message>> {
        let is_xml = is_xml(bytes);
        let json = match document::parse(bytes) {
            Ok(json) => json,
            // JSON that does not parse may be a level of ours, and its reader says where it is wrong.
            Err(cause) => return is_xml.then_some(Err(cause)),
        };
        let format = if json["layers"].is_array() && json["tilewidth"].is_number() {
            Format::Tiled
        } else if json["defs"].is_object() && json["levels"].is_array() {
            Format::Ldtk
        } else {
            return Some(Err(match kind::part_kind(&json) {
                Some(PartKind::Tileset) => msg!("maps-lone-tileset"),
                Some(PartKind::Template) => msg!("maps-lone-template"),
                Some(PartKind::Level) => msg!("maps-lone-ldtk-level"),
                None if is_xml => msg!("maps-no-tile-size"),
                None => return None,
            }));
        };
        Some(Ok(Self {
            format,
            name: stem(path).to_owned(),
            is_xml,
            json,
        }))
    }

    pub fn entries(&self) -> Vec<MapEntry<'_>> {
        match self.format {
            Format::Tiled => vec![MapEntry {
                id: self.name.clone(),
                json: &self.json,
            }],
            Format::Ldtk => ldtk::levels(&self.json),
        }
    }

    pub fn read(
        &self,
        entry: &MapEntry,
        folder: &dyn MapFolder,
        options: &ReadOptions,
        budget: &mut Budget,
    ) -> Result<TileMap, ImportError> {
        budget.start_map();
        match self.format {
            Format::Tiled => tiled::read(entry, self.is_xml, folder, options, budget),
            Format::Ldtk => ldtk::read(&self.json, entry, folder, options, budget),
        }
    }
}

/// Whether it starts as one of Tiled's XML files does, however it goes on.
fn is_xml(bytes: &[u8]) -> bool {
    let (start, _) = text_of(&bytes[..bytes.len().min(4000)]);
    let names_the_root = |tag: &str| {
        let name = tag.split([' ', '\t', '\r', '\n', '>']).next();
        matches!(name, Some("map" | "tileset" | "template"))
    };
    start.trim_start().starts_with('<') && start.split('<').any(names_the_root)
}

/// Returns the size, with at least one column and one row.
pub fn check_size(size: IVec2, max_size: IVec2) -> Result<IVec2, Message> {
    if size.x > max_size.x || size.y > max_size.y {
        return Err(msg!(
            "maps-too-large",
            width = size.x,
            height = size.y,
            max_width = max_size.x,
            max_height = max_size.y
        ));
    }
    Ok(size.max(IVec2::ONE))
}

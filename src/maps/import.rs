//! What a game is given to import, and what it gives back.

use super::MapPicture;
use crate::engine::message::{Key, Message};
use crate::level::MapFolder;

/// A file that may be from another program.
pub struct SourceFile<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
    pub folder: &'a dyn MapFolder,
    /// The one level that is wanted, of a file that holds several.
    pub only: Option<&'a str>,
    /// Names in the file, each with the role that the designer has given it.
    pub roles: &'a [(String, String)],
    /// Whether to find how each map looks with its own tilesets.
    pub wants_pictures: bool,
}

impl<'a> SourceFile<'a> {
    pub fn new(name: &'a str, bytes: &'a [u8], folder: &'a dyn MapFolder) -> Self {
        Self {
            name,
            bytes,
            folder,
            only: None,
            roles: &[],
            wants_pictures: false,
        }
    }
}

pub struct Imported {
    /// A level file of ours.
    pub text: String,
    /// What became what, a line each.
    pub notes: Vec<Message>,
    /// The id of the level, if the file has just one.
    pub only_id: Option<String>,
    /// All that can be given a role, in the order of the file.
    pub names: Vec<MapName>,
    /// The roles that a name can be given.
    pub roles: Vec<RoleChoice>,
    /// Each level's id, and how it looks.
    pub pictures: Vec<(String, MapPicture)>,
}

/// The name of a layer, class, object, tile or IntGrid value.
#[derive(Clone, Debug, PartialEq)]
pub struct MapName {
    pub name: String,
    /// How many objects and tiles bear it, or lie in the layer that does.
    pub count: usize,
    /// `None` if it was not understood, so that what bears it was left out.
    pub role: Option<RoleChoice>,
    /// Whether the designer gave the role. If not, it is a guess.
    pub is_given: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoleChoice {
    /// As `--as` and `SourceFile::roles` take it.
    pub id: &'static str,
    pub title: Key,
}

//! The files around a level.

use crate::engine::message::{Message, msg};

/// The defaults are for a level that has no folder, such as one in a link.
pub trait MapFolder {
    /// The files of the `maps` folder beside the level. A map is chosen from this listing, so that text
    /// in a level never becomes a path.
    fn list(&self) -> Vec<String> {
        Vec::new()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Message> {
        Err(msg!("maps-no-such-path", path = path))
    }

    /// A tileset, template or level that an imported map refers to, by its path from the map.
    fn read_part(&self, _relative_path: &str) -> Result<Vec<u8>, Message> {
        Err(msg!("maps-no-folder"))
    }
}

pub struct NoMaps;

impl MapFolder for NoMaps {}

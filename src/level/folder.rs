//! The files around a level, and other programs' files.

/// The defaults are for a level that has no folder, such as one in a link.
pub trait MapFolder {
    /// The files of the `maps` folder beside the level. A map is chosen from this listing, so that text
    /// in a level never becomes a path.
    fn list(&self) -> Vec<String> {
        Vec::new()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        Err(format!("there is no {path}"))
    }

    /// A tileset or a level that an imported map refers to.
    fn beside(&self, _relative_path: &str) -> Result<Vec<u8>, String> {
        Err("only the map itself was given".into())
    }
}

pub struct NoMaps;

impl MapFolder for NoMaps {}

/// A file that may be from another program.
pub struct SourceFile<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
    pub folder: &'a dyn MapFolder,
    /// The one level that is wanted, of a file that holds several.
    pub only: Option<&'a str>,
    /// Names in the file, each with the role that the designer has given it.
    pub roles: &'a [(String, String)],
}

impl<'a> SourceFile<'a> {
    pub fn new(name: &'a str, bytes: &'a [u8], folder: &'a dyn MapFolder) -> Self {
        Self {
            name,
            bytes,
            folder,
            only: None,
            roles: &[],
        }
    }
}

pub struct Imported {
    /// A level file of ours.
    pub text: String,
    /// What became what, a line each.
    pub notes: Vec<String>,
    /// The id of the level, if the file has just one.
    pub only_id: Option<String>,
}

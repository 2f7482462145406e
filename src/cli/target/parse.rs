//! Tells what kind of thing a TARGET is. A `#` may be part of a path, a link or an id.

use crate::catalogue::own_levels::is_level_file;
use crate::platform::StoragePath;
use crate::run::replay::link::{self, LinkError, Shared};
use std::path::Path;

/// A file or a link may be followed by the id of one of its levels.
pub enum Target<'a> {
    BuiltIn,
    File(StoragePath, Option<&'a str>),
    Link(Shared, Option<&'a str>),
    BadLink(LinkError),
}

impl<'a> Target<'a> {
    pub fn parse(target: &'a str) -> Self {
        // Each way to part it into a source and an id, with the longest source first.
        let mut splits = vec![(target, None)];
        for (at, _) in target.rmatch_indices('#') {
            splits.push((&target[..at], Some(&target[at + 1..])));
        }

        // A sound link comes before a file, since its address may be a page on this disk.
        let mut bad_link = None;
        for &(source, id) in &splits {
            match link::open(source) {
                Some(Ok(shared)) => return Self::Link(shared, id),
                Some(Err(cause)) => bad_link = Some(cause),
                None => {}
            }
        }
        let existing = splits
            .iter()
            .find(|(source, _)| can_be_read(Path::new(source)));
        let missing = || splits.iter().rfind(|(source, _)| is_level_file(source));
        if let Some(&(source, id)) = existing.or_else(missing) {
            return Self::File(StoragePath(source.into()), id);
        }
        if let Some(cause) = bad_link {
            return Self::BadLink(cause);
        }
        // Reading it says that a folder has no levels to name with `#`.
        let folder = splits[1..]
            .iter()
            .find(|(source, _)| Path::new(source).is_dir());
        if let Some(&(source, id)) = folder {
            return Self::File(StoragePath(source.into()), id);
        }
        let path = Path::new(target);
        if path.extension().is_some() || path.is_absolute() {
            return Self::File(StoragePath(path.into()), None);
        }
        Self::BuiltIn
    }
}

/// A pipe will do as well as a file.
fn can_be_read(path: &Path) -> bool {
    path.exists() && !path.is_dir()
}

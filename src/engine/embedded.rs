//! The files of `assets/` and `levels/`, which `build.rs` puts inside the binary. The page fetches some
//! later, in packs: the games, their scenery, and each language but English. Until then those files are empty.

use std::sync::RwLock;

/// A path, and the bytes of its file.
type File = (&'static str, &'static [u8]);

static FILES: RwLock<&[File]> = RwLock::new(include!(concat!(env!("OUT_DIR"), "/embedded.rs")));

fn files() -> &'static [File] {
    *FILES
        .read()
        .expect("nothing panics while it holds the files")
}

/// Fills in the pack's files. Returns false if `pack` is not this build's.
pub fn add_pack(pack: Vec<u8>) -> bool {
    let Some(filled) = filled_in(files(), pack.leak()) else {
        return false;
    };
    *FILES
        .write()
        .expect("nothing panics while it holds the files") = filled.leak();
    true
}

/// Whether the games' code, levels, art and sound are here. Until they are, the page has only its menu.
pub fn has_games() -> bool {
    let mut demos = under("levels/")
        .iter()
        .filter(|(path, _)| path.ends_with(".replay"));
    demos.next().is_some_and(|(_, bytes)| !bytes.is_empty())
}

/// Runs what may be run only once `has_games`. The page's first wasm leaves out all that can be reached only
/// through this function, which `scripts/split` finds by its name.
#[inline(never)]
pub fn with_games<T>(work: impl FnOnce() -> T) -> T {
    assert!(has_games(), "the games have not been fetched");
    work()
}

/// In a pack, each path and each file's bytes follow their length.
fn take_part(pack: &mut &'static [u8]) -> Option<&'static [u8]> {
    let (length, rest) = pack.split_first_chunk()?;
    let (part, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    *pack = rest;
    Some(part)
}

fn filled_in(files: &[File], mut pack: &'static [u8]) -> Option<Vec<File>> {
    let mut files = files.to_vec();
    while !pack.is_empty() {
        let path = take_part(&mut pack)?;
        let index = files.binary_search_by_key(&path, |(known, _)| known.as_bytes());
        files[index.ok()?].1 = take_part(&mut pack)?;
    }
    Some(files)
}

/// Every file whose path starts with `prefix`, sorted by path.
pub fn under(prefix: &str) -> &'static [File] {
    let files = files();
    let rest = &files[files.partition_point(|(path, _)| *path < prefix)..];
    &rest[..rest.partition_point(|(path, _)| path.starts_with(prefix))]
}

pub fn get(path: &str) -> Option<&'static [u8]> {
    let &(first_path, bytes) = under(path).first()?;
    (first_path == path).then_some(bytes)
}

/// A file's name without its folders or extension.
pub fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The sprites in these folders of `assets/art/`. Frames such as `bat-0` and poses such as `bat-rage` are `bat`.
pub fn sprite_names(folders: &[&str]) -> Vec<&'static str> {
    let files = folders
        .iter()
        .flat_map(|folder| under(&format!("assets/art/{folder}/")));
    let name = |&(path, _): &File| {
        stem(path)
            .trim_end_matches("-rage")
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '-')
    };
    let mut names: Vec<&str> = files.map(name).collect();
    names.dedup();
    names
}

/// A built-in table. Tests read them all, so one that does not parse is a bug.
pub fn json<T: serde::de::DeserializeOwned>(path: &str) -> Option<T> {
    let bytes = get(path)?;
    let table = serde_json::from_slice(bytes).unwrap_or_else(|error| panic!("{path}: {error}"));
    Some(table)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_fills_the_files_that_it_names_unless_it_is_another_builds() {
        let files: [File; 3] = [("a", b""), ("b", b"kept"), ("c", b"")];
        let pack = b"\x01\0\0\0c\x02\0\0\0CC\x01\0\0\0d\0\0\0\0";
        let filled: [File; 3] = [("a", b""), ("b", b"kept"), ("c", b"CC")];
        assert_eq!(filled_in(&files, &pack[..11]), Some(filled.into()));
        assert_eq!(filled_in(&files, &pack[..10]), None);
        assert_eq!(filled_in(&files, pack), None);
    }
}

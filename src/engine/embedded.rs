//! The files of `assets/` and `levels/`, which `build.rs` puts inside the binary. The page fetches
//! its scenery after the menu is up, and until then those files are empty.

use std::sync::OnceLock;

/// A path, and the bytes of its file.
type File = (&'static str, &'static [u8]);

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
static WITH_SCENERY: OnceLock<Vec<File>> = OnceLock::new();

/// Fills in the empty files. Returns false if `pack` is not this build's.
pub fn add_scenery(pack: Vec<u8>) -> bool {
    let files = filled_in(FILES, pack.leak());
    files.is_some_and(|files| WITH_SCENERY.set(files).is_ok())
}

fn filled_in(files: &[File], mut pack: &'static [u8]) -> Option<Vec<File>> {
    let mut files = files.to_vec();
    for (_, bytes) in files.iter_mut().filter(|(_, bytes)| bytes.is_empty()) {
        let (length, rest) = pack.split_first_chunk()?;
        (*bytes, pack) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    }
    pack.is_empty().then_some(files)
}

/// Every file whose path starts with `prefix`, sorted by path.
pub fn under(prefix: &str) -> &'static [File] {
    let files = WITH_SCENERY.get().map_or(FILES, Vec::as_slice);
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
    fn scenery_fills_the_empty_files_in_order_unless_it_is_another_builds() {
        let files: [File; 3] = [("a", b""), ("b", b"kept"), ("c", b"")];
        let pack = b"\x01\0\0\0A\x02\0\0\0CC!";
        let whole: [File; 3] = [("a", b"A"), ("b", b"kept"), ("c", b"CC")];
        assert_eq!(filled_in(&files, &pack[..11]), Some(whole.into()));
        assert_eq!(filled_in(&files, &pack[..10]), None);
        assert_eq!(filled_in(&files, pack), None);
    }
}

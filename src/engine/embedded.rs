//! The files of `assets/` and `levels/`, which `build.rs` puts inside the binary.

/// A path, and the bytes of its file.
type File = (&'static str, &'static [u8]);

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// Every file whose path starts with `prefix`, sorted by path.
pub fn under(prefix: &str) -> &'static [File] {
    let rest = &FILES[FILES.partition_point(|(path, _)| *path < prefix)..];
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

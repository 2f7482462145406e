//! The files of `assets/` and `levels/`, which `build.rs` puts inside the binary.

type File = (&'static str, &'static [u8]);

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// Every file whose path starts with `prefix`, sorted by path.
pub fn under(prefix: &str) -> &'static [File] {
    let rest = &FILES[FILES.partition_point(|(path, _)| *path < prefix)..];
    &rest[..rest.partition_point(|(path, _)| path.starts_with(prefix))]
}

pub fn get(path: &str) -> Option<&'static [u8]> {
    under(path)
        .first()
        .filter(|file| file.0 == path)
        .map(|file| file.1)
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
    let name = |file: &File| {
        stem(file.0)
            .trim_end_matches("-rage")
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '-')
    };
    let mut names: Vec<&str> = files.map(name).collect();
    names.dedup();
    names
}

/// A built-in table. Tests read them all, so one that does not parse is a bug.
pub fn json<T: serde::de::DeserializeOwned>(path: &str) -> Option<T> {
    Some(serde_json::from_slice(get(path)?).unwrap_or_else(|error| panic!("{path}: {error}")))
}

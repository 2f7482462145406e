//! What the name of a file that is handed over says of it, and the name that it is kept under.

use super::own_levels::{file_name, is_level_file};
use crate::engine::embedded::stem;
use crate::level::text_of;
use crate::platform::IncomingFile;

/// A name by which "My levels" will list the file. Notepad adds `.txt` to whatever it saves.
pub fn listed_name(file: &IncomingFile) -> String {
    let name = file_name(&file.name).trim_start_matches('.');
    for candidate in [name, stem(name)] {
        if is_level_file(candidate) {
            return candidate.into();
        }
    }
    let is_xml = text_of(&file.bytes).0.trim_start().starts_with('<');
    let extension = if is_xml { "tmx" } else { "json" };
    match stem(name) {
        "" => format!("level.{extension}"),
        stem => format!("{}.{extension}", stem.replace('.', "-")),
    }
}

/// A file's name without what browsers and people add to tell copies apart.
pub fn family(path: &str) -> String {
    let lower_case = stem(path).to_lowercase();
    let mut name = lower_case.as_str();
    if let Some((start, end)) = name.rsplit_once('(')
        && end
            .strip_suffix(')')
            .is_some_and(|number| number.parse::<u32>().is_ok())
    {
        name = start;
    }
    for word in ["copy", "fixed", "mended", "new"] {
        name = name.strip_suffix(word).unwrap_or(name);
    }
    name.trim_end_matches([' ', '-', '_']).into()
}

/// Whether a file of one name can be written at the other.
pub fn is_same_format(a: &str, b: &str) -> bool {
    let format = |name: &str| {
        let extension = name.rsplit('.').next().unwrap_or_default();
        extension.to_lowercase().replace("jsonc", "json")
    };
    format(a) == format(b)
}

/// Whether a file in which no level can be found was meant as one.
pub fn is_meant_as_a_level(file: &IncomingFile) -> bool {
    let name = file_name(&file.name).to_lowercase();
    let is_plain_text = !name.contains('.') || name.ends_with(".txt") || name.ends_with(".md");
    let (text, _) = text_of(&file.bytes);
    let starts_as_json = ["{", "//", "/*", "```"]
        .iter()
        .any(|start| text.trim_start().starts_with(start));
    is_level_file(&name) || (is_plain_text && starts_as_json && text.contains('{'))
}

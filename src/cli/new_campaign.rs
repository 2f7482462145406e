//! `pentacade new campaign`

use super::output::{Done, say};
use super::output_file::create_with_folders;
use crate::catalogue::Catalogue;
use crate::catalogue::campaign::{self, starter_files};
use crate::level::Document;
use crate::level::words::printable;
use std::path::Path;

const MAX_TITLE_LETTERS: usize = 100;

pub fn write(folder: &Path, catalogue: &Catalogue) -> Done {
    let mut files = starter_files(&title_for(folder));
    let mut schemas = Vec::new();
    for (path, bytes) in &mut files {
        let Some((name, schema)) = schema_for(path, bytes, catalogue) else {
            continue;
        };
        let text = String::from_utf8_lossy(bytes);
        let opening = format!("{{\n  \"$schema\": \"./{name}\",\n");
        *bytes = text.replacen("{\n", &opening, 1).into();
        let beside = Path::new(path).with_file_name(name);
        schemas.push((beside.display().to_string(), format!("{schema:#}\n").into()));
    }
    files.extend(schemas);
    files.sort();
    files.dedup();

    let is_taken = |(path, _): &&(String, _)| folder.join(path).symlink_metadata().is_ok();
    if let Some((path, _)) = files.iter().find(is_taken) {
        let path = folder.join(path);
        return Err(format!(
            "{} exists already, so nothing was written; choose another folder",
            path.display()
        )
        .into());
    }
    for (path, bytes) in &files {
        create_with_folders(&folder.join(path), bytes)?;
    }
    // A folder that has a game's name would be taken for that game.
    let name = folder.display().to_string();
    let prefix = if catalogue.built_in(&name).is_ok() {
        "./"
    } else {
        ""
    };
    say(printable(&format!(
        "Wrote {name}. Next: pentacade play {prefix}{name}"
    )))
}

/// `moon-run` gives "Moon run".
fn title_for(folder: &Path) -> String {
    let whole = std::path::absolute(folder).unwrap_or(folder.into());
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let words = name.replace(['-', '_'], " ");
    let mut letters = words.trim().chars().take(MAX_TITLE_LETTERS - 2);
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => "My game".into(),
    }
}

/// The name and content of the schema that goes beside a file, if it has one.
fn schema_for(
    path: &str,
    bytes: &[u8],
    catalogue: &Catalogue,
) -> Option<(String, serde_json::Value)> {
    if path == campaign::CAMPAIGN_FILE {
        return Some(("campaign.schema.json".into(), campaign::schema()));
    }
    let written = Document::open(path, bytes, None).ok()?.get("game")?;
    let game = catalogue.game(written.as_str()?).ok()?;
    Some((format!("{}.schema.json", game.id), (game.schema)()))
}

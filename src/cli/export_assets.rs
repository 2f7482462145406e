//! `pentacade export art` and `export sound`: built-in files for a campaign to start from.

use super::output::{Done, counted, note, say};
use super::output_file::create_with_folders;
use crate::engine::embedded::{self, stem};
use crate::gfx::{built_in_sprites, split_frame_number};
use crate::level::words::{printable, quoted, suggest};
use std::collections::BTreeSet;
use std::path::Path;

const ROOT: &str = "assets/";

/// Each with its path in a campaign, which is its path in `assets`.
fn exportable() -> Vec<(&'static str, &'static [u8])> {
    let sprites = built_in_sprites();
    let folders: BTreeSet<String> = sprites
        .iter()
        .map(|sprite| format!("art/{}", sprite.folder))
        .collect();
    let mut files = Vec::new();
    for &(path, bytes) in embedded::under(ROOT) {
        let path = &path[ROOT.len()..];
        let (folder, _) = path.rsplit_once('/').unwrap_or_default();
        if folders.contains(folder) || path.starts_with("sound/") {
            files.push((path, bytes));
        }
    }
    files
}

/// Whether `wanted` is the file, a folder that it is in, or the sprite that it is a frame or a pose of.
fn is_named(path: &str, wanted: &str) -> bool {
    path.strip_prefix(wanted)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '.', '-']))
}

/// `None` unless the target is such as `art`, `art/flappy`, `art/flappy/coin` or `sound/flappy/tunes/day`.
pub fn export(target: &str, folder: &Path) -> Option<Done> {
    let wanted = target
        .replace('\\', "/")
        .trim_end_matches('/')
        .to_lowercase();
    let top = wanted.split('/').next()?;
    if !["art", "sound"].contains(&top) {
        return None;
    }
    let all = exportable();
    let files: Vec<_> = all
        .iter()
        .filter(|(path, _)| is_named(path, &wanted))
        .collect();
    // A designer's own level may lie in a folder of either name.
    if files.is_empty() && super::target::path(target).is_some_and(|path| path.is_file()) {
        return None;
    }
    if files.is_empty() {
        return Some(Err(no_such_files(
            &wanted,
            all.iter().map(|(path, _)| *path),
        )
        .into()));
    }
    Some(write(&files, folder))
}

/// Suggests among the names in the deepest folder of `wanted` that exists.
fn no_such_files<'a>(wanted: &str, paths: impl Iterator<Item = &'a str> + Clone) -> String {
    let ends = wanted.rmatch_indices('/').map(|(at, _)| at + 1);
    let mut folders = ends.map(|end| &wanted[..end]);
    let folder = folders
        .find(|folder| paths.clone().any(|path| path.starts_with(folder)))
        .unwrap_or_default();
    let inside = paths.filter_map(|path| path.strip_prefix(folder)?.split('/').next());
    let names: BTreeSet<&str> = inside
        .map(|name| split_frame_number(stem(name)).0)
        .collect();
    let step = wanted[folder.len()..].split('/').next().unwrap_or_default();
    format!(
        "{folder} has nothing called {}; {}",
        quoted(step),
        suggest(step, names)
    )
}

fn write(files: &[&(&str, &[u8])], folder: &Path) -> Done {
    let mut written = Vec::new();
    for (path, bytes) in files {
        let path = folder.join(path);
        if path.symlink_metadata().is_err() {
            create_with_folders(&path, bytes)?;
            written.push(path);
        }
    }
    let kept = files.len() - written.len();
    if kept > 0 {
        note(format!(
            "note: left alone {} that the folder has already",
            counted(kept, "file")
        ));
    }
    say(printable(&match &written[..] {
        [only] => format!("Wrote {}", only.display()),
        _ => format!(
            "Wrote {} in {}",
            counted(written.len(), "file"),
            folder.display()
        ),
    }))
}

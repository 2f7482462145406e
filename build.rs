//! Puts `assets/` and `levels/` inside the binary, and packs the fonts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const EMBEDDED_EXTENSIONS: [&str; 5] = ["svg", "json", "jsonc", "replay", "ftl"];
/// Pictures and tunes that the menu does not use, and that play can do without for a moment.
const SCENERY_FOLDERS: [&str; 15] = [
    "art/platformer/landmarks/",
    "/ending/",
    "/backdrop/",
    "art/platformer/maps/",
    "art/sword-match/river/",
    "art/sword-match/forge/",
    "art/sword-match/summit/",
    "art/sword-match/lake/",
    "art/sword-match/stars/",
    "art/sword-match/home/painting",
    "sound/survivor/tunes/",
    "sound/platformer/tunes/",
    "sound/flappy/tunes/",
    "sound/neon-shooter/tunes/",
    "sound/sword-match/tunes/",
];
/// Of these lands of Little Witch, all is scenery but the ground and what stops her.
const LATER_LANDS: [&str; 5] = ["peaks", "citadel", "gallery", "belfry", "void"];
const LAND_DECORATIONS: [&str; 4] = ["cloud", "isle", "landmark", "monument"];

fn is_scenery(path: &str) -> bool {
    let is_decoration_of = |land: &&str| {
        let mut names = LAND_DECORATIONS.iter();
        names.any(|name| path.contains(&format!("art/survivor/{land}/{name}-")))
    };
    SCENERY_FOLDERS.iter().any(|folder| path.contains(folder))
        || LATER_LANDS.iter().any(is_decoration_of)
}

/// A game's levels, presets, art and sound. The menu needs only its cabinet and its tables of things to earn.
fn is_of_a_game(path: &str) -> bool {
    let parts: Vec<&str> = path.split('/').collect();
    let game = match parts[..] {
        ["assets", "art", _, "front", ..] => return false,
        ["levels", _, "data", table] if table.ends_with(".json") => return false,
        ["assets", "art" | "sound", game, ..] | ["levels", game, ..] => game,
        _ => return false,
    };
    Path::new(&format!("levels/{game}/classic.json")).exists()
}

/// Of a language's folder, what the menu can do without.
const LATER_TEXTS: [&str; 7] = [
    "editor",
    "levels.json",
    "problems/",
    "maps.ftl",
    "levels.ftl",
    "swatches.ftl",
    "endings.ftl",
];

/// The pack that the page fetches a file in. `None` if it is in the wasm.
fn pack_of(path: &str) -> Option<String> {
    let Some((tag, name)) = path
        .strip_prefix("assets/text/")
        .and_then(|rest| rest.split_once('/'))
    else {
        if is_scenery(path) {
            return Some("scenery".into());
        }
        let is_of_the_editor = path.starts_with("assets/starter/");
        return (is_of_a_game(path) || is_of_the_editor).then(|| "games".into());
    };
    if tag == "en" || name == "language.json" {
        return None;
    }
    let is_later = LATER_TEXTS.iter().any(|start| name.starts_with(start));
    Some(format!("text-{tag}{}", if is_later { "-more" } else { "" }))
}

fn is_page() -> bool {
    env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32")
}

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    if is_page() {
        // They tell scripts/split what refers to what.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let mut packs = BTreeMap::new();
    fs::write(out.join("embedded.rs"), embedded_table(&mut packs)?)?;
    let folder = out.join("packs");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;
    for (name, pack) in packs {
        fs::write(folder.join(name), pack)?;
    }
    fs::write(out.join("latin.ttf"), latin_font())?;
    fs::write(
        out.join("scripts.bin"),
        [&fallback_glyphs(), notosans::BOLD_TTF].concat(),
    )
}

/// A Rust array of (path, bytes), sorted by path. In the page's, some files' bytes are left out, and
/// go to `packs`: each path and each file after its length.
fn embedded_table(packs: &mut BTreeMap<String, Vec<u8>>) -> io::Result<String> {
    let mut files = Vec::new();
    for folder in ["assets", "levels"] {
        println!("cargo::rerun-if-changed={folder}");
        find_files(Path::new(folder), &mut files)?;
    }
    files.sort();
    let mut rows = String::new();
    for path in files {
        if is_page()
            && let Some(name) = pack_of(&path)
        {
            let pack = packs.entry(name).or_default();
            for part in [path.as_bytes(), &fs::read(&path)?] {
                pack.extend((part.len() as u32).to_le_bytes());
                pack.extend(part);
            }
            rows += &format!("({path:?}, &[]),\n");
            continue;
        }
        rows += &format!(
            "({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
        );
    }
    Ok(format!("&[\n{rows}]"))
}

fn find_files(folder: &Path, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if path.is_dir() {
            find_files(&path, files)?;
        } else if EMBEDDED_EXTENSIONS
            .iter()
            .any(|wanted| extension == *wanted)
        {
            files.push(path.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(())
}

/// All that the game's own text needs.
fn latin_font() -> Vec<u8> {
    let letters = (' '..='~')
        .chain('\u{a0}'..='ÿ')
        .chain("–‘’“”…−".chars())
        .collect();
    let subset =
        font_subset::Font::opentype(notosans::BOLD_TTF).and_then(|font| font.subset(&letters));
    subset.expect("Noto Sans is a valid font").to_opentype()
}

/// For each code point below 0x10000: a width byte (0 if there is no glyph), then 16 big-endian rows.
/// It is a file, not a table in the code, so that the web page can fetch it only when it is needed.
fn fallback_glyphs() -> Vec<u8> {
    let mut bytes = Vec::new();
    for code in 0..0x10000 {
        let (width, rows) = match char::from_u32(code).and_then(unifont::get_glyph) {
            Some(unifont::Glyph::Halfwidth(rows)) => (8, rows.map(|row| u16::from(row) << 8)),
            Some(unifont::Glyph::Fullwidth(rows)) => (16, *rows),
            None => (0, [0; 16]),
        };
        bytes.push(width);
        bytes.extend(rows.iter().flat_map(|row| row.to_be_bytes()));
    }
    bytes
}

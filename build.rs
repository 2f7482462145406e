//! Puts `assets/` and `levels/` inside the binary, and packs the fonts.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const EMBEDDED_EXTENSIONS: [&str; 5] = ["svg", "json", "jsonc", "replay", "ftl"];
/// Pictures and tunes that the menu does not use, and that play can do without for a moment.
const SCENERY_FOLDERS: [&str; 14] = [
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

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let mut scenery = Vec::new();
    fs::write(out.join("embedded.rs"), embedded_table(&mut scenery)?)?;
    fs::write(out.join("scenery.bin"), scenery)?;
    fs::write(out.join("latin.ttf"), latin_font())?;
    fs::write(
        out.join("scripts.bin"),
        [&fallback_glyphs(), notosans::BOLD_TTF].concat(),
    )
}

/// A Rust array of (path, bytes), sorted by path. In the page's, the scenery's bytes are left out,
/// and go to `scenery` in the same order, each file's after its length.
fn embedded_table(scenery: &mut Vec<u8>) -> io::Result<String> {
    let mut files = Vec::new();
    for folder in ["assets", "levels"] {
        println!("cargo::rerun-if-changed={folder}");
        find_files(Path::new(folder), &mut files)?;
    }
    files.sort();
    let mut rows = String::new();
    let is_page = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    for path in files {
        if is_page && is_scenery(&path) {
            let bytes = fs::read(&path)?;
            scenery.extend((bytes.len() as u32).to_le_bytes());
            scenery.extend(bytes);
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

//! Damaged copies of an XML map, its tilesets and its template are refused with a reason, or give a
//! sound level.

use super::*;
use crate::engine::rng::Rng;
use crate::games::catalogue;

const FILES: [&str; 6] = [
    "keep.tmx",
    "infinite.tmx",
    "whole.tmx",
    "parts/stone.tsx",
    "parts/props.tsx",
    "parts/prize.tx",
];
const VALUES: [&str; 12] = [
    "",
    "0",
    "-1",
    "0.02",
    "999",
    "4294967295",
    "1e39",
    "-1e39",
    "NaN",
    "剑",
    "0,0 1e39,-1e39 5,1e9",
    "parts/prize.tx",
];

/// Changes some attributes, and may drop or double a line, or cut the file off.
fn mutated(text: &str, rng: &mut Rng) -> String {
    let mut pieces: Vec<&str> = text.split('"').collect();
    for _ in 0..=rng.below(3) {
        let attribute = rng.below(pieces.len() as u32 / 2) as usize;
        pieces[attribute * 2 + 1] = VALUES[rng.below(VALUES.len() as u32) as usize];
    }
    let text = pieces.join("\"");
    let mut lines: Vec<&str> = text.lines().collect();
    let line = rng.below(lines.len() as u32) as usize;
    match rng.below(12) {
        0 => lines[line] = "",
        1 => lines.insert(line, lines[line]),
        2 => lines.truncate(line + 1),
        _ => {}
    }
    lines.join("\n")
}

#[test]
fn damaged_xml_is_refused_or_gives_a_sound_level() {
    let catalogue = catalogue();
    let mut refused = 0;
    let mut opened = 0;
    for seed in 0..1200 {
        let damaged = FILES[seed % FILES.len()];
        let alter = |path: &str, text: String| {
            if path == damaged {
                mutated(&text, &mut Rng::new(seed as _)).into()
            } else {
                text.into()
            }
        };
        let folder = Folder {
            name: "keep",
            alter: &alter,
        };
        let name = if damaged.ends_with(".tmx") {
            damaged
        } else {
            FILES[0]
        };
        let bytes = folder.read_part(name).unwrap();
        let file = SourceFile::new(name, &bytes, &folder);
        let contents = catalogue.contents(&file);
        if let Some(Ok(_)) = import(&file) {
            assert_eq!(contents.levels.len(), 1, "seed {seed}");
            opened += 1;
        } else {
            assert!(contents.first_error().is_some(), "seed {seed}");
            refused += 1;
        }
    }
    assert!(refused > 100 && opened > 100, "{refused}, {opened}");
}

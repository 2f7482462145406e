//! Campaigns, from their files.

mod art;
mod outlines;
mod publishing;
mod sound;
mod tilesets;
mod zips;

use super::{Campaign, Files};
use crate::games::catalogue;
use serde_json::{Value, json};

/// It is won by holding right.
pub const STROLL: &str = r####"{"game": "platformer", "name": "Stroll", "map": ["P.G", "###"]}"####;
pub const SQUARE: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32"><rect width="32" height="32" fill="#f00"/></svg>"##;

pub type File = (String, Vec<u8>);

pub fn file(path: &str, bytes: impl AsRef<[u8]>) -> File {
    (path.into(), bytes.as_ref().into())
}

/// One chapter of these levels. `a.json`, `b.json` and `c.json` are there to be named.
pub fn files_with(levels: Value, others: Vec<File>) -> Vec<File> {
    let outline = json!({"id": "test", "title": "Test", "chapters": [{"levels": levels}]});
    let mut files = vec![file("campaign.json", outline.to_string())];
    files.extend(["a.json", "b.json", "c.json"].map(|path| file(path, STROLL)));
    files.extend(others);
    files
}

fn open(files: Vec<File>) -> Campaign {
    Campaign::open(Files::in_memory("", files), &catalogue())
}

/// What `check` says of them, a line each.
fn problems_of(files: Vec<File>) -> String {
    let problems = open(files).review(&catalogue()).problems;
    let lines = problems
        .iter()
        .map(|each| format!("{:?} {each}\n", each.severity));
    lines.collect()
}

fn problems_with(others: Vec<File>) -> String {
    problems_of(files_with(json!(["a.json"]), others))
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in {text:?}");
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut pixmap = resvg::tiny_skia::Pixmap::new(width, height).unwrap();
    pixmap.fill(resvg::tiny_skia::Color::WHITE);
    pixmap.encode_png().unwrap()
}

/// Of a steady quarter of full scale.
pub fn wav(frames: u32, rate: u32, bits: u16) -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: rate,
        bits_per_sample: bits,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    for _ in 0..frames {
        writer.write_sample(1_i32 << (bits - 3)).unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

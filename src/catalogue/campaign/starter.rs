//! The small campaign that a designer starts from.

use super::CAMPAIGN_FILE;
use crate::engine::embedded;
use crate::level::Document;
use crate::platform;

const FOLDER: &str = "assets/starter/";

/// Each path with its bytes. Every call gives the campaign a new id, so no two share their players' progress.
pub fn starter_files(title: &str) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for &(path, bytes) in embedded::under(FOLDER) {
        let path = &path[FOLDER.len()..];
        let mut bytes = bytes.to_vec();
        if path == CAMPAIGN_FILE {
            let mut outline = Document::open(path, &bytes, None).expect("the starter is sound");
            let id = format!(
                "{:08x}-{:08x}",
                platform::random_bits(),
                platform::random_bits()
            );
            outline.set("id", id.into());
            outline.set("title", title.into());
            bytes = outline.bytes();
        }
        files.push((path.to_owned(), bytes));
    }
    files
}

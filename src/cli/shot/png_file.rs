//! Writes a screenshot as PNG, and tells one from any other picture.

use crate::cli::output_file::FileKind;
use crate::engine::math::{IVec2, ivec2};

pub const MAX_SIDE: i32 = 8192;

pub const SCREENSHOT: FileKind = FileKind {
    name: "a screenshot as `shot` wrote it",
    max_bytes: 4 * (MAX_SIDE * MAX_SIDE) as usize,
    matches: is_screenshot,
};

pub fn encode(size: IVec2, rgb: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.x as u32, size.y as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(rgb)?;
    Ok(bytes)
}

/// Whether these are the very bytes that `encode` gives for their pixels. A mark in the file would not
/// do, since paint programs keep it in a screenshot that has been drawn on.
fn is_screenshot(bytes: &[u8]) -> bool {
    let Ok(mut reader) = png::Decoder::new(bytes).read_info() else {
        return false;
    };
    let info = reader.info();
    if info.color_type != png::ColorType::Rgb || info.width.max(info.height) > MAX_SIDE as u32 {
        return false;
    }
    let size = ivec2(info.width as i32, info.height as i32);
    let mut rgb = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut rgb).is_ok() && encode(size, &rgb).is_ok_and(|encoded| encoded == bytes)
}

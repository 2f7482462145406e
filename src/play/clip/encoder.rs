//! Turns pictures into a GIF. Each frame holds only the pixels that have changed.

use crate::engine::math::IVec2;
use color_quant::NeuQuant;
use gif::{AnyExtension, DisposalMethod, Encoder, Extension, Frame, Repeat};

/// The palette's last entry, which leaves a pixel as it was.
const UNCHANGED: u8 = 255;
/// Choosing a palette takes longer than all the rest, so several frames share one.
const FRAMES_PER_PALETTE: u32 = 10;
/// The palette is chosen from one pixel in this many.
const SAMPLING: i32 = 10;
/// The bits of each channel by which a colour's nearest entry is remembered.
const LOOKUP_BITS: usize = 6;
/// A channel that has moved by no more than this has not changed.
const TOLERANCE: u8 = 3;
const COMMENT: &[u8] = b"Made with Pentacade";
const IN_MEMORY: &str = "writing to memory cannot fail";

/// Whether this is a GIF as `GifEncoder` made it.
pub fn is_ours(bytes: &[u8]) -> bool {
    let header = &bytes[..bytes.len().min(100)];
    header.starts_with(b"GIF89a") && header.windows(COMMENT.len()).any(|part| part == COMMENT)
}

struct Palette {
    quantiser: NeuQuant,
    /// `UNCHANGED` where a colour has not been looked up yet.
    nearest: Vec<u8>,
}

impl Palette {
    fn of(pixels: &[[u8; 3]]) -> Self {
        let rgba: Vec<u8> = pixels
            .iter()
            .flat_map(|&[r, g, b]| [r, g, b, 255])
            .collect();
        Self {
            quantiser: NeuQuant::new(SAMPLING, UNCHANGED.into(), &rgba),
            nearest: vec![UNCHANGED; 1 << (3 * LOOKUP_BITS)],
        }
    }

    fn index_of(&mut self, [r, g, b]: [u8; 3]) -> u8 {
        let mut slot = 0;
        for channel in [r, g, b] {
            slot = slot << LOOKUP_BITS | usize::from(channel) >> (8 - LOOKUP_BITS);
        }
        if self.nearest[slot] == UNCHANGED {
            self.nearest[slot] = self.quantiser.index_of(&[r, g, b, 255]) as u8;
        }
        self.nearest[slot]
    }
}

pub struct GifEncoder {
    gif: Encoder<Vec<u8>>,
    size: IVec2,
    centiseconds_per_frame: u16,
    frames: u32,
    palette: Option<Palette>,
    /// What each pixel was when it was last written.
    shown: Vec<Option<[u8; 3]>>,
}

impl GifEncoder {
    pub fn new(size: IVec2, centiseconds_per_frame: u16) -> Self {
        let mut gif = Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[]).expect(IN_MEMORY);
        gif.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let comment = AnyExtension(Extension::Comment as u8);
        gif.write_raw_extension(comment, &[COMMENT])
            .expect(IN_MEMORY);
        Self {
            gif,
            size,
            centiseconds_per_frame,
            frames: 0,
            palette: None,
            shown: vec![None; size.element_product() as usize],
        }
    }

    /// `rgb` has the top row first.
    pub fn add(&mut self, rgb: Vec<u8>) {
        let (pixels, _) = rgb.as_chunks();
        if self.frames.is_multiple_of(FRAMES_PER_PALETTE) {
            self.palette = None;
        }
        let palette = self.palette.get_or_insert_with(|| Palette::of(pixels));
        let colors = palette.quantiser.color_map_rgb();
        let mut indices = Vec::with_capacity(pixels.len());
        for (&pixel, shown) in pixels.iter().zip(&mut self.shown) {
            if shown.is_some_and(|shown| is_alike(shown, pixel)) {
                indices.push(UNCHANGED);
            } else {
                *shown = Some(pixel);
                indices.push(palette.index_of(pixel));
            }
        }
        let frame = Frame {
            width: self.size.x as u16,
            height: self.size.y as u16,
            delay: self.centiseconds_per_frame,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(colors),
            buffer: indices.into(),
            ..Frame::default()
        };
        self.gif.write_frame(&frame).expect(IN_MEMORY);
        self.frames += 1;
    }

    pub fn finish(self) -> Vec<u8> {
        self.gif.into_inner().expect(IN_MEMORY)
    }
}

fn is_alike(a: [u8; 3], b: [u8; 3]) -> bool {
    a.into_iter()
        .zip(b)
        .all(|(a, b)| a.abs_diff(b) <= TOLERANCE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::ivec2;

    #[test]
    fn a_frame_decodes_to_its_colours_and_leaves_out_what_has_not_changed() {
        let red = [200, 30, 40];
        let blue = [20, 60, 220];
        let picture = |red_pixels: usize| {
            let mut pixels = vec![blue; 10_000];
            pixels[..red_pixels].fill(red);
            pixels.concat()
        };
        let mut encoder = GifEncoder::new(ivec2(100, 100), 5);
        encoder.add(picture(5000));
        encoder.add(picture(5001));
        let bytes = encoder.finish();
        assert!(is_ours(&bytes));

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&bytes[..]).unwrap();
        let first = decoder.read_next_frame().unwrap().unwrap().clone();
        assert_eq!(first.delay, 5);
        assert!(is_alike(first.buffer[..3].try_into().unwrap(), red));
        assert!(is_alike(
            first.buffer[39_996..39_999].try_into().unwrap(),
            blue
        ));
        let second = decoder.read_next_frame().unwrap().unwrap();
        let drawn = second.buffer.chunks(4).filter(|pixel| pixel[3] > 0);
        assert_eq!(drawn.count(), 1);
    }
}

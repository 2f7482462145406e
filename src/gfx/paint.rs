//! Repaints a drawing in one colour, and keeps its light and shade.

use crate::engine::color::Color;
use crate::engine::tween::Lerp;

/// The brightness that comes out as the paint's own colour.
const MIDTONE: f32 = 0.6;
/// How near to white the brightest parts come. Any nearer, and red looks pink.
const HIGHLIGHT: f32 = 0.6;

/// A gradient map, from black through `paint` toward white. The pixels are premultiplied RGBA.
pub fn repaint(pixels: &mut [u8], paint: Color) {
    let (pixels, _) = pixels.as_chunks_mut();
    for [r, g, b, alpha] in pixels {
        if *alpha == 0 {
            continue;
        }
        let opacity = f32::from(*alpha);
        let luma = (0.3 * f32::from(*r) + 0.59 * f32::from(*g) + 0.11 * f32::from(*b)) / opacity;
        // Lifted, or the paint would hardly show on a dark drawing.
        let brightness = luma.sqrt() * 0.6 + luma * 0.4;
        let color = if brightness < MIDTONE {
            Color::BLACK.lerp_to(paint, brightness / MIDTONE)
        } else {
            paint.lerp_to(
                Color::WHITE,
                HIGHLIGHT * (brightness - MIDTONE) / (1.0 - MIDTONE),
            )
        };
        *r = (color.r * opacity) as u8;
        *g = (color.g * opacity) as u8;
        *b = (color.b * opacity) as u8;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn midtones_take_the_paint_and_black_and_clear_pixels_stay() {
        let mut pixels = [[0, 0, 0, 255], [0, 0, 0, 0], [20, 120, 200, 255]];
        repaint(pixels.as_flattened_mut(), Color::hex(0xff0000));
        assert_eq!(pixels[0], [0, 0, 0, 255]);
        assert_eq!(pixels[1], [0, 0, 0, 0]);
        assert!(pixels[2][0] > 200 && pixels[2][2] < 30);
    }
}

//! The logical screen, and how it lies in the window.

use crate::engine::math::{Rect, Vec2, vec2};

/// A logical screen, which is letterboxed into the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Canvas {
    pub size: Vec2,
    /// A quarter turn clockwise, for a wide picture on a phone that will not rotate.
    pub is_turned: bool,
}

impl From<Vec2> for Canvas {
    fn from(size: Vec2) -> Self {
        Self {
            size,
            is_turned: false,
        }
    }
}

impl Canvas {
    /// Where it is in the window, in pixels, as a player who has turned the phone to match sees it.
    pub(super) fn area_in(self, window: Vec2) -> Rect {
        let room = if self.is_turned {
            vec2(window.y, window.x)
        } else {
            window
        };
        Rect::sized(room).fit(self.size)
    }

    /// The point of the canvas that is under a pixel of the window.
    pub fn point_under(self, pixel: Vec2, window: Vec2) -> Vec2 {
        let area = self.area_in(window);
        let seen = if self.is_turned {
            vec2(pixel.y, window.x - pixel.x)
        } else {
            pixel
        };
        (seen - area.min) * self.size.x / area.width().max(1.0)
    }
}

/// Where a pixel of a turned picture is in the window.
pub(super) fn turned(pixel: Vec2, window: Vec2) -> Vec2 {
    vec2(window.x - pixel.y, pixel.x)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::SCREEN;

    #[test]
    fn a_touch_on_a_turned_picture_lands_on_what_is_drawn_there() {
        let window = vec2(270.0, 600.0);
        let canvas = Canvas {
            size: SCREEN,
            is_turned: true,
        };
        let area = canvas.area_in(window);
        assert_eq!(turned(area.min, window), vec2(270.0, 60.0));
        for point in [Vec2::ZERO, vec2(100.0, 400.0), SCREEN] {
            let pixel = turned(area.min + point / 2.0, window);
            assert_eq!(canvas.point_under(pixel, window), point);
        }
    }
}

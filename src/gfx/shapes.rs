//! Boxes, lines and repeated pictures, all made of quads.

use super::{Gfx, Sprite};
use crate::engine::collision::Circle;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, direction, rect, vec2};

impl Gfx {
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.gradient(area, color, color);
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        self.draw(self.white.filling(area).graded(top, bottom));
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        let disc = self.ui("disc");
        self.nine_slice(disc, area, disc.size.x / 2.0 - 1.0, radius, color);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.draw(
            self.white
                .at((from + to) / 2.0)
                .sized(vec2(from.distance(to), width))
                .facing(to - from)
                .tinted(color),
        );
    }

    pub fn outline(&mut self, area: Rect, color: Color) {
        let corners = [
            area.min,
            area.at(1.0, 0.0),
            area.max,
            area.at(0.0, 1.0),
            area.min,
        ];
        for side in corners.windows(2) {
            self.line(side[0], side[1], 1.5, color);
        }
    }

    pub fn circle(&mut self, circle: Circle, color: Color) {
        let point = |index| circle.centre + direction(index, 20) * circle.radius;
        for index in 0..20 {
            self.line(point(index), point(index + 1), 1.5, color);
        }
    }

    /// Stretches a frame over `area`. Its corners, each a third of the sprite, keep their size.
    pub fn frame(&mut self, sprite: Sprite, area: Rect, color: Color) {
        let corner = sprite.size.x / 3.0;
        self.nine_slice(sprite, area, corner, corner, color);
    }

    fn nine_slice(
        &mut self,
        sprite: Sprite,
        area: Rect,
        corner_in_sprite: f32,
        corner: f32,
        color: Color,
    ) {
        let cuts =
            |area: Rect, corner: f32| [area.min, area.min + corner, area.max - corner, area.max];
        let from = cuts(Rect::sized(sprite.size), corner_in_sprite);
        let to = cuts(area, corner.min(area.size().min_element() / 2.0).max(0.0));
        for y in 0..3 {
            for x in 0..3 {
                let slice = |cuts: [Vec2; 4]| Rect {
                    min: vec2(cuts[x].x, cuts[y].y),
                    max: vec2(cuts[x + 1].x, cuts[y + 1].y),
                };
                self.draw(sprite.part(slice(from)).filling(slice(to)).tinted(color));
            }
        }
    }

    /// A backdrop layer, repeated across the view and moved left by `scroll`.
    pub fn band(&mut self, sprite: Sprite, top: f32, scroll: f32, color: Color) {
        let visible = self.visible();
        let width = sprite.size.x;
        let first = ((visible.min.x + scroll) / width).floor() as i32;
        let last = ((visible.max.x + scroll) / width).floor() as i32;
        for index in first..=last {
            let area = rect(index as f32 * width - scroll, top, width, sprite.size.y);
            self.draw(sprite.filling(area).tinted(color));
        }
    }
}

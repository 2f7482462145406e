//! Where Tiled draws an object, or a flipped tile.

use crate::engine::math::{Rect, Vec2, unit_at};
use crate::maps::json::{items, number, pair};
use crate::maps::shapes::Shape;
use serde_json::Value;

/// A tile's id in a map, with its flips in the top four bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gid(pub u32);

impl Gid {
    pub fn of(object: &Value) -> Option<Self> {
        let gid = Self(object["gid"].as_u64()? as u32);
        (gid.id() != 0).then_some(gid)
    }

    /// 0 is no tile.
    pub fn id(self) -> u32 {
        self.0 & 0x0fff_ffff
    }

    /// Whether its width and height change places.
    pub fn is_transposed(self) -> bool {
        self.0 & 0x2000_0000 != 0
    }

    /// Moves a point about the middle of the image. The diagonal flip comes first.
    pub fn flip(self, mut point: Vec2) -> Vec2 {
        if self.is_transposed() {
            point = Vec2::new(point.y, point.x);
        }
        if self.0 & 0x8000_0000 != 0 {
            point.x = -point.x;
        }
        if self.0 & 0x4000_0000 != 0 {
            point.y = -point.y;
        }
        point
    }
}

/// An object's position and form, in pixels.
#[derive(Clone)]
pub struct Geometry {
    origin: Vec2,
    pub rotation: Vec2,
    pub size: Vec2,
    is_ellipse: bool,
    /// A polygon or a polyline.
    outline: Option<Shape>,
}

impl Default for Geometry {
    fn default() -> Self {
        Self {
            origin: Vec2::ZERO,
            rotation: Vec2::X,
            size: Vec2::ZERO,
            is_ellipse: false,
            outline: None,
        }
    }
}

impl Geometry {
    /// With whatever `object` says. An instance of a template says only what differs.
    pub fn changed_by(mut self, object: &Value) -> Self {
        self.origin = pair(object, "x", "y");
        if object["rotation"].is_number() {
            self.rotation = unit_at(number(&object["rotation"]).to_radians());
        }
        if object["width"].is_number() {
            self.size.x = number(&object["width"]);
        }
        if object["height"].is_number() {
            self.size.y = number(&object["height"]);
        }
        self.is_ellipse |= object["ellipse"] == true;
        for (key, is_closed) in [("polygon", true), ("polyline", false)] {
            let points = items(&object[key]).iter().map(|at| pair(at, "x", "y"));
            if let Some(outline) = Shape::through(points.collect(), is_closed) {
                self.outline = Some(outline);
            }
        }
        self
    }

    /// From the object's own pixels to its layer's.
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.origin + self.rotation.rotate(point)
    }

    /// In the object's own pixels.
    pub fn shape(&self) -> Shape {
        match &self.outline {
            Some(outline) => outline.clone(),
            None if self.is_ellipse => Shape::ellipse(Rect::sized(self.size)),
            None => Shape::rectangle(Rect::sized(self.size)),
        }
    }
}

//! The arena's outline, its colours, and the walls inside it.

use crate::engine::collision::Capsule;
use crate::engine::math::{TAU, Vec2, sin, unit_at, vec2};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub struct ArenaFile {
    /// In px.
    #[schemars(range(min = 100, max = 4000))]
    pub width: f32,
    /// In px.
    #[schemars(range(min = 100, max = 4000))]
    pub height: f32,
    /// Its outline, within that width and height.
    pub shape: Shape,
    /// The colours of its grid and its walls.
    pub colors: Colors,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Rectangle,
    /// With straight sides, if it is wider than it is high.
    Circle,
    /// Two arms, each half as thick as the arena's shorter side.
    Cross,
    /// A circle with a solid middle.
    Ring,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Colors {
    Indigo,
    Ember,
    Jade,
    Rose,
    Gold,
    Ice,
    Violet,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Wall {
    /// How far its middle is to the right of the arena's, in px.
    #[serde(default)]
    #[schemars(range(min = -2000, max = 2000))]
    x: f32,
    /// How far its middle is below the arena's, in px.
    #[serde(default)]
    #[schemars(range(min = -2000, max = 2000))]
    y: f32,
    /// Between the centres of its round ends, in px. At 0 it is a pillar.
    #[serde(default)]
    #[schemars(range(min = 0, max = 4000))]
    length: f32,
    /// In px. 24, if left out.
    #[schemars(range(min = 12, max = 1000))]
    thickness: Option<f32>,
    /// In degrees, clockwise from level.
    #[serde(default)]
    #[schemars(range(min = -360, max = 360))]
    angle: f32,
    /// How fast it turns about its middle, in degrees a second.
    #[serde(default)]
    #[schemars(range(min = -90, max = 90))]
    spin: f32,
    /// How far it slides to the right, and then as far to the left, in px.
    #[serde(default)]
    #[schemars(range(min = -2000, max = 2000))]
    slide_x: f32,
    /// How far it slides down, and then as far up, in px.
    #[serde(default)]
    #[schemars(range(min = -2000, max = 2000))]
    slide_y: f32,
    /// The time of one slide there and back, in seconds. 10, if left out.
    #[schemars(range(min = 2, max = 600))]
    period: Option<f32>,
}

impl Wall {
    pub fn moves(&self) -> bool {
        self.spin != 0.0 || self.slide_x != 0.0 || self.slide_y != 0.0
    }

    /// Where it is after this long, in an arena with this centre.
    pub fn at(&self, seconds: f32, centre: Vec2) -> Capsule {
        let swing = sin((seconds / self.period.unwrap_or(10.0)).fract() * TAU);
        let middle = centre + vec2(self.x, self.y) + vec2(self.slide_x, self.slide_y) * swing;
        let degrees = (self.angle + self.spin * seconds) % 360.0;
        let half = unit_at(degrees.to_radians()) * self.length / 2.0;
        Capsule {
            ends: [middle - half, middle + half],
            radius: self.thickness.unwrap_or(24.0) / 2.0,
        }
    }
}

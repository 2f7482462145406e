//! The progress bar for health, experience, goals and time. Its fill eases to each new value, and
//! what was just lost lingers as a pale trail.

use super::theme::{self, INK};
use crate::engine::color::Color;
use crate::engine::math::{Rect, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::gfx::Gfx;

const FILL_SECONDS: f32 = 0.18;
const TRAIL_WAIT_SECONDS: f32 = 0.35;
const TRAIL_SECONDS: f32 = 0.4;
const MAX_SEGMENTS: u32 = 30;

#[derive(Clone, Copy)]
pub struct BarStyle {
    pub color: Color,
    /// Tick marks divide the bar into this many equal parts.
    pub segments: u32,
    /// Whether the bar is rounded, with a dark rim. If not, it is a plain strip for the edge of the
    /// screen.
    pub framed: bool,
}

impl BarStyle {
    pub const fn new(color: Color) -> Self {
        Self {
            color,
            segments: 1,
            framed: true,
        }
    }

    pub const fn in_segments(self, segments: u32) -> Self {
        Self { segments, ..self }
    }
}

/// An animated bar. Pass as `now` the time of whichever clock it should freeze with.
#[derive(Clone, Copy)]
pub struct ProgressBar {
    fill: Tween<f32>,
    trail: Tween<f32>,
}

impl ProgressBar {
    pub fn new(fraction: f32) -> Self {
        let still = Tween::still(fraction.clamp(0.0, 1.0));
        Self {
            fill: still,
            trail: still,
        }
    }

    pub fn set(&mut self, fraction: f32, now: f32) {
        let fraction = fraction.clamp(0.0, 1.0);
        if fraction != self.fill.target() {
            let (fill, trail) = self.shown(now);
            self.fill = Tween::new(fill, fraction, FILL_SECONDS, Ease::CubicOut).delayed(now);
            self.trail = Tween::new(trail, fraction, TRAIL_SECONDS, Ease::QuadOut)
                .delayed(now + TRAIL_WAIT_SECONDS);
        }
    }

    /// Returns where the fill and the pale trail end, each from 0 to 1.
    pub fn shown(&self, now: f32) -> (f32, f32) {
        (self.fill.at(now), self.trail.at(now).max(self.fill.at(now)))
    }

    pub fn draw(&self, gfx: &mut Gfx, area: Rect, now: f32, style: BarStyle, label: &str) {
        let (fill, trail) = self.shown(now);
        let rim = if style.framed {
            (area.height() / 6.0).clamp(1.5, 3.0)
        } else {
            0.0
        };
        let radius = if style.framed {
            area.height() / 2.0
        } else {
            0.0
        };
        let inner = area.grown(-rim, -rim);
        let part = |fraction: f32| Rect {
            max: inner.at(fraction, 1.0),
            ..inner
        };
        let opacity = if style.framed { 1.0 } else { 0.6 };
        gfx.rounded(area, radius, INK.faded(opacity));
        gfx.rounded(inner, radius, Color::WHITE.faded(0.14));
        gfx.rounded(part(trail), radius, style.color.lerp_to(Color::WHITE, 0.75));
        gfx.rounded(part(fill), radius, style.color);
        if style.framed && inner.width() * fill > radius * 2.0 {
            let shine = Rect {
                min: inner.at(0.0, 0.14),
                max: inner.at(fill, 0.4),
            }
            .grown(-radius * 0.5, 0.0);
            gfx.rounded(shine, radius, Color::WHITE.faded(0.3));
        }
        if style.segments <= MAX_SEGMENTS {
            let mark_size = vec2(rim.max(1.0) * 0.7, inner.height());
            for index in 1..style.segments {
                let x = index as f32 / style.segments as f32;
                gfx.fill(Rect::centred(inner.at(x, 0.5), mark_size), INK.faded(0.6));
            }
        }
        if !label.is_empty() {
            gfx.text(
                label,
                theme::hud(area.height() * 0.68),
                area.grown(-radius, 0.0),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_eases_the_fill_down_and_leaves_a_chunk_that_follows() {
        let mut bar = ProgressBar::new(1.0);
        bar.set(0.5, 10.0);
        assert_eq!(
            [10.0, 10.3, 11.0].map(|now| bar.shown(now)),
            [(1.0, 1.0), (0.5, 1.0), (0.5, 0.5)]
        );
        let (fill, _) = bar.shown(10.05);
        assert!((0.5..1.0).contains(&fill));
    }

    #[test]
    fn a_gain_leaves_no_chunk_and_cannot_overfill() {
        let mut bar = ProgressBar::new(0.2);
        bar.set(7.0, 0.0);
        let (fill, trail) = bar.shown(0.05);
        assert_eq!(fill, trail);
        assert_eq!(bar.shown(5.0), (1.0, 1.0));
    }
}

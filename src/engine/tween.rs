//! Animation as plain values sampled by time. A tween holds no clock and calls nothing back, so it
//! freezes when its clock does, and can be sampled backward after a rewind.

use super::color::Color;
use super::math::{PI, Vec2, cos, sin};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ease {
    Linear,
    QuadIn,
    QuadOut,
    CubicIn,
    CubicOut,
    SineInOut,
    /// Overshoots, then settles.
    BackOut,
    /// Oscillates around the end value, then settles.
    ElasticOut,
}

impl Ease {
    /// `t` is clamped to 0..=1.
    pub fn at(self, t: f32) -> f32 {
        let t = t.clamp(0.0, 1.0);
        let remaining = 1.0 - t;
        match self {
            Self::Linear => t,
            Self::QuadIn => t * t,
            Self::QuadOut => 1.0 - remaining * remaining,
            Self::CubicIn => t * t * t,
            Self::CubicOut => 1.0 - remaining * remaining * remaining,
            Self::SineInOut => (1.0 - cos(t * PI)) / 2.0,
            Self::BackOut => 1.0 - remaining * remaining * (1.0 - 2.7 * t),
            Self::ElasticOut => 1.0 - remaining * remaining * remaining * sin((t * 5.0 + 0.5) * PI),
        }
    }
}

pub trait Lerp: Copy {
    fn lerp_to(self, other: Self, fraction: f32) -> Self;
}

impl Lerp for f32 {
    fn lerp_to(self, other: Self, fraction: f32) -> Self {
        self * (1.0 - fraction) + other * fraction
    }
}

impl Lerp for Vec2 {
    fn lerp_to(self, other: Self, fraction: f32) -> Self {
        self * (1.0 - fraction) + other * fraction
    }
}

impl Lerp for Color {
    fn lerp_to(self, other: Self, t: f32) -> Self {
        Self {
            r: self.r.lerp_to(other.r, t),
            g: self.g.lerp_to(other.g, t),
            b: self.b.lerp_to(other.b, t),
            a: self.a.lerp_to(other.a, t),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum LoopMode {
    Once,
    Repeat,
    Yoyo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tween<T> {
    from: T,
    to: T,
    seconds: f32,
    delay: f32,
    ease: Ease,
    loop_mode: LoopMode,
}

impl<T: Lerp> Tween<T> {
    pub const fn new(from: T, to: T, seconds: f32, ease: Ease) -> Self {
        Self {
            from,
            to,
            seconds,
            delay: 0.0,
            ease,
            loop_mode: LoopMode::Once,
        }
    }

    /// A tween that stays at `value`.
    pub const fn still(value: T) -> Self {
        Self::new(value, value, 0.0, Ease::Linear)
    }

    /// Delays the start. Pass the clock's current time to start the tween now.
    pub const fn delayed(self, seconds: f32) -> Self {
        Self {
            delay: self.delay + seconds,
            ..self
        }
    }

    pub const fn repeating(self) -> Self {
        Self {
            loop_mode: LoopMode::Repeat,
            ..self
        }
    }

    /// Plays forward, then backward, for ever.
    pub const fn yoyo(self) -> Self {
        Self {
            loop_mode: LoopMode::Yoyo,
            ..self
        }
    }

    pub fn at(&self, time: f32) -> T {
        if self.seconds <= 0.0 {
            return if time < self.delay {
                self.from
            } else {
                self.to
            };
        }
        let cycles = ((time - self.delay) / self.seconds).max(0.0);
        let t = match self.loop_mode {
            LoopMode::Once => cycles,
            LoopMode::Repeat => cycles.fract(),
            LoopMode::Yoyo => 1.0 - (cycles % 2.0 - 1.0).abs(),
        };
        self.from.lerp_to(self.to, self.ease.at(t))
    }

    /// Starts a new tween from the value at `now` to `to`, unless `to` is already the target.
    pub fn retarget(&mut self, to: T, seconds: f32, ease: Ease, now: f32)
    where
        T: PartialEq,
    {
        if self.to != to {
            *self = Self::new(self.at(now), to, seconds, ease).delayed(now);
        }
    }

    pub fn target(&self) -> T {
        self.to
    }

    pub fn end(&self) -> f32 {
        self.delay + self.seconds
    }
}

/// Samples tweens that play one after another. The last one holds its end.
pub fn sequence<T: Lerp, const N: usize>(tweens: &[Tween<T>; N], mut time: f32) -> T {
    for tween in &tweens[..N - 1] {
        if time < tween.end() {
            return tween.at(time);
        }
        time -= tween.end();
    }
    tweens[N - 1].at(time)
}

#[cfg(test)]
mod tests {
    use super::Ease::*;
    use super::*;

    #[test]
    fn every_easing_starts_at_zero_and_ends_at_one() {
        for ease in [
            Linear, QuadIn, QuadOut, CubicIn, CubicOut, SineInOut, BackOut, ElasticOut,
        ] {
            assert_eq!(ease.at(-1.0), 0.0, "{ease:?}");
            assert_eq!(ease.at(2.0), 1.0, "{ease:?}");
        }
    }

    #[test]
    fn a_delayed_tween_waits_then_moves_then_holds() {
        let tween = Tween::new(10.0, 20.0, 2.0, Linear).delayed(1.0);
        assert_eq!(
            [0.5, 2.0, 9.0].map(|time| tween.at(time)),
            [10.0, 15.0, 20.0]
        );
    }

    #[test]
    fn repeat_starts_over_and_yoyo_comes_back() {
        let tween = Tween::new(0.0, 4.0, 1.0, Linear);
        assert_eq!(tween.repeating().at(1.25), 1.0);
        assert_eq!(tween.yoyo().at(1.25), 3.0);
    }

    #[test]
    fn a_sequence_plays_in_order() {
        let fade = [
            Tween::new(Color::BLACK, Color::WHITE, 1.0, Linear),
            Tween::new(Color::WHITE, Color::BLACK, 2.0, Linear).delayed(1.0),
        ];
        assert_eq!(
            [0.5, 1.5, 3.0, 9.0].map(|time| sequence(&fade, time).r),
            [0.5, 1.0, 0.5, 0.0]
        );
    }
}

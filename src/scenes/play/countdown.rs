//! Three, two, one: time to find the controls again before a game in real time goes on.

use crate::engine::math::Rect;
use crate::engine::tween::{Ease, Tween};
use crate::gfx::{Font, Gfx};
use crate::scenes::Arcade;
use crate::ui::theme::{GOLD, INK};

const BEATS: u32 = 3;
const BEAT_SECONDS: f32 = 0.5;
const POP: Tween<f32> = Tween::new(1.4, 1.0, 0.25, Ease::BackOut);

/// The default one has already run out.
#[derive(Default)]
pub struct Countdown {
    seconds_left: f32,
}

impl Countdown {
    pub fn start() -> Self {
        Self {
            seconds_left: BEATS as f32 * BEAT_SECONDS,
        }
    }

    pub fn is_running(&self) -> bool {
        self.seconds_left > 0.0
    }

    fn number(&self) -> u32 {
        (self.seconds_left / BEAT_SECONDS).ceil() as u32
    }

    pub fn update(&mut self, seconds: f32, arcade: &mut Arcade) {
        let number = self.number();
        self.seconds_left -= seconds.clamp(0.0, 0.2);
        if self.number() != number {
            arcade.sound.menu("move");
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, screen: Rect) {
        if !self.is_running() {
            return;
        }
        let into_beat = self.number() as f32 * BEAT_SECONDS - self.seconds_left;
        let font = Font::new(96.0 * POP.at(into_beat), GOLD).outlined(INK);
        // Above the middle, which is where the player usually is.
        gfx.label(&self.number().to_string(), font, screen.at(0.5, 0.3));
    }
}

//! Screen shake, flashes, hit-stop and particles, which obey the player's settings.

use crate::engine::color::Color;
use crate::engine::math::Vec2;
use crate::engine::updater::{TICKS_PER_SECOND, Timer};
use crate::gfx::Particles;
use crate::input::ControlScheme;

const SHAKE_DECAY: f32 = 0.86;
const MAX_SHAKE: f32 = 12.0;
const FLASH_TICKS: u32 = 12;
/// Allows at most three flashes a second, for photosensitive players.
const TICKS_BETWEEN_FLASHES: u32 = TICKS_PER_SECOND / 3 + 1;
/// A shake of no more than this many pixels is not shown.
const MIN_SHAKE: f32 = 0.3;

/// The player's settings that bear on what a game shows.
#[derive(Clone, Copy)]
pub struct Preferences {
    pub reduced_motion: bool,
    pub gives_hints: bool,
    pub blooms: bool,
    pub particle_density: f32,
    pub high_contrast: bool,
    /// Of the player's own shots and spells, and of particles.
    pub own_effects_opacity: f32,
    pub shows_damage_numbers: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            reduced_motion: false,
            gives_hints: false,
            blooms: true,
            particle_density: 1.0,
            high_contrast: false,
            own_effects_opacity: 1.0,
            shows_damage_numbers: true,
        }
    }
}

#[derive(Default)]
pub struct Effects {
    pub particles: Particles,
    /// The player's buttons, for a scene that names them. `None` when nobody is playing.
    pub controls: Option<ControlScheme>,
    preferences: Preferences,
    shake: f32,
    shake_offset: Vec2,
    flash: Option<(Color, Timer)>,
    flash_cooldown: Timer,
    freeze: Timer,
}

impl Effects {
    pub fn preferences(&self) -> Preferences {
        self.preferences
    }

    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.preferences = preferences;
        self.particles.density = preferences.particle_density;
        self.particles.opacity = preferences.own_effects_opacity;
    }

    /// Stops every effect, and keeps the preferences and the controls.
    pub(super) fn clear(&mut self) {
        let preferences = self.preferences;
        *self = Self {
            controls: self.controls.take(),
            ..Self::default()
        };
        self.set_preferences(preferences);
    }

    pub fn shake(&mut self, pixels: f32) {
        self.shake = self.shake.max(pixels).min(MAX_SHAKE);
    }

    /// Flashes the whole screen. The colour's alpha is the strength.
    pub fn flash(&mut self, color: Color) {
        if !self.preferences.reduced_motion && self.flash_cooldown.fire(TICKS_BETWEEN_FLASHES) {
            self.flash = Some((color, Timer::new(FLASH_TICKS)));
        }
    }

    /// Hit-stop: freezes the game for a moment, to give a hit its weight.
    pub fn freeze(&mut self, ticks: u32) {
        self.freeze = Timer::new(ticks);
    }

    /// Counts down a hit-stop by one tick, and returns whether the game is frozen.
    pub(super) fn tick_freeze(&mut self) -> bool {
        let frozen = self.freeze.is_running();
        self.freeze.tick();
        frozen
    }

    /// Particles stop when game time does. Shakes and flashes always fade, so that neither sticks.
    pub(super) fn tick(&mut self, time_passes: bool) {
        if time_passes {
            self.particles.tick();
        }
        let shaking = self.shake > MIN_SHAKE && !self.preferences.reduced_motion;
        self.shake_offset = if shaking {
            self.particles.rng.direction() * self.shake
        } else {
            Vec2::ZERO
        };
        self.shake *= SHAKE_DECAY;
        self.flash_cooldown.tick();
        if let Some((_, timer)) = &mut self.flash {
            let has_ended = timer.tick();
            if has_ended {
                self.flash = None;
            }
        }
    }

    pub(super) fn shake_offset(&self) -> Vec2 {
        self.shake_offset
    }

    pub(super) fn flash_color(&self) -> Option<Color> {
        self.flash
            .map(|(color, timer)| color.faded(1.0 - timer.progress(0.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Counts {
        flashes: usize,
        shaking_ticks: usize,
    }

    /// Asks for a flash and a shake on every tick of a second, and counts what is shown.
    fn barrage(mut effects: Effects) -> Counts {
        let mut flashes = 0;
        let mut shaking_ticks = 0;
        for _ in 0..60 {
            effects.shake(9.0);
            effects.flash(Color::WHITE);
            if effects.flash_color() == Some(Color::WHITE) {
                flashes += 1;
            }
            let time_passes = true;
            effects.tick(time_passes);
            if effects.shake_offset() != Vec2::ZERO {
                shaking_ticks += 1;
            }
        }
        Counts {
            flashes,
            shaking_ticks,
        }
    }

    #[test]
    fn there_are_at_most_three_flashes_a_second_and_none_with_reduced_motion() {
        let shown = barrage(Effects::default());
        assert_eq!(shown.flashes, 3);
        assert_eq!(shown.shaking_ticks, 60);
        let mut reduced = Effects::default();
        reduced.set_preferences(Preferences {
            reduced_motion: true,
            ..Preferences::default()
        });
        let shown = barrage(reduced);
        assert_eq!(shown.flashes, 0);
        assert_eq!(shown.shaking_ticks, 0);
    }
}

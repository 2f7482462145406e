//! The bird, and its ghost.

use crate::engine::color::Color;
use crate::engine::math::{PI, Vec2, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::{TICKS_PER_SECOND, Timer};
use crate::game::GameView;
use crate::games::flappy::rules::{BIRD_X, Biome, Event, Flappy, Hold};
use crate::gfx::Gfx;
use crate::run::{AnyRun, Run};
use crate::ui::seats;
use crate::ui::theme::INK;

pub const FLAME: Color = Color::hex(0xff8a2b);
const FLAP_TICKS: u32 = 18;
const FIRST_BANNER: f32 = 50.0;
const BANNER_SPACING: f32 = 40.0;
pub const HOVER: Tween<f32> = Tween::new(-6.0, 6.0, 0.5, Ease::SineInOut).yoyo();

pub struct Bird {
    wing_beat: Timer,
    /// Eases to the way that gravity pulls.
    roll: Tween<f32>,
}

/// Nose up after a flap, and down into a dive.
fn tilt(fall_speed: f32) -> f32 {
    ((fall_speed - 1.5) * 0.17).clamp(-0.42, 1.3)
}

/// How far the sky has gone on without a bird that is out of a race.
fn left_behind(view: &GameView<Flappy>) -> f32 {
    let ticks = view
        .race
        .map_or(0, |race| race.race.tick() - view.run.tick());
    ticks as f32 * view.level.scroll_speed
}

/// Racers fly in one column, so each tows its badge at a distance of its own.
fn draw_banner(gfx: &mut Gfx, seat: usize, bird: Vec2) {
    let badge = bird - vec2(FIRST_BANNER + BANNER_SPACING * seat as f32, 0.0);
    let color = seats::color(seat);
    gfx.line(bird, badge, 6.0, INK);
    gfx.line(bird, badge, 3.0, color);
    let ring = gfx.ui("ring").at(bird);
    for (size, color) in [(52.0, INK), (48.0, color), (44.0, color)] {
        gfx.draw(ring.sized(Vec2::splat(size)).tinted(color));
    }
    seats::draw_badge(gfx, seat, badge, 36.0);
}

impl Bird {
    pub fn new(run: &Run<Flappy>) -> Self {
        Self {
            wing_beat: Timer::default(),
            roll: Tween::still(run.state().down),
        }
    }

    pub fn update(&mut self, run: &Run<Flappy>, now: f32) {
        self.wing_beat.tick();
        self.roll
            .retarget(run.state().down, 0.15, Ease::Linear, now);
        let has_flapped = run
            .events()
            .iter()
            .any(|event| matches!(event, Event::Flapped(_)));
        if has_flapped {
            self.wing_beat = Timer::new(FLAP_TICKS);
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, view: &GameView<Flappy>, zoom: f32) {
        let art = gfx.sheet("flappy/birds", zoom);
        let state = view.state;
        let scale = state.bird.size / vec2(34.0, 24.0);
        let mut owned = view.run.setup().loadout.keys().map(String::as_str);
        let skin = owned
            .find(|name| art.has(&format!("{name}-hit")))
            .unwrap_or(super::PLAIN_BIRD);
        let at = view.between(vec2(BIRD_X, state.bird_was_y), state.centre());
        let hit = art.get(&format!("{skin}-hit"));
        let since_the_end = view.since_end;
        let bird = if !state.alive {
            let y = (at.y - 160.0 * since_the_end + 900.0 * since_the_end * since_the_end)
                .min(view.level.ground_y - 10.0);
            hit.at(vec2(
                at.x - (since_the_end * 60.0).min(20.0) - left_behind(view),
                y,
            ))
            .rotated((since_the_end * 9.0).min(PI * 2.5))
        } else if view.run.is_over() {
            let flown = since_the_end
                * (view.level.scroll_speed * TICKS_PER_SECOND as f32 + since_the_end * 300.0);
            art.animated(skin, view.now, 14.0).at(at + vec2(flown, 0.0))
        } else if state.ticks_flown == 0 {
            art.animated(skin, view.now, 9.0)
                .at(at + vec2(0.0, HOVER.at(view.now)))
        } else if state.is_holding {
            let pose = match state.bird.hold {
                Some(Hold::Dive) => art.frame(skin, 0).at(at).rotated(1.25 * state.down),
                _ => art.frame(skin, 1).at(at).rotated(0.08 * state.down),
            };
            pose.stretched(1.1, 0.9)
        } else {
            let beat = self.wing_beat.progress(view.blend);
            let frame = art
                .frame(skin, 1 + (beat * 4.0) as usize)
                .at(at)
                .rotated(tilt(state.fall_speed * state.down) * state.down);
            frame.squashed((1.0 - Ease::CubicOut.at(beat)) * -0.2)
        };
        if let Some(ghost) = view.ghost {
            let at = view.between(ghost.was, ghost.at)
                - vec2(ghost.ticks_gone as f32 * view.level.scroll_speed, 0.0);
            let sprite = if ghost.ticks_gone > 0 {
                hit
            } else {
                art.animated(skin, view.now, 12.0)
            };
            gfx.draw(
                sprite
                    .at(at)
                    .rotated(tilt(ghost.at.y - ghost.was.y))
                    .flashed(0.55)
                    .faded(0.6),
            );
        }
        if state.alive && (state.bird.rebirths > 0 || state.reborn.is_running()) {
            let size = if state.reborn.is_running() { 2.2 } else { 1.1 };
            gfx.draw(gfx.ui("glow").at(at).scaled(size).tinted(FLAME).glowing());
        }
        if view.level.biome_at(state.pairs) == Biome::Embers && !view.run.is_over() {
            // A red bird needs a halo against that sky.
            gfx.draw(gfx.ui("glow").at(at).scaled(1.3).faded(0.6));
        }
        if let Some(race) = view.race {
            draw_banner(gfx, race.seat, bird.centre);
        }
        gfx.draw(bird.stretched(scale.x, scale.y * self.roll.at(view.now)));
    }
}

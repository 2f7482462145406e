//! The hero, and the ghost of an earlier run.

use super::Scene;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::game::{GameView, RaceView};
use crate::games::platformer::rules::{Platformer, Stance};
use crate::gfx::{Gfx, Sheet};
use crate::run::{AnyRun, Outcome};
use crate::ui::seats;
use crate::ui::theme::{INK, TEAL};

/// From the middle of the hero's hitbox up to that of the picture.
const TO_PICTURE: Vec2 = vec2(0.0, -8.0);
const FEET_BELOW: f32 = 22.0;
const BADGE_SIZE: f32 = 32.0;
const SPIN_SECONDS: f32 = 0.3;
pub const AFTERIMAGE: Tween<f32> = Tween::new(0.6, 0.0, 0.25, Ease::Linear);
/// With no dash left, the hero turns this colour.
const WINDED: Color = Color::hex(0x9fc4ff);

impl Scene {
    pub(super) fn draw_hero(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
        let hero = &view.state.hero;
        let now = view.now;
        draw_ghost(gfx, art, view);
        for afterimage in &self.afterimages {
            let opacity = AFTERIMAGE.at(now - afterimage.time);
            let quad = art
                .get("hero-dash")
                .at(afterimage.at + TO_PICTURE)
                .mirrored(hero.facing_left)
                .tinted(TEAL.faded(opacity))
                .flashed(0.5);
            gfx.draw(quad);
        }
        let at = view.between(hero.was, hero.centre()) + TO_PICTURE;
        if let Some(race) = view.race {
            draw_seat(gfx, race, at);
        }
        if view.state.respawn.is_running() {
            draw_death(gfx, art, at, now - self.died_at);
            return;
        }
        let sprite = match hero.stance {
            Stance::InPod => return,
            _ if view.run.outcome() == Outcome::Won => art.get("hero-cheer"),
            Stance::Climbing => {
                let rate = if hero.velocity.y == 0 { 0.0 } else { 8.0 };
                art.animated("hero-climb", now, rate)
            }
            Stance::Dashing => art.animated("hero-dash", now, 20.0),
            Stance::Sliding => art.animated("hero-slide", now, 10.0),
            Stance::Airborne if now - self.spun_at < SPIN_SECONDS => {
                art.animated("hero-spin", now - self.spun_at, 20.0)
            }
            Stance::Airborne if hero.velocity.y < 0 => art.get("hero-jump"),
            Stance::Airborne => art.animated("hero-fall", now, 8.0),
            Stance::Standing if hero.held.way().x != 0 => art.animated("hero-run", now, 16.0),
            Stance::Standing => art.animated("hero-idle", now, 6.0),
        };
        let squash = self.squash.at(now);
        let mut quad = sprite
            .at(at + vec2(0.0, FEET_BELOW * squash))
            .squashed(squash)
            .mirrored(hero.facing_left);
        if !hero.has_dash {
            quad = quad.tinted(WINDED);
        }
        gfx.draw(quad);
    }
}

/// Racers often run in step, so each badge has its own place over them, and each ring its own size.
fn draw_seat(gfx: &mut Gfx, race: RaceView, at: Vec2) {
    let from_middle = race.seat as f32 - (race.race.setup().players - 1) as f32 / 2.0;
    let scale = if race.is_split { 1.3 } else { 1.0 };
    let badge = at + vec2(from_middle * BADGE_SIZE, -58.0) * scale;
    let color = seats::color(race.seat);
    let head = at - vec2(0.0, 22.0);
    gfx.line(head, badge, 5.0, INK);
    gfx.line(head, badge, 2.5, color);
    let ring = gfx.ui("ring").at(at);
    gfx.draw(
        ring.sized(Vec2::splat(52.0 + 5.0 * race.seat as f32))
            .tinted(color),
    );
    seats::draw_badge(gfx, race.seat, badge, BADGE_SIZE * scale);
}

/// The hero tumbles up from where it died, and then falls.
fn draw_death(gfx: &mut Gfx, art: &Sheet, from: Vec2, seconds: f32) {
    let at = from + vec2(0.0, -330.0 * seconds + 800.0 * seconds * seconds);
    let flash = (1.0 - seconds * 8.0).max(0.0);
    gfx.draw(
        art.get("hero-hurt")
            .at(at)
            .rotated(seconds * 7.0)
            .flashed(flash),
    );
}

fn draw_ghost(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
    let Some(ghost) = view.ghost else { return };
    let motion = ghost.at - ghost.was;
    let pose = if motion.y != 0.0 {
        "hero-jump"
    } else if motion.x != 0.0 {
        "hero-run"
    } else {
        "hero-idle"
    };
    let at = view.between(ghost.was, ghost.at) + TO_PICTURE;
    gfx.draw(
        art.animated(pose, view.now, 14.0)
            .at(at)
            .mirrored(motion.x < 0.0)
            .flashed(0.55)
            .faded(0.6),
    );
}

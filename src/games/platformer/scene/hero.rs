//! The hero, and the ghost of an earlier run.

use super::Scene;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::game::GameView;
use crate::games::platformer::rules::{Platformer, Stance};
use crate::gfx::{Gfx, Sheet};
use crate::run::{AnyRun, Outcome};
use crate::ui::theme::TEAL;

/// From the middle of the hero's hitbox up to that of the picture.
const TO_PICTURE: Vec2 = vec2(0.0, -8.0);
const FEET_BELOW: f32 = 22.0;
const SPIN_SECONDS: f32 = 0.3;
pub const AFTERIMAGE: Tween<f32> = Tween::new(0.6, 0.0, 0.25, Ease::Linear);
/// With no dash left, the hero turns this colour.
const WINDED: Color = Color::hex(0x9fc4ff);

impl Scene {
    pub(super) fn draw_hero(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
        let (hero, now) = (&view.state.hero, view.now);
        draw_ghost(gfx, art, view);
        for &(at, left_at) in &self.afterimages {
            let image = art
                .get("hero-dash")
                .at(at + TO_PICTURE)
                .mirrored(hero.facing_left);
            gfx.draw(
                image
                    .tinted(TEAL.faded(AFTERIMAGE.at(now - left_at)))
                    .flashed(0.5),
            );
        }
        let at = view.between(hero.was, hero.centre()) + TO_PICTURE;
        if view.state.respawn.is_running() {
            let seconds = now - self.died_at;
            let at = at + vec2(0.0, -330.0 * seconds + 800.0 * seconds * seconds);
            return gfx.draw(
                art.get("hero-hurt")
                    .at(at)
                    .rotated(seconds * 7.0)
                    .flashed((1.0 - seconds * 8.0).max(0.0)),
            );
        }
        let sprite = match hero.stance {
            _ if view.run.outcome() == Outcome::Won => art.get("hero-cheer"),
            Stance::Climbing => art.animated(
                "hero-climb",
                now,
                if hero.velocity.y == 0 { 0.0 } else { 8.0 },
            ),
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
        let quad = sprite
            .at(at + vec2(0.0, FEET_BELOW * squash))
            .squashed(squash)
            .mirrored(hero.facing_left);
        gfx.draw(if hero.has_dash {
            quad
        } else {
            quad.tinted(WINDED)
        });
    }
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

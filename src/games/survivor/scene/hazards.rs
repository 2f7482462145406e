//! Enemy shots and warnings. They are all one hot pink, and are drawn over everything else.

use super::SPIN;
use crate::engine::color::Color;
use crate::engine::math::Vec2;
use crate::engine::updater::ticks;
use crate::game::GameView;
use crate::games::survivor::rules::{AttackKind, Enemy, Stance, Survivor};
use crate::gfx::{Gfx, Sheet};

pub const DANGER: Color = Color::hex(0xff2d6f);

pub fn draw_warnings(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
    for enemy in &view.state.enemies {
        if enemy.stance == Stance::Warning {
            draw_warning(gfx, view, enemy);
        }
    }
    for slam in &view.state.hazards.slams {
        let at = slam.area.centre;
        let size = Vec2::splat(slam.area.radius * 2.0);
        gfx.draw(gfx.ui("disc").at(at).sized(size).tinted(DANGER.faded(0.18)));
        gfx.draw(
            gfx.ui("disc")
                .at(at)
                .sized(size * slam.fuse.progress(view.blend))
                .tinted(DANGER.faded(0.35)),
        );
        gfx.draw(
            art.get("target")
                .at(at)
                .sized(size)
                .rotated(SPIN.at(view.now))
                .tinted(DANGER),
        );
    }
}

/// A charge shows its lane. Anything else draws a ring in toward the enemy.
fn draw_warning(gfx: &mut Gfx, view: &GameView<Survivor>, enemy: &Enemy) {
    let Some(attack) = enemy.next_attack(view.level) else {
        return;
    };
    let progress = (f32::from(enemy.stance_ticks) / ticks(attack.warning).max(1) as f32).min(1.0);
    if attack.kind == AttackKind::Charge {
        let lane = enemy.direction * attack.size();
        let side = enemy.direction.perp() * enemy.radius;
        gfx.line(
            enemy.at,
            enemy.at + lane * progress,
            enemy.radius * 2.0,
            DANGER.faded(0.28),
        );
        for edge in [enemy.at + side, enemy.at - side] {
            gfx.line(edge, edge + lane, 2.5, DANGER.faded(0.8));
        }
        let arrow = gfx
            .ui("icon-right")
            .at(enemy.at + lane)
            .sized(Vec2::splat(enemy.radius * 2.4));
        gfx.draw(arrow.facing(lane).tinted(DANGER));
    } else {
        let size = Vec2::splat(enemy.radius * (7.0 - 4.0 * progress));
        gfx.draw(
            gfx.ui("ring")
                .at(enemy.at)
                .sized(size)
                .tinted(DANGER.faded(0.3 + 0.7 * progress)),
        );
    }
}

pub fn draw_shots(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>, scale: f32) {
    for shot in &view.state.hazards.shots {
        let at = view.between(shot.at - shot.velocity, shot.at);
        // A white rim round a black one shows on any ground, even without colour.
        let disc = gfx.ui("disc").at(at);
        gfx.draw(disc.sized(Vec2::splat(29.0 * scale)));
        gfx.draw(disc.sized(Vec2::splat(25.0 * scale)).tinted(Color::BLACK));
        gfx.draw(
            art.get("hex")
                .at(at)
                .scaled(scale)
                .rotated(SPIN.at(view.now) * 4.0),
        );
    }
}

//! What a boss is about to do, and its lasers. They are all the colour of its shots.

use super::bodies::beam;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, direction, fan, sin};
use crate::engine::updater::ticks;
use crate::game::GameView;
use crate::games::neon_shooter::rules::{AttackKind, Enemy, FAN_RADIANS, NeonShooter, Stance};
use crate::gfx::{Gfx, Sheet};

pub const DANGER: Color = Color::hex(0xff2d6f);
const SIGHT_LINE_LENGTH: f32 = 170.0;

pub fn draw(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    for boss in &view.state.enemies {
        if boss.pattern.stance == Stance::Warning {
            draw_warning(gfx, art, view, boss);
        }
    }
    for blast in &view.state.blasts {
        let size = Vec2::splat(blast.area.radius * 2.0);
        let disc = gfx.ui("disc").at(blast.area.centre);
        let fuse = blast.fuse.progress(view.blend);
        gfx.draw(disc.sized(size * fuse).tinted(DANGER.faded(0.3)));
        let ring = gfx.ui("ring").at(blast.area.centre);
        gfx.draw(ring.sized(size).tinted(DANGER));
    }
    for lane in view.state.lanes(view.level) {
        let [from, to] = lane.line.ends;
        let width = lane.line.radius * 2.0;
        if lane.is_deadly {
            gfx.draw(beam(art, lane.line.ends, width * 5.0, DANGER));
            gfx.line(from, to, width, DANGER);
            gfx.line(
                from,
                to,
                width * (0.5 + 0.1 * sin(view.now * 40.0)),
                Color::WHITE,
            );
            continue;
        }
        gfx.line(from, to, width, DANGER.faded(0.2));
        let way = (to - from).normalize_or_zero();
        for side in [way.perp(), -way.perp()] {
            let edge = side * lane.line.radius;
            gfx.line(from + edge, to + edge, 2.0, DANGER);
        }
        if lane.turn != 0.0 {
            let sweep = way.perp() * lane.turn.signum();
            let arrow = gfx.ui("icon-right").at(from.midpoint(to) + sweep * 26.0);
            gfx.draw(arrow.sized(Vec2::splat(36.0)).facing(sweep).tinted(DANGER));
        }
    }
}

/// A ring closes in on the boss, and short lines show where its shots will go.
fn draw_warning(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>, boss: &Enemy) {
    let Some(attack) = boss.attack(view.level) else {
        return;
    };
    let progress = boss.pattern.ticks as f32 / ticks(attack.warning()) as f32;
    let color = DANGER.faded(0.3 + 0.7 * progress);
    let radius = boss.hitbox(view.level).radius;
    let size = Vec2::splat(radius * (5.0 - 2.6 * progress));
    gfx.draw(gfx.ui("ring").at(boss.at).sized(size).tinted(color));

    let aim = boss.pattern.aim;
    let count = attack.count();
    let mut reach = radius + SIGHT_LINE_LENGTH * progress;
    let ways: Vec<Vec2> = match attack.kind {
        AttackKind::Ring => (0..count)
            .map(|index| direction(index, count).rotate(aim))
            .collect(),
        AttackKind::Fan => fan(aim, count, FAN_RADIANS).collect(),
        AttackKind::Curtain => {
            reach *= 5.0;
            vec![aim.perp(), -aim.perp()]
        }
        _ => Vec::new(),
    };
    for way in ways {
        let ends = [boss.at + way * radius, boss.at + way * reach];
        gfx.draw(beam(art, ends, 16.0, color));
    }
}

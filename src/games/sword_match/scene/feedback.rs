//! What each event looks like.

use super::climb::Chooser;
use super::controller::Controller;
use super::units::UnitAnimation;
use super::{JADE, Scene, VERMILION, color_of, unit_animations};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Vec2, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::game::Effects;
use crate::games::sword_match::rules::{Act, Event, Obstacle, SwordMatch, cell_centre};
use crate::gfx::{Burst, Picture};
use crate::run::Run;
use crate::text::tr;
use crate::ui::theme::{CREAM, GOLD, MUTED, PINK};

const GLINT: Burst = Burst {
    count: 4,
    glows: true,
    size: (26.0, 2.0),
    ..Burst::TWINKLES
};
const SLASH: Burst = Burst {
    picture: Picture::Art("slash"),
    seconds: 0.25,
    size: (90.0, 150.0),
    ..Burst::RING
};
const INK_DROPS: Burst = Burst {
    picture: Picture::Art("splash"),
    count: 10,
    speed: 420.0,
    seconds: 0.7,
    size: (56.0, 10.0),
    drag: 0.88,
    ..Burst::TWINKLES
};
const SHARDS: Burst = Burst {
    count: 9,
    size: (26.0, 8.0),
    gravity: 700.0,
    speed: 300.0,
    ..INK_DROPS
};
const MOTE: Burst = Burst {
    count: 1,
    speed: 20.0,
    seconds: 0.7,
    ..GLINT
};

fn debris_color(obstacle: Obstacle) -> Color {
    match obstacle {
        Obstacle::Ice => Color::hex(0xcdf1ff),
        Obstacle::Chains => Color::hex(0x8e9aa6),
        Obstacle::Miasma => Color::hex(0xb06ae0),
        Obstacle::Urn => Color::hex(0xc98a52),
    }
}

fn color_of_act(act: Act) -> Color {
    match act {
        Act::Heal => Color::hex(0x8df05a),
        Act::Freeze => debris_color(Obstacle::Ice),
        Act::Chain => debris_color(Obstacle::Chains),
        Act::Miasma => debris_color(Obstacle::Miasma),
        Act::Strike => VERMILION,
        Act::Summon | Act::Move | Act::Walk | Act::Turn | Act::Shift => Color::hex(0xfff4dc),
    }
}

impl Scene {
    pub(super) fn on_event(
        &mut self,
        event: Event,
        run: &Run<SwordMatch>,
        now: f32,
        effects: &mut Effects,
    ) {
        let shows_damage = effects.preferences().shows_damage_numbers;
        let particles = &mut effects.particles;
        let state = run.state();
        let pop = |from| Tween::new(from, 1.0, 0.35, Ease::BackOut).delayed(now);
        let last_cell = cell_centre(state.board.size() - 1);
        let middle = last_cell.lerp_to(cell_centre(IVec2::ZERO), 0.5);
        match event {
            Event::Unsheathed(_) => self.seal_pop = pop(1.3),
            Event::Matched {
                shape,
                cascade,
                points,
            } => {
                for at in shape.cells() {
                    particles.burst(&GLINT, cell_centre(at), color_of(shape.element));
                }
                if state.matched.first() == Some(&shape) && state.finale.is_none() {
                    let at = shape.cells().map(cell_centre).sum::<Vec2>() / shape.count() as f32;
                    let text = if cascade > 1 {
                        tr!("sword-match-cascade", count = cascade)
                    } else {
                        format!("+{points}")
                    };
                    particles.number(
                        text,
                        at - vec2(0.0, 30.0),
                        22.0 + 2.0 * cascade.min(5) as f32,
                        CREAM,
                    );
                }
            }
            Event::Forged(forging) => particles.burst(
                &Burst::RING,
                cell_centre(forging.at),
                color_of(forging.element),
            ),
            Event::Fired(at, _) | Event::Boosted(_, at) => {
                particles.burst(&Burst::GLOW, cell_centre(at), GOLD);
                effects.shake(5.0);
            }
            Event::Paired(at) => {
                particles.burst(&INK_DROPS, cell_centre(at), GOLD);
                effects.flash(GOLD.faded(0.3));
                effects.freeze(6);
            }
            Event::Spent(projectile) => self.ink.push((projectile, now)),
            Event::Cut(at, element) => particles.burst(&GLINT, cell_centre(at), color_of(element)),
            Event::Hit {
                unit,
                at,
                damage,
                element,
                doubled,
                ..
            } => {
                self.units[unit].flinch = Tween::new(1.0, 0.0, 0.45, Ease::ElasticOut).delayed(now);
                particles.burst(&SLASH, cell_centre(at), Color::WHITE);
                particles.burst(&Burst::TWINKLES, cell_centre(at), color_of(element));
                let (mark, size, color) = if doubled {
                    ("!", 46.0, GOLD)
                } else {
                    ("", 34.0, CREAM)
                };
                if shows_damage {
                    particles.number(format!("−{damage}{mark}"), cell_centre(at), size, color);
                }
                effects.shake(if doubled { 6.0 } else { 4.0 });
                effects.freeze(2);
            }
            Event::Blocked(at) => {
                particles.burst(&GLINT, cell_centre(at), Color::WHITE);
                if state.unit_at(run.level(), at).is_some() {
                    particles.number(tr!("sword-match-blocked"), cell_centre(at), 22.0, MUTED);
                }
            }
            Event::Killed { at, .. } | Event::Unsealed { at, .. } | Event::Breached(at) => {
                for color in [Color::hex(0x10181a), CREAM] {
                    particles.burst(&INK_DROPS, cell_centre(at), color);
                }
                particles.burst(&Burst::RING, cell_centre(at), GOLD);
                effects.shake(7.0);
                effects.freeze(4);
            }
            Event::Cleared(at, obstacle) => {
                particles.burst(&SHARDS, cell_centre(at), debris_color(obstacle))
            }
            Event::Acted {
                unit,
                act,
                from,
                to,
            } => {
                if let Some(unit) = unit {
                    self.units[unit].scale = pop(1.3);
                }
                let color = color_of_act(act);
                for step in 1..=8 {
                    let at = cell_centre(from).lerp_to(cell_centre(to), step as f32 / 8.0);
                    particles.burst(&MOTE, at, color);
                }
                let burst = if matches!(act, Act::Move | Act::Walk) {
                    &Burst::PUFFS
                } else {
                    &Burst::RING
                };
                particles.burst(burst, cell_centre(to), color);
            }
            Event::Spawned { unit, at, .. } => {
                let mut animation = UnitAnimation::new(&state.units[unit]);
                animation.scale = pop(0.0);
                if unit < self.units.len() {
                    self.units[unit] = animation;
                } else {
                    self.units.push(animation);
                }
                particles.burst(&Burst::PUFFS, cell_centre(at), CREAM);
            }
            Event::Celebrated(at) => {
                self.seal_pop = pop(1.3);
                particles.number(
                    format!("+{}", run.level().tuning.finale_score),
                    cell_centre(at),
                    30.0,
                    GOLD,
                );
            }
            Event::Shuffled => particles.number(tr!("sword-match-new-deal"), middle, 30.0, CREAM),
            Event::Bent(at) => particles.burst(&Burst::RING, cell_centre(at), Color::WHITE),
            Event::Parried(mark) => {
                particles.burst(&Burst::RING, cell_centre(mark.at), JADE);
                particles.number(
                    tr!("sword-match-parried"),
                    cell_centre(mark.at),
                    22.0,
                    CREAM,
                );
            }
            Event::FriendHit { unit, at, .. } => {
                self.units[unit].flinch = Tween::new(1.0, 0.0, 0.45, Ease::ElasticOut).delayed(now);
                particles.burst(&INK_DROPS, cell_centre(at), VERMILION);
                particles.number(tr!("sword-match-friend-hit"), cell_centre(at), 30.0, CREAM);
                effects.shake(7.0);
                effects.freeze(10);
            }
            Event::Arrived { at, .. } | Event::Delivered(at) => {
                particles.burst(&Burst::TWINKLES, cell_centre(at), GOLD);
                particles.burst(&Burst::RING, cell_centre(at), JADE);
                particles.number(tr!("sword-match-safe"), cell_centre(at), 30.0, GOLD);
            }
            Event::Hurt { at, damage: 0 } => {
                particles.number(tr!("sword-match-guarded"), cell_centre(at), 22.0, CREAM);
            }
            Event::Hurt { at, damage } => {
                self.seal_pop = pop(1.4);
                particles.burst(&SLASH, cell_centre(at), VERMILION);
                particles.number(format!("−{damage}"), cell_centre(at), 40.0, PINK);
                effects.shake(6.0);
            }
            Event::Mended(amount) => {
                self.seal_pop = pop(1.3);
                particles.number(format!("+{amount}"), middle, 40.0, color_of_act(Act::Heal));
            }
            Event::WaveEnded(wave) => {
                particles.number(
                    tr!("sword-match-hud-wave", wave = wave + 1),
                    middle,
                    44.0,
                    GOLD,
                );
            }
            Event::Powered { power, .. } | Event::RelicTaken(power) => {
                self.power_pops[power] = pop(1.6);
            }
            // A move that was made ahead of time is for a board that has gone.
            Event::FightWon => self.controller = Controller::default(),
            Event::Chose => self.chooser = Chooser::default(),
            Event::FightBegan => {
                self.units = unit_animations(state);
                self.ink.clear();
                for animation in &mut self.units {
                    animation.scale = pop(0.0);
                }
            }
            Event::Summited => effects.flash(GOLD.faded(0.3)),
            Event::Swapped(_)
            | Event::Refused(_)
            | Event::Flew
            | Event::Landed
            | Event::Survived => {}
        }
    }
}

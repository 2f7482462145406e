//! How the scene answers each event: puffs, sparkles, feathers, shakes.

use super::bird::FLAME;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, vec2};
use crate::game::Effects;
use crate::games::flappy::rules::{Event, Flappy};
use crate::gfx::{Burst, Picture};
use crate::run::{AnyRun, Run};
use crate::text::tr;
use crate::ui::theme::{GOLD, PINK, TEAL};

/// Words go this far behind what they are about, clear of the way ahead.
const BESIDE: Vec2 = vec2(50.0, 0.0);
const FEATHERS: Burst = Burst {
    picture: Picture::Art("feather"),
    count: 14,
    speed: 300.0,
    seconds: 1.1,
    size: (18.0, 12.0),
    gravity: 420.0,
    ..Burst::TWINKLES
};
const WING_BEAT: Burst = Burst {
    count: 3,
    spread: 0.6,
    speed: 170.0,
    size: (13.0, 3.0),
    ..Burst::PUFFS
};

const TRAIL: Burst = Burst {
    count: 1,
    spread: 0.25,
    speed: 260.0,
    drag: 0.99,
    ..Burst::TWINKLES
};
const CONFETTI: Burst = Burst {
    count: 26,
    speed: 520.0,
    seconds: 1.2,
    gravity: 500.0,
    size: (26.0, 10.0),
    ..Burst::TWINKLES
};

pub fn on_event(event: Event, run: &Run<Flappy>, effects: &mut Effects) {
    let particles = &mut effects.particles;
    let down = run.state().down;
    match event {
        Event::Flapped(at) => particles.throw(
            &WING_BEAT,
            at + vec2(-12.0, 8.0 * down),
            vec2(-1.0, 0.7 * down),
            Color::WHITE,
        ),
        Event::Passed(at) => particles.burst(&Burst::RING, at, Color::WHITE.faded(0.6)),
        Event::Collected(at) => particles.burst(&Burst::TWINKLES, at, GOLD),
        Event::Grazed(at) => {
            particles.burst(&Burst::TWINKLES, at, Color::WHITE);
            if run.level().combo_limit == 0 {
                particles.number(tr!("flappy-close-call"), at - BESIDE, 18.0, TEAL);
            }
        }
        Event::Combo { at, points, .. } => {
            particles.burst(&Burst::TWINKLES, at, GOLD);
            let text = tr!("flappy-combo-points", points = points);
            particles.number(text, at - BESIDE, 18.0 + 2.0 * points.min(5) as f32, GOLD);
        }
        Event::Held(_, at) => particles.burst(&Burst::PUFFS, at, Color::WHITE),
        Event::Roared => effects.shake(4.0),
        Event::Reborn(at) => {
            particles.burst(&CONFETTI, at, FLAME);
            particles.burst(&Burst::RING, at, FLAME);
            effects.shake(6.0);
            effects.freeze(8);
        }
        Event::Flipped(at) => particles.burst(&Burst::RING, at, PINK),
        Event::Finished(at) => {
            for color in [GOLD, PINK, TEAL] {
                particles.burst(&CONFETTI, at, color);
            }
        }
        Event::Crashed(at) => {
            particles.burst(&FEATHERS, at, Color::WHITE);
            particles.burst(&Burst::RING, at, Color::WHITE);
            effects.flash(Color::WHITE.faded(0.7));
            effects.shake(8.0);
            effects.freeze(4);
        }
        Event::Gusted
        | Event::Medalled(_)
        | Event::ComboLost
        | Event::Warned
        | Event::Dodged(..) => {}
    }
}

/// A combo leaves sparks behind the bird, the more the longer it is.
pub fn leave_trail(run: &Run<Flappy>, effects: &mut Effects) {
    let state = run.state();
    let every = 6 - state.combo.min(5);
    if state.combo > 0 && !run.is_over() && run.tick().is_multiple_of(every) {
        let tail = state.centre() - vec2(14.0, 0.0);
        effects.particles.throw(&TRAIL, tail, Vec2::NEG_X, GOLD);
    }
}

//! How the scene answers each event: dust, squash, splinters, shakes.

use super::camera::Camera;
use super::{Mark, Scene};
use crate::engine::color::Color;
use crate::engine::math::{Vec2, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::game::Effects;
use crate::games::platformer::rules::{Event, Happening, Platformer, Stance};
use crate::gfx::{Burst, Particles, Picture};
use crate::run::{AnyRun, Run};
use crate::text::tr;
use crate::ui::theme::{GOLD, TEAL};

const DUST: Color = Color::hex(0xfff5e0);
pub const FOX: Color = Color::hex(0xf9822b);
const JUICES: [u32; 8] = [
    0xee3b42, 0xe02350, 0xffd23c, 0xff4f66, 0xffa21f, 0xdfee55, 0x9f5ce6, 0xff6677,
];
const KICK: Burst = Burst {
    count: 3,
    spread: 0.35,
    speed: 130.0,
    size: (13.0, 3.0),
    ..Burst::PUFFS
};
const STEP: Burst = Burst {
    count: 1,
    speed: 50.0,
    size: (11.0, 3.0),
    ..KICK
};
const POOF: Burst = Burst {
    count: 9,
    speed: 200.0,
    size: (26.0, 5.0),
    ..Burst::PUFFS
};
const CONFETTI: Burst = Burst {
    count: 16,
    speed: 460.0,
    spread: 0.8,
    seconds: 1.3,
    size: (16.0, 8.0),
    gravity: 520.0,
    drag: 0.96,
    ..Burst::TWINKLES
};
const SPLINTERS: Burst = Burst {
    picture: Picture::Art("splinter"),
    count: 9,
    speed: 380.0,
    spread: 1.6,
    seconds: 0.8,
    gravity: 1300.0,
    ..CONFETTI
};

fn celebrate(particles: &mut Particles, at: Vec2) {
    for juice in JUICES {
        particles.burst(&CONFETTI, at, Color::hex(juice));
    }
}

impl Scene {
    pub(super) fn on_event(
        &mut self,
        event: Event,
        run: &Run<Platformer>,
        now: f32,
        effects: &mut Effects,
    ) {
        let Event { what, at } = event;
        let particles = &mut effects.particles;
        let hero = &run.state().hero;
        let spring = |squash: f32| Tween::new(squash, 0.0, 0.25, Ease::QuadOut).delayed(now);
        match what {
            Happening::Jumped => {
                self.squash = spring(-0.25);
                for x in [-1.0, 1.0] {
                    particles.throw(&STEP, hero.feet(), vec2(x, 0.0), DUST);
                }
            }
            Happening::AirJumped => {
                self.spun_at = now;
                particles.burst(&Burst::RING, hero.feet(), DUST);
            }
            Happening::WallJumped => particles.throw(&KICK, at, hero.velocity.as_vec2(), DUST),
            Happening::Dashed => {
                particles.burst(&Burst::RING, at, TEAL);
                effects.shake(2.5);
                effects.freeze(2);
            }
            Happening::Landed { speed } => {
                self.squash = spring((speed * 0.025).min(0.35));
                for x in [-1.0, 1.0] {
                    particles.throw(&KICK, at, vec2(x, -0.2), DUST);
                }
            }
            Happening::Fruit(item) => {
                let juice = Color::hex(JUICES[item % JUICES.len()]);
                let count = run.state().fruit_count;
                let total = run.level().map.fruit.len();
                particles.burst(&Burst::TWINKLES, at, juice);
                particles.burst(&Burst::RING, at, Color::WHITE);
                particles.number(format!("{count}/{total}"), at, 16.0, GOLD);
            }
            Happening::Key | Happening::Unlocked => particles.burst(&CONFETTI, at, GOLD),
            Happening::Sprung => {
                self.squash = spring(-0.45);
                self.sprung = Some(Mark { at, time: now });
            }
            Happening::Crumbled => particles.throw(&KICK, at, Vec2::Y, DUST),
            Happening::Smashed => {
                particles.burst(&SPLINTERS, at, Color::WHITE);
                effects.shake(3.0);
            }
            Happening::Refilled => particles.burst(&Burst::TWINKLES, at, TEAL),
            Happening::Slammed => {
                particles.burst(&POOF, at + vec2(0.0, 28.0), DUST);
                effects.shake(4.0 - at.distance(hero.centre()) / 120.0);
            }
            Happening::Stomped(kind) if kind.is_boss() => celebrate(particles, at),
            Happening::ReachedGoal => celebrate(particles, at),
            Happening::Secret => {
                celebrate(particles, at);
                particles.number(tr!("platformer-secret-found"), at, 20.0, GOLD);
            }
            Happening::LongJumped | Happening::Launched => {
                particles.throw(&POOF, at, -hero.velocity.as_vec2(), DUST);
                particles.burst(&Burst::RING, at, GOLD);
            }
            Happening::Caught => particles.burst(&Burst::RING, at, DUST),
            Happening::Swapped => self.swapped_at = now,
            Happening::Rumbled(_) => effects.shake(3.5 - at.distance(hero.centre()) / 140.0),
            Happening::Stomped(_) | Happening::BossHit(_) => {
                let weight = if matches!(what, Happening::BossHit(_)) {
                    3
                } else {
                    1
                };
                self.squash = spring(0.4);
                particles.burst(&POOF, at, DUST);
                particles.burst(&Burst::TWINKLES, at, GOLD);
                effects.shake(3.0 * weight as f32);
                effects.freeze(3 * weight);
            }
            Happening::Alarm | Happening::BossPhase => effects.shake(3.0),
            Happening::Checkpoint => particles.burst(&CONFETTI, at, TEAL),
            Happening::Died => {
                self.died_at = now;
                particles.burst(&POOF, at, FOX);
                particles.burst(&Burst::TWINKLES, at, Color::WHITE);
                effects.shake(6.0);
                effects.freeze(3);
            }
            Happening::Respawned => {
                self.squash = spring(-0.6);
                self.camera = Camera::new(hero, run.level());
                self.pursuit = run.state().pursuit;
                self.pursuit_was = self.pursuit;
                self.pursuer_height = hero.feet().y;
                particles.burst(&Burst::RING, at, Color::WHITE);
            }
            Happening::Shot | Happening::Ignited => {}
        }
    }

    /// What the hero leaves behind while running, sliding or dashing.
    pub(super) fn leave_trails(&mut self, run: &Run<Platformer>, now: f32, effects: &mut Effects) {
        if run.is_over() || run.state().respawn.is_running() {
            return;
        }
        let hero = &run.state().hero;
        let every = |ticks| run.tick().is_multiple_of(ticks);
        let is_streaking = hero.stance == Stance::Dashing || hero.has_momentum(&run.level().tuning);
        match hero.stance {
            Stance::Standing if hero.velocity.x != 0 && every(8) => {
                let behind = hero.was - hero.centre() - Vec2::Y;
                effects.particles.throw(&STEP, hero.feet(), behind, DUST);
            }
            Stance::Sliding if every(5) => {
                let at_wall = hero.feet() + Vec2::X * hero.held.way().x as f32 * 9.0;
                effects.particles.burst(&STEP, at_wall, DUST);
            }
            _ if is_streaking && every(2) => self.afterimages.push(Mark {
                at: hero.was,
                time: now,
            }),
            _ => {}
        }
    }
}

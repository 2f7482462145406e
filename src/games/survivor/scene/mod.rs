//! The survivor on the screen.

mod cards;
mod hud;

use super::rules::{Event, Input, Level, Look, POTION_RADIUS, Survivor, shots};
use crate::engine::action::Action;
use crate::engine::collision::Circle;
use crate::engine::color::Color;
use crate::engine::heading::Heading;
use crate::engine::math::{TAU, Vec2, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::{TICK, per_tick};
use crate::gfx::{Burst, Gfx, Quad, Sheet};
use crate::level::Format;
use crate::run::{AnyRun, Run};
use crate::shell::{Card, Control, Effects, Feat, GameScene, Intent, Touch, View};
use crate::ui::theme::{CREAM, GOLD, PINK, TEAL};

const DEATH_FADE: Tween<f32> = Tween::new(1.0, 0.0, 0.2, Ease::CubicOut);
const BOB: Tween<f32> = Tween::new(-2.5, 2.5, 0.7, Ease::SineInOut).yoyo();
const SPIN: Tween<f32> = Tween::new(0.0, TAU, 4.0, Ease::Linear).repeating();
/// Each layer's top, and its speed as a share of the level's scroll speed.
const LAYERS: [(&str, f32, f32); 4] =
    [("clouds", 30.0, 0.18), ("castle", 280.0, 0.36), ("trees", 340.0, 1.0), ("mist", 450.0, 2.0)];
const STARDUST: Burst = Burst {
    count: 1,
    speed: 150.0,
    spread: 0.35,
    seconds: 0.7,
    size: (13.0, 2.0),
    drag: 0.98,
    glows: true,
    ..Burst::TWINKLES
};
const IMPACT: Burst = Burst { count: 3, seconds: 0.25, size: (16.0, 2.0), glows: true, ..Burst::TWINKLES };
const SMOKE: Burst = Burst { count: 7, speed: 170.0, size: (26.0, 6.0), ..Burst::PUFFS };
const FANFARE: Burst = Burst {
    count: 40,
    speed: 620.0,
    seconds: 1.1,
    size: (30.0, 4.0),
    drag: 0.94,
    glows: true,
    ..Burst::TWINKLES
};

/// Its picture, its frames a second, the radius that it was drawn for, and the colour of its smoke.
fn appearance(look: Look) -> (&'static str, f32, f32, Color) {
    match look {
        Look::Bat => ("bat", 10.0, 13.0, Color::hex(0xe660b4)),
        Look::Ghost => ("ghost", 7.0, 16.0, Color::hex(0xeefcff)),
        Look::Pumpkin => ("pumpkin", 10.0, 18.0, Color::hex(0xff8a2b)),
        Look::Crow => ("crow", 14.0, 13.0, Color::hex(0x6486e8)),
        Look::Eye => ("eye", 10.0, 16.0, Color::hex(0x5fc85a)),
        Look::OwlKing => ("owl-king", 7.0, 50.0, Color::hex(0x8a62c4)),
    }
}

struct Corpse {
    kind: usize,
    at: Vec2,
    died_at: f32,
}

pub struct Scene {
    corpses: Vec<Corpse>,
    cards: cards::Cards,
    hud: hud::Hud,
}

fn enemy_quad(art: &Sheet, view: &View<Survivor>, kind: usize, at: Vec2) -> Quad {
    let (name, rate, radius, _) = appearance(view.level.enemies[kind].look);
    // Each starts its wing beat from its height, so that a flock is not in step.
    let sprite = art.animated(name, view.now + (at.y * 0.002).abs(), rate);
    sprite.at(at).scaled(view.level.enemies[kind].radius / radius).mirrored(at.x < view.state.witch.at.x)
}

impl Scene {
    fn draw_witch(gfx: &mut Gfx, art: &Sheet, view: &View<Survivor>) {
        let witch = &view.state.witch;
        let at = view.between(witch.was, witch.at) + vec2(0.0, BOB.at(view.now));
        if witch.health == 0.0 {
            let seconds = view.now - view.run.tick() as f32 * TICK;
            return gfx.draw(
                art.get("witch-hurt")
                    .at(at + vec2(-60.0, 500.0 * seconds - 120.0) * seconds)
                    .rotated(seconds * -6.0),
            );
        }
        let recovery = witch.invulnerable.progress(view.blend);
        let sprite =
            if recovery < 0.3 { art.get("witch-hurt") } else { art.animated("witch", view.now, 10.0) };
        let blinking = witch.invulnerable.is_running() && ((recovery * 8.0) as u32).is_multiple_of(2);
        gfx.draw(gfx.ui("glow").at(at).scaled(2.2).tinted(GOLD.faded(0.22)).glowing());
        gfx.draw(sprite.at(at).rotated((witch.at.y - witch.was.y) * 0.05).flashed(if blinking {
            0.6
        } else {
            0.0
        }));
        for charge in 0..witch.shield_charges.min(3) {
            let (spin, scale) = (SPIN.at(view.now) + charge as f32, 0.95 + 0.12 * charge as f32);
            gfx.draw(art.get("shield").at(at).rotated(spin).scaled(scale).faded(0.8 / (1 + charge) as f32));
        }
    }

    fn draw_hitboxes(gfx: &mut Gfx, View { state, level, .. }: &View<Survivor>) {
        let shots = state.bullets.iter().chain(&state.hexes).map(|shot| Circle::new(shot.at, shots::RADIUS));
        let potions = state.potions.iter().map(|&at| Circle::new(at, POTION_RADIUS));
        let bodies = state.enemies.iter().map(|enemy| enemy.hitbox(level)).chain([state.witch.hitbox()]);
        bodies.chain(shots).chain(potions).for_each(|circle| gfx.circle(circle, TEAL));
    }

    fn react(&mut self, event: Event, run: &Run<Survivor>, now: f32, effects: &mut Effects) {
        let (particles, level) = (&mut effects.particles, run.level());
        match event {
            Event::Spawned { kind, .. } if level.enemies[kind].boss => effects.shake(9.0),
            Event::Hit { at, damage, .. } => {
                particles.burst(&IMPACT, at, GOLD);
                let beside = particles.rng.direction() * 12.0;
                particles.number(format!("{damage:.0}"), at + beside - vec2(0.0, 16.0), 15.0, CREAM);
            }
            Event::Killed { kind, at } => {
                self.corpses.push(Corpse { kind, at, died_at: now });
                particles.burst(&SMOKE, at, appearance(level.enemies[kind].look).3);
                if level.enemies[kind].boss {
                    [GOLD, PINK, TEAL].into_iter().for_each(|color| particles.burst(&FANFARE, at, color));
                    effects.flash(Color::WHITE.faded(0.7));
                    effects.shake(12.0);
                    effects.freeze(10);
                }
            }
            Event::Picked(_) => particles.burst(&FANFARE, run.state().witch.at, GOLD),
            Event::Drank(at) => {
                particles.burst(&Burst::TWINKLES, at, PINK);
                particles.number(
                    format!("+{:.0}", level.tuning.health * level.tuning.potion_heal),
                    at,
                    20.0,
                    Color::hex(0x8dff8a),
                );
            }
            Event::EnemyShot { at, .. } => particles.burst(&Burst::GLOW, at, PINK),
            Event::Blocked(at) => {
                particles.burst(&Burst::RING, at, TEAL);
                particles.burst(&Burst::TWINKLES, at, TEAL);
            }
            Event::Hurt { at, damage } => {
                particles.number(format!("−{damage:.0}"), at - vec2(0.0, 30.0), 22.0, PINK);
                effects.flash(Color::hex(0xf03048).faded(0.2));
                effects.shake(6.0);
                effects.freeze(3);
            }
            Event::Died(at) => particles.burst(&FANFARE, at, PINK),
            Event::Spawned { .. } | Event::Shot(_) | Event::GainedExp(_) | Event::LevelledUp => {}
        }
    }
}

impl GameScene for Scene {
    type Rules = Survivor;

    const CARD: &'static Card = &Card {
        title: "Little Witch",
        accent: Color::hex(0xa678ff),
        fits_upright: false,
        has_ghost: false,
        ranks_by_time: false,
        controls: &[
            Control::left("Fly"),
            Control::up("Fly"),
            Control::down("Fly"),
            Control::right("Fly"),
            Control::new(Action::Select, "Take a card", "Take a card", &["Space", "Enter", "PadA"]),
        ],
        touch: &[Touch::MoveStick("Drag anywhere to fly")],
    };

    fn new(run: &Run<Survivor>) -> Self {
        Self { corpses: Vec::new(), cards: cards::Cards::default(), hud: hud::Hud::new(run) }
    }

    fn input(&mut self, run: &Run<Survivor>, intent: &Intent) -> Input {
        match &run.state().growth.offer {
            Some(offer) => Input { pick: self.cards.pick(offer, intent), ..Input::default() },
            None => Input { heading: Heading::toward(intent.movement), pick: None },
        }
    }

    fn tick(&mut self, run: &Run<Survivor>, now: f32, effects: &mut Effects) {
        let state = run.state();
        self.corpses.retain(|corpse| now - corpse.died_at < DEATH_FADE.end());
        self.cards.tick(
            state.growth.offer.as_ref(),
            run.events().iter().any(|event| matches!(event, Event::Picked(_))),
        );
        self.hud.tick(run, now);
        run.events().iter().for_each(|&event| self.react(event, run, now, effects));
        if state.growth.offer.is_none() && !run.is_over() && run.tick().is_multiple_of(2) {
            effects.particles.throw(&STARDUST, state.witch.at + vec2(-30.0, 17.0), Vec2::NEG_X, GOLD);
        }
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &View<Survivor>) {
        let (art, state, scroll_speed) =
            (gfx.sheet(Level::GAME, 1.0), view.state, view.level.tuning.scroll_speed);
        gfx.draw(art.get("sky").filling(view.screen));
        for (name, top, depth) in LAYERS {
            gfx.band(art.get(name), top, view.now * scroll_speed * depth, Color::WHITE);
        }
        for &at in &state.potions {
            let at = view.between(at + vec2(per_tick(scroll_speed), 0.0), at) + vec2(0.0, BOB.at(view.now));
            gfx.draw(gfx.ui("glow").at(at).scaled(1.3).tinted(Color::hex(0x8dff8a).faded(0.6)).glowing());
            gfx.draw(art.get("potion").at(at));
        }
        for corpse in &self.corpses {
            let opacity = DEATH_FADE.at(view.now - corpse.died_at);
            gfx.draw(
                enemy_quad(&art, view, corpse.kind, corpse.at)
                    .scaled(1.3 - 0.3 * opacity)
                    .flashed(opacity)
                    .faded(opacity),
            );
        }
        for enemy in &state.enemies {
            let flinch = (1.0 - enemy.flinch.progress(view.blend))
                * if view.level.enemies[enemy.kind].boss { 0.3 } else { 1.0 };
            gfx.draw(
                enemy_quad(&art, view, enemy.kind, view.between(enemy.was, enemy.at))
                    .flashed(flinch)
                    .squashed(-flinch * 0.15),
            );
        }
        let place = |shot: &shots::Shot| view.between(shot.at - shot.velocity, shot.at);
        for bullet in &state.bullets {
            gfx.draw(gfx.ui("glow").at(place(bullet)).scaled(0.7).tinted(GOLD.faded(0.5)).glowing());
            gfx.draw(art.get("bolt").at(place(bullet)).facing(bullet.velocity));
        }
        view.effects.particles.draw(gfx, &art, view.blend);
        Self::draw_witch(gfx, &art, view);
        state
            .hexes
            .iter()
            .for_each(|hex| gfx.draw(art.get("hex").at(place(hex)).rotated(SPIN.at(view.now) * 4.0)));
        if view.shows_hitboxes {
            Self::draw_hitboxes(gfx, view);
        }
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &View<Survivor>) {
        let art = gfx.sheet(Level::GAME, 1.0);
        if let Some(offer) = view.state.growth.offer.as_ref().filter(|_| !view.run.is_over()) {
            self.cards.draw(gfx, &art, offer, view);
        }
        self.hud.draw(gfx, &art, view);
    }

    fn feats(run: &Run<Survivor>) -> Vec<Feat> {
        let life = run.status().life;
        vec![Feat::new("Half health left", life >= 0.5), Feat::new("Nine tenths left", life >= 0.9)]
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_dead_fade_over_200_ms_cubic_out() {
        assert_eq!([0.0, 0.1, 0.2].map(|seconds| super::DEATH_FADE.at(seconds)), [1.0, 0.125, 0.0]);
    }
}

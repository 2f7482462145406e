//! How the scene answers each event: particles, numbers, flares, shakes.

use super::Scene;
use super::creatures::Corpse;
use super::dangers::DANGER;
use super::spells::{Flare, FlareShape, color_of};
use super::wording::floating;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, vec2};
use crate::game::Effects;
use crate::games::survivor::rules::{Behaviour, Event, Loot, Survivor};
use crate::gfx::Burst;
use crate::run::Run;
use crate::ui::theme::{CREAM, GOLD, PINK, TEAL};

/// A late build lands hundreds of hits on a tick, and marking them all would hide the fight.
const HITS_SHOWN_A_TICK: usize = 3;
const SMOKES_A_TICK: usize = 4;
/// Far more than can be told apart. A level's numbers can make a hundred thousand.
const MAX_FLARES: usize = 600;
const MAX_CORPSES: usize = 2000;
const IMPACT: Burst = Burst {
    count: 3,
    seconds: 0.25,
    size: (16.0, 2.0),
    glows: true,
    ..Burst::TWINKLES
};
const SMOKE: Burst = Burst {
    count: 6,
    speed: 170.0,
    size: (26.0, 6.0),
    ..Burst::PUFFS
};
const FANFARE: Burst = Burst {
    count: 40,
    speed: 620.0,
    seconds: 1.1,
    size: (30.0, 4.0),
    drag: 0.94,
    glows: true,
    ..Burst::TWINKLES
};
const SHOCKWAVE: Burst = Burst {
    seconds: 0.6,
    size: (60.0, 1400.0),
    ..Burst::RING
};

impl Scene {
    pub(super) fn react(&mut self, run: &Run<Survivor>, now: f32, effects: &mut Effects) {
        let (level, witch, mut hits, mut kills) = (run.level(), run.state().witch.at, 0, 0);
        for &event in run.events() {
            let particles = &mut effects.particles;
            let mut flare = |shape, color| {
                if self.flares.len() < MAX_FLARES {
                    self.flares.push(Flare {
                        shape,
                        color,
                        began: now,
                    });
                }
            };
            match event {
                Event::Spawned { kind, .. } if level.enemies[kind].boss => {
                    self.hud
                        .announce(format!("Beware {}!", level.enemies[kind].title), now);
                    effects.shake(9.0);
                }
                Event::NewPhase { at, .. } => {
                    particles.burst(&SHOCKWAVE, at, DANGER);
                    effects.shake(10.0);
                    effects.freeze(6);
                }
                Event::Attacked { at, .. } => particles.burst(&Burst::GLOW, at, DANGER),
                Event::Slammed { at, radius } => {
                    flare(FlareShape::Blast(at, radius), DANGER);
                    effects.shake(5.0);
                }
                Event::Arced { weapon, from, to } => flare(
                    FlareShape::Arc(from, to),
                    color_of(level.weapons[weapon].tint),
                ),
                Event::Burst { weapon, at, radius } => match &level.weapons[weapon] {
                    weapon if weapon.behaviour == Behaviour::Lob => {
                        particles.burst(&SMOKE, at, color_of(weapon.tint))
                    }
                    weapon => flare(FlareShape::Blast(at, radius), color_of(weapon.tint)),
                },
                Event::Hit { at, damage, .. } if hits < HITS_SHOWN_A_TICK => {
                    particles.burst(&IMPACT, at, GOLD);
                    if hits == 0 {
                        let beside = particles.rng.direction() * 12.0 - vec2(0.0, 16.0);
                        particles.number(
                            floating(damage),
                            at + beside,
                            15.0 + (damage / 15.0).min(8.0),
                            CREAM,
                        );
                    }
                    hits += 1;
                }
                Event::Parried(at) => particles.burst(&IMPACT, at, Color::WHITE),
                Event::Killed { kind, at, radius } => {
                    if self.corpses.len() < MAX_CORPSES {
                        self.corpses.push(Corpse {
                            kind,
                            at,
                            radius,
                            died_at: now,
                        });
                    }
                    kills += 1;
                    if level.enemies[kind].boss {
                        [GOLD, PINK, TEAL]
                            .into_iter()
                            .for_each(|color| particles.burst(&FANFARE, at, color));
                        effects.flash(Color::WHITE.faded(0.7));
                        effects.shake(12.0);
                        effects.freeze(10);
                    } else if kills <= SMOKES_A_TICK {
                        particles.burst(&SMOKE, at, Color::hex(0xc9b8f0).faded(0.8));
                    }
                }
                Event::GainedExp(_) => particles.burst(&IMPACT, witch, TEAL),
                Event::Collected { loot, at } => celebrate(loot, run, at, self.health_was, effects),
                Event::Picked(_) | Event::Evolved { .. } => particles.burst(&FANFARE, witch, GOLD),
                Event::Blocked(at) => {
                    particles.burst(&Burst::RING, at, TEAL);
                    particles.burst(&Burst::TWINKLES, at, TEAL);
                }
                Event::Hurt { at, damage } => {
                    particles.number(
                        format!("−{}", floating(damage)),
                        at - vec2(0.0, 30.0),
                        24.0,
                        PINK,
                    );
                    effects.flash(Color::hex(0xf03048).faded(0.2));
                    effects.shake(6.0);
                    effects.freeze(3);
                }
                Event::Died(at) => particles.burst(&FANFARE, at, PINK),
                _ => {}
            }
        }
    }
}

fn celebrate(loot: Loot, run: &Run<Survivor>, at: Vec2, health_was: f32, effects: &mut Effects) {
    let (particles, amount) = (&mut effects.particles, loot.rule(run.level()).amount);
    match loot {
        Loot::Potion => {
            let most = run.state().build.most_health(run.level());
            let healed = (most * amount).min(most - health_was);
            particles.burst(&Burst::TWINKLES, at, PINK);
            if healed > 0.0 {
                particles.number(
                    format!("+{}", floating(healed)),
                    at,
                    22.0,
                    Color::hex(0x8dff8a),
                );
            }
        }
        Loot::Coins | Loot::Chest if amount < 1.0 => {}
        Loot::Coins | Loot::Chest => {
            particles.number(format!("+{}", amount as u32), at, 18.0, GOLD)
        }
        Loot::Magnet => particles.burst(&SHOCKWAVE, at, TEAL),
        Loot::Bomb => {
            particles.burst(&SHOCKWAVE, at, GOLD);
            effects.flash(Color::WHITE.faded(0.6));
            effects.shake(12.0);
        }
    }
}

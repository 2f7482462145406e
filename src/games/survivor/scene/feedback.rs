//! The effects that each event sets off: particles, numbers, flares, shakes.

use super::Scene;
use super::characters::Corpse;
use super::hazards::DANGER;
use super::land::site_color;
use super::spells::{Flare, FlareShape, tint_color};
use super::text::floating_number;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, vec2};
use crate::game::Effects;
use crate::games::survivor::rules::{Behaviour, Event, Hazard, Loot, Survivor, nearest_seat};
use crate::gfx::Burst;
use crate::run::Run;
use crate::text::tr;
use crate::ui::theme::{GOLD, PINK, TEAL};

/// A late build lands hundreds of hits on a tick, and marking them all would hide the fight.
const MAX_HITS_SHOWN_PER_TICK: usize = 3;
const MAX_SMOKES_PER_TICK: usize = 4;
/// Far more than can be told apart. A level's numbers can make a hundred thousand.
const MAX_FLARES: usize = 600;
const MAX_CORPSES: usize = 2000;
const BLOOD: Color = Color::hex(0xd02030);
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
    pub(super) fn on_events(&mut self, run: &Run<Survivor>, now: f32, effects: &mut Effects) {
        let level = run.level();
        let state = run.state();
        let shows_damage = effects.preferences().shows_damage_numbers;
        let mut hits = 0;
        let mut kills = 0;
        for &event in run.events() {
            let particles = &mut effects.particles;
            match event {
                Event::Spawned { kind, .. } if level.enemies[kind].boss => {
                    self.hud.announce(
                        tr!("survivor-hud-boss", name = &level.enemies[kind].title),
                        now,
                    );
                    effects.shake(9.0);
                }
                Event::NewPhase { at, .. } => {
                    particles.burst(&SHOCKWAVE, at, DANGER);
                    effects.shake(10.0);
                    effects.freeze(6);
                }
                Event::Attacked { at, .. } => particles.burst(&Burst::GLOW, at, DANGER),
                Event::Slammed { at, radius } => {
                    self.add_flare(FlareShape::Blast(at, radius), DANGER, now);
                    effects.shake(5.0);
                }
                Event::Arced { weapon, from, to } => {
                    let color = tint_color(level.weapons[weapon].tint);
                    self.add_flare(FlareShape::Arc(from, to), color, now);
                }
                Event::Burst { weapon, at, radius } => {
                    let weapon = &level.weapons[weapon];
                    let color = tint_color(weapon.tint);
                    if weapon.behaviour == Behaviour::Lob {
                        particles.burst(&SMOKE, at, color);
                    } else {
                        self.add_flare(FlareShape::Blast(at, radius), color, now);
                    }
                }
                Event::Hit { at, damage, .. } => {
                    if hits < MAX_HITS_SHOWN_PER_TICK {
                        particles.burst(&IMPACT, at, GOLD);
                    }
                    if shows_damage {
                        self.numbers.add(at, damage, now);
                    }
                    hits += 1;
                }
                Event::Visited { kind, at } => {
                    particles.burst(&SHOCKWAVE, at, site_color(kind));
                    particles.burst(&FANFARE, at, site_color(kind));
                }
                Event::Drank(at) => {
                    let to_witch = state.nearest_witch(at).at - at;
                    particles.throw(&IMPACT, at, to_witch.normalize_or(Vec2::X), BLOOD)
                }
                Event::HazardAnnounced { is_first: true } => {
                    self.hud.announce(hazard_warning(level.land.hazard), now);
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
                        for color in [GOLD, PINK, TEAL] {
                            particles.burst(&FANFARE, at, color);
                        }
                        effects.flash(Color::WHITE.faded(0.7));
                        effects.shake(12.0);
                        effects.freeze(10);
                    } else if kills <= MAX_SMOKES_PER_TICK {
                        particles.burst(&SMOKE, at, Color::hex(0xc9b8f0).faded(0.8));
                    }
                }
                Event::GainedExp(_) => {
                    for witch in state.witches.iter().filter(|witch| witch.is_flying()) {
                        particles.burst(&IMPACT, witch.at, TEAL);
                    }
                }
                Event::Collected { loot, at } => {
                    on_loot_collected(loot, run, at, &self.previous_health, effects)
                }
                Event::Picked { seat, .. } | Event::Evolved { seat, .. } => {
                    particles.burst(&FANFARE, state.witches[seat].at, GOLD)
                }
                Event::Blocked(at) => {
                    particles.burst(&Burst::RING, at, TEAL);
                    particles.burst(&Burst::TWINKLES, at, TEAL);
                }
                Event::Hurt { at, damage } => {
                    if shows_damage {
                        let text = format!("−{}", floating_number(damage));
                        particles.number(text, at - vec2(0.0, 30.0), 24.0, PINK);
                    }
                    effects.shake(6.0);
                    // One witch's hurt must not stop or blind her friends.
                    if state.witches.len() == 1 {
                        effects.flash(Color::hex(0xf03048).faded(0.2));
                        effects.freeze(3);
                    }
                }
                Event::Revived(at) => particles.burst(&FANFARE, at, TEAL),
                Event::Died(at) => particles.burst(&FANFARE, at, PINK),
                _ => {}
            }
        }
    }

    fn add_flare(&mut self, shape: FlareShape, color: Color, now: f32) {
        if self.flares.len() < MAX_FLARES {
            self.flares.push(Flare {
                shape,
                color,
                started_at: now,
            });
        }
    }
}

fn hazard_warning(hazard: Hazard) -> String {
    match hazard {
        Hazard::None => String::new(),
        Hazard::Mire => tr!("survivor-hazard-mire"),
        Hazard::Gale => tr!("survivor-hazard-gale"),
        Hazard::Eruption => tr!("survivor-hazard-eruption"),
        Hazard::Vortex => tr!("survivor-hazard-vortex"),
        Hazard::Fog => tr!("survivor-hazard-fog"),
        Hazard::Hands => tr!("survivor-hazard-hands"),
    }
}

fn on_loot_collected(
    loot: Loot,
    run: &Run<Survivor>,
    at: Vec2,
    previous_health: &[f32],
    effects: &mut Effects,
) {
    let particles = &mut effects.particles;
    let amount = loot.rule(run.level()).amount;
    match loot {
        Loot::Potion => {
            let seat = nearest_seat(&run.state().witches, at);
            let max_health = run.state().witches[seat].build.max_health(run.level());
            let healed = (max_health * amount).min(max_health - previous_health[seat]);
            particles.burst(&Burst::TWINKLES, at, PINK);
            if healed > 0.0 {
                particles.number(
                    format!("+{}", floating_number(healed)),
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

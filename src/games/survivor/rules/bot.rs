//! The survivor's bots. Both skilled ones dodge and gather; the novice does so late, and takes any card.

use super::{
    AttackKind, Card, Choice, HEX_RADIUS, Input, Level, Loot, Offer, Sky, Stance, Survivor, witch,
};
use crate::engine::heading::Heading;
use crate::engine::math::{SCREEN, Vec2, vec2};
use crate::engine::rng::Rng;
use crate::run::bot::steering::{Surroundings, Threat};
use crate::run::{Bot, BotView, Budget, ButtonMasher, Delayed, Skill};

const TICKS_BETWEEN_LOOKS: u32 = 3;
const NOTICE_DISTANCE: f32 = 170.0;
/// How long they look at the cards, so that a replay shows them.
const STEPS_TO_READ_CARDS: u32 = 45;
const NOVICE_SLIPS_ONE_IN: u32 = 8;

pub fn new(skill: Skill, rng: Rng) -> Box<dyn Bot<Survivor>> {
    match skill {
        Skill::Random => Box::new(ButtonMasher::new(rng)),
        _ => Box::new(Dodger {
            skill,
            rng,
            heading: Heading::STILL,
            lag: Delayed::default(),
            steps_reading: 0,
        }),
    }
}

struct Dodger {
    skill: Skill,
    rng: Rng,
    heading: Heading,
    lag: Delayed<Heading>,
    steps_reading: u32,
}

impl Dodger {
    /// The expert has no favourite weapon, so that its runs try them all.
    fn pick(&mut self, state: &Survivor, level: &Level, offer: &Offer) -> Choice {
        let worth = |&card: &Card| {
            self.rng.below(10)
                + if self.skill == Skill::Expert {
                    worth(state, level, card)
                } else {
                    0
                }
        };
        let best = offer
            .cards
            .iter()
            .map(worth)
            .enumerate()
            .max_by_key(|rated| rated.1);
        Choice::Take(best.map_or(0, |best| best.0 as u8))
    }
}

/// Weapons first, then what evolves them, then whatever adds to their damage.
fn worth(Survivor { build, .. }: &Survivor, level: &Level, card: Card) -> u32 {
    let rank = build.rank(card);
    match card {
        Card::Weapon(_) if rank == 0 => 85 - 8 * build.weapons.len() as u32,
        Card::Weapon(index) if level.weapons[index].evolves.is_some() => 60 + rank.min(8),
        Card::Weapon(_) => 58u32.saturating_sub(2 * rank),
        Card::Passive(index) => {
            let mut evolutions = build
                .weapons
                .iter()
                .filter_map(|held| level.weapons[held.index].evolves.as_ref());
            let gives = &level.passives[index].gives;
            match rank == 0 && evolutions.any(|evolution| evolution.with.index == index) {
                true => 62,
                false if gives.might + gives.rate + gives.area + gives.amount as f32 > 0.0 => {
                    50u32.saturating_sub(2 * rank)
                }
                false => 20 * rank.min(1) + 15,
            }
        }
        Card::Heal => 20,
        Card::Coins => 0,
    }
}

impl Bot<Survivor> for Dodger {
    fn decide(&mut self, sight: &BotView<Survivor>, _: &mut Budget) -> Option<Input> {
        let (state, level) = (sight.state(), sight.level());
        if let Some(offer) = &state.growth.offer {
            self.steps_reading += 1;
            let choice = self
                .steps_reading
                .is_multiple_of(STEPS_TO_READ_CARDS)
                .then(|| self.pick(state, level, offer));
            return Some(Input {
                choice,
                ..Input::default()
            });
        }
        if sight.tick().is_multiple_of(TICKS_BETWEEN_LOOKS) {
            self.heading = match self.skill == Skill::Novice && self.rng.one_in(NOVICE_SLIPS_ONE_IN)
            {
                true => Heading::toward(self.rng.direction()),
                false => surroundings(state, level)
                    .safest(16, |way| witch::velocity(level, &state.build, way)),
            };
        }
        let heading = if self.skill == Skill::Novice {
            self.lag.pass(self.heading)
        } else {
            Some(self.heading)
        };
        Some(Input {
            heading: heading.unwrap_or_default(),
            choice: None,
        })
    }
}

fn surroundings(state: &Survivor, level: &Level) -> Surroundings {
    let at = state.witch.at;
    let threat = |at, velocity, radius: f32| Threat {
        at,
        velocity,
        reach: radius + witch::RADIUS,
        homing: false,
    };
    let enemies = state
        .enemies
        .iter()
        .map(|enemy| threat(enemy.at, enemy.at - enemy.was, enemy.radius));
    let hexes = state
        .hazards
        .hexes
        .iter()
        .map(|hex| threat(hex.at, hex.velocity, HEX_RADIUS));
    let slams = state
        .hazards
        .slams
        .iter()
        .map(|slam| threat(slam.area.centre, Vec2::ZERO, slam.area.radius));
    // A charge is shown as a lane, and the part of that beside her is the place to leave.
    let lanes = state
        .enemies
        .iter()
        .filter(|enemy| enemy.stance != Stance::Roaming)
        .filter_map(|enemy| {
            let charge = enemy
                .next_attack(level)
                .filter(|attack| attack.kind == AttackKind::Charge)?;
            let along = (at - enemy.at).dot(enemy.way).clamp(0.0, charge.size());
            Some(threat(
                enemy.at + enemy.way * along,
                Vec2::ZERO,
                enemy.radius,
            ))
        });
    let all = enemies.chain(hexes).chain(slams).chain(lanes);
    let threats = all
        .filter(|threat| threat.at.distance(at) - threat.reach < NOTICE_DISTANCE)
        .collect();
    Surroundings {
        at,
        bounds: witch::bounds(level),
        threats,
        lure: lure(state, level),
        pull: 1.0,
        comfort: 45.0,
    }
}

/// The best thing to go for, for its distance.
fn lure(state: &Survivor, level: &Level) -> Vec2 {
    let (at, need) = (
        state.witch.at,
        1.0 - state.witch.health / state.build.most_health(level),
    );
    let level_exp = state.growth.exp_needed(level) as f32;
    let gems = state
        .spoils
        .gems
        .iter()
        .filter(|gem| gem.speed == 0.0)
        .map(|gem| (gem.at, 0.02 + gem.what as f32 / level_exp));
    let drops = state.spoils.drops.iter().map(|drop| match drop.what {
        Loot::Potion => (drop.at, (need - 0.15) * 4.0),
        Loot::Chest => (drop.at, 4.0),
        Loot::Magnet | Loot::Bomb => (drop.at, 0.8),
        Loot::Coins => (drop.at, 0.01),
    });
    // A boss must be kept in reach of her weapons.
    let bosses = state
        .enemies
        .iter()
        .filter(|enemy| enemy.is_boss && level.sky == Sky::Open);
    let bosses = bosses.map(|boss| {
        (
            boss.at + (at - boss.at).normalize_or_zero() * (boss.radius + 110.0),
            1.5,
        )
    });
    let appeal = |&(place, worth): &(Vec2, f32)| worth / (place.distance(at) + 60.0);
    let best = gems
        .chain(drops)
        .chain(bosses)
        .filter(|lure| lure.1 > 0.0)
        .max_by(|a, b| appeal(a).total_cmp(&appeal(b)));
    best.map_or(
        if level.sky == Sky::Open {
            at
        } else {
            SCREEN * vec2(0.35, 0.5)
        },
        |best| best.0,
    )
}

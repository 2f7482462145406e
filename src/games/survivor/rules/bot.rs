//! The survivor's bots. Both skilled ones dodge; the novice does so late, and takes any card.

use super::{Input, Level, Survivor, Upgrade, shots, witch};
use crate::engine::heading::Heading;
use crate::engine::math::{SCREEN, vec2};
use crate::engine::rng::Rng;
use crate::run::steering::{Surroundings, Threat};
use crate::run::{Bot, Budget, Delayed, Masher, Sight, Skill};

const TICKS_BETWEEN_LOOKS: u32 = 3;
const NOTICE_DISTANCE: f32 = 260.0;
/// How long they look at the cards, so that a replay shows them.
const STEPS_TO_READ_CARDS: u32 = 45;
const NOVICE_SLIPS_ONE_IN: u32 = 8;

pub fn new(skill: Skill, rng: Rng) -> Box<dyn Bot<Survivor>> {
    match skill {
        Skill::Random => Box::new(Masher::new(rng)),
        _ => Box::new(Dodger {
            skill,
            rng,
            heading: Heading::default(),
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
    fn pick(&mut self, state: &Survivor, cards: &[Upgrade]) -> u8 {
        if self.skill == Skill::Novice {
            return self.rng.below(cards.len() as u32) as u8;
        }
        // Shots, damage and rate of fire multiply each other, so it pays to keep them level.
        let cost = |upgrade| (state.growth.rank(upgrade) + 1) * [2, 5, 3, 4][upgrade as usize];
        (0..cards.len()).min_by_key(|&index| cost(cards[index])).unwrap_or(0) as u8
    }
}

impl Bot<Survivor> for Dodger {
    fn decide(&mut self, sight: &Sight<Survivor>, _: &mut Budget) -> Option<Input> {
        let (state, level) = (sight.state(), sight.level());
        if let Some(offer) = state.growth.offer {
            self.steps_reading += 1;
            let pick = self
                .steps_reading
                .is_multiple_of(STEPS_TO_READ_CARDS)
                .then(|| self.pick(state, &offer.cards));
            return Some(Input { pick, ..Input::default() });
        }
        if sight.tick().is_multiple_of(TICKS_BETWEEN_LOOKS) {
            self.heading = match self.skill == Skill::Novice && self.rng.one_in(NOVICE_SLIPS_ONE_IN) {
                true => Heading::toward(self.rng.direction()),
                false => {
                    surroundings(state, level).safest(8, |way| witch::velocity(level, &state.growth, way))
                }
            };
        }
        let heading =
            if self.skill == Skill::Novice { self.lag.pass(self.heading) } else { Some(self.heading) };
        Some(Input { heading: heading.unwrap_or_default(), pick: None })
    }
}

fn surroundings(state: &Survivor, level: &Level) -> Surroundings {
    let at = state.witch.at;
    let enemies = state.enemies.iter().map(|enemy| Threat {
        at: enemy.at,
        velocity: enemy.at - enemy.was,
        reach: level.enemies[enemy.kind].radius + witch::RADIUS,
        homing: true,
    });
    let reach = shots::RADIUS + witch::RADIUS;
    let hexes =
        state.hexes.iter().map(|hex| Threat { at: hex.at, velocity: hex.velocity, reach, homing: false });
    let threats = enemies.chain(hexes).filter(|threat| threat.at.distance(at) < NOTICE_DISTANCE).collect();
    let potion = state.potions.first().filter(|_| state.witch.health < level.tuning.health * 0.85);
    Surroundings {
        at,
        bounds: witch::bounds(),
        threats,
        lure: potion.copied().unwrap_or(SCREEN * vec2(0.35, 0.5)),
    }
}

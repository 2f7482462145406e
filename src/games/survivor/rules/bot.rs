//! The survivor's bots. Both skilled ones dodge and gather; the novice does so late, and takes any card.

use super::coven::{nearest_seat, tether};
use super::land_hazard::HAND_TURN;
use super::level::Land;
use super::{
    AttackKind, Build, Card, Choice, Hazard, Input, Level, Loot, Offer, SHOT_RADIUS, SiteKind, Sky,
    Stance, Survivor, VORTEX_CORE_RADIUS, mires_in, witch,
};
use crate::engine::collision::Circle;
use crate::engine::heading::Heading;
use crate::engine::math::{Rect, SCREEN, Vec2, vec2};
use crate::engine::rng::Rng;
use crate::run::bot::steering::{Surroundings, Terrain, Threat};
use crate::run::{Bot, BotView, Budget, ButtonMasher, Delayed, Skill};

const TICKS_BETWEEN_DECISIONS: u32 = 3;
const NOTICE_DISTANCE: f32 = 170.0;
/// How long a bot looks at the cards, so that a replay shows them.
const STEPS_TO_READ_CARDS: u32 = 45;
const NOVICE_SLIPS_ONE_IN: u32 = 8;
const CARD_SCORE_NOISE: u32 = 10;
const HEADINGS_TRIED: u32 = 16;
/// How far from a boss's edge the bot likes to stay.
const BOSS_STANDOFF: f32 = 110.0;
/// Added to a target's distance, so that a trifle close by does not outweigh everything else.
const TARGET_DISTANCE_BIAS: f32 = 60.0;
/// Nothing nearer the fog than this is worth going back for.
const FOG_STANDOFF: f32 = 150.0;
/// A long danger counts as this many threats to each side of its nearest point, this far apart.
const LINE_THREATS_A_SIDE: i32 = 4;
const LINE_THREAT_SPACING: f32 = 26.0;
const TETHER_GIVE: f32 = 60.0;
const FALLEN_FRIEND_VALUE: f32 = 8.0;

impl Terrain for Land {
    fn stop(&self, _: Vec2, to: Vec2) -> Vec2 {
        self.clear_of_obstacles(Circle::new(to, witch::RADIUS))
    }

    /// An obstacle is round, and corners nobody.
    fn room(&self, _: Vec2) -> f32 {
        f32::INFINITY
    }
}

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
        let mut best_index = 0;
        let mut best_score = 0;
        for (index, &card) in offer.cards.iter().enumerate() {
            let mut score = self.rng.below(CARD_SCORE_NOISE);
            if self.skill == Skill::Expert {
                score += card_score(&state.witches[offer.seat].build, level, card);
            }
            if score >= best_score {
                best_index = index;
                best_score = score;
            }
        }
        Choice::Take(best_index as u8)
    }

    fn choose_heading(&mut self, state: &Survivor, level: &Level, seat: usize) -> Heading {
        if self.skill == Skill::Novice && self.rng.one_in(NOVICE_SLIPS_ONE_IN) {
            return Heading::toward(self.rng.direction());
        }
        let witch = &state.witches[seat];
        let scale = state.speed_scale(level, witch);
        let drift = state.drift(level, witch);
        let velocity_for = |heading| witch::velocity(level, &witch.build, heading) * scale + drift;
        surroundings(state, level, seat).safest(HEADINGS_TRIED, &level.land, velocity_for)
    }
}

/// Rates a card from 0 to about 85: new weapons first, then what evolves them, then whatever adds
/// damage. The numbers only set that order, and `CARD_SCORE_NOISE` breaks near ties.
fn card_score(build: &Build, level: &Level, card: Card) -> u32 {
    let rank = build.rank(card);
    match card {
        Card::Weapon(_) if rank == 0 => 85 - 8 * build.weapons.len() as u32,
        Card::Weapon(index) if level.weapons[index].evolves.is_some() => 60 + rank.min(8),
        Card::Weapon(_) => 58u32.saturating_sub(2 * rank),
        Card::Passive(index) => {
            let gives = &level.passives[index].gives;
            let adds_damage = gives.might + gives.rate + gives.area + gives.amount as f32 > 0.0;
            if rank == 0 && build.evolves_with(level, index) {
                62
            } else if adds_damage {
                50u32.saturating_sub(2 * rank)
            } else {
                20 * rank.min(1) + 15
            }
        }
        Card::Heal => 20,
        Card::Coins => 0,
    }
}

impl Bot<Survivor> for Dodger {
    fn decide(&mut self, view: &BotView<Survivor>, _: &mut Budget) -> Option<Input> {
        let state = view.state();
        let level = view.level();
        if let Some(offer) = &state.progression.offer {
            self.steps_reading += 1;
            let has_read = self.steps_reading.is_multiple_of(STEPS_TO_READ_CARDS);
            let choice = has_read.then(|| self.pick(state, level, offer));
            return Some(Input {
                choice,
                ..Input::default()
            });
        }
        if view.tick().is_multiple_of(TICKS_BETWEEN_DECISIONS) {
            self.heading = self.choose_heading(state, level, view.seat());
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

fn surroundings(state: &Survivor, level: &Level, seat: usize) -> Surroundings {
    let witch_at = state.witches[seat].at;
    let mut threats = Vec::new();
    let mut notice = |at: Vec2, velocity: Vec2, radius: f32| {
        let reach = radius + witch::RADIUS;
        if at.distance(witch_at) - reach < NOTICE_DISTANCE {
            threats.push(Threat {
                at,
                velocity,
                reach,
                homing: false,
            });
        }
    };
    for enemy in &state.enemies {
        notice(enemy.at, enemy.at - enemy.previous_at, enemy.radius);
    }
    // Friends keep a little apart, so that one blow does not strike them all.
    for (other, friend) in state.witches.iter().enumerate() {
        if other < seat && friend.is_flying() {
            notice(friend.at, friend.velocity(), 0.0);
        }
    }
    for shot in &state.hazards.shots {
        notice(shot.at, shot.velocity, SHOT_RADIUS);
    }
    for slam in &state.hazards.slams {
        notice(slam.area.centre, Vec2::ZERO, slam.area.radius);
    }
    notice_land_hazard(state, level, witch_at, &mut notice);
    // A charge is telegraphed as a lane. The point of it nearest to the witch counts as a threat.
    for enemy in &state.enemies {
        if matches!(enemy.stance, Stance::Warning | Stance::Charging)
            && let Some(attack) = enemy.next_attack(level)
            && attack.kind == AttackKind::Charge
        {
            let along = (witch_at - enemy.at)
                .dot(enemy.direction)
                .clamp(0.0, attack.size());
            notice(enemy.at + enemy.direction * along, Vec2::ZERO, enemy.radius);
        }
    }
    let mut bounds = witch::bounds(level);
    if let Some(tether) = tether(level, state.witches.len(), state.focus()) {
        // The screen gives way a little when she pulls at its edge.
        let reach = tether.grown(TETHER_GIVE, TETHER_GIVE);
        bounds = Rect {
            min: bounds.nearest_to(reach.min),
            max: bounds.nearest_to(reach.max),
        };
    }
    Surroundings {
        at: witch_at,
        bounds,
        threats,
        lure: best_target(state, level, seat),
        pull: 1.0,
        comfort: 45.0,
    }
}

/// `notice` takes a danger's position, velocity and radius.
fn notice_land_hazard(
    state: &Survivor,
    level: &Level,
    witch_at: Vec2,
    notice: &mut impl FnMut(Vec2, Vec2, f32),
) {
    let hazard = &state.land_hazard;
    let is_near = hazard.presence() > 0.0;
    let offsets = (-LINE_THREATS_A_SIDE..=LINE_THREATS_A_SIDE)
        .map(|index| index as f32 * LINE_THREAT_SPACING);
    match level.land.hazard {
        Hazard::Mire => {
            for mire in mires_in(Circle::new(witch_at, NOTICE_DISTANCE).bounds()) {
                notice(mire, Vec2::ZERO, hazard.mire_radius());
            }
        }
        Hazard::Vortex if is_near => notice(hazard.at, Vec2::ZERO, VORTEX_CORE_RADIUS * 1.5),
        Hazard::Fog => {
            for offset in offsets {
                let front = vec2(hazard.at.x, witch_at.y + offset);
                notice(front, Vec2::X * hazard.fog_speed(), LINE_THREAT_SPACING);
            }
        }
        Hazard::Hands if is_near => {
            let hands = hazard.hands();
            for offset in offsets {
                let at = hands.nearest_to(witch_at + hazard.direction * offset);
                notice(at, (at - hazard.at).perp() * HAND_TURN, hands.radius);
            }
        }
        _ => {}
    }
}

/// Something to fly toward.
struct Target {
    at: Vec2,
    value: f32,
}

/// The position of the target with the best value for its distance. A level's worth of experience
/// has a value of 1.
fn best_target(state: &Survivor, level: &Level, seat: usize) -> Vec2 {
    let witch_at = state.witches[seat].at;
    let missing_health = 1.0 - state.witches[seat].life(level);
    let exp_needed = state.progression.exp_needed(level) as f32;

    let resting_gems = state.pickups.gems.iter().filter(|gem| gem.speed == 0.0);
    let own_gems = resting_gems.filter(|gem| nearest_seat(&state.witches, gem.at) == seat);
    let gems = own_gems.map(|gem| Target {
        at: gem.at,
        value: 0.02 + gem.item as f32 / exp_needed,
    });
    let drops = state.pickups.drops.iter().map(|drop| {
        let value = match drop.item {
            Loot::Potion => (missing_health - 0.15) * 4.0,
            Loot::Chest => 4.0,
            Loot::Magnet | Loot::Bomb => 0.8,
            Loot::Coins => 0.01,
        };
        Target { at: drop.at, value }
    });
    let sites = state.sites.iter().map(|site| {
        let value = match site.kind {
            SiteKind::Shrine => 0.3 + missing_health * 4.0,
            SiteKind::Altar(_) => 1.0,
        };
        Target { at: site.at, value }
    });
    // A boss must be kept in reach of her weapons.
    let bosses = state
        .enemies
        .iter()
        .filter(|enemy| enemy.is_boss && level.sky == Sky::Open);
    let near_bosses = bosses.map(|boss| Target {
        at: boss.at + (witch_at - boss.at).normalize_or_zero() * (boss.radius + BOSS_STANDOFF),
        value: 1.5,
    });

    let fallen = state.witches.iter().filter(|witch| !witch.is_flying());
    let friends = fallen.map(|friend| Target {
        at: friend.at,
        value: FALLEN_FRIEND_VALUE,
    });

    let has_fog = level.land.hazard == Hazard::Fog;
    let safe_from = state.land_hazard.at.x + FOG_STANDOFF;
    // What is off the screen is judged from its middle, or a team would pull two ways for ever.
    let view = state.visible_area(level);
    let score = |target: &Target| {
        let from = if view.contains(target.at) {
            witch_at
        } else {
            state.focus()
        };
        target.value / (target.at.distance(from) + TARGET_DISTANCE_BIAS)
    };
    let best = gems
        .chain(drops)
        .chain(sites)
        .chain(near_bosses)
        .chain(friends)
        .filter(|target| target.value > 0.0 && (!has_fog || target.at.x > safe_from))
        .max_by(|a, b| score(a).total_cmp(&score(b)));
    match best {
        Some(target) => target.at,
        None if has_fog => vec2(safe_from + FOG_STANDOFF * 2.0, witch_at.y),
        None if level.sky == Sky::Open => state.focus(),
        None => SCREEN * vec2(0.35, 0.5),
    }
}

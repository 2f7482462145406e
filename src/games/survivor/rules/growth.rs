//! Experience, levels and the cards that each level offers.

use super::{Event, Level};
use crate::engine::rng::Rng;
use crate::engine::updater::Timer;

/// Cards ignore input for 0.25 s, so that a key held for flying does not pick one.
const CARD_GUARD_STEPS: u32 = 15;
/// More would not fit in the fan.
const MOST_SHOTS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upgrade {
    MagicBullet,
    ArcaneShield,
    AttackUp,
    SpeedUp,
}

impl Upgrade {
    pub const ALL: [Self; 4] = [Self::MagicBullet, Self::ArcaneShield, Self::AttackUp, Self::SpeedUp];

    pub fn name(self) -> &'static str {
        ["magic-bullet", "arcane-shield", "attack-up", "speed-up"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Magic bullet", "Arcane shield", "Attack up", "Speed up"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub cards: [Upgrade; 3],
    pub guard: Timer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    pub level: u32,
    pub exp: u32,
    /// While there is one, time stands still.
    pub offer: Option<Offer>,
    picks_owed: u32,
    ranks: [u32; 4],
}

impl Growth {
    pub fn new() -> Self {
        Self { level: 1, exp: 0, offer: None, picks_owed: 0, ranks: [0; 4] }
    }

    pub fn exp_needed(&self, level: &Level) -> u32 {
        self.level.saturating_mul(level.tuning.exp_step)
    }

    /// How many times it has been picked.
    pub fn rank(&self, upgrade: Upgrade) -> u32 {
        self.ranks[upgrade as usize]
    }

    pub fn shots(&self) -> u32 {
        (1 + self.rank(Upgrade::MagicBullet)).min(MOST_SHOTS)
    }

    pub fn damage(&self, level: &Level) -> f32 {
        level.tuning.bullet_damage * (1.0 + level.tuning.attack_up * self.rank(Upgrade::AttackUp) as f32)
    }

    /// Multiplies her speed and her rate of fire.
    pub fn haste(&self, level: &Level) -> f32 {
        1.0 + level.tuning.speed_up * self.rank(Upgrade::SpeedUp) as f32
    }

    pub fn gain(&mut self, level: &Level, exp: u32, events: &mut Vec<Event>) {
        events.push(Event::GainedExp(exp));
        self.exp = self.exp.saturating_add(exp);
        while self.exp >= self.exp_needed(level) {
            self.exp -= self.exp_needed(level);
            self.level += 1;
            self.picks_owed += 1;
            events.push(Event::LevelledUp);
        }
    }

    /// Deals three different cards, if a pick is owed.
    pub fn offer_next(&mut self, rng: &mut Rng) {
        self.offer = (self.picks_owed > 0).then(|| {
            let mut deck = Upgrade::ALL;
            rng.shuffle(&mut deck);
            Offer { cards: [deck[0], deck[1], deck[2]], guard: Timer::new(CARD_GUARD_STEPS) }
        });
    }

    /// One step of looking at the cards. Returns the upgrade if one was taken.
    pub fn choose(&mut self, pick: Option<u8>, rng: &mut Rng) -> Option<Upgrade> {
        let offer = self.offer.as_mut()?;
        if offer.guard.is_running() {
            offer.guard.tick();
            return None;
        }
        let upgrade = *offer.cards.get(usize::from(pick?))?;
        self.ranks[upgrade as usize] += 1;
        self.picks_owed -= 1;
        self.offer_next(rng);
        Some(upgrade)
    }
}

//! Experience, and the cards and chests that stop time.

use super::{Build, Card, Choice, Event, Level, Survivor};
use crate::engine::rng::Rng;
use crate::engine::updater::Timer;

/// Cards ignore input for 0.25 s, so that a key held for flying does not pick one.
const GUARD_STEPS: u32 = 15;
const CARDS: usize = 3;
const BIG_CHEST_ONE_IN: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// To choose between, or what a chest has already given.
    pub cards: Vec<Card>,
    pub is_chest: bool,
    pub guard: Timer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    pub level: u32,
    pub exp: u32,
    /// While there is one, time stands still.
    pub offer: Option<Offer>,
    pub rerolls: u32,
    pub skips: u32,
    pub banishes: u32,
    pub chests_owed: u32,
    picks_owed: u32,
    banished: Vec<Card>,
    /// The part of a point that a bonus has added, and that has not yet been given.
    spare_exp: f32,
}

impl Growth {
    pub fn new(level: &Level, build: &Build) -> Self {
        Self {
            level: 1,
            exp: 0,
            offer: None,
            rerolls: level.tuning.rerolls + build.bonus.rerolls,
            skips: level.tuning.skips,
            banishes: level.tuning.banishes,
            chests_owed: 0,
            picks_owed: 0,
            banished: Vec::new(),
            spare_exp: 0.0,
        }
    }

    pub fn exp_needed(&self, level: &Level) -> u32 {
        self.level.saturating_mul(level.tuning.exp_step)
    }

    pub fn gain(&mut self, level: &Level, build: &Build, exp: u32, events: &mut Vec<Event>) {
        let boosted = exp as f32 * (1.0 + build.bonus.growth).max(0.0) + self.spare_exp;
        self.spare_exp = boosted.fract();
        events.push(Event::GainedExp(boosted as u32));
        self.exp = self.exp.saturating_add(boosted as u32);
        while self.exp >= self.exp_needed(level) {
            self.exp -= self.exp_needed(level);
            self.level += 1;
            self.picks_owed += 1;
            events.push(Event::LevelledUp);
        }
    }
}

impl Survivor {
    /// Opens a chest or deals cards, if either is owed.
    pub(super) fn offer_next(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let is_chest = self.growth.chests_owed > 0;
        let cards = if is_chest {
            self.growth.chests_owed -= 1;
            Some(self.open_chest(level, rng, events))
        } else {
            (self.growth.picks_owed > 0).then(|| self.deal(level, rng))
        };
        events.extend(cards.is_some().then_some(Event::Offered));
        self.growth.offer = cards.map(|cards| Offer {
            cards,
            is_chest,
            guard: Timer::new(GUARD_STEPS),
        });
    }

    fn deck(&self, level: &Level) -> Vec<Card> {
        let mut deck = self.build.candidates(level);
        deck.retain(|card| !self.growth.banished.contains(card));
        if level.tuning.useful_cards_only {
            deck.retain(|&card| self.build.has_use_for(level, card));
        }
        deck
    }

    fn deal(&self, level: &Level, rng: &mut Rng) -> Vec<Card> {
        let copies = |card| {
            vec![
                card;
                if self.build.rank(card) > 0 {
                    level.tuning.held_weight as usize
                } else {
                    1
                }
            ]
        };
        let (mut deck, mut cards): (Vec<Card>, _) = (
            self.deck(level).into_iter().flat_map(copies).collect(),
            Vec::new(),
        );
        while let Some(card) = rng.pick(&deck).filter(|_| cards.len() < CARDS) {
            deck.retain(|&other| other != card);
            cards.push(card);
        }
        if cards.is_empty() {
            vec![Card::Heal, Card::Coins]
        } else {
            cards
        }
    }

    /// An evolution if one is ready, or else more of what she holds.
    fn open_chest(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) -> Vec<Card> {
        if let Some(slot) = self.build.evolve(level) {
            let weapon = self.build.weapons[slot].index;
            self.spells.retain(|spell| spell.slot != slot);
            events.push(Event::Evolved { weapon });
            return vec![Card::Weapon(weapon)];
        }
        let count = if rng.one_in(BIG_CHEST_ONE_IN) {
            CARDS
        } else {
            1
        };
        let mut given = Vec::new();
        for _ in 0..count {
            let mut held = self.deck(level);
            held.retain(|card| self.build.rank(*card) > 0 && !given.contains(card));
            given.extend(rng.pick(&held).or(given.is_empty().then_some(Card::Coins)));
        }
        given.iter().for_each(|&card| self.apply(level, card));
        given
    }

    pub(super) fn apply(&mut self, level: &Level, card: Card) {
        let (health_before, shield_before) =
            (self.build.most_health(level), self.build.bonus.shield);
        self.build.raise(level, card);
        let healing = if card == Card::Heal {
            health_before * level.tuning.card_heal
        } else {
            0.0
        };
        self.witch.heal(
            level,
            &self.build,
            healing + (self.build.most_health(level) - health_before).max(0.0),
        );
        self.witch.shield_charges += self.build.bonus.shield - shield_before;
        if card == Card::Coins {
            self.coins = self.coins.saturating_add(level.tuning.card_coins);
        }
    }

    /// One step of looking at an offer.
    pub(super) fn choose(
        &mut self,
        level: &Level,
        choice: Option<Choice>,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let Some(offer) = &mut self.growth.offer else {
            return;
        };
        let guarded = offer.guard.is_running();
        offer.guard.tick();
        let (Some(choice), offer) = (choice.filter(|_| !guarded), offer.clone()) else {
            return;
        };
        let card = |place: u8| offer.cards.get(usize::from(place)).copied();
        let growth = &mut self.growth;
        match choice {
            _ if offer.is_chest => {}
            Choice::Take(place) if let Some(card) = card(place) => {
                growth.picks_owed -= 1;
                self.apply(level, card);
                events.push(Event::Picked(card));
            }
            Choice::Reroll if growth.rerolls > 0 => growth.rerolls -= 1,
            Choice::Skip if growth.skips > 0 => {
                (growth.skips, growth.picks_owed) = (growth.skips - 1, growth.picks_owed - 1);
                growth.gain(level, &self.build, growth.exp_needed(level) / 2, events);
            }
            Choice::Banish(place)
                if growth.banishes > 0
                    && let Some(card @ (Card::Weapon(_) | Card::Passive(_))) = card(place) =>
            {
                growth.banishes -= 1;
                growth.banished.push(card);
            }
            _ => return,
        }

        self.offer_next(level, rng, events);
    }
}

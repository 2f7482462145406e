//! Level-up cards and chests: dealing them, and applying the player's choice. Time stops while one shows.

use super::{Card, Choice, Event, Level, Slot, Survivor};
use crate::engine::rng::Rng;
use crate::engine::updater::Timer;

/// Cards ignore input for 0.25 s, so that a key held for flying does not pick one.
const INPUT_DELAY_STEPS: u32 = 15;
const CARDS_PER_OFFER: usize = 3;
const BIG_CHEST_ONE_IN: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// Whose cards they are.
    pub seat: usize,
    /// The cards to choose between, or those that a chest has already given.
    pub cards: Vec<Card>,
    pub is_chest: bool,
    pub input_delay: Timer,
}

impl Survivor {
    /// Opens a chest or deals cards, if either is pending.
    pub(super) fn offer_next(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let mut witches = self.witches.iter();
        let finder = witches.position(|witch| witch.pending_chests > 0);
        let is_chest = finder.is_some();
        let seat = finder.unwrap_or(self.progression.turn);
        let cards = if is_chest {
            self.witches[seat].pending_chests -= 1;
            self.open_chest(level, seat, rng, events)
        } else if self.progression.pending_picks > 0 {
            self.deal(level, seat, rng)
        } else {
            self.progression.offer = None;
            return;
        };
        events.push(Event::Offered);
        self.progression.offer = Some(Offer {
            seat,
            cards,
            is_chest,
            input_delay: Timer::new(INPUT_DELAY_STEPS),
        });
    }

    fn deck(&self, level: &Level, seat: usize) -> Vec<Card> {
        let build = &self.witches[seat].build;
        let mut deck = build.candidates(level);
        deck.retain(|card| !self.progression.banished.contains(card));
        if level.tuning.useful_cards_only {
            deck.retain(|&card| build.has_use_for(level, card));
        }
        deck
    }

    fn deal(&self, level: &Level, seat: usize, rng: &mut Rng) -> Vec<Card> {
        let mut deck = Vec::new();
        for card in self.deck(level, seat) {
            let is_held = self.witches[seat].build.rank(card) > 0;
            let copies = if is_held {
                level.tuning.held_weight as usize
            } else {
                1
            };
            deck.extend(std::iter::repeat_n(card, copies));
        }
        let mut cards = Vec::new();
        // The draw comes before the count is checked. Replays depend on that one spare draw.
        while let Some(card) = rng.pick(&deck)
            && cards.len() < CARDS_PER_OFFER
        {
            deck.retain(|&other| other != card);
            cards.push(card);
        }
        if cards.is_empty() {
            vec![Card::Heal, Card::Coins]
        } else {
            cards
        }
    }

    /// Gives an evolution if one is ready, or else raises cards that are already held. Returns what
    /// it gave.
    fn open_chest(
        &mut self,
        level: &Level,
        seat: usize,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) -> Vec<Card> {
        if let Some(index) = self.witches[seat].build.evolve(level) {
            let slot = Slot { seat, index };
            let weapon = self.weapon(slot).index;
            self.spells.retain(|spell| spell.slot != slot);
            events.push(Event::Evolved { seat, weapon });
            return vec![Card::Weapon(weapon)];
        }
        let count = if rng.one_in(BIG_CHEST_ONE_IN) {
            CARDS_PER_OFFER
        } else {
            1
        };
        let mut given = Vec::new();
        for _ in 0..count {
            let mut held = self.deck(level, seat);
            held.retain(|card| self.witches[seat].build.rank(*card) > 0 && !given.contains(card));
            match rng.pick(&held) {
                Some(card) => given.push(card),
                None if given.is_empty() => given.push(Card::Coins),
                None => {}
            }
        }
        for &card in &given {
            self.apply_card(level, seat, card);
        }
        given
    }

    pub(super) fn apply_card(&mut self, level: &Level, seat: usize, card: Card) {
        let witch = &mut self.witches[seat];
        let max_health_before = witch.build.max_health(level);
        let shield_before = witch.build.bonus.shield;
        witch.build.raise(level, card);
        let healing = if card == Card::Heal {
            max_health_before * level.tuning.card_heal
        } else {
            0.0
        };
        let max_health_gained = (witch.build.max_health(level) - max_health_before).max(0.0);
        witch.heal(level, healing + max_health_gained);
        witch.shield_charges += witch.build.bonus.shield - shield_before;
        if card == Card::Coins {
            self.coins = self.coins.saturating_add(level.tuning.card_coins);
        }
    }

    /// One step while an offer is showing.
    pub(super) fn step_offer(
        &mut self,
        level: &Level,
        choice: Option<Choice>,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let Some(offer) = &mut self.progression.offer else {
            return;
        };
        let ignores_input = offer.input_delay.is_running();
        offer.input_delay.tick();
        if ignores_input {
            return;
        }
        let Some(choice) = choice else {
            return;
        };
        let is_closed = offer.is_chest || self.apply_choice(level, choice, events);
        if is_closed {
            self.offer_next(level, rng, events);
        }
    }

    /// Applies a choice. Returns false, and changes nothing, if it is not available.
    fn apply_choice(&mut self, level: &Level, choice: Choice, events: &mut Vec<Event>) -> bool {
        let seat = self.progression.turn;
        match choice {
            Choice::Take(index) => {
                let Some(card) = self.offered_card(index) else {
                    return false;
                };
                self.end_turn();
                self.apply_card(level, seat, card);
                events.push(Event::Picked { seat, card });
            }
            Choice::Reroll => {
                if self.progression.rerolls == 0 {
                    return false;
                }
                self.progression.rerolls -= 1;
            }
            Choice::Skip => {
                if self.progression.skips == 0 {
                    return false;
                }
                self.progression.skips -= 1;
                self.end_turn();
                let exp = self.progression.exp_needed(level) / 2;
                self.progression
                    .gain(level, &self.witches[seat].build, exp, events);
            }
            Choice::Banish(index) => {
                let Some(card) = self.offered_card(index) else {
                    return false;
                };
                if self.progression.banishes == 0 || matches!(card, Card::Heal | Card::Coins) {
                    return false;
                }
                self.progression.banishes -= 1;
                self.progression.banished.push(card);
            }
        }
        true
    }

    fn end_turn(&mut self) {
        self.progression.pending_picks -= 1;
        self.progression.turn = (self.progression.turn + 1) % self.witches.len();
    }

    fn offered_card(&self, index: u8) -> Option<Card> {
        let offer = self.progression.offer.as_ref()?;
        offer.cards.get(usize::from(index)).copied()
    }
}

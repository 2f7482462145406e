//! The choices between fights: a relic, the next stop, a rest and a shop.

use super::Climb;
use crate::engine::rng::Rng;
use crate::games::sword_match::rules::level::{ClimbPlan, StopKind};
use crate::games::sword_match::rules::{Element, Event, Level, Phase, Rule, SwordMatch};

const RELICS_IN_A_SHOP: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Relic,
    Path,
    Rest,
    Shop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goods {
    /// An index into the level's powers.
    Relic(usize),
    Mend(u32),
    /// Adds this much to the full health.
    Train(u32),
    /// A stop of the next floor.
    Stop(usize),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub goods: Goods,
    /// In coins, before any discount.
    pub price: u32,
}

impl From<Goods> for Offer {
    fn from(goods: Goods) -> Self {
        Self { goods, price: 0 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub question: Question,
    pub offers: Vec<Offer>,
}

impl SwordMatch {
    pub fn choice(&self) -> Option<&Choice> {
        match &self.phase {
            Phase::Choosing(choice) => Some(choice),
            _ => None,
        }
    }

    pub fn price_of(&self, level: &Level, offer: Offer) -> u32 {
        let discount = self.rule_power(level, Rule::Haggle, Element::Metal);
        offer.price * 100_u32.saturating_sub(discount) / 100
    }

    pub fn can_take(&self, level: &Level, offer: Offer) -> bool {
        let coins = self.climb.as_ref().map_or(0, |climb| climb.coins);
        self.price_of(level, offer) <= coins
    }

    fn ask(&mut self, question: Question, offers: Vec<Offer>) {
        self.phase = Phase::Choosing(Choice { question, offers });
    }

    /// Up to `count` relics that the player lacks.
    fn draw_relics(&self, level: &Level, count: u32, rng: &mut Rng) -> Vec<usize> {
        let is_held = |power: usize| self.powers.iter().any(|held| held.power == power);
        let mut relics: Vec<usize> = level.relics().filter(|&power| !is_held(power)).collect();
        rng.shuffle(&mut relics);
        relics.truncate(count as usize);
        relics
    }

    /// Offers a relic if one is owed, and otherwise the way on.
    pub(super) fn ask_next(&mut self, level: &Level, rng: &mut Rng) {
        let Some(climb) = &mut self.climb else {
            return;
        };
        let ways = climb.stop().next.clone();
        if climb.relics_owed > 0 {
            climb.relics_owed -= 1;
            let count = climb.tier.relics_offered;
            let relics = self.draw_relics(level, count, rng);
            if !relics.is_empty() {
                let offers = relics.into_iter().map(|relic| Goods::Relic(relic).into());
                self.ask(Question::Relic, offers.collect());
                return;
            }
        }
        let offers = ways.into_iter().map(|stop| Goods::Stop(stop).into());
        self.ask(Question::Path, offers.collect());
    }

    fn open_shop(&mut self, level: &Level, plan: &ClimbPlan, rng: &mut Rng) {
        let mut offers = Vec::new();
        for relic in self.draw_relics(level, RELICS_IN_A_SHOP, rng) {
            offers.push(Offer {
                goods: Goods::Relic(relic),
                price: level.powers[relic].price,
            });
        }
        offers.push(Offer {
            goods: Goods::Mend(plan.medicine),
            price: plan.medicine_price,
        });
        offers.push(Goods::Leave.into());
        self.ask(Question::Shop, offers);
    }

    fn go_to(&mut self, level: &Level, stop: usize, rng: &mut Rng, events: &mut Vec<Event>) {
        let (Some(climb), Some(plan)) = (&mut self.climb, &level.climb) else {
            return;
        };
        climb.route.push(stop);
        match climb.stop().kind {
            StopKind::Rest => {
                let mend = Goods::Mend(climb.rest_of(plan));
                let train = Goods::Train(plan.training);
                self.ask(Question::Rest, vec![mend.into(), train.into()]);
            }
            StopKind::Shop => self.open_shop(level, plan, rng),
            StopKind::Fight | StopKind::Elite | StopKind::Boss => {
                self.begin_fight(level, rng, events);
            }
        }
    }

    pub fn choose(&mut self, level: &Level, index: usize, rng: &mut Rng, events: &mut Vec<Event>) {
        let Some(mut choice) = self.choice().cloned() else {
            return;
        };
        if index >= choice.offers.len() || !self.can_take(level, choice.offers[index]) {
            return;
        }
        let offer = choice.offers.remove(index);
        let price = self.price_of(level, offer);
        if let Some(climb) = &mut self.climb {
            climb.coins -= price;
        }
        events.push(Event::Chose);
        match offer.goods {
            Goods::Relic(relic) => {
                self.hold(level, relic);
                events.push(Event::RelicTaken(relic));
            }
            Goods::Mend(amount) => self.mend(amount, events),
            Goods::Train(amount) => {
                if let Some(health) = &mut self.health {
                    health.full += amount;
                }
                self.mend(amount, events);
            }
            Goods::Stop(stop) => return self.go_to(level, stop, rng, events),
            Goods::Leave => return self.ask_next(level, rng),
        }
        if choice.question == Question::Shop {
            self.phase = Phase::Choosing(choice);
        } else {
            self.ask_next(level, rng);
        }
    }
}

impl Climb {
    fn rest_of(&self, plan: &ClimbPlan) -> u32 {
        plan.rest * self.tier.rest_percent / 100
    }
}

//! Choosing from an offer: where its cards and buttons are, and what keys and pointers do to them.

use crate::engine::action::Action;
use crate::engine::math::{Rect, SCREEN, Vec2, vec2};
use crate::games::survivor::rules::{Choice, Growth, Offer};
use crate::input::{Intent, PointerPhase};

pub const CARD_SIZE: Vec2 = vec2(176.0, 236.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Card(u8),
    Reroll,
    Skip,
    /// Makes the next card that is chosen leave the run.
    Banish,
}

/// A row of things to choose, each with its area.
type Row = Vec<(Spot, Rect)>;

pub fn cards(offer: &Offer) -> Row {
    let middle = (offer.cards.len() as f32 - 1.0) / 2.0;
    let area = |index: u8| {
        Rect::centred(
            SCREEN * vec2(0.5 + 0.2 * (f32::from(index) - middle), 0.6),
            CARD_SIZE,
        )
    };
    (0..offer.cards.len() as u8)
        .map(|index| (Spot::Card(index), area(index)))
        .collect()
}

/// Those that she has uses of.
pub fn buttons(offer: &Offer, growth: &Growth) -> Row {
    let area = |x: f32| Rect::centred(vec2(SCREEN.x * x, 488.0), vec2(150.0, 44.0));
    let all = [
        (Spot::Reroll, area(0.3)),
        (Spot::Skip, area(0.5)),
        (Spot::Banish, area(0.7)),
    ];
    all.into_iter()
        .filter(|&(spot, _)| !offer.is_chest && uses_of(spot, growth) > 0)
        .collect()
}

pub fn uses_of(button: Spot, growth: &Growth) -> u32 {
    match button {
        Spot::Reroll => growth.rerolls,
        Spot::Skip => growth.skips,
        Spot::Banish => growth.banishes,
        Spot::Card(_) => 1,
    }
}

pub struct Chooser {
    pub focus: Spot,
    pub is_banishing: bool,
    pressed: Option<Spot>,
}

impl Chooser {
    pub fn new(offer: Option<&Offer>) -> Self {
        let middle = offer.map_or(0, |offer| offer.cards.len() as u8 / 2);
        Self {
            focus: Spot::Card(middle),
            is_banishing: false,
            pressed: None,
        }
    }

    pub fn choose(&mut self, offer: &Offer, growth: &Growth, intent: &Intent) -> Option<Choice> {
        if offer.guard.is_running() {
            return None;
        }
        let rows = [cards(offer), buttons(offer, growth)];
        self.move_focus(&rows, intent.pressed.movement());
        let mut chosen = intent.pressed.has(Action::Select).then_some(self.focus);
        for &(phase, at) in &intent.pointer_events {
            let under = rows
                .iter()
                .flatten()
                .find(|spot| spot.1.contains(at))
                .map(|spot| spot.0);
            self.focus = under.unwrap_or(self.focus);
            match phase {
                PointerPhase::Down => self.pressed = under.or(offer.is_chest.then_some(self.focus)),
                // A finger that was steering when the cards came up must not pick one by lifting.
                PointerPhase::Up => {
                    chosen = self
                        .pressed
                        .take()
                        .filter(|&spot| offer.is_chest || Some(spot) == under)
                }
                PointerPhase::Move => {}
            }
        }
        match chosen? {
            Spot::Card(place) if self.is_banishing => Some(Choice::Banish(place)),
            Spot::Card(place) => Some(Choice::Take(place)),
            Spot::Reroll => Some(Choice::Reroll),
            Spot::Skip => Some(Choice::Skip),
            Spot::Banish => {
                *self = Self {
                    is_banishing: !self.is_banishing,
                    ..Self::new(Some(offer))
                };
                None
            }
        }
    }

    fn move_focus(&mut self, rows: &[Row; 2], way: Vec2) {
        let all = || rows.iter().flatten();
        let Some(here) = all()
            .find(|spot| spot.0 == self.focus)
            .map(|spot| spot.1.centre())
        else {
            return;
        };
        let lies_that_way = |there: Vec2| {
            if way.y == 0.0 {
                there.y == here.y && (there.x - here.x) * way.x > 0.0
            } else {
                (there.y - here.y) * way.y > 0.0
            }
        };
        let nearest = all()
            .filter(|spot| lies_that_way(spot.1.centre()))
            .min_by_key(|spot| spot.1.centre().distance(here) as u32);
        self.focus = nearest.map_or(self.focus, |spot| spot.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::updater::Timer;
    use crate::games::survivor::rules::{Card, Survivor};
    use crate::run::testing::start;

    fn offer() -> Offer {
        Offer {
            cards: vec![Card::Heal; 3],
            is_chest: false,
            guard: Timer::new(0),
        }
    }

    fn last_choice(intents: impl IntoIterator<Item = Intent>) -> Option<Choice> {
        let run = start::<Survivor>(serde_json::json!({"preset": "modern"}));
        let mut chooser = Chooser::new(Some(&offer()));
        intents.into_iter().fold(None, |_, intent| {
            chooser.choose(&offer(), &run.state().growth, &intent)
        })
    }

    fn by_keys(keys: &[Action]) -> Option<Choice> {
        last_choice(keys.iter().map(|&key| Intent {
            pressed: [key].into_iter().collect(),
            ..Intent::default()
        }))
    }

    #[test]
    fn the_cards_are_where_the_original_had_them() {
        let centres: Vec<Vec2> = cards(&offer())
            .iter()
            .map(|card| card.1.centre().round())
            .collect();
        assert_eq!(centres, [288.0, 480.0, 672.0].map(|x| vec2(x, 324.0)));
    }

    #[test]
    fn keys_reach_every_card_and_button() {
        use Action::*;
        assert_eq!(by_keys(&[Right, Select]), Some(Choice::Take(2)));
        assert_eq!(by_keys(&[Down, Select]), Some(Choice::Skip));
        assert_eq!(by_keys(&[Down, Left, Select]), Some(Choice::Reroll));
        assert_eq!(
            by_keys(&[Right, Down, Select, Left, Select]),
            Some(Choice::Banish(0))
        );
    }

    #[test]
    fn cards_take_the_pointer_but_not_a_finger_that_only_lifts() {
        let [down, up] =
            [PointerPhase::Down, PointerPhase::Up].map(|phase| (phase, vec2(672.0, 324.0)));
        let by_pointer = |pointer_events| {
            last_choice([Intent {
                pointer_events,
                ..Intent::default()
            }])
        };
        assert_eq!(
            (by_pointer(vec![down, up]), by_pointer(vec![up])),
            (Some(Choice::Take(2)), None)
        );
    }
}

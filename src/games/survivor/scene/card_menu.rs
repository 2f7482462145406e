//! The menu of an offer: where its cards and buttons are, and what keys and pointers do to them.

use crate::engine::action::Action;
use crate::engine::math::{Rect, SCREEN, Vec2, vec2};
use crate::engine::updater::TICK;
use crate::games::survivor::rules::{Card, Choice, Offer, Progression};
use crate::input::{ChoiceGuard, Intent, PointerPhase};

pub const CARD_SIZE: Vec2 = vec2(176.0, 236.0);
/// Long enough to notice that the cards have come up. The rules' own delay is shorter.
const GUARD_SECONDS: f32 = 0.5;
/// A pointer that comes up further than this from where it went down was steering.
const TAP_REACH: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuItem {
    Card(u8),
    Reroll,
    Skip,
    /// Makes the next card that is chosen leave the run.
    Banish,
}

/// A card or a button, and its area on the screen.
#[derive(Clone, Copy)]
pub struct MenuEntry {
    pub item: MenuItem,
    pub area: Rect,
}

pub fn cards(offer: &Offer) -> Vec<MenuEntry> {
    let middle = (offer.cards.len() as f32 - 1.0) / 2.0;
    let mut entries = Vec::new();
    for index in 0..offer.cards.len() as u8 {
        let centre = SCREEN * vec2(0.5 + 0.2 * (f32::from(index) - middle), 0.6);
        entries.push(MenuEntry {
            item: MenuItem::Card(index),
            area: Rect::centred(centre, CARD_SIZE),
        });
    }
    entries
}

/// The buttons that have uses left. A chest has none.
pub fn buttons(offer: &Offer, progression: &Progression) -> Vec<MenuEntry> {
    // With nothing left to deal, a reroll would be wasted and a banish refused.
    let is_deck_empty = offer.cards.contains(&Card::Coins);
    let mut entries = Vec::new();
    for (item, x) in [
        (MenuItem::Reroll, 0.3),
        (MenuItem::Skip, 0.5),
        (MenuItem::Banish, 0.7),
    ] {
        let is_of_use = item == MenuItem::Skip || !is_deck_empty;
        if !offer.is_chest && is_of_use && uses_left(item, progression) > 0 {
            let area = Rect::centred(vec2(SCREEN.x * x, 488.0), vec2(150.0, 44.0));
            entries.push(MenuEntry { item, area });
        }
    }
    entries
}

pub fn uses_left(button: MenuItem, progression: &Progression) -> u32 {
    match button {
        MenuItem::Reroll => progression.rerolls,
        MenuItem::Skip => progression.skips,
        MenuItem::Banish => progression.banishes,
        MenuItem::Card(_) => 1,
    }
}

pub struct CardMenu {
    pub focus: MenuItem,
    pub is_banishing: bool,
    guard: ChoiceGuard,
    pressed: Option<MenuItem>,
    pressed_at: Vec2,
}

impl CardMenu {
    pub fn new(offer: Option<&Offer>) -> Self {
        let middle = offer.map_or(0, |offer| offer.cards.len() as u8 / 2);
        Self {
            focus: MenuItem::Card(middle),
            is_banishing: false,
            guard: ChoiceGuard::new(GUARD_SECONDS),
            pressed: None,
            pressed_at: Vec2::ZERO,
        }
    }

    pub fn takes_input(&self) -> bool {
        self.guard.is_open()
    }

    pub fn choose(
        &mut self,
        offer: &Offer,
        progression: &Progression,
        intent: &Intent,
    ) -> Option<Choice> {
        let has_press = intent.pressed.has(Action::Select) || intent.has_pointer_press();
        self.guard.update(TICK, has_press);
        if !self.takes_input() || offer.input_delay.is_running() {
            return None;
        }
        let mut entries = cards(offer);
        entries.extend(buttons(offer, progression));
        self.move_focus(&entries, intent.pressed.movement());
        let mut chosen = intent.pressed.has(Action::Select).then_some(self.focus);
        for &(phase, at) in &intent.pointer_events {
            let hovered = entries
                .iter()
                .find(|entry| entry.area.contains(at))
                .map(|entry| entry.item);
            if let Some(item) = hovered {
                self.focus = item;
            }
            if phase == PointerPhase::Down {
                self.pressed_at = at;
            }
            match phase {
                // A press anywhere closes a chest.
                PointerPhase::Down if offer.is_chest => self.pressed = Some(self.focus),
                PointerPhase::Down => self.pressed = hovered,
                // A finger that was steering when the cards came up must not pick one by lifting.
                PointerPhase::Up => {
                    let pressed = self.pressed.take();
                    let is_tap = at.distance(self.pressed_at) <= TAP_REACH;
                    chosen = if is_tap && (offer.is_chest || pressed == hovered) {
                        pressed
                    } else {
                        None
                    };
                }
                PointerPhase::Move => {}
            }
        }
        match chosen? {
            MenuItem::Card(index) if self.is_banishing => Some(Choice::Banish(index)),
            MenuItem::Card(index) => Some(Choice::Take(index)),
            MenuItem::Reroll => Some(Choice::Reroll),
            MenuItem::Skip => Some(Choice::Skip),
            MenuItem::Banish => {
                self.is_banishing = !self.is_banishing;
                self.focus = Self::new(Some(offer)).focus;
                None
            }
        }
    }

    fn move_focus(&mut self, entries: &[MenuEntry], direction: Vec2) {
        let Some(focused) = entries.iter().find(|entry| entry.item == self.focus) else {
            return;
        };
        let here = focused.area.centre();
        let lies_that_way = |there: Vec2| {
            if direction.y == 0.0 {
                there.y == here.y && (there.x - here.x) * direction.x > 0.0
            } else {
                (there.y - here.y) * direction.y > 0.0
            }
        };
        let nearest = entries
            .iter()
            .filter(|entry| lies_that_way(entry.area.centre()))
            .min_by_key(|entry| entry.area.centre().distance(here) as u32);
        if let Some(entry) = nearest {
            self.focus = entry.item;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::updater::Timer;
    use crate::games::survivor::rules::Survivor;
    use crate::run::testing::start;

    fn offer() -> Offer {
        Offer {
            seat: 0,
            cards: vec![Card::Heal; 3],
            is_chest: false,
            input_delay: Timer::new(0),
        }
    }

    fn last_choice(intents: impl IntoIterator<Item = Intent>) -> Option<Choice> {
        let run = start::<Survivor>(serde_json::json!({"preset": "modern"}));
        let mut menu = CardMenu::new(Some(&offer()));
        menu.guard = ChoiceGuard::new(0.0);
        let mut choice = None;
        for intent in intents {
            choice = menu.choose(&offer(), &run.state().progression, &intent);
        }
        choice
    }

    fn by_keys(keys: &[Action]) -> Option<Choice> {
        last_choice(keys.iter().map(|&key| Intent {
            pressed: [key].into_iter().collect(),
            ..Intent::default()
        }))
    }

    #[test]
    fn the_cards_keep_the_layout_of_the_classic_game() {
        let centres: Vec<Vec2> = cards(&offer())
            .iter()
            .map(|card| card.area.centre().round())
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
    fn an_empty_deck_offers_no_reroll_and_no_banish() {
        let run = start::<Survivor>(serde_json::json!({"preset": "modern"}));
        let leftovers = Offer {
            cards: vec![Card::Heal, Card::Coins],
            ..offer()
        };
        let buttons = buttons(&leftovers, &run.state().progression);
        let items: Vec<MenuItem> = buttons.iter().map(|entry| entry.item).collect();
        assert_eq!(items, [MenuItem::Skip]);
    }

    #[test]
    fn cards_take_the_pointer_but_not_a_finger_that_only_lifts() {
        let down = (PointerPhase::Down, vec2(672.0, 324.0));
        let up = (PointerPhase::Up, vec2(672.0, 324.0));
        let by_pointer = |pointer_events| {
            last_choice([Intent {
                pointer_events,
                ..Intent::default()
            }])
        };
        assert_eq!(by_pointer(vec![down, up]), Some(Choice::Take(2)));
        assert_eq!(by_pointer(vec![up]), None);
    }
}

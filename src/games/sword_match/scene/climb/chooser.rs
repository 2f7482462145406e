//! Turns clicks, keys and pad into the choices between a climb's fights.

use super::path_map::stop_area;
use crate::engine::action::Action;
use crate::engine::math::{Rect, Vec2};
use crate::games::sword_match::rules::{Choice, Climb, Goods};
use crate::input::{Intent, PointerPhase};

/// A player who was hurrying the last move along must not choose by accident.
const TICKS_BEFORE_CHOOSING: u32 = 24;
pub const HEADING_HEIGHT: f32 = 58.0;
const MAX_CARD_HEIGHT: f32 = 112.0;
const CARD_GAP: f32 = 8.0;

#[derive(Default)]
pub struct Chooser {
    pub focus: usize,
    /// Ticks since this choice came.
    pub age: u32,
    /// The offer that a pointer went down on.
    pressed: Option<usize>,
}

/// Where an offer is, in the `room` that the board has left.
pub fn offer_area(room: Rect, climb: &Climb, choice: &Choice, index: usize) -> Rect {
    if let Goods::Stop(stop) = choice.offers[index].goods {
        return stop_area(room, climb, climb.floor() + 1, stop);
    }
    let mut cards = room.grown(-12.0, -8.0);
    cards.cut_top(HEADING_HEIGHT);
    let count = choice.offers.len() as f32;
    let pitch = (cards.height() / count).min(MAX_CARD_HEIGHT + CARD_GAP);
    cards.cut_top(pitch * index as f32);
    cards.cut_top(pitch - CARD_GAP)
}

impl Chooser {
    /// The index of the offer that was taken on this tick.
    pub fn update(
        &mut self,
        room: Rect,
        climb: &Climb,
        choice: &Choice,
        intent: &Intent,
    ) -> Option<usize> {
        self.age += 1;
        let last = choice.offers.len() - 1;
        let is_pressed = |action| intent.pressed.has(action);
        if is_pressed(Action::Down) || is_pressed(Action::Right) {
            self.focus += 1;
        } else if is_pressed(Action::Up) || is_pressed(Action::Left) {
            self.focus = self.focus.saturating_sub(1);
        }
        self.focus = self.focus.min(last);
        if self.age < TICKS_BEFORE_CHOOSING {
            return None;
        }
        let mut taken = is_pressed(Action::Select).then_some(self.focus);
        let offer_at = |at: Vec2| {
            (0..=last).find(|&index| offer_area(room, climb, choice, index).contains(at))
        };
        for &(phase, at) in &intent.pointer_events {
            let hovered = offer_at(at);
            match phase {
                PointerPhase::Down => {
                    // A finger cannot hover, so its first tap on a stop asks what is there.
                    let is_stop = matches!(choice.offers[0].goods, Goods::Stop(_));
                    let is_asking = is_stop && intent.by_finger && hovered != Some(self.focus);
                    self.pressed = if is_asking { None } else { hovered };
                }
                PointerPhase::Up if hovered.is_some() && self.pressed.take() == hovered => {
                    taken = hovered;
                }
                PointerPhase::Up | PointerPhase::Move => {}
            }
            self.focus = hovered.unwrap_or(self.focus);
        }
        taken
    }
}

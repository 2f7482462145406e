//! Pointing at the things beside the board, to ask what they are.

use super::layout::Layout;
use crate::engine::action::Action;
use crate::engine::math::Vec2;
use crate::games::sword_match::rules::{Booster, SwordMatch};
use crate::input::Intent;
use crate::run::{AnyRun, Run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked {
    Goal(usize),
    /// An index into the powers that are held.
    Relic(usize),
    Booster(Booster),
    /// The scroll of moves or health.
    Standing,
}

pub fn under_pointer(run: &Run<SwordMatch>, layout: Layout, at: Vec2) -> Option<Asked> {
    let state = run.state();
    if layout.moves.contains(at) {
        return Some(Asked::Standing);
    }
    let mut boosters = Booster::ALL.into_iter();
    if run.level().has_boosters()
        && let Some(booster) = boosters.find(|&booster| layout.booster(booster).contains(at))
    {
        return Some(Asked::Booster(booster));
    }
    if state.climb.is_some() {
        let count = state.powers.len();
        let index = (0..count).find(|&index| layout.relic(index, count).contains(at));
        return index.map(Asked::Relic);
    }
    let count = run.goals().len();
    let index = (0..count).find(|&index| layout.goal(index, count).contains(at));
    index.map(Asked::Goal)
}

/// Keys reach the relics by going left off the board, and then step through them.
pub fn by_keys(
    asked: Option<Asked>,
    is_at_edge: bool,
    count: usize,
    intent: &Intent,
) -> Option<Asked> {
    let is_pressed = |action| intent.pressed.has(action);
    match asked {
        _ if count == 0 => None,
        Some(Asked::Relic(_)) if is_pressed(Action::Right) || is_pressed(Action::Select) => None,
        Some(Asked::Relic(index)) if is_pressed(Action::Up) => {
            Some(Asked::Relic((index + count - 1) % count))
        }
        Some(Asked::Relic(index)) => Some(Asked::Relic((index + 1) % count)),
        _ if is_at_edge && is_pressed(Action::Left) => Some(Asked::Relic(0)),
        _ => None,
    }
}

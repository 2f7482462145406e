//! How the bots choose between the fights of a climb.

use super::puzzle::after;
use crate::engine::rng::Rng;
use crate::games::sword_match::rules::{Choice, Goods, Input, Question, StopKind, SwordMatch};
use crate::run::{BotView, Budget, Outcome, Rules, RunState, Skill};

/// Below this share of its health, a bot looks for a way to mend.
const LOW_HEALTH: f32 = 0.65;
/// The expert tries a relic in this many imagined fights, of at most so many moves.
const TRIALS: u32 = 2;
const MAX_TRIAL_MOVES: u32 = 12;
/// In points of health. Ending a fight sooner matters too, since later ones hit harder.
const MOVE_COST: f32 = 0.7;
const ENEMY_HEALTH_COST: f32 = 0.15;
const COIN_WORTH: f32 = 0.05;

/// The index of the offer to take.
pub fn choose(
    view: &BotView<SwordMatch>,
    choice: &Choice,
    skill: Skill,
    rng: &mut Rng,
    budget: &mut Budget,
) -> usize {
    let state = view.state();
    let mut open: Vec<usize> = (0..choice.offers.len())
        .filter(|&index| state.can_take(view.level(), choice.offers[index]))
        .collect();
    rng.shuffle(&mut open);
    if skill == Skill::Random {
        return open[0];
    }
    let is_hurt = state.status(view.level()).life < LOW_HEALTH;
    let mut best = open[0];
    let mut best_worth = f32::MIN;
    for index in open {
        let goods = choice.offers[index].goods;
        let is_tried = skill == Skill::Expert && choice.question == Question::Relic;
        let worth = if is_tried {
            (0..TRIALS).map(|_| trial(view, index, rng, budget)).sum()
        } else {
            preference(state, is_hurt, goods)
        };
        if worth > best_worth {
            best = index;
            best_worth = worth;
        }
    }
    best
}

fn preference(state: &SwordMatch, is_hurt: bool, goods: Goods) -> f32 {
    match goods {
        Goods::Mend(_) if is_hurt => 3.0,
        Goods::Mend(_) => -1.0,
        Goods::Relic(_) | Goods::Train(_) => 2.0,
        Goods::Leave => 0.0,
        Goods::Stop(stop) => {
            let Some(climb) = &state.climb else {
                return 0.0;
            };
            match climb.floors[climb.floor() + 1].stops[stop].kind {
                StopKind::Rest if is_hurt => 3.0,
                StopKind::Elite if is_hurt => 0.0,
                StopKind::Shop | StopKind::Elite => 2.0,
                StopKind::Rest | StopKind::Fight | StopKind::Boss => 1.0,
            }
        }
    }
}

/// Takes an offer in an imagined future, plays the next fight by each move's first volley, and
/// returns how well that went.
fn trial(view: &BotView<SwordMatch>, offer: usize, rng: &mut Rng, budget: &mut Budget) -> f32 {
    let level = view.level();
    let mut future = view.imagine(rng);
    view.try_step(&mut future, Input::choosing(offer), budget);
    walk_to_a_fight(view, &mut future, budget);
    let mut moves = 0;
    while moves < MAX_TRIAL_MOVES && is_fighting(&future) {
        let Some(best) = future.state().rated_moves(level, &[]).into_iter().next() else {
            break;
        };
        future = after(view, &future, best.swap, budget);
        moves += 1;
    }
    let state = future.state();
    let health = state.health.map_or(0, |health| health.now);
    let coins = state.climb.as_ref().map_or(0, |climb| climb.coins);
    let enemies = state.enemies(level);
    let enemy_health: u32 = enemies.iter().map(|&index| state.units[index].health).sum();
    health as f32 + COIN_WORTH * coins as f32
        - MOVE_COST * moves as f32
        - ENEMY_HEALTH_COST * enemy_health as f32
}

fn is_fighting(state: &RunState<SwordMatch>) -> bool {
    state.outcome() == Outcome::Running && state.state().choice().is_none()
}

/// Takes the last offer each time, which in a shop is to leave.
fn walk_to_a_fight(
    view: &BotView<SwordMatch>,
    future: &mut RunState<SwordMatch>,
    budget: &mut Budget,
) {
    while future.outcome() == Outcome::Running {
        let input = match future.state().choice() {
            Some(choice) => Input::choosing(choice.offers.len() - 1),
            None if future.status().settled => return,
            None => Input::hurrying(),
        };
        view.try_step(future, input, budget);
    }
}

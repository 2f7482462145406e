//! Sword-match's bots. `random` makes any legal move, and `novice` the best that it happens to notice.
//! `expert` plays its best few moves out against imagined refills, and looks for the move after.

mod choices;
pub mod puzzle;

use super::forecast::RatedMove;
use super::{Input, Phase, Swap, SwordMatch};
use crate::engine::rng::Rng;
use crate::level::Goal;
use crate::run::{Bot, BotView, Budget, NOVICE_REACTION_TICKS, Outcome, RunState, Skill};

const NOVICE_NOTICE_CHANCE: f32 = 0.25;
const TICKS_OVER_A_CHOICE: u32 = 90;
const MOVES_TRIED: usize = 4;
const IMAGINED_REFILLS: u32 = 2;
/// The follow-up move depends on an imagined refill, so it counts for less than the move itself.
const NEXT_MOVE_DISCOUNT: f32 = 0.6;
const WIN_WORTH: f32 = 12.0;
const LOSS_WORTH: f32 = -WIN_WORTH * 10.0;

pub struct Player {
    skill: Skill,
    rng: Rng,
    ticks_waited: u32,
}

fn wanted<'a>(view: &BotView<'a, SwordMatch>, state: &RunState<SwordMatch>) -> Vec<&'a Goal> {
    view.wants(state).map(|(goal, _)| goal).collect()
}

impl Player {
    pub fn new(skill: Skill, rng: Rng) -> Self {
        Self {
            skill,
            rng,
            ticks_waited: 0,
        }
    }

    /// Simulates a swap against one imagined refill, and returns its worth plus that of the best
    /// follow-up.
    fn play_out(&mut self, view: &BotView<SwordMatch>, swap: Swap, budget: &mut Budget) -> f32 {
        let level = view.level();
        let mut future = view.imagine(&mut self.rng);
        let goals = wanted(view, &future);
        let mut events = view.try_step(&mut future, Input::swapping(Some(swap)), budget);
        while !future.status().settled
            && future.outcome() == Outcome::Running
            && view.wants(&future).count() >= goals.len().min(1)
        {
            events.extend(view.try_step(&mut future, Input::hurrying(), budget));
        }
        let goals_left = wanted(view, &future);
        let worth_now = view.state().worth(level, &events, &goals);
        let worth_later = if future.outcome() == Outcome::Lost {
            LOSS_WORTH
        } else if (goals_left.is_empty() && !goals.is_empty()) || future.state().choice().is_some()
        {
            WIN_WORTH
        } else {
            let next_moves = future.state().rated_moves(level, &goals_left);
            next_moves
                .first()
                .map_or(0.0, |next| next.worth * NEXT_MOVE_DISCOUNT)
        };
        worth_now + worth_later
    }

    fn choose(&mut self, view: &BotView<SwordMatch>, budget: &mut Budget) -> Option<Swap> {
        match self.skill {
            Skill::Random => {
                let moves: Vec<Swap> = view.state().board.moves().collect();
                self.rng.pick(&moves)
            }
            Skill::Novice => self.choose_as_novice(view),
            Skill::Expert => self.choose_as_expert(view, budget),
        }
    }

    fn rated_moves(&mut self, view: &BotView<SwordMatch>) -> Vec<RatedMove> {
        let imagined = view.imagine(&mut self.rng);
        let goals = wanted(view, &imagined);
        view.state().rated_moves(view.level(), &goals)
    }

    fn choose_as_novice(&mut self, view: &BotView<SwordMatch>) -> Option<Swap> {
        let moves = self.rated_moves(view);
        for rated in &moves {
            if self.rng.chance(NOVICE_NOTICE_CHANCE) {
                return Some(rated.swap);
            }
        }
        self.rng.pick(&moves).map(|rated| rated.swap)
    }

    fn choose_as_expert(
        &mut self,
        view: &BotView<SwordMatch>,
        budget: &mut Budget,
    ) -> Option<Swap> {
        if view.level().is_puzzle
            && let Some(swap) = puzzle::solve(view, &view.imagine(&mut self.rng), budget)
        {
            return Some(swap);
        }
        let mut moves = self.rated_moves(view);
        moves.truncate(MOVES_TRIED);
        for rated in &mut moves {
            let samples = (0..IMAGINED_REFILLS).map(|_| self.play_out(view, rated.swap, budget));
            let sampled: f32 = samples.sum();
            // So few samples are noisy, so what is certain about a move is counted again.
            rated.worth = rated.worth * 2.0 + sampled;
        }
        let best = moves.iter().max_by(|a, b| a.worth.total_cmp(&b.worth))?;
        Some(best.swap)
    }
}

impl Bot<SwordMatch> for Player {
    fn decide(&mut self, view: &BotView<SwordMatch>, budget: &mut Budget) -> Option<Input> {
        if !matches!(view.state().phase, Phase::Ready | Phase::Choosing(_)) {
            return Some(Input::default());
        }
        // Every bot pauses over a settled board, so that its replays can be followed.
        let choice = view.state().choice();
        let pause = if choice.is_some() {
            TICKS_OVER_A_CHOICE
        } else {
            NOVICE_REACTION_TICKS
        };
        if self.ticks_waited < pause {
            self.ticks_waited += 1;
            return Some(Input::default());
        }
        self.ticks_waited = 0;
        if let Some(choice) = choice {
            let index = choices::choose(view, choice, self.skill, &mut self.rng, budget);
            return Some(Input::choosing(index));
        }
        Some(Input::swapping(self.choose(view, budget)))
    }
}

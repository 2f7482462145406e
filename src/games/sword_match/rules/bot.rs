//! Sword-match's bots. `random` makes any legal move, and `novice` the best that it happens to notice.
//! `expert` plays its best few moves out against imagined refills, and looks for the move after.

use super::{Input, Phase, Swap, SwordMatch};
use crate::engine::rng::Rng;
use crate::level::Goal;
use crate::run::{Bot, BotView, Budget, NOVICE_REACTION_TICKS, Outcome, RunState, Skill};

const NOVICE_NOTICES: f32 = 0.25;
const MOVES_TRIED: usize = 4;
const IMAGINED_REFILLS: u32 = 2;
/// A move that is only hoped for counts for less than one that is made.
const NEXT_MOVE_SHARE: f32 = 0.6;
const ENDING_WORTH: f32 = 12.0;

pub struct Player {
    skill: Skill,
    rng: Rng,
    ticks_waited: u32,
}

fn wanted<'a>(sight: &BotView<'a, SwordMatch>, moment: &RunState<SwordMatch>) -> Vec<&'a Goal> {
    sight.wants(moment).map(|want| want.0).collect()
}

impl Player {
    pub fn new(skill: Skill, rng: Rng) -> Self {
        Self {
            skill,
            rng,
            ticks_waited: 0,
        }
    }

    fn play_out(&mut self, sight: &BotView<SwordMatch>, swap: Swap, budget: &mut Budget) -> f32 {
        let (level, mut future) = (sight.level(), sight.imagine(&mut self.rng));
        let goals = wanted(sight, &future);
        let mut events = sight.try_step(&mut future, Input::swapping(Some(swap)), budget);
        while future.state().phase != Phase::Ready
            && sight.wants(&future).count() >= goals.len().min(1)
        {
            events.extend(sight.try_step(
                &mut future,
                Input {
                    play: None,
                    hurry: true,
                },
                budget,
            ));
        }
        let left = wanted(sight, &future);
        sight.state().worth(level, &events, &goals)
            + match future.outcome() {
                Outcome::Lost => -ENDING_WORTH * 10.0,
                _ if left.is_empty() && !goals.is_empty() => ENDING_WORTH,
                _ => future
                    .state()
                    .rated_moves(level, &left)
                    .first()
                    .map_or(0.0, |next| next.0 * NEXT_MOVE_SHARE),
            }
    }

    fn choose(&mut self, sight: &BotView<SwordMatch>, budget: &mut Budget) -> Option<Swap> {
        let state = sight.state();
        if self.skill == Skill::Random {
            return self.rng.pick(&state.board.moves().collect::<Vec<_>>());
        }
        let rated = state.rated_moves(sight.level(), &wanted(sight, &sight.imagine(&mut self.rng)));
        if self.skill == Skill::Novice {
            let noticed = rated
                .iter()
                .copied()
                .find(|_| self.rng.chance(NOVICE_NOTICES));
            return noticed
                .or_else(|| self.rng.pick(&rated))
                .map(|noticed| noticed.1);
        }
        // So few samples are noisy, so what is certain about a move is counted again.
        let tried = rated.into_iter().take(MOVES_TRIED).map(|(certain, swap)| {
            (
                certain * 2.0
                    + (0..IMAGINED_REFILLS)
                        .map(|_| self.play_out(sight, swap, budget))
                        .sum::<f32>(),
                swap,
            )
        });
        tried.max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
    }
}

impl Bot<SwordMatch> for Player {
    fn decide(&mut self, sight: &BotView<SwordMatch>, budget: &mut Budget) -> Option<Input> {
        // All of them pause over a settled board, so that their replays can be followed.
        if sight.state().phase != Phase::Ready || self.ticks_waited < NOVICE_REACTION_TICKS {
            self.ticks_waited += u32::from(sight.state().phase == Phase::Ready);
            return Some(Input::default());
        }
        self.ticks_waited = 0;
        Some(Input::swapping(self.choose(sight, budget)))
    }
}

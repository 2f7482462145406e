//! The platformer's bots. The expert searches the real rules for a whole route, then plays it. The
//! novice plans a stretch at a time, plays it with slips of timing, is slow to notice that it has strayed,
//! and has not learnt the long jump.

mod distances;
mod guide;
#[cfg(test)]
mod leeway_tests;
mod objectives;

use super::{Input, Platformer, Stance};
use crate::engine::rng::Rng;
use crate::run::bot::search::Search;
use crate::run::{Bot, BotView, Budget, ButtonMasher, NOVICE_REACTION_TICKS, Skill};
use guide::{Attempt, Pathfinder};
use objectives::Objectives;
use std::collections::VecDeque;

/// The expert tries these in turn. The first goes for every star, and is used only in a level with
/// a par time. Inputs change every 4 ticks, as a person's could, except in the last resort.
const ATTEMPTS: [Attempt; 3] = [
    Attempt {
        stride: 4,
        all_fruit: true,
        long_jumps: true,
        max_nodes: 1_500_000,
    },
    Attempt {
        stride: 4,
        all_fruit: false,
        long_jumps: true,
        max_nodes: 1_000_000,
    },
    Attempt {
        stride: 1,
        all_fruit: false,
        long_jumps: true,
        max_nodes: 400_000,
    },
];
const NOVICE_ATTEMPT: Attempt = Attempt {
    stride: 4,
    all_fruit: false,
    long_jumps: false,
    max_nodes: 100_000,
};
const NOVICE_SLIPS_ONE_IN: u32 = 8;
const NOVICE_MAX_SLIP_TICKS: u32 = 5;
const NOVICE_MAX_FAILURES: usize = 3;
/// After this many searches that have run out of room, over all its lives, the novice gives up.
const NOVICE_MAX_DEAD_ENDS: usize = 12;

pub fn new(skill: Skill, rng: Rng) -> Box<dyn Bot<Platformer>> {
    match skill {
        Skill::Random => Box::new(ButtonMasher::new(rng)),
        _ => Box::new(Runner {
            is_novice: skill == Skill::Novice,
            rng,
            failures: 0,
            dead_ends: 0,
            search: None,
            plan: VecDeque::new(),
            last_input: Input::default(),
            is_stuck: false,
        }),
    }
}

struct Runner {
    is_novice: bool,
    rng: Rng,
    /// How many searches in a row have found no route.
    failures: usize,
    dead_ends: usize,
    search: Option<(Search<Platformer>, Pathfinder)>,
    plan: VecDeque<Input>,
    last_input: Input,
    is_stuck: bool,
}

impl Runner {
    /// What to try next, if anything is left.
    fn attempt(&self, view: &BotView<Platformer>) -> Option<Attempt> {
        if self.is_novice {
            return Some(NOVICE_ATTEMPT);
        }
        let first = if view.level().par_time.is_some() {
            0
        } else {
            1
        };
        ATTEMPTS.get(first + self.failures).copied()
    }

    fn start_search(
        &mut self,
        attempt: Attempt,
        view: &BotView<Platformer>,
    ) -> (Search<Platformer>, Pathfinder) {
        let start = view.imagine(&mut self.rng);
        let mut objectives = Objectives::new(view.level());
        let stretch_from = if self.is_novice {
            let all_fruit = false;
            Some(objectives.remaining(view, &start, all_fruit))
        } else {
            None
        };
        let guide = Pathfinder {
            attempt,
            stretch_from,
            objectives,
        };
        (Search::new(start, attempt.max_nodes), guide)
    }

    /// `None` if the budget runs out first. The next call carries on with the same search.
    fn make_plan(&mut self, view: &BotView<Platformer>, budget: &mut Budget) -> Option<()> {
        while let Some(attempt) = self.attempt(view) {
            if self.search.is_none() {
                self.search = Some(self.start_search(attempt, view));
            }
            let (search, guide) = self.search.as_mut()?;
            let route = search.run(guide, view, budget)?;
            self.dead_ends += usize::from(!route.arrives && search.is_full());
            self.search = None;
            self.failures = if route.arrives { 0 } else { self.failures + 1 };
            if route.arrives || self.is_novice || self.attempt(view).is_none() {
                self.plan = route.inputs;
                // A failed search in mid-air may only mean that this life is lost, so the novice
                // gives up only while standing.
                self.is_stuck = if self.is_novice {
                    let is_standing = view.state().hero.stance == Stance::Standing;
                    is_standing && self.failures > NOVICE_MAX_FAILURES
                        || self.dead_ends > NOVICE_MAX_DEAD_ENDS
                } else {
                    !route.arrives
                };
                break;
            }
        }
        Some(())
    }

    /// Keeps the last input a little too long, then carries on with a plan that no longer fits.
    fn slip(&mut self) {
        self.plan.truncate(NOVICE_REACTION_TICKS as usize);
        for _ in 0..=self.rng.below(NOVICE_MAX_SLIP_TICKS) {
            self.plan.push_front(self.last_input);
        }
    }
}

impl Bot<Platformer> for Runner {
    fn decide(&mut self, view: &BotView<Platformer>, budget: &mut Budget) -> Option<Input> {
        if self.is_novice && view.state().respawn.is_running() {
            self.plan.clear();
            self.failures = 0;
        } else if self.plan.is_empty() && !self.is_stuck {
            self.make_plan(view, budget)?;
        }
        let changes = self
            .plan
            .front()
            .is_some_and(|&next| next != self.last_input);
        if self.is_novice
            && changes
            && self.plan.len() > NOVICE_REACTION_TICKS as usize
            && self.rng.one_in(NOVICE_SLIPS_ONE_IN)
        {
            self.slip();
        }
        self.last_input = self.plan.pop_front().unwrap_or_default();
        Some(self.last_input)
    }

    fn has_given_up(&self) -> bool {
        self.is_stuck && self.plan.is_empty()
    }
}

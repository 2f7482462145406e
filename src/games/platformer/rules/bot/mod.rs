//! The platformer's bots. The expert searches the real rules for a whole route, then plays it. The
//! novice plans a stretch at a time, plays it with slips of timing, and is slow to notice that it has strayed.

mod distances;
mod errands;
mod guide;

use super::{Input, Platformer, Stance};
use crate::engine::rng::Rng;
use crate::run::bot::search::Search;
use crate::run::{Bot, BotView, Budget, ButtonMasher, NOVICE_REACTION_TICKS, Skill};
use errands::Errands;
use guide::{Attempt, Pathfinder};
use std::collections::VecDeque;

/// The expert tries these in turn. The first is for every star, in a level with a par time. Inputs
/// change every 4 ticks, as a person's could, until the last resort.
const ATTEMPTS: [Attempt; 3] = [
    Attempt {
        stride: 4,
        all_fruit: true,
        most_nodes: 1_500_000,
    },
    Attempt {
        stride: 4,
        all_fruit: false,
        most_nodes: 1_000_000,
    },
    Attempt {
        stride: 1,
        all_fruit: false,
        most_nodes: 400_000,
    },
];
const NOVICE_ATTEMPT: Attempt = Attempt {
    stride: 4,
    all_fruit: false,
    most_nodes: 100_000,
};
const NOVICE_SLIPS_ONE_IN: u32 = 8;

pub fn new(skill: Skill, rng: Rng) -> Box<dyn Bot<Platformer>> {
    match skill {
        Skill::Random => Box::new(ButtonMasher::new(rng)),
        _ => Box::new(Runner {
            is_novice: skill == Skill::Novice,
            rng,
            failures: 0,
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
    /// Searches that have found no way on, since the last that did.
    failures: usize,
    search: Option<(Search<Platformer>, Pathfinder)>,
    plan: VecDeque<Input>,
    last_input: Input,
    is_stuck: bool,
}

impl Runner {
    /// What to try next, if anything is left.
    fn attempt(&self, sight: &BotView<Platformer>) -> Option<Attempt> {
        let skipped = usize::from(sight.level().par_time.is_none());
        if self.is_novice {
            Some(NOVICE_ATTEMPT)
        } else {
            ATTEMPTS.get(skipped + self.failures).copied()
        }
    }

    fn make_plan(&mut self, sight: &BotView<Platformer>, budget: &mut Budget) -> Option<()> {
        while let Some(attempt) = self.attempt(sight) {
            let (search, guide) = self.search.get_or_insert_with(|| {
                let (now, mut errands) =
                    (sight.imagine(&mut self.rng), Errands::new(sight.level()));
                let stretch_from = self
                    .is_novice
                    .then(|| errands.outlook(sight, &now, false))
                    .map(|now| (now.count, now.distance));
                let guide = Pathfinder {
                    attempt,
                    stretch_from,
                    errands,
                };
                (Search::new(now, attempt.most_nodes), guide)
            });
            let route = search.run(guide, sight, budget)?;
            (self.search, self.failures) =
                (None, if route.arrives { 0 } else { self.failures + 1 });
            if route.arrives || self.is_novice || self.attempt(sight).is_none() {
                self.plan = route.inputs;
                // In mid-air, no way on may only mean that this life is lost.
                self.is_stuck = if self.is_novice {
                    self.failures > 3 && sight.state().hero.stance == Stance::Standing
                } else {
                    !route.arrives
                };
                return Some(());
            }
        }
        Some(())
    }

    /// Keeps the last input a little too long, then carries on with a plan that no longer fits.
    fn slip(&mut self) {
        self.plan.truncate(NOVICE_REACTION_TICKS as usize);
        (0..=self.rng.below(5)).for_each(|_| self.plan.push_front(self.last_input));
    }
}

impl Bot<Platformer> for Runner {
    fn decide(&mut self, sight: &BotView<Platformer>, budget: &mut Budget) -> Option<Input> {
        if self.is_novice && sight.state().respawn.is_running() {
            (self.plan, self.failures) = (VecDeque::new(), 0);
        } else if self.plan.is_empty() && !self.is_stuck {
            self.make_plan(sight, budget)?;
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

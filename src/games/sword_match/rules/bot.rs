//! Sword-match's bots. `random` makes any legal move, `novice` the best that it happens to notice,
//! and `expert` tries every move against several imagined refills.

use super::{Input, Phase, Swap, SwordMatch, UNIT_DIE};
use crate::engine::rng::Rng;
use crate::run::{Bot, Budget, Moment, NOVICE_REACTION_TICKS, Outcome, Sight, Skill};

const IMAGINED_REFILLS: u32 = 8;
const NOVICE_NOTICES: f32 = 0.45;
/// What a kill is worth beyond its damage, in points of health.
const KILL_WORTH: f32 = 2.0;

pub struct Player {
    skill: Skill,
    rng: Rng,
    ticks_waited: u32,
    /// The moves that the expert has rated so far this turn.
    rated: Vec<(f32, Swap)>,
}

impl Player {
    pub fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng, ticks_waited: 0, rated: Vec::new() }
    }

    fn novice_move(&mut self, sight: &Sight<SwordMatch>, moves: &[Swap]) -> Option<Swap> {
        let now = sight.imagine(&mut self.rng);
        let noticed = moves.iter().filter(|_| self.rng.chance(NOVICE_NOTICES));
        best(noticed.map(|&swap| (direct_damage(sight, &now, swap), swap))).or_else(|| self.rng.pick(moves))
    }

    fn rate(&mut self, sight: &Sight<SwordMatch>, swap: Swap, budget: &mut Budget) -> f32 {
        let mut total = 0.0;
        for _ in 0..IMAGINED_REFILLS {
            let mut future = sight.imagine(&mut self.rng);
            sight.try_step(&mut future, Input { swap: Some(swap), hurry: true }, budget);
            while future.state().phase != Phase::Ready {
                sight.try_step(&mut future, Input { swap: None, hurry: true }, budget);
            }
            let follow_up = future.state().board.moves().map(|next| direct_damage(sight, &future, next));
            total += match future.outcome() {
                // A lucky win now is worth little more than a sure one on the next move.
                Outcome::Won => KILL_WORTH,
                Outcome::Lost => -1000.0,
                Outcome::Running => follow_up.fold(0.0, f32::max) * 0.75 - work_left(sight, &future),
            } + (future.state().score - sight.state().score) as f32 / 1000.0;
        }
        total
    }
}

impl Bot<SwordMatch> for Player {
    fn decide(&mut self, sight: &Sight<SwordMatch>, budget: &mut Budget) -> Option<Input> {
        // All of them pause over a settled board, so that their replays can be followed.
        if sight.state().phase != Phase::Ready || self.ticks_waited < NOVICE_REACTION_TICKS {
            self.ticks_waited += u32::from(sight.state().phase == Phase::Ready);
            return Some(Input::default());
        }
        let moves: Vec<Swap> = sight.state().board.moves().collect();
        let swap = match self.skill {
            Skill::Random => self.rng.pick(&moves),
            Skill::Novice => self.novice_move(sight, &moves),
            Skill::Expert => {
                for &swap in &moves[self.rated.len()..] {
                    if budget.is_spent() {
                        return None;
                    }
                    let rating = self.rate(sight, swap, budget);
                    self.rated.push((rating, swap));
                }
                best(self.rated.drain(..))
            }
        };
        self.ticks_waited = 0;
        Some(Input { swap, hurry: false })
    }
}

fn best(rated: impl Iterator<Item = (f32, Swap)>) -> Option<Swap> {
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

fn is_wanted(sight: &Sight<SwordMatch>, moment: &Moment<SwordMatch>, role: usize) -> bool {
    sight.wants(moment).any(|(goal, _)| goal.counts(UNIT_DIE.name, Some(&sight.level().roles[role].name)))
}

/// The damage that a swap does to wanted units before any cascade.
fn direct_damage(sight: &Sight<SwordMatch>, moment: &Moment<SwordMatch>, swap: Swap) -> f32 {
    let state = moment.state();
    let mut total = 0.0;
    for line in state.board.lines_after(swap) {
        let damage = line.length as u32 * sight.level().sword_damage;
        for unit in state.targets(line).map(|index| state.units[index]) {
            if is_wanted(sight, moment, unit.role) {
                total += if damage >= unit.health { unit.health as f32 + KILL_WORTH } else { damage as f32 };
            }
        }
    }
    total
}

/// The health of the weakest units that would meet each goal, and a share for each goal of another kind.
fn work_left(sight: &Sight<SwordMatch>, moment: &Moment<SwordMatch>) -> f32 {
    let work = sight.wants(moment).map(|(goal, needed)| {
        if goal.kind.name != UNIT_DIE.name {
            return 30.0 * needed as f32 / goal.target as f32;
        }
        let living = moment.state().units.iter().filter(|unit| unit.health > 0);
        let fitting =
            living.filter(|unit| goal.counts(UNIT_DIE.name, Some(&sight.level().roles[unit.role].name)));
        let mut healths: Vec<u32> = fitting.map(|unit| unit.health).collect();
        healths.sort_unstable();
        healths.iter().take(needed as usize).map(|&health| health as f32 + KILL_WORTH).sum()
    });
    work.sum()
}

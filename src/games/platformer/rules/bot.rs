//! The platformer's bots. The expert searches the real rules for a whole route, then plays it. The
//! novice plays the same routes with slips of timing, and is slow to notice that it has strayed.

use super::distances::Distances;
use super::hero::SUBPIXELS;
use super::{CHECKPOINT, COLLECT, Input, JUMP, Platformer, REACH_GOAL, Stance};
use crate::engine::digest::Digest;
use crate::engine::math::IVec2;
use crate::engine::rng::Rng;
use crate::engine::updater::TICKS_PER_SECOND;
use crate::level::{PLAYER_DIE, SCORE, SECOND};
use crate::run::search::{Guide, Search, Verdict};
use crate::run::{Bot, Budget, Masher, Moment, NOVICE_REACTION_TICKS, Outcome, Sight, Skill};
use std::collections::{BTreeMap, VecDeque};

/// Ticks between changes of input: first as a person could play, and if that fails, frame by frame.
const STRIDES: [u32; 2] = [4, 1];
const MOST_NODES: usize = 400_000;
const MOST_CACHED_TILES: usize = 20_000_000;
/// What each thing still to be done adds to a route's cost, in ticks.
const ERRAND_TICKS: f32 = 20_000.0;
/// Above 1 the search is quicker, and its route less short.
const GREED: f32 = 2.5;
const NOVICE_SLIPS_ONE_IN: u32 = 4;

pub fn new(skill: Skill, rng: Rng) -> Box<dyn Bot<Platformer>> {
    if skill == Skill::Random {
        return Box::new(Masher::new(rng));
    }
    Box::new(Runner {
        novice: skill == Skill::Novice,
        rng,
        errands: Errands { stride: 0, fields: BTreeMap::new() },
        search: None,
        plan: VecDeque::new(),
        last_input: Input::default(),
        stuck: false,
    })
}

struct Runner {
    novice: bool,
    rng: Rng,
    errands: Errands,
    search: Option<Search<Platformer>>,
    plan: VecDeque<Input>,
    last_input: Input,
    /// The last search found no way to win.
    stuck: bool,
}

impl Runner {
    fn make_plan(&mut self, sight: &Sight<Platformer>, budget: &mut Budget) -> Option<()> {
        loop {
            let search =
                self.search.get_or_insert_with(|| Search::new(sight.imagine(&mut self.rng), MOST_NODES));
            let route = search.run(&mut self.errands, sight, budget)?;
            self.search = None;
            if route.arrives || self.novice || self.errands.stride + 1 == STRIDES.len() {
                // In mid-air, no way on may only mean that this life is lost.
                self.stuck =
                    !route.arrives && (!self.novice || sight.state().hero.stance == Stance::Standing);
                self.plan = route.inputs;
                return Some(());
            }
            self.errands.stride += 1;
        }
    }

    /// Keeps the last input a little too long, then carries on with a plan that no longer fits.
    fn slip(&mut self) {
        self.plan.truncate(NOVICE_REACTION_TICKS as usize);
        (0..=self.rng.below(5)).for_each(|_| self.plan.push_front(self.last_input));
    }
}

impl Bot<Platformer> for Runner {
    fn decide(&mut self, sight: &Sight<Platformer>, budget: &mut Budget) -> Option<Input> {
        if self.novice && sight.state().respawn.is_running() {
            self.plan.clear();
        } else if self.plan.is_empty() && !self.stuck {
            self.make_plan(sight, budget)?;
        }
        let changes = self.plan.front().is_some_and(|&next| next != self.last_input);
        if self.novice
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
        self.stuck && self.plan.is_empty()
    }
}

/// Guides the search through the level's conditions: fruit and checkpoints first, and the goal last.
struct Errands {
    /// An index into `STRIDES`.
    stride: usize,
    /// By a digest of their targets.
    fields: BTreeMap<u64, Distances>,
}

fn wants(sight: &Sight<Platformer>, moment: &Moment<Platformer>, event: &str) -> bool {
    sight.wants(moment).any(|(goal, _)| goal.kind.name == event)
}

impl Errands {
    /// Where to head for, and how many things are still to be done.
    fn targets(sight: &Sight<Platformer>, moment: &Moment<Platformer>) -> (Vec<IVec2>, u32) {
        let (map, state) = (&sight.level().map, moment.state());
        let endless = sight.wants(moment).next().is_none();
        let mut targets = Vec::new();
        if endless || wants(sight, moment, COLLECT.name) || wants(sight, moment, SCORE.name) {
            targets.extend(
                (0..map.fruit.len()).filter(|&index| !state.has_taken(index)).map(|index| map.fruit[index]),
            );
        }
        if wants(sight, moment, CHECKPOINT.name) {
            targets.extend(map.checkpoints.iter().filter(|&&at| at != state.checkpoint));
        }
        if targets.is_empty() && wants(sight, moment, REACH_GOAL.name) {
            targets.clone_from(&map.goals);
        }
        let errands = sight.wants(moment).map(|(goal, needed)| match goal.kind.name == SCORE.name {
            true => needed.div_ceil(sight.level().fruit_score.max(1)),
            false => needed,
        });
        let count = if endless { targets.len() as u32 } else { errands.fold(0, u32::saturating_add) };
        (targets, count)
    }
}

impl Guide<Platformer> for Errands {
    fn moves(&self, sight: &Sight<Platformer>, from: &Moment<Platformer>) -> Vec<(Input, u32)> {
        let (hero, map, idle) = (&from.state().hero, &sight.level().map, Input::default());
        if from.state().respawn.is_running() {
            return vec![(idle, sight.level().respawn_ticks)];
        }
        let mut verticals = vec![idle];
        if hero.stance != Stance::Airborne {
            verticals.extend([Input { jump: true, ..idle }, Input { down: true, ..idle }]);
        }
        if hero.is_at_ladder(map, 0.0) {
            verticals.push(Input { up: true, ..idle });
        }
        let sideways = |base: Input| [Input { right: true, ..base }, Input { left: true, ..base }, base];
        let moves = verticals.into_iter().flat_map(sideways).map(|input| (input, STRIDES[self.stride]));
        moves.chain(wants(sight, from, SECOND.name).then_some((idle, TICKS_PER_SECOND))).collect()
    }

    fn judge(&mut self, sight: &Sight<Platformer>, moment: &Moment<Platformer>) -> Verdict {
        let (level, hero) = (sight.level(), &moment.state().hero);
        let died = moment.state().respawn.is_running() && !wants(sight, moment, PLAYER_DIE.name);
        match moment.outcome() {
            Outcome::Won => return Verdict::Arrived,
            Outcome::Running if !died => {}
            _ => return Verdict::DeadEnd,
        }
        let (targets, errands) = Self::targets(sight, moment);
        let targets_key = targets.iter().fold(Digest::EMPTY, |digest, at| digest.point(at.as_vec2()));
        if self
            .fields
            .values()
            .next()
            .is_some_and(|field| field.tile_count() * self.fields.len() > MOST_CACHED_TILES)
        {
            self.fields.clear();
        }
        let field =
            self.fields.entry(targets_key.value()).or_insert_with(|| Distances::to(&targets, &level.map));
        let distance = if targets.is_empty() { 0.0 } else { field.from(hero.centre()).min(1e5) };
        let ticks_to_go = distance / (level.run_speed as f32 / SUBPIXELS).max(0.5);
        let cost =
            errands as f32 * ERRAND_TICKS + ticks_to_go * GREED + (moment.tick() - sight.tick()) as f32;

        let grain = STRIDES[self.stride] as f32;
        let motion =
            (hero.velocity.y / 500) as u64 ^ (hero.stance as u64) << 32 ^ u64::from(hero.up_is_spent) << 40;
        let key = targets_key.number(errands.into()).point((hero.centre() / grain).round()).number(motion);
        // Where jumps are rationed, the same place with more of them left is a different place.
        let rationed = sight.limits(moment).filter(|(goal, _)| goal.kind.name == JUMP.name);
        Verdict::Open {
            key: rationed.fold(key, |key, (_, used)| key.number(used.into())).value(),
            cost: cost as u32,
        }
    }
}

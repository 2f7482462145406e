//! Proves that a campaign can be played to its end: a win for each level, by the designer's replay or the
//! expert bot. It works a little at a time, since the browser has no thread to do it on.

use super::Campaign;
use crate::catalogue::Level;
use crate::engine::message::{Message, msg};
use crate::level::words::quoted;
use crate::platform;
use crate::run::bot::attempt::{Attempt, Ending, Limits};
use crate::run::{AnyRun, Outcome, Replay, Setup, Skill};
use std::rc::Rc;

/// Of work, as `Attempt` counts it.
pub const SECONDS_FOR_A_WIN: f64 = 60.0;
const MAX_SEEDS: u64 = 1000;
const LIMITS: Limits = Limits {
    // An hour, as in `solve`.
    ticks: 216_000,
    turns: None,
};

/// The bot's tries at one level.
struct Search {
    attempt: Attempt,
    seed: u64,
    /// What this try may cost.
    work_left: f64,
}

fn attempt(level: &Level, seed: u64, work: f64) -> Attempt {
    Attempt::start(&*level.rules, Skill::Expert, Setup::seeded(seed), LIMITS).within(work)
}

/// Plays a replay's inputs on the level as it is now, with no assist and nothing bought. What the
/// file says of its own level and outcome is not trusted.
fn stars_of_replay(level: &Level, replay: &Replay) -> Option<u8> {
    let mut run: Box<dyn AnyRun> = level.rules.start(Setup::seeded(replay.setup.seed));
    while let Some(input) = replay.playback().next_input(&*run) {
        run.step_recorded(input);
    }
    (run.outcome() == Outcome::Won).then(|| run.stars())
}

pub struct Prover {
    pub campaign: Rc<Campaign>,
    levels: Vec<Level>,
    seconds_for_a_win: f64,
    search: Option<Search>,
    /// For each level so far, the stars of its win.
    wins: Vec<Option<u8>>,
    /// What is worth knowing, and does not stop it.
    pub notes: Vec<Message>,
    pub by_replay_count: usize,
    refusals: Vec<Message>,
}

impl Prover {
    /// `levels` are all of the campaign's, in order.
    pub fn new(campaign: Rc<Campaign>, levels: Vec<Level>, seconds_for_a_win: f64) -> Self {
        Self {
            campaign,
            levels,
            seconds_for_a_win,
            search: None,
            wins: Vec::new(),
            notes: Vec::new(),
            by_replay_count: 0,
            refusals: Vec::new(),
        }
    }

    /// How many levels are done with, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.wins.len(), self.levels.len())
    }

    pub fn won_count(&self) -> usize {
        self.wins.iter().flatten().count()
    }

    /// `None` when all are done with.
    pub fn level_in_hand(&self) -> Option<&Level> {
        self.levels.get(self.wins.len())
    }

    pub fn work(&mut self, milliseconds: f64) {
        let deadline = platform::milliseconds() + milliseconds;
        while let Some(level) = self.level_in_hand().cloned() {
            match self.search.take() {
                Some(search) => self.go_on(&level, search, deadline),
                None => self.begin(&level),
            }
            if platform::milliseconds() >= deadline {
                return;
            }
        }
    }

    fn begin(&mut self, level: &Level) {
        let id = &level.info().id;
        if level.info().goals.is_endless() {
            self.notes.push(msg!("publish-endless", id = quoted(id)));
            self.wins.push(None);
            return;
        }
        let path = replay_path(id);
        if self.campaign.files.find(&path).is_ok() {
            match self.stars_of_file(level, &path) {
                Ok(stars) => {
                    self.by_replay_count += 1;
                    self.wins.push(Some(stars));
                    return;
                }
                Err(cause) => {
                    let note = msg!("publish-replay-unused", path = path, cause = cause);
                    self.notes.push(note);
                }
            }
        }
        self.search = Some(Search {
            attempt: attempt(level, 1, self.seconds_for_a_win),
            seed: 1,
            work_left: self.seconds_for_a_win,
        });
    }

    fn stars_of_file(&self, level: &Level, path: &str) -> Result<u8, Message> {
        let replay = Replay::parse(&self.campaign.files.read(path)?)?;
        stars_of_replay(level, &replay).ok_or_else(|| msg!("publish-replay-does-not-win"))
    }

    fn go_on(&mut self, level: &Level, mut search: Search, deadline: f64) {
        let is_out_of_time = || platform::milliseconds() >= deadline;
        let ending = search.attempt.play(is_out_of_time, |_| {});
        if ending == Ending::Won {
            self.wins.push(Some(search.attempt.run().stars()));
            return;
        }
        let has_no_more_seeds = ending != Ending::OutOfTime
            && (search.seed == MAX_SEEDS || search.attempt.stands_for_every_seed());
        if has_no_more_seeds || search.attempt.work() >= search.work_left {
            let id = &level.info().id;
            let refusal = msg!("publish-no-win", id = quoted(id), path = replay_path(id));
            self.refusals.push(refusal);
            self.wins.push(None);
            return;
        }
        if ending != Ending::OutOfTime {
            search.seed += 1;
            search.work_left -= search.attempt.work();
            search.attempt = attempt(level, search.seed, search.work_left);
        }
        self.search = Some(search);
    }

    /// Why the campaign must not be published. Call it once no level is in hand.
    pub fn refusals(&self) -> Vec<Message> {
        if !self.refusals.is_empty() {
            return self.refusals.clone();
        }
        let outline = &self.campaign.outline;
        let mut shut = outline.out_of_reach(&self.wins).into_iter();
        // An optional level may be kept for players who do better than the bot.
        let Some(index) = shut.find(|&index| !outline.levels[index].is_optional) else {
            return Vec::new();
        };
        vec![msg!(
            "publish-too-few-stars",
            id = quoted(&outline.levels[index].id)
        )]
    }
}

/// Where a designer puts a replay that wins the level with this id.
pub fn replay_path(id: &str) -> String {
    format!("wins/{id}.replay")
}

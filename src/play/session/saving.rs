//! Between a session and the store: saving a run, bringing it back, and settling it.

use crate::catalogue::pentathlon::EventReplay;
use crate::catalogue::{Catalogue, Level};
use crate::game::shop::Shop;
use crate::game::team::Team;
use crate::platform::{self, date_text};
use crate::play::{GhostRun, Launch, Length, Racer, Session, world_key};
use crate::profile::{
    CountedTry, EventResult, LevelRecord, RunResult, SavedGhost, SavedLevel, Score, Settled, Store,
    Unfinished, WorldResult,
};
use crate::run::replay::ReplayError;
use crate::run::{Outcome, Replay, Setup, StepInput};

/// Of a pack. A run is saved every few seconds, and a pack can hold thousands.
const MAX_SAVED_LEVELS: usize = crate::catalogue::LEVELS_AT_HAND;

impl Session {
    /// What the run comes to if it ends now.
    fn result(&self) -> RunResult {
        let run = self.run();
        let reward = if self.launch.earns_money() {
            run.reward()
        } else {
            0
        };
        let mut used_up = run.used_up();
        // A command's boosters never came out of the wallet.
        if self.launch.loadout.is_some() {
            used_up.clear();
        }
        for (item, count) in &mut used_up {
            let charged = self.prepaid.charged.get(item).copied().unwrap_or(0);
            *count = count.saturating_sub(charged);
        }
        RunResult {
            id: self.id.clone(),
            game: run.info().game.into(),
            key: self.launch.record_key(),
            reward: reward.saturating_sub(self.prepaid.paid),
            used_up,
            record: self.record(),
            counts: self.deeds.counts.clone(),
            counted_try: self.counted_try(),
            world: self.world_result(),
        }
    }

    fn counted_try(&self) -> Option<CountedTry> {
        let run = self.run();
        if !self.launch.is_counted_try() || !(run.is_over() || self.has_had_input()) {
            return None;
        }
        let replay = EventReplay::of(run, &self.launch.level);
        let result = EventResult {
            run: self.id.clone(),
            steps: run.steps(),
            points: replay.points,
            marks: self.launch.marks?,
            replay: Some(replay),
        };
        Some(CountedTry {
            day: self.launch.level.as_event().day,
            result,
        })
    }

    fn score(&self) -> Score {
        let run = self.run();
        // In a race, the score and the time are both the winner's.
        let lane = run.lane(run.leading_seat());
        Score {
            score: lane.status().score,
            ticks: lane.tick(),
            won: run.outcome() == Outcome::Won,
            date: date_text(platform::today()),
            seed: run.setup().seed,
            run: Some(self.id.clone()),
            hero: self.hero(),
        }
    }

    /// `None` in a level where heroes differ only in looks.
    fn hero(&self) -> Option<String> {
        let heroes = self.level.options.heroes.as_ref()?;
        let loadout = &self.run().setup().loadout;
        if let Some(chosen) = heroes.iter().find(|hero| loadout.contains_key(*hero)) {
            return Some(chosen.clone());
        }
        let shop = Shop::of(self.level.info().game)?;
        Some(shop.heroes.first()?.id.clone())
    }

    fn world_result(&self) -> Option<WorldResult> {
        let run = self.run();
        let world_run = self.launch.world_run?;
        let is_finished = world_run.levels_left == 0 && run.outcome() == Outcome::Won;
        if !is_finished || world_run.was_assisted || run.is_assisted() {
            return None;
        }
        Some(WorldResult {
            key: world_key(run.info().game, world_run.chapter),
            score: Score {
                ticks: world_run.ticks_before + run.tick(),
                ..self.score()
            },
        })
    }

    /// An assisted run opens the next level and earns a star, but sets no score.
    fn record(&self) -> Option<LevelRecord> {
        let run = self.run();
        let has_something = run.status().score > 0 || run.has_found_secret();
        let is_false_start = !(run.is_over() || has_something && self.has_had_input());
        if !self.launch.sets_records() || self.launch.level.event.is_some() || is_false_start {
            return None;
        }
        let won = run.outcome() == Outcome::Won;
        let scores = if run.is_assisted() {
            Vec::new()
        } else {
            vec![self.score()]
        };
        Some(LevelRecord {
            won,
            stars: self.run().stars(),
            tier: if won { self.launch.tier } else { 0 },
            by_time: self.level.game_info.ranks_by_time,
            secret_found: run.has_found_secret(),
            scores,
        })
    }

    /// Ends the run where it is, as far as the profile goes.
    pub fn settle(&self, store: &mut Store) -> Settled {
        let result = self.result();
        let has_result =
            result.record.is_some() || result.counted_try.is_some() || result.reward > 0;
        if !self.has_had_input() && !has_result {
            // It may have been saved, and then rewound to its start.
            store.remove_unfinished(&self.id);
            return Settled::default();
        }
        store.settle(&result, || Replay::of(self.run()).to_text())
    }

    pub(super) fn pay_so_far(&self, store: &mut Store) {
        store.enter(&RunResult {
            record: None,
            ..self.result()
        });
    }

    /// Stores the run so that it can be continued. One that nobody has played is not worth coming
    /// back to, and is settled.
    pub fn save(&self, store: &mut Store) {
        if !self.has_had_input() && !self.is_in_mid_sequence() {
            self.settle(store);
            return;
        }
        let launch = &self.launch;
        // Practice for an event is short, and earns nothing.
        if launch.level.event.is_some() && launch.is_practice {
            return;
        }
        let mut levels = Vec::new();
        if launch.is_own_level() {
            let pack = std::iter::once(&launch.level).chain(&launch.following);
            for level in pack.take(MAX_SAVED_LEVELS) {
                levels.push(SavedLevel {
                    id: level.info().id.clone(),
                    written: level.info().written.clone(),
                });
            }
        }
        let ghost = launch.ghost.as_ref().map(|ghost| SavedGhost {
            is_personal_best: ghost.racer == Racer::PersonalBest,
            replay: ghost.replay.to_text(),
        });
        let is_stored = store.save_unfinished(Unfinished {
            id: self.id.clone(),
            game: launch.cabinet().into(),
            key: launch.key.clone(),
            name: self.run().info().name.clone(),
            ticks: self.run().tick(),
            is_worth_keeping: self.has_lasted(Length::WORTH_KEEPING),
            fixed_seed: launch.seed.is_some(),
            is_practice: launch.is_practice,
            loadout: launch.loadout.clone(),
            prepaid: self.prepaid.clone(),
            result: Some(self.result()),
            levels,
            ghost,
            world_run: launch.world_run,
            team: launch.team.clone(),
            party: launch.party.clone(),
            saved_at: platform::now(),
            replay: Replay::of(self.run()).to_text(),
        });
        // Storage that has no room for the run may still have room for what it has earned.
        if !is_stored {
            store.enter(&self.result());
        }
    }

    /// The unfinished runs whose place this one would take. An event takes none's.
    pub fn earlier_runs(&self, store: &Store) -> Vec<Unfinished> {
        if self.launch.level.event.is_some() {
            return Vec::new();
        }
        let mut runs = store.unfinished_runs(self.launch.cabinet());
        let is_a_team = self.launch.team.is_some();
        runs.retain(|run| run.id != self.id && run.is_of_kind(&self.launch.key, is_a_team));
        runs
    }

    /// A saved run at its start, and the replay to catch up with.
    pub fn continued(
        saved: &Unfinished,
        catalogue: &Catalogue,
        store: &mut Store,
    ) -> Result<(Self, Replay), ReplayError> {
        store.claim(saved);
        let (mut session, replay) = Self::restore(saved, catalogue)?;
        session.take_missions(&store.profile);
        session.start_crash_log();
        Ok((session, replay))
    }

    fn restore(saved: &Unfinished, catalogue: &Catalogue) -> Result<(Self, Replay), ReplayError> {
        let (level, replay) = catalogue.open_replay(saved.replay.as_bytes())?;
        let launch = restore_launch(saved, &level, &replay.setup, catalogue);
        let mut session = Self::on_level(level, launch, replay.setup.clone(), saved.id.clone());
        session.prepaid = saved.prepaid.clone();
        session.has_touched_controls = true;
        if replay.assisted {
            session.scene.run_mut().mark_assisted();
        }
        Ok((session, replay))
    }

    /// One unseen step of a run that is being continued. Call `finish_catching_up` after the last.
    pub fn catch_up(&mut self, input: StepInput) {
        self.scene.run_mut().step_recorded(input);
        // What these steps earn was awarded when they were first played.
        self.tracker.on_step(self.scene.run());
        self.count_step();
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(self.scene.run());
        }
    }

    #[cfg(test)]
    pub fn id(&self) -> &crate::profile::EntryId {
        &self.id
    }

    /// As if a player had given these inputs.
    #[cfg(test)]
    pub fn play_recorded(&mut self, inputs: &[StepInput]) {
        self.has_touched_controls = true;
        for &input in inputs {
            self.catch_up(input);
        }
    }

    pub fn finish_catching_up(&mut self) {
        self.seat_bots();
        self.scene.rebuild();
    }

    /// Settles a saved run that will not be continued.
    pub fn give_up(saved: &Unfinished, catalogue: &Catalogue, store: &mut Store) {
        let played_again = || {
            let (mut session, replay) = Self::restore(saved, catalogue).ok()?;
            while let Some(input) = replay.playback().next_input(session.run()) {
                session.catch_up(input);
            }
            Some(session.result())
        };
        let result = saved
            .result
            .clone()
            .or_else(played_again)
            .unwrap_or_else(|| RunResult {
                id: saved.id.clone(),
                game: saved.game.clone(),
                ..RunResult::default()
            });
        store.claim(saved);
        store.settle(&result, || saved.replay.clone());
    }
}

/// The replay says how many played, whatever else the file says.
fn restore_team(saved: &Unfinished, setup: &Setup) -> Option<Team> {
    let fits = |team: &Team| team.seats.len() == setup.players && team.people().next().is_some();
    let team = saved.team.clone().filter(fits);
    team.or(Team::of_size(setup.players, setup.duel))
}

/// A restart plays the level as it is today, which may not be the one in the saved replay.
fn restore_launch(
    saved: &Unfinished,
    played: &Level,
    setup: &Setup,
    catalogue: &Catalogue,
) -> Launch {
    let counted_try = saved
        .result
        .as_ref()
        .and_then(|result| result.counted_try.as_ref());
    let mut launch = Launch {
        marks: counted_try.map(|counted| counted.result.marks),
        key: saved.key.clone(),
        seed: saved.fixed_seed.then_some(setup.seed),
        is_practice: saved.is_practice,
        loadout: saved.loadout.clone(),
        world_run: saved.world_run,
        team: restore_team(saved, setup),
        party: saved.party.clone(),
        ..Launch::of(played)
    };
    if launch.is_own_level() {
        let mut levels = saved
            .levels
            .iter()
            .map(|level| catalogue.variant(&level.id, &level.written));
        if let Some(first) = levels.next().flatten() {
            launch.level = first;
        }
        launch.following = levels.flatten().collect();
    } else if let Ok(level) =
        catalogue.built_in(&format!("{}/{}", played.info().game, played.info().id))
    {
        launch.level = level;
    }
    if let Some(ghost) = &saved.ghost {
        let racer = if ghost.is_personal_best {
            Racer::PersonalBest
        } else {
            Racer::Unknown
        };
        launch.ghost = GhostRun::open(ghost.replay.as_bytes(), racer, catalogue).ok();
    }
    launch
}

//! One person playing one level: the clock, the stage, rewinding, the ghost and the achievements.

use super::achievements::{Achievement, Tracker};
use super::ghost::Ghost;
use super::profile::{Profile, Settings, Settlement, Store, Unfinished};
use super::{Catalogue, Device, Game, Intent, Level, Look, Stage, black_box};
use crate::engine::action::Action;
use crate::engine::digest::Digest;
use crate::engine::math::Rect;
use crate::engine::updater::Updater;
use crate::platform;
use crate::run::{AnyRun, Fact, Loadout, Outcome, Replay, Setup};
use std::rc::Rc;

/// Steps undone for each tick that the key is held.
const REWIND_RATE: u32 = 2;
/// The "Rewind" button of the results holds the key for this long.
const BUTTON_REWIND_TICKS: u32 = 75;

/// What to play. Restarting plays the same launch again.
#[derive(Clone)]
pub struct Launch {
    pub level: Level,
    /// With none, each try gets a new one.
    pub seed: Option<u64>,
    /// What the result is filed under.
    pub key: String,
    pub ghost: Option<(Level, Rc<Replay>)>,
    /// The rest of a pack that was opened from a file.
    pub following: Vec<Level>,
    /// The level with its start moved, for the first try only, which then counts as assisted.
    pub opening: Option<Level>,
}

impl Launch {
    pub fn of(level: &Level) -> Self {
        Self {
            key: level.key(),
            level: level.clone(),
            seed: None,
            ghost: None,
            following: Vec::new(),
            opening: None,
        }
    }

    /// A level and a seed that are the same for everyone on a UTC day.
    pub fn daily(game: &Game, day: u32) -> Option<Self> {
        let level = game.levels().get(day as usize % game.levels().len().max(1))?;
        let date = platform::date_text(day);
        let seed = Digest::EMPTY.text(game.id).text(&date).value() % 1_000_000_000;
        Some(Self { seed: Some(seed), key: format!("{}/@{date}", game.id), ..Self::of(level) })
    }

    /// A daily challenge is the same for everyone, so nothing from the shop counts in it.
    fn is_daily(&self) -> bool {
        self.key.contains("/@")
    }

    /// Against a replay, with the same luck that it had.
    pub fn racing(self, ghost_level: Level, replay: Replay) -> Self {
        Self { seed: Some(replay.setup.seed), ghost: Some((ghost_level, Rc::new(replay))), ..self }
    }
}

pub struct Session {
    pub launch: Launch,
    pub stage: Box<dyn Stage>,
    pub updater: Updater,
    /// Ticks shown since the run ended.
    pub ticks_over: u32,
    pub is_rewinding: bool,
    /// Earned, and not yet collected.
    pub earned: Vec<Achievement>,
    ghost: Option<Ghost>,
    tracker: Tracker,
    rewind_ticks_owed: u32,
    pub settlement: Settlement,
}

impl Session {
    pub fn new(launch: Launch, profile: &Profile) -> Self {
        let loadout = if launch.is_daily() {
            Loadout::new()
        } else {
            profile.purse(launch.level.info().game).loadout()
        };
        let seed = launch.seed.unwrap_or_else(platform::fresh_seed);
        Self::set_up(launch, Setup { seed, no_damage: profile.settings.no_damage, loadout, revision: None })
    }

    pub fn set_up(mut launch: Launch, setup: Setup) -> Self {
        let opening = launch.opening.take();
        let level = opening.as_ref().unwrap_or(&launch.level);
        let mut stage = level.stage(setup.clone());
        black_box::begin(level.rules.clone(), setup);
        if opening.is_some() {
            stage.run_mut().mark_assisted();
        }
        let info = launch.level.info();
        Self {
            stage,
            updater: Updater::default(),
            ticks_over: 0,
            is_rewinding: false,
            earned: Vec::new(),
            ghost: launch.ghost.as_ref().map(|(level, replay)| Ghost::new(level, replay)),
            // In a level of one's own, anything can be made easy.
            tracker: if launch.level.is_built_in {
                Tracker::new(info.game, &info.id)
            } else {
                Tracker::default()
            },
            rewind_ticks_owed: 0,
            settlement: Settlement::default(),
            launch,
        }
    }

    pub fn run(&self) -> &dyn AnyRun {
        self.stage.run()
    }

    /// Runs the ticks that a frame brings.
    pub fn advance(
        &mut self,
        seconds: f32,
        settings: &Settings,
        mut intent: impl FnMut() -> Intent,
        mut hear: impl FnMut(&Fact),
    ) {
        self.updater.speed = f32::from(settings.game_speed) / 100.0;
        settings.apply_to(self.stage.effects());
        for _ in 0..self.updater.advance(seconds) {
            if self.stage.is_held() {
                continue;
            }
            let intent = intent();
            if !self.rewind(&intent) {
                if self.updater.speed < 1.0 && !self.run().is_over() {
                    self.stage.run_mut().mark_assisted();
                }
                self.ticks_over += u32::from(self.run().is_over());
                let input = self.stage.input(&intent);
                black_box::note(self.run(), input);
                self.stage.step(input);
                self.run().facts().iter().for_each(&mut hear);
                self.earned.extend(self.tracker.hear(self.stage.run()));
            }
            self.ghost.iter_mut().for_each(|ghost| ghost.follow(self.stage.run()));
        }
    }

    /// Returns whether this tick was spent on rewinding.
    fn rewind(&mut self, intent: &Intent) -> bool {
        let by_turns = self.run().turns().is_some();
        let asked = if by_turns { intent.pressed } else { intent.held }.has(Action::Rewind);
        self.is_rewinding = (asked || self.rewind_ticks_owed > 0) && self.run().outcome() != Outcome::Won;
        self.rewind_ticks_owed = if by_turns { 0 } else { self.rewind_ticks_owed.saturating_sub(1) };
        if let Some(step) = self.run().rewind_target(REWIND_RATE).filter(|_| self.is_rewinding) {
            self.stage.run_mut().back_to(step);
            self.stage.run_mut().mark_assisted();
            self.stage.rebuild();
            self.ticks_over = 0;
        }
        self.is_rewinding
    }

    /// Rewinds a few seconds, or one turn, as if the key were held.
    pub fn rewind_a_little(&mut self) {
        self.rewind_ticks_owed = BUTTON_REWIND_TICKS;
    }

    /// Stores the run so that it can be continued.
    pub fn keep(&self, store: &mut Store) {
        let Launch { key, seed, .. } = &self.launch;
        store.keep_unfinished(key, seed.is_some(), self.settlement.clone(), &Replay::of(self.run()));
    }

    /// A kept run at its start, and the replay to catch up with.
    pub fn continued(unfinished: Unfinished, catalogue: &Catalogue) -> Result<(Self, Replay), String> {
        let (level, replay) = catalogue.open_replay(unfinished.replay.as_bytes())?;
        let seed = unfinished.fixed_seed.then_some(replay.setup.seed);
        let launch = Launch { key: unfinished.key, seed, ..Launch::of(&level) };
        let mut session = Self::set_up(launch, replay.setup.clone());
        session.settlement = unfinished.settlement;
        if replay.assisted {
            session.stage.run_mut().mark_assisted();
        }
        Ok((session, replay))
    }

    /// One unseen step of a run that is being continued. Rebuild the stage afterward.
    pub fn catch_up(&mut self, input: [u8; 4]) {
        self.stage.run_mut().step_recorded(input);
        // What these steps earn was awarded when they were first played.
        self.tracker.hear(self.stage.run());
    }

    /// Takes what an ended run used up, and pays its reward. A level of one's own could name any sum, so it pays nothing.
    pub fn settle_up(&mut self, store: &mut Store) {
        self.settlement.charge(self.stage.run(), store);
        if self.launch.level.is_built_in {
            self.settlement.pay(self.stage.run(), store);
        }
    }

    pub fn stars(&self) -> u8 {
        self.stage.stars()
    }

    pub fn look(&self, screen: Rect, device: Device) -> Look {
        let ghost = self.ghost.as_ref().and_then(Ghost::view);
        Look { ghost, device: Some(device), ..Look::watched(screen, self.updater.blend()) }
    }
}

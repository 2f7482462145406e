//! One level being played: the clock, the scene, rewinding, the ghost and the achievements.

mod saving;
mod seats;

use super::ghost::Ghost;
use super::{Launch, Splits, crash_log};
use crate::catalogue::Level;
use crate::engine::action::Action;
use crate::engine::math::Rect;
use crate::engine::updater::{TICKS_PER_SECOND, Updater};
use crate::game::achievements::{Achievement, Tracker};
use crate::game::missions::MissionProgress;
use crate::game::unlocks::DeedCounter;
use crate::game::{AnyGameScene, DrawOptions};
use crate::input::{Device, Intent};
use crate::platform;
use crate::profile::{EntryId, Prepaid, Profile, Settings, Store};
use crate::run::{AnyRun, Crew, Loadout, NamedEvent, Outcome, Setup, StepInput};

/// Steps undone for each tick that the key is held.
const REWIND_RATE: u32 = 2;
/// The "Rewind" button of the results holds the key for this long.
const BUTTON_REWIND_TICKS: u32 = 75;

/// How much has to be played for the player to be asked before a run is thrown away.
pub struct Length {
    seconds: u32,
    /// In a game of turns.
    turns: u32,
}

impl Length {
    /// Starting another run is rarely meant to end this one.
    pub const WORTH_KEEPING: Self = Self {
        seconds: 5,
        turns: 1,
    };
    /// Restarting nearly always is, and must stay one press in a short level.
    pub const LONG: Self = Self {
        seconds: 60,
        turns: 5,
    };
}

pub struct Session {
    pub launch: Launch,
    /// What the run is on. It differs from the launch's after a live reload or an update.
    pub level: Level,
    pub scene: Box<dyn AnyGameScene>,
    pub updater: Updater,
    /// Ticks shown since the run ended.
    pub ticks_over: u32,
    pub is_rewinding: bool,
    /// Earned, and not yet collected.
    pub earned: Vec<Achievement>,
    pub missions: Vec<MissionProgress>,
    pub splits: Splits,
    id: EntryId,
    ghost: Option<Ghost>,
    crew: Crew,
    tracker: Tracker,
    deeds: DeedCounter,
    rewind_ticks_owed: u32,
    prepaid: Prepaid,
    /// A resting mouse and auto-fire make inputs too, so the log alone cannot say that anyone has played.
    has_touched_controls: bool,
}

impl Session {
    pub fn new(mut launch: Launch, store: &mut Store) -> Self {
        store.refresh();
        let profile = &store.profile;
        let game = launch.level.info().game;
        let mut loadout = Loadout::new();
        if let Some(given) = &launch.loadout {
            loadout = given.clone();
            launch.is_practice = true;
        } else if let Some(event) = &launch.level.event {
            let is_first = profile
                .pentathlon
                .would_count(event.day, game, platform::today());
            launch.is_practice = !is_first || launch.marks.is_none();
        } else if !launch.is_in_a_campaign() {
            // A campaign is played as it was proven, with nothing from the arcade's shops.
            loadout = profile.loadout(game);
            let level = &launch.level;
            if level.is_built_in && level.takes_purchases && !launch.ignores_locks {
                loadout.extend(profile.locked_items(game));
            }
            if let Some(tiers) = &level.options.tiers
                && launch.tier > 0
            {
                loadout.insert(tiers.key.into(), launch.tier);
            }
        }
        let seed = launch.seed.unwrap_or_else(platform::fresh_seed);
        let mut setup = Setup {
            no_damage: profile.settings.no_damage && launch.allows_assists(),
            loadout,
            ..Setup::seeded(seed)
        };
        if let Some(team) = &launch.team {
            setup = seats::for_team(setup, team, game);
        }
        let mut session = Self::set_up(launch, setup, store.new_id());
        session.take_missions(&store.profile);
        session
    }

    fn take_missions(&mut self, profile: &Profile) {
        if self.launch.earns_rewards() {
            let on_offer = profile.missions_on_offer(self.level.info().game);
            self.missions = on_offer.into_iter().map(MissionProgress::new).collect();
        }
    }

    pub fn set_up(mut launch: Launch, setup: Setup, id: EntryId) -> Self {
        let moved_start = launch.moved_start.take();
        let level = moved_start.clone().unwrap_or_else(|| launch.level.clone());
        let mut session = Self::on_level(level, launch, setup, id);
        if moved_start.is_some() {
            session.scene.run_mut().mark_assisted();
        }
        session.seat_bots();
        session.start_crash_log();
        session
    }

    fn on_level(level: Level, mut launch: Launch, setup: Setup, id: EntryId) -> Self {
        let allows_assists = launch.allows_assists();
        launch.tier = launch.tier_in(&setup.loadout);
        launch
            .level
            .unused_actions
            .set(Action::Rewind, !allows_assists);
        let info = level.info();
        let scene = level.scene(setup);
        let ghost = launch
            .ghost
            .as_ref()
            .map(|ghost| Ghost::new(&ghost.level, &ghost.replay));
        let mut tracker = Tracker::default();
        let mut deeds = DeedCounter::default();
        if launch.earns_rewards() {
            tracker = Tracker::new(info.game, &info.id);
            deeds = DeedCounter::new(info.game);
        }
        Self {
            scene,
            updater: Updater::default(),
            ticks_over: 0,
            is_rewinding: false,
            earned: Vec::new(),
            missions: Vec::new(),
            splits: Splits::default(),
            id,
            ghost,
            crew: Crew::default(),
            tracker,
            deeds,
            rewind_ticks_owed: 0,
            prepaid: Prepaid::default(),
            has_touched_controls: false,
            launch,
            level,
        }
    }

    fn start_crash_log(&self) {
        crash_log::begin(self.level.rules.clone(), self.run().setup().clone());
    }

    pub fn has_had_input(&self) -> bool {
        self.has_touched_controls
            && self
                .run()
                .inputs()
                .iter()
                .any(|&input| input != StepInput::IDLE)
    }

    /// Whether the results of earlier levels, in a world or a party, rest on this run.
    fn is_in_mid_sequence(&self) -> bool {
        let world_run = self.launch.world_run;
        let party = self.launch.party.as_ref();
        world_run.is_some_and(|world_run| world_run.ticks_before > 0)
            || party.is_some_and(|party| !party.results.is_empty())
    }

    pub fn has_lasted(&self, length: Length) -> bool {
        let run = self.run();
        if self.is_in_mid_sequence() {
            return true;
        }
        if !self.has_had_input() {
            return false;
        }
        // There is no second first try.
        if self.launch.is_counted_try() {
            return true;
        }
        if let Some(turns) = run.turns() {
            let boosters: u32 = run.used_up().values().sum();
            return turns + boosters >= length.turns;
        }
        let waited = run
            .inputs()
            .iter()
            .take_while(|&&input| input == StepInput::IDLE)
            .count() as u32;
        run.steps() - waited >= length.seconds * TICKS_PER_SECOND
    }

    pub fn run(&self) -> &dyn AnyRun {
        self.scene.run()
    }

    /// Runs the ticks that a frame brings.
    pub fn advance(
        &mut self,
        seconds: f32,
        settings: &Settings,
        mut next_intents: impl FnMut() -> Vec<Intent>,
        mut on_event: impl FnMut(&NamedEvent),
    ) {
        if self.launch.allows_assists() {
            self.updater.speed = f32::from(settings.game_speed) / 100.0;
        }
        self.apply(settings);
        for _ in 0..self.updater.advance(seconds) {
            if self.scene.tick_freeze() {
                continue;
            }
            if !self.are_bots_ready() {
                break;
            }
            let intents = next_intents();
            self.has_touched_controls |= intents.iter().any(Intent::is_active);
            let has_rewound = self.rewind(&intents);
            if !has_rewound {
                self.step(&intents, &mut on_event);
            }
            if let Some(ghost) = &mut self.ghost {
                ghost.follow(self.scene.run());
            }
        }
    }

    /// As `advance`, for a run that has not begun: the scene stirs, and the rules stand still.
    pub fn idle(
        &mut self,
        seconds: f32,
        settings: &Settings,
        mut next_intents: impl FnMut() -> Vec<Intent>,
    ) {
        self.apply(settings);
        for _ in 0..self.updater.advance(seconds) {
            self.scene.idle(&next_intents());
        }
    }

    fn apply(&mut self, settings: &Settings) {
        self.scene.effects().set_preferences(settings.preferences());
        for person in settings.seat_schemes(&self.launch.level, self.launch.team.as_ref()) {
            self.scene.set_controls(person.seat, person.scheme);
        }
    }

    fn step(&mut self, intents: &[Intent], on_event: &mut impl FnMut(&NamedEvent)) {
        if self.run().is_over() {
            self.ticks_over += 1;
        } else if self.updater.speed < 1.0 {
            self.scene.run_mut().mark_assisted();
        }
        let mut input = self.take_bots_input();
        for intent in intents {
            input.seats[intent.seat] = self.scene.input(intent);
        }
        crash_log::record(self.run(), input);
        self.scene.step(input);
        for event in &self.run().named_events() {
            on_event(event);
        }
        self.earned.extend(self.tracker.on_step(self.scene.run()));
        self.count_step();
    }

    fn count_step(&mut self) {
        let run = self.scene.run();
        self.deeds.on_step(run);
        if self.launch.team.is_none() {
            self.splits.on_step(run);
        }
        for progress in &mut self.missions {
            progress.on_step(run);
        }
    }

    pub fn may_rewind(&self) -> bool {
        self.run().outcome() != Outcome::Won && self.launch.allows_assists()
    }

    /// Returns whether this tick was spent on rewinding.
    fn rewind(&mut self, intents: &[Intent]) -> bool {
        let by_turns = self.run().turns().is_some();
        let asked = intents.iter().any(|intent| {
            let actions = if by_turns {
                intent.pressed
            } else {
                intent.held
            };
            actions.has(Action::Rewind)
        });
        self.is_rewinding = (asked || self.rewind_ticks_owed > 0) && self.may_rewind();
        self.rewind_ticks_owed = if by_turns {
            0
        } else {
            self.rewind_ticks_owed.saturating_sub(1)
        };
        if self.is_rewinding
            && let Some(step) = self.run().rewind_target(REWIND_RATE)
        {
            self.scene.run_mut().back_to(step);
            self.rewind_past_bots();
            if !self.run().has_free_undo() {
                self.scene.run_mut().mark_assisted();
            }
            self.scene.rebuild();
            // What the bots had decided was for a step that is now gone.
            self.crew.take();
            self.splits.rewind_to(self.scene.run().tick());
            self.ticks_over = 0;
        }
        self.is_rewinding
    }

    /// Rewinds a few seconds, or one turn, as if the key were held.
    pub fn rewind_a_little(&mut self) {
        self.rewind_ticks_owed = BUTTON_REWIND_TICKS;
    }

    pub fn draw_options(&self, screen: Rect, device: Device) -> DrawOptions {
        let ghost = self.ghost.as_ref().and_then(Ghost::view);
        DrawOptions {
            ghost,
            device: Some(device),
            ..DrawOptions::watched(screen, self.updater.blend())
        }
    }
}

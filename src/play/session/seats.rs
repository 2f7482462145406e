//! The seats of a session: their loadouts, and the bots that sit among people.

use crate::game::shop::Shop;
use crate::game::team::{Player, Team};
use crate::platform;
use crate::play::Session;
use crate::profile::Store;
use crate::run::{Budget, Crew, Pilot, Setup, StepInput};

/// How long bots may think in one frame while the game waits for them, and while it does not.
const URGENT_SECONDS: f64 = 0.008;
const SPARE_SECONDS: f64 = 0.002;
const STEPS_PER_SLICE: u32 = 50;

/// `setup` for one player, made into one for the team.
pub(super) fn for_team(mut setup: Setup, team: &Team, game: &str) -> Setup {
    setup.players = team.seats.len();
    setup.duel = team.is_duel;
    let Shop { heroes, items, .. } = Shop::of(game).unwrap_or_default();
    // A solo run may be waiting with the same boosters, and each can be used only once.
    for booster in items.iter().filter(|item| item.consumable) {
        setup.loadout.remove(&booster.id);
    }
    if team.seats.iter().all(|seat| seat.hero.is_none()) {
        return setup;
    }
    for seat in &team.seats {
        let mut loadout = setup.loadout.clone();
        if let Some(hero) = &seat.hero {
            loadout.retain(|name, _| heroes.iter().all(|other| other.id != *name));
            loadout.insert(hero.clone(), 1);
        }
        setup.guests.push(loadout);
    }
    setup.loadout = setup.guests.remove(0);
    setup
}

impl Session {
    /// The bots take over their seats from where the run is now.
    pub(super) fn seat_bots(&mut self) {
        self.crew = Crew::default();
        let seats = self.launch.team.iter().flat_map(|team| &team.seats);
        for (index, seat) in seats.enumerate() {
            if let Player::Bot(skill) = seat.player {
                let rules = &self.level.rules;
                let bot = rules.seat_bot(self.scene.run(), index, &Pilot::Bot(skill));
                self.crew.add(index, bot);
            }
        }
    }

    /// Puts someone else in a seat, in mid-run.
    pub fn reseat(&mut self, seat: usize, player: Player, store: &mut Store) {
        // A bot earns nothing, but what the people earned before it came is theirs.
        if player.source().is_none() {
            self.pay_so_far(store);
        }
        if let Some(team) = &mut self.launch.team {
            team.seats[seat].player = player;
        }
        self.seat_bots();
    }

    /// In a game of turns, a bot would only make its move again, so that is undone too.
    pub(super) fn rewind_past_bots(&mut self) {
        let Some(team) = &self.launch.team else {
            return;
        };
        let run = self.scene.run_mut();
        while run.turns().is_some()
            && let Some(seat) = run.active_seat()
            && team.seats[seat].player.source().is_none()
            && let Some(step) = run.rewind_target(1)
        {
            run.back_to(step);
        }
    }

    /// Returns false if a bot needs more time than this frame has.
    pub(super) fn are_bots_ready(&mut self) -> bool {
        let run = self.scene.run();
        let deadline = platform::now() + URGENT_SECONDS;
        while !run.is_over() && !self.crew.decide(run, &mut Budget::of(STEPS_PER_SLICE)) {
            if platform::now() > deadline {
                return false;
            }
        }
        true
    }

    pub fn think_ahead(&mut self) {
        let run = self.scene.run();
        let deadline = platform::now() + SPARE_SECONDS;
        while self.crew.think_ahead(run, &mut Budget::of(STEPS_PER_SLICE)) {
            if platform::now() > deadline {
                break;
            }
        }
    }

    /// In a contest with no end, bots let go once every person is out and a bot is ahead, since an
    /// expert could go on for hours.
    pub(super) fn take_bots_input(&mut self) -> StepInput {
        let input = self.crew.take();
        let run = self.run();
        let Some(team) = &self.launch.team else {
            return input;
        };
        if !run.is_contest() || !run.info().goals.is_endless() {
            return input;
        }
        let seats = run.seats();
        let leader = run.leading_seat();
        let mut people = team.people();
        if people.all(|(seat, _)| seats[seat].is_out && seat != leader) {
            StepInput::IDLE
        } else {
            input
        }
    }
}

//! Sword-match's rules. A move plays out over real ticks, phase by phase, so that the state is always
//! what is on the screen, and sounds, goals and replays keep in step with it for free.

mod board;
mod bot;
mod events;
mod forecast;
mod hitboxes;
mod input;
mod level;
mod matching;
mod projectiles;
mod refill;
mod siege;
mod specials;
mod stars;
#[cfg(test)]
mod tests;
mod tile;
mod units;

pub use board::{Board, Swap};
pub use events::Event;
pub use input::{Booster, BoosterCounts, Input, Move};
pub use level::{Act, Level, Look, allowance};
pub use matching::{Forging, Match};
pub use projectiles::{Projectile, SLOW_BEATS, Shape};
pub use refill::Fall;
pub use tile::{Cell, Element, Obstacle, Special, Tile};
pub use units::Unit;

use crate::engine::math::{IVec2, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, ticks};
use crate::run::{
    Bot, Chart, Loadout, NamedEvent, Outcome, Rules, Run, RunStatus, Setup, Skill, StarGoal,
};

/// The size of a cell in events and traces, in pixels.
pub const CELL: f32 = 64.0;
/// After this many matches from one move, new swords make no more, so every cascade ends.
const MAX_CASCADE: u32 = 30;
/// Ticks of animation in each step while the player hurries the board.
const HURRIED_TICKS: u32 = 3;
/// Each round of a cascade is this much quicker than the last, down to a limit.
const CASCADE_SPEED_UP: f32 = 0.1;
const MIN_TIME_SCALE: f32 = 0.6;
/// After a win, the finale spends the spare moves in this many volleys.
const FINALE_VOLLEYS: u32 = 2;
const MAX_SWORDS_PER_VOLLEY: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Ready,
    /// The board already holds the swords in their new places.
    Swapping(Swap),
    /// The swap made no match, so the swords move and spring back. The board is unchanged.
    Refusing(Swap),
    /// Matched swords lift off the board, before they fly.
    Rising,
    /// One beat of the projectiles' flight.
    Flying,
    Falling(Vec<Fall>),
    /// The units have acted, and that is being shown.
    Acting,
    Shuffling,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SwordMatch {
    pub board: Board,
    /// The enemies on the board. Dead ones stay, with no health, until a new unit takes their
    /// index.
    pub units: Vec<Unit>,
    pub phase: Phase,
    pub timer: Timer,
    pub score: u32,
    /// The matches of this volley, its swords in flight, and the special swords that it will leave.
    pub matched: Vec<Match>,
    pub projectiles: Vec<Projectile>,
    pub forgings: Vec<Forging>,
    /// How many of each booster are left, and how many have been used.
    pub boosters: BoosterCounts,
    boosters_used: BoosterCounts,
    /// The spare moves that the finale has yet to spend, once it has begun.
    pub finale: Option<u32>,
    pub gate_stands: bool,
    /// Rounds of matches since the last swap.
    pub cascade: u32,
    moves: u32,
    kills: u32,
    units_may_act: bool,
    miasma_was_cleared: bool,
    /// In a siege, how many units are owed to the board. The fraction carries over to the next
    /// move.
    units_due: f32,
    no_damage: bool,
}

pub fn cell_centre(at: IVec2) -> Vec2 {
    (at.as_vec2() + 0.5) * CELL
}

impl SwordMatch {
    fn add_score(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    fn enter(&mut self, phase: Phase, seconds: f32) {
        let speed_up = CASCADE_SPEED_UP * self.cascade.saturating_sub(1) as f32;
        let time_scale = (1.0 - speed_up).max(MIN_TIME_SCALE);
        self.phase = phase;
        self.timer = Timer::new(ticks(seconds * time_scale).max(1));
    }

    fn try_swap(&mut self, level: &Level, swap: Swap, events: &mut Vec<Event>) {
        if self.board.is_move(swap) {
            self.board.swap(swap);
            self.moves += 1;
            self.units_may_act = true;
            self.miasma_was_cleared = false;
            events.extend([Event::Swapped(swap), Event::Unsheathed(swap)]);
            self.enter(Phase::Swapping(swap), level.tuning.swap_time);
        } else if self.board.can_swap(swap) {
            events.push(Event::Refused(swap));
            self.enter(Phase::Refusing(swap), level.tuning.swap_time * 2.0);
        }
    }

    fn try_boost(
        &mut self,
        level: &Level,
        booster: Booster,
        at: IVec2,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        if self.boosters.get(booster) == 0 {
            return;
        }
        match booster {
            Booster::Talisman if self.board[at].cell != Cell::Hole => {
                self.launch(
                    at,
                    Shape::Burst { radius: 1 },
                    Element::Fire,
                    level.tuning.special_damage * 2,
                );
                self.enter(Phase::Rising, level.tuning.rise_time);
            }
            Booster::Incense if self.board[at].is_plain() => {
                self.board[at].special = Some(Special::Taiji);
                self.enter(Phase::Acting, level.tuning.fall_time);
            }
            Booster::Fan => self.shuffle(level, rng),
            _ => return,
        }
        *self.boosters.get_mut(booster) -= 1;
        *self.boosters_used.get_mut(booster) += 1;
        events.push(Event::Boosted(booster, at));
    }

    fn finish_phase(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        match std::mem::replace(&mut self.phase, Phase::Ready) {
            Phase::Ready | Phase::Refusing(_) => {}
            Phase::Swapping(swap) => self.settle(level, Some(swap), rng, events),
            Phase::Rising => {
                events.push(Event::Flew);
                self.enter(Phase::Flying, level.tuning.flight_time);
            }
            Phase::Flying => {
                self.fly(level, events);
                if self.projectiles.is_empty() {
                    self.refill(level, rng);
                } else {
                    self.enter(Phase::Flying, level.tuning.flight_time);
                }
            }
            Phase::Falling(_) => {
                events.push(Event::Landed);
                self.settle(level, None, rng, events);
            }
            Phase::Acting | Phase::Shuffling => self.settle(level, None, rng, events),
        }
    }

    fn refill(&mut self, level: &Level, rng: &mut Rng) {
        for forging in self.forgings.drain(..) {
            self.board[forging.at] = Tile {
                special: Some(forging.special),
                ..Cell::Sword(forging.element).into()
            };
        }
        let avoid_matches = self.cascade >= MAX_CASCADE || self.finale.is_some();
        let falls = refill::fall(&mut self.board, avoid_matches, rng);
        self.enter(Phase::Falling(falls), level.tuning.fall_time);
    }

    fn shuffle(&mut self, level: &Level, rng: &mut Rng) {
        refill::shuffle(&mut self.board, rng);
        self.enter(Phase::Shuffling, level.tuning.fall_time * 2.0);
    }

    /// Starts the next thing that the board has to do, or leaves it at rest.
    fn settle(
        &mut self,
        level: &Level,
        swap: Option<Swap>,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        if self.unsheathe(level, swap, events) || self.spend_spare_moves(level, rng, events) {
            self.enter(Phase::Rising, level.tuning.rise_time);
            return;
        }
        if self.units_may_act {
            self.units_may_act = false;
            if self.take_enemy_turn(level, rng, events) {
                self.enter(Phase::Acting, level.tuning.fall_time * 1.5);
                return;
            }
        }
        if self.board.moves().next().is_none() {
            events.push(Event::Shuffled);
            self.shuffle(level, rng);
        } else {
            self.cascade = 0;
        }
    }

    /// Plays the units' turn, and returns whether anything happened.
    fn take_enemy_turn(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) -> bool {
        let before = events.len();
        self.let_units_act(level, rng, events);
        if let Some(siege) = &level.siege {
            self.march(events);
            self.reinforce(level, siege, rng, events);
        }
        events.len() > before
    }

    /// Fires one volley of the finale, in which spare moves set off swords. Returns false if no
    /// moves are left.
    fn spend_spare_moves(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) -> bool {
        let Some(spare @ 1..) = self.finale else {
            return false;
        };
        let spent = if self.cascade == 0 {
            spare.div_ceil(FINALE_VOLLEYS)
        } else {
            spare
        };
        self.finale = Some(spare - spent);
        self.cascade += 1;
        self.add_score(spent.saturating_mul(level.tuning.finale_score));
        let mut swords = self.board.cells_where(Tile::is_plain);
        rng.shuffle(&mut swords);
        swords.truncate(spent.min(MAX_SWORDS_PER_VOLLEY) as usize);
        for at in swords {
            self.board[at].special = Some(Special::Cross);
            events.push(Event::Celebrated(at));
            self.take_sword(level, at, events);
        }
        true
    }
}

impl Rules for SwordMatch {
    const REVISION: u32 = 1;
    const TURN: Option<&'static str> = Some(events::CHU_QIAO.name);
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, rng: &mut Rng) -> Self {
        let mut board = level.board.clone();
        refill::deal(&mut board, rng);
        let mut boosters = BoosterCounts::default();
        if level.tuning.boosters {
            for booster in Booster::ALL {
                let owned = setup.loadout.get(booster.name());
                *boosters.get_mut(booster) = owned.copied().unwrap_or(0);
            }
        }
        Self {
            board,
            units: level
                .units
                .iter()
                .map(|&(at, role)| Unit::new(level, role, at))
                .collect(),
            phase: Phase::Ready,
            timer: Timer::default(),
            score: 0,
            matched: Vec::new(),
            projectiles: Vec::new(),
            forgings: Vec::new(),
            boosters,
            boosters_used: BoosterCounts::default(),
            finale: None,
            gate_stands: true,
            cascade: 0,
            moves: 0,
            kills: 0,
            units_may_act: false,
            miasma_was_cleared: false,
            units_due: 0.0,
            no_damage: setup.no_damage,
        }
    }

    fn step(&mut self, level: &Level, input: Input, rng: &mut Rng, events: &mut Vec<Event>) {
        if self.phase == Phase::Ready
            && let Some(play) = input.play
        {
            match play {
                Move::Swap(swap) => self.try_swap(level, swap, events),
                Move::Boost(booster, at) => self.try_boost(level, booster, at, rng, events),
            }
            return;
        }
        let tick_count = if input.hurry { HURRIED_TICKS } else { 1 };
        for _ in 0..tick_count {
            if self.timer.tick() {
                self.finish_phase(level, rng, events);
            }
        }
    }

    fn on_goals_met(&mut self, level: &Level, spare_turns: u32) {
        if self.finale.is_none() && spare_turns > 0 && level.tuning.finale_score > 0 {
            self.finale = Some(spare_turns);
            self.enter(Phase::Acting, level.tuning.fall_time);
        }
    }

    fn status(&self, _: &Level) -> RunStatus {
        let settled = self.phase == Phase::Ready;
        RunStatus {
            score: self.score,
            player: None,
            life: if self.gate_stands { 1.0 } else { 0.0 },
            settled,
            time_stopped: false,
        }
    }

    fn name_event<'a>(event: &Event, level: &'a Level) -> NamedEvent<'a> {
        event.named(level)
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        Box::new(bot::Player::new(skill, rng))
    }

    fn star_goals(run: &Run<Self>) -> Vec<StarGoal> {
        stars::goals(run)
    }

    fn chart(level: &Level) -> Chart {
        if level.siege.is_some() {
            Chart::Survival
        } else {
            Chart::Allowance
        }
    }

    fn reward(&self, level: &Level, outcome: Outcome) -> u32 {
        let bounty = match &level.siege {
            Some(siege) => siege.bounty.saturating_mul(self.kills),
            None => 0,
        };
        if outcome == Outcome::Won {
            bounty.saturating_add(level.reward)
        } else {
            bounty
        }
    }

    fn used_up(&self) -> Loadout {
        Booster::ALL
            .into_iter()
            .map(|booster| (booster.name().into(), self.boosters_used.get(booster)))
            .collect()
    }
}

//! Sword-match's rules. A move plays out over real ticks, phase by phase, so that the state is always
//! what is on the screen, and sounds, goals and replays keep in step with it for free.

mod board;
mod bot;
mod events;
mod forecast;
mod input;
mod level;
mod matching;
mod refill;
mod siege;
mod specials;
mod strokes;
#[cfg(test)]
mod tests;
mod tile;
mod units;

pub use board::{Board, Swap};
pub use events::Event;
pub use input::{Booster, Input, Move};
pub use level::{Act, Level, Look, allowance, moves_to_spare};
pub use matching::{Forging, Match};
pub use refill::Fall;
pub use strokes::{SLOW_BEATS, Shape, Stroke};
pub use tile::{Cell, Element, Obstacle, Special, Tile};
pub use units::Unit;

use crate::engine::math::{IVec2, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, ticks};
use crate::run::{Bot, Chart, Loadout, NamedEvent, Outcome, Rules, RunStatus, Setup, Skill};

/// The size of a cell in events and traces, in pixels.
pub const CELL: f32 = 64.0;
/// After this many matches from one move, new swords make no more, so every cascade ends.
const LONGEST_CASCADE: u32 = 30;
const HURRY: u32 = 3;
/// Each round of a cascade is this much quicker than the last, down to a limit.
const QUICKENING: (f32, f32) = (0.1, 0.6);
/// The finale spends the spare unsheathings in this many volleys.
const FINALE_VOLLEYS: u32 = 2;
const MAX_SWORDS_A_VOLLEY: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Ready,
    /// The board already holds the swords in their new places.
    Swapping(Swap),
    /// The swords go and spring back. The board is unchanged.
    Refusing(Swap),
    Rising,
    /// One beat of the strokes' flight.
    Flying,
    Falling(Vec<Fall>),
    /// The units have acted, and that is being shown.
    Acting,
    Shuffling,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SwordMatch {
    pub board: Board,
    /// The dead stay, with no health, until a newcomer takes their place.
    pub units: Vec<Unit>,
    pub phase: Phase,
    pub timer: Timer,
    pub score: u32,
    /// The matches of this volley, its swords in flight, and the special swords that it will leave.
    pub matched: Vec<Match>,
    pub strokes: Vec<Stroke>,
    pub forgings: Vec<Forging>,
    /// How many of each booster are left, and how many have been used.
    pub boosters: [u32; 3],
    boosters_used: [u32; 3],
    /// Unsheathings that the finale has yet to spend, once it has begun.
    pub finale: Option<u32>,
    pub gate_stands: bool,
    /// Rounds of matches since the last swap.
    cascade: u32,
    moves: u32,
    kills: u32,
    units_may_act: bool,
    miasma_was_cleared: bool,
    /// In a siege, the part of a unit that has built up toward the next.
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
        let pace = (1.0 - QUICKENING.0 * self.cascade.saturating_sub(1) as f32).max(QUICKENING.1);
        (self.phase, self.timer) = (phase, Timer::new(ticks(seconds * pace).max(1)));
    }

    fn try_swap(&mut self, level: &Level, swap: Swap, events: &mut Vec<Event>) {
        if self.board.is_move(swap) {
            self.board.swap(swap);
            self.moves += 1;
            (self.units_may_act, self.miasma_was_cleared) = (true, false);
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
        match booster {
            _ if self.boosters[booster as usize] == 0 => return,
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
        self.boosters[booster as usize] -= 1;
        self.boosters_used[booster as usize] += 1;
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
                if self.strokes.is_empty() {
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
        for Forging {
            at,
            special,
            element,
        } in self.forgings.drain(..)
        {
            self.board[at] = Tile {
                special: Some(special),
                ..Cell::Sword(element).into()
            };
        }
        let is_calm = self.cascade >= LONGEST_CASCADE || self.finale.is_some();
        let falls = refill::fall(&mut self.board, is_calm, rng);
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
        } else if std::mem::take(&mut self.units_may_act) && self.answer(level, rng, events) {
            self.enter(Phase::Acting, level.tuning.fall_time * 1.5);
        } else if self.board.moves().next().is_none() {
            events.push(Event::Shuffled);
            self.shuffle(level, rng);
        } else {
            self.cascade = 0;
        }
    }

    /// The units' turn. Returns whether anything happened.
    fn answer(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) -> bool {
        let before = events.len();
        self.let_units_act(level, rng, events);
        if let Some(siege) = &level.siege {
            self.march(events);
            self.reinforce(level, siege, rng, events);
        }
        events.len() > before
    }

    /// One volley of the finale, in which each spare unsheathing sets off a sword.
    fn spend_spare_moves(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) -> bool {
        let Some(spare @ 1..) = self.finale else {
            return false;
        };
        let spent = if self.cascade == 0 {
            spare.div_ceil(FINALE_VOLLEYS)
        } else {
            spare
        };
        (self.finale, self.cascade) = (Some(spare - spent), self.cascade + 1);
        self.add_score(spent.saturating_mul(level.tuning.finale_score));
        let mut swords = self.board.places_where(Tile::is_plain);
        rng.shuffle(&mut swords);
        for at in swords
            .into_iter()
            .take(spent.min(MAX_SWORDS_A_VOLLEY) as usize)
        {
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
            strokes: Vec::new(),
            forgings: Vec::new(),
            boosters: Booster::ALL.map(|booster| {
                setup
                    .loadout
                    .get(booster.name())
                    .copied()
                    .filter(|_| level.tuning.boosters)
                    .unwrap_or(0)
            }),
            boosters_used: [0; 3],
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
        match input.play.filter(|_| self.phase == Phase::Ready) {
            Some(Move::Swap(swap)) => self.try_swap(level, swap, events),
            Some(Move::Boost(booster, at)) => self.try_boost(level, booster, at, rng, events),
            None => {
                for _ in 0..if input.hurry { HURRY } else { 1 } {
                    if self.timer.tick() {
                        self.finish_phase(level, rng, events);
                    }
                }
            }
        }
    }

    fn celebrate(&mut self, level: &Level, spare_turns: u32) {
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
            life: self.gate_stands.into(),
            settled,
            time_stopped: false,
        }
    }

    fn fact<'a>(event: &Event, level: &'a Level) -> NamedEvent<'a> {
        event.fact(level)
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        Box::new(bot::Player::new(skill, rng))
    }

    fn chart(level: &Level) -> Chart {
        if level.siege.is_some() {
            Chart::Survival
        } else {
            Chart::Allowance
        }
    }

    fn reward(&self, level: &Level, outcome: Outcome) -> u32 {
        let bounty = level
            .siege
            .as_ref()
            .map_or(0, |siege| siege.bounty.saturating_mul(self.kills));
        bounty.saturating_add(if outcome == Outcome::Won {
            level.reward
        } else {
            0
        })
    }

    fn used_up(&self) -> Loadout {
        Booster::ALL
            .into_iter()
            .map(|booster| booster.name().into())
            .zip(self.boosters_used)
            .collect()
    }
}

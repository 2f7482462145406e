//! Sword-match's rules. A move plays out over real ticks, phase by phase, so that the state is always
//! what is on the screen, and sounds, goals and replays keep in step with it for free.

mod board;
mod bot;
mod level;
mod refill;
#[cfg(test)]
mod tests;

pub use board::{Board, Cell, Element, Line, Swap};
pub use level::{Level, Look};
pub use refill::Fall;

use crate::engine::action::Actions;
use crate::engine::math::{IVec2, Vec2, ivec2};
use crate::engine::rng::Rng;
use crate::engine::updater::Timer;
use crate::level::{EventKind, PLAYER};
use crate::run::{self, Bot, Chart, Fact, Rules, Setup, Skill, Status};

/// The size of a cell in events and traces, in pixels.
pub const CELL: f32 = 64.0;
/// After this many matches from one move, new swords make no more, so every cascade ends.
const LONGEST_CASCADE: u32 = 30;
const HURRY: u32 = 3;

const CHU_QIAO: EventKind = EventKind::counted("chu_qiao", "Make", "an unsheathing", "unsheathings");
const UNIT_DIE: EventKind = EventKind::counted("unit_die", "Defeat", "a spirit", "spirits");
const MATCH: EventKind = EventKind::counted("match", "Make", "a match", "matches");
const SWAP: EventKind = EventKind::cue("swap");
const SWAP_REFUSED: EventKind = EventKind::cue("swap_refused");
const FLY: EventKind = EventKind::cue("fly");
const HIT: EventKind = EventKind::cue("hit");
const LAND: EventKind = EventKind::cue("land");
const SHUFFLE: EventKind = EventKind::cue("shuffle");
const EVENTS: &[EventKind] = &[CHU_QIAO, UNIT_DIE, MATCH, SWAP, SWAP_REFUSED, FLY, HIT, LAND, SHUFFLE];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Heeded only while the board is at rest.
    pub swap: Option<Swap>,
    /// Plays the move out faster. The result is the same.
    pub hurry: bool,
}

impl run::Input for Input {
    fn to_bytes(self) -> [u8; 4] {
        let Some(swap) = self.swap else { return [0, 0, 0, self.hurry.into()] };
        [1 + u8::from(swap.vertical), swap.first.x as u8, swap.first.y as u8, self.hurry.into()]
    }

    fn from_bytes([way, x, y, hurry]: [u8; 4]) -> Self {
        let first = ivec2((x % 16).into(), (y % 16).into());
        Self { swap: (way % 3 != 0).then_some(Swap { first, vertical: way % 3 == 2 }), hurry: hurry & 1 != 0 }
    }

    fn holding(_: Actions) -> Self {
        Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Swapped(Swap),
    Refused(Swap),
    Unsheathed(Swap),
    Matched { line: Line, cascade: u32, points: u32 },
    Flew,
    Hit { at: IVec2, role: usize, damage: u32, line: Line },
    Killed { at: IVec2, role: usize },
    Landed,
    Shuffled,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Ready,
    /// The board already holds the swords in their new places.
    Swapping(Swap),
    /// The swords go and spring back. The board is unchanged.
    Refusing(Swap),
    Rising(Vec<Line>),
    /// The swords are on their way to the cell `distance` beyond each end of their line.
    Flying {
        lines: Vec<Line>,
        distance: usize,
    },
    Falling(Vec<Fall>),
    Shuffling,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    pub at: IVec2,
    pub role: usize,
    pub health: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SwordMatch {
    pub board: Board,
    /// In the level's order. The dead stay, with no health.
    pub units: Vec<Unit>,
    pub phase: Phase,
    pub timer: Timer,
    pub score: u32,
    /// Rounds of matches since the last swap.
    cascade: u32,
}

pub fn cell_centre(at: IVec2) -> Vec2 {
    (at.as_vec2() + 0.5) * CELL
}

impl SwordMatch {
    /// The living units that a line's swords would hit, by index.
    pub fn targets(&self, line: Line) -> impl Iterator<Item = usize> {
        line.ends()
            .into_iter()
            .flat_map(|(end, way)| self.board.path(end, way))
            .filter_map(|at| self.unit_at(at))
    }

    fn unit_at(&self, at: IVec2) -> Option<usize> {
        self.units.iter().position(|unit| unit.at == at && unit.health > 0)
    }

    fn enter(&mut self, phase: Phase, ticks: u32) {
        (self.phase, self.timer) = (phase, Timer::new(ticks));
    }

    fn try_swap(&mut self, level: &Level, swap: Swap, events: &mut Vec<Event>) {
        if self.board.is_move(swap) {
            self.board.swap(swap);
            self.cascade = 0;
            events.extend([Event::Swapped(swap), Event::Unsheathed(swap)]);
            self.enter(Phase::Swapping(swap), level.swap_ticks);
        } else if self.board.sword(swap.first).is_some() && self.board.sword(swap.second()).is_some() {
            events.push(Event::Refused(swap));
            self.enter(Phase::Refusing(swap), level.swap_ticks * 2);
        }
    }

    fn finish_phase(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        match std::mem::replace(&mut self.phase, Phase::Ready) {
            Phase::Ready | Phase::Refusing(_) | Phase::Shuffling => {}
            Phase::Swapping(_) => self.look_for_matches(level, rng, events),
            Phase::Rising(lines) => {
                events.push(Event::Flew);
                self.enter(Phase::Flying { lines, distance: 1 }, level.flight_ticks);
            }
            Phase::Flying { lines, distance } => {
                if self.strike(level, &lines, distance, events) {
                    self.enter(Phase::Flying { lines, distance: distance + 1 }, level.flight_ticks);
                } else {
                    let falls = refill::fall(&mut self.board, self.cascade >= LONGEST_CASCADE, rng);
                    self.enter(Phase::Falling(falls), level.fall_ticks);
                }
            }
            Phase::Falling(_) => {
                events.push(Event::Landed);
                self.look_for_matches(level, rng, events);
            }
        }
    }

    fn look_for_matches(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let lines = self.board.lines();
        if !lines.is_empty() {
            self.cascade += 1;
            for &line in &lines {
                let points = line.length as u32 * level.sword_score * self.cascade;
                self.score = self.score.saturating_add(points);
                line.cells().for_each(|at| self.board.set(at, Cell::Empty));
                events.push(Event::Matched { line, cascade: self.cascade, points });
            }
            self.enter(Phase::Rising(lines), level.rise_ticks);
        } else if self.board.moves().next().is_none() {
            refill::shuffle(&mut self.board, rng);
            events.push(Event::Shuffled);
            self.enter(Phase::Shuffling, level.fall_ticks * 2);
        }
    }

    /// Hits what stands `distance` cells beyond each line. Returns whether any sword got that far.
    fn strike(&mut self, level: &Level, lines: &[Line], distance: usize, events: &mut Vec<Event>) -> bool {
        let mut flying = false;
        for (line, (end, way)) in lines.iter().flat_map(|&line| line.ends().map(|end| (line, end))) {
            let Some(at) = self.board.path(end, way).nth(distance - 1) else { continue };
            flying = true;
            let Some(index) = self.unit_at(at) else { continue };
            let (unit, damage) = (&mut self.units[index], line.length as u32 * level.sword_damage);
            unit.health = unit.health.saturating_sub(damage);
            events.push(Event::Hit { at, role: unit.role, damage, line });
            if unit.health == 0 {
                events.push(Event::Killed { at, role: unit.role });
                self.board.set(at, Cell::Empty);
                self.score = self.score.saturating_add(level.kill_score);
            }
        }
        flying
    }
}

impl Rules for SwordMatch {
    const REVISION: u32 = 1;
    const TURN: Option<&'static str> = Some(CHU_QIAO.name);
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, _: &Setup, rng: &mut Rng) -> Self {
        let mut board = level.board.clone();
        refill::deal(&mut board, rng);
        let units = level
            .units
            .iter()
            .map(|&(at, role)| Unit { at, role, health: level.roles[role].health })
            .collect();
        Self { board, units, phase: Phase::Ready, timer: Timer::default(), score: 0, cascade: 0 }
    }

    fn step(&mut self, level: &Level, input: Input, rng: &mut Rng, events: &mut Vec<Event>) {
        if let (Phase::Ready, Some(swap)) = (&self.phase, input.swap) {
            return self.try_swap(level, swap, events);
        }
        for _ in 0..if input.hurry { HURRY } else { 1 } {
            if self.timer.tick() {
                self.finish_phase(level, rng, events);
            }
        }
    }

    fn status(&self, _: &Level) -> Status {
        Status {
            score: self.score,
            player: None,
            life: 1.0,
            settled: self.phase == Phase::Ready,
            time_stopped: false,
        }
    }

    fn fact<'a>(event: &Event, level: &'a Level) -> Fact<'a> {
        match *event {
            Event::Swapped(swap) => Fact::about(SWAP, PLAYER, cell_centre(swap.first)),
            Event::Refused(swap) => Fact::about(SWAP_REFUSED, PLAYER, cell_centre(swap.first)),
            Event::Unsheathed(swap) => Fact::about(CHU_QIAO, PLAYER, cell_centre(swap.first)),
            Event::Matched { line, .. } => Fact::about(MATCH, line.element.name(), cell_centre(line.first)),
            Event::Flew => Fact::new(FLY),
            Event::Hit { at, role, damage, .. } => {
                Fact::about(HIT, &level.roles[role].name, cell_centre(at)).amount(damage)
            }
            Event::Killed { at, role } => Fact::about(UNIT_DIE, &level.roles[role].name, cell_centre(at)),
            Event::Landed => Fact::new(LAND),
            Event::Shuffled => Fact::new(SHUFFLE),
        }
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        Box::new(bot::Player::new(skill, rng))
    }

    fn chart(_: &Level) -> Chart {
        Chart::Allowance
    }
}

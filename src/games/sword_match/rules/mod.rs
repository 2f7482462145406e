//! Sword-match's rules. A move plays out over real ticks, phase by phase, so that the state is always
//! what is on the screen, and sounds, goals and replays keep in step with it for free.

mod acts;
mod bends;
mod board;
mod bot;
mod climb;
mod damage;
mod events;
mod forecast;
mod friends;
mod health;
mod hitboxes;
mod input;
mod level;
mod marks;
mod matching;
mod pearls;
mod powers;
mod projectiles;
mod refill;
mod siege;
mod specials;
mod stars;
#[cfg(test)]
mod tests;
mod tile;
mod turn;
mod units;

pub use board::{Board, Swap};
pub use climb::{Choice, Climb, Goods, Offer, Question};
pub use events::Event;
pub use health::Health;
pub use input::{Booster, BoosterCounts, Input, Move};
pub use level::{
    Act, Effect, Level, Look, Power, Role, RoleKind, Rule, StopKind, TIER, Trigger, allowance,
};
pub use marks::Mark;
pub use matching::{Forging, Match};
pub use projectiles::{Projectile, SLOW_BEATS, Shape};
pub use refill::Fall;
pub use tile::{Cell, Element, Obstacle, Special, Tile};
pub use units::Unit;

use crate::engine::MAX_PLAYERS;
use crate::engine::math::{IVec2, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::Timer;
use crate::run::{
    Bot, Chart, Loadout, NamedEvent, Outcome, Rules, Run, RunStatus, SeatStatus, Setup, Skill,
    StarGoal, Teamplay,
};
use level::Battlefield;
use turn::Next;

/// The size of a cell in events and traces, in pixels.
pub const CELL: f32 = 64.0;
/// Ticks of animation in each step while the player hurries the board.
const HURRIED_TICKS: u32 = 3;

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
    /// Between the fights of a climb.
    Choosing(Choice),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SwordMatch {
    pub board: Board,
    /// The units on the board. Dead ones stay, with no health, until a new unit takes their
    /// index.
    pub units: Vec<Unit>,
    pub phase: Phase,
    pub timer: Timer,
    pub score: u32,
    /// Whose turn it is, and the points that each seat's moves have made.
    seat: usize,
    seat_scores: [u32; MAX_PLAYERS],
    /// The matches of this volley, its swords in flight, and the special swords that it will leave.
    pub matched: Vec<Match>,
    pub projectiles: Vec<Projectile>,
    pub forgings: Vec<Forging>,
    /// How many of each booster are left, and how many have been used.
    pub boosters: BoosterCounts,
    boosters_used: BoosterCounts,
    /// The spare moves that the finale has yet to spend, once it has begun.
    pub finale: Option<u32>,
    pub health: Option<Health>,
    /// False once the health has run out, or the gate has fallen.
    pub is_alive: bool,
    pub has_lost_a_friend: bool,
    /// No move is left, and no new deal can make one.
    pub is_stuck: bool,
    pub marks: Vec<Mark>,
    pub powers: Vec<powers::Held>,
    pending: Vec<powers::Pending>,
    /// Damage that powers have stored up for the next move's matches.
    pub charge: u32,
    pub climb: Option<Climb>,
    /// Rounds of matches since the last swap.
    pub cascade: u32,
    pub moves: u32,
    kills: u32,
    next: Next,
    /// Whether what is in flight is the move's own volley, which the aim showed.
    is_aimed: bool,
    /// The units that this move's own volley has hit.
    units_hit: Vec<usize>,
    /// Whether something has left the board since swords last fell.
    has_gaps: bool,
    /// New deals since the last move.
    deals: u32,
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

    fn has_lost(&self) -> bool {
        !self.is_alive || self.has_lost_a_friend || self.is_stuck
    }

    /// Puts a battlefield's board and units in place of any that were there.
    fn set_out(&mut self, level: &Level, battlefield: &Battlefield) {
        self.board = battlefield.board.clone();
        self.units = battlefield
            .units
            .iter()
            .map(|&(at, role)| self.new_unit(level, role, at))
            .collect();
        self.marks.clear();
        self.projectiles.clear();
        self.charge = 0;
        if let Some(health) = &mut self.health {
            health.guard = 0;
        }
    }

    fn is_at_rest(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Choosing(_))
    }

    fn take_input(&mut self, level: &Level, input: Input, rng: &mut Rng, events: &mut Vec<Event>) {
        let mut puzzle_rng = Rng::new(self.moves.into());
        let rng = if level.is_puzzle {
            &mut puzzle_rng
        } else {
            rng
        };
        if let Some(index) = input.choice
            && self.choice().is_some()
        {
            self.choose(level, index.into(), rng, events);
            return;
        }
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
                let before = events.len();
                self.finish_phase(level, rng, events);
                if !self.powers.is_empty() {
                    for &event in &events[before..] {
                        self.notice(level, event);
                    }
                }
            }
        }
    }

    fn try_swap(&mut self, level: &Level, swap: Swap, events: &mut Vec<Event>) {
        if self.board.is_move(swap) {
            self.board.swap(swap);
            self.moves += 1;
            self.next = Next::Upkeep;
            self.is_aimed = true;
            self.renew_powers();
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
}

impl Rules for SwordMatch {
    const REVISION: u32 = 1;
    const TURN: Option<&'static str> = Some(events::CHU_QIAO.name);
    const TEAMPLAY: Teamplay = Teamplay::Shared { has_duel: true };
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, rng: &mut Rng) -> Self {
        let mut boosters = BoosterCounts::default();
        if level.has_boosters() {
            for booster in Booster::ALL {
                let owned = setup.loadout.get(booster.name());
                *boosters.get_mut(booster) = owned.copied().unwrap_or(0);
            }
        }
        let mut state = Self {
            board: Board::of_holes(IVec2::ZERO),
            units: Vec::new(),
            phase: Phase::Ready,
            timer: Timer::default(),
            score: 0,
            seat: 0,
            seat_scores: [0; MAX_PLAYERS],
            matched: Vec::new(),
            projectiles: Vec::new(),
            forgings: Vec::new(),
            boosters,
            boosters_used: BoosterCounts::default(),
            finale: None,
            health: level.health.map(Health::new),
            is_alive: true,
            has_lost_a_friend: false,
            is_stuck: false,
            marks: Vec::new(),
            powers: Vec::new(),
            pending: Vec::new(),
            charge: 0,
            climb: level
                .climb
                .as_ref()
                .map(|plan| Climb::new(plan, setup, rng)),
            cascade: 0,
            moves: 0,
            kills: 0,
            next: Next::Nothing,
            is_aimed: false,
            units_hit: Vec::new(),
            has_gaps: false,
            deals: 0,
            miasma_was_cleared: false,
            units_due: 0.0,
            no_damage: setup.no_damage,
        };
        state.set_out(level, &level.battlefield);
        state.build_home(level, &setup.loadout);
        if level.is_puzzle {
            // What the units of a puzzle do must not depend on the seed either.
            state.mark_targets(level, &mut Rng::new(0));
        } else {
            state.deal_a_fair_board(level, rng);
            state.mark_targets(level, rng);
        }
        state
    }

    fn step(&mut self, level: &Level, inputs: &[Input], rng: &mut Rng, events: &mut Vec<Event>) {
        let score_before = self.score;
        self.take_input(level, inputs[self.seat], rng, events);
        // The finale is the whole team's doing.
        if self.finale.is_none() {
            self.seat_scores[self.seat] += self.score - score_before;
        }
        if self.is_at_rest() {
            self.seat = self.moves as usize % inputs.len();
        }
    }

    fn seat_status(&self, seat: usize) -> SeatStatus {
        SeatStatus {
            score: self.seat_scores[seat],
            ..SeatStatus::default()
        }
    }

    fn active_seat(&self) -> Option<usize> {
        Some(self.seat)
    }

    fn on_goals_met(&mut self, level: &Level, spare_turns: u32) {
        self.is_stuck = false;
        let has_finale = level.tuning.finale_score > 0 && !level.is_puzzle && level.climb.is_none();
        if has_finale && self.finale.is_none() && spare_turns > 0 {
            self.finale = Some(spare_turns);
            self.enter(Phase::Acting, level.tuning.fall_time);
        }
    }

    fn status(&self, _: &Level) -> RunStatus {
        let life = match self.health {
            _ if self.has_lost() => 0.0,
            Some(health) => health.now as f32 / health.full as f32,
            None => 1.0,
        };
        RunStatus {
            score: self.score,
            player: None,
            life,
            is_forfeit: self.has_lost_a_friend,
            settled: self.is_at_rest(),
            time_stopped: false,
        }
    }

    fn name_event<'a>(event: &Event, level: &'a Level) -> NamedEvent<'a> {
        event.named(level)
    }

    fn step_nanoseconds(&self) -> u32 {
        3000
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
        } else if level.health.is_some() {
            Chart::Health
        } else {
            Chart::Allowance
        }
    }

    fn reward(&self, level: &Level, outcome: Outcome) -> u32 {
        let for_the_win = if outcome == Outcome::Won {
            level.reward
        } else {
            0
        };
        if let (Some(climb), Some(plan)) = (&self.climb, &level.climb) {
            return climb.reward(plan, for_the_win);
        }
        let bounty = match &level.siege {
            Some(siege) => siege.bounty.saturating_mul(self.kills),
            None => 0,
        };
        bounty.saturating_add(for_the_win)
    }

    fn has_free_undo(level: &Level) -> bool {
        level.is_puzzle
    }

    fn used_up(&self) -> Loadout {
        Booster::ALL
            .into_iter()
            .map(|booster| (booster.name().into(), self.boosters_used.get(booster)))
            .collect()
    }
}

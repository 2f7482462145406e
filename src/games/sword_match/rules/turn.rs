//! The order in which a move plays out: matches, falls, powers, the enemies' turn, and rest.

use super::refill::{self, Refill};
use super::{Cell, Event, Level, Phase, Special, Swap, SwordMatch, Tile};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, ticks};

/// After this many matches from one move, new swords make no more, so every cascade ends.
const MAX_CASCADE: u32 = 30;
/// Each round of a cascade is this much quicker than the last, down to a limit.
const CASCADE_SPEED_UP: f32 = 0.1;
const MIN_TIME_SCALE: f32 = 0.6;
/// After a win, the finale spends the spare moves in this many volleys.
const FINALE_VOLLEYS: u32 = 2;
const MAX_SWORDS_PER_VOLLEY: u32 = 5;
/// On a cramped board every deal may threaten a friend, so it is dealt again only this often.
const MAX_DEALS_FOR_A_FRIEND: u32 = 3;

/// What is still to come of a move, once the board has settled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    /// Burns, and the powers that come at the end of a move.
    Upkeep,
    EnemyTurn,
    Nothing,
}

impl SwordMatch {
    pub(super) fn enter(&mut self, phase: Phase, seconds: f32) {
        let speed_up = CASCADE_SPEED_UP * self.cascade.saturating_sub(1) as f32;
        let time_scale = (1.0 - speed_up).max(MIN_TIME_SCALE);
        self.phase = phase;
        self.timer = Timer::new(ticks(seconds * time_scale).max(1));
    }

    /// Whether a move has been made, and the enemies have yet to finish answering it.
    pub(super) fn is_in_mid_move(&self) -> bool {
        self.next != Next::Nothing
    }

    pub(super) fn finish_phase(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        match std::mem::replace(&mut self.phase, Phase::Ready) {
            Phase::Ready | Phase::Refusing(_) => {}
            Phase::Choosing(choice) => self.phase = Phase::Choosing(choice),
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
                self.is_aimed = false;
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
        let refill = if level.is_puzzle {
            Refill::Nothing
        } else if self.cascade >= MAX_CASCADE || self.finale.is_some() {
            Refill::SwordsThatMakeNoMatch
        } else {
            Refill::AnySwords
        };
        self.has_gaps = false;
        let falls = refill::fall(&mut self.board, refill, rng);
        self.enter(Phase::Falling(falls), level.tuning.fall_time);
    }

    pub(super) fn shuffle(&mut self, level: &Level, rng: &mut Rng) {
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
        if self.has_lost_a_friend {
            return;
        }
        if self.unsheathe(level, swap, events) || self.spend_spare_moves(level, rng, events) {
            self.enter(Phase::Rising, level.tuning.rise_time);
            return;
        }
        self.deliver_pearls(level, events);
        if self.has_gaps {
            self.refill(level, rng);
            return;
        }
        if self.finish_fight(level, rng, events) {
            return;
        }
        if self.next == Next::Upkeep && self.pending.is_empty() {
            self.next = Next::EnemyTurn;
            self.trigger_after_move(level);
            self.burn_enemies(level);
        }
        let has_worked = self.is_alive && self.work_powers(level, rng, events);
        if !self.projectiles.is_empty() {
            self.matched.clear();
            self.enter(Phase::Rising, level.tuning.rise_time);
        } else if has_worked {
            self.enter(Phase::Acting, level.tuning.fall_time);
        } else if self.take_enemy_turn(level, rng, events) {
            self.enter(Phase::Acting, level.tuning.fall_time * 1.5);
        } else {
            self.come_to_rest(level, rng, events);
        }
    }

    /// Plays the units' turn if it is due, and returns whether anything happened.
    fn take_enemy_turn(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) -> bool {
        if self.next != Next::EnemyTurn {
            return false;
        }
        let before = events.len();
        self.let_units_act(level, rng, events);
        if let Some(siege) = &level.siege {
            self.march(level, events);
            self.reinforce(level, siege, rng, events);
        }
        for unit in &mut self.units {
            unit.stun = unit.stun.saturating_sub(1);
        }
        self.next = Next::Nothing;
        let has_acted = events.len() > before;
        if self.health.is_some() && self.is_alive {
            events.push(Event::Survived);
        }
        has_acted
    }

    /// Deals again if there is no move worth the name, and otherwise waits for one.
    fn come_to_rest(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let must_spare_friends = !level.is_puzzle && self.deals < MAX_DEALS_FOR_A_FRIEND;
        let has_move = self
            .board
            .moves()
            .any(|swap| !must_spare_friends || self.spares_friends(level, swap));
        if has_move {
            self.end_move();
            self.mark_targets(level, rng);
        } else if level.is_puzzle || self.board.room_for_a_move().is_none() {
            self.is_stuck = true;
        } else {
            events.push(Event::Shuffled);
            self.deals += 1;
            self.shuffle(level, rng);
        }
    }

    /// The first deal, made again while every move would hit a friend.
    pub(super) fn deal_a_fair_board(&mut self, level: &Level, rng: &mut Rng) {
        let undealt = self.board.clone();
        for _ in 0..=MAX_DEALS_FOR_A_FRIEND {
            self.board = undealt.clone();
            refill::deal(&mut self.board, rng);
            if self
                .board
                .moves()
                .any(|swap| self.spares_friends(level, swap))
            {
                return;
            }
        }
    }

    pub(super) fn end_move(&mut self) {
        self.next = Next::Nothing;
        self.cascade = 0;
        self.deals = 0;
        self.units_hit.clear();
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

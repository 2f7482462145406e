//! The climb: fight after fight on a branching path, with health and relics carried between them.

mod offers;
mod path;

pub use offers::{Choice, Goods, Offer, Question};
pub use path::{Floor, Stop};

use super::level::{Battlefield, ClimbPlan, Scenery, StopKind, TIER, TierRules};
use super::{Event, Level, Obstacle, Phase, SwordMatch, Tile, Trigger, Unit, refill};
use crate::engine::math::IVec2;
use crate::engine::rng::Rng;
use crate::run::Setup;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Climb {
    /// Shared, because bots and the aim clone the state for every move that they weigh.
    pub floors: Arc<[Floor]>,
    /// The stop that was taken on each floor so far.
    pub route: Vec<usize>,
    pub coins: u32,
    pub fights_won: u32,
    pub elites_beaten: u32,
    tier: TierRules,
    is_fighting: bool,
    /// The run's count of moves when this fight began.
    fight_start: u32,
    relics_owed: u32,
}

impl Climb {
    pub(super) fn new(plan: &ClimbPlan, setup: &Setup, rng: &mut Rng) -> Self {
        let tier = setup.loadout.get(TIER).copied().unwrap_or(0);
        Self {
            floors: path::draw(plan, rng).into(),
            route: vec![0],
            coins: 0,
            fights_won: 0,
            elites_beaten: 0,
            tier: plan.rules_at(tier),
            is_fighting: true,
            fight_start: 0,
            relics_owed: 0,
        }
    }

    /// The index of the floor that the player is on.
    pub fn floor(&self) -> usize {
        self.route.len() - 1
    }

    pub fn stage(&self) -> usize {
        self.floors[self.floor()].stage
    }

    pub fn stop(&self) -> &Stop {
        &self.floors[self.floor()].stops[self.route[self.floor()]]
    }

    pub(super) fn extra_strikes(&self) -> u32 {
        if self.stop().kind == StopKind::Boss {
            self.tier.boss_strikes
        } else {
            0
        }
    }

    pub(super) fn reward(&self, plan: &ClimbPlan, for_the_win: u32) -> u32 {
        let earned = self.fights_won * plan.bounty + for_the_win;
        earned * (100 + self.tier.extra_pay_percent) / 100
    }
}

impl Level {
    /// The board of a stop that is a fight.
    pub fn battlefield_at(&self, floor: &Floor, stop: &Stop) -> Option<&Battlefield> {
        let stage = &self.climb.as_ref()?.stages[floor.stage];
        stage.battlefields(stop.kind).get(stop.battlefield?)
    }
}

impl SwordMatch {
    pub fn scenery(&self, level: &Level) -> Scenery {
        match (&self.climb, &level.climb) {
            (Some(climb), Some(plan)) => plan.stages[climb.stage()].scenery,
            _ => level.scenery,
        }
    }

    /// A unit, as tough as the stage and the tier of a climb make it.
    pub(super) fn new_unit(&self, level: &Level, role: usize, at: IVec2) -> Unit {
        let mut unit = Unit::new(level, role, at);
        if let (Some(climb), Some(plan)) = (&self.climb, &level.climb)
            && unit.is_enemy(level)
        {
            let percent = plan.stages[climb.stage()].health_percent;
            let health = unit.health * percent / 100 * climb.tier.health_percent / 100;
            unit.health = health.max(1);
            unit.full_health = unit.health;
        }
        unit
    }

    /// The moves made in this fight of a climb.
    fn fight_moves(&self) -> u32 {
        let start = self.climb.as_ref().map_or(0, |climb| climb.fight_start);
        self.moves - start
    }

    /// What the stage adds to each strike, and what a long fight does, so that none can be drawn out
    /// for ever. It is for the move that is about to be made, or is playing out.
    pub fn fury(&self, level: &Level) -> u32 {
        let (Some(climb), Some(plan)) = (&self.climb, &level.climb) else {
            return 0;
        };
        let finished = self.fight_moves() - u32::from(self.is_in_mid_move());
        plan.stages[climb.stage()].extra_damage + finished / plan.patience
    }

    /// The moves that can be made before the fury grows.
    pub fn moves_to_fury(&self, level: &Level) -> Option<u32> {
        let patience = level.climb.as_ref()?.patience;
        Some(patience - self.fight_moves() % patience)
    }

    fn begin_fight(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let Some(climb) = &mut self.climb else {
            return;
        };
        climb.is_fighting = true;
        climb.fight_start = self.moves;
        let ice = climb.tier.ice;
        let floor = &climb.floors[climb.floor()];
        let battlefield = level.battlefield_at(floor, climb.stop());
        self.set_out(level, battlefield.unwrap_or(&level.battlefield));
        refill::deal(&mut self.board, rng);
        let freeze = |tile| Tile {
            held_by: Some(Obstacle::Ice),
            ..tile
        };
        self.replace_swords(self.board.cells().collect(), ice, freeze, rng);
        self.renew_powers();
        self.trigger(level, Trigger::Start, self.board.size() / 2, None);
        events.push(Event::FightBegan);
        self.enter(Phase::Shuffling, level.tuning.fall_time * 2.0);
    }

    /// Ends the fight if no enemy is left. Returns whether it did.
    pub(super) fn finish_fight(
        &mut self,
        level: &Level,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) -> bool {
        let is_fighting = self.climb.as_ref().is_some_and(|climb| climb.is_fighting);
        if !is_fighting || !self.enemies(level).is_empty() || self.has_lost() {
            return false;
        }
        self.forget_attacks(level);
        self.trigger(level, Trigger::Win, self.board.size() / 2, None);
        self.work_powers(level, rng, events);
        self.end_move();
        let (Some(climb), Some(plan)) = (&mut self.climb, &level.climb) else {
            return false;
        };
        let kind = climb.stop().kind;
        let prizes = if kind == StopKind::Fight { 1 } else { 2 };
        climb.is_fighting = false;
        climb.fights_won += 1;
        climb.elites_beaten += u32::from(kind == StopKind::Elite);
        climb.coins += plan.coins * prizes;
        climb.relics_owed = if kind == StopKind::Elite { 2 } else { 1 };
        events.push(Event::FightWon);
        if climb.stop().next.is_empty() {
            events.push(Event::Summited);
            // Whatever goal is not met by now never will be.
            self.is_stuck = true;
            return true;
        }
        if kind == StopKind::Boss {
            self.mend(plan.rest, events);
        }
        self.ask_next(level, rng);
        true
    }
}

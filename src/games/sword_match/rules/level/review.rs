//! Warns of goals that nothing in a level can meet, and of keys that do nothing in it.

use super::{Act, Level};
use crate::engine::message::msg;
use crate::games::sword_match::rules::Cell;
use crate::games::sword_match::rules::events::{
    BEND, CHU_QIAO, FIGHT_WON, PARRY, SUMMIT, SURVIVE, WAVE,
};
use crate::level::words::quoted;
use crate::level::{Diagnostics, Goals};

/// How often an event can happen at most. `None` if there is no telling.
fn most(level: &Level, goals: &Goals, event: &str) -> Option<u32> {
    let none_unless = |is_possible: bool| (!is_possible).then_some(0);
    let floors = level.climb.as_ref().map_or(0, |plan| {
        let floors = plan.stages.iter().flat_map(|stage| &stage.floors);
        let has_fight = floors.filter(|stops| stops.iter().any(|stop| stop.is_fight()));
        1 + has_fight.count() as u32
    });
    if event == FIGHT_WON.name {
        Some(floors)
    } else if event == SUMMIT.name {
        Some(floors.min(1))
    } else if event == SURVIVE.name && level.health.is_some() {
        goals.allowed(CHU_QIAO.name)
    } else if event == WAVE.name {
        none_unless(
            level
                .siege
                .as_ref()
                .is_some_and(|siege| siege.waves.is_some()),
        )
    } else if event == BEND.name {
        let board = &level.battlefield.board;
        let bends = |at| {
            matches!(
                board[at].cell,
                Cell::Mirror { .. } | Cell::Portal { .. } | Cell::Prism
            )
        };
        none_unless(level.climb.is_some() || board.cells().any(bends))
    } else if event == PARRY.name {
        let acts = [
            Act::Freeze,
            Act::Chain,
            Act::Miasma,
            Act::Summon,
            Act::Move,
            Act::Strike,
        ];
        none_unless(level.tuning.telegraph && acts.into_iter().any(|act| level.any_unit_does(act)))
    } else {
        None
    }
}

pub fn review(level: &Level, goals: &Goals, diagnostics: &mut Diagnostics) {
    for (index, goal) in goals.win.iter().enumerate() {
        let path = format!("winCondition/{index}");
        let needed = goal.remaining();
        if goal.kind.name == SURVIVE.name && level.health.is_none() {
            diagnostics.warning(&path, msg!("sword-match-no-health"));
        } else if let Some(most) = most(level, goals, goal.kind.name)
            && most < needed
        {
            let event = quoted(goal.kind.name);
            let cause = msg!("sword-match-goal-out-of-reach", event = event, most = most);
            diagnostics.warning(&path, cause);
        }
    }
    if level.climb.is_some() && level.health.is_none() {
        diagnostics.warning("climb", msg!("sword-match-no-health"));
    }
    if level.climb.is_none() && level.relics().next().is_some() {
        diagnostics.warning("relics", msg!("sword-match-relics-need-a-climb"));
    }
}

//! The stars for moves to spare. A move's event is `chu_qiao`, an unsheathing.

use crate::engine::message::msg;
use crate::games::sword_match::rules::events::{CHU_QIAO, PAIR};
use crate::level::{Diagnostics, Goal, Goals};

/// The index of the lose condition that limits the unsheathings.
pub fn allowance(goals: &Goals) -> Option<usize> {
    goals.deciding_limit(CHU_QIAO.name)
}

/// What the second and third stars take: a tenth and a quarter of what the run starts with.
pub fn moves_to_spare(allowance: &Goal) -> impl Iterator<Item = u32> + use<> {
    let moves = allowance.remaining();
    [moves / 10, moves / 4]
        .into_iter()
        .filter(|&spare| spare > 0)
}

pub fn review(goals: &Goals, diagnostics: &mut Diagnostics) {
    let Some(index) = allowance(goals) else {
        return;
    };
    let moves = goals.lose[index].remaining();
    // Any other goal might be met in one cascade, or by boosters.
    let needed = goals.needed(CHU_QIAO.name).max(goals.needed(PAIR.name));
    let path = format!("loseCondition/{index}/value");
    if let Some(allowed) = goals.allowed(CHU_QIAO.name)
        && needed > allowed
    {
        diagnostics.warning(
            &path,
            msg!("sword-match-too-few-moves", needed = needed, moves = moves),
        );
    } else if let Some(spare) =
        moves_to_spare(&goals.lose[index]).find(|spare| needed + spare > moves)
    {
        diagnostics.warning(
            &path,
            msg!(
                "sword-match-none-to-spare",
                needed = needed,
                moves = moves,
                spare = spare,
                enough = needed + needed.div_ceil(3)
            ),
        );
    }
}

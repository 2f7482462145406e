//! Playing together: taking seats, and a party's table and podium.

mod lobby;
mod party_table;
pub mod podium;
mod seat_cards;

pub use lobby::Lobby;
pub use party_table::PartyTable;

use crate::catalogue::Level;
use crate::engine::message::Message;

/// How several players play this level, in a sentence.
pub fn team_rule(level: &Level, is_contest: bool) -> Message {
    let rule = Message::from(level.game_info.team_rule);
    if is_contest && !level.rules.teamplay().is_race() {
        rule.attribute("duel")
    } else {
        rule
    }
}

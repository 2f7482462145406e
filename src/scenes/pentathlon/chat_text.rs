//! A finished day as a few lines to paste in a chat.

use super::Standings;
use crate::engine::message::{Message, msg};
use crate::platform::date_text;
use crate::profile::Medal;
use crate::scenes::Arcade;
use crate::text::tr;

fn emoji(medal: Option<Medal>) -> &'static str {
    match medal {
        Some(Medal::Gold) => "🥇",
        Some(Medal::Silver) => "🥈",
        Some(Medal::Bronze) => "🥉",
        None => "🏁",
    }
}

/// The link comes last, and on a line of its own. `None` unless all five replays are at hand.
pub fn chat_text(standings: &Standings, arcade: &Arcade) -> Option<String> {
    let history = &arcade.profile().pentathlon;
    let day = standings.day;
    let games: Vec<&str> = standings.events.iter().map(|event| event.game()).collect();
    let link = arcade.link_to(&history.shared(day, &games)?.fragment());
    let mut lines = vec![
        tr!("pentathlon-chat-title", date = date_text(day)),
        tr!(
            "pentathlon-chat-total",
            medal = emoji(history.medal(day)),
            points = history.points(day),
            streak = history.streak_ending(day)
        ),
    ];
    for event in &standings.events {
        let result = history.result(day, event.game())?;
        lines.push(tr!(
            "pentathlon-chat-event",
            medal = emoji(result.medal()),
            game = event.level.game_info.title,
            points = result.points
        ));
    }
    lines.push(link);
    Some(lines.join("\n"))
}

/// How a finished day went.
pub fn verdict(medal: Option<Medal>, points: u32) -> Message {
    match medal {
        Some(Medal::Gold) => msg!("pentathlon-finished-gold", points = points),
        Some(Medal::Silver) => msg!("pentathlon-finished-silver", points = points),
        Some(Medal::Bronze) => msg!("pentathlon-finished-bronze", points = points),
        None => msg!("pentathlon-finished", points = points),
    }
}

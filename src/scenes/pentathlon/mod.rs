//! The Pentathlon's screens: a day's events and table, and the calendar.

mod calendar;
mod chat_text;
mod day;
mod old_dailies;
mod portraits;
mod standings;
mod table;

pub use calendar::Calendar;
pub use day::Pentathlon;
pub use old_dailies::OldDailies;
pub use portraits::{PLAYER_PORTRAIT, draw_medal, draw_portrait, portrait_of};
pub use standings::Standings;

use crate::audio::{MENU, MusicCue};

const ANTHEM: MusicCue = MusicCue::new(MENU, "pentathlon");

//! What has been unlocked: the Collection with its jukebox, the endings, and the news of an unlock.

mod card;
mod credits;
mod ending;
mod news;
mod screen;

pub use card::deed_text;
pub use credits::Credits;
pub use ending::Ending;
pub use news::UnlockNews;
pub use screen::Collection;

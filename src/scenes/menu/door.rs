//! The ways out of the main menu.

use crate::catalogue::pentathlon::{PARTY, PENTATHLON};
use crate::platform;
use crate::play::Launch;
use crate::scenes::{Arcade, Draft, Route, Transition};

#[derive(Clone, Copy, PartialEq)]
pub enum Door {
    Play,
    Continue,
    Levels,
    Modes,
    Together,
    Calendar,
    Collection,
    Shop,
    Trophies,
    Settings,
    MyLevels,
    Editor,
    Quit,
}

impl Door {
    /// Where it leads with this cabinet in front.
    pub fn open(self, cabinet: &'static str, arcade: &mut Arcade) -> Transition {
        // From the Pentathlon, what needs a game starts with the first.
        let games = &arcade.catalogue.games;
        let game = arcade.catalogue.game(cabinet).unwrap_or(&games[0]);
        let today = platform::today();
        match self {
            Self::Play if cabinet == PENTATHLON => Transition::Switch(Route::Pentathlon(today)),
            Self::Play => match arcade.profile().next_level(game.levels()) {
                Some(level) => Transition::Switch(Route::Play(Launch::of(level))),
                None => Transition::Stay,
            },
            Self::Together if cabinet == PENTATHLON => Transition::Push(Route::Lobby(PARTY)),
            Self::Together => Transition::Push(Route::Lobby(game.id)),
            Self::Calendar => Transition::Push(Route::Calendar(today)),
            Self::Collection => Transition::Push(Route::Collection(cabinet)),
            Self::Levels => Transition::Push(Route::Journey(game.id)),
            Self::Modes => Transition::Push(Route::Modes(game.id)),
            Self::Trophies => Transition::Push(Route::Trophies(game.id)),
            Self::Settings => Transition::Push(Route::Settings(game.id)),
            Self::Shop => Route::shop(game.id),
            Self::MyLevels => Transition::Push(Route::MyLevels),
            Self::Editor => arcade.edit(Draft::starter(game, &arcade.catalogue)),
            Self::Quit => Transition::Quit,
            Self::Continue => arcade.continue_run(cabinet, |run| run.team.is_none()),
        }
    }
}

//! The names of the places that a scene can lead to.

use super::bindings::Bindings;
use super::continuing::Continuing;
use super::editor::{Draft, Editor, Trial};
use super::journey::{self, Journey};
use super::level_select::LevelSelect;
use super::menu::Menu;
use super::my_levels::MyLevels;
use super::pause::Pause;
use super::play::Play;
use super::results::{Report, Results};
use super::settings::SettingsScreen;
use super::shop::ShopScreen;
use super::top_ten::TopTen;
use super::trophies::Trophies;
use super::viewer::Viewer;
use super::waiting::Waiting;
use super::{Arcade, Scene, Transition};
use crate::run::Replay;
use crate::shell::shop::Shop;
use crate::shell::{Launch, Level, Opened, Session, Table, Watch};

pub enum Route {
    /// With the cabinet of this game in front.
    Menu(Option<&'static str>),
    /// The game's painted map, or its list if it has none.
    Journey(&'static str),
    LevelSelect(&'static str),
    Play(Launch),
    /// Plays a file, and again whenever it is saved.
    Watch(Watch),
    MyLevels,
    Editor(Box<Draft>),
    Trial(Level),
    /// Brings an unfinished run back to where it was.
    Continuing(Box<Session>, Box<Replay>),
    Resume(Box<Session>),
    Pause(Launch, Vec<Table>),
    Results(Box<Report>),
    Viewer(Level, Box<Replay>),
    /// With the game whose controls to offer first.
    Settings(&'static str),
    Bindings(&'static str),
    Trophies(&'static str),
    Shop(&'static str, Shop),
    TopTen {
        title: String,
        key: String,
    },
}

impl From<Opened> for Route {
    fn from(opened: Opened) -> Self {
        match opened {
            Opened::Levels(first, following) => Self::Play(Launch { following, ..Launch::of(&first) }),
            Opened::Replay(level, replay) => Self::Viewer(level, replay),
        }
    }
}

impl Route {
    pub(super) fn shop(game: &'static str) -> Transition {
        Shop::of(game).map_or(Transition::Stay, |shop| Transition::Push(Self::Shop(game, shop)))
    }

    pub(super) fn open(self, arcade: &Arcade) -> Box<dyn Scene> {
        let index = |id: &str| arcade.catalogue.games.iter().position(|game| game.id == id).unwrap_or(0);
        match self {
            Self::Menu(game) => Box::new(Menu::new(game.map_or(0, index), arcade)),
            Self::Journey(game) => match journey::chapters(game) {
                Some(chapters) => {
                    Box::new(Journey::new(&arcade.catalogue.games[index(game)], chapters, arcade))
                }
                None => Self::LevelSelect(game).open(arcade),
            },
            Self::LevelSelect(game) => Box::new(LevelSelect::new(index(game), arcade)),
            Self::Play(launch) => Box::new(Play::new(Session::new(launch, arcade.profile()))),
            // The manager takes the watch, and goes on to the level if there is one.
            Self::Watch(_) => Box::new(Waiting::default()),
            Self::MyLevels => Box::new(MyLevels::default()),
            Self::Editor(draft) => Box::new(Editor::new(*draft)),
            Self::Trial(level) => Box::new(Trial::new(&level, arcade)),
            Self::Continuing(session, replay) => Box::new(Continuing::new(*session, *replay)),
            Self::Resume(session) => Box::new(Play::new(*session)),
            Self::Pause(launch, tables) => Box::new(Pause::new(launch, tables)),
            Self::Shop(game, shop) => Box::new(ShopScreen::new(game, shop)),
            Self::Results(report) => Box::new(Results::new(*report, arcade)),
            Self::Viewer(level, replay) => Box::new(Viewer::new(level, *replay)),
            Self::Settings(game) => Box::new(SettingsScreen::new(game)),
            Self::Bindings(game) => Box::new(Bindings::new(index(game))),
            Self::Trophies(game) => Box::new(Trophies::new(index(game), arcade)),
            Self::TopTen { title, key } => Box::new(TopTen::new(title, arcade.profile().record(&key))),
        }
    }
}

//! Where a scene can lead, and the scene that each route opens.

use super::campaign::CampaignRoute;
use super::collection::{Collection, Credits, Ending};
use super::editor::{Draft, Editor, Trial};
use super::files::{Replace, Report, Roles};
use super::menu::bindings::Bindings;
use super::menu::home::Home;
use super::menu::journey::Journey;
use super::menu::level_select::LevelSelect;
use super::menu::main_menu::Menu;
use super::menu::modes::Modes;
use super::menu::my_levels::MyLevels;
use super::menu::runners::Runners;
use super::menu::settings::{SettingsPage, SettingsScreen};
use super::menu::shop::ShopScreen;
use super::menu::top_ten::TopTen;
use super::menu::trophies::Trophies;
use super::pentathlon::{Calendar, OldDailies, Pentathlon};
use super::play::confirm::{Confirm, Question};
use super::play::continuing::Continuing;
use super::play::gif_maker::GifMaker;
use super::play::pause::Pause;
use super::play::playing::Play;
use super::play::results::Results;
use super::play::run_report::RunReport;
use super::play::viewer::Viewer;
use super::together::{Lobby, PartyTable};
use super::{Arcade, Scene, Transition};
use crate::catalogue::pentathlon::Verifier;
use crate::catalogue::{Catalogue, Level, LiveReload, Opened};
use crate::engine::embedded::with_games;
use crate::engine::message::Message;
use crate::game::journey::JourneyMap;
use crate::game::shop::Shop;
use crate::game::team::Team;
use crate::platform::StoragePath;
use crate::play::{Launch, Session};
use crate::profile::{KeymapOwner, Party};
use crate::run::replay::link::{self, Shared};
use crate::run::{AnyRun, Replay};

pub enum Route {
    /// With this cabinet in front, or else that of the run that was left last.
    Menu(Option<&'static str>),
    /// The events and the table of this day.
    Pentathlon(u32),
    /// The same, with a friend's result from a link.
    FriendsResult(Box<Verifier>),
    /// At the month of this day.
    Calendar(u32),
    OldDailies,
    Runners(Box<Runners>),
    /// Where players take their seats, for this game or for a party.
    Lobby(&'static str),
    /// The same, for this level alone.
    LobbyFor(Level),
    /// Its table, or its podium once every event has been played.
    Party(Party, Team),
    /// At this cabinet's page.
    Collection(&'static str),
    Ending(&'static str),
    Credits,
    Campaign(CampaignRoute),
    Gif(Box<GifMaker>),
    /// The game's painted map, or its list if it has none.
    Journey(&'static str),
    LevelSelect(&'static str),
    /// The list, at the level with this id.
    LevelSelectAt(&'static str, String),
    Modes(&'static str),
    Play(Launch),
    /// As `Play`, when the player has already chosen to start again.
    Retry(Launch),
    Confirm(Question, Launch),
    /// Plays a file, and again whenever it is saved. Its report comes first, if that has news.
    LiveReload(LiveReload),
    Report(Box<Report>),
    /// For the names in this map.
    Roles(StoragePath),
    Replace(Box<Replace>),
    MyLevels,
    Editor(Box<Draft>),
    Trial(Level),
    /// Brings an unfinished run back to where it was.
    Continuing(Box<Session>, Box<Replay>),
    Resume(Box<Session>),
    Pause(Box<Pause>),
    Results(Box<RunReport>),
    Viewer(Level, Box<Replay>),
    /// With a run that has played the replay through.
    LoadedViewer(Level, Box<Replay>, Box<dyn AnyRun>),
    /// With the game whose controls to offer first.
    Settings(&'static str),
    SeeingSettings(&'static str),
    Bindings(&'static str, KeymapOwner),
    Trophies(&'static str),
    Shop(&'static str, Shop),
    /// The game's home, or its list of levels if it has none.
    Home(&'static str),
    /// The shop, at its page of heroes.
    Heroes(&'static str),
    TopTen {
        game: &'static str,
        title: String,
        key: String,
    },
}

impl From<Opened> for Route {
    fn from(opened: Opened) -> Self {
        match opened {
            Opened::Levels(first, following) => Self::Play(Launch {
                following,
                ..Launch::of(&first)
            }),
            Opened::Replay(level, replay) => Self::Viewer(level, replay),
        }
    }
}

impl Route {
    /// Where a share link leads. `None` if `text` is not one.
    pub fn of_link(text: &str, catalogue: &Catalogue) -> Option<Result<Self, Message>> {
        if let Ok(Shared::Pentathlon(bytes)) = link::open(text)? {
            let verifier = Verifier::start(&bytes, catalogue);
            return Some(verifier.map(|verifier| Self::FriendsResult(Box::new(verifier))));
        }
        Some(catalogue.open_link(text)?.map(Self::from))
    }

    /// Back to where a run was chosen.
    pub(super) fn out_of(launch: &Launch) -> Self {
        match &launch.level.event {
            Some(event) => Self::Pentathlon(event.day),
            None if launch.is_in_a_campaign() => CampaignRoute::OutOfRun(launch.key.clone()).into(),
            None if launch.team.is_some() => Self::Lobby(launch.cabinet()),
            None => Self::Menu(Some(launch.cabinet())),
        }
    }

    pub(super) fn shop(game: &'static str) -> Transition {
        match Shop::of(game) {
            Some(shop) => Transition::Push(Self::Shop(game, shop)),
            None => Transition::Stay,
        }
    }

    pub(super) fn open(self, arcade: &mut Arcade) -> Box<dyn Scene> {
        if matches!(self, Self::Menu(_) | Self::MyLevels) {
            arcade.close_campaign();
        }
        match self {
            Self::Menu(cabinet) if !arcade.is_published() => Box::new(Menu::new(cabinet, arcade)),
            route => with_games(|| route.open_past_the_menu(arcade)),
        }
    }

    fn open_past_the_menu(self, arcade: &mut Arcade) -> Box<dyn Scene> {
        let ids: Vec<&str> = arcade.catalogue.games.iter().map(|game| game.id).collect();
        let game_index = |id: &str| ids.iter().position(|known| *known == id).unwrap_or(0);
        match self {
            // A published game has its title in place of the menu.
            Self::Menu(_) => CampaignRoute::Title.open(arcade),
            Self::Campaign(route) => route.open(arcade),
            Self::Pentathlon(day) => Box::new(Pentathlon::new(day, arcade)),
            Self::FriendsResult(verifier) => Box::new(Pentathlon::with_friend(*verifier, arcade)),
            Self::Calendar(day) => Box::new(Calendar::new(day)),
            Self::OldDailies => Box::new(OldDailies::new(arcade)),
            Self::Runners(runners) => runners,
            Self::Lobby(cabinet) => Box::new(Lobby::new(cabinet, arcade)),
            Self::LobbyFor(level) => Box::new(Lobby::for_level(level, arcade)),
            Self::Party(party, team) => Box::new(PartyTable::new(party, team, arcade)),
            Self::Collection(cabinet) => Box::new(Collection::new(cabinet, arcade)),
            Self::Ending(game) => Box::new(Ending::new(game, arcade)),
            Self::Credits => Box::new(Credits::default()),
            Self::Gif(maker) => maker,
            Self::Journey(game) => match JourneyMap::of(game) {
                Some(map) => Box::new(Journey::new(
                    &arcade.catalogue.games[game_index(game)],
                    map,
                    arcade,
                )),
                None => Self::LevelSelect(game).open(arcade),
            },
            Self::LevelSelect(game) => Box::new(LevelSelect::new(game_index(game), arcade)),
            Self::LevelSelectAt(game, id) => {
                Box::new(LevelSelect::new(game_index(game), arcade).at(&id, arcade))
            }
            Self::Home(game) => match Home::new(game, arcade) {
                Some(home) => Box::new(home),
                None => Self::LevelSelect(game).open(arcade),
            },
            Self::Modes(game) => Box::new(Modes::new(&arcade.catalogue.games[game_index(game)])),
            Self::Play(launch) => Box::new(Play::start(launch, arcade).asking_first(arcade)),
            Self::Retry(launch) => Box::new(Play::start(launch, arcade)),
            Self::Confirm(question, launch) => Box::new(Confirm::new(question, launch)),
            // Where the manager sees this route first, it goes on to the level if it can.
            Self::LiveReload(mut live_reload) => {
                let contents = live_reload.read(&arcade.catalogue);
                Box::new(Report::new(live_reload, contents, arcade))
            }
            Self::Report(report) => report,
            Self::Roles(map) => Box::new(Roles::new(map, &arcade.catalogue)),
            Self::Replace(replace) => replace,
            Self::MyLevels => Box::new(MyLevels::new(arcade)),
            Self::Editor(draft) => Box::new(Editor::new(*draft)),
            Self::Trial(level) => Box::new(Trial::new(&level, arcade)),
            Self::Continuing(session, replay) => Box::new(Continuing::new(*session, *replay)),
            Self::Resume(session) => Box::new(Play::new(*session)),
            Self::Pause(pause) => pause,
            Self::Shop(game, shop) => Box::new(ShopScreen::new(game, shop)),
            Self::Heroes(game) => Box::new(ShopScreen::at_heroes(game)),
            Self::Results(report) => Box::new(Results::new(*report, arcade)),
            Self::Viewer(level, replay) => Box::new(Viewer::new(level, *replay)),
            Self::LoadedViewer(level, replay, run) => {
                Box::new(Viewer::new(level, *replay).with_scout(run))
            }
            Self::Settings(game) => Box::new(SettingsScreen::new(game, SettingsPage::Main)),
            Self::SeeingSettings(game) => Box::new(SettingsScreen::new(game, SettingsPage::Seeing)),
            Self::Bindings(game, owner) => Box::new(Bindings::new(game_index(game), owner)),
            Self::Trophies(game) => Box::new(Trophies::new(game_index(game), arcade)),
            Self::TopTen { game, title, key } => {
                Box::new(TopTen::new(game, title, arcade.profile().record(&key)))
            }
        }
    }
}

//! A designer's campaign: its title, its list of levels, its story and credits, and its editor.

mod arrival;
mod backdrop;
mod chapters;
mod credits;
mod editor;
mod open;
mod publishing;
mod reload;
mod story;
mod title;

pub(super) use chapters::draw_progress;
pub use open::OpenCampaign;
pub(super) use open::route_after_win;

use super::{Arcade, Route, Scene};
use crate::catalogue::campaign::{Campaign, LiveCampaign};
use story::Passage;

/// All but `Open` and `Arrival` are screens of the campaign that is open.
pub enum CampaignRoute {
    /// Makes it the one that is open, and goes on by that route.
    Open(Box<LiveCampaign>, Box<Route>),
    /// Asks before it takes another edition's place in "My levels".
    Arrival(Box<arrival::Arrival>),
    Title,
    /// The list, at this level.
    Chapters(usize),
    /// This level's cards, and then the level.
    Level(usize),
    Story(Passage),
    Credits,
    Editor,
    Publishing,
    /// Where a run that is left leads: the editor if it was started from there, or else the list.
    OutOfRun(String),
}

impl CampaignRoute {
    pub fn opening(campaign: Campaign, screen: Self) -> Route {
        let live = Box::new(LiveCampaign::new(campaign));
        Self::Open(live, Box::new(screen.into())).into()
    }

    pub(super) fn open(self, arcade: &mut Arcade) -> Box<dyn Scene> {
        let route = match self {
            Self::Open(live, screen) => {
                arcade.campaign = Some(OpenCampaign::new(*live));
                return screen.open(arcade);
            }
            Self::Arrival(arrival) => return arrival,
            route => route,
        };
        let Some(open) = &arcade.campaign else {
            return Route::Menu(None).open(arcade);
        };
        let campaign = open.live.current.clone();
        // Or the next level to be tried in the editor would be drawn with the last one's tiles.
        campaign.art.tiles.take();
        match route {
            Self::Chapters(level) => Box::new(chapters::Chapters::new(level, &campaign.outline)),
            Self::Level(index) => Self::Story(Passage::Before(index)).open(arcade),
            Self::Story(passage) if passage.cards(&campaign.outline).is_empty() => {
                passage.what_follows(arcade).open(arcade)
            }
            Self::Story(passage) => Box::new(story::Story::new(passage)),
            Self::Credits => Box::new(credits::Credits::default()),
            Self::Editor => Box::new(editor::CampaignEditor::new(arcade)),
            Self::Publishing => Box::new(publishing::Publishing::default()),
            Self::OutOfRun(_) if open.editing.is_some() => Self::Editor.open(arcade),
            Self::OutOfRun(key) => {
                Self::Chapters(campaign.outline.index_of_key(&key).unwrap_or(0)).open(arcade)
            }
            _ => Box::new(title::Title::new(arcade)),
        }
    }
}

impl From<CampaignRoute> for Route {
    fn from(route: CampaignRoute) -> Self {
        Self::Campaign(route)
    }
}

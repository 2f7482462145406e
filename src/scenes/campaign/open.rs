//! The campaign that is open, and how far the player is through it.

use super::CampaignRoute;
use super::editor::Editing;
use super::story::Passage;
use crate::catalogue::campaign::{Campaign, LiveCampaign};
use crate::engine::message::Message;
use crate::gfx::OwnArt;
use crate::play::{Launch, Session};
use crate::scenes::{Arcade, Route};
use std::rc::Rc;

pub struct OpenCampaign {
    pub live: LiveCampaign,
    /// Whether the ending had been earned when the last level was started.
    pub(super) was_finished: bool,
    /// Present from when its editor is opened until it is left, also while a level is being tried.
    pub(super) editing: Option<Editing>,
}

impl OpenCampaign {
    pub(super) fn new(live: LiveCampaign) -> Self {
        Self {
            live,
            was_finished: false,
            editing: None,
        }
    }
}

impl Arcade {
    pub(in crate::scenes) fn open_campaign(&self) -> Option<Rc<Campaign>> {
        Some(self.campaign.as_ref()?.live.current.clone())
    }

    pub fn own_art(&self) -> Option<&Rc<OwnArt>> {
        Some(&self.campaign.as_ref()?.live.current.art)
    }

    /// Whether the page is one campaign's, with no arcade round it.
    pub(in crate::scenes) fn is_published(&self) -> bool {
        self.campaign
            .as_ref()
            .is_some_and(|open| open.live.is_published)
    }

    pub(in crate::scenes) fn close_campaign(&mut self) {
        self.campaign.take_if(|open| !open.live.is_published);
    }

    /// Loads a level of the campaign, as it is on the disk now.
    pub(super) fn campaign_launch(
        &self,
        open: &OpenCampaign,
        index: usize,
    ) -> Result<Launch, Message> {
        let LiveCampaign {
            current,
            seed,
            overrides,
            ..
        } = &open.live;
        let level = current.level(index, &self.catalogue)?;
        let level = self.catalogue.with_known_overrides(&level, overrides)?;
        Ok(Launch {
            key: current.outline.key_of(index),
            seed: *seed,
            is_practice: !overrides.is_empty(),
            ..Launch::of(&level)
        })
    }

    /// Into a level, or else to the list with what is wrong with it.
    pub(super) fn route_into_level(&mut self, index: usize) -> Route {
        let Some(open) = &self.campaign else {
            return Route::Menu(None);
        };
        let outline = &open.live.current.outline;
        if index >= outline.levels.len() {
            return CampaignRoute::Title.into();
        }
        let is_finished = outline.is_finished(&self.profile().wins_in(outline));
        let key = outline.key_of(index);
        let launch = self.campaign_launch(open, index);
        if let Some(open) = &mut self.campaign {
            open.was_finished = is_finished;
        }
        match launch {
            Ok(launch) => Route::Play(launch),
            Err(cause) => {
                self.notices.warn(cause);
                CampaignRoute::OutOfRun(key).into()
            }
        }
    }

    /// A continued run is on the level as it was saved, and a restart is on the level as it is now.
    pub(in crate::scenes) fn rejoin_campaign(&self, session: &mut Session) {
        let Some(open) = &self.campaign else { return };
        let campaign = &open.live.current;
        let index = campaign.outline.index_of_key(&session.launch.key);
        let launch = index.and_then(|index| self.campaign_launch(open, index).ok());
        let digest = session.level.info().digest;
        if launch
            .as_ref()
            .is_none_or(|now| now.level.info().digest != digest)
        {
            campaign.art.tiles.take();
        }
        if let Some(launch) = launch {
            session.launch.level = launch.level;
        }
    }

    /// What follows a won level's cards: the ending, the next level, or the list where there is a choice.
    pub(super) fn route_onward(&self, won: usize) -> CampaignRoute {
        let Some(open) = &self.campaign else {
            return CampaignRoute::Title;
        };
        let outline = &open.live.current.outline;
        let mut wins = self.profile().wins_in(outline);
        // A run with other values sets no record.
        let Some(win) = wins.get_mut(won) else {
            return CampaignRoute::Title;
        };
        win.get_or_insert(1);
        let mut later = won + 1..outline.levels.len();
        let next_in_order = later.find(|&index| !outline.levels[index].is_optional);
        let is_the_last = next_in_order.is_none() && !outline.levels[won].is_optional;
        if outline.is_finished(&wins) && (is_the_last || !open.was_finished) {
            return CampaignRoute::Story(Passage::Ending);
        }
        let is_a_new_side_path = |index: &usize| {
            let is_optional = outline
                .levels
                .get(*index)
                .is_some_and(|next| next.is_optional);
            is_optional && wins[*index].is_none() && outline.is_open(*index, &wins)
        };
        if let Some(index) = Some(won + 1).filter(is_a_new_side_path) {
            return CampaignRoute::Chapters(index);
        }
        let next = outline.next_to_win(won + 1, &wins);
        match next.or(next_in_order.filter(|&index| outline.is_open(index, &wins))) {
            Some(index) => CampaignRoute::Level(index),
            None => CampaignRoute::Chapters(next_in_order.unwrap_or(won)),
        }
    }
}

/// `key` is that of the level's records.
pub(in crate::scenes) fn route_after_win(key: &str, arcade: &Arcade) -> Route {
    let campaign = arcade.open_campaign();
    match campaign.and_then(|campaign| campaign.outline.index_of_key(key)) {
        Some(index) => CampaignRoute::Story(Passage::After(index)).into(),
        None => CampaignRoute::Title.into(),
    }
}

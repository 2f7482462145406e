//! What the scene manager does for the campaign that is open: takes up each save, and chooses its music.

use crate::engine::message::{Message, msg};
use crate::scenes::{Arcade, SceneManager, SceneName};

impl SceneManager {
    /// Art and words change on the spot. The level that is being played starts again only if it has changed.
    pub(in crate::scenes) fn reload_campaign(&mut self, seconds: f32, arcade: &mut Arcade) {
        let Some(open) = &mut arcade.campaign else {
            return;
        };
        if !open.live.has_changed(seconds) {
            return;
        }
        open.live.reload(&arcade.catalogue);
        if open.live.problem.is_none() && !self.has_scene(SceneName::CampaignEditor) {
            arcade.notices.show("icon-retry", msg!("file-reloaded"));
        }
        let (Some(open), Some(playing)) = (&arcade.campaign, self.launch()) else {
            return;
        };
        let Some(index) = open.live.current.outline.index_of_key(&playing.key) else {
            return;
        };
        match arcade.campaign_launch(open, index) {
            Ok(launch) if launch.level.info().digest == playing.level.info().digest => {}
            Ok(launch) => self.restart_from_player_position(launch, arcade),
            Err(cause) => {
                if let Some(open) = &mut arcade.campaign {
                    open.live.problem = Some(cause);
                }
            }
        }
    }

    /// The editor has its own place for it.
    pub(in crate::scenes) fn campaign_problem<'a>(
        &self,
        arcade: &'a Arcade,
    ) -> Option<&'a Message> {
        let problem = arcade.campaign.as_ref()?.live.problem.as_ref();
        problem.filter(|_| !self.has_scene(SceneName::CampaignEditor))
    }

    /// Gives the mixer the campaign's sounds, and the tune that it has for this screen.
    pub fn choose_own_sound(&self, arcade: &mut Arcade) {
        let Some(open) = &arcade.campaign else {
            arcade.sound.set_own_sound(None, None);
            return;
        };
        let campaign = &open.live.current;
        let outline = &campaign.outline;
        let tune = match (self.game(), self.launch()) {
            (None, _) => outline.music.as_ref(),
            (Some(_), Some(launch)) => {
                let index = outline.index_of_key(&launch.key);
                index.and_then(|index| outline.levels[index].music.as_ref())
            }
            (Some(_), None) => None,
        };
        arcade
            .sound
            .set_own_sound(Some(&campaign.sound), tune.map(String::as_str));
    }
}

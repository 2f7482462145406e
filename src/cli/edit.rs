//! `pentacade edit`

use super::output::Done;
use super::target::campaign::CampaignTarget;
use super::{Program, target, window};
use crate::catalogue::own_levels::LevelFolder;
use crate::catalogue::{LiveReload, Review};
use crate::engine::message::msg;
use crate::scenes::{CampaignRoute, Draft, Route};

#[derive(clap::Args)]
pub struct Edit {
    /// A file or a campaign is edited in place, and anything else as a copy. With none, opens "My levels"
    target: Option<String>,
}

impl Edit {
    pub fn run(self, program: Program) -> Done {
        let Some(target) = &self.target else {
            return window::open_arcade(program, Route::MyLevels);
        };
        let catalogue = &program.catalogue;
        if let Some(found) = CampaignTarget::find(target, catalogue)? {
            if found.campaign.files.folder.is_none() {
                return Err(msg!("campaign-zip-is-not-edited").into());
            }
            let route = CampaignRoute::opening(found.campaign, CampaignRoute::Editor);
            return window::open_arcade(program, route);
        }
        let draft = match target::file(target) {
            Some((file, id)) if catalogue.read(&LevelFolder::new(&file)).is_map => {
                let map = LiveReload::new(file, id.map(String::from), None);
                let route = Route::LiveReload(map.reviewing(Review::BeforeEditing));
                return window::open_arcade(program, route);
            }
            Some((file, id)) => {
                if id.is_none() {
                    target::note_if_pack(&file, catalogue)?;
                }
                Draft::of_file(file, id, catalogue).map_err(|cause| cause.to_string())?
            }
            None => Draft::copy_of(&target::level(target, catalogue)?, catalogue)
                .map_err(|cause| cause.to_string())?,
        };
        window::open_arcade(program, Route::Editor(Box::new(draft)))
    }
}

//! The campaign that is open, read again whenever a file of its folder is saved.

use super::{Campaign, Files};
use crate::catalogue::{Catalogue, FileWatcher, Override};
use crate::engine::message::Message;
use crate::platform;
use std::rc::Rc;

pub struct LiveCampaign {
    /// The last whose `campaign.json` was sound, if any has been.
    pub current: Rc<Campaign>,
    /// What is wrong with the last save.
    pub problem: Option<Message>,
    /// Whether `current` is from before the last save.
    pub is_stale: bool,
    pub reload_count: u32,
    /// What a command gave for all its levels.
    pub seed: Option<u64>,
    pub overrides: Vec<Override>,
    /// Whether the page is this game's own, and has no arcade to go back to.
    pub is_published: bool,
    watcher: FileWatcher,
}

impl LiveCampaign {
    pub fn new(campaign: Campaign) -> Self {
        Self {
            problem: campaign.first_error().map(Message::verbatim),
            watcher: watcher_of(&campaign.files),
            current: Rc::new(campaign),
            is_stale: false,
            reload_count: 0,
            seed: None,
            overrides: Vec::new(),
            is_published: false,
        }
    }

    pub fn has_changed(&mut self, seconds: f32) -> bool {
        self.watcher.is_due(seconds) && self.watcher.sees_a_change()
    }

    pub fn reload(&mut self, catalogue: &Catalogue) {
        let Some(folder) = &self.current.files.folder else {
            return;
        };
        self.reload_count += 1;
        self.is_stale = true;
        let files = match Files::of_folder(folder) {
            Ok(files) => files,
            Err(cause) => {
                self.watcher = watcher_of(&self.current.files);
                self.problem = Some(cause);
                return;
            }
        };
        // It is taken before the files are read, so that a save in the middle of that is seen next time.
        self.watcher = watcher_of(&files);
        let mut campaign = Campaign::open(files, catalogue);
        self.problem = campaign.first_error().map(Message::verbatim);
        if !campaign.has_outline() && self.current.has_outline() {
            return;
        }
        // A save of a level must not start the tune again, or lose the tiles of the map that is on screen.
        if campaign.sound.digest == self.current.sound.digest {
            campaign.sound = self.current.sound.clone();
        }
        campaign
            .art
            .tiles
            .replace(self.current.art.tiles.borrow().clone());
        self.current = Rc::new(campaign);
        self.is_stale = false;
    }
}

fn watcher_of(files: &Files) -> FileWatcher {
    let can_change = platform::HAS_OTHER_EDITORS && files.folder.is_some();
    FileWatcher::over(if can_change {
        files.watched()
    } else {
        Vec::new()
    })
}

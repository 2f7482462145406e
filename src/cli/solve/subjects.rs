//! The levels that `solve` is to play.

use crate::catalogue::campaign::{Campaign, Files};
use crate::catalogue::own_levels::campaign_folders;
use crate::catalogue::{Catalogue, Level, Opened};
use crate::cli::output::{Failure, note};
use crate::cli::target;
use crate::cli::target::campaign::{CampaignTarget, all_levels};
use crate::platform::StoragePath;
use std::path::Path;

/// At least one level.
#[derive(Default)]
pub struct Subjects {
    pub levels: Vec<Level>,
    /// For each level, the name of its file if it is from a folder.
    pub files: Vec<Option<String>>,
    /// Present if they are a folder's: a campaign's title, or the folder's name.
    pub title: Option<String>,
}

impl Subjects {
    pub fn of(target: &str, catalogue: &Catalogue) -> Result<Self, Failure> {
        let mut subjects = Self::default();
        if let Some(found) = CampaignTarget::find(target, catalogue)? {
            if found.names_one_level() {
                subjects.add(found.level(catalogue)?, None);
            } else {
                subjects.add_campaign(&found.campaign, catalogue)?;
                subjects.title = Some(found.campaign.outline.title.to_string());
            }
        } else if target::is_folder(target, catalogue) {
            subjects.add_folder(target, catalogue)?;
        } else {
            subjects.add_target(target, catalogue)?;
        }
        Ok(subjects)
    }

    fn add(&mut self, level: Level, file: Option<String>) {
        self.levels.push(level);
        self.files.push(file);
    }

    fn add_campaign(&mut self, campaign: &Campaign, catalogue: &Catalogue) -> Result<(), Failure> {
        let levels = all_levels(campaign, catalogue)?;
        for (level, listed) in levels.into_iter().zip(&campaign.outline.levels) {
            self.add(level, Some(campaign.files.shown(&listed.file)));
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &str, catalogue: &Catalogue) -> Result<(), Failure> {
        for (file, level) in target::levels_in_folder(folder, catalogue)? {
            self.add(level, Some(file));
        }
        for inner in campaign_folders(&StoragePath(folder.into())) {
            let files =
                Files::of_folder(&inner).map_err(|cause| Failure::in_file(inner.name(), cause))?;
            self.add_campaign(&Campaign::open(files, catalogue), catalogue)?;
        }
        if self.levels.is_empty() {
            return Err(format!("the folder {folder} holds no .json or .jsonc levels").into());
        }
        self.title = Some(folder.into());
        Ok(())
    }

    fn add_target(&mut self, target: &str, catalogue: &Catalogue) -> Result<(), Failure> {
        let levels = match target::open_whole(target, catalogue)? {
            Opened::Levels(first, rest) => [vec![first], rest].concat(),
            Opened::Replay(level, _) => vec![level],
        };
        if Path::new(target).is_dir() {
            note(format!(
                "note: this is the built-in level; for the folder, write ./{target}"
            ));
        }
        for level in levels {
            self.add(level, None);
        }
        Ok(())
    }
}

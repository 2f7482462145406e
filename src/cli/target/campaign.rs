//! A TARGET that is a campaign: its folder, its `campaign.json` or its zip, and perhaps `#ID` for one level.

use crate::catalogue::campaign::{Campaign, Files};
use crate::catalogue::{Catalogue, Level};
use crate::cli::output::{Failure, note, show_problems};
use crate::level::words::quoted;
use crate::platform::StoragePath;
use std::path::Path;

pub struct CampaignTarget {
    pub campaign: Campaign,
    /// The id after `#`.
    id: Option<String>,
}

impl CampaignTarget {
    /// `None` if the target is anything else. A folder that has a built-in level's name is written `./NAME`.
    pub fn find(target: &str, catalogue: &Catalogue) -> Result<Option<Self>, Failure> {
        if Path::new(target).is_dir() && !super::is_folder(target, catalogue) {
            return Ok(None);
        }
        let whole = std::iter::once((target, None));
        let splits = target
            .rmatch_indices('#')
            .map(|(at, _)| (&target[..at], Some(&target[at + 1..])));
        for (path, id) in whole.chain(splits).filter(|(path, _)| !path.is_empty()) {
            let Some(files) = Files::at(&StoragePath(path.into())) else {
                continue;
            };
            let files = files.map_err(|cause| Failure::in_file(path, cause))?;
            return Ok(Some(Self {
                campaign: Campaign::open(files, catalogue),
                id: id.map(String::from),
            }));
        }
        Ok(None)
    }

    /// Prints what was found wrong on opening it.
    pub fn require_no_errors(&self) -> Result<(), Failure> {
        show_problems(&self.campaign.problems);
        match self.campaign.first_error() {
            Some(_) => Err(Failure::Reported),
            None => Ok(()),
        }
    }

    /// Of the level that `#ID` names.
    pub fn index(&self) -> Result<Option<usize>, Failure> {
        Ok(self
            .id
            .as_deref()
            .map(|id| self.campaign.index_of(id))
            .transpose()?)
    }

    /// The one that is named, or else the first.
    pub fn level(&self, catalogue: &Catalogue) -> Result<Level, Failure> {
        self.require_no_errors()?;
        let index = self.index()?;
        let levels = &self.campaign.outline.levels;
        if index.is_none() && levels.len() > 1 {
            let first = quoted(&levels[0].id);
            let count = levels.len();
            note(format!(
                "note: starting with {first} of {count} levels; choose another with DIR#ID"
            ));
        }
        let mut contents = self.campaign.read_level(index.unwrap_or(0), catalogue);
        show_problems(&contents.problems);
        contents.levels.pop().ok_or(Failure::Reported)
    }

    pub fn names_one_level(&self) -> bool {
        self.id.is_some()
    }
}

/// Every level in order. The problems of the whole campaign are printed, and an error is a failure.
pub fn all_levels(campaign: &Campaign, catalogue: &Catalogue) -> Result<Vec<Level>, Failure> {
    let contents = campaign.review(catalogue);
    show_problems(&contents.problems);
    if contents.first_error().is_some() {
        return Err(format!("there are errors in {}", campaign.files.name).into());
    }
    Ok(contents.levels)
}

//! A designer's own game: a folder or a zip with `campaign.json`, levels, art and sound.
//! `docs/campaigns.md` gives the format. Whoever made it, it is only data.

mod archive;
mod files;
mod format;
mod keeping;
mod levels;
mod live;
mod outline;
mod pictures;
mod proof;
mod review;
mod site;
mod sounds;
mod starter;
#[cfg(test)]
pub mod tests;
mod tilesets;

pub use archive::{MAX_ZIP_BYTES, is_published_site, is_zip};
pub use files::{CAMPAIGN_FILE, Files, MediaKind, extension, is_campaign_file, is_campaign_folder};
pub use format::{Card, Credit, schema};
pub use keeping::Keeping;
pub use levels::Heading;
pub use live::LiveCampaign;
pub use outline::{Outline, Wins, default_id};
pub use pictures::read_picture;
pub use proof::{Prover, SECONDS_FOR_A_WIN, replay_path};
pub use site::WebPlayer;
pub use sounds::check_tune;
pub use starter::starter_files;

use super::Catalogue;
use crate::audio::OwnSound;
use crate::gfx::OwnArt;
use crate::level::Problem;
use std::cell::OnceCell;
use std::rc::Rc;

/// The cabinet of a campaign's runs, and the folder of its screens' art.
pub const CAMPAIGN: &str = "campaign";
/// The records of every campaign's levels are filed under keys that start with this.
pub const KEY_PREFIX: &str = "campaign/~";

/// What a level's key shares with all of its campaign's. `None` if it is no campaign's.
pub fn key_prefix_of(key: &str) -> Option<&str> {
    let end = key.rfind('/').filter(|_| key.starts_with(KEY_PREFIX))?;
    Some(&key[..=end])
}

/// Opening one reads its outline, art and sound. A level is read only when it is wanted.
pub struct Campaign {
    pub files: Files,
    /// Empty if `campaign.json` has an error.
    pub outline: Outline,
    pub art: Rc<OwnArt>,
    pub sound: Rc<OwnSound>,
    /// In what has been read so far. A picture or a sound that has an error is left out.
    pub problems: Vec<Problem>,
    headings: Vec<OnceCell<Heading>>,
}

impl Campaign {
    pub fn open(files: Files, catalogue: &Catalogue) -> Self {
        let mut problems = Vec::new();
        let outline = Outline::read(&files, &mut problems).unwrap_or_default();
        let art = pictures::read_art(&files, &outline, &mut problems);
        let sound = sounds::read_sound(&files, &outline, catalogue, &mut problems);
        Self {
            headings: vec![OnceCell::new(); outline.levels.len()],
            files,
            outline,
            art: Rc::new(art),
            sound: Rc::new(sound),
            problems,
        }
    }

    pub fn first_error(&self) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.is_error())
    }

    /// Whether `campaign.json` itself is sound.
    pub fn has_outline(&self) -> bool {
        !self.outline.levels.is_empty()
    }
}

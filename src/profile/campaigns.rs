//! How far the player is through a designer's campaign.

use super::Profile;
use crate::catalogue::campaign::Outline;

impl Profile {
    /// For each level, its stars if it has been won. An endless one has them once it has earned any.
    pub fn wins_in(&self, outline: &Outline) -> Vec<Option<u8>> {
        let stars_of = |index| {
            let record = self.records.levels.get(outline.key_of(index).as_str())?;
            (record.won || record.stars > 0).then_some(record.stars)
        };
        (0..outline.levels.len()).map(stars_of).collect()
    }
}

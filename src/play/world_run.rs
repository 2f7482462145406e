//! A whole world on one clock: each win leads straight to the next level.

use super::Launch;
use crate::catalogue::{Catalogue, Level};
use crate::game::journey::JourneyMap;
use crate::profile::{WorldRun, is_on_the_road};
use crate::run::AnyRun;

/// What a world's times are filed under.
pub fn world_key(game: &str, chapter: usize) -> String {
    format!("{game}/@world-{}", chapter + 1)
}

fn levels_of(game: &str, chapter: usize, catalogue: &Catalogue) -> Option<Vec<Level>> {
    let chapters = JourneyMap::of(game)?.chapters;
    let count = chapters.get(chapter)?.stops.len();
    let earlier = chapters[..chapter]
        .iter()
        .map(|earlier| earlier.stops.len());
    let levels = catalogue.game(game).ok()?.levels().iter();
    let campaign = levels.filter(|level| is_on_the_road(level));
    Some(campaign.skip(earlier.sum()).take(count).cloned().collect())
}

impl Launch {
    pub fn of_world(game: &str, chapter: usize, catalogue: &Catalogue) -> Option<Self> {
        let levels = levels_of(game, chapter, catalogue)?;
        let (first, rest) = levels.split_first()?;
        let world_run = WorldRun {
            chapter,
            levels_left: rest.len(),
            ticks_before: 0,
            was_assisted: false,
        };
        Some(Self {
            world_run: Some(world_run),
            ..Self::of(first)
        })
    }

    /// What follows `won`, unless that was the world's last level.
    pub fn next_in_world(&self, won: &dyn AnyRun, catalogue: &Catalogue) -> Option<Self> {
        let so_far = self.world_run?;
        let levels_left = so_far.levels_left.checked_sub(1)?;
        let levels = levels_of(won.info().game, so_far.chapter, catalogue)?;
        let world_run = WorldRun {
            levels_left,
            ticks_before: so_far.ticks_before + won.tick(),
            was_assisted: so_far.was_assisted || won.is_assisted(),
            ..so_far
        };
        Some(Self {
            world_run: Some(world_run),
            ..Self::of(levels.iter().nth_back(levels_left)?)
        })
    }

    /// A world starts again from its first level, or its clock would lose the failed try.
    pub fn restarted(self, catalogue: &Catalogue) -> Self {
        let game = self.level.info().game;
        let world_run = self.world_run;
        let first = world_run.and_then(|run| Self::of_world(game, run.chapter, catalogue));
        first.unwrap_or(self)
    }
}

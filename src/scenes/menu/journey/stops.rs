//! The stops of a journey, and the roads between them.

use crate::catalogue::{Game, Level};
use crate::engine::math::{SCREEN, Vec2, rect};
use crate::game::journey::Chapter;
use crate::profile::{Profile, is_on_the_road, number_of};
use crate::scenes::Frame;

pub struct Stop {
    pub level: Level,
    pub chapter: usize,
    at: Vec2,
    /// The stop that its road comes from. A chapter's first has none.
    pub from: Option<usize>,
    pub is_side: bool,
    /// A boss, which shares the number of the stop before.
    pub is_boss: bool,
    pub unlocked: bool,
}

impl Stop {
    /// Upright, the painting is cropped about its middle and the stops are drawn in to fit.
    pub fn on_screen(&self, frame: Frame) -> Vec2 {
        if frame.is_upright() {
            rect(0.0, 60.0, 540.0, 720.0).at(self.at.x / SCREEN.x, self.at.y / SCREEN.y)
        } else {
            self.at
        }
    }
}

/// In the order of the road, with each side stop just after the one that it branches from.
pub fn lay_out(game: &Game, chapters: &[Chapter], profile: &Profile) -> Vec<Stop> {
    let levels = game.levels();
    let mut campaign = (0..levels.len()).filter(|&index| is_on_the_road(&levels[index]));
    let mut stops: Vec<Stop> = Vec::new();
    for (chapter_index, chapter) in chapters.iter().enumerate() {
        let stop_of = |index: usize, at: [f32; 2], from| Stop {
            level: levels[index].clone(),
            chapter: chapter_index,
            at: at.into(),
            from,
            is_side: !is_on_the_road(&levels[index]),
            is_boss: false,
            unlocked: profile.is_unlocked(levels, index),
        };
        let mut previous: Option<usize> = None;
        for (&at, index) in chapter.stops.iter().zip(&mut campaign) {
            let mut stop = stop_of(index, at, previous);
            stop.is_boss = previous
                .is_some_and(|last| number_of(&stops[last].level) == number_of(&stop.level));
            previous = Some(stops.len());
            stops.push(stop);
            for side in &chapter.sides {
                let is_its_level = |level: &Level| level.info().id == side.level;
                if side.from == levels[index].info().id
                    && let Some(side_index) = levels.iter().position(is_its_level)
                {
                    stops.push(stop_of(side_index, side.at, previous));
                }
            }
        }
    }
    stops
}

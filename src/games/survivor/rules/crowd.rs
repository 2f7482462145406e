//! Keeps enemies from piling up, and finds those in an area.

use super::Enemy;
use crate::engine::collision::{Circle, Grid};
use crate::engine::math::{Rect, Vec2};

/// The fraction of their overlap by which each of two enemies is pushed apart, each tick.
const SEPARATION_FRACTION: f32 = 0.3;
/// How far separating may move an enemy from the cell that it was filed under.
const SLACK: f32 = 6.0;

/// A spatial index of the enemies. Giants are listed apart: cells large enough for them would each
/// hold a mob of the rest.
pub struct Crowd {
    grid: Grid,
    common_radius: f32,
    giants: Vec<usize>,
}

impl Crowd {
    /// Also sorts `enemies` by position, so that neighbours in the sky are neighbours in memory.
    pub fn separate(enemies: &mut Vec<Enemy>) -> Self {
        let mut common_radius = 0.0;
        let mut giant_count = 0;
        for enemy in enemies.iter() {
            if enemy.is_giant() {
                giant_count += 1;
            } else if enemy.radius > common_radius {
                common_radius = enemy.radius;
            }
        }
        let grid = Grid::sorting(enemies, |enemy| enemy.at, common_radius * 2.0);
        grid.for_each_pair(|a, b| {
            if let Some(push) = overlap(&enemies[a], &enemies[b])
                && (giant_count == 0 || !enemies[a].is_giant() && !enemies[b].is_giant())
            {
                enemies[a].at += push * SEPARATION_FRACTION;
                enemies[b].at -= push * SEPARATION_FRACTION;
            }
        });
        let crowd = Self {
            grid,
            common_radius,
            giants: (0..enemies.len())
                .filter(|&index| enemies[index].is_giant())
                .take(giant_count)
                .collect(),
        };
        for &giant in &crowd.giants {
            let area = crowd.around(enemies[giant].hitbox().bounds());
            for index in crowd.grid.near(area) {
                if let Some(push) = overlap(&enemies[index], &enemies[giant])
                    && index != giant
                    && !enemies[index].is_boss
                {
                    enemies[index].at += push * SEPARATION_FRACTION;
                }
            }
        }
        crowd
    }

    pub fn giants(&self) -> &[usize] {
        &self.giants
    }

    fn around(&self, area: Rect) -> Rect {
        area.grown(self.common_radius + SLACK, self.common_radius + SLACK)
    }

    /// The index of every living enemy that touches `area`, and of some near it.
    pub fn near<'a>(&'a self, enemies: &'a [Enemy], area: Rect) -> impl Iterator<Item = usize> {
        let common = self
            .grid
            .near(self.around(area))
            .filter(|&index| !enemies[index].is_giant());
        common
            .chain(self.giants.iter().copied())
            .filter(|&index| enemies[index].is_alive())
    }

    pub fn touching<'a>(
        &'a self,
        enemies: &'a [Enemy],
        circle: Circle,
    ) -> impl Iterator<Item = usize> {
        self.near(enemies, circle.bounds())
            .filter(move |&index| enemies[index].hitbox().overlaps(circle))
    }
}

/// The move that would take `a` clear of `b`, if they overlap.
#[inline(always)]
fn overlap(a: &Enemy, b: &Enemy) -> Option<Vec2> {
    if !a.hitbox().overlaps(b.hitbox()) {
        return None;
    }
    let apart = a.at - b.at;
    let reach = a.radius + b.radius;
    let distance = apart.length();
    if distance > 0.0 {
        Some(apart * (reach / distance - 1.0))
    } else {
        Some(Vec2::Y * reach)
    }
}

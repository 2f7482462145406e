//! Keeps enemies from piling up, and finds those in an area.

use super::Enemy;
use crate::engine::collision::{Circle, Grid};
use crate::engine::math::{Rect, Vec2};

/// The fraction of their overlap by which each of two enemies is pushed apart, each tick.
const SEPARATION_FRACTION: f32 = 0.3;
/// How far separating may move an enemy from the cell that it was filed under.
const SLACK: f32 = 6.0;
/// The largest enemy of a layer is at most this many times as wide as its smallest.
const LAYER_RATIO: f32 = 2.5;

/// Enemies of about one size, which lie together in the list. Cells that were large enough for a whale
/// would each hold a mob of gnats.
struct Layer {
    grid: Grid,
    /// The index of its first enemy.
    first: usize,
    /// Of its largest that is not a giant.
    radius: f32,
}

/// A spatial index of the enemies. Giants are listed apart, since they are not pushed back.
pub struct Crowd {
    /// From the smallest enemies up.
    layers: Vec<Layer>,
    giants: Vec<usize>,
}

/// The least and the greatest radius, giants aside.
fn radius_range(enemies: &[Enemy]) -> (f32, f32) {
    let mut least = f32::INFINITY;
    let mut greatest = 0.0;
    // Comparisons are faster here than `min` and `max`, which are function calls in wasm.
    for enemy in enemies.iter().filter(|enemy| !enemy.is_giant()) {
        if enemy.radius < least {
            least = enemy.radius;
        }
        if enemy.radius > greatest {
            greatest = enemy.radius;
        }
    }
    (least, greatest)
}

impl Layer {
    /// Sorts `enemies` by position, and separates them.
    fn new(enemies: &mut [Enemy], first: usize, radius: f32) -> Self {
        let grid = Grid::sorting(enemies, |enemy| enemy.at, radius * 2.0);
        // This is the game's hottest loop, so it runs over only what it needs. No comparison with a
        // giant's radius is true, so a giant overlaps nothing.
        let body_of = |enemy: &Enemy| {
            let radius = if enemy.is_giant() {
                f32::NAN
            } else {
                enemy.radius
            };
            Circle::new(enemy.at, radius)
        };
        let mut bodies: Vec<Circle> = enemies.iter().map(body_of).collect();
        grid.for_each_neighbourhood(|index, [beside, below]| {
            let mut body = bodies[index];
            push_apart(&mut body, &mut bodies[beside]);
            push_apart(&mut body, &mut bodies[below]);
            enemies[index].at = body.centre;
        });
        Self {
            grid,
            first,
            radius,
        }
    }

    /// The index of every enemy of its own that touches `area`, and of some near it.
    fn near(&self, area: Rect) -> impl Iterator<Item = usize> {
        let margin = self.radius + SLACK;
        let members = self.grid.near(area.grown(margin, margin));
        members.map(|member| self.first + member)
    }

    /// Separates an enemy of a later layer from those of this one.
    fn jostle(&self, large: usize, enemies: &mut [Enemy]) {
        for index in self.near(enemies[large].hitbox().bounds()) {
            if let Some(push) = overlap(enemies[index].hitbox(), enemies[large].hitbox())
                && !enemies[index].is_giant()
            {
                enemies[index].at += push * SEPARATION_FRACTION;
                enemies[large].at -= push * SEPARATION_FRACTION;
            }
        }
    }

    fn make_way_for(&self, giant: usize, enemies: &mut [Enemy]) {
        for index in self.near(enemies[giant].hitbox().bounds()) {
            if let Some(push) = overlap(enemies[index].hitbox(), enemies[giant].hitbox())
                && index != giant
                && !enemies[index].is_boss
            {
                enemies[index].at += push * SEPARATION_FRACTION;
            }
        }
    }
}

impl Crowd {
    /// Also sorts `enemies` by position, so that neighbours in the sky are neighbours in memory.
    /// Unless `by_size`, they are all one layer.
    pub fn separate(enemies: &mut [Enemy], by_size: bool) -> Self {
        let mut layers: Vec<Layer> = Vec::new();
        let mut first = 0;
        while first < enemies.len() {
            let rest = &mut enemies[first..];
            let (least, mut radius) = radius_range(rest);
            let mut count = rest.len();
            if by_size && radius > least * LAYER_RATIO {
                let is_large =
                    |enemy: &Enemy| !enemy.is_giant() && enemy.radius > least * LAYER_RATIO;
                rest.sort_by_key(is_large);
                count = rest.partition_point(|enemy| !is_large(enemy));
                (_, radius) = radius_range(&rest[..count]);
            }
            let layer = Layer::new(&mut rest[..count], first, radius);
            for smaller in &layers {
                for large in first..first + count {
                    smaller.jostle(large, enemies);
                }
            }
            layers.push(layer);
            first += count;
        }
        let is_giant = |index: &usize| enemies[*index].is_giant();
        let giants: Vec<usize> = (0..enemies.len()).filter(is_giant).collect();
        for &giant in &giants {
            for layer in &layers {
                layer.make_way_for(giant, enemies);
            }
        }
        Self { layers, giants }
    }

    pub fn giants(&self) -> &[usize] {
        &self.giants
    }

    /// The index of every living enemy that touches `area`, and of some near it.
    pub fn near<'a>(&'a self, enemies: &'a [Enemy], area: Rect) -> impl Iterator<Item = usize> {
        let members = self.layers.iter().flat_map(move |layer| layer.near(area));
        members
            .filter(|&index| !enemies[index].is_giant())
            .chain(self.giants.iter().copied())
            .filter(|&index| enemies[index].is_alive())
    }

    /// As `near`, in plain loops: the page's wasm is built for size, and does not flatten that iterator.
    #[inline(always)]
    pub fn for_each_near(&self, enemies: &[Enemy], area: Rect, mut visit: impl FnMut(usize)) {
        for layer in &self.layers {
            for index in layer.near(area) {
                if !enemies[index].is_giant() && enemies[index].is_alive() {
                    visit(index);
                }
            }
        }
        for &index in &self.giants {
            if enemies[index].is_alive() {
                visit(index);
            }
        }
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

#[inline(always)]
fn push_apart(body: &mut Circle, others: &mut [Circle]) {
    for other in others {
        if let Some(push) = overlap(*body, *other) {
            body.centre += push * SEPARATION_FRACTION;
            other.centre -= push * SEPARATION_FRACTION;
        }
    }
}

/// The move that would take `a` clear of `b`, if they overlap.
#[inline(always)]
fn overlap(a: Circle, b: Circle) -> Option<Vec2> {
    if !a.overlaps(b) {
        return None;
    }
    let apart = a.centre - b.centre;
    let reach = a.radius + b.radius;
    let distance = apart.length();
    if distance > 0.0 {
        Some(apart * (reach / distance - 1.0))
    } else {
        Some(Vec2::Y * reach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::survivor::rules::bench::horde;

    #[test]
    fn whales_get_layers_of_their_own_and_are_still_found_and_pushed() {
        let (_, mut state, _) = horde(600);
        for (enemy, radius) in state.enemies.iter_mut().zip([120.0, 40.0, 120.0]) {
            enemy.radius = radius;
        }
        let whale = state.enemies[0];
        let crowd = Crowd::separate(&mut state.enemies, true);
        let radii: Vec<f32> = crowd.layers.iter().map(|layer| layer.radius).collect();
        assert_eq!(radii, [10.0, 40.0, 120.0]);
        let pushed = state
            .enemies
            .iter()
            .find(|enemy| enemy.id == whale.id)
            .unwrap();
        assert_ne!(pushed.at, whale.at);
        let edge = Circle::new(pushed.at + Vec2::X * 100.0, 1.0);
        let touched: Vec<usize> = crowd.touching(&state.enemies, edge).collect();
        assert!(
            touched
                .iter()
                .any(|&index| state.enemies[index].id == whale.id)
        );
        assert_eq!(Crowd::separate(&mut state.enemies, false).layers.len(), 1);
    }
}

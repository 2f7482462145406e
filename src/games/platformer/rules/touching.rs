//! What happens when the hero touches or bumps a tile.

use super::map::{TILE, Tile, spikes_box, tile_box};
use super::{Event, Happening, Level, Platformer, Stance};
use crate::engine::collision::{Circle, boxes_overlap, tiles_under};
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use crate::engine::updater::Timer;

pub const FRUIT_RADIUS: f32 = 14.0;
const CRYSTAL_RADIUS: f32 = 20.0;

impl Platformer {
    /// The solid tiles that the hero stands on or has run into.
    pub(super) fn bump_tiles(&mut self, level: &Level, events: &mut Vec<Event>) {
        let (body, bump, stance) = (self.hero.hitbox(), self.hero.bump, self.hero.stance);
        let underfoot = if stance == Stance::Standing {
            1
        } else {
            bump.y
        };
        for way in [IVec2::X * bump.x, IVec2::Y * underfoot]
            .into_iter()
            .filter(|&way| way != IVec2::ZERO)
        {
            for at in tiles_under(body.moved(way.as_vec2()), TILE) {
                let centre = tile_box(at).centre();
                match self.wear.tile(level, at) {
                    Tile::Crumbling if way.y > 0 && self.wear.spend(at) => {
                        events.push(Happening::Crumbled.at(centre))
                    }
                    Tile::Box
                        if (way.y != 0 || stance == Stance::Dashing) && self.wear.spend(at) =>
                    {
                        events.push(Happening::Smashed.at(centre));
                        if way.y > 0 && stance != Stance::Dashing {
                            self.hero.bounce(level.tuning.stomp_speed);
                        }
                    }
                    Tile::Door(item) if self.keys > 0 => {
                        self.keys -= 1;
                        self.wear.take(item);
                        events.push(Happening::Unlocked.at(centre));
                    }
                    _ => {}
                }
            }
        }
    }

    /// The tiles that the hero is in. Returns whether one is deadly.
    pub(super) fn touch_tiles(&mut self, level: &Level, events: &mut Vec<Event>) -> bool {
        let (body, map) = (self.hero.hitbox(), &level.map);
        let (mut is_spiked, was_at_goal) = (false, std::mem::take(&mut self.at_goal));
        for at in tiles_under(body, TILE) {
            let (area, hero) = (tile_box(at), &mut self.hero);
            let is_within = |radius: f32| Circle::new(area.centre(), radius).overlaps_box(body);
            match self.wear.tile(level, at) {
                Tile::Spikes(pointing) => {
                    is_spiked |= boxes_overlap(body, spikes_box(at, pointing))
                }
                Tile::Fruit(item) if is_within(FRUIT_RADIUS) => {
                    self.wear.take(item);
                    self.fruit_count += 1;
                    events.push(Happening::Fruit(item.into()).at(area.centre()));
                }
                Tile::Key(item) if is_within(FRUIT_RADIUS) => {
                    self.wear.take(item);
                    self.gain_key(area.centre(), events);
                }
                Tile::Crystal
                    if is_within(CRYSTAL_RADIUS) && !(hero.has_dash && hero.has_air_jump) =>
                {
                    (hero.has_dash, hero.has_air_jump, hero.dash_cooldown) =
                        (true, true, Timer::default());
                    self.wear.spend(at);
                    events.push(Happening::Refilled.at(area.centre()));
                }
                Tile::Spring if hero.velocity.y >= 0 && boxes_overlap(body, spring_box(area)) => {
                    hero.bounce(level.tuning.spring_speed);
                    events.push(Happening::Sprung.at(area.centre()));
                }
                _ => {}
            }
            // Flags are drawn two tiles tall, so they can be touched from the tile above too.
            for flag in [at, at + IVec2::Y] {
                self.at_goal |= map.tile(flag) == Tile::Goal;
                if map.tile(flag) == Tile::Checkpoint && self.checkpoint != flag {
                    self.checkpoint = flag;
                    events.push(Happening::Checkpoint.at(tile_box(flag).centre()));
                }
            }
        }
        if self.at_goal && !was_at_goal {
            events.push(Happening::ReachedGoal.at(self.hero.centre()));
        }
        is_spiked
    }

    pub(super) fn gain_key(&mut self, at: Vec2, events: &mut Vec<Event>) {
        self.keys += 1;
        events.push(Happening::Key.at(at));
    }
}

fn spring_box(tile: Rect) -> Rect {
    Rect {
        min: tile.min + vec2(0.0, TILE / 2.0),
        ..tile
    }
}

//! What happens when the hero touches or bumps a tile.

use super::map::{TILE, Tile, spikes_box, tile_box};
use super::{Event, Happening, Level, Platformer, Stance};
use crate::engine::collision::{Circle, boxes_overlap, tiles_under};
use crate::engine::math::{IVec2, Rect, Vec2, vec2};

pub const FRUIT_RADIUS: f32 = 14.0;
const CRYSTAL_RADIUS: f32 = 20.0;
/// A pod catches a hero who is this near to its middle, which is further than its own tile.
const POD_RADIUS: f32 = 26.0;

impl Platformer {
    /// Triggers the solid tiles that the hero stands on or has run into.
    pub(super) fn bump_tiles(&mut self, level: &Level, events: &mut Vec<Event>) {
        let body = self.hero.hitbox();
        let bump = self.hero.bump;
        let is_standing = self.hero.stance == Stance::Standing;
        let is_dashing = self.hero.stance == Stance::Dashing;
        let vertical = if is_standing { 1 } else { bump.y };
        for direction in [IVec2::X * bump.x, IVec2::Y * vertical] {
            if direction == IVec2::ZERO {
                continue;
            }
            for at in tiles_under(body.moved(direction.as_vec2()), TILE) {
                let centre = tile_box(at).centre();
                match self.tile_state.tile(level, at) {
                    Tile::Crumbling if direction.y > 0 && self.tile_state.spend(at) => {
                        events.push(Happening::Crumbled.at(centre));
                    }
                    Tile::Box if (direction.y != 0 || is_dashing) && self.tile_state.spend(at) => {
                        events.push(Happening::Smashed.at(centre));
                        if direction.y > 0 && !is_dashing {
                            self.hero.bounce(level.tuning.stomp_speed);
                        }
                    }
                    Tile::Door(item) if self.keys > 0 => {
                        self.keys -= 1;
                        self.tile_state.take(item);
                        events.push(Happening::Unlocked.at(centre));
                    }
                    _ => {}
                }
            }
        }
    }

    /// Triggers the tiles that the hero overlaps. Returns whether one is deadly.
    pub(super) fn touch_tiles(&mut self, level: &Level, events: &mut Vec<Event>) -> bool {
        let body = self.hero.hitbox();
        let was_at_goal = self.at_goal;
        self.at_goal = false;
        let mut is_spiked = false;
        for at in tiles_under(body, TILE) {
            let area = tile_box(at);
            let hero = &mut self.hero;
            let is_within = |radius: f32| Circle::new(area.centre(), radius).overlaps_box(body);
            match self.tile_state.tile(level, at) {
                Tile::Spikes(pointing) => {
                    is_spiked |= boxes_overlap(body, spikes_box(at, pointing))
                }
                Tile::Fruit(item) if is_within(FRUIT_RADIUS) => {
                    self.tile_state.take(item);
                    self.fruit_count += 1;
                    events.push(Happening::Fruit(item.into()).at(area.centre()));
                }
                Tile::Key(item) if is_within(FRUIT_RADIUS) => {
                    self.tile_state.take(item);
                    self.gain_key(area.centre(), events);
                }
                Tile::Secret(item) if is_within(FRUIT_RADIUS) => {
                    self.tile_state.take(item);
                    self.secrets_found += 1;
                    events.push(Happening::Secret.at(area.centre()));
                }
                Tile::Crystal
                    if is_within(CRYSTAL_RADIUS) && !(hero.has_dash && hero.has_air_jump) =>
                {
                    hero.refill_air_moves();
                    self.tile_state.spend(at);
                    events.push(Happening::Refilled.at(area.centre()));
                }
                Tile::Spring if hero.velocity.y >= 0 && boxes_overlap(body, spring_box(area)) => {
                    hero.bounce(level.tuning.spring_speed);
                    events.push(Happening::Sprung.at(area.centre()));
                }
                _ => {}
            }
            // Flags are drawn two tiles tall, so they can be touched from the tile above too.
            self.touch_flag(level, at, events);
            self.touch_flag(level, at + IVec2::Y, events);
        }
        if self.at_goal && !was_at_goal {
            events.push(Happening::ReachedGoal.at(self.hero.centre()));
        }
        is_spiked
    }

    /// A pod that a platform or a crusher is passing through holds nobody.
    pub(super) fn touch_pods(&mut self, level: &Level, movers: &[Rect], events: &mut Vec<Event>) {
        let body = self.hero.hitbox();
        let mut near = tiles_under(body.grown(POD_RADIUS, POD_RADIUS), TILE);
        let catches = |&at: &IVec2| {
            level.map.tile(at) == Tile::Pod
                && Circle::new(tile_box(at).centre(), POD_RADIUS).overlaps_box(body)
                && !movers
                    .iter()
                    .any(|&mover| boxes_overlap(mover, tile_box(at)))
        };
        let Some(at) = near.find(catches) else {
            self.hero.pod = None;
            if self.hero.stance == Stance::InPod {
                self.hero.stance = Stance::Airborne;
            }
            return;
        };
        // The pod that has just fired lets the hero go.
        if self.hero.pod != Some(at) && self.hero.stance != Stance::InPod {
            self.hero.enter_pod(at);
            events.push(Happening::Caught.at(self.hero.centre()));
        }
    }

    /// Swaps the blocks if the hero has just jumped.
    pub(super) fn swap_blocks(&mut self, level: &Level, events: &mut Vec<Event>) {
        if events.iter().any(|event| event.what == Happening::Jumped) {
            self.tile_state.swap_blocks(level, self.hero.hitbox());
            events.push(Happening::Swapped.at(self.hero.centre()));
        }
    }

    fn touch_flag(&mut self, level: &Level, at: IVec2, events: &mut Vec<Event>) {
        match level.map.tile(at) {
            Tile::Goal => self.at_goal = true,
            Tile::Checkpoint if self.checkpoint != at => {
                self.checkpoint = at;
                events.push(Happening::Checkpoint.at(tile_box(at).centre()));
            }
            _ => {}
        }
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

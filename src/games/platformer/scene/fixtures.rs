//! The tiles that do something: fruit, flags and the devices that stay in place.

use super::terrain::{false_wall_opacity, is_false_ground, tile_hash, tiles_in_view};
use super::{BOB, Scene};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Vec2, sin, vec2};
use crate::engine::updater::ticks;
use crate::game::GameView;
use crate::games::platformer::rules::map::{TILE, Tile, Turn, tile_box};
use crate::games::platformer::rules::{Platformer, Stance};
use crate::gfx::{Gfx, Quad, Sheet};
use crate::ui::theme::GOLD;

impl Scene {
    pub(super) fn draw_fixtures(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
        let map = &view.level.map;
        let tile_state = &view.state.tile_state;
        let now = view.now;
        for at in tiles_in_view(gfx.visible()) {
            let is_gone = tile_state.tile(view.level, at) == Tile::Air;
            let centre = tile_box(at).centre();
            let foot = tile_box(at).at(0.5, 1.0);
            if map.has_draught(at) {
                draw_draught(gfx, at, now);
            }
            let quad = match map.tile(at) {
                // What will come back leaves a trace.
                Tile::Crumbling if is_gone => art.get("crumble").at(centre).faded(0.18),
                Tile::Crystal if is_gone => art.get("crystal").at(centre).faded(0.22),
                Tile::Block(Turn::Sun) if is_gone => art.get("sun-block-off").at(centre),
                Tile::Block(Turn::Moon) if is_gone => art.get("moon-block-off").at(centre),
                _ if is_gone => continue,
                Tile::Block(turn) => {
                    let name = if turn == Turn::Sun {
                        "sun-block"
                    } else {
                        "moon-block"
                    };
                    let flash = (1.0 - (now - self.swapped_at) * 7.0).max(0.0);
                    art.get(name).at(centre).flashed(flash)
                }
                Tile::Pod => {
                    draw_pod(gfx, art, view, at);
                    continue;
                }
                Tile::FalseWall => {
                    // A glint now and then is all that gives it away.
                    let glint = sin(now * 1.7 + tile_hash(at) as f32).max(0.8) * 5.0 - 4.0;
                    let spot = tile_box(at).at(0.3 + (tile_hash(at) % 5) as f32 / 10.0, 0.5);
                    let spark = gfx.ui("spark").at(spot).tinted(GOLD);
                    spark.sized(Vec2::splat(16.0 * glint))
                }
                Tile::Secret(_) => {
                    let hero = view.state.hero.centre();
                    if is_false_ground(map, at) && false_wall_opacity(map, at, hero) == 1.0 {
                        continue;
                    }
                    gfx.draw(gfx.ui("glow").at(centre).scaled(1.6).tinted(GOLD).glowing());
                    art.get("secret").at(centre + Vec2::Y * BOB.at(now) * 2.5)
                }
                tile @ (Tile::Fruit(_) | Tile::Key(_) | Tile::Crystal) => {
                    gfx.draw(gfx.ui("glow").at(centre).tinted(Color::WHITE.faded(0.55)));
                    prize(art, tile, at, now)
                }
                Tile::Checkpoint if view.state.checkpoint == at => art
                    .animated("checkpoint-on", now, 8.0)
                    .standing(foot + vec2(11.0, 1.0)),
                Tile::Checkpoint => art.get("checkpoint-off").standing(foot + vec2(11.0, 1.0)),
                Tile::Goal if map.tile(at + IVec2::Y) != Tile::Goal => {
                    art.animated("goal", now, 8.0).standing(foot + Vec2::Y)
                }
                Tile::Ice => art.get("ice").at(centre),
                Tile::Box => art.get("box").at(centre),
                Tile::Door(_) => art.get("door").at(centre),
                Tile::Fan => art.animated("fan", now, 24.0).at(centre),
                Tile::Conveyor(way) => art
                    .animated("conveyor", now, 20.0)
                    .at(centre)
                    .mirrored(way < 0),
                Tile::Crumbling => {
                    let worn = tile_state.age_of(at).map_or(0.0, |age| {
                        (age + 1) as f32 / ticks(view.level.tuning.crumble_time) as f32
                    });
                    art.frame("crumble", (worn * 2.0).ceil().min(2.0) as usize)
                        .at(centre + Vec2::X * sin(now * 70.0) * worn * 2.0)
                }
                Tile::Spring => art
                    .frame("spring", self.spring_frame(centre, now))
                    .at(centre),
                _ => continue,
            };
            gfx.draw(quad);
        }
    }

    fn spring_frame(&self, centre: Vec2, now: f32) -> usize {
        let Some(sprung) = self.sprung else { return 0 };
        let seconds = now - sprung.time;
        if sprung.at != centre || seconds >= 0.2 {
            0
        } else if seconds < 0.05 {
            1
        } else {
            2
        }
    }
}

fn prize(art: &Sheet, tile: Tile, at: IVec2, now: f32) -> Quad {
    let centre = tile_box(at).centre();
    let bob = BOB.at(now + (at.x + at.y) as f32 * 0.37);
    let sprite = match tile {
        Tile::Fruit(item) => art.frame("fruit", item.into()),
        Tile::Key(_) => art.get("key"),
        _ => art.get("crystal"),
    };
    sprite
        .at(centre + vec2(0.0, bob * 2.5))
        .squashed(bob * 0.06)
        .rotated(bob * 0.08)
}

/// In another racer's world: what this one has yet to take, which the other may have taken.
pub fn draw_prizes(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
    for at in tiles_in_view(gfx.visible()) {
        let tile = view.state.tile_state.tile(view.level, at);
        if matches!(tile, Tile::Fruit(_) | Tile::Crystal) {
            gfx.draw(prize(art, tile, at, view.now).faded(0.6));
        }
    }
}

/// A pod that holds the hero shows which way it would fire, and how far.
fn draw_pod(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>, at: IVec2) {
    let hero = &view.state.hero;
    let centre = tile_box(at).centre();
    let bob = BOB.at(view.now + at.x as f32 * 0.37);
    let is_full = hero.stance == Stance::InPod && hero.pod == Some(at);
    if is_full {
        let tuning = &view.level.tuning;
        let aim = hero.aim.as_vec2().normalize();
        for dot in 2..=(tuning.pod_speed * tuning.pod_time / TILE) as u32 {
            let disc = gfx.ui("disc").at(centre + aim * TILE * dot as f32);
            gfx.draw(
                disc.sized(Vec2::splat(10.0))
                    .tinted(Color::BLACK.faded(0.5)),
            );
            gfx.draw(disc.sized(Vec2::splat(6.0)));
        }
        gfx.draw(
            art.get("aim")
                .at(centre + aim * (38.0 + bob * 3.0))
                .facing(aim),
        );
    }
    let quad = art.frame("pod", is_full.into()).at(centre);
    gfx.draw(quad.squashed(bob * 0.05));
}

fn draw_draught(gfx: &mut Gfx, at: IVec2, now: f32) {
    gfx.fill(tile_box(at), Color::WHITE.faded(0.1));
    for wisp in [tile_hash(at), tile_hash(at) / 32] {
        let risen = (now * 3.0 + (wisp % 10) as f32 / 10.0).fract();
        let from = tile_box(at).at(0.15 + (wisp % 8) as f32 / 10.0, 1.0 - risen);
        gfx.line(
            from,
            from - Vec2::Y * TILE / 2.0,
            2.0,
            Color::WHITE.faded(0.7 * sin(risen * 3.1)),
        );
    }
}

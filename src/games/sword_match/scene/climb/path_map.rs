//! The map of the stage that a climb is on, from the bottom up.

use super::chooser::HEADING_HEIGHT;
use super::{relic_art, stop_picture};
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::tween::Lerp;
use crate::game::GameView;
use crate::games::sword_match::rules::{Choice, Climb, Goods, StopKind, SwordMatch};
use crate::games::sword_match::scene::units::portrait;
use crate::games::sword_match::scene::{BREATH, INK, JADE, PAPER, VERMILION};
use crate::gfx::Gfx;
use crate::ui::draw_icon;
use crate::ui::theme::GOLD;
use std::ops::RangeInclusive;

const STOP_SIZE: f32 = 56.0;
const DOT_SPACING: f32 = 9.0;

/// The floors of the stage that the next step is in, and the one below them.
fn floors_shown(climb: &Climb) -> RangeInclusive<usize> {
    let stage = climb.floors[climb.floor() + 1].stage;
    let mut of_stage = (1..climb.floors.len()).filter(|&floor| climb.floors[floor].stage == stage);
    let first = of_stage.next().unwrap_or(1);
    first - 1..=of_stage.next_back().unwrap_or(first)
}

pub fn stop_area(mut room: Rect, climb: &Climb, floor: usize, stop: usize) -> Rect {
    let floors = floors_shown(climb);
    room.cut_top(HEADING_HEIGHT);
    let steps = (floors.end() - floors.start()) as f32;
    let size = (room.height() / (steps + 1.0) - 4.0).min(STOP_SIZE);
    let inside = room.grown(-30.0, -size / 2.0 - 8.0);
    let across = (stop as f32 + 0.5) / climb.floors[floor].stops.len() as f32;
    let up = (floor - floors.start()) as f32 / steps;
    Rect::centred(inside.at(across, 1.0 - up), Vec2::splat(size))
}

fn draw_roads(gfx: &mut Gfx, room: Rect, climb: &Climb) {
    let floors = floors_shown(climb);
    for floor in *floors.start()..*floors.end() {
        for (index, stop) in climb.floors[floor].stops.iter().enumerate() {
            let from = stop_area(room, climb, floor, index).centre();
            let was_taken = climb.route.get(floor) == Some(&index);
            for &next in &stop.next {
                let to = stop_area(room, climb, floor + 1, next).centre();
                let is_lit = was_taken && climb.route.get(floor + 1).is_none_or(|&way| way == next);
                let (size, color) = if is_lit {
                    (6.0, VERMILION)
                } else {
                    (4.0, INK.faded(0.45))
                };
                let dots = (from.distance(to) / DOT_SPACING) as u32;
                for dot in 1..dots {
                    let at = from.lerp_to(to, dot as f32 / dots as f32);
                    draw_icon(gfx, "disc", at, size, color);
                }
            }
        }
    }
}

pub fn draw(
    gfx: &mut Gfx,
    view: &GameView<SwordMatch>,
    room: Rect,
    climb: &Climb,
    choice: &Choice,
    focus: usize,
) {
    draw_roads(gfx, room, climb);
    let mut icons = Vec::new();
    for floor in floors_shown(climb) {
        for (index, stop) in climb.floors[floor].stops.iter().enumerate() {
            let mut area = stop_area(room, climb, floor, index);
            let is_next = floor == climb.floor() + 1;
            let offer = choice
                .offers
                .iter()
                .position(|offer| is_next && offer.goods == Goods::Stop(index));
            let was_taken = climb.route.get(floor) == Some(&index);
            let is_missed = floor <= climb.floor() + 1 && !was_taken && offer.is_none();
            if offer == Some(focus) {
                let swell = 4.0 + 3.0 * BREATH.at(view.now);
                area = area.grown(swell, swell);
            }
            let (rim, fill) = match offer {
                Some(offer) if offer == focus => (VERMILION, GOLD),
                Some(_) => (VERMILION, PAPER),
                None if was_taken => (INK, JADE),
                None => (INK.lerp_to(PAPER, 0.5), PAPER),
            };
            draw_icon(gfx, "disc", area.centre(), area.width(), rim);
            draw_icon(gfx, "disc", area.centre(), area.width() - 6.0, fill);
            icons.push((floor, stop, area, if is_missed { 0.3 } else { 1.0 }));
        }
    }
    // The pictures go last, since they are on pages of their own.
    for (floor, stop, area, opacity) in icons {
        let battlefield = view.level.battlefield_at(&climb.floors[floor], stop);
        let roles = battlefield.into_iter().flat_map(|field| &field.units);
        let strongest = roles
            .map(|&(_, role)| &view.level.roles[role])
            .max_by_key(|role| role.health);
        let sprite = match strongest {
            Some(role) if stop.kind == StopKind::Boss => portrait(gfx, view.level, role, view.now),
            _ => relic_art(gfx).get(stop_picture(stop.kind)),
        };
        let inside = area.grown(-7.0, -7.0).fit(sprite.size);
        gfx.draw(sprite.filling(inside).faded(opacity));
    }
    let here = stop_area(room, climb, climb.floor(), climb.route[climb.floor()]);
    draw_icon(
        gfx,
        "icon-flag",
        here.max - vec2(-6.0, 40.0),
        28.0,
        VERMILION,
    );
}

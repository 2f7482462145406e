//! The podium, for one contest and for a whole party.

use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::gfx::{Font, Gfx};
use crate::profile::time_text;
use crate::run::{SeatStatus, places};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK};
use crate::ui::{draw_icon, seats};

/// Of the room that is left under the winner's badge, by place.
const HEIGHTS: [f32; 4] = [1.0, 0.8, 0.62, 0.48];
const MAX_STEP_WIDTH: f32 = 150.0;
const RISE: Tween<f32> = Tween::new(0.0, 1.0, 0.45, Ease::BackOut);
const SECONDS_BETWEEN_PLACES: f32 = 0.18;
const HOP: Tween<f32> = Tween::new(0.0, -9.0, 0.35, Ease::QuadOut).yoyo();

/// The score, after the time of a racer who finished.
pub fn result_text(score: u32, finish: Option<u32>) -> String {
    match finish {
        Some(tick) => tr!("team-time-and-score", time = time_text(tick), score = score),
        None => score.to_string(),
    }
}

pub fn headline(statuses: &[SeatStatus]) -> String {
    match winners(statuses)[..] {
        [seat] => tr!("team-winner", player = seats::name(seat)),
        _ => tr!("team-tie"),
    }
}

fn winners(statuses: &[SeatStatus]) -> Vec<usize> {
    let places = places(statuses);
    (0..places.len())
        .filter(|&seat| places[seat] == 0)
        .collect()
}

pub fn draw_winner(gfx: &mut Gfx, statuses: &[SeatStatus], area: Rect) {
    let color = match winners(statuses)[..] {
        [seat] => seats::color(seat),
        _ => GOLD,
    };
    let font = Font::new(area.height() * 0.82, color).outlined(INK).title();
    gfx.text(&headline(statuses), font, area);
}

/// The steps rise from the last place to the first, as `age` goes on.
pub fn draw(gfx: &mut Gfx, statuses: &[SeatStatus], area: Rect, age: f32) {
    let places = places(statuses);
    let count = statuses.len();
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|&seat| places[seat]);
    // The winner stands between the second and the third.
    order.swap(0, 1);
    let width = (area.width() / count as f32).min(MAX_STEP_WIDTH);
    let badge_size = width * 0.5;
    let tallest = area.height() - badge_size * 2.0;
    for (column, &seat) in order.iter().enumerate() {
        let place = places[seat];
        let risen = RISE
            .delayed((count - 1 - place) as f32 * SECONDS_BETWEEN_PLACES)
            .at(age);
        let height = tallest * HEIGHTS[place] * risen;
        if height < 24.0 {
            continue;
        }
        let left = area.centre().x + (column as f32 - count as f32 / 2.0) * width;
        let step = rect(left + 3.0, area.max.y - height, width - 6.0, height);
        draw_step(gfx, seat, place, statuses[seat], step);
        let mut at = step.at(0.5, 0.0) - vec2(0.0, badge_size * 0.58);
        if place == 0 {
            at.y += HOP.at(age);
            let glow = gfx.ui("glow").at(at).sized(Vec2::splat(badge_size * 4.0));
            gfx.draw(glow.tinted(GOLD.faded(0.6)).glowing());
            let over = at - vec2(0.0, badge_size * 0.92);
            draw_icon(gfx, "icon-trophy", over, badge_size * 0.55, GOLD);
        }
        seats::draw_badge(gfx, seat, at, badge_size);
    }
}

fn draw_step(gfx: &mut Gfx, seat: usize, place: usize, status: SeatStatus, mut step: Rect) {
    gfx.rounded(step, 10.0, seats::color(seat));
    step.cut_top(7.0);
    gfx.rounded(step.grown(-3.0, 0.0).moved(vec2(0.0, -3.0)), 8.0, INK);
    gfx.clipped(step, |gfx| {
        let mut inside = step.grown(-8.0, 0.0);
        inside.max.y = inside.min.y + 62.0;
        let color = if place == 0 { GOLD } else { CREAM };
        let text = tr!("team-place", place = place + 1);
        gfx.text(&text, Font::new(26.0, color).title(), inside.cut_top(36.0));
        gfx.text(
            &result_text(status.score, status.finish),
            theme::BODY,
            inside,
        );
    });
}

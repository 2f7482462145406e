//! The board and all that is on it, in the rules' own pixels.

use super::layout::cell_area;
use super::{Scene, color_of, sprite_of};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, PI, Rect, Vec2, angle_of, ivec2, rect, vec2};
use crate::engine::tween::{Ease, Mix, Tween};
use crate::games::sword_match::rules::{CELL, Cell, Element, Line, Phase, Swap, SwordMatch, cell_centre};
use crate::gfx::{Gfx, Sheet, Sprite};
use crate::run::AnyRun;
use crate::shell::View;
use crate::ui::progress_bar::BarStyle;
use crate::ui::theme::{self, GOLD};

const BREATH: Tween<f32> = Tween::new(0.0, 1.0, 0.45, Ease::SineInOut).yoyo();
const HEALTH: Color = Color::hex(0xf0483c);
/// How far out of its sheath a sword comes before it flies, in cells.
const DRAWN_BY: f32 = 0.25;

fn sheathed(art: &Sheet, element: Element) -> Sprite {
    art.get(["sword-metal", "sword-wood", "sword-water", "sword-fire", "sword-earth"][element as usize])
}

fn bare(art: &Sheet, element: Element) -> Sprite {
    art.get(["blade-metal", "blade-wood", "blade-water", "blade-fire", "blade-earth"][element as usize])
}

/// Where the sword in a cell is drawn, and at what scale.
fn pose(at: IVec2, view: &View<SwordMatch>) -> (Vec2, f32) {
    let (centre, progress) = (cell_centre(at), view.state.timer.progress(view.blend));
    let partner = |swap: &Swap| {
        [(swap.first, swap.second()), (swap.second(), swap.first)].into_iter().find(|pair| pair.0 == at)
    };
    let toward_partner =
        |swap, share: f32| partner(swap).map_or(centre, |pair| centre.mix(cell_centre(pair.1), share));
    match &view.state.phase {
        Phase::Swapping(swap) => (toward_partner(swap, 1.0 - Ease::SineInOut.at(progress)), 1.0),
        Phase::Refusing(swap) => {
            (toward_partner(swap, Tween::new(0.0, 0.7, 0.5, Ease::QuadOut).yoyo().at(progress)), 1.0)
        }
        Phase::Falling(falls) => {
            let from = falls
                .iter()
                .find(|fall| fall.to == at)
                .map_or(centre, |fall| cell_centre(ivec2(at.x, fall.from_y)));
            let place = from.mix(centre, Ease::QuadIn.at(progress));
            // New swords grow in as they come over the frame.
            (place, (place.y / (CELL / 2.0)).clamp(0.0, 1.0))
        }
        Phase::Shuffling => (centre, Ease::BackOut.at(progress * 1.6 - (at.x + at.y) as f32 * 0.02)),
        _ => (centre, 1.0),
    }
}

impl Scene {
    pub(super) fn draw_board(&self, gfx: &mut Gfx, art: &Sheet, view: &View<SwordMatch>) {
        let board = &view.state.board;
        for at in board.places().filter(|&at| board.get(at) != Cell::Hole) {
            gfx.draw(art.frame("cell", (at.x + at.y) as usize).filling(cell_area(at)));
        }
        let preview = self
            .hand
            .aimed
            .filter(|_| view.state.phase == Phase::Ready)
            .map(|swap| board.lines_after(swap))
            .unwrap_or_default();
        preview.iter().for_each(|&line| draw_aim(gfx, view, line));
        for at in board.places() {
            match board.get(at) {
                Cell::Rock => gfx.draw(art.get("rock").filling(cell_area(at))),
                Cell::Sword(element) => {
                    let (mut place, mut scale) = pose(at, view);
                    if self.hand.selected == Some(at) {
                        scale *= 1.08 + 0.08 * BREATH.at(view.now);
                    }
                    if let Some(swap) = self.hand.aimed.filter(|swap| at == swap.first || at == swap.second())
                    {
                        place = place.mix(cell_centre(swap.first + swap.second() - at), 0.18);
                    }
                    gfx.draw(sheathed(art, element).at(place).scaled(scale));
                }
                _ => {}
            }
        }
        self.draw_units(gfx, art, view, &preview);
        if view.device.is_some() && !view.run.is_over() {
            let cursor = self.hand.shows_cursor.then_some(self.hand.cursor);
            cursor
                .into_iter()
                .chain(self.hand.selected)
                .for_each(|at| gfx.draw(art.get("cursor").at(cell_centre(at))));
        }
        match &view.state.phase {
            Phase::Rising(lines) => lines.iter().for_each(|&line| draw_rising(gfx, art, view, line)),
            Phase::Flying { lines, distance } => {
                lines.iter().for_each(|&line| draw_flying(gfx, art, view, line, *distance))
            }
            _ => {}
        }
        if view.shows_hitboxes {
            board
                .places()
                .filter(|&at| board.get(at) != Cell::Hole)
                .for_each(|at| gfx.outline(cell_area(at), theme::TEAL));
        }
    }

    fn draw_units(&self, gfx: &mut Gfx, art: &Sheet, view: &View<SwordMatch>, preview: &[Line]) {
        for (index, (unit, shown)) in
            view.state.units.iter().zip(&self.units).enumerate().filter(|(_, (unit, _))| unit.health > 0)
        {
            let (area, flinch) = (cell_area(unit.at), shown.flinch.at(view.now));
            let sprite = art.animated(
                sprite_of(view.level.roles[unit.role].look),
                view.now + index as f32 * 0.17,
                2.5,
            );
            gfx.rounded(area.grown(-2.0, -2.0), 12.0, Color::hex(0x5a1822));
            gfx.draw(gfx.ui("glow").filling(area).tinted(HEALTH.faded(0.7)).glowing());
            gfx.draw(
                sprite.at(area.centre() - vec2(0.0, 3.0)).squashed(flinch * 0.25).flashed(flinch.max(0.0)),
            );
            shown.health.draw(
                gfx,
                rect(4.0, 52.0, 56.0, 11.0).moved(area.min),
                view.now,
                BarStyle::new(HEALTH),
                "",
            );
            gfx.label(&unit.health.to_string(), theme::hud(17.0), area.at(0.5, 0.88));
            let aimed =
                preview.iter().filter(|&&line| view.state.targets(line).any(|target| target == index));
            if let damage @ 1.. = aimed.map(|line| line.length as u32 * view.level.sword_damage).sum::<u32>()
            {
                gfx.draw(
                    gfx.ui("ring")
                        .filling(area.grown(4.0, 4.0))
                        .scaled(1.0 + 0.1 * BREATH.at(view.now))
                        .tinted(GOLD),
                );
                gfx.label(&format!("−{damage}"), theme::hud(24.0), area.at(0.85, 0.1));
            }
        }
    }
}

/// The lane that a match's swords would fly along.
fn draw_aim(gfx: &mut Gfx, view: &View<SwordMatch>, line: Line) {
    let [first, last] = line.ends().map(|(end, way)| view.state.board.path(end, way).last().unwrap_or(end));
    let lane = Rect { min: cell_area(first).min, max: cell_area(last).max }.grown(-5.0, -5.0);
    gfx.rounded(lane, 14.0, color_of(line.element).faded(0.35 + 0.15 * BREATH.at(view.now)));
}

/// Each sword of a line, with the way that it turns: the nearer end's, or both for the middle one.
fn swords_of(line: Line) -> impl Iterator<Item = (Vec2, IVec2, IVec2)> {
    let half = (line.length + 1) / 2;
    line.ends()
        .into_iter()
        .flat_map(move |(end, way)| (0..half).map(move |back| (cell_centre(end - way * back), end, way)))
}

fn draw_rising(gfx: &mut Gfx, art: &Sheet, view: &View<SwordMatch>, line: Line) {
    let progress = view.state.timer.progress(view.blend);
    line.cells().for_each(|at| {
        gfx.draw(art.get("sheath").at(cell_centre(at)).faded(1.0 - Ease::CubicIn.at(progress)))
    });
    for (centre, _, way) in swords_of(line) {
        // Up out of the sheath, then round to face along the line.
        let lift = Tween::new(0.0, CELL * DRAWN_BY, 0.5, Ease::CubicOut).yoyo().at(progress);
        let angle = (-PI / 4.0).mix(
            angle_of(way.as_vec2()).min(PI * 0.99) - if way.x < 0 { 2.0 * PI } else { 0.0 },
            Ease::BackOut.at(progress * 1.5 - 0.5),
        );
        let at = centre + vec2(lift, -lift);
        gfx.draw(
            gfx.ui("glow").at(at).scaled(2.2).tinted(color_of(line.element).faded(0.5 * progress)).glowing(),
        );
        gfx.draw(
            bare(art, line.element)
                .at(at)
                .rotated(angle)
                .scaled(0.8 + 0.35 * progress)
                .flashed((1.0 - progress * 3.0).max(0.0)),
        );
    }
}

fn draw_flying(gfx: &mut Gfx, art: &Sheet, view: &View<SwordMatch>, line: Line, distance: usize) {
    let flown = distance as f32 - 1.0 + view.state.timer.progress(view.blend);
    for (centre, end, step) in swords_of(line) {
        let (way, room) = (step.as_vec2(), view.state.board.path(end, step).count() as f32);
        let (at, opacity) =
            (centre + way * flown.min(room + 1.0) * CELL, (room + 1.0 - flown).clamp(0.0, 1.0));
        let length = (flown * CELL).min(260.0) + 40.0;
        for (color, width) in [(Color::hex(0x10181a), 44.0), (color_of(line.element), 26.0)] {
            gfx.draw(
                art.get("trail")
                    .at(at - way * length / 2.0)
                    .sized(vec2(length, width))
                    .facing(way)
                    .tinted(color.faded(opacity)),
            );
        }
        gfx.draw(bare(art, line.element).at(at).facing(way).stretched(1.3, 1.1).faded(opacity));
    }
}

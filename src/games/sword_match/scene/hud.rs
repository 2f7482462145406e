//! The HUD: one scroll for the goals, and one for the unsheathings left and the score.

use super::layout::Layout;
use super::units::portrait;
use super::{INK, JADE, PAPER, Scene, VERMILION};
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::tween::Lerp;
use crate::game::GameView;
use crate::games::sword_match::rules::{Level, SwordMatch, allowance};
use crate::gfx::{Font, Gfx, Sheet, Sprite};
use crate::level::Goal;
use crate::run::{AnyRun, Rules};
use crate::text::tr;
use crate::ui::draw_icon;
use crate::ui::progress_bar::BarStyle;

/// Draws a scroll with its heading, and returns the room under that.
fn draw_scroll(gfx: &mut Gfx, art: &Sheet, area: Rect, heading: &str) -> Rect {
    gfx.frame(art.get("scroll"), area, Color::WHITE);
    let mut inside = area.grown(-20.0, -24.0);
    gfx.text(heading, Font::new(20.0, INK), inside.cut_top(32.0));
    inside
}

fn picture_of(gfx: &mut Gfx, art: &Sheet, level: &Level, goal: &Goal) -> Option<Sprite> {
    let name = goal.name.as_deref()?;
    if goal.kind.name == "unit_die" {
        return level
            .roles
            .iter()
            .find(|role| role.name == name)
            .map(|role| portrait(gfx, role.look, 0.0));
    }
    let names = [name.into(), format!("mark-{name}"), format!("sword-{name}")];
    names
        .iter()
        .find(|name| art.has(name))
        .map(|name| art.get(name))
}

impl Scene {
    pub(super) fn draw_goals(
        &self,
        gfx: &mut Gfx,
        art: &Sheet,
        view: &GameView<SwordMatch>,
        layout: Layout,
    ) {
        gfx.rounded(layout.title(), 8.0, INK);
        gfx.rounded(
            layout.title().grown(-2.0, -2.0),
            6.0,
            VERMILION.lerp_to(INK, 0.2),
        );
        gfx.text(
            &view.run.info().name,
            Font::new(22.0, PAPER),
            layout.title().grown(-10.0, -5.0),
        );
        let mut room = draw_scroll(gfx, art, layout.goals, &tr!("sword-match-hud-goals"));
        let goals = view.run.goals();
        if goals.is_empty() {
            let aim = if view.level.siege.is_some() {
                tr!("sword-match-hud-hold-gate")
            } else {
                tr!("sword-match-hud-endless")
            };
            gfx.text(&aim, Font::new(18.0, INK), room);
            return;
        }
        let height = (room.height() / goals.len() as f32).min(72.0);
        for (index, (goal, count)) in goals.into_iter().enumerate() {
            let mut row = room.cut_top(height);
            let icon = row.cut_left(54.0).centre() - vec2(2.0, 0.0);
            let size = height.min(54.0);
            match picture_of(gfx, art, view.level, goal) {
                Some(sprite) => {
                    let area = Rect::centred(icon, Vec2::splat(size)).fit(sprite.size);
                    gfx.draw(sprite.filling(area));
                }
                None => draw_icon(gfx, "icon-flag", icon, size * 0.6, VERMILION),
            }
            if count == goal.target {
                draw_icon(gfx, "disc", icon + size * 0.3, size * 0.5, JADE);
                draw_icon(gfx, "icon-check", icon + size * 0.3, size * 0.34, PAPER);
            }
            let mut text = Rect::centred(row.centre(), vec2(row.width(), height.min(46.0)));
            let bar = text.cut_bottom(text.height() * 0.46);
            gfx.text(&goal.label().to_string(), Font::new(15.0, INK).left(), text);
            let style = BarStyle::new(JADE).in_segments(goal.target);
            self.conditions.get(index).draw(
                gfx,
                bar,
                view.now,
                style,
                &format!("{count}/{}", goal.target),
            );
        }
    }

    pub(super) fn draw_moves(
        &self,
        gfx: &mut Gfx,
        art: &Sheet,
        view: &GameView<SwordMatch>,
        layout: Layout,
    ) {
        let limits = view.run.limits();
        let turns = view.run.turns().unwrap_or(0);
        let allowance = match allowance(&view.run.info().goals) {
            Some(index) if !view.run.setup().no_damage => Some(limits[index]),
            _ => None,
        };
        let heading = if allowance.is_some() {
            tr!("sword-match-hud-moves-left")
        } else {
            tr!("sword-match-hud-moves-made")
        };
        let mut room = draw_scroll(gfx, art, layout.moves, &heading);
        let seal_height = if view.is_upright() { 100.0 } else { 116.0 };
        let seal = room.cut_top(seal_height).centre();
        let pop = self.seal_pop.at(view.now);
        gfx.draw(art.get("seal").at(seal).scaled(pop));
        let moves = match allowance {
            Some((limit, used)) => limit.target - used,
            None => turns,
        };
        let number = view.state.finale.unwrap_or(moves);
        gfx.text(
            &number.to_string(),
            Font::new(46.0 * pop, PAPER),
            Rect::centred(seal, Vec2::splat(68.0 * pop)),
        );
        // The assist lifts every limit in a game of turns.
        let applies =
            |limit: &Goal| Some(limit.kind.name) != SwordMatch::TURN && !view.run.setup().no_damage;
        let other_limits = limits
            .iter()
            .enumerate()
            .filter(|(_, (limit, _))| applies(limit));
        for (index, (limit, used)) in other_limits.take(2) {
            let label = tr!(
                "hud-limit",
                name = limit.label(),
                left = limit.target - used
            );
            let bar = self.conditions.get(view.run.goals().len() + index);
            bar.draw(
                gfx,
                room.cut_top(22.0).grown(0.0, -1.0),
                view.now,
                BarStyle::new(VERMILION),
                &label,
            );
        }
        let mut score = Rect::centred(room.centre(), vec2(room.width(), room.height().min(62.0)));
        gfx.text(
            &tr!("sword-match-hud-score"),
            Font::new(16.0, INK),
            score.cut_top(score.height() * 0.38),
        );
        gfx.text(
            &format!("{:.0}", self.score.at(view.now)),
            Font::new(30.0, INK),
            score,
        );
    }
}

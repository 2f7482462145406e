//! The scroll that says how the player stands: moves or health, other limits, and the score.

use super::climb::relic_art;
use super::hud::draw_scroll;
use super::layout::Layout;
use super::{INK, PAPER, Scene, VERMILION};
use crate::engine::math::{Rect, Vec2, vec2};
use crate::game::GameView;
use crate::games::sword_match::rules::{Health, SwordMatch, allowance};
use crate::gfx::{Font, Gfx, Sheet};
use crate::level::Goal;
use crate::run::{AnyRun, Rules};
use crate::text::tr;
use crate::ui::progress_bar::BarStyle;
use crate::ui::theme;

const BAR_HEIGHT: f32 = 22.0;

/// `None` if there is no limit, or the assist has lifted it.
fn moves_left(view: &GameView<SwordMatch>) -> Option<u32> {
    if view.run.setup().no_damage {
        return None;
    }
    let (limit, used) = view.run.limits()[allowance(&view.run.info().goals)?];
    Some(limit.target - used)
}

/// What is worth a line of its own just now.
fn news(view: &GameView<SwordMatch>) -> Option<String> {
    let state = view.state;
    if state.is_stuck {
        return Some(tr!("sword-match-hud-stuck"));
    }
    if let Some(siege) = &view.level.siege
        && let Some(waves) = &siege.waves
    {
        let cycle = waves.length + waves.lull;
        let wave = state.moves / cycle + 1;
        return Some(if state.moves % cycle < waves.length {
            tr!("sword-match-hud-wave", wave = wave)
        } else {
            tr!("sword-match-hud-lull", wave = wave)
        });
    }
    if state.choice().is_some() {
        return None;
    }
    if state.charge > 0 {
        return Some(tr!("sword-match-hud-charge", damage = state.charge));
    }
    let moves = state.moves_to_fury(view.level)?;
    Some(tr!("sword-match-hud-fury", moves = moves))
}

impl Scene {
    pub(super) fn draw_standing(
        &self,
        gfx: &mut Gfx,
        art: &Sheet,
        view: &GameView<SwordMatch>,
        layout: Layout,
    ) {
        let state = view.state;
        let (heading, number) = match (moves_left(view), state.health) {
            (Some(left), _) => (tr!("sword-match-hud-moves-left"), left),
            (None, Some(health)) if view.level.siege.is_some() => {
                (tr!("sword-match-hud-gate"), health.now)
            }
            (None, Some(health)) => (tr!("sword-match-hud-health"), health.now),
            (None, None) => (tr!("sword-match-hud-moves-made"), state.moves),
        };
        let mut room = draw_scroll(gfx, art, layout.moves, &heading);
        let height = match (view.is_upright(), state.health) {
            (true, Some(_)) => 66.0,
            (true, None) => 100.0,
            (false, Some(_)) => 92.0,
            (false, None) => 116.0,
        };
        let centre = room.cut_top(height).centre();
        let scale = self.seal_pop.at(view.now) * (height / 100.0).min(1.0);
        gfx.draw(art.get("seal").at(centre).scaled(scale));
        gfx.text(
            &state.finale.unwrap_or(number).to_string(),
            Font::new(46.0 * scale, PAPER),
            Rect::centred(centre, Vec2::splat(68.0 * scale)),
        );
        if let Some(health) = state.health {
            self.draw_health(gfx, art, view, health, room.cut_top(BAR_HEIGHT + 4.0));
        }
        self.draw_other_limits(gfx, view, &mut room);
        if let Some(news) = news(view) {
            gfx.text(
                &news,
                Font::new(16.0, VERMILION),
                room.cut_top(room.height() * 0.5),
            );
        }
        match &state.climb {
            Some(climb) => draw_coins(gfx, climb.coins, room),
            None => self.draw_score(gfx, view, room),
        }
    }

    fn draw_health(
        &self,
        gfx: &mut Gfx,
        art: &Sheet,
        view: &GameView<SwordMatch>,
        health: Health,
        mut row: Rect,
    ) {
        gfx.draw(art.get("heart").at(row.cut_left(28.0).centre()).scaled(0.9));
        if health.guard > 0 {
            let at = row.cut_right(32.0).centre();
            gfx.draw(art.get("guard").at(at));
            gfx.label(&health.guard.to_string(), theme::hud(15.0), at);
        }
        let label = format!("{}/{}", health.now, health.full);
        let style = BarStyle::new(VERMILION);
        self.health
            .draw(gfx, row.grown(0.0, -3.0), view.now, style, &label);
    }

    fn draw_other_limits(&self, gfx: &mut Gfx, view: &GameView<SwordMatch>, room: &mut Rect) {
        // The assist lifts every limit in a game of turns.
        let applies =
            |limit: &Goal| Some(limit.kind.name) != SwordMatch::TURN && !view.run.setup().no_damage;
        let limits = view.run.limits().into_iter().enumerate();
        for (index, (limit, used)) in limits.filter(|(_, (limit, _))| applies(limit)).take(2) {
            let label = tr!(
                "hud-limit",
                name = limit.label(),
                left = limit.target - used
            );
            let area = room.cut_top(BAR_HEIGHT).grown(0.0, -1.0);
            let bar = self.conditions.get(view.run.goals().len() + index);
            bar.draw(gfx, area, view.now, BarStyle::new(VERMILION), &label);
        }
    }

    fn draw_score(&self, gfx: &mut Gfx, view: &GameView<SwordMatch>, room: Rect) {
        let mut area = Rect::centred(room.centre(), vec2(room.width(), room.height().min(62.0)));
        if area.height() >= 44.0 {
            let heading = area.cut_top(area.height() * 0.38);
            gfx.text(&tr!("sword-match-hud-score"), Font::new(16.0, INK), heading);
        }
        let score = format!("{:.0}", self.score.at(view.now));
        gfx.text(&score, Font::new(30.0, INK), area);
    }
}

fn draw_coins(gfx: &mut Gfx, coins: u32, room: Rect) {
    let mut row = Rect::centred(room.centre(), vec2(96.0, 32.0));
    let coin = relic_art(gfx).get("coin");
    gfx.draw(coin.filling(row.cut_left(32.0)));
    gfx.text(&coins.to_string(), Font::new(26.0, INK), row);
}

//! The level's name, and the scroll of goals. In a climb that holds the relics.

use super::asking::Asked;
use super::climb::relic_picture;
use super::layout::{Layout, SCROLL_HEADING_HEIGHT, scroll_room};
use super::units::{plain_portrait, portrait};
use super::{INK, JADE, PAPER, Scene, VERMILION};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use crate::engine::tween::Lerp;
use crate::game::GameView;
use crate::games::sword_match::rules::{Level, Look, SwordMatch, Unit};
use crate::gfx::{Font, Gfx, Sheet, Sprite};
use crate::level::Goal;
use crate::run::AnyRun;
use crate::text::tr;
use crate::ui::draw_icon;
use crate::ui::progress_bar::BarStyle;
use crate::ui::theme::{self, GOLD};

/// Draws a scroll with its heading, and returns the room under that.
pub fn draw_scroll(gfx: &mut Gfx, art: &Sheet, area: Rect, heading: &str) -> Rect {
    gfx.frame(art.get("scroll"), area, Color::WHITE);
    let room = scroll_room(area);
    let mut top = room.moved(vec2(0.0, -SCROLL_HEADING_HEIGHT));
    gfx.text(
        heading,
        Font::new(20.0, INK),
        top.cut_top(SCROLL_HEADING_HEIGHT),
    );
    room
}

fn title_of(view: &GameView<SwordMatch>) -> String {
    match &view.state.climb {
        Some(climb) => tr!(
            "sword-match-hud-floor",
            floor = climb.floor() + 1,
            floors = climb.floors.len()
        ),
        None => view.run.info().name.to_string(),
    }
}

fn picture_of(gfx: &mut Gfx, art: &Sheet, level: &Level, goal: &Goal) -> Option<Sprite> {
    let event = goal.kind.name;
    let role = level
        .roles
        .iter()
        .find(|role| Some(&role.name) == goal.name.as_ref());
    let usual_look = match event {
        "unseal" => Some(Look::Seal),
        "arrive" => Some(Look::Pilgrim),
        _ => None,
    };
    if matches!(event, "unit_die" | "unseal" | "arrive") {
        return Some(match role {
            Some(role) => portrait(gfx, level, role, 0.0),
            None => plain_portrait(gfx, level, usual_look?),
        });
    }
    let name = match event {
        "deliver" => "pearl",
        "survive" => "heart",
        "bend" => "mirror",
        "parry" => "guard",
        _ => goal.name.as_deref()?,
    };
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
            &title_of(view),
            Font::new(22.0, PAPER),
            layout.title().grown(-10.0, -5.0),
        );
        if view.state.climb.is_some() {
            draw_scroll(gfx, art, layout.goals, &tr!("sword-match-hud-relics"));
            self.draw_relics(gfx, view, layout);
            return;
        }
        let room = draw_scroll(gfx, art, layout.goals, &tr!("sword-match-hud-goals"));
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
        for (index, &(goal, count)) in goals.iter().enumerate() {
            let mut row = layout.goal(index, goals.len());
            let height = row.height();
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
            if let Some(boss) = Self::boss_of(view, goal) {
                let unit = &view.state.units[boss];
                let label = format!("{}/{}", unit.health, unit.full_health);
                let style = BarStyle::new(VERMILION);
                self.units[boss]
                    .health_bar()
                    .draw(gfx, bar, view.now, style, &label);
                continue;
            }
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

    /// For a goal that is one boss, the index of that unit.
    fn boss_of(view: &GameView<SwordMatch>, goal: &Goal) -> Option<usize> {
        let is_its_boss = |unit: &Unit| {
            let role = &view.level.roles[unit.role];
            role.size != IVec2::ONE && goal.counts("unit_die", Some(&role.name))
        };
        let is_one_unit = goal.target == 1 && goal.name.is_some();
        let index = view.state.units.iter().position(is_its_boss)?;
        is_one_unit.then_some(index)
    }

    fn draw_relics(&self, gfx: &mut Gfx, view: &GameView<SwordMatch>, layout: Layout) {
        let powers = &view.state.powers;
        if powers.is_empty() {
            let text = tr!("sword-match-hud-no-relics");
            gfx.text(&text, Font::new(18.0, INK), layout.goals_room());
        }
        if let Some(Asked::Relic(index)) = self.asked {
            gfx.rounded(layout.relic(index, powers.len()), 8.0, GOLD);
        }
        for (index, held) in powers.iter().enumerate() {
            let area = layout.relic(index, powers.len()).grown(-2.0, -2.0);
            let sprite = relic_picture(gfx, &view.level.powers[held.power]);
            let pop = self.power_pops[held.power].at(view.now);
            let opacity = if held.is_used_up { 0.3 } else { 1.0 };
            gfx.draw(sprite.filling(area).scaled(pop).faded(opacity));
        }
        for (index, held) in powers.iter().enumerate() {
            let every = view.level.powers[held.power].every;
            if every > 1 {
                let corner = layout.relic(index, powers.len()).at(0.85, 0.8);
                gfx.label(&(every - held.count).to_string(), theme::hud(14.0), corner);
            }
        }
    }
}

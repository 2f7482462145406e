//! The slip of paper that explains whatever is under the cursor, and the row of boosters.

use super::layout::Layout;
use super::spirits::badge;
use super::{BREATH, INK, PAPER, Scene, VERMILION};
use crate::engine::math::{Rect, Vec2};
use crate::game::{GameView, picture};
use crate::games::sword_match::rules::{
    Act, Booster, Cell, Element, Level, Obstacle, Special, SwordMatch, Unit,
};
use crate::gfx::{Font, Gfx, Sheet};
use crate::level::LevelFormat;
use crate::ui::draw_icon;
use crate::ui::theme::{self, GOLD};

fn describe(unit: &Unit, level: &Level) -> String {
    let role = &level.roles[unit.role];
    let deed = |act| match act {
        Act::Heal => format!("Heals all by {}", role.power),
        Act::Summon => format!("Calls a {}", level.roles[role.summons].title),
        Act::Move => "Moves".into(),
        Act::Freeze => "Freezes swords".into(),
        Act::Chain => "Chains swords".into(),
        Act::Miasma => "Breathes miasma".into(),
        Act::Turn => "Turns its shield".into(),
        Act::Shift => "Changes element".into(),
    };
    let when = if unit.wait == 1 {
        "after this move".into()
    } else {
        format!("in {} moves", unit.wait)
    };
    let sentences = [
        unit.element
            .map(|element| format!("Double damage from {}. ", element.bane().name())),
        (role.armour > 0).then(|| format!("Armour takes {} off each hit. ", role.armour)),
        unit.shield.map(|_| "Shielded on one side. ".into()),
        unit.threat(level)
            .map(|act| format!("{} {when}.", deed(act))),
    ];
    let text: String = sentences.into_iter().flatten().collect();
    if text.is_empty() {
        "Match along its row or column to hit it.".into()
    } else {
        text
    }
}

impl Scene {
    fn note(&self, view: &GameView<SwordMatch>) -> Option<(String, String)> {
        let (at, state) = (self.hand.cursor, view.state);
        let tile = state.board[at];
        let (title, text) = match (self.hand.armed, tile.obstacle(), tile.special) {
            (Some(Booster::Talisman), ..) => (
                "Fire talisman",
                "Choose a cell to burn, with its neighbours.",
            ),
            (Some(Booster::Fan), ..) => ("Wind fan", "Press the board to deal the swords again."),
            (Some(Booster::Incense), ..) => ("Incense", "Choose a sword to turn into a taiji."),
            _ if !self.hand.shows_cursor => return None,
            (_, Some(Obstacle::Ice), _) => ("Ice", "Send swords through it to thaw it."),
            (_, Some(Obstacle::Chains), _) => {
                ("Chains", "This sword cannot move. Match it where it is.")
            }
            (_, Some(Obstacle::Miasma), _) => {
                ("Miasma", "It spreads unless swords fly through some.")
            }
            (_, Some(Obstacle::Urn), _) => {
                ("Urn", "It stops swords, and breaks at the second hit.")
            }
            (.., Some(Special::Cross)) => ("Cross sword", "Match it to cut its row and column."),
            (.., Some(Special::Burst)) => ("Burst sword", "Match it to cut all within two steps."),
            (.., Some(Special::Seeker)) => {
                ("Seeker sword", "Match it to strike the weakest spirit.")
            }
            (.., Some(Special::Taiji)) => (
                "Taiji",
                "Swap it with any sword to strike every spirit with that element.",
            ),
            _ if tile.cell == Cell::Rock => ("Rock", "It stops flying swords."),
            _ => {
                let unit = &state.units[state.unit_at(view.level, at)?];
                return Some((
                    view.level.roles[unit.role].title.clone(),
                    describe(unit, view.level),
                ));
            }
        };
        Some((title.into(), text.into()))
    }

    pub(super) fn draw_note(
        &self,
        gfx: &mut Gfx,
        art: &Sheet,
        view: &GameView<SwordMatch>,
        area: Rect,
    ) {
        let note = self.note(view);
        if note.is_none() && view.state.living().all(|unit| unit.element.is_none()) {
            return;
        }
        gfx.rounded(area, 8.0, INK);
        gfx.rounded(area.grown(-2.0, -2.0), 6.0, PAPER);
        let mut inside = area.grown(-10.0, -6.0);
        let (title, text) = note.clone().unwrap_or((
            "Double damage".into(),
            "A spirit's badge shows what overcomes it.".into(),
        ));
        gfx.text(&title, Font::new(16.0, VERMILION), inside.cut_top(22.0));
        if note.is_none() {
            let (row, mut element) = (inside.cut_top(28.0), Element::Metal);
            for place in (0..6).rev() {
                let cell = row.column(place, 6, 0.0);
                gfx.draw(badge(art, element).at(cell.centre()).scaled(0.85));
                if place > 0 {
                    draw_icon(gfx, "icon-right", cell.at(0.0, 0.5), 9.0, INK);
                }
                element = element.bane();
            }
        }
        gfx.text(&text, Font::new(14.0, INK), inside);
    }

    pub(super) fn draw_boosters(&self, gfx: &mut Gfx, view: &GameView<SwordMatch>, layout: Layout) {
        for booster in Booster::ALL
            .into_iter()
            .filter(|_| view.level.tuning.boosters)
        {
            let (area, count) = (
                layout.booster(booster),
                view.state.boosters[booster as usize],
            );
            let is_armed = self.hand.armed == Some(booster);
            gfx.rounded(area, 10.0, INK);
            gfx.rounded(
                area.grown(-2.0, -2.0),
                8.0,
                if is_armed { GOLD } else { PAPER },
            );
            let sprite = picture(gfx, Level::GAME, &format!("shop/{}", booster.name()));
            let size = if is_armed {
                50.0 + 8.0 * BREATH.at(view.now)
            } else {
                50.0
            };
            gfx.draw(
                sprite
                    .at(area.centre())
                    .sized(Vec2::splat(size))
                    .faded(if count > 0 { 1.0 } else { 0.35 }),
            );
            gfx.label(&count.to_string(), theme::hud(18.0), area.at(0.82, 0.82));
        }
    }
}

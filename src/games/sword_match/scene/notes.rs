//! The slip of paper that explains whatever is under the cursor, and the row of boosters.

use super::layout::Layout;
use super::units::badge;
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

struct Note {
    title: String,
    text: String,
}

impl Note {
    fn new(title: &str, text: &str) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
        }
    }
}

fn booster_note(booster: Booster) -> Note {
    match booster {
        Booster::Talisman => Note::new(
            "Fire talisman",
            "Choose a cell to burn, with its neighbours.",
        ),
        Booster::Fan => Note::new("Wind fan", "Press the board to deal the swords again."),
        Booster::Incense => Note::new("Incense", "Choose a sword to turn into a taiji."),
    }
}

fn obstacle_note(obstacle: Obstacle) -> Note {
    match obstacle {
        Obstacle::Ice => Note::new("Ice", "Send swords through it to thaw it."),
        Obstacle::Chains => Note::new("Chains", "This sword cannot move. Match it where it is."),
        Obstacle::Miasma => Note::new("Miasma", "It spreads unless swords fly through some."),
        Obstacle::Urn => Note::new("Urn", "It stops swords, and breaks at the second hit."),
    }
}

fn special_note(special: Special) -> Note {
    match special {
        Special::Cross => Note::new("Cross sword", "Match it to cut its row and column."),
        Special::Burst => Note::new("Burst sword", "Match it to cut all within two steps."),
        Special::Seeker => Note::new("Seeker sword", "Match it to strike the weakest spirit."),
        Special::Taiji => Note::new(
            "Taiji",
            "Swap it with any sword to strike every spirit with that element.",
        ),
    }
}

fn describe_unit(unit: &Unit, level: &Level) -> String {
    let role = &level.roles[unit.role];
    let describe_act = |act| match act {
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
    let mut text = String::new();
    if let Some(element) = unit.element {
        text += &format!("Double damage from {}. ", element.weakness().name());
    }
    if role.armour > 0 {
        text += &format!("Armour takes {} off each hit. ", role.armour);
    }
    if unit.shield.is_some() {
        text += "Shielded on one side. ";
    }
    if let Some(act) = unit.threat(level) {
        text += &format!("{} {when}.", describe_act(act));
    }
    if text.is_empty() {
        "Match along its row or column to hit it.".into()
    } else {
        text
    }
}

impl Scene {
    fn note(&self, view: &GameView<SwordMatch>) -> Option<Note> {
        if let Some(booster) = self.controller.armed {
            return Some(booster_note(booster));
        }
        if !self.controller.shows_cursor {
            return None;
        }
        let at = self.controller.cursor;
        let tile = view.state.board[at];
        if let Some(obstacle) = tile.obstacle() {
            return Some(obstacle_note(obstacle));
        }
        if let Some(special) = tile.special {
            return Some(special_note(special));
        }
        if tile.cell == Cell::Rock {
            return Some(Note::new("Rock", "It stops flying swords."));
        }
        let index = view.state.unit_at(view.level, at)?;
        let unit = &view.state.units[index];
        Some(Note {
            title: view.level.roles[unit.role].title.clone(),
            text: describe_unit(unit, view.level),
        })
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
        let shows_elements = note.is_none();
        let Note { title, text } = note.unwrap_or_else(|| {
            Note::new("Double damage", "A spirit's badge shows what overcomes it.")
        });
        gfx.text(&title, Font::new(16.0, VERMILION), inside.cut_top(22.0));
        if shows_elements {
            let row = inside.cut_top(28.0);
            let mut element = Element::Metal;
            for column in (0..6).rev() {
                let cell = row.column(column, 6, 0.0);
                gfx.draw(badge(art, element).at(cell.centre()).scaled(0.85));
                if column > 0 {
                    draw_icon(gfx, "icon-right", cell.at(0.0, 0.5), 9.0, INK);
                }
                element = element.weakness();
            }
        }
        gfx.text(&text, Font::new(14.0, INK), inside);
    }

    pub(super) fn draw_boosters(&self, gfx: &mut Gfx, view: &GameView<SwordMatch>, layout: Layout) {
        if !view.level.tuning.boosters {
            return;
        }
        for booster in Booster::ALL {
            let area = layout.booster(booster);
            let count = view.state.boosters.get(booster);
            let is_armed = self.controller.armed == Some(booster);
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

//! The slip of paper that explains whatever is under the cursor, and the row of boosters.

use super::layout::Layout;
use super::units::badge;
use super::{BREATH, INK, PAPER, Scene, VERMILION};
use crate::engine::math::{Rect, Vec2};
use crate::engine::message::{Message, msg};
use crate::game::{GameView, picture};
use crate::games::sword_match::rules::{
    Act, Booster, Cell, Element, Level, Obstacle, Special, SwordMatch, Unit,
};
use crate::gfx::{Font, Gfx, Sheet};
use crate::level::LevelFormat;
use crate::text::tr;
use crate::ui::draw_icon;
use crate::ui::theme::{self, GOLD};

struct Note {
    title: String,
    text: String,
}

impl Note {
    /// From a title that has a `.describe` attribute.
    fn new(message: Message) -> Self {
        Self {
            title: message.to_string(),
            text: message.attribute("describe").to_string(),
        }
    }
}

fn booster_note(booster: Booster) -> Note {
    match booster {
        Booster::Talisman => Note::new(msg!("sword-match-note-fire-talisman")),
        Booster::Fan => Note::new(msg!("sword-match-note-wind-fan")),
        Booster::Incense => Note::new(msg!("sword-match-note-incense")),
    }
}

fn obstacle_note(obstacle: Obstacle) -> Note {
    match obstacle {
        Obstacle::Ice => Note::new(msg!("sword-match-note-ice")),
        Obstacle::Chains => Note::new(msg!("sword-match-note-chains")),
        Obstacle::Miasma => Note::new(msg!("sword-match-note-miasma")),
        Obstacle::Urn => Note::new(msg!("sword-match-note-urn")),
    }
}

fn special_note(special: Special) -> Note {
    match special {
        Special::Cross => Note::new(msg!("sword-match-note-cross-sword")),
        Special::Burst => Note::new(msg!("sword-match-note-burst-sword")),
        Special::Seeker => Note::new(msg!("sword-match-note-seeker-sword")),
        Special::Taiji => Note::new(msg!("sword-match-note-taiji")),
    }
}

fn describe_weakness(weakness: Element) -> String {
    match weakness {
        Element::Metal => tr!("sword-match-spirit-weak-to-metal"),
        Element::Wood => tr!("sword-match-spirit-weak-to-wood"),
        Element::Water => tr!("sword-match-spirit-weak-to-water"),
        Element::Fire => tr!("sword-match-spirit-weak-to-fire"),
        Element::Earth => tr!("sword-match-spirit-weak-to-earth"),
    }
}

fn describe_threat(act: Act, unit: &Unit, level: &Level) -> String {
    let role = &level.roles[unit.role];
    let moves = unit.wait;
    match act {
        Act::Heal => tr!("sword-match-threat-heal", moves = moves, power = role.power),
        Act::Summon => tr!(
            "sword-match-threat-summon",
            moves = moves,
            spirit = &level.roles[role.summons].title
        ),
        Act::Move => tr!("sword-match-threat-move", moves = moves),
        Act::Freeze => tr!("sword-match-threat-freeze", moves = moves),
        Act::Chain => tr!("sword-match-threat-chain", moves = moves),
        Act::Miasma => tr!("sword-match-threat-miasma", moves = moves),
        Act::Turn => tr!("sword-match-threat-turn", moves = moves),
        Act::Shift => tr!("sword-match-threat-shift", moves = moves),
    }
}

fn describe_unit(unit: &Unit, level: &Level) -> String {
    let role = &level.roles[unit.role];
    let mut sentences = Vec::new();
    if let Some(element) = unit.element {
        sentences.push(describe_weakness(element.weakness()));
    }
    if role.armour > 0 {
        sentences.push(tr!("sword-match-spirit-armour", armour = role.armour));
    }
    if unit.shield.is_some() {
        sentences.push(tr!("sword-match-spirit-shield"));
    }
    if let Some(act) = unit.threat(level) {
        sentences.push(describe_threat(act, unit, level));
    }
    if sentences.is_empty() {
        return tr!("sword-match-spirit-plain");
    }
    sentences.join(" ")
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
            return Some(Note::new(msg!("sword-match-note-rock")));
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
        let Note { title, text } =
            note.unwrap_or_else(|| Note::new(msg!("sword-match-note-double-damage")));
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

//! The slip of paper that explains whatever is under the cursor or the finger.

mod units;

use super::asking::Asked;
use super::units::badge;
use super::{INK, PAPER, Scene, VERMILION};
use crate::engine::math::{IVec2, Rect};
use crate::engine::message::{Message, msg};
use crate::game::GameView;
use crate::games::sword_match::rules::{
    Act, Booster, Cell, Element, Goods, Obstacle, Special, StopKind, Swap, SwordMatch,
};
use crate::gfx::{Font, Gfx, Sheet};
use crate::level::Goal;
use crate::run::AnyRun;
use crate::text::tr;
use crate::ui::draw_icon;
use units::describe_unit;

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

fn sword_note(element: Element) -> Note {
    Note::new(match element {
        Element::Metal => msg!("sword-match-note-metal"),
        Element::Wood => msg!("sword-match-note-wood"),
        Element::Water => msg!("sword-match-note-water"),
        Element::Fire => msg!("sword-match-note-fire"),
        Element::Earth => msg!("sword-match-note-earth"),
    })
}

/// For a swap of two special swords.
fn pair_note(state: &SwordMatch, swap: Swap) -> Option<Note> {
    use Special::{Burst, Cross, Seeker, Taiji};
    let one = state.board[swap.from].special?;
    let other = state.board[swap.to].special?;
    Some(Note::new(match (one.min(other), one.max(other)) {
        (Cross, Cross) => msg!("sword-match-note-two-crosses"),
        (Cross, Burst) => msg!("sword-match-note-cross-and-burst"),
        (Seeker, Seeker) => msg!("sword-match-note-two-seekers"),
        (Taiji, Taiji) => msg!("sword-match-note-two-taiji"),
        (_, Taiji) => msg!("sword-match-note-taiji-and-special"),
        (_, Seeker) => msg!("sword-match-note-seeker-and-special"),
        _ => msg!("sword-match-note-two-bursts"),
    }))
}

fn goal_note(goal: &Goal) -> Note {
    let text = match goal.kind.name {
        "unit_die" => tr!("sword-match-spirit-plain"),
        "unseal" => tr!("sword-match-spirit-seal"),
        "arrive" => tr!("sword-match-how-to-escort"),
        "deliver" => Note::new(msg!("sword-match-note-pearl")).text,
        "survive" | "parry" => Note::new(msg!("sword-match-note-health")).text,
        "forge" => tr!("sword-match-how-to-forge"),
        "pair" => tr!("sword-match-how-to-pair"),
        _ => {
            let mut obstacles = Obstacle::ALL.into_iter();
            match obstacles.find(|obstacle| goal.name.as_deref() == Some(obstacle.name())) {
                Some(obstacle) => obstacle_note(obstacle).text,
                None => goal.task().to_string(),
            }
        }
    };
    Note {
        title: goal.label().to_string(),
        text,
    }
}

fn asked_note(view: &GameView<SwordMatch>, asked: Asked) -> Option<Note> {
    Some(match asked {
        Asked::Goal(index) => goal_note(view.run.goals()[index].0),
        Asked::Booster(booster) => booster_note(booster),
        Asked::Relic(index) => {
            let relic = &view.level.powers[view.state.powers.get(index)?.power];
            Note {
                title: relic.title.to_string(),
                text: relic.describe.to_string(),
            }
        }
        Asked::Standing if view.level.siege.is_some() => Note::new(msg!("sword-match-note-gate")),
        Asked::Standing if view.level.health.is_some() => {
            Note::new(msg!("sword-match-note-health"))
        }
        Asked::Standing => Note::new(msg!("sword-match-note-moves")),
    })
}

/// What waits at a stop of a climb's next floor.
fn stop_note(view: &GameView<SwordMatch>, stop: usize) -> Option<Note> {
    let climb = view.state.climb.as_ref()?;
    let floor = &climb.floors[climb.floor() + 1];
    let stop = &floor.stops[stop];
    let mut note = Note::new(match stop.kind {
        StopKind::Fight => msg!("sword-match-note-fight"),
        StopKind::Elite => msg!("sword-match-note-elite"),
        StopKind::Boss => msg!("sword-match-note-boss"),
        StopKind::Rest => msg!("sword-match-note-rest"),
        StopKind::Shop => msg!("sword-match-note-shop"),
    });
    if let Some(battlefield) = view.level.battlefield_at(floor, stop) {
        let mut roles: Vec<usize> = battlefield.units.iter().map(|&(_, role)| role).collect();
        roles.sort_unstable();
        roles.dedup();
        let titles = roles
            .into_iter()
            .map(|role| view.level.roles[role].title.to_string());
        let list = titles
            .reduce(|first, second| tr!("sword-match-list", first = first, second = second))?;
        note.text = format!("{list}\n{}", note.text);
    }
    Some(note)
}

impl Scene {
    fn note(&self, view: &GameView<SwordMatch>) -> Option<Note> {
        if let Some(asked) = self.asked {
            return asked_note(view, asked);
        }
        if let Some(choice) = view.state.choice() {
            return match choice.offers.get(self.chooser.focus)?.goods {
                Goods::Stop(stop) => stop_note(view, stop),
                _ => None,
            };
        }
        if let Some(booster) = self.controller.armed {
            return Some(booster_note(booster));
        }
        if let Some(swap) = self.controller.aimed
            && let Some(note) = pair_note(view.state, swap)
        {
            return Some(note);
        }
        if !self.controller.shows_cursor {
            return None;
        }
        self.cell_note(view, self.controller.cursor)
    }

    fn cell_note(&self, view: &GameView<SwordMatch>, at: IVec2) -> Option<Note> {
        let tile = view.state.board[at];
        if let Some(mark) = view.state.mark_at(at) {
            let spirit = &view.level.roles[view.state.units[mark.unit].role].title;
            let message = if mark.act == Act::Strike {
                let damage = view.state.strike_damage(view.level, mark.unit);
                msg!("sword-match-note-strike", spirit = spirit, damage = damage)
            } else {
                msg!("sword-match-note-mark", spirit = spirit)
            };
            return Some(Note::new(message));
        }
        if let Some(obstacle) = tile.obstacle() {
            return Some(obstacle_note(obstacle));
        }
        if let Some(special) = tile.special {
            return Some(special_note(special));
        }
        Some(match tile.cell {
            Cell::Sword(element) => sword_note(element),
            Cell::Rock => Note::new(msg!("sword-match-note-rock")),
            Cell::Mirror { .. } => Note::new(msg!("sword-match-note-mirror")),
            Cell::Portal { .. } => Note::new(msg!("sword-match-note-portal")),
            Cell::Prism => Note::new(msg!("sword-match-note-prism")),
            Cell::Pearl => Note::new(msg!("sword-match-note-pearl")),
            Cell::Building => {
                let building = view.level.home.iter().find(|building| building.at == at)?;
                let mut items = self.shop.items.iter();
                Note::new(items.find(|item| item.id == building.name)?.text.clone())
            }
            _ => {
                let unit = &view.state.units[view.state.unit_at(view.level, at)?];
                Note {
                    title: view.level.roles[unit.role].title.to_string(),
                    text: describe_unit(view.state, unit, view.level),
                }
            }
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
        gfx.text(&title, Font::new(17.0, VERMILION), inside.cut_top(24.0));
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
        gfx.text(&text, Font::new(16.0, INK), inside);
    }
}

//! Between a party's events, its table. After the last, its podium.

use super::podium::{self, result_text};
use crate::catalogue::Level;
use crate::catalogue::pentathlon::{PARTY, PENTATHLON};
use crate::engine::math::{Rect, Vec2, sin, vec2};
use crate::game::team::Team;
use crate::gfx::{Font, Gfx};
use crate::input::ChoiceGuard;
use crate::play::{Launch, Session};
use crate::profile::Party;
use crate::run::{SeatStatus, places};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, RowButton, button_row};
use crate::scenes::thumbnail::draw_thumbnail;
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED};
use crate::ui::{MenuInput, draw_icon, seats};

/// Everyone is still pressing buttons when an event ends.
const GUARD_SECONDS: f32 = 1.0;
const CONFETTI: u32 = 70;

#[derive(Clone, Copy)]
enum Choice {
    Next,
    Podium(bool),
    Leave,
}

pub struct PartyTable {
    party: Party,
    events: Vec<Level>,
    totals: Vec<SeatStatus>,
    /// It is saved before it begins, so that the party can be continued from here.
    next: Option<Session>,
    shows_podium: bool,
    age: f32,
    guard: ChoiceGuard,
    buttons: Buttons<Choice>,
}

impl PartyTable {
    pub fn new(party: Party, team: Team, arcade: &mut Arcade) -> Self {
        let launch = Launch::of_party(&party, &team, &arcade.catalogue);
        let next = launch.map(|launch| Session::new(launch, &mut arcade.store));
        if let Some(next) = &next {
            next.save(&mut arcade.store);
        }
        Self {
            events: arcade.catalogue.party_events(party.number),
            totals: party.totals(team.seats.len()),
            party,
            next,
            shows_podium: false,
            age: 0.0,
            guard: ChoiceGuard::new(GUARD_SECONDS),
            buttons: Buttons::default(),
        }
    }

    fn choices(&self) -> Vec<RowButton<Choice>> {
        if self.next.is_some() {
            vec![RowButton::new(
                tr!("party-next-event"),
                "icon-play",
                Choice::Next,
            )]
        } else if self.shows_podium {
            vec![
                RowButton::new(tr!("party-again"), "icon-retry", Choice::Leave),
                RowButton::new(tr!("party-table"), "icon-list", Choice::Podium(false)),
            ]
        } else {
            vec![RowButton::new(
                tr!("party-podium"),
                "icon-trophy",
                Choice::Podium(true),
            )]
        }
    }

    /// Splits a row into the part for its name and a cell for each seat.
    fn cells(&self, mut row: Rect) -> (Rect, Vec<Rect>) {
        let name = row.cut_left(row.width() * 0.38);
        let count = self.totals.len();
        (
            name,
            (0..count)
                .map(|seat| row.column(seat, count, GAP))
                .collect(),
        )
    }

    fn draw_event(&self, gfx: &mut Gfx, index: usize, row: Rect) {
        let level = &self.events[index];
        let is_next = index == self.party.results.len();
        if is_next {
            gfx.rounded(row.grown(2.0, 2.0), 12.0, GOLD);
        }
        gfx.rounded(row, 10.0, INK);
        let (mut name, cells) = self.cells(row.grown(-6.0, -4.0));
        if name.width() > 240.0 {
            draw_thumbnail(gfx, level, name.cut_left(name.height() * 1.78));
            name.cut_left(GAP);
        }
        let title = level.game_info.title.to_string();
        let title_area = name.cut_top(name.height() * 0.55);
        gfx.text(&title, Font::new(18.0, CREAM).left(), title_area);
        gfx.text(
            &level.info().name.to_string(),
            Font::new(14.0, MUTED).left(),
            name,
        );
        let Some(placings) = self.party.results.get(index) else {
            return;
        };
        let best = placings.iter().map(|placing| placing.points).max();
        for (placing, mut cell) in placings.iter().zip(cells) {
            let color = if Some(placing.points) == best {
                GOLD
            } else {
                CREAM
            };
            let points = cell.cut_top(cell.height() * 0.6);
            gfx.text(
                &format!("+{}", placing.points),
                Font::new(22.0, color),
                points,
            );
            let result = result_text(placing.score, placing.finish);
            gfx.text(&result, Font::new(13.0, MUTED), cell);
        }
    }

    fn draw_table(&self, gfx: &mut Gfx, mut area: Rect) {
        let (_, heads) = self.cells(area.cut_top(46.0).grown(-6.0, 0.0));
        let total_row = area.cut_bottom(44.0);
        gfx.rounded(total_row, 10.0, INK);
        let (name, cells) = self.cells(total_row.grown(-6.0, 0.0));
        gfx.text(
            &tr!("pentathlon-total"),
            theme::BODY.left(),
            name.grown(-6.0, 0.0),
        );
        let places = places(&self.totals);
        for (seat, status) in self.totals.iter().enumerate() {
            seats::draw_badge(gfx, seat, heads[seat].centre() - vec2(0.0, 3.0), 36.0);
            let font = Font::new(28.0, seats::color(seat));
            gfx.text(&status.score.to_string(), font, cells[seat]);
            if places[seat] == 0 {
                let at = cells[seat].centre() + vec2(32.0, 0.0);
                draw_icon(gfx, "icon-trophy", at, 20.0, GOLD);
            }
        }
        let pitch = (area.height() / self.events.len() as f32).min(90.0);
        for index in 0..self.events.len() {
            let mut row = area.cut_top(pitch);
            self.draw_event(gfx, index, row.cut_top(pitch - 5.0));
        }
    }
}

/// Each piece falls at its own speed, and comes round again.
fn draw_confetti(gfx: &mut Gfx, screen: Rect, age: f32) {
    for index in 0..CONFETTI {
        let phase = index as f32 * 0.618;
        let fall = age * (0.12 + (phase * 3.7).fract() * 0.14) - (phase * 7.3).fract();
        if fall < 0.0 {
            continue;
        }
        let at = screen.at(phase.fract(), fall.fract()) + Vec2::X * sin(age * 2.0 + phase) * 14.0;
        let size = vec2(11.0, 2.0 + 7.0 * sin(age * 5.0 + phase).abs());
        let piece = gfx
            .ui("seat-square")
            .at(at)
            .sized(size)
            .rotated(age + phase);
        gfx.draw(piece.tinted(seats::color(index as usize % 4)));
    }
}

impl Scene for PartyTable {
    fn name(&self) -> SceneName {
        if self.shows_podium {
            SceneName::Podium
        } else {
            SceneName::Party
        }
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let seconds = frame.seconds.clamp(0.0, 0.25);
        self.age += seconds;
        let is_press = |input: &MenuInput| {
            matches!(
                input,
                MenuInput::Confirm | MenuInput::Back | MenuInput::Press(_)
            )
        };
        self.guard
            .update(seconds, frame.input.menu.iter().any(is_press));
        let mut page = Page::new(frame);
        let foot = page.body.cut_bottom(page.row);
        let strip = Rect::centred(foot.centre(), vec2(foot.width().min(460.0), foot.height()));
        let mut widgets = button_row(strip, &self.choices());
        widgets.push(page.back_button(Choice::Leave));
        if !self.guard.is_open() {
            self.buttons.widgets = widgets
                .into_iter()
                .map(|widget| widget.enabled(false))
                .collect();
            return Transition::Stay;
        }
        match self
            .buttons
            .update(widgets, Some(Choice::Leave), frame, arcade)
        {
            Some(Choice::Next) => {
                if let Some(next) = self.next.take() {
                    return Transition::Switch(Route::Resume(Box::new(next)));
                }
            }
            Some(Choice::Podium(shows_podium)) => {
                self.shows_podium = shows_podium;
                self.age = 0.0;
                self.buttons.focus.index = 0;
                if shows_podium {
                    self.guard = ChoiceGuard::new(GUARD_SECONDS);
                    arcade.sound.sting("won");
                }
            }
            Some(Choice::Leave) => return Transition::Switch(Route::Lobby(PARTY)),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let mut page = Page::new(frame);
        page.body.cut_bottom(page.row + GAP);
        if self.shows_podium {
            page.draw(gfx, frame, "");
            podium::draw_winner(gfx, &self.totals, page.title);
            let size = vec2(page.body.width(), page.body.height().min(440.0));
            podium::draw(
                gfx,
                &self.totals,
                Rect::centred(page.body.centre(), size),
                self.age,
            );
            if !arcade.profile().settings.reduced_motion {
                draw_confetti(gfx, frame.screen, self.age);
            }
        } else {
            let played = self.party.results.len();
            let title = tr!("party-after", played = played, events = self.events.len());
            page.draw(gfx, frame, &title);
            self.draw_table(gfx, page.body);
        }
        self.buttons.draw(gfx, frame);
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn has_dialog(&self) -> bool {
        self.shows_podium
    }

    fn skin(&self) -> Option<&'static str> {
        Some(PENTATHLON)
    }

    fn message(&self) -> Option<String> {
        self.shows_podium.then(|| podium::headline(&self.totals))
    }
}

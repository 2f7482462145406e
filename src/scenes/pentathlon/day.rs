//! One day's Pentathlon: its events, the table, and the ways to play, watch and share it.

use super::ANTHEM;
use super::chat_text::{chat_text, verdict};
use super::portraits::draw_portrait;
use super::standings::{EventStanding, Standings};
use super::table::{Table, row_area};
use crate::audio::MusicCue;
use crate::catalogue::pentathlon::{PENTATHLON, Verifier};
use crate::engine::math::Rect;
use crate::engine::message::{Message, msg};
use crate::gfx::{Font, Gfx};
use crate::platform::today;
use crate::play::{GhostRun, Launch, Racer, RivalRun, Session};
use crate::profile::Unfinished;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, RowButton, button_row};
use crate::scenes::menu::runners::{Purpose, Runners};
use crate::scenes::thumbnail::draw_thumbnail;
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK};
use crate::ui::{MenuInput, Widget, draw_panel};
use std::rc::Rc;

/// The time that a frame gives to the rivals' runs, and to what the player is waiting for.
const BACKGROUND_SECONDS: f64 = 0.025;
const URGENT_SECONDS: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Event(usize),
    Start,
    Watch,
    Share,
    Calendar,
    Back,
}

pub struct Pentathlon {
    day: u32,
    chosen: usize,
    /// The player has asked to start, and the rivals have yet to set their marks.
    is_starting: bool,
    /// The tries that were left in the middle.
    unfinished: Vec<Unfinished>,
    /// Why a friend's result was refused.
    refusal: Option<Message>,
    headline: String,
    is_busy: bool,
    buttons: Buttons<Choice>,
}

struct Areas {
    table: Rect,
    card: Rect,
    start: Rect,
    others: Rect,
    notes: Rect,
}

impl Areas {
    fn new(frame: Frame) -> Self {
        let Page { body, row, .. } = Page::new(frame);
        let mut table = body.grown(12.0, 0.0);
        // It reaches into the page's margin, which has no panel round it.
        table.max.y += 20.0;
        let notes = table.cut_bottom(if frame.is_upright() { 108.0 } else { 58.0 });
        table.cut_bottom(GAP);
        let mut card;
        if frame.is_upright() {
            card = table.cut_bottom(270.0);
            table.cut_bottom(GAP);
        } else {
            card = table.cut_right(260.0);
            table.cut_right(GAP);
        }
        let others = card.cut_bottom(row);
        card.cut_bottom(GAP);
        let start = card.cut_bottom(row + 6.0);
        card.cut_bottom(GAP);
        Self {
            table,
            card,
            start,
            others,
            notes,
        }
    }
}

/// The scene keeps them in the arcade, so that they outlast it.
fn standings(arcade: &Arcade) -> &Standings {
    arcade.standings.as_ref().expect("the scene has set them")
}

/// A try that was left before yesterday can no longer be finished, and counts as it stood.
fn unfinished_tries(arcade: &mut Arcade) -> Vec<Unfinished> {
    let mut tries = Vec::new();
    for saved in arcade.store.unfinished_runs(PENTATHLON) {
        let counted = saved
            .result
            .as_ref()
            .and_then(|result| result.counted_try.as_ref());
        if counted.is_some_and(|counted| counted.day + 1 >= today()) {
            tries.push(saved);
        } else {
            Session::give_up(&saved, &arcade.catalogue, &mut arcade.store);
        }
    }
    tries
}

impl Pentathlon {
    pub fn new(day: u32, arcade: &mut Arcade) -> Self {
        arcade.store.refresh();
        let unfinished = unfinished_tries(arcade);
        if arcade
            .standings
            .as_ref()
            .is_none_or(|known| known.day != day)
        {
            arcade.standings = Some(Standings::new(day, &arcade.catalogue));
        }
        let history = &arcade.profile().pentathlon;
        let mut events = standings(arcade).events.iter();
        let next = events.position(|event| history.result(day, event.game()).is_none());
        if history.medal(day).is_some() {
            arcade.sound.sting("medal");
        }
        let mut scene = Self {
            day,
            chosen: next.unwrap_or(0),
            is_starting: false,
            unfinished,
            refusal: None,
            headline: String::new(),
            is_busy: true,
            buttons: Buttons::default(),
        };
        scene.buttons.focus.index = scene.chosen;
        scene
    }

    pub fn with_friend(verifier: Verifier, arcade: &mut Arcade) -> Self {
        let day = verifier.day;
        arcade.standings = Some(Standings {
            verifier: Some(verifier),
            ..Standings::new(day, &arcade.catalogue)
        });
        Self::new(day, arcade)
    }

    fn event<'a>(&self, arcade: &'a Arcade) -> &'a EventStanding {
        &standings(arcade).events[self.chosen]
    }

    fn unfinished_try(&self, arcade: &Arcade) -> Option<&Unfinished> {
        let key = self.event(arcade).level.key();
        self.unfinished.iter().find(|saved| saved.key == key)
    }

    fn would_count(&self, arcade: &Arcade) -> bool {
        let game = self.event(arcade).game();
        arcade
            .profile()
            .pentathlon
            .would_count(self.day, game, today())
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let areas = Areas::new(frame);
        let events = &standings(arcade).events;
        let mut widgets = Vec::new();
        for (index, event) in events.iter().enumerate() {
            let area = row_area(areas.table, index, events.len());
            let row = Widget::button(area, event.level.game_info.title, Choice::Event(index));
            widgets.push(row.captioned(""));
        }
        let label = if self.unfinished_try(arcade).is_some() {
            tr!("common-continue")
        } else if self.would_count(arcade) {
            tr!("pentathlon-start")
        } else {
            tr!("pentathlon-practise")
        };
        widgets.push(Widget::button(areas.start, label, Choice::Start).icon("icon-play"));
        let others = [
            RowButton::new(tr!("results-watch"), "icon-film", Choice::Watch),
            RowButton::new(
                tr!("pentathlon-calendar"),
                "icon-calendar",
                Choice::Calendar,
            ),
        ];
        widgets.extend(button_row(areas.others, &others));
        let page = Page::new(frame);
        if arcade.profile().pentathlon.is_finished(self.day) {
            let width = if frame.is_upright() { 68.0 } else { 190.0 };
            let area = page.header_right(width);
            let share = Widget::button(area, tr!("pentathlon-share"), Choice::Share);
            widgets.push(share.icon("icon-copy"));
        }
        widgets.push(page.back_button(Choice::Back));
        widgets
    }

    fn launch(&self, arcade: &Arcade) -> Launch {
        let event = self.event(arcade);
        let history = &arcade.profile().pentathlon;
        Launch {
            seed: Some(event.level.as_event().seed),
            marks: event.marks(history),
            ghost: event.ghost(history),
            ..Launch::of(&event.level)
        }
    }

    fn watch(&self, arcade: &Arcade) -> Transition {
        let event = self.event(arcade);
        let own = arcade.profile().pentathlon.result(self.day, event.game());
        let own = own.and_then(|result| result.replay.as_ref()?.to_replay(&event.level).ok());
        let mut runners = Runners::new(Purpose::Watch, self.launch(arcade));
        runners.add_runs(own.map(|replay| GhostRun {
            level: event.level.clone(),
            replay: Rc::new(replay),
            racer: Racer::Unknown,
        }));
        runners.add_runs(event.friend.iter().map(|friend| friend.run.clone()));
        if event.is_ready() {
            runners.add_runs(event.rivals.iter().filter_map(RivalRun::ghost));
        } else {
            runners.add_rivals();
        }
        Transition::Push(Route::Runners(Box::new(runners)))
    }

    fn on_choice(&mut self, choice: Choice, arcade: &mut Arcade) -> Transition {
        self.is_starting = false;
        match choice {
            // A click chooses a row, and a second click plays it.
            Choice::Event(index) if index != self.chosen => self.chosen = index,
            Choice::Event(_) | Choice::Start => match self.unfinished_try(arcade) {
                Some(saved) => return arcade.continue_saved(saved),
                None => self.is_starting = true,
            },
            Choice::Watch => return self.watch(arcade),
            Choice::Calendar => return Transition::Push(Route::Calendar(self.day)),
            Choice::Share => match chat_text(standings(arcade), arcade) {
                Some(text) => arcade.host.copy(&text),
                None => arcade.notices.warn(msg!("pentathlon-too-old-to-share")),
            },
            Choice::Back => return Transition::Pop,
        }
        Transition::Stay
    }

    fn work(&mut self, frame: Frame, arcade: &mut Arcade) {
        let Some(standings) = &mut arcade.standings else {
            return;
        };
        let seconds = if self.is_starting || standings.verifier.is_some() {
            URGENT_SECONDS
        } else {
            // Where frames are slow anyway, a longer slice costs little.
            (f64::from(frame.seconds) / 2.0).clamp(BACKGROUND_SECONDS, URGENT_SECONDS)
        };
        if let Err(refusal) = standings.work(seconds, self.chosen) {
            arcade.notices.warn(refusal.clone());
            self.refusal = Some(refusal);
        }
        self.is_busy = standings.is_busy();
    }

    /// The first line of the notes: what matters most just now.
    fn headline(&self, arcade: &Arcade) -> Message {
        let standings = standings(arcade);
        let history = &arcade.profile().pentathlon;
        if let Some(refusal) = &self.refusal {
            refusal.clone()
        } else if standings.verifier.is_some() {
            msg!("pentathlon-verifying")
        } else if self.is_starting {
            msg!("pentathlon-rivals-playing")
        } else if let Some(points) = standings.friends_points() {
            msg!("pentathlon-verified", points = points)
        } else if history.is_finished(self.day) {
            verdict(history.medal(self.day), history.points(self.day))
        } else if self.would_count(arcade) || self.unfinished_try(arcade).is_some() {
            msg!("pentathlon-first-try-counts")
        } else if history
            .result(self.day, self.event(arcade).game())
            .is_some()
        {
            msg!("pentathlon-has-counted")
        } else {
            msg!("pentathlon-another-day")
        }
    }

    fn draw_card(&self, gfx: &mut Gfx, card: Rect, arcade: &Arcade) {
        let level = &self.event(arcade).level;
        draw_panel(gfx, card);
        let mut text = card.grown(-18.0, -16.0);
        let picture = if text.width() > text.height() * 2.0 {
            let picture = text.cut_left(text.height() * 1.5);
            text.cut_left(GAP);
            picture
        } else {
            text.cut_top(text.height() * 0.42)
        };
        draw_thumbnail(gfx, level, picture.grown(-4.0, -2.0));
        gfx.text(
            &level.info().name.to_string(),
            Font::new(22.0, GOLD),
            text.cut_top(32.0),
        );
        gfx.text(
            &level.info().helpinfo.to_string(),
            Font::new(16.0, CREAM),
            text,
        );
    }
}

fn draw_streak(gfx: &mut Gfx, mut area: Rect, streak: u32) {
    draw_portrait(gfx, "flame", area.cut_left(40.0).grown(-2.0, -2.0));
    let text = tr!("pentathlon-streak", count = streak);
    gfx.text(&text, theme::hud(19.0).left(), area);
}

impl Scene for Pentathlon {
    fn name(&self) -> SceneName {
        SceneName::Pentathlon
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        if let Some(text) = &frame.input.pasted
            && let Some(route) = Route::of_link(text, &arcade.catalogue)
        {
            match route {
                Ok(route) => return Transition::Switch(route),
                Err(cause) => arcade.notices.warn(cause),
            }
        }
        self.work(frame, arcade);
        if self.is_starting && self.event(arcade).is_ready() {
            return Transition::Switch(Route::Play(self.launch(arcade)));
        }
        self.headline = self.headline(arcade).to_string();
        self.buttons.widgets = self.widgets(frame, arcade);
        for &input in &frame.input.menu {
            if let Some(choice) = self
                .buttons
                .on_input(input, Some(Choice::Back), frame, arcade)
            {
                return self.on_choice(choice, arcade);
            }
            if let MenuInput::Move(direction) = input
                && let Some(Choice::Event(index)) = self.buttons.focused()
            {
                // Coming back from the buttons at the side returns to the row that they were about.
                if direction.x == 0.0 {
                    self.chosen = index;
                    self.is_starting = false;
                }
                self.buttons.focus_on(Choice::Event(self.chosen));
            }
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let mut page = Page::new(frame);
        let mut areas = Areas::new(frame);
        let history = &arcade.profile().pentathlon;
        page.draw_with_logo(gfx, frame, PENTATHLON);
        let table = Table::new(standings(arcade), history, areas.table);
        table.draw_frame(gfx);
        let chosen_row = row_area(areas.table, self.chosen, standings(arcade).events.len());
        gfx.rounded(chosen_row.grown(2.0, 2.0), 15.0, GOLD);
        self.buttons.draw(gfx, frame);
        for widget in &self.buttons.widgets {
            if let Choice::Event(index) = widget.action {
                table.draw_row(
                    gfx,
                    index,
                    widget.area,
                    self.buttons.text_color(widget.action),
                );
            }
        }
        self.draw_card(gfx, areas.card, arcade);
        if !frame.is_upright() {
            draw_streak(gfx, page.title.cut_left(220.0), history.streak(today()));
        }

        gfx.rounded(areas.notes, 12.0, INK.faded(0.88));
        areas.notes = areas.notes.grown(-12.0, -4.0);
        let headline = areas.notes.cut_top(areas.notes.height() * 0.5);
        gfx.text(&self.headline, Font::new(17.0, GOLD), headline);
        gfx.text(&tr!("pentathlon-same-for-all"), theme::NOTE, areas.notes);
    }

    fn skin(&self) -> Option<&'static str> {
        Some(PENTATHLON)
    }

    fn music(&self) -> Option<MusicCue> {
        Some(ANTHEM)
    }

    fn is_busy(&self) -> bool {
        self.is_busy
    }

    fn message(&self) -> Option<String> {
        Some(self.headline.clone())
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

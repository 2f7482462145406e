//! The Collection: everything that can be unlocked, a page at a time, and the jukebox.

use super::card::{Card, deed_text, full_title, usage};
use crate::audio::{MENU, MusicCue};
use crate::catalogue::pentathlon::PENTATHLON;
use crate::engine::math::{Rect, vec2};
use crate::engine::message::{Key, key};
use crate::game::unlocks::{self, Unlock, UnlockKind};
use crate::gfx::Gfx;
use crate::play::Launch;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, INK, TEAL};
use crate::ui::{Widget, draw_icon};

const CARDS_A_PAGE: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Turn(i32),
    Card(usize),
    Jukebox,
    Credits,
    Back,
}

/// A page of the Collection.
struct Shelf {
    title: Key,
    /// `None` for the jukebox.
    cabinet: Option<&'static str>,
    unlocks: Vec<&'static Unlock>,
}

pub struct Collection {
    shelves: Vec<Shelf>,
    shelf: usize,
    playing: Option<MusicCue>,
    buttons: Buttons<Choice>,
}

fn shelves(arcade: &Arcade) -> Vec<Shelf> {
    let mut cabinets = vec![PENTATHLON];
    cabinets.extend(arcade.catalogue.games.iter().map(|game| game.id));
    let mut shelves = Vec::new();
    let mut shelve = |title, cabinet, unlocks: Vec<&'static Unlock>| {
        for page in unlocks.chunks(CARDS_A_PAGE) {
            shelves.push(Shelf {
                title,
                cabinet,
                unlocks: page.to_vec(),
            });
        }
    };
    let mut all_tunes = Vec::new();
    for cabinet in cabinets {
        let (tunes, others): (Vec<_>, _) =
            unlocks::of(cabinet).partition(|unlock| unlock.kind == UnlockKind::Tune);
        all_tunes.extend(tunes);
        shelve(arcade.title_of(cabinet), Some(cabinet), others);
    }
    shelve(key!("collection-jukebox"), None, all_tunes);
    shelves
}

/// The Pentathlon's tunes are the menu's.
pub fn cue_of(tune: &'static Unlock) -> MusicCue {
    let set = if tune.cabinet == PENTATHLON {
        MENU
    } else {
        tune.cabinet
    };
    MusicCue::new(set, &tune.id)
}

impl Collection {
    pub fn new(cabinet: &str, arcade: &Arcade) -> Self {
        let shelves = shelves(arcade);
        let shelf = shelves
            .iter()
            .position(|shelf| shelf.cabinet == Some(cabinet));
        Self {
            shelves,
            shelf: shelf.unwrap_or(0),
            playing: None,
            buttons: Buttons::default(),
        }
    }

    /// The strip at the foot, for the count, Jukebox and Credits.
    fn foot(page: &mut Page) -> Rect {
        let foot = page.body.cut_bottom(page.row - 4.0);
        page.body.cut_bottom(GAP);
        foot
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let mut page = Page::new(frame);
        let shelf = &self.shelves[self.shelf];
        let number = tr!(
            "trophies-page",
            page = self.shelf + 1,
            pages = self.shelves.len()
        );
        let chooser = Widget::button(page.body.cut_top(page.row), shelf.title, Choice::Turn(1));
        let mut widgets = vec![
            chooser
                .value(number)
                .stepping(Choice::Turn(-1), Choice::Turn(1)),
        ];
        page.body.cut_top(GAP);
        let mut foot = Self::foot(&mut page);
        for (index, unlock) in shelf.unlocks.iter().enumerate() {
            let area = page.cell(page.body, index, shelf.unlocks.len(), 70.0);
            let card = Widget::button(area, &unlock.text, Choice::Card(index)).captioned("");
            widgets.push(card.enabled(arcade.profile().is_open(unlock)));
        }
        for (label, icon, choice) in [
            (tr!("credits-title"), "icon-heart", Choice::Credits),
            (tr!("collection-jukebox"), "icon-music", Choice::Jukebox),
        ] {
            widgets.push(Widget::button(foot.cut_right(140.0), label, choice).icon(icon));
            foot.cut_right(GAP);
        }
        widgets.push(page.back_button(Choice::Back));
        widgets
    }

    fn on_card(&mut self, unlock: &'static Unlock, arcade: &mut Arcade) -> Transition {
        match unlock.kind {
            UnlockKind::Hero => return Transition::Push(Route::Heroes(unlock.cabinet)),
            UnlockKind::Ending => return Transition::Push(Route::Ending(unlock.cabinet)),
            UnlockKind::Level => {
                let name = format!("{}/{}", unlock.cabinet, unlock.id);
                if let Ok(level) = arcade.catalogue.built_in(&name) {
                    return Transition::Switch(Route::Play(Launch::of(&level)));
                }
            }
            UnlockKind::Paint => arcade.store.toggle_paint(unlock),
            UnlockKind::Tune => {
                // A second press brings in the layer, and a third takes it out.
                let cue = cue_of(unlock);
                self.playing = Some(cue.intense(self.playing == Some(cue)));
            }
            UnlockKind::Item => {}
        }
        Transition::Stay
    }

    fn draw_card(&self, gfx: &mut Gfx, index: usize, area: Rect, arcade: &Arcade) {
        let unlock = self.shelves[self.shelf].unlocks[index];
        let profile = arcade.profile();
        let is_open = profile.is_open(unlock);
        let is_tune = unlock.kind == UnlockKind::Tune;
        let playing = self
            .playing
            .filter(|cue| is_tune && cue.name == cue_of(unlock).name);
        let is_painted = profile
            .paint(unlock.cabinet)
            .is_some_and(|paint| paint.key() == unlock.key());
        let has_layer = unlock.cabinet != PENTATHLON;
        let detail = match playing {
            _ if !is_open => deed_text(unlock, arcade),
            Some(cue) if has_layer && !cue.is_intense => tr!("collection-playing-calm"),
            Some(_) => tr!("collection-playing"),
            None if is_tune => arcade.title_of(unlock.cabinet).to_string(),
            None if is_painted => tr!("collection-painted"),
            None if unlock.kind == UnlockKind::Paint => tr!("collection-paint"),
            None if unlock.kind == UnlockKind::Item => {
                unlock.text.attribute("describe").to_string()
            }
            None => usage(unlock),
        };
        let title = if is_tune {
            unlock.text.to_string()
        } else {
            full_title(unlock)
        };
        let card = Card {
            unlock,
            title,
            detail,
            has_bar: !is_open,
            color: self.buttons.text_color(Choice::Card(index)),
        };
        let inside = area.grown(-10.0, -6.0).moved(vec2(0.0, -2.0));
        card.draw(gfx, inside, arcade);
        if is_painted || playing.is_some() {
            draw_icon(gfx, "disc", area.min + 10.0, 26.0, TEAL);
            draw_icon(gfx, "icon-check", area.min + 10.0, 16.0, INK);
        } else if !is_open {
            draw_icon(gfx, "disc", area.min + 10.0, 26.0, INK);
            draw_icon(gfx, "icon-lock", area.min + 10.0, 15.0, theme::CREAM);
        }
    }
}

impl Scene for Collection {
    fn name(&self) -> SceneName {
        SceneName::Collection
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let widgets = self.widgets(frame, arcade);
        match self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade)
        {
            None => return Transition::Stay,
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Credits) => return Transition::Push(Route::Credits),
            Some(Choice::Card(index)) => {
                return self.on_card(self.shelves[self.shelf].unlocks[index], arcade);
            }
            Some(Choice::Turn(step)) => self.shelf = around(self.shelf, step, self.shelves.len()),
            Some(Choice::Jukebox) => {
                let jukebox = self
                    .shelves
                    .iter()
                    .position(|shelf| shelf.cabinet.is_none());
                self.shelf = jukebox.unwrap_or(0);
            }
        }
        // The new page has other cards.
        self.buttons.focus.index = 0;
        self.buttons.widgets = self.widgets(frame, arcade);
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let mut page = Page::new(frame);
        page.draw(gfx, frame, &tr!("collection-title"));
        self.buttons.draw(gfx, frame);
        for widget in &self.buttons.widgets {
            if let Choice::Card(index) = widget.action {
                self.draw_card(gfx, index, widget.area, arcade);
            }
        }
        let all = unlocks::all();
        let open = all.iter().filter(|unlock| arcade.profile().is_open(unlock));
        let count = tr!("collection-count", open = open.count(), total = all.len());
        let mut foot = Self::foot(&mut page);
        foot.cut_right(300.0);
        gfx.text(&count, theme::hud(20.0).left(), foot);
    }

    fn skin(&self) -> Option<&'static str> {
        self.shelves[self.shelf].cabinet
    }

    fn music(&self) -> Option<MusicCue> {
        self.playing
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

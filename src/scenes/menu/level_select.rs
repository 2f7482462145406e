//! A game's levels, a page at a time, with the chosen one's details beside them.

use crate::catalogue::Level;
use crate::engine::math::{Rect, vec2};
use crate::gfx::{Font, Gfx};
use crate::platform;
use crate::play::{GhostRun, Launch};
use crate::run::Replay;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, RowButton, around, button_row};
use crate::scenes::{Arcade, Draft, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, GOLD, INK, TEAL};
use crate::ui::{MenuInput, Widget, draw_stars};

const ROWS: usize = 7;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Row(usize),
    Page(i32),
    Play,
    Race,
    Watch,
    TopTen,
    Edit,
    Back,
}

struct Entry {
    launch: Launch,
    name: String,
    unlocked: bool,
}

pub struct LevelSelect {
    title: String,
    entries: Vec<Entry>,
    chosen: usize,
    best_replay: Option<Vec<u8>>,
    buttons: Buttons<Choice>,
}

struct Panes {
    list: Rect,
    details: Rect,
}

impl Panes {
    fn new(page: &Page, frame: Frame) -> Self {
        let mut details = page.body;
        let list;
        if frame.is_upright() {
            list = details.cut_top(480.0);
            details.cut_top(GAP * 2.0);
        } else {
            list = details.cut_left(410.0);
            details.cut_left(GAP * 2.0);
        }
        Self { list, details }
    }
}

fn best_text(key: &str, arcade: &Arcade) -> String {
    let record = arcade.profile().record(key);
    let has_played = arcade.profile().records.levels.contains_key(key);
    match record.best() {
        Some(best) => tr!("level-select-best", best = best),
        None if record.won => tr!("level-select-won-assisted"),
        None if has_played => tr!("level-select-played-assisted"),
        None => tr!("level-select-not-played"),
    }
}

impl LevelSelect {
    pub fn new(game: usize, arcade: &Arcade) -> Self {
        let game = &arcade.catalogue.games[game];
        let profile = arcade.profile();
        let mut entries = Vec::new();
        for (index, level) in game.levels().iter().enumerate() {
            entries.push(Entry {
                launch: Launch::of(level),
                name: level.info().name.clone(),
                unlocked: profile.is_unlocked(game.levels(), index),
            });
        }
        if let Some(launch) = Launch::daily(game, platform::today()) {
            entries.push(Entry {
                launch,
                name: tr!("level-select-daily"),
                unlocked: true,
            });
        }
        let next = profile.next_level(game.levels()).map(Level::key);
        let chosen = entries
            .iter()
            .position(|entry| Some(&entry.launch.key) == next.as_ref())
            .unwrap_or(0);
        let mut scene = Self {
            title: game.game_info.title.to_string(),
            entries,
            chosen,
            best_replay: None,
            buttons: Buttons::default(),
        };
        scene.choose(chosen, arcade);
        scene
    }

    fn choose(&mut self, index: usize, arcade: &Arcade) {
        self.chosen = index;
        self.buttons.focus.index = index % ROWS;
        self.best_replay = self
            .entries
            .get(index)
            .and_then(|entry| arcade.store.best_replay(&entry.launch.key));
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let page = Page::new(frame);
        let Panes { mut list, details } = Panes::new(&page, frame);
        let pitch = (list.height() + 6.0) / (ROWS + 1) as f32;
        let pages = self.entries.len().div_ceil(ROWS);
        let pager = list.cut_bottom(pitch - 6.0);
        let mut widgets = Vec::new();
        let first = self.chosen / ROWS * ROWS;
        for (index, entry) in self.entries.iter().enumerate().skip(first).take(ROWS) {
            let record = arcade.profile().record(&entry.launch.key);
            let row = Widget::button(
                list.cut_top(pitch).cut_top(pitch - 6.0),
                &entry.name,
                Choice::Row(index),
            );
            let icon = if !entry.unlocked {
                "icon-lock"
            } else if index == self.chosen {
                "icon-play"
            } else if record.won {
                "icon-check"
            } else {
                "icon-flag"
            };
            widgets.push(
                row.icon(icon)
                    .stars(record.stars)
                    .value(record.best().unwrap_or_default()),
            );
        }
        if pages > 1 {
            let number = self.chosen / ROWS + 1;
            let value = tr!("level-select-page-number", page = number, pages = pages);
            widgets.push(
                Widget::button(pager, tr!("level-select-page"), Choice::Page(1))
                    .value(value)
                    .stepping(Choice::Page(-1), Choice::Page(1)),
            );
        }
        if let Some(entry) = self.entries.get(self.chosen) {
            widgets.extend(self.detail_buttons(entry, details, page.row));
        }
        widgets.push(page.back_button(Choice::Back));
        widgets
    }

    /// The two rows of buttons under the chosen level's details.
    fn detail_buttons(&self, entry: &Entry, mut area: Rect, height: f32) -> Vec<Widget<Choice>> {
        let lower_row = [
            RowButton::new(tr!("level-select-watch-best"), "icon-film", Choice::Watch),
            RowButton::new(tr!("level-select-top-ten"), "icon-trophy", Choice::TopTen),
            RowButton::new(tr!("level-select-edit"), "icon-edit", Choice::Edit),
        ];
        let mut upper_row = vec![RowButton::new(
            tr!("common-play"),
            "icon-play",
            Choice::Play,
        )];
        if entry.launch.level.game_info.has_ghost {
            upper_row.push(RowButton::new(
                tr!("level-select-race"),
                "icon-ghost",
                Choice::Race,
            ));
        }
        let mut widgets = button_row(area.cut_bottom(height), &lower_row);
        area.cut_bottom(GAP);
        widgets.extend(button_row(area.cut_bottom(height), &upper_row));
        for widget in &mut widgets {
            widget.enabled = match widget.action {
                Choice::Watch => self.best_replay.is_some(),
                Choice::Race => self.best_replay.is_some() && entry.unlocked,
                Choice::Edit => true,
                _ => entry.unlocked,
            };
        }
        widgets
    }

    fn on_choice(&mut self, choice: Choice, arcade: &mut Arcade) -> Transition {
        let Some(entry) = self.entries.get(self.chosen) else {
            return Transition::Pop;
        };
        match choice {
            Choice::Back => return Transition::Pop,
            Choice::Edit => {
                return arcade.edit(Draft::copy_of(&entry.launch.level, &arcade.catalogue));
            }
            // A click chooses a row, and a second click plays it.
            Choice::Row(index) if index != self.chosen => self.choose(index, arcade),
            Choice::Row(_) | Choice::Play if entry.unlocked => {
                return Transition::Switch(Route::Play(entry.launch.clone()));
            }
            Choice::Row(_) | Choice::Play => arcade.sound.menu("denied"),
            Choice::TopTen => {
                return Transition::Push(Route::TopTen {
                    title: entry.name.clone(),
                    key: entry.launch.key.clone(),
                });
            }
            Choice::Page(step) => {
                let page = around(self.chosen / ROWS, step, self.entries.len().div_ceil(ROWS));
                self.choose(page * ROWS, arcade);
                self.buttons.focus.index = (self.entries.len() - page * ROWS).min(ROWS);
            }
            Choice::Watch | Choice::Race => {
                let bytes = self.best_replay.as_deref().unwrap_or_default();
                match GhostRun::open(bytes, true, &arcade.catalogue) {
                    Ok(best) if choice == Choice::Watch => {
                        let replay = Box::new(Replay::clone(&best.replay));
                        return Transition::Push(Route::Viewer(best.level, replay));
                    }
                    Ok(best) => {
                        return Transition::Switch(Route::Play(entry.launch.clone().racing(best)));
                    }
                    Err(cause) => arcade.notices.warn(cause),
                }
            }
        }
        Transition::Stay
    }
}

impl Scene for LevelSelect {
    fn name(&self) -> SceneName {
        SceneName::LevelSelect
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.buttons.widgets = self.widgets(frame, arcade);
        for &input in &frame.input.menu {
            if let MenuInput::Scroll(notch) = input {
                let index = self.chosen.saturating_add_signed(notch as isize);
                let last = self.entries.len().saturating_sub(1);
                self.choose(index.min(last), arcade);
                continue;
            }
            let choice = self
                .buttons
                .on_input(input, Some(Choice::Back), frame, arcade);
            if let Some(choice) = choice {
                return self.on_choice(choice, arcade);
            }
            if let MenuInput::Move(direction) = input
                && let Some(Choice::Row(focused)) = self.buttons.focused()
            {
                // Coming back from the buttons at the side returns to the row that they were about.
                let is_vertical = direction.x == 0.0;
                let index = if is_vertical { focused } else { self.chosen };
                self.choose(index, arcade);
            }
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let page = Page::new(frame);
        page.draw(gfx, frame, &self.title);
        self.buttons.draw(gfx, frame);
        let Some(entry) = self.entries.get(self.chosen) else {
            return;
        };
        let info = entry.launch.level.info();
        let record = arcade.profile().record(&entry.launch.key);
        let mut card = Panes::new(&page, frame).details;
        card.cut_bottom((page.row + GAP) * 2.0);
        gfx.rounded(card, 14.0, INK.faded(0.6));
        let mut text = card.grown(-16.0, -10.0);
        if !frame.is_upright() {
            let logo = gfx.sheet(&format!("{}/front", info.game), 1.2).get("logo");
            gfx.draw(logo.filling(text.cut_top(72.0).fit(logo.size)));
        }
        gfx.text(&info.name, Font::new(26.0, GOLD), text.cut_top(38.0));
        let mut foot = text.cut_bottom(36.0);
        draw_stars(gfx, foot.cut_left(110.0).centre(), 34.0, record.stars);
        let status = if entry.unlocked {
            best_text(&entry.launch.key, arcade)
        } else {
            tr!("level-select-locked")
        };
        gfx.text(&status, theme::BODY.right(), foot);
        gfx.text(
            &info.goals.sentence().to_string(),
            Font::new(16.0, TEAL),
            text.cut_bottom(46.0).moved(vec2(0.0, -2.0)),
        );
        gfx.text(&info.describe, theme::BODY, text);
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

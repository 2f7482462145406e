//! A game's levels, a page at a time, with the chosen one's details beside them.

use crate::catalogue::Level;
use crate::engine::math::{Rect, vec2};
use crate::gfx::{Font, Gfx};
use crate::platform;
use crate::play::{GhostRun, Launch};
use crate::run::Replay;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around, button_row};
use crate::scenes::{Arcade, Draft, Frame, Route, Scene, Transition};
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
    title: &'static str,
    entries: Vec<Entry>,
    chosen: usize,
    best_replay: Option<Vec<u8>>,
    buttons: Buttons<Choice>,
}

/// The list, and the details.
fn halves(page: &Page, frame: Frame) -> (Rect, Rect) {
    let mut details = page.body;
    let list = if frame.is_upright() {
        details.cut_top(480.0)
    } else {
        details.cut_left(410.0)
    };
    if frame.is_upright() {
        details.cut_top(GAP * 2.0)
    } else {
        details.cut_left(GAP * 2.0)
    };
    (list, details)
}

impl LevelSelect {
    pub fn new(game: usize, arcade: &Arcade) -> Self {
        let (game, profile) = (&arcade.catalogue.games[game], arcade.profile());
        let entry = |(index, level): (usize, &Level)| Entry {
            launch: Launch::of(level),
            name: level.info().name.clone(),
            unlocked: profile.is_unlocked(game.levels(), index),
        };
        let mut entries: Vec<Entry> = game.levels().iter().enumerate().map(entry).collect();
        let daily = Launch::daily(game, platform::today());
        entries.extend(daily.map(|launch| Entry {
            launch,
            name: "Daily challenge".into(),
            unlocked: true,
        }));
        let next = profile.next_level(game.levels()).map(Level::key);
        let chosen = entries
            .iter()
            .position(|entry| Some(&entry.launch.key) == next.as_ref())
            .unwrap_or(0);
        let mut scene = Self {
            title: game.game_info.title,
            entries,
            chosen,
            best_replay: None,
            buttons: Buttons::default(),
        };
        scene.choose(chosen, arcade);
        scene
    }

    fn choose(&mut self, index: usize, arcade: &Arcade) {
        (self.chosen, self.buttons.focus.index) = (index, index % ROWS);
        self.best_replay = self
            .entries
            .get(index)
            .and_then(|entry| arcade.store.best_replay(&entry.launch.key));
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let page = Page::new(frame);
        let (mut list, mut details) = halves(&page, frame);
        let (pitch, pages) = (
            (list.height() + 6.0) / (ROWS + 1) as f32,
            self.entries.len().div_ceil(ROWS),
        );
        let pager = list.cut_bottom(pitch - 6.0);
        let mut widgets = Vec::new();
        for (index, entry) in self
            .entries
            .iter()
            .enumerate()
            .skip(self.chosen / ROWS * ROWS)
            .take(ROWS)
        {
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
            let value = format!("{} of {pages}", self.chosen / ROWS + 1);
            widgets.push(
                Widget::button(pager, "Page", Choice::Page(1))
                    .value(value)
                    .stepping(Choice::Page(-1), Choice::Page(1)),
            );
        }
        if let Some(entry) = self.entries.get(self.chosen) {
            let extras = [
                ("Best run", "icon-film", Choice::Watch),
                ("Top ten", "icon-trophy", Choice::TopTen),
                ("Edit", "icon-edit", Choice::Edit),
            ];
            let mains = [
                ("Play", "icon-play", Choice::Play),
                ("Race ghost", "icon-ghost", Choice::Race),
            ];
            let mut actions = button_row(details.cut_bottom(page.row), &extras);
            details.cut_bottom(GAP);
            actions.extend(button_row(
                details.cut_bottom(page.row),
                &mains[..1 + usize::from(entry.launch.level.game_info.has_ghost)],
            ));
            widgets.extend(actions.into_iter().map(|widget| match widget.action {
                Choice::Watch => widget.enabled(self.best_replay.is_some()),
                Choice::Race => widget.enabled(self.best_replay.is_some() && entry.unlocked),
                Choice::Edit => widget,
                _ => widget.enabled(entry.unlocked),
            }));
        }
        widgets.push(page.back_button(Choice::Back));
        widgets
    }

    fn follow(&mut self, choice: Choice, arcade: &mut Arcade) -> Transition {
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
                match GhostRun::open(
                    self.best_replay.as_deref().unwrap_or_default(),
                    true,
                    &arcade.catalogue,
                ) {
                    Ok(best) if choice == Choice::Watch => {
                        return Transition::Push(Route::Viewer(
                            best.level,
                            Box::new(Replay::clone(&best.replay)),
                        ));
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
    fn name(&self) -> &'static str {
        "levels"
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.buttons.widgets = self.widgets(frame, arcade);
        for &input in &frame.input.menu {
            if let MenuInput::Scroll(notch) = input {
                self.choose(
                    self.chosen
                        .saturating_add_signed(notch as isize)
                        .min(self.entries.len().max(1) - 1),
                    arcade,
                );
            } else if let Some(choice) =
                self.buttons
                    .on_input(input, Some(Choice::Back), frame, arcade)
            {
                return self.follow(choice, arcade);
            } else if let (MenuInput::Move(way), Some(Choice::Row(index))) =
                (input, self.buttons.focused())
            {
                // Coming back from the buttons at the side returns to the row that they were about.
                self.choose(if way.x == 0.0 { index } else { self.chosen }, arcade);
            }
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let page = Page::new(frame);
        page.draw(gfx, frame, self.title);
        self.buttons.draw(gfx, frame);
        let Some(entry) = self.entries.get(self.chosen) else {
            return;
        };
        let (info, record) = (
            entry.launch.level.info(),
            arcade.profile().record(&entry.launch.key),
        );
        let mut card = halves(&page, frame).1;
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
        let best = match record.best() {
            Some(best) => format!("Best: {best}"),
            None if record.won => "Won with an assist".into(),
            None if arcade
                .profile()
                .records
                .levels
                .contains_key(&entry.launch.key) =>
            {
                "Played with an assist".into()
            }
            None => "Not played yet".into(),
        };
        gfx.text(
            if entry.unlocked {
                &best
            } else {
                "Win the level before to unlock"
            },
            theme::BODY.right(),
            foot,
        );
        gfx.text(
            &info.goals.sentence(),
            Font::new(16.0, TEAL),
            text.cut_bottom(46.0).moved(vec2(0.0, -2.0)),
        );
        gfx.text(&info.describe, theme::BODY, text);
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

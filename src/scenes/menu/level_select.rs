//! A game's levels, a page at a time, with the chosen one's details beside them.

use super::runners::{Purpose, Runners};
use crate::catalogue::Level;
use crate::engine::color::Color;
use crate::engine::math::{Rect, vec2};
use crate::game::unlocks::{self, UnlockKind};
use crate::gfx::{Font, Gfx};
use crate::play::{GhostRun, Launch, Racer};
use crate::run::Replay;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::collection::deed_text;
use crate::scenes::layout::{GAP, Page, RowButton, around, button_row};
use crate::scenes::thumbnail::draw_thumbnail;
use crate::scenes::{Arcade, Draft, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK, PINK, TEAL};
use crate::ui::{MenuInput, Widget, draw_icon, draw_panel, draw_stars};

const ROWS: usize = 7;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Row(usize),
    Page(i32),
    Play,
    Tier(i32),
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
    /// The highest tier of difficulty that is open.
    top_tier: u32,
}

pub struct LevelSelect {
    game: &'static str,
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
            list = details.cut_top(440.0);
            details.cut_top(GAP * 2.0);
        } else {
            list = details.cut_left(410.0);
            details.cut_left(GAP * 2.0);
        }
        Self { list, details }
    }
}

/// What the chosen tier adds. `None` if none is chosen.
fn tier_text(launch: &Launch) -> Option<String> {
    let tiers = launch.level.options.tiers.as_ref()?;
    let rule = tiers.rules.get(launch.tier.checked_sub(1)? as usize)?;
    Some(tr!(
        "level-select-tier-rule",
        name = tiers.title,
        tier = launch.tier,
        title = &rule.title,
        description = &rule.description,
        percent = rule.extra_pay_percent
    ))
}

fn best_text(launch: &Launch, arcade: &Arcade) -> String {
    let key = &launch.key;
    let record = arcade.profile().record(key);
    let has_played = arcade.profile().records.levels.contains_key(key);
    if let Some(tiers) = &launch.level.options.tiers
        && let Some(best) = record.best()
        && record.tier > 0
    {
        return tr!(
            "level-select-tier-won",
            best = best,
            name = tiers.title,
            tier = record.tier
        );
    }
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
                name: level.info().name.to_string(),
                unlocked: profile.is_unlocked(game.levels(), index),
                top_tier: profile.top_open_tier(level),
            });
        }
        let next = profile.next_level(game.levels()).map(Level::key);
        let chosen = entries
            .iter()
            .position(|entry| Some(&entry.launch.key) == next.as_ref())
            .unwrap_or(0);
        let mut scene = Self {
            game: game.id,
            entries,
            chosen,
            best_replay: None,
            buttons: Buttons::default(),
        };
        scene.choose(chosen, arcade);
        scene
    }

    pub fn at(mut self, id: &str, arcade: &Arcade) -> Self {
        let mut entries = self.entries.iter();
        if let Some(index) = entries.position(|entry| entry.launch.level.info().id == id) {
            self.choose(index, arcade);
        }
        self
    }

    fn choose(&mut self, index: usize, arcade: &Arcade) {
        self.chosen = index;
        self.buttons.focus.index = index % ROWS;
        self.best_replay = self
            .entries
            .get(index)
            .and_then(|entry| arcade.store.best_replay(&entry.launch.key));
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let page = Page::new(frame);
        let Panes { mut list, details } = Panes::new(&page, frame);
        let pitch = (list.height() + 6.0) / (ROWS + 1) as f32;
        let pages = self.entries.len().div_ceil(ROWS);
        let pager = list.cut_bottom(pitch - 6.0);
        let mut widgets = Vec::new();
        let first = self.chosen / ROWS * ROWS;
        for (index, entry) in self.entries.iter().enumerate().skip(first).take(ROWS) {
            let area = list.cut_top(pitch).cut_top(pitch - 6.0);
            // What is on it is drawn by `draw_row`.
            widgets.push(Widget::button(area, &entry.name, Choice::Row(index)).captioned(""));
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
        let mut strip = area.cut_bottom(height);
        let mut tier_stepper = None;
        if let Some(tiers) = &entry.launch.level.options.tiers {
            let value = match entry.launch.tier {
                0 if entry.top_tier == 0 => tr!("level-select-tiers-locked"),
                0 => tr!("level-select-no-tier"),
                tier => tier.to_string(),
            };
            let area = strip.cut_right(strip.width() * 0.62);
            strip.cut_right(GAP);
            let stepper = Widget::button(area, tiers.title, Choice::Tier(1)).value(value);
            tier_stepper = Some(stepper.stepping(Choice::Tier(-1), Choice::Tier(1)));
        }
        widgets.extend(button_row(strip, &upper_row));
        widgets.extend(tier_stepper);
        for widget in &mut widgets {
            widget.enabled = match widget.action {
                Choice::Watch => self.best_replay.is_some(),
                Choice::Edit => true,
                Choice::Tier(_) => entry.top_tier > 0,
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
            Choice::Tier(step) => {
                let tier = around(
                    entry.launch.tier as usize,
                    step,
                    entry.top_tier as usize + 1,
                );
                self.entries[self.chosen].launch.tier = tier as u32;
            }
            Choice::TopTen => {
                return Transition::Push(Route::TopTen {
                    game: self.game,
                    title: entry.name.clone(),
                    key: entry.launch.key.clone(),
                });
            }
            Choice::Page(step) => {
                let page = around(self.chosen / ROWS, step, self.entries.len().div_ceil(ROWS));
                self.choose(page * ROWS, arcade);
                self.buttons.focus.index = (self.entries.len() - page * ROWS).min(ROWS);
            }
            Choice::Watch => {
                if let Some(best) = self.best_run(arcade) {
                    let replay = Box::new(Replay::clone(&best.replay));
                    return Transition::Push(Route::Viewer(best.level, replay));
                }
            }
            Choice::Race => {
                let best = self.best_run(arcade);
                let mut runners = Runners::new(Purpose::Race, entry.launch.clone());
                runners.add_runs(best);
                runners.add_rivals();
                return Transition::Push(Route::Runners(Box::new(runners)));
            }
        }
        Transition::Stay
    }

    fn best_run(&self, arcade: &mut Arcade) -> Option<GhostRun> {
        let bytes = self.best_replay.as_deref()?;
        let best = GhostRun::open(bytes, Racer::PersonalBest, &arcade.catalogue);
        best.map_err(|cause| arcade.notices.warn(cause)).ok()
    }

    fn draw_row(&self, gfx: &mut Gfx, index: usize, area: Rect, arcade: &Arcade) {
        let entry = &self.entries[index];
        let record = arcade.profile().record(&entry.launch.key);
        let color = self.buttons.text_color(Choice::Row(index));
        let mut row = area.grown(-9.0, -7.0).moved(vec2(0.0, -2.0));
        let picture = row.cut_left(row.height() * 1.9);
        draw_thumbnail(gfx, &entry.launch.level, picture);
        if !entry.unlocked {
            gfx.fill(picture, INK.faded(0.4));
            draw_icon(gfx, "icon-lock", picture.centre(), 20.0, CREAM);
        } else if index == self.chosen {
            draw_icon(gfx, "disc", picture.centre(), 26.0, INK.faded(0.8));
            draw_icon(gfx, "icon-play", picture.centre(), 16.0, Color::WHITE);
        }
        row.cut_left(GAP + 2.0);
        draw_stars(gfx, row.cut_right(72.0).centre(), 21.0, record.stars);
        if let Some(best) = record.best() {
            let area = row.cut_right(84.0).grown(-6.0, 0.0);
            gfx.text(&best, Font::new(16.0, color).right(), area);
        }
        gfx.text(&entry.name, Font::new(19.0, color).left(), row);
    }

    fn draw_details(&self, gfx: &mut Gfx, entry: &Entry, card: Rect, arcade: &Arcade) {
        let info = entry.launch.level.info();
        let record = arcade.profile().record(&entry.launch.key);
        draw_panel(gfx, card);
        let mut text = card.grown(-22.0, -16.0);
        let picture = text.cut_top(text.height() * 0.4);
        draw_thumbnail(gfx, &entry.launch.level, picture.grown(-8.0, 0.0));
        let name_font = Font::new(24.0, GOLD).title();
        gfx.text(&info.name.to_string(), name_font, text.cut_top(34.0));
        let mut foot = text.cut_bottom(34.0).grown(-8.0, 0.0);
        draw_stars(gfx, foot.cut_left(96.0).centre(), 28.0, record.stars);
        let status = if entry.unlocked {
            best_text(&entry.launch, arcade)
        } else if let Some(unlock) = unlocks::find(self.game, UnlockKind::Level, &info.id) {
            tr!("level-select-deed", deed = deed_text(unlock, arcade))
        } else {
            tr!("level-select-locked")
        };
        gfx.text(&status, theme::BODY.right(), foot);
        if let Some(rule) = tier_text(&entry.launch) {
            gfx.text(&rule, Font::new(16.0, PINK), text);
            return;
        }
        let goal = info.goals.sentence().to_string();
        let goal_area = text.cut_bottom(text.height() * 0.45);
        gfx.text(&goal, Font::new(15.0, TEAL), goal_area);
        gfx.text(&info.describe.to_string(), Font::new(17.0, CREAM), text);
    }
}

impl Scene for LevelSelect {
    fn name(&self) -> SceneName {
        SceneName::LevelSelect
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.buttons.widgets = self.widgets(frame);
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
        page.draw_with_logo(gfx, frame, self.game);
        self.buttons.draw(gfx, frame);
        for widget in &self.buttons.widgets {
            if let Choice::Row(index) = widget.action {
                self.draw_row(gfx, index, widget.area, arcade);
            }
        }
        if let Some(entry) = self.entries.get(self.chosen) {
            let mut card = Panes::new(&page, frame).details;
            card.cut_bottom((page.row + GAP) * 2.0);
            self.draw_details(gfx, entry, card, arcade);
        }
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.game)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

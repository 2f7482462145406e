//! The levels in the data folder, to play or edit, and the way to a new one.

use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around};
use crate::scenes::{Arcade, Draft, Frame, Route, Scene, Transition};

use crate::catalogue::own_levels::{LevelFolder, file_name, level_files};
use crate::catalogue::{FileWatcher, LiveReload};
use crate::gfx::Gfx;
use crate::platform::StoragePath;
use crate::ui::{Widget, theme};

const ROWS: usize = 5;

#[derive(Clone, Copy)]
enum Choice {
    Play(usize),
    Edit(usize),
    New(usize),
    Page(i32),
    Add,
    Back,
}

struct Row {
    file: StoragePath,
    id: Option<String>,
    name: String,
    detail: String,
}

#[derive(Default)]
pub struct MyLevels {
    rows: Vec<Row>,
    files: Vec<StoragePath>,
    /// Over the files and all that they refer to.
    watcher: FileWatcher,
    page: usize,
    buttons: Buttons<Choice>,
}

fn rows_of(folder: &LevelFolder, arcade: &Arcade) -> Vec<Row> {
    let file = &folder.file;
    let (contents, name) = (
        arcade.catalogue.read(folder),
        file_name(&file.name()).to_owned(),
    );
    let sound = contents.levels.iter().map(|level| Row {
        file: file.clone(),
        id: Some(level.info().id.clone()),
        name: level.info().name.clone(),
        detail: format!("{} · {name}", level.game_info.title),
    });
    let broken = contents.first_error().map(|_| Row {
        file: file.clone(),
        id: contents.broken.first().cloned(),
        name: name.clone(),
        detail: "Has a problem".into(),
    });
    sound.chain(broken).collect()
}

impl MyLevels {
    fn look(&mut self, seconds: f32, arcade: &Arcade) {
        if !self.watcher.is_due(seconds) {
            return;
        }
        let files = level_files(&arcade.store.levels());
        if files != self.files || self.watcher.sees_a_change() {
            let folders: Vec<LevelFolder> = files.iter().map(LevelFolder::new).collect();
            self.rows = folders
                .iter()
                .flat_map(|folder| rows_of(folder, arcade))
                .collect();
            self.watcher = FileWatcher::over(
                folders
                    .into_iter()
                    .flat_map(|folder| folder.looked_at.into_inner())
                    .collect(),
            );
            self.files = files;
            self.page = self.page.min(self.pages() - 1);
        }
    }

    fn pages(&self) -> usize {
        self.rows.len().div_ceil(ROWS).max(1)
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let (mut page, mut widgets, games) =
            (Page::new(frame), Vec::new(), &arcade.catalogue.games);
        for (index, row) in self
            .rows
            .iter()
            .enumerate()
            .skip(self.page * ROWS)
            .take(ROWS)
        {
            let mut area = page.body.cut_top(page.row + GAP).cut_top(page.row);
            let edit = Widget::button(
                area.cut_right(110.0),
                format!("Edit {}", row.name),
                Choice::Edit(index),
            );
            area.cut_right(GAP);
            widgets.push(
                Widget::button(area, &row.name, Choice::Play(index))
                    .icon("icon-play")
                    .value(&row.detail),
            );
            widgets.push(edit.captioned("Edit").icon("icon-edit"));
        }
        for (index, game) in games
            .iter()
            .enumerate()
            .rev()
            .filter(|_| frame.is_upright())
        {
            let area = page.body.cut_bottom(page.row + GAP).cut_bottom(page.row);
            widgets.push(
                Widget::button(
                    area,
                    format!("New {}", game.game_info.title),
                    Choice::New(index),
                )
                .icon("icon-plus"),
            );
        }
        let strip = page
            .body
            .cut_bottom(if frame.is_upright() {
                0.0
            } else {
                page.row + GAP
            })
            .cut_bottom(page.row);
        for (index, game) in games.iter().enumerate().filter(|_| !frame.is_upright()) {
            let new = Widget::button(
                strip.column(index, games.len(), GAP),
                format!("New {}", game.game_info.title),
                Choice::New(index),
            );
            widgets.push(new.captioned(game.game_info.title).icon("icon-plus"));
        }
        let strip = page.body.cut_bottom(page.row);
        widgets.push(
            Widget::button(strip.column(0, 2, GAP), "Add a file", Choice::Add).icon("icon-open"),
        );
        let pager = Widget::button(strip.column(1, 2, GAP), "Page", Choice::Page(1))
            .value(format!("{} of {}", self.page + 1, self.pages()));
        widgets.extend([
            pager
                .stepping(Choice::Page(-1), Choice::Page(1))
                .enabled(self.pages() > 1),
            page.back_button(Choice::Back),
        ]);
        widgets
    }
}

impl Scene for MyLevels {
    fn name(&self) -> &'static str {
        "my-levels"
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.look(frame.seconds, arcade);
        match self.buttons.update(
            self.widgets(frame, arcade),
            Some(Choice::Back),
            frame,
            arcade,
        ) {
            Some(Choice::Play(index)) => {
                return Transition::Switch(Route::LiveReload(LiveReload::new(
                    self.rows[index].file.clone(),
                    self.rows[index].id.clone(),
                    None,
                )));
            }
            Some(Choice::Edit(index)) => {
                let Row { file, id, .. } = &self.rows[index];
                return arcade.edit(Draft::of_file(
                    file.clone(),
                    id.as_deref(),
                    &arcade.catalogue,
                ));
            }
            Some(Choice::New(game)) => {
                return arcade.edit(Draft::starter(
                    &arcade.catalogue.games[game],
                    &arcade.catalogue,
                ));
            }
            Some(Choice::Page(step)) => self.page = around(self.page, step, self.pages()),
            Some(Choice::Add) => arcade
                .exchange
                .ask_for_level(&arcade.store.levels())
                .unwrap_or_else(|how| arcade.notices.show("icon-folder", how)),
            Some(Choice::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let mut page = Page::new(frame);
        page.draw(gfx, frame, "My levels");
        self.buttons.draw(gfx, frame);
        if self.rows.is_empty() {
            gfx.text(
                "There are none yet. Start one below, or add a level, a Tiled map or an LDtk project.",
                theme::BODY,
                page.body.cut_top(260.0).grown(-60.0, 0.0),
            );
        }
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

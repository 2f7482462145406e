//! The levels in the data folder, to play or edit, and the way to a new one.

use crate::catalogue::own_levels::{LevelFolder, file_name, level_files};
use crate::catalogue::{FileWatcher, Game, LiveReload};
use crate::engine::math::Rect;
use crate::gfx::Gfx;
use crate::platform::{Pick, StoragePath};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around};
use crate::scenes::{Arcade, Draft, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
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
    let contents = arcade.catalogue.read(folder);
    let name = file_name(&file.name()).to_owned();
    let mut rows = Vec::new();
    for level in &contents.levels {
        rows.push(Row {
            file: file.clone(),
            id: Some(level.info().id.clone()),
            name: level.info().name.clone(),
            detail: tr!(
                "my-levels-row-detail",
                game = level.game_info.title,
                file = &name
            ),
        });
    }
    if contents.first_error().is_some() {
        rows.push(Row {
            file: file.clone(),
            id: contents.broken.first().cloned(),
            name,
            detail: tr!("my-levels-has-a-problem"),
        });
    }
    rows
}

/// Takes their room from the foot of the page.
fn new_level_buttons(page: &mut Page, frame: Frame, games: &[Game]) -> Vec<Widget<Choice>> {
    let button = |area: Rect, index: usize| {
        let label = tr!("my-levels-new", game = games[index].game_info.title);
        Widget::button(area, label, Choice::New(index)).icon("icon-plus")
    };
    let mut widgets = Vec::new();
    if frame.is_upright() {
        for index in (0..games.len()).rev() {
            let area = page.body.cut_bottom(page.row + GAP).cut_bottom(page.row);
            widgets.push(button(area, index));
        }
    } else {
        let strip = page.body.cut_bottom(page.row + GAP).cut_bottom(page.row);
        for (index, game) in games.iter().enumerate() {
            let area = strip.column(index, games.len(), GAP);
            widgets.push(button(area, index).captioned(game.game_info.title));
        }
    }
    widgets
}

impl MyLevels {
    fn refresh(&mut self, seconds: f32, arcade: &Arcade) {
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
            let paths = folders
                .into_iter()
                .flat_map(|folder| folder.watched.into_inner())
                .collect();
            self.watcher = FileWatcher::over(paths);
            self.files = files;
            self.page = self.page.min(self.pages() - 1);
        }
    }

    fn pages(&self) -> usize {
        self.rows.len().div_ceil(ROWS).max(1)
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let mut page = Page::new(frame);
        let mut widgets = Vec::new();
        let first = self.page * ROWS;
        for (index, row) in self.rows.iter().enumerate().skip(first).take(ROWS) {
            let mut area = page.body.cut_top(page.row + GAP).cut_top(page.row);
            let edit = Widget::button(
                area.cut_right(110.0),
                tr!("my-levels-edit-level", name = &row.name),
                Choice::Edit(index),
            );
            area.cut_right(GAP);
            widgets.push(
                Widget::button(area, &row.name, Choice::Play(index))
                    .icon("icon-play")
                    .value(&row.detail),
            );
            widgets.push(edit.captioned(tr!("my-levels-edit")).icon("icon-edit"));
        }
        widgets.extend(new_level_buttons(&mut page, frame, &arcade.catalogue.games));
        let strip = page.body.cut_bottom(page.row);
        widgets.push(
            Widget::button(
                strip.column(0, 2, GAP),
                tr!("my-levels-add-file"),
                Choice::Add,
            )
            .icon("icon-open"),
        );
        let pager = Widget::button(
            strip.column(1, 2, GAP),
            tr!("my-levels-page"),
            Choice::Page(1),
        )
        .value(tr!(
            "my-levels-page-number",
            page = self.page + 1,
            pages = self.pages()
        ));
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
    fn name(&self) -> SceneName {
        SceneName::MyLevels
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.refresh(frame.seconds, arcade);
        let widgets = self.widgets(frame, arcade);
        let choice = self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade);
        match choice {
            Some(Choice::Play(index)) => {
                let row = &self.rows[index];
                let live_reload = LiveReload::new(row.file.clone(), row.id.clone(), None);
                return Transition::Switch(Route::LiveReload(live_reload));
            }
            Some(Choice::Edit(index)) => {
                let row = &self.rows[index];
                let draft = Draft::of_file(row.file.clone(), row.id.as_deref(), &arcade.catalogue);
                return arcade.edit(draft);
            }
            Some(Choice::New(game)) => {
                let draft = Draft::starter(&arcade.catalogue.games[game], &arcade.catalogue);
                return arcade.edit(draft);
            }
            Some(Choice::Page(step)) => self.page = around(self.page, step, self.pages()),
            Some(Choice::Add) => arcade.host.pick(Pick::Levels),
            Some(Choice::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let mut page = Page::new(frame);
        page.draw(gfx, frame, &tr!("my-levels-title"));
        self.buttons.draw(gfx, frame);
        if self.rows.is_empty() {
            gfx.text(
                &tr!("my-levels-empty"),
                theme::BODY,
                page.body.cut_top(260.0).grown(-60.0, 0.0),
            );
        }
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

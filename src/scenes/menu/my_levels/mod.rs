//! The levels in the data folder, to play, edit, share or delete, and the ways to a new one.

mod row_menu;

use crate::catalogue::listing::{Listing, Row, RowKind};
use crate::catalogue::{Game, LiveReload, Review};
use crate::engine::math::Rect;
use crate::gfx::Gfx;
use crate::input::KeyCode;
use crate::platform::Pick;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::files::prompt::Prompt;
use crate::scenes::files::text_prompt::TextPrompt;
use crate::scenes::layout::{GAP, Page, around, pager};
use crate::scenes::{Arcade, CampaignRoute, Draft, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::{MenuInput, TextBoxEnd, Widget, theme};
use row_menu::RowAction;

const ROWS: usize = 5;
/// The level format's limit.
const MAX_NAME_LETTERS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Open(usize),
    Edit(usize),
    More(usize),
    New(usize),
    NewCampaign,
    Page(i32),
    Add(Pick),
    Undo,
    Back,
}

/// Each has its own copy of its row, since the list can change beneath it.
enum Dialog {
    Menu(Row, Prompt<RowAction>),
    Rename(Row, Box<TextPrompt>),
}

#[derive(Default)]
pub struct MyLevels {
    listing: Listing,
    page: usize,
    dialog: Option<Dialog>,
    buttons: Buttons<Choice>,
}

/// Takes their room from the top of the page.
fn row_buttons(page: &mut Page, frame: Frame, index: usize, row: &Row) -> [Widget<Choice>; 3] {
    let mut area = page.body.cut_top(page.row + GAP).cut_top(page.row);
    let width = if frame.is_upright() { page.row } else { 110.0 };
    let more_area = area.cut_right(width + GAP).cut_right(width);
    let edit_area = area.cut_right(width + GAP).cut_right(width);
    let icon = match row.kind {
        RowKind::Level(_) => "icon-play",
        RowKind::Broken { .. } | RowKind::Lacking { .. } => "icon-warning",
        RowKind::Part => "icon-folder",
        RowKind::Campaign => "icon-flag",
    };
    let can_edit = match row.kind {
        RowKind::Level(_) => true,
        RowKind::Broken { .. } | RowKind::Lacking { .. } => !row.is_map,
        RowKind::Part => false,
        RowKind::Campaign => !row.file.is_file(),
    };
    let edit = tr!("my-levels-edit-level", name = &row.name);
    let more = tr!("my-levels-more-for", name = &row.name);
    [
        Widget::button(area, &row.name, Choice::Open(index))
            .icon(icon)
            .value(row_menu::detail(row)),
        Widget::button(edit_area, edit, Choice::Edit(index))
            .captioned(tr!("my-levels-edit"))
            .icon("icon-edit")
            .enabled(can_edit),
        Widget::button(more_area, more, Choice::More(index))
            .captioned(tr!("my-levels-more"))
            .icon("icon-list"),
    ]
}

/// Takes their room from the foot of the page.
fn new_level_buttons(page: &mut Page, frame: Frame, games: &[Game]) -> Vec<Widget<Choice>> {
    let button = |area: Rect, index: usize| {
        let label = tr!("my-levels-new", game = games[index].game_info.title);
        Widget::button(area, label, Choice::New(index)).icon("icon-plus")
    };
    let campaign = |area: Rect| {
        Widget::button(area, tr!("my-levels-new-campaign"), Choice::NewCampaign).icon("icon-plus")
    };
    let mut widgets = Vec::new();
    if frame.is_upright() {
        widgets.push(campaign(
            page.body.cut_bottom(page.row + GAP).cut_bottom(page.row),
        ));
        for index in (0..games.len()).rev() {
            let area = page.body.cut_bottom(page.row + GAP).cut_bottom(page.row);
            widgets.push(button(area, index));
        }
    } else {
        let strip = page.body.cut_bottom(page.row + GAP).cut_bottom(page.row);
        for (index, game) in games.iter().enumerate() {
            let area = strip.column(index, games.len() + 1, GAP);
            widgets.push(button(area, index).captioned(game.game_info.title));
        }
        let area = strip.column(games.len(), games.len() + 1, GAP);
        widgets.push(campaign(area).captioned(tr!("my-levels-campaign")));
    }
    widgets
}

fn open(row: &Row, review: Review) -> Transition {
    let live_reload = LiveReload::new(row.file.clone(), row.id().map(String::from), None);
    Transition::Switch(Route::LiveReload(live_reload.reviewing(review)))
}

impl MyLevels {
    /// At the page of the file that was added last.
    pub fn new(arcade: &Arcade) -> Self {
        let mut screen = Self::default();
        screen.refresh(0.0, arcade);
        let is_last_added = |row: &Row| arcade.library.last_added.as_ref() == Some(&row.file);
        screen.page = screen
            .listing
            .rows
            .iter()
            .position(is_last_added)
            .unwrap_or(0)
            / ROWS;
        screen
    }

    fn refresh(&mut self, seconds: f32, arcade: &Arcade) {
        self.listing
            .refresh(seconds, &arcade.store.levels(), &arcade.catalogue);
        self.page = self.page.min(self.pages() - 1);
    }

    fn pages(&self) -> usize {
        self.listing.rows.len().div_ceil(ROWS).max(1)
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let mut page = Page::new(frame);
        let mut widgets = Vec::new();
        let first = self.page * ROWS;
        for (index, row) in self.listing.rows.iter().enumerate().skip(first).take(ROWS) {
            widgets.extend(row_buttons(&mut page, frame, index, row));
        }
        widgets.extend(new_level_buttons(&mut page, frame, &arcade.catalogue.games));
        let mut adding = page.body.cut_bottom(page.row + GAP).cut_bottom(page.row);
        let mut rest = if frame.is_upright() {
            page.body.cut_bottom(page.row)
        } else {
            let half = adding.column(1, 2, GAP);
            adding = adding.column(0, 2, GAP);
            half
        };
        let undo = rest.cut_left(140.0 + GAP).cut_left(140.0);
        widgets.extend([
            Widget::button(
                adding.column(0, 2, GAP),
                tr!("my-levels-add-file"),
                Choice::Add(Pick::Levels),
            )
            .icon("icon-open"),
            Widget::button(
                adding.column(1, 2, GAP),
                tr!("my-levels-add-folder"),
                Choice::Add(Pick::Folder),
            )
            .icon("icon-folder"),
            Widget::button(undo, tr!("my-levels-undo"), Choice::Undo)
                .icon("icon-undo")
                .enabled(arcade.library.can_undo()),
            pager(rest, self.page, self.pages(), Choice::Page),
            page.back_button(Choice::Back),
        ]);
        widgets
    }

    /// When the number of rows changes, the focus stays on the button that it was on.
    fn lay_out(&mut self, frame: Frame, arcade: &Arcade) {
        let focused = self.buttons.focused();
        self.buttons.widgets = self.widgets(frame, arcade);
        let mut widgets = self.buttons.widgets.iter();
        if let Some(index) = widgets.position(|widget| Some(widget.action) == focused) {
            self.buttons.focus.index = index;
        }
    }

    fn on_choice(&mut self, choice: Choice, arcade: &mut Arcade) -> Transition {
        if let Choice::Open(index) | Choice::Edit(index) = choice
            && let row = &self.listing.rows[index]
            && matches!(row.kind, RowKind::Campaign)
        {
            let screen = match choice {
                Choice::Edit(_) => CampaignRoute::Editor,
                _ => CampaignRoute::Title,
            };
            return Transition::Switch(arcade.route_to_campaign(&row.file, screen));
        }
        match choice {
            Choice::NewCampaign => return arcade.new_campaign(),
            Choice::Open(index) | Choice::More(index) => {
                let row = &self.listing.rows[index];
                if choice == Choice::Open(index) && !matches!(row.kind, RowKind::Part) {
                    return open(row, Review::Everything);
                }
                self.dialog = Some(Dialog::Menu(row.clone(), row_menu::menu_for(row)));
            }
            Choice::Edit(index) => {
                let row = &self.listing.rows[index];
                if row.is_map {
                    return open(row, Review::BeforeEditing);
                }
                let id = row.id().or(row.first_broken.as_deref());
                return arcade.edit(Draft::of_file(row.file.clone(), id, &arcade.catalogue));
            }
            Choice::New(game) => {
                let draft = Draft::starter(&arcade.catalogue.games[game], &arcade.catalogue);
                return arcade.edit(draft);
            }
            Choice::Page(step) => self.page = around(self.page, step, self.pages()),
            Choice::Add(pick) => arcade.host.pick(pick),
            Choice::Undo => self.undo(arcade),
            Choice::Back => return Transition::Pop,
        }
        Transition::Stay
    }

    fn undo(&mut self, arcade: &mut Arcade) {
        arcade.undo_file_change();
        self.listing.forget();
    }

    fn on_row_action(&mut self, action: RowAction, row: Row, arcade: &mut Arcade) -> Transition {
        match action {
            RowAction::Together => {
                if let Some(level) = row.level() {
                    return Transition::Push(Route::LobbyFor(level.clone()));
                }
            }
            RowAction::CopyLink => row_menu::copy_link(&row, arcade),
            RowAction::CopyPackLink => row_menu::copy_pack_link(&row, arcade),
            RowAction::Download => row_menu::download(&row, arcade),
            RowAction::Rename => {
                let rename = Box::new(TextPrompt::new(
                    tr!("my-levels-rename-title"),
                    row.name_to_edit(),
                    MAX_NAME_LETTERS,
                ));
                self.dialog = Some(Dialog::Rename(row, rename));
            }
            RowAction::DeleteLevel => {
                row_menu::delete_level(&row, arcade);
                self.listing.forget();
            }
            RowAction::DeleteFile => {
                row_menu::delete_file(&row, arcade);
                self.listing.forget();
            }
            RowAction::Cancel => {}
        }
        Transition::Stay
    }

    fn update_dialog(&mut self, dialog: Dialog, frame: Frame, arcade: &mut Arcade) -> Transition {
        match dialog {
            Dialog::Menu(row, mut menu) => match menu.update(frame, arcade) {
                Some(action) => return self.on_row_action(action, row, arcade),
                None => self.dialog = Some(Dialog::Menu(row, menu)),
            },
            Dialog::Rename(row, mut rename) => match rename.update(frame, arcade) {
                Some(TextBoxEnd::Confirmed) => {
                    let name = rename.text();
                    if !name.is_empty() && name != row.name_to_edit() {
                        row_menu::rename(&row, &name, arcade);
                        self.listing.forget();
                    }
                }
                Some(TextBoxEnd::Cancelled) => {}
                None => self.dialog = Some(Dialog::Rename(row, rename)),
            },
        }
        Transition::Stay
    }

    fn focused_row(&self) -> Option<&Row> {
        match self.buttons.focused()? {
            Choice::Open(index) | Choice::Edit(index) | Choice::More(index) => {
                self.listing.rows.get(index)
            }
            _ => None,
        }
    }

    fn on_shortcut(&mut self, key: KeyCode, frame: Frame, arcade: &mut Arcade) {
        if key == KeyCode::Z && frame.input.shortcut_keys.contains(&key.into()) {
            self.undo(arcade);
        }
        let Some(row) = self.focused_row().cloned() else {
            return;
        };
        let action = match key {
            KeyCode::F2 if row.can_be_renamed() => RowAction::Rename,
            KeyCode::Delete if row.is_in_own_pack() => RowAction::DeleteLevel,
            KeyCode::Delete if row.level_count <= 1 => RowAction::DeleteFile,
            // This would take other rows with it, which only the menu says.
            KeyCode::Delete => {
                self.dialog = Some(Dialog::Menu(row.clone(), row_menu::menu_for(&row)));
                return;
            }
            _ => return,
        };
        self.on_row_action(action, row, arcade);
    }

    fn on_input(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        for &input in &frame.input.menu {
            if let MenuInput::Scroll(notches) = input {
                self.page = self.page.saturating_add_signed(notches as isize);
            } else if let Some(choice) =
                self.buttons
                    .on_input(input, Some(Choice::Back), frame, arcade)
            {
                return self.on_choice(choice, arcade);
            }
        }
        for key in frame.input.key_presses() {
            self.on_shortcut(key, frame, arcade);
        }
        Transition::Stay
    }
}

impl Scene for MyLevels {
    fn name(&self) -> SceneName {
        SceneName::MyLevels
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let transition = match self.dialog.take() {
            Some(dialog) => self.update_dialog(dialog, frame, arcade),
            None => self.on_input(frame, arcade),
        };
        // Only now, so that a press acts on the rows that were on the screen.
        self.refresh(frame.seconds, arcade);
        self.lay_out(frame, arcade);
        if matches!(transition, Transition::Push(_)) {
            // The editor is likely to change a file.
            self.listing.forget();
        }
        transition
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let mut page = Page::new(frame);
        page.draw(gfx, frame, &tr!("my-levels-title"));
        self.buttons.draw(gfx, frame);
        if self.listing.rows.is_empty() {
            let area = page.body.cut_top(260.0).grown(-60.0, 0.0);
            gfx.text(&tr!("my-levels-empty"), theme::BODY, area);
        }
        match &self.dialog {
            Some(Dialog::Menu(_, menu)) => menu.draw(gfx, frame),
            Some(Dialog::Rename(_, rename)) => rename.draw(gfx, frame),
            None => {}
        }
    }

    fn buttons(&self) -> ButtonList {
        match &self.dialog {
            Some(Dialog::Menu(_, menu)) => menu.buttons(),
            Some(Dialog::Rename(_, rename)) => rename.buttons(),
            None => self.buttons.list(),
        }
    }

    fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    fn message(&self) -> Option<String> {
        matches!(self.dialog, Some(Dialog::Rename(..))).then(|| tr!("editor-typing"))
    }
}

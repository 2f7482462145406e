//! The campaign's editor: its levels in order, its cards, pictures and credits, and Publish.

mod actions;
mod chooser;
mod edits;
mod fields;
mod folder;
mod incoming;
mod items;
mod offers;
mod view;

use super::CampaignRoute;
use super::story::Passage;
use crate::catalogue::Change;
use crate::catalogue::campaign::{CAMPAIGN, CAMPAIGN_FILE, Campaign};
use crate::engine::message::{Message, msg};
use crate::gfx::Gfx;
use crate::input::KeyCode;
use crate::platform::{IncomingFile, StoragePath};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::files::text_prompt::TextPrompt;
use crate::scenes::layout::around;
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::{MenuInput, TextBoxEnd};
use actions::Edited;
use chooser::{Chooser, ChooserEnd};
use fields::Field;
use folder::Folder;
use incoming::{Destination, Intake};
use items::{Item, ItemKind, LEVEL_STEPS};
use offers::Action;
use view::ROWS;

/// What outlasts the screen, while a level is being tried.
#[derive(Default)]
pub struct Editing {
    row: usize,
    /// The newest is last.
    undos: Vec<Change>,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Item(usize),
    Page(i32),
    /// With the step that is asked of a number.
    Field(Field, i32),
    Add,
    Move(isize),
    Remove,
    Undo,
    Play,
    Publish,
    Back,
}

enum Dialog {
    Choose(Chooser<Action>),
    Type(Field, Box<TextPrompt>),
}

pub struct CampaignEditor {
    folder: Result<Folder, Message>,
    /// How often the campaign had been read when `folder` was.
    reload_count: u32,
    /// The item that is selected.
    row: usize,
    page: usize,
    problem: Option<String>,
    destination: Destination,
    dialog: Option<Dialog>,
    /// A level's editor is on top, and may save its file.
    is_covered: bool,
    buttons: Buttons<Choice>,
}

fn folder_path(arcade: &Arcade) -> Result<StoragePath, Message> {
    let campaign = arcade.open_campaign();
    let path = campaign.and_then(|campaign| campaign.files.folder.clone());
    path.ok_or_else(|| msg!("campaign-zip-is-not-edited"))
}

/// The first problem of a level, without the campaign's folder before its file's name.
fn problem_of(campaign: &Campaign, index: usize, arcade: &Arcade) -> Option<String> {
    campaign.outline.levels.get(index)?;
    let contents = campaign.read_level(index, &arcade.catalogue);
    campaign.art.tiles.take();
    let problem = contents.first_error().or(contents.problems.first())?;
    Some(problem.to_string())
}

impl CampaignEditor {
    pub fn new(arcade: &mut Arcade) -> Self {
        let editing = arcade
            .campaign
            .as_mut()
            .map(|open| open.editing.get_or_insert_default());
        let mut editor = Self {
            folder: Err(Message::verbatim("")),
            reload_count: 0,
            row: editing.map_or(0, |editing| editing.row),
            page: 0,
            problem: None,
            destination: Destination::default(),
            dialog: None,
            is_covered: false,
            buttons: Buttons::default(),
        };
        editor.read(arcade);
        editor.select(editor.row, arcade);
        editor
    }

    fn read(&mut self, arcade: &Arcade) {
        self.folder = folder_path(arcade).and_then(|path| Folder::read(&path));
        self.reload_count = arcade
            .campaign
            .as_ref()
            .map_or(0, |open| open.live.reload_count);
    }

    fn reload(&mut self, arcade: &mut Arcade) {
        if let Some(open) = &mut arcade.campaign {
            open.live.reload(&arcade.catalogue);
        }
        self.read(arcade);
    }

    fn selected(&self) -> Option<Item> {
        self.folder.as_ref().ok()?.items.get(self.row).cloned()
    }

    fn select(&mut self, row: usize, arcade: &mut Arcade) {
        let count = self.folder.as_ref().map_or(1, |folder| folder.items.len());
        self.row = row.min(count - 1);
        self.page = self.row / ROWS;
        self.destination = Destination::default();
        self.problem = self.find_problem(arcade);
        if let Some(editing) = arcade
            .campaign
            .as_mut()
            .and_then(|open| open.editing.as_mut())
        {
            editing.row = self.row;
        }
    }

    /// The campaign's error, or else what is wrong with the level that is selected.
    fn find_problem(&self, arcade: &Arcade) -> Option<String> {
        let live = &arcade.campaign.as_ref()?.live;
        let error = live.problem.as_ref().or(self.folder.as_ref().err());
        let text = match (error, self.selected().map(|item| item.kind)) {
            (Some(error), _) => error.to_string(),
            (None, Some(ItemKind::Level(index))) => problem_of(&live.current, index, arcade)?,
            (None, _) => live.current.problems.first()?.to_string(),
        };
        let without_folder = text.strip_prefix(&live.current.files.shown(""));
        Some(without_folder.unwrap_or(&text).into())
    }

    /// Makes one change, to the files as they are on the disk now, and saves it.
    fn edit(
        &mut self,
        arcade: &mut Arcade,
        edit: impl FnOnce(&Item, &mut Folder, &mut Change) -> Edited,
    ) {
        let planned = self.plan(arcade, edit);
        self.save(planned, arcade);
    }

    fn plan(
        &self,
        arcade: &Arcade,
        edit: impl FnOnce(&Item, &mut Folder, &mut Change) -> Edited,
    ) -> Result<(Change, Option<String>), Message> {
        let mut folder = Folder::read(&folder_path(arcade)?)?;
        let shown = self.folder.as_ref().map_err(Message::clone)?;
        // What is selected may be somewhere else in a text that another program has just saved.
        if folder.document.text() != shown.document.text() {
            return Err(msg!("file-changed-since", name = CAMPAIGN_FILE));
        }
        let mut change = Change::default();
        let to_select = edit(&shown.items[self.row], &mut folder, &mut change)?;
        folder.put(CAMPAIGN_FILE, Some(folder.document.bytes()), &mut change)?;
        Ok((change, to_select))
    }

    /// Returns whether it worked.
    fn save(
        &mut self,
        planned: Result<(Change, Option<String>), Message>,
        arcade: &mut Arcade,
    ) -> bool {
        let applied = planned.and_then(|(change, path)| change.apply().map(|()| (change, path)));
        let (change, to_select) = match applied {
            Ok(applied) => applied,
            Err(cause) => {
                arcade.notices.warn(cause);
                return false;
            }
        };
        let editing = arcade
            .campaign
            .as_mut()
            .and_then(|open| open.editing.as_mut());
        if let Some(editing) = editing.filter(|_| !change.is_empty()) {
            editing.undos.push(change);
        }
        self.reload(arcade);
        let mut items = self.folder.iter().flat_map(|folder| &folder.items);
        let row = items.position(|item| Some(&item.path) == to_select.as_ref());
        self.select(row.unwrap_or(self.row), arcade);
        true
    }

    fn undo(&mut self, arcade: &mut Arcade) {
        let editing = arcade
            .campaign
            .as_mut()
            .and_then(|open| open.editing.as_mut());
        if let Some(change) = editing.and_then(|editing| editing.undos.pop())
            && let Err(cause) = change.undo()
        {
            arcade.notices.warn(msg!("file-not-changed", cause = cause));
        }
        self.reload(arcade);
        self.select(self.row, arcade);
    }

    /// Where Play leads from the item that is selected.
    fn route_from_here(&self) -> CampaignRoute {
        let (Ok(folder), Some(selected)) = (&self.folder, self.selected()) else {
            return CampaignRoute::Level(0);
        };
        let own_level = selected.ancestor(LEVEL_STEPS);
        let is_own = |item: &Item| Some(&item.path) == own_level.as_ref();
        let start = folder.items.iter().position(is_own).unwrap_or(self.row);
        for item in &folder.items[start..] {
            match item.kind {
                ItemKind::Level(index) => return CampaignRoute::Level(index),
                ItemKind::Ending | ItemKind::Card if item.path.starts_with("ending") => {
                    return CampaignRoute::Story(Passage::Ending);
                }
                _ => {}
            }
        }
        CampaignRoute::Credits
    }

    fn on_choice(&mut self, choice: Choice, arcade: &mut Arcade) -> Transition {
        match choice {
            Choice::Item(row) => self.select(row, arcade),
            Choice::Page(step) => {
                let count = self.folder.as_ref().map_or(1, |folder| folder.items.len());
                self.page = around(self.page, step, count.div_ceil(ROWS));
            }
            Choice::Field(field, step) => return self.on_field(field, step, arcade),
            Choice::Add => self.offer_additions(),
            Choice::Move(step) => self.edit(arcade, |selected, folder, _| {
                Ok(edits::move_by(selected, step, &mut folder.document))
            }),
            Choice::Remove => self.edit(arcade, |selected, folder, _| {
                edits::remove(selected, &mut folder.document);
                Ok(None)
            }),
            Choice::Undo => self.undo(arcade),
            Choice::Play => match arcade.campaign.as_ref().map(|open| &open.live) {
                Some(live) if live.is_stale || !live.current.has_outline() => {
                    arcade.notices.warn(msg!("campaign-mend-first"));
                }
                _ => return Transition::Switch(self.route_from_here().into()),
            },
            Choice::Publish => return Transition::Push(CampaignRoute::Publishing.into()),
            Choice::Back => return Transition::Switch(CampaignRoute::Title.into()),
        }
        Transition::Stay
    }

    fn update_dialog(&mut self, dialog: Dialog, frame: Frame, arcade: &mut Arcade) {
        match dialog {
            Dialog::Choose(mut chooser) => match chooser.update(frame, arcade) {
                Some(ChooserEnd::Chosen(action)) => self.on_action(action, arcade),
                Some(ChooserEnd::Cancelled) => {}
                None => self.dialog = Some(Dialog::Choose(chooser)),
            },
            Dialog::Type(field, mut prompt) => match prompt.update(frame, arcade) {
                Some(TextBoxEnd::Confirmed) => {
                    let text = prompt.text();
                    let is_kept = !text.is_empty() || field.key == "name";
                    self.set(field, is_kept.then_some(text.into()), arcade);
                }
                Some(TextBoxEnd::Cancelled) => {}
                None => self.dialog = Some(Dialog::Type(field, prompt)),
            },
        }
    }

    fn on_input(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        for &input in &frame.input.menu {
            let choice = match input {
                MenuInput::Scroll(notches) => Some(Choice::Page(notches.signum())),
                _ => self
                    .buttons
                    .on_input(input, Some(Choice::Back), frame, arcade),
            };
            if let Some(choice) = choice {
                return self.on_choice(choice, arcade);
            }
        }
        if frame.input.shortcut_keys.contains(&KeyCode::Z.into()) {
            self.undo(arcade);
        }
        Transition::Stay
    }
}

impl Scene for CampaignEditor {
    fn name(&self) -> SceneName {
        SceneName::CampaignEditor
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let reload_count = arcade.campaign.as_ref().map(|open| open.live.reload_count);
        if std::mem::take(&mut self.is_covered) {
            self.reload(arcade);
            self.select(self.row, arcade);
        } else if reload_count != Some(self.reload_count) && self.dialog.is_none() {
            self.read(arcade);
            self.select(self.row, arcade);
        }
        let mut transition = Transition::Stay;
        match self.dialog.take() {
            Some(dialog) => self.update_dialog(dialog, frame, arcade),
            None => transition = self.on_input(frame, arcade),
        }
        self.is_covered = matches!(transition, Transition::Push(_));
        let focused = self.buttons.focused();
        self.buttons.widgets = self.widgets(frame, arcade);
        self.buttons
            .focus_on(focused.unwrap_or(Choice::Item(self.row)));
        transition
    }

    fn take_files(&mut self, files: &mut Vec<IncomingFile>, arcade: &mut Arcade) {
        let files = std::mem::take(files);
        let mut paths = Vec::new();
        let planned = self.plan(arcade, |selected, folder, change| {
            let mut intake = Intake {
                selected,
                folder,
                change,
                catalogue: &arcade.catalogue,
                paths: &mut paths,
            };
            intake.take(&files, self.destination)
        });
        self.dialog = None;
        if self.save(planned, arcade) {
            let paths = fields::shortened_list(&paths);
            arcade
                .notices
                .show("icon-check", msg!("campaign-files-added", paths = paths));
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        self.draw_screen(gfx, frame, arcade);
        match &self.dialog {
            Some(Dialog::Choose(chooser)) => chooser.draw(gfx, frame),
            Some(Dialog::Type(_, prompt)) => prompt.draw(gfx, frame),
            None => {}
        }
    }

    fn buttons(&self) -> ButtonList {
        match &self.dialog {
            Some(Dialog::Choose(chooser)) => chooser.buttons(),
            Some(Dialog::Type(_, prompt)) => prompt.buttons(),
            None => self.buttons.list(),
        }
    }

    fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    fn fits_upright(&self) -> bool {
        false
    }

    fn skin(&self) -> Option<&'static str> {
        Some(CAMPAIGN)
    }

    fn message(&self) -> Option<String> {
        match self.dialog {
            Some(Dialog::Type(..)) => Some(tr!("editor-typing")),
            _ => self.problem.clone(),
        }
    }
}

//! What opening a file gave, and the ways on from there. It keeps up with the file.

use super::report_lines::{Line, import_summary, lines_of};
use super::scroll::{BAR_WIDTH, Scroll};
use crate::catalogue::own_levels::file_name;
use crate::catalogue::{Contents, Level, LiveReload, Review};
use crate::engine::math::{Rect, rect};
use crate::engine::message::Message;
use crate::gfx::Gfx;
use crate::input::KeyCode;
use crate::level::words::printable;
use crate::platform::{Pick, StoragePath};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, RowButton, button_row};
use crate::scenes::{Arcade, Draft, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, INK, TEAL};
use crate::ui::{Widget, draw_icon};
use std::cell::Cell;

const PADDING: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Play,
    Edit,
    Roles,
    Add,
    CopyLink,
    Back,
}

pub struct Report {
    live_reload: LiveReload,
    contents: Contents,
    lines: Vec<Line>,
    /// Whether the file is a copy, which saving the original does not change.
    is_in_my_levels: bool,
    /// Whether the editor can open the file, and what is wrong is in that file.
    can_edit: bool,
    /// Whether a screen that may change the file has been opened over this one.
    is_stale: bool,
    scroll: Scroll,
    /// As it was last drawn.
    text_scale: Cell<f32>,
    buttons: Buttons<Choice>,
}

struct Areas {
    page: Page,
    advice: Rect,
    list: Rect,
    button_strips: Vec<Rect>,
}

impl Report {
    pub fn new(live_reload: LiveReload, contents: Contents, arcade: &Arcade) -> Self {
        let mut report = Self {
            is_in_my_levels: arcade.is_in_my_levels(&live_reload.file),
            live_reload,
            contents: Contents::default(),
            lines: Vec::new(),
            can_edit: false,
            is_stale: false,
            scroll: Scroll::default(),
            text_scale: Cell::new(1.0),
            buttons: Buttons::default(),
        };
        report.show(contents, arcade);
        report
    }

    fn show(&mut self, contents: Contents, arcade: &Arcade) {
        let first_choice = self.choices().first().copied();
        self.lines = lines_of(&contents);
        self.contents = contents;
        self.can_edit = self.is_playable() || (self.is_mendable() && self.draft(arcade).is_ok());
        if self.choices().first().copied() != first_choice {
            self.buttons.focus.index = 0;
        }
    }

    /// Neither a map that could not be converted nor a damaged shared map can be mended in the editor.
    fn is_mendable(&self) -> bool {
        let name = self.live_reload.file.name();
        let mut errors = self
            .contents
            .problems
            .iter()
            .filter(|problem| problem.is_error());
        if self.contents.is_map {
            !self.contents.broken.is_empty()
        } else {
            errors.any(|error| error.file() == name)
        }
    }

    fn levels(&self) -> &[Level] {
        self.live_reload.levels_in(&self.contents)
    }

    fn is_playable(&self) -> bool {
        !self.levels().is_empty()
    }

    /// The level that was asked for, or else the first that needs mending.
    fn draft(&self, arcade: &Arcade) -> Result<Draft, Message> {
        let id = self
            .live_reload
            .id
            .as_ref()
            .or(self.contents.broken.first());
        let file = self.live_reload.file.clone();
        Draft::of_file(file, id.map(String::as_str), &arcade.catalogue)
    }

    /// The likeliest comes first.
    fn choices(&self) -> Vec<Choice> {
        let contents = &self.contents;
        let wants_a_file = !contents.missing.is_empty() || contents.first_error().is_some();
        let mut choices = Vec::new();
        for (choice, is_offered) in [
            (Choice::Play, self.is_playable()),
            (Choice::Edit, self.can_edit),
            (Choice::Roles, !contents.names.is_empty()),
            (Choice::Add, self.is_in_my_levels && wants_a_file),
            (Choice::CopyLink, self.is_playable() && !wants_a_file),
        ] {
            if is_offered {
                choices.push(choice);
            }
        }
        let first = match self.live_reload.review {
            Review::BeforeEditing => Choice::Edit,
            _ if contents.only_lacks_files() => Choice::Add,
            _ => Choice::Play,
        };
        choices.sort_by_key(|choice| *choice != first);
        choices
    }

    fn button(&self, choice: Choice) -> RowButton<Choice> {
        let (label, icon) = match choice {
            Choice::Play => (tr!("common-play"), "icon-play"),
            Choice::Edit if self.contents.is_map => (tr!("report-edit-a-copy"), "icon-edit"),
            Choice::Edit => (tr!("my-levels-edit"), "icon-edit"),
            Choice::Roles => (tr!("roles-open"), "icon-pick"),
            Choice::Add => (tr!("my-levels-add-file"), "icon-open"),
            Choice::CopyLink => (tr!("my-levels-copy-link"), "icon-link"),
            Choice::Back => (tr!("common-back"), "icon-left"),
        };
        RowButton::new(label, icon, choice)
    }

    fn areas(&self, frame: Frame) -> Areas {
        let page = Page::new(frame);
        let mut list = page.body;
        let advice = list.cut_top(if frame.is_upright() { 110.0 } else { 58.0 });
        list.cut_top(GAP);
        let strip_count = self.choices().len().div_ceil(buttons_across(frame));
        let mut button_strips = Vec::new();
        for _ in 0..strip_count {
            button_strips.insert(0, list.cut_bottom(page.row + GAP).cut_bottom(page.row));
        }
        Areas {
            page,
            advice,
            list,
            button_strips,
        }
    }

    fn widgets(&self, areas: &Areas, frame: Frame) -> Vec<Widget<Choice>> {
        let buttons: Vec<_> = self
            .choices()
            .into_iter()
            .map(|choice| self.button(choice))
            .collect();
        let mut widgets = Vec::new();
        for (strip, row) in areas
            .button_strips
            .iter()
            .zip(buttons.chunks(buttons_across(frame)))
        {
            widgets.extend(button_row(*strip, row));
        }
        widgets.push(areas.page.back_button(Choice::Back));
        widgets
    }

    fn summary(&self) -> String {
        let contents = &self.contents;
        if contents.problems.is_empty() && contents.is_map {
            return import_summary(contents).to_string();
        }
        if contents.only_lacks_files() {
            return tr!("report-missing", count = contents.missing.len());
        }
        let errors = contents.error_count();
        let warnings = contents.warning_count();
        match &self.live_reload.problem {
            Some(no_such_level) if errors == 0 => no_such_level.to_string(),
            _ => tr!("report-counts", errors = errors, warnings = warnings),
        }
    }

    /// It promises only what will work on this file, where it is.
    fn advice(&self) -> String {
        let contents = &self.contents;
        let lacks_a_file = !contents.missing.is_empty();
        if lacks_a_file && self.is_in_my_levels && (contents.is_map || contents.only_lacks_files())
        {
            tr!("report-add-missing")
        } else if lacks_a_file && contents.is_map {
            tr!("report-put-missing")
        } else if contents.first_error().is_none() {
            if contents.is_map {
                tr!("report-give-roles")
            } else {
                String::new()
            }
        } else {
            match (self.is_in_my_levels, self.can_edit) {
                (true, true) => tr!("report-edit-or-add-again"),
                (true, false) => tr!("report-add-again"),
                (false, true) => tr!("report-edit-or-save"),
                (false, false) => tr!("report-save"),
            }
        }
    }

    fn line_heights(&self, list: Rect) -> impl Iterator<Item = (&Line, f32)> {
        let width = list.width() - PADDING - BAR_WIDTH;
        let scale = self.text_scale.get();
        self.lines
            .iter()
            .map(move |line| (line, line.height(width, scale)))
    }

    fn chosen(&mut self, frame: Frame, arcade: &mut Arcade) -> Option<Choice> {
        let areas = self.areas(frame);
        let height: f32 = self
            .line_heights(areas.list)
            .map(|(_, height)| height)
            .sum();
        self.scroll.fit(areas.list, height + 2.0 * PADDING);
        self.buttons.widgets = self.widgets(&areas, frame);
        for key in frame.input.key_presses() {
            match key {
                KeyCode::PageUp => self.scroll.turn_page(-1.0),
                KeyCode::PageDown => self.scroll.turn_page(1.0),
                _ => {}
            }
        }
        for &input in &frame.input.menu {
            if !self.scroll.on_input(input)
                && let Some(choice) =
                    self.buttons
                        .on_input(input, Some(Choice::Back), frame, arcade)
            {
                return Some(choice);
            }
        }
        None
    }

    fn play(&self) -> Transition {
        let live_reload = self.live_reload.clone().reviewing(Review::Done);
        Transition::Switch(Route::LiveReload(live_reload))
    }

    fn draw_lines(&self, gfx: &mut Gfx, list: Rect) {
        let width = list.width() - PADDING - BAR_WIDTH;
        let mut top = list.min.y + PADDING - self.scroll.offset;
        for (line, height) in self.line_heights(list) {
            if top > list.max.y {
                return;
            }
            if top + height > list.min.y {
                line.draw(gfx, rect(list.min.x + PADDING, top, width, height));
            }
            top += height;
        }
    }
}

fn buttons_across(frame: Frame) -> usize {
    if frame.is_upright() { 2 } else { 5 }
}

impl Scene for Report {
    fn name(&self) -> SceneName {
        if self.is_playable() {
            SceneName::Report
        } else {
            SceneName::Waiting
        }
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let has_returned = std::mem::take(&mut self.is_stale);
        if has_returned || self.live_reload.has_changed(frame.seconds) {
            let was_waiting = !self.is_playable();
            let contents = self.live_reload.read(&arcade.catalogue);
            self.show(contents, arcade);
            // Leaving the editor is no wish to play, but mending the file elsewhere is.
            if was_waiting && !has_returned && !self.live_reload.needs_review(&self.contents) {
                return self.play();
            }
        }
        match self.chosen(frame, arcade) {
            Some(Choice::Play) => return self.play(),
            Some(Choice::Edit) => {
                self.is_stale = true;
                return arcade.edit(self.draft(arcade));
            }
            Some(Choice::Roles) => {
                self.is_stale = true;
                return Transition::Push(Route::Roles(self.live_reload.file.clone()));
            }
            Some(Choice::Add) => arcade.host.pick(Pick::Levels),
            Some(Choice::CopyLink) if self.live_reload.id.is_some() => {
                arcade.copy_link_to(&self.levels()[..1]);
            }
            Some(Choice::CopyLink) => arcade.copy_link_to(self.levels()),
            Some(Choice::Back) if self.is_in_my_levels => {
                return Transition::Switch(Route::MyLevels);
            }
            Some(Choice::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        self.text_scale.set(gfx.text_scale);
        let mut areas = self.areas(frame);
        let title = printable(file_name(&self.live_reload.file.name()));
        areas.page.draw(gfx, frame, &title);
        let summary = areas.advice.cut_top(areas.advice.height() / 2.0);
        gfx.text(&self.summary(), theme::hud(21.0), summary);
        gfx.text(&self.advice(), theme::BODY, areas.advice);
        if self.lines.is_empty() {
            draw_icon(gfx, "icon-check", areas.list.centre(), 120.0, TEAL);
        } else {
            gfx.rounded(areas.list, 12.0, INK.faded(0.7));
            gfx.clipped(areas.list.grown(0.0, -4.0), |gfx| {
                self.draw_lines(gfx, areas.list)
            });
            self.scroll.draw_bar(gfx);
        }
        self.buttons.draw(gfx, frame);
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn file(&self) -> Option<&StoragePath> {
        Some(&self.live_reload.file)
    }

    fn message(&self) -> Option<String> {
        let problem = self.live_reload.problem.as_ref();
        Some(problem.map_or_else(|| self.summary(), Message::to_string))
    }
}

//! Lists the names in a map, and lets the designer give each a role, as `--as` does.

use super::prompt::{Answer, Prompt};
use crate::catalogue::own_levels::LevelFolder;
use crate::catalogue::{Catalogue, Contents, MapChoices};
use crate::engine::message::{Message, msg};
use crate::gfx::Gfx;
use crate::level::words::printable;
use crate::maps::{MapName, RoleChoice};
use crate::platform::StoragePath;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around, pager};
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::{Widget, theme};

const NAMES_ON_A_PAGE: usize = 10;
const ADVICE_HEIGHT: f32 = 64.0;

#[derive(Clone, Copy)]
enum Choice {
    Name(usize),
    Page(i32),
    Back,
}

#[derive(Clone, Copy)]
enum RoleAnswer {
    Give(RoleChoice),
    Guess,
    Cancel,
}

pub struct Roles {
    map: StoragePath,
    /// Those that were not understood come first. The order stays while roles are given.
    names: Vec<MapName>,
    roles: Vec<RoleChoice>,
    page: usize,
    /// A name's index, and the question of its role.
    asking: Option<(usize, Prompt<RoleAnswer>)>,
    buttons: Buttons<Choice>,
}

fn role_text(name: &MapName) -> String {
    match name.role {
        None => tr!("roles-unknown"),
        Some(role) if name.is_given => Message::from(role.title).to_string(),
        Some(role) => tr!("roles-guessed", role = role.title),
    }
}

impl Roles {
    pub fn new(map: StoragePath, catalogue: &Catalogue) -> Self {
        let Contents {
            mut names, roles, ..
        } = catalogue.read(&LevelFolder::new(&map));
        names.sort_by_key(|name| name.role.is_some());
        Self {
            map,
            names,
            roles,
            page: 0,
            asking: None,
            buttons: Buttons::default(),
        }
    }

    fn pages(&self) -> usize {
        self.names.len().div_ceil(NAMES_ON_A_PAGE).max(1)
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let mut page = Page::new(frame);
        page.body.cut_top(ADVICE_HEIGHT);
        let foot = page.body.cut_bottom(page.row + GAP).cut_bottom(page.row);
        let mut widgets = Vec::new();
        let first = self.page * NAMES_ON_A_PAGE;
        for (index, name) in self
            .names
            .iter()
            .enumerate()
            .skip(first)
            .take(NAMES_ON_A_PAGE)
        {
            let area = page.cell(page.body, index - first, NAMES_ON_A_PAGE, page.row);
            let icon = match name.role {
                None => "icon-warning",
                Some(_) if name.is_given => "icon-check",
                Some(_) => "icon-pick",
            };
            let button = Widget::button(area, printable(&name.name), Choice::Name(index));
            widgets.push(button.icon(icon).value(role_text(name)));
        }
        if self.pages() > 1 {
            widgets.push(pager(foot, self.page, self.pages(), Choice::Page));
        }
        widgets.push(page.back_button(Choice::Back));
        widgets
    }

    fn prompt_for(&self, name: &MapName) -> Prompt<RoleAnswer> {
        let answer_of = |&role: &RoleChoice| Answer {
            label: Message::from(role.title).to_string(),
            icon: (name.role == Some(role)).then_some("icon-check"),
            action: RoleAnswer::Give(role),
        };
        let mut answers: Vec<_> = self.roles.iter().map(answer_of).collect();
        if name.is_given {
            answers.push(Answer::new(
                tr!("roles-guess"),
                "icon-undo",
                RoleAnswer::Guess,
            ));
        }
        answers.push(Answer::new(
            tr!("file-cancel"),
            "icon-cross",
            RoleAnswer::Cancel,
        ));
        let text = tr!("roles-question", count = name.count);
        let current = self.roles.iter().position(|role| name.role == Some(*role));
        Prompt::new(printable(&name.name), text, answers).focusing(current.unwrap_or(0))
    }

    /// A role with which the map no longer imports is taken back, since its names could not be listed.
    fn give(
        &mut self,
        index: usize,
        role: Option<&str>,
        catalogue: &Catalogue,
    ) -> Result<(), Message> {
        let change = MapChoices::giving_role(&self.map, &self.names[index].name, role)?;
        change.apply()?;
        let contents = catalogue.read(&LevelFolder::new(&self.map));
        if contents.names.is_empty() {
            change.undo()?;
            return Err(contents.why_empty());
        }
        // One name's role can change what is guessed of the others.
        for name in &mut self.names {
            if let Some(now) = contents.names.iter().find(|now| now.name == name.name) {
                *name = now.clone();
            }
        }
        Ok(())
    }

    fn on_answer(&mut self, index: usize, answer: RoleAnswer, arcade: &mut Arcade) {
        self.asking = None;
        let role = match answer {
            RoleAnswer::Give(role) => Some(role.id),
            RoleAnswer::Guess => None,
            RoleAnswer::Cancel => return,
        };
        if let Err(cause) = self.give(index, role, &arcade.catalogue) {
            arcade.notices.warn(msg!("file-not-changed", cause = cause));
        }
    }
}

impl Scene for Roles {
    fn name(&self) -> SceneName {
        SceneName::Roles
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        if let Some((index, prompt)) = &mut self.asking {
            let index = *index;
            if let Some(answer) = prompt.update(frame, arcade) {
                self.on_answer(index, answer, arcade);
            }
            self.buttons.widgets = self.widgets(frame);
            return Transition::Stay;
        }
        let widgets = self.widgets(frame);
        match self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade)
        {
            Some(Choice::Name(index)) => {
                self.asking = Some((index, self.prompt_for(&self.names[index])))
            }
            Some(Choice::Page(step)) => {
                self.page = around(self.page, step, self.pages());
                self.buttons.widgets = self.widgets(frame);
                // The pager comes just before Back, however many names the page has.
                self.buttons.focus.index = self.buttons.widgets.len() - 2;
            }
            Some(Choice::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let mut page = Page::new(frame);
        page.draw(gfx, frame, &tr!("roles-title"));
        let advice = page.body.cut_top(ADVICE_HEIGHT - GAP);
        gfx.text(&tr!("roles-advice"), theme::BODY, advice);
        self.buttons.draw(gfx, frame);
        if let Some((_, prompt)) = &self.asking {
            prompt.draw(gfx, frame);
        }
    }

    fn buttons(&self) -> ButtonList {
        match &self.asking {
            Some((_, prompt)) => prompt.buttons(),
            None => self.buttons.list(),
        }
    }

    fn has_dialog(&self) -> bool {
        self.asking.is_some()
    }
}

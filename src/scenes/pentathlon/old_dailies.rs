//! The records of version 1's daily challenges, the latest first. One whose replay was kept can be watched.

use super::ANTHEM;
use crate::audio::MusicCue;
use crate::catalogue::pentathlon::PENTATHLON;
use crate::gfx::Gfx;
use crate::play::{GhostRun, Racer};
use crate::profile::daily_of;
use crate::run::Replay;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::Widget;

const ROWS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Watch(usize),
    Page(i32),
    Back,
}

struct Daily {
    /// The date comes first, so that these sort by it.
    name: String,
    best: String,
    replay: Option<Vec<u8>>,
}

pub struct OldDailies {
    dailies: Vec<Daily>,
    page: usize,
    buttons: Buttons<Choice>,
}

impl OldDailies {
    pub fn new(arcade: &Arcade) -> Self {
        let mut dailies = Vec::new();
        for (key, record) in &arcade.profile().records.levels {
            if let Some((game, date)) = daily_of(key)
                && let Ok(game) = arcade.catalogue.game(game)
            {
                dailies.push(Daily {
                    name: format!("{date} {}", game.game_info.title),
                    best: record.best().unwrap_or_default(),
                    replay: arcade.store.best_replay(key),
                });
            }
        }
        dailies.sort_by(|first, second| second.name.cmp(&first.name));
        Self {
            dailies,
            page: 0,
            buttons: Buttons::default(),
        }
    }

    fn pages(&self) -> usize {
        self.dailies.len().div_ceil(ROWS)
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let page = Page::new(frame);
        let mut list = page.body;
        let pager = list.cut_bottom(page.row + GAP).cut_bottom(page.row);
        let mut widgets = Vec::new();
        if self.pages() > 1 {
            let number = self.page + 1;
            let value = tr!(
                "level-select-page-number",
                page = number,
                pages = self.pages()
            );
            let button = Widget::button(pager, tr!("level-select-page"), Choice::Page(1));
            let button = button.stepping(Choice::Page(-1), Choice::Page(1));
            widgets.push(button.value(value));
        }
        let shown = self.dailies.iter().enumerate().skip(self.page * ROWS);
        for (index, daily) in shown.take(ROWS) {
            let area = page.cell(list, index % ROWS, ROWS, page.row);
            let button = Widget::button(area, &daily.name, Choice::Watch(index));
            let button = button.icon("icon-film").value(&daily.best);
            widgets.push(button.enabled(daily.replay.is_some()));
        }
        widgets.push(page.back_button(Choice::Back));
        widgets
    }

    fn watch(&self, index: usize, arcade: &mut Arcade) -> Transition {
        let bytes = self.dailies[index].replay.as_deref().unwrap_or_default();
        match GhostRun::open(bytes, Racer::PersonalBest, &arcade.catalogue) {
            Ok(run) => {
                let replay = Box::new(Replay::clone(&run.replay));
                Transition::Push(Route::Viewer(run.level, replay))
            }
            Err(cause) => {
                arcade.notices.warn(cause);
                Transition::Stay
            }
        }
    }
}

impl Scene for OldDailies {
    fn name(&self) -> SceneName {
        SceneName::OldDailies
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let widgets = self.widgets(frame);
        match self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade)
        {
            None => Transition::Stay,
            Some(Choice::Back) => Transition::Pop,
            Some(Choice::Watch(index)) => self.watch(index, arcade),
            Some(Choice::Page(step)) => {
                self.page = around(self.page, step, self.pages());
                Transition::Stay
            }
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        Page::new(frame).draw(gfx, frame, &tr!("calendar-old-dailies"));
        self.buttons.draw(gfx, frame);
    }

    fn skin(&self) -> Option<&'static str> {
        Some(PENTATHLON)
    }

    fn music(&self) -> Option<MusicCue> {
        Some(ANTHEM)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

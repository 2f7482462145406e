//! Asks whose run to race or to watch: the player's own, a friend's or a rival's.

use crate::engine::math::{Rect, vec2};
use crate::engine::message::{Message, msg};
use crate::gfx::{Font, Gfx};
use crate::platform;
use crate::play::{GhostRun, Launch, RIVALS, Racer, Rival, RivalRun};
use crate::run::Replay;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, dialog, draw_dialog};
use crate::scenes::pentathlon::{PLAYER_PORTRAIT, draw_portrait};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::Widget;
use crate::ui::theme;

const ROW_HEIGHT: f32 = 62.0;
const WORK_SECONDS_A_FRAME: f64 = 0.04;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Race,
    Watch,
}

enum Runner {
    Ready(GhostRun),
    /// One who plays the level only once chosen.
    Rival(&'static Rival),
}

impl Runner {
    fn racer(&self) -> Racer {
        match self {
            Self::Ready(run) => run.racer,
            Self::Rival(rival) => Racer::Rival(rival),
        }
    }
}

/// Its `.describe` attribute says more.
pub fn name_of(racer: Racer) -> Message {
    match racer {
        Racer::PersonalBest => msg!("runner-your-best"),
        Racer::Rival(rival) => rival.name.into(),
        Racer::Friend => msg!("runner-friend"),
        Racer::Unknown => msg!("runner-you"),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Runner(usize),
    Back,
}

pub struct Runners {
    purpose: Purpose,
    launch: Launch,
    runners: Vec<Runner>,
    playing: Option<RivalRun>,
    age: f32,
    buttons: Buttons<Choice>,
}

impl Runners {
    pub fn new(purpose: Purpose, launch: Launch) -> Self {
        Self {
            purpose,
            launch,
            runners: Vec::new(),
            playing: None,
            age: 0.0,
            buttons: Buttons::default(),
        }
    }

    pub fn add_runs(&mut self, runs: impl IntoIterator<Item = GhostRun>) {
        self.runners.extend(runs.into_iter().map(Runner::Ready));
    }

    pub fn add_rivals(&mut self) {
        self.runners.extend(RIVALS.iter().map(Runner::Rival));
    }

    fn panel(&self, frame: Frame) -> Rect {
        let rows = self.runners.len() as f32;
        dialog(frame, vec2(520.0, 152.0 + rows * (ROW_HEIGHT + GAP)))
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let mut area = self.panel(frame).grown(-28.0, -24.0);
        area.cut_top(56.0);
        let mut widgets = Vec::new();
        for (index, runner) in self.runners.iter().enumerate() {
            let row = area.cut_top(ROW_HEIGHT + GAP).cut_top(ROW_HEIGHT);
            let button = Widget::button(row, name_of(runner.racer()), Choice::Runner(index));
            widgets.push(button.captioned("").enabled(self.playing.is_none()));
        }
        widgets.push(Widget::button(area, tr!("common-back"), Choice::Back).icon("icon-left"));
        widgets
    }

    fn go(&self, run: GhostRun) -> Transition {
        match self.purpose {
            Purpose::Race => Transition::Switch(Route::Play(self.launch.clone().racing(run))),
            Purpose::Watch => {
                let replay = Box::new(Replay::clone(&run.replay));
                Transition::Push(Route::Viewer(run.level, replay))
            }
        }
    }

    fn draw_runner(&self, gfx: &mut Gfx, index: usize, area: Rect) {
        let racer = self.runners[index].racer();
        let color = self.buttons.text_color(Choice::Runner(index));
        let mut row = area.grown(-10.0, -6.0).moved(vec2(0.0, -2.0));
        let portrait = match racer {
            Racer::Rival(rival) => rival.id,
            _ => PLAYER_PORTRAIT,
        };
        draw_portrait(gfx, portrait, row.cut_left(row.height()));
        row.cut_left(GAP);
        let name = name_of(racer);
        let name_area = row.cut_top(26.0);
        gfx.text(&name.to_string(), Font::new(20.0, color).left(), name_area);
        let description = name.attribute("describe").to_string();
        gfx.text(&description, Font::new(15.0, color).left(), row);
    }
}

impl Scene for Runners {
    fn name(&self) -> SceneName {
        SceneName::Runners
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.age += frame.seconds.max(0.0);
        if let Some(playing) = &mut self.playing {
            playing.work(platform::now() + WORK_SECONDS_A_FRAME);
            if let Some(run) = playing.ghost() {
                self.playing = None;
                return self.go(run);
            }
        }
        let widgets = self.widgets(frame);
        let index = match self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade)
        {
            None => return Transition::Stay,
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Runner(index)) => index,
        };
        match &self.runners[index] {
            Runner::Ready(run) => self.go(run.clone()),
            Runner::Rival(rival) => {
                let seed = self.launch.seed.unwrap_or_else(platform::fresh_seed);
                self.playing = Some(RivalRun::start(rival, &self.launch.level, seed));
                Transition::Stay
            }
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let title = match (&self.playing, self.purpose) {
            (Some(playing), _) => tr!("runners-playing", name = playing.rival.name),
            (None, Purpose::Race) => tr!("runners-race"),
            (None, Purpose::Watch) => tr!("runners-watch"),
        };
        let panel = self.panel(frame);
        draw_dialog(gfx, frame, panel, self.age, |gfx| {
            gfx.text(
                &title,
                theme::TITLE,
                panel.grown(-28.0, -22.0).cut_top(48.0),
            );
            self.buttons.draw(gfx, frame);
            for widget in &self.buttons.widgets {
                if let Choice::Runner(index) = widget.action {
                    self.draw_runner(gfx, index, widget.area);
                }
            }
        });
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.playing.is_some()
    }
}

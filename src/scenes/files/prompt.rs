//! A dialog that asks for one of several answers.

use crate::engine::math::{Rect, vec2};
use crate::gfx::Gfx;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, dialog, draw_dialog};
use crate::scenes::{Arcade, Frame};
use crate::ui::{Widget, theme};

const WIDTH: f32 = 640.0;
const MARGIN: f32 = 26.0;
const TITLE_HEIGHT: f32 = 48.0;
const TEXT_HEIGHT: f32 = 76.0;
const BUTTON_HEIGHT: f32 = 50.0;

#[derive(Clone)]
pub struct Answer<A> {
    pub label: String,
    pub icon: Option<&'static str>,
    pub action: A,
}

impl<A> Answer<A> {
    pub fn new(label: String, icon: &'static str, action: A) -> Self {
        Self {
            label,
            icon: Some(icon),
            action,
        }
    }
}

pub struct Prompt<A> {
    title: String,
    pub text: String,
    /// The last is the one that Back gives.
    answers: Vec<Answer<A>>,
    age: f32,
    buttons: Buttons<A>,
}

impl<A: Copy> Prompt<A> {
    pub fn new(title: String, text: String, answers: Vec<Answer<A>>) -> Self {
        Self {
            title,
            text,
            answers,
            age: 0.0,
            buttons: Buttons::default(),
        }
    }

    pub fn focusing(mut self, answer: usize) -> Self {
        self.buttons.focus.index = answer;
        self
    }

    fn columns(&self, frame: Frame) -> usize {
        let is_crowded = self.answers.len() > 8;
        if !frame.is_upright() && (is_crowded || self.answers.len() == 3) {
            3
        } else {
            2
        }
    }

    fn panel(&self, frame: Frame) -> Rect {
        let rows = self.answers.len().div_ceil(self.columns(frame)) as f32;
        let height = 2.0 * MARGIN + TITLE_HEIGHT + TEXT_HEIGHT + rows * (BUTTON_HEIGHT + GAP);
        dialog(frame, vec2(WIDTH, height))
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<A>> {
        let mut body = self.panel(frame).grown(-MARGIN, -MARGIN);
        body.cut_top(TITLE_HEIGHT + TEXT_HEIGHT);
        let mut widgets = Vec::new();
        for row in self.answers.chunks(self.columns(frame)) {
            let strip = body.cut_top(BUTTON_HEIGHT + GAP).cut_bottom(BUTTON_HEIGHT);
            for (index, answer) in row.iter().enumerate() {
                let area = strip.column(index, row.len(), GAP);
                let button = Widget::button(area, &answer.label, answer.action);
                widgets.push(match answer.icon {
                    Some(icon) => button.icon(icon),
                    None => button,
                });
            }
        }
        widgets
    }

    pub fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Option<A> {
        self.age += frame.seconds.max(0.0);
        let on_back = self.answers.last().map(|answer| answer.action);
        self.buttons
            .update(self.widgets(frame), on_back, frame, arcade)
    }

    pub fn draw(&self, gfx: &mut Gfx, frame: Frame) {
        let panel = self.panel(frame);
        draw_dialog(gfx, frame, panel, self.age, |gfx| {
            let mut area = panel.grown(-MARGIN, -MARGIN);
            gfx.text(&self.title, theme::TITLE, area.cut_top(TITLE_HEIGHT));
            gfx.text(&self.text, theme::BODY, area.cut_top(TEXT_HEIGHT));
            self.buttons.draw(gfx, frame);
        });
    }

    pub fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

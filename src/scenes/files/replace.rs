//! Asks before a file that has been handed over takes the place of one in "My levels".

use super::prompt::{Answer, Prompt};
use crate::catalogue::own_levels::file_name;
use crate::catalogue::{Clash, ClashKind};
use crate::engine::color::Color;
use crate::engine::message::msg;
use crate::gfx::Gfx;
use crate::platform::StoragePath;
use crate::scenes::buttons::ButtonList;
use crate::scenes::layout::draw_room;
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Replace,
    ReplaceAll,
    KeepBoth,
    Cancel,
}

pub struct Replace {
    clash: Clash,
    later: VecDeque<Clash>,
    prompt: Prompt<Choice>,
    /// The level files that have come in, with or without a question.
    arrived: Vec<StoragePath>,
}

fn prompt_for(clash: &Clash, later_count: usize) -> Prompt<Choice> {
    let path = clash.old.name();
    let old = file_name(&path);
    let text = match &clash.kind {
        ClashKind::Level => tr!("file-replace-level", old = old),
        ClashKind::BrokenLevel => tr!("file-replace-broken", old = old, new = clash.new_name()),
        ClashKind::Part(part) => tr!("file-replace-part", old = old, part = part),
        ClashKind::WaitingPart => tr!("file-replace-waiting", old = old),
    };
    let mut answers = vec![Answer::new(
        tr!("file-replace"),
        "icon-retry",
        Choice::Replace,
    )];
    if later_count > 0 {
        let label = tr!("file-replace-all", count = later_count + 1);
        answers.push(Answer::new(label, "icon-retry", Choice::ReplaceAll));
    }
    // The first answer that loses nothing has the focus, unless the old file cannot be played anyway.
    let focus = match clash.kind {
        ClashKind::BrokenLevel => 0,
        _ => answers.len(),
    };
    if clash.kind != ClashKind::WaitingPart {
        answers.push(Answer::new(
            tr!("file-keep-both"),
            "icon-plus",
            Choice::KeepBoth,
        ));
    }
    answers.push(Answer::new(
        tr!("file-cancel"),
        "icon-cross",
        Choice::Cancel,
    ));
    Prompt::new(tr!("file-replace-title"), text, answers).focusing(focus)
}

impl Replace {
    pub fn new(clash: Clash, later: VecDeque<Clash>, arrived: Vec<StoragePath>) -> Self {
        Self {
            prompt: prompt_for(&clash, later.len()),
            clash,
            later,
            arrived,
        }
    }

    fn replace(&mut self, arcade: &mut Arcade) {
        let path = self.clash.old.name();
        let name = match &self.clash.kind {
            ClashKind::Part(part) => part,
            _ => file_name(&path),
        };
        let change = self.clash.replacing(&arcade.store.levels());
        let done = msg!("file-replaced", name = name);
        let undone = msg!("file-restored", name = name);
        if arcade.change_files(change, done, undone) && self.clash.kind != ClashKind::WaitingPart {
            self.arrived.push(self.clash.old.clone());
        }
    }

    fn keep_both(&mut self, arcade: &mut Arcade) {
        match self.clash.keep_both(&arcade.store.levels()) {
            Ok(path) => {
                let notice = msg!("file-kept", name = file_name(&path.name()));
                arcade.notices.show("icon-folder", notice);
                self.arrived.push(path);
            }
            Err(cause) => {
                let name = self.clash.new_name();
                arcade
                    .notices
                    .warn(msg!("file-not-kept", name = name, cause = cause));
            }
        }
    }

    fn replace_all(&mut self, arcade: &mut Arcade) {
        self.replace(arcade);
        while let Some(next) = self.later.pop_front() {
            self.clash = next;
            self.replace(arcade);
        }
    }
}

impl Scene for Replace {
    fn name(&self) -> SceneName {
        SceneName::Replace
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let Some(choice) = self.prompt.update(frame, arcade) else {
            return Transition::Stay;
        };
        match choice {
            Choice::Replace => self.replace(arcade),
            Choice::ReplaceAll => self.replace_all(arcade),
            Choice::KeepBoth => self.keep_both(arcade),
            Choice::Cancel => {}
        }
        // The next question is a screen of its own, so that a double click cannot answer both.
        let arrived = std::mem::take(&mut self.arrived);
        let route = arcade.route_to_arrivals(arrived, std::mem::take(&mut self.later));
        Transition::Switch(route.unwrap_or(Route::MyLevels))
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        draw_room(gfx, frame, Color::WHITE);
        self.prompt.draw(gfx, frame);
    }

    fn buttons(&self) -> ButtonList {
        self.prompt.buttons()
    }

    fn message(&self) -> Option<String> {
        Some(self.prompt.text.clone())
    }
}

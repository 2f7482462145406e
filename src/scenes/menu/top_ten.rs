//! A level's ten best results, with their dates.

use crate::engine::updater::clock_text;
use crate::gfx::{Font, Gfx};
use crate::profile::LevelRecord;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::Page;
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED};

pub struct TopTen {
    title: String,
    record: LevelRecord,
    buttons: Buttons<()>,
}

impl TopTen {
    pub fn new(title: String, record: LevelRecord) -> Self {
        Self {
            title,
            record,
            buttons: Buttons::default(),
        }
    }
}

impl Scene for TopTen {
    fn name(&self) -> SceneName {
        SceneName::TopTen
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let widgets = vec![Page::new(frame).back_button(())];
        match self.buttons.update(widgets, Some(()), frame, arcade) {
            Some(()) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let page = Page::new(frame);
        page.draw(gfx, frame, &format!("Top ten: {}", self.title));
        self.buttons.draw(gfx, frame);
        for rank in 0..10 {
            let cell = page.cell(page.body, rank, 10, 74.0);
            let mut text = cell.grown(-16.0, -6.0);
            let color = if rank == 0 { GOLD } else { CREAM };
            gfx.rounded(cell, 12.0, INK.faded(0.6));
            gfx.text(
                &(rank + 1).to_string(),
                Font::new(24.0, MUTED).left(),
                text.cut_left(50.0),
            );
            if let Some(run) = self.record.scores.get(rank) {
                let outcome = if run.won { "won in" } else { "lasted" };
                gfx.text(
                    &format!("{}\n{outcome} {}", run.date, clock_text(run.ticks)),
                    theme::NOTE.right(),
                    text.cut_right(140.0),
                );
                gfx.text(
                    &self.record.figure(run),
                    Font::new(28.0, color).left(),
                    text,
                );
            }
        }
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

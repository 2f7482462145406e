//! A level's ten best results, with their dates.

use crate::engine::updater::clock_text;
use crate::gfx::{Font, Gfx};
use crate::profile::LevelRecord;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::Page;
use crate::scenes::{Arcade, Frame, Scene, Transition};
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
    fn name(&self) -> &'static str {
        "top-ten"
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let back = self.buttons.update(
            vec![Page::new(frame).back_button(())],
            Some(()),
            frame,
            arcade,
        );
        back.map_or(Transition::Stay, |()| Transition::Pop)
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let page = Page::new(frame);
        page.draw(gfx, frame, &format!("Top ten: {}", self.title));
        self.buttons.draw(gfx, frame);
        for place in 0..10 {
            let cell = page.cell(page.body, place, 10, 74.0);
            let (mut text, color) = (
                cell.grown(-16.0, -6.0),
                if place == 0 { GOLD } else { CREAM },
            );
            gfx.rounded(cell, 12.0, INK.faded(0.6));
            gfx.text(
                &(place + 1).to_string(),
                Font::new(24.0, MUTED).left(),
                text.cut_left(50.0),
            );
            if let Some(run) = self.record.scores.get(place) {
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

//! A level's ten best results, with their dates and heroes.

use crate::engine::updater::clock_text;
use crate::game::picture;
use crate::game::shop::{Shop, ShopItem};
use crate::gfx::{Font, Gfx};
use crate::profile::LevelRecord;
use crate::scenes::buttons::{BackButton, ButtonList};
use crate::scenes::layout::Page;
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED};

pub struct TopTen {
    game: &'static str,
    title: String,
    record: LevelRecord,
    heroes: Vec<ShopItem>,
    back: BackButton,
}

impl TopTen {
    pub fn new(game: &'static str, title: String, record: LevelRecord) -> Self {
        Self {
            game,
            title,
            record,
            heroes: Shop::of(game).unwrap_or_default().heroes,
            back: BackButton::default(),
        }
    }
}

impl Scene for TopTen {
    fn name(&self) -> SceneName {
        SceneName::TopTen
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.back.pop_if_pressed(frame, arcade)
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let page = Page::new(frame);
        page.draw(gfx, frame, &tr!("top-ten-title", level = &self.title));
        self.back.draw(gfx, frame);
        for rank in 0..10 {
            let cell = page.cell(page.body, rank, 10, 74.0);
            let mut text = cell.grown(-16.0, -6.0);
            let color = if rank == 0 { GOLD } else { CREAM };
            gfx.rounded(cell, 12.0, INK.faded(0.85));
            gfx.text(
                &(rank + 1).to_string(),
                Font::new(24.0, MUTED).left(),
                text.cut_left(50.0),
            );
            if let Some(run) = self.record.scores.get(rank) {
                let time = clock_text(run.ticks);
                let details = if run.won {
                    tr!("top-ten-won", date = &run.date, time = time)
                } else {
                    tr!("top-ten-lasted", date = &run.date, time = time)
                };
                gfx.text(&details, theme::NOTE.right(), text.cut_right(140.0));
                let is_its_hero = |hero: &&ShopItem| run.hero.as_ref() == Some(&hero.id);
                if let Some(hero) = self.heroes.iter().find(is_its_hero) {
                    let mut area = text.cut_right(76.0);
                    gfx.text(&hero.text.to_string(), theme::NOTE, area.cut_bottom(18.0));
                    let sprite = picture(gfx, self.game, &hero.picture);
                    gfx.draw(sprite.filling(area.fit(sprite.size)));
                }
                gfx.text(
                    &self.record.figure(run),
                    Font::new(28.0, color).left(),
                    text,
                );
            }
        }
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.game)
    }

    fn buttons(&self) -> ButtonList {
        self.back.list()
    }
}

//! Each game's achievements.

use crate::engine::color::Color;
use crate::game::achievements::{self, Achievement};
use crate::gfx::{Font, Gfx};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around};
use crate::scenes::{Arcade, Frame, Scene, Transition};
use crate::ui::theme::{self, GOLD, INK, MUTED};
use crate::ui::{Widget, draw_icon};

pub struct Trophies {
    game: usize,
    achievements: Vec<Achievement>,
    /// A step to another game, or `None` to go back.
    buttons: Buttons<Option<i32>>,
}

impl Trophies {
    pub fn new(game: usize, arcade: &Arcade) -> Self {
        Self {
            game,
            achievements: achievements::of(arcade.catalogue.games[game].id),
            buttons: Buttons::default(),
        }
    }
}

impl Scene for Trophies {
    fn name(&self) -> &'static str {
        "trophies"
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let (mut page, count) = (Page::new(frame), arcade.catalogue.games.len());
        let chooser = Widget::button(
            page.body.cut_top(page.row),
            arcade.catalogue.games[self.game].game_info.title,
            Some(1),
        );
        let widgets = vec![
            chooser
                .value(format!("{} of {count}", self.game + 1))
                .stepping(Some(-1), Some(1)),
            page.back_button(None),
        ];
        match self.buttons.update(widgets, Some(None), frame, arcade) {
            Some(None) => return Transition::Pop,
            Some(Some(step)) => {
                self.game = around(self.game, step, count);
                self.achievements = achievements::of(arcade.catalogue.games[self.game].id);
            }
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let (mut page, game) = (Page::new(frame), arcade.catalogue.games[self.game].id);
        page.draw(gfx, frame, "Trophies");
        self.buttons.draw(gfx, frame);
        page.body.cut_top(page.row + GAP * 2.0);
        for (index, achievement) in self.achievements.iter().enumerate() {
            let date = arcade
                .profile()
                .records
                .achievements
                .get(&format!("{game}/{}", achievement.id));
            let mut cell = page.cell(page.body, index, self.achievements.len(), 84.0);
            gfx.rounded(cell, 12.0, INK.faded(0.6));
            let (badge, size) = (
                cell.cut_left(72.0).centre(),
                (cell.height() - 12.0).min(56.0),
            );
            draw_icon(
                gfx,
                "medal",
                badge,
                size,
                if date.is_some() {
                    Color::WHITE
                } else {
                    Color::hex(0x4a4060)
                },
            );
            if date.is_none() {
                draw_icon(gfx, "icon-lock", badge, size * 0.4, MUTED);
            }
            let mut text = cell.grown(-4.0, -5.0);
            let mut heading = text.cut_top(text.height() * 0.45);
            gfx.text(
                date.map_or("", String::as_str),
                Font::new(13.0, MUTED).right(),
                heading.cut_right(86.0),
            );
            gfx.text(
                &achievement.title,
                Font::new(19.0, if date.is_some() { GOLD } else { theme::CREAM }).left(),
                heading,
            );
            gfx.text(&achievement.describe, theme::NOTE.left().top(), text);
        }
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

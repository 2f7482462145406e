//! Each game's achievements.

use crate::engine::color::Color;
use crate::engine::math::Rect;
use crate::game::achievements::{self, Achievement};
use crate::gfx::{Font, Gfx};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around};
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, GOLD, INK, MUTED};
use crate::ui::{Widget, draw_icon};

#[derive(Clone, Copy)]
enum Choice {
    Game(i32),
    Back,
}

pub struct Trophies {
    game: usize,
    game_id: &'static str,
    achievements: Vec<Achievement>,
    buttons: Buttons<Choice>,
}

impl Trophies {
    pub fn new(game: usize, arcade: &Arcade) -> Self {
        Self {
            game,
            game_id: arcade.catalogue.games[game].id,
            achievements: achievements::of(arcade.catalogue.games[game].id),
            buttons: Buttons::default(),
        }
    }
}

/// `date` is when it was earned, if it has been.
fn draw_trophy(gfx: &mut Gfx, achievement: &Achievement, date: Option<&str>, mut cell: Rect) {
    let is_earned = date.is_some();
    gfx.rounded(cell, 12.0, INK.faded(0.85));
    let badge = cell.cut_left(72.0).centre();
    let size = (cell.height() - 12.0).min(56.0);
    if is_earned {
        draw_icon(gfx, "medal", badge, size, Color::WHITE);
    } else {
        draw_icon(gfx, "medal", badge, size, Color::hex(0x4a4060));
        draw_icon(gfx, "icon-lock", badge, size * 0.4, MUTED);
    }
    let mut text = cell.grown(-4.0, -5.0);
    let mut heading = text.cut_top((text.height() * 0.45).max(20.0));
    let date_font = Font::new(13.0, MUTED).right();
    gfx.text(date.unwrap_or(""), date_font, heading.cut_right(86.0));
    let color = if is_earned { GOLD } else { theme::CREAM };
    gfx.text(
        &achievement.text.to_string(),
        Font::new(19.0, color).left(),
        heading,
    );
    gfx.text(
        &achievement.description().to_string(),
        theme::NOTE.left().top(),
        text,
    );
}

impl Scene for Trophies {
    fn name(&self) -> SceneName {
        SceneName::Trophies
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let mut page = Page::new(frame);
        let count = arcade.catalogue.games.len();
        let title = arcade.catalogue.games[self.game].game_info.title;
        let chooser = Widget::button(page.body.cut_top(page.row), title, Choice::Game(1))
            .value(tr!("trophies-page", page = self.game + 1, pages = count))
            .stepping(Choice::Game(-1), Choice::Game(1));
        let widgets = vec![chooser, page.back_button(Choice::Back)];
        let choice = self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade);
        match choice {
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Game(step)) => {
                self.game = around(self.game, step, count);
                self.game_id = arcade.catalogue.games[self.game].id;
                self.achievements = achievements::of(self.game_id);
            }
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let mut page = Page::new(frame);
        page.draw(gfx, frame, &tr!("trophies-title"));
        self.buttons.draw(gfx, frame);
        page.body.cut_top(page.row + GAP * 2.0);
        for (index, achievement) in self.achievements.iter().enumerate() {
            let key = format!("{}/{}", self.game_id, achievement.id);
            let date = arcade.profile().records.achievements.get(&key);
            let cell = page.cell(page.body, index, self.achievements.len(), 84.0);
            draw_trophy(gfx, achievement, date.map(String::as_str), cell);
        }
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.game_id)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

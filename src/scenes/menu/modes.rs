//! A game's endless levels as a grid of pictures, each with its best score.

use crate::catalogue::{Game, Level};
use crate::engine::math::{Rect, vec2};
use crate::game::unlocks::{self, UnlockKind};
use crate::gfx::{Font, Gfx};
use crate::play::Launch;
use crate::profile::Profile;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::collection::deed_text;
use crate::scenes::layout::{GAP, Page};
use crate::scenes::thumbnail::draw_thumbnail;
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{CREAM, INK};
use crate::ui::{Widget, draw_icon, draw_stars};

/// Fewer are found easily enough in the list of levels.
const MIN_MODES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Mode(usize),
    Back,
}

pub struct Modes {
    game: &'static str,
    levels: Vec<Level>,
    buttons: Buttons<Choice>,
}

fn modes_of(game: &Game) -> impl Iterator<Item = &Level> {
    let levels = game.levels().iter();
    levels.filter(|level| level.info().goals.is_endless())
}

pub fn has_many(game: &Game) -> bool {
    modes_of(game).count() >= MIN_MODES
}

impl Modes {
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.id,
            levels: modes_of(game).cloned().collect(),
            buttons: Buttons::default(),
        }
    }

    fn is_open(&self, index: usize, profile: &Profile) -> bool {
        profile.is_unlocked(&self.levels, index)
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let page = Page::new(frame);
        let columns = if frame.is_upright() { 2 } else { 3 };
        let pitch = (page.body.height() + GAP) / self.levels.len().div_ceil(columns) as f32;
        let mut widgets = Vec::new();
        for (index, level) in self.levels.iter().enumerate() {
            let mut column = page.body.column(index % columns, columns, GAP);
            column.cut_top(pitch * (index / columns) as f32);
            let area = column.cut_top(pitch - GAP);
            // What is on it is drawn by `draw_mode`.
            let button = Widget::button(area, &level.info().name, Choice::Mode(index));
            widgets.push(button.captioned(""));
        }
        widgets.push(page.back_button(Choice::Back));
        widgets
    }

    fn draw_mode(&self, gfx: &mut Gfx, index: usize, area: Rect, arcade: &Arcade) {
        let level = &self.levels[index];
        let info = level.info();
        let record = arcade.profile().record(&level.key());
        let color = self.buttons.text_color(Choice::Mode(index));
        let mut text = area.grown(-12.0, -10.0).moved(vec2(0.0, -2.0));
        let picture = text.cut_top(text.height() * 0.48);
        draw_thumbnail(gfx, level, picture);
        text.cut_top(4.0);
        let mut heading = text.cut_top(26.0);
        draw_stars(gfx, heading.cut_right(68.0).centre(), 20.0, record.stars);
        gfx.text(
            &info.name.to_string(),
            Font::new(20.0, color).left(),
            heading,
        );

        let unlock = unlocks::find(self.game, UnlockKind::Level, &info.id);
        let standing = match (unlock, record.best()) {
            (Some(unlock), _) if !self.is_open(index, arcade.profile()) => {
                gfx.fill(picture, INK.faded(0.4));
                draw_icon(gfx, "icon-lock", picture.centre(), 34.0, CREAM);
                deed_text(unlock, arcade)
            }
            (_, Some(best)) => tr!("level-select-best", best = best),
            (_, None) => tr!("level-select-not-played"),
        };
        gfx.text(
            &standing,
            Font::new(16.0, color).left(),
            text.cut_bottom(24.0),
        );
        gfx.text(
            &info.describe.to_string(),
            Font::new(14.0, color).left().top(),
            text,
        );
    }
}

impl Scene for Modes {
    fn name(&self) -> SceneName {
        SceneName::Modes
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let widgets = self.widgets(frame);
        match self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade)
        {
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Mode(index)) if self.is_open(index, arcade.profile()) => {
                return Transition::Switch(Route::Play(Launch::of(&self.levels[index])));
            }
            Some(Choice::Mode(_)) => arcade.sound.menu("denied"),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        Page::new(frame).draw_with_logo(gfx, frame, self.game);
        self.buttons.draw(gfx, frame);
        for widget in &self.buttons.widgets {
            if let Choice::Mode(index) = widget.action {
                self.draw_mode(gfx, index, widget.area, arcade);
            }
        }
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.game)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

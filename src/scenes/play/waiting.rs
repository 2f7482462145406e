//! What is shown while a watched file cannot be played, until it is mended.

use crate::engine::math::Rect;
use crate::gfx::{Font, Gfx};
use crate::scenes::buttons::{BackButton, ButtonList};
use crate::scenes::layout::Page;
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::draw_icon;
use crate::ui::theme::{CREAM, INK, PINK};

/// For a file that has never been valid, and so has no last good level to show.
#[derive(Default)]
pub struct Waiting {
    back: BackButton,
}

pub fn draw_problem(gfx: &mut Gfx, screen: Rect, problem: &str) {
    let mut area = screen.grown(-60.0, -40.0).cut_bottom(110.0);
    gfx.rounded(area.grown(3.0, 3.0), 17.0, PINK);
    gfx.rounded(area, 14.0, INK);
    let icon_centre = area.cut_left(64.0).centre();
    draw_icon(gfx, "icon-warning", icon_centre, 34.0, PINK);
    let font = Font::new(18.0, CREAM).left();
    gfx.text(problem, font, area.grown(-8.0, -10.0));
}

impl Scene for Waiting {
    fn name(&self) -> SceneName {
        SceneName::Waiting
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.back.pop_if_pressed(frame, arcade)
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let mut page = Page::new(frame);
        page.draw(gfx, frame, &tr!("waiting-title"));
        gfx.text(
            &tr!("waiting-advice"),
            Font::new(24.0, CREAM),
            page.body.cut_top(260.0),
        );
        self.back.draw(gfx, frame);
    }

    fn buttons(&self) -> ButtonList {
        self.back.list()
    }
}

//! The credits, with every game's hero and the rivals taking a bow.

use crate::audio::{MENU, MusicCue};
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::message::{Key, Message, key};
use crate::engine::tween::{Ease, Tween};
use crate::gfx::{Font, Gfx};
use crate::play::RIVALS;
use crate::scenes::buttons::{BackButton, ButtonList};
use crate::scenes::layout::{Page, draw_mascot};
use crate::scenes::pentathlon::draw_portrait;
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, GOLD};

pub const CREDITS_MUSIC: MusicCue = MusicCue::new(MENU, "credits");
const HOP: Tween<f32> = Tween::new(0.0, 10.0, 0.33, Ease::QuadOut).yoyo();
/// Each is a heading, whose `.describe` attribute is what stands under it.
const SECTIONS: [Key; 4] = [
    key!("credits-made-by"),
    key!("credits-inspired-by"),
    key!("credits-built-with"),
    key!("credits-fonts"),
];

#[derive(Default)]
pub struct Credits {
    back: BackButton,
}

fn draw_cast(gfx: &mut Gfx, strip: Rect, now: f32, arcade: &Arcade) {
    let games = &arcade.catalogue.games;
    let count = games.len() + RIVALS.len();
    for index in 0..count {
        let cell = strip.column(index, count, 0.0);
        let hop = HOP.at(now + index as f32 * 0.17);
        let side = Vec2::splat(cell.size().min_element());
        let area = Rect::centred(cell.centre() - vec2(0.0, hop), side);
        match games.get(index) {
            Some(game) => gfx.with_skin(Some(game.id), |gfx| draw_mascot(gfx, "won", area)),
            None => draw_portrait(
                gfx,
                &format!("{}-glad", RIVALS[index - games.len()].id),
                area,
            ),
        }
    }
}

impl Scene for Credits {
    fn name(&self) -> SceneName {
        SceneName::Credits
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.back.pop_if_pressed(frame, arcade)
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let mut page = Page::new(frame);
        page.draw(gfx, frame, &tr!("credits-title"));
        self.back.draw(gfx, frame);
        let is_still = arcade.profile().settings.reduced_motion;
        let now = if is_still { 0.0 } else { frame.now };
        draw_cast(gfx, page.body.cut_top(110.0), now, arcade);
        gfx.text(
            &tr!("credits-thanks"),
            theme::hud(28.0),
            page.body.cut_bottom(50.0),
        );
        for (index, section) in SECTIONS.into_iter().enumerate() {
            let mut cell = page.cell(page.body, index, SECTIONS.len(), 150.0);
            gfx.text(
                &section.to_string(),
                Font::new(22.0, GOLD),
                cell.cut_top(34.0),
            );
            let text = Message::from(section).attribute("describe").to_string();
            gfx.text(&text, theme::BODY.top(), cell);
        }
    }

    fn music(&self) -> Option<MusicCue> {
        Some(CREDITS_MUSIC)
    }

    fn buttons(&self) -> ButtonList {
        self.back.list()
    }
}

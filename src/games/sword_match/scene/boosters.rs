//! The row of boosters.

use super::layout::Layout;
use super::{BREATH, INK, PAPER, Scene};
use crate::engine::math::Vec2;
use crate::game::{GameView, picture};
use crate::games::sword_match::rules::{Booster, Level, SwordMatch};
use crate::gfx::Gfx;
use crate::level::LevelFormat;
use crate::ui::theme::{self, GOLD};

impl Scene {
    pub(super) fn draw_boosters(&self, gfx: &mut Gfx, view: &GameView<SwordMatch>, layout: Layout) {
        if !view.level.has_boosters() {
            return;
        }
        for booster in Booster::ALL {
            let area = layout.booster(booster);
            let count = view.state.boosters.get(booster);
            let is_armed = self.controller.armed == Some(booster);
            gfx.rounded(area, 10.0, INK);
            gfx.rounded(
                area.grown(-2.0, -2.0),
                8.0,
                if is_armed { GOLD } else { PAPER },
            );
            let sprite = picture(gfx, Level::GAME, &format!("shop/{}", booster.name()));
            let size = if is_armed {
                50.0 + 8.0 * BREATH.at(view.now)
            } else {
                50.0
            };
            gfx.draw(
                sprite
                    .at(area.centre())
                    .sized(Vec2::splat(size))
                    .faded(if count > 0 { 1.0 } else { 0.35 }),
            );
            gfx.label(&count.to_string(), theme::hud(18.0), area.at(0.82, 0.82));
        }
    }
}

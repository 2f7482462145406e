//! On the results: the next unlock with its bar, and a moment for each that has just been earned.

use super::card::{self, Card, deed_text, full_title};
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::tween::{Ease, Tween, sequence};
use crate::game::unlocks::Unlock;
use crate::gfx::{Font, Gfx};
use crate::scenes::Arcade;
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK};

const MOMENT_SECONDS: f32 = 3.0;
const POP_IN_AND_OUT: [Tween<f32>; 2] = [
    Tween::new(0.0, 1.0, 0.35, Ease::BackOut),
    Tween::new(1.0, 0.0, 0.2, Ease::QuadIn).delayed(MOMENT_SECONDS - 0.55),
];
/// A profile that was imported can bring dozens. The rest are left for the Collection to show.
const MAX_MOMENTS: usize = 3;

pub struct UnlockNews {
    earned: Vec<&'static Unlock>,
    next: Option<&'static Unlock>,
    /// Seconds since the first moment began, and negative until then.
    age: f32,
    moments_begun: usize,
}

impl UnlockNews {
    pub fn new(cabinet: &str, delay_seconds: f32, arcade: &Arcade) -> Self {
        let mut earned = arcade.profile().unannounced();
        earned.sort_by_key(|unlock| unlock.cabinet != cabinet);
        Self {
            earned,
            next: arcade.profile().next_unlock(cabinet),
            age: -delay_seconds,
            moments_begun: 0,
        }
    }

    /// The index of the unlock that is having its moment.
    fn current(&self) -> Option<usize> {
        let index = (self.age / MOMENT_SECONDS) as usize;
        let has_one = self.age >= 0.0 && index < self.earned.len().min(MAX_MOMENTS);
        has_one.then_some(index)
    }

    /// One that the player leaves before seeing is news on the next results too.
    pub fn update(&mut self, seconds: f32, arcade: &mut Arcade) {
        self.age += seconds;
        if self.current() != Some(self.moments_begun) {
            return;
        }
        let index = self.moments_begun;
        self.moments_begun += 1;
        let shown = if self.moments_begun == MAX_MOMENTS {
            &self.earned[index..]
        } else {
            &self.earned[index..=index]
        };
        arcade.store.mark_announced(shown);
        arcade.sound.sting("unlock");
    }

    /// Ends the moment that is showing, if there is one.
    pub fn skip(&mut self) {
        if let Some(index) = self.current() {
            self.age = (index + 1) as f32 * MOMENT_SECONDS;
        }
    }

    /// What is in sight, for the status.
    pub fn message(&self, arcade: &Arcade) -> Option<String> {
        if let Some(index) = self.current() {
            let name = full_title(self.earned[index]);
            return Some(tr!("unlock-earned-status", name = name));
        }
        let next = self.next?;
        let deed = deed_text(next, arcade);
        Some(tr!(
            "unlock-next-status",
            name = full_title(next),
            deed = deed
        ))
    }

    pub fn draw_next(&self, gfx: &mut Gfx, area: Rect, arcade: &Arcade) {
        gfx.rounded(area, 12.0, INK.faded(0.7));
        let Some(unlock) = self.next else {
            gfx.text(&tr!("unlock-all-open"), theme::BODY, area);
            return;
        };
        let card = Card {
            unlock,
            title: tr!("unlock-next", name = full_title(unlock)),
            detail: deed_text(unlock, arcade),
            has_bar: true,
            color: CREAM,
        };
        card.draw(gfx, area.grown(-10.0, -7.0), arcade);
    }

    /// Over `area`, which has no button in it.
    pub fn draw_moment(&self, gfx: &mut Gfx, area: Rect, arcade: &Arcade) {
        let Some(index) = self.current() else {
            return;
        };
        let presence = sequence(&POP_IN_AND_OUT, self.age % MOMENT_SECONDS);
        let zoom = 0.7 + 0.3 * presence;
        gfx.with_camera(area.centre(), area.centre(), zoom, |gfx| {
            gfx.fading(presence.min(1.0), |gfx| {
                self.draw_earned(gfx, index, area, arcade)
            });
        });
    }

    fn draw_earned(&self, gfx: &mut Gfx, index: usize, area: Rect, arcade: &Arcade) {
        let unlock = self.earned[index];
        gfx.rounded(area.grown(3.0, 3.0), 19.0, GOLD);
        gfx.rounded(area, 16.0, INK);
        gfx.keep_clear(area);
        let mut text = area.grown(-16.0, -8.0);
        let heading = text.cut_top(44.0);
        let unshown = self.earned.len() - index - 1;
        if index + 1 == MAX_MOMENTS && unshown > 0 {
            let more = tr!("unlock-and-more", count = unshown);
            gfx.text(&more, Font::new(16.0, CREAM), text.cut_bottom(24.0));
        }
        let usage_area = text.cut_bottom(30.0);
        let name_area = text.cut_bottom(34.0);
        let is_still = arcade.profile().settings.reduced_motion;
        let turn = if is_still { 0.0 } else { self.age * 0.6 };
        let rays = gfx.sheet("menu/unlocks", 1.0).get("rays").at(text.centre());
        let rays = rays.sized(Vec2::splat(area.height())).rotated(turn);
        gfx.draw(rays.tinted(GOLD.faded(0.6)).glowing());
        let side = text.height().min(110.0);
        card::draw_picture(
            gfx,
            unlock,
            Rect::centred(text.centre(), vec2(side, side)),
            arcade,
        );

        gfx.text(
            &tr!("unlock-earned", game = arcade.title_of(unlock.cabinet)),
            theme::TITLE,
            heading,
        );
        gfx.text(&full_title(unlock), theme::hud(24.0), name_area);
        gfx.text(&card::usage(unlock), Font::new(16.0, GOLD), usage_area);
    }
}

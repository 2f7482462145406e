//! What a climb shows between its fights, in the board's place.

mod chooser;
mod path_map;

pub use chooser::Chooser;

use super::{ART_ZOOM, INK, PAPER, Scene, VERMILION};
use crate::engine::math::{Rect, Vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::engine::updater::TICK;
use crate::game::GameView;
use crate::games::sword_match::rules::{Goods, Offer, Power, Question, StopKind, SwordMatch};
use crate::gfx::{Font, Gfx, Sheet, Sprite};
use crate::text::tr;
use crate::ui::draw_icon;
use crate::ui::theme::GOLD;
use chooser::{HEADING_HEIGHT, offer_area};
use std::rc::Rc;

const FADE_IN: Tween<f32> = Tween::new(0.0, 1.0, 0.3, Ease::QuadOut);

pub fn relic_art(gfx: &mut Gfx) -> Rc<Sheet> {
    gfx.sheet("sword-match/relics", ART_ZOOM * 1.3)
}

/// A designer's own relic has no picture of its own.
pub fn relic_picture(gfx: &mut Gfx, relic: &Power) -> Sprite {
    let art = relic_art(gfx);
    let has_own = art.has(&relic.name);
    art.get(if has_own { &relic.name } else { "charm" })
}

fn stop_picture(kind: StopKind) -> &'static str {
    match kind {
        StopKind::Fight => "stop-fight",
        StopKind::Elite | StopKind::Boss => "stop-elite",
        StopKind::Rest => "stop-rest",
        StopKind::Shop => "stop-shop",
    }
}

fn heading(question: Question) -> String {
    match question {
        Question::Relic => tr!("sword-match-choose-relic"),
        Question::Path => tr!("sword-match-choose-path"),
        Question::Rest => tr!("sword-match-choose-rest"),
        Question::Shop => tr!("sword-match-choose-shop"),
    }
}

struct Card {
    title: String,
    text: String,
    picture: Option<Sprite>,
}

fn card_of(gfx: &mut Gfx, view: &GameView<SwordMatch>, goods: Goods) -> Card {
    match goods {
        Goods::Relic(index) => {
            let relic = &view.level.powers[index];
            Card {
                title: relic.title.to_string(),
                text: relic.describe.to_string(),
                picture: Some(relic_picture(gfx, relic)),
            }
        }
        Goods::Mend(amount) => Card {
            title: tr!("sword-match-offer-mend"),
            text: tr!("sword-match-offer-mend-amount", amount = amount),
            picture: Some(relic_art(gfx).get("stop-rest")),
        },
        Goods::Train(amount) => Card {
            title: tr!("sword-match-offer-train"),
            text: tr!("sword-match-offer-train-amount", amount = amount),
            picture: Some(relic_art(gfx).get("train")),
        },
        Goods::Leave | Goods::Stop(_) => Card {
            title: tr!("sword-match-offer-leave"),
            text: String::new(),
            picture: None,
        },
    }
}

fn draw_card(gfx: &mut Gfx, view: &GameView<SwordMatch>, offer: Offer, area: Rect, is_lit: bool) {
    let card = card_of(gfx, view, offer.goods);
    let (rim, width) = if is_lit { (VERMILION, 4.0) } else { (INK, 2.0) };
    let fill = PAPER.lerp_to(GOLD, if is_lit { 0.45 } else { 0.08 });
    gfx.rounded(area, 12.0, rim);
    gfx.rounded(area.grown(-width, -width), 12.0 - width, fill);
    let mut inside = area.grown(-10.0, -6.0);
    let side = inside.height().min(76.0);
    let icon = Rect::centred(inside.cut_left(side).centre(), Vec2::splat(side));
    inside.cut_left(10.0);
    let price = view.state.price_of(view.level, offer);
    if price > 0 {
        let mut tag = inside.cut_right(74.0);
        let coin = relic_art(gfx).get("coin").at(tag.cut_left(28.0).centre());
        gfx.draw(coin.sized(Vec2::splat(26.0)));
        let can_pay = view.state.can_take(view.level, offer);
        let color = if can_pay { INK } else { VERMILION };
        gfx.text(&price.to_string(), Font::new(22.0, color), tag);
        if !can_pay {
            draw_icon(gfx, "icon-lock", tag.at(0.5, 0.92), 16.0, VERMILION);
        }
    }
    match card.picture {
        Some(sprite) => gfx.draw(sprite.filling(icon)),
        None => draw_icon(gfx, "icon-right", icon.centre(), side * 0.5, INK),
    }
    let title_font = Font::new(21.0, VERMILION.lerp_to(INK, 0.3)).left();
    if card.text.is_empty() {
        gfx.text(&card.title, title_font, inside);
        return;
    }
    gfx.text(
        &card.title,
        title_font,
        inside.cut_top(inside.height() * 0.38),
    );
    gfx.text(&card.text, Font::new(17.0, INK).left().top(), inside);
}

impl Scene {
    pub(super) fn draw_choice(
        &self,
        gfx: &mut Gfx,
        art: &Sheet,
        view: &GameView<SwordMatch>,
        room: Rect,
    ) {
        let (Some(climb), Some(choice)) = (&view.state.climb, view.state.choice()) else {
            return;
        };
        let focus = self.chooser.focus.min(choice.offers.len() - 1);
        gfx.fading(FADE_IN.at(self.choice_ticks as f32 * TICK), |gfx| {
            gfx.rounded(room.grown(3.0, 3.0), 18.0, INK);
            gfx.rounded(room, 15.0, PAPER);
            gfx.draw(
                art.get("branch")
                    .filling(room.grown(-4.0, -4.0).cut_top(120.0).cut_left(170.0))
                    .faded(0.25),
            );
            let title = room.grown(-20.0, -8.0).cut_top(HEADING_HEIGHT - 10.0);
            gfx.text(&heading(choice.question), Font::new(28.0, INK), title);
            if choice.question == Question::Path {
                path_map::draw(gfx, view, room, climb, choice, focus);
                return;
            }
            for (index, &offer) in choice.offers.iter().enumerate() {
                let area = offer_area(room, climb, choice, index);
                let is_lit = index == focus && view.device.is_some();
                draw_card(gfx, view, offer, area, is_lit);
            }
        });
    }
}

//! Drawing an offer: the level-up cards, or an open chest. It runs on a clock of its own, since the
//! game's stands still while it shows.

use super::card_menu::{self, CARD_SIZE, CardMenu, MenuEntry, MenuItem};
use super::{SPIN, text};
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, Vec2, direction, rect, unit_at, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::game::GameView;
use crate::games::survivor::rules::{Build, Card, Level, Offer, Survivor};
use crate::gfx::{Font, Gfx, Sheet};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED, PINK, TEAL};
use crate::ui::{Widget, seats};

const OVERLAY: Color = Color::BLACK.faded(0.4);
const TITLE_AT: Vec2 = vec2(SCREEN.x * 0.5, SCREEN.y * 0.2);
const DEAL: Tween<f32> = Tween::new(0.5, 1.0, 0.22, Ease::BackOut);
const SHINE: Tween<f32> = Tween::new(0.5, 0.9, 0.5, Ease::SineInOut).yoyo();

pub fn draw(
    gfx: &mut Gfx,
    art: &Sheet,
    view: &GameView<Survivor>,
    offer: &Offer,
    menu: &CardMenu,
    seconds: f32,
) {
    gfx.fill(view.screen, OVERLAY);
    let build = &view.state.witches[offer.seat].build;
    let seat_color = view.seat_color(offer.seat);
    let heading = Font::new(52.0 * DEAL.at(seconds), seat_color.unwrap_or(GOLD)).outlined(INK);
    if offer.is_chest {
        draw_chest(gfx, art, seconds);
        let evolved = matches!(offer.cards[..], [Card::Weapon(index)] if view.level.weapons[index].is_evolved);
        let title = if evolved {
            tr!("survivor-chest-evolved")
        } else {
            tr!("survivor-chest-treasure")
        };
        gfx.label(&title, heading, vec2(TITLE_AT.x, 486.0));
    } else {
        gfx.label(&tr!("survivor-offer-level-up"), heading, TITLE_AT);
        let prompt = if menu.is_banishing {
            tr!("survivor-offer-choose-to-banish")
        } else if seat_color.is_some() {
            tr!(
                "survivor-offer-seat-chooses",
                player = seats::name(offer.seat)
            )
        } else {
            tr!("survivor-offer-choose")
        };
        gfx.label(&prompt, theme::hud(20.0), TITLE_AT + vec2(0.0, 48.0));
    }
    for side in [-1.0, 1.0] {
        let at = vec2(TITLE_AT.x + side * 370.0, SCREEN.y * 0.6);
        view.draw_badge(gfx, offer.seat, at, 96.0 * DEAL.at(seconds));
    }
    let has_focus = |item| item == menu.focus && menu.takes_input() && view.device.is_some();
    for (index, MenuEntry { item, area }) in card_menu::cards(offer).into_iter().enumerate() {
        let card = offer.cards[index];
        let is_lit = has_focus(item) || offer.is_chest;
        let scale = DEAL.delayed(0.04 * index as f32).at(seconds) * if is_lit { 1.07 } else { 1.0 };
        gfx.with_camera(CARD_SIZE / 2.0, area.centre(), scale, |gfx| {
            if is_lit {
                let color = if menu.is_banishing { PINK } else { GOLD };
                gfx.draw(
                    gfx.ui("glow")
                        .at(CARD_SIZE / 2.0)
                        .sized(CARD_SIZE * 2.0)
                        .tinted(color.faded(SHINE.at(seconds)))
                        .glowing(),
                );
                gfx.rounded(Rect::sized(CARD_SIZE).grown(3.0, 3.0), 16.0, CREAM);
            }
            let mut rank = build.rank(card);
            // What a chest shows, it has already given.
            if offer.is_chest {
                rank = rank.saturating_sub(1);
            }
            draw_card(gfx, art, view.level, build, card, rank);
        });
    }
    for MenuEntry { item, area } in card_menu::buttons(offer, &view.state.progression) {
        let uses = card_menu::uses_left(item, &view.state.progression);
        let label = match item {
            MenuItem::Reroll => tr!("survivor-offer-reroll", uses = uses),
            MenuItem::Skip => tr!("survivor-offer-skip", uses = uses),
            MenuItem::Banish => tr!("survivor-offer-banish", uses = uses),
            MenuItem::Card(_) => continue,
        };
        Widget::button(area, label, ()).draw(gfx, has_focus(item), 0.0);
    }
}

fn draw_chest(gfx: &mut Gfx, art: &Sheet, seconds: f32) {
    let at = TITLE_AT + vec2(0.0, 26.0);
    let rotation = unit_at(SPIN.at(seconds) * 0.3);
    for index in 0..12 {
        let ray = direction(index, 12).rotate(rotation);
        let beam = gfx
            .ui("glow")
            .at(at + ray * 110.0 * DEAL.at(seconds))
            .sized(vec2(330.0, 46.0));
        gfx.draw(beam.facing(ray).tinted(GOLD.faded(0.5)).glowing());
    }
    gfx.draw(art.get("chest-open").at(at).scaled(DEAL.at(seconds)));
}

fn draw_card(gfx: &mut Gfx, art: &Sheet, level: &Level, build: &Build, card: Card, rank: u32) {
    let icons = gfx.sheet("survivor/icons", 1.0);
    gfx.draw(art.get("card").filling(Rect::sized(CARD_SIZE)));
    gfx.draw(icons.get(text::icon(card, level)).at(vec2(88.0, 66.0)));
    gfx.text(
        &text::title(card, level),
        Font::new(19.0, GOLD),
        rect(12.0, 116.0, 152.0, 24.0),
    );
    gfx.text(
        &text::card_description(card, rank, build, level),
        Font::new(15.0, CREAM),
        rect(12.0, 142.0, 152.0, 51.0),
    );
    if matches!(card, Card::Weapon(_) | Card::Passive(_)) {
        let tag = rect(46.0, -9.0, 84.0, 24.0);
        gfx.rounded(tag.grown(2.0, 2.0), 14.0, INK);
        gfx.rounded(tag, 12.0, if rank == 0 { TEAL } else { GOLD });
        let label = if rank == 0 {
            tr!("survivor-card-new")
        } else {
            tr!("survivor-card-level", level = rank + 1)
        };
        gfx.text(&label, Font::new(15.0, INK), tag);
    }
    if let Some((partner, is_held)) = text::evolution_partner(card, build, level) {
        let name = text::title(partner, level);
        let hint = if matches!(card, Card::Weapon(_)) {
            tr!("survivor-card-evolves-with", passive = name)
        } else {
            tr!("survivor-card-evolves", weapon = name)
        };
        gfx.draw(
            icons
                .get(text::icon(partner, level))
                .filling(rect(26.0, 196.0, 28.0, 28.0)),
        );
        gfx.text(
            &hint,
            Font::new(12.0, if is_held { TEAL } else { MUTED }).left(),
            rect(58.0, 195.0, 104.0, 30.0),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_overlay_and_title_keep_the_look_of_the_classic_game() {
        assert_eq!(OVERLAY.a, 0.4);
        assert_eq!(TITLE_AT.y, 108.0);
    }
}

//! The lobby's four cards: who is in each seat, and how to take the next one.

use super::lobby::Choice;
use crate::engine::MAX_PLAYERS;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::game::picture;
use crate::game::shop::ShopItem;
use crate::game::team::{Player, Seat, Team};
use crate::gfx::{Font, Gfx};
use crate::input::{Device, KeyboardHalf, Source};
use crate::scenes::Frame;
use crate::scenes::layout::GAP;
use crate::text::tr;
use crate::ui::theme::{CREAM, INK, MUTED};
use crate::ui::{Widget, draw_icon, seats};

const BUTTON_HEIGHT: f32 = 42.0;
const POP: Tween<f32> = Tween::new(0.4, 1.0, 0.4, Ease::BackOut);

pub struct SeatCards<'a> {
    pub team: &'a Team,
    /// The heroes that the profile owns, and the game that they are of.
    pub heroes: &'a [ShopItem],
    pub game: &'a str,
    pub area: Rect,
}

impl SeatCards<'_> {
    /// In one row, or in two on an upright screen.
    fn card(&self, seat: usize) -> Rect {
        if self.area.width() > self.area.height() * 2.0 {
            return self.area.column(seat, MAX_PLAYERS, GAP);
        }
        let mut card = self.area.column(seat % 2, 2, GAP);
        let height = (card.height() - GAP) / 2.0;
        if seat < 2 {
            card.cut_top(height)
        } else {
            card.cut_bottom(height)
        }
    }

    /// The upper and the lower row of a card's buttons.
    fn rows(&self, seat: usize) -> [Rect; 2] {
        let mut inside = self.card(seat).grown(-8.0, -8.0);
        let lower = inside.cut_bottom(BUTTON_HEIGHT);
        inside.cut_bottom(4.0);
        [inside.cut_bottom(BUTTON_HEIGHT), lower]
    }

    fn hero_of(&self, seat: &Seat) -> Option<&ShopItem> {
        self.heroes
            .iter()
            .find(|hero| Some(&hero.id) == seat.hero.as_ref())
    }

    pub fn widgets(&self, device: Device) -> Vec<Widget<Choice>> {
        let mut widgets = Vec::new();
        for (index, seat) in self.team.seats.iter().enumerate() {
            let [upper, mut lower] = self.rows(index);
            if let Some(hero) = self.hero_of(seat) {
                widgets.push(Widget::button(upper, &hero.text, Choice::Hero(index)));
            }
            if matches!(seat.player, Player::Bot(_)) {
                let area = lower.cut_left(lower.width() - BUTTON_HEIGHT - 8.0);
                lower.cut_left(4.0);
                widgets.push(
                    Widget::button(area, tr!("team-skill"), Choice::Skill(index)).icon("icon-bot"),
                );
            }
            let label = tr!("team-remove", player = seats::name(index));
            let leave = Widget::button(lower, label, Choice::Leave(index));
            widgets.push(leave.captioned(tr!("team-leave")).icon("icon-cross"));
        }
        let free = self.team.seats.len();
        if free < MAX_PLAYERS {
            let [upper, lower] = self.rows(free);
            let pointer = if device == Device::Touch {
                Source::Corner
            } else {
                Source::Mouse
            };
            if pointer == Source::Corner || !self.team.has_seated(pointer) {
                let join = Widget::button(upper, tr!("team-join"), Choice::Join(pointer));
                widgets.push(join.icon(pointer.icon()));
            }
            widgets.push(
                Widget::button(lower, tr!("team-add-a-bot"), Choice::AddBot).icon("icon-bot"),
            );
        }
        widgets
    }

    /// `joined_at` is when the last seat was taken.
    pub fn draw(&self, gfx: &mut Gfx, frame: Frame, joined_at: f32) {
        for index in 0..MAX_PLAYERS {
            let card = self.card(index);
            let mut top = card.grown(-10.0, -8.0);
            top.max.y = self.rows(index)[0].min.y - 2.0;
            let Some(seat) = self.team.seats.get(index) else {
                gfx.rounded(card, 14.0, INK.faded(0.75));
                self.draw_free(gfx, index, top);
                continue;
            };
            gfx.rounded(card, 14.0, seats::color(index));
            gfx.rounded(card.grown(-3.0, -3.0), 12.0, INK);
            let mut label = top.cut_bottom(28.0);
            let name = seat.player.name().to_string();
            let spare = label.width() - gfx.text_width(&name, 17.0) - 30.0;
            label.cut_left((spare / 2.0 - 2.0).max(0.0));
            draw_icon(
                gfx,
                seat.player.icon(),
                label.cut_left(28.0).centre(),
                20.0,
                CREAM,
            );
            gfx.text(&name, Font::new(17.0, CREAM).left(), label);
            let mut size = top.height().min(76.0) * 0.85;
            if index + 1 == self.team.seats.len() {
                size *= POP.at(frame.now - joined_at);
            }
            let mut at = top.centre();
            if let Some(hero) = self.hero_of(seat) {
                let sprite = picture(gfx, self.game, &hero.picture);
                let area = Rect::centred(at + vec2(40.0, 0.0), Vec2::splat(size));
                gfx.draw(sprite.filling(area.fit(sprite.size)));
                at.x -= 40.0;
            }
            seats::draw_badge(gfx, index, at, size);
        }
    }

    fn draw_free(&self, gfx: &mut Gfx, index: usize, top: Rect) {
        if index > self.team.seats.len() {
            gfx.fading(0.25, |gfx| {
                seats::draw_badge(gfx, index, self.card(index).centre(), 60.0)
            });
            return;
        }
        let is_free = |half| !self.team.has_seated(Source::Keys(half));
        let text = match KeyboardHalf::BOTH.map(is_free) {
            [true, true] => tr!("team-join-by-any"),
            [true, false] => tr!("team-join-by-left-keys"),
            [false, true] => tr!("team-join-by-right-keys"),
            [false, false] => tr!("team-join-by-pad"),
        };
        gfx.text(&text, Font::new(17.0, MUTED), top);
    }
}

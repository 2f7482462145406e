//! A game's shop: heroes to choose between, and items to buy and sell back.

use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::game::picture;
use crate::game::shop::{Shop, ShopItem};
use crate::gfx::{Font, Gfx};
use crate::profile::Wallet;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page};
use crate::scenes::{Arcade, Frame, Scene, Transition};
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED, TEAL};
use crate::ui::{Widget, draw_icon};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Hero(usize),
    Buy(usize),
    Refund,
    Back,
}

pub struct ShopScreen {
    game: &'static str,
    shop: Shop,
    buttons: Buttons<Choice>,
}

impl ShopScreen {
    pub fn new(game: &'static str, shop: Shop) -> Self {
        Self {
            game,
            shop,
            buttons: Buttons::default(),
        }
    }

    fn widgets(&self, frame: Frame, wallet: &Wallet) -> Vec<Widget<Choice>> {
        let (mut page, Shop { heroes, items, .. }) = (Page::new(frame), &self.shop);
        let refund = Widget::button(
            page.body.cut_bottom(page.row).cut_right(190.0),
            "Refund all",
            Choice::Refund,
        );
        page.body.cut_bottom(GAP);
        // What is on them is drawn by `draw_item`.
        let blank =
            |area, item: &ShopItem, choice| Widget::button(area, &item.title, choice).captioned("");
        let mut widgets = Vec::new();
        if !heroes.is_empty() {
            let strip = (!items.is_empty()).then(|| page.body.cut_top(64.0 + GAP).cut_top(64.0));
            let hero = |(index, hero)| {
                let area = strip.map_or(page.cell(page.body, index, heroes.len(), 96.0), |strip| {
                    strip.column(index, heroes.len(), GAP)
                });
                blank(area, hero, Choice::Hero(index))
                    .enabled(wallet.can_afford(wallet.hero_price(hero).unwrap_or(0)))
            };
            widgets.extend(heroes.iter().enumerate().map(hero));
        }
        for (index, item) in items.iter().enumerate() {
            let area = page.cell(page.body, index, items.len(), 84.0);
            widgets.push(
                blank(area, item, Choice::Buy(index)).enabled(
                    wallet
                        .offer(item)
                        .is_some_and(|offer| wallet.can_afford(offer.price)),
                ),
            );
        }
        widgets.extend((!items.is_empty()).then(|| {
            refund
                .icon("icon-retry")
                .enabled(wallet.has_something_to_refund())
        }));
        widgets.push(page.back_button(Choice::Back));
        widgets
    }

    fn draw_item(&self, gfx: &mut Gfx, item: &ShopItem, mut area: Rect, colors: [Color; 2]) {
        let (sprite, side) = (
            picture(gfx, self.game, &item.picture),
            area.height().min(60.0),
        );
        let place = Rect::centred(
            area.cut_left(side + 10.0).centre() - vec2(3.0, 0.0),
            Vec2::splat(side),
        );
        gfx.draw(sprite.filling(place.fit(sprite.size)));
        area = area.grown(0.0, ((56.0 - area.height()) / 2.0).min(0.0));
        gfx.text(
            &item.title,
            Font::new(18.0, colors[0]).left(),
            area.cut_top((area.height() * 0.5).min(24.0)),
        );
        gfx.text(
            &item.describe,
            Font::new(14.0, colors[1]).left().top(),
            area,
        );
    }

    fn draw_money(&self, gfx: &mut Gfx, amount: &str, font: Font, mut area: Rect) {
        let (coin, side) = (
            picture(gfx, self.game, &self.shop.picture),
            area.height().min(28.0),
        );
        gfx.draw(
            coin.at(area.cut_left(side + 6.0).centre())
                .sized(Vec2::splat(side * 0.9)),
        );
        gfx.text(amount, font.left(), area);
    }
}

impl Scene for ShopScreen {
    fn name(&self) -> &'static str {
        "shop"
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let widgets = self.widgets(frame, &arcade.profile().wallet(self.game));
        match self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade)
        {
            None => {}
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Hero(index)) => arcade
                .store
                .choose_hero(self.game, &self.shop.heroes[index]),
            Some(Choice::Buy(index)) => arcade.store.buy(self.game, &self.shop.items[index]),
            Some(Choice::Refund) => arcade.store.refund(self.game),
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let (mut page, wallet) = (Page::new(frame), arcade.profile().wallet(self.game));
        page.draw(gfx, frame, "Shop");
        self.buttons.draw(gfx, frame);
        let balance = page
            .body
            .cut_bottom(page.row)
            .cut_left(page.body.width() - 200.0);
        let money = match wallet.debt() {
            0 => format!("{} {}", wallet.money(), self.shop.money),
            debt => format!("{debt} {} owed: they were spent twice", self.shop.money),
        };
        self.draw_money(gfx, &money, theme::hud(24.0), balance);
        for widget in &self.buttons.widgets {
            let colors = if self.buttons.focused() == Some(widget.action) {
                [INK; 2]
            } else {
                [CREAM, MUTED]
            };
            let mut area = widget.area.grown(-10.0, -5.0).moved(vec2(0.0, -2.0));
            match widget.action {
                Choice::Hero(index) => {
                    let hero = &self.shop.heroes[index];
                    if let Some(price) = wallet.hero_price(hero) {
                        self.draw_money(
                            gfx,
                            &price.to_string(),
                            Font::new(18.0, colors[0]),
                            area.cut_right(78.0),
                        );
                    }
                    self.draw_item(gfx, hero, area, colors);
                    if arcade
                        .profile()
                        .heroes
                        .get(self.game)
                        .map_or(index == 0, |id| *id == hero.id)
                    {
                        draw_icon(gfx, "disc", widget.area.min + 10.0, 28.0, TEAL);
                        draw_icon(gfx, "icon-check", widget.area.min + 10.0, 18.0, INK);
                    }
                }
                Choice::Buy(index) => {
                    let (item, mut side) = (&self.shop.items[index], area.cut_right(78.0));
                    self.draw_item(gfx, item, area, colors);
                    let held = ProgressBar::new(
                        (wallet.count(item) as f32 / item.prices.len() as f32).min(1.0),
                    );
                    held.draw(
                        gfx,
                        side.cut_bottom(12.0),
                        0.0,
                        BarStyle::new(GOLD).in_segments(item.prices.len() as u32),
                        "",
                    );
                    match wallet.offer(item).map(|offer| offer.price) {
                        Some(price) => self.draw_money(
                            gfx,
                            &price.to_string(),
                            Font::new(18.0, colors[0]),
                            side,
                        ),
                        None => gfx.text("Full", Font::new(17.0, colors[0]), side),
                    }
                }
                Choice::Refund | Choice::Back => {}
            }
        }
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

//! A game's shop: heroes to choose between, and items to buy and sell back.

use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::game::picture;
use crate::game::shop::{Shop, ShopItem};
use crate::game::unlocks::{self, UnlockKind};
use crate::gfx::{Font, Gfx};
use crate::profile::{HeroAccess, Profile, Wallet};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::collection::deed_text;
use crate::scenes::layout::{GAP, Page};
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, GOLD, INK, TEAL};
use crate::ui::{Widget, draw_icon};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Hero(usize),
    Buy(usize),
    ShowHeroes(bool),
    Refund,
    Back,
}

/// What is on it is drawn by `draw_item`.
fn blank_button(area: Rect, item: &ShopItem, choice: Choice) -> Widget<Choice> {
    Widget::button(area, &item.text, choice).captioned("")
}

pub struct ShopScreen {
    game: &'static str,
    shop: Shop,
    /// Heroes and items each have a page.
    shows_heroes: bool,
    buttons: Buttons<Choice>,
}

impl ShopScreen {
    pub fn new(game: &'static str, shop: Shop) -> Self {
        Self {
            game,
            shows_heroes: shop.items.is_empty(),
            shop,
            buttons: Buttons::default(),
        }
    }

    pub fn at_heroes(game: &'static str) -> Self {
        Self {
            shows_heroes: true,
            ..Self::new(game, Shop::of(game).unwrap_or_default())
        }
    }

    fn widgets(&self, frame: Frame, profile: &Profile) -> Vec<Widget<Choice>> {
        let mut page = Page::new(frame);
        let mut foot = page.body.cut_bottom(page.row);
        page.body.cut_bottom(GAP);
        let mut widgets = if self.shows_heroes {
            self.hero_widgets(&page, profile)
        } else {
            self.item_widgets(&page, &profile.wallet(self.game))
        };
        if !self.shop.items.is_empty() {
            let width = if frame.is_upright() { 150.0 } else { 190.0 };
            let refund = Widget::button(foot.cut_right(width), tr!("shop-refund"), Choice::Refund)
                .enabled(profile.wallet(self.game).has_something_to_refund());
            foot.cut_right(GAP);
            widgets.extend(self.page_button(foot.cut_right(width)));
            widgets.push(refund);
        }
        widgets.push(page.back_button(Choice::Back));
        widgets
    }

    /// Leads to the other page, if there is one.
    fn page_button(&self, area: Rect) -> Option<Widget<Choice>> {
        let heroes = self.shop.heroes_text.as_ref()?;
        let label = if self.shows_heroes {
            tr!("shop-upgrades")
        } else {
            heroes.to_string()
        };
        Some(Widget::button(
            area,
            label,
            Choice::ShowHeroes(!self.shows_heroes),
        ))
    }

    fn hero_widgets(&self, page: &Page, profile: &Profile) -> Vec<Widget<Choice>> {
        let heroes = &self.shop.heroes;
        let mut widgets = Vec::new();
        for (index, hero) in heroes.iter().enumerate() {
            let area = page.cell(page.body, index, heroes.len(), 110.0);
            let can_choose = match profile.hero_access(self.game, hero) {
                HeroAccess::Owned => true,
                HeroAccess::ForSale(price) => profile.wallet(self.game).can_afford(price),
                HeroAccess::Locked => false,
            };
            widgets.push(blank_button(area, hero, Choice::Hero(index)).enabled(can_choose));
        }
        widgets
    }

    fn item_widgets(&self, page: &Page, wallet: &Wallet) -> Vec<Widget<Choice>> {
        let items = &self.shop.items;
        let mut widgets = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let area = page.cell(page.body, index, items.len(), 84.0);
            let can_buy = wallet
                .offer(item)
                .is_some_and(|offer| wallet.can_afford(offer.price));
            widgets.push(blank_button(area, item, Choice::Buy(index)).enabled(can_buy));
        }
        widgets
    }

    /// At the left of `area`, which loses that much.
    fn draw_picture(&self, gfx: &mut Gfx, item: &ShopItem, area: &mut Rect) {
        let sprite = picture(gfx, self.game, &item.picture);
        let side = area.height().min(60.0);
        let centre = area.cut_left(side + 10.0).centre() - vec2(3.0, 0.0);
        let picture_area = Rect::centred(centre, Vec2::splat(side));
        gfx.draw(sprite.filling(picture_area.fit(sprite.size)));
    }

    fn draw_item(&self, gfx: &mut Gfx, item: &ShopItem, mut area: Rect, color: Color) {
        self.draw_picture(gfx, item, &mut area);
        area = area.grown(0.0, ((56.0 - area.height()) / 2.0).min(0.0));
        gfx.text(
            &item.text.to_string(),
            Font::new(18.0, color).left(),
            area.cut_top((area.height() * 0.5).min(24.0)),
        );
        gfx.text(
            &item.description().to_string(),
            Font::new(14.0, color).left().top(),
            area,
        );
    }

    /// The price stays by the name, so that the hero's gifts and drawbacks have the whole width.
    fn draw_hero(
        &self,
        gfx: &mut Gfx,
        hero: &ShopItem,
        mut area: Rect,
        color: Color,
        arcade: &Arcade,
    ) {
        self.draw_picture(gfx, hero, &mut area);
        area = area.grown(0.0, ((88.0 - area.height()) / 2.0).min(0.0));
        let mut heading = area.cut_top(25.0);
        let price_area = heading.cut_right(78.0);
        let font = Font::new(18.0, color);
        gfx.text(&hero.text.to_string(), font.left(), heading);
        let deed = unlocks::find(self.game, UnlockKind::Hero, &hero.id)
            .map(|unlock| deed_text(unlock, arcade));
        let mut text = hero.description().to_string();
        match arcade.profile().hero_access(self.game, hero) {
            HeroAccess::Owned => {}
            HeroAccess::ForSale(price) => {
                self.draw_money(gfx, &price.to_string(), font, price_area);
                if let Some(deed) = deed {
                    text = tr!("shop-free-by-deed", description = text, deed = deed);
                }
            }
            HeroAccess::Locked => {
                draw_icon(gfx, "icon-lock", price_area.centre(), 20.0, color);
                text = tr!(
                    "shop-locked-hero",
                    description = text,
                    deed = deed.unwrap_or_default()
                );
            }
        }
        gfx.text(&text, Font::new(15.0, color).left().top(), area);
    }

    fn draw_money(&self, gfx: &mut Gfx, amount: &str, font: Font, mut area: Rect) {
        let coin = picture(gfx, self.game, &self.shop.picture);
        let side = area.height().min(28.0);
        let centre = area.cut_left(side + 6.0).centre();
        gfx.draw(coin.at(centre).sized(Vec2::splat(side * 0.9)));
        gfx.text(amount, font.left(), area);
    }

    /// The price of an item's next rank, over a bar of the ranks that are held.
    fn draw_offer(
        &self,
        gfx: &mut Gfx,
        item: &ShopItem,
        wallet: &Wallet,
        mut area: Rect,
        color: Color,
    ) {
        let ranks = item.prices.len();
        let held = (wallet.count(item) as f32 / ranks as f32).min(1.0);
        let style = BarStyle::new(GOLD).in_segments(ranks as u32);
        ProgressBar::new(held).draw(gfx, area.cut_bottom(12.0), 0.0, style, "");
        match wallet.offer(item) {
            Some(offer) => {
                self.draw_money(gfx, &offer.price.to_string(), Font::new(18.0, color), area);
            }
            None => gfx.text(&tr!("shop-full"), Font::new(17.0, color), area),
        }
    }

    /// Until the player chooses, it is the first hero.
    fn is_chosen_hero(&self, index: usize, arcade: &Arcade) -> bool {
        match arcade.profile().hero(self.game) {
            Some(id) => *id == self.shop.heroes[index].id,
            None => index == 0,
        }
    }
}

impl Scene for ShopScreen {
    fn name(&self) -> SceneName {
        SceneName::Shop
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let widgets = self.widgets(frame, arcade.profile());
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
            Some(Choice::ShowHeroes(shows_heroes)) => {
                self.shows_heroes = shows_heroes;
                self.buttons.focus.index = 0;
            }
            Some(Choice::Refund) => arcade.store.refund(self.game),
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let mut page = Page::new(frame);
        let wallet = arcade.profile().wallet(self.game);
        page.draw(gfx, frame, &self.shop.title().to_string());
        self.buttons.draw(gfx, frame);
        if let Some(currency) = self.shop.currency {
            let mut balance = page.body.cut_bottom(page.row);
            balance.cut_right(if frame.is_upright() { 312.0 } else { 396.0 });
            gfx.keep_clear(balance);
            let money = match wallet.debt() {
                0 => currency.amount(wallet.money()),
                debt => currency.debt(debt),
            };
            self.draw_money(gfx, &money.to_string(), theme::hud(24.0), balance);
        }
        for widget in &self.buttons.widgets {
            let color = self.buttons.text_color(widget.action);
            let mut area = widget.area.grown(-10.0, -5.0).moved(vec2(0.0, -2.0));
            match widget.action {
                Choice::Hero(index) => {
                    let hero = &self.shop.heroes[index];
                    self.draw_hero(gfx, hero, area, color, arcade);
                    if self.is_chosen_hero(index, arcade) {
                        draw_icon(gfx, "disc", widget.area.min + 10.0, 28.0, TEAL);
                        draw_icon(gfx, "icon-check", widget.area.min + 10.0, 18.0, INK);
                    }
                }
                Choice::Buy(index) => {
                    let item = &self.shop.items[index];
                    let offer_area = area.cut_right(78.0);
                    self.draw_item(gfx, item, area, color);
                    self.draw_offer(gfx, item, &wallet, offer_area, color);
                }
                Choice::ShowHeroes(_) | Choice::Refund | Choice::Back => {}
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

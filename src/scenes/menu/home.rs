//! The player's home in a game that has one: a painting, with a plot for each of the shop's buildings.

use crate::catalogue::Level;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::game::picture;
use crate::game::shop::{HomeInfo, Shop, ShopItem};
use crate::game::unlocks::{self, UnlockKind};
use crate::gfx::{Font, Gfx};
use crate::play::Launch;
use crate::profile::Wallet;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::collection::deed_text;
use crate::scenes::layout::GAP;
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK, TEAL};
use crate::ui::{Widget, draw_stars};

const BUILDING_SIZE: f32 = 124.0;
/// Upright, the plots stand in two columns on this part of the screen.
const UPRIGHT_GROUND: Rect = rect(0.0, 150.0, 540.0, 620.0);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Plot(usize),
    Build,
    Defend,
    Back,
}

pub struct Home {
    game: &'static str,
    shop: Shop,
    info: HomeInfo,
    /// Indices into the shop's items.
    buildings: Vec<usize>,
    defence: Level,
    /// An index into `buildings`.
    chosen: usize,
    pop: Tween<f32>,
    buttons: Buttons<Choice>,
}

fn card_area(frame: Frame) -> Rect {
    if frame.is_upright() {
        rect(12.0, 786.0, 516.0, 162.0)
    } else {
        rect(12.0, 444.0, 936.0, 86.0)
    }
}

impl Home {
    /// `None` if the game has no home.
    pub fn new(game: &'static str, arcade: &Arcade) -> Option<Self> {
        let mut shop = Shop::of(game)?;
        let info = shop.home.take()?;
        let defence = arcade.catalogue.built_in(&format!("{game}/{}", info.level));
        let items = 0..shop.items.len();
        Some(Self {
            game,
            buildings: items
                .filter(|&item| shop.items[item].plot.is_some())
                .collect(),
            shop,
            info,
            defence: defence.ok()?,
            chosen: 0,
            pop: Tween::still(1.0),
            buttons: Buttons::default(),
        })
    }

    fn building(&self, index: usize) -> &ShopItem {
        &self.shop.items[self.buildings[index]]
    }

    /// The middle of a plot's ground.
    fn plot(&self, index: usize, frame: Frame) -> Vec2 {
        if !frame.is_upright() {
            return self.building(index).plot.map_or(SCREEN / 2.0, Vec2::from);
        }
        let rows = self.buildings.len().div_ceil(2) as f32;
        let across = 0.27 + 0.46 * (index % 2) as f32;
        UPRIGHT_GROUND.at(across, ((index / 2) as f32 + 0.6) / rows)
    }

    fn is_defence_open(&self, arcade: &Arcade) -> bool {
        let levels = std::slice::from_ref(&self.defence);
        arcade.profile().is_unlocked(levels, 0)
    }

    fn build_button(&self, area: Rect, wallet: &Wallet) -> Widget<Choice> {
        let building = self.building(self.chosen);
        let Some(offer) = wallet.offer(building) else {
            return Widget::button(area, tr!("home-finished"), Choice::Build).enabled(false);
        };
        let (label, caption) = if wallet.count(building) == 0 {
            (
                tr!("home-build"),
                tr!("home-build-for", price = offer.price),
            )
        } else {
            (
                tr!("home-upgrade"),
                tr!("home-upgrade-for", price = offer.price),
            )
        };
        Widget::button(area, label, Choice::Build)
            .captioned(caption)
            .enabled(wallet.can_afford(offer.price))
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let mut widgets = Vec::new();
        for index in 0..self.buildings.len() {
            let centre = self.plot(index, frame) + vec2(0.0, 52.0);
            let area = Rect::centred(centre, vec2(156.0, 44.0));
            widgets.push(Widget::button(
                area,
                &self.building(index).text,
                Choice::Plot(index),
            ));
        }
        let mut card = card_area(frame).grown(-14.0, -14.0);
        let area = if frame.is_upright() {
            card.cut_bottom(54.0)
        } else {
            card.cut_right(250.0)
        };
        widgets.push(self.build_button(area, &arcade.profile().wallet(self.game)));
        let mut top = frame.screen.grown(-12.0, -12.0).cut_top(50.0);
        widgets.push(
            Widget::button(top.cut_left(60.0), tr!("common-back"), Choice::Back).icon("icon-left"),
        );
        let name = &self.defence.info().name;
        let defend = Widget::button(top.cut_right(220.0), name, Choice::Defend).icon("icon-play");
        widgets.push(defend.enabled(self.is_defence_open(arcade)));
        widgets
    }

    fn draw_buildings(&self, gfx: &mut Gfx, frame: Frame, wallet: &Wallet) {
        let art = gfx.sheet(&format!("{}/home", self.game), 1.0);
        for index in 0..self.buildings.len() {
            let building = self.building(index);
            let sprite = match wallet.count(building) {
                0 => art.get("plot"),
                rank => art.frame(&building.id, rank - 1),
            };
            let at = self.plot(index, frame) - vec2(0.0, 26.0);
            let mut size = BUILDING_SIZE;
            if index == self.chosen {
                size *= self.pop.at(frame.now);
                gfx.draw(gfx.ui("glow").at(at).sized(Vec2::splat(230.0)).tinted(GOLD));
            }
            gfx.draw(sprite.at(at).sized(Vec2::splat(size)));
        }
    }

    fn draw_card(&self, gfx: &mut Gfx, frame: Frame, wallet: &Wallet) {
        let building = self.building(self.chosen);
        let mut text = card_area(frame).grown(-14.0, -8.0);
        if frame.is_upright() {
            text.cut_bottom(66.0);
        } else {
            text.cut_right(250.0 + GAP);
        }
        let mut heading = text.cut_top(28.0);
        let stars = heading.cut_right(90.0).centre();
        draw_stars(gfx, stars, 24.0, wallet.count(building) as u8);
        gfx.text(
            &building.text.to_string(),
            Font::new(22.0, GOLD).left(),
            heading,
        );
        let description = building.description().to_string();
        gfx.text(&description, Font::new(17.0, CREAM).left(), text);
    }

    fn draw_heading(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let mut top = frame.screen.grown(-12.0, -12.0).cut_top(50.0);
        top.cut_left(60.0 + GAP);
        top.cut_right(220.0 + GAP);
        let height = if frame.is_upright() { 52.0 } else { 32.0 };
        let below = Rect {
            min: vec2(12.0, top.max.y + GAP),
            max: vec2(frame.screen.max.x - 12.0, top.max.y + GAP + height),
        };
        for area in [top, below] {
            gfx.rounded(area, 12.0, INK.faded(0.88));
            gfx.keep_clear(area);
        }
        if !frame.is_upright() {
            let title = top.cut_left(300.0).grown(-14.0, -6.0);
            gfx.text(
                &self.info.text.to_string(),
                Font::new(26.0, GOLD).left(),
                title,
            );
        }
        if let Some(currency) = self.shop.currency {
            let money = currency.amount(arcade.profile().wallet(self.game).money());
            gfx.text(
                &money.to_string(),
                theme::hud(22.0).right(),
                top.grown(-14.0, -8.0),
            );
        }
        let line = match unlocks::find(self.game, UnlockKind::Level, &self.info.level) {
            Some(unlock) if !self.is_defence_open(arcade) => {
                let level = &self.defence.info().name;
                tr!(
                    "home-locked",
                    level = level,
                    deed = deed_text(unlock, arcade)
                )
            }
            _ => self.info.text.attribute("describe").to_string(),
        };
        gfx.text(&line, Font::new(16.0, TEAL), below.grown(-10.0, -2.0));
    }
}

impl Scene for Home {
    fn name(&self) -> SceneName {
        SceneName::Home
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let widgets = self.widgets(frame, arcade);
        match self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade)
        {
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Defend) => {
                return Transition::Switch(Route::Play(Launch::of(&self.defence)));
            }
            Some(Choice::Plot(index)) => {
                self.chosen = index;
                self.buttons.focus.index = self.buildings.len();
            }
            Some(Choice::Build) => {
                let building = &self.shop.items[self.buildings[self.chosen]];
                arcade.store.buy(self.game, building);
                self.pop = Tween::new(0.5, 1.0, 0.5, Ease::BackOut).delayed(frame.now);
            }
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let painting = picture(gfx, self.game, &self.info.picture);
        let scale = (frame.screen.size() / painting.size).max_element();
        gfx.draw(painting.at(frame.screen.centre()).scaled(scale));
        let wallet = arcade.profile().wallet(self.game);
        self.draw_buildings(gfx, frame, &wallet);
        gfx.rounded(card_area(frame), 14.0, INK.faded(0.9));
        self.draw_card(gfx, frame, &wallet);
        self.draw_heading(gfx, frame, arcade);
        self.buttons.draw(gfx, frame);
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.game)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

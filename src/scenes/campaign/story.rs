//! The cards that come before a level, after it, and at the end.

use super::CampaignRoute;
use super::backdrop::{DIMMED, draw_cover, draw_filling};
use crate::catalogue::campaign::{CAMPAIGN, Card, Outline};
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::gfx::{Font, Gfx};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::GAP;
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD};
use crate::ui::{Widget, draw_panel};

const FADE_IN: Tween<f32> = Tween::new(0.0, 1.0, 0.3, Ease::QuadOut);
/// A picture at least this wide for its height is a scene, and fills the screen. Any other is shown whole.
const SCENE_SHAPE: f32 = 1.5;
const BUTTON_SIZE: Vec2 = vec2(150.0, 50.0);

/// A run of cards. Each holds the index of its level.
#[derive(Clone, Copy)]
pub enum Passage {
    Before(usize),
    After(usize),
    Ending,
}

impl Passage {
    pub(super) fn cards(self, outline: &Outline) -> &[Card] {
        let level = |index: usize| outline.levels.get(index);
        match self {
            Self::Before(index) => level(index).map_or(&[], |level| &level.before),
            Self::After(index) => level(index).map_or(&[], |level| &level.after),
            Self::Ending => &outline.ending,
        }
    }

    pub(super) fn what_follows(self, arcade: &mut Arcade) -> Route {
        match self {
            Self::Before(index) => arcade.route_into_level(index),
            Self::After(index) => arcade.route_onward(index).into(),
            Self::Ending => CampaignRoute::Credits.into(),
        }
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Next,
    Skip,
}

pub struct Story {
    passage: Passage,
    position: usize,
    /// The one at `position`, which a save may change.
    card: Option<Card>,
    age: f32,
    buttons: Buttons<Choice>,
}

impl Story {
    pub fn new(passage: Passage) -> Self {
        Self {
            passage,
            position: 0,
            card: None,
            age: 0.0,
            buttons: Buttons::default(),
        }
    }
}

/// The strip at the foot of the screen that holds the buttons.
fn foot(screen: Rect) -> Rect {
    screen.grown(-20.0, -14.0).cut_bottom(BUTTON_SIZE.y)
}

/// A card over the whole of `screen`, but for the buttons' strip.
pub fn draw_card(gfx: &mut Gfx, screen: Rect, card: &Card) {
    let is_upright = screen.height() > screen.width();
    let margin = if is_upright { 20.0 } else { 90.0 };
    let mut room = screen.grown(-margin, -20.0);
    room.max.y = foot(screen).min.y - GAP;
    let font = Font::new(22.0, CREAM);
    let title_height = if card.title.is_blank() { 0.0 } else { 40.0 };
    let text_height = gfx
        .text_size(&card.text.to_string(), font, room.width() - 64.0)
        .y;
    let height = (text_height + title_height + 52.0).min(room.height() * 0.6);

    let picture = card
        .picture
        .as_ref()
        .and_then(|path| gfx.own_picture(path, 1.0));
    let panel = match picture {
        Some(_) => room.cut_bottom(height),
        None => Rect::centred(room.centre(), vec2(room.width(), height)),
    };
    match picture {
        Some(scene) if scene.size.x / scene.size.y >= SCENE_SHAPE && !is_upright => {
            draw_filling(gfx, scene, screen, Color::WHITE);
        }
        Some(picture) => gfx.draw(picture.filling(room.grown(0.0, -GAP).fit(picture.size))),
        None => {}
    }
    if card.title.is_blank() && card.text.is_blank() {
        return;
    }
    draw_panel(gfx, panel);
    let mut text = panel.grown(-32.0, -22.0);
    gfx.text(
        &card.title.to_string(),
        Font::new(26.0, GOLD).title(),
        text.cut_top(title_height),
    );
    gfx.text(&card.text.to_string(), font, text);
}

impl Scene for Story {
    fn name(&self) -> SceneName {
        SceneName::Story
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let Some(campaign) = arcade.open_campaign() else {
            return Transition::Pop;
        };
        self.age += frame.seconds.clamp(0.0, 0.05);
        let cards = self.passage.cards(&campaign.outline);
        let mut strip = foot(frame.screen);
        let next = Widget::button(
            strip.cut_right(BUTTON_SIZE.x),
            tr!("campaign-next"),
            Choice::Next,
        );
        let mut widgets = vec![next.icon("icon-right")];
        if cards.len() > 1 {
            widgets.push(Widget::button(
                strip.cut_left(110.0),
                tr!("campaign-skip"),
                Choice::Skip,
            ));
        }
        match self
            .buttons
            .update(widgets, Some(Choice::Skip), frame, arcade)
        {
            Some(Choice::Next) => {
                self.position += 1;
                self.age = 0.0;
            }
            Some(Choice::Skip) => self.position = cards.len(),
            None => {}
        }
        self.card = cards.get(self.position).cloned();
        match self.card {
            Some(_) => Transition::Stay,
            None => Transition::Switch(self.passage.what_follows(arcade)),
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let (Some(campaign), Some(card)) = (arcade.open_campaign(), &self.card) else {
            return;
        };
        draw_cover(gfx, frame.screen, &campaign.outline, DIMMED);
        gfx.fading(FADE_IN.at(self.age), |gfx| {
            draw_card(gfx, frame.screen, card)
        });
        let count = self.passage.cards(&campaign.outline).len();
        if count > 1 {
            let place = tr!(
                "my-levels-page-number",
                page = self.position + 1,
                pages = count
            );
            gfx.label(&place, theme::hud(16.0), foot(frame.screen).centre());
        }
        self.buttons.draw(gfx, frame);
    }

    fn message(&self) -> Option<String> {
        self.card.as_ref().map(|card| card.text.to_string())
    }

    fn skin(&self) -> Option<&'static str> {
        Some(CAMPAIGN)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

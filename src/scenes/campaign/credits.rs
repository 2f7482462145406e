//! A campaign's credits, a page at a time.

use super::CampaignRoute;
use super::backdrop::{DIMMED, draw_cover};
use crate::catalogue::campaign::{CAMPAIGN, Credit, Outline};
use crate::engine::math::{Rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::words::Words;
use crate::gfx::{Font, Gfx};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page};
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::Widget;
use crate::ui::theme::{self, GOLD, INK};

const LINES_A_PAGE: usize = 5;
const FADE_IN: Tween<f32> = Tween::new(0.0, 1.0, 0.4, Ease::QuadOut);
const SECONDS_BETWEEN_LINES: f32 = 0.25;

#[derive(Clone, Copy)]
enum Choice {
    Next,
    Leave,
}

#[derive(Default)]
pub struct Credits {
    page: usize,
    age: f32,
    buttons: Buttons<Choice>,
}

/// The author stands in if the campaign names nobody, and the arcade comes last.
fn lines(outline: &Outline) -> Vec<Credit> {
    let mut lines = outline.credits.clone();
    if lines.is_empty() && !outline.author.is_blank() {
        lines.push(Credit {
            role: Words::Plain(tr!("campaign-credit-author")),
            name: outline.author.clone(),
        });
    }
    lines.push(Credit {
        role: Words::Plain(tr!("campaign-made-with")),
        name: Words::Plain(tr!("credits-thanks")),
    });
    lines
}

impl Scene for Credits {
    fn name(&self) -> SceneName {
        SceneName::Credits
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.age += frame.seconds.clamp(0.0, 0.1);
        let count = arcade
            .open_campaign()
            .map_or(0, |open| lines(&open.outline).len());
        let is_last = (self.page + 1) * LINES_A_PAGE >= count;
        let mut page = Page::new(frame);
        let foot = page.body.cut_bottom(page.row);
        let area = Rect::centred(foot.centre(), vec2(200.0, foot.height()));
        let button = if is_last {
            Widget::button(area, tr!("common-menu"), Choice::Leave).icon("icon-home")
        } else {
            Widget::button(area, tr!("campaign-next"), Choice::Next).icon("icon-right")
        };
        match self
            .buttons
            .update(vec![button], Some(Choice::Leave), frame, arcade)
        {
            Some(Choice::Leave) => return Transition::Switch(CampaignRoute::Title.into()),
            Some(Choice::Next) => {
                self.page += 1;
                self.age = 0.0;
            }
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let Some(campaign) = arcade.open_campaign() else {
            return;
        };
        draw_cover(gfx, frame.screen, &campaign.outline, DIMMED);
        let mut page = Page::new(frame);
        gfx.text(
            &campaign.outline.title.to_string(),
            theme::TITLE,
            page.title,
        );
        page.body.cut_bottom(page.row + GAP);
        let lines = lines(&campaign.outline);
        let shown = lines
            .chunks(LINES_A_PAGE)
            .nth(self.page)
            .unwrap_or_default();
        let height = page.body.height() / LINES_A_PAGE as f32;
        page.body
            .cut_top(height * (LINES_A_PAGE - shown.len()) as f32 / 2.0);
        for (index, credit) in shown.iter().enumerate() {
            let mut area = page.body.cut_top(height).grown(0.0, -4.0);
            let opacity = FADE_IN
                .delayed(index as f32 * SECONDS_BETWEEN_LINES)
                .at(self.age);
            gfx.fading(opacity, |gfx| {
                gfx.text(
                    &credit.role.to_string(),
                    Font::new(18.0, GOLD).outlined(INK),
                    area.cut_top(26.0),
                );
                gfx.text(&credit.name.to_string(), theme::hud(26.0).top(), area);
            });
        }
        self.buttons.draw(gfx, frame);
    }

    fn skin(&self) -> Option<&'static str> {
        Some(CAMPAIGN)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

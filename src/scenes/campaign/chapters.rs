//! A campaign's levels, a chapter to a page. Only the names of those on the page are read.

use super::CampaignRoute;
use super::backdrop::{DIMMED, draw_cover};
use crate::catalogue::campaign::{CAMPAIGN, Campaign, Outline, Wins};
use crate::engine::color::Color;
use crate::engine::math::{Rect, vec2};
use crate::gfx::{Font, Gfx};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around, draw_mascot, pager};
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, CREAM};
use crate::ui::{MenuInput, Widget, draw_icon, draw_stars};
use std::ops::Range;

const LEVELS_A_PAGE: usize = 8;
const ROW_HEIGHT: f32 = 86.0;
/// So few levels stand in one column.
const SHORT_PAGE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Level(usize),
    Page(i32),
    Back,
}

pub struct Chapters {
    page: usize,
    /// Takes the focus once the page has been laid out.
    first_focus: Option<Choice>,
    wins: Vec<Option<u8>>,
    buttons: Buttons<Choice>,
}

/// The levels on each page.
fn pages(outline: &Outline) -> Vec<Range<usize>> {
    let mut pages = Vec::new();
    for chapter in &outline.chapters {
        for first in chapter.levels.clone().step_by(LEVELS_A_PAGE) {
            pages.push(first..chapter.levels.end.min(first + LEVELS_A_PAGE));
        }
    }
    pages
}

fn is_open(outline: &Outline, index: usize, wins: &Wins, arcade: &Arcade) -> bool {
    outline.is_open(index, wins) || arcade.profile().settings.unlock_everything
}

/// How many of the campaign's levels have been won, for the results of one.
pub(in crate::scenes) fn draw_progress(gfx: &mut Gfx, mut area: Rect, now: f32, arcade: &Arcade) {
    let Some(campaign) = arcade.open_campaign() else {
        return;
    };
    let wins = arcade.profile().wins_in(&campaign.outline);
    let count = wins.iter().flatten().count();
    gfx.text(
        &campaign.outline.title.to_string(),
        theme::BODY,
        area.cut_top(30.0),
    );
    let label = tr!("campaign-progress", count = count, total = wins.len());
    let bar = ProgressBar::new(count as f32 / wins.len().max(1) as f32);
    bar.draw(
        gfx,
        area.cut_top(24.0),
        now,
        BarStyle::new(theme::TEAL),
        &label,
    );
}

impl Chapters {
    pub fn new(level: usize, outline: &Outline) -> Self {
        let page = pages(outline).iter().position(|page| page.contains(&level));
        Self {
            page: page.unwrap_or(0),
            first_focus: Some(Choice::Level(level)),
            wins: Vec::new(),
            buttons: Buttons::default(),
        }
    }

    fn widgets(&self, frame: Frame, campaign: &Campaign, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let pages = pages(&campaign.outline);
        let levels = pages.get(self.page).cloned().unwrap_or_default();
        let mut page = Page::new(frame);
        let foot = page.body.cut_bottom(page.row + GAP).cut_bottom(page.row);
        let mut widgets = Vec::new();
        for (place, index) in levels.clone().enumerate() {
            let area = if levels.len() <= SHORT_PAGE && !frame.is_upright() {
                let top = page.body.at(0.5, 0.0) + vec2(0.0, ROW_HEIGHT / 2.0);
                Rect::centred(
                    top + vec2(0.0, (ROW_HEIGHT + GAP) * place as f32),
                    vec2(520.0, ROW_HEIGHT),
                )
            } else {
                page.cell(page.body, place, levels.len(), ROW_HEIGHT)
            };
            let name = &campaign.heading(index, &arcade.catalogue).name;
            let is_open = is_open(&campaign.outline, index, &self.wins, arcade);
            // What is on it is drawn by `draw_level`.
            let button = Widget::button(area, name, Choice::Level(index)).captioned("");
            widgets.push(button.enabled(is_open));
        }
        if pages.len() > 1 {
            let area = Rect::centred(foot.centre(), vec2(300.0, foot.height()));
            widgets.push(pager(area, self.page, pages.len(), Choice::Page));
        }
        widgets.push(page.back_button(Choice::Back));
        widgets
    }

    /// What shuts it, or else the player's best.
    fn standing(&self, index: usize, campaign: &Campaign, arcade: &Arcade) -> String {
        let outline = &campaign.outline;
        let level = &outline.levels[index];
        if !is_open(outline, index, &self.wins, arcade) {
            let mut unwon = level
                .needs
                .iter()
                .filter(|&&needed| self.wins[needed].is_none());
            return match unwon.next() {
                Some(&needed) => tr!("campaign-needs-level", number = needed + 1),
                None => tr!("campaign-needs-stars", count = level.stars_needed),
            };
        }
        match arcade.profile().record(&outline.key_of(index)).best() {
            Some(best) => tr!("level-select-best", best = best),
            None if level.is_optional => tr!("campaign-optional"),
            None if self.wins[index].is_some() => String::new(),
            None => tr!("level-select-not-played"),
        }
    }

    fn draw_level(
        &self,
        gfx: &mut Gfx,
        widget: &Widget<Choice>,
        campaign: &Campaign,
        arcade: &Arcade,
    ) {
        let Choice::Level(index) = widget.action else {
            return;
        };
        let heading = campaign.heading(index, &arcade.catalogue);
        let color = self.buttons.text_color(widget.action);
        let mut area = widget.area.grown(-14.0, -9.0).moved(vec2(0.0, -2.0));
        let picture = area.cut_left(area.height());
        area.cut_left(GAP);
        let mood = if self.wins[index].is_some() {
            "won"
        } else {
            "waiting"
        };
        gfx.fading(if widget.enabled { 1.0 } else { 0.4 }, |gfx| {
            gfx.with_skin(heading.game, |gfx| draw_mascot(gfx, mood, picture));
        });
        let badge = area.cut_right(76.0).centre();
        if widget.enabled {
            draw_stars(gfx, badge, 22.0, self.wins[index].unwrap_or(0));
        } else {
            draw_icon(gfx, "icon-lock", badge, 30.0, color);
        }
        let name = tr!(
            "campaign-numbered",
            number = index + 1,
            name = &heading.name
        );
        let standing = self.standing(index, campaign, arcade);
        gfx.text(
            &standing,
            Font::new(16.0, color).left(),
            area.cut_bottom(24.0),
        );
        gfx.text(&name, Font::new(22.0, color).left(), area);
    }

    fn turn(&mut self, step: i32, outline: &Outline) {
        self.page = around(self.page, step, pages(outline).len().max(1));
    }
}

impl Scene for Chapters {
    fn name(&self) -> SceneName {
        SceneName::Chapters
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let Some(campaign) = arcade.open_campaign() else {
            return Transition::Pop;
        };
        let outline = &campaign.outline;
        self.wins = arcade.profile().wins_in(outline);
        // A new edition may have fewer pages.
        self.turn(0, outline);
        self.buttons.widgets = self.widgets(frame, &campaign, arcade);
        let mut focus = self.first_focus.take();
        for &input in &frame.input.menu {
            let choice = match input {
                MenuInput::Scroll(notches) => Some(Choice::Page(notches.signum())),
                _ => self
                    .buttons
                    .on_input(input, Some(Choice::Back), frame, arcade),
            };
            match choice {
                Some(Choice::Level(index)) => {
                    return Transition::Switch(CampaignRoute::Level(index).into());
                }
                Some(Choice::Back) => return Transition::Switch(CampaignRoute::Title.into()),
                Some(Choice::Page(step)) => {
                    focus = self.buttons.focused();
                    self.turn(step, outline);
                    self.buttons.widgets = self.widgets(frame, &campaign, arcade);
                }
                None => {}
            }
        }
        if let Some(choice) = focus {
            self.buttons.focus_on(choice);
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let Some(campaign) = arcade.open_campaign() else {
            return;
        };
        let outline = &campaign.outline;
        draw_cover(gfx, frame.screen, outline, DIMMED);
        let page = Page::new(frame);
        if let Some(levels) = pages(outline).get(self.page) {
            let title = &outline.chapters[outline.chapter_of(levels.start)].title;
            let title = if title.is_blank() {
                &outline.title
            } else {
                title
            };
            gfx.text(
                &title.to_string(),
                theme::TITLE,
                page.title.grown(-50.0, 0.0),
            );
        }
        let mut tally = page.header_right(110.0);
        draw_icon(
            gfx,
            "star",
            tally.cut_left(30.0).centre(),
            26.0,
            Color::WHITE,
        );
        let stars = tr!(
            "campaign-stars",
            count = Outline::stars(&self.wins),
            total = 3 * self.wins.len()
        );
        gfx.text(
            &stars,
            Font::new(20.0, CREAM).outlined(theme::INK).left(),
            tally,
        );
        self.buttons.draw(gfx, frame);
        for widget in &self.buttons.widgets {
            self.draw_level(gfx, widget, &campaign, arcade);
        }
    }

    fn skin(&self) -> Option<&'static str> {
        Some(CAMPAIGN)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

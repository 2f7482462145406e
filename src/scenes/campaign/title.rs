//! A campaign's first screen.

use super::CampaignRoute;
use super::backdrop::draw_cover;
use super::story::Passage;
use crate::catalogue::campaign::{CAMPAIGN, Outline};
use crate::engine::color::Color;
use crate::engine::math::{Rect, rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::gfx::{Font, Gfx};
use crate::profile::Unfinished;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, RowButton, button_row};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::Widget;
use crate::ui::theme::{self, GOLD, INK};

const BOB: Tween<f32> = Tween::new(-4.0, 4.0, 1.8, Ease::SineInOut).yoyo();
const BUTTON_HEIGHT: f32 = 52.0;

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Levels,
    Ending,
    Credits,
    Settings,
    Edit,
    Back,
}

pub struct Title {
    unfinished: Option<Unfinished>,
    buttons: Buttons<Choice>,
}

impl Title {
    pub fn new(arcade: &mut Arcade) -> Self {
        arcade.store.refresh();
        if let Some(open) = &mut arcade.campaign {
            open.editing = None;
        }
        let prefix = arcade.open_campaign().map(|open| open.outline.key_prefix());
        let is_its_own =
            |run: &Unfinished| prefix.as_ref().is_some_and(|own| run.key.starts_with(own));
        let mut runs = arcade.store.unfinished_runs(CAMPAIGN).into_iter();
        Self {
            unfinished: runs.find(is_its_own),
            buttons: Buttons::default(),
        }
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let Some(campaign) = arcade.open_campaign() else {
            return Vec::new();
        };
        let wins = arcade.profile().wins_in(&campaign.outline);
        let is_finished = campaign.outline.is_finished(&wins);
        let has_begun = wins.iter().any(Option::is_some) && !is_finished;
        let play = if has_begun || self.unfinished.is_some() {
            tr!("common-continue")
        } else {
            tr!("common-play")
        };
        let mut row = vec![RowButton::new(
            tr!("menu-levels"),
            "icon-list",
            Choice::Levels,
        )];
        row.push(if is_finished && !campaign.outline.ending.is_empty() {
            RowButton::new(tr!("campaign-ending"), "icon-flag", Choice::Ending)
        } else {
            RowButton::new(tr!("credits-title"), "icon-heart", Choice::Credits)
        });
        row.push(RowButton::new(
            tr!("common-settings"),
            "icon-settings",
            Choice::Settings,
        ));

        let mut area = buttons_area(frame);
        let top = area.cut_top(BUTTON_HEIGHT + 10.0);
        area.cut_top(GAP);
        let main = Rect::centred(top.centre(), vec2(280.0, top.height()));
        let mut widgets = vec![Widget::button(main, play, Choice::Play).icon("icon-play")];
        widgets.extend(button_row(area, &row));
        let is_sound = campaign.has_outline();
        widgets = widgets
            .into_iter()
            .map(|each| each.enabled(is_sound))
            .collect();
        if !arcade.is_published() {
            let back = Widget::button(
                rect(12.0, 12.0, 60.0, 46.0),
                tr!("common-back"),
                Choice::Back,
            );
            widgets.push(back.icon("icon-left"));
        }
        if campaign.files.folder.is_some() {
            let corner = rect(frame.screen.max.x - 122.0, 12.0, 110.0, 46.0);
            widgets.push(
                Widget::button(corner, tr!("my-levels-edit"), Choice::Edit).icon("icon-edit"),
            );
        }
        widgets
    }

    fn on_choice(&self, choice: Choice, arcade: &mut Arcade) -> Transition {
        let Some(campaign) = arcade.open_campaign() else {
            return Transition::Pop;
        };
        let wins = arcade.profile().wins_in(&campaign.outline);
        let next = campaign.outline.next_to_win(0, &wins);
        let route = match (choice, &self.unfinished) {
            (Choice::Play, Some(saved)) => {
                return arcade.continue_run(CAMPAIGN, |run| run.id == saved.id);
            }
            (Choice::Play, None) => match next {
                Some(index) => CampaignRoute::Level(index),
                None if campaign.outline.is_finished(&wins) => CampaignRoute::Level(0),
                // The list says how many stars are wanted.
                None => CampaignRoute::Chapters(wins.iter().position(Option::is_none).unwrap_or(0)),
            },
            (Choice::Levels, _) => CampaignRoute::Chapters(next.unwrap_or(0)),
            (Choice::Ending, _) => CampaignRoute::Story(Passage::Ending),
            (Choice::Credits, _) => CampaignRoute::Credits,
            (Choice::Edit, _) => CampaignRoute::Editor,
            (Choice::Settings, _) => {
                let game = campaign.heading(next.unwrap_or(0), &arcade.catalogue).game;
                return Transition::Push(Route::Settings(
                    game.unwrap_or(arcade.catalogue.games[0].id),
                ));
            }
            (Choice::Back, _) => return Transition::Switch(Route::MyLevels),
        };
        Transition::Switch(route.into())
    }
}

fn buttons_area(frame: Frame) -> Rect {
    let size = vec2(520.0, 2.0 * BUTTON_HEIGHT + 10.0 + GAP);
    let margin = if frame.is_upright() { 110.0 } else { 44.0 };
    Rect::centred(
        frame.screen.at(0.5, 1.0) - vec2(0.0, margin + size.y / 2.0),
        size,
    )
}

/// Its logo or its title, and the words under that.
fn draw_name(gfx: &mut Gfx, mut area: Rect, outline: &Outline, bob: f32) {
    let name_area = area.cut_top(170.0).moved(vec2(0.0, bob));
    match outline
        .logo
        .as_ref()
        .and_then(|path| gfx.own_picture(path, 0.7))
    {
        Some(logo) => gfx.draw(logo.filling(name_area.fit(logo.size))),
        None => gfx.text(
            &outline.title.to_string(),
            Font::new(72.0, GOLD).outlined(INK),
            name_area,
        ),
    }
    gfx.keep_clear(Rect {
        max: area.at(1.0, 0.0) + vec2(0.0, 70.0),
        ..name_area
    });
    if !outline.author.is_blank() {
        let by = tr!("campaign-by", author = &outline.author);
        gfx.text(&by, theme::hud(24.0), area.cut_top(36.0));
    }
    gfx.text(
        &outline.describe.to_string(),
        theme::hud(18.0).top(),
        area.cut_top(76.0),
    );
}

impl Scene for Title {
    fn name(&self) -> SceneName {
        SceneName::Title
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let on_back = (!arcade.is_published()).then_some(Choice::Back);
        let widgets = self.widgets(frame, arcade);
        match self.buttons.update(widgets, on_back, frame, arcade) {
            Some(choice) => {
                let transition = self.on_choice(choice, arcade);
                // A run that could not be continued must not bar the way.
                self.unfinished
                    .take_if(|_| matches!(transition, Transition::Stay));
                transition
            }
            None => Transition::Stay,
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let Some(campaign) = arcade.open_campaign() else {
            return;
        };
        draw_cover(gfx, frame.screen, &campaign.outline, Color::WHITE);
        let is_still = arcade.profile().settings.reduced_motion;
        let bob = if is_still { 0.0 } else { BOB.at(frame.now) };
        let (side, top) = if frame.is_upright() {
            (24.0, 150.0)
        } else {
            (150.0, 40.0)
        };
        draw_name(gfx, frame.screen.grown(-side, -top), &campaign.outline, bob);
        let foot = frame.screen.grown(0.0, -8.0).cut_bottom(22.0);
        gfx.text(&tr!("campaign-made-with"), theme::hud(14.0), foot);
        self.buttons.draw(gfx, frame);
    }

    fn skin(&self) -> Option<&'static str> {
        Some(CAMPAIGN)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

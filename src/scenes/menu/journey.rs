//! A campaign as stops on painted maps, for a game that has `levels/<game>/data/journey.json`.

use crate::catalogue::{Game, Level};
use crate::engine::embedded;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::message::Message;
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::game::picture;
use crate::gfx::{Font, Gfx};
use crate::play::Launch;
use crate::profile::is_in_campaign;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, RowButton, around, button_row};
use crate::scenes::thumbnail::draw_thumbnail;
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK, TEAL};
use crate::ui::{MenuInput, Widget, draw_icon, draw_stars};
use serde::Deserialize;

const STOP: Vec2 = vec2(52.0, 48.0);
const BOB: Tween<f32> = Tween::new(0.0, 7.0, 0.5, Ease::SineInOut).yoyo();

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// Its title.
    text: Message,
    picture: String,
    /// A position on the picture for each of its levels, which follow on from the last chapter's.
    stops: Vec<[f32; 2]>,
}

pub fn chapters(game: &str) -> Option<Vec<Chapter>> {
    embedded::json(&format!("levels/{game}/data/journey.json"))
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Stop(usize),
    Chapter(i32),
    List,
    Shop,
    Back,
}

struct Stop {
    level: Level,
    chapter: usize,
    at: Vec2,
    unlocked: bool,
}

pub struct Journey {
    game: &'static str,
    chapters: Vec<Chapter>,
    stops: Vec<Stop>,
    chosen: usize,
    buttons: Buttons<Choice>,
}

/// Upright, the painting is cropped about its middle and the stops are drawn in to fit.
fn on_screen(at: Vec2, frame: Frame) -> Vec2 {
    if frame.is_upright() {
        rect(0.0, 60.0, 540.0, 720.0).at(at.x / SCREEN.x, at.y / SCREEN.y)
    } else {
        at
    }
}

fn draw_road(gfx: &mut Gfx, from: &Stop, to: &Stop, frame: Frame) {
    let start = on_screen(from.at, frame);
    let end = on_screen(to.at, frame);
    let steps = (start.distance(end) / 14.0) as u32;
    let color = if to.unlocked { GOLD } else { CREAM };
    for step in 1..steps {
        let at = start.lerp_to(end, step as f32 / steps as f32);
        draw_icon(gfx, "disc", at, 10.0, INK.faded(0.7));
        draw_icon(gfx, "disc", at, 6.0, color);
    }
}

impl Journey {
    pub fn new(game: &Game, chapters: Vec<Chapter>, arcade: &Arcade) -> Self {
        let levels = game.levels();
        let mut campaign = (0..levels.len()).filter(|&index| is_in_campaign(&levels[index]));
        let mut stops = Vec::new();
        for (chapter_index, chapter) in chapters.iter().enumerate() {
            for &at in &chapter.stops {
                let Some(index) = campaign.next() else { break };
                stops.push(Stop {
                    level: levels[index].clone(),
                    chapter: chapter_index,
                    at: at.into(),
                    unlocked: arcade.profile().is_unlocked(levels, index),
                });
            }
        }
        let furthest = stops.iter().rposition(|stop| stop.unlocked).unwrap_or(0);
        let mut journey = Self {
            game: game.id,
            chapters,
            stops,
            chosen: 0,
            buttons: Buttons::default(),
        };
        journey.choose(furthest);
        journey
    }

    fn chapter(&self) -> usize {
        self.stops[self.chosen].chapter
    }

    /// The stops of the open chapter, each with its index among all stops.
    fn visible_stops(&self) -> impl Iterator<Item = (usize, &Stop)> {
        self.stops
            .iter()
            .enumerate()
            .filter(|(_, stop)| stop.chapter == self.chapter())
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.stops.len() - 1);
        self.buttons.focus.index = self
            .visible_stops()
            .take_while(|&(index, _)| index < self.chosen)
            .count();
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let mut widgets = Vec::new();
        for (index, stop) in self.visible_stops() {
            let area = Rect::centred(on_screen(stop.at, frame), STOP);
            let button = Widget::button(area, &stop.level.info().name, Choice::Stop(index));
            if stop.unlocked {
                widgets.push(button.captioned((index + 1).to_string()));
            } else {
                widgets.push(button.icon("icon-lock").enabled(false));
            }
        }
        let mut top = frame.screen.grown(-12.0, -12.0).cut_top(48.0);
        widgets.push(
            Widget::button(top.cut_left(60.0), tr!("common-back"), Choice::Back).icon("icon-left"),
        );
        let chapter = self.chapter();
        let area = top.cut_left(452.0).grown(-GAP, 0.0);
        let pager = Widget::button(area, tr!("journey-chapter"), Choice::Chapter(1))
            .captioned(&self.chapters[chapter].text);
        let page = tr!(
            "journey-page",
            page = chapter + 1,
            pages = self.chapters.len()
        );
        widgets.push(
            pager
                .value(page)
                .stepping(Choice::Chapter(-1), Choice::Chapter(1)),
        );
        let strip = if frame.is_upright() {
            rect(12.0, 894.0, 516.0, 54.0)
        } else {
            top.cut_right(300.0)
        };
        widgets.extend(button_row(
            strip,
            &[
                RowButton::new(tr!("journey-all-levels"), "icon-list", Choice::List),
                RowButton::new(tr!("common-shop"), "icon-shop", Choice::Shop),
            ],
        ));
        widgets
    }

    fn draw_card(&self, gfx: &mut Gfx, frame: Frame) {
        let card = if frame.is_upright() {
            rect(12.0, 770.0, 516.0, 114.0)
        } else {
            rect(520.0, 412.0, 428.0, 116.0)
        };
        let stop = &self.stops[self.chosen];
        let mut text = card.grown(-14.0, -8.0);
        let info = stop.level.info();
        gfx.rounded(card, 14.0, INK.faded(0.88));
        let goal_area = text.cut_bottom(32.0);
        let picture = text.cut_left(text.height() * 1.5).grown(-2.0, -4.0);
        draw_thumbnail(gfx, &stop.level, picture);
        text.cut_left(GAP);
        gfx.text(&info.name, Font::new(22.0, GOLD), text.cut_top(30.0));
        let goal = if stop.unlocked {
            info.goals.sentence().to_string()
        } else {
            tr!("journey-locked")
        };
        gfx.text(&goal, Font::new(14.0, TEAL), goal_area);
        gfx.text(&info.describe, Font::new(15.0, CREAM), text);
    }
}

impl Scene for Journey {
    fn name(&self) -> SceneName {
        SceneName::Journey
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        for &input in &frame.input.menu {
            // Left and right follow the road, wherever it bends.
            if let MenuInput::Move(direction) = input
                && let Some(Choice::Stop(index)) = self.buttons.focused()
                && direction.x != 0.0
            {
                self.choose(index.saturating_add_signed(direction.x as isize));
                arcade.sound.menu("move");
                continue;
            }
            match self
                .buttons
                .on_input(input, Some(Choice::Back), frame, arcade)
            {
                Some(Choice::Stop(index)) => {
                    return Transition::Switch(Route::Play(Launch::of(&self.stops[index].level)));
                }
                Some(Choice::Chapter(step)) => {
                    let chapter = around(self.chapter(), step, self.chapters.len());
                    self.chosen = self
                        .stops
                        .iter()
                        .position(|stop| stop.chapter == chapter)
                        .unwrap_or(0);
                }
                Some(Choice::List) => return Transition::Push(Route::LevelSelect(self.game)),
                Some(Choice::Shop) => return Route::shop(self.game),
                Some(Choice::Back) => return Transition::Pop,
                None => {
                    if let Some(Choice::Stop(index)) = self.buttons.focused() {
                        self.chosen = index;
                    }
                }
            }
        }
        self.buttons.widgets = self.widgets(frame);
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let painting = picture(gfx, self.game, &self.chapters[self.chapter()].picture);
        let scale = (frame.screen.size() / painting.size).max_element();
        gfx.draw(painting.at(frame.screen.centre()).scaled(scale));
        let next_stops = self.visible_stops().skip(1);
        for ((_, from), (_, to)) in self.visible_stops().zip(next_stops) {
            draw_road(gfx, from, to, frame);
        }
        self.buttons.draw(gfx, frame);
        for (index, stop) in self.visible_stops().filter(|(_, stop)| stop.unlocked) {
            let at = on_screen(stop.at, frame);
            let record = arcade.profile().record(&stop.level.key());
            draw_stars(gfx, at + vec2(0.0, 31.0), 20.0, record.stars);
            if !record.won && index == self.chosen {
                gfx.label(
                    &tr!("journey-next"),
                    theme::hud(17.0),
                    at - vec2(0.0, 38.0 + BOB.at(frame.now)),
                );
            }
        }
        self.draw_card(gfx, frame);
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.game)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

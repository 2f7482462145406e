//! A campaign as stops on painted maps, for a game that has `levels/<game>/data/journey.json`.

mod stops;
mod view;
mod walker;

use crate::catalogue::Game;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::game::journey::{Chapter, JourneyMap, Mode};
use crate::game::shop::Shop;
use crate::gfx::Gfx;
use crate::play::{Launch, world_key};
use crate::profile::number_of;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, RowButton, around, button_row};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::{MenuInput, Widget};
use stops::Stop;
use walker::Walker;

const STOP: Vec2 = vec2(52.0, 48.0);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Stop(usize),
    Chapter(i32),
    List,
    Mode,
    Home,
    Shop,
    WorldRun,
    Back,
}

pub struct Journey {
    game: &'static str,
    chapters: Vec<Chapter>,
    stops: Vec<Stop>,
    chosen: usize,
    walker: Option<Walker>,
    mode: Option<Mode>,
    has_shop: bool,
    has_home: bool,
    has_world_runs: bool,
    buttons: Buttons<Choice>,
}

/// A level's number, such as 7 or B3. One whose id is a word and a number, as `puzzle-4` is, gives P4.
fn caption_of(stop: &Stop) -> String {
    let first = number_of(&stop.level);
    let caption = match stop.level.info().id.split('-').nth(1) {
        Some(number) if !first.contains(|c: char| c.is_ascii_digit()) => {
            first.chars().take(1).chain(number.chars()).collect()
        }
        _ => first.to_owned(),
    };
    caption.to_uppercase()
}

impl Journey {
    pub fn new(game: &Game, map: JourneyMap, arcade: &Arcade) -> Self {
        let stops = stops::lay_out(game, &map.chapters, arcade.profile());
        let is_open_road = |stop: &Stop| stop.unlocked && !stop.is_side;
        let furthest = stops.iter().rposition(is_open_road).unwrap_or(0);
        let shop = Shop::of(game.id);
        let mut journey = Self {
            game: game.id,
            chapters: map.chapters,
            stops,
            chosen: 0,
            walker: map.walker.map(|art| Walker::new(art, furthest)),
            mode: map.mode,
            has_shop: shop.is_some(),
            has_home: shop.is_some_and(|shop| shop.home.is_some()),
            has_world_runs: game.game_info.ranks_by_time,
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

    /// The button for a run through the whole chapter, with the best time for it.
    fn world_run_button(&self, arcade: &Arcade) -> RowButton<Choice> {
        let record = arcade
            .profile()
            .record(&world_key(self.game, self.chapter()));
        let label = record.best().map_or(tr!("journey-world-run"), |best| {
            tr!("journey-world-run-best", best = best)
        });
        RowButton::new(label, "icon-flag", Choice::WorldRun)
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let mut widgets = Vec::new();
        for (index, stop) in self.visible_stops() {
            let area = Rect::centred(stop.on_screen(frame), STOP);
            let button = Widget::button(area, &stop.level.info().name, Choice::Stop(index));
            widgets.push(if !stop.unlocked {
                button.icon("icon-lock").enabled(false)
            } else if stop.is_boss {
                button.icon("icon-trophy")
            } else {
                button.captioned(caption_of(stop))
            });
        }
        let mut top = frame.screen.grown(-12.0, -12.0).cut_top(48.0);
        widgets.push(
            Widget::button(top.cut_left(60.0), tr!("common-back"), Choice::Back).icon("icon-left"),
        );
        let chapter = self.chapter();
        let width = if self.has_home && !frame.is_upright() {
            360.0
        } else {
            452.0
        };
        let area = top.cut_left(width).grown(-GAP, 0.0);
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
            top
        };
        let mut row = vec![RowButton::new(
            tr!("journey-all-levels"),
            "icon-list",
            Choice::List,
        )];
        if let Some(mode) = &self.mode {
            row.push(RowButton::new(&mode.text, "icon-flag", Choice::Mode));
        }
        if self.has_home {
            row.push(RowButton::new(
                tr!("journey-home"),
                "icon-home",
                Choice::Home,
            ));
        }
        if self.has_shop {
            row.push(RowButton::new(
                tr!("common-shop"),
                "icon-shop",
                Choice::Shop,
            ));
        }
        if self.has_world_runs {
            row.push(self.world_run_button(arcade));
        }
        let is_road_open = self
            .visible_stops()
            .all(|(_, stop)| stop.unlocked || stop.is_side);
        for widget in button_row(strip, &row) {
            let is_enabled = is_road_open || widget.action != Choice::WorldRun;
            widgets.push(widget.enabled(is_enabled));
        }
        widgets
    }

    fn on_choice(&mut self, choice: Choice, arcade: &Arcade) -> Transition {
        match choice {
            Choice::Stop(index) => {
                Transition::Switch(Route::Play(Launch::of(&self.stops[index].level)))
            }
            Choice::Chapter(step) => {
                let chapter = around(self.chapter(), step, self.chapters.len());
                let first = self.stops.iter().position(|stop| stop.chapter == chapter);
                // The focus stays on the pager, which follows however many stops there are.
                let stops_before = self.visible_stops().count();
                self.chosen = first.unwrap_or(0);
                let focus = self.buttons.focus.index + self.visible_stops().count();
                self.buttons.focus.index = focus.saturating_sub(stops_before);
                Transition::Stay
            }
            Choice::WorldRun => {
                match Launch::of_world(self.game, self.chapter(), &arcade.catalogue) {
                    Some(launch) => Transition::Switch(Route::Play(launch)),
                    None => Transition::Stay,
                }
            }
            Choice::List => Transition::Push(Route::LevelSelect(self.game)),
            Choice::Mode => match &self.mode {
                Some(mode) => Transition::Push(Route::LevelSelectAt(self.game, mode.level.clone())),
                None => Transition::Stay,
            },
            Choice::Home => Transition::Push(Route::Home(self.game)),
            Choice::Shop => Route::shop(self.game),
            Choice::Back => Transition::Pop,
        }
    }
}

impl Scene for Journey {
    fn name(&self) -> SceneName {
        SceneName::Journey
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        for &input in &frame.input.menu {
            self.buttons.widgets = self.widgets(frame, arcade);
            // Left and right follow the road, wherever it bends.
            if let MenuInput::Move(direction) = input
                && let Some(Choice::Stop(index)) = self.buttons.focused()
                && direction.x != 0.0
            {
                self.choose(index.saturating_add_signed(direction.x as isize));
                arcade.sound.menu("move");
                continue;
            }
            let choice = self
                .buttons
                .on_input(input, Some(Choice::Back), frame, arcade);
            if let Some(choice) = choice {
                let transition = self.on_choice(choice, arcade);
                if !matches!(transition, Transition::Stay) {
                    return transition;
                }
            } else if let Some(Choice::Stop(index)) = self.buttons.focused() {
                self.chosen = index;
            }
        }
        self.buttons.widgets = self.widgets(frame, arcade);
        if let Some(walker) = &mut self.walker {
            walker.walk(&self.stops, self.chosen, frame.seconds.max(0.0));
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        self.draw_map(gfx, frame, arcade);
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.game)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

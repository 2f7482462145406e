//! The arcade's floor: a carousel of cabinets, and the buttons round it.

use super::cabinet::{self, Cabinet, Tally};
use super::carousel::{Carousel, Placement};
use crate::catalogue::Game;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::engine::message::msg;
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::{Updater, clock_text};
use crate::game::achievements;
use crate::game::shop::Shop;
use crate::gfx::Gfx;
use crate::platform;
use crate::play::Launch;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, RowButton, button_row, draw_room};
use crate::scenes::{Arcade, Draft, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::CREAM;
use crate::ui::{MenuInput, Widget, draw_icon};

/// Just under the top row of buttons.
const BACK_UP: Rect = rect(12.0, 66.0, 150.0, 44.0);
const SWIPE_DISTANCE: f32 = 70.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Play,
    Turn(i32),
    Continue,
    BackUp,
    Levels,
    Daily,
    Shop,
    Trophies,
    Settings,
    PasteLink,
    MyLevels,
    Editor,
    Quit,
}

pub struct Menu {
    cabinets: Vec<Cabinet>,
    carousel: Carousel,
    updater: Updater,
    /// For each game, how far its unfinished run has got.
    unfinished_ticks: Vec<Option<u32>>,
    needs_a_backup: bool,
    achievement_counts: Vec<usize>,
    has_shop: Vec<bool>,
    pressed_at: Option<Vec2>,
    buttons: Buttons<Choice>,
}

impl Menu {
    pub fn new(front: Option<usize>, arcade: &mut Arcade) -> Self {
        arcade.store.refresh();
        let games = &arcade.catalogue.games;
        let runs = arcade.store.all_unfinished_runs();
        let last_played = runs
            .first()
            .and_then(|run| games.iter().position(|game| game.id == run.game));
        let unfinished_ticks = |game: &Game| {
            runs.iter()
                .find(|run| run.game == game.id)
                .map(|run| run.ticks)
        };
        Self {
            cabinets: games
                .iter()
                .map(|game| Cabinet::new(game, &arcade.catalogue))
                .collect(),
            carousel: Carousel::new(games.len(), front.or(last_played).unwrap_or(0)),
            updater: Updater::default(),
            unfinished_ticks: games.iter().map(unfinished_ticks).collect(),
            needs_a_backup: false,
            achievement_counts: games
                .iter()
                .map(|game| achievements::of(game.id).len())
                .collect(),
            has_shop: games
                .iter()
                .map(|game| Shop::of(game.id).is_some())
                .collect(),
            pressed_at: None,
            buttons: Buttons::default(),
        }
    }

    fn front(&self) -> usize {
        self.carousel.front()
    }

    /// The buttons under Play, which are about the game in front.
    fn game_buttons(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let mut row = vec![
            RowButton::new(tr!("menu-levels"), "icon-list", Choice::Levels),
            RowButton::new(tr!("menu-daily"), "icon-calendar", Choice::Daily),
            RowButton::new(tr!("menu-trophies"), "icon-trophy", Choice::Trophies),
            RowButton::new(tr!("common-settings"), "icon-settings", Choice::Settings),
        ];
        if self.has_shop[self.front()] {
            row.insert(
                1,
                RowButton::new(tr!("common-shop"), "icon-shop", Choice::Shop),
            );
        }
        if frame.is_upright() {
            let lower_row = row.split_off(row.len() - 2);
            let mut widgets = button_row(rect(30.0, 752.0, 480.0, 58.0), &row);
            widgets.extend(button_row(rect(30.0, 818.0, 480.0, 58.0), &lower_row));
            widgets
        } else {
            let size = vec2(155.0 * row.len() as f32, 44.0);
            button_row(Rect::centred(vec2(480.0, 508.0), size), &row)
        }
    }

    fn widgets(&self, frame: Frame, game: &Game) -> Vec<Widget<Choice>> {
        let mut widgets = vec![play_button(frame, game)];
        widgets.extend(self.game_buttons(frame));
        if let Some(ticks) = self.unfinished_ticks[self.front()]
            && let Some(front) = self.carousel.placements_at_rest(frame).last()
        {
            let cabinet = front.area;
            let scale = cabinet.width() / cabinet::SIZE.x;
            let area = Rect::centred(
                cabinet.min + cabinet::CONTINUE.centre() * scale,
                cabinet::CONTINUE.size() * scale,
            );
            let button = Widget::button(area, tr!("common-continue"), Choice::Continue);
            widgets.push(button.icon("icon-play").value(clock_text(ticks)));
        }
        if self.needs_a_backup {
            widgets.push(
                Widget::button(BACK_UP, tr!("menu-back-up"), Choice::BackUp).icon("icon-save"),
            );
        }
        let mut corner = rect(0.0, 14.0, frame.screen.width() - 12.0, 44.0);
        if platform::CAN_QUIT {
            widgets.push(
                Widget::button(corner.cut_right(52.0), tr!("menu-quit"), Choice::Quit)
                    .icon("icon-power"),
            );
            corner.cut_right(GAP);
        }
        widgets.push(
            Widget::button(
                corner.cut_right(150.0),
                tr!("menu-paste-link"),
                Choice::PasteLink,
            )
            .icon("icon-link"),
        );
        let editing = [
            RowButton::new(tr!("menu-my-levels"), "icon-folder", Choice::MyLevels),
            RowButton::new(tr!("menu-editor"), "icon-edit", Choice::Editor),
        ];
        widgets.extend(button_row(rect(12.0, 14.0, 266.0, 44.0), &editing));
        widgets
    }

    /// The carousel takes left and right while Play has the focus, and swipes, the wheel and clicks on a cabinet.
    fn on_carousel(&mut self, input: MenuInput, frame: Frame) -> Option<Choice> {
        match input {
            MenuInput::Move(direction) if direction.x != 0.0 && self.buttons.focus.index == 0 => {
                Some(Choice::Turn(direction.x as i32))
            }
            MenuInput::Scroll(notch) if self.carousel.is_nearly_at_rest(frame.now) => {
                Some(Choice::Turn(notch))
            }
            MenuInput::Press(at) => {
                let widgets = &self.buttons.widgets;
                let is_on_a_button = widgets.iter().any(|widget| widget.area.contains(at));
                self.pressed_at = if is_on_a_button { None } else { Some(at) };
                None
            }
            MenuInput::Release(at) => {
                let swipe = at.x - self.pressed_at.take()?.x;
                if swipe.abs() > SWIPE_DISTANCE {
                    return Some(Choice::Turn(-swipe.signum() as i32));
                }
                let placements = self.carousel.placements_at_rest(frame);
                let clicked = placements
                    .iter()
                    .rfind(|placement| placement.area.contains(at))?;
                if clicked.offset.abs() < 0.5 {
                    Some(Choice::Play)
                } else {
                    Some(Choice::Turn(clicked.offset.round() as i32))
                }
            }
            _ => None,
        }
    }

    /// In pixels, and negative above it.
    fn focus_below_play(&self) -> f32 {
        let height = |index: usize| {
            self.buttons
                .widgets
                .get(index)
                .map_or(0.0, |widget| widget.area.centre().y)
        };
        height(self.buttons.focus.index) - height(0)
    }

    fn on_choice(&mut self, choice: Choice, frame: Frame, arcade: &mut Arcade) -> Transition {
        let game = &arcade.catalogue.games[self.front()];

        match choice {
            Choice::Play => {
                return play(arcade.profile().next_level(game.levels()).map(Launch::of));
            }
            Choice::Daily => return play(Launch::daily(game, platform::today())),
            Choice::Levels => return Transition::Push(Route::Journey(game.id)),
            Choice::Trophies => return Transition::Push(Route::Trophies(game.id)),
            Choice::Settings => return Transition::Push(Route::Settings(game.id)),
            Choice::Shop => return Route::shop(game.id),
            Choice::MyLevels => return Transition::Push(Route::MyLevels),
            Choice::Editor => return arcade.edit(Draft::starter(game, &arcade.catalogue)),
            Choice::Quit => return Transition::Quit,
            Choice::Continue => return arcade.continue_run(game.id),
            Choice::BackUp => arcade.export_profile(),
            Choice::PasteLink => arcade.host.ask_for_paste(),
            Choice::Turn(slots) => {
                self.carousel.turn_by(slots, frame.now);
                self.buttons.focus.index = 0;
                arcade.sound.menu("move");
            }
        }
        Transition::Stay
    }

    fn tallies(&self, index: usize, arcade: &Arcade) -> [Tally; 2] {
        let game = &arcade.catalogue.games[index];
        let profile = arcade.profile();
        let stars: usize = game
            .levels()
            .iter()
            .map(|level| usize::from(profile.record(&level.key()).stars))
            .sum();
        let trophies = profile
            .records
            .achievements
            .keys()
            .filter(|key| key.split('/').next() == Some(game.id))
            .count();
        [
            Tally {
                icon: "star",
                earned: stars,
                total: game.levels().len() * 3,
            },
            Tally {
                icon: "medal",
                earned: trophies,
                total: self.achievement_counts[index],
            },
        ]
    }

    /// In the cabinet's own coordinates.
    fn draw_cabinet(&self, gfx: &mut Gfx, placement: &Placement, arcade: &Arcade) {
        let index = placement.index;
        let distance = placement.offset.abs();
        let light = 1.0 - distance * 0.14;
        let frontness = (1.0 - distance).max(0.0);
        self.cabinets[index].draw(gfx, self.updater.blend(), light);
        cabinet::draw_tallies(gfx, self.tallies(index, arcade), frontness);
        if let Some(ticks) = self.unfinished_ticks[index]
            && index != self.front()
        {
            cabinet::draw_waiting_run(gfx, ticks);
        }
    }
}

fn play(launch: Option<Launch>) -> Transition {
    match launch {
        Some(launch) => Transition::Switch(Route::Play(launch)),
        None => Transition::Stay,
    }
}

fn play_button(frame: Frame, game: &Game) -> Widget<Choice> {
    let y = if frame.is_upright() { 672.0 } else { 441.0 };
    let scale = if frame.is_upright() { 1.25 } else { 1.0 };
    let area = Rect::centred(vec2(frame.screen.centre().x, y), vec2(190.0, 42.0) * scale);
    let label = tr!("menu-play-game", game = game.game_info.title);
    Widget::button(area, label, Choice::Play)
        .captioned(tr!("common-play"))
        .icon("icon-play")
}

/// On each side of Play, to show that left and right turn the carousel.
fn draw_arrows(gfx: &mut Gfx, button: Rect, now: f32) {
    let gap = Tween::new(18.0, 24.0, 0.5, Ease::SineInOut).yoyo().at(now);
    let offset = vec2(button.width() / 2.0 + gap, 0.0);
    draw_icon(gfx, "icon-left", button.centre() - offset, 24.0, CREAM);
    draw_icon(gfx, "icon-right", button.centre() + offset, 24.0, CREAM);
}

impl Scene for Menu {
    fn name(&self) -> SceneName {
        SceneName::Menu
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        for _ in 0..self.updater.advance(frame.seconds) {
            for cabinet in &mut self.cabinets {
                cabinet.tick(&arcade.profile().settings);
            }
        }
        if let Some(text) = &frame.input.pasted {
            match arcade.catalogue.open_link(text) {
                Some(Ok(opened)) => return Transition::Switch(opened.into()),
                Some(Err(cause)) => arcade.notices.warn(cause),
                None => arcade.notices.warn(msg!("menu-no-link-to-paste")),
            }
        }
        self.needs_a_backup = arcade.needs_a_backup();
        arcade.offer_a_backup();
        self.buttons.widgets = self.widgets(frame, &arcade.catalogue.games[self.front()]);
        for &input in &frame.input.menu {
            let was_below = self.focus_below_play();
            let choice = self
                .on_carousel(input, frame)
                .or_else(|| self.buttons.on_input(input, None, frame, arcade));
            // The nearest button above or below can lie beyond Play, which must not be skipped.
            if matches!(input, MenuInput::Move(_)) && was_below * self.focus_below_play() < 0.0 {
                self.buttons.focus.index = 0;
            }
            let Some(choice) = choice else { continue };
            let transition = self.on_choice(choice, frame, arcade);
            if !matches!(transition, Transition::Stay) {
                return transition;
            }
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        draw_room(gfx, frame, Color::WHITE);
        let logo = gfx.sheet("menu", 1.0).get("logo");
        let y = if frame.is_upright() { 135.0 } else { 40.0 };
        let scale = if frame.is_upright() { 1.2 } else { 1.0 };
        gfx.draw(logo.at(vec2(frame.screen.centre().x, y)).scaled(scale));
        for placement in self.carousel.placements_now(frame) {
            let zoom = placement.area.width() / cabinet::SIZE.x;
            gfx.with_camera(Vec2::ZERO, placement.area.min, zoom, |gfx| {
                self.draw_cabinet(gfx, &placement, arcade);
            });
        }
        self.buttons.draw(gfx, frame);
        if self.buttons.focus.index == 0
            && let Some(play) = self.buttons.widgets.first()
        {
            draw_arrows(gfx, play.area, frame.now);
        }
    }

    fn header_height(&self) -> f32 {
        if self.needs_a_backup {
            BACK_UP.max.y
        } else {
            BACK_UP.min.y
        }
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

//! The arcade's floor: a carousel of cabinets, and the buttons round it.

use super::cabinet::{self, Cabinet, Tally};
use super::carousel::{Carousel, Placement};
use super::door::Door;
use super::modes;
use crate::catalogue::pentathlon::{EVENTS_A_DAY, PENTATHLON};
use crate::engine::color::Color;
use crate::engine::embedded::{has_games, with_games};
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::engine::message::{Key, Message, msg};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::{Updater, clock_text};
use crate::game::achievements;
use crate::game::shop::Shop;
use crate::game::unlocks::Measure;
use crate::gfx::{Gfx, Sprite};
use crate::platform;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, RowButton, button_row, draw_room};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::CREAM;
use crate::ui::{MenuInput, Widget, draw_icon};

/// Just under the top row of buttons.
const BACK_UP: Rect = rect(12.0, 66.0, 150.0, 44.0);
/// Upright the logo is there, so it goes under the bottom row.
const BACK_UP_UPRIGHT: Rect = rect(152.0, 884.0, 236.0, 58.0);
const SWIPE_DISTANCE: f32 = 70.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Turn(i32),
    BackUp,
    PasteLink,
    Leave(Door),
}

/// A cabinet, and what the menu knows of it.
struct Stand {
    cabinet: Cabinet,
    /// How far its unfinished run has got.
    unfinished_ticks: Option<u32>,
    achievement_count: usize,
    shop_title: Option<Message>,
}

pub struct Menu {
    stands: Vec<Stand>,
    carousel: Carousel,
    updater: Updater,
    needs_a_backup: bool,
    pressed_at: Option<Vec2>,
    /// What was chosen or pasted while the page was still fetching the games.
    waiting_choice: Option<Choice>,
    waiting_link: Option<String>,
    buttons: Buttons<Choice>,
}

impl Menu {
    pub fn new(front: Option<&str>, arcade: &mut Arcade) -> Self {
        arcade.store.refresh();
        let mut runs = arcade.store.all_unfinished_runs();
        // A team's run is continued from the lobby.
        runs.retain(|run| run.team.is_none());
        let mut cabinets = vec![Cabinet::pentathlon()];
        for game in &arcade.catalogue.games {
            cabinets.push(Cabinet::new(game));
        }
        let front = front.or(runs.first().map(|run| run.game.as_str()));
        let front = cabinets
            .iter()
            .position(|cabinet| Some(cabinet.id) == front);
        let mut stands = Vec::new();
        for cabinet in cabinets {
            let unfinished = runs.iter().find(|run| run.game == cabinet.id);
            stands.push(Stand {
                unfinished_ticks: unfinished.map(|run| run.ticks),
                achievement_count: achievements::of(cabinet.id).len(),
                shop_title: Shop::of(cabinet.id).map(|shop| shop.title()),
                cabinet,
            });
        }
        Self {
            carousel: Carousel::new(stands.len(), front.unwrap_or(0)),
            stands,
            updater: Updater::default(),
            needs_a_backup: false,
            pressed_at: None,
            waiting_choice: None,
            waiting_link: None,
            buttons: Buttons::default(),
        }
    }

    /// One a frame, from the front one on, so that the menu answers while they start.
    fn switch_on_a_cabinet(&mut self, frame: Frame, arcade: &Arcade) {
        for placement in self.carousel.placements_now(frame).into_iter().rev() {
            if self.stands[placement.index]
                .cabinet
                .switch_on(&arcade.catalogue)
            {
                return;
            }
        }
    }

    fn front_stand(&self) -> &Stand {
        &self.stands[self.front()]
    }

    fn front(&self) -> usize {
        self.carousel.front()
    }

    /// The buttons under Play, which are about the game in front.
    fn game_buttons(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let stand = self.front_stand();
        let mut row = Vec::new();
        if stand.cabinet.id == PENTATHLON {
            row.push(RowButton::new(
                tr!("pentathlon-calendar"),
                "icon-calendar",
                Choice::Leave(Door::Calendar),
            ));
        } else {
            row.push(RowButton::new(
                tr!("menu-levels"),
                "icon-list",
                Choice::Leave(Door::Levels),
            ));
        }
        let together = if stand.cabinet.id == PENTATHLON {
            tr!("party-title")
        } else {
            tr!("team-together")
        };
        row.push(RowButton::new(
            together,
            "icon-players",
            Choice::Leave(Door::Together),
        ));
        let game = arcade.catalogue.game(stand.cabinet.id);
        if has_games() && game.is_ok_and(modes::has_many) {
            row.push(RowButton::new(
                tr!("menu-modes"),
                "icon-flag",
                Choice::Leave(Door::Modes),
            ));
        }
        if let Some(title) = &stand.shop_title {
            row.push(RowButton::new(
                title,
                "icon-shop",
                Choice::Leave(Door::Shop),
            ));
        }
        row.extend([
            RowButton::new(
                tr!("collection-title"),
                "icon-gift",
                Choice::Leave(Door::Collection),
            ),
            RowButton::new(
                tr!("menu-trophies"),
                "icon-trophy",
                Choice::Leave(Door::Trophies),
            ),
            RowButton::new(
                tr!("common-settings"),
                "icon-settings",
                Choice::Leave(Door::Settings),
            ),
        ]);
        if frame.is_upright() {
            let lower_row = row.split_off(row.len().div_ceil(2));
            let mut widgets = button_row(rect(30.0, 752.0, 480.0, 58.0), &row);
            widgets.extend(button_row(rect(30.0, 818.0, 480.0, 58.0), &lower_row));
            widgets
        } else {
            let size = vec2((160.0 * row.len() as f32).min(944.0), 44.0);
            button_row(Rect::centred(vec2(480.0, 508.0), size), &row)
        }
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let title = arcade.title_of(self.front_stand().cabinet.id);
        let mut widgets = vec![play_button(frame, title)];
        widgets.extend(self.game_buttons(frame, arcade));
        if let Some(ticks) = self.front_stand().unfinished_ticks
            && let Some(front) = self.carousel.placements_at_rest(frame).last()
        {
            let cabinet = front.area;
            let scale = cabinet.width() / cabinet::SIZE.x;
            let area = Rect::centred(
                cabinet.min + cabinet::CONTINUE.centre() * scale,
                cabinet::CONTINUE.size() * scale,
            );
            let button =
                Widget::button(area, tr!("common-continue"), Choice::Leave(Door::Continue));
            widgets.push(button.icon("icon-play").value(clock_text(ticks)));
        }
        if self.needs_a_backup {
            let area = if frame.is_upright() {
                BACK_UP_UPRIGHT
            } else {
                BACK_UP
            };
            let button = Widget::button(area, tr!("menu-back-up"), Choice::BackUp);
            widgets.push(button.icon("icon-save"));
        }
        let mut corner = rect(0.0, 14.0, frame.screen.width() - 12.0, 44.0);
        if platform::CAN_QUIT {
            widgets.push(
                Widget::button(
                    corner.cut_right(52.0),
                    tr!("menu-quit"),
                    Choice::Leave(Door::Quit),
                )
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
            RowButton::new(
                tr!("menu-my-levels"),
                "icon-folder",
                Choice::Leave(Door::MyLevels),
            ),
            RowButton::new(tr!("menu-editor"), "icon-edit", Choice::Leave(Door::Editor)),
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
                    Some(Choice::Leave(Door::Play))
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
        self.waiting_choice = None;
        match choice {
            Choice::Turn(slots) => {
                self.carousel.turn_by(slots, frame.now);
                self.buttons.focus.index = 0;
                arcade.sound.menu("move");
            }
            Choice::BackUp => arcade.export_profile(),
            Choice::PasteLink => arcade.host.ask_for_paste(),
            Choice::Leave(door) if has_games() => {
                return with_games(|| door.open(self.front_stand().cabinet.id, arcade));
            }
            Choice::Leave(_) => {
                self.waiting_choice = Some(choice);
                arcade.notices.show("icon-retry", msg!("page-loading"));
            }
        }
        Transition::Stay
    }

    /// In the cabinet's own coordinates.
    fn draw_cabinet(&self, gfx: &mut Gfx, placement: &Placement, arcade: &Arcade) {
        let stand = &self.stands[placement.index];
        let distance = placement.offset.abs();
        let light = 1.0 - distance * 0.14;
        let frontness = (1.0 - distance).max(0.0);
        let paint = arcade.profile().paint(stand.cabinet.id);
        let color = paint.and_then(|paint| paint.color);
        stand.cabinet.draw(gfx, self.updater.blend(), light, color);
        let tallies = tallies(gfx, stand, arcade);
        cabinet::draw_tallies(gfx, tallies, frontness);
        if let Some(ticks) = stand.unfinished_ticks
            && placement.index != self.front()
        {
            cabinet::draw_waiting_run(gfx, ticks);
        }
    }
}

/// A game's stars and trophies, or the Pentathlon's events today and its streak.
fn tallies(gfx: &mut Gfx, stand: &Stand, arcade: &Arcade) -> [Tally; 2] {
    let profile = arcade.profile();
    let out_of = |icon: Sprite, earned: u32, total: usize| Tally {
        icon,
        text: tr!("menu-tally", earned = earned, total = total),
    };
    let Ok(game) = arcade.catalogue.game(stand.cabinet.id) else {
        let today = platform::today();
        let played = profile.pentathlon.results_on(today).count() as u32;
        let art = gfx.sheet("pentathlon/rivals", 1.0);
        let streak = Tally {
            icon: art.get("flame"),
            text: profile.pentathlon.streak(today).to_string(),
        };
        return [out_of(gfx.ui("icon-flag"), played, EVENTS_A_DAY), streak];
    };
    let stars = profile.measure(game.id, &Measure::Stars);
    let trophies = profile.measure(game.id, &Measure::Trophies);
    [
        out_of(gfx.ui("star"), stars, game.level_count() * 3),
        out_of(gfx.ui("medal"), trophies, stand.achievement_count),
    ]
}

fn play_button(frame: Frame, title: Key) -> Widget<Choice> {
    let y = if frame.is_upright() { 672.0 } else { 441.0 };
    let scale = if frame.is_upright() { 1.25 } else { 1.0 };
    let area = Rect::centred(vec2(frame.screen.centre().x, y), vec2(190.0, 42.0) * scale);
    let label = tr!("menu-play-game", game = title);
    Widget::button(area, label, Choice::Leave(Door::Play))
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
        if has_games() {
            if let Some(choice) = self.waiting_choice {
                return self.on_choice(choice, frame, arcade);
            }
            with_games(|| self.switch_on_a_cabinet(frame, arcade));
        }
        for _ in 0..self.updater.advance(frame.seconds) {
            for stand in &mut self.stands {
                stand.cabinet.tick(&arcade.profile().settings);
            }
        }
        self.waiting_link = frame.input.pasted.clone().or(self.waiting_link.take());
        if let Some(text) = self.waiting_link.take_if(|_| has_games()) {
            match with_games(|| Route::of_link(&text, &arcade.catalogue)) {
                Some(Ok(route)) => return Transition::Switch(route),
                Some(Err(cause)) => arcade.notices.warn(cause),
                None => arcade.notices.warn(msg!("menu-no-link-to-paste")),
            }
        }
        self.needs_a_backup = arcade.needs_a_backup();
        arcade.offer_a_backup();
        self.buttons.widgets = self.widgets(frame, arcade);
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
        let logo_area = Rect::centred(vec2(frame.screen.centre().x, y), logo.size * scale);
        gfx.draw(logo.filling(logo_area));
        gfx.keep_clear(logo_area);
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

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

//! The arcade's floor: a ring of cabinets, with the chosen one in front.

use super::cabinet::{self, Cabinet};
use crate::catalogue::Game;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::engine::updater::{Updater, clock_text};
use crate::game::achievements;
use crate::game::shop::Shop;
use crate::gfx::{Font, Gfx};
use crate::platform;
use crate::play::Launch;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, around, button_row, draw_room};
use crate::scenes::{Arcade, Draft, Frame, Route, Scene, SceneName, Transition};
use crate::ui::theme::{CREAM, GOLD, INK};
use crate::ui::{MenuInput, Widget, draw_icon};

/// Where a cabinet stands.
#[derive(Clone, Copy)]
struct Slot {
    /// The distance from the middle of the screen.
    x: f32,
    /// The y of its feet.
    floor: f32,
    scale: f32,
}

impl Slot {
    const fn new(x: f32, floor: f32, scale: f32) -> Self {
        Self { x, floor, scale }
    }

    /// For a cabinet this many slots from the front. One that is on the move is between two slots.
    fn at(distance: f32, frame: Frame) -> Self {
        let slots = if frame.is_upright() {
            UPRIGHT_SLOTS
        } else {
            WIDE_SLOTS
        };
        let index = (distance as usize).min(slots.len() - 2);
        let near = slots[index];
        let far = slots[index + 1];
        let fraction = distance - index as f32;
        Self {
            x: near.x.lerp_to(far.x, fraction),
            floor: near.floor.lerp_to(far.floor, fraction),
            scale: near.scale.lerp_to(far.scale, fraction),
        }
    }
}

/// A cabinet on the screen.
struct Placement {
    index: usize,
    /// In slots from the front, and negative to the left.
    offset: f32,
    area: Rect,
}

/// The front slot, its neighbours, theirs, and one out of sight.
const WIDE_SLOTS: [Slot; 4] = [
    Slot::new(0.0, 478.0, 1.0),
    Slot::new(242.0, 452.0, 0.62),
    Slot::new(404.0, 432.0, 0.46),
    Slot::new(700.0, 420.0, 0.3),
];
const UPRIGHT_SLOTS: [Slot; 4] = [
    Slot::new(0.0, 720.0, 1.25),
    Slot::new(232.0, 650.0, 0.7),
    Slot::new(400.0, 620.0, 0.5),
    Slot::new(600.0, 600.0, 0.3),
];
/// Just under the top row of buttons.
const BACK_UP: Rect = rect(12.0, 66.0, 150.0, 44.0);
/// In a cabinet's own coordinates, across the foot of its monitor.
const CONTINUE: Rect = rect(40.0, 212.0, 220.0, 46.0);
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
    /// How many slots the ring has turned. It is not wrapped, so that it always turns the short way.
    turn: Tween<f32>,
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
            turn: Tween::still(front.or(last_played).unwrap_or(0) as f32),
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
        around(0, self.turn.target() as i32, self.cabinets.len())
    }

    /// The cabinets from the back to the front, with the ring turned by `turn` slots.
    fn placements(&self, frame: Frame, turn: f32) -> Vec<Placement> {
        let count = self.cabinets.len() as f32;
        let mut placements = Vec::with_capacity(self.cabinets.len());
        for index in 0..self.cabinets.len() {
            // Wrapped, so that half of the ring is on each side of the front.
            let offset = (index as f32 - turn + count / 2.0).rem_euclid(count) - count / 2.0;
            let slot = Slot::at(offset.abs(), frame);
            let size = cabinet::SIZE * slot.scale.max(0.1);
            let x = frame.screen.centre().x + slot.x.copysign(offset);
            let y = slot.floor - size.y / 2.0;
            let area = Rect::centred(vec2(x, y), size);
            placements.push(Placement {
                index,
                offset,
                area,
            });
        }
        placements.sort_by(|a, b| b.offset.abs().total_cmp(&a.offset.abs()));
        placements
    }

    /// The buttons under Play, which are about the game in front.
    fn game_buttons(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let mut row = vec![
            ("Levels", "icon-list", Choice::Levels),
            ("Daily", "icon-calendar", Choice::Daily),
            ("Trophies", "icon-trophy", Choice::Trophies),
            ("Settings", "icon-settings", Choice::Settings),
        ];
        if self.has_shop[self.front()] {
            row.insert(1, ("Shop", "icon-shop", Choice::Shop));
        }
        if frame.is_upright() {
            let (upper, lower) = row.split_at(row.len() - 2);
            let mut widgets = button_row(rect(30.0, 752.0, 480.0, 58.0), upper);
            widgets.extend(button_row(rect(30.0, 818.0, 480.0, 58.0), lower));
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
            && let Some(front) = self.placements(frame, self.turn.target()).last()
        {
            let cabinet = front.area;
            let scale = cabinet.width() / cabinet::SIZE.x;
            let area = Rect::centred(
                cabinet.min + CONTINUE.centre() * scale,
                CONTINUE.size() * scale,
            );
            let button = Widget::button(area, "Continue", Choice::Continue);
            widgets.push(button.icon("icon-play").value(clock_text(ticks)));
        }
        if self.needs_a_backup {
            widgets.push(Widget::button(BACK_UP, "Back up", Choice::BackUp).icon("icon-save"));
        }
        let mut corner = rect(0.0, 14.0, frame.screen.width() - 12.0, 44.0);
        if platform::CAN_QUIT {
            widgets.push(
                Widget::button(corner.cut_right(52.0), "Quit", Choice::Quit).icon("icon-power"),
            );
            corner.cut_right(GAP);
        }
        widgets.push(
            Widget::button(corner.cut_right(150.0), "Paste link", Choice::PasteLink)
                .icon("icon-link"),
        );
        let editing = [
            ("My levels", "icon-folder", Choice::MyLevels),
            ("Editor", "icon-edit", Choice::Editor),
        ];
        widgets.extend(button_row(rect(12.0, 14.0, 266.0, 44.0), &editing));
        widgets
    }

    /// The ring takes left and right while Play has the focus, and swipes, the wheel and clicks on a cabinet.
    fn on_ring(&mut self, input: MenuInput, frame: Frame) -> Option<Choice> {
        match input {
            MenuInput::Move(direction) if direction.x != 0.0 && self.buttons.focus.index == 0 => {
                Some(Choice::Turn(direction.x as i32))
            }
            MenuInput::Scroll(notch) if frame.now >= self.turn.end() - 0.1 => {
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
                let placements = self.placements(frame, self.turn.target());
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
            Choice::PasteLink => arcade.exchange.ask_for_paste(),
            Choice::Turn(slots) => {
                let to = self.turn.target() + slots as f32;
                self.turn =
                    Tween::new(self.turn.at(frame.now), to, 0.3, Ease::CubicOut).delayed(frame.now);
                self.buttons.focus.index = 0;
                arcade.sound.menu("move");
            }
        }
        Transition::Stay
    }

    fn draw_progress(&self, gfx: &mut Gfx, index: usize, frontness: f32, arcade: &Arcade) {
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
        // In front, it makes room for the Play button.
        let size = 25.0.lerp_to(16.0, frontness);
        let y = 0.5.lerp_to(0.16, frontness);
        let tallies = [
            ("star", stars, game.levels().len() * 3),
            ("medal", trophies, self.achievement_counts[index]),
        ];
        for (column, (icon, earned, total)) in tallies.into_iter().enumerate() {
            let centre = cabinet::PLATE.at(0.27 + 0.48 * column as f32, y);
            let mut area = Rect::centred(centre, vec2(size * 3.8, size * 1.3));
            let icon_centre = area.cut_left(size * 1.3).centre();
            draw_icon(gfx, icon, icon_centre, size * 1.2, Color::WHITE);
            let font = Font::new(size, CREAM).left();
            gfx.text(&format!("{earned}/{total}"), font, area);
        }
    }

    /// In the cabinet's own coordinates.
    fn draw_cabinet(&self, gfx: &mut Gfx, placement: &Placement, arcade: &Arcade) {
        let index = placement.index;
        let distance = placement.offset.abs();
        let light = 1.0 - distance * 0.14;
        let frontness = (1.0 - distance).max(0.0);
        self.cabinets[index].draw(gfx, self.updater.blend(), light);
        self.draw_progress(gfx, index, frontness, arcade);
        if let Some(ticks) = self.unfinished_ticks[index]
            && index != self.front()
        {
            draw_waiting_run(gfx, ticks);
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
    Widget::button(area, format!("Play {}", game.game_info.title), Choice::Play)
        .captioned("Play")
        .icon("icon-play")
}

/// On each side of Play, to show that left and right turn the ring.
fn draw_arrows(gfx: &mut Gfx, button: Rect, now: f32) {
    let gap = Tween::new(18.0, 24.0, 0.5, Ease::SineInOut).yoyo().at(now);
    let offset = vec2(button.width() / 2.0 + gap, 0.0);
    draw_icon(gfx, "icon-left", button.centre() - offset, 24.0, CREAM);
    draw_icon(gfx, "icon-right", button.centre() + offset, 24.0, CREAM);
}

/// What the Continue button is on a cabinet that is not in front.
fn draw_waiting_run(gfx: &mut Gfx, ticks: u32) {
    let mut area = CONTINUE.grown(0.0, 4.0);
    gfx.rounded(area.grown(3.0, 3.0), 17.0, GOLD);
    gfx.rounded(area, 14.0, INK);
    area.cut_left(24.0);
    draw_icon(gfx, "icon-pause", area.cut_left(44.0).centre(), 34.0, GOLD);
    gfx.text(
        &clock_text(ticks),
        Font::new(36.0, CREAM),
        area.grown(-12.0, 0.0),
    );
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
                None => arcade.notices.warn("Copy a Pentacade link first"),
            }
        }
        self.needs_a_backup = arcade.needs_a_backup();
        arcade.offer_a_backup();
        self.buttons.widgets = self.widgets(frame, &arcade.catalogue.games[self.front()]);
        for &input in &frame.input.menu {
            let was_below = self.focus_below_play();
            let choice = self
                .on_ring(input, frame)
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
        for placement in self.placements(frame, self.turn.at(frame.now)) {
            let zoom = placement.area.width() / cabinet::SIZE.x;
            gfx.looking(Vec2::ZERO, placement.area.min, zoom, |gfx| {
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

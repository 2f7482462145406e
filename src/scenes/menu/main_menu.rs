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
use crate::scenes::{Arcade, Draft, Frame, Route, Scene, Transition};
use crate::ui::theme::{CREAM, GOLD, INK};
use crate::ui::{MenuInput, Widget, draw_icon};

/// For the front place, its neighbours, theirs, and out of sight: distance from the middle, y of the
/// feet, and scale.
const WIDE_PLACES: [[f32; 3]; 4] = [
    [0.0, 478.0, 1.0],
    [242.0, 452.0, 0.62],
    [404.0, 432.0, 0.46],
    [700.0, 420.0, 0.3],
];
const UPRIGHT_PLACES: [[f32; 3]; 4] = [
    [0.0, 720.0, 1.25],
    [232.0, 650.0, 0.7],
    [400.0, 620.0, 0.5],
    [600.0, 600.0, 0.3],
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
    /// How many places the ring has turned. It is not wrapped, so that it always turns the short way.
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

    /// Each cabinet's index, its place (0 is the front) and its area, from the back.
    fn places(&self, frame: Frame, turn: f32) -> Vec<(usize, f32, Rect)> {
        let (count, table) = (
            self.cabinets.len() as f32,
            if frame.is_upright() {
                UPRIGHT_PLACES
            } else {
                WIDE_PLACES
            },
        );
        let place = |index: usize| {
            let place = (index as f32 - turn + count / 2.0).rem_euclid(count) - count / 2.0;
            let row = (place.abs() as usize).min(table.len() - 2);
            let [x, feet, scale] = [0, 1, 2].map(|part| {
                table[row][part].lerp_to(table[row + 1][part], place.abs() - row as f32)
            });
            let size = cabinet::SIZE * scale.max(0.1);
            (
                index,
                place,
                Rect::centred(
                    vec2(
                        frame.screen.centre().x + x.copysign(place),
                        feet - size.y / 2.0,
                    ),
                    size,
                ),
            )
        };
        let mut places: Vec<_> = (0..self.cabinets.len()).map(place).collect();
        places.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        places
    }

    fn widgets(&self, frame: Frame, game: &Game) -> Vec<Widget<Choice>> {
        let (screen, upright) = (frame.screen, frame.is_upright());
        let play = Rect::centred(
            vec2(screen.centre().x, if upright { 672.0 } else { 441.0 }),
            vec2(190.0, 42.0) * if upright { 1.25 } else { 1.0 },
        );
        let mut widgets = vec![
            Widget::button(play, format!("Play {}", game.game_info.title), Choice::Play)
                .captioned("Play")
                .icon("icon-play"),
        ];
        let mut row = vec![
            ("Levels", "icon-list", Choice::Levels),
            ("Daily", "icon-calendar", Choice::Daily),
            ("Trophies", "icon-trophy", Choice::Trophies),
            ("Settings", "icon-settings", Choice::Settings),
        ];
        if self.has_shop[self.front()] {
            row.insert(1, ("Shop", "icon-shop", Choice::Shop));
        }
        if upright {
            let (upper, lower) = row.split_at(row.len() - 2);
            widgets.extend(button_row(rect(30.0, 752.0, 480.0, 58.0), upper));
            widgets.extend(button_row(rect(30.0, 818.0, 480.0, 58.0), lower));
        } else {
            widgets.extend(button_row(
                Rect::centred(vec2(480.0, 508.0), vec2(155.0 * row.len() as f32, 44.0)),
                &row,
            ));
        }
        if let Some(ticks) = self.unfinished_ticks[self.front()]
            && let Some(&(.., cabinet)) = self.places(frame, self.turn.target()).last()
        {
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
        let mut corner = rect(0.0, 14.0, screen.width() - 12.0, 44.0);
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
        let making = [
            ("My levels", "icon-folder", Choice::MyLevels),
            ("Editor", "icon-edit", Choice::Editor),
        ];
        widgets.extend(button_row(rect(12.0, 14.0, 266.0, 44.0), &making));
        widgets
    }

    /// The ring takes left and right while Play has the focus, and swipes, the wheel and clicks on a cabinet.
    fn on_ring(&mut self, input: MenuInput, frame: Frame) -> Option<Choice> {
        match input {
            MenuInput::Move(way) if way.x != 0.0 && self.buttons.focus.index == 0 => {
                Some(Choice::Turn(way.x as i32))
            }
            MenuInput::Scroll(notch) if frame.now >= self.turn.end() - 0.1 => {
                Some(Choice::Turn(notch))
            }
            MenuInput::Press(at) => {
                self.pressed_at = Some(at).filter(|&at| {
                    !self
                        .buttons
                        .widgets
                        .iter()
                        .any(|widget| widget.area.contains(at))
                });
                None
            }
            MenuInput::Release(at) => {
                let swipe = at.x - self.pressed_at.take()?.x;
                if swipe.abs() > SWIPE_DISTANCE {
                    return Some(Choice::Turn(-swipe.signum() as i32));
                }
                let place = self
                    .places(frame, self.turn.target())
                    .into_iter()
                    .rfind(|place| place.2.contains(at))?
                    .1;
                Some(if place.abs() < 0.5 {
                    Choice::Play
                } else {
                    Choice::Turn(place.round() as i32)
                })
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

    fn follow(&mut self, choice: Choice, frame: Frame, arcade: &mut Arcade) -> Transition {
        let game = &arcade.catalogue.games[self.front()];
        let play = |launch: Option<Launch>| {
            launch.map_or(Transition::Stay, |launch| {
                Transition::Switch(Route::Play(launch))
            })
        };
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
            Choice::Turn(places) => {
                let to = self.turn.target() + places as f32;
                self.turn =
                    Tween::new(self.turn.at(frame.now), to, 0.3, Ease::CubicOut).delayed(frame.now);
                self.buttons.focus.index = 0;
                arcade.sound.menu("move");
            }
        }
        Transition::Stay
    }

    fn draw_progress(&self, gfx: &mut Gfx, index: usize, frontness: f32, arcade: &Arcade) {
        let (game, profile) = (&arcade.catalogue.games[index], arcade.profile());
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
        let (size, y) = (25.0.lerp_to(16.0, frontness), 0.5.lerp_to(0.16, frontness));
        let tallies = [
            ("star", stars, game.levels().len() * 3),
            ("medal", trophies, self.achievement_counts[index]),
        ];
        for (column, (icon, have, all)) in tallies.into_iter().enumerate() {
            let mut area = Rect::centred(
                cabinet::PLATE.at(0.27 + 0.48 * column as f32, y),
                vec2(size * 3.8, size * 1.3),
            );
            draw_icon(
                gfx,
                icon,
                area.cut_left(size * 1.3).centre(),
                size * 1.2,
                Color::WHITE,
            );
            gfx.text(
                &format!("{have}/{all}"),
                Font::new(size, CREAM).left(),
                area,
            );
        }
    }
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
    fn name(&self) -> &'static str {
        "menu"
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        for _ in 0..self.updater.advance(frame.seconds) {
            self.cabinets
                .iter_mut()
                .for_each(|cabinet| cabinet.tick(&arcade.profile().settings));
        }
        if let Some(text) = &frame.input.pasted {
            match arcade
                .catalogue
                .open_link(text)
                .unwrap_or_else(|| Err("Copy a Pentacade link first".into()))
            {
                Ok(opened) => return Transition::Switch(opened.into()),
                Err(cause) => arcade.notices.warn(cause),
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
            match choice.map(|choice| self.follow(choice, frame, arcade)) {
                None | Some(Transition::Stay) => {}
                Some(transition) => return transition,
            }
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        draw_room(gfx, frame, Color::WHITE);
        let logo = gfx.sheet("menu", 1.0).get("logo");
        let (y, scale) = if frame.is_upright() {
            (135.0, 1.2)
        } else {
            (40.0, 1.0)
        };
        gfx.draw(logo.at(vec2(frame.screen.centre().x, y)).scaled(scale));
        for (index, place, area) in self.places(frame, self.turn.at(frame.now)) {
            gfx.looking(
                Vec2::ZERO,
                area.min,
                area.width() / cabinet::SIZE.x,
                |gfx| {
                    self.cabinets[index].draw(gfx, self.updater.blend(), 1.0 - place.abs() * 0.14);
                    self.draw_progress(gfx, index, (1.0 - place.abs()).max(0.0), arcade);
                    if let Some(ticks) = self.unfinished_ticks[index]
                        && index != self.front()
                    {
                        draw_waiting_run(gfx, ticks);
                    }
                },
            );
        }
        self.buttons.draw(gfx, frame);
        if let Some(play) = self
            .buttons
            .widgets
            .first()
            .filter(|_| self.buttons.focus.index == 0)
        {
            let reach = play.area.width() / 2.0
                + Tween::new(18.0, 24.0, 0.5, Ease::SineInOut)
                    .yoyo()
                    .at(frame.now);
            draw_icon(
                gfx,
                "icon-left",
                play.area.centre() - vec2(reach, 0.0),
                24.0,
                CREAM,
            );
            draw_icon(
                gfx,
                "icon-right",
                play.area.centre() + vec2(reach, 0.0),
                24.0,
                CREAM,
            );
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

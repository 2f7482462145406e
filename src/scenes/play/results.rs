//! How a run ended, and what to do next.

use crate::catalogue::Level;
use crate::engine::action::Action;
use crate::engine::math::{Rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::clock_text;
use crate::game::shop::Shop;
use crate::game::{StarGoal, StatTable, picture, stat_tables};
use crate::gfx::{Font, Gfx};
use crate::input::Controls;
use crate::platform::{self, date_text};
use crate::play::{Launch, Session};
use crate::profile::{Settled, is_in_campaign};
use crate::run::replay::link;
use crate::run::{Outcome, Replay};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, button_row, dialog, draw_dialog};
use crate::scenes::{Arcade, Frame, Route, Scene, Transition};
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED, PINK, TEAL};
use crate::ui::{Widget, draw_icon};
use std::rc::Rc;

/// Input is ignored for this long, so that a last frantic tap does not restart the game.
const GUARD_SECONDS: f32 = 0.25;
const COUNT_UP: Tween<f32> = Tween::new(0.0, 1.0, 0.6, Ease::CubicOut).delayed(0.1);

#[derive(Clone)]
pub struct RunReport {
    launch: Launch,
    /// What the replay is of.
    level: Level,
    replay: Rc<Replay>,
    stars: u8,
    /// What earns each star, or after a loss, how far each goal got.
    star_goals: Vec<StarGoal>,
    settled: Settled,
    can_rewind: bool,
    tables: Vec<StatTable>,
}

impl RunReport {
    pub fn new(session: &Session, settled: Settled) -> Self {
        let run = session.run();
        let won = run.outcome() == Outcome::Won;
        let star_goals = if won {
            session.scene.star_goals()
        } else if run.info().goals.is_endless() {
            run.info()
                .star_scores
                .iter()
                .map(|&score| StarGoal::new(format!("Score {score}"), run.status().score >= score))
                .collect()
        } else {
            run.goals()
                .iter()
                .map(|(goal, count)| {
                    StarGoal::new(
                        format!("{} {count}/{}", goal.label(), goal.target),
                        *count == goal.target,
                    )
                })
                .collect()
        };
        Self {
            launch: session.launch.clone(),
            level: session.level.clone(),
            replay: Rc::new(Replay::of(run)),
            stars: if session.launch.is_practice {
                0
            } else {
                session.scene.stars()
            },
            star_goals,
            settled,
            can_rewind: !won && run.rewind_target(1).is_some(),
            tables: session.scene.tables(),
        }
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Next,
    Restart,
    Rewind,
    Menu,
    Shop,
    Watch,
    Save,
    CopyLink,
}

pub struct Results {
    report: RunReport,
    next: Option<Launch>,
    shop: Option<Shop>,
    age: f32,
    buttons: Buttons<Choice>,
}

fn panel(frame: Frame) -> Rect {
    dialog(frame, vec2(560.0, 450.0))
}

fn star_pop(index: u8) -> Tween<f32> {
    Tween::new(0.0, 1.0, 0.5, Ease::ElasticOut).delayed(0.35 + 0.25 * f32::from(index))
}

impl Results {
    pub fn new(report: RunReport, arcade: &Arcade) -> Self {
        let launch = &report.launch;
        let from_pack = launch.following.split_first().map(|(next, rest)| Launch {
            following: rest.to_vec(),
            ..Launch::of(next)
        });
        let levels = arcade
            .catalogue
            .game(launch.level.info().game)
            .map(|game| game.levels())
            .unwrap_or_default();
        let mut later = levels
            .iter()
            .skip_while(|level| level.key() != launch.key)
            .skip(1);
        let from_campaign = later
            .find(|level| is_in_campaign(level))
            .filter(|_| is_in_campaign(&launch.level) && !launch.is_practice)
            .map(Launch::of);
        let next = from_pack
            .or(from_campaign)
            .filter(|_| report.replay.summary.outcome == Outcome::Won);
        Self {
            shop: Shop::of(launch.level.info().game),
            report,
            next,
            age: 0.0,
            buttons: Buttons::default(),
        }
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let mut main = vec![
            ("Restart", "icon-retry", Choice::Restart),
            ("Menu", "icon-home", Choice::Menu),
        ];
        if self.next.is_some() {
            main.insert(0, ("Next level", "icon-play", Choice::Next));
        } else if self.report.can_rewind {
            main.insert(1, ("Rewind", "icon-rewind", Choice::Rewind));
        }
        if self.shop.is_some() {
            main.insert(main.len() - 1, ("Shop", "icon-shop", Choice::Shop));
        }
        let replay = [
            ("Watch", "icon-film", Choice::Watch),
            ("Save replay", "icon-save", Choice::Save),
            ("Copy link", "icon-link", Choice::CopyLink),
        ];
        let mut area = panel(frame).grown(-28.0, -26.0).cut_bottom(98.0 + GAP);
        let mut widgets = button_row(area.cut_top(54.0), &main);
        widgets.extend(button_row(area.cut_bottom(44.0), &replay));
        widgets
    }

    fn play_sounds(&self, until: f32, arcade: &mut Arcade) {
        let won = self.report.replay.summary.outcome == Outcome::Won;
        let stars = (0..self.report.stars).map(|index| (star_pop(index).end() - 0.5, "star"));
        let record = self.report.settled.is_new_best.then_some((1.2, "record"));
        for (at, sound) in stars
            .chain(record)
            .chain([(0.0, if won { "won" } else { "lost" })])
        {
            if (self.age..until).contains(&at) {
                arcade.sound.menu(sound);
            }
        }
        if until < COUNT_UP.end() && self.report.replay.summary.score > 0 {
            arcade.sound.menu("count");
        }
    }

    fn follow(&self, choice: Choice, arcade: &mut Arcade) -> Transition {
        let RunReport { launch, replay, .. } = &self.report;
        match choice {
            Choice::Next => {
                return Transition::Switch(Route::Play(
                    self.next.as_ref().unwrap_or(launch).clone(),
                ));
            }
            Choice::Restart => return Transition::Restart(launch.clone()),
            Choice::Rewind => return Transition::Pop,
            Choice::Shop => return Route::shop(launch.level.info().game),
            Choice::Menu => return Transition::Switch(Route::Menu(Some(launch.level.info().game))),
            Choice::Watch => {
                return Transition::Push(Route::Viewer(
                    self.report.level.clone(),
                    Box::new(Replay::clone(replay)),
                ));
            }
            Choice::Save => {
                let name = format!(
                    "{}-{}-{}",
                    replay.summary.game,
                    date_text(platform::today()),
                    replay.summary.score
                );
                arcade.notices.report(arcade.exchange.give_file(
                    &name,
                    "replay",
                    &replay.to_text(),
                ));
            }
            Choice::CopyLink => arcade.copy_link(&link::of_replay(replay)),
        }
        Transition::Stay
    }

    fn draw_reward(&self, gfx: &mut Gfx, panel: Rect) {
        let Some(shop) = self.shop.as_ref().filter(|_| self.report.settled.paid > 0) else {
            return;
        };
        let (coin, at) = (
            picture(gfx, self.report.launch.level.info().game, &shop.picture),
            panel.at(1.0, 0.0) + vec2(-76.0, 196.0),
        );
        let counted = (self.report.settled.paid as f32 * COUNT_UP.at(self.age)).round();
        gfx.draw(coin.at(at - vec2(0.0, 14.0)).sized(vec2(30.0, 30.0)));
        gfx.label(
            &format!("+{counted}"),
            Font::new(22.0, GOLD),
            at + vec2(0.0, 18.0),
        );
    }

    fn draw_standing(&self, gfx: &mut Gfx, area: Rect, arcade: &Arcade) {
        let RunReport {
            launch,
            replay,
            settled,
            ..
        } = &self.report;
        let best = arcade
            .profile()
            .record(&launch.key)
            .best()
            .map(|best| format!("Best {best}"));
        let standing = match settled.place {
            _ if launch.is_practice => "This level is still locked, so nothing is kept".into(),
            _ if replay.assisted => "Assisted, so no record is set".into(),
            _ if settled.is_new_best => "New best!".into(),
            Some(place @ 1..) => format!("Place {} · {}", place + 1, best.unwrap_or_default()),
            _ => best.unwrap_or_default(),
        };
        let color = if settled.is_new_best { GOLD } else { MUTED };
        gfx.text(
            &format!("Time {} · {standing}", clock_text(replay.summary.ticks)),
            Font::new(18.0, color),
            area,
        );
    }
}

impl Scene for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let age = self.age + frame.seconds.clamp(0.0, 0.25);
        self.play_sounds(age, arcade);
        self.age = age;
        arcade.offer_a_backup();
        let (level, widgets) = (&self.report.launch.level, self.widgets(frame));
        let controls = Controls::new(
            &arcade.profile().settings.control_scheme(level),
            &frame.input.held,
        );
        if controls.was_pressed(frame.input, Action::Retry) {
            return self.follow(Choice::Restart, arcade);
        } else if controls.was_pressed(frame.input, Action::Rewind) && self.report.can_rewind {
            return Transition::Pop;
        } else if self.age < GUARD_SECONDS {
            self.buttons.widgets = widgets
                .into_iter()
                .map(|widget| widget.enabled(false))
                .collect();
            return Transition::Stay;
        }
        let choice = self
            .buttons
            .update(widgets, Some(Choice::Menu), frame, arcade);
        choice.map_or(Transition::Stay, |choice| self.follow(choice, arcade))
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let (
            RunReport {
                launch,
                replay,
                stars,
                star_goals,
                ..
            },
            panel,
        ) = (&self.report, panel(frame));
        draw_dialog(gfx, frame, panel, self.age, |gfx| {
            let mut area = panel.grown(-28.0, -20.0);
            let (title, color) = if replay.summary.outcome == Outcome::Won {
                ("Victory!", GOLD)
            } else {
                ("Game over", PINK)
            };
            gfx.text(
                title,
                Font::new(38.0, color).outlined(INK),
                area.cut_top(48.0),
            );
            gfx.text(&launch.level.info().name, theme::NOTE, area.cut_top(22.0));
            let row = area.cut_top(88.0);
            for index in 0..3 {
                let (side, pop) = (
                    f32::from(index) - 1.0,
                    star_pop(index).at(self.age) * f32::from(index < *stars),
                );
                let (at, size) = (
                    row.centre() + vec2(side * 80.0, side.abs() * 10.0 - 4.0),
                    1.2 - side.abs() * 0.15,
                );
                gfx.draw(gfx.ui("star-empty").at(at).scaled(size).rotated(side * 0.2));
                gfx.draw(
                    gfx.ui("glow")
                        .at(at)
                        .scaled(pop * 2.2)
                        .tinted(GOLD.faded(0.4))
                        .glowing(),
                );
                gfx.draw(gfx.ui("star").at(at).scaled(size * pop).rotated(side * 0.2));
            }
            let score =
                (f64::from(replay.summary.score) * f64::from(COUNT_UP.at(self.age))).round();
            gfx.text(&score.to_string(), theme::hud(48.0), area.cut_top(58.0));
            self.draw_standing(gfx, area.cut_top(28.0), arcade);
            let (strip, count) = (area.cut_top(46.0), star_goals.len().min(3));
            for (index, feat) in star_goals.iter().take(count).enumerate() {
                let mut cell = strip.column(index, count, GAP);
                let (icon, color) = if feat.done {
                    ("icon-check", TEAL)
                } else {
                    ("icon-cross", MUTED)
                };
                cell.cut_left(
                    ((cell.width() - gfx.text_width(&feat.text, 16.0) - 28.0) / 2.0).max(0.0),
                );
                draw_icon(gfx, icon, cell.cut_left(26.0).centre(), 17.0, color);
                gfx.text(
                    &feat.text,
                    Font::new(16.0, if feat.done { CREAM } else { MUTED }).left(),
                    cell,
                );
            }
            self.buttons.draw(gfx, frame);
            self.draw_reward(gfx, panel);
            stat_tables::draw(
                gfx,
                launch.level.info().game,
                &self.report.tables,
                panel,
                frame.screen,
            );
        });
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

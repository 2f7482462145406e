//! How a run ended, and what to do next.

use crate::catalogue::Level;
use crate::engine::action::Action;
use crate::engine::math::{Rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::clock_text;
use crate::game::shop::Shop;
use crate::game::{StatTable, picture, stat_tables};
use crate::gfx::{Font, Gfx};
use crate::input::Controls;
use crate::platform::{self, date_text};
use crate::play::{Launch, Session};
use crate::profile::{Settled, is_in_campaign};
use crate::run::replay::link;
use crate::run::{AnyRun, Outcome, Replay, StarGoal};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, button_row, dialog, draw_dialog};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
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
            run.star_goals()
        } else if run.info().goals.is_endless() {
            score_goals(run)
        } else {
            goal_progress(run)
        };
        let stars = if session.launch.is_practice {
            0
        } else {
            run.stars()
        };
        Self {
            launch: session.launch.clone(),
            level: session.level.clone(),
            replay: Rc::new(Replay::of(run)),
            stars,
            star_goals,
            settled,
            can_rewind: !won && run.rewind_target(1).is_some(),
            tables: session.scene.tables(),
        }
    }

    fn is_win(&self) -> bool {
        self.replay.summary.outcome == Outcome::Won
    }
}

/// The scores that earn an endless level's stars.
fn score_goals(run: &dyn AnyRun) -> Vec<StarGoal> {
    let mut star_goals = Vec::new();
    for &score in &run.info().star_scores {
        let is_reached = run.status().score >= score;
        star_goals.push(StarGoal::new(format!("Score {score}").into(), is_reached));
    }
    star_goals
}

/// How far each of a level's goals got.
fn goal_progress(run: &dyn AnyRun) -> Vec<StarGoal> {
    let mut star_goals = Vec::new();
    for (goal, count) in run.goals() {
        let text = format!("{} {count}/{}", goal.label(), goal.target);
        star_goals.push(StarGoal::new(text.into(), count == goal.target));
    }
    star_goals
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

/// The next level of the pack that is being played, or else of the campaign.
fn next_launch(launch: &Launch, arcade: &Arcade) -> Option<Launch> {
    if let Some((next, rest)) = launch.following.split_first() {
        return Some(Launch {
            following: rest.to_vec(),
            ..Launch::of(next)
        });
    }
    if launch.is_practice || !is_in_campaign(&launch.level) {
        return None;
    }
    let levels = arcade
        .catalogue
        .game(launch.level.info().game)
        .ok()?
        .levels();
    let index = levels.iter().position(|level| level.key() == launch.key)?;
    let later = &levels[index + 1..];
    let next = later.iter().find(|level| is_in_campaign(level))?;
    Some(Launch::of(next))
}

impl Results {
    pub fn new(report: RunReport, arcade: &Arcade) -> Self {
        let next = if report.is_win() {
            next_launch(&report.launch, arcade)
        } else {
            None
        };
        Self {
            shop: Shop::of(report.launch.level.info().game),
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
        let this_frame = self.age..until;
        for index in 0..self.report.stars {
            let pops_at = star_pop(index).end() - 0.5;
            if this_frame.contains(&pops_at) {
                arcade.sound.menu("star");
            }
        }
        if self.report.settled.is_new_best && this_frame.contains(&1.2) {
            arcade.sound.menu("record");
        }
        if this_frame.contains(&0.0) {
            let sound = if self.report.is_win() { "won" } else { "lost" };
            arcade.sound.menu(sound);
        }
        if until < COUNT_UP.end() && self.report.replay.summary.score > 0 {
            arcade.sound.menu("count");
        }
    }

    fn on_choice(&self, choice: Choice, arcade: &mut Arcade) -> Transition {
        let RunReport {
            launch,
            level,
            replay,
            ..
        } = &self.report;
        let game = launch.level.info().game;
        match choice {
            Choice::Next => {
                let next = self.next.as_ref().unwrap_or(launch);
                Transition::Switch(Route::Play(next.clone()))
            }
            Choice::Restart => Transition::Restart(launch.clone()),
            Choice::Rewind => Transition::Pop,
            Choice::Shop => Route::shop(game),
            Choice::Menu => Transition::Switch(Route::Menu(Some(game))),
            Choice::Watch => {
                let replay = Box::new(Replay::clone(replay));
                Transition::Push(Route::Viewer(level.clone(), replay))
            }
            Choice::Save => {
                save_replay(replay, arcade);
                Transition::Stay
            }
            Choice::CopyLink => {
                arcade.copy_link(&link::of_replay(replay));
                Transition::Stay
            }
        }
    }

    fn draw_stars(&self, gfx: &mut Gfx, row: Rect) {
        for index in 0..3 {
            // -1 for the left star, 0 for the middle and 1 for the right.
            let side = f32::from(index) - 1.0;
            let is_earned = index < self.report.stars;
            let pop = star_pop(index).at(self.age) * f32::from(is_earned);
            let at = row.centre() + vec2(side * 80.0, side.abs() * 10.0 - 4.0);
            let size = 1.2 - side.abs() * 0.15;
            let tilt = side * 0.2;
            gfx.draw(gfx.ui("star-empty").at(at).scaled(size).rotated(tilt));
            let glow = gfx.ui("glow").at(at).scaled(pop * 2.2);
            gfx.draw(glow.tinted(GOLD.faded(0.4)).glowing());
            gfx.draw(gfx.ui("star").at(at).scaled(size * pop).rotated(tilt));
        }
    }

    fn draw_star_goals(&self, gfx: &mut Gfx, strip: Rect) {
        let star_goals = &self.report.star_goals;
        let count = star_goals.len().min(3);
        for (index, star_goal) in star_goals.iter().take(count).enumerate() {
            draw_star_goal(gfx, star_goal, strip.column(index, count, GAP));
        }
    }

    fn draw_reward(&self, gfx: &mut Gfx, panel: Rect) {
        let Some(shop) = &self.shop else {
            return;
        };
        if self.report.settled.paid == 0 {
            return;
        }
        let coin = picture(gfx, self.report.launch.level.info().game, &shop.picture);
        let at = panel.at(1.0, 0.0) + vec2(-76.0, 196.0);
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
        let best = match arcade.profile().record(&launch.key).best() {
            Some(best) => format!("Best {best}"),
            None => String::new(),
        };
        let standing = if launch.is_practice {
            "This level is still locked, so nothing is kept".into()
        } else if replay.assisted {
            "Assisted, so no record is set".into()
        } else if settled.is_new_best {
            "New best!".into()
        } else if let Some(rank) = settled.place
            && rank > 0
        {
            format!("Place {} · {best}", rank + 1)
        } else {
            best
        };
        let color = if settled.is_new_best { GOLD } else { MUTED };
        gfx.text(
            &format!("Time {} · {standing}", clock_text(replay.summary.ticks)),
            Font::new(18.0, color),
            area,
        );
    }
}

fn save_replay(replay: &Replay, arcade: &mut Arcade) {
    let date = date_text(platform::today());
    let name = format!("{}-{date}-{}", replay.summary.game, replay.summary.score);
    let result = arcade
        .exchange
        .give_file(&name, "replay", &replay.to_text());
    arcade.notices.report(result);
}

fn draw_star_goal(gfx: &mut Gfx, star_goal: &StarGoal, mut cell: Rect) {
    let icon = if star_goal.done {
        "icon-check"
    } else {
        "icon-cross"
    };
    let icon_color = if star_goal.done { TEAL } else { MUTED };
    let text_color = if star_goal.done { CREAM } else { MUTED };
    let text = star_goal.text.to_string();
    let spare = cell.width() - gfx.text_width(&text, 16.0) - 28.0;
    cell.cut_left((spare / 2.0).max(0.0));
    draw_icon(gfx, icon, cell.cut_left(26.0).centre(), 17.0, icon_color);
    gfx.text(&text, Font::new(16.0, text_color).left(), cell);
}

impl Scene for Results {
    fn name(&self) -> SceneName {
        SceneName::Results
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let age = self.age + frame.seconds.clamp(0.0, 0.25);
        self.play_sounds(age, arcade);
        self.age = age;
        arcade.offer_a_backup();
        let widgets = self.widgets(frame);
        let level = &self.report.launch.level;
        let scheme = arcade.profile().settings.control_scheme(level);
        let controls = Controls::new(&scheme, &frame.input.held);
        if controls.was_pressed(frame.input, Action::Retry) {
            return self.on_choice(Choice::Restart, arcade);
        }
        if controls.was_pressed(frame.input, Action::Rewind) && self.report.can_rewind {
            return Transition::Pop;
        }
        if self.age < GUARD_SECONDS {
            self.buttons.widgets = widgets
                .into_iter()
                .map(|widget| widget.enabled(false))
                .collect();
            return Transition::Stay;
        }
        let choice = self
            .buttons
            .update(widgets, Some(Choice::Menu), frame, arcade);
        match choice {
            Some(choice) => self.on_choice(choice, arcade),
            None => Transition::Stay,
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let RunReport { launch, replay, .. } = &self.report;
        let panel = panel(frame);
        draw_dialog(gfx, frame, panel, self.age, |gfx| {
            let mut area = panel.grown(-28.0, -20.0);
            let won = self.report.is_win();
            let title = if won { "Victory!" } else { "Game over" };
            let color = if won { GOLD } else { PINK };
            gfx.text(
                title,
                Font::new(38.0, color).outlined(INK),
                area.cut_top(48.0),
            );
            gfx.text(&launch.level.info().name, theme::NOTE, area.cut_top(22.0));
            self.draw_stars(gfx, area.cut_top(88.0));
            let score =
                (f64::from(replay.summary.score) * f64::from(COUNT_UP.at(self.age))).round();
            gfx.text(&score.to_string(), theme::hud(48.0), area.cut_top(58.0));
            self.draw_standing(gfx, area.cut_top(28.0), arcade);
            self.draw_star_goals(gfx, area.cut_top(46.0));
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

//! The top of the results: the stars, the score and the reward, as they pop in and count up.

use super::run_report::RunReport;
use super::time_trial::medal_picture;
use crate::catalogue::pentathlon::MAX_POINTS;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::clock_text;
use crate::game::picture;
use crate::game::shop::Shop;
use crate::gfx::{Font, Gfx};
use crate::play::{RIVALS, world_key};
use crate::profile::{Medal, time_text};
use crate::run::StarGoal;
use crate::scenes::Arcade;
use crate::scenes::layout::{GAP, draw_mascot};
use crate::scenes::pentathlon::{draw_medal, draw_portrait, portrait_of};
use crate::text::tr;
use crate::ui::draw_icon;
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED, PINK, TEAL};

const COUNT_UP: Tween<f32> = Tween::new(0.0, 1.0, 0.6, Ease::CubicOut).delayed(0.1);

fn star_pop(index: u8) -> Tween<f32> {
    Tween::new(0.0, 1.0, 0.5, Ease::ElasticOut).delayed(0.35 + 0.25 * f32::from(index))
}

pub struct Scorecard<'a> {
    pub report: &'a RunReport,
    pub shop: Option<&'a Shop>,
    /// Seconds since the results opened.
    pub age: f32,
}

impl Scorecard<'_> {
    pub fn play_sounds(&self, until: f32, arcade: &mut Arcade) {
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
            let has_a_winner = self.report.is_win() || self.report.is_contest;
            let sound = if has_a_winner { "won" } else { "lost" };
            arcade.sound.sting(sound);
        }
        if until < COUNT_UP.end() && self.report.replay.summary.score > 0 {
            arcade.sound.menu("count");
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, mut area: Rect, arcade: &Arcade) {
        // Any first loss is a new best, and only a level with no goal makes that a success.
        let is_endless = self.report.level.info().goals.is_endless();
        let is_happy = self.report.is_win() || (is_endless && self.report.settled.is_new_best);
        let mood = if is_happy { "won" } else { "lost" };
        let mascot_centre = area.min + vec2(52.0, 128.0);
        draw_mascot(gfx, mood, Rect::centred(mascot_centre, vec2(112.0, 112.0)));
        let prize_centre = area.at(1.0, 0.0) + vec2(-48.0, 132.0);
        self.draw_reward(gfx, prize_centre);
        if let Some(medal) = self.report.medal {
            let sprite = picture(gfx, self.report.level.info().game, medal_picture(medal));
            let size = Vec2::splat(56.0 * star_pop(3).at(self.age));
            gfx.draw(sprite.at(prize_centre).sized(size));
        }
        self.draw_title(gfx, area.cut_top(46.0));
        let level = self.report.launch.level.info();
        gfx.text(&level.name.to_string(), theme::NOTE, area.cut_top(20.0));
        if let Some(points) = self.report.points {
            self.draw_points(gfx, points, area);
            return;
        }
        let stars_area = area.cut_top(76.0);
        self.draw_stars(gfx, stars_area);
        gfx.keep_clear(stars_area);
        let score = self.counted_up(self.report.replay.summary.score);
        let score_area = area.cut_top(52.0).grown(-110.0, 0.0);
        gfx.text(&score.to_string(), theme::hud(46.0), score_area);
        gfx.keep_clear(score_area);
        self.draw_standing(gfx, area.cut_top(26.0), arcade);
        self.draw_star_goals(gfx, area);
    }

    fn counted_up(&self, total: u32) -> u32 {
        (f64::from(total) * f64::from(COUNT_UP.at(self.age))).round() as u32
    }

    fn draw_title(&self, gfx: &mut Gfx, area: Rect) {
        let won = self.report.is_win();
        let title = match self.report.points {
            Some(_) if won => tr!("results-event-won"),
            Some(_) => tr!("results-event-lost"),
            None if won => tr!("results-won"),
            None => tr!("results-lost"),
        };
        let color = if won { GOLD } else { PINK };
        gfx.text(&title, Font::new(38.0, color).outlined(INK).title(), area);
    }

    /// In an event, the points and the rivals' marks take the place of the stars.
    fn draw_points(&self, gfx: &mut Gfx, points: u32, mut area: Rect) {
        let launch = &self.report.launch;
        let summary = &self.report.replay.summary;
        let medal = launch
            .marks
            .and_then(|marks| Medal::earned_by(points, marks));
        let mut row = area.cut_top(100.0).grown(-112.0, 0.0);
        gfx.keep_clear(row);
        if let Some(medal) = medal {
            let size = Vec2::splat(76.0 * star_pop(0).at(self.age));
            draw_medal(gfx, medal, Rect::centred(row.cut_left(90.0).centre(), size));
        }
        let text = self.counted_up(points).to_string();
        gfx.text(&text, theme::hud(54.0), row.cut_top(70.0));
        gfx.text(
            &tr!("results-out-of", most = MAX_POINTS),
            theme::NOTE.top(),
            row,
        );
        let time = clock_text(summary.ticks);
        let standing = if launch.is_counted_try() {
            tr!(
                "results-standing-counted",
                score = summary.score,
                time = time
            )
        } else {
            tr!(
                "results-standing-not-counted",
                score = summary.score,
                time = time
            )
        };
        gfx.text(&standing, Font::new(18.0, MUTED), area.cut_top(34.0));
        let Some(marks) = launch.marks else {
            return;
        };
        for (index, rival) in RIVALS.iter().enumerate() {
            let mut cell = area.column(index, RIVALS.len(), GAP).grown(-14.0, -3.0);
            let portrait = portrait_of(rival, marks[index], Some(points));
            draw_portrait(gfx, &portrait, cell.cut_left(cell.height() + GAP));
            let name_area = cell.cut_top(cell.height() * 0.42);
            gfx.text(&rival.name.to_string(), theme::NOTE.left(), name_area);
            gfx.text(
                &marks[index].to_string(),
                Font::new(24.0, CREAM).left(),
                cell,
            );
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

    fn draw_reward(&self, gfx: &mut Gfx, at: Vec2) {
        let Some(shop) = self.shop else {
            return;
        };
        if self.report.settled.paid == 0 {
            return;
        }
        let coin = picture(gfx, self.report.launch.level.info().game, &shop.picture);
        let counted = self.counted_up(self.report.settled.paid);
        gfx.draw(coin.at(at - vec2(0.0, 14.0)).sized(vec2(30.0, 30.0)));
        gfx.label(
            &tr!("results-reward", amount = counted),
            Font::new(22.0, GOLD),
            at + vec2(0.0, 18.0),
        );
    }

    fn draw_standing(&self, gfx: &mut Gfx, area: Rect, arcade: &Arcade) {
        let color = if self.report.settled.is_new_best {
            GOLD
        } else {
            MUTED
        };
        gfx.text(&self.standing(arcade), Font::new(18.0, color), area);
    }

    /// The run's time, and how it compares with the records.
    fn standing(&self, arcade: &Arcade) -> String {
        let report = self.report;
        let time = clock_text(report.replay.summary.ticks);
        if report.launch.loadout.is_some() {
            return tr!("results-standing-given", time = time);
        }
        if report.launch.is_practice {
            return tr!("results-standing-practice", time = time);
        }
        if !report.launch.sets_records() {
            return tr!("team-standing-with-bots", time = time);
        }
        if report.replay.assisted {
            return tr!("results-standing-assisted", time = time);
        }
        if let Some(world_run) = report.launch.world_run {
            let time = time_text(world_run.ticks_before + report.replay.summary.ticks);
            let key = world_key(report.level.info().game, world_run.chapter);
            return match arcade.profile().record(&key).best() {
                Some(best) if !world_run.was_assisted => {
                    tr!("results-standing-world", time = time, best = best)
                }
                _ => tr!("results-standing-assisted", time = time),
            };
        }
        if report.settled.is_new_best {
            return tr!("results-standing-new-best", time = time);
        }
        let Some(best) = arcade.profile().record(&report.launch.record_key()).best() else {
            return tr!("results-standing-no-record", time = time);
        };
        match report.settled.place {
            Some(rank) if rank > 0 => tr!(
                "results-standing-placed",
                time = time,
                place = rank + 1,
                best = best
            ),
            _ => tr!("results-standing-unplaced", time = time, best = best),
        }
    }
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

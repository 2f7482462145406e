//! How the journey is drawn: the roads, what has been earned at each stop, and the chosen one's card.

use super::Journey;
use super::stops::Stop;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::game::picture;
use crate::game::unlocks::{self, UnlockKind};
use crate::gfx::{Font, Gfx};
use crate::play::MedalTimes;
use crate::profile::time_text;
use crate::scenes::collection::deed_text;
use crate::scenes::layout::GAP;
use crate::scenes::play::time_trial::medal_picture;
use crate::scenes::thumbnail::draw_thumbnail;
use crate::scenes::{Arcade, Frame};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK, PINK, TEAL};
use crate::ui::{draw_icon, draw_stars};

const BOB: Tween<f32> = Tween::new(0.0, 7.0, 0.5, Ease::SineInOut).yoyo();
const BADGE: Vec2 = Vec2::splat(26.0);

fn draw_road(gfx: &mut Gfx, from: &Stop, to: &Stop, frame: Frame) {
    let start = from.on_screen(frame);
    let end = to.on_screen(frame);
    let spacing = if to.is_side { 22.0 } else { 14.0 };
    let steps = (start.distance(end) / spacing) as u32;
    let color = match (to.unlocked, to.is_side) {
        (false, _) => CREAM,
        (true, false) => GOLD,
        (true, true) => PINK,
    };
    for step in 1..steps {
        let at = start.lerp_to(end, step as f32 / steps as f32);
        draw_icon(gfx, "disc", at, 10.0, INK.faded(0.7));
        draw_icon(gfx, "disc", at, 6.0, color);
    }
}

impl Journey {
    pub(super) fn draw_map(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let painting = picture(gfx, self.game, &self.chapters[self.chapter()].picture);
        let scale = (frame.screen.size() / painting.size).max_element();
        gfx.draw(painting.at(frame.screen.centre()).scaled(scale));
        for (_, stop) in self.visible_stops() {
            if let Some(from) = stop.from {
                draw_road(gfx, &self.stops[from], stop, frame);
            }
        }
        self.buttons.draw(gfx, frame);
        for (index, stop) in self.visible_stops().filter(|(_, stop)| stop.unlocked) {
            self.draw_record(gfx, stop, frame, arcade);
            let is_won = arcade.profile().record(&stop.level.key()).won;
            if !is_won && index == self.chosen && self.walker.is_none() {
                let at = stop.on_screen(frame) - vec2(0.0, 38.0 + BOB.at(frame.now));
                gfx.label(&tr!("journey-next"), theme::hud(17.0), at);
            }
        }
        if let Some(walker) = &self.walker {
            walker.draw(gfx, self.game, &self.stops, self.chapter(), frame);
        }
        self.draw_card(gfx, frame, arcade);
    }

    /// A stop's stars, best time, medal and secret.
    fn draw_record(&self, gfx: &mut Gfx, stop: &Stop, frame: Frame, arcade: &Arcade) {
        let at = stop.on_screen(frame);
        let record = arcade.profile().record(&stop.level.key());
        draw_stars(gfx, at + vec2(0.0, 31.0), 20.0, record.stars);
        if let Some(ticks) = record.best_time() {
            gfx.label(&time_text(ticks), theme::hud(14.0), at + vec2(0.0, 50.0));
            let times = MedalTimes::of(&stop.level);
            if let Some(medal) = times.and_then(|times| times.earned_in(ticks)) {
                let sprite = picture(gfx, self.game, medal_picture(medal));
                gfx.draw(sprite.at(at + vec2(-28.0, -16.0)).sized(BADGE));
            }
        }
        if stop.level.options.has_secret {
            // One that is still hidden is a silhouette.
            let tint = if record.secret_found {
                Color::WHITE
            } else {
                INK.faded(0.75)
            };
            let sprite = picture(gfx, self.game, "secret");
            gfx.draw(sprite.at(at + vec2(28.0, -16.0)).sized(BADGE).tinted(tint));
        }
    }

    fn draw_card(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let card = if frame.is_upright() {
            rect(12.0, 770.0, 516.0, 114.0)
        } else {
            rect(520.0, 412.0, 428.0, 116.0)
        };
        let stop = &self.stops[self.chosen];
        let mut text = card.grown(-14.0, -8.0);
        let info = stop.level.info();
        gfx.rounded(card, 14.0, INK.faded(0.88));
        let foot = text.cut_bottom(32.0);
        let picture = text.cut_left(text.height() * 1.5).grown(-2.0, -4.0);
        draw_thumbnail(gfx, &stop.level, picture);
        text.cut_left(GAP);
        gfx.text(
            &info.name.to_string(),
            Font::new(22.0, GOLD),
            text.cut_top(30.0),
        );
        gfx.text(&info.describe.to_string(), Font::new(15.0, CREAM), text);
        if stop.unlocked
            && let Some(times) = MedalTimes::of(&stop.level)
        {
            self.draw_medal_times(gfx, times, foot);
            return;
        }
        let goal = if stop.unlocked {
            info.goals.sentence().to_string()
        } else if let Some(unlock) = unlocks::find(self.game, UnlockKind::Level, &info.id) {
            deed_text(unlock, arcade)
        } else {
            tr!("journey-locked")
        };
        gfx.text(&goal, Font::new(14.0, TEAL), foot);
    }

    fn draw_medal_times(&self, gfx: &mut Gfx, times: MedalTimes, strip: Rect) {
        let all = times.all();
        for (index, (medal, ticks)) in all.into_iter().enumerate() {
            let mut cell = strip.column(index, all.len(), GAP);
            let sprite = picture(gfx, self.game, medal_picture(medal));
            gfx.draw(sprite.at(cell.cut_left(36.0).centre()).sized(BADGE));
            gfx.text(&time_text(ticks), Font::new(15.0, TEAL).left(), cell);
        }
    }
}

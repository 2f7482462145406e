//! Racing the clock, on the screen: a split as it is taken, a world's clock, and the tables of times.

use crate::engine::math::{Rect, vec2};
use crate::engine::message::{Key, key};
use crate::engine::tween::{Ease, Tween, sequence};
use crate::engine::updater::{TICK, clock_text};
use crate::game::{Stat, StatTable};
use crate::gfx::{Font, Gfx};
use crate::play::{MedalTimes, Session, Split, Splits};
use crate::profile::{Medal, time_text};
use crate::run::Outcome;
use crate::text::tr;
use crate::ui::theme::{self, CREAM, INK, PINK, TEAL};

const SPLIT_POP: [Tween<f32>; 2] = [
    Tween::new(0.0, 1.0, 0.3, Ease::BackOut),
    Tween::new(1.0, 0.0, 0.2, Ease::QuadIn).delayed(2.0),
];
/// More would not fit beside the results.
const MAX_SPLITS_LISTED: usize = 12;

/// In the art folder of a game that has time trials.
pub fn medal_picture(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "medal-bronze",
        Medal::Silver => "medal-silver",
        Medal::Gold => "medal-gold",
    }
}

fn medal_name(medal: Medal) -> Key {
    match medal {
        Medal::Bronze => key!("trial-bronze"),
        Medal::Silver => key!("trial-silver"),
        Medal::Gold => key!("trial-gold"),
    }
}

fn lag_text(splits: &Splits, split: Split) -> Option<String> {
    Some(format!("{:+.2}", splits.lag(split)? as f32 * TICK))
}

pub fn draw_hud(gfx: &mut Gfx, screen: Rect, session: &Session) {
    let tick = session.run().tick();
    if let Some(world_run) = session.launch.world_run {
        let time = clock_text(world_run.ticks_before + tick);
        let at = vec2(screen.centre().x + 150.0, 28.0);
        gfx.label(&tr!("trial-world-clock", time = time), theme::hud(22.0), at);
    }
    let Some(&split) = session.splits.taken.last() else {
        return;
    };
    let scale = sequence(&SPLIT_POP, (tick - split.tick) as f32 * TICK);
    if scale < 0.1 {
        return;
    }
    let time = time_text(split.tick);
    let color = match session.splits.lag(split) {
        Some(..=0) => TEAL,
        Some(_) => PINK,
        None => CREAM,
    };
    let text = match lag_text(&session.splits, split) {
        Some(lag) => tr!("trial-split-against", time = time, lag = lag),
        None => time,
    };
    let font = Font::new(26.0 * scale, color).outlined(INK);
    gfx.label(&text, font, screen.at(0.5, 0.21));
}

/// The medal that a run has earned, if it sets a record.
pub fn medal_of(session: &Session) -> Option<Medal> {
    let run = session.run();
    let counts = !session.launch.is_practice && session.launch.team.is_none();
    if run.outcome() != Outcome::Won || run.is_assisted() || !counts {
        return None;
    }
    MedalTimes::of(&session.launch.level)?.earned_in(run.tick())
}

/// The game's own tables, then the medals' times and the splits.
pub fn tables(session: &Session) -> Vec<StatTable> {
    let mut tables = session.scene.tables();
    if session.launch.team.is_some() {
        return tables;
    }
    if let Some(times) = MedalTimes::of(&session.launch.level) {
        let mut rows = Vec::new();
        for (medal, ticks) in times.all() {
            rows.push(Stat {
                picture: Some(medal_picture(medal).into()),
                ..Stat::new(medal_name(medal), time_text(ticks))
            });
        }
        let heading = key!("trial-medals");
        tables.push(StatTable { heading, rows });
    }
    let splits = &session.splits;
    let mut rows = Vec::new();
    for &split in splits.taken.iter().take(MAX_SPLITS_LISTED) {
        let lag = lag_text(splits, split).unwrap_or_default();
        rows.push(Stat::new(time_text(split.tick), lag));
    }
    if !rows.is_empty() {
        let heading = key!("trial-splits");
        tables.push(StatTable { heading, rows });
    }
    tables
}

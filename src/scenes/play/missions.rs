//! Missions on the screen: in the briefing, as they are done, and beside the pause and the results.

use crate::engine::math::{Rect, rect};
use crate::engine::message::msg;
use crate::game::missions::{AT_A_TIME, MissionProgress};
use crate::game::picture;
use crate::gfx::{Font, Gfx};
use crate::play::Session;
use crate::scenes::Arcade;
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{CREAM, DEEP_TEAL, GOLD, INK};

const MARGIN: f32 = 8.0;
const HEADING_HEIGHT: f32 = 52.0;
const ROW_HEIGHT: f32 = 92.0;
const UPRIGHT_ROW_HEIGHT: f32 = 48.0;

/// Enters the missions that have just been done in the profile, and says so.
pub fn award(session: &Session, arcade: &mut Arcade) {
    let game = session.level.info().game;
    for MissionProgress {
        mission, is_done, ..
    } in &session.missions
    {
        if !is_done || arcade.profile().has_done(game, mission) {
            continue;
        }
        let old_rank = arcade.profile().rank(game);
        arcade.store.complete(game, mission);
        let rank = arcade.profile().rank(game);
        let notice = if rank > old_rank {
            msg!("mission-done-rank", mission = mission.title(), rank = rank)
        } else {
            msg!("mission-done", mission = mission.title())
        };
        arcade.notices.show("icon-check", notice);
        arcade.sound.menu("achievement");
    }
}

/// A line for each.
pub fn briefing(session: &Session) -> String {
    let mut lines = Vec::new();
    for progress in &session.missions {
        lines.push(tr!(
            "mission-in-briefing",
            mission = progress.mission.title()
        ));
    }
    lines.join("\n")
}

/// Draws them to the right of `dialog`, or under it on an upright screen.
pub fn draw(
    gfx: &mut Gfx,
    missions: &[MissionProgress],
    game: &str,
    dialog: Rect,
    screen: Rect,
    arcade: &Arcade,
) {
    if missions.is_empty() {
        return;
    }
    let is_upright = screen.height() > screen.width();
    let row_height = if is_upright {
        UPRIGHT_ROW_HEIGHT
    } else {
        ROW_HEIGHT
    };
    let height = HEADING_HEIGHT + row_height * AT_A_TIME as f32;
    let panel = if is_upright {
        rect(dialog.min.x, dialog.max.y + MARGIN, dialog.width(), height)
    } else {
        let width = screen.max.x - dialog.max.x - MARGIN * 2.0;
        rect(dialog.max.x + MARGIN, dialog.min.y, width, height)
    };
    gfx.rounded(panel, 16.0, INK.faded(0.95));
    let mut inside = panel.grown(-10.0, -4.0);
    let mut heading = inside.cut_top(HEADING_HEIGHT - 8.0);
    let badge = picture(gfx, game, "rank");
    gfx.draw(badge.filling(heading.cut_left(48.0).fit(badge.size)));
    let rank = tr!("mission-rank", rank = arcade.profile().rank(game));
    gfx.text(
        &rank,
        Font::new(19.0, GOLD).left(),
        heading.grown(-6.0, 0.0),
    );
    for progress in missions {
        let mut row = inside.cut_top(row_height).grown(0.0, -5.0);
        let bar = if is_upright {
            row.cut_right(110.0).grown(0.0, -8.0)
        } else {
            row.cut_bottom(23.0).cut_bottom(20.0)
        };
        let title = progress.mission.title().to_string();
        gfx.text(&title, Font::new(15.0, CREAM).left(), row);
        draw_bar(gfx, progress, bar);
    }
}

fn draw_bar(gfx: &mut Gfx, progress: &MissionProgress, area: Rect) {
    let total = progress.mission.at_least;
    let count = progress.count.min(total);
    let label = if progress.is_done {
        tr!("mission-bar-done")
    } else {
        tr!("menu-tally", earned = count, total = total)
    };
    let style = BarStyle::new(if progress.is_done { GOLD } else { DEEP_TEAL });
    ProgressBar::new(count as f32 / total as f32).draw(gfx, area, 0.0, style, &label);
}

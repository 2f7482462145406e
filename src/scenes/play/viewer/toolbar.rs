//! What the viewer draws over a replay: its toolbar, and the card at its end.

use super::{Viewer, end_card};
use crate::engine::math::Rect;
use crate::engine::updater::clock_text;
use crate::gfx::Gfx;
use crate::scenes::Frame;
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, CREAM, INK};
use crate::ui::{draw_icon, draw_panel};

const LABEL_HEIGHT: f32 = 20.0;

/// The areas of the playback controls, along the foot of the screen.
pub struct Toolbar {
    panel: Rect,
    pub seek_bar: Rect,
    pub buttons: Rect,
}

impl Toolbar {
    pub fn new(frame: Frame) -> Self {
        let panel = frame.screen.grown(-10.0, -8.0).cut_bottom(114.0);
        let mut inside = panel.grown(-10.0, -8.0);
        inside.cut_top(LABEL_HEIGHT);
        let seek_bar = inside.cut_top(22.0);
        let buttons = inside.cut_bottom(46.0);
        Self {
            panel,
            seek_bar,
            buttons,
        }
    }
}

impl Viewer {
    pub(super) fn draw_toolbar(&self, gfx: &mut Gfx, frame: Frame) {
        let toolbar = Toolbar::new(frame);
        gfx.rounded(toolbar.panel, 16.0, INK.faded(0.8));

        let fraction = self.replay.playback().progress(self.scene.run());
        let style = BarStyle::new(self.level.game_info.accent);
        ProgressBar::new(fraction).draw(gfx, toolbar.seek_bar, 0.0, style, "");
        draw_icon(gfx, "disc", toolbar.seek_bar.at(fraction, 0.5), 24.0, CREAM);

        let tick = self.scene.run().tick();
        let time = clock_text(tick);
        let length = clock_text(self.replay.summary.ticks);
        let speed = self.updater.speed.to_string();
        let label = if self.replay.assisted {
            tr!(
                "viewer-position-assisted",
                time = time,
                length = length,
                tick = tick,
                speed = speed
            )
        } else {
            tr!(
                "viewer-position",
                time = time,
                length = length,
                tick = tick,
                speed = speed
            )
        };
        let mut label_area = toolbar.panel.grown(-14.0, -5.0).cut_top(LABEL_HEIGHT);
        let position_area = label_area.cut_right(label_area.width() * 0.45);
        gfx.text(&self.heading(), theme::hud(15.0).left(), label_area);
        gfx.text(&label, theme::hud(15.0).right(), position_area);
        if self.is_at_the_end() {
            self.draw_end_card(gfx, end_card(frame));
        }
        self.buttons.draw(gfx, frame);
    }

    fn draw_end_card(&self, gfx: &mut Gfx, card: Rect) {
        draw_panel(gfx, card);
        let mut text = card.grown(-28.0, -22.0);
        gfx.text(&self.outcome(), theme::TITLE, text.cut_top(46.0));
        let score = tr!(
            "results-score-goal",
            score = self.scene.run().status().score
        );
        gfx.text(&score, theme::hud(28.0), text.cut_top(44.0));
    }
}

//! Makes a GIF of ten seconds of a run, a few frames at a time, and saves it.

use crate::catalogue::Level;
use crate::engine::math::{Rect, vec2};
use crate::engine::updater::TICKS_PER_SECOND;
use crate::gfx::Gfx;
use crate::platform::{self, date_text};
use crate::play::clip::{self, Clip};
use crate::run::Replay;
use crate::scenes::buttons::{BackButton, ButtonList};
use crate::scenes::layout::{GAP, Page};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::draw_panel;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::TEAL;

const CLIP_TICKS: u32 = 10 * TICKS_PER_SECOND;
const WORK_SECONDS_A_FRAME: f64 = 0.15;

pub struct GifMaker {
    game: &'static str,
    file_name: String,
    clip: Option<Clip>,
    is_done: bool,
    back: BackButton,
}

/// The name of a file that holds something of this run.
pub fn file_stem(replay: &Replay) -> String {
    let date = date_text(platform::today());
    format!("{}-{date}-{}", replay.summary.game, replay.summary.score)
}

impl GifMaker {
    /// Of the ten seconds that lead up to `last_tick`.
    pub fn route(level: &Level, replay: &Replay, last_tick: u32, arcade: &Arcade) -> Route {
        let ticks = last_tick.saturating_sub(CLIP_TICKS)..last_tick;
        let preferences = arcade.profile().settings.preferences();
        let maker = Self {
            game: level.info().game,
            file_name: format!("{}.gif", file_stem(replay)),
            clip: Some(Clip::new(level, replay.clone(), ticks, preferences)),
            is_done: false,
            back: BackButton::default(),
        };
        Route::Gif(Box::new(maker))
    }
}

impl Scene for GifMaker {
    fn name(&self) -> SceneName {
        SceneName::Gif
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        if self.is_done
            && let Some(clip) = self.clip.take()
        {
            arcade.host.save_as(&self.file_name, &clip.finish());
            return Transition::Pop;
        }
        self.back.pop_if_pressed(frame, arcade)
    }

    fn draw_offscreen(&mut self, gfx: &mut Gfx) {
        let Some(clip) = &mut self.clip else {
            return;
        };
        let deadline = platform::now() + WORK_SECONDS_A_FRAME;
        while !self.is_done && platform::now() < deadline {
            self.is_done = !clip.work(gfx);
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let page = Page::new(frame);
        page.draw(gfx, frame, &tr!("gif-making"));
        self.back.draw(gfx, frame);
        let Some(clip) = &self.clip else {
            return;
        };
        let panel = Rect::centred(page.body.centre(), clip::SIZE.as_vec2() + vec2(40.0, 80.0));
        draw_panel(gfx, panel);
        let mut inside = panel.grown(-20.0, -20.0);
        let bar = inside.cut_bottom(40.0).grown(-GAP * 2.0, -GAP);
        ProgressBar::new(clip.progress()).draw(gfx, bar, 0.0, BarStyle::new(TEAL), "");
        if let Some(picture) = clip.picture() {
            gfx.draw(picture.sprite().filling(inside));
        }
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.game)
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn buttons(&self) -> ButtonList {
        self.back.list()
    }
}

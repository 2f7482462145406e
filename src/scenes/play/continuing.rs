//! Brings an unfinished run back by playing its inputs again, unseen, a slice each frame.

use crate::engine::color::Color;
use crate::engine::math::{Rect, vec2};
use crate::engine::message::msg;
use crate::gfx::Gfx;
use crate::platform;
use crate::play::Session;
use crate::run::Replay;
use crate::scenes::buttons::ButtonList;
use crate::scenes::layout::draw_room;
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::TEAL;

const WORK_SECONDS_A_FRAME: f64 = 0.05;

pub struct Continuing {
    session: Option<Session>,
    replay: Replay,
    bar: ProgressBar,
}

impl Continuing {
    pub fn new(session: Session, replay: Replay) -> Self {
        Self {
            session: Some(session),
            replay,
            bar: ProgressBar::new(0.0),
        }
    }
}

impl Scene for Continuing {
    fn name(&self) -> SceneName {
        SceneName::Continuing
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let Some(mut session) = self.session.take() else {
            return Transition::Pop;
        };
        let deadline = platform::now() + WORK_SECONDS_A_FRAME;
        let playback = self.replay.playback();
        while let Some(input) = playback.next_input(session.run()) {
            if platform::now() > deadline {
                self.bar.set(playback.progress(session.run()), frame.now);
                self.session = Some(session);
                return Transition::Stay;
            }
            session.catch_up(input);
            if let Err(cause) = self.replay.check(session.run()) {
                arcade
                    .notices
                    .warn(msg!("continuing-failed", cause = cause));
                return Transition::Pop;
            }
        }
        session.finish_catching_up();
        Transition::Switch(Route::Resume(Box::new(session)))
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        draw_room(gfx, frame, Color::hex(0x9a90b8));
        let area = Rect::centred(frame.screen.centre(), vec2(420.0, 32.0));
        self.bar.draw(
            gfx,
            area,
            frame.now,
            BarStyle::new(TEAL),
            &tr!("continuing-progress"),
        );
    }

    fn buttons(&self) -> ButtonList {
        ButtonList::default()
    }
}

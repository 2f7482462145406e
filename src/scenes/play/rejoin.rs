//! Holds a team's run while a seat has lost its pad, until a pad or a bot takes that seat.

use crate::engine::math::{Rect, vec2};
use crate::game::team::Player;
use crate::gfx::Gfx;
use crate::input::{FrameInput, Source};
use crate::play::Session;
use crate::run::Skill;
use crate::scenes::buttons::Buttons;
use crate::scenes::layout::{RowButton, button_row, dialog, draw_dialog};
use crate::scenes::{Arcade, Frame, Route, Transition};
use crate::text::tr;
use crate::ui::{seats, theme};

const GUARD_SECONDS: f32 = 1.0;

#[derive(Clone, Copy)]
pub enum Answer {
    Bot,
    Menu,
}

pub struct Rejoin {
    seat: usize,
    age: f32,
    pub buttons: Buttons<Answer>,
    pub is_done: bool,
}

fn panel(frame: Frame) -> Rect {
    dialog(frame, vec2(560.0, 330.0))
}

impl Rejoin {
    /// One person who is left with bots has every device, and so needs no one pad.
    pub fn if_needed(session: &Session, input: &FrameInput) -> Option<Self> {
        let team = session.launch.team.as_ref()?;
        let (seat, _) = team
            .people()
            .find(|(_, source)| !source.is_connected(input))?;
        (team.people().count() > 1).then(|| Self {
            seat,
            age: 0.0,
            buttons: Buttons::default(),
            is_done: false,
        })
    }

    /// The seat's own pad, or one that is in no seat: a pad often comes back under another number.
    fn claimant(&self, session: &Session, input: &FrameInput) -> Option<Source> {
        let team = session.launch.team.as_ref()?;
        let own = team.seats[self.seat].player.source();
        let pads = input.pads.iter().filter(|pad| pad.asks_to_join());
        let mut sources = pads.map(|pad| Source::Pad(pad.id));
        sources.find(|&source| Some(source) == own || !team.has_seated(source))
    }

    pub fn update(
        &mut self,
        session: &mut Session,
        frame: Frame,
        arcade: &mut Arcade,
    ) -> Transition {
        self.age += frame.seconds.max(0.0);
        let mut player = self.claimant(session, frame.input).map(Player::Person);
        if player.is_none() {
            let answers = [
                RowButton::new(tr!("team-let-a-bot-play"), "icon-bot", Answer::Bot),
                RowButton::new(tr!("common-menu"), "icon-home", Answer::Menu),
            ];
            let strip = panel(frame).grown(-28.0, -26.0).cut_bottom(54.0);
            // The others are still pressing buttons when a pad drops out.
            let is_ready = self.age > GUARD_SECONDS;
            let widgets = button_row(strip, &answers).into_iter();
            let widgets = widgets.map(|widget| widget.enabled(is_ready)).collect();
            match self.buttons.update(widgets, None, frame, arcade) {
                Some(Answer::Bot) => player = Some(Player::Bot(Skill::Novice)),
                Some(Answer::Menu) => return Transition::Switch(Route::out_of(&session.launch)),
                None => {}
            }
        }
        if let Some(player) = player {
            session.reseat(self.seat, player, &mut arcade.store);
            arcade.team = session.launch.team.clone().unwrap_or_default();
            self.is_done = true;
        }
        Transition::Stay
    }

    pub fn draw(&self, gfx: &mut Gfx, frame: Frame) {
        draw_dialog(gfx, frame, panel(frame), self.age, |gfx| {
            let mut area = panel(frame).grown(-32.0, -24.0);
            seats::draw_badge(gfx, self.seat, area.cut_top(84.0).centre(), 66.0);
            let title = tr!("team-pad-lost", player = seats::name(self.seat));
            gfx.text(&title, theme::TITLE, area.cut_top(50.0));
            gfx.text(&tr!("team-pad-lost-text"), theme::BODY, area.cut_top(76.0));
            self.buttons.draw(gfx, frame);
        });
    }
}

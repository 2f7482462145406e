//! Keeps a press that was meant for one screen from acting on the next.

use crate::engine::math::Vec2;
use crate::input::{
    Button, FrameInput, InputEvent, MouseButton, PointerPhase, is_direction_button,
};
use crate::ui::MenuInput;

const DOUBLE_CLICK_SECONDS: f32 = 0.4;
/// In logical pixels, which allows for a finger.
const DOUBLE_CLICK_REACH: f32 = 28.0;
/// A frame that loads art is long, and must not use up the time of a double click.
const LONGEST_FRAME_SECONDS: f32 = 0.1;

#[derive(Clone, Copy, Default, PartialEq)]
enum Visibility {
    #[default]
    NotDrawn,
    /// What the next frame reads was pressed while this one was being made.
    Drawn,
    Seen,
}

#[derive(Clone, Copy)]
struct Click {
    at: Vec2,
    seconds_ago: f32,
    was_on_another_screen: bool,
}

#[derive(Default)]
pub struct PressGuard {
    visibility: Visibility,
    last_click: Option<Click>,
}

impl PressGuard {
    pub fn screen_changed(&mut self) {
        self.visibility = Visibility::NotDrawn;
        if let Some(click) = &mut self.last_click {
            click.was_on_another_screen = true;
        }
    }

    /// For a screen on which no tap can be spared.
    pub fn allow_double_click(&mut self) {
        self.last_click = None;
    }

    pub fn end_frame(&mut self) {
        if self.visibility == Visibility::NotDrawn {
            self.visibility = Visibility::Drawn;
        }
    }

    pub fn takes_presses(&self) -> bool {
        self.visibility == Visibility::Seen
    }

    /// Whether a press here would be the second half of a double click on the screen before.
    pub fn blocks(&self, at: Vec2) -> bool {
        self.last_click.is_some_and(|click| {
            click.was_on_another_screen && click.at.distance(at) < DOUBLE_CLICK_REACH
        })
    }

    /// A frame's input without the presses that were not meant for this screen.
    pub fn filter(&mut self, input: &FrameInput, seconds: f32) -> FrameInput {
        let mut input = input.clone();
        if !self.takes_presses() {
            drop_clicks(&mut input);
            drop_button_presses(&mut input);
        } else if self.has_blocked_click(&input) {
            drop_clicks(&mut input);
        }
        if self.visibility == Visibility::Drawn {
            self.visibility = Visibility::Seen;
        }
        self.record_clicks(&input, seconds);
        input
    }

    fn has_blocked_click(&self, input: &FrameInput) -> bool {
        input
            .menu
            .iter()
            .any(|input| matches!(*input, MenuInput::Press(at) if self.blocks(at)))
    }

    fn record_clicks(&mut self, input: &FrameInput, seconds: f32) {
        if let Some(click) = &mut self.last_click {
            click.seconds_ago += seconds.clamp(0.0, LONGEST_FRAME_SECONDS);
            if click.seconds_ago >= DOUBLE_CLICK_SECONDS {
                self.last_click = None;
            }
        }
        for &menu_input in &input.menu {
            // A button acts when it is let go, however long it was held.
            if let MenuInput::Press(at) | MenuInput::Release(at) = menu_input
                && !self.blocks(at)
            {
                self.last_click = Some(Click {
                    at,
                    seconds_ago: 0.0,
                    was_on_another_screen: false,
                });
            }
        }
    }
}

fn drop_clicks(input: &mut FrameInput) {
    input
        .menu
        .retain(|input| !matches!(input, MenuInput::Press(_)));
    input.events.retain(|event| match event {
        InputEvent::Pointer { phase, .. } => *phase != PointerPhase::Down,
        InputEvent::Down(button) => *button != Button::Mouse(MouseButton::Left),
        InputEvent::Up(_) => true,
    });
}

fn drop_button_presses(input: &mut FrameInput) {
    let is_kept = |event: &InputEvent| match event {
        // A direction that is held must still steer.
        InputEvent::Down(button) => is_direction_button(*button),
        _ => true,
    };
    input.events.retain(is_kept);
    for pad in &mut input.pads {
        pad.events.retain(is_kept);
    }
    input
        .menu
        .retain(|input| !matches!(input, MenuInput::Confirm | MenuInput::Back));
}

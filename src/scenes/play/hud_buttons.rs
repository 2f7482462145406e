//! The Pause and Rewind buttons. They lie over the game, so they take only a press that is meant for them.

use crate::engine::action::Action;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::gfx::Gfx;
use crate::input::{
    Button, Device, FrameInput, InputEvent, MOUSE, MouseButton, PointerPhase, TeamControls,
};
use crate::scenes::Frame;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::text::tr;
use crate::ui::theme::{self, INK};
use crate::ui::{Widget, draw_icon};

/// A pointer that moves further than this is steering or aiming.
const SLIDE_DISTANCE: f32 = 16.0;
/// Where the game has a use for a press too, Rewind waits this long to see that it is held still.
const REWIND_DELAY_SECONDS: f32 = 0.3;
/// A mouse that aims must rest on Pause for this long, without firing, before it can press it.
const REST_SECONDS: f32 = 0.5;

/// How much the game wants the presses that land on the buttons.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// A board, which has nothing under the buttons.
    Turns,
    /// Real time that is standing still, for a briefing or a countdown.
    Held,
    Running,
}

/// A pointer that is down on a button.
#[derive(Clone, Copy)]
struct Press {
    id: u64,
    action: Action,
    at: Vec2,
    seconds: f32,
    /// Whether the game has been given it too.
    is_shared: bool,
    is_rewinding: bool,
}

#[derive(Default)]
pub struct HudButtons {
    buttons: Buttons<Action>,
    press: Option<Press>,
    mouse: Vec2,
    /// How long the mouse has been on Pause with no button down.
    rest_seconds: f32,
    wants_pause: bool,
}

/// Pause comes first.
fn widgets(frame: Frame) -> Vec<Widget<Action>> {
    let side = if frame.input.device == Device::Touch {
        56.0
    } else {
        38.0
    };
    let pause = rect(frame.screen.max.x - side - 10.0, 12.0, side, side);
    let rewind = pause.moved(vec2(-side - 6.0, 0.0));
    vec![
        Widget::button(pause, tr!("common-pause"), Action::Pause).icon("icon-pause"),
        Widget::button(rewind, tr!("common-rewind"), Action::Rewind).icon("icon-rewind"),
    ]
}

impl HudButtons {
    /// Passes the rest of the frame's input on to `controls`. Returns whether Pause was pressed.
    pub fn update(
        &mut self,
        frame: Frame,
        pace: Pace,
        has_rewind: bool,
        controls: &mut TeamControls,
    ) -> bool {
        self.buttons.widgets = widgets(frame);
        self.buttons.widgets[1].enabled = has_rewind;
        if frame.input.device != Device::Touch && controls.aims_with_mouse() {
            // A held shot cannot be told from a held button, so there the mouse has no Rewind.
            self.buttons.widgets[0].enabled =
                pace != Pace::Running || self.rest_seconds >= REST_SECONDS;
            self.buttons.widgets[1].enabled = false;
        }
        let mut events = Vec::new();
        for event in &frame.input.events {
            match *event {
                InputEvent::Pointer { id, phase, at } => {
                    if id == MOUSE {
                        self.mouse = at;
                    }
                    if phase == PointerPhase::Down {
                        let is_wanted = pace != Pace::Turns && controls.uses(id, at, frame.screen);
                        self.on_down(id, at, is_wanted, controls);
                    }
                    self.on_pointer(id, phase, at, controls, &mut events);
                }
                InputEvent::Down(Button::Mouse(MouseButton::Left)) if self.keeps(MOUSE) => {}
                _ => events.push(event.clone()),
            }
        }
        self.count_time(frame, controls);
        let input = FrameInput {
            events,
            ..frame.input.clone()
        };
        controls.on_input(&input, frame.screen);
        std::mem::take(&mut self.wants_pause)
    }

    /// For when the run is left, and no release will be heard.
    pub fn release(&mut self) {
        self.press = None;
        self.rest_seconds = 0.0;
    }

    /// Whether this pointer is on a button, and is not the game's.
    fn keeps(&self, id: u64) -> bool {
        self.press
            .is_some_and(|press| press.id == id && !press.is_shared)
    }

    /// `is_wanted` if the game has a use for a press there.
    fn on_down(&mut self, id: u64, at: Vec2, is_wanted: bool, controls: &mut TeamControls) {
        let mut widgets = self.buttons.widgets.iter();
        let Some(widget) = widgets.find(|widget| widget.enabled && widget.area.contains(at)) else {
            return;
        };
        let is_rewind = widget.action == Action::Rewind;
        let is_rewinding = is_rewind && !is_wanted;
        controls.hold_on_screen(Action::Rewind, is_rewinding);
        self.press = Some(Press {
            id,
            action: widget.action,
            at,
            seconds: 0.0,
            is_shared: is_rewind && is_wanted,
            is_rewinding,
        });
    }

    /// Adds to `events` what the game is to hear of it.
    fn on_pointer(
        &mut self,
        id: u64,
        phase: PointerPhase,
        at: Vec2,
        controls: &mut TeamControls,
        events: &mut Vec<InputEvent>,
    ) {
        if let Some(press) = self.press
            && press.id == id
            && !press.is_rewinding
            && press.at.distance(at) > SLIDE_DISTANCE
        {
            self.press = None;
            if !press.is_shared {
                events.push(InputEvent::Pointer {
                    id,
                    phase: PointerPhase::Down,
                    at: press.at,
                });
            }
        }
        if !self.keeps(id) {
            events.push(InputEvent::Pointer { id, phase, at });
        }
        if phase == PointerPhase::Up
            && let Some(press) = self.press.take_if(|press| press.id == id)
        {
            self.wants_pause |= press.action == Action::Pause;
            controls.hold_on_screen(Action::Rewind, false);
        }
    }

    fn count_time(&mut self, frame: Frame, controls: &mut TeamControls) {
        let seconds = frame.seconds.clamp(0.0, 0.1);
        if let Some(press) = &mut self.press {
            press.seconds += seconds;
            if press.action == Action::Rewind && press.seconds >= REWIND_DELAY_SECONDS {
                press.is_rewinding = true;
                controls.hold_on_screen(Action::Rewind, true);
            }
        }
        let is_mouse_button = |button: &Button| matches!(button, Button::Mouse(_));
        let is_clicking = frame.input.held.iter().any(is_mouse_button)
            || frame.input.presses().any(|button| is_mouse_button(&button));
        let is_on_pause = self.buttons.widgets[0].area.contains(self.mouse);
        if is_on_pause && (!is_clicking || self.keeps(MOUSE)) {
            self.rest_seconds += seconds;
        } else {
            self.rest_seconds = 0.0;
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, is_assisted: bool) {
        let [pause, rewind] = &self.buttons.widgets[..] else {
            return;
        };
        let opacity = if pause.enabled { 1.0 } else { 0.4 };
        gfx.fading(opacity, |gfx| draw_button(gfx, pause.area, "icon-pause"));
        if rewind.enabled {
            draw_button(gfx, rewind.area, "icon-rewind");
        }
        if is_assisted {
            let area = Rect {
                min: pause.area.at(-1.5, 1.05),
                max: pause.area.max + vec2(0.0, 20.0),
            };
            gfx.text(&tr!("play-assisted"), theme::hud(13.0).right(), area);
        }
    }

    pub fn list(&self) -> ButtonList {
        self.buttons.list()
    }
}

fn draw_button(gfx: &mut Gfx, area: Rect, icon: &str) {
    gfx.keep_clear(area);
    gfx.rounded(area, 12.0, INK.faded(0.6));
    draw_icon(gfx, icon, area.centre(), area.width() * 0.55, Color::WHITE);
}

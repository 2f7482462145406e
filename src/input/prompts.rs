//! Shows a game's controls for the device in use, as they are bound now.

use super::{Binding, ControlScheme};
use super::{Button, Device, KeyCode, PadButton, Source, TouchControl};
use crate::engine::action::Action;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::engine::message::{Key, Message};
use crate::gfx::{Font, Gfx};
use crate::ui::draw_icon;
use crate::ui::theme::{CREAM, INK};

const KEYCAP_SIZE: f32 = 24.0;
const ROW_PITCH: f32 = KEYCAP_SIZE + 13.0;
const TEXT_SIZE: f32 = 16.0;

#[derive(Clone, PartialEq)]
enum Keycap {
    Word(String),
    Icon(&'static str),
}

pub struct Prompt {
    keycaps: Vec<Keycap>,
    text: String,
}

fn keycap(button: Button) -> Keycap {
    match button {
        Button::Key(KeyCode::Left) | Button::Pad(PadButton::Left) => Keycap::Icon("icon-left"),
        Button::Key(KeyCode::Right) | Button::Pad(PadButton::Right) => Keycap::Icon("icon-right"),
        Button::Key(KeyCode::Up) | Button::Pad(PadButton::Up) => Keycap::Icon("icon-up"),
        Button::Key(KeyCode::Down) | Button::Pad(PadButton::Down) => Keycap::Icon("icon-down"),
        _ => Keycap::Word(button.label().to_string()),
    }
}

fn touch_prompt(control: &TouchControl) -> Prompt {
    match *control {
        TouchControl::MoveStick(text) | TouchControl::AimStick(text) => {
            Prompt::new(vec![Keycap::Icon("icon-stick")], text)
        }
        TouchControl::Button(_, text) | TouchControl::Tap(_, text) | TouchControl::Direct(text) => {
            Prompt::new(vec![Keycap::Icon("icon-finger")], text)
        }
    }
}

pub fn prompts(scheme: &ControlScheme, device: Device) -> Vec<Prompt> {
    if device == Device::Touch {
        return scheme.touch.iter().map(touch_prompt).collect();
    }
    let has_prompt = |binding: &&Binding| {
        binding.control.prompt.is_some() && !scheme.unused_actions.has(binding.control.action)
    };
    let first_keycap = |binding: &&Binding| binding.first_button(device).map(keycap);
    let bindings: Vec<&Binding> = scheme.bindings.iter().filter(has_prompt).collect();
    let mut prompts = Vec::new();
    for group in bindings.chunk_by(|a, b| a.control.prompt == b.control.prompt) {
        let is_on_a_stick = device == Device::Pad && group.len() > 1;
        let keycaps: Vec<Keycap> = if is_on_a_stick {
            vec![Keycap::Icon("icon-stick")]
        } else {
            group.iter().filter_map(first_keycap).collect()
        };
        if !keycaps.is_empty()
            && let Some(text) = group[0].control.prompt
        {
            prompts.push(Prompt::new(keycaps, text));
        }
    }
    prompts
}

/// The name of what the player presses for an action, on the device in use.
pub fn button_name(scheme: &ControlScheme, action: Action, device: Device) -> Option<Message> {
    if device == Device::Touch {
        return scheme.touch.iter().find_map(|control| match *control {
            TouchControl::Button(own, label) if own == action => Some(label.into()),
            _ => None,
        });
    }
    let mut bindings = scheme.bindings.iter();
    let binding = bindings.find(|binding| binding.control.action == action)?;
    let button = binding.first_button(device)?;
    Some(Message::verbatim(button.label()))
}

/// What moves one person of a team, and nothing else.
pub fn seat_prompts(scheme: &mut ControlScheme, source: Source) -> Vec<Prompt> {
    let bindings = &mut scheme.bindings;
    bindings.retain(|binding| !binding.control.action.is_for_the_whole_run());
    let mut prompts = prompts(scheme, source.device());
    if source == Source::Mouse {
        prompts.extend(mouse_prompts(scheme));
    }
    prompts
}

/// With a keyboard these go without saying, but they are how someone with only a mouse moves.
fn mouse_prompts(scheme: &ControlScheme) -> Vec<Prompt> {
    let mut prompts = Vec::new();
    for binding in &scheme.bindings {
        if let (None, Some(&button)) = (binding.control.prompt, binding.buttons.first()) {
            prompts.push(Prompt::new(vec![keycap(button)], binding.control.name));
        }
    }
    if prompts.is_empty()
        && let Some(&(TouchControl::MoveStick(text) | TouchControl::Direct(text))) =
            scheme.touch.first()
    {
        prompts.push(Prompt::new(vec![Keycap::Icon("icon-mouse")], text));
    }
    prompts
}

/// The width that they take in one row.
pub fn width(gfx: &Gfx, prompts: &[Prompt]) -> f32 {
    prompts.iter().map(|prompt| prompt.width(gfx)).sum()
}

fn keycap_width(gfx: &Gfx, keycap: &Keycap) -> f32 {
    match keycap {
        Keycap::Word(word) => (gfx.text_width(word, 13.0) + 14.0).max(KEYCAP_SIZE),
        Keycap::Icon(_) => KEYCAP_SIZE,
    }
}

impl Prompt {
    fn new(keycaps: Vec<Keycap>, text: Key) -> Self {
        Self {
            keycaps,
            text: text.to_string(),
        }
    }

    fn width(&self, gfx: &Gfx) -> f32 {
        let keycaps: f32 = self
            .keycaps
            .iter()
            .map(|keycap| keycap_width(gfx, keycap) + 2.0)
            .sum();
        keycaps + gfx.text_width(&self.text, TEXT_SIZE) + 22.0
    }

    fn draw(&self, gfx: &mut Gfx, mut area: Rect) {
        area.cut_left(8.0);
        for keycap in &self.keycaps {
            let key = area
                .cut_left(keycap_width(gfx, keycap) + 2.0)
                .grown(-1.0, 0.0);
            gfx.frame(gfx.ui("keycap"), key, Color::WHITE);
            let centre = key.centre() - vec2(0.0, 1.5);
            match keycap {
                Keycap::Word(word) => gfx.label(word, Font::new(13.0, INK), centre),
                Keycap::Icon(icon) => draw_icon(gfx, icon, centre, 15.0, INK),
            }
        }
        gfx.text(
            &self.text,
            Font::new(TEXT_SIZE, CREAM).left(),
            area.moved(vec2(4.0, 0.0)),
        );
    }
}

struct Row<'a> {
    width: f32,
    prompts: Vec<&'a Prompt>,
}

fn wrap<'a>(gfx: &Gfx, prompts: &'a [Prompt], max_width: f32) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    for prompt in prompts {
        let width = prompt.width(gfx);
        if let Some(row) = rows.last_mut()
            && row.width + width <= max_width
        {
            row.width += width;
            row.prompts.push(prompt);
        } else {
            rows.push(Row {
                width,
                prompts: vec![prompt],
            });
        }
    }
    rows
}

pub fn height(gfx: &Gfx, prompts: &[Prompt], max_width: f32) -> f32 {
    wrap(gfx, prompts, max_width).len() as f32 * ROW_PITCH
}

/// Centred rows, no wider than `max_width`, the last of which sits on `bottom`.
pub fn draw(gfx: &mut Gfx, prompts: &[Prompt], bottom: Vec2, max_width: f32) {
    let rows = wrap(gfx, prompts, max_width);
    for (index, row) in rows.iter().rev().enumerate() {
        let left = bottom.x - row.width / 2.0;
        let top = bottom.y - KEYCAP_SIZE - index as f32 * ROW_PITCH;
        let mut area = rect(left, top, row.width, KEYCAP_SIZE);
        gfx.rounded(area.grown(4.0, 5.0), 12.0, INK.faded(0.85));
        for prompt in &row.prompts {
            let width = prompt.width(gfx);
            prompt.draw(gfx, area.cut_left(width));
        }
    }
}

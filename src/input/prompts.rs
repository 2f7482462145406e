//! Shows a game's controls for the device in use, as they are bound now.

use super::{Binding, ControlScheme};
use super::{Device, TouchControl, button_name, is_pad_button};
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::gfx::{Font, Gfx};
use crate::ui::draw_icon;
use crate::ui::theme::{CREAM, INK};

const CAP: f32 = 24.0;
const TEXT_SIZE: f32 = 16.0;

#[derive(Clone, PartialEq)]
enum Cap {
    Word(String),
    Icon(&'static str),
}

pub struct Prompt {
    caps: Vec<Cap>,
    text: &'static str,
}

fn cap(button: &str) -> Cap {
    match button.trim_start_matches("Pad") {
        "Left" => Cap::Icon("icon-left"),
        "Right" => Cap::Icon("icon-right"),
        "Up" => Cap::Icon("icon-up"),
        "Down" => Cap::Icon("icon-down"),
        _ => Cap::Word(button_name(button)),
    }
}

pub fn prompts(scheme: &ControlScheme, device: Device) -> Vec<Prompt> {
    let for_finger = |touch: &TouchControl| match *touch {
        TouchControl::MoveStick(text) | TouchControl::AimStick(text) => Prompt {
            caps: vec![Cap::Icon("icon-stick")],
            text,
        },
        TouchControl::Button(_, text) | TouchControl::Tap(_, text) | TouchControl::Direct(text) => {
            Prompt {
                caps: vec![Cap::Icon("icon-finger")],
                text,
            }
        }
    };
    if device == Device::Touch {
        return scheme.touch.iter().map(for_finger).collect();
    }
    let has_prompt = |binding: &&Binding| {
        !binding.control.prompt.is_empty() && !scheme.unused_actions.has(binding.control.action)
    };
    let first_cap = |binding: &&Binding| {
        let mut buttons = binding.buttons.iter();
        let button = buttons.find(|button| is_pad_button(button) == (device == Device::Pad))?;
        Some(cap(button))
    };
    let bindings: Vec<&Binding> = scheme.bindings.iter().filter(has_prompt).collect();
    let mut prompts = Vec::new();
    for group in bindings.chunk_by(|a, b| a.control.prompt == b.control.prompt) {
        let is_on_a_stick = device == Device::Pad && group.len() > 1;
        let caps: Vec<Cap> = if is_on_a_stick {
            vec![Cap::Icon("icon-stick")]
        } else {
            group.iter().filter_map(first_cap).collect()
        };
        if !caps.is_empty() {
            prompts.push(Prompt {
                caps,
                text: group[0].control.prompt,
            });
        }
    }
    prompts
}

fn cap_width(gfx: &Gfx, cap: &Cap) -> f32 {
    if let Cap::Word(word) = cap {
        (gfx.text_width(word, 13.0) + 14.0).max(CAP)
    } else {
        CAP
    }
}

impl Prompt {
    fn width(&self, gfx: &Gfx) -> f32 {
        self.caps
            .iter()
            .map(|cap| cap_width(gfx, cap) + 2.0)
            .sum::<f32>()
            + gfx.text_width(self.text, TEXT_SIZE)
            + 22.0
    }

    fn draw(&self, gfx: &mut Gfx, mut area: Rect) {
        area.cut_left(8.0);
        for cap in &self.caps {
            let key = area.cut_left(cap_width(gfx, cap) + 2.0).grown(-1.0, 0.0);
            gfx.frame(gfx.ui("keycap"), key, Color::WHITE);
            match cap {
                Cap::Word(word) => {
                    gfx.label(word, Font::new(13.0, INK), key.centre() - vec2(0.0, 1.5))
                }
                Cap::Icon(icon) => draw_icon(gfx, icon, key.centre() - vec2(0.0, 1.5), 15.0, INK),
            }
        }
        gfx.text(
            self.text,
            Font::new(TEXT_SIZE, CREAM).left(),
            area.moved(vec2(4.0, 0.0)),
        );
    }
}

/// Centred rows, no wider than `width`, the last of which sits on `foot`.
pub fn draw(gfx: &mut Gfx, prompts: &[Prompt], foot: Vec2, width: f32) {
    let mut rows: Vec<(f32, Vec<&Prompt>)> = Vec::new();
    for prompt in prompts {
        match rows
            .last_mut()
            .filter(|row| row.0 + prompt.width(gfx) <= width)
        {
            Some((used, row)) => {
                *used += prompt.width(gfx);
                row.push(prompt);
            }
            None => rows.push((prompt.width(gfx), vec![prompt])),
        }
    }
    for (index, (width, row)) in rows.iter().rev().enumerate() {
        let mut area = rect(
            foot.x - width / 2.0,
            foot.y - CAP - index as f32 * (CAP + 13.0),
            *width,
            CAP,
        );
        gfx.rounded(area.grown(4.0, 5.0), 12.0, INK.faded(0.85));
        row.iter()
            .for_each(|prompt| prompt.draw(gfx, area.cut_left(prompt.width(gfx))));
    }
}

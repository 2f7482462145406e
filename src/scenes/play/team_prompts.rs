//! The controls of a run: one player's, or a row for each person of a team.

use crate::engine::math::{Vec2, vec2};
use crate::gfx::Gfx;
use crate::input::Device;
use crate::input::prompts::{self, Prompt};
use crate::play::Launch;
use crate::profile::Settings;
use crate::ui::seats;

const ROW_PITCH: f32 = 37.0;
const BADGE_ROOM: f32 = 44.0;

pub struct Prompts {
    /// Each with the seat that it is for, if there are several seats.
    rows: Vec<(Option<usize>, Vec<Prompt>)>,
}

impl Prompts {
    pub fn new(launch: &Launch, settings: &Settings, device: Device) -> Self {
        let mut rows = Vec::new();
        for mut person in settings.seat_schemes(&launch.level, launch.team.as_ref()) {
            let prompts = match person.source {
                Some(source) => prompts::seat_prompts(&mut person.scheme, source),
                None => prompts::prompts(&person.scheme, device),
            };
            rows.push((launch.team.is_some().then_some(person.seat), prompts));
        }
        Self { rows }
    }

    pub fn height(&self, gfx: &Gfx, max_width: f32) -> f32 {
        match &self.rows[..] {
            [(None, prompts)] => prompts::height(gfx, prompts, max_width),
            rows => rows.len() as f32 * ROW_PITCH,
        }
    }

    /// Centred rows, the last of which sits on `bottom`. A seat's row shrinks to fit.
    pub fn draw(&self, gfx: &mut Gfx, bottom: Vec2, max_width: f32) {
        for (index, (seat, prompts)) in self.rows.iter().rev().enumerate() {
            let Some(seat) = *seat else {
                prompts::draw(gfx, prompts, bottom, max_width);
                continue;
            };
            let width = prompts::width(gfx, prompts);
            let zoom = (max_width / (width + BADGE_ROOM)).min(1.0);
            let at = bottom - vec2(0.0, index as f32 * ROW_PITCH);
            gfx.with_camera(vec2(-BADGE_ROOM / 2.0, 0.0), at, zoom, |gfx| {
                prompts::draw(gfx, prompts, Vec2::ZERO, f32::INFINITY);
                seats::draw_badge(gfx, seat, vec2(-width / 2.0 - 24.0, -12.0), 32.0);
            });
        }
    }
}

//! The controls of a run: one player's, or a row for each person of a team.

use crate::engine::math::{Rect, Vec2, vec2};
use crate::gfx::Gfx;
use crate::input::Device;
use crate::input::prompts::{self, Prompt};
use crate::play::Launch;
use crate::profile::Settings;
use crate::ui::seats;

const ROW_PITCH: f32 = 37.0;
const BADGE_ROOM: f32 = 44.0;
/// With this much room, seats stand two abreast, and so stay below the players.
const TWO_COLUMNS_WIDTH: f32 = 800.0;
const COLUMN_GAP: f32 = 12.0;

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

    fn columns(&self, max_width: f32) -> usize {
        if max_width >= TWO_COLUMNS_WIDTH {
            self.rows.len().clamp(1, 2)
        } else {
            1
        }
    }

    pub fn height(&self, gfx: &Gfx, max_width: f32) -> f32 {
        match &self.rows[..] {
            [(None, prompts)] => prompts::height(gfx, prompts, max_width),
            rows => rows.len().div_ceil(self.columns(max_width)) as f32 * ROW_PITCH,
        }
    }

    /// Centred rows, the last of which sits on `bottom`. A seat's row shrinks to fit.
    pub fn draw(&self, gfx: &mut Gfx, bottom: Vec2, max_width: f32) {
        let lines = self.rows.chunks(self.columns(max_width));
        for (index, line) in lines.rev().enumerate() {
            let centre = bottom - vec2(0.0, index as f32 * ROW_PITCH);
            let strip = Rect::centred(centre, vec2(max_width, 0.0));
            for (column, (seat, prompts)) in line.iter().enumerate() {
                let room = strip.column(column, line.len(), COLUMN_GAP);
                match *seat {
                    Some(seat) => draw_seats_row(gfx, seat, prompts, room),
                    None => prompts::draw(gfx, prompts, bottom, max_width),
                }
            }
        }
    }
}

fn draw_seats_row(gfx: &mut Gfx, seat: usize, prompts: &[Prompt], room: Rect) {
    let width = prompts::width(gfx, prompts);
    let zoom = (room.width() / (width + BADGE_ROOM)).min(1.0);
    gfx.with_camera(vec2(-BADGE_ROOM / 2.0, 0.0), room.centre(), zoom, |gfx| {
        prompts::draw(gfx, prompts, Vec2::ZERO, f32::INFINITY);
        seats::draw_badge(gfx, seat, vec2(-width / 2.0 - 24.0, -12.0), 32.0);
    });
}

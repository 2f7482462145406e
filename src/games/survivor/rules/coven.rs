//! Several witches in one sky: the screen that they share, and reviving one who has fallen.

use super::witch::Witch;
use super::{Event, Level, OPEN_ZOOM, Sky, Survivor};
use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::engine::updater::{Timer, ticks};
use crate::run::nearest_seat_of;

/// How near a friend must be to revive a fallen witch.
pub const REVIVE_RADIUS: f32 = 80.0;
/// The share of her health that she comes back with.
const REVIVED_HEALTH: f32 = 0.5;
const REVIVED_SAFE_TICKS: u32 = 120;
/// No witch can get nearer than this to the edge of the screen, so that she sees what is coming.
const TETHER_MARGIN: Vec2 = Vec2::new(90.0, 105.0);
/// In pixels a tick. The middle of the team jumps when one falls, and the screen must not.
const FOCUS_SPEED: f32 = 9.0;

/// Where a witch can be while the screen is centred here. `None` where she cannot leave it anyway.
pub fn tether(level: &Level, players: usize, focus: Vec2) -> Option<Rect> {
    let size = SCREEN / OPEN_ZOOM - TETHER_MARGIN * 2.0;
    (players > 1 && level.sky == Sky::Open).then(|| Rect::centred(focus, size))
}

/// The seat of the nearest witch who has not fallen, or the first if all have.
#[inline(always)]
pub fn nearest_seat(witches: &[Witch], to: Vec2) -> usize {
    if witches.len() == 1 {
        return 0;
    }
    let flying = |witch: &Witch| witch.is_flying().then_some(witch.at);
    nearest_seat_of(witches.iter().map(flying), to)
}

impl Survivor {
    pub(super) fn flying_seats(&self) -> Vec<usize> {
        let seats = 0..self.witches.len();
        seats
            .filter(|&seat| self.witches[seat].is_flying())
            .collect()
    }

    pub fn nearest_witch(&self, to: Vec2) -> &Witch {
        &self.witches[nearest_seat(&self.witches, to)]
    }

    /// What the screen follows: a lone witch, or the middle of a team.
    pub fn focus(&self) -> Vec2 {
        match &self.witches[..] {
            [witch] => witch.at,
            _ => self.team_focus,
        }
    }

    pub(super) fn follow_team(&mut self) {
        self.previous_focus = self.team_focus;
        let flying = self.witches.iter().filter(|witch| witch.is_flying());
        if let Some(team) = Rect::around(flying.map(|witch| witch.at)) {
            self.team_focus += (team.centre() - self.team_focus).clamp_length_max(FOCUS_SPEED);
        }
        self.team_focus = self.focus();
    }

    pub(super) fn revive_fallen(&mut self, level: &Level, events: &mut Vec<Event>) {
        for seat in 0..self.witches.len() {
            let at = self.witches[seat].at;
            if self.witches[seat].is_flying() {
                continue;
            }
            let friend = self.nearest_witch(at);
            let is_tended = friend.is_flying() && friend.at.distance(at) < REVIVE_RADIUS;
            let witch = &mut self.witches[seat];
            if is_tended {
                witch.ticks_tended += 1;
            } else {
                witch.ticks_tended = witch.ticks_tended.saturating_sub(1);
            }
            if witch.ticks_tended >= ticks(level.team.revive_time) {
                witch.ticks_tended = 0;
                witch.health = witch.build.max_health(level) * REVIVED_HEALTH;
                witch.invulnerable = Timer::new(REVIVED_SAFE_TICKS);
                events.push(Event::Revived(at));
            }
        }
    }
}

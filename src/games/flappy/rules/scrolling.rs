//! What comes toward the bird: adding gates and hazards, moving them on, and passing them.

use super::hazards::{LOCK_SECONDS, WARNING_SECONDS};
use super::{BIRD_X, COIN_RADIUS, Event, Flappy, Gate, Hazard, HazardKind, Level, MEDAL_PAIRS};
use crate::engine::collision::Circle;
use crate::engine::math::{SCREEN, vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::ticks;

/// A hazard is kept from this many pixels before the bird to this many behind it.
const HAZARD_AHEAD: f32 = SCREEN.x;
const HAZARD_BEHIND: f32 = BIRD_X + 100.0;

impl Flappy {
    /// The downward acceleration of the wind at the bird, in pixels a tick².
    pub(super) fn wind(&self) -> f32 {
        self.gates
            .iter()
            .find(|gate| !gate.passed)
            .map_or(0.0, |gate| gate.wind)
    }

    /// Adds each gate just before its run-up comes into view, so that the state holds little that a
    /// player cannot see.
    pub(super) fn add_gates(&mut self, level: &Level, rng: &mut Rng) {
        loop {
            let last = self
                .gates
                .last()
                .map_or(vec2(BIRD_X, level.ground_y / 2.0), |gate| gate.at);
            if last.x > SCREEN.x {
                break;
            }
            let mut gate = if level.course.is_empty() {
                Gate::generated(level, self.gates_made, last.y, &mut self.flipped_for, rng)
            } else if let Some(&gate) = level.course.get(self.gates_made as usize) {
                gate
            } else {
                break;
            };
            if self.gates_made == 0 && level.course.is_empty() {
                gate.run_up = level.first_pipe_distance;
            }
            gate.at.x = last.x + gate.run_up;
            if gate.has_hazard {
                let kind = level.biome_at(self.gates_made).hazard();
                let ticks_left = (gate.halfway() - BIRD_X) / level.scroll_speed;
                self.hazards.push(Hazard {
                    kind,
                    arrival: self.ticks_flown + ticks_left as u32,
                    y: (last.y + gate.at.y) / 2.0,
                    aims: kind == HazardKind::Fireball,
                });
            }
            self.gates.push(gate);
            self.gates_made += 1;
        }
        if self.gates.len() > 1 && self.gates[0].at.x < -level.pipe_width {
            self.gates.remove(0);
        }
    }

    pub(super) fn move_gates(&mut self, level: &Level, events: &mut Vec<Event>) {
        let bird = self.hitbox();
        let wind_before = self.wind();
        for gate in &mut self.gates {
            gate.at.x -= level.scroll_speed;
            if let Some(at) = gate.coin_at()
                && Circle::new(at, COIN_RADIUS).overlaps_box(bird)
            {
                gate.coin = None;
                self.coins += 1;
                events.push(Event::Collected(at));
            }
            if gate.flips && gate.halfway() <= BIRD_X {
                // The bird's speed is reset, so that the flip never flings it.
                gate.flips = false;
                self.down = -self.down;
                self.fall_speed = 0.0;
                events.push(Event::Flipped(bird.centre()));
            }
            if !gate.passed && gate.at.x <= BIRD_X {
                gate.passed = true;
                self.pairs += 1;
                events.push(Event::Passed(gate.at));
                if level.course.is_empty()
                    && let Some(medal) = MEDAL_PAIRS.iter().position(|&pairs| pairs == self.pairs)
                {
                    events.push(Event::Medalled(medal));
                }
                if self.pairs as usize == level.course.len() {
                    events.push(Event::Finished(bird.centre()));
                }
            }
        }
        if wind_before == 0.0 && self.wind() != 0.0 {
            events.push(Event::Gusted);
        }
    }

    pub(super) fn move_hazards(&mut self, level: &Level, events: &mut Vec<Event>) {
        let now = self.ticks_flown;
        let ticks_ahead = ((HAZARD_AHEAD / level.scroll_speed) as u32).max(ticks(WARNING_SECONDS));
        let ticks_behind = (HAZARD_BEHIND / level.scroll_speed) as u32;
        while let Some(&next) = level.hazards.get(self.hazards_made)
            && next.arrival <= now + ticks_ahead
        {
            self.hazards.push(next);
            self.hazards_made += 1;
        }
        self.hazards
            .retain(|hazard| now <= hazard.arrival + ticks_behind);
        for hazard in &mut self.hazards {
            if hazard.aims {
                hazard.y = self.bird_y;
                hazard.aims = now + ticks(LOCK_SECONDS) < hazard.arrival;
            }
            let is_sudden = hazard.kind != HazardKind::Propeller;
            if is_sudden && now + ticks(LOCK_SECONDS) == hazard.arrival {
                events.push(Event::Warned);
            }
            if now == hazard.arrival {
                events.push(Event::Dodged(hazard.kind, vec2(BIRD_X, hazard.y)));
            }
        }
        if level.giant.lunges_at(now) {
            events.push(Event::Roared);
        }
    }
}

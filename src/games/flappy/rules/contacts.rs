//! What the bird touches, or nearly does: crashes, near misses and the combo that they build.

use super::{BIRD_X, Event, Flappy, Level};
use crate::engine::collision::{Capsule, Circle, boxes_overlap};
use crate::engine::updater::Timer;

/// How long nothing hurts a bird that has been reborn.
const REBIRTH_TICKS: u32 = 100;

impl Flappy {
    /// The hazards and the giant, as they are or will be at `clock`.
    pub fn dangers<'a>(&'a self, level: &'a Level, clock: f32) -> impl Iterator<Item = Capsule> {
        let hazards = self.hazards.iter();
        hazards
            .map(move |hazard| hazard.hitbox(level, clock))
            .chain(level.giant.hitbox(clock))
    }

    pub(super) fn collide(&mut self, level: &Level, events: &mut Vec<Event>) {
        let bird = self.hitbox();
        let in_pipe = self.touch_pipes(level, events);
        let body = Circle::new(self.centre(), self.bird.size.y / 2.0);
        let in_danger = self
            .dangers(level, self.ticks_flown as f32)
            .any(|danger| danger.overlaps(body));
        let out_of_sky = bird.min.y <= 0.0 || bird.max.y >= level.ground_y;
        if out_of_sky {
            let half_height = self.bird.size.y / 2.0;
            self.bird_y = self.bird_y.clamp(half_height, level.ground_y - half_height);
            self.fall_speed = 0.0;
        }
        // A rebirth never wears off inside something.
        if !in_pipe && !in_danger {
            self.reborn.tick();
        }
        if (out_of_sky || in_pipe || in_danger) && !self.no_damage && !self.reborn.is_running() {
            self.crash(events);
        }
    }

    fn crash(&mut self, events: &mut Vec<Event>) {
        if self.bird.rebirths == 0 {
            self.alive = false;
            events.push(Event::Crashed(self.centre()));
            return;
        }
        self.bird.rebirths -= 1;
        self.reborn = Timer::new(REBIRTH_TICKS);
        self.fall_speed = -self.bird.flap_speed * self.down;
        self.combo = 0;
        events.push(Event::Reborn(self.centre()));
    }

    /// Scores the near misses. Returns whether the bird is in a pipe.
    fn touch_pipes(&mut self, level: &Level, events: &mut Vec<Event>) -> bool {
        let bird = self.hitbox();
        let cleared_x = BIRD_X - (level.pipe_width + self.bird.size.x) / 2.0;
        let builds_combo = level.combo_limit > 0 && !self.reborn.is_running();
        let mut in_pipe = false;
        for gate in &mut self.gates {
            if !gate.cleared && gate.at.x < cleared_x {
                gate.cleared = true;
                if !gate.grazed && self.combo > 0 {
                    self.combo = 0;
                    events.push(Event::ComboLost);
                }
            }
            let is_near = (gate.at.x - BIRD_X).abs() < level.pipe_width + self.bird.size.x;
            if !is_near {
                continue;
            }
            for pipe in gate.pipes(level) {
                in_pipe |= boxes_overlap(bird, pipe);
                if in_pipe || gate.grazed || !boxes_overlap(bird.grown(0.0, level.near_miss), pipe)
                {
                    continue;
                }
                gate.grazed = true;
                let at = pipe.nearest_to(bird.centre());
                events.push(Event::Grazed(at));
                if builds_combo {
                    self.combo += 1;
                    let length = self.combo;
                    let points = length.min(level.combo_limit);
                    self.combo_points += points;
                    events.push(Event::Combo { at, length, points });
                }
            }
        }
        in_pipe
    }
}

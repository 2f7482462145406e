//! Flappy Bird on the screen.

mod sky;

use super::rules::{BIRD_X, Event, Flappy, Input, Level};
use crate::engine::action::Action;
use crate::engine::color::Color;
use crate::engine::math::{PI, SCREEN, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::{TICK, TICKS_PER_SECOND, Timer};
use crate::gfx::{Burst, Gfx, Picture, Sheet};
use crate::level::Format;
use crate::run::{AnyRun, Run};
use crate::shell::hud::ConditionBars;
use crate::shell::{Card, Control, Effects, Feat, GameScene, Intent, Touch, View};
use crate::ui::draw_icon;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, GOLD};

const UPRIGHT_ZOOM: f32 = 1.5;
const FLAP_TICKS: u32 = 18;
const HOVER: Tween<f32> = Tween::new(-6.0, 6.0, 0.5, Ease::SineInOut).yoyo();
/// The first pipes grow in from the top and the ground.
const PIPES_ARRIVE: Tween<f32> = Tween::new(420.0, 0.0, 0.45, Ease::CubicOut);
const FEATHERS: Burst = Burst {
    picture: Picture::Art("feather"),
    count: 14,
    speed: 300.0,
    seconds: 1.1,
    size: (18.0, 12.0),
    gravity: 420.0,
    ..Burst::TWINKLES
};
const WING_BEAT: Burst = Burst { count: 3, spread: 0.6, speed: 170.0, size: (13.0, 3.0), ..Burst::PUFFS };

pub struct Scene {
    wing_beat: Timer,
    /// Eases toward the score, and turns the sky.
    eased_score: Tween<f32>,
    score_pop: Tween<f32>,
    next_star: ProgressBar,
    conditions: ConditionBars,
}

/// In an endless level: the way from the last star's score to the next one's, and that score.
fn next_star(run: &Run<Flappy>) -> Option<(f32, u32)> {
    let (scores, score) = (&run.info().star_scores, run.state().score);
    let last = scores.iter().copied().filter(|&star| star <= score).max().unwrap_or(0);
    let next = scores
        .iter()
        .copied()
        .filter(|&star| star > score)
        .min()
        .filter(|_| run.info().goals.is_endless())?;
    Some(((score - last) as f32 / (next - last) as f32, next))
}

/// Nose up after a flap, and down into a dive.
fn tilt(fall_speed: f32) -> f32 {
    ((fall_speed - 1.5) * 0.17).clamp(-0.42, 1.3)
}

impl Scene {
    fn draw_pipes(gfx: &mut Gfx, art: &Sheet, view: &View<Flappy>) {
        let (shaft, cap, level) = (art.get("pipe"), art.get("pipe-cap"), view.level);
        let lag = level.scroll_speed * (1.0 - view.blend);
        let retracted = PIPES_ARRIVE.at((view.state.ticks_flown as f32 + view.blend) * TICK);
        for (gate, way) in view.state.gates.iter().flat_map(|gate| [(gate, -1.0), (gate, 1.0)]) {
            let mouth = gate.at + vec2(lag, way * (level.gap / 2.0 + retracted));
            let along = |distance: f32| mouth + vec2(0.0, way * distance);
            for piece in 0..(SCREEN.y / shaft.size.y) as u32 {
                let at = along((piece as f32 + 0.5) * shaft.size.y);
                if (-shaft.size.y..level.ground_y + shaft.size.y / 2.0).contains(&at.y) {
                    gfx.draw(shaft.at(at).stretched(level.pipe_width / shaft.size.x, way));
                }
            }
            gfx.draw(cap.at(along(cap.size.y / 2.0)).stretched((level.pipe_width + 6.0) / cap.size.x, way));
        }
    }

    fn draw_bird(&self, gfx: &mut Gfx, art: &Sheet, view: &View<Flappy>) {
        let (state, scale) = (view.state, view.level.bird_size / vec2(34.0, 24.0));
        let at = view.between(vec2(BIRD_X, state.bird_was_y), state.bird());
        let bird = if !state.alive {
            let seconds = view.now - view.run.tick() as f32 * TICK;
            let y = (at.y - 160.0 * seconds + 900.0 * seconds * seconds).min(view.level.ground_y - 10.0);
            art.get("bird-hit")
                .at(vec2(at.x - (seconds * 60.0).min(20.0), y))
                .rotated((seconds * 9.0).min(PI * 2.5))
        } else if state.ticks_flown == 0 {
            art.animated("bird", view.now, 9.0).at(at + vec2(0.0, HOVER.at(view.now)))
        } else {
            let beat = self.wing_beat.progress(view.blend);
            let squash = (1.0 - Ease::CubicOut.at(beat)) * -0.2;
            art.frame("bird", 1 + (beat * 4.0) as usize)
                .at(at)
                .rotated(tilt(state.fall_speed))
                .squashed(squash)
        };
        if let Some(ghost) = view.ghost {
            let at = view.between(ghost.was, ghost.at)
                - vec2(ghost.ticks_gone as f32 * view.level.scroll_speed, 0.0);
            let sprite =
                if ghost.ticks_gone > 0 { art.get("bird-hit") } else { art.animated("bird", view.now, 12.0) };
            gfx.draw(sprite.at(at).rotated(tilt(ghost.at.y - ghost.was.y)).flashed(0.55).faded(0.6));
        }
        gfx.draw(bird.stretched(scale.x, scale.y));
    }
}

impl GameScene for Scene {
    type Rules = Flappy;

    const CARD: &'static Card = &Card {
        title: "Flappy Bird",
        accent: Color::hex(0x6cc6f5),
        fits_upright: true,
        has_ghost: true,
        ranks_by_time: false,
        controls: &[Control::new(Action::Flap, "Flap", "Flap", &["Space", "Up", "W", "MouseLeft", "PadA"])],
        touch: &[Touch::Tap(Action::Flap, "Tap anywhere to flap")],
    };

    fn new(run: &Run<Flappy>) -> Self {
        Self {
            wing_beat: Timer::default(),
            eased_score: Tween::still(run.state().score as f32),
            score_pop: Tween::still(1.0),
            next_star: ProgressBar::new(next_star(run).map_or(0.0, |next| next.0)),
            conditions: ConditionBars::new(run),
        }
    }

    fn input(&mut self, _: &Run<Flappy>, intent: &Intent) -> Input {
        Input { flap: intent.held.has(Action::Flap) }
    }

    fn tick(&mut self, run: &Run<Flappy>, now: f32, effects: &mut Effects) {
        self.wing_beat.tick();
        self.conditions.update(run, now);
        self.next_star.set(next_star(run).map_or(1.0, |next| next.0), now);
        for &event in run.events() {
            match event {
                Event::Flapped(at) => {
                    self.wing_beat = Timer::new(FLAP_TICKS);
                    effects.particles.throw(&WING_BEAT, at + vec2(-12.0, 8.0), vec2(-1.0, 0.7), Color::WHITE);
                }
                Event::Passed(at) => {
                    self.eased_score =
                        Tween::new(self.eased_score.at(now), run.state().score as f32, 1.2, Ease::Linear)
                            .delayed(now);
                    self.score_pop = Tween::new(1.4, 1.0, 0.3, Ease::BackOut).delayed(now);
                    effects.particles.burst(&Burst::TWINKLES, at, GOLD);
                }
                Event::Crashed(at) => {
                    effects.particles.burst(&FEATHERS, at, Color::WHITE);
                    effects.particles.burst(&Burst::RING, at, Color::WHITE);
                    effects.flash(Color::WHITE.faded(0.7));
                    effects.shake(8.0);
                    effects.freeze(4);
                }
            }
        }
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &View<Flappy>) {
        let (corner, zoom) =
            if view.is_upright() { (vec2(BIRD_X - 70.0, 0.0), UPRIGHT_ZOOM) } else { (Vec2::ZERO, 1.0) };
        let art = gfx.sheet(Level::GAME, zoom);
        let seconds_scrolled = if view.run.is_over() { view.run.tick() as f32 * TICK } else { view.now };
        let scroll = seconds_scrolled * view.level.scroll_speed * TICKS_PER_SECOND as f32;
        let sky = sky::Sky::at(self.eased_score.at(view.now), scroll, view.level.ground_y);
        gfx.looking(corner, Vec2::ZERO, zoom, |gfx| {
            sky.draw_behind(gfx, &art, view.now);
            Self::draw_pipes(gfx, &art, view);
            sky.draw_ground(gfx, &art);
            view.effects.particles.draw(gfx, &art, view.blend);
            self.draw_bird(gfx, &art, view);
            if view.shows_hitboxes {
                let pipes = view.state.gates.iter().flat_map(|gate| gate.pipes(view.level));
                pipes.chain([view.state.hitbox(view.level)]).for_each(|area| gfx.outline(area, theme::PINK));
            }
        });
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &View<Flappy>) {
        if view.state.ticks_flown > 0 {
            let at = vec2(view.screen.centre().x, if view.is_upright() { 120.0 } else { 50.0 });
            gfx.label(&view.state.score.to_string(), theme::hud(64.0 * self.score_pop.at(view.now)), at);
        } else if view.device.is_some() {
            let at = view.screen.at(0.5, if view.is_upright() { 0.3 } else { 0.45 });
            gfx.label("Get ready!", theme::hud(44.0 + HOVER.at(view.now) * 0.3), at);
        }
        let mut bar = rect(16.0, 18.0, 200.0, 24.0);
        if let Some((_, score)) = next_star(view.run) {
            self.next_star.draw(gfx, bar, view.now, BarStyle::new(GOLD), &format!("Star at {score}"));
            draw_icon(gfx, "star", bar.at(1.0, 0.45), 36.0, Color::WHITE);
            bar = bar.moved(vec2(0.0, 32.0));
        }
        self.conditions.draw(gfx, view.run, view.now, bar, GOLD);
    }

    fn feats(_: &Run<Flappy>) -> Vec<Feat> {
        Vec::new()
    }
}

//! Flappy Bird on the screen.

mod bird;
mod course;
mod hud;
mod music;
mod sky;

use super::rules::{BIRD_X, Event, Flappy, Input, Level};
use crate::audio::MusicCue;
use crate::engine::action::Action;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, vec2};
use crate::engine::message::key;
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::{TICK, TICKS_PER_SECOND};
use crate::game::{Effects, GameInfo, GameScene, GameView, StatTable};
use crate::gfx::{Burst, Gfx, Picture};
use crate::input::{Control, Intent, KeyCode, MouseButton, PadButton, TouchControl, buttons};
use crate::level::LevelFormat;
use crate::run::{AnyRun, Run};
use crate::text::tr;
use crate::ui::theme::{GOLD, PINK, TEAL};

const UPRIGHT_ZOOM: f32 = 1.5;
const FEATHERS: Burst = Burst {
    picture: Picture::Art("feather"),
    count: 14,
    speed: 300.0,
    seconds: 1.1,
    size: (18.0, 12.0),
    gravity: 420.0,
    ..Burst::TWINKLES
};
const WING_BEAT: Burst = Burst {
    count: 3,
    spread: 0.6,
    speed: 170.0,
    size: (13.0, 3.0),
    ..Burst::PUFFS
};

const CONFETTI: Burst = Burst {
    count: 26,
    speed: 520.0,
    seconds: 1.2,
    gravity: 500.0,
    size: (26.0, 10.0),
    ..Burst::TWINKLES
};

pub struct Scene {
    bird: bird::Bird,
    /// Eases toward the score, and turns the sky.
    eased_score: Tween<f32>,
    /// The game's clock when the run was last under way, which is where the ground stops.
    scrolled_until: f32,
    hud: hud::Hud,
}

impl GameScene for Scene {
    type Rules = Flappy;

    const INFO: &'static GameInfo = &GameInfo {
        title: key!("flappy-title"),
        accent: Color::hex(0x6cc6f5),
        fits_upright: true,
        briefing_room: Some(hud::briefing_room),
        has_ghost: true,
        ranks_by_time: false,
        thumbnail_ticks: 420,
        controls: &[Control::new(
            Action::Flap,
            key!("control-flap"),
            Some(key!("prompt-flap")),
            buttons![
                KeyCode::Space,
                KeyCode::Up,
                KeyCode::W,
                MouseButton::Left,
                PadButton::A
            ],
        )],
        touch: &[TouchControl::Tap(
            Action::Flap,
            key!("touch-tap-anywhere-to-flap"),
        )],
    };

    fn new(run: &Run<Flappy>) -> Self {
        Self {
            bird: bird::Bird::new(run),
            eased_score: Tween::still(run.state().score as f32),
            scrolled_until: run.tick() as f32 * TICK,
            hud: hud::Hud::new(run),
        }
    }

    fn input(&mut self, _: &Run<Flappy>, intent: &Intent) -> Input {
        Input {
            flap: intent.held.has(Action::Flap),
        }
    }

    fn tick(&mut self, run: &Run<Flappy>, now: f32, effects: &mut Effects) {
        let ends_now = !run.events().is_empty();
        if !run.is_over() || ends_now {
            self.scrolled_until = now;
        }
        self.bird.update(run, now);
        self.hud.update(run, now);
        self.eased_score
            .retarget(run.state().score as f32, 1.2, Ease::Linear, now);
        for &event in run.events() {
            let particles = &mut effects.particles;
            let down = run.state().down;
            match event {
                Event::Flapped(at) => particles.throw(
                    &WING_BEAT,
                    at + vec2(-12.0, 8.0 * down),
                    vec2(-1.0, 0.7 * down),
                    Color::WHITE,
                ),
                Event::Passed(at) => particles.burst(&Burst::RING, at, Color::WHITE.faded(0.6)),
                Event::Collected(at) => particles.burst(&Burst::TWINKLES, at, GOLD),
                Event::Grazed(at) => {
                    particles.burst(&Burst::TWINKLES, at, Color::WHITE);
                    particles.number(tr!("flappy-close-call"), at - vec2(50.0, 0.0), 18.0, TEAL);
                }
                Event::Flipped(at) => particles.burst(&Burst::RING, at, PINK),
                Event::Finished(at) => {
                    for color in [GOLD, PINK, TEAL] {
                        particles.burst(&CONFETTI, at, color);
                    }
                }
                Event::Crashed(at) => {
                    particles.burst(&FEATHERS, at, Color::WHITE);
                    particles.burst(&Burst::RING, at, Color::WHITE);
                    effects.flash(Color::WHITE.faded(0.7));
                    effects.shake(8.0);
                    effects.freeze(4);
                }
                Event::Gusted | Event::Medalled(_) => {}
            }
        }
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &GameView<Flappy>) {
        let (corner, zoom) = if view.is_upright() {
            (vec2(BIRD_X - 70.0, 0.0), UPRIGHT_ZOOM)
        } else {
            (Vec2::ZERO, 1.0)
        };
        let art = gfx.sheet(Level::GAME, zoom);
        let seconds_scrolled = if view.run.is_over() {
            self.scrolled_until
        } else {
            view.now
        };
        let scroll = seconds_scrolled * view.level.scroll_speed * TICKS_PER_SECOND as f32;
        let sky = sky::Sky::at(self.eased_score.at(view.now), scroll, view.level.ground_y);
        gfx.with_camera(corner, Vec2::ZERO, zoom, |gfx| {
            sky.draw_behind(gfx, &art, view.now);
            view.dim_backdrop(gfx);
            course::draw(gfx, &art, view);
            sky.draw_ground(gfx, &art);
            view.effects.particles.draw(gfx, &art, view.blend);
            self.bird.draw(gfx, view, zoom);
            if view.shows_hitboxes {
                draw_hitboxes(gfx, view);
            }
        });
    }

    fn music(run: &Run<Flappy>) -> MusicCue {
        music::cue(run)
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &GameView<Flappy>) {
        self.hud.draw(gfx, view);
    }

    fn tables(run: &Run<Flappy>) -> Vec<StatTable> {
        match hud::medal_table(run) {
            Some(table) => vec![table],
            None => Vec::new(),
        }
    }
}

fn draw_hitboxes(gfx: &mut Gfx, view: &GameView<Flappy>) {
    for gate in &view.state.gates {
        for pipe in gate.pipes(view.level) {
            gfx.outline(pipe, PINK);
        }
    }
    gfx.outline(view.state.hitbox(view.level), PINK);
}

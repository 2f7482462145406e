//! Flappy Bird on the screen.

mod biomes;
mod bird;
mod course;
mod dangers;
mod feedback;
mod hud;
mod music;
mod sky;

use super::rules::{BIRD_X, Biome, Flappy, Input, Level};
use crate::audio::MusicCue;
use crate::engine::action::Action;
use crate::engine::collision::Circle;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::message::key;
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::{TICK, TICKS_PER_SECOND};
use crate::game::options::LevelOptions;
use crate::game::{Effects, GameInfo, GameScene, GameView, StatTable, scoreboard};
use crate::gfx::Gfx;
use crate::input::{Control, Intent, KeyCode, MouseButton, PadButton, TouchControl, buttons};
use crate::level::LevelFormat;
use crate::run::{AnyRun, Run};
use crate::ui::theme::PINK;

const UPRIGHT_ZOOM: f32 = 1.5;
const PLAIN_BIRD: &str = "bird";
const BIOME_FADE_SECONDS: f32 = 1.2;

pub struct Scene {
    bird: bird::Bird,
    /// Eases toward the pairs passed, and turns the town's sky.
    eased_pairs: Tween<f32>,
    biome: Biome,
    /// The biome that has just been left, and how much of it still shows.
    last_biome: Biome,
    last_biome_opacity: Tween<f32>,
    /// The game's clock when the run was last under way, which is where the ground stops.
    scrolled_until: f32,
    hud: hud::Hud,
}

impl GameScene for Scene {
    type Rules = Flappy;

    const INFO: &'static GameInfo = &GameInfo {
        title: key!("flappy-title"),
        team_rule: key!("flappy-team-rule"),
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
        let biome = run.level().biome_at(run.state().pairs);
        Self {
            bird: bird::Bird::new(run),
            eased_pairs: Tween::still(run.state().pairs as f32),
            biome,
            last_biome: biome,
            last_biome_opacity: Tween::still(0.0),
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
        self.eased_pairs
            .retarget(run.state().pairs as f32, 1.2, Ease::Linear, now);
        let biome = run.level().biome_at(run.state().pairs);
        if biome != self.biome {
            self.last_biome = std::mem::replace(&mut self.biome, biome);
            self.last_biome_opacity =
                Tween::new(1.0, 0.0, BIOME_FADE_SECONDS, Ease::Linear).delayed(now);
        }
        for &event in run.events() {
            feedback::on_event(event, run, effects);
        }
        feedback::leave_trail(run, effects);
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &GameView<Flappy>) {
        let (corner, zoom) = camera(view);
        let art = gfx.sheet(Level::GAME, zoom);
        let seconds_scrolled = if view.run.is_over() {
            self.scrolled_until
        } else {
            view.now
        };
        let scroll = seconds_scrolled * view.level.scroll_speed * TICKS_PER_SECOND as f32;
        let pairs = self.eased_pairs.at(view.now);
        let sky_of = |biome| sky::Sky::at(biome, pairs, scroll, view.level.ground_y);
        let mut skies = vec![(sky_of(self.biome), 1.0)];
        let opacity = self.last_biome_opacity.at(view.now);
        if opacity > 0.0 {
            skies.push((sky_of(self.last_biome), opacity));
        }
        gfx.with_camera(corner, Vec2::ZERO, zoom, |gfx| {
            for (sky, opacity) in &skies {
                gfx.fading(*opacity, |gfx| sky.draw_behind(gfx, &art, zoom, view.now));
            }
            view.dim_backdrop(gfx);
            dangers::draw_warnings(gfx, &art, view);
            course::draw(gfx, &art, view, zoom);
            dangers::draw(gfx, view, zoom);
            for (sky, opacity) in &skies {
                gfx.fading(*opacity, |gfx| sky.draw_ground(gfx, zoom));
            }
            view.effects.particles.draw(gfx, &art, view.blend);
            view.draw_rivals(gfx);
            self.bird.draw(gfx, view, zoom);
            if view.shows_hitboxes {
                draw_hitboxes(gfx, view);
            }
        });
    }

    fn draw_racer(&self, gfx: &mut Gfx, view: &GameView<Flappy>) {
        let (_, zoom) = camera(view);
        let art = gfx.sheet(Level::GAME, zoom);
        if !view.run.is_over() {
            dangers::draw_own(gfx, &art, view, zoom);
        }
        view.effects.particles.draw(gfx, &art, view.blend);
        self.bird.draw(gfx, view, zoom);
    }

    /// On the ground, since the birds tow their badges through the left of the sky.
    fn draw_scoreboard(gfx: &mut Gfx, race: &dyn AnyRun, screen: Rect) {
        let centre = screen.at(0.5, 1.0) - vec2(0.0, 22.0);
        scoreboard::draw_row(gfx, race, Rect::centred(centre, vec2(560.0, 28.0)));
    }

    fn music(run: &Run<Flappy>) -> MusicCue {
        music::cue(run)
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &GameView<Flappy>) {
        self.hud.draw(gfx, view);
    }

    fn options(level: &Level) -> LevelOptions {
        let mut options = LevelOptions::default();
        if !level.birds.is_empty() {
            let mut heroes = vec![PLAIN_BIRD.to_owned()];
            heroes.extend(
                level
                    .birds
                    .keys()
                    .filter(|name| *name != PLAIN_BIRD)
                    .cloned(),
            );
            options.heroes = Some(heroes);
        }
        options
    }

    fn tables(run: &Run<Flappy>) -> Vec<StatTable> {
        match hud::medal_table(run) {
            Some(table) => vec![table],
            None => Vec::new(),
        }
    }
}

/// The point of the sky at the top left of the screen, and the zoom.
fn camera(view: &GameView<Flappy>) -> (Vec2, f32) {
    if !view.is_upright() {
        return (Vec2::ZERO, 1.0);
    }
    (vec2(BIRD_X - 70.0, 0.0), UPRIGHT_ZOOM)
}

fn draw_hitboxes(gfx: &mut Gfx, view: &GameView<Flappy>) {
    for gate in &view.state.gates {
        for pipe in gate.pipes(view.level) {
            gfx.outline(pipe, PINK);
        }
    }
    let clock = view.state.ticks_flown as f32;
    for danger in view.state.dangers(view.level, clock) {
        for end in danger.ends {
            gfx.circle(Circle::new(end, danger.radius), PINK);
        }
    }
    gfx.outline(view.state.hitbox(), PINK);
}

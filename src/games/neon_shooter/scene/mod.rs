//! NeonShooter's scene. Everything is drawn with additive blending on black.

mod arena;
mod attacks;
mod bench;
mod bodies;
mod grid;
mod hud;
mod music;
mod sparks;

use super::rules::{BULLET_RADIUS, Behaviour, BossLook, Input, Level, NeonShooter, Ship};
use crate::audio::MusicCue;
use crate::engine::MAX_PLAYERS;
use crate::engine::action::{Action, Actions};
use crate::engine::collision::Circle;
use crate::engine::color::Color;
use crate::engine::heading::Heading;
use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::engine::message::key;
use crate::game::options::LevelOptions;
use crate::game::{Effects, GameInfo, GameScene, GameView};
use crate::gfx::Gfx;
use crate::input::{Control, Intent, KeyCode, MouseButton, PadButton, TouchControl, buttons};
use crate::run::{Run, Workload};
use crate::ui::theme::TEAL;
use grid::SpringGrid;

const SHIP_COLOR: Color = Color::hex(0x4df3ff);
const BULLET_COLOR: Color = Color::hex(0xffd92b);
/// A larger arena is shrunk this far to fit, and beyond that the camera follows.
const MIN_ZOOM: f32 = 0.66;
/// How much of the arena is shown beyond the outermost ships of a team.
const FLEET_MARGIN: f32 = 140.0;
const BLOOM: f32 = 0.75;
/// The hero who brings no drone.
const SOLO: &str = "solo";
/// A ship that is flying to the mouse stops this near it, and so does not jitter.
const MOUSE_DEAD_ZONE: f32 = 12.0;

/// An enemy's picture and the colour of its light.
struct EnemyStyle {
    sprite: &'static str,
    color: Color,
}

fn enemy_style(level: &Level, kind: usize) -> EnemyStyle {
    let kind = &level.enemies[kind];
    let (sprite, rgb) = match kind.behaviour {
        Behaviour::Seek => ("seeker", 0x1e8cff),
        Behaviour::Wander => ("wanderer", 0xe23cff),
        Behaviour::BlackHole => ("black-hole", 0xff3d1f),
        Behaviour::Dodge => ("dodger", 0x2bff6a),
        Behaviour::Split => ("splitter", 0xff4fa3),
        Behaviour::Snake => ("snake-head", 0xffc23a),
        Behaviour::Rocket => ("rocket", 0xff8a1f),
        Behaviour::Charge => ("charger", 0xff2b3d),
        Behaviour::Swarm => ("swarm", 0x7a6bff),
        Behaviour::Boss => match kind.look {
            BossLook::Core => ("boss", 0xff3c8a),
            BossLook::Prism => ("prism", 0x7ad7ff),
            BossLook::Hive => ("hive", 0xffb02b),
            BossLook::Maw => ("maw", 0xff4a3d),
        },
        Behaviour::Gate => ("gate-end", 0xffa02b),
    };
    EnemyStyle {
        sprite,
        color: Color::hex(rgb),
    }
}

/// The point of the arena at the middle of the screen, and the zoom. It draws back as far as it must
/// to keep every ship in view.
fn camera(arena: Rect, ships: impl Iterator<Item = Vec2>) -> (Vec2, f32) {
    let fleet = Rect::around(ships).unwrap_or(Rect::centred(arena.centre(), Vec2::ZERO));
    let whole_arena = (SCREEN / arena.size()).min_element();
    let whole_fleet = (SCREEN / (fleet.size() + FLEET_MARGIN * 2.0)).min_element();
    let zoom = whole_arena.max(MIN_ZOOM.min(whole_fleet)).min(1.5);
    let margin = (SCREEN / zoom / 2.0).min(arena.size() / 2.0);
    let centres = arena.grown(-margin.x, -margin.y);
    (centres.nearest_to(fleet.centre()), zoom)
}

fn ships_in_play(state: &NeonShooter) -> impl Iterator<Item = &Ship> {
    state.ships.iter().filter(|ship| !ship.is_out)
}

fn draw_hitboxes(gfx: &mut Gfx, state: &NeonShooter, level: &Level) {
    for danger in state.dangers(level) {
        gfx.circle(danger, TEAL);
    }
    for bullet in &state.bullets {
        gfx.circle(Circle::new(bullet.at, BULLET_RADIUS), TEAL);
    }
    for ship in &state.ships {
        gfx.circle(ship.hitbox(), TEAL);
    }
}

pub struct Scene {
    grid: SpringGrid,
    /// For each seat, where the mouse is, while it is the thing being aimed with.
    reticles: [Option<Vec2>; MAX_PLAYERS],
    hud: hud::Hud,
    /// Rises with each explosion and then decays. It dims new sparks, so that many do not white out the screen.
    glare: f32,
}

impl GameScene for Scene {
    type Rules = NeonShooter;

    const WORKLOADS: &'static [Workload] = &[bench::NEON];
    const INFO: &'static GameInfo = &GameInfo {
        title: key!("neon-shooter-title"),
        team_rule: key!("neon-shooter-team-rule"),
        accent: SHIP_COLOR,
        fits_upright: false,
        briefing_room: None,
        has_ghost: false,
        ranks_by_time: false,
        thumbnail_ticks: 240,
        controls: &[
            Control::new(
                Action::Up,
                key!("control-up"),
                Some(key!("prompt-fly")),
                buttons![KeyCode::W, PadButton::Up],
            ),
            Control::new(
                Action::Left,
                key!("control-left"),
                Some(key!("prompt-fly")),
                buttons![KeyCode::A, PadButton::Left],
            ),
            Control::new(
                Action::Down,
                key!("control-down"),
                Some(key!("prompt-fly")),
                buttons![KeyCode::S, PadButton::Down],
            ),
            Control::new(
                Action::Right,
                key!("control-right"),
                Some(key!("prompt-fly")),
                buttons![KeyCode::D, PadButton::Right],
            ),
            Control::new(
                Action::AimLeft,
                key!("control-fire-left"),
                Some(key!("prompt-fire")),
                buttons![KeyCode::Left, PadButton::X],
            ),
            Control::new(
                Action::AimUp,
                key!("control-fire-up"),
                Some(key!("prompt-fire")),
                buttons![KeyCode::Up, PadButton::Y],
            ),
            Control::new(
                Action::AimDown,
                key!("control-fire-down"),
                Some(key!("prompt-fire")),
                buttons![KeyCode::Down, PadButton::A],
            ),
            Control::new(
                Action::AimRight,
                key!("control-fire-right"),
                Some(key!("prompt-fire")),
                buttons![KeyCode::Right, PadButton::B],
            ),
            Control::new(
                Action::Fire,
                key!("control-fire-at-the-mouse"),
                Some(key!("prompt-fire-at-the-mouse")),
                buttons![MouseButton::Left, KeyCode::Space],
            ),
            Control::new(
                Action::Bomb,
                key!("control-bomb"),
                Some(key!("prompt-bomb")),
                buttons![
                    KeyCode::E,
                    KeyCode::LeftShift,
                    MouseButton::Middle,
                    PadButton::RightTrigger,
                    PadButton::RightBumper
                ],
            ),
            Control::new(
                Action::Select,
                key!("control-fly-to-the-mouse"),
                None,
                buttons![MouseButton::Right],
            ),
        ],
        touch: &[
            TouchControl::MoveStick(key!("touch-left-thumb-flies")),
            TouchControl::AimStick(key!("touch-right-thumb-fires")),
            TouchControl::Button(Action::Bomb, key!("touch-bomb")),
        ],
    };

    fn new(run: &Run<NeonShooter>) -> Self {
        Self {
            grid: SpringGrid::new(run.level()),
            reticles: [None; MAX_PLAYERS],
            glare: 0.0,
            hud: hud::Hud::new(run),
        }
    }

    fn input(&mut self, run: &Run<NeonShooter>, intent: &Intent) -> Input {
        let ship = run.state().ships[intent.seat];
        let positions = ships_in_play(run.state()).map(|ship| ship.at);
        let (centre, zoom) = camera(run.level().arena, positions);
        let reticle = &mut self.reticles[intent.seat];
        // A thumb is on a stick, and points at nothing.
        if intent.aim != Vec2::ZERO || intent.by_finger {
            *reticle = None;
        } else if let Some(&(_, pointer)) = intent.pointer_events.last() {
            *reticle = Some(pointer);
        }
        let to_mouse = reticle.map(|at| centre + (at - intent.screen.centre()) / zoom - ship.at);
        let movement = match to_mouse {
            Some(offset)
                if intent.held.has(Action::Select) && offset.length() > MOUSE_DEAD_ZONE =>
            {
                offset
            }
            _ => intent.movement,
        };
        let wants_to_fire = intent.held.has(Action::Fire) || intent.auto_fire;
        let aim = if intent.aim != Vec2::ZERO || !wants_to_fire {
            intent.aim
        } else if intent.auto_aim {
            run.state().best_aim(run.level(), ship.at)
        } else {
            to_mouse.unwrap_or(ship.facing)
        };
        Input {
            bomb: intent.held.has(Action::Bomb),
            ..Input::new(Heading::toward(movement), aim)
        }
    }

    fn tick(&mut self, run: &Run<NeonShooter>, now: f32, effects: &mut Effects) {
        for &event in run.events() {
            self.on_event(event, run.level(), now, effects);
        }
        self.update_effects(run, effects);
        self.hud.update(run, now);
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &GameView<NeonShooter>) {
        let art = bodies::dressed_art(gfx, view.level);
        let state = view.state;
        let positions = ships_in_play(state).map(|ship| view.between(ship.was, ship.at));
        let (centre, zoom) = camera(view.level.arena, positions);
        let preferences = view.effects.preferences();
        let bloom = if preferences.blooms && !preferences.high_contrast {
            BLOOM
        } else {
            0.0
        };
        gfx.blooming(bloom, |gfx| {
            let palette = arena::palette(view.level.colors);
            let nebula = art.get("nebula").filling(view.screen);
            gfx.draw(nebula.tinted(palette.wall.faded(0.6)));
            gfx.with_camera(centre, view.screen.centre(), zoom, |gfx| {
                self.grid.draw(gfx, art.get("line"), &palette, view.blend);
                view.dim_backdrop(gfx);
                arena::draw(gfx, &art, view);
                view.effects.particles.draw(gfx, &art, view.blend);
                view.own_effects(gfx, |gfx| bodies::draw_bullets(gfx, &art, view));
            });
        });
        // What can hurt goes over the bloom, and so stays sharp.
        gfx.with_camera(centre, view.screen.centre(), zoom, |gfx| {
            bodies::draw_pickups(gfx, &art, view);
            attacks::draw(gfx, &art, view);
            bodies::draw_enemies(gfx, &art, view);
            for seat in 0..state.ships.len() {
                bodies::draw_ship(gfx, &art, view, seat);
            }
            bodies::draw_shots(gfx, &art, view);
            if view.shows_hitboxes {
                draw_hitboxes(gfx, state, view.level);
            }
        });
    }

    fn music(run: &Run<NeonShooter>) -> MusicCue {
        music::cue(run)
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &GameView<NeonShooter>) {
        let reticle = self.reticles.iter().find_map(|reticle| *reticle);
        self.hud.draw(gfx, view, reticle);
    }

    fn takes_purchases(level: &Level) -> bool {
        !level.drones.is_empty()
    }

    fn options(level: &Level) -> LevelOptions {
        let mut heroes = vec![SOLO.to_owned()];
        heroes.extend(level.drones.iter().map(|(name, _)| name.clone()));
        LevelOptions {
            heroes: Some(heroes),
            ..LevelOptions::default()
        }
    }

    fn unused_actions(level: &Level) -> Actions {
        let firing = [
            Action::Fire,
            Action::AimLeft,
            Action::AimUp,
            Action::AimDown,
            Action::AimRight,
        ];
        let mut unused = Actions::default();
        for action in firing {
            unused.set(action, !level.tuning.gun);
        }
        let has_bombs = level.tuning.bombs > 0 || level.tuning.extra_bomb_every > 0;
        unused.set(Action::Bomb, !has_bombs);
        unused
    }
}

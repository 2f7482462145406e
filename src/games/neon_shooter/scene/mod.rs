//! NeonShooter on the screen: everything is light, added to black.

mod bench;
mod bodies;
mod grid;
mod hud;
mod sparks;

use super::rules::{BULLET_RADIUS, Behaviour, Input, Level, NeonShooter};
use crate::engine::action::{Action, Actions};
use crate::engine::collision::Circle;
use crate::engine::color::Color;
use crate::engine::heading::Heading;
use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::game::{Effects, GameInfo, GameScene, GameView, StarGoal};
use crate::gfx::Gfx;
use crate::input::{Control, Intent, TouchControl};
use crate::level::LevelFormat;
use crate::run::{Run, Workload};
use crate::ui::theme::TEAL;
use grid::Grid;

const SHIP: Color = Color::hex(0x4df3ff);
const BULLET: Color = Color::hex(0xffd92b);
/// A larger arena is shrunk this far to fit, and beyond that the camera follows.
const SMALLEST_ZOOM: f32 = 0.66;
const BLOOM: f32 = 0.75;

/// Each behaviour's picture and the colour of its light.
fn look_of(behaviour: Behaviour) -> (&'static str, Color) {
    let (name, color) = match behaviour {
        Behaviour::Seek => ("seeker", 0x1e8cff),
        Behaviour::Wander => ("wanderer", 0xe23cff),
        Behaviour::BlackHole => ("black-hole", 0xff3d1f),
        Behaviour::Dodge => ("dodger", 0x2bff6a),
        Behaviour::Split => ("splitter", 0xff4fa3),
        Behaviour::Snake => ("snake-head", 0xffc23a),
        Behaviour::Rocket => ("rocket", 0xff8a1f),
        Behaviour::Charge => ("charger", 0xff2b3d),
        Behaviour::Swarm => ("swarm", 0x7a6bff),
        Behaviour::Boss => ("boss", 0xff3c8a),
        Behaviour::Gate => ("gate-end", 0xffa02b),
    };
    (name, Color::hex(color))
}

/// The point of the arena at the middle of the screen, and the zoom.
fn camera(arena: Rect, ship: Vec2) -> (Vec2, f32) {
    let zoom = (SCREEN / arena.size())
        .min_element()
        .clamp(SMALLEST_ZOOM, 1.5);
    let margin = (SCREEN / zoom / 2.0).min(arena.size() / 2.0);
    (arena.grown(-margin.x, -margin.y).nearest_to(ship), zoom)
}

pub struct Scene {
    grid: Grid,
    /// Where the mouse is, while it is the thing being aimed with.
    reticle: Option<Vec2>,
    hud: hud::Hud,
    /// How much has blown up just now.
    glare: f32,
}

impl GameScene for Scene {
    type Rules = NeonShooter;

    const WORKLOADS: &'static [Workload] = &[bench::NEON];
    const INFO: &'static GameInfo = &GameInfo {
        title: "NeonShooter",
        accent: SHIP,
        fits_upright: false,
        has_ghost: false,
        ranks_by_time: false,
        controls: &[
            Control::new(Action::Up, "Up", "Fly", &["W", "PadUp"]),
            Control::new(Action::Left, "Left", "Fly", &["A", "PadLeft"]),
            Control::new(Action::Down, "Down", "Fly", &["S", "PadDown"]),
            Control::new(Action::Right, "Right", "Fly", &["D", "PadRight"]),
            Control::new(Action::AimLeft, "Fire left", "Fire", &["Left", "PadX"]),
            Control::new(Action::AimUp, "Fire up", "Fire", &["Up", "PadY"]),
            Control::new(Action::AimDown, "Fire down", "Fire", &["Down", "PadA"]),
            Control::new(Action::AimRight, "Fire right", "Fire", &["Right", "PadB"]),
            Control::new(
                Action::Fire,
                "Fire at the mouse",
                "Fire at the mouse",
                &["MouseLeft", "Space"],
            ),
            Control::new(
                Action::Bomb,
                "Bomb",
                "Bomb",
                &["E", "LeftShift", "MouseMiddle", "PadRT", "PadRB"],
            ),
            Control::new(Action::Select, "Fly to the mouse", "", &["MouseRight"]),
        ],
        touch: &[
            TouchControl::MoveStick("Left thumb flies"),
            TouchControl::AimStick("Right thumb fires"),
            TouchControl::Button(Action::Bomb, "Bomb"),
        ],
    };

    fn new(run: &Run<NeonShooter>) -> Self {
        Self {
            grid: Grid::new(run.level().arena),
            reticle: None,
            glare: 0.0,
            hud: hud::Hud::new(run),
        }
    }

    fn input(&mut self, run: &Run<NeonShooter>, intent: &Intent) -> Input {
        let ship = run.state().ship;
        let (centre, zoom) = camera(run.level().arena, ship.at);
        let moved = intent.pointer_events.last().map(|event| event.1);
        self.reticle = moved.or(self.reticle).filter(|_| intent.aim == Vec2::ZERO);
        let to_mouse = self
            .reticle
            .map(|at| centre + (at - intent.screen.centre()) / zoom - ship.at);
        let follows = to_mouse.filter(|way| intent.held.has(Action::Select) && way.length() > 12.0);
        let aim = match intent.held.has(Action::Fire) || intent.auto_fire {
            true if intent.aim == Vec2::ZERO && intent.auto_aim => {
                run.state().best_aim(run.level(), ship.at)
            }
            true if intent.aim == Vec2::ZERO => to_mouse.unwrap_or(ship.facing),
            _ => intent.aim,
        };
        Input {
            bomb: intent.held.has(Action::Bomb),
            ..Input::new(Heading::toward(follows.unwrap_or(intent.movement)), aim)
        }
    }

    fn tick(&mut self, run: &Run<NeonShooter>, now: f32, effects: &mut Effects) {
        run.events()
            .iter()
            .for_each(|&event| self.react(event, run.level(), now, effects));
        self.stir(run, effects);
        self.hud.update(run, now);
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &GameView<NeonShooter>) {
        let (art, state) = (gfx.sheet(Level::GAME, 1.0), view.state);
        let (centre, zoom) = camera(
            view.level.arena,
            view.between(state.ship.was, state.ship.at),
        );
        gfx.blooming(if view.effects.blooms { BLOOM } else { 0.0 }, |gfx| {
            gfx.draw(art.get("nebula").filling(view.screen).faded(0.6));
            gfx.looking(centre, view.screen.centre(), zoom, |gfx| {
                self.grid.draw(gfx, art.get("line"), view.blend);
                bodies::draw_arena(gfx, &art, view);
                view.effects.particles.draw(gfx, &art, view.blend);
                bodies::draw_bullets(gfx, &art, view);
            });
        });
        // What can hurt goes over the bloom, and so stays sharp.
        gfx.looking(centre, view.screen.centre(), zoom, |gfx| {
            bodies::draw_pickups(gfx, &art, view);
            bodies::draw_enemies(gfx, &art, view);
            bodies::draw_ship(gfx, &art, view);
            if view.shows_hitboxes {
                let bullets = state
                    .bullets
                    .iter()
                    .map(|bullet| Circle::new(bullet.at, BULLET_RADIUS));
                state
                    .dangers(view.level)
                    .chain(bullets)
                    .chain([state.ship.hitbox()])
                    .for_each(|circle| gfx.circle(circle, TEAL));
            }
        });
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &GameView<NeonShooter>) {
        self.hud.draw(gfx, view, self.reticle);
    }

    fn star_goals(run: &Run<NeonShooter>) -> Vec<StarGoal> {
        let state = run.state();
        vec![
            StarGoal::new("One life lost at most", state.deaths <= 1),
            StarGoal::new(
                "No life lost, no bomb",
                state.deaths + state.bombs_used == 0,
            ),
        ]
    }

    fn unused_actions(level: &Level) -> Actions {
        let firing = [
            Action::Fire,
            Action::AimLeft,
            Action::AimUp,
            Action::AimDown,
            Action::AimRight,
        ];
        let bomb =
            (level.tuning.bombs + level.tuning.extra_bomb_every == 0).then_some(Action::Bomb);
        firing
            .into_iter()
            .filter(|_| !level.tuning.gun)
            .chain(bomb)
            .collect()
    }
}

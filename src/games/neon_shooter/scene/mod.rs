//! NeonShooter on the screen: everything is light, added to black.

mod grid;

use super::rules::{BULLET_RADIUS, Behaviour, Enemy, Event, Input, Level, NeonShooter};
use crate::engine::action::Action;
use crate::engine::collision::Circle;
use crate::engine::color::Color;
use crate::engine::heading::Heading;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Mix, Tween};
use crate::gfx::{Burst, Font, Gfx, Picture, Sheet};
use crate::level::Format;
use crate::run::{AnyRun, Run};
use crate::shell::hud::ConditionBars;
use crate::shell::{Card, Control, Device, Effects, Feat, GameScene, Intent, Touch, View};
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, INK};
use grid::Grid;

const SHIP: Color = Color::hex(0x4df3ff);
const BULLET: Color = Color::hex(0xffd92b);
const FLAME: Color = Color::hex(0xff9a2b);
const ACCENTS: [Color; 4] =
    [Color::hex(0x3dff9e), Color::hex(0xff4fa3), Color::hex(0x4df3ff), Color::hex(0xffb02b)];
/// A larger arena is shrunk this far to fit, and beyond that the camera follows.
const SMALLEST_ZOOM: f32 = 0.66;
const PULSE: Tween<f32> = Tween::new(-0.1, 0.1, 0.25, Ease::SineInOut).yoyo();
const SPARKS: Burst = Burst {
    picture: Picture::Common("streak"),
    count: 110,
    speed: 900.0,
    seconds: 1.7,
    size: (22.0, 9.0),
    drag: 0.95,
    glows: true,
    streaks: true,
    ..Burst::TWINKLES
};
const FIZZ: Burst = Burst { count: 8, speed: 360.0, seconds: 0.6, size: (16.0, 6.0), ..SPARKS };
const EXHAUST: Burst =
    Burst { count: 3, speed: 260.0, spread: 0.25, seconds: 0.6, size: (24.0, 6.0), ..SPARKS };
const NOVA: Burst = Burst { count: 700, speed: 1500.0, seconds: 2.6, drag: 0.96, ..SPARKS };
const SHOCKWAVE: Burst = Burst { size: (20.0, 170.0), glows: true, ..Burst::RING };

fn color_of(behaviour: Behaviour) -> Color {
    Color::hex(match behaviour {
        Behaviour::Seek => 0x1e8cff,
        Behaviour::Wander => 0xe23cff,
        Behaviour::BlackHole => 0xff3d1f,
    })
}

/// The point of the arena at the middle of the screen, and the zoom.
fn camera(arena: Rect, ship: Vec2) -> (Vec2, f32) {
    let zoom = (SCREEN / arena.size()).min_element().clamp(SMALLEST_ZOOM, 1.5);
    let margin = (SCREEN / zoom / 2.0).min(arena.size() / 2.0);
    (arena.grown(-margin.x, -margin.y).nearest_to(ship), zoom)
}

pub struct Scene {
    grid: Grid,
    /// Where the mouse is, while it is the thing being aimed with.
    reticle: Option<Vec2>,
    multiplier: ProgressBar,
    score_pop: Tween<f32>,
    conditions: ConditionBars,
}

impl Scene {
    fn draw_enemy(gfx: &mut Gfx, art: &Sheet, view: &View<NeonShooter>, enemy: &Enemy) {
        let (kind, at) = (&view.level.enemies[enemy.kind], view.between(enemy.was, enemy.at));
        let (color, formed) = (color_of(kind.behaviour), enemy.warm_up.progress(view.blend));
        let quad = match kind.behaviour {
            Behaviour::Seek => art
                .get("seeker")
                .at(at)
                .facing(enemy.facing)
                .squashed(PULSE.at(view.now + at.x * 0.002))
                .scaled(kind.radius / 15.0),
            Behaviour::Wander => {
                art.get("wanderer").at(at).rotated(view.now * -4.0).scaled(kind.radius / 15.0)
            }
            Behaviour::BlackHole => {
                let scale = kind.radius / 22.0
                    * (0.75 + 0.25 * enemy.health as f32 / kind.health as f32 + PULSE.at(view.now) * 0.4);
                gfx.draw(
                    art.get("black-hole-arms")
                        .at(at)
                        .rotated(view.now * -1.6)
                        .scaled(scale * 1.5)
                        .faded(formed)
                        .glowing(),
                );
                gfx.draw(
                    art.get("black-hole")
                        .at(at)
                        .rotated(view.now * -3.0)
                        .scaled(scale)
                        .faded(formed)
                        .glowing(),
                );
                return gfx
                    .draw(gfx.ui("disc").at(at).scaled(scale * 0.55).tinted(Color::BLACK.faded(formed)));
            }
        };
        // A pool of dark under each one keeps it clear of the sparks.
        gfx.draw(gfx.ui("glow").at(at).scaled(kind.radius / 11.0).tinted(Color::BLACK.faded(formed)));
        gfx.draw(gfx.ui("glow").at(at).scaled(kind.radius / 8.0).tinted(color.faded(0.4 * formed)).glowing());
        gfx.draw(quad.faded(0.2 + 0.8 * formed * formed).glowing());
        if enemy.warm_up.is_running() {
            gfx.draw(quad.scaled(1.0 + 2.0 * (1.0 - (formed * 2.0).fract())).faded(0.4).glowing());
        }
    }

    fn draw_ship(gfx: &mut Gfx, art: &Sheet, view: &View<NeonShooter>) {
        let (ship, formed) = (&view.state.ship, view.state.respawn.progress(view.blend));
        let at = view.between(ship.was, ship.at);
        for bullet in &view.state.bullets {
            let at = view.between(bullet.at - bullet.velocity, bullet.at);
            gfx.draw(gfx.ui("glow").at(at).scaled(0.6).tinted(BULLET.faded(0.3)).glowing());
            gfx.draw(art.get("bullet").at(at).facing(bullet.velocity).glowing());
        }
        if view.state.lives > 0 {
            gfx.draw(gfx.ui("glow").at(at).scaled(2.0).tinted(SHIP.faded(0.45 * formed)).glowing());
            gfx.draw(
                art.get("ship")
                    .at(at)
                    .facing(ship.facing)
                    .scaled(4.0.mix(1.0, Ease::CubicOut.at(formed)))
                    .faded(formed)
                    .glowing(),
            );
        }
    }

    fn react(&mut self, event: Event, level: &Level, now: f32, effects: &mut Effects) {
        let particles = &mut effects.particles;
        match event {
            Event::Spawned { at, .. } => self.grid.disturb(at, 60.0, -2.5),
            Event::Shot { .. } => {}
            Event::Fizzled(at) => particles.burst(&FIZZ, at, BULLET),
            Event::Hit { at, .. } => {
                [FLAME, BULLET].into_iter().for_each(|color| particles.burst(&FIZZ, at, color))
            }
            Event::Killed { kind, at, points } => {
                let (behaviour, accent) =
                    (level.enemies[kind].behaviour, ACCENTS[(now / 4.0) as usize % ACCENTS.len()]);
                particles.burst(
                    if behaviour == Behaviour::BlackHole { &NOVA } else { &SPARKS },
                    at,
                    color_of(behaviour),
                );
                particles.burst(&SPARKS, at, accent);
                particles.burst(&SHOCKWAVE, at, color_of(behaviour));
                particles.burst(&Burst::GLOW, at, accent);
                particles.number(points, at, 16.0, Color::WHITE);
                self.score_pop = Tween::new(1.2, 1.0, 0.2, Ease::QuadOut).delayed(now);
                let weight = if behaviour == Behaviour::BlackHole { 3.0 } else { 1.0 };
                self.grid.disturb(at, 100.0 * weight, 7.0 * weight);
                effects.shake(2.0 * weight * weight);
            }
            Event::ExtraLife(at) => particles.number("Extra life!", at, 26.0, SHIP),
            Event::Died(at) => {
                [BULLET, Color::WHITE].into_iter().for_each(|color| particles.burst(&NOVA, at, color));
                self.grid.disturb(at, 320.0, 24.0);
                effects.flash(Color::WHITE.faded(0.4));
                effects.shake(12.0);
                effects.freeze(5);
            }
            Event::Respawned(at) => {
                particles.burst(&SHOCKWAVE, at, SHIP);
                self.grid.disturb(at, 160.0, 10.0);
            }
        }
    }

    /// Sparks bounce off the walls, and swirl into black holes.
    fn stir(&mut self, run: &Run<NeonShooter>, effects: &mut Effects) {
        let (arena, wells) = (run.level().arena, run.state().wells(run.level()));
        for spark in &mut effects.particles.all {
            let outside = spark.at - arena.nearest_to(spark.at);
            spark.velocity =
                Vec2::select((outside * spark.velocity).cmpgt(Vec2::ZERO), -spark.velocity, spark.velocity);
            for well in &wells {
                let toward = well.at - spark.at;
                spark.velocity += (toward + toward.perp() * 0.7) * 60.0 / (toward.length_squared() + 6000.0);
            }
        }
        for well in &wells {
            self.grid.disturb(well.at, 170.0, -0.9);
            let way = Vec2::from_angle(run.tick() as f32 * -0.21);
            effects.particles.throw(&EXHAUST, well.at + way * 70.0, -way.perp(), Color::hex(0xc04dff));
        }
        run.state().bullets.iter().for_each(|bullet| self.grid.disturb(bullet.at, 50.0, 0.8));
        self.grid.tick();
    }
}

fn multiplier_left(run: &Run<NeonShooter>) -> f32 {
    1.0 - run.state().multiplier_timer.progress(0.0)
}

impl GameScene for Scene {
    type Rules = NeonShooter;

    const CARD: &'static Card = &Card {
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
            Control::new(Action::Fire, "Fire at the mouse", "Fire at the mouse", &["MouseLeft", "Space"]),
            Control::new(Action::Select, "Fly to the mouse", "", &["MouseRight"]),
        ],
        touch: &[Touch::MoveStick("Left thumb flies"), Touch::AimStick("Right thumb fires")],
    };

    fn new(run: &Run<NeonShooter>) -> Self {
        Self {
            grid: Grid::new(run.level().arena),
            reticle: None,
            multiplier: ProgressBar::new(multiplier_left(run)),
            score_pop: Tween::still(1.0),
            conditions: ConditionBars::new(run),
        }
    }

    fn input(&mut self, run: &Run<NeonShooter>, intent: &Intent) -> Input {
        let ship = run.state().ship;
        let (centre, zoom) = camera(run.level().arena, ship.at);
        let moved = intent.pointer_events.last().map(|event| event.1);
        self.reticle = moved.or(self.reticle).filter(|_| intent.aim == Vec2::ZERO);
        let to_mouse = self.reticle.map(|at| centre + (at - intent.screen.centre()) / zoom - ship.at);
        let follows = to_mouse.filter(|way| intent.held.has(Action::Select) && way.length() > 12.0);
        let aim = if intent.held.has(Action::Fire) && intent.aim == Vec2::ZERO {
            to_mouse.unwrap_or(ship.facing)
        } else {
            intent.aim
        };
        Input::new(Heading::toward(follows.unwrap_or(intent.movement)), aim)
    }

    fn tick(&mut self, run: &Run<NeonShooter>, now: f32, effects: &mut Effects) {
        run.events().iter().for_each(|&event| self.react(event, run.level(), now, effects));
        self.stir(run, effects);
        self.multiplier.set(multiplier_left(run), now);
        self.conditions.update(run, now);
        let ship = &run.state().ship;
        if ship.at.distance(ship.was) > 3.0 && !run.is_over() {
            effects.particles.throw(&EXHAUST, ship.at - ship.facing * 10.0, -ship.facing, FLAME);
        }
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &View<NeonShooter>) {
        let (art, state, arena) = (gfx.sheet(Level::GAME, 1.0), view.state, view.level.arena);
        let (centre, zoom) = camera(arena, view.between(state.ship.was, state.ship.at));
        gfx.draw(art.get("nebula").filling(view.screen));
        gfx.looking(centre, view.screen.centre(), zoom, |gfx| {
            self.grid.draw(gfx, art.get("line"), view.blend);
            for side in [arena.min, arena.at(1.0, 0.0), arena.max, arena.at(0.0, 1.0), arena.min].windows(2) {
                let wall = art
                    .get("line")
                    .at((side[0] + side[1]) / 2.0)
                    .sized(vec2(side[0].distance(side[1]), 36.0));
                gfx.draw(wall.facing(side[1] - side[0]).tinted(SHIP).glowing());
            }
            view.effects.particles.draw(gfx, &art, view.blend);
            state.enemies.iter().for_each(|enemy| Self::draw_enemy(gfx, &art, view, enemy));
            Self::draw_ship(gfx, &art, view);
            if view.shows_hitboxes {
                let bullets = state.bullets.iter().map(|bullet| Circle::new(bullet.at, BULLET_RADIUS));
                let bodies =
                    state.enemies.iter().map(|enemy| enemy.hitbox(view.level)).chain([state.ship.hitbox()]);
                bodies.chain(bullets).for_each(|circle| gfx.circle(circle, ACCENTS[0]));
            }
        });
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &View<NeonShooter>) {
        let (art, state) = (gfx.sheet(Level::GAME, 1.0), view.state);
        let font = Font::new(32.0 * self.score_pop.at(view.now), Color::WHITE).outlined(INK);
        gfx.label(&state.score.to_string(), font, vec2(view.screen.centre().x, 32.0));
        for life in 0..state.lives.min(6) {
            gfx.draw(
                art.get("life")
                    .at(vec2(30.0 + 27.0 * life as f32, 28.0))
                    .scaled(1.2)
                    .facing(Vec2::NEG_Y)
                    .glowing(),
            );
        }
        if state.lives > 6 {
            gfx.text(&format!("× {}", state.lives), theme::hud(18.0).left(), rect(184.0, 16.0, 80.0, 24.0));
        }
        self.multiplier.draw(gfx, rect(18.0, 52.0, 110.0, 12.0), view.now, BarStyle::new(BULLET), "");
        gfx.text(
            &format!("×{}", state.multiplier),
            Font::new(22.0, BULLET).outlined(INK).left(),
            rect(134.0, 43.0, 80.0, 30.0),
        );
        self.conditions.draw(
            gfx,
            view.run,
            view.now,
            rect(18.0, 78.0, 190.0, 20.0),
            color_of(Behaviour::Seek),
        );
        if let Some(at) = self.reticle.filter(|_| view.device == Some(Device::Keyboard)) {
            gfx.draw(art.get("reticle").at(at).rotated(view.now).glowing());
        }
    }

    fn feats(run: &Run<NeonShooter>) -> Vec<Feat> {
        vec![
            Feat::new("Half the lives left", run.status().life >= 0.5),
            Feat::new("All the lives left", run.status().life >= 1.0),
        ]
    }
}

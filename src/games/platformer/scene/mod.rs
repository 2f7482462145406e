//! The platformer on the screen.

mod atmosphere;
mod boss;
mod camera;
mod feedback;
mod fixtures;
mod hero;
mod hud;
mod music;
mod pursuer;
mod relief;
mod signs;
mod terrain;
mod things;

use super::rules::map::{TILE, Tile, spikes_box, tile_box};
use super::rules::{FRUIT_RADIUS, Input, Level, Platformer, Stance, World};
use crate::audio::MusicCue;
use crate::engine::action::{Action, Actions};
use crate::engine::collision::Circle;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, vec2};
use crate::engine::message::key;
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::engine::updater::TICK;
use crate::game::options::LevelOptions;
use crate::game::{Effects, GameInfo, GameScene, GameView};
use crate::gfx::{Gfx, Sheet};
use crate::input::{Control, Intent, KeyCode, MouseButton, PadButton, TouchControl, buttons};
use crate::level::LevelFormat;
use crate::maps::{ImportError, Imported, SourceFile};
use crate::run::{AnyRun, Input as _, Run};
use crate::ui::theme::{PINK, TEAL};
use camera::{Camera, ZOOM};

const BOB: Tween<f32> = Tween::new(-1.0, 1.0, 0.6, Ease::SineInOut).yoyo();

pub struct Scene {
    camera: Camera,
    squash: Tween<f32>,
    /// When each of these last happened.
    died_at: f32,
    spun_at: f32,
    swapped_at: f32,
    /// The trampoline that last threw the hero.
    sprung: Option<Mark>,
    afterimages: Vec<Mark>,
    /// The pursuer's front on the last two ticks, and the height that it runs at.
    pursuit_was: f32,
    pursuit: f32,
    pursuer_height: f32,
    hud: hud::Hud,
}

/// Where something happened, and when on the game's clock.
#[derive(Clone, Copy)]
struct Mark {
    at: Vec2,
    time: f32,
}

fn terrain_sheet(world: World) -> &'static str {
    match world {
        World::Orchard => "platformer/orchard",
        World::Caves => "platformer/caves",
        World::Tower => "platformer/tower",
        World::Skies => "platformer/skies",
    }
}

fn draw_hitboxes(gfx: &mut Gfx, view: &GameView<Platformer>) {
    let GameView { state, level, .. } = view;
    gfx.outline(state.hero.hitbox(), PINK);
    for at in terrain::tiles_in_view(gfx.visible()) {
        match state.tile_state.tile(level, at) {
            Tile::Air | Tile::FalseWall => {}
            Tile::Spikes(way) => gfx.outline(spikes_box(at, way), PINK),
            Tile::Fruit(_) | Tile::Key(_) | Tile::Secret(_) => {
                gfx.circle(Circle::new(tile_box(at).centre(), FRUIT_RADIUS), TEAL)
            }
            _ => gfx.outline(tile_box(at), TEAL),
        }
    }
    for thing in &level.things {
        if let Some(flame) = thing.flame(state.clock) {
            gfx.outline(flame, PINK);
        }
        gfx.outline(thing.body(state.clock), PINK);
    }
}

/// What stands behind the ground. A map that is drawn with its own tiles brings its own.
fn draw_surroundings(gfx: &mut Gfx, land: &Sheet, view: &GameView<Platformer>) {
    relief::draw_back_walls(gfx, land, view.level);
    atmosphere::draw_fittings(gfx, land, view.level, view.now);
    atmosphere::draw_landmarks(gfx, view.level, ZOOM);
    terrain::draw_scenery(gfx, land, view.level);
}

impl GameScene for Scene {
    type Rules = Platformer;

    const INFO: &'static GameInfo = &GameInfo {
        title: key!("platformer-title"),
        team_rule: key!("platformer-team-rule"),
        accent: Color::hex(0x72cb3e),
        fits_upright: false,
        briefing_room: None,
        has_ghost: true,
        ranks_by_time: true,
        thumbnail_ticks: 0,
        controls: &[
            Control::left(key!("prompt-run")),
            Control::right(key!("prompt-run")),
            Control::new(
                Action::Jump,
                key!("control-jump"),
                Some(key!("prompt-jump")),
                buttons![KeyCode::Space, KeyCode::C, MouseButton::Right, PadButton::A],
            ),
            Control::new(
                Action::Dash,
                key!("control-dash"),
                Some(key!("prompt-dash")),
                buttons![
                    KeyCode::X,
                    KeyCode::LeftShift,
                    MouseButton::Middle,
                    PadButton::X
                ],
            ),
            Control::up(key!("prompt-climb-drop")),
            Control::down(key!("prompt-climb-drop")),
        ],
        touch: &[
            TouchControl::MoveStick(key!("touch-run-and-climb")),
            TouchControl::Button(Action::Dash, key!("touch-dash")),
            TouchControl::Button(Action::Jump, key!("touch-jump")),
        ],
    };

    fn new(run: &Run<Platformer>) -> Self {
        let state = run.state();
        Self {
            camera: Camera::new(&state.hero, run.level()),
            squash: Tween::still(0.0),
            died_at: run.tick() as f32 * TICK,
            spun_at: f32::MIN,
            swapped_at: f32::MIN,
            sprung: None,
            afterimages: Vec::new(),
            pursuit_was: state.pursuit,
            pursuit: state.pursuit,
            pursuer_height: state.hero.feet().y,
            hud: hud::Hud::new(run),
        }
    }

    fn input(&mut self, run: &Run<Platformer>, intent: &Intent) -> Input {
        let by_keys = Input::holding(intent.held);
        if !intent.by_stick {
            return by_keys;
        }
        let way = intent.movement.normalize_or_zero();
        let is_aiming = by_keys.dash || run.state().hero.stance == Stance::InPod;
        // A stick is seldom level, so leaning it only climbs or aims, and never jumps.
        let up = if is_aiming {
            way.y < -0.4
        } else {
            way.y < -0.6 && run.state().hero.is_at_ladder(&run.level().map, 0.0)
        };
        let down = if is_aiming { way.y > 0.4 } else { way.y > 0.8 };
        Input {
            left: way.x < -0.4,
            right: way.x > 0.4,
            up,
            down,
            ..by_keys
        }
    }

    fn tick(&mut self, run: &Run<Platformer>, now: f32, effects: &mut Effects) {
        let hero = &run.state().hero;
        self.camera.follow(hero, run.level());
        self.hud.tick(run, now);
        self.afterimages
            .retain(|image| now - image.time < hero::AFTERIMAGE.end());
        self.pursuit_was = self.pursuit;
        self.pursuit = run.state().pursuit;
        if hero.stance == Stance::Standing {
            self.pursuer_height = self.pursuer_height.lerp_to(hero.feet().y, 0.08);
        }
        for &event in run.events() {
            self.on_event(event, run, now, effects);
        }
        self.leave_trails(run, now, effects);
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &GameView<Platformer>) {
        let map = &view.level.map;
        let world = view.level.world;
        let land = gfx.sheet(terrain_sheet(world), ZOOM);
        let art = gfx.sheet(Level::GAME, ZOOM);
        let mut followed = view.between(self.camera.was, self.camera.at);
        if view.race.is_some_and(|race| race.is_split) {
            let hero = view.between(view.state.hero.was, view.state.hero.centre());
            followed = camera::in_pane(view.level, hero, followed, view.screen.size());
        }
        let (camera, zoom) = view
            .framing
            .unwrap_or((followed, camera::zoom_in(view.level)));
        let height = map.bounds().max.y - view.screen.height() / zoom / 2.0 - camera.y;
        terrain::draw_backdrop(
            gfx,
            &land,
            world,
            view.screen,
            vec2(camera.x, height),
            view.now,
        );
        if let Some(haze) = view.level.haze {
            atmosphere::draw_haze(gfx, haze, view.screen);
        }
        let own_tiles = gfx.own_tiles();
        gfx.with_camera(camera, view.screen.centre(), zoom, |gfx| {
            if own_tiles.is_none() {
                draw_surroundings(gfx, &land, view);
            }
            atmosphere::draw_hero_light(gfx, view);
            view.dim_backdrop(gfx);
            signs::draw_posts(gfx, &art, view);
            things::draw_behind_ground(gfx, &art, view);
            if let Some(tiles) = &own_tiles {
                gfx.draw_tile_art(tiles, TILE, ZOOM);
            }
            let hero = view.state.hero.centre();
            terrain::draw_tiles(gfx, &land, map, hero, own_tiles.as_deref());
            if own_tiles.is_none() {
                relief::draw_shade(gfx, map);
            }
            self.draw_fixtures(gfx, &art, view);
            signs::draw_words(gfx, view);
            things::draw(gfx, &art, view);
            view.effects.particles.draw(gfx, &art, view.blend);
            boss::draw(gfx, &art, view);
            view.draw_rivals(gfx);
            self.draw_hero(gfx, &art, view);
            let front = self.pursuit_was.lerp_to(self.pursuit, view.blend);
            pursuer::draw(gfx, &art, view, front, self.pursuer_height);
            if view.shows_hitboxes {
                draw_hitboxes(gfx, view);
            }
        });
        if own_tiles.is_none() {
            atmosphere::draw_foreground(gfx, &land, view, camera.x);
        }
    }

    fn draw_racer(&self, gfx: &mut Gfx, view: &GameView<Platformer>) {
        let art = gfx.sheet(Level::GAME, ZOOM);
        if view.race.is_some_and(|race| !race.is_split) && !view.run.is_over() {
            fixtures::draw_prizes(gfx, &art, view);
            view.effects.particles.draw(gfx, &art, view.blend);
        }
        self.draw_hero(gfx, &art, view);
    }

    fn can_show(&self, run: &Run<Platformer>, other: &Run<Platformer>) -> bool {
        let level = run.level();
        self.camera.shows(level, other.state().hero.centre())
            && run.state().has_same_world(other.state(), level)
    }

    fn options(level: &Level) -> LevelOptions {
        LevelOptions {
            has_secret: !level.map.secrets.is_empty(),
            ..LevelOptions::default()
        }
    }

    fn music(run: &Run<Platformer>) -> MusicCue {
        music::cue(run)
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &GameView<Platformer>) {
        let art = gfx.sheet(Level::GAME, ZOOM);
        self.hud.draw(gfx, &art, view);
    }

    fn unused_actions(level: &Level) -> Actions {
        let mut unused = Actions::default();
        unused.set(Action::Dash, !level.tuning.dash);
        unused
    }

    fn import(file: &SourceFile) -> Option<Result<Imported, ImportError>> {
        super::import::import(file)
    }
}

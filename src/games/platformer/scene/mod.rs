//! The platformer on the screen.

mod camera;
mod terrain;

use super::rules::map::{Tile, spikes_box, tile_box};
use super::rules::{Event, FRUIT_RADIUS, Input, Level, Platformer, Stance};
use crate::engine::action::Action;
use crate::engine::collision::Circle;
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::{TICK, clock_text};
use crate::gfx::{Burst, Gfx, Sheet};
use crate::level::Format;
use crate::run::{AnyRun, Input as _, Outcome, Run};
use crate::shell::hud::ConditionBars;
use crate::shell::{Card, Control, Effects, Feat, GameScene, Intent, Touch, View};
use crate::ui::draw_icon;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, GOLD};
use camera::{Camera, ZOOM};

const DUST: Color = Color::hex(0xfff5e0);
const FOX: Color = Color::hex(0xf9822b);
const JUICES: [u32; 8] = [0xee3b42, 0xe02350, 0xffd23c, 0xff4f66, 0xffa21f, 0xdfee55, 0x9f5ce6, 0xff6677];
/// From the middle of the hero's picture to the feet.
const FEET_BELOW: f32 = 22.0;
const FRUIT_BOB: Tween<f32> = Tween::new(-1.0, 1.0, 0.6, Ease::SineInOut).yoyo();
const KICK: Burst = Burst { count: 3, spread: 0.35, speed: 130.0, size: (13.0, 3.0), ..Burst::PUFFS };
const STEP: Burst = Burst { count: 1, speed: 50.0, size: (11.0, 3.0), ..KICK };
const CONFETTI: Burst = Burst {
    count: 16,
    speed: 460.0,
    spread: 0.8,
    seconds: 1.3,
    size: (16.0, 8.0),
    gravity: 520.0,
    drag: 0.96,
    ..Burst::TWINKLES
};

pub struct Scene {
    camera: Camera,
    squash: Tween<f32>,
    fruit: ProgressBar,
    conditions: ConditionBars,
    died_at: f32,
}

fn fruit_share(run: &Run<Platformer>) -> f32 {
    run.state().fruit_count() as f32 / run.level().map.fruit.len().max(1) as f32
}

impl Scene {
    fn draw_items(gfx: &mut Gfx, art: &Sheet, view: &View<Platformer>) {
        for at in terrain::places_in(gfx.visible()) {
            let (area, now) = (tile_box(at), view.now);
            match view.level.map.tile(at) {
                Tile::Fruit(index) if !view.state.has_taken(index.into()) => {
                    let bob = FRUIT_BOB.at(now + f32::from(index) * 0.37);
                    gfx.draw(gfx.ui("glow").at(area.centre()).tinted(Color::WHITE.faded(0.6)));
                    gfx.draw(
                        art.frame("fruit", index.into())
                            .at(area.centre() + vec2(0.0, bob * 2.5))
                            .squashed(bob * 0.06),
                    );
                }
                Tile::Checkpoint => {
                    let flag = if view.state.checkpoint == at {
                        art.animated("checkpoint-on", now, 8.0)
                    } else {
                        art.get("checkpoint-off")
                    };
                    gfx.draw(flag.standing(area.at(0.5, 1.0) + vec2(11.0, 1.0)));
                }
                Tile::Goal if view.level.map.tile(at + IVec2::Y) != Tile::Goal => {
                    gfx.draw(art.animated("goal", now, 8.0).standing(area.at(0.5, 1.0) + Vec2::Y));
                }
                _ => {}
            }
        }
    }

    fn draw_hero(&self, gfx: &mut Gfx, art: &Sheet, view: &View<Platformer>) {
        let (hero, to_feet) = (&view.state.hero, view.state.hero.feet() - view.state.hero.centre());
        if let Some(ghost) = view.ghost {
            let motion = ghost.at - ghost.was;
            let pose = if motion.y != 0.0 {
                "hero-jump"
            } else if motion.x != 0.0 {
                "hero-run"
            } else {
                "hero-idle"
            };
            let at = view.between(ghost.was, ghost.at) + to_feet - vec2(0.0, FEET_BELOW);
            gfx.draw(
                art.animated(pose, view.now, 14.0).at(at).mirrored(motion.x < 0.0).flashed(0.55).faded(0.6),
            );
        }
        let feet = view.between(hero.was, hero.centre()) + to_feet;
        if view.state.respawn.is_running() {
            let seconds = view.now - self.died_at;
            let at = feet + vec2(0.0, -FEET_BELOW - 330.0 * seconds + 800.0 * seconds * seconds);
            return gfx.draw(
                art.get("hero-hurt").at(at).rotated(seconds * 7.0).flashed((1.0 - seconds * 8.0).max(0.0)),
            );
        }
        let (pose, rate) = match hero.stance {
            _ if view.run.outcome() == Outcome::Won => ("hero-cheer", 0.0),
            Stance::Climbing => ("hero-climb", if hero.velocity.y == 0 { 0.0 } else { 8.0 }),
            Stance::Airborne if hero.velocity.y < 0 => ("hero-jump", 0.0),
            Stance::Airborne => ("hero-fall", 8.0),
            Stance::Standing if hero.velocity.x != 0 => ("hero-run", 16.0),
            Stance::Standing => ("hero-idle", 6.0),
        };
        let squash = self.squash.at(view.now);
        let at = feet - vec2(0.0, FEET_BELOW * (1.0 - squash));
        gfx.draw(art.animated(pose, view.now, rate).at(at).squashed(squash).mirrored(hero.facing_left));
    }

    fn draw_hitboxes(gfx: &mut Gfx, view: &View<Platformer>) {
        gfx.outline(view.state.hero.hitbox(), theme::PINK);
        for at in terrain::places_in(gfx.visible()) {
            match view.level.map.tile(at) {
                Tile::Air => {}
                Tile::Spikes => gfx.outline(spikes_box(at), theme::PINK),
                Tile::Fruit(_) => gfx.circle(Circle::new(tile_box(at).centre(), FRUIT_RADIUS), theme::TEAL),
                _ => gfx.outline(tile_box(at), theme::TEAL),
            }
        }
    }

    fn react(&mut self, event: Event, run: &Run<Platformer>, now: f32, effects: &mut Effects) {
        let (particles, feet) = (&mut effects.particles, run.state().hero.feet());
        let spring = |squash: f32| Tween::new(squash, 0.0, 0.25, Ease::QuadOut).delayed(now);
        match event {
            Event::Jumped(_) => {
                self.squash = spring(-0.25);
                [-1.0, 1.0].into_iter().for_each(|x| particles.throw(&STEP, feet, vec2(x, 0.0), DUST));
            }
            Event::Landed { at, speed } => {
                self.squash = spring((speed * 0.025).min(0.35));
                [-1.0, 1.0].into_iter().for_each(|x| particles.throw(&KICK, at, vec2(x, -0.2), DUST));
            }
            Event::Collected { index, at } => {
                particles.burst(&Burst::TWINKLES, at, Color::hex(JUICES[index % JUICES.len()]));
                particles.burst(&Burst::RING, at, Color::WHITE);
                particles.number(format!("+{}", run.level().fruit_score), at, 16.0, GOLD);
            }
            Event::Checkpoint(at) => particles.burst(&CONFETTI, at, theme::TEAL),
            Event::ReachedGoal(at) => {
                JUICES.iter().for_each(|&color| particles.burst(&CONFETTI, at, Color::hex(color)))
            }
            Event::Died(at) => {
                self.died_at = now;
                particles.burst(&Burst::PUFFS, at, FOX);
                particles.burst(&Burst::TWINKLES, at, Color::WHITE);
                effects.shake(6.0);
                effects.freeze(3);
            }
            Event::Respawned(at) => {
                self.squash = spring(-0.6);
                self.camera = Camera::new(&run.state().hero, &run.level().map);
                particles.burst(&Burst::RING, at, Color::WHITE);
            }
        }
    }
}

impl GameScene for Scene {
    type Rules = Platformer;

    const CARD: &'static Card = &Card {
        title: "Orchard Hop",
        accent: Color::hex(0x72cb3e),
        fits_upright: false,
        has_ghost: true,
        ranks_by_time: true,
        controls: &[
            Control::left("Run"),
            Control::right("Run"),
            Control::new(Action::Jump, "Jump", "Jump", &["Space", "MouseRight", "PadA"]),
            Control::up("Climb, drop"),
            Control::down("Climb, drop"),
        ],
        touch: &[Touch::MoveStick("Run and climb"), Touch::Button(Action::Jump, "Jump")],
    };

    fn new(run: &Run<Platformer>) -> Self {
        Self {
            camera: Camera::new(&run.state().hero, &run.level().map),
            squash: Tween::still(0.0),
            fruit: ProgressBar::new(fruit_share(run)),
            conditions: ConditionBars::new(run),
            died_at: run.tick() as f32 * TICK,
        }
    }

    fn input(&mut self, run: &Run<Platformer>, intent: &Intent) -> Input {
        let (held, way) = (intent.held, intent.movement.normalize_or_zero());
        if !intent.by_stick {
            return Input::holding(held);
        }
        // A stick is seldom level, so leaning up only climbs, and never jumps.
        let up = way.y < -0.6 && run.state().hero.is_at_ladder(&run.level().map, 0.0);
        Input {
            left: way.x < -0.45,
            right: way.x > 0.45,
            up,
            down: way.y > 0.8,
            jump: held.has(Action::Jump),
        }
    }

    fn tick(&mut self, run: &Run<Platformer>, now: f32, effects: &mut Effects) {
        let hero = &run.state().hero;
        self.camera.follow(hero, &run.level().map);
        self.fruit.set(fruit_share(run), now);
        self.conditions.update(run, now);
        run.events().iter().for_each(|&event| self.react(event, run, now, effects));
        if hero.stance == Stance::Standing
            && hero.was != hero.centre()
            && run.tick().is_multiple_of(12)
            && !run.is_over()
        {
            effects.particles.throw(&STEP, hero.feet(), hero.was - hero.centre() - Vec2::Y, DUST);
        }
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &View<Platformer>) {
        let (art, map) = (gfx.sheet(Level::GAME, ZOOM), &view.level.map);
        let camera = view.between(self.camera.was, self.camera.at);
        let height = map.bounds().max.y - view.screen.height() / ZOOM / 2.0 - camera.y;
        terrain::draw_backdrop(gfx, &art, view.screen, vec2(camera.x, height), view.now);
        gfx.looking(camera, view.screen.centre(), ZOOM, |gfx| {
            terrain::draw_scenery(gfx, &art, map);
            terrain::draw_tiles(gfx, &art, map);
            Self::draw_items(gfx, &art, view);
            view.effects.particles.draw(gfx, &art, view.blend);
            self.draw_hero(gfx, &art, view);
            if view.shows_hitboxes {
                Self::draw_hitboxes(gfx, view);
            }
        });
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &View<Platformer>) {
        let (art, state) = (gfx.sheet(Level::GAME, ZOOM), view.state);
        gfx.draw(art.get("portrait").at(vec2(34.0, 32.0)).scaled(1.25));
        match view.level.lives {
            Some(lives @ ..=6) => (0..lives).for_each(|life| {
                let color = if life + state.deaths < lives { Color::WHITE } else { theme::INK.faded(0.4) };
                draw_icon(gfx, "heart", vec2(76.0 + 30.0 * life as f32, 32.0), 30.0, color);
            }),
            Some(lives) => gfx.text(
                &format!("× {}", lives - state.deaths),
                theme::hud(22.0).left(),
                rect(62.0, 16.0, 160.0, 32.0),
            ),
            None => gfx.text(
                &format!("Falls: {}", state.deaths),
                theme::hud(18.0).left(),
                rect(62.0, 16.0, 160.0, 32.0),
            ),
        }
        let (mut bar, total) = (rect(36.0, 62.0, 170.0, 22.0), view.level.map.fruit.len() as u32);
        if total > 0 {
            self.fruit.draw(
                gfx,
                bar,
                view.now,
                BarStyle::new(FOX).in_segments(total),
                &format!("{}/{total}", state.fruit_count()),
            );
            gfx.draw(art.get("fruit").at(bar.at(0.0, 0.45)));
            bar = bar.moved(vec2(0.0, 30.0));
        }
        self.conditions.draw(gfx, view.run, view.now, bar, GOLD);
        gfx.label(&clock_text(view.run.tick()), theme::hud(28.0), vec2(view.screen.centre().x, 32.0));
    }

    fn feats(run: &Run<Platformer>) -> Vec<Feat> {
        let all_fruit = run.state().fruit_count() as usize == run.level().map.fruit.len();
        vec![Feat::new("All the fruit", all_fruit), Feat::new("No life lost", run.state().deaths == 0)]
    }
}

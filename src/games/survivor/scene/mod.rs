//! The survivor on the screen.

mod backdrop;
mod cards;
mod chooser;
mod creatures;
mod dangers;
mod feedback;
mod figures;
mod hud;
mod pickups;
mod spells;
#[cfg(test)]
mod tests;
mod wording;

use super::rules::{Event, HEX_RADIUS, Input, LOOT_RADIUS, Level, OPEN_ZOOM, Sky, Survivor};
use crate::engine::action::Action;
use crate::engine::collision::Circle;
use crate::engine::color::Color;
use crate::engine::heading::Heading;
use crate::engine::math::{TAU, Vec2, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::TICK;
use crate::game::{Effects, GameInfo, GameScene, GameView, StarGoal, StatTable};
use crate::gfx::{Burst, Gfx};
use crate::input::{Control, Intent, TouchControl};
use crate::level::LevelFormat;
use crate::run::{AnyRun, Run};
use crate::ui::theme::{GOLD, TEAL};
use chooser::Chooser;

const BOB: Tween<f32> = Tween::new(-2.5, 2.5, 0.7, Ease::SineInOut).yoyo();
const SPIN: Tween<f32> = Tween::new(0.0, TAU, 4.0, Ease::Linear).repeating();
const STARDUST: Burst = Burst {
    count: 1,
    speed: 150.0,
    spread: 0.35,
    seconds: 0.7,
    size: (13.0, 2.0),
    drag: 0.98,
    glows: true,
    ..Burst::TWINKLES
};

pub struct Scene {
    corpses: Vec<creatures::Corpse>,
    flares: Vec<spells::Flare>,
    faces_left: bool,
    /// Her health before the last step.
    health_was: f32,
    chooser: Chooser,
    /// How long the present offer has been showing.
    offer_seconds: f32,
    hud: hud::Hud,
}

fn draw_hitboxes(gfx: &mut Gfx, state: &Survivor) {
    let spells = state
        .spells
        .iter()
        .map(|spell| Circle::new(spell.at, state.build.weapons[spell.slot].stats.size));
    let hexes = state
        .hazards
        .hexes
        .iter()
        .map(|hex| Circle::new(hex.at, HEX_RADIUS));
    let drops = state
        .spoils
        .drops
        .iter()
        .map(|drop| Circle::new(drop.at, LOOT_RADIUS));
    let bodies = state
        .enemies
        .iter()
        .map(|enemy| enemy.hitbox())
        .chain([state.witch.hitbox()]);
    bodies
        .chain(spells)
        .chain(hexes)
        .chain(drops)
        .for_each(|circle| gfx.circle(circle, TEAL));
}

impl GameScene for Scene {
    type Rules = Survivor;

    const INFO: &'static GameInfo = &GameInfo {
        title: "Little Witch",
        accent: Color::hex(0xa678ff),
        fits_upright: false,
        has_ghost: false,
        ranks_by_time: false,
        controls: &[
            Control::left("Fly"),
            Control::up("Fly"),
            Control::down("Fly"),
            Control::right("Fly"),
            Control::new(
                Action::Select,
                "Take a card",
                "Take a card",
                &["Space", "Enter", "PadA"],
            ),
        ],
        touch: &[TouchControl::MoveStick("Drag anywhere to fly")],
    };

    fn new(run: &Run<Survivor>) -> Self {
        Self {
            corpses: Vec::new(),
            flares: Vec::new(),
            faces_left: run.level().sky == Sky::Open && run.state().witch.ahead.x < 0.0,
            health_was: run.state().witch.health,
            chooser: Chooser::new(run.state().growth.offer.as_ref()),
            offer_seconds: 1.0,
            hud: hud::Hud::new(run),
        }
    }

    fn input(&mut self, run: &Run<Survivor>, intent: &Intent) -> Input {
        let growth = &run.state().growth;
        match &growth.offer {
            Some(offer) => Input {
                choice: self.chooser.choose(offer, growth, intent),
                ..Input::default()
            },
            None => Input {
                heading: Heading::toward(intent.movement),
                choice: None,
            },
        }
    }

    fn tick(&mut self, run: &Run<Survivor>, now: f32, effects: &mut Effects) {
        let (witch, offer) = (&run.state().witch, run.state().growth.offer.as_ref());
        self.corpses
            .retain(|corpse| now - corpse.died_at < creatures::DEATH_FADE.end());
        self.flares
            .retain(|flare| now - flare.began < spells::FLARE.end());
        self.offer_seconds += TICK;
        if run
            .events()
            .iter()
            .any(|event| matches!(event, Event::Offered))
        {
            (self.chooser, self.offer_seconds) = (Chooser::new(offer), 0.0);
        }
        if run.level().sky == Sky::Open && witch.ahead.x != 0.0 {
            self.faces_left = witch.ahead.x < 0.0;
        }
        self.hud.tick(run, now);
        self.react(run, now, effects);
        self.health_was = witch.health;
        if offer.is_none() && !run.is_over() && run.tick().is_multiple_of(2) {
            let back = if self.faces_left { 1.0 } else { -1.0 };
            effects.particles.throw(
                &STARDUST,
                witch.at + vec2(30.0 * back, 17.0),
                Vec2::X * back,
                GOLD,
            );
        }
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &GameView<Survivor>) {
        let (art, spell_art) = (
            gfx.sheet(Level::GAME, 1.0),
            gfx.sheet("survivor/spells", 2.0),
        );
        let witch = view.between(view.state.witch.was, view.state.witch.at);
        let (eye, zoom) = if view.level.sky == Sky::Open {
            (witch, OPEN_ZOOM)
        } else {
            (view.screen.centre(), 1.0)
        };
        backdrop::draw(gfx, view, eye);
        gfx.looking(eye, view.screen.centre(), zoom, |gfx| {
            spells::draw_low(gfx, &spell_art, view);
            pickups::draw_gems(gfx, &art, view);
            self.draw_enemies(gfx, &art, view);
            spells::draw_high(gfx, &spell_art, view, &self.flares);
            pickups::draw_loot(gfx, &art, view);
            view.effects.particles.draw(gfx, &art, view.blend);
            dangers::draw_warnings(gfx, &art, view);
            self.draw_witch(gfx, &art, view);
            self.hud.draw_health_under(gfx, view, witch);
            dangers::draw_hexes(gfx, &art, view, 1.0 / zoom);
            pickups::draw_arrows(gfx, &art, view);
            if view.shows_hitboxes {
                draw_hitboxes(gfx, view.state);
            }
        });
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &GameView<Survivor>) {
        let art = gfx.sheet(Level::GAME, 1.0);
        if let Some(offer) = view
            .state
            .growth
            .offer
            .as_ref()
            .filter(|_| !view.run.is_over())
        {
            cards::draw(gfx, &art, view, offer, &self.chooser, self.offer_seconds);
        }
        self.hud.draw(gfx, &art, view);
    }

    fn star_goals(run: &Run<Survivor>) -> Vec<StarGoal> {
        let (left, most) = wording::health(run.state(), run.level());
        let tenths = u64::from(left) * 10 / u64::from(most);
        vec![
            StarGoal::new("Half health left", tenths >= 5),
            StarGoal::new("Nine tenths left", tenths >= 9),
        ]
    }

    fn tables(run: &Run<Survivor>) -> Vec<StatTable> {
        figures::tables(run)
    }
}

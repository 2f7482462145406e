//! Sword-match on the screen.

mod aim;
mod backdrop;
mod controller;
mod feedback;
mod hud;
mod layout;
mod music;
mod notes;
mod pieces;
mod units;
mod volley;

use super::rules::{Element, Input, Level, Projectile, SwordMatch};
use crate::audio::MusicCue;
use crate::engine::action::{Action, Actions};
use crate::engine::color::Color;
use crate::engine::math::Vec2;
use crate::engine::message::key;
use crate::engine::tween::{Ease, Tween};
use crate::game::hud::ConditionBars;
use crate::game::{Effects, GameInfo, GameScene, GameView};
use crate::gfx::Gfx;
use crate::input::{Control, Intent, KeyCode, PadButton, TouchControl, buttons};
use crate::level::LevelFormat;
use crate::run::Run;
use layout::Layout;

/// Swords are drawn at up to this size, on a small board.
const ART_ZOOM: f32 = 1.15;
const BREATH: Tween<f32> = Tween::new(0.0, 1.0, 0.45, Ease::SineInOut).yoyo();
const INK: Color = Color::hex(0x232f33);
const PAPER: Color = Color::hex(0xfcf5e1);
const JADE: Color = Color::hex(0x2fae85);
const VERMILION: Color = Color::hex(0xd9402f);

fn color_of(element: Element) -> Color {
    match element {
        Element::Metal => Color::hex(0xe6f0ff),
        Element::Wood => Color::hex(0x8df05a),
        Element::Water => Color::hex(0x4fbfff),
        Element::Fire => Color::hex(0xff6a3a),
        Element::Earth => Color::hex(0xffd03f),
    }
}

pub struct Scene {
    controller: controller::Controller,
    hint: aim::Hint,
    /// One for each of the state's units.
    units: Vec<units::UnitAnimation>,
    /// Spent projectiles, whose ink is drying, each with the time that it ended.
    ink: Vec<(Projectile, f32)>,
    conditions: ConditionBars,
    score: Tween<f32>,
    seal_pop: Tween<f32>,
}

impl GameScene for Scene {
    type Rules = SwordMatch;

    const INFO: &'static GameInfo = &GameInfo {
        title: key!("sword-match-title"),
        accent: Color::hex(0xff7a4a),
        fits_upright: true,
        briefing_room: Some(layout::briefing_room),
        has_ghost: false,
        ranks_by_time: false,
        thumbnail_ticks: 0,
        controls: &[
            Control::left(key!("prompt-move")),
            Control::up(key!("prompt-move")),
            Control::down(key!("prompt-move")),
            Control::right(key!("prompt-move")),
            Control::new(
                Action::Select,
                key!("control-pick-up-swap"),
                Some(key!("prompt-pick-up-swap-or-drag")),
                buttons![KeyCode::Space, KeyCode::Enter, PadButton::A],
            ),
            Control::new(
                Action::Bomb,
                key!("control-choose-a-booster"),
                Some(key!("prompt-booster")),
                buttons![KeyCode::B, PadButton::X],
            ),
        ],
        touch: &[TouchControl::Direct(key!(
            "touch-drag-a-sword-onto-its-neighbour"
        ))],
    };

    fn new(run: &Run<SwordMatch>) -> Self {
        Self {
            controller: controller::Controller::default(),
            hint: aim::Hint::default(),
            units: run
                .state()
                .units
                .iter()
                .map(units::UnitAnimation::new)
                .collect(),
            ink: Vec::new(),
            conditions: ConditionBars::new(run),
            score: Tween::still(run.state().score as f32),
            seal_pop: Tween::still(1.0),
        }
    }

    fn input(&mut self, run: &Run<SwordMatch>, intent: &Intent) -> Input {
        self.controller.input(run.state(), intent)
    }

    fn tick(&mut self, run: &Run<SwordMatch>, now: f32, effects: &mut Effects) {
        for &event in run.events() {
            self.on_event(event, run, now, effects);
        }
        self.hint.tick(run, effects.preferences().gives_hints);
        self.ink
            .retain(|(_, ended)| now - ended < volley::DRYING_SECONDS);
        self.conditions.update(run, now);
        for (animation, unit) in self.units.iter_mut().zip(&run.state().units) {
            animation.follow(unit, now);
        }
        self.score
            .retarget(run.state().score as f32, 0.5, Ease::CubicOut, now);
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &GameView<SwordMatch>) {
        let art = gfx.sheet(Level::GAME, ART_ZOOM);
        let layout = Layout::new(view.screen, view.state);
        backdrop::draw(gfx, &art, view);
        view.dim_backdrop(gfx);
        gfx.with_camera(Vec2::ZERO, layout.board.min, layout.zoom, |gfx| {
            let forecast = self.forecast(view);
            pieces::draw_floor(gfx, &art, view);
            aim::draw_lanes(gfx, view, &forecast);
            self.draw_tiles(gfx, &art, view);
            self.draw_units(gfx, &art, view);
            self.draw_aim(gfx, &art, view, &forecast);
            view.own_effects(gfx, |gfx| self.draw_volley(gfx, &art, view));
            view.effects.particles.draw(gfx, &art, view.blend);
        });
    }

    fn music(run: &Run<SwordMatch>) -> MusicCue {
        music::cue(run)
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &GameView<SwordMatch>) {
        let art = gfx.sheet(Level::GAME, ART_ZOOM);
        let layout = Layout::new(view.screen, view.state);
        self.draw_goals(gfx, &art, view, layout);
        self.draw_moves(gfx, &art, view, layout);
        self.draw_note(gfx, &art, view, layout.note);
        self.draw_boosters(gfx, view, layout);
    }

    fn takes_purchases(level: &Level) -> bool {
        level.tuning.boosters
    }

    fn unused_actions(level: &Level) -> Actions {
        if level.tuning.boosters {
            return Actions::default();
        }
        [Action::Bomb].into_iter().collect()
    }
}

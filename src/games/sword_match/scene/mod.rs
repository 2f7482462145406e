//! Sword-match on the screen.

mod aim;
mod asking;
mod backdrop;
mod boosters;
mod climb;
mod controller;
mod feedback;
mod guide;
mod hud;
mod layout;
mod music;
mod notes;
mod pieces;
mod signs;
mod standing;
mod turns;
mod units;
mod volley;

use super::rules::{Element, Input, Level, Projectile, SwordMatch, TIER};
use crate::audio::MusicCue;
use crate::engine::action::{Action, Actions};
use crate::engine::color::Color;
use crate::engine::math::Vec2;
use crate::engine::message::key;
use crate::engine::tween::{Ease, Tween};
use crate::game::hud::ConditionBars;
use crate::game::options::{LevelOptions, TierRule, Tiers};
use crate::game::shop::Shop;
use crate::game::{Effects, GameInfo, GameScene, GameView};
use crate::gfx::Gfx;
use crate::input::{Control, Intent, KeyCode, PadButton, TouchControl, buttons};
use crate::level::LevelFormat;
use crate::run::{AnyRun, Run};
use crate::ui::progress_bar::ProgressBar;
use asking::Asked;
use guide::Lesson;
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
    chooser: climb::Chooser,
    /// For how long the board has been away, between a climb's fights.
    choice_ticks: u32,
    /// What the player is pointing at beside the board.
    asked: Option<Asked>,
    hint: aim::Hint,
    lesson: Option<Lesson>,
    /// For the names of the buildings.
    shop: Shop,
    /// One for each of the state's units.
    units: Vec<units::UnitAnimation>,
    /// Spent projectiles, whose ink is drying, each with the time that it ended.
    ink: Vec<(Projectile, f32)>,
    conditions: ConditionBars,
    score: Tween<f32>,
    seal_pop: Tween<f32>,
    health: ProgressBar,
    /// For each of the level's powers, how large it is drawn. It swells when it works.
    power_pops: Vec<Tween<f32>>,
}

fn unit_animations(state: &SwordMatch) -> Vec<units::UnitAnimation> {
    state.units.iter().map(units::UnitAnimation::new).collect()
}

impl Scene {
    /// Follows what the player is asking about. Returns whether that took this tick's keys.
    fn ask(&mut self, run: &Run<SwordMatch>, layout: Layout, intent: &Intent) -> bool {
        if let Some(&(_, at)) = intent.pointer_events.last() {
            self.asked = asking::under_pointer(run, layout, at);
            return false;
        }
        let state = run.state();
        let has_press = intent.pressed != Actions::default();
        let was_on_a_relic = matches!(self.asked, Some(Asked::Relic(_)));
        if has_press {
            let is_at_edge = match state.choice() {
                Some(_) => self.chooser.focus == 0,
                None => self.controller.cursor.x == 0 && self.controller.selected.is_none(),
            };
            let relics = state.climb.as_ref().map_or(0, |_| state.powers.len());
            self.asked = asking::by_keys(self.asked, is_at_edge, relics, intent);
        }
        has_press && was_on_a_relic
    }
}

impl GameScene for Scene {
    type Rules = SwordMatch;

    const INFO: &'static GameInfo = &GameInfo {
        title: key!("sword-match-title"),
        team_rule: key!("sword-match-team-rule"),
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
            controller: controller::Controller::for_seat(run.active_seat()),
            chooser: climb::Chooser::default(),
            choice_ticks: 0,
            asked: None,
            hint: aim::Hint::default(),
            lesson: None,
            shop: Shop::of(Level::GAME).unwrap_or_default(),
            units: unit_animations(run.state()),
            ink: Vec::new(),
            conditions: ConditionBars::new(run),
            score: Tween::still(run.state().score as f32),
            seal_pop: Tween::still(1.0),
            health: ProgressBar::new(run.status().life),
            power_pops: vec![Tween::still(1.0); run.level().powers.len()],
        }
    }

    fn input(&mut self, run: &Run<SwordMatch>, intent: &Intent) -> Input {
        let state = run.state();
        let layout = Layout::new(intent.screen, state);
        if self.ask(run, layout, intent) {
            return Input::default();
        }
        if let (Some(climb), Some(choice)) = (&state.climb, state.choice()) {
            let taken = self.chooser.update(layout.room, climb, choice, intent);
            return taken.map_or(Input::default(), Input::choosing);
        }
        self.controller.has_lesson = self.lesson.is_some();
        self.controller.input(state, intent)
    }

    fn tick(&mut self, run: &Run<SwordMatch>, now: f32, effects: &mut Effects) {
        for &event in run.events() {
            self.on_event(event, run, now, effects);
        }
        self.controller.pass_to(run.active_seat());
        self.lesson = Lesson::next(self.lesson, run);
        // In a puzzle, the move that looks best is seldom the answer.
        let is_hint_of_use = self.lesson.is_none() && !run.level().is_puzzle;
        self.hint
            .tick(run, effects.preferences().gives_hints && is_hint_of_use);
        self.choice_ticks = match run.state().choice() {
            Some(_) => self.choice_ticks + 1,
            None => 0,
        };
        self.health.set(run.status().life, now);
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
        if view.state.choice().is_some() {
            return;
        }
        let lesson = self.lesson_to_show(view);
        gfx.with_camera(Vec2::ZERO, layout.board.min, layout.zoom, |gfx| {
            let forecast = self.forecast(view);
            pieces::draw_floor(gfx, &art, view);
            signs::draw_ground(gfx, &art, view);
            aim::draw_lanes(gfx, view, &forecast);
            self.draw_tiles(gfx, &art, view);
            if let Some(lesson) = lesson {
                lesson.draw_spotlight(gfx, view);
            }
            signs::draw_signs(gfx, &art, view);
            self.draw_buildings(gfx, view);
            self.draw_units(gfx, &art, view);
            self.draw_aim(gfx, &art, view, &forecast);
            if let Some(lesson) = lesson {
                lesson.draw_hand(gfx, &art);
            }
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
        self.draw_standing(gfx, &art, view, layout);
        self.draw_choice(gfx, &art, view, layout.room);
        turns::draw(gfx, view, layout);
        let lesson = view.device.and(self.lesson);
        if lesson.is_none() || !view.is_upright() {
            self.draw_note(gfx, &art, view, layout.note);
        }
        match lesson {
            Some(lesson) => lesson.draw_text(gfx, view, layout.lesson),
            None => self.draw_boosters(gfx, view, layout),
        }
    }

    fn takes_purchases(level: &Level) -> bool {
        level.has_boosters() || !level.home.is_empty()
    }

    fn options(level: &Level) -> LevelOptions {
        let mut rules = Vec::new();
        if let Some(plan) = &level.climb {
            for (tier, number) in plan.tiers.iter().zip(1..) {
                rules.push(TierRule {
                    title: tier.title.clone(),
                    description: tier.describe.clone(),
                    extra_pay_percent: plan.rules_at(number).extra_pay_percent,
                });
            }
        }
        LevelOptions {
            tiers: (!rules.is_empty()).then_some(Tiers {
                key: TIER,
                title: key!("sword-match-tier"),
                rules,
            }),
            ..LevelOptions::default()
        }
    }

    fn unused_actions(level: &Level) -> Actions {
        if level.has_boosters() {
            return Actions::default();
        }
        [Action::Bomb].into_iter().collect()
    }
}

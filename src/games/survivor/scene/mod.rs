//! The survivor's scene: it turns the player's intent into input, and owns the order of drawing.

mod backdrop;
mod card_menu;
mod cards;
mod characters;
mod coven_hud;
mod damage_numbers;
mod feedback;
mod hazards;
mod hud;
mod land;
mod music;
mod pickups;
mod spells;
mod stat_tables;
#[cfg(test)]
mod tests;
mod text;

use super::rules::{
    CURSE, Event, Input, LOOT_RADIUS, Level, OPEN_ZOOM, SHOT_RADIUS, Sky, Survivor, camera,
};
use crate::audio::MusicCue;
use crate::engine::action::Action;
use crate::engine::collision::Circle;
use crate::engine::color::Color;
use crate::engine::heading::Heading;
use crate::engine::math::{TAU, Vec2, vec2};
use crate::engine::message::key;
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::TICK;
use crate::game::options::{LevelOptions, TierRule, Tiers};
use crate::game::{Effects, GameInfo, GameScene, GameView, StatTable};
use crate::gfx::{Burst, Gfx};
use crate::input::{Control, Intent, KeyCode, PadButton, TouchControl, buttons};
use crate::level::LevelFormat;
use crate::run::{AnyRun, Run};
use crate::ui::theme::{GOLD, TEAL};
use card_menu::CardMenu;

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
    corpses: Vec<characters::Corpse>,
    flares: Vec<spells::Flare>,
    numbers: damage_numbers::DamageNumbers,
    /// For each seat, the way that the witch faces, and her health before the last step.
    faces_left: Vec<bool>,
    previous_health: Vec<f32>,
    menu: CardMenu,
    /// How long the present offer has been showing.
    offer_seconds: f32,
    hud: hud::Hud,
}

fn draw_hitboxes(gfx: &mut Gfx, state: &Survivor) {
    for enemy in &state.enemies {
        gfx.circle(enemy.hitbox(), TEAL);
    }
    for witch in &state.witches {
        gfx.circle(witch.hitbox(), TEAL);
    }
    for spell in &state.spells {
        let radius = spell.radius(&state.weapon(spell.slot).stats);
        gfx.circle(Circle::new(spell.at, radius), TEAL);
    }
    for shot in &state.hazards.shots {
        gfx.circle(Circle::new(shot.at, SHOT_RADIUS), TEAL);
    }
    for drop in &state.pickups.drops {
        gfx.circle(Circle::new(drop.at, LOOT_RADIUS), TEAL);
    }
}

impl GameScene for Scene {
    type Rules = Survivor;

    const INFO: &'static GameInfo = &GameInfo {
        title: key!("survivor-title"),
        team_rule: key!("survivor-team-rule"),
        accent: Color::hex(0xa678ff),
        fits_upright: false,
        briefing_room: None,
        has_ghost: false,
        ranks_by_time: false,
        thumbnail_ticks: 1500,
        controls: &[
            Control::left(key!("prompt-fly")),
            Control::up(key!("prompt-fly")),
            Control::down(key!("prompt-fly")),
            Control::right(key!("prompt-fly")),
            Control::new(
                Action::Select,
                key!("control-take-a-card"),
                Some(key!("prompt-take-a-card")),
                buttons![KeyCode::Space, KeyCode::Enter, PadButton::A],
            ),
        ],
        touch: &[TouchControl::MoveStick(key!("touch-drag-anywhere-to-fly"))],
    };

    fn new(run: &Run<Survivor>) -> Self {
        let witches = &run.state().witches;
        let is_open = run.level().sky == Sky::Open;
        Self {
            corpses: Vec::new(),
            flares: Vec::new(),
            numbers: damage_numbers::DamageNumbers::default(),
            faces_left: witches
                .iter()
                .map(|witch| is_open && witch.ahead.x < 0.0)
                .collect(),
            previous_health: witches.iter().map(|witch| witch.health).collect(),
            menu: CardMenu::new(run.state().progression.offer.as_ref()),
            offer_seconds: 1.0,
            hud: hud::Hud::new(run),
        }
    }

    fn input(&mut self, run: &Run<Survivor>, intent: &Intent) -> Input {
        let progression = &run.state().progression;
        match &progression.offer {
            Some(offer) => Input {
                choice: self.menu.choose(offer, progression, intent),
                ..Input::default()
            },
            None => Input {
                heading: Heading::toward(intent.movement),
                choice: None,
            },
        }
    }

    fn tick(&mut self, run: &Run<Survivor>, now: f32, effects: &mut Effects) {
        let offer = run.state().progression.offer.as_ref();
        self.corpses
            .retain(|corpse| now - corpse.died_at < characters::DEATH_FADE.end());
        self.flares
            .retain(|flare| now - flare.started_at < spells::FLARE.end());
        self.numbers.forget_faded(now);
        self.offer_seconds += TICK;
        if run.events().contains(&Event::Offered) {
            self.menu = CardMenu::new(offer);
            self.offer_seconds = 0.0;
        }
        self.hud.tick(run, now);
        self.on_events(run, now, effects);
        let leaves_dust = offer.is_none() && !run.is_over() && run.tick().is_multiple_of(2);
        for (seat, witch) in run.state().witches.iter().enumerate() {
            self.previous_health[seat] = witch.health;
            if run.level().sky == Sky::Open && witch.ahead.x != 0.0 {
                self.faces_left[seat] = witch.ahead.x < 0.0;
            }
            if leaves_dust && witch.is_flying() {
                let back = if self.faces_left[seat] { 1.0 } else { -1.0 };
                let at = witch.at + vec2(30.0 * back, 17.0);
                effects.particles.throw(&STARDUST, at, Vec2::X * back, GOLD);
            }
        }
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &GameView<Survivor>) {
        let art = gfx.sheet(Level::GAME, 1.0);
        let spell_art = gfx.sheet("survivor/spells", 2.0);
        let focus = view.between(view.state.previous_focus, view.state.focus());
        let (camera, zoom) = if view.level.sky == Sky::Open {
            (camera(view.level, focus), OPEN_ZOOM)
        } else {
            (view.screen.centre(), 1.0)
        };
        backdrop::draw(gfx, view, camera);
        view.dim_backdrop(gfx);
        gfx.with_camera(camera, view.screen.centre(), zoom, |gfx| {
            // From the ground up: their own effects, what rewards, what hurts, and the witches.
            land::draw_solids(gfx, view);
            land::draw_ground_hazard(gfx, &art, view);
            spells::draw(gfx, &spell_art, view, &self.flares);
            view.effects.particles.draw(gfx, &art, view.blend);
            land::draw_sites(gfx, &art, view);
            pickups::draw_gems(gfx, &art, view);
            self.draw_enemies(gfx, &art, view);
            pickups::draw_loot(gfx, &art, view);
            land::draw_hands(gfx, view);
            self.numbers.draw(gfx, view.now);
            for site in &view.state.sites {
                land::draw_site_label(gfx, view, site);
            }
            spells::draw_enemy_blows(gfx, &spell_art, view, &self.flares);
            hazards::draw_warnings(gfx, &art, view);
            for seat in 0..view.state.witches.len() {
                characters::draw_halo(gfx, view, seat);
            }
            for seat in 0..view.state.witches.len() {
                self.draw_witch(gfx, &art, view, seat);
            }
            for (seat, witch) in view.state.witches.iter().enumerate() {
                let at = view.between(witch.previous_at, witch.at);
                self.hud.draw_health_under(gfx, view, seat, at);
                view.draw_badge_over(gfx, seat, at, 70.0, 46.0);
            }
            hazards::draw_shots(gfx, &art, view, 1.0 / zoom);
            pickups::draw_arrows(gfx, &art, view);
            if view.shows_hitboxes {
                draw_hitboxes(gfx, view.state);
            }
        });
    }

    fn music(run: &Run<Survivor>) -> MusicCue {
        music::cue(run)
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &GameView<Survivor>) {
        let art = gfx.sheet(Level::GAME, 1.0);
        if let Some(offer) = &view.state.progression.offer
            && !view.run.is_over()
        {
            cards::draw(gfx, &art, view, offer, &self.menu, self.offer_seconds);
        }
        self.hud.draw(gfx, &art, view);
    }

    fn takes_purchases(level: &Level) -> bool {
        !level.boons.rows.is_empty()
    }

    fn options(level: &Level) -> LevelOptions {
        let mut rules = Vec::new();
        for curse in &level.curses {
            rules.push(TierRule {
                title: curse.title.clone(),
                description: curse.describe.clone(),
                extra_pay_percent: (curse.total.pay * 100.0).round() as u32,
            });
        }
        LevelOptions {
            heroes: Some(level.witches.names.clone()),
            tiers: (!rules.is_empty()).then_some(Tiers {
                key: CURSE,
                title: key!("survivor-curse"),
                rules,
            }),
            has_secret: false,
        }
    }

    fn tables(run: &Run<Survivor>) -> Vec<StatTable> {
        stat_tables::tables(run)
    }
}

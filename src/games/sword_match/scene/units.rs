//! The units: each with its health, the element that overcomes it, and what it will do next.

use super::pieces::block_area;
use super::{ART_ZOOM, BREATH, Scene};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Rect, Vec2, angle_of, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::game::GameView;
use crate::games::sword_match::rules::{
    CELL, Element, Level, Look, Role, RoleKind, SwordMatch, Unit,
};
use crate::gfx::{Font, Gfx, Sheet, Sprite, Wearer};
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, GOLD};
use std::rc::Rc;

const HEALTH: Color = Color::hex(0xf0483c);
const LAIR: Color = Color::hex(0x5a1822);
const MEADOW: Color = Color::hex(0xe9dca4);
const SHRINE: Color = Color::hex(0x2a2440);
/// A friend with more health than this has a bar.
const MAX_HEARTS: u32 = 3;
const FRAMES_PER_SECOND: f32 = 2.5;

fn sprite_name(look: Look) -> String {
    format!("{look:?}").to_lowercase()
}

fn unit_art(gfx: &mut Gfx, level: &Level) -> Rc<Sheet> {
    let roles = level.roles.iter();
    // A picture that is named for a look replaces that sprite.
    let wearers = roles
        .filter(|role| role.name != sprite_name(role.look))
        .map(|role| Wearer {
            kind: &role.name,
            side: CELL * role.size.max_element() as f32,
        });
    gfx.dressed_sheet("sword-match/units", ART_ZOOM, wearers)
}

pub fn plain_portrait(gfx: &mut Gfx, level: &Level, look: Look) -> Sprite {
    unit_art(gfx, level).get(&sprite_name(look))
}

pub fn portrait(gfx: &mut Gfx, level: &Level, role: &Role, now: f32) -> Sprite {
    let art = unit_art(gfx, level);
    let frame = (now * FRAMES_PER_SECOND) as usize;
    art.costume(&role.name, frame)
        .unwrap_or_else(|| art.frame(&sprite_name(role.look), frame))
}

pub fn badge(art: &Sheet, element: Element) -> Sprite {
    art.get(&format!("element-{}", element.name()))
}

pub struct UnitAnimation {
    health: ProgressBar,
    pub flinch: Tween<f32>,
    pub scale: Tween<f32>,
    corner: Tween<Vec2>,
    shield: Tween<Vec2>,
}

fn shield_side(unit: &Unit) -> Vec2 {
    unit.shield.unwrap_or_default().as_vec2()
}

impl UnitAnimation {
    pub fn new(unit: &Unit) -> Self {
        Self {
            health: ProgressBar::new(unit.health as f32 / unit.full_health as f32),
            flinch: Tween::still(0.0),
            scale: Tween::still(1.0),
            corner: Tween::still(unit.at.as_vec2()),
            shield: Tween::still(shield_side(unit)),
        }
    }

    pub fn health_bar(&self) -> &ProgressBar {
        &self.health
    }

    pub fn follow(&mut self, unit: &Unit, now: f32) {
        self.health
            .set(unit.health as f32 / unit.full_health as f32, now);
        self.corner
            .retarget(unit.at.as_vec2(), 0.35, Ease::BackOut, now);
        self.shield
            .retarget(shield_side(unit), 0.35, Ease::BackOut, now);
    }
}

fn draw_marks(
    gfx: &mut Gfx,
    art: &Sheet,
    view: &GameView<SwordMatch>,
    unit: &Unit,
    animation: &UnitAnimation,
    area: Rect,
) {
    let size = if area.width() > CELL { 1.35 } else { 1.0 };
    let corner = |x, y| area.grown(-10.0 * size, -10.0 * size).at(x, y);
    if unit.shield.is_some() {
        let shield = art
            .get("shield")
            .at(area.centre())
            .scaled(area.size().min_element() / CELL * 1.06);
        gfx.draw(shield.rotated(angle_of(animation.shield.at(view.now))));
    }
    if view.state.is_warded(view.level, unit) {
        gfx.draw(
            art.get("ward")
                .filling(area.fit(Vec2::ONE))
                .rotated(view.now * 0.4),
        );
    }
    let bar = area.grown(-4.0, -1.0).cut_bottom(11.0 * size);
    let kind = view.level.roles[unit.role].kind;
    if kind == RoleKind::Friend && unit.health <= MAX_HEARTS {
        for heart in 0..unit.health {
            let offset = (heart as f32 - (unit.health - 1) as f32 / 2.0) * 17.0;
            gfx.draw(
                art.get("heart")
                    .at(bar.centre() + vec2(offset, 0.0))
                    .scaled(0.7),
            );
        }
    } else if kind != RoleKind::Seal || unit.full_health > 1 {
        animation
            .health
            .draw(gfx, bar, view.now, BarStyle::new(HEALTH), "");
        gfx.label(
            &unit.health.to_string(),
            theme::hud(17.0 * size),
            bar.centre() - vec2(0.0, 1.0),
        );
    }
    if unit.burn > 0 {
        gfx.draw(art.get("burn").at(corner(1.0, 0.85)).scaled(size * 0.9));
    }
    if let Some(element) = unit.element
        && kind == RoleKind::Seal
    {
        let badge = badge(art, element.weakness());
        gfx.draw(badge.at(area.at(0.5, 0.56)).scaled(size * 1.5));
    } else if let Some(element) = unit.element {
        gfx.draw(
            badge(art, element.weakness())
                .at(corner(0.0, 0.0))
                .scaled(size),
        );
    }
    if view.level.roles[unit.role].armour > 0 {
        gfx.draw(art.get("armour").at(corner(0.0, 1.0)).scaled(size));
    }
    if let Some(act) = unit.threat(view.level) {
        let wait = unit.wait + unit.stun;
        let throb = if wait == 1 {
            1.0 + 0.2 * BREATH.at(view.now)
        } else {
            0.95
        };
        gfx.draw(
            art.get(&format!("intent-{}", act.name()))
                .at(corner(1.0, 0.0))
                .scaled(size * throb),
        );
        let font = if wait == 1 {
            Font::new(15.0 * size, GOLD).outlined(theme::INK)
        } else {
            theme::hud(15.0 * size)
        };
        gfx.label(
            &wait.to_string(),
            font,
            corner(1.0, 0.0) + vec2(5.0, 15.0) * size,
        );
    }
}

impl Scene {
    pub(super) fn draw_units(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<SwordMatch>) {
        let living = || {
            view.state
                .units
                .iter()
                .zip(&self.units)
                .filter(|(unit, _)| unit.is_alive())
        };
        let area_of = |unit: &Unit, animation: &UnitAnimation| {
            block_area(IVec2::ZERO, view.level.roles[unit.role].size)
                .moved(animation.corner.at(view.now) * CELL)
        };
        // All the pictures go first, since they are on a page of their own.
        for (index, (unit, animation)) in living().enumerate() {
            let area = area_of(unit, animation);
            let flinch = animation.flinch.at(view.now);
            let sprite = portrait(
                gfx,
                view.level,
                &view.level.roles[unit.role],
                view.now + index as f32 * 0.17,
            );
            let near_the_gate =
                view.level.siege.is_some() && unit.at.y >= view.state.board.size().y - 2;
            let (ground, glow) = match view.level.roles[unit.role].kind {
                RoleKind::Enemy => (LAIR, HEALTH),
                RoleKind::Friend => (MEADOW, Color::WHITE.faded(0.3)),
                RoleKind::Seal => (SHRINE, GOLD.faded(0.5)),
            };
            gfx.rounded(area.grown(-2.0, -2.0), 12.0, ground);
            let alarm = if near_the_gate {
                1.0 + BREATH.at(view.now)
            } else {
                1.0
            };
            gfx.draw(
                gfx.ui("glow")
                    .filling(area)
                    .scaled(alarm)
                    .tinted(glow.faded(0.7))
                    .glowing(),
            );
            let body = sprite
                .filling(area.fit(sprite.size).moved(vec2(0.0, -3.0)))
                .scaled(animation.scale.at(view.now));
            gfx.draw(body.squashed(flinch * 0.25).flashed(flinch.max(0.0)));
        }
        for (unit, animation) in living() {
            draw_marks(gfx, art, view, unit, animation, area_of(unit, animation));
        }
    }
}

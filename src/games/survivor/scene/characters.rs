//! Draws the witches, their enemies, and the dead as they fade.

use super::{BOB, SPIN, Scene};
use crate::engine::color::Color;
use crate::engine::math::{Vec2, sin, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::ticks;
use crate::game::GameView;
use crate::games::survivor::rules::{
    CHILL_RADIUS, DRINKING_RADIUS, EliteTrait, Enemy, Level, REVIVE_RADIUS, Stance, Survivor,
    Witch, WitchRule,
};
use crate::gfx::{Gfx, Quad, Sheet, Sprite, Wearer};
use crate::run::AnyRun;
use crate::ui::theme::{GOLD, INK};
use std::rc::Rc;

pub const DEATH_FADE: Tween<f32> = Tween::new(1.0, 0.0, 0.2, Ease::CubicOut);
/// A picture's shorter side is this many radii, so that a graze is not a hit.
const PICTURE_RADII: f32 = 3.3;
const FRAMES_PER_SECOND: f32 = 9.0;
const CHILLED: Color = Color::hex(0xc4e0ff);
const FROZEN: Color = Color::hex(0x5aa8ff);
/// Bosses and elites are drawn larger than their files.
const GIANT_ZOOM: f32 = 1.3;
/// With more than these about, a flash is fainter.
const FULL_FLASH_ENEMIES: f32 = 50.0;
const FULL_FLASH_CORPSES: f32 = 10.0;

pub struct Corpse {
    pub kind: usize,
    pub at: Vec2,
    pub radius: f32,
    pub died_at: f32,
}

/// The pictures of the common enemies and of the bosses.
pub struct EnemySprites {
    common: Rc<Sheet>,
    bosses: Rc<Sheet>,
}

impl EnemySprites {
    pub fn new(gfx: &mut Gfx, level: &Level) -> Self {
        let kinds = level.enemies.entries();
        // A picture that is named for a look replaces that sprite.
        let wearers = kinds
            .filter(|(name, kind)| **name != kind.look)
            .map(|(name, kind)| Wearer {
                kind: name,
                side: kind.radius * PICTURE_RADII,
            });
        Self {
            common: gfx.dressed_sheet("survivor/enemies", GIANT_ZOOM, wearers),
            bosses: gfx.sheet("survivor/bosses", 1.0),
        }
    }

    fn costume(&self, level: &Level, kind: usize, seconds: f32) -> Option<Sprite> {
        let frame = (seconds * FRAMES_PER_SECOND) as usize;
        self.common.costume(&level.enemies.names[kind], frame)
    }

    fn sprite(&self, level: &Level, kind: usize, seconds: f32) -> Sprite {
        if let Some(costume) = self.costume(level, kind, seconds) {
            return costume;
        }
        let look = &level.enemies[kind].look;
        let sheet = if self.common.has(look) {
            &self.common
        } else {
            &self.bosses
        };
        sheet.animated(look, seconds, FRAMES_PER_SECOND)
    }

    fn rage_sprite(&self, level: &Level, kind: usize) -> Option<Sprite> {
        let name = format!("{}-rage", level.enemies[kind].look);
        let has_one = self.bosses.has(&name) && self.costume(level, kind, 0.0).is_none();
        has_one.then(|| self.bosses.get(&name))
    }
}

fn badge(elite: EliteTrait) -> &'static str {
    match elite {
        EliteTrait::Plain => "crown",
        EliteTrait::Swift => "badge-swift",
        EliteTrait::Warded => "badge-warded",
        EliteTrait::Volatile => "badge-volatile",
        EliteTrait::Spiteful => "badge-spiteful",
        EliteTrait::Chilling => "badge-chilling",
    }
}

/// Shows that her own rule is at work.
fn draw_rule(gfx: &mut Gfx, view: &GameView<Survivor>, witch: &Witch, at: Vec2) {
    let ring = gfx.ui("ring").at(at);
    if witch.is_focused(view.level) {
        let closing = 1.0 - (view.now * 1.5).fract();
        let size = Vec2::splat(90.0 + 90.0 * closing);
        gfx.draw(ring.sized(size).tinted(GOLD.faded(1.0 - closing)));
    } else if witch.is_charging(view.level) {
        let ahead = witch.ahead;
        let prow = gfx.ui("icon-right").at(at + ahead * 52.0).facing(ahead);
        gfx.draw(prow.sized(vec2(50.0, 96.0)).tinted(GOLD).glowing());
    } else if witch.rule(view.level) == Some(WitchRule::Thirst) {
        let size = Vec2::splat(DRINKING_RADIUS * 2.0);
        gfx.draw(ring.sized(size).tinted(Color::hex(0xd02030).faded(0.3)));
    }
}

/// What sets a witch off from the horde. Draw every halo before any witch, or one would hide a friend.
pub fn draw_halo(gfx: &mut Gfx, view: &GameView<Survivor>, seat: usize) {
    let witch = &view.state.witches[seat];
    let seat_color = view.seat_color(seat);
    let at = view.between(witch.previous_at, witch.at) + vec2(0.0, BOB.at(view.now));
    if !witch.is_flying() {
        if !view.run.is_over() {
            draw_revival_circle(gfx, view, witch, at, seat_color.unwrap_or(GOLD));
        }
        return;
    }
    // The thicker the horde, the more she stands out from it.
    let busyness = view.state.enemies.len() + view.state.spells.len();
    let crowding = (busyness as f32 / 60.0 - 0.3).clamp(0.0, 1.0);
    view.mark_player(gfx, at, 44.0);
    draw_rule(gfx, view, witch, at);
    gfx.draw(
        gfx.ui("disc")
            .at(at)
            .sized(Vec2::splat(92.0))
            .tinted(INK.faded(0.8 * crowding)),
    );
    gfx.draw(
        gfx.ui("ring")
            .at(at)
            .sized(Vec2::splat(104.0))
            .tinted(seat_color.unwrap_or(Color::WHITE.faded(0.6 + 0.4 * crowding))),
    );
    gfx.draw(
        gfx.ui("glow")
            .at(at)
            .scaled(2.2)
            .tinted(GOLD.faded(0.22))
            .glowing(),
    );
}

/// Where a friend must stay by a fallen witch. It fills as she is revived.
fn draw_revival_circle(
    gfx: &mut Gfx,
    view: &GameView<Survivor>,
    witch: &Witch,
    at: Vec2,
    color: Color,
) {
    let size = Vec2::splat(REVIVE_RADIUS * 2.0);
    let revived = witch.ticks_tended as f32 / ticks(view.level.team.revive_time) as f32;
    let disc = gfx.ui("disc").at(at);
    gfx.draw(disc.sized(size).tinted(INK.faded(0.6)));
    gfx.draw(disc.sized(size * revived).tinted(color.faded(0.6)));
    let ring = gfx.ui("ring").at(at);
    gfx.draw(ring.sized(size + BOB.at(view.now) * 3.0).tinted(color));
    let heart = gfx.ui("heart").at(at + vec2(38.0, -34.0));
    gfx.draw(heart.sized(Vec2::splat(30.0 + BOB.at(view.now * 2.0))));
}

fn body_quad(sprite: Sprite, at: Vec2, radius: f32) -> Quad {
    sprite
        .at(at)
        .scaled(radius * PICTURE_RADII / sprite.size.min_element())
}

impl Scene {
    pub(super) fn draw_enemies(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
        let sprites = EnemySprites::new(gfx, view.level);
        let in_view = gfx.visible().grown(200.0, 200.0);
        let focus = view.state.focus();
        let corpse_flash = (FULL_FLASH_CORPSES / self.corpses.len() as f32).clamp(0.2, 1.0);
        for corpse in &self.corpses {
            let opacity = DEATH_FADE.at(view.now - corpse.died_at);
            let quad = body_quad(
                sprites.sprite(view.level, corpse.kind, 0.0),
                corpse.at,
                corpse.radius,
            );
            gfx.draw(
                quad.mirrored(corpse.at.x < focus.x)
                    .scaled(1.3 - 0.3 * opacity)
                    .flashed(opacity * corpse_flash)
                    .faded(opacity),
            );
        }
        // The rules keep them in order of position, and two that overlap would flicker as that changed.
        let mut enemies: Vec<&Enemy> = view
            .state
            .enemies
            .iter()
            .filter(|enemy| in_view.contains(enemy.at))
            .collect();
        enemies.sort_unstable_by_key(|enemy| (enemy.is_boss, enemy.is_elite(), enemy.id));
        for enemy in &enemies {
            draw_enemy(gfx, &sprites, view, enemy);
        }
        for enemy in enemies {
            let at = view.between(enemy.previous_at, enemy.at);
            if enemy.shield > 0 {
                gfx.draw(
                    art.get("shield")
                        .at(at)
                        .sized(Vec2::splat(enemy.radius * 3.6))
                        .tinted(GOLD.faded(0.7)),
                );
            }
            if enemy.elite == Some(EliteTrait::Chilling) {
                let ring = gfx.ui("ring").at(at).sized(Vec2::splat(CHILL_RADIUS * 2.0));
                gfx.draw(ring.tinted(CHILLED.faded(0.5)));
            }
            if let Some(elite) = enemy.elite {
                gfx.draw(
                    art.get(badge(elite))
                        .at(at - vec2(0.0, enemy.radius * 1.7 + 10.0 + BOB.at(view.now)))
                        .scaled(1.4),
                );
            }
        }
    }

    pub(super) fn draw_witch(
        &self,
        gfx: &mut Gfx,
        art: &Sheet,
        view: &GameView<Survivor>,
        seat: usize,
    ) {
        let witch = &view.state.witches[seat];
        let look = &view.level.witches[witch.build.witch].look;
        let faces_left = self.faces_left[seat];
        let at = view.between(witch.previous_at, witch.at) + vec2(0.0, BOB.at(view.now));
        let hurt = art.get(&format!("{look}-hurt"));
        if !witch.is_flying() && !view.run.is_over() {
            gfx.draw(hurt.at(at).rotated(-1.2).faded(0.75));
            return;
        }
        if !witch.is_flying() {
            let seconds = view.since_end;
            let fall = vec2(-60.0, 500.0 * seconds - 120.0) * seconds;
            gfx.draw(hurt.at(at + fall).rotated(seconds * -6.0));
            return;
        }
        let recovery = witch.invulnerable.progress(view.blend);
        let sprite = if recovery < 0.3 {
            hurt
        } else {
            art.animated(look, view.now, 10.0)
        };
        let blinking =
            witch.invulnerable.is_running() && ((recovery * 8.0) as u32).is_multiple_of(2);
        let tilt = (witch.at.y - witch.previous_at.y) * if faces_left { -0.05 } else { 0.05 };
        gfx.draw(
            sprite
                .at(at)
                .mirrored(faces_left)
                .rotated(tilt)
                .flashed(if blinking { 0.6 } else { 0.0 }),
        );
        for charge in 0..witch.shield_charges.min(3) {
            let spin = SPIN.at(view.now) + charge as f32;
            let scale = 0.95 + 0.12 * charge as f32;
            gfx.draw(
                art.get("shield")
                    .at(at)
                    .rotated(spin)
                    .scaled(scale)
                    .faded(0.8 / (1 + charge) as f32),
            );
        }
    }
}

fn draw_enemy(gfx: &mut Gfx, sprites: &EnemySprites, view: &GameView<Survivor>, enemy: &Enemy) {
    let at = view.between(enemy.previous_at, enemy.at);
    let is_attacking = matches!(enemy.stance, Stance::Warning | Stance::Charging);
    let is_frozen = enemy.stance == Stance::Frozen;
    let rage_sprite = if is_attacking && enemy.is_boss {
        sprites.rage_sprite(view.level, enemy.kind())
    } else {
        None
    };
    // Each beats its wings in its own time.
    let clock = if is_frozen { 0.0 } else { view.now };
    let animation_time = clock + (enemy.id % 16) as f32 * 0.07;
    let sprite =
        rage_sprite.unwrap_or_else(|| sprites.sprite(view.level, enemy.kind(), animation_time));
    let flinch = f32::from(enemy.flinch_ticks) / if enemy.is_giant() { 24.0 } else { 8.0 };
    // A whole horde that flashed at full strength would be one white mass.
    let flash_strength = (FULL_FLASH_ENEMIES / view.state.enemies.len() as f32).clamp(0.2, 1.0);
    let shiver = if enemy.stance == Stance::Warning {
        sin(view.now * 50.0) * 0.06
    } else {
        0.0
    };
    let has_fixed_direction = is_attacking || view.level.enemies[enemy.kind()].crosses();
    let faces_right = if has_fixed_direction {
        enemy.direction.x > 0.0
    } else {
        enemy.at.x < view.state.nearest_witch(enemy.at).at.x
    };
    if enemy.is_elite() {
        gfx.draw(
            gfx.ui("glow")
                .at(at)
                .sized(Vec2::splat(enemy.radius * 6.0))
                .tinted(GOLD.faded(0.7))
                .glowing(),
        );
    }
    let mut quad = body_quad(sprite, at, enemy.radius)
        .mirrored(faces_right)
        .flashed(flinch * flash_strength)
        .squashed(shiver - flinch * 0.15);
    if is_frozen {
        quad = quad.tinted(FROZEN).faded(0.7);
    } else if enemy.slow_ticks > 0 {
        quad = quad.tinted(CHILLED);
    }
    gfx.draw(quad);
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_dead_fade_over_200_ms_cubic_out() {
        assert_eq!(
            [0.0, 0.1, 0.2].map(|seconds| super::DEATH_FADE.at(seconds)),
            [1.0, 0.125, 0.0]
        );
    }
}

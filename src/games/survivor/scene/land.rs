//! Draws what stands in the land at her own height: walls, obstacles, sites and the land's hazard.

use super::hazards::DANGER;
use super::{BOB, SPIN, text};
use crate::engine::collision::tiles_under;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, direction, vec2};
use crate::game::GameView;
use crate::games::survivor::rules::{
    Hazard, OPEN_ZOOM, SITE_RADIUS, Scenery, Site, SiteKind, Survivor, VISIT_TICKS,
    VORTEX_CORE_RADIUS, VORTEX_REACH, mires_in,
};
use crate::gfx::{Font, Gfx, Sheet};
use crate::text::tr;
use crate::ui::theme::{CREAM, INK, PINK};
use std::rc::Rc;

pub const SHRINE: Color = Color::hex(0x8dff8a);
pub const ALTAR: Color = Color::hex(0xc39bff);
const FOG: Color = Color::hex(0x1c0f2e);
/// Where the fog's picture has its rim.
const FOG_RIM: f32 = 160.0;
const GUST_SPACING: f32 = 230.0;
/// In px/s.
const GUST_SPEED: f32 = 520.0;
const SITE_MARKS: u32 = 24;

/// The night has nothing of its own to stand in the way, and borrows the marsh's.
fn land_art(gfx: &mut Gfx, scenery: Scenery) -> Rc<Sheet> {
    let land = match scenery {
        Scenery::Night => Scenery::Marsh,
        land => land,
    };
    gfx.sheet(&format!("survivor/{}", land.name()), OPEN_ZOOM)
}

pub fn draw_solids(gfx: &mut Gfx, view: &GameView<Survivor>) {
    let land = &view.level.land;
    if land.is_empty() {
        return;
    }
    let art = land_art(gfx, view.level.scenery);
    for obstacle in land.obstacles_in(gfx.visible()) {
        let name = if obstacle.is_monument {
            "monument"
        } else {
            "obstacle"
        };
        let sprite = art.frame(name, obstacle.variant.into());
        gfx.draw(sprite.at(obstacle.area.centre));
    }
    draw_walls(gfx, &art, land.area());
}

fn draw_walls(gfx: &mut Gfx, art: &Sheet, inside: Rect) {
    let mut rest = gfx.visible();
    let walls = [
        rest.cut_top((inside.min.y - rest.min.y).max(0.0)),
        rest.cut_bottom((rest.max.y - inside.max.y).max(0.0)),
        rest.cut_left((inside.min.x - rest.min.x).max(0.0)),
        rest.cut_right((rest.max.x - inside.max.x).max(0.0)),
    ];
    for wall in walls {
        if wall.size().min_element() < 0.01 {
            continue;
        }
        gfx.fill(wall.grown(4.0, 4.0), INK);
        if !art.has("wall") {
            continue;
        }
        let sprite = art.get("wall");
        for tile in tiles_under(wall, sprite.size.x) {
            let corner = tile.as_vec2() * sprite.size;
            let shown = Rect {
                min: corner.max(wall.min),
                max: (corner + sprite.size).min(wall.max),
            };
            gfx.draw(sprite.part(shown.moved(-corner)).filling(shown));
        }
    }
}

/// The hazards that lie under the fight.
pub fn draw_ground_hazard(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
    let hazard = &view.state.land_hazard;
    let presence = hazard.presence();
    let in_view = gfx.visible();
    match view.level.land.hazard {
        Hazard::Mire => {
            let size = Vec2::splat(hazard.mire_radius() * 2.1);
            for at in mires_in(in_view) {
                gfx.draw(
                    art.get("mire")
                        .at(at)
                        .sized(size)
                        .faded(0.75)
                        .rotated(at.x + view.now * 0.2),
                );
            }
        }
        Hazard::Fog => {
            let front = art.get("fog");
            let left = hazard.at.x - FOG_RIM;
            let mut behind = in_view;
            gfx.fill(
                behind.cut_left((left - in_view.min.x).max(0.0)),
                FOG.faded(0.9),
            );
            let roll = (view.now * 30.0).rem_euclid(front.size.y);
            let mut top = in_view.min.y - roll;
            while top < in_view.max.y {
                gfx.draw(front.at(vec2(left, top) + front.size / 2.0).faded(0.9));
                top += front.size.y;
            }
        }
        Hazard::Vortex if presence > 0.0 => {
            let swirl = art.get("vortex").at(hazard.at).rotated(view.now * -3.0);
            gfx.draw(swirl.sized(Vec2::splat(VORTEX_REACH * presence)));
            let rim = gfx.ui("ring").at(hazard.at).tinted(DANGER.faded(presence));
            gfx.draw(rim.sized(Vec2::splat(VORTEX_CORE_RADIUS * 2.0)));
        }
        Hazard::Gale if presence > 0.0 => {
            let blown = hazard.direction * view.now * GUST_SPEED;
            let area = in_view.grown(GUST_SPACING, GUST_SPACING);
            for tile in tiles_under(area.moved(-blown), GUST_SPACING) {
                let stagger = vec2((tile.y * 7 % 5) as f32, (tile.x * 3 % 4) as f32) / 5.0;
                let at = (tile.as_vec2() + stagger) * GUST_SPACING + blown;
                let gust = art.get("gust").at(at).facing(hazard.direction);
                gfx.draw(gust.scaled(1.4).faded(presence * 0.7));
            }
        }
        _ => {}
    }
}

/// The clock's hands are the one hazard that lies over it.
pub fn draw_hands(gfx: &mut Gfx, view: &GameView<Survivor>) {
    let hazard = &view.state.land_hazard;
    if view.level.land.hazard != Hazard::Hands || hazard.presence() == 0.0 {
        return;
    }
    let hands = hazard.hands();
    let [from, to] = hands.ends;
    let width = hands.radius * 2.0;
    if hazard.is_raging() {
        gfx.line(from, to, width + 8.0, INK.faded(0.7));
        gfx.line(from, to, width, DANGER);
        gfx.line(from, to, width * 0.35, Color::WHITE);
    } else {
        gfx.line(
            from,
            to,
            width,
            DANGER.faded(0.15 + 0.3 * hazard.presence()),
        );
        let nearest = hands.nearest_to(view.state.focus());
        let sweep = (nearest - hazard.at).normalize_or_zero().perp();
        let arrow = gfx
            .ui("icon-right")
            .at(nearest + sweep * 36.0)
            .facing(sweep);
        gfx.draw(arrow.sized(Vec2::splat(48.0)).tinted(DANGER));
    }
    let hub = gfx.ui("disc").at(hazard.at).sized(Vec2::splat(width * 1.8));
    gfx.draw(hub.tinted(DANGER.faded(hazard.presence())));
}

pub fn site_color(kind: SiteKind) -> Color {
    match kind {
        SiteKind::Shrine => SHRINE,
        SiteKind::Altar(_) => ALTAR,
    }
}

/// Each stands in a ring of marks, which light up as she stays.
pub fn draw_sites(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
    for site in &view.state.sites {
        let color = site_color(site.kind);
        let glow = gfx
            .ui("glow")
            .at(site.at)
            .sized(Vec2::splat(SITE_RADIUS * 4.0));
        gfx.draw(glow.tinted(color.faded(0.45)).glowing());
        for mark in 0..SITE_MARKS {
            let is_lit = site.ticks_visited * SITE_MARKS > mark * VISIT_TICKS;
            let at = site.at + direction(mark, SITE_MARKS).rotate(Vec2::NEG_Y) * SITE_RADIUS;
            let spark = gfx.ui("spark").at(at).rotated(SPIN.at(view.now));
            if is_lit {
                gfx.draw(spark.sized(Vec2::splat(24.0)));
            } else {
                gfx.draw(spark.sized(Vec2::splat(13.0)).tinted(color));
            }
        }
        gfx.draw(art.get(site.kind.name()).at(site.at));
    }
}

/// What a site will do, so that she can decide before she stays.
pub fn draw_site_label(gfx: &mut Gfx, view: &GameView<Survivor>, site: &Site) {
    let mut lines = Vec::new();
    match site.kind {
        SiteKind::Shrine => lines.push((tr!("survivor-site-shrine"), SHRINE)),
        SiteKind::Altar(index) => {
            for change in text::bonuses(&view.level.altars[index]) {
                let color = if change.is_a_loss() { PINK } else { SHRINE };
                lines.push((change.line(), color));
            }
        }
    }
    lines.push((tr!("survivor-site-stay"), CREAM));
    let mut at = site.at - vec2(0.0, SITE_RADIUS + 20.0 + BOB.at(view.now));
    for (line, color) in lines.iter().rev() {
        gfx.label(line, Font::new(20.0, *color).outlined(INK), at);
        at.y -= 24.0;
    }
}

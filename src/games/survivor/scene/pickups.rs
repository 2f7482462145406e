//! Draws gems and loot, and arrows to what matters when it is out of sight.

use super::BOB;
use super::hazards::DANGER;
use super::land::site_color;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, vec2};
use crate::game::GameView;
use crate::games::survivor::rules::{Loot, Survivor};
use crate::gfx::{Gfx, Sheet};
use crate::ui::theme::{GOLD, INK};

/// The experience at which a gem takes its second and third shape.
const GEM_GRADES: [u32; 2] = [5, 25];
/// Only the newest get one.
const MAX_CHEST_ARROWS: usize = 3;

pub fn draw_gems(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
    for gem in &view.state.pickups.gems {
        let grade = GEM_GRADES
            .iter()
            .filter(|&&least| gem.item >= least)
            .count();
        gfx.draw(
            art.frame("gem", grade)
                .at(view.between(gem.previous_at, gem.at)),
        );
    }
}

pub fn draw_loot(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
    for drop in &view.state.pickups.drops {
        let at = view.between(drop.previous_at, drop.at) + vec2(0.0, BOB.at(view.now));
        let (picture, color, glow) = match drop.item {
            Loot::Coins => ("coin", GOLD, 0.5),
            Loot::Chest => ("chest", GOLD, 2.2),
            Loot::Potion => ("potion", Color::hex(0x8dff8a), 1.3),
            other => (other.name(), Color::hex(0x9cdcff), 1.3),
        };
        gfx.draw(
            gfx.ui("glow")
                .at(at)
                .scaled(glow)
                .tinted(color.faded(0.6))
                .glowing(),
        );
        if drop.item != Loot::Coins {
            let backing = gfx.ui("disc").at(at).sized(Vec2::splat(54.0));
            gfx.draw(backing.tinted(INK.faded(0.7)));
        }
        gfx.draw(art.get(picture).at(at).scaled(1.15));
    }
}

pub fn draw_arrows(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
    let drops = view.state.pickups.drops.iter().rev();
    for chest in drops
        .filter(|drop| drop.item == Loot::Chest)
        .take(MAX_CHEST_ARROWS)
    {
        draw_arrow(gfx, art, view, chest.at, "chest", GOLD);
    }
    for site in &view.state.sites {
        draw_arrow(
            gfx,
            art,
            view,
            site.at,
            site.kind.name(),
            site_color(site.kind),
        );
    }
    for enemy in &view.state.enemies {
        if enemy.is_boss {
            draw_arrow(gfx, art, view, enemy.at, "skull", DANGER);
        }
    }
}

/// Points from the edge of the screen to `target`, unless that is in sight.
fn draw_arrow(
    gfx: &mut Gfx,
    art: &Sheet,
    view: &GameView<Survivor>,
    target: Vec2,
    picture: &str,
    color: Color,
) {
    let in_view = gfx.visible();
    if in_view.grown(30.0, 30.0).contains(target) {
        return;
    }
    let direction = (target - in_view.centre()).normalize();
    let mut edge = in_view.grown(-56.0, -56.0);
    // A team's panels lie along the bottom.
    if view.state.witches.len() > 1 {
        edge.cut_bottom(70.0);
    }
    let at = edge.edge_toward(direction);
    let arrow_at = at + direction * (32.0 + BOB.at(view.now));
    let arrow = gfx.ui("icon-right").at(arrow_at).sized(Vec2::splat(34.0));
    gfx.draw(arrow.facing(direction).tinted(color));
    let disc = gfx.ui("disc").at(at).sized(Vec2::splat(46.0));
    gfx.draw(disc.tinted(INK.faded(0.8)));
    let icon = art.get(picture);
    gfx.draw(icon.at(at).scaled(30.0 / icon.size.x));
}

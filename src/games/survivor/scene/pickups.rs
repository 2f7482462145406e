//! Gems and loot, and arrows to what matters when it is out of sight.

use super::BOB;
use super::dangers::DANGER;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, vec2};
use crate::game::GameView;
use crate::games::survivor::rules::{Loot, Survivor};
use crate::gfx::{Gfx, Sheet};
use crate::ui::theme::{GOLD, INK};

/// The experience at which a gem takes its second and third shape.
const GEM_GRADES: [u32; 2] = [5, 25];

pub fn draw_gems(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
    for gem in &view.state.spoils.gems {
        let grade = GEM_GRADES
            .iter()
            .filter(|&&least| gem.what >= least)
            .count();
        gfx.draw(art.frame("gem", grade).at(view.between(gem.was, gem.at)));
    }
}

pub fn draw_loot(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
    for drop in &view.state.spoils.drops {
        let at = view.between(drop.was, drop.at) + vec2(0.0, BOB.at(view.now));
        let (picture, color, glow) = match drop.what {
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
        gfx.draw(art.get(picture).at(at).scaled(1.15));
    }
}

pub fn draw_arrows(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
    let (state, in_view) = (view.state, gfx.visible());
    let chests = state
        .spoils
        .drops
        .iter()
        .filter(|drop| drop.what == Loot::Chest)
        .map(|drop| (drop.at, "chest", GOLD));
    let bosses = state
        .enemies
        .iter()
        .filter(|enemy| enemy.is_boss)
        .map(|boss| (boss.at, "skull", DANGER));
    for (at, picture, color) in chests
        .chain(bosses)
        .filter(|marked| !in_view.grown(30.0, 30.0).contains(marked.0))
    {
        let way = (at - in_view.centre()).normalize();
        let place = in_view.grown(-56.0, -56.0).edge_toward(way);
        gfx.draw(
            gfx.ui("icon-right")
                .at(place + way * (32.0 + BOB.at(view.now)))
                .sized(Vec2::splat(34.0))
                .facing(way)
                .tinted(color),
        );
        gfx.draw(
            gfx.ui("disc")
                .at(place)
                .sized(Vec2::splat(46.0))
                .tinted(INK.faded(0.8)),
        );
        gfx.draw(
            art.get(picture)
                .at(place)
                .scaled(30.0 / art.get(picture).size.x),
        );
    }
}

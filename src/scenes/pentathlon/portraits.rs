//! The rivals' faces, and the medals.

use crate::engine::math::Rect;
use crate::gfx::Gfx;
use crate::play::Rival;
use crate::profile::Medal;

pub const PLAYER_PORTRAIT: &str = "player";

pub fn draw_portrait(gfx: &mut Gfx, name: &str, area: Rect) {
    let sprite = gfx.sheet("pentathlon/rivals", 1.0).get(name);
    gfx.draw(sprite.filling(area.fit(sprite.size)));
}

/// A rival is glad to be ahead of the player, and beaten otherwise.
pub fn portrait_of(rival: &Rival, mark: u32, players_points: Option<u32>) -> String {
    match players_points {
        None => rival.id.into(),
        Some(points) if points >= mark.max(1) => format!("{}-beaten", rival.id),
        Some(_) => format!("{}-glad", rival.id),
    }
}

pub fn draw_medal(gfx: &mut Gfx, medal: Medal, area: Rect) {
    let name = match medal {
        Medal::Bronze => "medal-bronze",
        Medal::Silver => "medal-silver",
        Medal::Gold => "medal-gold",
    };
    draw_portrait(gfx, name, area);
}

//! What lies behind a campaign's screens.

use crate::catalogue::campaign::Outline;
use crate::engine::color::Color;
use crate::engine::math::Rect;
use crate::gfx::{Gfx, Sprite};

/// Behind a list or a card, the cover must not compete with the words.
pub const DIMMED: Color = Color::hex(0x6a6a86);

/// It fills `area`, and is cropped to do so.
pub fn draw_filling(gfx: &mut Gfx, picture: Sprite, area: Rect, light: Color) {
    let shown = Rect::sized(picture.size).fit(area.size());
    gfx.draw(picture.part(shown).filling(area).tinted(light));
}

pub fn draw_cover(gfx: &mut Gfx, screen: Rect, outline: &Outline, light: Color) {
    // An upright screen shows a narrow strip of it, enlarged.
    let zoom = if screen.height() > screen.width() {
        1.7
    } else {
        1.0
    };
    let own = outline
        .cover
        .as_ref()
        .and_then(|path| gfx.own_picture(path, zoom));
    let cover = own.unwrap_or_else(|| gfx.sheet("campaign/backdrop", zoom).get("backdrop"));
    draw_filling(gfx, cover, screen, light);
}

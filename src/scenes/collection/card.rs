//! An unlock as it is shown: its picture, what it is, its deed and its bar.

use crate::engine::color::Color;
use crate::engine::math::Rect;
use crate::game::picture;
use crate::game::shop::Shop;
use crate::game::unlocks::{Measure, Unlock, UnlockKind};
use crate::gfx::{Font, Gfx};
use crate::scenes::Arcade;
use crate::scenes::layout::GAP;
use crate::scenes::thumbnail::draw_thumbnail;
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{DEEP_TEAL, GOLD};

const BAR_WIDTH: f32 = 104.0;
const BAR_HEIGHT: f32 = 22.0;

/// What to do to open it.
pub fn deed_text(unlock: &Unlock, arcade: &Arcade) -> String {
    let Some(deed) = &unlock.deed else {
        return String::new();
    };
    let mut text = deed.text.clone().with("count", deed.at_least);
    if let Measure::Secret(id) | Measure::Level(id) = &deed.measure
        && let Ok(level) = arcade
            .catalogue
            .built_in(&format!("{}/{id}", unlock.cabinet))
    {
        text = text.with("level", &level.info().name);
    }
    text.with("game", arcade.title_of(unlock.cabinet))
        .to_string()
}

/// Its title, with what kind of thing it is.
pub fn full_title(unlock: &Unlock) -> String {
    let name = unlock.text.clone();
    match unlock.kind {
        UnlockKind::Hero => tr!("unlock-hero", name = name),
        UnlockKind::Item => tr!("unlock-item", name = name),
        UnlockKind::Level => tr!("unlock-level", name = name),
        UnlockKind::Paint => tr!("unlock-paint", name = name),
        UnlockKind::Tune => tr!("unlock-tune", name = name),
        UnlockKind::Ending => tr!("unlock-ending", name = name),
    }
}

/// Where to find it, once it is open.
pub fn usage(unlock: &Unlock) -> String {
    match unlock.kind {
        UnlockKind::Hero => {
            let shop = Shop::of(unlock.cabinet).unwrap_or_default();
            tr!("unlock-hero-usage", place = shop.title())
        }
        UnlockKind::Item => tr!("unlock-item-usage"),
        UnlockKind::Level => tr!("unlock-level-usage"),
        UnlockKind::Paint => tr!("unlock-paint-usage"),
        UnlockKind::Tune => tr!("unlock-tune-usage"),
        UnlockKind::Ending => tr!("unlock-ending-usage"),
    }
}

/// `area` is a square.
pub fn draw_picture(gfx: &mut Gfx, unlock: &Unlock, area: Rect, arcade: &Arcade) {
    if let Some(path) = &unlock.picture {
        let sprite = picture(gfx, unlock.cabinet, path);
        gfx.draw(sprite.filling(area.fit(sprite.size)));
        return;
    }
    let art = gfx.sheet("menu/unlocks", 1.0);
    match unlock.kind {
        UnlockKind::Level => {
            let name = format!("{}/{}", unlock.cabinet, unlock.id);
            if let Ok(level) = arcade.catalogue.built_in(&name) {
                draw_thumbnail(gfx, &level, area.grown(-3.0, -3.0));
            }
        }
        UnlockKind::Paint => {
            let color = unlock.color.unwrap_or(Color::WHITE);
            gfx.draw(art.get("paint").filling(area).tinted(color));
        }
        _ => {
            let game = arcade.catalogue.game(unlock.cabinet);
            let color = game.map_or(GOLD, |game| game.game_info.accent);
            gfx.draw(art.get("record").filling(area).tinted(color));
        }
    }
}

/// A row about one unlock.
pub struct Card<'a> {
    pub unlock: &'a Unlock,
    pub title: String,
    pub detail: String,
    /// Whether it shows how far the deed has got.
    pub has_bar: bool,
    pub color: Color,
}

impl Card<'_> {
    pub fn draw(&self, gfx: &mut Gfx, mut area: Rect, arcade: &Arcade) {
        let picture = area.cut_left(area.height());
        let opacity = if self.has_bar { 0.75 } else { 1.0 };
        gfx.fading(opacity, |gfx| {
            draw_picture(gfx, self.unlock, picture, arcade)
        });
        area.cut_left(GAP);
        let mut heading = area.cut_top(area.height() * 0.52);
        if self.has_bar {
            let progress = arcade.profile().progress_toward(self.unlock);
            let label = tr!(
                "menu-tally",
                earned = progress.done,
                total = progress.needed
            );
            let mut bar = heading.cut_right(BAR_WIDTH);
            let bar = bar.cut_top(BAR_HEIGHT);
            ProgressBar::new(progress.share()).draw(
                gfx,
                bar,
                0.0,
                BarStyle::new(DEEP_TEAL),
                &label,
            );
            heading.cut_right(GAP);
        }
        gfx.text(&self.title, Font::new(17.0, self.color).left(), heading);
        gfx.text(&self.detail, Font::new(14.0, self.color).left(), area);
    }
}

//! Signposts, and what each says to a hero who is near.

use super::Scene;
use crate::engine::action::Action;
use crate::engine::math::{Rect, vec2};
use crate::game::{GameScene, GameView};
use crate::games::platformer::rules::Platformer;
use crate::gfx::{Font, Gfx, Sheet};
use crate::input::prompts::button_name;
use crate::run::AnyRun;
use crate::text::tr;
use crate::ui::theme::{CREAM, INK};

const PLACEHOLDERS: [(&str, Action); 6] = [
    ("{jump}", Action::Jump),
    ("{dash}", Action::Dash),
    ("{left}", Action::Left),
    ("{right}", Action::Right),
    ("{up}", Action::Up),
    ("{down}", Action::Down),
];
/// Its words begin to show at the first distance, and are whole at the second.
const FAINT_AT: f32 = 190.0;
const CLEAR_AT: f32 = 140.0;
const FONT: Font = Font::new(16.0, INK);
const MAX_WIDTH: f32 = 300.0;
/// High enough to be clear of a jump's first tiles.
const HEIGHT_OVER_POST: f32 = 120.0;

/// Where there is no button to name, as in a replay or on a touch stick, it names the action.
fn with_buttons(text: &str, view: &GameView<Platformer>) -> String {
    let mut text = text.to_owned();
    for (placeholder, action) in PLACEHOLDERS {
        let player = view.effects.controls.as_ref().zip(view.device);
        let button = player.and_then(|(scheme, device)| button_name(scheme, action, device));
        let mut controls = Scene::INFO.controls.iter();
        let control = controls.find(|control| control.action == action);
        if let Some(name) = button.or(control.map(|control| control.name.into())) {
            text = text.replace(placeholder, &tr!("platformer-sign-button", name = name));
        }
    }
    text
}

pub fn draw_posts(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
    for sign in &view.level.scenery.signs {
        gfx.draw(art.get("sign").standing(sign.foot + vec2(0.0, 1.0)));
    }
}

/// Only the nearest speaks.
pub fn draw_words(gfx: &mut Gfx, view: &GameView<Platformer>) {
    let hero = view.state.hero.centre();
    let signs = view.level.scenery.signs.iter();
    let nearest = signs.min_by(|a, b| a.foot.distance(hero).total_cmp(&b.foot.distance(hero)));
    let Some(sign) = nearest else { return };
    let opacity = ((FAINT_AT - sign.foot.distance(hero)) / (FAINT_AT - CLEAR_AT)).min(1.0);
    let is_under_the_briefing = view.device.is_some() && view.run.tick() == 0;
    if opacity <= 0.0 || sign.text.is_blank() || view.framing.is_some() || is_under_the_briefing {
        return;
    }
    let text = with_buttons(&sign.text.to_string(), view);
    let size = gfx.text_size(&text, FONT, MAX_WIDTH) + 2.0;
    let room = gfx
        .visible()
        .grown(-size.x / 2.0 - 16.0, -size.y / 2.0 - 16.0);
    let wanted = sign.foot - vec2(0.0, HEIGHT_OVER_POST + size.y / 2.0);
    let area = Rect::centred(wanted.max(room.min).min(room.max), size);
    gfx.fading(opacity, |gfx| {
        let post_top = sign.foot - vec2(0.0, 38.0);
        gfx.line(area.at(0.5, 1.0), post_top, 2.0, CREAM.faded(0.5));
        gfx.rounded(area.grown(12.0, 9.0), 11.0, INK);
        gfx.rounded(area.grown(10.0, 7.0), 9.0, CREAM);
        gfx.text(&text, FONT, area);
    });
}

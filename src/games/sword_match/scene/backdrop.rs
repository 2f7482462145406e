//! The painting behind the board, with its mist, cranes and falling petals.

use crate::engine::color::Color;
use crate::engine::math::{Rect, sin, vec2};
use crate::game::{GameView, picture};
use crate::games::sword_match::rules::{Level, SwordMatch};
use crate::gfx::{Gfx, Sheet};
use crate::level::LevelFormat;

fn draw_pass(gfx: &mut Gfx, art: &Sheet, screen: Rect, now: f32) {
    gfx.draw(art.get("paper").filling(screen));
    gfx.draw(art.get("sun").at(vec2(screen.max.x - 150.0, 66.0)));
    gfx.band(
        art.get("mountains-far"),
        screen.max.y - 380.0,
        0.0,
        Color::WHITE,
    );
    gfx.band(
        art.get("mist"),
        screen.max.y - 210.0,
        now * 7.0,
        Color::WHITE,
    );
    gfx.band(
        art.get("mountains-near"),
        screen.max.y - 300.0,
        0.0,
        Color::WHITE,
    );
    gfx.draw(art.get("branch").at(art.get("branch").size / 2.0));
}

pub fn draw(gfx: &mut Gfx, art: &Sheet, view: &GameView<SwordMatch>) {
    let screen = view.screen;
    let now = view.now;
    if let Some(folder) = view.state.scenery(view.level).folder() {
        let painting = picture(gfx, Level::GAME, &format!("{folder}/painting"));
        gfx.draw(
            painting
                .at(screen.centre())
                .scaled((screen.size() / painting.size).max_element()),
        );
        gfx.band(
            art.get("mist"),
            screen.max.y - 170.0,
            now * 7.0,
            Color::WHITE.faded(0.6),
        );
    } else {
        draw_pass(gfx, art, screen, now);
    }
    for crane in [0.0, 1.0] {
        let at = vec2(
            (now * 16.0 + 700.0 + crane * 60.0) % (screen.width() + 200.0) - 100.0,
            24.0 + crane * 16.0 + sin(now + crane) * 4.0,
        );
        gfx.draw(art.animated("crane", now + crane * 0.2, 2.0).at(at));
    }
    for petal in (0..14).map(|index| index as f32) {
        let fallen = (now * (24.0 + petal) + petal * 131.0) % (screen.height() + 40.0);
        let at = vec2(
            (petal * 173.0 + fallen * 0.5) % screen.width() + sin(now + petal) * 16.0,
            fallen - 20.0,
        );
        gfx.draw(art.get("petal").at(at).rotated(now + petal));
    }
}

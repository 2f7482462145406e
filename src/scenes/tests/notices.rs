//! A notice covers no title and no button, on any screen, either way up.

use super::driver::{Driver, expert_run, launch};
use super::phones::{ON_ITS_SIDE, UPRIGHT, phone};
use crate::engine::collision::boxes_overlap;
use crate::engine::message::msg;
use crate::game::shop::Shop;
use crate::games::catalogue;
use crate::gfx::{Gfx, Gpu};
use crate::platform::today;
use crate::profile::KeymapOwner;
use crate::run::Skill;
use crate::scenes::{Draft, Route};
use crate::ui::Notices;
use tempfile::tempdir;

/// Shows three notices at once, and returns how many of those that are drawn cover something.
fn count_covering(driver: &mut Driver, gfx: &mut Gfx) -> usize {
    driver.wait(30);
    let notices = &mut driver.arcade.notices;
    *notices = Notices::default();
    notices.warn(msg!("profile-backup-offer"));
    notices.warn(msg!("link-copied"));
    notices.warn(msg!("device-no-sound"));
    let mut obstacles = Vec::new();
    driver.draw_and(gfx, |gfx| obstacles = gfx.kept_clear());
    let areas = driver.arcade.notices.areas();
    assert!(!areas.is_empty() && !obstacles.is_empty());
    let is_covering = |area: &&_| obstacles.iter().any(|&other| boxes_overlap(**area, other));
    areas.iter().filter(is_covering).count()
}

#[test]
fn on_every_screen() {
    let mut faults = Vec::new();
    let mut gfx = Gfx::new(Gpu::Absent);
    for window in [UPRIGHT, ON_ITS_SIDE] {
        let folder = tempdir().unwrap();
        let mut driver = phone(folder.path(), window, Route::Menu(None));
        let mut check = |driver: &mut Driver, game: &str| {
            if count_covering(driver, &mut gfx) > 0 {
                faults.push(format!("{window} {} {game}", driver.status["scene"]));
            }
        };
        let catalogue = catalogue();
        for game in &catalogue.games {
            let mut routes = vec![
                Route::Menu(Some(game.id)),
                Route::Journey(game.id),
                Route::LevelSelect(game.id),
                Route::Trophies(game.id),
                Route::Collection(game.id),
                Route::Ending(game.id),
                Route::Bindings(game.id, KeymapOwner::Solo),
                Route::Viewer(launch(game.id).level, Box::new(expert_run(game.id, 10))),
                Route::Editor(Box::new(Draft::starter(game, &catalogue).unwrap())),
                Route::Play(launch(game.id)),
            ];
            routes.splice(
                ..0,
                Shop::of(game.id).map(|shop| Route::Shop(game.id, shop)),
            );
            for route in routes {
                driver.go_to(route);
                check(&mut driver, game.id);
            }
            driver.choose("Pause");
            check(&mut driver, game.id);
        }
        for route in [
            Route::Pentathlon(today()),
            Route::Calendar(today()),
            Route::Settings("flappy"),
            Route::MyLevels,
            Route::Credits,
            Route::Retry(launch("flappy")),
        ] {
            driver.go_to(route);
            check(&mut driver, "");
        }
        driver.let_bot_play(Skill::Random);
        check(&mut driver, "");
        driver.choose("More");
        check(&mut driver, "more");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

//! The web page's way in: its address, and the functions of `window.pentacade`.

use crate::catalogue::campaign::{Campaign, Files, LiveCampaign};
use crate::catalogue::{Catalogue, pentathlon};
use crate::engine::embedded::{has_games, with_games};
use crate::engine::message::{Message, msg};
use crate::game::team::Team;
use crate::platform::{self, Storage};
use crate::play::{Launch, crash_log};
use crate::scenes::{CampaignRoute, Route, ScreenStatus};
use crate::{app, bench, games, text};
use serde_json::json;
use std::cell::RefCell;

thread_local! {
    static STATUS: RefCell<Option<ScreenStatus>> = const { RefCell::new(None) };
}

pub fn main() {
    std::panic::set_hook(Box::new(|panic| {
        platform::report_crash(
            &panic.to_string(),
            &crash_log::recover().unwrap_or_default(),
        )
    }));
    take_games();
    let catalogue = games::catalogue();
    // A tag that has no language is passed over, as a browser's is.
    let asked = platform::query("lang").and_then(|locale| text::language_for(&locale));
    let language = asked.map(|language| language.tag);
    let first = if has_games() {
        with_games(|| first_route(&catalogue))
    } else {
        Ok(Route::Menu(None))
    };
    app::run(catalogue, Storage, language, first, |status| {
        STATUS.set(Some(status))
    });
}

/// main.js has waited for them, unless the menu is to come first.
fn take_games() {
    if platform::has_pack("games") {
        app::take_next_pack();
    }
}

fn first_route(catalogue: &Catalogue) -> Result<Route, Message> {
    if let Some(zip) = platform::take_published_campaign() {
        return published_route(&zip, catalogue);
    }
    if let Some(route) = Route::of_link(&platform::take_fragment(), catalogue) {
        return route;
    }
    let Some(name) = platform::query("play") else {
        return Ok(Route::Menu(None));
    };
    if name == pentathlon::PARTY {
        return Ok(Route::Lobby(pentathlon::PARTY));
    }
    if let Some(day) = pentathlon::day_called(&name) {
        return day.map(Route::Pentathlon);
    }
    let seed = platform::query("seed")
        .map(|seed| seed.parse())
        .transpose()
        .map_err(|_| msg!("link-bad-seed"))?;
    let level = catalogue.built_in(&name)?;
    let players = platform::query("players").map_or(1, |count| count.parse().unwrap_or(0));
    let is_duel = platform::query("duel").is_some();
    level.check_team(players, is_duel)?;
    Ok(Route::Play(Launch {
        seed,
        team: Team::of_size(players, is_duel),
        ignores_locks: true,
        ..Launch::of(&level)
    }))
}

/// The title of the campaign that the page was published for, or a replay that a link to it holds.
fn published_route(zip: &[u8], catalogue: &Catalogue) -> Result<Route, Message> {
    let mut live = LiveCampaign::new(Campaign::open(Files::of_zip("", zip)?, catalogue));
    live.is_published = true;
    let screen = match Route::of_link(&platform::take_fragment(), catalogue) {
        Some(Ok(viewer @ Route::Viewer(..))) => viewer,
        _ => CampaignRoute::Title.into(),
    };
    Ok(CampaignRoute::Open(Box::new(live), Box::new(screen)).into())
}

#[unsafe(no_mangle)]
extern "C" fn pentacade_status() {
    STATUS.with_borrow(|status| platform::answer(&json!(status).to_string()));
}

#[unsafe(no_mangle)]
extern "C" fn pentacade_save() {
    app::save();
}

#[unsafe(no_mangle)]
extern "C" fn pentacade_verify() {
    take_games();
    with_games(verify);
}

fn verify() {
    let verified = games::catalogue()
        .open_replay(&platform::question())
        .and_then(|(level, replay)| replay.verify(&*level.rules));
    let answer = match verified {
        Ok(summary) => json!(summary),
        Err(error) => json!({"error": Message::from(error).to_string()}),
    };
    platform::answer(&answer.to_string());
}

#[unsafe(no_mangle)]
extern "C" fn pentacade_bench() {
    take_games();
    with_games(run_benchmark);
}

fn run_benchmark() {
    let question = serde_json::from_slice::<(Option<String>, Option<u32>)>(&platform::question());
    let allowed = 1..=bench::LARGEST_COUNT;
    let timings = match question {
        Ok((name, count)) if count.is_none_or(|count| allowed.contains(&count)) => {
            bench::run(&games::catalogue(), name.as_deref(), count)
        }
        _ => Err(Message::verbatim(format!(
            "give a name, and a count from 1 to {}",
            bench::LARGEST_COUNT
        ))),
    };
    let answer = match timings {
        Ok(timings) => json!(timings),
        Err(error) => json!({"error": error.to_string()}),
    };
    platform::answer(&answer.to_string());
}

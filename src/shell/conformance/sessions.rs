//! Playing by hand: the clock, pausing, rewinding, assists and ghosts.

use super::{by_bot, sample_levels};
use crate::engine::action::Action;
use crate::engine::math::{Rect, SCREEN};
use crate::engine::updater::TICK;
use crate::games::catalogue;
use crate::platform::Storage;
use crate::run::{Outcome, Replay, Setup, Skill};
use crate::shell::profile::{Settings, Store};
use crate::shell::{Device, Intent, Launch, Level, Session};

/// A session that an expert has played for this long.
fn session(level: &Level, ticks: u32) -> Session {
    let mut session = Session::set_up(Launch::of(level), Setup::seeded(1));
    by_bot(level, Skill::Expert, 1, ticks).run().inputs().iter().for_each(|&input| session.stage.step(input));
    while session.stage.is_held() {}
    session
}

fn hold(session: &mut Session, actions: &[Action], frames: u32, settings: &Settings) {
    let held = actions.iter().copied().collect();
    for _ in 0..frames {
        session.advance(TICK, settings, || Intent { held, pressed: held, ..Intent::default() }, |_| {});
    }
}

#[test]
fn a_pause_freezes_the_clock_tweens_and_particles() {
    for level in sample_levels() {
        let mut session = session(&level, 200);
        let clocks = |session: &mut Session| {
            let particles: Vec<_> =
                session.stage.effects().particles.all.iter().map(|particle| particle.at).collect();
            (session.run().hash(), session.stage.seconds(session.updater.blend()), particles)
        };
        let before = clocks(&mut session);
        session.updater.paused = true;
        hold(&mut session, &[Action::Right], 30, &Settings::default());
        assert_eq!(clocks(&mut session), before, "{}", level.key());
        session.updater.paused = false;
        hold(&mut session, &[Action::Right], 30, &Settings::default());
        assert!(clocks(&mut session).1 > before.1, "{}", level.key());
    }
}

#[test]
fn rewind_goes_back_ten_seconds_or_a_turn_and_the_assisted_replay_verifies() {
    for level in sample_levels() {
        let mut session = session(&level, 700);
        let (steps, turns) = (session.run().steps(), session.run().turns());
        hold(&mut session, &[Action::Rewind], if turns.is_some() { 1 } else { 400 }, &Settings::default());
        match turns {
            Some(turns) => assert_eq!(session.run().turns(), Some(turns - 1)),
            None => assert_eq!(session.run().steps(), steps - 600, "{}", level.key()),
        }
        hold(&mut session, &[], 100, &Settings::default());
        let replay = Replay::of(session.run());
        assert!(replay.assisted && replay.verify(&*level.rules).is_ok());
    }
}

#[test]
fn rewind_works_just_after_dying() {
    let mut session = session(&catalogue().built_in("flappy").unwrap(), 200);
    hold(&mut session, &[], 120, &Settings::default());
    assert_eq!(session.run().outcome(), Outcome::Lost);
    hold(&mut session, &[Action::Rewind], 30, &Settings::default());
    assert_eq!(session.run().outcome(), Outcome::Running);
}

#[test]
fn a_run_that_is_lost_rewound_and_continued_is_paid_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(Storage::new(Some(folder.path().into())));
    let lose = |session: &mut Session, store: &mut Store| {
        hold(session, &[], 120, &Settings::default());
        assert_eq!(session.run().outcome(), Outcome::Lost);
        session.settle_up(store);
        store.profile.purse("flappy").money
    };
    let mut first = session(&catalogue().built_in("flappy").unwrap(), 2000);
    let reward = lose(&mut first, &mut store);
    assert!(reward > 0);
    hold(&mut first, &[Action::Rewind], 5, &Settings::default());
    first.keep(&mut store);
    let (mut second, replay) = Session::continued(store.unfinished().unwrap(), &catalogue()).unwrap();
    replay.inputs.iter().for_each(|&input| second.catch_up(input));
    second.stage.rebuild();
    assert_eq!(lose(&mut second, &mut store), reward);
    assert_eq!(second.run().reward(), reward);
}

#[test]
fn a_slower_game_is_assisted_and_an_assisted_win_earns_one_star() {
    let level = catalogue().built_in("platformer").unwrap();
    let mut slow = session(&level, 0);
    hold(&mut slow, &[], 60, &Settings { game_speed: 50, ..Settings::default() });
    assert_eq!((slow.run().tick(), slow.run().is_assisted()), (30, true));
    let mut won = session(&level, u32::MAX);
    assert!(won.stars() > 1);
    won.stage.run_mut().mark_assisted();
    assert_eq!(won.stars(), 1);
}

#[test]
fn a_ghost_sets_off_with_the_player_and_follows_its_replay() {
    let level = catalogue().built_in("platformer").unwrap();
    let replay = Replay::of(by_bot(&level, Skill::Expert, 1, 600).run());
    let mut session = Session::new(Launch::of(&level).racing(level.clone(), replay), &Default::default());
    let ghost =
        |session: &Session| session.look(Rect::sized(SCREEN), Device::Keyboard).ghost.map(|ghost| ghost.at);
    hold(&mut session, &[], 50, &Settings::default());
    assert_eq!(ghost(&session), session.run().status().player);
    hold(&mut session, &[Action::Left], 100, &Settings::default());
    assert_eq!(ghost(&session), by_bot(&level, Skill::Expert, 1, 100).run().status().player);
}

#[test]
fn the_daily_challenge_is_the_same_all_day_and_another_the_next() {
    for game in catalogue().games {
        let daily = |day| Launch::daily(&game, day).map(|launch| (launch.key, launch.seed)).unwrap();
        assert_eq!(daily(20_000), (format!("{}/@2024-10-04", game.id), daily(20_000).1));
        assert_ne!(daily(20_000).1, daily(20_001).1);
    }
}

#[test]
fn the_black_box_holds_the_run_as_it_was_played_through_a_rewind() {
    let level = catalogue().built_in("platformer").unwrap();
    let mut session = session(&level, 100);
    for action in [Action::Right, Action::Rewind, Action::Left] {
        hold(&mut session, &[action], 20, &Settings::default());
    }
    let kept = Replay::parse(crate::shell::black_box::recover().unwrap().as_bytes()).unwrap();
    assert_eq!(kept.inputs, session.run().inputs());
    assert_eq!(kept.verify(&*level.rules).unwrap().hash, session.run().summary().hash);
}

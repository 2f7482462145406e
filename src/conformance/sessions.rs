//! Playing by hand: the clock, pausing, rewinding, assists and ghosts.

use super::{by_bot, sample_levels};
use crate::catalogue::Level;
use crate::engine::action::Action;
use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::engine::updater::TICK;
use crate::games::catalogue;
use crate::input::{Device, Intent};
use crate::play::{GhostRun, Launch, Racer, Session};
use crate::profile::{EntryId, Settings};
use crate::run::{Outcome, Replay, Setup, Skill};

/// A session that an expert has played for this long.
fn session(level: &Level, ticks: u32) -> Session {
    let mut session = Session::set_up(Launch::of(level), Setup::seeded(1), EntryId::default());
    let expert = by_bot(level, Skill::Expert, 1, ticks);
    for &input in expert.run().inputs() {
        session.scene.step(input);
    }
    while session.scene.tick_freeze() {}
    session
}

pub(super) fn hold(session: &mut Session, actions: &[Action], frames: u32, settings: &Settings) {
    let held = actions.iter().copied().collect();
    let intent = Intent {
        held,
        pressed: held,
        ..Intent::default()
    };
    for _ in 0..frames {
        session.advance(TICK, settings, || vec![intent.clone()], |_| {});
    }
}

/// Everything in a session that changes with time.
#[derive(Debug, PartialEq)]
struct Motion {
    hash: u64,
    seconds: f32,
    particles: Vec<Vec2>,
}

fn motion(session: &mut Session) -> Motion {
    let particles = &session.scene.effects().particles.all;
    let particles = particles.iter().map(|particle| particle.at).collect();
    Motion {
        hash: session.run().hash(),
        seconds: session.scene.seconds(session.updater.blend()),
        particles,
    }
}

#[test]
fn a_pause_freezes_the_clock_tweens_and_particles() {
    for level in sample_levels() {
        let mut session = session(&level, 200);
        let before = motion(&mut session);
        session.updater.paused = true;
        hold(&mut session, &[Action::Right], 30, &Settings::default());
        assert_eq!(motion(&mut session), before, "{}", level.key());
        session.updater.paused = false;
        hold(&mut session, &[Action::Right], 30, &Settings::default());
        assert!(
            motion(&mut session).seconds > before.seconds,
            "{}",
            level.key()
        );
    }
}

#[test]
fn rewind_goes_back_ten_seconds_or_a_turn_and_the_assisted_replay_verifies() {
    for level in sample_levels() {
        let mut session = session(&level, 700);
        let steps = session.run().steps();
        let turns = session.run().turns();
        let frames = if turns.is_some() { 1 } else { 400 };
        hold(
            &mut session,
            &[Action::Rewind],
            frames,
            &Settings::default(),
        );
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
fn a_slower_game_is_assisted_and_an_assisted_win_earns_one_star() {
    let level = catalogue().built_in("platformer").unwrap();
    let mut slow = session(&level, 0);
    let half_speed = Settings {
        game_speed: 50,
        ..Settings::default()
    };
    hold(&mut slow, &[], 60, &half_speed);
    assert_eq!(slow.run().tick(), 30);
    assert!(slow.run().is_assisted());
    let mut won = session(&level, u32::MAX);
    assert!(won.run().stars() > 1);
    won.scene.run_mut().mark_assisted();
    assert_eq!(won.run().stars(), 1);
}

#[test]
fn a_ghost_sets_off_with_the_player_and_follows_its_replay() {
    let level = catalogue().built_in("platformer").unwrap();
    let replay = Replay::of(by_bot(&level, Skill::Expert, 1, 600).run());
    let ghost = GhostRun {
        level: level.clone(),
        replay: replay.into(),
        racer: Racer::Unknown,
    };
    let mut session = Session::set_up(
        Launch::of(&level).racing(ghost),
        Setup::seeded(1),
        EntryId::default(),
    );
    let ghost = |session: &Session| {
        session
            .draw_options(Rect::sized(SCREEN), Device::Keyboard)
            .ghost
            .map(|ghost| ghost.at)
    };
    hold(&mut session, &[], 50, &Settings::default());
    assert_eq!(ghost(&session), session.run().status().player);
    hold(&mut session, &[Action::Left], 100, &Settings::default());
    assert_eq!(
        ghost(&session),
        by_bot(&level, Skill::Expert, 1, 100).run().status().player
    );
}

#[test]
fn the_crash_log_holds_the_run_as_it_was_played_through_a_rewind() {
    let level = catalogue().built_in("platformer").unwrap();
    let mut session = session(&level, 100);
    for action in [Action::Right, Action::Rewind, Action::Left] {
        hold(&mut session, &[action], 20, &Settings::default());
    }
    let kept = Replay::parse(crate::play::crash_log::recover().unwrap().as_bytes()).unwrap();
    assert_eq!(kept.inputs, session.run().inputs());
    assert_eq!(
        kept.verify(&*level.rules).unwrap().hash,
        session.run().summary().hash
    );
}

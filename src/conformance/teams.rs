//! Every game with one to four players: determinism, replays, rewinding, going on, and drawing.

use super::sessions::hold;
use super::{all_levels, assert_rewinds, noise, played, sample_levels};
use crate::catalogue::Level;
use crate::engine::MAX_PLAYERS;
use crate::engine::action::Action;
use crate::engine::math::{Rect, SCREEN};
use crate::game::DrawOptions;
use crate::game::team::{Player, Team};
use crate::games::catalogue;
use crate::gfx::{Gfx, Gpu};
use crate::input::Source;
use crate::platform::Storage;
use crate::play::{Launch, Session};
use crate::profile::{Settings, Store};
use crate::run::replay::{ReplayError, link};
use crate::run::{Autoplay, Outcome, Pilot, Replay, Setup, Skill, StepInput};

fn team_setup(players: usize, duel: bool) -> Setup {
    Setup {
        players,
        duel,
        ..Setup::seeded(3)
    }
}

/// Each sample level with each number of players, and as a duel if it can be one.
fn cases() -> Vec<(Level, Setup)> {
    let mut cases = Vec::new();
    for level in sample_levels() {
        for players in 1..=MAX_PLAYERS {
            cases.push((level.clone(), team_setup(players, false)));
        }
        if level.rules.teamplay().has_duel() {
            cases.push((level.clone(), team_setup(3, true)));
        }
    }
    cases
}

fn name(level: &Level, setup: &Setup) -> String {
    format!("{} with {setup:?}", level.key())
}

/// Other noise in each seat.
fn team_noise(seed: u64, steps: usize) -> Vec<StepInput> {
    let mut inputs = vec![StepInput::IDLE; steps];
    for seat in 0..MAX_PLAYERS {
        for (step, own) in inputs.iter_mut().zip(noise(seed * 10 + seat as u64, steps)) {
            step.seats[seat] = own.seats[0];
        }
    }
    inputs
}

fn by_experts(level: &Level, setup: &Setup, ticks: u32) -> Autoplay {
    let mut autoplay = level
        .rules
        .autoplay(setup.clone(), Pilot::Bot(Skill::Expert));
    autoplay.play_until(ticks);
    autoplay
}

#[test]
fn a_teams_run_comes_back_the_same_from_its_replay_and_from_its_link() {
    let catalogue = catalogue();
    for (level, setup) in cases() {
        let name = name(&level, &setup);
        let experts = by_experts(&level, &setup, 900);
        let mashed = played(&level, setup.clone(), &team_noise(1, 1500));
        for run in [experts.run(), &*mashed] {
            let replay = Replay::of(run);
            let link::Shared::Replay(bytes) =
                link::open(&link::of_replay(&replay)).unwrap().unwrap()
            else {
                panic!("{name}: the link is not of a replay");
            };
            let (copy, opened) = catalogue.open_replay(&bytes).expect(&name);
            assert_eq!(opened, replay, "{name}");
            assert_eq!(opened.verify(&*copy.rules), Ok(run.summary()), "{name}");
        }
    }
}

#[test]
fn every_seats_input_counts_and_an_empty_seats_does_not() {
    for (level, setup) in cases() {
        let experts = by_experts(&level, &setup, 1500);
        let run = experts.run();
        for seat in 0..MAX_PLAYERS {
            let mut inputs = run.inputs().to_vec();
            let is_empty = seat >= setup.players;
            for input in &mut inputs {
                input.seats[seat] = if is_empty { [1; 4] } else { [0; 4] };
            }
            let is_same =
                Replay::of(&*played(&level, setup.clone(), &inputs)).summary == run.summary();
            assert_eq!(is_same, is_empty, "seat {seat} of {}", name(&level, &setup));
        }
    }
}

#[test]
fn going_back_and_giving_the_same_inputs_gives_the_same_replay() {
    for (level, setup) in cases() {
        let experts = by_experts(&level, &setup, 900);
        assert_rewinds(&level, &setup, experts.run(), &team_noise(2, 200));
    }
}

#[test]
fn a_person_among_bots_rewinds_saves_and_continues() {
    let catalogue = catalogue();
    for (level, setup) in cases() {
        let name = name(&level, &setup);
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(Storage::new(Some(folder.path().into())));
        let mut seats = vec![Player::Bot(Skill::Expert).into(); setup.players - 1];
        seats.insert(0, Player::Person(Source::Mouse).into());
        let is_duel = setup.duel;
        let launch = Launch {
            team: (setup.players > 1).then_some(Team { seats, is_duel }),
            seed: Some(setup.seed),
            ..Launch::of(&level)
        };
        let mut session = Session::new(launch.clone(), &mut store);
        // Turns are undone whole, so the person must have had one.
        let ticks = if session.run().turns().is_some() {
            1100
        } else {
            200
        };
        let played = by_experts(&level, session.run().setup(), ticks);
        session.play_recorded(played.run().inputs());
        session.finish_catching_up();
        assert!(session.may_rewind(), "{name}");
        let furthest = session.run().steps();
        while session.run().steps() >= furthest {
            hold(&mut session, &[Action::Rewind], 1, &Settings::default());
        }
        session.save(&mut store);

        let saved = &store.all_unfinished_runs()[0];
        let (mut continued, replay) =
            Session::continued(saved, &catalogue, &mut store).expect(&name);
        continued.play_recorded(&replay.inputs);
        assert_eq!(continued.launch.team, launch.team, "{name}");
        assert_eq!(
            Replay::of(continued.run()),
            Replay::of(session.run()),
            "{name}"
        );
    }
}

#[test]
fn any_input_from_four_players_can_be_played_and_drawn_on_every_level() {
    let mut gfx = Gfx::new(Gpu::Absent);
    for (index, level) in all_levels().iter().enumerate() {
        let duel = index % 2 == 0 && level.rules.teamplay().has_duel();
        let mut scene = level.scene(team_setup(MAX_PLAYERS - index % 3, duel));
        for (step, input) in team_noise(index as u64, 1200).into_iter().enumerate() {
            scene.step(input);
            let seats = scene.run().seats();
            assert!(
                seats
                    .iter()
                    .filter_map(|seat| seat.at)
                    .all(|at| at.is_finite()),
                "{}",
                level.key()
            );
            if step % 200 == 0 {
                let options = DrawOptions::watched(Rect::sized(SCREEN), 0.5);
                gfx.frame_of(SCREEN, SCREEN, None, |gfx| scene.draw(gfx, options));
            }
        }
    }
}

#[test]
fn a_racer_has_the_run_that_the_same_inputs_give_alone() {
    let level = catalogue().built_in("platformer/3-spring-fever").unwrap();
    let inputs = team_noise(4, 900);
    let race = played(&level, team_setup(4, false), &inputs);
    for seat in 0..MAX_PLAYERS {
        let own: Vec<StepInput> = inputs
            .iter()
            .map(|step| StepInput::solo(step.seats[seat]))
            .collect();
        assert_eq!(
            race.lane(seat).hash(),
            played(&level, team_setup(1, false), &own).hash()
        );
    }
}

#[test]
fn a_race_ends_45_seconds_after_the_first_finish_and_a_rewind_reopens_it() {
    let level = catalogue().built_in("platformer/3-spring-fever").unwrap();
    let winner = by_experts(&level, &team_setup(1, false), u32::MAX);
    let mut inputs = winner.run().inputs().to_vec();
    inputs.resize(10_000, StepInput::IDLE);
    let mut race = played(&level, team_setup(2, false), &inputs);
    assert_eq!(race.outcome(), Outcome::Won);
    assert_eq!(race.tick(), winner.run().tick() + 45 * 60);
    assert_eq!(race.seats()[0].finish, Some(winner.run().tick()));
    assert!(race.seats()[1].is_out);
    race.back_to(race.steps() - 1);
    assert_eq!(race.outcome(), Outcome::Running);
}

#[test]
fn a_replay_of_one_player_says_nothing_of_teams_and_one_of_five_is_refused() {
    let level = catalogue().built_in("neon-shooter").unwrap();
    let text =
        |players| Replay::of(by_experts(&level, &team_setup(players, false), 90).run()).to_text();
    assert!(text(1).contains("\"version\": 1,") && !text(1).contains("players"));
    assert!(text(2).contains("\"version\": 2,"));
    for players in ["0", "5", "18446744073709551615"] {
        let altered = text(2).replace("\"players\":2", &format!("\"players\":{players}"));
        let error = Replay::parse(altered.as_bytes()).unwrap_err();
        assert!(matches!(error, ReplayError::Damaged(_)), "{error:?}");
    }
}

/// The stored inputs are tried on the level as it is now. `scripts/record` stores them again.
#[test]
fn teams_of_two_and_of_four_have_a_win_wherever_they_fight_side_by_side() {
    let mut count = 0;
    for level in all_levels() {
        let info = level.info();
        if !["survivor", "neon-shooter"].contains(&info.game) || info.goals.is_endless() {
            continue;
        }
        for players in [2, 4]
            .into_iter()
            .filter(|&players| players <= info.max_players)
        {
            let path = format!("tests/teams/{}-{players}.replay", level.key());
            let win = Replay::parse(&std::fs::read(&path).expect(&path)).unwrap();
            assert_eq!(win.setup.players, players, "{path}");
            let summary = win.verify(&*level.rules).expect(&path);
            assert_eq!(summary.outcome, Outcome::Won, "{path}");
            count += 1;
        }
    }
    assert!(count >= 70);
}

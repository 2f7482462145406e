//! Several ships: together, and in a duel.

use super::*;
use crate::run::testing::start_team;

/// An arena in which nothing spawns for an hour.
fn fleet(players: usize, duel: bool, lives: u32) -> Run<NeonShooter> {
    let level = json!({
        "preset": "modern",
        "waves": [{"at": 0, "enemy": "wanderer", "count": 1}],
        "tuning": {"lives": lives, "warmUpTime": 30},
        "team": {"lives": 1, "crowd": 0},
    });
    start_team(level, players, duel)
}

fn put_seeker(run: &mut Run<NeonShooter>, at: Vec2) {
    let kinds = &run.level().enemies;
    let kind = kinds.iter().position(|kind| kind.name == "seeker").unwrap();
    let mut enemy = Enemy::new(run.level(), kind, at, Vec2::X);
    enemy.warm_up = Timer::default();
    run.state_mut().enemies.push(enemy);
}

fn crash(run: &mut Run<NeonShooter>, seat: usize) {
    let ship = &mut run.state_mut().ships[seat];
    ship.shield = Timer::default();
    let at = ship.at;
    run.state_mut().shots.push(Shot {
        at,
        velocity: Vec2::ZERO,
    });
    assert_eq!(times(&run.wait(1), "player_die"), 1);
    run.state_mut().shots.clear();
}

/// The second ship shoots one seeker.
fn second_scores(run: &mut Run<NeonShooter>) {
    let at = run.state().ships[1].at + Vec2::Y * 90.0;
    put_seeker(run, at);
    let fire = Input::new(Heading::STILL, Vec2::Y);
    for _ in 0..20 {
        run.step_team(&[Input::default(), fire]);
    }
}

#[test]
fn a_lost_ship_costs_the_team_a_life_and_comes_back_shielded_while_the_fight_goes_on() {
    let mut run = fleet(2, false, 3);
    run.wait(5);
    run.state_mut().teams[0].multiplier = 9;
    crash(&mut run, 1);
    assert_eq!(run.state().teams[0].lives, Some(3));
    assert_eq!(run.state().teams[0].multiplier, 1);
    assert_eq!(run.state().enemies.len(), 1);
    let before = run.state().ships[0].at;
    run.hold(Input::new(Heading::toward(Vec2::NEG_Y), Vec2::ZERO), 3);
    assert!(run.state().ships[0].at.y < before.y);
    run.hold_until(Input::default(), "respawn");
    assert!(run.state().ships[1].is_flying() && run.state().ships[1].shield.is_running());
}

#[test]
fn with_no_life_to_spare_a_ship_stays_out_until_one_is_earned_and_the_last_ends_the_run() {
    let mut run = fleet(2, false, 1);
    crash(&mut run, 0);
    run.wait(300);
    assert!(run.state().ships[0].is_out && !run.is_over());
    run.state_mut().teams[0].lives = Some(2);
    run.hold_until(Input::default(), "respawn");
    crash(&mut run, 0);
    crash(&mut run, 1);
    assert!(run.is_over());
}

#[test]
fn in_a_duel_points_and_lives_are_each_ships_own() {
    let mut run = fleet(2, true, 3);
    second_scores(&mut run);
    crash(&mut run, 0);
    let [first, second] = run.state().teams[..] else {
        panic!("each ship is a team");
    };
    assert_eq!((first.lives, second.lives), (Some(2), Some(3)));
    assert!(first.score == 0 && second.score > 0);
    assert_eq!(run.leading_seat(), 1);
}

#[test]
fn an_enemy_chases_the_nearest_ship_that_is_flying() {
    let mut run = fleet(2, false, 1);
    run.state_mut().ships[0].at = vec2(100.0, 100.0);
    run.state_mut().ships[1].at = vec2(800.0, 100.0);
    put_seeker(&mut run, vec2(600.0, 100.0));
    run.wait(1);
    assert_eq!(run.state().enemies[0].facing, Vec2::X);
    crash(&mut run, 1);
    run.wait(1);
    assert_eq!(run.state().enemies[0].facing, Vec2::NEG_X);
}

#[test]
fn more_ships_meet_larger_waves_and_a_tougher_boss() {
    let level = json!({
        "preset": "modern",
        "waves": [{"at": 0, "enemy": "boss", "count": 1}, {"at": 0, "enemy": "seeker", "count": 10}],
        "enemies": {"boss": {"health": 100}},
        "team": {"crowd": 0.5, "bossHealth": 1},
    });
    let mut run: Run<NeonShooter> = start_team(level, 3, false);
    run.wait(1);
    let enemies = &run.state().enemies;
    assert_eq!(enemies.len(), 21);
    assert_eq!(enemies.iter().map(|enemy| enemy.health).max(), Some(300));
}

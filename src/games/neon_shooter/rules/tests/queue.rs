//! Enemies that find the arena full wait for room.

use super::*;
use serde_json::Value;

/// 1,200 wanderers at once, and then `later`. Nothing forms in time to hurt the ship.
fn crowded(preset: &str, later: &[Value]) -> Run<NeonShooter> {
    let mut waves = vec![json!({"at": 0, "enemy": "wanderer", "count": 200}); 6];
    waves.extend_from_slice(later);
    start(json!({"preset": preset, "waves": waves, "tuning": {"warmUpTime": 30}}))
}

#[test]
fn the_rest_of_a_wave_comes_as_room_is_made_and_it_is_not_cleared_before() {
    for preset in ["classic", "modern"] {
        let mut run = crowded(preset, &[]);
        assert_eq!(times(&run.wait(3), "spawn"), 1000);
        run.state_mut().enemies.truncate(950);
        assert_eq!(times(&run.wait(3), "spawn"), 50);
        run.state_mut().enemies.clear();
        assert_eq!(times(&run.wait(3), "spawn"), 150);
        assert_eq!(run.outcome(), Outcome::Running);
        run.state_mut().enemies.clear();
        assert_eq!(times(&run.wait(3), "spawn"), 0);
        assert_eq!(run.outcome(), Outcome::Won);
    }
}

#[test]
fn a_boss_comes_on_time_into_a_full_arena_even_behind_a_wave_that_does_not_fit() {
    let later = [
        json!({"at": 0.2, "enemy": "seeker", "count": 5}),
        json!({"at": 0.5, "enemy": "boss"}),
    ];
    let mut run = crowded("modern", &later);
    run.wait(32);
    assert_eq!(names(&run)[999..], ["wanderer", "boss"]);
}

#[test]
fn a_brood_that_does_not_fit_waits() {
    let mut run = crowded("modern", &[]);
    run.wait(1);
    run.state_mut().spawn_queue.clear();
    run.state_mut().enemies.pop();
    add(&mut run, "splitter", vec2(60.0, 0.0));
    run.state_mut().bullets = vec![Bullet {
        seat: 0,
        at: run.state().enemies[999].at,
        velocity: Vec2::X,
    }];
    run.wait(1);
    run.state_mut().enemies.retain(|enemy| enemy.wave.is_none());
    run.wait(1);
    assert_eq!(names(&run), ["splinter"; 3]);
}

#[test]
fn a_death_starts_the_wave_again_with_no_more_than_it_had() {
    let mut run = crowded("classic", &[]);
    run.wait(1);
    add(&mut run, "seeker", Vec2::ZERO);
    run.hold_until(Input::default(), "player_die");
    run.hold_until(Input::default(), "spawn");
    assert_eq!(run.state().enemies.len(), 1000);
    run.state_mut().enemies.clear();
    assert_eq!(times(&run.wait(3), "spawn"), 200);
}

//! `check` warns of what is certainly futile, with a position and a cause, and the level still opens.

use crate::Sandbox;
use serde_json::{Value, json};

fn sandbox(level: &Value) -> Sandbox {
    Sandbox::new().with("level.json", serde_json::to_string_pretty(level).unwrap())
}

/// The level has one warning, which says `cause` and points at a line that holds `excerpt`.
#[track_caller]
fn warns(level: Value, excerpt: &str, cause: &str) {
    let sandbox = sandbox(&level);
    let diagnostics = sandbox.json("check level.json --json");
    let problems = diagnostics["problems"].as_array().unwrap();
    assert_eq!(problems.len(), 1, "{diagnostics}");
    assert_eq!(problems[0]["severity"], "warning");
    assert!(
        problems[0]["message"].as_str().unwrap().contains(cause),
        "{diagnostics}"
    );
    let text = sandbox.read("level.json");
    let line = text
        .lines()
        .nth(problems[0]["line"].as_u64().unwrap() as usize - 1)
        .unwrap();
    assert!(line.contains(excerpt), "{line}");
    assert_eq!(sandbox.run("check level.json --strict").code, 1);
    assert_eq!(sandbox.json("simulate level.json --ticks 1")["ticks"], 1);
}

#[track_caller]
fn is_clean(level: Value) {
    let output = sandbox(&level).run("check level.json --strict");
    assert_eq!(output.code, 0, "{}", output.err);
}

fn with(mut level: Value, keys: Value) -> Value {
    level
        .as_object_mut()
        .unwrap()
        .extend(keys.as_object().unwrap().clone());
    level
}

fn count(event: &str, value: u32) -> Value {
    json!([{"event": event, "value": value}])
}

/// One row over a floor.
fn platformer(row: &str, keys: Value) -> Value {
    with(
        json!({"game": "platformer", "map": [row, "#".repeat(row.len())]}),
        keys,
    )
}

#[test]
fn a_platformer_level_needs_a_goal_or_to_say_that_it_has_none() {
    warns(
        platformer("P..o", json!({})),
        "map",
        "cannot be won; add a `G` or a `winCondition`, or `\"roaming\": true`",
    );
    is_clean(platformer("P..o", json!({"roaming": true})));
    is_clean(platformer(
        "P..o",
        json!({"winCondition": count("collect", 1)}),
    ));
    is_clean(platformer(
        "P.o.o.o",
        json!({"starScores": [100, 200, 300]}),
    ));
    warns(
        platformer("P..o", json!({"roaming": true, "parTime": 9})),
        "parTime",
        "never used",
    );
}

#[test]
fn a_par_time_or_a_limit_must_allow_for_the_way() {
    let far = ".".repeat(60);
    let par = json!({"parTime": 1});
    warns(
        platformer(&format!("P{far}G"), par.clone()),
        "parTime",
        "the goal is too far for `parTime`",
    );
    warns(
        platformer(&format!("GP{far}o"), par.clone()),
        "parTime",
        "a fruit is too far",
    );
    is_clean(platformer(&format!("GP{far}G"), par));
    let wait = json!({"parTime": 20, "winCondition": count("second", 21)});
    warns(platformer("P..", wait), "parTime", "takes longer");
    is_clean(platformer(
        "P..",
        json!({"parTime": 21, "winCondition": count("second", 21)}),
    ));
    let limit = json!({"loseCondition": count("second", 3)});
    warns(
        platformer(&format!("P{far}G"), limit),
        "loseCondition",
        "cannot be won",
    );
    let shaft = [vec!["G"], vec!["H"; 200], vec!["P", "#"]].concat();
    warns(
        json!({"game": "platformer", "map": shaft, "parTime": 2}),
        "parTime",
        "too far",
    );
}

#[test]
fn a_par_time_that_has_been_met_is_never_called_too_short() {
    let row = format!("P{}G", ".".repeat(150));
    let ferry =
        json!([{"kind": "platform", "at": [0, 1], "path": [[150, 1]], "speed": 1200, "width": 16}]);
    for level in [
        platformer(&row, json!({})),
        platformer(&row, json!({"preset": "classic"})),
        platformer(
            &row,
            json!({"tuning": {"dash": true, "dashSpeed": 3000, "dashTime": 1}}),
        ),
        json!({"game": "platformer", "map": [row, ">".repeat(152)], "tuning": {"conveyorSpeed": 2000}}),
        json!({"game": "platformer", "map": [row, ""], "things": ferry}),
    ] {
        let run = sandbox(&level).json("simulate level.json --hold right:1-9000 --hold dash:2-3");
        assert_eq!(run["outcome"], "won", "{level}");
        is_clean(with(
            level,
            json!({"parTime": run["ticks"].as_u64().unwrap() / 60}),
        ));
    }
}

#[test]
fn all_the_fruit_and_all_the_coins_must_be_within_reach() {
    let early = json!({"winCondition": count("collect", 2)});
    warns(
        platformer("P.o.o.o", early.clone()),
        "winCondition",
        "ends at 2 of the 3 fruit",
    );
    is_clean(platformer("P.o.oo", early));

    let course = |coin: u32| json!({"game": "flappy", "course": [{"at": 6, "y": 240, "coin": coin}, {"at": 3, "y": 240, "coin": 240}]});
    is_clean(course(250));
    warns(course(540), "540", "under the ground");
    warns(
        with(
            course(250),
            json!({"winCondition": count("pipe_passed", 1)}),
        ),
        "250",
        "after the run has ended",
    );
    warns(
        with(course(250), json!({"winCondition": count("collect", 1)})),
        "winCondition",
        "1 of the 2 coins",
    );
}

#[test]
fn star_scores_must_be_used_in_order_and_within_reach() {
    let scores =
        |game: &str, keys: Value| with(json!({"game": game, "starScores": [10, 20, 777]}), keys);
    for game in ["flappy", "survivor", "neon-shooter"] {
        is_clean(scores(game, json!({})));
        warns(
            scores(game, json!({"winCondition": count("second", 9)})),
            "starScores",
            "never used",
        );
        warns(
            scores(game, json!({"starScores": [10, 50, 33]})),
            "33",
            "lower score than the one before",
        );
        warns(
            scores(game, json!({"starScores": [10, 50]})),
            "starScores",
            "third star has no score",
        );
    }
    warns(
        scores("flappy", json!({"loseCondition": count("second", 60)})),
        "777",
        "cannot be earned",
    );
    warns(
        platformer("P.o.o", json!({"starScores": [10, 20, 777]})),
        "777",
        "more than 200",
    );
    let bats =
        json!({"waves": [{"at": 0, "enemy": "bat", "count": 30}], "enemies": {"bat": {"exp": 2}}});
    warns(scores("survivor", bats), "777", "more than 60");
    warns(
        scores(
            "neon-shooter",
            json!({"preset": "classic", "tuning": {"gun": false}}),
        ),
        "10",
        "more than 0",
    );
    let tuning = json!({"swordScore": 0, "killScore": 50});
    let board =
        json!({"map": ["A....", ".....", "....."], "units": {"A": "role001"}, "tuning": tuning});
    warns(scores("sword-match", board), "777", "more than 50");
}

#[test]
fn a_goal_must_leave_room_for_its_stars() {
    let battle = |needed: u32| {
        json!({
            "game": "sword-match",
            "map": [".....", ".....", "....."],
            "winCondition": count("chu_qiao", needed),
            "loseCondition": count("chu_qiao", 20),
        })
    };
    is_clean(battle(15));
    warns(battle(16), "20", "the star for 5 to spare cannot be earned");
    warns(battle(21), "20", "cannot be won");
    warns(
        json!({"game": "neon-shooter", "winCondition": count("bomb", 1)}),
        "winCondition",
        "cannot be earned",
    );
    let dying = json!({"winCondition": count("player_die", 1)});
    warns(
        platformer("P.^", dying.clone()),
        "winCondition",
        "cannot be earned",
    );
    warns(
        with(json!({"game": "survivor"}), dying),
        "winCondition",
        "cannot be earned",
    );
}

#[test]
fn a_weapon_must_be_able_to_hurt() {
    let dud = |behaviour: &str, stats: Value| {
        let stats = with(json!({"cooldown": 2}), stats);
        let weapon = json!({"icon": "meteor", "picture": "frost-ring", "behaviour": behaviour, "stats": stats});
        json!({"game": "survivor", "weapons": {"dud": weapon}})
    };
    warns(
        dud("nova", json!({"size": 140, "speed": 300})),
        "stats",
        "`dud` does no damage",
    );
    warns(
        dud("nova", json!({"size": 140, "damage": -3})),
        "damage",
        "`dud` does no damage",
    );
    warns(
        dud("beam", json!({"damage": 9, "reach": 200})),
        "stats",
        "gone before its first hit",
    );
    warns(
        dud("aura", json!({"damage": 9})),
        "stats",
        "not already touching her",
    );
    warns(
        dud("bolt", json!({"damage": 9})),
        "stats",
        "not already touching her",
    );
    warns(
        dud("meteor", json!({"damage": 9, "amount": 0})),
        "amount",
        "no shots",
    );
    is_clean(dud(
        "beam",
        json!({"damage": 9, "reach": 200, "duration": 0.25}),
    ));
    is_clean(dud("aura", json!({"heal": 2})));
    is_clean(dud("aura", json!({"slow": 2, "size": 100})));
    let blunted = json!({"game": "survivor", "weapons": {"needles": {"levels": [{"size": 1}, {"damage": -99}]}}});
    warns(blunted, "-99", "at level 3, `needles` does no damage");

    let unarmed = |bombs: u32| {
        let waves = json!([{"at": 1, "enemy": "seeker"}]);
        json!({"game": "neon-shooter", "waves": waves, "tuning": {"gun": false, "bombs": bombs}})
    };
    warns(unarmed(0), "gun", "cannot be won");
    warns(unarmed(3), "gun", "only a bomb");
}

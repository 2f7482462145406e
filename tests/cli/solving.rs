//! `solve`: what it finds, and what it says when it finds nothing.

use crate::Sandbox;
use serde_json::json;

fn with_gap(tiles: usize) -> Sandbox {
    let gap = ".".repeat(tiles);
    let level = json!({"game": "platformer", "name": "<b>&", "map": [format!("P..{gap}..G"), format!("###{gap}###")]});
    Sandbox::new().with("gap.json", level.to_string())
}

#[test]
fn a_win_is_recorded_and_its_route_plotted_with_the_name_as_text() {
    let sandbox = with_gap(2);
    assert_eq!(
        sandbox.json("solve gap.json --json --record win.replay --plot route.svg")["wins"],
        1
    );
    assert_eq!(sandbox.json("replay win.replay --verify")["outcome"], "won");
    let plot = sandbox.read("route.svg");
    assert!(plot.contains("<polyline") && plot.contains("&lt;b&gt;&amp;"));
}

#[test]
fn with_no_win_it_says_how_far_it_got_and_claims_nothing_more() {
    let output = with_gap(40).run("solve gap.json --record win.replay");
    assert_eq!(output.code, 1);
    assert!(
        output.out.contains("px from the goal") && output.out.contains("may still find one"),
        "{}",
        output.out
    );
}

#[test]
fn a_sweep_gives_a_rate_with_its_margin_and_the_expert_beats_chance() {
    let sandbox = Sandbox::new();
    let sweep = |skill: &str| {
        sandbox
            .run(&format!(
                "solve sword-match --runs 8 --json --bot {skill} --plot p.svg"
            ))
            .lines()
            .remove(0)
    };
    let random = sweep("random");
    let expert = sweep("expert");
    assert!(expert["wins"].as_u64() > random["wins"].as_u64());
    assert!(
        expert["runs"] == 8
            && expert["margin"].as_f64() > Some(0.1)
            && sandbox.read("p.svg").contains("allowance")
    );
}

#[test]
fn an_endless_level_reports_scores_and_exits_0_when_its_budget_is_spent() {
    let findings = Sandbox::new().json("solve flappy --runs 100000 --budget 0.3 --json");
    assert!(
        findings["budgetSpent"] == true
            && findings["endless"] == true
            && findings["score"]["max"].is_number()
    );
}

/// The expert does not die in it, and cannot reach its goal.
fn with_marathon() -> Sandbox {
    let level =
        json!({"game": "flappy", "winCondition": [{"event": "pipe_passed", "value": 100_000}]});
    Sandbox::new().with("long.json", level.to_string())
}

#[test]
fn one_levels_json_has_its_figures_at_the_top_and_in_levels() {
    let findings = with_gap(2).json("solve gap.json --runs 2 --json");
    let keys = "game level bot endless runs wins winRate margin interval firstWinningSeed score seconds turns \
        lost lostAtSeconds losses unfinished furthest budgetSeconds budgetSpent";
    for key in keys.split(' ') {
        assert!(
            findings.get(key).is_some() && findings[key] == findings["levels"][0][key],
            "{key}"
        );
    }
    assert_eq!(findings["levels"][0]["id"], "gap");
    assert_eq!(findings["shortSample"], false);
}

#[test]
fn a_short_sample_says_so_and_is_what_asking_for_that_many_runs_gives() {
    let sandbox = Sandbox::new();
    let command = "solve sword-match --bot novice --runs";
    let short = sandbox
        .run(&format!("{command} 100000 --budget 1 --json"))
        .lines()
        .remove(0);
    assert!(
        short["shortSample"] == true && short["runsWanted"] == 100_000,
        "{short}"
    );
    let whole = sandbox
        .run(&format!("{command} {} --json", short["runs"]))
        .lines()
        .remove(0);
    assert_eq!(whole["shortSample"], false);
    for key in [
        "runs", "wins", "winRate", "score", "seconds", "losses", "feats",
    ] {
        assert_eq!(short[key], whole[key], "{key}");
    }
    let text = sandbox.run(&format!("{command} 100000 --budget 0.5")).out;
    assert!(
        text.contains("short") && text.contains("of the 100000 wanted"),
        "{text}"
    );
}

#[test]
fn with_no_run_finished_it_says_so_and_gives_no_rate() {
    let sandbox = with_marathon();
    for runs in ["", "--runs 5"] {
        let command = format!("solve long.json --ticks 100000000 --budget 0.01 {runs}");
        let output = sandbox.run(&format!("{command} --plot long.svg"));
        assert!(
            output.code == 1 && output.out.contains("finished no run"),
            "{}",
            output.out
        );
        assert!(!output.out.contains("0 of 0") && !sandbox.read("long.svg").contains("0 of 0"));
        let findings = sandbox.run(&format!("{command} --json")).lines().remove(0);
        assert!(
            findings["runs"] == 0 && findings["winRate"].is_null(),
            "{findings}"
        );
        assert_eq!(findings["interval"], json!([0.0, 1.0]));
    }
}

#[test]
fn the_median_of_two_runs_is_halfway_between_them() {
    let findings = Sandbox::new()
        .run("solve sword-match --bot novice --runs 2 --json")
        .lines()
        .remove(0);
    let [min, median, max] =
        ["min", "median", "max"].map(|key| findings["score"][key].as_f64().unwrap());
    assert!(min < max);
    assert_eq!(median, (min + max) / 2.0);
}

#[test]
fn it_says_which_stars_the_bot_earned_and_what_it_missed() {
    let road = |par_time: u32| {
        let map = [format!("P{}G", ".".repeat(60)), "#".repeat(62)];
        json!({"game": "platformer", "parTime": par_time, "map": map}).to_string()
    };
    let sandbox = Sandbox::new()
        .with("tight.json", road(1))
        .with("easy.json", road(60));
    let tight = sandbox.json("solve tight.json --json");
    assert_eq!(tight["stars"], 2);
    assert_eq!(tight["missedFeats"], json!(["Within 0:01"]));
    let text = sandbox.run("solve tight.json").out;
    assert!(
        text.contains("stars       2") && text.contains("missed      Within 0:01"),
        "{text}"
    );
    let easy = sandbox.json("solve easy.json --json");
    assert_eq!(easy["stars"], 3);
    assert_eq!(easy["missedFeats"], json!([]));
}

#[test]
fn an_endless_levels_stars_go_by_its_scores() {
    let sandbox = Sandbox::new().with(
        "far.json",
        r#"{"game": "flappy", "starScores": [1, 2, 9000]}"#,
    );
    let findings = sandbox.json("solve far.json --runs 1 --ticks 900 --json");
    assert_eq!(findings["stars"], 2);
    assert_eq!(findings["missedFeats"], json!(["A score of 9000"]));
}

#[test]
fn the_allowance_is_plotted_against_the_limit_of_turns_wherever_that_is_listed() {
    let limits = json!([{"event": "second", "value": 900}, {"event": "chu_qiao", "value": 7}]);
    let plot_of = |limits: &[serde_json::Value]| {
        let level = json!({"mapNo": "map001", "loseWhen": "any", "loseCondition": limits});
        let sandbox = Sandbox::new().with("duel.json", level.to_string());
        sandbox.run("solve duel.json --runs 2 --plot duel.svg");
        sandbox.read("duel.svg")
    };
    let limits = limits.as_array().unwrap();
    assert_eq!(plot_of(limits), plot_of(&limits[1..]));
}

//! `solve`: what it finds, and what it says when it finds nothing.

use crate::Desk;
use serde_json::json;

fn with_gap(tiles: usize) -> Desk {
    let gap = ".".repeat(tiles);
    let level = json!({"game": "platformer", "name": "<b>&", "map": [format!("P..{gap}..G"), format!("###{gap}###")]});
    Desk::new().with("gap.json", level.to_string())
}

#[test]
fn a_win_is_recorded_and_its_route_plotted_with_the_name_as_text() {
    let desk = with_gap(2);
    assert_eq!(desk.json("solve gap.json --json --record win.replay --plot route.svg")["wins"], 1);
    assert_eq!(desk.json("replay win.replay --verify")["outcome"], "won");
    let plot = desk.read("route.svg");
    assert!(plot.contains("<polyline") && plot.contains("&lt;b&gt;&amp;"));
}

#[test]
fn with_no_win_it_says_how_far_it_got_and_claims_nothing_more() {
    let ran = with_gap(40).run("solve gap.json --record win.replay");
    assert_eq!(ran.code, 1);
    assert!(ran.out.contains("px from the goal") && ran.out.contains("may still find one"), "{}", ran.out);
}

#[test]
fn a_sweep_gives_a_rate_with_its_margin_and_the_expert_beats_chance() {
    let desk = Desk::new();
    let sweep = |skill: &str| {
        desk.run(&format!("solve sword-match --runs 8 --json --bot {skill} --plot p.svg")).lines().remove(0)
    };
    let (random, expert) = (sweep("random"), sweep("expert"));
    assert!(expert["wins"].as_u64() > random["wins"].as_u64());
    assert!(
        expert["runs"] == 8
            && expert["margin"].as_f64() > Some(0.1)
            && desk.read("p.svg").contains("allowance")
    );
}

#[test]
fn an_endless_level_reports_scores_and_exits_0_when_its_budget_is_spent() {
    let findings = Desk::new().json("solve flappy --runs 100000 --budget 0.3 --json");
    assert!(
        findings["budgetSpent"] == true
            && findings["endless"] == true
            && findings["score"]["max"].is_number()
    );
}

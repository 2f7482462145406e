//! `daily`, and the links and targets that it gives.

use crate::Sandbox;

#[test]
fn each_event_of_a_day_is_a_target_that_plays_as_the_rival_played_it() {
    let sandbox = Sandbox::new();
    let day = sandbox.json("daily --date 2027-03-14 --bot novice --json");
    assert_eq!(day["date"], "2027-03-14");
    let events = day["events"].as_array().unwrap();
    assert_eq!(events.len(), 5);
    let link = day["link"].as_str().unwrap();
    let verified = sandbox.run(&format!("replay {link} --verify")).lines();
    for (event, verified) in events.iter().zip(verified) {
        let target = event["target"].as_str().unwrap();
        let seed = &event["seed"];
        let mut summary = sandbox.json(&format!("simulate {target} --seed {seed} --bot novice"));
        assert_eq!(summary["game"], event["game"]);
        summary["points"] = event["points"].clone();
        assert_eq!(summary, verified);
    }
}

#[test]
fn a_date_that_does_not_exist_is_named() {
    let sandbox = Sandbox::new();
    for date in ["2027-02-29", "14/03/2027", "1969-12-31", "tomorrow"] {
        let output = sandbox.run(&format!("daily --date {date}"));
        assert_eq!(output.code, 2, "{date}");
        assert!(output.err.contains("YYYY-MM-DD"), "{}", output.err);
        let output = sandbox.run(&format!("simulate flappy/pentathlon-{date}"));
        assert_eq!(output.code, 1, "{date}");
    }
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    let sandbox = Sandbox::new();
    let day = sandbox.json("daily --date 2027-03-14 --bot random --json");
    let link = day["link"].as_str().unwrap();
    let output = sandbox.run(&format!("replay {} --verify", &link[..link.len() - 9]));
    assert_eq!((output.code, output.out.as_str()), (1, ""));
}

//! What is proven, and what goes into the site.

use super::*;
use crate::catalogue::campaign::{Prover, WebPlayer, is_published_site};
use crate::run::{Pilot, Replay, Setup, Skill};
use std::io::{Cursor, Read};
use std::rc::Rc;

const WALLED_OFF: &str = r######"{"game": "platformer", "map": ["#####", "P.#.G", "#####"]}"######;

fn proved(files: Vec<File>, seconds: f64) -> Prover {
    let campaign = Rc::new(open(files));
    let levels = campaign.review(&catalogue()).levels;
    let mut prover = Prover::new(campaign, levels, seconds);
    while prover.level_in_hand().is_some() {
        // Where there is no time for a win, the bot takes no step.
        prover.work(seconds * 1000.0);
    }
    prover
}

fn refusals(prover: &Prover) -> String {
    prover.refusals().iter().map(ToString::to_string).collect()
}

fn win_of_a() -> String {
    let level = open(files_with(json!(["a.json"]), Vec::new()))
        .level(0, &catalogue())
        .unwrap();
    let mut autoplay = level
        .rules
        .autoplay(Setup::seeded(1), Pilot::Bot(Skill::Expert));
    autoplay.play_until(600);
    Replay::of(autoplay.run()).to_text()
}

fn text_in(zip: &[u8], name: &str) -> String {
    let mut archive = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let mut text = String::new();
    archive
        .by_name(name)
        .unwrap()
        .read_to_string(&mut text)
        .unwrap();
    text
}

fn site_of(files: Vec<File>) -> Vec<u8> {
    let prover = proved(files, 60.0);
    assert_eq!(refusals(&prover), "");
    WebPlayer::of_source_files()
        .publish(&prover.campaign)
        .unwrap()
}

#[test]
fn each_level_with_no_win_is_refused_even_if_it_is_optional() {
    let levels =
        json!(["a.json", "shut.json", {"file": "shut.json", "id": "side", "optional": true}]);
    let prover = proved(
        files_with(levels, vec![file("shut.json", WALLED_OFF)]),
        60.0,
    );
    assert_eq!(prover.refusals().len(), 2);
    assert_says(&refusals(&prover), "wins/shut.replay");
}

#[test]
fn a_replay_proves_a_level_that_the_bot_does_not_win() {
    let with = |others| proved(files_with(json!(["a.json"]), others), 0.0);
    assert_says(&refusals(&with(Vec::new())), "no win was found for `a`");
    let prover = with(vec![file("wins/a.replay", win_of_a())]);
    assert_eq!(
        (refusals(&prover).as_str(), prover.by_replay_count),
        ("", 1)
    );
}

#[test]
fn a_win_on_another_level_proves_nothing() {
    let others = vec![
        file("shut.json", WALLED_OFF),
        file("wins/shut.replay", win_of_a()),
    ];
    let prover = proved(files_with(json!(["shut.json"]), others), 60.0);
    assert_says(&refusals(&prover), "no win was found");
    assert_says(
        &prover.notes[0].to_string(),
        "does not win the level as it is now",
    );
}

#[test]
fn the_wins_must_earn_the_stars_that_the_way_on_asks_for() {
    let slow = r#"{"game": "platformer", "parTime": 1, "map": ["P..............................G", "================================"]}"#;
    let levels = json!(["slow.json", {"file": "a.json", "stars": 3}]);
    let prover = proved(files_with(levels, vec![file("slow.json", slow)]), 60.0);
    assert_says(&refusals(&prover), "too few stars to open `a`");
}

#[test]
fn the_site_holds_only_what_the_campaign_uses_and_opens_as_that_campaign() {
    let others = vec![
        file("art/fruit.svg", SQUARE),
        file("private/notes.json", "{}"),
        file("me.png", png(1, 1)),
    ];
    let site = site_of(files_with(json!(["a.json"]), others));
    assert!(is_published_site(&site));
    let inside = Files::of_zip("", &site).unwrap();
    assert_eq!(
        inside.paths().collect::<Vec<_>>(),
        ["a.json", "art/fruit.svg", "campaign.json"]
    );
    assert_says(&text_in(&site, "offline.js"), r#"FILES = ["campaign.zip","#);
}

#[test]
fn a_new_edition_has_a_new_offline_copy_and_the_same_saves() {
    let [first, second] = [json!(["a.json"]), json!(["b.json", "a.json"])]
        .map(|levels| site_of(files_with(levels, Vec::new())));
    assert_ne!(
        text_in(&first, "offline.js"),
        text_in(&second, "offline.js")
    );
    assert_eq!(
        text_in(&first, "index.html"),
        text_in(&second, "index.html")
    );
}

#[test]
fn a_campaigns_words_are_never_markup_in_its_page() {
    let words = r#""'></title><script>x()</script><!-- /logo --><!-- canvas -->&lt;"#;
    let outline = json!({"id": words, "title": words, "author": words, "describe": words, "chapters": [{"levels": ["a.json"]}]});
    let site = site_of(vec![
        file("campaign.json", outline.to_string()),
        file("a.json", STROLL),
    ]);
    let page = text_in(&site, "index.html");
    let escaped = "&quot;&#39;&gt;&lt;/title&gt;&lt;script&gt;x()&lt;/script&gt;&lt;!-- /logo --&gt;&lt;!-- canvas --&gt;&amp;lt;";
    assert_eq!(page.matches(escaped).count(), 5);
    assert!(!page.replace(escaped, "").contains("x()"));
}

//! `campaign.json`: how it is read, and what opens what.

use super::*;
use crate::catalogue::campaign::{is_campaign_file, starter_files};

fn with_outline(text: impl AsRef<[u8]>) -> Vec<File> {
    vec![file("campaign.json", text), file("levels/a.json", STROLL)]
}

#[test]
fn the_starter_has_no_problem_and_each_has_an_id_of_its_own() {
    assert_eq!(problems_of(starter_files("Mine")), "");
    let [one, other] = ["Mine", "Mine"].map(|title| open(starter_files(title)).outline);
    assert_eq!(one.title.as_written(), "Mine");
    assert_ne!(one.id, other.id);
}

#[test]
fn a_card_may_be_only_its_text_in_each_language_and_a_name_is_never_translated() {
    let outline = json!({
        "title": "Eclipse", "author": {"de": "König", "en-GB": "King", "en": ""},
        "chapters": [{"levels": ["levels/a.json"]}],
        "ending": [{"en": "Fin", "zh-Hans": "完"}], "credits": ["Crow"],
    });
    let files = with_outline(outline.to_string());
    assert_eq!(problems_of(files.clone()), "");
    let outline = open(files).outline;
    crate::text::set_language("zh-Hans");
    let texts = [
        &outline.title,
        &outline.credits[0].name,
        &outline.ending[0].text,
    ];
    assert_eq!(texts.map(ToString::to_string), ["Eclipse", "Crow", "完"]);
    assert_eq!(outline.author.as_written(), "King");
}

#[test]
fn a_file_as_people_save_it_is_the_same_campaign() {
    let clean = r#"{"title": "灵剑", "chapters": [{"levels": [{"file": "levels/a.json", "optional": false, "stars": 0}]}]}"#;
    let typed = "// mine\r\n{\"Title\": \"灵剑\", \"CHAPTERS\": [{\"Levels\": [{\"File\": \".\\\\Levels\\\\A.JSON\", \"Optional\": \"false\", \"stars\": \"0\",},],},],}\r\n";
    let utf_16: Vec<u8> = format!("\u{feff}{typed}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let key_of = |files| open(files).outline.key_of(0);
    for bytes in [
        typed.as_bytes(),
        format!("\u{feff}{typed}").as_bytes(),
        &utf_16,
    ] {
        assert_eq!(problems_of(with_outline(bytes)), "");
        assert_eq!(key_of(with_outline(bytes)), key_of(with_outline(clean)));
    }
}

#[test]
fn each_mistake_is_named_where_it_is_written() {
    let cases = [
        (
            json!(["a.json", "d.json"]),
            "has no file `d.json`; did you mean",
        ),
        (
            json!(["../a.json"]),
            "`../a.json` leads out of the campaign",
        ),
        (json!(["/etc/hostname"]), "leads out of the campaign"),
        (json!(["C:\\a.json"]), "leads out of the campaign"),
        (json!(["a.json", "a.json"]), "two levels have the id `a`"),
        (
            json!([{"file": "a.json", "needs": ["bb"]}]),
            "no level has the id `bb`",
        ),
        (
            json!([{"file": "a.json", "needs": ["b"]}, "b.json"]),
            "`a` can never be opened",
        ),
        (
            json!(["a.json", {"file": "b.json", "stars": 4}]),
            "`b` can never be opened",
        ),
        (
            json!([{"file": "a.json", "optional": true}]),
            "every level is optional",
        ),
        (
            json!([{"file": "a.json", "befor": []}]),
            "did you mean `before`?",
        ),
        (json!([{"file": "a.json", "before": "Hello"}]), "`before`"),
        (
            json!([{"file": "a.json", "before": [{"picture": "b.json"}]}]),
            "must be an SVG or a PNG",
        ),
        (json!([{"id": "a"}]), "`file`"),
        (json!([]), "from 1 to 1000 levels"),
    ];
    for (levels, words) in cases {
        let problems = problems_of(files_with(levels, Vec::new()));
        assert_says(&problems, words);
        assert_says(&problems, "campaign.json:1:");
        assert!(!problems.contains("campaign.json:1:1:"), "{problems}");
    }
    assert_says(&problems_of(with_outline("")), "the file is empty\n");
    assert_says(
        &problems_of(with_outline(r#"{"version": 2}"#)),
        "update Pentacade",
    );
    assert_says(
        &problems_of(with_outline("{\"title\"：\"a\"}")),
        "campaign.json:1:9",
    );
}

#[test]
fn a_pack_gives_one_level_by_its_id_and_an_endless_level_cannot_bar_the_way() {
    let others = || {
        let pack = format!(r#"{{"one": {STROLL}, "two": {STROLL}}}"#);
        vec![
            file("pack.json", pack),
            file("endless.json", r#"{"game": "flappy"}"#),
        ]
    };
    let check = |levels| problems_of(files_with(levels, others()));
    assert_eq!(
        check(json!(["pack.json#two", {"file": "endless.json", "optional": true}])),
        ""
    );
    assert_says(&check(json!(["pack.json"])), "pack.json#one");
    assert_says(&check(json!(["pack.json#tow"])), "did you mean `two`?");
    assert_says(&check(json!(["endless.json"])), "could never get past it");
}

#[test]
fn a_level_opens_after_the_last_needed_one_or_after_what_it_names() {
    let levels = json!([
        "a.json",
        {"file": "b.json", "optional": true, "stars": 2},
        "c.json",
        {"file": "a.json", "id": "free", "needs": []},
    ]);
    let outline = open(files_with(levels, Vec::new())).outline;
    let open_after =
        |wins: [Option<u8>; 4]| [0, 1, 2, 3].map(|index| outline.is_open(index, &wins));
    assert_eq!(open_after([None; 4]), [true, false, false, true]);
    assert_eq!(
        open_after([Some(1), None, None, None]),
        [true, false, true, true]
    );
    assert_eq!(open_after([Some(1), None, None, Some(1)]), [true; 4]);
    assert_eq!(
        open_after([None, None, Some(1), None]),
        [true, false, true, true]
    );
    assert!(outline.is_finished(&[Some(1), None, Some(1), Some(1)]));
    assert!(!outline.is_finished(&[Some(3), Some(3), Some(3), None]));
}

#[test]
fn opening_two_hundred_levels_reads_none_and_playing_one_reads_only_that() {
    let paths: Vec<String> = (0..200)
        .map(|number| format!("levels/{number}.json"))
        .collect();
    let levels = paths.iter().map(|path| file(path, STROLL)).collect();
    let campaign = open(files_with(json!(paths), levels));
    assert_eq!(campaign.outline.levels.len(), 200);
    assert_eq!(campaign.files.used_paths(), ["campaign.json"]);
    assert_eq!(campaign.level(150, &catalogue()).unwrap().info().id, "150");
    assert_eq!(
        campaign.files.used_paths(),
        ["campaign.json", "levels/150.json"]
    );
}

#[test]
fn a_level_or_a_pack_that_is_called_campaign_json_is_still_that() {
    let pack = format!(r#"{{"chapters": {STROLL}, "title": {STROLL}}}"#);
    for level in [STROLL, &pack, r#"{"game": "flappy" "name": "broken"}"#] {
        assert!(
            !is_campaign_file("campaign.json", level.as_bytes()),
            "{level}"
        );
    }
    assert!(is_campaign_file(
        "mine/Campaign.JSON",
        br#"{"title": "broken" "chapters": []}"#
    ));
}

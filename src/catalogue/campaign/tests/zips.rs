//! Zips as people make them, and as they should not be.

use super::*;
use crate::catalogue::campaign::archive::pack;
use crate::engine::rng::Rng;

fn sound_files() -> Vec<File> {
    files_with(json!(["a.json"]), vec![file("art/fruit.svg", SQUARE)])
}

fn refusal(files: &[File]) -> String {
    Files::of_zip("", &pack(files, ""))
        .err()
        .unwrap()
        .to_string()
}

#[test]
fn a_zipped_folder_opens_with_whatever_an_archiver_adds() {
    let within = |(path, bytes): File| (format!("My game\\{}", path.replace('/', "\\")), bytes);
    let mut files: Vec<File> = sound_files().into_iter().map(within).collect();
    files.push(file("__MACOSX/My game/._campaign.json", "\0"));
    files.push(file("My game/art/.DS_Store", "\0"));
    files.push(file("My game/art/fruit.svg:Zone.Identifier", ""));
    files.push(file("~$notes.docx", ""));
    files.push(file("My game/XXX.json", STROLL));
    // Packed as ASCII, the name has no UTF-8 flag.
    let mut zip = pack(&files, "");
    while let Some(at) = zip.windows(8).position(|bytes| bytes == b"XXX.json") {
        zip[at..at + 3].copy_from_slice("门".as_bytes());
    }
    let files = Files::of_zip("", &zip).unwrap();
    assert_eq!(
        files.paths().collect::<Vec<_>>(),
        [
            "a.json",
            "art/fruit.svg",
            "b.json",
            "c.json",
            "campaign.json",
            "门.json"
        ]
    );
}

#[test]
fn an_entry_that_leads_out_refuses_the_whole_zip() {
    for path in [
        "../evil.json",
        "art/../../evil.json",
        "/evil.json",
        "C:\\evil.json",
        "..\\evil.txt",
    ] {
        let files = [sound_files(), vec![file(path, "{}")]].concat();
        assert_says(&refusal(&files), "leads out of the campaign");
    }
}

#[test]
fn a_zip_past_a_limit_is_refused_before_it_is_unpacked() {
    let many: Vec<File> = (0..2001)
        .map(|number| file(&format!("{number}.json"), ""))
        .collect();
    assert_says(&refusal(&many), "limit of 2000 files");
    let large = [sound_files(), vec![file("big.wav", vec![0; 25 << 20])]].concat();
    assert_says(&refusal(&large), "limit of 24 MB");
    assert_says(
        &refusal(&[file("campaign.zip", pack(&large, ""))]),
        "limit of 24 MB",
    );
    assert_says(&refusal(&[file("a.json", STROLL)]), "no campaign.json");
}

#[test]
fn an_entry_that_is_larger_than_it_says_is_not_unpacked() {
    let mut zip = pack(&[file("campaign.json", vec![b' '; 1 << 20])], "");
    let size = (1_u32 << 20).to_le_bytes();
    while let Some(at) = zip.windows(4).position(|bytes| bytes == size) {
        zip[at..at + 4].copy_from_slice(&9_u32.to_le_bytes());
    }
    assert_says(
        &Files::of_zip("", &zip).err().unwrap().to_string(),
        "the zip",
    );
}

#[test]
fn no_damage_to_a_zip_or_to_a_file_in_it_is_a_panic() {
    let catalogue = catalogue();
    let tune = crate::engine::embedded::get("assets/sound/menu/tunes/arcade.json").unwrap();
    let others = vec![
        file("art/fruit.svg", SQUARE),
        file("art/key.png", png(8, 8)),
        file("sound/jump.wav", wav(100, 8000, 16)),
        file(
            "sound/dash.ogg",
            include_bytes!("../../../../tests/sounds/440-hz-on-the-left.ogg"),
        ),
        file("sound/tunes/arcade.json", tune),
    ];
    let whole = files_with(
        json!([{"file": "a.json", "before": ["Hi"], "needs": []}]),
        others,
    );
    let mut refused_count = 0;
    for seed in 0..400 {
        let mut rng = Rng::new(seed);
        let mut files = whole.clone();
        let mut zip = pack(&files, "");
        let index = rng.below(files.len() as u32) as usize;
        let bytes = if seed % 4 == 0 {
            &mut zip
        } else {
            &mut files[index].1
        };
        for _ in 0..=rng.below(3) {
            let at = rng.below(bytes.len() as u32) as usize;
            bytes[at] = rng.bits() as u8;
        }
        let opened = if seed % 4 == 0 {
            Files::of_zip("", &zip)
        } else {
            Ok(Files::in_memory("", files))
        };
        let contents = opened.map(|files| Campaign::open(files, &catalogue).review(&catalogue));
        refused_count +=
            usize::from(!contents.is_ok_and(|contents| contents.first_error().is_none()));
    }
    assert!((200..400).contains(&refused_count), "{refused_count}");
}

//! In every language, and in one that is 40% longer than English, no text of ours is cut, lies over
//! another or is left in English: on a desktop and on a phone either way up, at either size of text.

mod designers;
mod games;
mod menus;

use super::driver::Driver;
use super::phones::{ON_ITS_SIDE, UPRIGHT, phone};
use crate::engine::math::{Rect, Vec2, vec2};
use crate::gfx::{Gfx, Gpu};
use crate::scenes::Route;
use crate::text::pseudo::{PSEUDO, has_english, set_pseudo_language};
use crate::text::{ENGLISH, language, languages, set_language};
use crate::ui::MenuInput;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use tempfile::{TempDir, tempdir};

const DESKTOP: Vec2 = vec2(1280.0, 720.0);
/// Lines of text may touch by this share of the shorter one's height, since few letters fill it.
const SLACK: f32 = 0.2;

struct Proofreader {
    gfx: Gfx,
    /// What the test itself has written, as a designer would, and names that are the same everywhere.
    own_words: BTreeSet<String>,
    faults: BTreeSet<String>,
}

fn overlap(first: Rect, second: Rect) -> bool {
    let shared = first.max.min(second.max) - first.min.max(second.min);
    shared.min_element() > SLACK * first.size().y.min(second.size().y).min(20.0)
}

impl Proofreader {
    /// Of the frame that was drawn last. For play, where words drift over each other.
    fn read_words(&mut self, place: &str) {
        let tag = language();
        for text in &self.gfx.texts_cut {
            self.faults.insert(format!("{tag} {place} cuts: {text}"));
        }
        // One may be part of another, so the longest go first.
        let mut own_words = Vec::from_iter(&self.own_words);
        own_words.sort_by_key(|words| Reverse(words.len()));
        let without = |text: String, words: &&String| text.replace(*words, "");
        for text in self.gfx.texts_drawn.iter().filter(|_| tag == PSEUDO) {
            if has_english(text) && has_english(&own_words.iter().fold(text.clone(), without)) {
                self.faults.insert(format!("{place} has English: {text}"));
            }
        }
    }

    fn read_page(&mut self, place: &str) {
        self.read_words(place);
        let areas = &self.gfx.text_areas;
        for (index, (first, area)) in areas.iter().enumerate() {
            // The same words twice are a glow or a shadow.
            let is_over = |(text, other): &&(String, Rect)| text != first && overlap(*area, *other);
            for (second, _) in areas[..index].iter().filter(is_over) {
                // A team's countdown is drawn over the players, and so over the numbers on their badges.
                if first.len() == 1 && second.len() == 1 {
                    continue;
                }
                self.faults.insert(format!(
                    "{} {place} overlaps: {first} | {second}",
                    language()
                ));
            }
        }
    }
}

#[track_caller]
fn in_every_language(read: impl Fn(&mut Proofreader)) {
    let mut proofreader = Proofreader {
        gfx: Gfx::new(Gpu::Absent),
        own_words: BTreeSet::from(["example.org/arcade".into()]),
        faults: BTreeSet::new(),
    };
    set_pseudo_language();
    read(&mut proofreader);
    for language in languages() {
        set_language(language.tag);
        read(&mut proofreader);
    }
    set_language(ENGLISH);
    let faults = Vec::from_iter(proofreader.faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

struct Reader<'a> {
    driver: Driver,
    proofreader: &'a mut Proofreader,
    folder: TempDir,
}

impl Reader<'_> {
    fn allow(&mut self, words: &[impl ToString]) {
        self.proofreader
            .own_words
            .extend(words.iter().map(ToString::to_string));
    }

    fn open(&mut self, route: Route) {
        self.driver.go_to(route);
    }

    fn read(&mut self) {
        let place = format!("{} {}", self.driver.window, self.driver.status["scene"]);
        for text_scale in [1.0, 1.25] {
            self.proofreader.gfx.text_scale = text_scale;
            self.driver.draw(&mut self.proofreader.gfx);
            assert!(!self.proofreader.gfx.texts_drawn.is_empty());
            self.proofreader.read_page(&place);
        }
    }

    /// Lets a dialog pop in and count up first.
    fn read_settled(&mut self) {
        self.driver.wait(45);
        self.read();
    }

    /// With the focus on each button in turn, since a screen may say more about that one.
    fn read_each_button(&mut self) {
        let buttons = self.driver.status["buttons"].as_array().unwrap().clone();
        for button in buttons {
            let at = self.driver.place_of(button["label"].as_str().unwrap());
            self.driver
                .frame(|devices| devices.input.menu.push(MenuInput::Hover(at)));
            self.read();
        }
    }
}

#[track_caller]
fn proofread(read_screens: impl Fn(&mut Reader)) {
    in_every_language(|proofreader| {
        for window in [UPRIGHT, ON_ITS_SIDE, DESKTOP] {
            let folder = tempdir().unwrap();
            let profile = fs::read("tests/frozen/v1/profile.json").unwrap();
            fs::write(folder.path().join("profile.json"), profile).unwrap();
            let mut driver = phone(folder.path(), window, Route::Settings("flappy"));
            if window == DESKTOP {
                driver.click(Vec2::ZERO);
            }
            read_screens(&mut Reader {
                driver,
                proofreader,
                folder,
            });
        }
    });
}

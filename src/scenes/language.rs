//! Which language the arcade is in: the command's or the address's, or else the setting's, or else the system's.

use super::Arcade;
use crate::engine::embedded;
use crate::gfx::Gfx;
use crate::platform;
use crate::text::{self, ENGLISH, language_for, languages};

#[derive(Default)]
pub struct LanguageChoice {
    /// From `--lang` or `?lang=`, until the player changes the setting.
    pub given: Option<&'static str>,
    /// `None` stands for English.
    pub of_system: Option<&'static str>,
}

impl Arcade {
    /// `None` if it follows the system.
    pub(super) fn chosen_language(&self) -> Option<&'static str> {
        let setting = self.profile().settings.language.as_deref();
        let in_settings = || Some(language_for(setting?)?.tag);
        self.language.given.or_else(in_settings)
    }

    /// Steps through "automatic" and each language.
    pub(super) fn step_language(&mut self, step: i32) {
        let tags = languages().iter().map(|language| Some(language.tag));
        let choices: Vec<Option<&str>> = std::iter::once(None).chain(tags).collect();
        let now = choices
            .iter()
            .position(|&tag| tag == self.chosen_language());
        let tag = choices[super::layout::around(now.unwrap_or(0), step, choices.len())];
        self.language.given = None;
        self.store
            .change_settings(|settings| settings.language = tag.map(String::from));
        self.follow_language();
    }

    /// Call it once a frame. On the page, a language comes into use once its words have been fetched.
    pub fn follow_language(&mut self) {
        let tag = self
            .chosen_language()
            .or(self.language.of_system)
            .unwrap_or(ENGLISH);
        let has_arrived = |pack: String| {
            tag != ENGLISH && platform::take_pack(&pack).is_some_and(embedded::add_pack)
        };
        let mut has_news = has_arrived(format!("text-{tag}"));
        let common = embedded::get(&format!("assets/text/{tag}/common.ftl"));
        let is_ready = common.is_none_or(|bytes| !bytes.is_empty());
        // The words of the levels and the editor are not needed before the games.
        has_news |= embedded::has_games() && has_arrived(format!("text-{tag}-more"));
        if is_ready && (has_news || text::language() != tag) {
            text::set_language(tag);
            platform::set_page_language(tag);
        }
    }
}

/// Gives `gfx` the logos and fonts of the language in use. Returns whether they have changed.
pub fn dress_in_language(gfx: &mut Gfx) -> bool {
    let tag = text::language();
    if gfx.language() == tag {
        return false;
    }
    // A designer's level may be in any script, so the other languages' fonts come after its own.
    let (own, others): (Vec<_>, Vec<_>) = languages().iter().partition(|each| each.tag == tag);
    let all = own.into_iter().chain(others);
    let fonts: Vec<String> = all.flat_map(|language| language.fonts.clone()).collect();
    gfx.set_language(tag, &fonts);
    true
}

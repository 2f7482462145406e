//! The languages that there are, each a folder of `assets/text`, and which of them a locale asks for.

use crate::engine::embedded;
use serde::Deserialize;
use std::sync::LazyLock;

pub const ENGLISH: &str = "en";

/// A language's `language.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LanguageInfo {
    /// Its folder's name.
    #[serde(skip)]
    pub tag: &'static str,
    /// In itself.
    pub name: String,
    /// Each also stands for the locales that add to it, as `zh` does for `zh-SG`.
    locales: Vec<String>,
    /// The system's fonts that have its script in its own regional forms, the best first.
    #[serde(default)]
    pub fonts: Vec<String>,
}

static LANGUAGES: LazyLock<Vec<LanguageInfo>> = LazyLock::new(|| {
    let mut languages = Vec::new();
    for (path, _) in embedded::under("assets/text/") {
        if let Some(tag) = path["assets/text/".len()..].strip_suffix("/language.json") {
            languages.extend(embedded::json(path).map(|info| LanguageInfo { tag, ..info }));
        }
    }
    languages
});

/// In order of tag.
pub fn languages() -> &'static [LanguageInfo] {
    &LANGUAGES
}

/// `zh_TW.UTF-8` gives `zh-tw-`, so that one starts with another only at a whole subtag.
fn subtags(locale: &str) -> String {
    let bare = locale.trim().split(['.', '@']).next().unwrap_or_default();
    bare.to_lowercase().replace('_', "-") + "-"
}

/// The one that names the locale most closely. `assets/web/language.js` does the same for the page's own words.
pub fn language_for(locale: &str) -> Option<&'static LanguageInfo> {
    let wanted = subtags(locale);
    let closeness = |language: &LanguageInfo| {
        let named = language.locales.iter().map(|known| subtags(known));
        named
            .filter(|known| wanted.starts_with(known))
            .map(|known| known.len())
            .max()
    };
    let candidates = languages()
        .iter()
        .filter(|language| closeness(language).is_some());
    candidates.max_by_key(|language| closeness(language))
}

/// The tag for the first of a player's locales that has a language.
pub fn first_known(locales: &[String]) -> &'static str {
    let known = locales.iter().find_map(|locale| language_for(locale));
    known.map_or(ENGLISH, |language| language.tag)
}

/// How well a designer's text in `locale` suits a reader of `tag`. Higher is better.
pub fn suitability(locale: &str, tag: &str) -> u8 {
    let primary = |locale: &str| subtags(locale).split('-').next().map(String::from);
    if subtags(locale) == subtags(tag) {
        4
    } else if language_for(locale).is_some_and(|language| language.tag == tag) {
        3
    } else if primary(locale) == primary(tag) {
        2
    } else {
        u8::from(primary(locale) == primary(ENGLISH))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taiwan_hong_kong_and_macao_are_traditional_and_a_script_outranks_a_region() {
        let cases = [
            ("zh zh-CN zh_CN.UTF-8 zh-SG zh-Hans-HK ZH-hans", "zh-Hans"),
            (
                "zh-TW zh_HK.Big5 zh-MO zh-Hant zh-Hant-CN yue-HK",
                "zh-Hant",
            ),
            ("en-GB C C.UTF-8 POSIX fr zha", "en"),
        ];
        for (locales, tag) in cases {
            for locale in locales.split(' ') {
                assert_eq!(first_known(&[locale.into()]), tag, "{locale}");
            }
        }
        assert_eq!(
            first_known(&["fr".into(), "zh-TW".into(), "en".into()]),
            "zh-Hant"
        );
    }
}

//! The player's keyboard layout. A `KeyCode` is a position, so WASD is the same four keys in Paris
//! and in Moscow. The layout says what is printed on them.

use super::KeyCode;
use crate::platform::{Legends, PRINTING_KEYS};
use std::cell::Cell;

thread_local! {
    static LEGENDS: Cell<Legends> = const { Cell::new([None; PRINTING_KEYS.len()]) };
}

pub fn set_layout(legends: Legends) {
    LEGENDS.set(legends);
}

impl KeyCode {
    /// What is printed on the player's key. `None` for a key such as Enter.
    pub(super) fn legend(self) -> Option<char> {
        let us_legend = self.us_legend()?;
        // A French keyboard needs Shift for its digits, but shows them.
        if us_legend.is_ascii_digit() {
            return Some(us_legend);
        }
        Some(self.printed_char().unwrap_or(us_legend))
    }

    pub(super) fn us_legend(self) -> Option<char> {
        Some(PRINTING_KEYS[self.printing_index()?].us_legend)
    }

    /// The shortcut that the key at this position stands for: `Z` for the key that prints a Z.
    /// A key of another alphabet stands for the Latin letter that shares it.
    pub fn as_shortcut(self) -> Self {
        let printed = match self.printed_char() {
            // The two share a key in the US, and both mean "more".
            Some('+') => '=',
            Some(printed) => printed.to_ascii_lowercase(),
            None => return self,
        };
        let same_on_us_keyboard = PRINTING_KEYS.iter().find(|key| key.us_legend == printed);
        same_on_us_keyboard.map_or(self, |key| key.position.into())
    }

    fn printed_char(self) -> Option<char> {
        let printed = LEGENDS.get()[self.printing_index()?]?;
        let is_visible = !printed.is_control() && !printed.is_whitespace();
        is_visible.then_some(printed)
    }

    fn printing_index(self) -> Option<usize> {
        PRINTING_KEYS
            .iter()
            .position(|key| Self::from(key.position) == self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRENCH: &str = "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!";
    const GERMAN: &str = "1234567890ß´qwertzuiopü+asdfghjklöä^#yxcvbnm,.-";
    const RUSSIAN: &str = "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.";

    fn use_layout(printed: &str) {
        let legends: Vec<Option<char>> = printed.chars().map(Some).collect();
        set_layout(legends.try_into().unwrap());
    }

    fn labels(keys: &[KeyCode]) -> String {
        keys.iter().map(|key| key.label().to_string()).collect()
    }

    #[test]
    fn keys_are_labelled_by_the_layout() {
        let keys = [KeyCode::W, KeyCode::A, KeyCode::Key1, KeyCode::Minus];
        assert_eq!(labels(&keys), "WA1-");
        use_layout(FRENCH);
        assert_eq!(labels(&keys), "ZQ1)");
        use_layout(GERMAN);
        assert_eq!(labels(&keys), "WA1ß");
        use_layout(RUSSIAN);
        assert_eq!(labels(&keys), "ЦФ1-");
    }

    #[test]
    fn shortcuts_go_by_letter() {
        use_layout(FRENCH);
        assert_eq!(KeyCode::W.as_shortcut(), KeyCode::Z);
        assert_eq!(KeyCode::Z.as_shortcut(), KeyCode::W);
        assert_eq!(KeyCode::M.as_shortcut(), KeyCode::Comma);
        use_layout(GERMAN);
        assert_eq!(KeyCode::Y.as_shortcut(), KeyCode::Z);
        assert_eq!(KeyCode::RightBracket.as_shortcut(), KeyCode::Equal);
        use_layout(RUSSIAN);
        assert_eq!(KeyCode::Z.as_shortcut(), KeyCode::Z);
        assert_eq!(KeyCode::Enter.as_shortcut(), KeyCode::Enter);
        assert_eq!(KeyCode::Z.shortcut_label().to_string(), "Z");
    }
}

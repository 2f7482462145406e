//! What players call the keys and buttons that the code knows by miniquad's names.

const NAMES: [(&str, &str); 38] = [
    ("MouseLeft", "Click"),
    ("MouseRight", "Right click"),
    ("MouseMiddle", "Middle click"),
    ("MouseUnknown", "Side button"),
    ("Escape", "Esc"),
    ("Apostrophe", "'"),
    ("Comma", ","),
    ("Minus", "-"),
    ("Period", "."),
    ("Slash", "/"),
    ("Semicolon", ";"),
    ("Equal", "="),
    ("LeftBracket", "["),
    ("RightBracket", "]"),
    ("Backslash", "\\"),
    ("GraveAccent", "`"),
    ("World1", "Extra key 1"),
    ("World2", "Extra key 2"),
    ("LeftControl", "Left Ctrl"),
    ("RightControl", "Right Ctrl"),
    ("LeftSuper", "Left Win/Cmd"),
    ("RightSuper", "Right Win/Cmd"),
    ("KpDecimal", "Num ."),
    ("KpDivide", "Num /"),
    ("KpMultiply", "Num *"),
    ("KpSubtract", "Num -"),
    ("KpAdd", "Num +"),
    ("KpEqual", "Num ="),
    ("PadLB", "LB"),
    ("PadRB", "RB"),
    ("PadLT", "LT"),
    ("PadRT", "RT"),
    ("PadLS", "Left stick click"),
    ("PadRS", "Right stick click"),
    ("PadUp", "D-pad up"),
    ("PadDown", "D-pad down"),
    ("PadLeft", "D-pad left"),
    ("PadRight", "D-pad right"),
];

pub fn button_name(button: &str) -> String {
    if let Some((_, name)) = NAMES.iter().find(|(raw, _)| *raw == button) {
        return name.to_string();
    }
    if let Some(key) = button.strip_prefix("Kp") {
        return format!("Num {key}");
    }
    // Such as "PageUp" and "LeftShift".
    let words = button.trim_start_matches("Pad").trim_start_matches("Key");
    let mut name = String::new();
    for letter in words.chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push(' ');
        }
        name.push(letter);
    }
    name
}

#[cfg(test)]
mod tests {
    use super::button_name;

    #[test]
    fn buttons_are_named_as_they_are_labelled() {
        let raw = [
            "MouseMiddle",
            "Key7",
            "Kp7",
            "KpEnter",
            "LeftShift",
            "PageDown",
            "Comma",
            "PadRight",
            "F2",
        ];
        let shown = [
            "Middle click",
            "7",
            "Num 7",
            "Num Enter",
            "Left Shift",
            "Page Down",
            ",",
            "D-pad right",
            "F2",
        ];
        assert_eq!(raw.map(button_name), shown);
    }
}

//! Splits names into words, however they are spelled.

/// Longer names are sentences, and the start of one says enough.
const MAX_LETTERS: usize = 80;

/// In lower case and singular: `BGWalls2` is `bg`, `wall`.
pub fn split(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().take(MAX_LETTERS).collect();
    let mut words = Vec::new();
    for run in letters.split(|letter| !letter.is_alphabetic()) {
        let mut start = 0;
        for end in 1..=run.len() {
            if end == run.len() || starts_a_word(run, end) {
                let word: String = run[start..end].iter().collect();
                words.push(singular(&word.to_lowercase()));
                start = end;
            }
        }
    }
    words
}

fn starts_a_word(run: &[char], index: usize) -> bool {
    let before = run[index - 1];
    let letter = run[index];
    // Chinese has no spaces, so each character is a word, and its words are phrases.
    let has_case = |letter: char| letter.is_lowercase() || letter.is_uppercase();
    if !has_case(before) || !has_case(letter) {
        return true;
    }
    let ends_an_acronym = run.get(index + 1).is_some_and(|next| next.is_lowercase());
    letter.is_uppercase() && (before.is_lowercase() || ends_an_acronym)
}

/// It need not be a real word, so long as a word and its plural give the same.
fn singular(word: &str) -> String {
    const ENDINGS: [(&str, &str); 8] = [
        ("ies", "y"),
        ("ie", "y"),
        ("sses", "ss"),
        ("shes", "sh"),
        ("ches", "ch"),
        ("xes", "x"),
        ("ss", "ss"),
        ("s", ""),
    ];
    for (ending, replacement) in ENDINGS {
        if let Some(stem) = word.strip_suffix(ending) {
            return format!("{stem}{replacement}");
        }
    }
    word.to_owned()
}

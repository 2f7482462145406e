//! Breaks text of any script into lines that fit a box.

use crate::engine::math::Vec2;
use unicode_bidi::BidiInfo;
use unicode_linebreak::{BreakOpportunity, linebreaks};

/// In ems.
pub const LINE_HEIGHT: f32 = 1.25;
const MIN_SIZE: f32 = 11.0;
const MIN_NARROWING: f32 = 0.6;

pub struct Layout {
    /// Each from left to right, as it is drawn.
    pub lines: Vec<String>,
    pub size: f32,
    /// The letters' width, as a share of their usual one.
    pub narrowing: f32,
    /// Whether it was cut short, or a word was broken.
    #[cfg(test)]
    pub is_cut: bool,
}

impl Layout {
    pub fn height(&self) -> f32 {
        (1.0 + LINE_HEIGHT * (self.lines.len() as f32 - 1.0)) * self.size
    }
}

/// Wraps, then shrinks, then narrows the letters, and only then cuts the text short. `advance` gives a character's width in ems.
pub fn fit(text: &str, mut size: f32, room: Vec2, advance: impl Fn(char) -> f32) -> Layout {
    let shaped = if text.is_ascii() {
        text.into()
    } else {
        ar_reshaper::reshape_line(text)
    };
    let mut narrowing = 1.0;
    loop {
        let max_lines = ((room.y / size - 1.0) / LINE_HEIGHT + 1.0).max(1.0) as usize;
        let (mut lines, broke_a_word) = wrap(&shaped, room.x / (size * narrowing), &advance);
        let fits = lines.len() <= max_lines && !broke_a_word && size <= room.y;
        let is_smallest = size <= MIN_SIZE;
        // Narrower letters do not help a line that is too tall.
        let is_too_wide = lines.len() > max_lines || broke_a_word;
        if is_smallest && is_too_wide && narrowing > MIN_NARROWING {
            narrowing = (narrowing - 0.05).max(MIN_NARROWING);
            continue;
        }
        if fits || is_smallest {
            let is_too_long = lines.len() > max_lines;
            if ends_in_an_orphan(&lines) {
                let (even, broke_a_word) =
                    wrap(&shaped, room.x / (size * narrowing) - 2.0, &advance);
                if even.len() == lines.len() && !broke_a_word {
                    lines = even;
                }
            }
            if is_too_long {
                lines.truncate(max_lines);
                lines[max_lines - 1].pop();
                lines[max_lines - 1].push('…');
            }
            let lines = lines
                .iter()
                .map(|line| visual_order(line.trim_end()))
                .collect();
            return Layout {
                lines,
                size,
                narrowing,
                #[cfg(test)]
                is_cut: is_too_long || broke_a_word,
            };
        }
        size = (size * 0.92).max(MIN_SIZE);
    }
}

/// Chinese breaks anywhere, which can leave one character and its full stop on the last line.
fn ends_in_an_orphan(lines: &[String]) -> bool {
    matches!(lines, [_, .., last] if !last.is_ascii() && last.chars().count() <= 2)
}

/// Returns the lines, and whether a word was too wide for one.
fn wrap(text: &str, width: f32, advance: impl Fn(char) -> f32) -> (Vec<String>, bool) {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut used = 0.0;
    let mut start = 0;
    let mut broke_a_word = false;
    for (end, opportunity) in linebreaks(text) {
        let word = &text[start..end];
        start = end;
        let word_width: f32 = word.trim_end().chars().map(&advance).sum();
        broke_a_word |= word_width > width;
        for (index, c) in word.chars().enumerate() {
            let c = if c.is_control() { ' ' } else { c };
            let needed = if index == 0 { word_width } else { advance(c) };
            if used + needed > width + 1e-3 && !line.is_empty() && c != ' ' {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            line.push(c);
            used += advance(c);
        }
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
    }
    (lines, broke_a_word)
}

fn visual_order(line: &str) -> String {
    if line.is_ascii() {
        return line.into();
    }
    let bidi = BidiInfo::new(line, None);
    bidi.paragraphs
        .iter()
        .map(|paragraph| bidi.reorder_line(paragraph, paragraph.range.clone()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::vec2;

    fn lines(text: &str, room: Vec2) -> Vec<String> {
        fit(text, 20.0, room, |_| 1.0).lines
    }

    #[test]
    fn english_wraps_at_spaces_and_chinese_between_characters() {
        assert_eq!(
            lines("one two three", vec2(160.0, 100.0)),
            ["one two", "three"]
        );
        assert_eq!(
            lines("灵剑出鞘，新手关卡", vec2(80.0, 100.0)),
            ["灵剑出", "鞘，新手", "关卡"]
        );
        assert_eq!(
            lines("收集宝石来成长。", vec2(140.0, 100.0)),
            ["收集宝石来", "成长。"]
        );
    }

    #[test]
    fn text_shrinks_before_it_is_cut_short() {
        let layout = fit("unsheathing", 20.0, vec2(160.0, 20.0), |_| 1.0);
        assert!(layout.lines == ["unsheathing"] && layout.size < 15.0);
        let narrowed = fit("unsheathing", 20.0, vec2(100.0, 20.0), |_| 1.0);
        assert!(narrowed.lines == ["unsheathing"] && narrowed.narrowing < 0.85);
        assert_eq!(lines(&"x".repeat(99), vec2(35.0, 20.0)), ["xxxx…"]);
    }

    #[test]
    fn hebrew_runs_from_the_right() {
        assert_eq!(lines("אבג", vec2(200.0, 20.0)), ["גבא"]);
    }
}

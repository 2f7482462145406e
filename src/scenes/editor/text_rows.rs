//! The file's text as rows that fit the screen, and the part of it that one text box edits.

use std::ops::Range;

/// In widths of a Latin letter. Any other counts as two.
const ROW_WIDTH: usize = 76;
/// A longer line, as in a minified file, is edited a row at a time.
const MAX_LINE_BYTES: usize = 600;

pub struct TextRow {
    /// From 1.
    pub line_number: usize,
    pub bytes: Range<usize>,
    /// The whole of its line, without the line end.
    pub line: Range<usize>,
}

#[derive(Default)]
pub struct TextRows {
    pub rows: Vec<TextRow>,
}

/// The length of the line end that `text` starts with.
fn line_end_length(text: &str) -> usize {
    if text.starts_with("\r\n") {
        2
    } else {
        usize::from(text.starts_with(['\r', '\n']))
    }
}

impl TextRows {
    pub fn of(text: &str) -> Self {
        let mut rows = Self::default();
        let mut start = 0;
        for line_number in 1.. {
            let length = text[start..].find(['\r', '\n']);
            let end = length.map_or(text.len(), |length| start + length);
            rows.add_line(text, line_number, start..end);
            if length.is_none() {
                break;
            }
            start = end + line_end_length(&text[end..]);
        }
        rows
    }

    fn add_line(&mut self, text: &str, line_number: usize, line: Range<usize>) {
        let row = |bytes| TextRow {
            line_number,
            bytes,
            line: line.clone(),
        };
        let mut start = line.start;
        let mut width = 0;
        for (offset, letter) in text[line.clone()].char_indices() {
            if width >= ROW_WIDTH {
                self.rows.push(row(start..line.start + offset));
                start = line.start + offset;
                width = 0;
            }
            width += if letter.is_ascii_graphic() || letter == ' ' {
                1
            } else {
                2
            };
        }
        self.rows.push(row(start..line.end));
    }

    pub fn row_at(&self, offset: usize) -> usize {
        let rows_up_to_it = self.rows.partition_point(|row| row.bytes.start <= offset);
        rows_up_to_it.saturating_sub(1)
    }

    /// What a text box shows for a row: its line without the indent, if that is not too long.
    pub fn editable(&self, text: &str, index: usize) -> Range<usize> {
        let row = &self.rows[index];
        if row.line.len() > MAX_LINE_BYTES {
            return row.bytes.clone();
        }
        let content = text[row.line.clone()].trim_start_matches([' ', '\t']);
        row.line.end - content.len()..row.line.end
    }
}

/// The byte at a line and a column, which count from 1, and the end of that line.
pub fn rest_of_line(text: &str, line_number: usize, column: usize) -> Range<usize> {
    let line_end = |start: usize| {
        let length = text[start..].find(['\r', '\n']);
        length.map_or(text.len(), |length| start + length)
    };
    let mut start = 0;
    for _ in 1..line_number {
        let end = line_end(start);
        start = end + line_end_length(&text[end..]);
    }
    let end = line_end(start);
    let before = text[start..end].chars().take(column - 1);
    start + before.map(char::len_utf8).sum::<usize>()..end
}

/// `text` with `new` in place of these bytes. A line that this empties goes, with its line end.
pub fn replaced(text: &str, bytes: Range<usize>, new: &str) -> String {
    let before = &text[..bytes.start];
    let after = &text[bytes.end..];
    let unindented = before.trim_end_matches([' ', '\t']);
    let starts_line = unindented.is_empty() || unindented.ends_with(['\r', '\n']);
    let line_end = line_end_length(after);
    if new.is_empty() && !bytes.is_empty() && starts_line && line_end > 0 {
        return format!("{unindented}{}", &after[line_end..]);
    }
    format!("{before}{new}{after}")
}

//! A file's text, and spans of it.

use std::ops::Range;
use std::sync::Arc;

#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// A range of bytes in a source.
#[derive(Clone, Debug)]
pub struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    /// The start of a file whose text is not known.
    pub fn file(name: &str) -> Self {
        Self {
            source: Arc::new(Source {
                name: name.into(),
                text: String::new(),
            }),
            range: 0..0,
        }
    }

    /// Character `index` of the JSON string at this span, or all of it if escapes hide where that is.
    pub fn character(&self, index: usize) -> Self {
        let literal = &self.source.text[self.range.clone()];
        match literal.char_indices().nth(index + 1) {
            Some((offset, c)) if !literal[..offset].contains('\\') => {
                let start = self.range.start + offset;
                Self {
                    source: self.source.clone(),
                    range: start..start + c.len_utf8(),
                }
            }
            _ => self.clone(),
        }
    }
}

//! Ids for runs and purchases, unique across windows and devices.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Written as `WRITER.SERIAL`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct EntryId {
    /// Identifies one launch of the arcade on one device. It is never stored for reuse, so a data
    /// folder that is copied or restored cannot give out the same ids twice.
    pub writer: String,
    pub serial: u32,
}

impl EntryId {
    pub fn first(writer: String) -> Self {
        Self { writer, serial: 1 }
    }

    /// Returns this id, and moves on to the next.
    pub fn take(&mut self) -> Self {
        let id = self.clone();
        self.serial += 1;
        id
    }
}

impl fmt::Display for EntryId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.writer, self.serial)
    }
}

impl From<EntryId> for String {
    fn from(id: EntryId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for EntryId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const FORMAT_ERROR: &str = "an id is letters and digits, a dot and a number";
        let (writer, serial) = text.split_once('.').ok_or(FORMAT_ERROR)?;
        // An id becomes the name of a file.
        if !writer.chars().all(|letter| letter.is_ascii_alphanumeric()) {
            return Err(FORMAT_ERROR);
        }
        Ok(Self {
            writer: writer.into(),
            serial: serial.parse().map_err(|_| FORMAT_ERROR)?,
        })
    }
}

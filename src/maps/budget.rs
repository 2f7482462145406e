//! Bounds the time and memory that a small file can ask for.

use super::model::{Label, check_cell_count};
use crate::engine::message::{Message, msg};

const MAX_WORK: usize = 256_000_000;
const MAX_STAMPS: usize = 200_000;
/// Each name is split into words and looked up.
const WORK_PER_NAME: usize = 100;

/// What reading a file has cost so far.
#[derive(Default)]
pub struct Budget {
    /// Of the map that is being read.
    cells: usize,
    /// In bytes read or copied, and steps along the sides of shapes.
    work: usize,
    pub(super) wants_stamps: bool,
    /// Of the map that is being read.
    stamps: usize,
}

impl Budget {
    pub fn new(wants_stamps: bool) -> Self {
        Self {
            wants_stamps,
            ..Self::default()
        }
    }

    pub(super) fn start_map(&mut self) {
        self.cells = 0;
        self.stamps = 0;
    }

    pub(super) fn spend_stamps(&mut self, count: usize) -> Result<(), Message> {
        self.stamps = self.stamps.saturating_add(count);
        if self.stamps > MAX_STAMPS {
            return Err(msg!("maps-too-many-stamps", limit = MAX_STAMPS));
        }
        self.spend_work(count * size_of::<super::Stamp>())
    }

    pub(super) fn spend_cells(&mut self, count: usize) -> Result<(), Message> {
        self.cells = self.cells.saturating_add(count);
        check_cell_count(self.cells)
    }

    pub(super) fn spend_work(&mut self, amount: usize) -> Result<(), Message> {
        self.work = self.work.saturating_add(amount);
        if self.work > MAX_WORK {
            return Err(msg!("maps-too-much-work"));
        }
        Ok(())
    }

    /// A tile's or a template's label is copied for each object that has it.
    pub(super) fn spend_on_labels(&mut self, labels: &[Label]) -> Result<(), Message> {
        for label in labels {
            let letters: usize = label.words().iter().map(|word| word.len()).sum();
            let names: usize = label.properties.iter().map(|each| each.name.len()).sum();
            let count = label.names.len() + label.properties.len();
            self.spend_work(letters + names + (count + 1) * WORK_PER_NAME)?;
        }
        Ok(())
    }
}

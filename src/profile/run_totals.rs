//! An amount for each run, such as what it paid. Two of these merge without counting any run twice.

use super::EntryId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// By the writer and then the serial of the run's id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunTotals(BTreeMap<String, BTreeMap<u32, u32>>);

impl RunTotals {
    pub fn of(&self, run: &EntryId) -> u32 {
        let amount = self
            .0
            .get(&run.writer)
            .and_then(|runs| runs.get(&run.serial));
        amount.copied().unwrap_or(0)
    }

    /// A run can end more than once, after a rewind or in a second window, and only its highest
    /// amount counts.
    pub fn raise(&mut self, run: &EntryId, amount: u32) {
        if amount > self.of(run) {
            let runs = self.0.entry(run.writer.clone()).or_default();
            runs.insert(run.serial, amount);
        }
    }

    pub fn sum(&self) -> i64 {
        let amounts = self.0.values().flat_map(BTreeMap::values);
        amounts.map(|&amount| i64::from(amount)).sum()
    }

    pub fn merge(&mut self, other: &Self) {
        for (writer, runs) in &other.0 {
            let known = self.0.entry(writer.clone()).or_default();
            for (&serial, &amount) in runs {
                let highest = known.entry(serial).or_default();
                *highest = amount.max(*highest);
            }
        }
    }

    pub fn remove_writer(&mut self, writer: &str) {
        self.0.remove(writer);
    }
}

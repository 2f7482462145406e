//! `--set`: a level as if it had another value.

use super::output::Failure;
use crate::catalogue::{Catalogue, Level, Override};

#[derive(clap::Args)]
pub struct Set {
    /// Play as if the level had this key, written with dots, such as tuning.gap=90
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_override)]
    pub overrides: Vec<Override>,
}

/// Parts `KEY=…` at its first `=`.
pub fn key_and_rest(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = text.split_once('=')?;
    (!key.trim().is_empty() && !rest.trim().is_empty()).then_some((key, rest))
}

fn parse_override(text: &str) -> Result<Override, Failure> {
    let (key, value) = key_and_rest(text).ok_or("write it as KEY=VALUE, such as tuning.gap=90")?;
    Ok(Override::new(key, value))
}

impl Set {
    pub fn is_given(&self) -> bool {
        !self.overrides.is_empty()
    }

    pub fn applied_to(&self, level: Level, catalogue: &Catalogue) -> Result<Level, Failure> {
        Ok(catalogue.overridden(&[level], &self.overrides)?.remove(0))
    }
}

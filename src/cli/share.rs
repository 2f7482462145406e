//! `pentacade share`

use super::output::{Done, Failure, note, say};
use super::placeholders::stands_for_a_value;
use super::{Program, target};
use crate::catalogue::{Catalogue, Level, Opened};
use crate::level::words::{printable, quoted};
use crate::level::{LevelInfo, is_placeholder};
use crate::profile::Store;
use crate::run::replay::link;
use std::fmt::Display;

/// Chromium opens no longer address.
const MAX_LINK_BYTES: usize = 2 << 20;
/// Linux passes no longer argument to a program, and Windows no longer command line.
const MAX_ARGUMENT_BYTES: usize = if cfg!(windows) {
    32_000
} else {
    (128 << 10) - 1
};

#[derive(clap::Args)]
pub struct Share {
    /// A level, a pack, one level of a pack as FILE#ID, or a replay
    file: String,
    /// The address of a page that serves the game. The default is the one in the settings
    #[arg(long, value_name = "URL", value_parser = parse_base)]
    base: Option<String>,
}

/// It may be relative, for a link from one's own page.
fn parse_base(text: &str) -> Result<String, Failure> {
    let address = text.trim();
    if address.contains(char::is_whitespace) {
        return Err("an address has no spaces; write a space as %20".into());
    }
    if stands_for_a_value(address) || address.split(['/', '.']).any(is_placeholder) {
        return Err("that is a placeholder; give the address of your own page".into());
    }
    Ok(address.into())
}

impl Share {
    pub fn run(self, program: &Program) -> Done {
        let catalogue = &program.catalogue;
        let fragment = match target::open_whole(&self.file, catalogue)? {
            Opened::Levels(first, mut levels) => {
                levels.insert(0, first);
                link_to_levels(&levels, catalogue)?
            }
            Opened::Replay(level, replay) => {
                replay.verify(&*level.rules)?;
                let fragment = link::of_replay(&replay);
                reopen(&fragment, catalogue)?;
                fragment
            }
        };
        let base = self.base.unwrap_or_else(|| {
            let store = Store::open(program.storage.clone());
            store.profile.settings.share_base
        });
        let address = base.split('#').next().unwrap_or_default();
        let link = printable(address) + &fragment;
        if link.len() > MAX_LINK_BYTES {
            let cause = format!(
                "it is longer than a browser's limit of {} MB",
                MAX_LINK_BYTES >> 20
            );
            return Err(would_not_open(cause));
        }
        if link.len() > MAX_ARGUMENT_BYTES {
            note(
                "note: this link is too long for a command line; open it in the page, or with \"Paste link\"",
            );
        }
        if base.is_empty() {
            note(
                "note: add this to the address of a page that serves the game, or give that with --base",
            );
        }
        say(link)
    }
}

/// Opens the link again, to be sure that it gives the same levels.
fn link_to_levels(levels: &[Level], catalogue: &Catalogue) -> Result<String, Failure> {
    let infos: Vec<&LevelInfo> = levels.iter().map(Level::info).collect();
    let fragment = link::of_levels(&infos);
    let reopened = match reopen(&fragment, catalogue)? {
        Opened::Levels(first, rest) => [vec![first], rest].concat(),
        Opened::Replay(..) => Vec::new(),
    };
    for info in infos {
        let copy = reopened
            .iter()
            .map(Level::info)
            .find(|other| other.id == info.id);
        if copy.is_none_or(|copy| copy.resolved != info.resolved) {
            return Err(would_not_open(format!(
                "{} does not come out of it the same",
                quoted(&info.id)
            )));
        }
    }
    Ok(fragment)
}

fn reopen(fragment: &str, catalogue: &Catalogue) -> Result<Opened, Failure> {
    let opened = catalogue
        .open_link(fragment)
        .expect("it was made as a link");
    opened.map_err(would_not_open)
}

fn would_not_open(cause: impl Display) -> Failure {
    format!(
        "the link would not open again: {cause}; share one level with FILE#ID, or send the file"
    )
    .into()
}

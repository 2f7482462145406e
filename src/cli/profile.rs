//! `pentacade profile`

use super::Program;
use super::output::{Done, Failure, note, say};
use super::output_file::{FileKind, OutputFile};
use crate::catalogue::Catalogue;
use crate::game::shop::{Currency, Shop};
use crate::level::words::printable;
use crate::platform::StoragePath;
use crate::profile::{Profile, Store, Unreadable};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const BACKUP: FileKind = FileKind {
    name: "a profile",
    max_bytes: 1 << 30,
    matches: Profile::is_one,
};

#[derive(clap::Subcommand)]
pub enum ProfileCommand {
    /// Print the stars, trophies, money, purchases and unfinished runs
    Show {
        #[arg(long)]
        json: bool,
    },
    /// Write the settings, records, money, purchases and best replays to one file
    Export { file: PathBuf },
    /// Merge an exported profile into this one
    Import { file: PathBuf },
}

#[derive(Serialize)]
struct Overview {
    stars: usize,
    trophies: usize,
    #[serde(rename = "purses")]
    wallets: BTreeMap<&'static str, WalletOverview>,
    unfinished: Vec<&'static str>,
}

#[derive(Serialize)]
struct WalletOverview {
    #[serde(skip)]
    currency: Currency,
    money: u64,
    owned: BTreeMap<String, u32>,
}

impl ProfileCommand {
    pub fn run(self, program: Program) -> Done {
        let mut store = Store::open(program.storage);
        show_notices(&mut store);
        match self {
            Self::Show { json: true } => {
                say(serde_json::json!(overview(&store, &program.catalogue)))
            }
            Self::Show { json: false } => show(&overview(&store, &program.catalogue)),
            Self::Export { file } => export(&mut store, &file),
            Self::Import { file } => import(&mut store, &file, &program.catalogue),
        }
    }
}

fn show_notices(store: &mut Store) {
    for notice in store.notices.drain(..) {
        note(notice);
    }
}

fn overview(store: &Store, catalogue: &Catalogue) -> Overview {
    let records = &store.profile.records;
    let mut overview = Overview {
        stars: records.stars(),
        trophies: records.achievements.len(),
        wallets: BTreeMap::new(),
        unfinished: Vec::new(),
    };
    for game in &catalogue.games {
        if let Some(currency) = Shop::currency_of(game.id) {
            let wallet = store.profile.wallet(game.id);
            let shown = WalletOverview {
                currency,
                money: wallet.money(),
                owned: wallet.owned(),
            };
            overview.wallets.insert(game.id, shown);
        }
        if !store.unfinished_runs(game.id).is_empty() {
            overview.unfinished.push(game.id);
        }
    }
    overview
}

fn show(overview: &Overview) -> Done {
    say(format!("{:<13} {}", "stars", overview.stars))?;
    say(format!("{:<13} {}", "trophies", overview.trophies))?;
    for (game, wallet) in &overview.wallets {
        let mut parts = vec![wallet.currency.amount(wallet.money).to_string()];
        for (item, count) in &wallet.owned {
            parts.push(format!("{} ×{count}", printable(item)));
        }
        say(format!("{game:<13} {}", parts.join(", ")))?;
    }
    let unfinished = if overview.unfinished.is_empty() {
        "none".into()
    } else {
        overview.unfinished.join(", ")
    };
    say(format!("{:<13} {unfinished}", "unfinished"))
}

fn export(store: &mut Store, file: &Path) -> Done {
    if store.is_unreadable() {
        return Err("the profile could not be read, so there is nothing to export".into());
    }
    let output = OutputFile::new(file, &BACKUP, None)?;
    let text = store.export();
    let Some(backup) = output.existing()? else {
        return output.write(text.as_bytes());
    };
    let refusal = match store.includes(&backup) {
        Ok(true) => return output.write(text.as_bytes()),
        Ok(false) => {
            "holds records that this profile lacks; import it first, or choose another name"
        }
        Err(Unreadable::Newer) => "is from a newer Pentacade; choose another name",
        Err(_) => "is damaged, and may yet be mended; choose another name",
    };
    Err(format!("{} was left as it is: it {refusal}", file.display()).into())
}

fn import(store: &mut Store, file: &Path, catalogue: &Catalogue) -> Done {
    let bytes = StoragePath(file.into()).read(BACKUP.max_bytes)?;
    let imported = store
        .import(&bytes)
        .map_err(|refusal| Failure::in_file(file.display(), refusal))?;
    show_notices(store);
    if !store.is_saved() {
        return Err("the profile could not be saved".into());
    }
    say(imported.sentence(catalogue))
}

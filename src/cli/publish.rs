//! `pentacade publish`

use super::Program;
use super::output::{Done, Failure, counted, note, say};
use super::output_file::{FileKind, OutputFile};
use super::solve::parse_budget;
use super::target::campaign::all_levels;
use crate::catalogue::campaign::{
    CAMPAIGN_FILE, Campaign, Files, MAX_ZIP_BYTES, Prover, SECONDS_FOR_A_WIN, WebPlayer,
    is_published_site,
};
use crate::level::words::printable;
use crate::platform::StoragePath;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::PathBuf;
use std::rc::Rc;

const MILLISECONDS_BETWEEN_REDRAWS: f64 = 100.0;
const SITE: FileKind = FileKind {
    name: "a zip as `publish` wrote it",
    max_bytes: MAX_ZIP_BYTES,
    matches: is_published_site,
};

#[derive(clap::Args)]
pub struct Publish {
    /// The campaign's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The zip to write, with index.html at its top
    #[arg(short, long, value_name = "FILE.zip")]
    output: PathBuf,
    /// Give the bot this much work to win each level, in seconds of a quiet machine
    #[arg(long, value_name = "SECONDS", value_parser = parse_budget, default_value_t = SECONDS_FOR_A_WIN)]
    budget: f64,
}

impl Publish {
    pub fn run(self, program: &Program) -> Done {
        let catalogue = &program.catalogue;
        let files = self.files()?;
        let output = OutputFile::new(&self.output, &SITE, Some(&self.folder))?;
        let campaign = Rc::new(Campaign::open(files.snapshot(), catalogue));
        let levels = all_levels(&campaign, catalogue)?;
        let player = WebPlayer::fetch().expect("the desktop does not wait for files");
        // Without the player nothing can be written, but a level with no win is the more useful news.
        let mut prover = Prover::new(campaign.clone(), levels, self.budget);
        prove(&mut prover)?;
        let zip = player?.publish(&campaign)?;
        output.write(&zip)?;

        let by_replay = match prover.by_replay_count {
            0 => String::new(),
            count => format!(", {count} by your replays"),
        };
        let summary = printable(&format!(
            "Wrote {} ({:.1} MB): {}, with {} proven{by_replay}. Upload it to itch.io as an HTML game, or unzip it on any web host.",
            self.output.display(),
            zip.len() as f64 / 1e6,
            campaign.outline.title,
            counted(prover.won_count(), "level"),
        ));
        if output.is_stdout() {
            note(summary);
            return Ok(());
        }
        say(summary)
    }

    fn files(&self) -> Result<Files, Failure> {
        let name = self.folder.display();
        match Files::at(&StoragePath(self.folder.clone())) {
            Some(files) => files.map_err(|cause| Failure::in_file(name, cause)),
            None if !self.folder.exists() => Err(format!("there is no folder called {name}").into()),
            None => Err(format!(
                "{name} is not a campaign, which is a folder with a {CAMPAIGN_FILE}; `pentacade new campaign DIR` starts one"
            )
            .into()),
        }
    }
}

fn prove(prover: &mut Prover) -> Done {
    let (_, count) = prover.progress();
    let style = ProgressStyle::with_template("{bar:30} proving {msg}: {pos}/{len}");
    let bar = ProgressBar::new(count as u64).with_style(style.expect("the template is valid"));
    while let Some(level) = prover.level_in_hand() {
        bar.set_message(printable(&level.info().id));
        bar.set_position(prover.progress().0 as u64);
        prover.work(MILLISECONDS_BETWEEN_REDRAWS);
    }
    bar.finish_and_clear();
    for message in &prover.notes {
        note(format!("note: {}", printable(&message.to_string())));
    }
    let refusals = prover.refusals();
    for refusal in &refusals {
        note(format!("error: {}", printable(&refusal.to_string())));
    }
    if refusals.is_empty() {
        return Ok(());
    }
    note("Nothing was written.");
    Err(Failure::Reported)
}

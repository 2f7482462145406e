//! The command line: one small file for each subcommand.

mod bench;
mod check;
mod daily;
mod edit;
mod export;
mod export_assets;
mod failure;
mod gif;
mod import;
mod list;
mod new;
mod new_campaign;
mod output;
mod output_file;
mod placeholders;
mod play;
mod players;
mod profile;
mod publish;
mod replay;
mod schema;
mod set;
mod share;
mod shot;
mod simulate;
mod solve;
mod target;
mod window;
mod with;

use crate::catalogue::Catalogue;
use crate::platform::{self, Storage};
use crate::scenes::Route;
use crate::text;
use clap::{Parser, Subcommand};
use output::Done;
use std::path::PathBuf;
use std::process::ExitCode;

/// An hour of play.
const DEFAULT_TICKS: u32 = 216_000;

/// Five arcade games in one program. With no command, opens the arcade.
#[derive(Parser)]
#[command(
    version,
    after_help = "A TARGET is GAME, GAME/ID, FILE, FILE#ID, a share link, or a campaign's DIR or DIR#ID. `pentacade list` names the games."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Keep the profile and replays in this folder
    #[arg(long, global = true, env = "PENTACADE_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The language, such as en or zh-Hans. Without it, the setting's or the system's
    #[arg(long, global = true, value_name = "TAG", value_parser = text::language_called)]
    lang: Option<&'static str>,
    /// While a window is open, print its status as a line of JSON whenever it changes
    #[arg(long, global = true)]
    print_status: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Start in a level or a campaign, or with `pentathlon`, in today's Pentathlon
    Play(play::Play),
    /// List the built-in levels
    List(list::List),
    /// Print the five events of a day's Pentathlon
    Daily(daily::Daily),
    /// Check level files, folders or campaigns
    Check(check::Check),
    /// Run a level with no window, and print a summary
    Simulate(simulate::Simulate),
    /// Have a bot try to win a level, a pack, a folder or a campaign, and report how it went
    Solve(solve::Solve),
    /// Watch or verify a replay, or make a GIF of it
    Replay(replay::ReplayCommand),
    /// Take a screenshot of a level
    Shot(shot::Shot),
    /// Write a starter level or campaign, with its schema beside it
    New(new::New),
    /// Print a game's JSON Schema, or a campaign's
    Schema(schema::Schema),
    /// Write a built-in level, or built-in art or sound, to start from
    Export(export::Export),
    /// Convert a Tiled or LDtk map to a platformer level
    Import(import::Import),
    /// Open the editor on a level or a campaign
    Edit(edit::Edit),
    /// Print a link that holds a level, a pack or a replay
    Share(share::Share),
    /// Prove every level of a campaign, and write it as a web site in a zip
    Publish(publish::Publish),
    /// Time the rules and the drawing under load
    Bench(bench::Bench),
    /// Show, export or import the profile
    #[command(subcommand)]
    Profile(profile::ProfileCommand),
}

/// What every command starts from.
struct Program {
    catalogue: Catalogue,
    storage: Storage,
    /// What `--lang` gave.
    language: Option<&'static str>,
    print_status: bool,
}

pub fn main() -> ExitCode {
    platform::attach_console();
    let Arguments {
        command,
        data_dir,
        lang,
        print_status,
    } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return report_usage(&error),
    };
    text::set_language(lang.unwrap_or_else(|| text::first_known(&platform::system_locales())));
    let program = Program {
        language: lang,
        catalogue: crate::games::catalogue(),
        storage: Storage::new(data_dir),
        print_status,
    };
    let done: Done = match command {
        None => window::open_arcade(program, Route::Menu(None)),
        Some(Command::Play(command)) => command.run(program),
        Some(Command::List(command)) => command.run(&program),
        Some(Command::Daily(command)) => command.run(&program),
        Some(Command::Check(command)) => command.run(&program),
        Some(Command::Simulate(command)) => command.run(&program),
        Some(Command::Solve(command)) => command.run(&program),
        Some(Command::Replay(command)) => command.run(program),
        Some(Command::Shot(command)) => command.run(&program),
        Some(Command::New(command)) => command.run(&program),
        Some(Command::Schema(command)) => command.run(&program),
        Some(Command::Export(command)) => command.run(&program),
        Some(Command::Import(command)) => command.run(&program),
        Some(Command::Edit(command)) => command.run(program),
        Some(Command::Share(command)) => command.run(&program),
        Some(Command::Publish(command)) => command.run(&program),
        Some(Command::Bench(command)) => command.run(&program),
        Some(Command::Profile(command)) => command.run(program),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            let code = failure.report();
            if code != ExitCode::SUCCESS {
                placeholders::note_placeholders();
            }
            code
        }
    }
}

/// clap gives `--help` and `--version` as errors too.
fn report_usage(error: &clap::Error) -> ExitCode {
    // With nowhere to print, there is nowhere to say so either.
    let _ = error.print();
    if !error.use_stderr() {
        return ExitCode::SUCCESS;
    }
    placeholders::note_placeholders();
    ExitCode::from(2)
}

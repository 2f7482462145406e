//! `pentacade play`

use super::output::{Done, Failure};
use super::players::Players;
use super::target::Target;
use super::with::With;
use super::{Program, target, window};
use crate::catalogue::pentathlon::PARTY;
use crate::catalogue::{LiveReload, Opened, pentathlon};
use crate::engine::message::Message;
use crate::run::replay::link::Shared;
use crate::scenes::Route;

#[derive(clap::Args)]
pub struct Play {
    target: String,
    /// Use this seed for every try, in place of a new one each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    with: With,
    #[command(flatten)]
    players: Players,
}

impl Play {
    pub fn run(self, program: Program) -> Done {
        if self.target == PARTY {
            if self.with.is_given() || self.players.is_given() {
                return Err(
                    "a party's players join on its first screen, and all start level".into(),
                );
            }
            return window::open_arcade(program, Route::Lobby(PARTY));
        }
        if let Some(route) = self.pentathlon(&program) {
            if self.players.is_given() {
                return Err("the Pentathlon is for one player; for several, play party".into());
            }
            if self.with.is_given() {
                return Err("the Pentathlon is the same for everyone, and takes no --with".into());
            }
            return window::open_arcade(program, route?);
        }
        let opened = target::open(&self.target, &program.catalogue);
        match &opened {
            Ok(Opened::Levels(level, _)) => self.players.check(level)?,
            Ok(Opened::Replay(..)) if self.players.is_given() => {
                return Err("a replay has its own players".into());
            }
            _ => {}
        }
        let loadout = match &opened {
            _ if !self.with.is_given() => None,
            Ok(Opened::Levels(level, _)) => Some(self.with.loadout(level)?),
            Ok(Opened::Replay(..)) => return Err("a replay takes no --with".into()),
            Err(_) => return opened.map(drop),
        };
        // A broken file has had its problems printed, and is played once it is mended.
        let can_reload = matches!(opened, Ok(Opened::Levels(..)) | Err(Failure::Reported));
        let mut route = match target::file(&self.target) {
            Some((file, id)) if can_reload => {
                let mut live_reload = LiveReload::new(file, id.map(String::from), self.seed);
                live_reload.loadout = loadout.clone();
                live_reload.team = self.players.team();
                Route::LiveReload(live_reload)
            }
            _ => opened?.into(),
        };
        if let Route::Play(launch) = &mut route {
            launch.seed = self.seed;
            launch.loadout = loadout;
            launch.team = self.players.team();
            launch.ignores_locks = true;
        }
        window::open_arcade(program, route)
    }

    /// `None` unless the target is a day's Pentathlon, or a link to a result.
    fn pentathlon(&self, program: &Program) -> Option<Result<Route, Message>> {
        match Target::parse(&self.target) {
            Target::BuiltIn => Some(pentathlon::day_called(&self.target)?.map(Route::Pentathlon)),
            Target::Link(Shared::Pentathlon(_), _) => {
                Route::of_link(&self.target, &program.catalogue)
            }
            _ => None,
        }
    }
}

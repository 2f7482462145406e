//! `pentacade play`

use super::output::{Done, Failure};
use super::players::Players;
use super::set::Set;
use super::target::Target;
use super::target::campaign::CampaignTarget;
use super::with::With;
use super::{Program, target, window};
use crate::catalogue::campaign::LiveCampaign;
use crate::catalogue::pentathlon::PARTY;
use crate::catalogue::{Catalogue, LiveReload, Opened, pentathlon};
use crate::engine::message::Message;
use crate::run::replay::link::Shared;
use crate::scenes::{CampaignRoute, Route};

#[derive(clap::Args)]
pub struct Play {
    target: String,
    /// Use this seed for every try, in place of a new one each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    with: With,
    #[command(flatten)]
    set: Set,
    #[command(flatten)]
    players: Players,
}

impl Play {
    pub fn run(self, program: Program) -> Done {
        if self.target == PARTY {
            if self.with.is_given() || self.set.is_given() || self.players.is_given() {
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
            if self.with.is_given() || self.set.is_given() {
                return Err(
                    "the Pentathlon is the same for everyone, and takes no --with or --set".into(),
                );
            }
            return window::open_arcade(program, route?);
        }
        if let Some(found) = CampaignTarget::find(&self.target, &program.catalogue)? {
            let route = self.campaign(found, &program.catalogue)?;
            return window::open_arcade(program, route);
        }
        let opened = match target::open(&self.target, &program.catalogue) {
            Ok(opened) => Ok(self.overridden(opened, &program.catalogue)?),
            failed => failed,
        };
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
                live_reload.overrides = self.set.overrides.clone();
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

    fn overridden(&self, opened: Opened, catalogue: &Catalogue) -> Result<Opened, Failure> {
        match opened {
            Opened::Levels(first, rest) => {
                let mut levels =
                    catalogue.overridden(&[vec![first], rest].concat(), &self.set.overrides)?;
                Ok(Opened::Levels(levels.remove(0), levels))
            }
            Opened::Replay(..) if self.set.is_given() => Err("a replay takes no --set".into()),
            replay => Ok(replay),
        }
    }

    /// A folder that has errors opens all the same, and is played once it is mended.
    fn campaign(&self, found: CampaignTarget, catalogue: &Catalogue) -> Result<Route, Failure> {
        if self.with.is_given() || self.players.is_given() {
            return Err("a campaign is played by one player, as it is proven; give --with or --players to a level's own file".into());
        }
        let opened = found.require_no_errors();
        if found.campaign.files.folder.is_none() || self.set.is_given() {
            opened?;
        }
        let start = if found.campaign.has_outline() {
            found.index()?
        } else {
            None
        };
        if self.set.is_given() {
            let levels = match start {
                Some(_) => vec![found.level(catalogue)?],
                None => target::campaign::all_levels(&found.campaign, catalogue)?,
            };
            catalogue.overridden(&levels, &self.set.overrides)?;
        }
        let mut live = LiveCampaign::new(found.campaign);
        live.seed = self.seed;
        live.overrides = self.set.overrides.clone();
        let screen = start.map_or(CampaignRoute::Title, CampaignRoute::Level);
        Ok(CampaignRoute::Open(Box::new(live), Box::new(screen.into())).into())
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

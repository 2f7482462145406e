//! `--players` and `--duel`.

use super::output::Failure;
use crate::catalogue::Level;
use crate::engine::MAX_PLAYERS;
use crate::game::team::Team;
use crate::run::Setup;
use clap::builder::RangedU64ValueParser;

#[derive(clap::Args)]
pub struct Players {
    /// How many play, from 1 to 4
    #[arg(long = "players", value_name = "N", default_value_t = 1, value_parser = count_parser())]
    pub count: usize,
    /// Have players who share a world play against each other, for score
    #[arg(long)]
    duel: bool,
}

fn count_parser() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_PLAYERS as u64)
}

impl Players {
    pub fn is_given(&self) -> bool {
        self.count > 1 || self.duel
    }

    pub fn check(&self, level: &Level) -> Result<(), Failure> {
        Ok(level.check_team(self.count, self.duel)?)
    }

    /// With nothing else chosen.
    pub fn setup(&self, level: &Level, seed: u64) -> Result<Setup, Failure> {
        self.check(level)?;
        Ok(Setup {
            players: self.count,
            duel: self.duel,
            ..Setup::seeded(seed)
        })
    }

    pub fn team(&self) -> Option<Team> {
        Team::of_size(self.count, self.duel)
    }
}

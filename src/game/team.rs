//! Who sits in each seat of a run that has several players. The rules never see this.

use crate::engine::message::{Message, msg};
use crate::input::{KeyboardHalf, Source};
use crate::run::Skill;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Player {
    Person(Source),
    Bot(Skill),
}

impl Player {
    pub fn source(self) -> Option<Source> {
        match self {
            Self::Person(source) => Some(source),
            Self::Bot(_) => None,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Person(source) => source.name(),
            Self::Bot(Skill::Expert) => msg!("team-expert-bot"),
            Self::Bot(_) => msg!("team-novice-bot"),
        }
    }

    pub fn icon(self) -> &'static str {
        self.source().map_or("icon-bot", Source::icon)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub player: Player,
    /// With none, the hero that the profile has chosen.
    pub hero: Option<String>,
}

impl From<Player> for Seat {
    fn from(player: Player) -> Self {
        Self { player, hero: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Team {
    pub seats: Vec<Seat>,
    pub is_duel: bool,
}

impl Team {
    /// For a command or an address: the halves of the keyboard, and then pads. `None` for one player.
    pub fn of_size(players: usize, is_duel: bool) -> Option<Self> {
        let halves = KeyboardHalf::BOTH.into_iter().map(Source::Keys);
        let sources = halves.chain((0..).map(Source::Pad)).take(players);
        let seats = sources
            .map(|source| Player::Person(source).into())
            .collect();
        (players > 1).then_some(Self { seats, is_duel })
    }

    /// The seat and the source of each.
    pub fn people(&self) -> impl Iterator<Item = (usize, Source)> {
        let seats = self.seats.iter().enumerate();
        seats.filter_map(|(index, seat)| Some((index, seat.player.source()?)))
    }

    pub fn has_seated(&self, source: Source) -> bool {
        self.people().any(|(_, seated)| seated == source)
    }

    pub fn has_a_bot(&self) -> bool {
        self.people().count() < self.seats.len()
    }
}

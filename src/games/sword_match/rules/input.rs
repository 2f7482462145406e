//! What a player can do on one step.

use super::Swap;
use super::board::WAYS;
use crate::engine::action::Actions;
use crate::engine::math::{IVec2, ivec2};
use crate::run::{self, RecordedInput};

/// Bought in the shop. Using one is not an unsheathing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Booster {
    /// Strikes a cell and its neighbours.
    Talisman,
    /// Deals the swords again.
    Fan,
    /// Turns a sword into a taiji.
    Incense,
}

impl Booster {
    pub const ALL: [Self; 3] = [Self::Talisman, Self::Fan, Self::Incense];

    /// Its position in `ALL`, which is its order on the screen and in replays.
    pub fn index(self) -> usize {
        match self {
            Self::Talisman => 0,
            Self::Fan => 1,
            Self::Incense => 2,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Talisman => "talisman",
            Self::Fan => "fan",
            Self::Incense => "incense",
        }
    }
}

/// A number of each booster.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoosterCounts {
    pub talisman: u32,
    pub fan: u32,
    pub incense: u32,
}

impl BoosterCounts {
    pub fn get(self, booster: Booster) -> u32 {
        match booster {
            Booster::Talisman => self.talisman,
            Booster::Fan => self.fan,
            Booster::Incense => self.incense,
        }
    }

    pub fn get_mut(&mut self, booster: Booster) -> &mut u32 {
        match booster {
            Booster::Talisman => &mut self.talisman,
            Booster::Fan => &mut self.fan,
            Booster::Incense => &mut self.incense,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Swap(Swap),
    Boost(Booster, IVec2),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Heeded only while the board is at rest.
    pub play: Option<Move>,
    /// Plays the move out faster. The result is the same.
    pub hurry: bool,
}

impl Input {
    pub fn swapping(swap: Option<Swap>) -> Self {
        Self {
            play: swap.map(Move::Swap),
            hurry: false,
        }
    }
}

impl run::Input for Input {
    fn to_bytes(self) -> RecordedInput {
        let (kind, at) = match self.play {
            None => (0, IVec2::ZERO),
            Some(Move::Swap(swap)) => {
                let way = WAYS.iter().position(|&way| swap.from + way == swap.to);
                (1 + way.unwrap_or(0), swap.from)
            }
            Some(Move::Boost(booster, at)) => (5 + booster.index(), at),
        };
        [kind as u8, at.x as u8, at.y as u8, self.hurry.into()]
    }

    fn from_bytes([kind, x, y, hurry]: RecordedInput) -> Self {
        let at = ivec2((x % 16).into(), (y % 16).into());
        let play = match usize::from(kind % 8) {
            0 => None,
            way @ 1..=4 => Some(Move::Swap(Swap {
                from: at,
                to: at + WAYS[way - 1],
            })),
            booster => Some(Move::Boost(Booster::ALL[booster - 5], at)),
        };
        Self {
            play,
            hurry: hurry & 1 != 0,
        }
    }

    fn holding(_: Actions) -> Self {
        Self::default()
    }
}

//! What a player can do on one step.

use super::Swap;
use super::board::DIRECTIONS;
use crate::engine::action::Actions;
use crate::engine::math::{IVec2, ivec2};
use crate::run::{self, RecordedInput};

/// A recorded input's first byte is 0 for nothing, then a code for each of `DIRECTIONS`, then one
/// for each booster.
const FIRST_SWAP_CODE: usize = 1;
const FIRST_BOOSTER_CODE: usize = FIRST_SWAP_CODE + DIRECTIONS.len();
const CODE_COUNT: usize = FIRST_BOOSTER_CODE + Booster::ALL.len();
/// Recorded coordinates wrap at this, so that any bytes are some cell.
const COORDINATE_COUNT: u8 = 16;
/// A recorded choice wraps at this. It shares the last byte with the hurry, which is the lowest bit.
const MAX_OFFERS: u8 = 8;

/// A consumable from the shop. Using one does not cost a move.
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
    /// The move to make. It is ignored unless the board is at rest.
    pub play: Option<Move>,
    /// Plays the move out faster. The result is the same.
    pub hurry: bool,
    /// In a climb, the index of the offer to take. It is ignored unless there is a choice.
    pub choice: Option<u8>,
}

impl Input {
    pub fn swapping(swap: Option<Swap>) -> Self {
        Self {
            play: swap.map(Move::Swap),
            ..Self::default()
        }
    }

    pub fn hurrying() -> Self {
        Self {
            hurry: true,
            ..Self::default()
        }
    }

    pub fn choosing(index: usize) -> Self {
        Self {
            choice: Some(index as u8),
            ..Self::default()
        }
    }
}

impl run::Input for Input {
    fn to_bytes(self) -> RecordedInput {
        let (kind, at) = match self.play {
            None => (0, IVec2::ZERO),
            Some(Move::Swap(swap)) => {
                let direction = DIRECTIONS
                    .iter()
                    .position(|&direction| swap.from + direction == swap.to);
                (FIRST_SWAP_CODE + direction.unwrap_or(0), swap.from)
            }
            Some(Move::Boost(booster, at)) => (FIRST_BOOSTER_CODE + booster.index(), at),
        };
        let choice = self.choice.map_or(0, |index| index % MAX_OFFERS + 1);
        let flags = choice << 1 | u8::from(self.hurry);
        [kind as u8, at.x as u8, at.y as u8, flags]
    }

    fn from_bytes([kind, x, y, flags]: RecordedInput) -> Self {
        let at = ivec2((x % COORDINATE_COUNT).into(), (y % COORDINATE_COUNT).into());
        let play = match usize::from(kind) % CODE_COUNT {
            0 => None,
            code @ FIRST_SWAP_CODE..FIRST_BOOSTER_CODE => Some(Move::Swap(Swap {
                from: at,
                to: at + DIRECTIONS[code - FIRST_SWAP_CODE],
            })),
            code => Some(Move::Boost(Booster::ALL[code - FIRST_BOOSTER_CODE], at)),
        };
        Self {
            play,
            hurry: flags & 1 != 0,
            choice: (flags >> 1).checked_sub(1).map(|index| index % MAX_OFFERS),
        }
    }

    fn holding(_: Actions) -> Self {
        Self::default()
    }
}

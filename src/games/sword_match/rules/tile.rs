//! What can stand in a cell of the board.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Element {
    Metal,
    Wood,
    Water,
    Fire,
    Earth,
}

impl Element {
    pub const ALL: [Self; 5] = [
        Self::Metal,
        Self::Wood,
        Self::Water,
        Self::Fire,
        Self::Earth,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Metal => "metal",
            Self::Wood => "wood",
            Self::Water => "water",
            Self::Fire => "fire",
            Self::Earth => "earth",
        }
    }

    /// The element that overcomes this one, and so does it double damage.
    pub fn weakness(self) -> Self {
        match self {
            Self::Metal => Self::Fire,
            Self::Wood => Self::Metal,
            Self::Water => Self::Earth,
            Self::Fire => Self::Water,
            Self::Earth => Self::Wood,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Special {
    /// From four in a row. Cuts its row and column.
    Cross,
    /// From an L or a T. Cuts all within two steps.
    Burst,
    /// From a square. Flies to the weakest unit.
    Seeker,
    /// From five in a row. Calls up every sword of one element, and strikes every unit.
    Taiji,
}

impl Special {
    pub const ALL: [Self; 4] = [Self::Cross, Self::Burst, Self::Seeker, Self::Taiji];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cross => "cross",
            Self::Burst => "burst",
            Self::Seeker => "seeker",
            Self::Taiji => "taiji",
        }
    }
}

/// What can be cleared away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Holds a sword, which cannot match. Any projectile thaws it.
    Ice,
    /// Holds a sword in place. Matching the sword breaks the chains, and so does a special sword.
    Chains,
    /// Fills a cell, and spreads after each move that clears none.
    Miasma,
    /// Stops flying swords, and breaks at the second hit.
    Urn,
}

impl Obstacle {
    pub const ALL: [Self; 4] = [Self::Ice, Self::Chains, Self::Miasma, Self::Urn];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::Chains => "chains",
            Self::Miasma => "miasma",
            Self::Urn => "urn",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Not part of the board. Swords fly over it.
    Hole,
    /// Stops flying swords.
    Rock,
    /// Turns a flight by a right angle. A rising one leans as `/` does.
    Mirror {
        rising: bool,
    },
    /// A flight that enters it leaves the other portal of its pair.
    Portal {
        pair: u8,
    },
    /// Splits a flight three ways.
    Prism,
    /// One of the home's. Swords fly over it.
    Building,
    /// Falls and swaps as a sword does, but never matches.
    Pearl,
    Unit,
    Miasma,
    Urn {
        cracked: bool,
    },
    /// Waiting for a sword.
    Empty,
    Sword(Element),
}

impl Cell {
    /// Whether it never moves or changes. Units that walk step past such a cell.
    pub fn is_fixed(self) -> bool {
        matches!(
            self,
            Self::Hole
                | Self::Rock
                | Self::Mirror { .. }
                | Self::Portal { .. }
                | Self::Prism
                | Self::Building
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub cell: Cell,
    pub special: Option<Special>,
    /// Ice or chains. A held sword neither swaps nor falls.
    pub held_by: Option<Obstacle>,
}

impl From<Cell> for Tile {
    fn from(cell: Cell) -> Self {
        Self {
            cell,
            special: None,
            held_by: None,
        }
    }
}

impl Tile {
    pub fn sword(self) -> Option<Element> {
        if let Cell::Sword(element) = self.cell {
            Some(element)
        } else {
            None
        }
    }

    /// The element that it counts as in a match.
    pub fn matches_as(self) -> Option<Element> {
        if self.special == Some(Special::Taiji) || self.held_by == Some(Obstacle::Ice) {
            return None;
        }
        self.sword()
    }

    /// Whether this cell has a sword or a pearl that can move, or is empty and waiting for one.
    pub fn is_loose(self) -> bool {
        self.cell == Cell::Pearl || self.has_room_for_a_sword()
    }

    /// Whether this cell has a sword that can move, or is empty.
    pub fn has_room_for_a_sword(self) -> bool {
        matches!(self.cell, Cell::Empty | Cell::Sword(_)) && self.held_by.is_none()
    }

    pub fn can_be_picked_up(self) -> bool {
        self.is_loose() && self.cell != Cell::Empty
    }

    /// Whether this is a loose sword that is not special. Units replace only those.
    pub fn is_plain(self) -> bool {
        self.can_be_picked_up() && self.cell != Cell::Pearl && self.special.is_none()
    }

    pub fn obstacle(self) -> Option<Obstacle> {
        match self.cell {
            Cell::Miasma => Some(Obstacle::Miasma),
            Cell::Urn { .. } => Some(Obstacle::Urn),
            _ => self.held_by,
        }
    }
}

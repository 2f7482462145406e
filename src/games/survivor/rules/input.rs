//! The player's input for one step, and its bytes in a replay.

use crate::engine::action::Actions;
use crate::engine::heading::Heading;
use crate::run::{self, RecordedInput};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub heading: Heading,
    /// Read only while cards or a chest are showing. Any choice closes a chest.
    pub choice: Option<Choice>,
}

/// What the player does with an offer of cards. Card indices start at 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Take(u8),
    Reroll,
    Skip,
    Banish(u8),
}

/// Every choice. A replay stores the index into this list.
const CHOICES: [Option<Choice>; 9] = {
    use Choice::*;
    [
        None,
        Some(Take(0)),
        Some(Take(1)),
        Some(Take(2)),
        Some(Reroll),
        Some(Skip),
        Some(Banish(0)),
        Some(Banish(1)),
        Some(Banish(2)),
    ]
};

impl run::Input for Input {
    fn to_bytes(self) -> RecordedInput {
        let choice = CHOICES
            .iter()
            .position(|&choice| choice == self.choice)
            .unwrap_or(0);
        [self.heading.byte(), choice as u8, 0, 0]
    }

    fn from_bytes([heading, choice, ..]: RecordedInput) -> Self {
        Self {
            heading: Heading::from_byte(heading),
            choice: CHOICES[usize::from(choice) % CHOICES.len()],
        }
    }

    fn holding(actions: Actions) -> Self {
        Self {
            heading: Heading::toward(actions.movement()),
            choice: Some(Choice::Take(0)),
        }
    }
}

//! Why a replay cannot be opened, or does not play as it was recorded.

use super::{FORMAT, MAX_HEADER_BYTES, MAX_REPLAY_BYTES, MEGABYTE, VERSION};
use crate::engine::MAX_PLAYERS;
use crate::engine::message::{Argument, Message, msg};
use crate::run::state::MAX_HOURS;

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayError {
    NotAReplay,
    /// Holds the parser's error message.
    NotJson(Message),
    Truncated,
    Damaged(Damage),
    NewerFormat {
        version: u64,
    },
    NewerRules {
        revision: u32,
    },
    TooLarge,
    HeaderTooLarge,
    TooLong,
    /// Holds the first problem in the replay's level.
    BadLevel(Message),
    Desync {
        tick: u32,
        ticks_since_match: u32,
        cause: DesyncCause,
    },
    WrongChecksum,
    WrongSummary(DesyncCause),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Damage {
    Encoding,
    /// Holds the parser's error message.
    Field(Message),
    Players,
    Inputs,
    Hashes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DesyncCause {
    OtherRevision {
        recorded: u32,
        current: u32,
    },
    /// The file's checksum is right, so the build that recorded it must have played differently.
    OtherBuild,
    Altered,
}

impl From<ReplayError> for Message {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::NotAReplay => msg!("replay-not-one", format = FORMAT),
            ReplayError::NotJson(cause) => msg!("replay-not-json", cause = cause),
            ReplayError::Truncated => msg!("replay-truncated"),
            ReplayError::Damaged(Damage::Encoding) => msg!("replay-damaged-encoding"),
            ReplayError::Damaged(Damage::Field(cause)) => msg!("replay-damaged", cause = cause),
            ReplayError::Damaged(Damage::Players) => {
                msg!("replay-damaged-players", most = MAX_PLAYERS)
            }
            ReplayError::Damaged(Damage::Inputs) => msg!("replay-damaged-inputs"),
            ReplayError::Damaged(Damage::Hashes) => msg!("replay-damaged-hashes"),
            ReplayError::NewerFormat { version } => {
                msg!("replay-newer-format", version = version, known = VERSION)
            }
            ReplayError::NewerRules { revision } => msg!("replay-newer-rules", revision = revision),
            ReplayError::TooLarge => {
                msg!("replay-too-large", megabytes = MAX_REPLAY_BYTES / MEGABYTE)
            }
            ReplayError::HeaderTooLarge => {
                msg!(
                    "replay-header-too-large",
                    megabytes = MAX_HEADER_BYTES / MEGABYTE
                )
            }
            ReplayError::TooLong => msg!("replay-too-long", hours = MAX_HOURS),
            ReplayError::BadLevel(cause) => msg!("replay-bad-level", cause = cause),
            ReplayError::Desync {
                tick,
                ticks_since_match,
                cause,
            } => msg!(
                "replay-desync",
                tick = tick,
                ticks = ticks_since_match,
                cause = cause.message()
            ),
            ReplayError::WrongChecksum => msg!("replay-wrong-checksum"),
            ReplayError::WrongSummary(cause) => {
                msg!("replay-wrong-summary", cause = cause.message())
            }
        }
    }
}

impl From<ReplayError> for Argument {
    fn from(error: ReplayError) -> Self {
        Self::Message(error.into())
    }
}

impl DesyncCause {
    fn message(self) -> Message {
        match self {
            Self::OtherRevision { recorded, current } => msg!(
                "replay-cause-other-revision",
                recorded = recorded,
                current = current
            ),
            Self::OtherBuild => msg!("replay-cause-other-build"),
            Self::Altered => msg!("replay-cause-altered"),
        }
    }
}

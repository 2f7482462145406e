//! Why a command did not succeed.

use super::output::note;
use crate::engine::message::Message;
use crate::level::words::printable;
use crate::platform::StorageError;
use crate::run::replay::ReplayError;
use crate::run::replay::link::LinkError;
use std::process::ExitCode;
use std::{fmt, io};

#[derive(Debug)]
pub enum Failure {
    Because(Message),
    /// The cause has been printed.
    Reported,
    /// Whoever was reading the output has stopped, which is not an error.
    PipeClosed,
}

impl Failure {
    /// An error about the file or link called `name`.
    pub fn in_file(name: impl fmt::Display, cause: impl Into<Message>) -> Self {
        format!("{name}: {}", cause.into()).into()
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Because(cause) => note(format!("error: {}", printable(&cause.to_string()))),
            Self::Reported => {}
            Self::PipeClosed => return ExitCode::SUCCESS,
        }
        ExitCode::FAILURE
    }
}

/// clap prints it when an argument does not parse.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Because(cause) => cause.fmt(f),
            Self::Reported | Self::PipeClosed => Ok(()),
        }
    }
}

impl std::error::Error for Failure {}

impl From<Message> for Failure {
    fn from(cause: Message) -> Self {
        Self::Because(cause)
    }
}

/// What only the command line says is not translated.
impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self::Because(Message::verbatim(cause))
    }
}

impl From<&str> for Failure {
    fn from(cause: &str) -> Self {
        Self::Because(Message::verbatim(cause))
    }
}

impl From<StorageError> for Failure {
    fn from(error: StorageError) -> Self {
        Self::Because(error.into())
    }
}

impl From<ReplayError> for Failure {
    fn from(error: ReplayError) -> Self {
        Self::Because(error.into())
    }
}

impl From<LinkError> for Failure {
    fn from(error: LinkError) -> Self {
        Self::Because(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::PipeClosed
        } else {
            Self::Because(Message::verbatim(error))
        }
    }
}

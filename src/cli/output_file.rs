//! The files that commands write. An output never destroys a file of another kind.

use super::output::{Done, Failure};
use crate::platform::StoragePath;
use crate::run::{MAX_REPLAY_BYTES, Replay};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf, is_separator};

/// As many as Linux follows.
const MAX_SYMLINKS: usize = 40;

/// A kind of file that a command writes, and may write again.
pub struct FileKind {
    /// Such as "a replay".
    pub name: &'static str,
    /// No more than this is read of a file to tell its kind.
    pub max_bytes: usize,
    pub matches: fn(&[u8]) -> bool,
}

pub const REPLAY: FileKind = FileKind {
    name: "a replay",
    max_bytes: MAX_REPLAY_BYTES,
    matches: Replay::is_one,
};

#[derive(PartialEq)]
enum Destination {
    Stdout,
    Stderr,
    /// A device or a pipe, which is written to and not replaced.
    Stream,
    /// With every symlink followed. It need not exist yet.
    File(PathBuf),
}

/// Somewhere that can be written to. Make it before the long work, so that a refusal comes at once.
pub struct OutputFile {
    path: PathBuf,
    destination: Destination,
    kind: &'static FileKind,
}

impl OutputFile {
    /// `input` is the file that the command reads, which is never replaced, whatever its kind.
    pub fn new(
        path: &Path,
        kind: &'static FileKind,
        input: Option<&Path>,
    ) -> Result<Self, Failure> {
        let destination = destination(path).map_err(|error| cannot_write(path, &error))?;
        let output = Self {
            path: path.into(),
            destination,
            kind,
        };
        if let Some(input) = input.and_then(|input| input.canonicalize().ok())
            && output.destination == Destination::File(input)
        {
            return Err(output.refusal("is the file that this command reads"));
        }
        output.existing()?;
        Ok(output)
    }

    /// What writing would replace, which is of the same kind. `None` if nothing would be lost.
    pub fn existing(&self) -> Result<Option<Vec<u8>>, Failure> {
        let Destination::File(file) = &self.destination else {
            return Ok(None);
        };
        if !file.exists() {
            return Ok(None);
        }
        let bytes = StoragePath(self.path.clone()).read(self.kind.max_bytes)?;
        // Such as `mktemp` leaves.
        if bytes.is_empty() {
            return Ok(None);
        }
        if !(self.kind.matches)(&bytes) {
            return Err(self.refusal(&format!("exists and is not {}", self.kind.name)));
        }
        Ok(Some(bytes))
    }

    pub fn is_stdout(&self) -> bool {
        self.destination == Destination::Stdout
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        matches!(self.destination, Destination::File(_)) && self.destination == other.destination
    }

    /// A file is replaced atomically, and keeps its permissions and the symlinks that lead to it.
    pub fn write(&self, bytes: &[u8]) -> Done {
        // A file may have been saved there during the work.
        self.existing()?;
        match &self.destination {
            Destination::Stdout => {
                let mut stdout = io::stdout();
                stdout.write_all(bytes)?;
                Ok(stdout.flush()?)
            }
            Destination::Stderr => Ok(io::stderr().write_all(bytes)?),
            Destination::Stream => {
                fs::write(&self.path, bytes).map_err(|error| cannot_write(&self.path, &error))
            }
            Destination::File(file) => Ok(StoragePath(file.clone()).write(bytes)?),
        }
    }

    fn refusal(&self, reason: &str) -> Failure {
        format!(
            "{} {reason}, so it was left as it is; choose another name",
            self.path.display()
        )
        .into()
    }
}

fn destination(path: &Path) -> io::Result<Destination> {
    // The shell may have pointed these at a log, which opening them again would empty.
    if is_standard_stream(path, "/dev/stdout") {
        return Ok(Destination::Stdout);
    }
    if is_standard_stream(path, "/dev/stderr") {
        return Ok(Destination::Stderr);
    }
    if path.is_dir() || path.to_string_lossy().ends_with(is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let file = match path.metadata() {
        Ok(metadata) if !metadata.is_file() => return Ok(Destination::Stream),
        Ok(metadata) if metadata.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(_) => path.canonicalize()?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => resolve_new_file(path)?,
        Err(error) => return Err(error),
    };
    // Only trying tells whether the folder takes new files.
    tempfile::tempfile_in(file.parent().unwrap_or(&file))?;
    Ok(Destination::File(file))
}

fn is_standard_stream(path: &Path, stream: &str) -> bool {
    match (path.canonicalize(), fs::canonicalize(stream)) {
        (Ok(file), Ok(redirected_to)) => file == redirected_to,
        _ => path == Path::new(stream),
    }
}

/// `canonicalize` for a file that does not exist yet, or a symlink to one.
fn resolve_new_file(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_SYMLINKS {
        let Ok(target) = path.read_link() else { break };
        path.pop();
        path.push(target);
    }
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    let name = path.file_name().ok_or(io::ErrorKind::NotFound)?;
    Ok(folder.canonicalize()?.join(name))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    let path = path.display();
    match error.kind() {
        io::ErrorKind::AlreadyExists => {
            format!("{path} exists already, and was left as it is; choose another name")
        }
        io::ErrorKind::NotFound => format!("cannot write {path}: its folder does not exist"),
        io::ErrorKind::IsADirectory => format!("cannot write {path}: it names a folder"),
        _ => format!("cannot write {path}: {error}"),
    }
    .into()
}

/// For a file that a designer will go on to change, which must never be lost under a new one.
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> Done {
    if path.is_dir() {
        return Err(cannot_write(path, &io::ErrorKind::IsADirectory.into()));
    }
    let written = File::create_new(path).and_then(|mut file| file.write_all(content.as_ref()));
    written.map_err(|error| cannot_write(path, &error))
}

pub fn create_with_folders(path: &Path, content: &[u8]) -> Done {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)
        .map_err(|error| format!("cannot make the folder {}: {error}", folder.display()))?;
    create(path, content)
}

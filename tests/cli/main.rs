//! The program as a user or a script meets it, and the shape of its source.

mod architecture;
mod campaigns;
mod commands;
mod compatibility;
mod designing;
mod languages;
mod level_files;
mod limits;
mod maps;
mod mistakes;
mod outputs;
mod packs;
mod pentathlon;
mod profiles;
mod saving;
mod solving;
mod teams;
mod tuning;
mod warnings;
mod with;

use serde_json::Value;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

/// An empty folder to run in, with no display.
struct Sandbox {
    folder: TempDir,
}

struct CommandOutput {
    code: i32,
    out: String,
    err: String,
}

impl Sandbox {
    fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
        }
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pentacade"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path())
            .env("PENTACADE_DATA_DIR", "saved")
            .env("LANGUAGE", "en")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    fn run(&self, arguments: &str) -> CommandOutput {
        CommandOutput::of(&mut self.command(arguments))
    }

    /// The last line of a command that must succeed.
    fn json(&self, arguments: &str) -> Value {
        let output = self.run(arguments);
        assert_eq!(output.code, 0, "{arguments}: {}", output.err);
        output.lines().pop().unwrap()
    }
}

impl CommandOutput {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let out = String::from_utf8(output.stdout).unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert!(!err.contains("panicked"), "{err}");
        Self {
            code: output.status.code().unwrap(),
            out,
            err,
        }
    }

    fn lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

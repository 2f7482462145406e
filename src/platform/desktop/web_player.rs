//! The page's files, which a package carries beside the program so that it can publish a campaign.

use crate::engine::message::{Message, msg};
use std::path::PathBuf;
use std::{env, fs};

fn folder() -> PathBuf {
    if let Some(folder) = env::var_os("PENTACADE_WEB_PLAYER") {
        return folder.into();
    }
    // The program may have been started through a link.
    let program = env::current_exe().unwrap_or_default();
    let program = program.canonicalize().unwrap_or(program);
    program.with_file_name("web")
}

/// It is never `None` here. The browser's is until the file has been fetched.
pub fn web_player_file(name: &str) -> Option<Result<Vec<u8>, Message>> {
    let path = folder().join(name);
    let missing = |_| msg!("publish-no-player", path = path.display().to_string());
    Some(fs::read(&path).map_err(missing))
}

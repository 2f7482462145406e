//! Pentacade: five arcade games in one program. `docs/architecture.md` is the map.
//!
//! This is a library only so that the fuzzers can link to it. Its public surface is the command line.

#![cfg_attr(
    target_arch = "wasm32",
    expect(dead_code, unused_imports, reason = "the page has no command line")
)]

mod app;
mod audio;
mod bench;
mod catalogue;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(test)]
mod conformance;
mod engine;
#[cfg(any(test, fuzzing))]
mod fuzz_checks;
mod game;
mod games;
mod gfx;
mod input;
mod level;
mod maps;
#[cfg(target_arch = "wasm32")]
mod page;
mod platform;
mod play;
mod profile;
mod run;
mod scenes;
mod text;
mod ui;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::main;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use page::main;

/// Opens a file or a link as a player would, and plays a little of it.
#[cfg(fuzzing)]
pub fn fuzz(bytes: &[u8]) {
    thread_local!(static CATALOGUE: catalogue::Catalogue = games::catalogue());
    let _ = CATALOGUE.with(|catalogue| {
        if profile::Profile::is_one(bytes) {
            fuzz_checks::import_and_play(catalogue, bytes)
        } else {
            fuzz_checks::open_and_play(catalogue, bytes, None)
        }
    });
}

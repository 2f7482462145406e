//! Pentacade: five arcade games in one program. `docs/architecture.md` is the map.

#![cfg_attr(
    target_arch = "wasm32",
    expect(dead_code, unused_imports, reason = "the page has no command line")
)]

mod app;
mod audio;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod engine;
mod games;
mod gfx;
mod level;
#[cfg(target_arch = "wasm32")]
mod page;
mod platform;
mod run;
mod scenes;
mod shell;
mod ui;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    page::main();
}

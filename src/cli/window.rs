//! Opening a window from the command line, and saying what has happened if that fails or it crashes.

use super::Program;
use super::output::{Done, note, say};
use crate::app;
use crate::platform::{self, Host, Storage};
use crate::play::crash_log;
use crate::scenes::{Route, ScreenStatus};
use std::{panic, thread};

const NO_WINDOW: &str = "this needs a display with OpenGL, and none could be opened";

/// miniquad panics when it finds no display, and offers no way to ask first.
pub fn needing_display(storage: Storage, open: impl FnOnce()) -> Done {
    let usual_hook = panic::take_hook();
    let main_thread = thread::current().id();
    panic::set_hook(Box::new(move |panic| {
        if !app::has_opened_a_window() {
            note(format!("error: {NO_WINDOW}"));
            platform::report_no_window(NO_WINDOW);
            std::process::exit(1);
        }
        usual_hook(panic);
        // The sound thread panics when its device goes away, and the game goes on.
        if thread::current().id() != main_thread {
            return;
        }
        if let Some(replay) = crash_log::recover() {
            let (Ok(notice) | Err(notice)) =
                Host::files_only(&storage).give_file("pentacade-crash", "replay", &replay);
            note(format!(
                "Pentacade has stopped on an error. The run's replay is for a bug report. {notice}"
            ));
        }
    }));
    open();
    Ok(())
}

pub fn open_arcade(program: Program, first: Route) -> Done {
    let mut last = ScreenStatus::default();
    let on_status = move |status: ScreenStatus| {
        if program.print_status && status != last {
            // The game goes on if whoever was listening has gone.
            let _ = say(serde_json::json!(status));
            last = status;
        }
    };
    needing_display(program.storage.clone(), || {
        app::run(
            program.catalogue,
            program.storage,
            program.language,
            Ok(first),
            on_status,
        )
    })
}

//! `pentacade replay --gif`

use super::output::{Done, Failure, note};
use super::output_file::{FileKind, OutputFile};
use super::{Program, window};
use crate::catalogue::Level;
use crate::engine::math::SCREEN;
use crate::engine::updater::{TICK, TICKS_PER_SECOND, ticks};
use crate::game::Preferences;
use crate::gfx::{Gfx, Gpu, Target};
use crate::play::clip::{self, Clip};
use crate::run::Replay;
use crate::{app, platform};
use std::cell::RefCell;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A second takes up to about 1.5 MB.
const MAX_SECONDS: u32 = 60;

const GIF: FileKind = FileKind {
    name: "a GIF as `replay --gif` wrote it",
    max_bytes: 1 << 28,
    matches: clip::is_ours,
};

#[derive(clap::Args)]
pub struct GifOptions {
    /// Write an animation of the replay, of at most a minute
    #[arg(long, value_name = "OUT.gif")]
    gif: Option<PathBuf>,
    /// Where the animation starts, by the run's clock
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = parse_seconds)]
    from: Option<u32>,
    /// Where it ends
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = parse_seconds)]
    to: Option<u32>,
}

/// Returns ticks.
fn parse_seconds(text: &str) -> Result<u32, Failure> {
    match text.parse::<f32>() {
        Ok(seconds) if seconds >= 0.0 && seconds.is_finite() => Ok(ticks(seconds)),
        _ => Err("give a number of seconds from 0, such as 12 or 7.5".into()),
    }
}

impl GifOptions {
    /// `None` unless a GIF is wanted. `input` is the replay's file.
    pub fn output(&self, input: &Path) -> Result<Option<OutputFile>, Failure> {
        let open = |path: &PathBuf| OutputFile::new(path, &GIF, Some(input));
        self.gif.as_ref().map(open).transpose()
    }

    fn ticks(&self, length: u32) -> Result<Range<u32>, Failure> {
        let max_ticks = MAX_SECONDS * TICKS_PER_SECOND;
        let end = self.to.unwrap_or(length).min(length);
        let start = self.from.unwrap_or(end.saturating_sub(max_ticks));
        if start >= length {
            let seconds = length as f32 * TICK;
            return Err(
                format!("there is nothing to show: the replay ends at {seconds:.1} s").into(),
            );
        }
        if start >= end {
            return Err("--to must be later than --from".into());
        }
        if end - start > max_ticks {
            return Err(
                format!("a GIF can be {MAX_SECONDS} s long at most; give an earlier --to").into(),
            );
        }
        if self.from.is_none() && start > 0 {
            note(format!(
                "note: a GIF can be {MAX_SECONDS} s long at most, so the start is left out; choose with --from and --to"
            ));
        }
        Ok(start..end)
    }

    pub fn write(
        &self,
        output: &OutputFile,
        level: &Level,
        replay: Replay,
        program: &Program,
    ) -> Done {
        let ticks = self.ticks(replay.summary.ticks)?;
        let clip = Clip::new(level, replay, ticks, Preferences::default());
        let bytes = Rc::new(RefCell::new(Vec::new()));
        let result = bytes.clone();
        window::needing_display(program.storage.clone(), || {
            app::open_window(app::window_conf(320, 180), async move {
                *result.borrow_mut() = record(clip);
            })
        })?;
        output.write(&bytes.borrow())
    }
}

fn record(mut clip: Clip) -> Vec<u8> {
    let mut gfx = Gfx::new(Gpu::Real);
    if let Some(font) = platform::fallback_font() {
        gfx.set_fallback_font(font);
    }
    // The clip draws aside from a frame, which nobody is to see.
    let unseen = Target::new(Gpu::Real, clip::SIZE);
    let mut has_more = true;
    while has_more {
        gfx.frame_of(SCREEN, clip::SIZE.as_vec2(), Some(&unseen), |gfx| {
            has_more = clip.work(gfx);
        });
    }
    clip.finish()
}

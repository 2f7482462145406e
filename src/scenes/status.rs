//! What scripts and tests are told of the screen.

use super::buttons::ButtonList;
use super::{Hold, SceneName};
use crate::input::Device;
use crate::run::{AnyRun, Outcome};
use serde::Serialize;

/// What `pentacade.status()` and `--print-status` report.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct ScreenStatus {
    pub(super) scene: SceneName,
    pub(super) game: Option<&'static str>,
    pub(super) level: Option<String>,
    pub(super) tick: u32,
    pub(super) score: u32,
    pub(super) outcome: Option<Outcome>,
    pub(super) paused: bool,
    pub(super) hold: Option<Hold>,
    pub(super) assisted: bool,
    pub(super) player: Option<[f32; 2]>,
    pub(super) players: Vec<SeatReport>,
    pub(super) device: Device,
    pub(super) canvas: [f32; 2],
    pub(super) turned: bool,
    #[serde(flatten)]
    pub(super) buttons: ButtonList,
    pub(super) notices: Vec<String>,
    pub(super) message: Option<String>,
    pub(super) language: &'static str,
    pub(super) tune: String,
    /// The title of the one that is open.
    pub(super) campaign: Option<String>,
}

#[derive(Clone, PartialEq, Serialize)]
pub(super) struct SeatReport {
    at: Option<[f32; 2]>,
    score: u32,
    out: bool,
}

impl SeatReport {
    pub fn of_all(run: &dyn AnyRun) -> Vec<Self> {
        let reports = run.seats().into_iter().map(|seat| Self {
            at: seat.at.map(Into::into),
            score: seat.score,
            out: seat.is_out,
        });
        reports.collect()
    }
}

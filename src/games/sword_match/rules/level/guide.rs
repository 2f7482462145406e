//! The lessons of a level's first moves.

use crate::engine::math::IVec2;
use crate::engine::message::msg;
use crate::engine::words::Words;
use crate::games::sword_match::rules::{Board, Swap};
use crate::level::Diagnostics;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub struct StepFile {
    /// What the player is told.
    #[schemars(length(max = 200))]
    text: Words,
    /// The column and row, from 0, of the sword that the hand takes. If this is left out, or the swap
    /// would not match, the hand shows the best move.
    #[schemars(inner(range(min = 0, max = 15)))]
    from: Option<[i32; 2]>,
    /// The cell beside it that the hand moves it to.
    #[schemars(inner(range(min = 0, max = 15)))]
    to: Option<[i32; 2]>,
}

pub struct GuideStep {
    pub text: Words,
    pub swap: Option<Swap>,
}

pub fn compile(
    files: Vec<StepFile>,
    board: &Board,
    diagnostics: &mut Diagnostics,
) -> Vec<GuideStep> {
    let mut steps = Vec::new();
    for (index, file) in files.into_iter().enumerate() {
        let from = file.from.map(IVec2::from).filter(|&at| board.contains(at));
        let to = file.to.map(IVec2::from).filter(|&at| board.contains(at));
        let swap = from.zip(to).and_then(|(from, to)| Swap::between(from, to));
        if swap.is_none() && (file.from.is_some() || file.to.is_some()) {
            diagnostics.error(
                &format!("guide/{index}"),
                msg!("sword-match-guide-not-a-swap"),
            );
        }
        steps.push(GuideStep {
            text: file.text,
            swap,
        });
    }
    steps
}

//! Turns drags, clicks, keys and pad into swaps and uses of boosters.

use super::layout::Layout;
use crate::engine::action::Action;
use crate::engine::math::{IVec2, Vec2};
use crate::engine::updater::Timer;
use crate::games::sword_match::rules::{
    Board, Booster, Cell, Input, Move, Phase, Swap, SwordMatch,
};
use crate::input::{Intent, PointerPhase};

const WAYS: [(Action, IVec2); 4] = [
    (Action::Left, IVec2::NEG_X),
    (Action::Right, IVec2::X),
    (Action::Up, IVec2::NEG_Y),
    (Action::Down, IVec2::Y),
];
/// How far a drag must go to mean a swap, in cells.
const DRAG_DISTANCE: f32 = 0.4;
const REPEAT_TICKS: (u32, u32) = (20, 6);

#[derive(Default)]
pub struct Hand {
    pub cursor: IVec2,
    pub shows_cursor: bool,
    /// The sword that has been picked up.
    pub selected: Option<IVec2>,
    /// The swap that letting go, or clicking here, would make.
    pub aimed: Option<Swap>,
    /// The booster that the next click will use.
    pub armed: Option<Booster>,
    /// Where the pointer went down, in cells.
    grip: Option<Vec2>,
    /// A move made while the board was still moving. It waits, and hurries the board along.
    waiting: Option<Move>,
    repeat: Timer,
}

impl Hand {
    pub fn input(&mut self, state: &SwordMatch, intent: &Intent) -> Input {
        let layout = Layout::new(intent.screen, state);
        let mut owned = Booster::ALL
            .into_iter()
            .filter(|&booster| state.boosters[booster as usize] > 0);
        for &(phase, at) in &intent.pointer_events {
            match owned
                .clone()
                .find(|&booster| layout.booster(booster).contains(at))
            {
                Some(booster) if phase == PointerPhase::Down => {
                    self.arm(Some(booster).filter(|_| self.armed != Some(booster)))
                }
                _ => self.point(&state.board, phase, layout.in_cells(at)),
            }
        }
        if intent.pressed.has(Action::Bomb) {
            let after = self.armed.map(|armed| armed as usize);
            self.arm(owned.find(|&booster| Some(booster as usize) > after));
        }
        self.press_keys(&state.board, intent);
        match state.phase {
            Phase::Ready => Input {
                play: self.waiting.take(),
                hurry: false,
            },
            _ => Input {
                play: None,
                hurry: self.waiting.is_some()
                    || self.grip.is_some()
                    || intent.held.has(Action::Select),
            },
        }
    }

    fn arm(&mut self, booster: Option<Booster>) {
        (self.armed, self.selected, self.aimed, self.grip) = (booster, None, None, None);
    }

    fn commit(&mut self) {
        let boost = self.armed.map(|booster| Move::Boost(booster, self.cursor));
        self.waiting = boost.or(self.aimed.map(Move::Swap)).or(self.waiting);
        self.arm(None);
    }

    fn point(&mut self, board: &Board, phase: PointerPhase, at: Vec2) {
        let cell = at.floor().as_ivec2();
        self.shows_cursor = board[cell].cell != Cell::Hole;
        self.cursor = if self.shows_cursor { cell } else { self.cursor };
        let dragged_to = self
            .grip
            .filter(|grip| grip.distance(at) > DRAG_DISTANCE)
            .map(|grip| {
                let pull = at - grip;
                grip.floor().as_ivec2()
                    + if pull.x.abs() > pull.y.abs() {
                        IVec2::X * pull.x.signum() as i32
                    } else {
                        IVec2::Y * pull.y.signum() as i32
                    }
            });
        let other = if self.grip.is_some() {
            dragged_to
        } else {
            Some(cell)
        }
        .filter(|&other| board[other].is_loose());
        self.aimed = self
            .selected
            .zip(other)
            .and_then(|(selected, other)| Swap::between(selected, other));
        match phase {
            PointerPhase::Down | PointerPhase::Up
                if self.aimed.is_some() && self.grip.is_some() == (phase == PointerPhase::Up) =>
            {
                self.commit();
            }
            PointerPhase::Down if self.armed.is_some() && self.shows_cursor => self.commit(),
            PointerPhase::Down => {
                (self.selected, self.grip) = board[cell].is_loose().then_some((cell, at)).unzip()
            }
            PointerPhase::Up => self.grip = None,
            PointerPhase::Move => {}
        }
    }

    fn press_keys(&mut self, board: &Board, intent: &Intent) {
        let repeats = self.repeat.tick();
        for (action, way) in WAYS {
            let pressed = intent.pressed.has(action);
            if pressed || repeats && intent.held.has(action) {
                self.repeat = Timer::new(if pressed {
                    REPEAT_TICKS.0
                } else {
                    REPEAT_TICKS.1
                });
                self.step(board, way);
            }
        }
        if intent.pressed.has(Action::Select) {
            self.shows_cursor = true;
            if self.selected.is_some() || self.armed.is_some() {
                self.commit();
            } else {
                self.selected = Some(self.cursor).filter(|&at| board[at].is_loose());
            }
        }
    }

    /// With a sword picked up, the cursor goes round its neighbours, showing where each swap would fly.
    fn step(&mut self, board: &Board, way: IVec2) {
        let from = self
            .selected
            .filter(|&selected| self.cursor + way != selected)
            .unwrap_or(self.cursor);
        self.cursor = (from + way).clamp(IVec2::ZERO, board.size() - 1);
        self.aimed = self
            .selected
            .and_then(|selected| Swap::between(selected, self.cursor));
        self.shows_cursor = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::{Rect, SCREEN, ivec2, vec2};
    use crate::run::Run;
    use crate::run::testing::start;
    use PointerPhase::{Down, Up};

    const FIRST: Option<Move> = Some(Move::Swap(Swap {
        from: ivec2(2, 0),
        to: ivec2(3, 0),
    }));

    fn battle() -> Run<SwordMatch> {
        start(serde_json::json!({"mapNo": "map001"}))
    }

    /// Pointer events along the top row, by column.
    fn pointing(events: &[(PointerPhase, f32)]) -> Intent {
        let (screen, board) = (
            Rect::sized(SCREEN),
            Layout::new(Rect::sized(SCREEN), battle().state()).board,
        );
        let pointer_events = events
            .iter()
            .map(|&(phase, x)| (phase, board.min + vec2(x, 0.5) * board.width() / 7.0))
            .collect();
        Intent {
            pointer_events,
            screen,
            ..Intent::default()
        }
    }

    #[test]
    fn a_drag_or_two_clicks_swap_and_a_drag_taken_back_does_not() {
        let swap = |events: &[_]| {
            Hand::default()
                .input(battle().state(), &pointing(events))
                .play
        };
        assert_eq!(
            swap(&[(Down, 2.5), (PointerPhase::Move, 3.1), (Up, 3.1)]),
            FIRST
        );
        assert_eq!(
            swap(&[(Down, 2.5), (Up, 2.5), (Down, 3.5), (Up, 3.5)]),
            FIRST
        );
        assert_eq!(
            swap(&[(Down, 2.5), (PointerPhase::Move, 3.4), (Up, 2.6)]),
            None
        );
    }

    #[test]
    fn the_booster_key_goes_through_those_that_are_owned() {
        let (mut hand, mut run) = (Hand::default(), battle());
        run.state_mut().boosters = [1, 0, 1];
        let inputs = [Action::Bomb, Action::Bomb, Action::Select].map(|key| {
            hand.input(
                run.state(),
                &Intent {
                    pressed: [key].into_iter().collect(),
                    ..pointing(&[])
                },
            )
            .play
        });
        assert_eq!(
            inputs,
            [None, None, Some(Move::Boost(Booster::Incense, IVec2::ZERO))]
        );
    }

    #[test]
    fn keys_pick_up_aim_and_swap() {
        let (mut hand, run) = (Hand::default(), battle());
        let keys = [
            Action::Right,
            Action::Right,
            Action::Select,
            Action::Down,
            Action::Right,
            Action::Select,
        ];
        let inputs = keys.map(|key| {
            hand.input(
                run.state(),
                &Intent {
                    pressed: [key].into_iter().collect(),
                    ..pointing(&[])
                },
            )
        });
        assert_eq!(
            inputs.map(|input| input.play),
            [None, None, None, None, None, FIRST]
        );
    }

    #[test]
    fn a_move_made_while_the_board_moves_hurries_it_and_is_not_lost() {
        let (mut hand, mut run) = (Hand::default(), battle());
        run.step(Input::swapping(Swap::between(ivec2(4, 5), ivec2(5, 5))));
        let mut input = hand.input(run.state(), &pointing(&[(Down, 2.5), (Up, 3.5)]));
        while input.play.is_none() {
            assert!(input.hurry);
            run.step(input);
            input = hand.input(run.state(), &pointing(&[]));
        }
        assert_eq!(input.play, FIRST);
    }
}

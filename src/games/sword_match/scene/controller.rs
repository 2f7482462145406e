//! Turns drags, clicks, keys and pad into swaps and uses of boosters.

use super::layout::Layout;
use crate::engine::action::Action;
use crate::engine::math::{IVec2, Vec2};
use crate::engine::updater::Timer;
use crate::games::sword_match::rules::{Board, Booster, Input, Move, Phase, Swap, SwordMatch};
use crate::input::{Intent, PointerPhase};

const WAYS: [(Action, IVec2); 4] = [
    (Action::Left, IVec2::NEG_X),
    (Action::Right, IVec2::X),
    (Action::Up, IVec2::NEG_Y),
    (Action::Down, IVec2::Y),
];
/// How far a drag must go to mean a swap, in cells.
const DRAG_DISTANCE: f32 = 0.4;
/// A held key repeats after the delay, and then at the interval.
const REPEAT_DELAY_TICKS: u32 = 20;
const REPEAT_INTERVAL_TICKS: u32 = 6;

#[derive(Clone, Copy)]
struct Drag {
    /// The cell of the sword that is being dragged.
    cell: IVec2,
    /// Where the pointer went down, in cells.
    start: Vec2,
    /// Letting go with no swap puts the sword down: it was already up, or the pull was taken back.
    puts_down: bool,
}

impl Drag {
    /// The neighbour that a pointer at `at` pulls the sword toward, once it has gone far enough.
    fn target(self, at: Vec2) -> Option<IVec2> {
        if self.start.distance(at) <= DRAG_DISTANCE {
            return None;
        }
        let pull = at - self.start;
        let way = if pull.x.abs() > pull.y.abs() {
            IVec2::X * pull.x.signum() as i32
        } else {
            IVec2::Y * pull.y.signum() as i32
        };
        Some(self.cell + way)
    }
}

#[derive(Default)]
pub struct Controller {
    pub cursor: IVec2,
    pub shows_cursor: bool,
    /// The sword that has been picked up.
    pub selected: Option<IVec2>,
    /// The swap that letting go, or clicking here, would make.
    pub aimed: Option<Swap>,
    /// The booster that the next click will use.
    pub armed: Option<Booster>,
    /// Whether a lesson covers the boosters.
    pub has_lesson: bool,
    /// Whose turn it is.
    seat: Option<usize>,
    drag: Option<Drag>,
    /// A move made while the board was still moving. It waits, and hurries the board along.
    buffered: Option<Move>,
    repeat: Timer,
}

fn owned_boosters(state: &SwordMatch) -> impl Iterator<Item = Booster> {
    Booster::ALL
        .into_iter()
        .filter(|&booster| state.boosters.get(booster) > 0)
}

impl Controller {
    pub fn input(&mut self, state: &SwordMatch, intent: &Intent) -> Input {
        let layout = Layout::new(intent.screen, state);
        // The finger that was dragging has lifted unheard.
        if intent.follows_a_break && self.drag.is_some() {
            self.arm(None);
        }
        for &(phase, at) in &intent.pointer_events {
            let button =
                owned_boosters(state).find(|&booster| layout.booster(booster).contains(at));
            match button {
                Some(booster) if phase == PointerPhase::Down && !self.has_lesson => {
                    self.toggle_booster(booster)
                }
                _ => self.on_pointer(&state.board, phase, layout.in_cells(at)),
            }
        }
        if intent.pressed.has(Action::Bomb) {
            self.arm_next_booster(state);
        }
        self.on_keys(&state.board, intent);
        if state.phase == Phase::Ready {
            return Input {
                play: self.buffered.take(),
                ..Input::default()
            };
        }
        let hurry =
            self.buffered.is_some() || self.drag.is_some() || intent.held.has(Action::Select);
        Input {
            hurry,
            ..Input::default()
        }
    }

    pub fn for_seat(seat: Option<usize>) -> Self {
        Self {
            seat,
            ..Self::default()
        }
    }

    /// What one player has begun must not be played as the next one's move.
    pub fn pass_to(&mut self, seat: Option<usize>) {
        if seat != self.seat {
            self.seat = seat;
            self.buffered = None;
            self.arm(None);
        }
    }

    fn toggle_booster(&mut self, booster: Booster) {
        if self.armed == Some(booster) {
            self.arm(None);
        } else {
            self.arm(Some(booster));
        }
    }

    /// After the last one, none is armed.
    fn arm_next_booster(&mut self, state: &SwordMatch) {
        let first = self.armed.map_or(0, |armed| armed.index() + 1);
        self.arm(owned_boosters(state).find(|booster| booster.index() >= first));
    }

    fn arm(&mut self, booster: Option<Booster>) {
        self.armed = booster;
        self.selected = None;
        self.aimed = None;
        self.drag = None;
    }

    fn commit(&mut self) {
        if let Some(booster) = self.armed {
            self.buffered = Some(Move::Boost(booster, self.cursor));
        } else if let Some(swap) = self.aimed {
            self.buffered = Some(Move::Swap(swap));
        }
        self.arm(None);
    }

    fn on_pointer(&mut self, board: &Board, phase: PointerPhase, at: Vec2) {
        let hovered = board.cell_under_pointer(at);
        self.shows_cursor = hovered.is_some();
        if let Some(cell) = hovered {
            self.cursor = cell;
        }
        let target = match self.drag {
            Some(drag) => drag.target(at),
            None => hovered,
        };
        if let Some(drag) = &mut self.drag {
            drag.puts_down |= target.is_some();
        }
        self.aimed = match (self.selected, target) {
            (Some(from), Some(to)) if board[to].can_be_picked_up() => Swap::between(from, to),
            _ => None,
        };
        match phase {
            PointerPhase::Down => self.on_pointer_down(board, hovered, at),
            PointerPhase::Up => self.on_pointer_up(),
            PointerPhase::Move => {}
        }
    }

    fn on_pointer_down(&mut self, board: &Board, hovered: Option<IVec2>, at: Vec2) {
        let is_second_click = self.aimed.is_some() && self.drag.is_none();
        let uses_booster = self.armed.is_some() && hovered.is_some();
        if is_second_click || uses_booster {
            self.commit();
        } else if let Some(cell) = hovered
            && board[cell].can_be_picked_up()
        {
            self.drag = Some(Drag {
                cell,
                start: at,
                puts_down: self.selected == Some(cell),
            });
            self.selected = Some(cell);
        } else {
            self.selected = None;
            self.drag = None;
        }
    }

    fn on_pointer_up(&mut self) {
        let Some(drag) = self.drag.take() else {
            return;
        };
        if self.aimed.is_some() {
            self.commit();
        } else if drag.puts_down {
            self.selected = None;
        }
    }

    fn on_keys(&mut self, board: &Board, intent: &Intent) {
        let repeats = self.repeat.tick();
        for (action, way) in WAYS {
            if intent.pressed.has(action) {
                self.repeat = Timer::new(REPEAT_DELAY_TICKS);
                self.move_cursor(board, way);
            } else if repeats && intent.held.has(action) {
                self.repeat = Timer::new(REPEAT_INTERVAL_TICKS);
                self.move_cursor(board, way);
            }
        }
        if intent.pressed.has(Action::Select) {
            self.shows_cursor = true;
            if self.selected.is_some() || self.armed.is_some() {
                self.commit();
            } else if board[self.cursor].can_be_picked_up() {
                self.selected = Some(self.cursor);
            }
        }
    }

    /// With a sword picked up, the cursor goes round its neighbours, showing where each swap would fly.
    fn move_cursor(&mut self, board: &Board, way: IVec2) {
        let from = match self.selected {
            Some(selected) if self.cursor + way != selected => selected,
            _ => self.cursor,
        };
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
    use crate::games::sword_match::rules::BoosterCounts;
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

    fn pressing(key: Action) -> Intent {
        Intent {
            pressed: [key].into_iter().collect(),
            ..pointing(&[])
        }
    }

    /// Pointer events along the top row, by column.
    fn pointing(events: &[(PointerPhase, f32)]) -> Intent {
        let screen = Rect::sized(SCREEN);
        let board = Layout::new(Rect::sized(SCREEN), battle().state()).board;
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
            Controller::default()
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
        let mut controller = Controller::default();
        let mut run = battle();
        run.state_mut().boosters = BoosterCounts {
            talisman: 1,
            fan: 0,
            incense: 1,
        };
        let inputs = [Action::Bomb, Action::Bomb, Action::Select]
            .map(|key| controller.input(run.state(), &pressing(key)).play);
        assert_eq!(
            inputs,
            [None, None, Some(Move::Boost(Booster::Incense, IVec2::ZERO))]
        );
    }

    #[test]
    fn keys_pick_up_aim_and_swap() {
        let mut controller = Controller::default();
        let run = battle();
        let keys = [
            Action::Right,
            Action::Right,
            Action::Select,
            Action::Down,
            Action::Right,
            Action::Select,
        ];
        let inputs = keys.map(|key| controller.input(run.state(), &pressing(key)));
        assert_eq!(
            inputs.map(|input| input.play),
            [None, None, None, None, None, FIRST]
        );
    }

    #[test]
    fn a_move_that_waits_is_not_made_for_the_next_player() {
        let mut controller = Controller::default();
        let mut run = battle();
        run.step(Input::swapping(Swap::between(ivec2(4, 5), ivec2(5, 5))));
        controller.input(run.state(), &pointing(&[(Down, 2.5), (Up, 3.5)]));
        controller.pass_to(Some(1));
        assert_eq!(
            controller.input(battle().state(), &pointing(&[])).play,
            None
        );
    }

    #[test]
    fn a_move_made_while_the_board_moves_hurries_it_and_is_not_lost() {
        let mut controller = Controller::default();
        let mut run = battle();
        run.step(Input::swapping(Swap::between(ivec2(4, 5), ivec2(5, 5))));
        let mut input = controller.input(run.state(), &pointing(&[(Down, 2.5), (Up, 3.5)]));
        while input.play.is_none() {
            assert!(input.hurry);
            run.step(input);
            input = controller.input(run.state(), &pointing(&[]));
        }
        assert_eq!(input.play, FIRST);
    }
}

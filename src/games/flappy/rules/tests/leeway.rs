//! Proves that no course needs a finely timed flap: each can be won even if every flap of the winning
//! inputs is shifted later by up to two ticks, in any combination.

use super::*;
use crate::run::RunState;
use std::collections::BTreeMap;

/// Nobody taps faster than this.
const MIN_TICKS_BETWEEN_FLAPS: usize = 6;

struct Prover<'a> {
    view: BotView<'a, Flappy>,
    /// How many ticks in a row each flap must work on.
    window: usize,
    /// A flap sets the bird's speed, so little else tells the states just after one apart.
    known: BTreeMap<[u32; 3], bool>,
}

impl Prover<'_> {
    fn after(&self, state: &RunState<Flappy>, input: Input) -> RunState<Flappy> {
        let mut next = state.clone();
        self.view
            .try_step(&mut next, input, &mut Budget::of(u32::MAX));
        next
    }

    /// Whether a flap now leads to a win.
    fn wins_by_flapping(&mut self, before: &RunState<Flappy>) -> bool {
        let state = self.after(before, FLAPPING);
        if state.outcome() != Outcome::Running {
            return state.outcome() == Outcome::Won;
        }
        let flappy = state.state();
        let lanes: f32 = flappy
            .hazards
            .iter()
            .map(|hazard| (hazard.y / 30.0).round())
            .sum();
        let key = [state.tick(), (flappy.bird_y / 2.0) as u32, lanes as u32];
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let mut fall = vec![state];
        while fall[fall.len() - 1].outcome() == Outcome::Running {
            fall.push(self.after(&fall[fall.len() - 1], Input::default()));
        }
        let falls_to_a_win = fall.pop().unwrap().outcome() == Outcome::Won;
        let in_time = fall.get(MIN_TICKS_BETWEEN_FLAPS..).unwrap_or_default();
        let mut windows: Vec<_> = in_time.windows(self.window).collect();
        // The windows nearest to where the novice would flap are the likeliest.
        windows.sort_by_cached_key(|window| {
            let wants_coins = false;
            let miss = bot::pixels_past_flap_height(
                window[self.window / 2].state(),
                self.view.level(),
                wants_coins,
            );
            miss.abs() as u32
        });
        let wins = falls_to_a_win
            || windows
                .iter()
                .any(|window| window.iter().all(|state| self.wins_by_flapping(state)));
        self.known.insert(key, wins);
        wins
    }
}

fn is_won_with_leeway(level: Arc<Checked<Level>>, window: usize) -> bool {
    let run = Run::new(level, Setup::seeded(1));
    let view = BotView::of(&run);
    let first = view.imagine(&mut Rng::new(1));
    let known = BTreeMap::new();
    Prover {
        view,
        window,
        known,
    }
    .wins_by_flapping(&first)
}

#[test]
fn no_course_needs_a_flap_timed_finer_than_three_ticks() {
    let mut too_tight = courses();
    too_tight.retain(|id| !is_won_with_leeway(built_in(id), 3));
    assert_eq!(too_tight, Vec::<&str>::new());
}

#[test]
fn a_gap_that_only_an_exact_flap_passes_is_found_out() {
    let with_gap = |gap: u32| {
        let course = [2, 4].map(|at| json!({"at": at, "y": 240, "gap": gap}));
        level(json!({"course": course}))
    };
    let narrowest = |window| (40..100).find(|&gap| is_won_with_leeway(with_gap(gap), window));
    assert!(narrowest(1).unwrap() < narrowest(3).unwrap());
}

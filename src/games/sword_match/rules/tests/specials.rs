//! Each special sword, and each pair of them.

use super::*;
use Special::{Burst, Cross, Seeker, Taiji};
use std::collections::BTreeSet;

const MIDDLE: IVec2 = ivec2(5, 5);

fn forged(map: &[&str], input: Input) -> Vec<(IVec2, Special)> {
    let mut run = against("doll", map);
    healths_after(&mut run, input);
    let board = &run.state().board;
    board
        .cells()
        .filter_map(|at| Some((at, board[at].special?)))
        .collect()
}

#[test]
fn each_shape_forges_its_own_sword_where_the_moved_one_landed() {
    assert_eq!(forged(&["1121"], swap((3, 0), (2, 0))), []);
    assert_eq!(
        forged(&["_1__", "1211"], swap((1, 0), (1, 1))),
        [(ivec2(1, 1), Cross)]
    );
    assert_eq!(
        forged(&["__1__", "11211"], swap((2, 0), (2, 1))),
        [(ivec2(2, 1), Taiji)]
    );
    assert_eq!(
        forged(&["_1__", "_1__", "1211"], swap((0, 2), (1, 2))),
        [(ivec2(1, 2), Burst)],
        "an L"
    );
    assert_eq!(
        forged(&["_1__", "_1__", "1213", "_1__"], swap((1, 3), (1, 2))),
        [(ivec2(1, 2), Burst)],
        "a T"
    );
    assert_eq!(
        forged(&["11__", "1213"], swap((2, 1), (1, 1))),
        [(ivec2(1, 1), Seeker)]
    );
}

#[test]
fn classic_forges_nothing_and_a_square_is_no_match() {
    assert_eq!(
        play(
            &mut battle(&["11__", "1213"], json!({})),
            swap((2, 1), (1, 1))
        ),
        ["swap_refused"]
    );
    assert!(
        !play(
            &mut battle(&["_1__", "1211"], json!({})),
            swap((1, 0), (1, 1))
        )
        .contains(&"forge")
    );
}

struct Volley {
    /// The cells cut, as offsets from the middle.
    cut: BTreeSet<(i32, i32)>,
    /// The damage to each of three units.
    damages: [u32; 3],
    fired: Vec<Special>,
}

/// What a swap into the middle of a large board does. Only `placed` are of metal.
fn volley(placed: &[((i32, i32), Option<Special>)]) -> Volley {
    let mut rows = vec!["..........."; 11];
    rows[0] = ".....B.....";
    rows[9] = "..X........";
    rows[10] = "........B..";
    let mut run = against("role003", &rows);
    let board = &mut run.state_mut().board;
    for at in board.cells_where(Tile::is_loose) {
        board[at] = Cell::Sword(Element::ALL[1 + ((at.x + at.y * 2) % 4) as usize]).into();
    }
    for &(offset, special) in placed {
        board[MIDDLE + IVec2::from(offset)] = Tile {
            special,
            ..Cell::Sword(Element::Metal).into()
        };
    }
    let mut cut = BTreeSet::new();
    let mut damages = [0; 3];
    let mut fired = Vec::new();
    for event in run.state().forecast(
        run.level(),
        Swap {
            from: MIDDLE - IVec2::X,
            to: MIDDLE,
        },
    ) {
        match event {
            Event::Cut(at, _) => {
                cut.insert((at - MIDDLE).into());
            }
            Event::Hit { unit, damage, .. } => damages[unit] += damage,
            Event::Fired(_, special) => fired.push(special),
            _ => {}
        }
    }
    Volley {
        cut,
        damages,
        fired,
    }
}

fn matched(special: Special) -> Volley {
    volley(&[((-1, 0), Some(special)), ((1, 0), None), ((2, 0), None)])
}

fn paired(a: Special, b: Special) -> Volley {
    volley(&[
        ((-1, 0), Some(a)),
        ((0, 0), Some(b)),
        ((4, -3), None),
        ((-4, -2), None),
    ])
}

fn steps((x, y): &(i32, i32)) -> i32 {
    x.abs() + y.abs()
}

#[test]
fn a_cross_cuts_its_row_and_column() {
    let Volley { cut, damages, .. } = matched(Cross);
    assert!(cut.iter().all(|&(x, y)| x == 0 || y == 0));
    assert_eq!(cut.len(), 17);
    assert_eq!(damages, [4, 0, 0]);
}

#[test]
fn a_burst_cuts_all_within_two_steps() {
    let cut = matched(Burst).cut;
    assert_eq!(cut.len(), 10);
    assert_eq!(cut.iter().map(steps).max(), Some(2));
}

#[test]
fn a_seeker_strikes_the_weakest_unit() {
    let volley = matched(Seeker);
    assert_eq!(volley.cut, BTreeSet::new());
    assert_eq!(volley.damages, [0, 4, 0]);
    assert_eq!(volley.fired, [Seeker]);
}

#[test]
fn a_taiji_takes_every_sword_of_one_element_and_strikes_every_unit() {
    let Volley { cut, damages, .. } =
        volley(&[((-1, 0), Some(Taiji)), ((0, 0), None), ((4, -3), None)]);
    assert_eq!(cut, [(-1, 0), (4, -3)].into());
    assert_eq!(damages, [4; 3]);
}

#[test]
fn one_special_sword_sets_off_another() {
    let placed = [
        ((-1, 0), Some(Cross)),
        ((1, 0), None),
        ((2, 0), None),
        ((0, 3), Some(Seeker)),
    ];
    assert_eq!(volley(&placed).fired, [Cross, Seeker]);
}

#[test]
fn two_crosses_cut_eight_ways_twice_as_hard() {
    let Volley { cut, damages, .. } = paired(Cross, Cross);
    assert!(
        cut.iter()
            .all(|&(x, y)| x == 0 || y == 0 || x.abs() == y.abs())
    );
    assert_eq!(cut.len(), 38);
    assert_eq!(damages, [8, 0, 0]);
}

#[test]
fn a_cross_and_a_burst_cut_three_rows_and_three_columns() {
    let cut = paired(Cross, Burst).cut;
    assert!(cut.len() == 54 && cut.iter().all(|&(x, y)| x.abs() <= 1 || y.abs() <= 1));
}

#[test]
fn two_bursts_reach_four_steps() {
    let cut = paired(Burst, Burst).cut;
    assert_eq!(cut.len(), 39);
    assert_eq!(cut.iter().map(steps).max(), Some(4));
}

#[test]
fn a_seeker_carries_a_cross_or_a_burst_to_its_target() {
    let from_target = |cut: BTreeSet<(i32, i32)>| {
        cut.into_iter()
            .map(|(x, y)| (x + 3, y - 4))
            .collect::<Vec<_>>()
    };
    let line = from_target(paired(Cross, Seeker).cut);
    let ring = from_target(paired(Seeker, Burst).cut);
    assert!(line.len() == 20 && line.iter().all(|&(x, y)| x == 0 || y == 0));
    assert!(ring.len() == 11 && ring.iter().all(|at| steps(at) <= 2));
}

#[test]
fn two_seekers_become_three_which_spread_out() {
    assert_eq!(paired(Seeker, Seeker).damages, [4; 3]);
}

#[test]
fn a_taiji_makes_every_sword_of_the_element_like_its_partner() {
    for special in [Cross, Burst, Seeker] {
        assert_eq!(paired(Taiji, special).fired, [Taiji, special, special]);
    }
}

#[test]
fn two_taijis_cut_the_whole_board() {
    let Volley { cut, damages, .. } = paired(Taiji, Taiji);
    assert_eq!(cut.len(), 121 - 5);
    assert_eq!(damages, [8; 3]);
}

//! The grid of cells, and the matches and moves on it.

use crate::engine::collision::{Axis, sweep_tiles};
use crate::engine::math::{IVec2, Rect, Vec2, ivec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Metal,
    Wood,
    Water,
    Fire,
    Earth,
}

impl Element {
    pub const ALL: [Self; 5] = [Self::Metal, Self::Wood, Self::Water, Self::Fire, Self::Earth];

    pub fn name(self) -> &'static str {
        ["metal", "wood", "water", "fire", "earth"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Not part of the board. Swords fly over it.
    Hole,
    /// Stops flying swords.
    Rock,
    Unit,
    /// Waiting for a sword.
    Empty,
    Sword(Element),
}

impl Cell {
    pub fn takes_a_sword(self) -> bool {
        matches!(self, Self::Empty | Self::Sword(_))
    }
}

/// Two neighbouring cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    /// The left or upper one.
    pub first: IVec2,
    pub vertical: bool,
}

impl Swap {
    pub fn between(a: IVec2, b: IVec2) -> Option<Self> {
        ((a - b).abs().element_sum() == 1).then(|| Self { first: a.min(b), vertical: a.x == b.x })
    }

    pub fn second(self) -> IVec2 {
        self.first + if self.vertical { IVec2::Y } else { IVec2::X }
    }
}

/// Three or more swords of one element, in a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub first: IVec2,
    /// One cell to the right, or one down.
    pub step: IVec2,
    pub length: i32,
    pub element: Element,
}

impl Line {
    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        (0..self.length).map(move |index| self.first + self.step * index)
    }

    /// The cell at each end, and the way that swords fly from it.
    pub fn ends(self) -> [(IVec2, IVec2); 2] {
        [(self.first, -self.step), (self.first + self.step * (self.length - 1), self.step)]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: IVec2,
    cells: Vec<Cell>,
}

impl Board {
    pub fn of_holes(size: IVec2) -> Self {
        Self { size, cells: vec![Cell::Hole; (size.x * size.y) as usize] }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn contains(&self, at: IVec2) -> bool {
        at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all()
    }

    /// Everything outside the board is a hole.
    pub fn get(&self, at: IVec2) -> Cell {
        if self.contains(at) { self.cells[(at.y * self.size.x + at.x) as usize] } else { Cell::Hole }
    }

    pub fn set(&mut self, at: IVec2, cell: Cell) {
        self.cells[(at.y * self.size.x + at.x) as usize] = cell;
    }

    pub fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
    }

    pub fn sword(&self, at: IVec2) -> Option<Element> {
        if let Cell::Sword(element) = self.get(at) { Some(element) } else { None }
    }

    pub fn swap(&mut self, swap: Swap) {
        let (a, b) = (self.get(swap.first), self.get(swap.second()));
        self.set(swap.first, b);
        self.set(swap.second(), a);
    }

    pub fn lines(&self) -> Vec<Line> {
        let line_from = |first: IVec2, step: IVec2| {
            let element = self.sword(first).filter(|&element| self.sword(first - step) != Some(element))?;
            let length = (1..).find(|&index| self.sword(first + step * index) != Some(element))?;
            (length >= 3).then_some(Line { first, step, length, element })
        };
        self.places().flat_map(|at| [line_from(at, IVec2::X), line_from(at, IVec2::Y)]).flatten().collect()
    }

    /// Whether `element` at `at` would line up with others, leaving aside the cell that it came from.
    pub fn would_match(&self, at: IVec2, element: Element, came_from: IVec2) -> bool {
        let alike = |step: IVec2| {
            let cells = (1..=2).map(|index| at + step * index);
            cells.take_while(|&cell| cell != came_from && self.sword(cell) == Some(element)).count()
        };
        [IVec2::X, IVec2::Y].into_iter().any(|step| alike(step) + alike(-step) >= 2)
    }

    pub fn is_move(&self, swap: Swap) -> bool {
        let (a, b) = (swap.first, swap.second());
        let swords = self.sword(a).zip(self.sword(b));
        swords
            .is_some_and(|(from_a, from_b)| self.would_match(b, from_a, a) || self.would_match(a, from_b, b))
    }

    pub fn moves(&self) -> impl Iterator<Item = Swap> {
        let swaps = self.places().flat_map(|first| [false, true].map(|vertical| Swap { first, vertical }));
        swaps.filter(|&swap| self.is_move(swap))
    }

    /// The matches that a swap would make at once.
    pub fn lines_after(&self, swap: Swap) -> Vec<Line> {
        if !self.is_move(swap) {
            return Vec::new();
        }
        let mut board = self.clone();
        board.swap(swap);
        board.lines()
    }

    /// The cells that a sword crosses from `from`, until the edge or a rock.
    pub fn path(&self, from: IVec2, step: IVec2) -> impl Iterator<Item = IVec2> {
        let axis = if step.x == 0 { Axis::Y } else { Axis::X };
        let (sword, way) = (Rect::sized(Vec2::ONE).moved(from.as_vec2()), step[axis as usize] as f32);
        let stops = |at| !self.contains(at) || self.get(at) == Cell::Rock;
        let face = sweep_tiles(sword, axis, way * self.size().max_element() as f32, 1.0, stops);
        let room = face.map_or(0.0, |face| (face - sword.centre()[axis as usize]).abs());
        (1..=room as i32).map(move |index| from + step * index)
    }

    /// Three cells that, holding one element, would be one swap from a match.
    pub fn room_for_a_move(&self) -> Option<[IVec2; 3]> {
        let open = |at: &IVec2| self.get(*at).takes_a_sword();
        let triples =
            self.places().flat_map(|at| [IVec2::X, IVec2::Y].map(|step| [at, at + step, at + step * 2]));
        triples.filter(|triple| triple.iter().all(open)).find_map(|triple| {
            (0..3).find_map(|gap| {
                let mut beside =
                    [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|step| triple[gap] + step).into_iter();
                let donor = beside.find(|at| open(at) && !triple.contains(at))?;
                Some([triple[(gap + 1) % 3], triple[(gap + 2) % 3], donor])
            })
        })
    }
}

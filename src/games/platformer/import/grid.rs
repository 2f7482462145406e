//! A level as a grid of roles, and its rows of symbols.

use super::roles::Role;
use crate::engine::math::{IVec2, ivec2};

#[derive(Clone, Copy)]
struct Cell {
    role: Role,
    /// Where the top of its picture points.
    up: [i8; 2],
}

pub struct Grid {
    pub size: IVec2,
    /// The map's cell that is its top left one.
    pub corner: IVec2,
    cells: Vec<Cell>,
}

impl Grid {
    pub fn new(size: IVec2) -> Self {
        let air = Cell {
            role: Role::Decor,
            up: [0, -1],
        };
        Self {
            size,
            corner: IVec2::ZERO,
            cells: vec![air; size.element_product() as usize],
        }
    }

    pub fn index(&self, at: IVec2) -> Option<usize> {
        let is_inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        is_inside.then(|| (at.y * self.size.x + at.x) as usize)
    }

    pub fn role(&self, at: IVec2) -> Option<Role> {
        self.index(at).map(|index| self.cells[index].role)
    }

    pub fn is(&self, at: IVec2, role: Role) -> bool {
        self.role(at) == Some(role)
    }

    pub fn set(&mut self, at: IVec2, role: Role, up: IVec2) {
        if let Some(index) = self.index(at) {
            let up = [up.x as i8, up.y as i8];
            self.cells[index] = Cell { role, up };
        }
    }

    /// Column by column from the left, and each from the bottom.
    pub fn positions(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.x).flat_map(move |x| (0..size.y).rev().map(move |y| ivec2(x, y)))
    }

    pub fn find(&self, role: Role) -> Vec<IVec2> {
        self.positions().filter(|&at| self.is(at, role)).collect()
    }

    pub fn is_open(&self, at: IVec2) -> bool {
        self.role(at)
            .is_some_and(|role| !matches!(role, Role::Solid | Role::Hazard))
    }

    /// Spikes point away from what they are fixed to: the way that their picture was turned if they
    /// can, and otherwise from the floor, the ceiling or a wall.
    fn spike_direction(&self, at: IVec2) -> IVec2 {
        let is_fixed = |way: IVec2| self.is(at - way, Role::Solid);
        let [x, y] = self.index(at).map_or([0, -1], |index| self.cells[index].up);
        let turned = ivec2(x.into(), y.into());
        if is_fixed(turned) {
            return turned;
        }
        if is_fixed(IVec2::NEG_Y) {
            return IVec2::NEG_Y;
        }
        [IVec2::Y, IVec2::X, IVec2::NEG_X]
            .into_iter()
            .find(|&way| is_fixed(way) && self.is_open(at + way))
            .unwrap_or(turned)
    }

    fn symbol(&self, at: IVec2) -> char {
        match self.role(at).unwrap_or(Role::Decor) {
            Role::Decor => '.',
            Role::Collect => 'o',
            Role::Enemy => 'b',
            Role::Checkpoint => 'C',
            Role::OneWay => '=',
            Role::Ladder => 'H',
            Role::Hazard => match self.spike_direction(at) {
                IVec2::Y => 'v',
                IVec2::X => ']',
                IVec2::NEG_X => '[',
                _ => '^',
            },
            Role::Solid => '#',
            Role::Goal => 'G',
            Role::Start => 'P',
        }
    }

    pub fn rows(&self) -> Vec<String> {
        (0..self.size.y)
            .map(|y| (0..self.size.x).map(|x| self.symbol(ivec2(x, y))).collect())
            .collect()
    }
}

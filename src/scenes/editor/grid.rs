//! A level's `map` and `things` as the painter changes them.

use super::Draft;
use super::draft::rounded;
use crate::engine::math::{IVec2, Vec2, ivec2, vec2};
use crate::game::editor_palette::{Swatch, TilePalette, rows_of};
use crate::level::words::same;
use serde_json::{Value, json};

pub const THINGS: &str = "things";

/// An entry of `things`.
pub struct Thing {
    pub kind: String,
    /// Where it starts, and then the points of its path, in cells.
    pub points: Vec<Vec2>,
}

/// One of a thing's points. Point 0 is where the thing starts.
#[derive(Clone, Copy)]
pub struct Handle {
    pub thing: usize,
    pub point: usize,
}

/// A letter of the map, and the unit that it stands for.
pub struct UnitLetter {
    pub letter: char,
    pub name: String,
}

#[derive(Default)]
pub struct Grid {
    rows: Vec<Vec<char>>,
    pub size: IVec2,
    pub things: Vec<Thing>,
    pub units: Vec<UnitLetter>,
    padding: char,
}

pub fn point_value(at: Vec2) -> Value {
    json!([rounded(at.x), rounded(at.y)])
}

impl Handle {
    /// Where the point is written in the level.
    pub fn path(self) -> String {
        let Self { thing, point } = self;
        if point == 0 {
            format!("{THINGS}/{thing}/at")
        } else {
            format!("{THINGS}/{thing}/path/{}", point - 1)
        }
    }

    pub fn move_to(self, draft: &mut Draft, at: Vec2) {
        draft.set(&self.path(), point_value(at));
    }

    fn read(self, draft: &Draft) -> Option<Vec2> {
        let path = self.path();
        let x = draft.number(&format!("{path}/0"))?;
        let y = draft.number(&format!("{path}/1"))?;
        Some(vec2(x, y))
    }
}

fn read_thing(draft: &Draft, thing: usize) -> Thing {
    let kind = draft.value(&format!("{THINGS}/{thing}/kind"));
    let points = (0..).map_while(|point| Handle { thing, point }.read(draft));
    Thing {
        kind: kind.as_str().unwrap_or_default().into(),
        points: points.collect(),
    }
}

fn read_unit(draft: &Draft, letter: char) -> Option<UnitLetter> {
    let name = draft.value(&format!("units/{letter}")).as_str()?.into();
    Some(UnitLetter { letter, name })
}

pub fn cells_between(a: IVec2, b: IVec2) -> impl Iterator<Item = IVec2> {
    (a.y.min(b.y)..=a.y.max(b.y))
        .flat_map(move |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| ivec2(x, y)))
}

impl Grid {
    pub fn read(draft: &Draft, palette: &TilePalette) -> Self {
        let rows = rows_of(&draft.value("map"));
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let things = (0..draft.count(THINGS)).map(|index| read_thing(draft, index));
        let units = ('A'..='Z').filter_map(|letter| read_unit(draft, letter));
        Self {
            size: ivec2(width as i32, rows.len() as i32),
            things: things.collect(),
            units: units.collect(),
            padding: palette.padding,
            rows,
        }
    }

    pub fn contains(&self, at: IVec2) -> bool {
        at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all()
    }

    pub fn symbol(&self, at: IVec2) -> char {
        let symbol = self
            .rows
            .get(at.y as usize)
            .and_then(|row| row.get(at.x as usize));
        symbol
            .copied()
            .filter(|symbol| !symbol.is_whitespace())
            .unwrap_or(self.padding)
    }

    /// The point that is in this cell, of the topmost thing that has one there.
    pub fn handle_at(&self, cell: IVec2) -> Option<Handle> {
        let is_in_cell = |point: &Vec2| point.round().as_ivec2() == cell;
        for (index, thing) in self.things.iter().enumerate().rev() {
            if let Some(point) = thing.points.iter().position(is_in_cell) {
                return Some(Handle {
                    thing: index,
                    point,
                });
            }
        }
        None
    }

    /// The symbol that paints a swatch. A unit is given a letter if it has none yet.
    pub fn symbol_for(&mut self, swatch: &Swatch, draft: &mut Draft) -> Option<char> {
        let Some(name) = &swatch.unit else {
            return swatch.symbol;
        };
        if let Some(unit) = self.units.iter().find(|unit| same(&unit.name, name)) {
            return Some(unit.letter);
        }
        let is_free = |letter: char| self.units.iter().all(|unit| unit.letter != letter);
        let letter = name
            .to_uppercase()
            .chars()
            .chain('A'..='Z')
            .find(|&letter| letter.is_ascii_uppercase() && is_free(letter))?;
        draft.set(&format!("units/{letter}"), name.as_str());
        self.units.push(UnitLetter {
            letter,
            name: name.clone(),
        });
        Some(letter)
    }

    /// The cells of one symbol that are joined to `start`.
    pub fn region(&self, start: IVec2) -> Vec<IVec2> {
        let mut seen = vec![false; (self.size.x * self.size.y) as usize];
        let mut waiting = vec![start];
        let mut region = Vec::new();
        while let Some(at) = waiting.pop() {
            if !self.contains(at) || self.symbol(at) != self.symbol(start) {
                continue;
            }
            let index = (at.y * self.size.x + at.x) as usize;
            if seen[index] {
                continue;
            }
            seen[index] = true;
            region.push(at);
            for direction in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                waiting.push(at + direction);
            }
        }
        region
    }

    /// Only the rows that change are written.
    pub fn paint(
        &mut self,
        draft: &mut Draft,
        palette: &TilePalette,
        mut cells: Vec<IVec2>,
        symbol: char,
    ) {
        let mut rows = self.rows.clone();
        cells.retain(|&at| self.contains(at));
        // A map has one start, so painting it moves it to the last of the cells.
        let is_start = palette.start == Some(symbol);
        if is_start && !cells.is_empty() {
            for old in rows.iter_mut().flatten() {
                if *old == symbol {
                    *old = palette.blank;
                }
            }
            cells.drain(..cells.len() - 1);
        }
        for at in cells {
            if self.symbol(at) == symbol && !is_start {
                continue;
            }
            let row = &mut rows[at.y as usize];
            row.resize(row.len().max(at.x as usize + 1), self.padding);
            row[at.x as usize] = symbol;
        }
        self.write(draft, rows);
    }

    /// Makes the map the cells from `first` to `last`, which may lie outside it. Things keep their places on it.
    pub fn reframe(&mut self, draft: &mut Draft, palette: &TilePalette, first: IVec2, last: IVec2) {
        if first == IVec2::ZERO && last == self.size - 1 {
            return;
        }
        let symbol = |at| {
            if self.contains(at) {
                self.symbol(at)
            } else {
                palette.blank
            }
        };
        let rows = (first.y..=last.y)
            .map(|y| (first.x..=last.x).map(|x| symbol(ivec2(x, y))).collect())
            .collect();
        // Rows come and go at the top by themselves, so that the others keep their comments.
        for _ in first.y..0 {
            draft.prepend("map", "");
            self.rows.insert(0, Vec::new());
        }
        for _ in 0..first.y {
            draft.remove("map/0");
            self.rows.remove(0);
        }
        self.write(draft, rows);
        if first == IVec2::ZERO {
            return;
        }
        for (index, thing) in self.things.iter().enumerate() {
            for (point, &at) in thing.points.iter().enumerate() {
                let handle = Handle {
                    thing: index,
                    point,
                };
                handle.move_to(draft, at - first.as_vec2());
            }
        }
    }

    fn write(&mut self, draft: &mut Draft, rows: Vec<Vec<char>>) {
        for (y, row) in rows.iter().enumerate() {
            if self.rows.get(y) != Some(row) {
                draft.set(&format!("map/{y}"), String::from_iter(row));
            }
        }
        for y in (rows.len()..self.rows.len()).rev() {
            draft.remove(&format!("map/{y}"));
        }
        self.rows = rows;
    }
}

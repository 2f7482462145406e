//! A level's `map` and `things` as the painter changes them.

use super::draft::{Draft, rounded};
use crate::engine::math::{IVec2, Vec2, ivec2, vec2};
use crate::game::editor_palette::{PaletteTable, Swatch, TilePalette, rows_of};
use crate::level::words::same;
use serde_json::{Value, json};

pub const THINGS: &str = "things";
/// The side of the empty board that stands in for a missing one.
const FRESH_SIDE: usize = 8;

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
    /// The cells that it covers. `None` if the level has no unit of that name.
    size: Option<IVec2>,
}

/// The cells from one corner to another, which may lie outside the map.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub first: IVec2,
    pub last: IVec2,
}

impl Bounds {
    pub fn contains(self, at: IVec2) -> bool {
        at.cmpge(self.first).all() && at.cmple(self.last).all()
    }

    /// Whether any of these cells is outside.
    pub fn cuts(self, cells: &[IVec2]) -> bool {
        cells.iter().any(|&at| !self.contains(at))
    }
}

type Rows = Vec<Vec<char>>;

#[derive(Default)]
pub struct Grid {
    rows: Rows,
    /// Whether the rows only stand in for a map that the level lacks.
    is_missing: bool,
    pub size: IVec2,
    pub things: Vec<Thing>,
    pub units: Vec<UnitLetter>,
    /// The cells of each unit that covers several, from its top left.
    large_units: Vec<Vec<IVec2>>,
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

fn read_unit(draft: &Draft, table: &PaletteTable, letter: char) -> Option<UnitLetter> {
    let name: String = draft.value(&format!("units/{letter}")).as_str()?.into();
    let entry = draft.table_entry(&table.key, &name);
    Some(UnitLetter {
        letter,
        size: entry.map(|entry| unit_size(entry).map_or(IVec2::ONE, IVec2::from)),
        name,
    })
}

/// The cells that a table's entry covers, if more than one.
pub fn unit_size(entry: &Value) -> Option<[i32; 2]> {
    let size: [i32; 2] = serde_json::from_value(entry["size"].clone()).ok()?;
    (size != [1, 1]).then_some(size)
}

fn symbol_in(rows: &Rows, at: IVec2, padding: char) -> char {
    let row = rows.get(at.y as usize);
    match row.and_then(|row| row.get(at.x as usize)) {
        Some(symbol) if *symbol != ' ' => *symbol,
        _ => padding,
    }
}

pub fn cells_between(a: IVec2, b: IVec2) -> impl Iterator<Item = IVec2> {
    (a.y.min(b.y)..=a.y.max(b.y))
        .flat_map(move |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| ivec2(x, y)))
}

impl Grid {
    pub fn read(draft: &Draft, palette: &TilePalette) -> Self {
        let mut rows = rows_of(&draft.value("map"));
        let is_missing = rows.iter().all(Vec::is_empty);
        if is_missing {
            rows = vec![vec![palette.blank; FRESH_SIDE]; FRESH_SIDE];
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        // A map that is too large shows that it is, but cannot make the editor slow without end.
        let largest_shown = IVec2::from(palette.largest) * 2;
        let things = (0..draft.count(THINGS)).map(|index| read_thing(draft, index));
        let mut units = Vec::new();
        if let Some(table) = &palette.units {
            units.extend(('A'..='Z').filter_map(|letter| read_unit(draft, table, letter)));
        }
        let mut grid = Self {
            size: ivec2(width as i32, rows.len() as i32).min(largest_shown),
            things: things.collect(),
            units,
            large_units: Vec::new(),
            padding: palette.padding,
            is_missing,
            rows,
        };
        grid.find_large_units();
        grid
    }

    /// As the game does: each begins at the first of its letters that no other has taken.
    fn find_large_units(&mut self) {
        self.large_units.clear();
        if self.units.is_empty() {
            return;
        }
        for corner in cells_between(IVec2::ZERO, self.size - 1) {
            let letter = self.symbol(corner);
            let unit = self.units.iter().find(|unit| unit.letter == letter);
            let is_free = |at: IVec2| self.symbol(at) == letter && self.large_unit_at(at).is_none();
            if let Some(size) = unit.and_then(|unit| unit.size)
                && size != IVec2::ONE
                && is_free(corner)
            {
                let cells = cells_between(corner, corner + size - 1).filter(|&at| is_free(at));
                let cells = cells.collect();
                self.large_units.push(cells);
            }
        }
    }

    pub fn large_unit_at(&self, at: IVec2) -> Option<&[IVec2]> {
        let unit = self.large_units.iter().find(|cells| cells.contains(&at))?;
        Some(unit)
    }

    fn has_letter(&self, letter: char) -> bool {
        self.rows.iter().any(|row| row.contains(&letter))
    }

    /// The names of the units that are on the board.
    pub fn placed_units(&self) -> Vec<&str> {
        let placed = self
            .units
            .iter()
            .filter(|unit| self.has_letter(unit.letter));
        placed.map(|unit| unit.name.as_str()).collect()
    }

    pub fn contains(&self, at: IVec2) -> bool {
        at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all()
    }

    pub fn symbol(&self, at: IVec2) -> char {
        symbol_in(&self.rows, at, self.padding)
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
        let is_free = |letter: char| {
            self.units.iter().all(|unit| unit.letter != letter) && !self.has_letter(letter)
        };
        let letter = name
            .to_uppercase()
            .chars()
            .chain('A'..='Z')
            .find(|&letter| letter.is_ascii_uppercase() && is_free(letter))?;
        draft.set(&format!("units/{letter}"), name.as_str());
        self.units.push(UnitLetter {
            letter,
            name: name.clone(),
            size: Some(swatch.size.map_or(IVec2::ONE, IVec2::from)),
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

    /// The rows without the large units that `is_hit` picks, since a part of one would be an error.
    fn without_large_units(&self, blank: char, is_hit: impl Fn(&[IVec2]) -> bool) -> Rows {
        let mut rows = self.rows.clone();
        for cells in &self.large_units {
            if is_hit(cells) {
                for at in cells {
                    rows[at.y as usize][at.x as usize] = blank;
                }
            }
        }
        rows
    }

    /// Only the rows that change are written.
    pub fn paint(
        &mut self,
        draft: &mut Draft,
        palette: &TilePalette,
        mut cells: Vec<IVec2>,
        symbol: char,
    ) {
        cells.retain(|&at| self.contains(at));
        if cells.is_empty() {
            return;
        }
        let is_painted_over = |unit: &[IVec2]| unit.iter().any(|at| cells.contains(at));
        let mut rows = self.without_large_units(palette.blank, is_painted_over);
        // A map has one start, so painting it moves it to the last of the cells.
        if palette.start == Some(symbol) {
            for old in rows.iter_mut().flatten() {
                if *old == symbol {
                    *old = palette.blank;
                }
            }
            cells.drain(..cells.len() - 1);
        }
        for at in cells {
            if symbol_in(&rows, at, self.padding) == symbol {
                continue;
            }
            let row = &mut rows[at.y as usize];
            row.resize(row.len().max(at.x as usize + 1), self.padding);
            row[at.x as usize] = symbol;
        }
        self.write(draft, rows);
    }

    /// Whether a thing starts on the map, and would not if that had these bounds.
    pub fn is_dropped(&self, thing: &Thing, bounds: Bounds) -> bool {
        thing.points.first().is_some_and(|start| {
            let cell = start.round().as_ivec2();
            self.contains(cell) && !bounds.contains(cell)
        })
    }

    /// Gives the map new bounds. The things that are left keep their places on it.
    pub fn reframe(&mut self, draft: &mut Draft, palette: &TilePalette, bounds: Bounds) {
        let Bounds { first, last } = bounds;
        if first == IVec2::ZERO && last == self.size - 1 {
            return;
        }
        let kept = self.without_large_units(palette.blank, |unit| bounds.cuts(unit));
        let symbol = |at| {
            if self.contains(at) {
                symbol_in(&kept, at, self.padding)
            } else {
                palette.blank
            }
        };
        let rows = (first.y..=last.y)
            .map(|y| (first.x..=last.x).map(|x| symbol(ivec2(x, y))).collect())
            .collect();
        self.reframe_things(draft, bounds);
        // Rows come and go at the top by themselves, so that the others keep their comments.
        if !self.is_missing {
            for _ in first.y..0 {
                draft.prepend("map", "");
                self.rows.insert(0, Vec::new());
            }
            for _ in 0..first.y {
                draft.remove("map/0");
                self.rows.remove(0);
            }
        }
        self.write(draft, rows);
    }

    fn reframe_things(&self, draft: &mut Draft, bounds: Bounds) {
        for (index, thing) in self.things.iter().enumerate().rev() {
            if self.is_dropped(thing, bounds) {
                draft.remove(&format!("{THINGS}/{index}"));
            } else if bounds.first != IVec2::ZERO {
                for (point, &at) in thing.points.iter().enumerate() {
                    let handle = Handle {
                        thing: index,
                        point,
                    };
                    handle.move_to(draft, at - bounds.first.as_vec2());
                }
            }
        }
    }

    fn write(&mut self, draft: &mut Draft, rows: Rows) {
        if rows == self.rows {
            return;
        }
        if self.is_missing {
            let texts: Vec<String> = rows.iter().map(String::from_iter).collect();
            draft.set("map", texts);
        } else {
            for (y, row) in rows.iter().enumerate() {
                if self.rows.get(y) != Some(row) {
                    draft.set(&format!("map/{y}"), String::from_iter(row));
                }
            }
            for y in (rows.len()..self.rows.len()).rev() {
                draft.remove(&format!("map/{y}"));
            }
        }
        let old_rows = std::mem::replace(&mut self.rows, rows);
        self.is_missing = false;
        self.forget_unknown_units(draft, &old_rows);
        self.find_large_units();
    }

    /// The name of a unit that does not exist would be an error even with none of it left on the board.
    fn forget_unknown_units(&self, draft: &mut Draft, old_rows: &Rows) {
        for unit in &self.units {
            let was_there = old_rows.iter().any(|row| row.contains(&unit.letter));
            if unit.size.is_none() && was_there && !self.has_letter(unit.letter) {
                draft.remove(&format!("units/{}", unit.letter));
            }
        }
    }
}

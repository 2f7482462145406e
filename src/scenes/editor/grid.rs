//! A level's `map` and `things` as the painter changes them.

use super::Draft;
use super::draft::rounded;
use crate::engine::math::{IVec2, Vec2, ivec2, vec2};
use crate::game::editor_palette::{Swatch, TilePalette, rows_of};
use crate::level::words::same;
use serde_json::{Value, json};

pub const THINGS: &str = "things";

#[derive(Default)]
pub struct Grid {
    rows: Vec<Vec<char>>,
    pub size: IVec2,
    /// Each one's kind, its place, and then the places of its path.
    pub things: Vec<(String, Vec<Vec2>)>,
    /// The name that each letter stands for.
    pub units: Vec<(char, String)>,
    padding: char,
}

pub fn place_value(at: Vec2) -> Value {
    json!([rounded(at.x), rounded(at.y)])
}

/// Where number `stop` of a thing's places is written.
pub fn place_path(thing: usize, stop: usize) -> String {
    if stop == 0 {
        format!("{THINGS}/{thing}/at")
    } else {
        format!("{THINGS}/{thing}/path/{}", stop - 1)
    }
}

pub fn cells_between(a: IVec2, b: IVec2) -> impl Iterator<Item = IVec2> {
    (a.y.min(b.y)..=a.y.max(b.y))
        .flat_map(move |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| ivec2(x, y)))
}

impl Grid {
    pub fn read(draft: &Draft, palette: &TilePalette) -> Self {
        let rows = rows_of(&draft.value("map"));
        let thing = |index| {
            let coordinate =
                |stop, axis| draft.number(&format!("{}/{axis}", place_path(index, stop)));
            let places =
                (0..).map_while(|stop| Some(vec2(coordinate(stop, 0)?, coordinate(stop, 1)?)));
            (
                draft
                    .value(&format!("{THINGS}/{index}/kind"))
                    .as_str()
                    .unwrap_or_default()
                    .into(),
                places.collect(),
            )
        };
        let unit = |letter| {
            Some((
                letter,
                draft.value(&format!("units/{letter}")).as_str()?.into(),
            ))
        };
        Self {
            size: ivec2(
                rows.iter().map(Vec::len).max().unwrap_or(0) as i32,
                rows.len() as i32,
            ),
            things: (0..draft.count(THINGS)).map(thing).collect(),
            units: ('A'..='Z').filter_map(unit).collect(),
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

    /// The thing, and which of its places, that is in this cell.
    pub fn thing_at(&self, cell: IVec2) -> Option<(usize, usize)> {
        let stop = |places: &[Vec2]| {
            places
                .iter()
                .position(|place| place.round().as_ivec2() == cell)
        };
        self.things
            .iter()
            .enumerate()
            .rev()
            .find_map(|(index, (_, places))| Some((index, stop(places)?)))
    }

    /// The symbol that paints a swatch. A unit is given a letter if it has none yet.
    pub fn symbol_for(&mut self, swatch: &Swatch, draft: &mut Draft) -> Option<char> {
        let Some(name) = &swatch.unit else {
            return swatch.symbol;
        };
        if !self.units.iter().any(|unit| same(&unit.1, name)) {
            let letter = name
                .to_uppercase()
                .chars()
                .chain('A'..='Z')
                .find(|&letter| {
                    letter.is_ascii_uppercase() && self.units.iter().all(|unit| unit.0 != letter)
                })?;
            draft.set(&format!("units/{letter}"), name.as_str());
            self.units.push((letter, name.clone()));
        }
        self.units
            .iter()
            .find(|unit| same(&unit.1, name))
            .map(|unit| unit.0)
    }

    /// The cells of one symbol that are joined to `start`.
    pub fn region(&self, start: IVec2) -> Vec<IVec2> {
        let (mut seen, mut waiting, mut region) = (
            vec![false; (self.size.x * self.size.y) as usize],
            vec![start],
            Vec::new(),
        );
        while let Some(at) = waiting.pop() {
            if self.contains(at)
                && self.symbol(at) == self.symbol(start)
                && !std::mem::replace(&mut seen[(at.y * self.size.x + at.x) as usize], true)
            {
                region.push(at);
                waiting
                    .extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| at + way));
            }
        }
        region
    }

    /// Only the rows that change are written.
    pub fn paint(
        &mut self,
        draft: &mut Draft,
        palette: &TilePalette,
        cells: Vec<IVec2>,
        symbol: char,
    ) {
        let (mut rows, mut cells) = (self.rows.clone(), cells);
        cells.retain(|&at| self.contains(at));
        if palette.start == Some(symbol) && !cells.is_empty() {
            rows.iter_mut()
                .flatten()
                .filter(|old| **old == symbol)
                .for_each(|old| *old = palette.blank);
            cells.drain(..cells.len() - 1);
        }
        for at in cells
            .into_iter()
            .filter(|&at| self.symbol(at) != symbol || palette.start == Some(symbol))
        {
            let row = &mut rows[at.y as usize];
            row.resize(row.len().max(at.x as usize + 1), self.padding);
            row[at.x as usize] = symbol;
        }
        self.write(draft, rows);
    }

    /// Makes the map the cells from `first` to `last`, which may lie outside it. Things keep their places on it.
    pub fn reframe(&mut self, draft: &mut Draft, palette: &TilePalette, first: IVec2, last: IVec2) {
        if (first, last) == (IVec2::ZERO, self.size - 1) {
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
        for (index, (_, places)) in self
            .things
            .iter()
            .enumerate()
            .filter(|_| first != IVec2::ZERO)
        {
            for (stop, &place) in places.iter().enumerate() {
                draft.set(
                    &place_path(index, stop),
                    place_value(place - first.as_vec2()),
                );
            }
        }
    }

    fn write(&mut self, draft: &mut Draft, rows: Vec<Vec<char>>) {
        for (y, row) in rows
            .iter()
            .enumerate()
            .filter(|&(y, row)| self.rows.get(y) != Some(row))
        {
            draft.set(&format!("map/{y}"), String::from_iter(row));
        }
        (rows.len()..self.rows.len())
            .rev()
            .for_each(|y| draft.remove(&format!("map/{y}")));
        self.rows = rows;
    }
}

//! One game, with its types erased: how to load its levels, and those that are built in.

use super::level::{Level, LevelOf};
use crate::engine::embedded::{self, with_games};
use crate::engine::message::{Message, msg};
use crate::game::{GameInfo, GameScene};
use crate::level::words::{level_order, quoted};
use crate::level::{Entry, LevelFormat, Loader, MapFolder, Problem, read_entries};
use crate::maps::{ImportError, Imported, SourceFile};
use crate::run::{Rules, Workload};
use serde_json::Value;
use std::cell::{LazyCell, OnceCell};
use std::rc::Rc;

type Load = dyn Fn(Entry, &dyn MapFolder, &mut Vec<Problem>) -> Option<Level>;
type LoadRecorded = dyn Fn(Entry, Option<u64>, &mut Vec<Problem>) -> Option<Level>;
type Merge = dyn Fn(Entry, &dyn MapFolder) -> Value;

pub struct Game {
    pub id: &'static str,
    pub game_info: &'static GameInfo,
    pub workloads: fn() -> Vec<&'static Workload>,
    pub(super) map_key: Option<&'static str>,
    pub(super) load: Box<Load>,
    pub load_recorded: Box<LoadRecorded>,
    /// A level over its preset and map, even if it has errors.
    pub merged: Box<Merge>,
    pub added_keys: fn() -> Value,
    pub(super) frozen_preset: fn() -> Value,
    /// Of this build's rules.
    pub(super) revision: u32,
    pub(super) import: fn(&SourceFile) -> Option<Result<Imported, ImportError>>,
    pub schema: fn() -> Value,
    built_in: OnceCell<BuiltIn>,
    #[cfg(test)]
    pub typed_checks: fn(),
    #[cfg(test)]
    pub events: Vec<crate::level::EventKind>,
}

impl Game {
    pub fn of<S: GameScene>(#[cfg(test)] typed_checks: fn()) -> Self {
        let loader = Rc::new(LazyCell::new(|| with_games(Loader::<LevelOf<S>>::default)));
        let same_loader = loader.clone();
        let merger = loader.clone();
        let load = move |entry, maps: &dyn MapFolder, problems: &mut Vec<Problem>| {
            with_games(|| loader.load(entry, maps, problems).map(Level::of::<S>))
        };
        let load_recorded = move |entry, digest, problems: &mut Vec<Problem>| {
            with_games(|| {
                same_loader
                    .load_recorded(entry, digest, problems)
                    .map(Level::of::<S>)
            })
        };
        Self {
            id: LevelOf::<S>::GAME,
            game_info: S::INFO,
            workloads: || with_games(|| S::Rules::WORKLOADS.iter().chain(S::WORKLOADS).collect()),
            map_key: LevelOf::<S>::MAP_KEY,
            load: Box::new(load),
            load_recorded: Box::new(load_recorded),
            merged: Box::new(move |entry, maps| with_games(|| merger.merged(entry, maps))),
            added_keys: || with_games(Loader::<LevelOf<S>>::added_keys),
            frozen_preset: || with_games(Loader::<LevelOf<S>>::frozen_preset),
            revision: S::Rules::REVISION,
            import: |file| with_games(|| S::import(file)),
            schema: || with_games(|| Loader::<LevelOf<S>>::default().schema()),
            built_in: OnceCell::new(),
            #[cfg(test)]
            typed_checks,
            #[cfg(test)]
            events: [
                &[
                    crate::level::SECOND,
                    crate::level::SCORE,
                    crate::level::PLAYER_DIE,
                ],
                LevelOf::<S>::EVENTS,
            ]
            .concat(),
        }
    }

    /// A small level that plays, with comments that say how to go on from it.
    pub fn starter(&self) -> String {
        let path = format!("levels/{}/data/starter.jsonc", self.id);
        let bytes = embedded::get(&path).unwrap_or_default();
        String::from_utf8_lossy(bytes).into()
    }

    /// The built-in levels that are sound, in their listed order.
    pub fn levels(&self) -> &[Level] {
        &self.built_in().levels
    }

    pub fn problems(&self) -> &[Problem] {
        &self.built_in().problems
    }

    /// Counts their files, so it need not wait for them or load them.
    pub fn level_count(&self) -> usize {
        self.level_files().count()
    }

    fn level_files(&self) -> impl Iterator<Item = &(&'static str, &'static [u8])> {
        let files = embedded::under(&format!("levels/{}/", self.id)).iter();
        files.filter(|(path, _)| !path.split('/').any(|part| part == "data" || part == "maps"))
    }

    fn built_in(&self) -> &BuiltIn {
        self.built_in
            .get_or_init(|| with_games(|| self.load_built_in()))
    }

    fn load_built_in(&self) -> BuiltIn {
        let mut levels: Vec<Level> = Vec::new();
        let mut problems = Vec::new();
        let folder = format!("levels/{}/", self.id);
        for (path, bytes) in self.level_files() {
            let maps = BuiltInMaps { level_path: path };
            for entry in read_entries(path, bytes, &mut problems) {
                if levels.iter().any(|level| level.info().id == entry.id) {
                    let cause = msg!("file-repeated-id", folder = &folder, id = quoted(&entry.id));
                    problems.push(Problem::in_file(path, cause));
                } else if let Some(mut level) = (self.load)(entry, &maps, &mut problems) {
                    level.is_built_in = true;
                    levels.push(level);
                }
            }
        }
        levels.sort_by(|a, b| level_order(&a.info().id, &b.info().id));
        BuiltIn { levels, problems }
    }
}

/// What loading a game's built-in levels gave.
struct BuiltIn {
    levels: Vec<Level>,
    problems: Vec<Problem>,
}

/// The `maps` folder beside a built-in level's file.
struct BuiltInMaps {
    level_path: &'static str,
}

impl MapFolder for BuiltInMaps {
    fn list(&self) -> Vec<String> {
        let (folder, _) = self.level_path.rsplit_once('/').unwrap_or_default();
        embedded::under(&format!("{folder}/maps/"))
            .iter()
            .map(|&(path, _)| path.into())
            .collect()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Message> {
        embedded::get(path)
            .map(Vec::from)
            .ok_or_else(|| msg!("maps-no-such-path", path = path))
    }
}

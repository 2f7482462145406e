//! The games and their levels, as the rest of the program sees them.

use crate::engine::action::Actions;
use crate::engine::embedded;
use crate::game::star_goals_of;
use crate::game::{AnyGameScene, GameInfo, GameScene, RunWithScene, StarGoal};
use crate::input::TouchControl;
use crate::level::words::{level_order, quoted, same, suggest};
use crate::level::{
    Checked, Entry, Imported, LevelFormat, LevelInfo, Loader, MAX_FILE_BYTES, MapFolder, NoMaps,
    Problem, SourceFile, read_entries, tidy_json,
};
use crate::run::replay::link::{self, Shared};
use crate::run::{AnyLevel, AnyRun, Compiled, Replay, Rules, Run, Setup, Workload};
use serde_json::Value;
use std::cell::{LazyCell, OnceCell};
use std::rc::Rc;
use std::sync::Arc;

type Load = dyn Fn(Entry, &dyn MapFolder, &mut Vec<Problem>) -> Option<Level>;
type LoadRecorded = dyn Fn(Entry, Option<u64>, &mut Vec<Problem>) -> Option<Level>;
type LevelOf<S> = <<S as GameScene>::Rules as Rules>::Level;

#[derive(Clone)]
pub struct Level {
    pub rules: Arc<dyn AnyLevel>,
    pub game_info: &'static GameInfo,
    pub is_built_in: bool,
    pub unused_actions: Actions,
    /// For a run of this level that has no scene, such as a bot's on another thread.
    pub star_goals: fn(&dyn AnyRun) -> Vec<StarGoal>,
    scene: Rc<dyn Fn(Setup) -> Box<dyn AnyGameScene>>,
}

impl Level {
    fn of<S: GameScene>(checked: Checked<LevelOf<S>>) -> Self {
        let checked = Arc::new(checked);
        let unused_actions = S::unused_actions(&checked.level);
        let rules = Arc::new(Compiled::<S::Rules>(checked.clone()));
        let scene = move |setup| {
            Box::new(RunWithScene::<S>::new(Run::new(checked.clone(), setup)))
                as Box<dyn AnyGameScene>
        };
        Self {
            rules,
            game_info: S::INFO,
            is_built_in: false,
            star_goals: star_goals_of::<S>,
            unused_actions,
            scene: Rc::new(scene),
        }
    }

    pub fn info(&self) -> &LevelInfo {
        self.rules.info()
    }

    /// As a file of its own: a built-in level's very text, or else its written form.
    pub fn text(&self) -> String {
        let LevelInfo {
            game, id, written, ..
        } = self.info();
        let own = embedded::get(&format!("levels/{game}/{id}.json")).filter(|_| self.is_built_in);
        if let Some(bytes) = own {
            return String::from_utf8_lossy(bytes).into();
        }
        // Indenting must not take it past what can be read again.
        let tidy = tidy_json(written);
        if tidy.len() <= MAX_FILE_BYTES {
            tidy
        } else {
            written.to_string()
        }
    }

    /// The controls for fingers that do something here.
    pub fn touch(&self) -> Vec<TouchControl> {
        let is_used = |touch: &&TouchControl| {
            touch
                .action()
                .is_none_or(|action| !self.unused_actions.has(action))
        };
        self.game_info
            .touch
            .iter()
            .filter(is_used)
            .copied()
            .collect()
    }

    pub fn scene(&self, setup: Setup) -> Box<dyn AnyGameScene> {
        (self.scene)(setup)
    }

    /// What its records are filed under. A player's own level goes by what its designer wrote, so that
    /// editing it starts a new table, retuning a preset does not, and it never takes a built-in level's place.
    pub fn key(&self) -> String {
        let LevelInfo {
            game, id, digest, ..
        } = self.info();
        if self.is_built_in {
            format!("{game}/{id}")
        } else {
            format!("{game}/~{digest:016x}")
        }
    }
}

pub struct Game {
    pub id: &'static str,
    pub game_info: &'static GameInfo,
    pub workloads: Vec<&'static Workload>,
    map_key: Option<&'static str>,
    load: Box<Load>,
    pub load_recorded: Box<LoadRecorded>,
    pub added_keys: fn() -> Value,
    /// Of this build's rules.
    pub(super) revision: u32,
    import: fn(&SourceFile) -> Option<Result<Imported, String>>,
    pub schema: fn() -> Value,
    built_in: OnceCell<(Vec<Level>, Vec<Problem>)>,
    #[cfg(test)]
    pub typed_checks: fn(),
    #[cfg(test)]
    pub events: Vec<crate::level::EventKind>,
}

impl Game {
    pub fn of<S: GameScene>() -> Self {
        let loader = Rc::new(LazyCell::new(Loader::<LevelOf<S>>::default));
        let same_loader = loader.clone();
        let load = move |entry, maps: &dyn MapFolder, problems: &mut Vec<Problem>| {
            loader.load(entry, maps, problems).map(Level::of::<S>)
        };
        let load_recorded = move |entry, digest, problems: &mut Vec<Problem>| {
            same_loader
                .load_recorded(entry, digest, problems)
                .map(Level::of::<S>)
        };
        Self {
            id: LevelOf::<S>::GAME,
            game_info: S::INFO,
            workloads: S::Rules::WORKLOADS.iter().chain(S::WORKLOADS).collect(),
            map_key: LevelOf::<S>::MAP_KEY,
            load: Box::new(load),
            load_recorded: Box::new(load_recorded),
            added_keys: Loader::<LevelOf<S>>::added_keys,
            revision: S::Rules::REVISION,
            import: S::import,
            schema: || Loader::<LevelOf<S>>::default().schema(),
            built_in: OnceCell::new(),
            #[cfg(test)]
            typed_checks: crate::conformance::typed_checks::<S::Rules>,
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
        String::from_utf8_lossy(
            embedded::get(&format!("levels/{}/data/starter.jsonc", self.id)).unwrap_or_default(),
        )
        .into()
    }

    /// The built-in levels that are sound, in their listed order.
    pub fn levels(&self) -> &[Level] {
        &self.built_in().0
    }

    pub fn problems(&self) -> &[Problem] {
        &self.built_in().1
    }

    fn built_in(&self) -> &(Vec<Level>, Vec<Problem>) {
        self.built_in.get_or_init(|| {
            let (mut levels, mut problems) = (Vec::<Level>::new(), Vec::new());
            let folder = format!("levels/{}/", self.id);
            for (path, bytes) in embedded::under(&folder) {
                if path.ends_with(".replay")
                    || path.split('/').any(|part| part == "data" || part == "maps")
                {
                    continue;
                }
                for entry in read_entries(path, bytes, &mut problems) {
                    if levels.iter().any(|level| level.info().id == entry.id) {
                        let cause =
                            format!("another level in {folder} has the id {}", quoted(&entry.id));
                        problems.push(Problem::in_file(path, cause).help("rename one of them"));
                    } else if let Some(level) =
                        (self.load)(entry, &BuiltInMaps(path), &mut problems)
                    {
                        levels.push(Level {
                            is_built_in: true,
                            ..level
                        });
                    }
                }
            }
            levels.sort_by(|a, b| level_order(&a.info().id, &b.info().id));
            (levels, problems)
        })
    }
}

/// The `maps` folder beside a built-in level's file.
struct BuiltInMaps(&'static str);

impl MapFolder for BuiltInMaps {
    fn list(&self) -> Vec<String> {
        let folder = self.0.rsplit_once('/').map_or("", |split| split.0);
        embedded::under(&format!("{folder}/maps/"))
            .iter()
            .map(|file| file.0.into())
            .collect()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        embedded::get(path)
            .map(Vec::from)
            .ok_or_else(|| format!("there is no {path}"))
    }
}

/// What a link or a file turned out to hold.
pub enum Opened {
    /// The first, and the rest of its pack.
    Levels(Level, Vec<Level>),
    Replay(Level, Box<Replay>),
}

pub struct Catalogue {
    pub games: Vec<Game>,
}

impl Catalogue {
    pub fn game(&self, id: &str) -> Result<&Game, String> {
        self.games
            .iter()
            .find(|game| same(game.id, id))
            .ok_or_else(|| {
                format!(
                    "there is no game called {}; {}",
                    quoted(id),
                    suggest(id, self.games.iter().map(|game| game.id))
                )
            })
    }

    /// `GAME` or `GAME/ID`.
    pub fn built_in(&self, name: &str) -> Result<Level, String> {
        let (game, id) = name.split_once('/').unwrap_or((name, "classic"));
        let game = self.game(game)?;
        let ids = || game.levels().iter().map(|level| level.info().id.as_str());
        let index = ids()
            .position(|known| known == id)
            .or_else(|| ids().position(|known| same(known, id)));
        let missing = || {
            format!(
                "{} has no level called {}; {}",
                game.id,
                quoted(id),
                suggest(id, ids())
            )
        };
        Ok(game.levels()[index.ok_or_else(missing)?].clone())
    }

    pub fn load(
        &self,
        entry: Entry,
        maps: &dyn MapFolder,
        problems: &mut Vec<Problem>,
    ) -> Option<Level> {
        (self
            .game_of(&entry)
            .map_err(|problem| problems.push(problem))
            .ok()?
            .load)(entry, maps, problems)
    }

    pub fn game_of(&self, entry: &Entry) -> Result<&Game, Problem> {
        let games: Vec<_> = self
            .games
            .iter()
            .map(|game| (game.id, game.map_key))
            .collect();
        Ok(&self.games[entry.game_among(&games)?])
    }

    /// `None` if no game knows the file as another program's.
    pub fn import(&self, file: &SourceFile) -> Option<Result<Imported, String>> {
        self.games.iter().find_map(|game| (game.import)(file))
    }

    /// A variant of a level, made from its written form.
    pub fn variant(&self, id: &str, written: &Value) -> Option<Level> {
        let problems = &mut Vec::new();
        self.load(
            read_entries(id, written.to_string().as_bytes(), problems)
                .pop()?
                .renamed(id),
            &NoMaps,
            problems,
        )
    }

    /// A level file or a replay that has no folder around it.
    pub fn open(&self, name: &str, bytes: &[u8]) -> Result<Opened, String> {
        if Replay::is_one(bytes) {
            return self
                .open_replay(bytes)
                .map(|(level, replay)| Opened::Replay(level, Box::new(replay)));
        }
        let mut contents = self.contents(&SourceFile::new(name, bytes, &NoMaps));
        if contents.levels.is_empty() {
            return Err(contents.first_error().unwrap_or_default());
        }
        Ok(Opened::Levels(contents.levels.remove(0), contents.levels))
    }

    /// `None` if `text` is not a share link.
    pub fn open_link(&self, text: &str) -> Option<Result<Opened, String>> {
        Some(link::open(text)?.and_then(|shared| {
            match shared {
                Shared::Level(bytes) => self.open("the link", &bytes),
                Shared::Replay(bytes) => self
                    .open_replay(&bytes)
                    .map(|(level, replay)| Opened::Replay(level, Box::new(replay))),
            }
        }))
    }

    /// The run that a game's cabinet plays.
    pub fn demo(&self, game: &Game) -> Result<(Level, Replay), String> {
        self.open_replay(
            embedded::get(&format!("levels/{}/data/demo.replay", game.id)).unwrap_or_default(),
        )
    }
}

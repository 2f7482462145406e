//! The games and their levels, as the rest of the program sees them.

use super::MapChoices;
use super::pentathlon::Event;
use crate::engine::action::Actions;
use crate::engine::embedded::{self, with_games};
use crate::engine::message::{Message, msg};
use crate::game::options::LevelOptions;
use crate::game::{AnyGameScene, GameInfo, GameScene, RaceWithScenes, RunWithScene};
use crate::input::TouchControl;
use crate::level::words::{level_order, quoted, same, suggest};
use crate::level::{
    Checked, Entry, LevelFormat, LevelInfo, Loader, MAX_FILE_BYTES, MapFolder, NoMaps, Problem,
    read_entries, tidy_json,
};
use crate::maps::{ImportError, Imported, SourceFile};
use crate::run::replay::ReplayError;
use crate::run::replay::link::{self, Shared};
use crate::run::{AnyLevel, Compiled, Race, Replay, Rules, Run, Setup, Workload};
use crate::text::tr;
use serde_json::Value;
use std::cell::{LazyCell, OnceCell};
use std::rc::Rc;
use std::sync::Arc;

type Load = dyn Fn(Entry, &dyn MapFolder, &mut Vec<Problem>) -> Option<Level>;
type LoadRecorded = dyn Fn(Entry, Option<u64>, &mut Vec<Problem>) -> Option<Level>;
type Merge = dyn Fn(Entry, &dyn MapFolder) -> Value;
type LevelOf<S> = <<S as GameScene>::Rules as Rules>::Level;

#[derive(Clone)]
pub struct Level {
    pub rules: Arc<dyn AnyLevel>,
    pub game_info: &'static GameInfo,
    pub is_built_in: bool,
    pub unused_actions: Actions,
    pub takes_purchases: bool,
    pub options: Rc<LevelOptions>,
    /// Present if it is one of a day's events in the Pentathlon.
    pub event: Option<Rc<Event>>,
    scene: Rc<dyn Fn(Setup) -> Box<dyn AnyGameScene>>,
}

impl Level {
    fn of<S: GameScene>(checked: Checked<LevelOf<S>>) -> Self {
        let checked = Arc::new(checked);
        let unused_actions = S::unused_actions(&checked.level);
        let takes_purchases = S::takes_purchases(&checked.level);
        let options = Rc::new(S::options(&checked.level));
        let rules = Arc::new(Compiled::<S::Rules>(checked.clone()));
        let scene = move |setup| -> Box<dyn AnyGameScene> {
            if Race::<S::Rules>::is_wanted(&setup) {
                let race = Race::new(checked.clone(), setup);
                return Box::new(RaceWithScenes::<S>::new(race));
            }
            let run = Run::new(checked.clone(), setup);
            Box::new(RunWithScene::<S>::new(run))
        };
        Self {
            rules,
            game_info: S::INFO,
            is_built_in: false,
            unused_actions,
            takes_purchases,
            options,
            event: None,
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
        if self.is_built_in
            && let Some(bytes) = embedded::get(&format!("levels/{game}/{id}.json"))
        {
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

    /// Why it cannot be played by this many, if it cannot.
    pub fn check_team(&self, players: usize, is_duel: bool) -> Result<(), Message> {
        let info = self.info();
        if !(1..=info.max_players).contains(&players) {
            let id = quoted(&info.id);
            return Err(msg!("team-too-many", level = id, most = info.max_players));
        }
        if is_duel && !self.rules.teamplay().has_duel() {
            return Err(msg!("team-no-duel", game = self.game_info.title));
        }
        if is_duel && players == 1 {
            return Err(msg!("team-duel-needs-two"));
        }
        Ok(())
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
    pub workloads: fn() -> Vec<&'static Workload>,
    pub(super) map_key: Option<&'static str>,
    load: Box<Load>,
    pub load_recorded: Box<LoadRecorded>,
    /// A level over its preset and map, even if it has errors.
    pub merged: Box<Merge>,
    pub added_keys: fn() -> Value,
    pub(super) frozen_preset: fn() -> Value,
    /// Of this build's rules.
    pub(super) revision: u32,
    import: fn(&SourceFile) -> Option<Result<Imported, ImportError>>,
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
    pub fn game(&self, id: &str) -> Result<&Game, Message> {
        if let Some(game) = self.games.iter().find(|game| same(game.id, id)) {
            return Ok(game);
        }
        let suggestion = suggest(id, self.games.iter().map(|game| game.id));
        Err(msg!(
            "file-no-such-game",
            name = quoted(id),
            suggestion = suggestion
        ))
    }

    /// `GAME` or `GAME/ID`.
    pub fn built_in(&self, name: &str) -> Result<Level, Message> {
        let (game, id) = name.split_once('/').unwrap_or((name, "classic"));
        let game = self.game(game)?;
        if let Some(event) = game.event_called(id) {
            return event;
        }
        let ids = || game.levels().iter().map(|level| level.info().id.as_str());
        let index = ids()
            .position(|known| known == id)
            .or_else(|| ids().position(|known| same(known, id)));
        let Some(index) = index else {
            let suggestion = suggest(id, ids());
            return Err(msg!(
                "file-no-such-level-suggesting",
                source = game.id,
                id = quoted(id),
                suggestion = suggestion
            ));
        };
        Ok(game.levels()[index].clone())
    }

    pub fn load(
        &self,
        entry: Entry,
        maps: &dyn MapFolder,
        problems: &mut Vec<Problem>,
    ) -> Option<Level> {
        match self.game_of(&entry) {
            Ok(game) => (game.load)(entry, maps, problems),
            Err(problem) => {
                problems.push(problem);
                None
            }
        }
    }

    pub fn game_of(&self, entry: &Entry) -> Result<&Game, Problem> {
        let games: Vec<_> = self
            .games
            .iter()
            .map(|game| (game.id, game.map_key))
            .collect();
        let index = entry.game_among(&games)?;
        Ok(&self.games[index])
    }

    /// `None` if no game knows the file as another program's. The roles and names that the designer has
    /// chosen for it are heeded.
    pub fn import(&self, file: &SourceFile) -> Option<Result<Imported, ImportError>> {
        let choices = MapChoices::read(file.folder);
        let roles = match &choices {
            Ok(choices) => choices.roles_after(file.roles),
            Err(_) => Vec::new(),
        };
        let file = SourceFile {
            roles: &roles,
            ..*file
        };
        let imported = self.games.iter().find_map(|game| (game.import)(&file))?;
        Some(match choices {
            Ok(choices) => imported.map(|imported| choices.with_names(imported)),
            Err(cause) => Err(cause.into()),
        })
    }

    /// A variant of a level, made from its written form.
    pub fn variant(&self, id: &str, written: &Value) -> Option<Level> {
        let mut problems = Vec::new();
        let entry = read_entries(id, written.to_string().as_bytes(), &mut problems).pop()?;
        self.load(entry.renamed(id), &NoMaps, &mut problems)
    }

    /// A level file or a replay that has no folder around it.
    pub fn open(&self, name: &str, bytes: &[u8]) -> Result<Opened, Message> {
        if Replay::is_one(bytes) {
            return self.open_as_replay(bytes);
        }
        let mut contents = self.contents(&SourceFile::new(name, bytes, &NoMaps));
        if contents.levels.is_empty() {
            return Err(contents.why_empty());
        }
        let first = contents.levels.remove(0);
        Ok(Opened::Levels(first, contents.levels))
    }

    pub fn open_as_replay(&self, bytes: &[u8]) -> Result<Opened, Message> {
        let (level, replay) = self.open_replay(bytes)?;
        Ok(Opened::Replay(level, Box::new(replay)))
    }

    /// The level or replay in a share link. `None` if `text` is not one.
    pub fn open_link(&self, text: &str) -> Option<Result<Opened, Message>> {
        let opened = match link::open(text)? {
            Ok(Shared::Level(bytes)) => self.open(&tr!("link-as-a-file"), &bytes),
            Ok(Shared::Replay(bytes)) => self.open_as_replay(&bytes),
            Ok(Shared::Pentathlon(_)) => Err(msg!("link-is-a-pentathlon")),
            Err(cause) => Err(cause.into()),
        };
        Some(opened)
    }

    /// The run that a game's cabinet plays.
    pub fn demo(&self, game: &Game) -> Result<(Level, Replay), ReplayError> {
        let path = format!("levels/{}/data/demo.replay", game.id);
        self.open_replay(embedded::get(&path).unwrap_or_default())
    }
}

//! The games, as the rest of the program sees them: finds a level by name, or opens a file or a link.

use super::{Game, Level, MapChoices};
use crate::engine::embedded;
use crate::engine::message::{Message, msg};
use crate::level::words::{quoted, same, suggest};
use crate::level::{Entry, MapFolder, NoMaps, Problem, read_entries};
use crate::maps::{ImportError, Imported, SourceFile};
use crate::run::Replay;
use crate::run::replay::ReplayError;
use crate::run::replay::link::{self, Shared};
use crate::text::tr;
use serde_json::Value;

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

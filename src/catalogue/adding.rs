//! Keeps the files that the player hands over in "My levels". Nothing is written over here: a file
//! that would take another's place comes back as a `Clash`, for the player to settle.

use super::Catalogue;
use super::arrival::{Arrival, Clash, ClashKind, holds, place_for};
use super::file_names::{family, is_meant_as_a_level, is_same_format, listed_name};
use super::map_parts::{Part, Source, waiting_folder, waiting_parts};
use super::own_levels::{LevelFolder, file_name, level_files};
use crate::engine::embedded::stem;
use crate::engine::message::{Message, msg};
use crate::level::words::same;
use crate::level::{MAX_FILE_BYTES, MAX_MAP_BYTES, read_entries};
use crate::maps::{FileKind, file_kind};
use crate::platform::{IncomingFile, StoragePath};

/// A part, by its name, and the level that it is now kept with.
pub struct GivenPart {
    pub name: String,
    pub level: StoragePath,
}

/// What became of the files that were handed over together.
#[derive(Default)]
pub struct Added {
    pub kept: Vec<StoragePath>,
    /// Those that were in "My levels" already.
    pub known: Vec<StoragePath>,
    /// To levels that were here before.
    pub given: Vec<GivenPart>,
    /// The parts that no level has asked for.
    pub waiting: Vec<String>,
    pub clashes: Vec<Clash>,
    pub refusals: Vec<Message>,
    /// Levels for which there was no room.
    pub unkept: Vec<IncomingFile>,
}

/// The file that the player has in mind, which a lone part or a mended file may be meant for.
#[derive(Clone, Copy, Default)]
pub struct Attention<'a> {
    pub on_screen: Option<&'a StoragePath>,
    pub last_added: Option<&'a StoragePath>,
}

struct Adding<'a> {
    catalogue: &'a Catalogue,
    levels: &'a StoragePath,
    attention: Attention<'a>,
    /// What "My levels" held before.
    stored: Vec<StoragePath>,
    /// All that came and might be a part.
    offered: &'a [IncomingFile],
    waiting: Vec<IncomingFile>,
    /// The names of the files that some level has taken.
    taken: Vec<String>,
    is_one_file: bool,
    added: Added,
}

impl Catalogue {
    pub fn add(
        &self,
        files: Vec<IncomingFile>,
        levels: &StoragePath,
        attention: Attention,
    ) -> Added {
        let is_one_file = files.len() == 1;
        let (whole, offered): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| self.holds_levels(file));
        let mut adding = Adding {
            catalogue: self,
            levels,
            attention,
            stored: level_files(levels),
            offered: &offered,
            waiting: waiting_parts(levels),
            taken: Vec::new(),
            is_one_file,
            added: Added::default(),
        };
        for file in &whole {
            adding.add_level(file);
        }
        adding.offer_to_stored_levels();
        for file in &offered {
            if !adding.taken.contains(&file.name) {
                adding.add_leftover(file);
            }
        }
        adding.added
    }

    /// Whether it is another program's map, or says which game it is for.
    pub fn holds_levels(&self, file: &IncomingFile) -> bool {
        match file_kind(&file.name, &file.bytes) {
            FileKind::Map => true,
            FileKind::Part => false,
            FileKind::Other => read_entries(&file.name, &file.bytes, &mut Vec::new())
                .iter()
                .any(|entry| self.game_of(entry).is_ok()),
        }
    }

    fn is_broken(&self, file: &StoragePath) -> bool {
        self.read(&LevelFolder::new(file)).first_error().is_some()
    }
}

impl Adding<'_> {
    /// With `old`, the level may also use what that one has.
    fn arrival(&self, file: &IncomingFile, old: Option<&StoragePath>) -> Arrival {
        let mut sources = vec![Source::Files(self.offered)];
        if let Some(origin) = StoragePath::of_incoming(&file.name) {
            sources.push(Source::Origin(LevelFolder::new(&origin)));
        }
        if let Some(old) = old {
            sources.push(Source::Stored(LevelFolder::new(old)));
        }
        sources.push(Source::Files(&self.waiting));
        Arrival {
            name: listed_name(file),
            bytes: file.bytes.clone(),
            parts: self.catalogue.parts_taken(file, sources),
        }
    }

    fn note_taken(&mut self, arrival: &Arrival) {
        let names = arrival.parts.iter().filter_map(|part| part.came_as.clone());
        self.taken.extend(names);
    }

    fn add_level(&mut self, file: &IncomingFile) {
        let name = listed_name(file);
        let twin = self.twin_of(file, &name);
        let old = twin.clone().or_else(|| self.replaced_by(&name));
        let new = self.arrival(file, old.as_ref());
        self.note_taken(&new);
        let Some(old) = old else {
            let path = place_for(self.levels, &name);
            if self.keep(&new, &path) {
                self.added.kept.push(path);
            } else {
                self.added.unkept.push(file.clone());
            }
            return;
        };
        let kind = if twin.is_none() && self.catalogue.is_broken(&old) {
            ClashKind::BrokenLevel
        } else if twin.is_none() {
            ClashKind::Level
        } else if let Some(part) = new.changed_part(&old) {
            ClashKind::Part(part.name.clone())
        } else {
            if self.keep(&new, &old) && !self.added.kept.contains(&old) {
                self.added.known.push(old);
            }
            return;
        };
        self.added.clashes.push(Clash { old, kind, new });
    }

    /// The file in "My levels" that is this one. Under another name, the same map may be meant for
    /// other tilesets.
    fn twin_of(&self, file: &IncomingFile, name: &str) -> Option<StoragePath> {
        let files = self.stored.iter().chain(&self.added.kept);
        let twins: Vec<&StoragePath> = files.filter(|path| holds(path, &file.bytes)).collect();
        let named = twins.iter().find(|path| file_name(&path.name()) == name);
        let related = twins.iter().find(|path| {
            // A second file of one name is kept with a number after it.
            let stored = family(&path.name());
            let unnumbered = stored.trim_end_matches(|c: char| c.is_ascii_digit());
            stored == family(name) || unnumbered.strip_suffix('-') == Some(&family(name))
        });
        let self_contained = twins.iter().find(|path| {
            let folder = LevelFolder::new(path);
            self.catalogue.read(&folder);
            !folder.has_used_other_files()
        });
        named.or(related).or(self_contained).copied().cloned()
    }

    /// The file whose place a new one of this name is probably meant to take.
    fn replaced_by(&self, name: &str) -> Option<StoragePath> {
        let is_free = |path: &&StoragePath| {
            let is_asked_about = self.added.clashes.iter().any(|clash| clash.old == **path);
            !is_asked_about && !self.added.known.contains(path)
        };
        let candidates = self.stored.iter().filter(is_free);
        let namesake = self.levels.child(name);
        if let Some(path) = candidates.clone().find(|&path| *path == namesake) {
            return Some(path.clone());
        }
        let is_meant = |path: &StoragePath| {
            let is_on_screen = self.is_one_file && self.attention.on_screen == Some(path);
            is_same_format(&path.name(), name)
                && (is_on_screen || family(&path.name()) == family(name))
        };
        candidates
            .filter(|path| is_meant(path))
            .find(|path| self.catalogue.is_broken(path))
            .cloned()
    }

    fn keep(&mut self, arrival: &Arrival, path: &StoragePath) -> bool {
        let kept = arrival
            .keeping_at(path, self.levels)
            .and_then(|change| change.apply());
        if let Err(cause) = &kept {
            let refusal = msg!("file-not-kept", name = &arrival.name, cause = cause.clone());
            self.added.refusals.push(refusal);
        }
        kept.is_ok()
    }

    /// A part that came with a level of its own is not meant for any other.
    fn offer_to_stored_levels(&mut self) {
        let mut spare = self.offered.to_vec();
        spare.retain(|file| !self.taken.contains(&file.name));
        if spare.is_empty() {
            return;
        }
        for path in self.stored.clone() {
            let is_being_replaced = self.added.clashes.iter().any(|clash| clash.old == path);
            if !is_being_replaced && let Ok(bytes) = path.read(MAX_MAP_BYTES) {
                let name = path.name();
                self.offer_to(&IncomingFile { name, bytes }, path, &spare);
            }
        }
    }

    /// A level takes only what it lacks, unless it is the one that the player has in mind. That one
    /// may take a shared map in place of a built-in one, or, if it is broken, a mended part.
    fn offer_to(&mut self, level: &IncomingFile, path: StoragePath, spare: &[IncomingFile]) {
        let contents = self.catalogue.read(&LevelFolder::new(&path));
        let is_in_mind =
            [self.attention.on_screen, self.attention.last_added].contains(&Some(&path));
        let is_lacking = |file: &IncomingFile| {
            let mut missing = contents.missing.iter();
            missing.any(|name| same(stem(name), stem(&file.name)))
        };
        if !is_in_mind && !spare.iter().any(is_lacking) {
            return;
        }
        let mut sources = vec![
            Source::Stored(LevelFolder::new(&path)),
            Source::Files(spare),
            Source::Files(&self.waiting),
        ];
        if is_in_mind && contents.first_error().is_some() {
            sources.swap(0, 1);
        }
        let new = Arrival {
            name: file_name(&level.name).into(),
            bytes: level.bytes.clone(),
            parts: self.catalogue.parts_taken(level, sources),
        };
        let is_spare = |part: &&Part| {
            spare
                .iter()
                .any(|file| part.came_as.as_ref() == Some(&file.name))
        };
        let given: Vec<String> = new
            .parts
            .iter()
            .filter(is_spare)
            .map(|part| part.name.clone())
            .collect();
        if given.is_empty() {
            return;
        }
        self.note_taken(&new);
        if let Some(part) = new.changed_part(&path) {
            let kind = ClashKind::Part(part.name.clone());
            self.added.clashes.push(Clash {
                old: path,
                kind,
                new,
            });
        } else if self.keep(&new, &path) {
            for name in given {
                let level = path.clone();
                self.added.given.push(GivenPart { name, level });
            }
        }
    }

    /// A file that names no game, and that no level has asked for.
    fn add_leftover(&mut self, file: &IncomingFile) {
        let name = file_name(&file.name);
        if file_kind(name, &file.bytes) == FileKind::Part || self.catalogue.is_shared_map(file) {
            self.keep_waiting(file);
        } else if !is_meant_as_a_level(file) {
            self.added
                .refusals
                .push(msg!("file-not-a-level", name = name));
        } else if file.bytes.len() > MAX_FILE_BYTES {
            let limit = MAX_FILE_BYTES >> 20;
            let refusal = msg!("file-too-large", name = name, megabytes = limit);
            self.added.refusals.push(refusal);
        } else {
            self.add_level(file);
        }
    }

    fn keep_waiting(&mut self, file: &IncomingFile) {
        let new = Arrival {
            name: file_name(&file.name).trim_start_matches('.').into(),
            bytes: file.bytes.clone(),
            parts: Vec::new(),
        };
        let old = waiting_folder(self.levels).child(&new.name);
        if old.is_file() && !holds(&old, &new.bytes) {
            let kind = ClashKind::WaitingPart;
            self.added.clashes.push(Clash { old, kind, new });
        } else if self.keep(&new, &old) {
            self.added.waiting.push(new.name);
        }
    }
}

//! `campaign.json`, checked: the levels in order, and what opens what.

use super::KEY_PREFIX;
use super::files::{CAMPAIGN_FILE, Files, MediaKind};
use super::format::{CampaignFile, Card, Credit, LevelFile, MAX_LEVELS};
use crate::engine::digest::Digest;
use crate::engine::embedded::stem;
use crate::engine::message::{key, msg};
use crate::engine::words::Words;
use crate::level::words::{fold, quoted};
use crate::level::{Diagnostics, Problem, is_placeholder, read_checked, unfilled};
use std::collections::BTreeSet;
use std::ops::Range;

const MAX_STARS_A_LEVEL: u8 = 3;

/// For each level, its stars if it has been won. An endless one has them once it has earned any.
pub type Wins = [Option<u8>];

/// Every path in it is one that the campaign's files list.
#[derive(Default)]
pub struct Outline {
    /// Stands for the `id` that the designer wrote, in a form that is safe in any key.
    pub id: String,
    pub title: Words,
    pub author: Words,
    pub describe: Words,
    pub cover: Option<String>,
    pub logo: Option<String>,
    pub music: Option<String>,
    pub chapters: Vec<Chapter>,
    pub levels: Vec<CampaignLevel>,
    pub ending: Vec<Card>,
    pub credits: Vec<Credit>,
}

pub struct Chapter {
    pub title: Words,
    pub levels: Range<usize>,
}

pub struct CampaignLevel {
    pub id: String,
    /// The same for any spelling of the id.
    id_digest: u64,
    pub file: String,
    pub id_in_pack: Option<String>,
    /// Indices into `Outline::levels`.
    pub needs: Vec<usize>,
    pub stars_needed: u32,
    pub is_optional: bool,
    pub before: Vec<Card>,
    pub after: Vec<Card>,
    pub music: Option<String>,
    pub uses_tileset: bool,
}

/// Of a campaign that has no `id`.
pub fn default_id(title: &Words, author: &Words) -> String {
    format!("{} / {}", title.as_written(), author.as_written())
}

impl Outline {
    pub fn read(files: &Files, problems: &mut Vec<Problem>) -> Option<Self> {
        let name = files.shown(CAMPAIGN_FILE);
        match files.read(CAMPAIGN_FILE) {
            Ok(bytes) => read_checked(&name, &bytes, problems, |file, diagnostics| {
                Compiler { files, diagnostics }.outline(file)
            }),
            Err(cause) => {
                problems.push(Problem::in_file(&name, cause));
                None
            }
        }
    }

    /// What the keys of all its levels' records start with.
    pub fn key_prefix(&self) -> String {
        format!("{KEY_PREFIX}{}/", self.id)
    }

    /// What a level's records are filed under. Unlike a lone level's, it stays when the level is edited.
    pub fn key_of(&self, index: usize) -> String {
        format!("{}{:016x}", self.key_prefix(), self.levels[index].id_digest)
    }

    pub fn index_of_key(&self, key: &str) -> Option<usize> {
        let digest = u64::from_str_radix(key.strip_prefix(&self.key_prefix())?, 16).ok()?;
        self.levels
            .iter()
            .position(|level| level.id_digest == digest)
    }

    pub fn chapter_of(&self, index: usize) -> usize {
        let mut chapters = self.chapters.iter();
        let holds_it = |chapter: &Chapter| chapter.levels.contains(&index);
        chapters.position(holds_it).unwrap_or(0)
    }

    pub fn stars(wins: &Wins) -> u32 {
        wins.iter().flatten().map(|&stars| u32::from(stars)).sum()
    }

    /// A level that has been won stays open, whatever a new edition puts before it.
    pub fn is_open(&self, index: usize, wins: &Wins) -> bool {
        let level = &self.levels[index];
        let has_stars = || level.stars_needed == 0 || Self::stars(wins) >= level.stars_needed;
        let has_wins = level.needs.iter().all(|&needed| wins[needed].is_some());
        wins[index].is_some() || (has_wins && has_stars())
    }

    pub fn is_finished(&self, wins: &Wins) -> bool {
        let mut levels = self.levels.iter().zip(wins);
        !self.levels.is_empty() && levels.all(|(level, win)| level.is_optional || win.is_some())
    }

    /// The first level from `start` on, and then round, that is open, still to be won and not optional.
    pub fn next_to_win(&self, start: usize, wins: &Wins) -> Option<usize> {
        let mut order = (start..self.levels.len()).chain(0..start);
        order.find(|&index| {
            wins[index].is_none() && !self.levels[index].is_optional && self.is_open(index, wins)
        })
    }

    /// The levels that a player never reaches whose wins can be `best`, and no better.
    pub fn out_of_reach(&self, best: &Wins) -> Vec<usize> {
        let mut wins = vec![None; self.levels.len()];
        let mut closed: Vec<usize> = (0..self.levels.len()).collect();
        loop {
            let count = closed.len();
            closed.retain(|&index| {
                let is_open = self.is_open(index, &wins);
                if is_open {
                    wins[index] = best[index];
                }
                !is_open
            });
            if closed.len() == count {
                return closed;
            }
        }
    }

    /// The paths of all its cards' pictures, and of its cover and logo.
    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        let levels = self.levels.iter();
        let cards = levels.flat_map(|level| level.before.iter().chain(&level.after));
        let pictures = cards.chain(&self.ending).flat_map(|card| &card.picture);
        pictures.chain(&self.cover).chain(&self.logo)
    }

    pub fn tunes(&self) -> impl Iterator<Item = &String> {
        let levels = self.levels.iter();
        levels.flat_map(|level| &level.music).chain(&self.music)
    }
}

struct Compiler<'a, 'b> {
    files: &'a Files,
    diagnostics: &'a mut Diagnostics<'b>,
}

/// A level whose `needs` are still ids, and where it is written.
struct Unlinked {
    place: String,
    needs: Option<Vec<String>>,
}

impl Compiler<'_, '_> {
    fn outline(&mut self, file: CampaignFile) -> Option<Outline> {
        // A rejected item has been dropped from its list, so those after it would be blamed at the wrong place.
        if self.diagnostics.has_holes() {
            return None;
        }
        self.check_texts(&file);
        let written_id = file.id.filter(|id| !id.trim().is_empty());
        let id = written_id.unwrap_or(default_id(&file.title, &file.author));
        let with_own_name = |credit: Credit| Credit {
            name: credit.name.untranslated(),
            ..credit
        };
        let mut outline = Outline {
            id: format!("{:016x}", Digest::EMPTY.text(id.trim()).value()),
            cover: self.picture("cover", file.cover),
            logo: self.picture("logo", file.logo),
            music: self.path("music", file.music),
            ending: self.cards("ending", file.ending),
            title: file.title.untranslated(),
            author: file.author.untranslated(),
            describe: file.describe,
            credits: file.credits.into_iter().map(with_own_name).collect(),
            ..Outline::default()
        };
        let count: usize = file.chapters.iter().map(|each| each.levels.len()).sum();
        if !(1..=MAX_LEVELS).contains(&count) {
            let cause = msg!("campaign-level-count", count = count, limit = MAX_LEVELS);
            self.diagnostics.error("chapters", cause);
            return None;
        }
        let mut unlinked = Vec::new();
        for (number, chapter) in file.chapters.into_iter().enumerate() {
            let first = outline.levels.len();
            let music = self.path(&format!("chapters/{number}/music"), chapter.music);
            for (index, mut level) in chapter.levels.into_iter().enumerate() {
                let place = format!("chapters/{number}/levels/{index}");
                let needs = level.needs.take();
                outline.levels.push(self.level(&place, level, &music));
                unlinked.push(Unlinked { place, needs });
            }
            outline.chapters.push(Chapter {
                title: chapter.title,
                levels: first..outline.levels.len(),
            });
        }
        outline
            .chapters
            .retain(|chapter| !chapter.levels.is_empty());
        self.link(&mut outline, &unlinked);
        Some(outline)
    }

    fn check_texts(&mut self, file: &CampaignFile) {
        if file.title.is_blank() {
            self.diagnostics.error("title", msg!("campaign-no-title"));
        }
        let texts = [
            ("title", &file.title),
            ("author", &file.author),
            ("describe", &file.describe),
        ];
        for (key, words) in texts {
            if let Some(text) = words.texts().into_iter().find(|text| is_placeholder(text)) {
                self.diagnostics.warning(key, unfilled(text));
            }
        }
    }

    fn path(&mut self, place: &str, written: Option<String>) -> Option<String> {
        match self.files.find_or_suggest(&written?) {
            Ok(path) => Some(path.into()),
            Err(cause) => {
                self.diagnostics.error(place, cause);
                None
            }
        }
    }

    fn picture(&mut self, place: &str, written: Option<String>) -> Option<String> {
        let path = self.path(place, written)?;
        if MediaKind::of(&path) != Some(MediaKind::Picture) {
            self.diagnostics
                .error(place, msg!("picture-unknown-format"));
        }
        Some(path)
    }

    fn cards(&mut self, place: &str, mut cards: Vec<Card>) -> Vec<Card> {
        for (index, card) in cards.iter_mut().enumerate() {
            card.picture = self.picture(&format!("{place}/{index}/picture"), card.picture.take());
        }
        cards
    }

    fn level(&mut self, place: &str, level: LevelFile, music: &Option<String>) -> CampaignLevel {
        let (file, id_in_pack) = self.files.split_id(&level.file);
        let id = level
            .id
            .unwrap_or(id_in_pack.unwrap_or(stem(file.trim())).into());
        let file = self.path(&format!("{place}/file"), Some(file.into()));
        CampaignLevel {
            id_digest: Digest::EMPTY.text(&fold(&id).collect::<String>()).value(),
            id,
            id_in_pack: id_in_pack.map(String::from),
            file: file.unwrap_or_default(),
            needs: Vec::new(),
            stars_needed: level.stars,
            is_optional: level.optional,
            before: self.cards(&format!("{place}/before"), level.before),
            after: self.cards(&format!("{place}/after"), level.after),
            music: self
                .path(&format!("{place}/music"), level.music)
                .or(music.clone()),
            uses_tileset: level.tileset.unwrap_or(true),
        }
    }

    fn link(&mut self, outline: &mut Outline, unlinked: &[Unlinked]) {
        let ids: Vec<String> = outline.levels.iter().map(|each| each.id.clone()).collect();
        let mut seen = BTreeSet::new();
        let mut last_needed = None;
        for (index, Unlinked { place, needs }) in unlinked.iter().enumerate() {
            if !seen.insert(outline.levels[index].id_digest) {
                let cause = msg!("campaign-repeated-id", id = quoted(&ids[index]));
                self.diagnostics.error(place, cause);
            }
            let level = &mut outline.levels[index];
            level.needs = match needs {
                Some(needs) => self.indices_of(needs, place, &ids),
                None => last_needed.into_iter().collect(),
            };
            if !level.is_optional {
                last_needed = Some(index);
            }
        }
        if last_needed.is_none() {
            self.diagnostics
                .error("chapters", msg!("campaign-all-optional"));
        }
        let every_star = vec![Some(MAX_STARS_A_LEVEL); ids.len()];
        // The rest are likely to be shut only because of the first.
        if let Some(&index) = outline.out_of_reach(&every_star).first() {
            let cause = msg!("campaign-never-opens", id = quoted(&ids[index]));
            self.diagnostics.error(&unlinked[index].place, cause);
        }
    }

    fn indices_of(&mut self, needs: &[String], place: &str, ids: &[String]) -> Vec<usize> {
        let mut indices = Vec::new();
        for (index, id) in needs.iter().enumerate() {
            let place = format!("{place}/needs/{index}");
            let known = ids.iter().map(String::as_str);
            let unknown = key!("campaign-unknown-level");
            indices.extend(self.diagnostics.look_up(&place, unknown, id, known));
        }
        indices
    }
}

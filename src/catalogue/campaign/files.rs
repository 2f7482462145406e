//! The files of a campaign, in a folder or in memory. One is only ever chosen from the listing, so no
//! text in a campaign becomes a path, and nothing outside it can be read.

use super::archive;
use crate::catalogue::own_levels::{PARTS_FOLDER, file_name};
use crate::engine::message::{Message, msg};
use crate::level::words::{nearest, quoted};
use crate::level::{Document, MAX_FILE_BYTES, text_of};
use crate::platform::{IncomingFile, StoragePath};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

pub const CAMPAIGN_FILE: &str = "campaign.json";
pub const MAX_FILES: usize = 2000;
/// With the web player beside it, this still fits in a zip that can be dropped on the arcade.
pub const MAX_BYTES: usize = 24 << 20;
/// Of any kind, so that a whole disk is refused quickly.
const MAX_FOLDER_ENTRIES: usize = 20_000;
const DATA_EXTENSIONS: [&str; 11] = [
    "json", "jsonc", "tmx", "tmj", "tsx", "tsj", "tx", "tj", "ldtk", "ldtkl", "replay",
];
const SKIPPED_FOLDERS: [&str; 2] = ["node_modules", "__MACOSX"];

#[derive(Clone, Copy, PartialEq)]
pub enum MediaKind {
    Picture,
    Recording,
    /// A format that people use and the arcade does not read. It is listed so that it can be named.
    OtherPicture,
    OtherRecording,
}

pub fn extension(path: &str) -> String {
    let (_, extension) = file_name(path).rsplit_once('.').unwrap_or_default();
    extension.to_lowercase()
}

impl MediaKind {
    pub fn of(path: &str) -> Option<Self> {
        match extension(path).as_str() {
            "svg" | "png" => Some(Self::Picture),
            "ogg" | "wav" => Some(Self::Recording),
            "jpg" | "jpeg" | "gif" | "webp" | "bmp" => Some(Self::OtherPicture),
            "mp3" | "flac" | "m4a" | "opus" => Some(Self::OtherRecording),
            _ => None,
        }
    }
}

/// Whether it is a level or a pack that happens to be called `campaign.json`.
fn is_a_level(bytes: &[u8]) -> bool {
    let document = Document::open(CAMPAIGN_FILE, bytes, None);
    match document.ok().filter(Document::is_json) {
        Some(json) => ["game", "mapNo", "tilewidth"]
            .iter()
            .any(|key| json.get(key).is_some()),
        None => {
            let text = text_of(bytes).0.to_lowercase();
            text.contains("\"game\"") && !text.contains("\"chapters\"")
        }
    }
}

pub fn is_campaign_file(name: &str, bytes: &[u8]) -> bool {
    file_name(name).eq_ignore_ascii_case(CAMPAIGN_FILE) && !is_a_level(bytes)
}

pub fn is_campaign_folder(folder: &StoragePath) -> bool {
    let is_the_file = |file: &StoragePath| {
        let is_named = file_name(&file.name()).eq_ignore_ascii_case(CAMPAIGN_FILE);
        is_named
            && file.is_file()
            && file
                .read(MAX_FILE_BYTES)
                .is_ok_and(|text| !is_a_level(&text))
    };
    folder.children().iter().any(is_the_file)
}

/// Hidden files are left out, but for the choices and parts that are kept for a map.
fn is_skipped(name: &str) -> bool {
    let is_kept_for_a_map = name == PARTS_FOLDER || name == crate::catalogue::choices::CHOICES_FILE;
    (name.starts_with('.') && !is_kept_for_a_map) || SKIPPED_FOLDERS.contains(&name)
}

pub(super) fn is_wanted(path: &str) -> bool {
    let is_data = DATA_EXTENSIONS.contains(&extension(path).as_str());
    let is_schema = path.to_lowercase().ends_with(".schema.json");
    (is_data || MediaKind::of(path).is_some()) && !is_schema && !path.split('/').any(is_skipped)
}

pub(super) fn check_limits(count: usize, bytes: u64) -> Result<(), Message> {
    if count > MAX_FILES {
        return Err(msg!("campaign-too-many-files", limit = MAX_FILES));
    }
    if bytes > MAX_BYTES as u64 {
        return Err(msg!("campaign-too-large", megabytes = MAX_BYTES >> 20));
    }
    Ok(())
}

/// With `/` between its steps, and no `.` or `..`. `None` if it leads out of the campaign.
pub(super) fn plain_path(path: &str) -> Option<String> {
    let path = path.trim();
    if path.starts_with(['/', '\\', '~']) || path.contains(':') {
        return None;
    }
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop()?,
            _ => steps.push(step),
        }
    }
    Some(steps.join("/"))
}

enum Content {
    Stored(StoragePath),
    Held(Vec<u8>),
}

pub struct Files {
    /// Of the folder or the zip, for messages.
    pub name: String,
    /// `None` if they are in memory.
    pub folder: Option<StoragePath>,
    contents: BTreeMap<String, Content>,
    /// The folders that were listed, to be watched.
    subfolders: Vec<StoragePath>,
    /// The paths that have been read. Only those are published.
    used: RefCell<BTreeSet<String>>,
}

impl Files {
    /// `None` unless `path` is a campaign's folder, its `campaign.json`, or a zip.
    pub fn at(path: &StoragePath) -> Option<Result<Self, Message>> {
        if !path.is_file() {
            return is_campaign_folder(path).then(|| Self::of_folder(path));
        }
        let name = path.name();
        if file_name(&name).eq_ignore_ascii_case(CAMPAIGN_FILE) {
            return Self::at(&path.folder());
        }
        if !archive::is_zip(&path.read(archive::SIGNATURE_BYTES).ok()?) {
            return None;
        }
        Some(match path.read(archive::MAX_ZIP_BYTES) {
            Ok(bytes) => Self::of_zip(&name, &bytes),
            Err(cause) => Err(cause.into()),
        })
    }

    pub fn of_folder(folder: &StoragePath) -> Result<Self, Message> {
        let mut files = Self::in_memory(&folder.name(), Vec::new());
        files.folder = Some(folder.clone());
        let mut unseen = vec![(String::new(), folder.clone())];
        let mut entry_count = 0;
        let mut bytes = 0;
        while let Some((prefix, subfolder)) = unseen.pop() {
            for child in subfolder.children() {
                let path = format!("{prefix}{}", file_name(&child.name()));
                entry_count += 1;
                if is_skipped(file_name(&path)) {
                    continue;
                }
                if !child.is_file() {
                    unseen.push((format!("{path}/"), child));
                } else if is_wanted(&path) {
                    bytes += child.size();
                    files.contents.insert(path, Content::Stored(child));
                }
                if entry_count > MAX_FOLDER_ENTRIES {
                    return Err(msg!("campaign-too-many-files", limit = MAX_FILES));
                }
                check_limits(files.contents.len(), bytes)?;
            }
            files.subfolders.push(subfolder);
        }
        Ok(files)
    }

    pub fn of_zip(name: &str, bytes: &[u8]) -> Result<Self, Message> {
        Self::of_incoming(name, archive::unpack(bytes)?)
    }

    /// The files in and below the folder of the topmost `campaign.json`.
    pub fn of_incoming(name: &str, mut files: Vec<IncomingFile>) -> Result<Self, Message> {
        for file in &mut files {
            file.name = file.name.replace('\\', "/");
        }
        let outlines = files
            .iter()
            .filter(|file| is_campaign_file(&file.name, &file.bytes));
        let Some(topmost) = outlines.min_by_key(|file| file.name.len()) else {
            return Err(msg!("campaign-has-no-outline"));
        };
        let root = topmost.name[..topmost.name.len() - CAMPAIGN_FILE.len()].to_owned();
        let mut inside = Vec::new();
        for file in files {
            if let Some(path) = file.name.strip_prefix(&root).filter(|path| is_wanted(path)) {
                inside.push((path.to_owned(), file.bytes));
            }
        }
        let bytes = inside.iter().map(|(_, bytes)| bytes.len() as u64).sum();
        check_limits(inside.len(), bytes)?;
        Ok(Self::in_memory(name, inside))
    }

    pub fn in_memory(name: &str, files: Vec<(String, Vec<u8>)>) -> Self {
        let held = |(path, bytes)| (path, Content::Held(bytes));
        Self {
            name: name.into(),
            folder: None,
            contents: files.into_iter().map(held).collect(),
            subfolders: Vec::new(),
            used: RefCell::default(),
        }
    }

    /// The same files in memory, which no save can change during a long job. One that cannot be read stays
    /// where it is, to be reported if it is needed.
    pub fn snapshot(&self) -> Self {
        let mut copy = Self::in_memory(&self.name, Vec::new());
        copy.folder.clone_from(&self.folder);
        for (path, content) in &self.contents {
            let content = match (self.content_of(path), content) {
                (Err(_), Content::Stored(file)) => Content::Stored(file.clone()),
                (bytes, _) => Content::Held(bytes.unwrap_or_default()),
            };
            copy.contents.insert(path.clone(), content);
        }
        copy
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> + Clone {
        self.contents.keys().map(String::as_str)
    }

    /// Those in this top folder, in any letter case, and below it.
    pub fn under<'a>(&'a self, top: &'a str) -> impl Iterator<Item = &'a str> {
        self.paths().filter(move |path| {
            let folder = path.split_once('/').map(|(folder, _)| folder);
            folder.is_some_and(|folder| folder.eq_ignore_ascii_case(top))
        })
    }

    /// The listed path that a designer means, who may have a system that ignores letter case.
    pub fn find(&self, written: &str) -> Result<&str, Message> {
        let Some(path) = plain_path(written) else {
            return Err(msg!("campaign-path-leaves", path = quoted(written)));
        };
        if let Some((listed, _)) = self.contents.get_key_value(&path) {
            return Ok(listed);
        }
        let lower_case = path.to_lowercase();
        let found = self
            .paths()
            .find(|listed| listed.to_lowercase() == lower_case);
        found.ok_or_else(|| msg!("campaign-no-such-file", path = quoted(written)))
    }

    /// As `find`, and its error suggests another file.
    pub fn find_or_suggest(&self, written: &str) -> Result<&str, Message> {
        self.find(written).map_err(|cause| {
            let has_that_name = |path: &&str| file_name(path) == file_name(written);
            let namesake = self.paths().find(has_that_name);
            match namesake.or_else(|| nearest(written, self.paths())) {
                Some(near) if plain_path(written).is_some() => {
                    msg!(
                        "campaign-file-misspelled",
                        path = quoted(written),
                        near = near
                    )
                }
                _ => cause,
            }
        })
    }

    /// Parts `levels/pack.json#two` into the path and the id. A file's own name may hold a `#`.
    pub fn split_id<'a>(&self, written: &'a str) -> (&'a str, Option<&'a str>) {
        match written.split_once('#') {
            Some((path, id)) if self.find(written).is_err() => (path, Some(id)),
            _ => (written, None),
        }
    }

    pub fn read(&self, written: &str) -> Result<Vec<u8>, Message> {
        let path = self.find(written)?;
        self.used.borrow_mut().insert(path.into());
        self.content_of(path)
    }

    fn content_of(&self, path: &str) -> Result<Vec<u8>, Message> {
        match (&self.contents[path], &self.folder) {
            (Content::Held(bytes), _) => Ok(bytes.clone()),
            (Content::Stored(file), Some(folder)) if file.is_inside(folder) => {
                Ok(file.read(MAX_BYTES)?)
            }
            _ => Err(msg!("campaign-link-leaves", path = quoted(path))),
        }
    }

    /// Where a listed file is, or where a new one would go. A link must not lead a write outside.
    pub fn writable_place(&self, path: &str) -> Result<StoragePath, Message> {
        let leaves = || msg!("campaign-link-leaves", path = quoted(path));
        let folder = self.folder.as_ref().ok_or_else(leaves)?;
        let place = match self.contents.get(path) {
            Some(Content::Stored(file)) => file.clone(),
            _ => place_in(folder, &plain_path(path).ok_or_else(leaves)?),
        };
        if !place.is_inside(folder) {
            return Err(leaves());
        }
        Ok(place)
    }

    /// What a file is called in a message.
    pub fn shown(&self, path: &str) -> String {
        match self.name.trim_end_matches(['/', '\\']) {
            "" | "." => path.into(),
            name => format!("{name}/{path}"),
        }
    }

    pub fn used_paths(&self) -> Vec<String> {
        self.used.borrow().iter().cloned().collect()
    }

    /// All that a change to the campaign would show in.
    pub(super) fn watched(&self) -> Vec<StoragePath> {
        let mut watched = self.subfolders.clone();
        for content in self.contents.values() {
            if let Content::Stored(file) = content {
                watched.push(file.clone());
            }
        }
        watched
    }

    /// Every file as one zip, to work on elsewhere.
    pub fn to_zip(&self) -> Result<Vec<u8>, Message> {
        self.zip_of(self.paths())
    }

    pub(super) fn zip_of<'a>(
        &self,
        paths: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<u8>, Message> {
        let mut files = Vec::new();
        for path in paths {
            files.push((path.to_owned(), self.content_of(path)?));
        }
        Ok(archive::pack(&files, ""))
    }
}

/// `path` is a plain one.
pub fn place_in(folder: &StoragePath, path: &str) -> StoragePath {
    path.split('/')
        .fold(folder.clone(), |parent, step| parent.child(step))
}

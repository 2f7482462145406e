//! Where a file goes in the campaign when it is picked, or dropped on the editor.

use super::actions::{Edited, list_level};
use super::edits;
use super::fields::{Field, FieldKind};
use super::folder::Folder;
use super::items::{Item, ItemKind};
use crate::catalogue::campaign::{MediaKind, check_tune, extension, read_picture, replay_path};
use crate::catalogue::own_levels::{PARTS_FOLDER, file_name};
use crate::catalogue::{Catalogue, Change};
use crate::engine::message::{Message, msg};
use crate::gfx::{BuiltInSprite, OwnSprite};
use crate::level::read_entries;
use crate::maps::{FileKind, MapFile, file_kind};
use crate::platform::IncomingFile;
use crate::run::Replay;
use std::rc::Rc;

/// What the next file was asked for.
#[derive(Clone, Copy, Default)]
pub enum Destination {
    /// Each goes where its kind belongs.
    #[default]
    ByKind,
    Field(Field),
    Sprite(BuiltInSprite),
}

pub struct Intake<'a> {
    pub selected: &'a Item,
    pub folder: &'a mut Folder,
    pub change: &'a mut Change,
    pub catalogue: &'a Catalogue,
    /// The paths that the files were given.
    pub paths: &'a mut Vec<String>,
}

fn refusal(file: &IncomingFile, cause: Message) -> Message {
    msg!(
        "campaign-file-refused",
        name = file_name(&file.name),
        cause = cause
    )
}

/// The ids of a pack's levels, or of a project's.
fn level_ids(file: &IncomingFile) -> Vec<String> {
    if let Some(Ok(map)) = MapFile::parse(&file.name, &file.bytes) {
        return map.entries().into_iter().map(|entry| entry.id).collect();
    }
    let entries = read_entries(&file.name, &file.bytes, &mut Vec::new());
    entries.into_iter().map(|entry| entry.id).collect()
}

impl Intake<'_> {
    /// If one is refused, none is taken.
    pub fn take(&mut self, files: &[IncomingFile], destination: Destination) -> Edited {
        let has_a_map = files
            .iter()
            .any(|file| file_kind(&file.name, &file.bytes) != FileKind::Other);
        let is_a_map = |file: &&IncomingFile| {
            !matches!(
                file_kind(&file.name, &file.bytes),
                FileKind::Other | FileKind::Part
            )
        };
        let maps = files.iter().filter(is_a_map);
        let maps: Vec<String> = maps.map(|map| self.free_path("levels", map)).collect();
        let mut selected = self.selected.clone();
        for file in files {
            let taken = match destination {
                Destination::Field(field) if files.len() == 1 => self.take_for_field(file, field),
                Destination::Sprite(sprite) if files.len() == 1 => {
                    self.take_for_sprite(file, sprite)
                }
                _ => self.take_by_kind(file, has_a_map, &maps, &mut selected),
            };
            taken.map_err(|cause| refusal(file, cause))?;
        }
        Ok(Some(selected.path))
    }

    fn put(&mut self, path: &str, file: &IncomingFile) -> Result<(), Message> {
        self.paths.push(path.into());
        self.folder.put(path, Some(file.bytes.clone()), self.change)
    }

    fn free_path(&self, folder: &str, file: &IncomingFile) -> String {
        let name = file_name(&file.name)
            .trim_start_matches('.')
            .replace(['#', ':'], "-");
        self.folder.free_path(folder, &name, &file.bytes)
    }

    /// Beside any other file of its name. Returns its path.
    fn put_in(&mut self, folder: &str, file: &IncomingFile) -> Result<String, Message> {
        let path = self.free_path(folder, file);
        self.put(&path, file)?;
        Ok(path)
    }

    /// A map finds its parts by their names. Where another map's has that name, the `maps` that came with
    /// this one get their own copies.
    fn put_part(&mut self, file: &IncomingFile, maps: &[String]) -> Result<(), Message> {
        let name = file_name(&file.name);
        let shared = format!("levels/{name}");
        if maps.is_empty() || self.folder.free_path("levels", name, &file.bytes) == shared {
            return self.put(&shared, file);
        }
        for map in maps {
            self.put(
                &format!("levels/{PARTS_FOLDER}/{}/{name}", file_name(map)),
                file,
            )?;
        }
        Ok(())
    }

    fn take_for_field(&mut self, file: &IncomingFile, field: Field) -> Result<(), Message> {
        let path = if field.kind == FieldKind::Tune {
            check_tune(&file.name, &file.bytes)?;
            self.put_in("music", file)?
        } else {
            check_picture(file)?;
            self.put_in("pictures", file)?
        };
        edits::set(
            self.selected,
            field.key,
            Some(path.into()),
            &mut self.folder.document,
        );
        Ok(())
    }

    fn take_for_sprite(
        &mut self,
        file: &IncomingFile,
        sprite: BuiltInSprite,
    ) -> Result<(), Message> {
        check_picture(file)?;
        let stem = format!("art/{}/{}", sprite.folder, sprite.name);
        let new = format!("{stem}.{}", extension(&file.name));
        // The files of single frames would be drawn in its place.
        let is_outdone = |path: &&str| {
            let rest = path
                .strip_prefix(&stem)
                .and_then(|rest| rest.split('.').next());
            let is_a_frame = |rest: &str| {
                rest.trim_start_matches('-')
                    .chars()
                    .all(|c| c.is_ascii_digit())
            };
            *path != new && rest.is_some_and(is_a_frame)
        };
        for old in self.folder.files.paths().filter(is_outdone) {
            self.folder.put(old, None, self.change)?;
        }
        self.put(&new, file)
    }

    fn take_by_kind(
        &mut self,
        file: &IncomingFile,
        has_a_map: bool,
        maps: &[String],
        selected: &mut Item,
    ) -> Result<(), Message> {
        let name = file_name(&file.name);
        match MediaKind::of(name) {
            Some(MediaKind::Picture | MediaKind::OtherPicture) if has_a_map => {
                check_picture(file)?;
                self.put_part(file, maps)
            }
            Some(MediaKind::Picture | MediaKind::OtherPicture) => self.take_picture(file),
            Some(MediaKind::Recording | MediaKind::OtherRecording) => {
                check_tune(name, &file.bytes)?;
                self.put_in("music", file).map(drop)
            }
            None if Replay::is_one(&file.bytes) => {
                let id = Replay::parse(&file.bytes)?.summary.level;
                let listed = self.folder.levels().find(|(_, known)| *known == id);
                let (_, id) = listed.ok_or_else(|| msg!("campaign-replay-of-other-level"))?;
                self.put(&replay_path(&id), file)
            }
            None if self.catalogue.holds_levels(file) => {
                let path = self.put_in("levels", file)?;
                let ids = level_ids(file);
                for id in &ids {
                    let entry = if ids.len() > 1 {
                        format!("{path}#{id}")
                    } else {
                        path.clone()
                    };
                    selected.path = list_level(&entry, selected, self.folder);
                }
                Ok(())
            }
            None if file_kind(name, &file.bytes) == FileKind::Part => self.put_part(file, maps),
            None if check_tune(name, &file.bytes).is_ok() => self.put_in("music", file).map(drop),
            None => Err(msg!("campaign-file-unknown")),
        }
    }

    fn take_picture(&mut self, file: &IncomingFile) -> Result<(), Message> {
        let image = check_picture(file)?;
        let name = file_name(&file.name);
        if self.selected.kind == ItemKind::Card {
            let path = self.put_in("pictures", file)?;
            edits::set(
                self.selected,
                "picture",
                Some(path.into()),
                &mut self.folder.document,
            );
            return Ok(());
        }
        let as_sprite = OwnSprite::new(&format!("art/{name}"), image);
        if as_sprite.replaced_sizes().is_empty() {
            return self.put_in("pictures", file).map(drop);
        }
        self.put(&as_sprite.path, file)
    }
}

fn check_picture(file: &IncomingFile) -> Result<Rc<crate::gfx::Image>, Message> {
    if MediaKind::of(&file.name) != Some(MediaKind::Picture) {
        return Err(msg!("picture-unknown-format"));
    }
    read_picture(file.bytes.clone(), &mut Vec::new()).map(Rc::new)
}

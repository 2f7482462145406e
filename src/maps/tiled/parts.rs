//! The tilesets and templates that a map refers to. Each file is read once.

use super::geometry::{Geometry, Gid};
use super::properties::{class, label};
use super::tilesets::{TileUse, Tileset, Tilesets};
use crate::engine::message::{Message, msg};
use crate::level::{MAX_MAP_BYTES, MapFolder};
use crate::maps::json::{number, text};
use crate::maps::model::Label;
use crate::maps::{ImportError, PartKind, document};
use serde_json::Value;
use std::collections::BTreeMap;
use std::rc::Rc;

/// One file can be named by any number of paths.
const MAX_BYTES_IN_ALL: usize = 4 * MAX_MAP_BYTES;

/// An object as it is written, in a layer or in a template.
#[derive(Clone, Default)]
pub struct Definition {
    name: String,
    class: String,
    /// It has no names.
    properties: Label,
    pub geometry: Geometry,
    pub tile: Option<TileUse>,
    pub is_point: bool,
    pub is_text: bool,
}

impl Definition {
    /// With whatever `object` says. An instance of a template says only what differs.
    pub fn changed_by(mut self, object: &Value, tilesets: &Tilesets) -> Self {
        for (field, value) in [
            (&mut self.name, text(&object["name"])),
            (&mut self.class, class(object)),
        ] {
            if !value.is_empty() {
                *field = value;
            }
        }
        let own = label([], &object["properties"]);
        self.properties = self.properties.overridden_by(&own);
        self.properties.properties.extend(own.properties);
        self.geometry = self.geometry.changed_by(object);
        self.tile = Gid::of(object).map(|gid| tilesets.find(gid)).or(self.tile);
        self.is_point |= object["point"] == true;
        self.is_text |= object["text"].is_object();
        self
    }

    pub fn label(&self) -> Label {
        Label {
            properties: self.properties.properties.clone(),
            ..Label::named([self.name.clone(), self.class.clone()])
        }
    }
}

pub struct Parts<'a> {
    folder: &'a dyn MapFolder,
    tilesets: BTreeMap<String, Rc<Tileset>>,
    templates: BTreeMap<String, Definition>,
    bytes_read: usize,
    /// JSON maps were kept in "My levels" without their templates, and those must still open. It is
    /// `None` where a missing template is an error.
    pub missing_templates: Option<Vec<Message>>,
}

impl<'a> Parts<'a> {
    pub fn new(folder: &'a dyn MapFolder, needs_templates: bool) -> Self {
        Self {
            folder,
            tilesets: BTreeMap::new(),
            templates: BTreeMap::new(),
            bytes_read: 0,
            missing_templates: (!needs_templates).then(Vec::new),
        }
    }

    fn open(&mut self, kind: PartKind, path: &str) -> Result<Value, ImportError> {
        kind.open(path, self.folder, |bytes| {
            self.bytes_read += bytes.len();
            if self.bytes_read > MAX_BYTES_IN_ALL {
                return Err(msg!("maps-too-much-work"));
            }
            let json = document::parse(bytes)?;
            if kind == PartKind::Template && !json["object"].is_object() {
                return Err(msg!("maps-not-a-template"));
            }
            Ok(json)
        })
    }

    /// `owner` is the path of the file that lists them, from the map.
    pub fn tilesets(&mut self, references: &[Value], owner: &str) -> Result<Tilesets, ImportError> {
        let mut tilesets = Tilesets::default();
        for reference in references {
            let tileset = match reference["source"].as_str() {
                None => Rc::new(Tileset::read(reference, owner)),
                // Such as `:/automap-tiles.tsx`, which is inside Tiled itself.
                Some(path) if path.starts_with(":/") || path.starts_with("qrc:") => {
                    Rc::new(Tileset::built_in())
                }
                Some(path) => self.external_tileset(path_from(owner, path))?,
            };
            tilesets
                .0
                .insert(number(&reference["firstgid"]) as u32, tileset);
        }
        Ok(tilesets)
    }

    fn external_tileset(&mut self, path: String) -> Result<Rc<Tileset>, ImportError> {
        if let Some(tileset) = self.tilesets.get(&path) {
            return Ok(tileset.clone());
        }
        let tileset = Rc::new(Tileset::read(&self.open(PartKind::Tileset, &path)?, &path));
        self.tilesets.insert(path, tileset.clone());
        Ok(tileset)
    }

    pub fn template(&mut self, path: &str) -> Result<Definition, ImportError> {
        if let Some(template) = self.templates.get(path) {
            return Ok(template.clone());
        }
        let template = match (
            self.open(PartKind::Template, path),
            &mut self.missing_templates,
        ) {
            (Ok(json), _) => {
                let tilesets = self.tilesets(std::slice::from_ref(&json["tileset"]), path)?;
                Definition::default().changed_by(&json["object"], &tilesets)
            }
            (Err(ImportError::MissingPart { cause, .. }), Some(missing)) => {
                missing.push(cause);
                Definition::default()
            }
            (Err(error), _) => return Err(error),
        };
        self.templates.insert(path.into(), template.clone());
        Ok(template)
    }
}

/// Where `path` leads from the folder of the file `owner`.
pub fn path_from(owner: &str, mut path: &str) -> String {
    if path.starts_with('/') || path.contains(':') {
        return path.into();
    }
    let mut steps: Vec<&str> = owner.split('/').collect();
    steps.pop();
    while let Some(rest) = path.strip_prefix("../")
        && steps
            .last()
            .is_some_and(|step| !matches!(*step, "" | "." | ".."))
    {
        steps.pop();
        path = rest;
    }
    steps.push(path);
    steps.join("/")
}

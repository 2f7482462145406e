//! What a designer has chosen for another program's map, whose own file is never written to. The
//! choices are kept among the map's parts, so they hold wherever it is opened.

use super::change::Change;
use super::own_levels::{LevelFolder, part_path};
use crate::engine::message::{Message, msg};
use crate::level::words::same;
use crate::level::{MapFolder, text_of, tidy_json};
use crate::maps::Imported;
use crate::platform::StoragePath;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

pub const CHOICES_FILE: &str = ".choices.json";

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct MapChoices {
    /// From a name in the map to a role, as `--as` takes them.
    roles: BTreeMap<String, String>,
    /// From a level's id to what it is called.
    names: BTreeMap<String, String>,
}

impl MapChoices {
    pub(super) fn read(folder: &dyn MapFolder) -> Result<Self, Message> {
        let Ok(bytes) = folder.read_part(CHOICES_FILE) else {
            return Ok(Self::default());
        };
        let (text, _) = text_of(&bytes);
        serde_json::from_str(&text).map_err(|cause| {
            msg!(
                "file-choices-damaged",
                name = CHOICES_FILE,
                cause = cause.to_string()
            )
        })
    }

    /// Gives a name a role, or with none leaves it to be guessed.
    pub fn giving_role(
        map: &StoragePath,
        name: &str,
        role: Option<&str>,
    ) -> Result<Change, Message> {
        let mut choices = Self::read(&LevelFolder::new(map))?;
        choices.roles.retain(|given, _| !same(given, name));
        if let Some(role) = role {
            choices.roles.insert(name.into(), role.into());
        }
        choices.saving(map)
    }

    pub(super) fn naming_level(map: &StoragePath, id: &str, name: &str) -> Result<Change, Message> {
        let mut choices = Self::read(&LevelFolder::new(map))?;
        choices.names.insert(id.into(), name.into());
        choices.saving(map)
    }

    fn saving(&self, map: &StoragePath) -> Result<Change, Message> {
        let json = serde_json::to_vec_pretty(self).expect("it is only strings");
        let mut change = Change::default();
        change.write(part_path(map, CHOICES_FILE), json)?;
        Ok(change)
    }

    /// `first`, and then the roles that were chosen for other names.
    pub(super) fn roles_after(&self, first: &[(String, String)]) -> Vec<(String, String)> {
        let mut roles = first.to_vec();
        for (name, role) in &self.roles {
            if !first.iter().any(|(given, _)| same(given, name)) {
                roles.push((name.clone(), role.clone()));
            }
        }
        roles
    }

    pub(super) fn with_names(&self, mut imported: Imported) -> Imported {
        if self.names.is_empty() {
            return imported;
        }
        let mut file: Value = serde_json::from_str(&imported.text).expect("an import gives JSON");
        for (id, name) in &self.names {
            let level = match &imported.only_id {
                Some(only_id) => (only_id == id).then_some(&mut file),
                None => file.get_mut(id),
            };
            if let Some(level) = level {
                level["name"] = name.as_str().into();
            }
        }
        imported.text = tidy_json(&file);
        imported
    }
}

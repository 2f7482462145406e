//! What a part of someone's map can become, and the roles that a designer has given.

use crate::engine::message::{Key, Message, key, msg};
use crate::level::words::{quoted, same, suggest};
use crate::maps::{Label, RoleChoice, TileMap};
use serde::Deserialize;

/// Where two meet in a cell, the later wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Decor,
    Collect,
    Enemy,
    Checkpoint,
    OneWay,
    Ladder,
    Hazard,
    Solid,
    Goal,
    Start,
}

impl Role {
    /// In the order that they are offered.
    const ALL: [Self; 10] = [
        Self::Solid,
        Self::OneWay,
        Self::Ladder,
        Self::Hazard,
        Self::Collect,
        Self::Enemy,
        Self::Checkpoint,
        Self::Start,
        Self::Goal,
        Self::Decor,
    ];

    fn named(name: &str) -> Result<Self, Message> {
        let found = Self::ALL.into_iter().find(|role| same(role.name(), name));
        found.ok_or_else(|| {
            msg!(
                "maps-unknown-role",
                name = quoted(name),
                suggestion = suggest(name, Self::ALL.map(Self::name))
            )
        })
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn choices() -> Vec<RoleChoice> {
        Self::ALL.map(Self::choice).into()
    }

    pub fn choice(self) -> RoleChoice {
        RoleChoice {
            id: self.name(),
            title: self.title(),
        }
    }

    fn title(self) -> Key {
        match self {
            Self::Decor => key!("maps-role-decor"),
            Self::Collect => key!("maps-role-collect"),
            Self::Enemy => key!("maps-role-enemy"),
            Self::Checkpoint => key!("maps-role-checkpoint"),
            Self::OneWay => key!("maps-role-oneway"),
            Self::Ladder => key!("maps-role-ladder"),
            Self::Hazard => key!("maps-role-hazard"),
            Self::Solid => key!("maps-role-solid"),
            Self::Goal => key!("maps-role-goal"),
            Self::Start => key!("maps-role-start"),
        }
    }

    /// It fills all the cells of its object.
    pub fn is_terrain(self) -> bool {
        matches!(
            self,
            Self::OneWay | Self::Ladder | Self::Hazard | Self::Solid
        )
    }

    /// It stands in one cell, however large its object is.
    pub fn is_actor(self) -> bool {
        self != Self::Decor && !self.is_terrain()
    }
}

/// The role that a designer has given to whatever has this name.
#[derive(Clone)]
pub struct Override {
    pub name: String,
    pub role: Role,
}

impl Override {
    pub fn new(name: &str, role_name: &str) -> Result<Self, Message> {
        Ok(Self {
            name: name.to_owned(),
            role: Role::named(role_name)?,
        })
    }
}

/// `overrides`, and then those in the map's own properties.
pub fn with_own_overrides(map: &TileMap, overrides: &[Override]) -> Vec<Override> {
    // Each is compared with every name in the map.
    const MAX_OWN: usize = 100;
    let own = map
        .properties
        .iter()
        .filter_map(|(name, value)| Override::new(name, value).ok());
    overrides.iter().cloned().chain(own.take(MAX_OWN)).collect()
}

/// The first of an object's or a layer's names that has been given a role, and that role.
pub fn given_role<'a>(
    labels: &'a [Label],
    picture: Option<&'a str>,
    overrides: &[Override],
) -> Option<(&'a str, Role)> {
    for name in labels.iter().flat_map(Label::words).chain(picture) {
        if let Some(given) = overrides.iter().find(|given| same(name, &given.name)) {
            return Some((name, given.role));
        }
    }
    None
}

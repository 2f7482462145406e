//! What an object's or a layer's own names, properties and picture say that it is.

use super::roles::{Override, Role, given_role};
use super::vocabulary::{Guess, Meaning, Place, VOCABULARY};
use crate::maps::{Label, Layer, Object, ObjectKind, Property, PropertyValue};

/// A guess, and the name that it comes from.
#[derive(Clone, Copy)]
pub struct Clue<'a> {
    pub name: &'a str,
    pub guess: Guess,
}

impl<'a> Clue<'a> {
    fn of_name(name: &'a str, place: Place) -> Option<Self> {
        let guess = VOCABULARY.guess(name, place)?;
        Some(Self { name, guess })
    }

    fn of_property(property: &'a Property) -> Option<Self> {
        if let PropertyValue::Text(text) = &property.value
            && VOCABULARY.is_kind_property(&property.name)
            && let Some(clue) = Self::of_name(text, Place::Name)
        {
            return Some(clue);
        }
        let mut clue = Self::of_name(&property.name, Place::Property)?;
        let is_whole_name = clue.guess.is_whole_name;
        let is_physics = clue.meaning() == Meaning::Collision;
        // `instantKill` makes a hazard, but `startFrame`, `dropsCoin` and `wallJump` make nothing.
        let is_behaviour =
            is_physics || matches!(clue.role(), Role::Hazard | Role::OneWay | Role::Ladder);
        let counts = match property.value {
            PropertyValue::On => is_whole_name || is_behaviour,
            PropertyValue::Off => is_whole_name && is_physics,
            PropertyValue::Number => is_whole_name && clue.role().is_terrain(),
            PropertyValue::Text(_) => {
                is_whole_name && !matches!(clue.role(), Role::Start | Role::Decor)
            }
        };
        if property.value == PropertyValue::Off {
            clue.guess.meaning = Meaning::Passable;
        }
        counts.then_some(clue)
    }

    pub fn of_label(label: &'a Label, place: Place) -> Option<Self> {
        let by_name = first(
            label
                .names
                .iter()
                .filter_map(|name| Self::of_name(name, place)),
        );
        let by_property = first(label.properties.iter().filter_map(Self::of_property));
        let best = match (by_name, by_property) {
            (Some(name), Some(property)) if name.outweighs(property) => name,
            (_, Some(property)) => property,
            (name, None) => name?,
        };
        let is_gate = best.guess.is_hint
            && best.role() == Role::Goal
            && label
                .properties
                .iter()
                .any(|property| VOCABULARY.is_gate_property(&property.name));
        (!is_gate).then_some(best)
    }

    /// For a name, against a property beside it.
    fn outweighs(self, property: Self) -> bool {
        if self.guess.is_hint && property.role() == self.role() {
            return false;
        }
        if self.meaning() == Meaning::Background && property.role() != Role::Decor {
            return false;
        }
        // A bat that does damage is still a bat, and a switch says more than a name of the same rule.
        self.role().is_actor() || self.guess.order < property.guess.order
    }

    pub fn meaning(self) -> Meaning {
        self.guess.meaning
    }

    pub fn role(self) -> Role {
        self.guess.meaning.role()
    }
}

/// By the table's order. One side that collides outweighs another that does not.
fn first<'a>(clues: impl Iterator<Item = Clue<'a>>) -> Option<Clue<'a>> {
    clues.min_by_key(|clue| (clue.guess.order, clue.meaning() == Meaning::Passable))
}

/// Its own, or else its nearest group's. All in a background group is background, unless it collides.
pub fn layer_guess(layer: &Layer) -> Option<Guess> {
    let place = if layer.tile_count() > 0 {
        Place::TileLayer
    } else {
        Place::ObjectLayer
    };
    let clues = layer
        .labels
        .iter()
        .filter_map(|label| Clue::of_label(label, place));
    let weight = |guess: &Guess| match guess.meaning {
        Meaning::Background => 1,
        Meaning::Role(Role::Solid) => 2,
        Meaning::Main | Meaning::Foreground => 3,
        _ => 0,
    };
    let guesses: Vec<Guess> = clues.map(|clue| clue.guess).collect();
    let nearest = *guesses.first()?;
    if weight(&nearest) <= 1 {
        return Some(nearest);
    }
    guesses.into_iter().min_by_key(weight)
}

/// All that is known of an object, apart from its layer.
pub struct Evidence<'a> {
    pub object: &'a Object,
    /// A name of its that the designer has given a role.
    pub given: Option<(&'a str, Role)>,
    /// What it is, if that is anything but plain solid.
    pub own: Option<Clue<'a>>,
    /// What says that it is solid, or that it is not.
    pub solidity: Option<Clue<'a>>,
    pub picture: Option<Clue<'a>>,
}

impl<'a> Evidence<'a> {
    pub fn of(object: &'a Object, overrides: &[Override]) -> Self {
        let picture = object.picture_name();
        let mut evidence = Self {
            object,
            given: given_role(&object.labels, picture, overrides),
            own: None,
            solidity: None,
            picture: picture.and_then(|name| Clue::of_name(name, Place::Picture)),
        };
        let place = if object.kind == ObjectKind::IntGridValue {
            Place::Value
        } else {
            Place::Name
        };
        for label in &object.labels {
            if let Some(clue) = Clue::of_label(label, place) {
                evidence.add(clue);
            }
        }
        evidence
    }

    /// The most specific comes first, and is replaced only by one that says more.
    fn add(&mut self, clue: Clue<'a>) {
        let meaning = clue.meaning();
        if meaning.is_solid() || meaning == Meaning::Passable {
            let is_only_material = self.says(Meaning::Role(Role::Solid));
            if self.solidity.is_none() || is_only_material && meaning == Meaning::Collision {
                self.solidity = Some(clue);
            }
        } else if clue.role() == Role::Decor {
            if self.own.is_none() && self.solidity.is_none() {
                self.own = Some(clue);
            }
        } else if self
            .own
            .is_none_or(|own| own.guess.is_hint && !clue.guess.is_hint)
        {
            self.own = Some(clue);
        }
    }

    pub fn says(&self, meaning: Meaning) -> bool {
        self.solidity.is_some_and(|clue| clue.meaning() == meaning)
    }

    /// Whether it is a tile or a thing that is said to collide. An IntGrid's values are named for
    /// materials, and mark nothing.
    pub fn is_marked(&self) -> bool {
        self.is_plain()
            && self.says(Meaning::Collision)
            && self.object.kind != ObjectKind::IntGridValue
    }

    /// Whether nothing gives it a role but its layer, or that it is solid.
    pub fn is_plain(&self) -> bool {
        let is_pictured = self.picture.is_some_and(|clue| clue.role().is_actor());
        self.given.is_none() && self.own.is_none() && !is_pictured
    }
}

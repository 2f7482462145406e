//! Lists the names in a file's maps, so that a designer can give them roles.

use super::assignment::{Assignment, Basis};
use super::layers::LayerPlan;
use super::roles::{Override, Role};
use crate::level::words::{fold, same};
use crate::maps::{MapName, Object, PropertyValue};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Names {
    pub list: Vec<MapName>,
    /// Where each is in the list, by its folded spelling.
    indices: BTreeMap<String, usize>,
}

impl Names {
    /// `assignments` are in the order of the layers and their objects.
    pub fn add(&mut self, plans: &[LayerPlan], assignments: &[Assignment], overrides: &[Override]) {
        let mut assignments = assignments.iter();
        for plan in plans {
            let count = plan
                .layer
                .objects
                .iter()
                .map(|object| object.feet.len())
                .sum();
            if count > 0 {
                let names = plan.layer.labels.iter().flat_map(|label| &label.names);
                self.count(names.map(String::as_str), count, plan.role(), overrides);
            }
            for assignment in assignments.by_ref().take(plan.layer.objects.len()) {
                let object = assignment.object;
                let is_understood = assignment.role != Role::Decor
                    || !matches!(assignment.basis, Basis::None | Basis::OwnHint);
                let role = is_understood.then_some(assignment.role);
                let names = names_of(object).into_iter().chain(assignment.name);
                self.count(names, object.feet.len(), role, overrides);
            }
        }
    }

    /// For the names of one thing, which may repeat.
    fn count<'a>(
        &mut self,
        names: impl Iterator<Item = &'a str>,
        count: usize,
        role: Option<Role>,
        overrides: &[Override],
    ) {
        let indices: BTreeSet<usize> = names.map(|name| self.index_of(name, overrides)).collect();
        for index in indices {
            let listed = &mut self.list[index];
            listed.count += count;
            // What is used in one place and scenery in another is listed as used.
            let is_used = listed.role.is_some_and(|role| role != Role::Decor.choice());
            if !listed.is_given && !is_used && role.is_some() {
                listed.role = role.map(Role::choice);
            }
        }
    }

    fn index_of(&mut self, name: &str, overrides: &[Override]) -> usize {
        *self.indices.entry(fold(name).collect()).or_insert_with(|| {
            let given = overrides.iter().find(|given| same(&given.name, name));
            self.list.push(MapName {
                name: name.to_owned(),
                count: 0,
                role: given.map(|given| given.role.choice()),
                is_given: given.is_some(),
            });
            self.list.len() - 1
        })
    }
}

/// Its names, or else its switches and its picture.
fn names_of(object: &Object) -> Vec<&str> {
    let labels = object.labels.iter();
    let names: Vec<&str> = labels
        .clone()
        .flat_map(|label| &label.names)
        .map(String::as_str)
        .collect();
    if !names.is_empty() {
        return names;
    }
    labels
        .flat_map(|label| &label.properties)
        .filter(|property| property.value == PropertyValue::On)
        .map(|property| property.name.as_str())
        .chain(object.picture_name())
        .collect()
}

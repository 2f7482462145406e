//! Lists the names in a file's maps, so that a designer can give them roles.

use super::assignment::Assignment;
use super::roles::{Override, Role};
use crate::level::words::{fold, same};
use crate::maps::{MapName, ObjectKind};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Names {
    pub list: Vec<MapName>,
    /// Where each is in the list, by its folded spelling.
    indices: BTreeMap<String, usize>,
}

impl Names {
    pub fn add(&mut self, assignments: &[Assignment], overrides: &[Override]) {
        for assignment in assignments {
            let object = assignment.object;
            let count = match object.kind {
                ObjectKind::Entity { .. } => 1,
                _ => object.cells.len(),
            };
            let mut counted = BTreeSet::new();
            for (labels, role) in [
                (&assignment.layer.labels, assignment.layer_role),
                (&object.labels, assignment.role),
            ] {
                for name in labels.iter().flatten().filter(|name| !name.is_empty()) {
                    let index = self.index_of(name, overrides);
                    let listed = &mut self.list[index];
                    if counted.insert(index) {
                        listed.count += count;
                    }
                    if listed.role.is_none() && role != Role::Decor {
                        listed.role = Some(role.choice());
                    }
                }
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

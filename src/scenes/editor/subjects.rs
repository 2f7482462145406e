//! The kinds of unit or item that a condition can be given: those that the level has.

use super::draft::Draft;
use super::form::Choice;
use crate::level::Subject;
use crate::level::words::same;
use crate::text::tr;
use serde_json::Value;

/// A title, and beside it the name of what it stands for if any other has that title too.
pub fn distinct_title(title: &str, name: &str, all_titles: &[String]) -> String {
    let alike = all_titles.iter().filter(|other| same(other, title));
    if alike.count() > 1 {
        tr!("editor-title-and-name", title = title, name = name)
    } else {
        title.into()
    }
}

/// `placed` names the units that are on the board, or the enemies that are in the waves.
pub fn subject_choices(draft: &Draft, placed: &[&str], event: &str) -> Vec<Choice> {
    let mut subjects = draft.subjects(event);
    subjects.retain(|subject| subject.supply != Some(0));
    // A kind that another could summon has no count, whether or not that other is here.
    let is_placed = |subject: &Subject| placed.iter().any(|name| same(name, &subject.name));
    if subjects.iter().any(is_placed) {
        subjects.retain(is_placed);
    }
    let title_of = |subject: &Subject| subject.title.to_string();
    let titles: Vec<String> = subjects.iter().map(title_of).collect();
    let mut choices = vec![Choice {
        value: Value::Null,
        label: tr!("editor-any-kind"),
    }];
    for (subject, title) in subjects.iter().zip(&titles) {
        choices.push(Choice {
            value: subject.name.as_str().into(),
            label: distinct_title(title, &subject.name, &titles),
        });
    }
    choices
}

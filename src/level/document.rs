//! A level file that is being edited. It stays the designer's own text: an edit is spliced in, so
//! comments, key order, unknown keys, line ends and the encoding all survive.

use super::encoding::{ByteOrderMark, decode, text_of};
use super::node::{Json, Node};
use super::pack::is_pack;
use super::problem::Problem;
use super::source::Source;
use super::splice;

use serde_json::{Value, json};
use std::sync::Arc;

/// What an edit replaced. Applying it gives the step that takes it back.
struct Step {
    start: usize,
    new_length: usize,
    old: String,
}

pub struct Document {
    text: String,
    /// `Json::Rejected` while the text is not JSON.
    root: Node,
    mark: ByteOrderMark,
    /// In a pack, the level that is being edited.
    pub id: Option<String>,
    /// The text as it was at the last `finish_edit`.
    settled: String,
    undos: Vec<Step>,
    redos: Vec<Step>,
}

fn parse(name: &str, text: &str) -> Node {
    // The parser knows no lone CR. A line feed in its place keeps every position.
    let text = text.replace("\r\n", " \n").replace('\r', "\n");
    let source = Arc::new(Source {
        name: name.into(),
        text,
    });
    Node::parse(&source).unwrap_or_else(|problem| Node {
        span: problem.span,
        json: Json::Rejected,
    })
}

/// The id of the level to open in a pack: `wanted` if it is there, or else the first.
fn choose_level(root: &Node, wanted: Option<&str>) -> Option<String> {
    if !is_pack(root) {
        return None;
    }
    let levels = root
        .members()
        .iter()
        .filter(|member| member.node.is_object());
    let mut ids = levels.map(|member| member.key.as_str());
    let exact = ids.clone().find(|&id| Some(id) == wanted);
    let chosen = exact.or_else(|| ids.next());
    chosen.map(String::from)
}

/// Puts `value` inside an object for each of `keys`, or a list for each that is a number.
fn nest(keys: &[&str], mut value: Value) -> Value {
    for &key in keys.iter().rev() {
        value = if key.parse::<usize>().is_ok() {
            json!([value])
        } else {
            json!({key: value})
        };
    }
    value
}

/// How many bytes two runs of characters share before they first differ.
fn shared_length(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
    a.zip(b)
        .take_while(|(a, b)| a == b)
        .map(|(a, _)| a.len_utf8())
        .sum()
}

impl Document {
    /// With no `id`, a pack opens at its first level. The text need not be JSON.
    pub fn open(name: &str, bytes: &[u8], id: Option<&str>) -> Result<Self, Problem> {
        decode(name, bytes)?;
        let (text, _) = text_of(bytes);
        let text = text.into_owned();
        let mut document = Self {
            settled: text.clone(),
            root: parse(name, &text),
            text,
            mark: ByteOrderMark::of(bytes),
            id: id.map(String::from),
            undos: Vec::new(),
            redos: Vec::new(),
        };
        document.keep_id_true();
        Ok(document)
    }

    fn keep_id_true(&mut self) {
        if self.is_json() {
            self.id = choose_level(&self.root, self.id.as_deref());
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_json(&self) -> bool {
        !matches!(self.root.json, Json::Rejected)
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.mark.encode(&self.text)
    }

    /// The last node along `path` that exists, and the keys that are left over.
    fn follow<'a>(&self, path: &'a str) -> (&Node, Vec<&'a str>) {
        let in_pack = self
            .root
            .members()
            .iter()
            .find(|member| Some(&member.key) == self.id.as_ref() && member.node.is_object());
        let mut node = in_pack.map_or(&self.root, |member| &member.node);
        let mut keys = path.split_terminator('/').peekable();
        while let Some(child) = keys.peek().and_then(|key| node.get(key)) {
            node = child;
            keys.next();
        }
        (node, keys.collect())
    }

    /// What is written at a path such as `tuning/gravity`, however its keys are spelled.
    pub fn get(&self, path: &str) -> Option<Value> {
        let (node, missing) = self.follow(path);
        if !missing.is_empty() {
            return None;
        }
        Some(node.to_value()).filter(|value| !value.is_null())
    }

    /// The length of the list at `path`, if one is written there.
    pub fn count(&self, path: &str) -> Option<usize> {
        let (node, missing) = self.follow(path);
        match &node.json {
            Json::List(items) if missing.is_empty() => Some(items.len()),
            _ => None,
        }
    }

    /// Makes whatever is missing on the way. An index past the end of a list adds to it.
    pub fn set(&mut self, path: &str, value: Value) {
        let mut text = self.text.clone();
        let (node, missing) = self.follow(path);
        match (&node.json, missing.split_first()) {
            (_, None) if node.to_value() == value => return,
            (Json::Object(_), Some((key, rest))) => {
                splice::append(&mut text, node, Some(key), &nest(rest, value))
            }
            (Json::List(_), Some((_, rest))) => {
                splice::append(&mut text, node, None, &nest(rest, value))
            }
            _ => splice::replace(&mut text, node, &nest(&missing, value)),
        }
        self.set_text(text);
    }

    /// Adds a first item to a list, so that the others keep their comments.
    pub fn prepend(&mut self, list: &str, value: Value) {
        let path = format!("{list}/0");
        let (first, missing) = self.follow(&path);
        if !missing.is_empty() {
            self.set(&path, value);
            return;
        }
        let mut text = self.text.clone();
        splice::insert_before(&mut text, first, &value);
        self.set_text(text);
    }

    pub fn remove(&mut self, path: &str) {
        let (child, missing) = self.follow(path);
        if !missing.is_empty() {
            return;
        }
        let parent_path = path.rsplit_once('/').map_or("", |(parent, _)| parent);
        let (parent, _) = self.follow(parent_path);
        let mut text = self.text.clone();
        splice::remove(&mut text, parent, child);
        self.set_text(text);
    }

    /// Has two values change places, each as it is written, with its comments. Neither may hold the other.
    pub fn swap(&mut self, path: &str, other_path: &str) {
        let (one, missing) = self.follow(path);
        let (other, other_missing) = self.follow(other_path);
        if !missing.is_empty() || !other_missing.is_empty() {
            return;
        }
        let mut ranges = [one.span.range.clone(), other.span.range.clone()];
        ranges.sort_by_key(|range| range.start);
        let [earlier, later] = ranges;
        let mut text = self.text.clone();
        text.replace_range(later.clone(), &self.text[earlier.clone()]);
        text.replace_range(earlier, &self.text[later]);
        self.set_text(text);
    }

    /// Takes the level that is being edited out of its pack.
    pub fn remove_level(&mut self) {
        let (level, _) = self.follow("");
        if !std::ptr::eq(level, &self.root) {
            let mut text = self.text.clone();
            splice::remove(&mut text, &self.root, level);
            self.set_text(text);
        }
    }

    /// Removes the innermost key or item that is written at this byte of the text.
    pub fn remove_at(&mut self, offset: usize) {
        let mut text = self.text.clone();
        splice::remove_at(&mut text, &self.root, offset);
        self.set_text(text);
    }

    pub fn set_text(&mut self, text: String) {
        self.root = parse(&self.root.span.source.name, &text);
        self.text = text;
        self.keep_id_true();
    }

    /// Drops all the changes since the last `finish_edit`.
    pub fn cancel_edit(&mut self) {
        self.set_text(self.settled.clone());
    }

    /// Makes all the changes since the last call one step to undo.
    pub fn finish_edit(&mut self) {
        if self.text == self.settled {
            return;
        }
        let old = std::mem::replace(&mut self.settled, self.text.clone());
        let new = &self.text;
        let start = shared_length(old.chars(), new.chars());
        let end = shared_length(old[start..].chars().rev(), new[start..].chars().rev());
        self.undos.push(Step {
            start,
            new_length: new.len() - start - end,
            old: old[start..old.len() - end].into(),
        });
        self.redos.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn undo(&mut self) {
        self.finish_edit();
        if let Some(step) = self.undos.pop() {
            let redo = self.apply(step);
            self.redos.push(redo);
        }
    }

    pub fn redo(&mut self) {
        self.finish_edit();
        if let Some(step) = self.redos.pop() {
            let undo = self.apply(step);
            self.undos.push(undo);
        }
    }

    fn apply(&mut self, step: Step) -> Step {
        let range = step.start..step.start + step.new_length;
        let inverse = Step {
            start: step.start,
            new_length: step.old.len(),
            old: self.text[range.clone()].into(),
        };
        self.settled.replace_range(range, &step.old);
        self.set_text(self.settled.clone());
        inverse
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    const BY_HAND: &str = "// 我的关卡\n{\n\t\"Game\": \"platformer\", /* mine */\n\t\"zeta\": 1.50,\n\t\"MAP\": [\n\t\t\"P..G\", // sky\n\t\t\"####\" // floor\n\t],\n\t\"tuning\": {}, \"things\": [1, 2,],\n}\n";

    fn edited(edit: impl FnOnce(&mut Document)) -> String {
        let mut document = Document::open("a.json", BY_HAND.as_bytes(), None).unwrap();
        edit(&mut document);
        document.text
    }

    #[test]
    fn an_edit_changes_only_its_own_text() {
        assert_eq!(
            edited(|file| file.set("map/0", "P.oG".into())),
            BY_HAND.replace("P..G", "P.oG")
        );
        assert_eq!(edited(|file| file.set("zeta", 1.5.into())), BY_HAND);
        assert_eq!(
            edited(|file| file.set("map/2", "..".into())),
            BY_HAND.replace("\" // floor", "\", // floor\n\t\t\"..\"")
        );
        assert_eq!(
            edited(|file| file.set("tuning/lives", 2.into())),
            BY_HAND.replace("{}", "{\"lives\": 2}")
        );
        assert_eq!(
            edited(|file| file.set("a/0/b", 2.into())),
            BY_HAND.replace(",],", ",],\n\t\"a\": [{ \"b\": 2 }],")
        );
        assert_eq!(
            edited(|file| file.remove("zeta")),
            BY_HAND.replace("\t\"zeta\": 1.50,\n", "")
        );
        assert_eq!(
            edited(|file| file.remove("map/1")),
            BY_HAND.replace("G\",", "G\"").replace("\"####\"", "")
        );
    }

    #[test]
    fn a_pack_opens_at_the_first_level_of_its_file() {
        let text = br#"{"version": 1, "10": {"game": "a"}, "2": {"game": "b"}}"#;
        let pack = Document::open("p.json", text, None).unwrap();
        assert_eq!(pack.id.as_deref(), Some("10"));
    }

    #[test]
    fn only_the_chosen_level_of_a_pack_is_edited() {
        let mut pack = Document::open(
            "p.json",
            br#"{"10": {"game": "a"}, "2": {"game": "b"}}"#,
            Some("10"),
        )
        .unwrap();
        pack.set("game", "c".into());
        assert_eq!(pack.text(), r#"{"10": {"game": "c"}, "2": {"game": "b"}}"#);
    }

    #[test]
    fn any_edits_keep_the_comments_and_as_many_undos_restore_the_bytes() {
        let utf16 = |text: &str| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<u8>>()
        };
        let files = [
            BY_HAND.into(),
            format!("\u{feff}{}", BY_HAND.replace('\n', "\r\n")).into_bytes(),
            BY_HAND.replace('\n', "\r").into(),
            utf16(BY_HAND),
        ];
        let paths = [
            "map/0",
            "map/1",
            "map/5",
            "zeta",
            "tuning/a",
            "tuning/b/0",
            "things/0",
            "things/1/at",
            "things/9",
            "name",
        ];
        let values = [
            json!("剑\"\\"),
            json!(-2.5),
            json!([]),
            json!({"at": [1, 2]}),
            json!(["a", "b"]),
        ];
        for seed in 0..400 {
            let mut rng = Rng::new(seed);
            let bytes = &files[seed as usize % files.len()];
            let mut document = Document::open("a.json", bytes, None).unwrap();
            let edits = 1 + rng.below(30);
            for _ in 0..edits {
                let path = rng.pick(&paths).unwrap();
                let value = &values[rng.below(5) as usize];
                if rng.one_in(3) {
                    document.remove(path);
                } else {
                    document.set(path, value.clone());
                    assert!(
                        path.contains(char::is_numeric)
                            || document.get(path).as_ref() == Some(value)
                    );
                }
                document.finish_edit();
            }
            let last = document.bytes();
            assert!(
                ["我的关卡", "mine", "sky", "floor"]
                    .iter()
                    .all(|comment| document.text().contains(comment))
            );
            for _ in 0..edits {
                document.undo();
            }
            assert_eq!(document.bytes(), *bytes);
            for _ in 0..edits {
                document.redo();
            }
            assert_eq!(document.bytes(), last);
        }
    }
}

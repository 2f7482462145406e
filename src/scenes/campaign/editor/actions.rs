//! What the editor does when something is chosen.

use super::chooser::Chooser;
use super::fields::{Field, FieldKind};
use super::folder::Folder;
use super::items::{CHAPTER_STEPS, Item, ItemKind, LEVEL_STEPS};
use super::offers::{self, Action};
use super::{CampaignEditor, Dialog, edits};
use crate::catalogue::Change;
use crate::catalogue::own_levels::LevelFolder;
use crate::engine::message::{Message, msg};
use crate::level::words::{quoted, same};
use crate::platform::Pick;
use crate::scenes::files::text_prompt::TextPrompt;
use crate::scenes::{Arcade, Draft, Transition};
use crate::text::tr;
use serde_json::{Value, json};

/// Lists the level at `file` after the item that is selected, under an id that no other has.
pub fn list_level(file: &str, selected: &Item, folder: &mut Folder) -> String {
    let usual_id = file
        .split_once('#')
        .map_or(crate::engine::embedded::stem(file), |(_, id)| id);
    let ids: Vec<String> = folder.levels().map(|(_, id)| id).collect();
    let numbered = (2..).map(|number| format!("{usual_id}-{number}"));
    let mut candidates = std::iter::once(usual_id.to_owned()).chain(numbered);
    let id = candidates.find(|id| !ids.iter().any(|known| same(known, id)));
    let entry = match id.filter(|id| id != usual_id) {
        Some(id) => json!({"file": file, "id": id}),
        None => json!(file),
    };
    let document = &mut folder.document;
    let last_chapter = document.count("chapters").unwrap_or(0).saturating_sub(1);
    let chapter = selected
        .ancestor(CHAPTER_STEPS)
        .unwrap_or(format!("chapters/{last_chapter}"));
    let path = edits::insert(
        &format!("{chapter}/levels"),
        index_after(selected, LEVEL_STEPS),
        entry,
        document,
    );
    folder.items = super::items::items_of(&folder.document);
    path
}

/// The index after that of the chapter or level which the item is in, or else past any end.
fn index_after(item: &Item, steps: usize) -> usize {
    let own = item
        .ancestor(steps)
        .and_then(|path| path.rsplit('/').next()?.parse::<usize>().ok());
    own.map_or(usize::MAX, |index| index + 1)
}

fn add_level_file(
    name: &str,
    text: String,
    selected: &Item,
    folder: &mut Folder,
    change: &mut Change,
) -> Edited {
    // Two starters are alike, and must not be taken for one file.
    let path = folder.free_path("levels", name, &[]);
    folder.put(&path, Some(text.into()), change)?;
    Ok(Some(list_level(&path, selected, folder)))
}

fn add_card(list_key: &str, selected: &Item, folder: &mut Folder) -> Option<String> {
    let level = Item {
        kind: ItemKind::Level(0),
        path: selected.ancestor(LEVEL_STEPS)?,
    };
    edits::expand(&level, &mut folder.document);
    Some(edits::insert(
        &level.path_of(list_key),
        usize::MAX,
        json!({"text": ""}),
        &mut folder.document,
    ))
}

/// The path of the item to select afterwards, if another.
pub type Edited = Result<Option<String>, Message>;

impl CampaignEditor {
    fn choose(&mut self, title: impl ToString, offers: Vec<super::chooser::Offer<Action>>) {
        self.dialog = Some(Dialog::Choose(Chooser::new(title, offers)));
    }

    pub(super) fn offer_additions(&mut self) {
        if let Some(selected) = self.selected() {
            self.choose(tr!("campaign-add"), offers::additions(&selected));
        }
    }

    pub(super) fn set(&mut self, field: Field, value: Option<Value>, arcade: &mut Arcade) {
        self.edit(arcade, |selected, folder, _| {
            edits::set(selected, field.key, value, &mut folder.document);
            Ok(None)
        });
    }

    /// `step` is what left or right asks of a number.
    pub(super) fn on_field(&mut self, field: Field, step: i32, arcade: &mut Arcade) -> Transition {
        let (Ok(folder), Some(item)) = (&self.folder, self.selected()) else {
            return Transition::Stay;
        };
        let document = &folder.document;
        match field.kind {
            FieldKind::Text(limit) => {
                let prompt = TextPrompt::new(field.label, &item.words(field.key, document), limit);
                self.dialog = Some(Dialog::Type(field, Box::new(prompt)));
            }
            FieldKind::Picture => self.choose(field.label, offers::pictures(field, folder)),
            FieldKind::Tune => self.choose(field.label, offers::tunes(field, folder)),
            FieldKind::Needs => self.choose(field.label, offers::needs(field, &item, folder)),
            FieldKind::Sprites => self.choose(field.label, offers::sprite_folders()),
            FieldKind::Switch => {
                let is_on = !field.is_on(&item, document);
                self.set(field, is_on.then_some(true.into()), arcade);
            }
            FieldKind::Count => {
                let count = field.count(&item, document).saturating_add_signed(step);
                self.set(field, (count > 0).then_some(count.into()), arcade);
            }
            FieldKind::EditLevel => {
                let draft = draft_of(&item.text(field.key, document), folder, arcade);
                return arcade.edit(draft);
            }
        }
        Transition::Stay
    }

    pub(super) fn on_action(&mut self, action: Action, arcade: &mut Arcade) {
        match action {
            Action::Set(field, value) => self.set(field, value, arcade),
            Action::AskForFile(destination) => {
                self.destination = destination;
                arcade.host.pick(Pick::Levels);
            }
            Action::OfferLevels => {
                if let Ok(folder) = &self.folder {
                    self.choose(tr!("campaign-add-level"), offers::levels(folder, arcade));
                }
            }
            Action::OfferSprites(art_folder) => {
                self.choose(art_folder, offers::sprites(art_folder))
            }
            Action::NewLevel(index) => {
                let game = &arcade.catalogue.games[index];
                let name = format!("{}.jsonc", game.id);
                let text = game.starter();
                self.edit(arcade, |selected, folder, change| {
                    add_level_file(&name, text, selected, folder, change)
                });
            }
            Action::CopyLevel(level) => {
                let id: String = level.info().id.replace(|c: char| !c.is_alphanumeric(), "-");
                let name = format!("{id}.json");
                self.edit(arcade, |selected, folder, change| {
                    add_level_file(&name, level.text(), selected, folder, change)
                });
            }
            Action::ListLevel(file) => {
                self.edit(arcade, |selected, folder, _| {
                    Ok(Some(list_level(&file, selected, folder)))
                });
            }
            Action::AddCard(list_key) => self.edit(arcade, |selected, folder, _| {
                Ok(add_card(list_key, selected, folder))
            }),
            Action::AddEndingCard => self.append("ending", json!({"text": ""}), arcade),
            Action::AddCredit => self.append("credits", json!({"name": ""}), arcade),
            Action::AddChapter => self.edit(arcade, |selected, folder, _| {
                let index = index_after(selected, CHAPTER_STEPS);
                let chapter = json!({"title": tr!("campaign-chapter"), "levels": []});
                Ok(Some(edits::insert(
                    "chapters",
                    index,
                    chapter,
                    &mut folder.document,
                )))
            }),
        }
    }

    fn append(&mut self, list: &str, value: Value, arcade: &mut Arcade) {
        self.edit(arcade, |_, folder, _| {
            Ok(Some(edits::insert(
                list,
                usize::MAX,
                value,
                &mut folder.document,
            )))
        });
    }
}

/// `file` is as the campaign writes it.
fn draft_of(file: &str, folder: &Folder, arcade: &Arcade) -> Result<Draft, Message> {
    let (path, id) = folder.files.split_id(file);
    let place = folder.files.writable_place(folder.files.find(path)?)?;
    // The editor would open a converted copy, which the campaign would not play.
    if arcade.catalogue.read(&LevelFolder::new(&place)).is_map {
        return Err(msg!(
            "campaign-map-is-edited-elsewhere",
            name = quoted(path)
        ));
    }
    Draft::of_file(place, id, &arcade.catalogue)
}

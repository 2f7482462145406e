//! What each of the editor's choosers offers.

use super::chooser::{Offer, Preview};
use super::fields::{Field, shortened};
use super::folder::Folder;
use super::incoming::Destination;
use super::items::{Item, ItemKind, LEVEL_STEPS};
use crate::catalogue::Level;
use crate::catalogue::campaign::MediaKind;
use crate::catalogue::listing::Listing;
use crate::catalogue::own_levels::{file_name, is_level_file};
use crate::gfx::{BuiltInSprite, built_in_sprites};
use crate::scenes::Arcade;
use crate::text::tr;
use serde_json::{Value, json};

pub enum Action {
    /// With no value, the key is removed.
    Set(Field, Option<Value>),
    AskForFile(Destination),
    OfferLevels,
    /// With the key of its list: `before` or `after`.
    AddCard(&'static str),
    AddEndingCard,
    AddChapter,
    AddCredit,
    NewLevel(usize),
    CopyLevel(Box<Level>),
    ListLevel(String),
    OfferSprites(&'static str),
}

pub fn additions(selected: &Item) -> Vec<Offer<Action>> {
    let mut offers = vec![Offer::new(
        tr!("campaign-add-level"),
        "icon-play",
        Action::OfferLevels,
    )];
    if selected.ancestor(LEVEL_STEPS).is_some() {
        offers.push(Offer::new(
            tr!("campaign-add-card-before"),
            "icon-film",
            Action::AddCard("before"),
        ));
        offers.push(Offer::new(
            tr!("campaign-add-card-after"),
            "icon-film",
            Action::AddCard("after"),
        ));
    }
    offers.extend([
        Offer::new(tr!("campaign-chapter"), "icon-folder", Action::AddChapter),
        Offer::new(
            tr!("campaign-add-ending-card"),
            "icon-flag",
            Action::AddEndingCard,
        ),
        Offer::new(tr!("campaign-credit"), "icon-heart", Action::AddCredit),
    ]);
    offers
}

fn from_a_file(destination: Destination) -> Offer<Action> {
    Offer::new(
        tr!("my-levels-add-file"),
        "icon-open",
        Action::AskForFile(destination),
    )
}

/// A new one of each game, the campaign's files that are not listed, and those of "My levels".
pub fn levels(folder: &Folder, arcade: &Arcade) -> Vec<Offer<Action>> {
    let mut offers = Vec::new();
    for (index, game) in arcade.catalogue.games.iter().enumerate() {
        let label = tr!("my-levels-new", game = game.game_info.title);
        offers.push(Offer::new(label, "icon-plus", Action::NewLevel(index)));
    }
    offers.push(from_a_file(Destination::ByKind));
    let listed: Vec<String> = folder.levels().map(|(file, _)| file).collect();
    for path in folder.files.under("levels") {
        let is_listed = listed.iter().any(|file| file.starts_with(path));
        let is_a_part = path.contains("/.") || path.contains("/maps/");
        if is_level_file(path) && !is_listed && !is_a_part {
            offers.push(Offer::new(
                shortened(file_name(path)),
                "icon-folder",
                Action::ListLevel(path.into()),
            ));
        }
    }
    let mut own = Listing::default();
    own.refresh(0.0, &arcade.store.levels(), &arcade.catalogue);
    for level in own.rows.iter().filter_map(|row| row.level()) {
        let copy = Action::CopyLevel(Box::new(level.clone()));
        offers.push(Offer::new(
            shortened(&level.info().name.to_string()),
            "icon-copy",
            copy,
        ));
    }
    offers
}

pub fn pictures(field: Field, folder: &Folder) -> Vec<Offer<Action>> {
    let mut offers = vec![
        from_a_file(Destination::Field(field)),
        Offer::new(tr!("campaign-none"), "icon-cross", Action::Set(field, None)),
    ];
    let is_picture = |path: &&str| MediaKind::of(path) == Some(MediaKind::Picture);
    let mut paths: Vec<&str> = folder.files.paths().filter(is_picture).collect();
    paths.sort_by_key(|path| !path.starts_with("pictures/"));
    for path in paths {
        offers.push(Offer {
            label: shortened(file_name(path)),
            preview: Preview::Picture(path.into()),
            action: Action::Set(field, Some(path.into())),
        });
    }
    offers
}

pub fn tunes(field: Field, folder: &Folder) -> Vec<Offer<Action>> {
    let mut offers = vec![
        from_a_file(Destination::Field(field)),
        Offer::new(tr!("campaign-none"), "icon-cross", Action::Set(field, None)),
    ];
    let in_tunes = folder
        .files
        .under("sound")
        .filter(|path| path.contains("/tunes/"));
    for path in folder.files.under("music").chain(in_tunes) {
        let action = Action::Set(field, Some(path.into()));
        offers.push(Offer::new(shortened(file_name(path)), "icon-music", action));
    }
    offers
}

pub fn needs(field: Field, selected: &Item, folder: &Folder) -> Vec<Offer<Action>> {
    let mut offers = vec![
        Offer::new(
            tr!("campaign-needs-previous"),
            "icon-up",
            Action::Set(field, None),
        ),
        Offer::new(
            tr!("campaign-needs-nothing"),
            "icon-check",
            Action::Set(field, Some(json!([]))),
        ),
    ];
    for (index, (_, id)) in folder.levels().enumerate() {
        if selected.kind != ItemKind::Level(index) {
            let label = tr!(
                "campaign-numbered",
                number = index + 1,
                name = shortened(&id)
            );
            offers.push(Offer::new(
                label,
                "icon-play",
                Action::Set(field, Some(json!([id]))),
            ));
        }
    }
    offers
}

/// Each game's folders of art.
pub fn sprite_folders() -> Vec<Offer<Action>> {
    let mut folders: Vec<&str> = built_in_sprites()
        .iter()
        .map(|sprite| sprite.folder)
        .collect();
    // The folders of single paintings come last.
    folders.sort_by_key(|folder| (folder.matches('/').count(), *folder));
    folders.dedup();
    let offer = |folder| Offer::new(folder, "icon-folder", Action::OfferSprites(folder));
    folders.into_iter().map(offer).collect()
}

pub fn sprites(folder: &str) -> Vec<Offer<Action>> {
    let offer = |sprite: BuiltInSprite| Offer {
        label: sprite.name.into(),
        preview: Preview::Sprite(sprite),
        action: Action::AskForFile(Destination::Sprite(sprite)),
    };
    let all = built_in_sprites().into_iter();
    all.filter(|sprite| sprite.folder == folder)
        .map(offer)
        .collect()
}

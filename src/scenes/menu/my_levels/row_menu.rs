//! What can be done with one row of "My levels", besides playing and editing it.

use crate::catalogue::campaign::Files;
use crate::catalogue::listing::{Row, RowKind};
use crate::catalogue::own_levels::{LevelFolder, file_name};
use crate::engine::message::msg;
use crate::level::MAX_MAP_BYTES;
use crate::level::words::printable;
use crate::scenes::Arcade;
use crate::scenes::files::prompt::{Answer, Prompt};
use crate::text::tr;

#[derive(Clone, Copy, PartialEq)]
pub enum RowAction {
    Together,
    CopyLink,
    CopyPackLink,
    Download,
    Rename,
    DeleteLevel,
    DeleteFile,
    Cancel,
}

/// What a row says after its name.
pub fn detail(row: &Row) -> String {
    let file = printable(file_name(&row.file.name()));
    match &row.kind {
        RowKind::Level(level) => tr!(
            "my-levels-row-detail",
            game = level.game_info.title,
            file = file
        ),
        RowKind::Broken { errors } => tr!("my-levels-has-errors", count = *errors),
        RowKind::Lacking { part } => tr!("my-levels-needs", name = printable(part)),
        RowKind::Part => tr!("my-levels-part"),
        RowKind::Campaign if row.level_count == 0 => tr!("my-levels-campaign-has-errors"),
        RowKind::Campaign => tr!(
            "my-levels-campaign-detail",
            count = row.level_count,
            file = file
        ),
    }
}

pub fn menu_for(row: &Row) -> Prompt<RowAction> {
    let is_level = row.level().is_some();
    let is_part = matches!(row.kind, RowKind::Part);
    let is_pack = row.level_count > 1;
    let takes_a_team = row
        .level()
        .is_some_and(|level| level.info().max_players > 1);
    let mut answers = Vec::new();
    let mut offer = |label, icon, action| answers.push(Answer::new(label, icon, action));

    if is_level {
        offer(tr!("my-levels-copy-link"), "icon-link", RowAction::CopyLink);
    }
    if is_level && is_pack {
        offer(
            tr!("my-levels-copy-pack-link"),
            "icon-link",
            RowAction::CopyPackLink,
        );
    }
    if takes_a_team {
        offer(tr!("team-title"), "icon-players", RowAction::Together);
    }
    offer(tr!("my-levels-download"), "icon-down", RowAction::Download);
    if row.can_be_renamed() {
        offer(tr!("my-levels-rename"), "icon-edit", RowAction::Rename);
    }
    if row.is_in_own_pack() {
        offer(
            tr!("my-levels-delete-level"),
            "icon-trash",
            RowAction::DeleteLevel,
        );
    }
    let delete = if is_pack {
        tr!("my-levels-delete-pack", count = row.level_count)
    } else {
        tr!("my-levels-delete")
    };
    offer(delete, "icon-trash", RowAction::DeleteFile);
    offer(tr!("file-cancel"), "icon-cross", RowAction::Cancel);
    let text = if is_part {
        tr!("my-levels-part-explained")
    } else {
        detail(row)
    };
    Prompt::new(printable(&row.name), text, answers)
}

pub fn copy_link(row: &Row, arcade: &mut Arcade) {
    if let Some(level) = row.level() {
        arcade.copy_link_to(std::slice::from_ref(level));
    }
}

pub fn copy_pack_link(row: &Row, arcade: &mut Arcade) {
    let contents = arcade.catalogue.read(&LevelFolder::new(&row.file));
    // A link that left out the broken levels would pass for the whole pack.
    if contents.first_error().is_some() {
        arcade.notices.warn(msg!("my-levels-mend-before-sharing"));
    } else {
        arcade.copy_link_to(&contents.levels);
    }
}

pub fn download(row: &Row, arcade: &mut Arcade) {
    let path = row.file.name();
    let name = file_name(&path);
    if !row.file.is_file() {
        match Files::of_folder(&row.file).and_then(|files| files.to_zip()) {
            Ok(zip) => arcade.host.save_as(&format!("{name}-source.zip"), &zip),
            Err(cause) => arcade.notices.warn(cause),
        }
        return;
    }
    match row.file.read(MAX_MAP_BYTES) {
        Ok(bytes) if bytes.len() > MAX_MAP_BYTES => {
            let limit = MAX_MAP_BYTES >> 20;
            arcade
                .notices
                .warn(msg!("file-too-large", name = name, megabytes = limit));
        }
        Ok(bytes) => arcade.host.save_as(name, &bytes),
        Err(cause) => arcade.notices.warn(cause),
    }
}

pub fn rename(row: &Row, name: &str, arcade: &mut Arcade) {
    let done = msg!("my-levels-renamed", name = &row.name);
    let undone = msg!("my-levels-name-restored", name = &row.name);
    arcade.change_files(row.renaming(name), done, undone);
}

pub fn delete_level(row: &Row, arcade: &mut Arcade) {
    if let Some(id) = row.id() {
        let done = msg!("my-levels-deleted", name = &row.name);
        let undone = msg!("file-restored", name = &row.name);
        arcade.change_files(row.deleting_level(id), done, undone);
    }
}

pub fn delete_file(row: &Row, arcade: &mut Arcade) {
    let path = row.file.name();
    let done = msg!("my-levels-deleted", name = file_name(&path));
    let undone = msg!("file-restored", name = file_name(&path));
    arcade.change_files(row.deleting_file(), done, undone);
}

//! What becomes of the files, links and pasted text that the player hands over.

use super::{Arcade, Route, SceneManager};
use crate::catalogue::map_parts::WaitingParts;
use crate::catalogue::own_levels::{LevelFolder, file_name, free_path};
use crate::catalogue::{Contents, LiveReload};
use crate::engine::message::{Message, msg};
use crate::input::FrameInput;
use crate::level::{MAX_MAP_BYTES, text_of};
use crate::maps::{FileKind, SourceFile, file_kind};
use crate::platform::{HostEvent, IncomingFile};
use crate::profile::Profile;
use crate::run::Replay;

impl Arcade {
    fn import_profile(&mut self, bytes: &[u8]) {
        match self.store.import(bytes) {
            Ok(arrived) if self.store.is_saved() => self
                .notices
                .show("icon-check", arrived.sentence(&self.catalogue)),
            Ok(_) => self.notices.warn(msg!("profile-import-not-saved")),
            Err(refusal) => self.notices.warn(refusal),
        }
    }

    /// Files that came together. Returns where the first that can be played leads.
    fn receive_files(&mut self, files: Vec<IncomingFile>) -> Option<Route> {
        let mut waiting = WaitingParts::new(self.store.levels());
        let mut parts = Vec::new();
        let mut playable = Vec::new();
        for file in files {
            let (text, _) = text_of(&file.bytes);
            if file.bytes.len() > MAX_MAP_BYTES {
                let limit = MAX_MAP_BYTES >> 20;
                self.notices
                    .warn(msg!("file-too-large", name = file.name, megabytes = limit));
            } else if Profile::is_one(&file.bytes) {
                self.import_profile(&file.bytes);
            } else if file_kind(&file.name, &file.bytes) != FileKind::Part {
                playable.push(file);
            } else if let Err(cause) = waiting.add(&file.name, &text) {
                self.notices
                    .warn(msg!("file-part-not-kept", name = file.name, cause = cause));
            } else {
                parts.push(file.name);
            }
        }
        let mut first_route = None;
        for file in &playable {
            match self.open_file(file, &parts, &mut waiting) {
                Ok(route) => first_route = first_route.or(Some(route)),
                Err(cause) => self.notices.warn(cause),
            }
        }
        // A part that came with a map of its own is not meant for any other.
        if parts.iter().any(|part| waiting.takers(part).is_empty())
            && let Err(cause) = waiting.give_to_maps_that_lack_them(&self.catalogue)
        {
            self.notices.warn(cause);
        }
        for part in &parts {
            let name = file_name(part);
            let maps = waiting.takers(part).join(", ");
            let notice = if maps.is_empty() {
                msg!("file-part-waits", name = name)
            } else {
                msg!("file-part-kept", name = name, maps = maps)
            };
            self.notices.show("icon-folder", notice);
        }
        waiting.finish();
        first_route
    }

    /// Opens a replay, or keeps a level in "My levels" and opens it there.
    fn open_file(
        &mut self,
        file: &IncomingFile,
        parts: &[String],
        waiting: &mut WaitingParts,
    ) -> Result<Route, Message> {
        let IncomingFile { name, bytes } = file;
        if Replay::is_one(bytes) {
            return self.catalogue.open(name, bytes).map(Route::from);
        }
        let levels_folder = self.store.levels();
        let mut path = levels_folder.child(file_name(name));
        let is_taken = path
            .read(MAX_MAP_BYTES)
            .is_ok_and(|stored| text_of(&stored) != text_of(bytes));
        if is_taken {
            path = free_path(&levels_folder, name);
        }
        let folder = LevelFolder::new(&path);
        let source = SourceFile::new(name, bytes, &folder);
        let mut contents = Contents::default();
        if self.catalogue.import(&source).is_none()
            && self.catalogue.entries(&source, &mut contents).is_empty()
        {
            return Err(contents.why_empty());
        }
        let is_known = path.is_file();
        if let Err(cause) = path.write(bytes) {
            self.notices
                .warn(msg!("file-not-kept", name = name, cause = cause));
            return self.catalogue.open(name, bytes).map(Route::from);
        }
        if is_known {
            waiting.give_to_known_map(&path, parts, &self.catalogue)?;
        } else {
            waiting.give_to_new_map(&path, &self.catalogue)?;
        }
        self.notices.show(
            "icon-folder",
            msg!("file-kept", name = file_name(&path.name())),
        );
        Ok(Route::LiveReload(LiveReload::new(path, None, None)))
    }
}

impl SceneManager {
    /// All that has arrived since the last frame.
    pub fn receive(&mut self, events: Vec<HostEvent>, input: &mut FrameInput, arcade: &mut Arcade) {
        let mut files = Vec::new();
        for event in events {
            match event {
                HostEvent::File(file) => files.push(file),
                HostEvent::Profile(bytes) => arcade.import_profile(&bytes),
                HostEvent::Report(outcome) => arcade.notices.report(outcome),
                HostEvent::Pasted(text) => input.pasted = Some(text),
                HostEvent::Copied(link) => arcade.report_copied(&link),
                HostEvent::NotCopied(link) => arcade.report_not_copied(&link),
                #[cfg(target_arch = "wasm32")]
                HostEvent::Link(fragment) => match arcade.catalogue.open_link(&fragment) {
                    Some(Ok(opened)) => self.open_from_outside(opened.into(), arcade),
                    Some(Err(cause)) => arcade.notices.warn(cause),
                    None => {}
                },
            }
        }
        if !files.is_empty()
            && let Some(route) = arcade.receive_files(files)
        {
            self.open_from_outside(route, arcade);
        }
    }

    fn open_from_outside(&mut self, route: Route, arcade: &mut Arcade) {
        if self.has_unsaved_work() {
            arcade.notices.warn(msg!("file-editor-in-the-way"));
        } else {
            self.open(route, arcade);
        }
    }
}

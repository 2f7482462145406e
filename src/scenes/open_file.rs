//! What becomes of the files, links and pasted text that the player hands over.

use super::{Arcade, Route, SceneManager};
use crate::catalogue::map_parts::{WaitingParts, is_a_part};
use crate::catalogue::own_levels::{LevelFolder, file_name, free_path};
use crate::catalogue::{Contents, LiveReload};
use crate::input::FrameInput;
use crate::level::{MAX_MAP_BYTES, text_of};
use crate::maps::SourceFile;
use crate::platform::{Arrival, HandedFile};
use crate::profile::Profile;
use crate::run::Replay;

impl Arcade {
    fn import_profile(&mut self, bytes: &[u8]) {
        match self.store.import(bytes) {
            Ok(arrived) if self.store.is_saved() => self
                .notices
                .show("icon-check", arrived.sentence(&self.catalogue)),
            Ok(_) => self
                .notices
                .warn("The profile is in use for now, but could not be saved."),
            Err(refusal) => self.notices.warn(refusal.to_string()),
        }
    }

    /// Files that came together. Returns where the first that can be played leads.
    fn receive_files(&mut self, files: Vec<HandedFile>) -> Option<Route> {
        let mut waiting = WaitingParts::new(self.store.levels());
        let mut parts = Vec::new();
        let mut playable = Vec::new();
        for file in files {
            let (text, _) = text_of(&file.bytes);
            if file.bytes.len() > MAX_MAP_BYTES {
                let limit = MAX_MAP_BYTES >> 20;
                self.notices.warn(format!(
                    "{} is larger than the limit of {limit} MB",
                    file.name
                ));
            } else if Profile::is_one(&file.bytes) {
                self.import_profile(&file.bytes);
            } else if !is_a_part(&file.name, &text) {
                playable.push(file);
            } else if let Err(cause) = waiting.add(&file.name, &text) {
                self.notices
                    .warn(format!("{} could not be kept: {cause}", file.name));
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
                format!(
                    "{name} is kept for the next map that you add. No map here has changed: to change one, add it again with this."
                )
            } else {
                format!("{name} is kept with {maps}")
            };
            self.notices.show("icon-folder", notice);
        }
        waiting.finish();
        first_route
    }

    /// Opens a replay, or keeps a level in "My levels" and opens it there.
    fn open_file(
        &mut self,
        file: &HandedFile,
        parts: &[String],
        waiting: &mut WaitingParts,
    ) -> Result<Route, String> {
        let HandedFile { name, bytes } = file;
        if Replay::is_one(bytes) {
            return self.catalogue.open(name, bytes).map(Route::from);
        }
        let levels_folder = self.store.levels();
        let (text, _) = text_of(bytes);
        let mut path = levels_folder.child(file_name(name));
        let is_taken = path
            .read(MAX_MAP_BYTES)
            .is_ok_and(|stored| stored != text.as_bytes());
        if is_taken {
            path = free_path(&levels_folder, name);
        }
        let folder = LevelFolder::new(&path);
        let source = SourceFile::new(name, bytes, &folder);
        let mut contents = Contents::default();
        if self.catalogue.import(&source).is_none()
            && self.catalogue.entries(&source, &mut contents).is_empty()
        {
            return Err(contents.first_error().unwrap_or_default());
        }
        let is_known = path.is_file();
        if let Err(cause) = path.write(text.as_bytes()) {
            self.notices
                .warn(format!("{name} could not be kept in My levels: {cause}"));
            return self.catalogue.open(name, bytes).map(Route::from);
        }
        if is_known {
            waiting.give_to_known_map(&path, parts, &self.catalogue)?;
        } else {
            waiting.give_to_new_map(&path, &self.catalogue)?;
        }
        self.notices.show(
            "icon-folder",
            format!("{} is in My levels", file_name(&path.name())),
        );
        Ok(Route::LiveReload(LiveReload::new(path, None, None)))
    }
}

impl SceneManager {
    /// All that has arrived since the last frame.
    pub fn receive(&mut self, arrivals: Vec<Arrival>, input: &mut FrameInput, arcade: &mut Arcade) {
        let mut files = Vec::new();
        for arrival in arrivals {
            match arrival {
                Arrival::File(file) => files.push(file),
                Arrival::Profile(bytes) => arcade.import_profile(&bytes),
                Arrival::Pasted(text) => input.pasted = Some(text),
                Arrival::Copied(link) => arcade.report_copied(&link),
                Arrival::NotCopied(link) => arcade.report_not_copied(&link),
                #[cfg(target_arch = "wasm32")]
                Arrival::Link(fragment) => match arcade.catalogue.open_link(&fragment) {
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
            arcade
                .notices
                .warn("Save or close this level before opening another");
        } else {
            self.open(route, arcade);
        }
    }
}

//! What becomes of the files, links and pasted text that the player hands over.

use super::Replace;
use crate::catalogue::adding::{Added, Attention};
use crate::catalogue::own_levels::file_name;
use crate::catalogue::{Clash, LiveReload, Review};
use crate::engine::message::{Message, msg};
use crate::input::FrameInput;
use crate::level::{MAX_MAP_BYTES, text_of};
use crate::platform::{HostEvent, IncomingFile, StoragePath};
use crate::profile::Profile;
use crate::run::Replay;
use crate::scenes::{Arcade, Route, SceneManager};
use std::collections::VecDeque;

/// With more files than this, a notice gives their number and not their names.
const MAX_NAMED: usize = 2;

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

    /// Files that came together. Returns where they lead.
    fn receive_files(
        &mut self,
        mut files: Vec<IncomingFile>,
        on_screen: Option<StoragePath>,
    ) -> Option<Route> {
        if self.is_published() {
            // The page has no "My levels" to keep anything in.
            files.retain(|file| Profile::is_one(&file.bytes));
        } else if let Some(route) = self.receive_campaign(&mut files) {
            return Some(route);
        }
        let mut to_keep = Vec::new();
        let mut to_play = None;
        for file in files {
            if file.bytes.len() > MAX_MAP_BYTES {
                let name = file_name(&file.name);
                let limit = MAX_MAP_BYTES >> 20;
                self.notices
                    .warn(msg!("file-too-large", name = name, megabytes = limit));
            } else if Profile::is_one(&file.bytes) {
                self.import_profile(&file.bytes);
            } else {
                match self.open_without_keeping(&file) {
                    Some(Ok(route)) => to_play = to_play.or(Some(route)),
                    Some(Err(cause)) => self.notices.warn(cause),
                    None => to_keep.push(file),
                }
            }
        }
        let attention = Attention {
            on_screen: on_screen.as_ref(),
            last_added: self.library.last_added.as_ref(),
        };
        let added = self.catalogue.add(to_keep, &self.store.levels(), attention);
        self.announce(&added);
        // With no room to keep a level, it can still be played.
        for file in &added.unkept {
            let opened = self.catalogue.open(&file.name, &file.bytes).ok();
            to_play = to_play.or(opened.map(Route::from));
        }
        let mut arrived = [added.kept, added.known].concat();
        if arrived.is_empty() {
            arrived.extend(added.given.into_iter().map(|given| given.level));
            arrived.dedup();
        }
        self.route_to_arrivals(arrived, added.clashes.into())
            .or(to_play)
    }

    /// `None` unless the file is a replay, or a share link that was saved as text.
    fn open_without_keeping(&self, file: &IncomingFile) -> Option<Result<Route, Message>> {
        if Replay::is_one(&file.bytes) || file.name.to_lowercase().ends_with(".replay") {
            return Some(self.catalogue.open_as_replay(&file.bytes).map(Route::from));
        }
        let (text, _) = text_of(&file.bytes);
        if text.contains(['{', '<']) {
            return None;
        }
        Route::of_link(&text, &self.catalogue)
    }

    fn announce(&mut self, added: &Added) {
        let name_of = |path: &StoragePath| file_name(&path.name()).to_owned();
        let kept = added
            .kept
            .iter()
            .map(|path| msg!("file-kept", name = name_of(path)));
        self.show_each_or(
            kept.collect(),
            msg!("file-many-kept", count = added.kept.len()),
        );
        let known = added
            .known
            .iter()
            .map(|path| msg!("file-known", name = name_of(path)));
        self.show_each_or(
            known.collect(),
            msg!("file-many-known", count = added.known.len()),
        );
        let given = added.given.iter().map(|given| {
            msg!(
                "file-part-kept",
                name = &given.name,
                level = name_of(&given.level)
            )
        });
        self.show_each_or(
            given.collect(),
            msg!("file-many-parts-kept", count = added.given.len()),
        );
        let waiting = added
            .waiting
            .iter()
            .map(|name| msg!("file-part-waits", name = name));
        self.show_each_or(
            waiting.collect(),
            msg!("file-many-parts-wait", count = added.waiting.len()),
        );
        for refusal in &added.refusals {
            self.notices.warn(refusal.clone());
        }
    }

    fn show_each_or(&mut self, notices: Vec<Message>, summary: Message) {
        if notices.len() > MAX_NAMED {
            self.notices.show("icon-folder", summary);
            return;
        }
        for notice in notices {
            self.notices.show("icon-folder", notice);
        }
    }

    /// Asks about the first clash, if there is one. A lone level is opened, and several are listed.
    pub(super) fn route_to_arrivals(
        &mut self,
        arrived: Vec<StoragePath>,
        mut clashes: VecDeque<Clash>,
    ) -> Option<Route> {
        if let Some(clash) = clashes.pop_front() {
            return Some(Route::Replace(Box::new(Replace::new(
                clash, clashes, arrived,
            ))));
        }
        let first = arrived.first()?;
        self.library.last_added = Some(first.clone());
        if arrived.len() > 1 {
            return Some(Route::MyLevels);
        }
        let live_reload = LiveReload::new(first.clone(), None, None);
        Some(Route::LiveReload(live_reload.reviewing(Review::Everything)))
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
                HostEvent::Link(fragment) => match Route::of_link(&fragment, &arcade.catalogue) {
                    Some(Ok(route)) => self.open_from_outside(route, arcade),
                    Some(Err(cause)) => arcade.notices.warn(cause),
                    None => {}
                },
            }
        }
        if !files.is_empty() {
            self.offer_files(&mut files, arcade);
        }
        if !files.is_empty()
            && let Some(route) = arcade.receive_files(files, self.open_file().cloned())
        {
            self.open_from_outside(route, arcade);
        }
    }

    fn open_from_outside(&mut self, route: Route, arcade: &mut Arcade) {
        if self.has_unsaved_work() {
            arcade.notices.warn(msg!("file-editor-in-the-way"));
        } else {
            arcade.close_campaign();
            self.open(route, arcade);
        }
    }
}

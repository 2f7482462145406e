//! What becomes of a file or a link that the player hands over.

use super::{Arcade, Manager, Route};
use crate::level::{Foreign, MOST_MAP_BYTES, text_of};
use crate::run::Replay;
use crate::shell::Contents;
use crate::shell::Watch;
use crate::shell::own_levels::{Beside, file_name, free_place};
use crate::shell::profile::Profile;

impl Arcade {
    /// Keeps a level in "My levels". Any other file is kept under its own name, since a map that comes
    /// with it may need it as a tileset.
    fn add_to_my_levels(&mut self, name: &str, bytes: &[u8]) -> Result<Option<Route>, String> {
        if bytes.len() > MOST_MAP_BYTES {
            return Err(format!("{name} is larger than the limit of {} MB", MOST_MAP_BYTES >> 20));
        }
        let (folder, text) = (self.store.levels(), text_of(bytes).0);

        let is_a_part = [".tsx", ".tsj", ".ldtkl"].iter().any(|extension| name.ends_with(extension))
            || text.contains("\"tilecount\"") && !text.contains("\"layers\"");
        let mut place = folder.child(file_name(name));
        match place.read(MOST_MAP_BYTES).ok().filter(|there| there != text.as_bytes()) {
            // Maps ask for a part by name, so the newer one takes the name.
            Some(older) if is_a_part => folder.child(&format!("{}.old", file_name(name))).write(&older)?,
            Some(_) => place = free_place(&folder, name),
            None => {}
        }
        let (beside, mut contents) = (Beside::new(&place), Contents::default());
        let file = Foreign::new(name, bytes, &beside);
        if !is_a_part
            && self.catalogue.import(&file).is_none()
            && self.catalogue.entries(&file, &mut contents).is_empty()
        {
            return Err(contents.first_error().unwrap_or_default());
        }
        if let Err(cause) = place.write(text.as_bytes()) {
            self.notices.warn(format!("{name} could not be kept in My levels: {cause}"));
            return self.catalogue.open(name, bytes).map(|opened| Some(opened.into()));
        }
        self.notices.show("icon-folder", format!("{} is in My levels", file_name(&place.name())));
        Ok((!is_a_part).then(|| Route::Watch(Watch::new(place, None, None))))
    }
}

impl Manager {
    pub fn receive_file(&mut self, name: &str, bytes: &[u8], arcade: &mut Arcade) {
        if Profile::is_one(bytes) {
            return arcade.notices.report(arcade.store.import(bytes));
        }
        let route = match Replay::is_one(bytes) {
            true => arcade.catalogue.open(name, bytes).map(|opened| Some(opened.into())),
            false => arcade.add_to_my_levels(name, bytes),
        };
        self.receive(route.transpose(), arcade);
    }

    pub fn receive(&mut self, route: Option<Result<Route, String>>, arcade: &mut Arcade) {
        match route {
            Some(Ok(_)) if self.has_unsaved_work() => {
                arcade.notices.warn("Save or close this level before opening another")
            }
            Some(Ok(route)) => self.open(route, arcade),
            Some(Err(cause)) => arcade.notices.warn(cause),
            None => {}
        }
    }
}

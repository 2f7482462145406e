//! A campaign that the player hands over: it is kept in "My levels", and opened.

use super::CampaignRoute;
use crate::catalogue::campaign::{
    Campaign, Files, Keeping, is_campaign_file, is_zip, starter_files,
};
use crate::catalogue::own_levels::file_name;
use crate::engine::color::Color;
use crate::engine::message::{Message, msg};
use crate::gfx::Gfx;
use crate::level::words::printable;
use crate::platform::{IncomingFile, StoragePath};
use crate::scenes::buttons::ButtonList;
use crate::scenes::files::prompt::{Answer, Prompt};
use crate::scenes::layout::draw_room;
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;

#[derive(Clone, Copy)]
enum Choice {
    Replace,
    KeepBoth,
    Cancel,
}

/// The question that another edition of it raises.
pub struct Arrival {
    campaign: Option<Campaign>,
    old: StoragePath,
    prompt: Prompt<Choice>,
}

/// Takes a campaign's files out of those that came together, if they hold one.
fn take_campaign(files: &mut Vec<IncomingFile>) -> Option<Result<Files, Message>> {
    if let Some(index) = files.iter().position(|file| is_zip(&file.bytes)) {
        let zip = files.remove(index);
        return Some(Files::of_zip(file_name(&zip.name), &zip.bytes));
    }
    let outline = files
        .iter()
        .find(|file| is_campaign_file(&file.name, &file.bytes))?;
    // On the desktop, the rest can be found beside it.
    let on_disk = StoragePath::of_incoming(&outline.name).and_then(|path| Files::at(&path));
    let files = std::mem::take(files);
    Some(on_disk.unwrap_or_else(|| Files::of_incoming("", files)))
}

impl Arcade {
    /// `None` if the files hold no campaign, or it has been refused.
    pub(in crate::scenes) fn receive_campaign(
        &mut self,
        files: &mut Vec<IncomingFile>,
    ) -> Option<Route> {
        let opened = take_campaign(files)?.map(|files| Campaign::open(files, &self.catalogue));
        let refusal = match &opened {
            Ok(campaign) => campaign.first_error().map(Message::verbatim),
            Err(cause) => Some(cause.clone()),
        };
        if let Some(cause) = refusal {
            self.notices.warn(msg!("campaign-refused", cause = cause));
            return None;
        }
        let campaign = opened.ok()?;
        let outline = &campaign.outline;
        let title = printable(&outline.title.to_string());
        Some(
            match campaign.files.keeping_in(&self.store.levels(), &outline.id) {
                Keeping::New => self.keep_campaign(campaign, None),
                Keeping::Known(folder) => {
                    self.notices
                        .show("icon-folder", msg!("file-known", name = title));
                    self.route_to_campaign(&folder, CampaignRoute::Title)
                }
                Keeping::Clash(old) => {
                    let answers = vec![
                        Answer::new(tr!("file-replace"), "icon-check", Choice::Replace),
                        Answer::new(tr!("file-keep-both"), "icon-copy", Choice::KeepBoth),
                        Answer::new(tr!("file-cancel"), "icon-cross", Choice::Cancel),
                    ];
                    let arrival = Arrival {
                        campaign: Some(campaign),
                        old,
                        prompt: Prompt::new(title, tr!("campaign-replace"), answers),
                    };
                    CampaignRoute::Arrival(Box::new(arrival)).into()
                }
            },
        )
    }

    /// In place of `old`, or else in a new folder. With no room for it, it can still be played.
    fn keep_campaign(&mut self, campaign: Campaign, old: Option<StoragePath>) -> Route {
        let title = printable(&campaign.outline.title.to_string());
        let folder = old.unwrap_or_else(|| Files::free_folder(&self.store.levels(), &title));
        let kept = msg!("file-kept", name = &title);
        let undone = msg!("campaign-arrival-undone", name = title);
        if !self.change_files(campaign.files.copying_to(&folder), kept, undone) {
            return CampaignRoute::opening(campaign, CampaignRoute::Title);
        }
        self.library.last_added = Some(folder.clone());
        self.route_to_campaign(&folder, CampaignRoute::Title)
    }

    /// `path` is its folder or its zip. If that cannot be read, it leads to "My levels".
    pub(in crate::scenes) fn route_to_campaign(
        &mut self,
        path: &StoragePath,
        screen: CampaignRoute,
    ) -> Route {
        match Files::at(path).unwrap_or_else(|| Err(msg!("campaign-has-no-outline"))) {
            Ok(files) => CampaignRoute::opening(Campaign::open(files, &self.catalogue), screen),
            Err(cause) => {
                self.notices.warn(msg!("campaign-refused", cause = cause));
                Route::MyLevels
            }
        }
    }

    /// Starts one in "My levels", and leads to its editor.
    pub(in crate::scenes) fn new_campaign(&mut self) -> Transition {
        let title = tr!("campaign-starter-title");
        let folder = Files::free_folder(&self.store.levels(), &title);
        let change = Files::in_memory("", starter_files(&title)).copying_to(&folder);
        let kept = msg!("file-kept", name = &title);
        if !self.change_files(change, kept, msg!("campaign-arrival-undone", name = title)) {
            return Transition::Stay;
        }
        self.library.last_added = Some(folder.clone());
        Transition::Switch(self.route_to_campaign(&folder, CampaignRoute::Editor))
    }
}

impl Scene for Arrival {
    fn name(&self) -> SceneName {
        SceneName::Replace
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let Some(choice) = self.prompt.update(frame, arcade) else {
            return Transition::Stay;
        };
        Transition::Switch(match (choice, self.campaign.take()) {
            (Choice::Replace, Some(new)) => arcade.keep_campaign(new, Some(self.old.clone())),
            (Choice::KeepBoth, Some(new)) => arcade.keep_campaign(new, None),
            _ => Route::MyLevels,
        })
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        draw_room(gfx, frame, Color::hex(0x9a90b8));
        self.prompt.draw(gfx, frame);
    }

    fn message(&self) -> Option<String> {
        Some(self.prompt.text.clone())
    }

    fn buttons(&self) -> ButtonList {
        self.prompt.buttons()
    }
}

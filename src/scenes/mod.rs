//! The screens, and the stack that holds them. None of them knows a game by name.

mod arrivals;
mod bindings;
mod buttons;
mod cabinet;
mod continuing;
mod editor;
mod journey;
mod layout;
mod level_select;
mod manager;
mod menu;
mod my_levels;
mod pause;
mod play;
mod results;
mod route;
mod settings;
mod shop;
mod top_ten;
mod trophies;
mod viewer;
mod waiting;

pub use editor::Draft;
pub use manager::{Manager, Status};
pub use route::Route;

use crate::audio::Mixer;
use crate::engine::math::Rect;
use crate::gfx::Gfx;
use crate::platform::{self, Exchange};
use crate::run::AnyRun;
use crate::shell::profile::{Profile, Store};
use crate::shell::{Catalogue, Input, Notices};
use buttons::ButtonList;

/// What outlives any one scene.
pub struct Arcade {
    pub catalogue: Catalogue,
    pub store: Store,
    pub sound: Mixer,
    pub exchange: Exchange,
    pub notices: Notices,
}

impl Arcade {
    fn profile(&self) -> &Profile {
        &self.store.profile
    }

    fn edit(&mut self, draft: Result<Draft, String>) -> Transition {
        let opened = draft.map(|draft| Transition::Push(Route::Editor(Box::new(draft))));
        opened.map_err(|cause| self.notices.warn(cause)).unwrap_or(Transition::Stay)
    }

    fn copy_link(&mut self, fragment: &str) {
        let base = Some(self.profile().settings.share_base.clone()).filter(|base| !base.is_empty());
        let base = base.unwrap_or_else(platform::own_address);
        let hint = if base.is_empty() { ". Add it to the address of the game's page." } else { "" };
        self.exchange.copy(&(base + fragment));
        self.notices.show("icon-link", format!("The link has been copied{hint}"));
    }
}

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub input: &'a Input,
    pub screen: Rect,
    /// The frame's length.
    pub seconds: f32,
    /// The menus' own clock, which never pauses.
    pub now: f32,
    /// F3.
    pub debugging: bool,
}

impl Frame<'_> {
    fn is_upright(&self) -> bool {
        self.screen.height() > self.screen.width()
    }
}

enum Transition {
    Stay,
    /// Opens a scene over this one.
    Push(Route),
    Pop,
    /// Closes every scene, and opens this.
    Switch(Route),
    Quit,
}

trait Scene {
    /// As `pentacade.status()` gives it.
    fn name(&self) -> &'static str;
    /// Only the top scene is updated.
    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition;
    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade);
    fn buttons(&self) -> ButtonList;

    /// An overlay is drawn over the scene below it.
    fn is_overlay(&self) -> bool {
        false
    }

    fn fits_upright(&self) -> bool {
        true
    }

    /// The height of its row of buttons along the top, which notices keep below.
    fn header_height(&self) -> f32 {
        0.0
    }

    fn run(&self) -> Option<&dyn AnyRun> {
        None
    }

    /// If so, it is told when the window is being closed, and no file or link takes its place.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// What it has to say about a level, for the status.
    fn message(&self) -> Option<String> {
        None
    }

    /// Whether its run is standing still.
    fn is_paused(&self) -> bool {
        false
    }
}

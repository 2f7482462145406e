//! The screens, and the stack that holds them. None of them knows a game by name.

mod arcade;
mod buttons;
mod campaign;
mod collection;
mod editor;
mod files;
mod language;
mod layout;
mod manager;
mod menu;
mod orientation;
mod pentathlon;
mod play;
mod press_guard;
mod route;
mod status;
#[cfg(test)]
mod tests;
mod thumbnail;
mod together;

pub use arcade::Arcade;
pub use campaign::CampaignRoute;
pub use editor::Draft;
pub use language::{LanguageChoice, dress_in_language};
pub use manager::SceneManager;
pub use route::Route;
pub use status::ScreenStatus;

use crate::audio::MusicCue;
use crate::engine::math::Rect;
use crate::gfx::Gfx;
use crate::input::FrameInput;
use crate::platform::{IncomingFile, StoragePath};
use crate::play::Launch;
use crate::run::AnyRun;
use crate::ui::TextBoxInput;
use buttons::ButtonList;
use serde::Serialize;

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub input: &'a FrameInput,
    pub screen: Rect,
    /// The frame's length.
    pub seconds: f32,
    /// The menus' own clock, which never pauses.
    pub now: f32,
    /// F3.
    pub debugging: bool,
}

impl<'a> Frame<'a> {
    fn text_box_input(&self) -> TextBoxInput<'a> {
        TextBoxInput {
            keys: &self.input.typed,
            pointer: &self.input.menu,
            pasted: self.input.pasted.as_deref(),
            screen: self.screen,
            now: self.now,
        }
    }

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
    /// As `Switch`, but the run on the screen is given up and not saved.
    Restart(Launch),
    Quit,
}

/// A scene's name in the status. Scripts rely on the serialised spellings.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum SceneName {
    #[default]
    Menu,
    Pentathlon,
    Calendar,
    OldDailies,
    Runners,
    Lobby,
    Party,
    Podium,
    /// A seat is waiting for its pad.
    Rejoin,
    Collection,
    Ending,
    Credits,
    Journey,
    #[serde(rename = "levels")]
    LevelSelect,
    Modes,
    MyLevels,
    Shop,
    Home,
    Trophies,
    TopTen,
    Settings,
    Seeing,
    #[serde(rename = "controls")]
    Bindings,
    Play,
    Pause,
    Confirm,
    Continuing,
    /// The report on a file that cannot be played.
    Waiting,
    Report,
    Roles,
    Replace,
    Results,
    #[serde(rename = "replay")]
    Viewer,
    Gif,
    Editor,
    /// These five are a campaign's.
    Title,
    Chapters,
    Story,
    CampaignEditor,
    Publishing,
}

/// Why a run that is on the screen, and is not paused, is standing still.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Hold {
    Briefing,
    Countdown,
    /// Such as the cards of a level-up.
    Choice,
}

trait Scene {
    /// As `pentacade.status()` gives it.
    fn name(&self) -> SceneName;
    /// Only the top scene is updated.
    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition;
    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade);
    fn buttons(&self) -> ButtonList;

    /// The scene is being left, or the page or window may be about to go.
    fn save(&mut self, _arcade: &mut Arcade) {}

    /// The scene is being left, and its run will not be continued.
    fn abandon(&mut self, _arcade: &mut Arcade) {}

    /// A question of its own that is showing counts as another screen.
    fn has_dialog(&self) -> bool {
        false
    }

    /// Whether a game is moving in real time, so that a tap which is ignored could lose it.
    fn is_in_mid_action(&self) -> bool {
        false
    }

    /// Whether it has uses for keys that a browser would take, such as F5 and Ctrl+S.
    fn uses_browser_keys(&self) -> bool {
        false
    }

    /// An overlay is drawn over the scene below it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// One that does not is drawn turned on an upright phone.
    fn fits_upright(&self) -> bool {
        true
    }

    /// The cabinet whose art its panels and buttons take. An overlay with none takes that of the scene below.
    fn skin(&self) -> Option<&'static str> {
        None
    }

    /// With none, the music of the scene below plays on.
    fn music(&self) -> Option<MusicCue> {
        None
    }

    /// Work that needs the graphics. The top scene does it before the screen is drawn.
    fn draw_offscreen(&mut self, _gfx: &mut Gfx) {}

    /// Whether it has work in hand, so that the game must not rest.
    fn is_busy(&self) -> bool {
        false
    }

    fn run(&self) -> Option<&dyn AnyRun> {
        None
    }

    /// What its run was started from.
    fn launch(&self) -> Option<&Launch> {
        None
    }

    /// The top scene may take the files that the player hands over, before "My levels" does.
    fn take_files(&mut self, _files: &mut Vec<IncomingFile>, _arcade: &mut Arcade) {}

    /// The file that it reports on.
    fn file(&self) -> Option<&StoragePath> {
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

    fn hold(&self) -> Option<Hold> {
        None
    }

    /// Whether its run is standing still.
    fn is_paused(&self) -> bool {
        false
    }
}

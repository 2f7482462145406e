//! The settings screen. Every change is saved at once.

use crate::gfx::Gfx;
use crate::platform;
use crate::profile::{Quality, Settings, is_page_address};
use crate::scenes::arcade::PROFILE_EXPORT_NAME;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{Page, around};
use crate::scenes::{Arcade, Frame, Route, Scene, Transition};
use crate::ui::{Widget, theme};

const NOTE_HEIGHT: f32 = 44.0;
const QUALITIES: [Quality; 3] = [Quality::Low, Quality::Medium, Quality::High];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Music,
    Effects,
    Fullscreen,
    ReducedMotion,
    Quality,
    LargerText,
    Hints,
    AutoAim,
    AutoFire,
    Speed,
    NoDamage,
    Controls,
    ShareBase,
    Export,
    Import,
    Back,
}

/// Each row's label, and what the foot of the screen says about it.
const ROWS: [(Row, &str, &str); 15] = [
    (Row::Music, "Music", ""),
    (Row::Effects, "Sound effects", ""),
    (Row::Fullscreen, "Fullscreen", "F11 does this too."),
    (
        Row::ReducedMotion,
        "Reduced motion",
        "No screen shake, flashes or wipes.",
    ),
    (
        Row::Quality,
        "Effects quality",
        "Lower it for fewer particles on a slow device. Low also turns bloom off.",
    ),
    (Row::LargerText, "Larger text", ""),
    (
        Row::Hints,
        "Hints",
        "In a game of turns, a good move is shown after a pause.",
    ),
    (
        Row::AutoAim,
        "Auto-aim",
        "A gun aims at the most pressing enemy, unless you aim it with keys or a stick.",
    ),
    (
        Row::AutoFire,
        "Auto-fire",
        "A gun fires with no button held.",
    ),
    (
        Row::Speed,
        "Assist: game speed",
        "An assisted win unlocks the next level and earns one star, but sets no record.",
    ),
    (
        Row::NoDamage,
        "Assist: no damage",
        "Starts with your next run. An assisted win earns one star, but sets no record.",
    ),
    (
        Row::Controls,
        "Controls",
        "Choose your own keys and pad buttons.",
    ),
    (
        Row::ShareBase,
        "Address for links",
        "Copy the address of a page that serves Pentacade, then press this. Press again to clear.",
    ),
    (
        Row::Export,
        "Export profile",
        "One file with your settings, records, money, purchases and best replays.",
    ),
    (
        Row::Import,
        "Import profile",
        "Adds the records, money and purchases of an exported profile. Settings that you have changed stay.",
    ),
];

pub struct SettingsScreen {
    game: &'static str,
    /// A row, and -1 or 1 for a step, or 0 for a press.
    buttons: Buttons<(Row, i32)>,
}

fn value(row: Row, settings: &Settings) -> Option<String> {
    let switch = |on: bool| if on { "On" } else { "Off" }.to_owned();
    Some(match row {
        Row::Music => format!("{}%", settings.music_volume),
        Row::Effects => format!("{}%", settings.effects_volume),
        Row::Speed => format!("{}%", settings.game_speed),
        Row::Quality => format!("{:?}", settings.quality),
        Row::Fullscreen => switch(is_fullscreen(settings)),
        Row::ReducedMotion => switch(settings.reduced_motion),
        Row::LargerText => switch(settings.larger_text),
        Row::Hints => switch(settings.hints),
        Row::AutoAim => switch(settings.auto_aim),
        Row::AutoFire => switch(settings.auto_fire),
        Row::NoDamage => switch(settings.no_damage),
        _ => return None,
    })
}

fn change(row: Row, step: i32, settings: &mut Settings) {
    // A press steps up and goes round, so that one button reaches every value.
    let percent = |value: u8, least: u8| match step {
        0 if value >= 100 => least,
        0.. => value + 10,
        _ => value.saturating_sub(10),
    };
    match row {
        Row::Music => settings.music_volume = percent(settings.music_volume, 0),
        Row::Effects => settings.effects_volume = percent(settings.effects_volume, 0),
        Row::Speed => settings.game_speed = percent(settings.game_speed, 50),
        Row::Quality => {
            settings.quality =
                QUALITIES[around(settings.quality as usize, if step < 0 { -1 } else { 1 }, 3)]
        }
        Row::ReducedMotion => settings.reduced_motion ^= true,
        Row::LargerText => settings.larger_text ^= true,
        Row::Hints => settings.hints ^= true,
        Row::AutoAim => settings.auto_aim ^= true,
        Row::AutoFire => settings.auto_fire ^= true,
        Row::NoDamage => settings.no_damage ^= true,
        Row::ShareBase => settings.share_base.clear(),
        _ => {}
    }
}

fn is_fullscreen(settings: &Settings) -> bool {
    platform::is_fullscreen().unwrap_or(settings.fullscreen)
}

impl Arcade {
    pub fn toggle_fullscreen(&mut self) {
        let fullscreen = !is_fullscreen(&self.profile().settings);
        platform::set_fullscreen(fullscreen);
        self.store
            .change_settings(|settings| settings.fullscreen = fullscreen);
    }
}

impl SettingsScreen {
    pub fn new(game: &'static str) -> Self {
        Self {
            game,
            buttons: Buttons::default(),
        }
    }

    fn widgets(frame: Frame, settings: &Settings) -> Vec<Widget<(Row, i32)>> {
        let mut page = Page::new(frame);
        page.body.cut_bottom(NOTE_HEIGHT);
        let widget = |(index, &(row, label, _)): (usize, &(Row, &str, &str))| {
            let widget = Widget::button(
                page.cell(page.body, index, ROWS.len(), 54.0),
                label,
                (row, 0),
            );
            match (row, value(row, settings)) {
                (Row::Music | Row::Effects | Row::Speed | Row::Quality, Some(value)) => {
                    widget.value(value).stepping((row, -1), (row, 1))
                }
                (_, Some(value)) => widget.value(value),
                (Row::ShareBase, _) => widget.value(if settings.share_base.is_empty() {
                    "None"
                } else {
                    &settings.share_base
                }),
                (Row::Controls, _) => widget.icon("icon-keyboard"),
                (Row::Export, _) => widget.icon("icon-save"),
                _ => widget.icon("icon-open"),
            }
        };
        ROWS.iter()
            .enumerate()
            .map(widget)
            .chain([page.back_button((Row::Back, 0))])
            .collect()
    }
}

impl Scene for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        match frame
            .input
            .pasted
            .as_deref()
            .and_then(|text| text.trim().split('#').next())
        {
            Some(address) if is_page_address(address) => arcade
                .store
                .change_settings(|settings| settings.share_base = address.into()),
            Some(_) => arcade
                .notices
                .warn("Copy the address of a page first, such as https://example.org/arcade/"),
            None => {}
        }
        let widgets = Self::widgets(frame, &arcade.profile().settings);
        let Some((row, step)) = self
            .buttons
            .update(widgets, Some((Row::Back, 0)), frame, arcade)
        else {
            return Transition::Stay;
        };
        match row {
            Row::Back => return Transition::Pop,
            Row::Controls => return Transition::Push(Route::Bindings(self.game)),
            Row::Fullscreen => arcade.toggle_fullscreen(),
            Row::ShareBase if arcade.profile().settings.share_base.is_empty() => {
                arcade.exchange.ask_for_paste()
            }
            Row::Export => arcade.export_profile(),
            Row::Import => arcade
                .exchange
                .ask_for_profile(PROFILE_EXPORT_NAME)
                .unwrap_or_else(|cause| arcade.notices.warn(cause)),
            _ => arcade
                .store
                .change_settings(|settings| change(row, step, settings)),
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let mut page = Page::new(frame);
        page.draw(gfx, frame, "Settings");
        self.buttons.draw(gfx, frame);
        if let Some((.., note)) = ROWS.get(self.buttons.focus.index) {
            gfx.text(note, theme::NOTE, page.body.cut_bottom(NOTE_HEIGHT));
        }
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

//! The settings screen. Every change is saved at once.

use crate::engine::math::Rect;
use crate::engine::message::{Key, Message, key, msg};
use crate::gfx::Gfx;
use crate::platform::{self, Pick};
use crate::profile::KeymapOwner;
use crate::profile::{Quality, Settings, is_page_address};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::Page;
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::{language_for, tr};
use crate::ui::{Widget, theme};

const NOTE_HEIGHT: f32 = 44.0;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Language,
    Music,
    Effects,
    Fullscreen,
    ReducedMotion,
    Quality,
    LargerText,
    Seeing,
    HighContrast,
    OwnEffects,
    DamageNumbers,
    UnlockEverything,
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

/// Each row's label. Its `note` attribute is what the foot of the screen says about it.
const MAIN_ROWS: &[(Row, Key)] = &[
    (Row::Music, key!("settings-music")),
    (Row::Effects, key!("settings-effects")),
    (Row::Language, key!("settings-language")),
    (Row::Fullscreen, key!("settings-fullscreen")),
    (Row::ReducedMotion, key!("settings-reduced-motion")),
    (Row::LargerText, key!("settings-larger-text")),
    (Row::Seeing, key!("settings-seeing")),
    (Row::Hints, key!("settings-hints")),
    (Row::AutoAim, key!("settings-auto-aim")),
    (Row::AutoFire, key!("settings-auto-fire")),
    (Row::Speed, key!("settings-speed")),
    (Row::NoDamage, key!("settings-no-damage")),
    (Row::UnlockEverything, key!("settings-unlock-everything")),
    (Row::Controls, key!("settings-controls")),
    (Row::ShareBase, key!("settings-share-base")),
    (Row::Export, key!("settings-export")),
    (Row::Import, key!("settings-import")),
];
const SEEING_ROWS: &[(Row, Key)] = &[
    (Row::HighContrast, key!("settings-high-contrast")),
    (Row::OwnEffects, key!("settings-own-effects")),
    (Row::DamageNumbers, key!("settings-damage-numbers")),
    (Row::Quality, key!("settings-quality")),
];

#[derive(Clone, Copy)]
pub enum SettingsPage {
    Main,
    Seeing,
}

impl SettingsPage {
    fn rows(self) -> &'static [(Row, Key)] {
        match self {
            Self::Main => MAIN_ROWS,
            Self::Seeing => SEEING_ROWS,
        }
    }
}

/// What was done to a row.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Press,
    Down,
    Up,
}

#[derive(Clone, Copy)]
struct Choice {
    row: Row,
    step: Step,
}

impl Row {
    fn choice(self, step: Step) -> Choice {
        Choice { row: self, step }
    }
}

pub struct SettingsScreen {
    game: &'static str,
    page: SettingsPage,
    buttons: Buttons<Choice>,
}

fn switch(on: bool) -> String {
    if on {
        tr!("settings-on")
    } else {
        tr!("settings-off")
    }
}

fn quality_name(quality: Quality) -> String {
    match quality {
        Quality::Low => tr!("settings-quality-low"),
        Quality::Medium => tr!("settings-quality-medium"),
        Quality::High => tr!("settings-quality-high"),
    }
}

/// Each is named in itself, so that a player can find their own.
fn language_name(tag: Option<&str>) -> String {
    match tag.and_then(language_for) {
        Some(language) => language.name.clone(),
        None => tr!("settings-language-automatic"),
    }
}

fn value(row: Row, arcade: &Arcade) -> Option<String> {
    let settings = &arcade.profile().settings;
    Some(match row {
        Row::Language => language_name(arcade.chosen_language()),
        Row::Music => tr!("settings-percent", percent = settings.music_volume),
        Row::Effects => tr!("settings-percent", percent = settings.effects_volume),
        Row::Speed => tr!("settings-percent", percent = settings.game_speed),
        Row::Quality => quality_name(settings.quality),
        Row::Fullscreen => switch(is_fullscreen(settings)),
        Row::ReducedMotion => switch(settings.reduced_motion),
        Row::LargerText => switch(settings.larger_text),
        Row::HighContrast => switch(settings.high_contrast),
        Row::OwnEffects => tr!("settings-percent", percent = settings.own_effects_opacity),
        Row::DamageNumbers => switch(settings.damage_numbers),
        Row::UnlockEverything => switch(settings.unlock_everything),
        Row::Hints => switch(settings.hints),
        Row::AutoAim => switch(settings.auto_aim),
        Row::AutoFire => switch(settings.auto_fire),
        Row::NoDamage => switch(settings.no_damage),
        Row::ShareBase if settings.share_base.is_empty() => tr!("settings-no-address"),
        Row::ShareBase => settings.share_base.clone(),
        Row::Seeing | Row::Controls | Row::Export | Row::Import | Row::Back => return None,
    })
}

/// A press steps up and goes round, so that one button reaches every value.
fn step_percent(value: u8, step: Step, least: u8) -> u8 {
    match step {
        Step::Press if value >= 100 => least,
        Step::Press | Step::Up => value + 10,
        Step::Down => value.saturating_sub(10),
    }
}

fn step_quality(quality: Quality, step: Step) -> Quality {
    if step == Step::Down {
        match quality {
            Quality::Low => Quality::High,
            Quality::Medium => Quality::Low,
            Quality::High => Quality::Medium,
        }
    } else {
        match quality {
            Quality::Low => Quality::Medium,
            Quality::Medium => Quality::High,
            Quality::High => Quality::Low,
        }
    }
}

fn change(row: Row, step: Step, settings: &mut Settings) {
    match row {
        Row::Music => settings.music_volume = step_percent(settings.music_volume, step, 0),
        Row::Effects => settings.effects_volume = step_percent(settings.effects_volume, step, 0),
        Row::Speed => settings.game_speed = step_percent(settings.game_speed, step, 50),
        Row::Quality => settings.quality = step_quality(settings.quality, step),
        Row::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
        Row::LargerText => settings.larger_text = !settings.larger_text,
        Row::HighContrast => settings.high_contrast = !settings.high_contrast,
        Row::OwnEffects => {
            settings.own_effects_opacity = step_percent(settings.own_effects_opacity, step, 20);
        }
        Row::DamageNumbers => settings.damage_numbers = !settings.damage_numbers,
        Row::UnlockEverything => settings.unlock_everything = !settings.unlock_everything,
        Row::Hints => settings.hints = !settings.hints,
        Row::AutoAim => settings.auto_aim = !settings.auto_aim,
        Row::AutoFire => settings.auto_fire = !settings.auto_fire,
        Row::NoDamage => settings.no_damage = !settings.no_damage,
        Row::ShareBase => settings.share_base.clear(),
        // These do more than change a value, so the screen handles them.
        Row::Language
        | Row::Fullscreen
        | Row::Seeing
        | Row::Controls
        | Row::Export
        | Row::Import
        | Row::Back => {}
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

fn row_widget(row: Row, label: Key, area: Rect, arcade: &Arcade) -> Widget<Choice> {
    let mut widget = Widget::button(area, label.to_string(), row.choice(Step::Press));
    if let Some(value) = value(row, arcade) {
        widget = widget.value(value);
    }
    match row {
        Row::Language | Row::Music | Row::Effects | Row::Speed | Row::Quality | Row::OwnEffects => {
            widget.stepping(row.choice(Step::Down), row.choice(Step::Up))
        }
        Row::Seeing => widget.icon("icon-right"),
        Row::Controls => widget.icon("icon-keyboard"),
        Row::Export => widget.icon("icon-save"),
        Row::Import => widget.icon("icon-open"),
        _ => widget,
    }
}

/// Takes a pasted address, less its fragment, as the base of shared links.
fn on_paste(text: &str, arcade: &mut Arcade) {
    let address = text.trim().split('#').next().unwrap_or_default();
    if is_page_address(address) {
        arcade
            .store
            .change_settings(|settings| settings.share_base = address.into());
    } else {
        arcade.notices.warn(msg!("settings-not-an-address"));
    }
}

impl SettingsScreen {
    pub fn new(game: &'static str, page: SettingsPage) -> Self {
        Self {
            game,
            page,
            buttons: Buttons::default(),
        }
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let mut page = Page::new(frame);
        page.body.cut_bottom(NOTE_HEIGHT);
        let mut widgets = Vec::new();
        let rows = self.page.rows();
        for (index, &(row, label)) in rows.iter().enumerate() {
            let area = page.cell(page.body, index, rows.len(), 54.0);
            widgets.push(row_widget(row, label, area, arcade));
        }
        widgets.push(page.back_button(Row::Back.choice(Step::Press)));
        widgets
    }
}

impl Scene for SettingsScreen {
    fn name(&self) -> SceneName {
        match self.page {
            SettingsPage::Main => SceneName::Settings,
            SettingsPage::Seeing => SceneName::Seeing,
        }
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        if let Some(text) = &frame.input.pasted {
            on_paste(text, arcade);
        }
        let widgets = self.widgets(frame, arcade);
        let back = Row::Back.choice(Step::Press);
        let choice = self.buttons.update(widgets, Some(back), frame, arcade);
        let Some(Choice { row, step }) = choice else {
            return Transition::Stay;
        };
        match row {
            Row::Back => return Transition::Pop,
            Row::Seeing => return Transition::Push(Route::SeeingSettings(self.game)),
            Row::Controls => {
                return Transition::Push(Route::Bindings(self.game, KeymapOwner::Solo));
            }
            Row::Language => arcade.step_language(if step == Step::Down { -1 } else { 1 }),
            Row::Fullscreen => arcade.toggle_fullscreen(),
            Row::ShareBase if arcade.profile().settings.share_base.is_empty() => {
                arcade.host.ask_for_paste()
            }
            Row::Export => arcade.export_profile(),
            Row::Import => arcade.host.pick(Pick::Profile),
            _ => arcade
                .store
                .change_settings(|settings| change(row, step, settings)),
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let mut page = Page::new(frame);
        let title = match self.page {
            SettingsPage::Main => tr!("settings-title"),
            SettingsPage::Seeing => tr!("settings-seeing"),
        };
        page.draw(gfx, frame, &title);
        self.buttons.draw(gfx, frame);
        if let Some(&(_, label)) = self.page.rows().get(self.buttons.focus.index) {
            let note = Message::from(label).attribute("note").to_string();
            gfx.text(&note, theme::NOTE, page.body.cut_bottom(NOTE_HEIGHT));
        }
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}

//! The player's settings.

use super::keymap::StoredButton;
use crate::engine::action::Action;
use crate::game::Preferences;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Low,
    Medium,
    High,
}

impl Quality {
    fn particle_density(self) -> f32 {
        match self {
            Self::Low => 0.2,
            Self::Medium => 0.5,
            Self::High => 1.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// A language's tag. With none, it follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Volumes, the opacity and the speed are percentages.
    pub music_volume: u8,
    pub effects_volume: u8,
    pub fullscreen: bool,
    pub reduced_motion: bool,
    pub quality: Quality,
    pub larger_text: bool,
    pub high_contrast: bool,
    pub own_effects_opacity: u8,
    pub damage_numbers: bool,
    pub hints: bool,
    pub auto_aim: bool,
    pub auto_fire: bool,
    pub game_speed: u8,
    pub no_damage: bool,
    pub unlock_everything: bool,
    /// The address of a page that serves the game, to put before share links.
    pub share_base: String,
    /// The rebound actions of each `Keymap`. Actions with their default buttons are left out.
    pub bindings: BTreeMap<String, BTreeMap<Action, Vec<StoredButton>>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music_volume: 60,
            effects_volume: 90,
            fullscreen: false,
            reduced_motion: false,
            quality: Quality::High,
            larger_text: false,
            high_contrast: false,
            own_effects_opacity: 100,
            damage_numbers: true,
            hints: true,
            auto_aim: false,
            auto_fire: false,
            game_speed: 100,
            no_damage: false,
            unlock_everything: false,
            share_base: String::new(),
            bindings: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn keep_in_range(&mut self) {
        self.music_volume = self.music_volume.min(100);
        self.effects_volume = self.effects_volume.min(100);
        self.own_effects_opacity = self.own_effects_opacity.clamp(20, 100);
        self.game_speed = self.game_speed.clamp(50, 100);
        if !is_page_address(&self.share_base) {
            self.share_base.clear();
        }
    }

    /// Whether every setting is at its default, ignoring fullscreen, which belongs to the device.
    pub fn are_default(&self) -> bool {
        let defaults = Self {
            fullscreen: self.fullscreen,
            ..Self::default()
        };
        *self == defaults
    }

    pub fn preferences(&self) -> Preferences {
        Preferences {
            reduced_motion: self.reduced_motion,
            gives_hints: self.hints,
            blooms: self.quality != Quality::Low,
            particle_density: self.quality.particle_density(),
            high_contrast: self.high_contrast,
            own_effects_opacity: f32::from(self.own_effects_opacity) / 100.0,
            shows_damage_numbers: self.damage_numbers,
        }
    }
}

/// Whether a link made by adding `#…` to this would open a web page.
pub fn is_page_address(text: &str) -> bool {
    let Some((scheme, rest)) = text.split_once("://") else {
        return false;
    };
    let host = rest.split(['/', '?']).next().unwrap_or_default();
    let is_part_of_a_host = |letter: char| letter.is_alphanumeric() || "-._:[]".contains(letter);
    ["http", "https"].contains(&scheme.to_lowercase().as_str())
        && host.starts_with(|letter: char| letter.is_alphanumeric() || letter == '[')
        && host.chars().all(is_part_of_a_host)
        && !rest.contains(|letter: char| letter.is_whitespace() || letter.is_control())
}

//! The player's settings and key bindings.

use crate::catalogue::Level;
use crate::engine::action::Action;
use crate::game::{GameInfo, Preferences};
use crate::input::{Binding, Button, Control, ControlScheme};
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
#[serde(untagged)]
pub enum StoredButton {
    Known(Button),
    /// A button that this build does not know. It does nothing, and is saved again unchanged.
    Unknown(String),
}

impl StoredButton {
    fn known(&self) -> Option<Button> {
        match self {
            Self::Known(button) => Some(*button),
            Self::Unknown(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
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
    /// Each game's rebound actions. Actions with their default buttons are left out.
    pub bindings: BTreeMap<String, BTreeMap<Action, Vec<StoredButton>>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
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

    pub fn control_scheme(&self, level: &Level) -> ControlScheme {
        let bind = |control| Binding {
            control,
            buttons: self.buttons(level.info().game, control),
        };
        ControlScheme {
            bindings: level.game_info.all_controls().map(bind).collect(),
            unused_actions: level.unused_actions,
            touch: level.touch(),
            auto_aim: self.auto_aim,
            auto_fire: self.auto_fire,
        }
    }

    pub fn buttons(&self, game: &str, control: &Control) -> Vec<Button> {
        let rebound = self
            .bindings
            .get(game)
            .and_then(|actions| actions.get(&control.action));
        match rebound {
            Some(stored) => stored.iter().filter_map(StoredButton::known).collect(),
            None => control.buttons.to_vec(),
        }
    }

    /// Makes `button` the action's one key, or its one pad button. An action that had it, and would
    /// be left with nothing, gets this action's old one in exchange. Returns the actions that lost it.
    pub fn rebind(
        &mut self,
        game: &str,
        game_info: &GameInfo,
        action: Action,
        button: Button,
    ) -> Vec<&'static Control> {
        let mut displaced = Vec::new();
        let is_same_device =
            |other: &Button| other.is_pad() == button.is_pad() && !other.is_mouse();
        let action_controls = game_info
            .all_controls()
            .filter(|control| control.action == action);
        let freed = action_controls
            .flat_map(|control| self.buttons(game, control))
            .find(is_same_device);
        for control in game_info.all_controls() {
            let before = self.buttons(game, control);
            let mut buttons = before.clone();
            buttons.retain(|other| *other != button);
            if control.action == action {
                buttons.retain(|other| !is_same_device(other));
                buttons.insert(0, button);
            } else if buttons != before
                && !buttons.iter().any(is_same_device)
                && let Some(freed) = freed
            {
                buttons.push(freed);
            }
            if buttons == before {
                continue;
            }
            if control.action != action {
                displaced.push(control);
            }
            let stored = buttons.into_iter().map(StoredButton::Known).collect();
            self.bindings
                .entry(game.into())
                .or_default()
                .insert(control.action, stored);
        }
        displaced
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{KeyCode, PadButton};
    use crate::profile::Profile;
    use serde_json::json;

    #[test]
    fn a_button_that_this_build_does_not_know_is_kept_and_does_nothing() {
        let bindings = json!({"platformer": {"left": ["IntlYen", "J", "PadPaddle1", "PadLB"]}});
        let stored = json!({"settings": {"musicVolume": 20, "bindings": bindings}});
        let profile: Profile = serde_json::from_value(stored).unwrap();
        let settings = profile.settings;
        assert_eq!(settings.music_volume, 20);
        let level = crate::games::catalogue().built_in("platformer").unwrap();
        let left = &settings.control_scheme(&level).bindings[0];
        assert_eq!(
            left.buttons,
            [Button::Key(KeyCode::J), Button::Pad(PadButton::LeftBumper)]
        );
        assert_eq!(json!(settings)["bindings"], bindings);
    }
}

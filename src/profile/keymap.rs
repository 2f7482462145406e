//! The buttons that each action is on: for one player, and for each seat of a team.

use super::Settings;
use crate::catalogue::Level;
use crate::engine::action::Action;
use crate::game::GameInfo;
use crate::game::team::Team;
use crate::input::{Binding, Button, Control, ControlScheme, KeyboardHalf, SeatScheme, Source};
use serde::{Deserialize, Serialize};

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

#[derive(Clone, Copy, PartialEq)]
pub enum KeymapOwner {
    Solo,
    Keys(KeyboardHalf),
    /// Whichever pad is in this seat. What has not been rebound is as it is for one player.
    Pad(usize),
}

/// One set of bindings.
#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    pub game: &'a str,
    pub owner: KeymapOwner,
}

impl<'a> From<&'a str> for Keymap<'a> {
    fn from(game: &'a str) -> Self {
        let owner = KeymapOwner::Solo;
        Self { game, owner }
    }
}

impl Keymap<'_> {
    /// What it is stored under.
    fn key(self) -> String {
        let game = self.game;
        match self.owner {
            KeymapOwner::Solo => game.into(),
            KeymapOwner::Keys(KeyboardHalf::Left) => format!("{game}/left-keys"),
            KeymapOwner::Keys(KeyboardHalf::Right) => format!("{game}/right-keys"),
            KeymapOwner::Pad(seat) => format!("{game}/pad-{}", seat + 1),
        }
    }
}

impl Settings {
    pub fn control_scheme(&self, level: &Level) -> ControlScheme {
        self.scheme_of(level, KeymapOwner::Solo)
    }

    fn scheme_of(&self, level: &Level, owner: KeymapOwner) -> ControlScheme {
        let game = level.info().game;
        let bind = |control| Binding {
            control,
            buttons: self.buttons(Keymap { game, owner }, control),
        };
        ControlScheme {
            bindings: level.game_info.all_controls().map(bind).collect(),
            unused_actions: level.unused_actions,
            touch: level.touch(),
            auto_aim: self.auto_aim,
            auto_fire: self.auto_fire,
        }
    }

    fn seat_scheme(&self, level: &Level, seat: usize, source: Source) -> SeatScheme {
        let owner = match source {
            Source::Keys(half) => KeymapOwner::Keys(half),
            Source::Pad(_) => KeymapOwner::Pad(seat),
            Source::Mouse | Source::Corner => KeymapOwner::Solo,
        };
        let mut scheme = self.scheme_of(level, owner);
        for binding in &mut scheme.bindings {
            binding.buttons.retain(|&button| source.has(button));
        }
        if owner != KeymapOwner::Solo {
            scheme.touch.clear();
        }
        // These have too little room for a second stick's worth of control.
        if matches!(source, Source::Keys(_) | Source::Corner) {
            scheme.auto_aim = true;
            scheme.auto_fire = true;
        }
        SeatScheme {
            seat,
            source: Some(source),
            scheme,
        }
    }

    /// Someone who has only bots for company keeps their seat's buttons, and has every other device too.
    fn lone_scheme(&self, level: &Level, seat: usize, source: Source) -> SeatScheme {
        let solo = self.control_scheme(level);
        let mut scheme = self.seat_scheme(level, seat, source).scheme;
        for (binding, solo) in scheme.bindings.iter_mut().zip(solo.bindings) {
            let others = solo.buttons.iter().filter(|&&button| !source.has(button));
            binding.buttons.extend(others);
        }
        scheme.touch = solo.touch;
        SeatScheme {
            seat,
            source: None,
            scheme,
        }
    }

    /// One for each person.
    pub fn seat_schemes(&self, level: &Level, team: Option<&Team>) -> Vec<SeatScheme> {
        let people: Vec<(usize, Source)> = team.into_iter().flat_map(Team::people).collect();
        match people[..] {
            [] => vec![SeatScheme {
                seat: 0,
                source: None,
                scheme: self.control_scheme(level),
            }],
            [(seat, source)] => vec![self.lone_scheme(level, seat, source)],
            _ => {
                let scheme = |(seat, source)| self.seat_scheme(level, seat, source);
                people.into_iter().map(scheme).collect()
            }
        }
    }

    pub fn buttons<'a>(&self, keymap: impl Into<Keymap<'a>>, control: &Control) -> Vec<Button> {
        let keymap = keymap.into();
        let actions = self.bindings.get(&keymap.key());
        if let Some(stored) = actions.and_then(|actions| actions.get(&control.action)) {
            return stored.iter().filter_map(StoredButton::known).collect();
        }
        let mut defaults = match keymap.owner {
            KeymapOwner::Solo => control.buttons.to_vec(),
            KeymapOwner::Keys(half) => half.default_keys(control),
            KeymapOwner::Pad(_) => self.buttons(keymap.game, control),
        };
        // A stored file may give another action one of these keys, and a key does one thing.
        let chosen = actions
            .into_iter()
            .flat_map(|actions| actions.values().flatten());
        let taken: Vec<Button> = chosen.filter_map(StoredButton::known).collect();
        defaults.retain(|button| button.key().is_none() || !taken.contains(button));
        defaults
    }

    /// Makes `button` the action's one key, or its one pad button. An action that had it, and would
    /// be left with nothing, gets this action's old one in exchange. Returns the actions that lost it.
    pub fn rebind<'a>(
        &mut self,
        keymap: impl Into<Keymap<'a>>,
        game_info: &GameInfo,
        action: Action,
        button: Button,
    ) -> Vec<&'static Control> {
        let keymap = keymap.into();
        let mut displaced = Vec::new();
        let is_same_device =
            |other: &Button| other.is_pad() == button.is_pad() && !other.is_mouse();
        let action_controls = game_info
            .all_controls()
            .filter(|control| control.action == action);
        let freed = action_controls
            .flat_map(|control| self.buttons(keymap, control))
            .find(is_same_device);
        let with_buttons = |control| (control, self.buttons(keymap, control));
        let controls: Vec<_> = game_info.all_controls().map(with_buttons).collect();
        for (control, before) in controls {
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
            self.store_buttons(keymap, control.action, buttons);
        }
        if let KeymapOwner::Keys(half) = keymap.owner {
            let owner = KeymapOwner::Keys(half.other());
            self.unbind(Keymap { owner, ..keymap }, game_info, button);
        }
        displaced
    }

    /// One key must not move two players.
    fn unbind(&mut self, keymap: Keymap, game_info: &GameInfo, button: Button) {
        for control in game_info.all_controls() {
            let mut buttons = self.buttons(keymap, control);
            if buttons.contains(&button) {
                buttons.retain(|other| *other != button);
                self.store_buttons(keymap, control.action, buttons);
            }
        }
    }

    fn store_buttons(&mut self, keymap: Keymap, action: Action, buttons: Vec<Button>) {
        let stored = buttons.into_iter().map(StoredButton::Known).collect();
        let actions = self.bindings.entry(keymap.key()).or_default();
        actions.insert(action, stored);
    }

    /// A half of the keyboard may have taken a key from the other, so both are reset.
    pub fn reset_keymap(&mut self, keymap: Keymap) {
        self.bindings.remove(&keymap.key());
        if let KeymapOwner::Keys(half) = keymap.owner {
            let owner = KeymapOwner::Keys(half.other());
            self.bindings.remove(&Keymap { owner, ..keymap }.key());
        }
    }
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

//! The editor's keys. One table gives both what they do and how they are named on the screen.

use super::SidePanel;
use super::commands::Command;
use super::painter::TOOLS;
use super::saving::Exit;
use crate::engine::message::{Message, msg};
use crate::input::{Button, FrameInput, KeyCode};
use crate::platform;

/// For playing from the pointer, and for coming back.
pub const PLAY_KEY: KeyCode = KeyCode::F5;

#[derive(Clone, Copy, PartialEq)]
enum Chord {
    Plain(KeyCode),
    /// With Control, or a Mac's Command key.
    Control(KeyCode),
    ControlShift(KeyCode),
}

/// A command's first chord is the one that is shown.
const SHORTCUTS: [(Chord, Command); 13] = [
    (Chord::Control(KeyCode::S), Command::Save),
    (Chord::ControlShift(KeyCode::S), Command::SaveAs),
    (Chord::Control(KeyCode::O), Command::Leave(Exit::Open)),
    (Chord::Control(KeyCode::Z), Command::Undo),
    (Chord::Control(KeyCode::Y), Command::Redo),
    (Chord::ControlShift(KeyCode::Z), Command::Redo),
    (Chord::Plain(KeyCode::Escape), Command::Escape),
    (
        Chord::Plain(KeyCode::Tab),
        Command::TogglePanel(SidePanel::Form),
    ),
    (Chord::Plain(KeyCode::Delete), Command::Delete),
    (Chord::Plain(KeyCode::Backspace), Command::Delete),
    (Chord::Plain(PLAY_KEY), Command::PlayFromPointer),
    (Chord::Plain(KeyCode::F6), Command::Prove),
    (Chord::Plain(KeyCode::F7), Command::Share),
];

fn all_shortcuts() -> impl Iterator<Item = (Chord, Command)> {
    let tools = TOOLS
        .iter()
        .map(|info| (Chord::Plain(info.key), Command::Tool(info.tool)));
    SHORTCUTS.into_iter().chain(tools)
}

fn holds(input: &FrameInput, is_modifier: fn(KeyCode) -> bool) -> bool {
    // A quick chord can begin and end within one frame.
    input
        .held
        .iter()
        .copied()
        .chain(input.releases())
        .filter_map(Button::key)
        .any(is_modifier)
}

pub fn command_of(key: KeyCode, input: &FrameInput) -> Option<Command> {
    // Alt+Tab is the system's.
    if holds(input, KeyCode::is_alt) {
        return None;
    }
    let has_control = input.shortcut_keys.contains(&key.into());
    let key = key.as_shortcut();
    let pressed = if has_control && holds(input, KeyCode::is_shift) {
        Chord::ControlShift(key)
    } else if has_control {
        Chord::Control(key)
    } else {
        Chord::Plain(key)
    };
    let (_, command) = all_shortcuts().find(|&(chord, _)| chord == pressed)?;
    Some(command)
}

/// The keys that do what a button does, such as "Ctrl+S".
pub fn caption(button: Command) -> Option<Message> {
    let wanted = match button {
        Command::Leave(Exit::Back) => Command::Escape,
        Command::ChooseStart => Command::PlayFromPointer,
        other => other,
    };
    let (chord, _) = all_shortcuts().find(|&(_, command)| command == wanted)?;
    let control = if platform::has_command_key() {
        msg!("editor-command")
    } else {
        msg!("editor-control")
    };
    Some(match chord {
        Chord::Plain(key) => key.shortcut_label(),
        Chord::Control(key) => msg!(
            "editor-control-key",
            control = control,
            key = key.shortcut_label()
        ),
        Chord::ControlShift(key) => msg!(
            "editor-control-shift-key",
            control = control,
            key = key.shortcut_label()
        ),
    })
}

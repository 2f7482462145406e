//! From devices to one intent a tick: events, bindings, touch controls and the prompts that show them.

mod button;
mod choice_guard;
mod control_scheme;
mod controls;
mod devices;
mod frame_input;
mod key_code;
mod labels;
mod layout;
mod menu_buttons;
mod pad;
pub mod prompts;
mod source;
mod team_controls;
mod text_keys;
mod touch;
mod wheel;

pub use crate::platform::PadButton;
pub(crate) use button::buttons;
pub use button::{Button, MouseButton, StickDirection};
pub use choice_guard::ChoiceGuard;
pub use control_scheme::{Binding, Control, ControlScheme, TouchControl};
pub use controls::{Controls, Intent};
pub use devices::Devices;
pub use frame_input::{Device, FrameInput, InputEvent, MOUSE, PointerPhase};
pub use key_code::KeyCode;
pub use layout::set_layout;
pub use menu_buttons::is_direction_button;
pub use pad::PadInput;
pub use source::{KeyboardHalf, Source};
pub use team_controls::{SeatScheme, TeamControls};

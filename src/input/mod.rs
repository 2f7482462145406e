//! From devices to one intent a tick: events, bindings, touch controls and the prompts that show them.

mod button_names;
mod control_scheme;
mod controls;
mod devices;
pub mod prompts;
mod touch;

pub use button_names::button_name;
pub use control_scheme::{Binding, Control, ControlScheme, TouchControl};
pub use controls::{Controls, Intent};
pub use devices::{
    Device, Devices, FrameInput, InputEvent, PointerPhase, is_direction_button, is_pad_button,
};

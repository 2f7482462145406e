//! The interface's parts. A screen lists its widgets; `Focus` says which was used, by any device.

mod focus;
mod notice_place;
mod notices;
pub mod progress_bar;
pub mod seats;
mod text_box;
pub mod theme;
mod widget;

pub use focus::{Feedback, Focus, MenuInput};
pub use notices::Notices;
pub use text_box::{Motion, TextBox, TextBoxEnd, TextBoxInput, TextKey};
pub use widget::{Widget, draw_icon, draw_panel, draw_stars};

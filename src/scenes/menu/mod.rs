//! The screens that lead to a run.

pub mod bindings;
mod cabinet;
mod carousel;
mod door;
pub mod home;
pub mod journey;
pub mod level_select;
pub mod main_menu;
pub mod modes;
pub mod my_levels;
pub mod runners;
pub mod settings;
pub mod shop;
pub mod top_ten;
pub mod trophies;

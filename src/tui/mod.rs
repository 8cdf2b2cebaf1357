//! The visualizer: key → [`Action`] → update → read-only view.
//!
//! [`App`] is the whole model and knows no terminal and no clock, so the same screens serve the
//! event loop in `run`, `frame`, `record` and the tests.

mod action;
mod app;
pub mod finish;
mod keys;
mod layout;
mod look;
pub mod map;
mod menu;
mod page;
mod panes;
mod picker;
mod run;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod theme;
mod viewer;

pub use action::{Action, Way};
pub use app::App;
pub use look::Look;
pub use panes::picture;
pub use run::run;
pub use viewer::{Source, Viewer};

//! The visualizer: key → action → update → read-only view.

pub mod finish;
mod look;
pub mod map;
pub mod terminal;
pub mod theme;

pub use look::Look;

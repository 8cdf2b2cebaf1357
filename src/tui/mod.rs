//! The visualizer: key → action → update → read-only view.

pub mod finish;
pub mod map;
pub mod terminal;
pub mod theme;

//! The map pane.

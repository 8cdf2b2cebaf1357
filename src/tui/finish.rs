//! The last pass over a drawn screen.

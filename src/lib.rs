//! A step-able search engine.

#[doc(hidden)]
pub mod bench;
mod catalog;
mod check;
#[doc(hidden)]
pub mod cli;
mod export;
mod input;
mod lesson;
mod puzzle;
mod scene;
mod search;
mod text;
mod timeline;
mod tui;

pub use search::{Algorithm, Cost, Event, EventKind, Move, Problem, Search, State};

//! The only list of the kinds, and the built-in puzzles: text in, puzzles out.

use std::path::PathBuf;
use std::sync::Arc;

use crate::puzzle::{self, Answer, Kind, Puzzle};
use crate::text::Text;

pub static KINDS: [&Kind; 3] =
    [&puzzle::trap_maze::KIND, &puzzle::escape::KIND, &puzzle::racetrack::KIND];

/// One puzzle of an input, with what stood beside it.
#[derive(Clone, Debug)]
pub struct Case {
    pub puzzle: Arc<dyn Puzzle>,
    pub title: Option<Text>,
    pub expected: Option<Answer>,
    /// The wrong answer that the user's own program gave, from the site's run panel.
    pub got: Option<Answer>,
}

/// An input that has been read. It holds at least one case.
#[derive(Clone, Debug)]
pub struct Document {
    /// What messages call it.
    pub name: String,
    pub path: Option<PathBuf>,
    pub cases: Vec<Case>,
    /// What the user should know about how it was read.
    pub notes: Vec<Text>,
    /// Saving a puzzle over it would lose nothing else.
    pub is_one_json_puzzle: bool,
}

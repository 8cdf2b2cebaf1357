//! Saving a puzzle without losing anything else.

use std::path::Path;

use super::Source;
use crate::catalog::{self, ReadOptions};
use crate::export::write_atomically;
use crate::text::say::files as say;
use crate::text::{self, Text};

/// What saving to a path would replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Nothing, or the version of this puzzle that was read from there.
    Free,
    OtherPuzzle,
}

fn name(path: &Path) -> String {
    text::clean(&path.to_string_lossy())
}

impl Source {
    /// Where the puzzle goes if no other name is given.
    pub fn own_file(&self) -> Option<&Path> {
        self.watched_file().filter(|_| self.document.is_one_json_puzzle)
    }

    /// An error if `path` holds anything but one JSON puzzle.
    pub fn destination(&self, path: &Path) -> Result<Destination, Text> {
        let Ok(file) = path.metadata() else { return Ok(Destination::Free) };
        let is_own = |own: &Path| own.canonicalize().ok() == path.canonicalize().ok();
        let is_one_puzzle = || {
            catalog::open(path, &ReadOptions::default()).is_ok_and(|read| read.is_one_json_puzzle)
        };
        if self.own_file().is_some_and(is_own) && self.is_file_as_known() {
            Ok(Destination::Free)
        } else if file.is_file() && (file.len() == 0 || is_one_puzzle()) {
            Ok(Destination::OtherPuzzle)
        } else {
            Err(say::holds_more(name(path)))
        }
    }

    pub fn save(&mut self, path: &Path) -> Result<Text, Text> {
        write_atomically(path, self.case().to_json().as_bytes())
            .map_err(|error| say::cannot_save(name(path), error.to_string()))?;
        self.mark_saved(path);
        Ok(say::saved(name(path)))
    }
}

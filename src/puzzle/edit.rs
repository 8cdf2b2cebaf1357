//! Changes that a user can make to a puzzle. Each gives a new puzzle, or the reason why not.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Puzzle;
use crate::scene::Place;
use crate::text::{Text, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit<'a> {
    /// Adds or removes the wall or the trap.
    Toggle(Place),
    Start(Place),
    Exit(Place),
    /// One of the puzzle's own [`commands`](Editable::commands), with its arguments.
    Command(&'a str, &'a [&'a str]),
}

pub struct EditCommand {
    pub name: &'static str,
    pub arguments: &'static str,
    pub help: fn() -> Text,
}

/// How the command `name` should have been written.
pub(super) fn usage(commands: &[EditCommand], name: &str) -> Text {
    let command = commands.iter().find(|command| command.name == name);
    say::puzzle::usage(name, command.map_or("", |command| command.arguments))
}

pub trait Editable {
    fn commands(&self) -> &'static [EditCommand] {
        &[]
    }

    fn edit(&self, edit: Edit<'_>) -> Result<Arc<dyn Puzzle>, Text>;
}

/// Reads a number that the user typed for `name`.
pub(super) fn parse_number<N>(
    name: &str,
    written: &str,
    range: RangeInclusive<N>,
) -> Result<N, Text>
where
    N: std::str::FromStr + PartialOrd + Copy + Into<Text>,
{
    let number = written.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| say::puzzle::not_in_range(name, written, *range.start(), *range.end()))
}

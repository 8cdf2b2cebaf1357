//! The marks of a map. Each has one meaning, on a graph and on a grid alike.

use ratatui::style::Style;

use crate::puzzle::Direction;
use crate::scene::{Fate, Overlay, Role, Slot, Status};
use crate::tui::theme::Theme;

pub const START: char = 'S';
pub const EXIT: char = 'E';
pub const CURRENT: char = '●';
pub const QUEUED: char = '○';
pub const VISITED: char = '▪';
pub const REPLACED: char = '×';
pub const UNREACHED: char = '·';
pub const SOLVED: char = '★';
pub const FLAG: char = '⚑';
pub const MORE_STATES: char = '≡';
pub const TRAP_ON: char = '◆';
pub const TRAP_OFF: char = '◇';
pub const REVERSED: char = '⇄';
pub const MORE_ROADS: char = '…';
pub const ASKED: char = '?';
pub const WALL: char = '█';
pub const BROKEN_WALL: char = '░';
pub const SELECTED: char = '□';
pub const WATER: char = '≈';
pub const SHUT_DOOR: char = '▒';
pub const OPEN_DOOR: char = '/';

pub fn verdict(fate: Fate, theme: &Theme) -> (char, Style) {
    match fate {
        Fate::Kept => ('✓', theme.tried),
        Fate::Dropped => ('✗', theme.bad),
        Fate::Unknown => (ASKED, theme.tried),
    }
}

pub fn verdict_fill(fate: Fate, theme: &Theme) -> Style {
    if fate == Fate::Dropped { theme.dropped_fill } else { theme.tried_fill }
}

pub fn status(status: Status, theme: &Theme) -> (char, Style) {
    match status {
        Status::Queued => (QUEUED, theme.queued),
        Status::Visited => (VISITED, theme.visited),
        Status::Replaced => (REPLACED, theme.muted),
    }
}

/// An arrival is marked with its fate, and any other slot with its status.
pub fn slot(slot: &Slot, theme: &Theme) -> (char, Style) {
    match slot.status {
        None => verdict(Fate::Dropped, theme),
        Some(_) if slot.role == Role::Arrival => verdict(Fate::Kept, theme),
        Some(standing) => status(standing, theme),
    }
}

/// The mark of the place where the route ends.
pub fn current(overlay: &Overlay) -> char {
    if overlay.solved { SOLVED } else { CURRENT }
}

/// The arrowhead for a step of at most one row and one column.
pub fn arrow((down, right): (i32, i32)) -> char {
    const ARROWS: [[char; 3]; 3] = [['↖', '▲', '↗'], ['◄', CURRENT, '►'], ['↙', '▼', '↘']];
    ARROWS[(down + 1) as usize][(right + 1) as usize]
}

pub const fn opposite(direction: Direction) -> Direction {
    Direction::ALL[3 - direction as usize]
}

/// The sides of a cell that a line leaves by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arms(u8);

impl Arms {
    pub const fn with(self, side: Direction) -> Self {
        Self(self.0 | 1 << side as u8)
    }

    pub const fn of(one: Direction, other: Direction) -> Self {
        Self(0).with(one).with(other)
    }

    pub const fn has(self, side: Direction) -> bool {
        self.0 & 1 << side as u8 != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Light,
    Heavy,
    Double,
    Dashed,
}

impl Stroke {
    pub fn of_route(overlay: &Overlay) -> Self {
        if overlay.solved { Self::Heavy } else { Self::Double }
    }

    pub fn joining(self, arms: Arms) -> char {
        let shapes = match self {
            Self::Light => " │─╮─╭─┬││╯┤╰├┴┼",
            Self::Heavy => " ┃━┓━┏━┳┃┃┛┫┗┣┻╋",
            Self::Double => " ║═╗═╔═╦║║╝╣╚╠╩╬",
            Self::Dashed => " ┆┄╮┄╭┄┬┆┆╯┤╰├┴┼",
        };
        shapes.chars().nth(arms.0.into()).unwrap_or(' ')
    }

    pub fn straight(self, along: Direction) -> char {
        self.joining(Arms::of(along, opposite(along)))
    }

    /// A border of this stroke, where a line of the stroke `branch` leaves it.
    pub fn branching(self, branch: Self, towards: Direction) -> char {
        let shapes = match (self, branch) {
            (Self::Double, Self::Double) => ['╦', '╣', '╠', '╩'],
            (Self::Double, _) => ['╤', '╢', '╟', '╧'],
            (Self::Heavy, Self::Heavy | Self::Double) => ['┳', '┫', '┣', '┻'],
            (Self::Heavy, _) => ['┯', '┨', '┠', '┷'],
            (_, Self::Heavy) => ['┰', '┥', '┝', '┸'],
            (_, Self::Double) => ['╥', '╡', '╞', '╨'],
            _ => ['┬', '┤', '├', '┴'],
        };
        shapes[towards as usize]
    }
}

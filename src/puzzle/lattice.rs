//! What all puzzles on a grid share: the four directions, and cells with their names.

use std::sync::Arc;

use super::edit::parse_number;
use crate::scene::{Grid, Place, Tile};
use crate::text::{Text, say};

/// The most cells of any grid.
pub const MOST_CELLS: u64 = 25_000_000;

/// In the order in which moves are tried, which is that of their letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Down,
    Left,
    Right,
    Up,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// The direction of a move whose label is `direction as u32`.
    pub const fn of(via: u32) -> Self {
        Self::ALL[via as usize % 4]
    }

    pub const fn letter(self) -> char {
        ['d', 'l', 'r', 'u'][self as usize]
    }

    /// The change of row and of column.
    pub const fn offset(self) -> (i32, i32) {
        [(1, 0), (0, -1), (0, 1), (-1, 0)][self as usize]
    }

    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Down => say::puzzle::down(),
            Self::Left => say::puzzle::left(),
            Self::Right => say::puzzle::right(),
            Self::Up => say::puzzle::up(),
        }
    }
}

/// A row and a column, from 0.
pub type Cell = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    pub rows: u32,
    pub cols: u32,
    /// The number that the puzzle gives its first row and column.
    pub first: u32,
}

impl Lattice {
    pub const fn len(self) -> u32 {
        self.rows * self.cols
    }

    pub const fn place(self, (row, col): Cell) -> Place {
        row * self.cols + col
    }

    pub const fn cell(self, place: Place) -> Cell {
        (place / self.cols, place % self.cols)
    }

    #[inline]
    pub fn beside(self, (row, col): Cell, direction: Direction) -> Option<Cell> {
        let (down, right) = direction.offset();
        let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        (row < self.rows && col < self.cols).then_some((row, col))
    }

    pub fn write(self, place: Place) -> String {
        let (row, col) = self.cell(place);
        format!("{},{}", row + self.first, col + self.first)
    }

    pub fn name(self, place: Place) -> Text {
        format!("({})", self.write(place)).into()
    }

    pub fn parse(self, written: &str) -> Result<Place, Text> {
        let pair = written.trim().trim_matches(['(', ')']).split_once(',');
        let (row, col) = pair.ok_or_else(|| say::puzzle::not_a_cell(written))?;
        let index = |name, written, count: u32| {
            parse_number(name, written, self.first..=self.first + count - 1).map(|n| n - self.first)
        };
        Ok(self.place((index("row", row, self.rows)?, index("col", col, self.cols)?)))
    }

    pub fn grid(self, tiles: &Arc<[Tile]>, start: Place, exits: Vec<Place>) -> Grid {
        let Self { rows, cols, first } = self;
        Grid { rows, cols, first, tiles: Arc::clone(tiles), start, exits, keys_held: 0 }
    }
}

pub const fn distance(a: Cell, b: Cell) -> u32 {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

//! A racetrack from a list of rows, or from bare rows of digits.

use std::sync::Arc;

use super::Racetrack;
use crate::input::{Arguments, Fault, Parameter, Shape, Value, quote};
use crate::puzzle::lattice::MOST_CELLS;
use crate::puzzle::reader::{Built, Case, Context, Laid, Reader, is_cost};
use crate::scene::Tile;
use crate::text::say;

const PARAMETERS: &[Parameter] = &[Parameter::new("board", Shape::Table)];
const SEPARATORS: &[char] = &[' ', '\t', ',', ';', '|', '"'];

pub static READER: Reader =
    Reader { parameters: |_| PARAMETERS, is_answer: is_cost, build, layout, presets: Vec::new };

fn build(arguments: &Arguments, _: &Context) -> Built {
    let rows = arguments.require("board")?;
    let mut board = Board::default();
    for row in rows.list("board")? {
        match row.as_str() {
            Some(digits) => board.add_digits(digits)?,
            None => board.add(row.written, row.list(say::input::board_row())?)?,
        }
    }
    board.finish(rows.written)
}

/// Rows of digits, packed or parted, and perhaps under their number. No other kind starts with a 0.
fn layout(text: &str, context: &Context) -> Laid {
    let is_digits = |line: &str| {
        line.chars().all(|letter| letter.is_ascii_digit() || SEPARATORS.contains(&letter))
    };
    let mut text = text.trim();
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    if !first.starts_with('0')
        && first.trim().parse().is_ok_and(|count: usize| count == rows(rest).count())
    {
        text = rest;
    }
    let is_binary = || rows(text).all(|row| !row.contains(|digit| ('2'..='9').contains(&digit)));
    let starts_open = rows(text).next()?.starts_with('0');
    // A walled start is to be refused here, but a line of sizes over packed rows is another kind's.
    let is_even = || {
        rows(text)
            .nth(1)
            .is_some_and(|row| row.contains(SEPARATORS) == first.trim().contains(SEPARATORS))
    };
    if !rows(text).all(is_digits) || !(starts_open || (is_even() && is_binary())) {
        return None;
    }

    let read = |text| {
        let mut board = Board::default();
        rows(text).try_for_each(|row| board.add_digits(row))?;
        board.finish(text).map(Case::new)
    };
    let blocks = || text.split("\n\n").filter(|block| !block.trim().is_empty());
    let is_square =
        |block| rows(block).next().map(|row| cells(row).count()) == Some(rows(block).count());
    if blocks().nth(1).is_some()
        && blocks().all(|block| rows(block).count() > 1 && is_square(block))
    {
        context.note(say::input::several_boards(blocks().count()));
        return Some(blocks().map(read).collect());
    }
    Some(read(text).map(|case| vec![case]))
}

/// The lines that hold anything, without the brackets that printing a row gives it.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().map(|line| line.trim_matches(SEPARATORS));
    lines.filter(|line| !line.is_empty() && !line.starts_with("```")).map(|line| {
        line.strip_prefix('[').and_then(|row| row.strip_suffix(']')).map_or(line, str::trim)
    })
}

fn cells(row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    if row.contains([',', ';', '\t', '|']) {
        // An empty cell is kept, so that it is refused.
        Box::new(row.split([',', ';', '\t', '|']).map(|cell| cell.trim_matches(SEPARATORS)))
    } else if row.contains(' ') {
        Box::new(row.split_ascii_whitespace())
    } else {
        Box::new(row.split_inclusive(|_| true))
    }
}

#[derive(Default)]
struct Board<'a> {
    tiles: Vec<Tile>,
    rows: usize,
    cols: usize,
    /// Where the first cell and the latest one were written.
    corners: [&'a str; 2],
}

impl<'a> Board<'a> {
    fn add_digits(&mut self, row: &'a str) -> Result<(), Fault> {
        self.add(row, cells(row).map(Value::number))
    }

    fn add(&mut self, row: &str, cells: impl Iterator<Item = Value<'a>>) -> Result<(), Fault> {
        let before = self.tiles.len();
        for cell in cells {
            if self.tiles.len() as u64 == MOST_CELLS {
                return Err(cell.fault(say::input::too_many_cells(MOST_CELLS)));
            }
            self.corners[usize::from(!self.tiles.is_empty())] = cell.written;
            self.tiles.push(match cell.integer() {
                Some(0) => Tile::Floor,
                Some(1) => Tile::Wall,
                _ => return Err(self.not_a_tile(&cell, self.tiles.len() - before)),
            });
        }
        let cols = self.tiles.len() - before;
        if self.rows > 0 && cols != self.cols {
            let cause = say::input::ragged_row(self.rows, cols, self.cols);
            return Err(Fault::at(row, cause).help(say::input::rows_are_equal()));
        }
        (self.rows, self.cols) = (self.rows + 1, cols);
        Ok(())
    }

    fn not_a_tile(&self, cell: &Value, col: usize) -> Fault {
        let is_cost = cell.integer().is_some_and(|number| number >= 100);
        cell.fault(say::input::not_a_tile(self.rows, col, quote(cell.written))).help(if is_cost {
            say::input::costs_written_in()
        } else {
            say::input::tiles_are()
        })
    }

    fn finish(self, written: &str) -> Built {
        let wall = |corner: usize, cause| {
            Err(Fault::at(self.corners[corner], cause).help(say::input::corners_are_empty()))
        };
        match self.tiles[..] {
            [] => Err(Fault::at(written, say::input::empty_board()).help(say::input::tiles_are())),
            [Tile::Wall, ..] => wall(0, say::input::wall_on_start()),
            [.., Tile::Wall] => wall(1, say::input::wall_on_exit()),
            _ => Ok(Arc::new(Racetrack::new(self.cols as u32, self.tiles.into()))),
        }
    }
}

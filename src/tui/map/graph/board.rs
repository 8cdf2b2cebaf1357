//! The cells between the rooms, and what the roads laid so far have made of them.

use ratatui::layout::{Margin, Position, Rect, Size};

use super::diagram::{Track, heading};
use crate::puzzle::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Free,
    /// Next to a room. Only a road of that room may come here, on its way straight out.
    Doorstep(Direction),
    /// A straight piece of road, which another may cross.
    Line {
        vertical: bool,
    },
    Taken,
}

#[derive(Clone)]
pub struct Board {
    size: Size,
    ground: Vec<Ground>,
    /// What it costs to run through each cell, across and down, for being close to something.
    crowding: Vec<[u8; 2]>,
}

/// The cells just outside a room where a road may end, each with the way out.
pub fn doorsteps(frame: Rect) -> impl Iterator<Item = (Position, Direction)> {
    let inside = frame.inner(Margin::new(1, u16::from(frame.height > 1)));
    let above_and_below = (inside.x..inside.right()).flat_map(move |x| {
        [(x, frame.y.wrapping_sub(1), Direction::Up), (x, frame.bottom(), Direction::Down)]
    });
    let beside = (inside.y..inside.bottom()).flat_map(move |y| {
        [(frame.x.wrapping_sub(1), y, Direction::Left), (frame.right(), y, Direction::Right)]
    });
    above_and_below.chain(beside).map(|(x, y, out)| (Position::new(x, y), out))
}

impl Board {
    pub fn new(size: Size, frames: &[Rect]) -> Self {
        let cells = size.area() as usize;
        let mut board =
            Self { size, ground: vec![Ground::Free; cells], crowding: vec![[0; 2]; cells] };
        for &frame in frames {
            board.crowd(frame.outer(Margin::new(4, 3)), [1, 1]);
            board.crowd(frame.outer(Margin::new(2, 2)), [1, 2]);
            board.set(frame.outer(Margin::new(1, 1)), Ground::Taken);
            for (at, out) in doorsteps(frame) {
                if let Some(index) = board.index(at) {
                    board.ground[index] = Ground::Doorstep(out);
                }
            }
        }
        board
    }

    pub fn len(&self) -> usize {
        self.ground.len()
    }

    pub fn index(&self, at: Position) -> Option<usize> {
        let inside = at.x < self.size.width && at.y < self.size.height;
        inside.then(|| usize::from(at.y) * usize::from(self.size.width) + usize::from(at.x))
    }

    pub fn position(&self, index: usize) -> Position {
        let width = usize::from(self.size.width);
        Position::new((index % width) as u16, (index / width) as u16)
    }

    pub fn ground(&self, at: Position) -> Ground {
        self.index(at).map_or(Ground::Taken, |index| self.ground[index])
    }

    pub fn crowding(&self, at: Position, along: Direction) -> u32 {
        self.index(at)
            .map_or(0, |index| self.crowding[index][usize::from(along.is_vertical())].into())
    }

    /// The cells for a label that breaks a line at `at`, if they are free.
    ///
    /// Across a vertical line it needs a blank on each side, so that it touches no other road.
    pub fn label_space(&self, at: Position, along: Direction, width: u16) -> Option<Rect> {
        let (lead, blank) = match along {
            Direction::Right => (0, 0),
            Direction::Left => (width - 1, 0),
            Direction::Up | Direction::Down => ((width - 1) / 2, 1),
        };
        let x = at.x.checked_sub(lead)?;
        let mut needed = x.checked_sub(blank)?..x + width + blank;
        let is_free = needed.all(|x| self.ground(Position::new(x, at.y)) == Ground::Free);
        is_free.then(|| Rect::new(x, at.y, width, 1))
    }

    pub fn lay(&mut self, track: &Track) {
        let mut breaks_a_vertical = false;
        for cells in track.cells.windows(3) {
            let (at, along) = (cells[1], heading(cells[0], cells[1]));
            let (cell, vertical) = (Rect::new(at.x, at.y, 1, 1), along.is_vertical());
            let is_open = along == heading(at, cells[2]) && self.ground(at) == Ground::Free;
            self.set(cell, if is_open { Ground::Line { vertical } } else { Ground::Taken });
            if vertical {
                self.crowd(cell.outer(Margin::new(1, 0)), [0, 4]);
                self.crowd(cell.outer(Margin::new(2, 0)), [0, 1]);
            } else {
                self.crowd(cell.outer(Margin::new(0, 1)), [1, 0]);
            }
            breaks_a_vertical |= vertical && track.label.contains(at);
        }
        self.set(track.label.outer(Margin::new(breaks_a_vertical.into(), 0)), Ground::Taken);
    }

    fn set(&mut self, part: Rect, ground: Ground) {
        for at in part.positions() {
            if let Some(index) = self.index(at) {
                self.ground[index] = ground;
            }
        }
    }

    fn crowd(&mut self, part: Rect, by: [u8; 2]) {
        for at in part.positions() {
            if let Some(index) = self.index(at) {
                let [across, down] = self.crowding[index];
                self.crowding[index] = [across + by[0], down + by[1]];
            }
        }
    }
}

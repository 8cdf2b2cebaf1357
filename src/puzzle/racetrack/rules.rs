//! The moves of a racetrack. A state is a cell's index above the axis bit. No move leads onto the
//! start, so state 0 is free to mean the start with no axis.

use std::sync::Arc;

use crate::puzzle::lattice::{Cell, Lattice, distance};
use crate::puzzle::{Direction, Mistake};
use crate::scene::{Place, Tile};
use crate::search::{Cost, Move, Problem, State};

pub const STRAIGHT: Cost = 100;
pub const CORNER: Cost = 500;
const START: State = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub const fn of(direction: Direction) -> Self {
        if direction.is_vertical() { Self::Vertical } else { Self::Horizontal }
    }
}

#[derive(Clone, Debug)]
pub struct Racetrack {
    pub(super) lattice: Lattice,
    pub(super) tiles: Arc<[Tile]>,
    /// For each cell, a bit for each direction in which a move is possible.
    ways: Arc<[u8]>,
    order: [Direction; 4],
    keyed_by_place: bool,
}

impl Racetrack {
    /// `tiles` are whole rows of `cols` floors and walls, with a floor first and last.
    pub fn new(cols: u32, tiles: Arc<[Tile]>) -> Self {
        let lattice = Lattice { rows: tiles.len() as u32 / cols, cols, first: 0 };
        let is_open = |cell| cell != (0, 0) && tiles[lattice.place(cell) as usize] != Tile::Wall;
        let ways_from = |cell| {
            let way = |direction| u8::from(lattice.beside(cell, direction).is_some_and(is_open));
            Direction::ALL.into_iter().map(|direction| way(direction) << direction as u8).sum()
        };
        let cells = (0..lattice.rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let ways = cells.map(ways_from).collect();
        Self { lattice, tiles, ways, order: Direction::ALL, keyed_by_place: false }
    }

    pub(super) fn mistaken(&self, mistake: Mistake) -> Self {
        use Direction::{Down, Left, Right, Up};
        let shared = mistake == Mistake::SharedCost;
        Self {
            order: if shared { [Up, Right, Down, Left] } else { Direction::ALL },
            keyed_by_place: shared || mistake == Mistake::VisitedByPlace,
            ..self.clone()
        }
    }

    #[inline]
    pub(super) fn pack(place: Place, axis: Axis) -> State {
        State::from(place) << 1 | axis as State
    }

    pub(super) fn cell(&self, state: State) -> Cell {
        self.lattice.cell((state >> 1) as Place)
    }

    #[inline]
    pub(super) fn axis(state: State) -> Option<Axis> {
        (state != START).then_some(if state & 1 == 0 { Axis::Horizontal } else { Axis::Vertical })
    }
}

impl Problem for Racetrack {
    fn start(&self) -> State {
        START
    }

    #[inline]
    fn is_goal(&self, state: State) -> bool {
        (state >> 1) as Place == self.lattice.len() - 1
    }

    #[inline]
    fn moves(&self, state: State, mut try_move: impl FnMut(Move)) {
        let place = (state >> 1) as Place;
        let ways = self.ways[place as usize];
        for direction in self.order {
            if ways >> direction as u8 & 1 != 0 {
                let (down, right) = direction.offset();
                let next =
                    place.wrapping_add_signed(down * self.lattice.cols.cast_signed() + right);
                let axis = Axis::of(direction);
                let turns = Self::axis(state).is_some_and(|before| before != axis);
                let cost = STRAIGHT + CORNER * Cost::from(turns);
                try_move(Move::new(Self::pack(next, axis), cost).via(direction as u32));
            }
        }
    }

    /// The cost of finishing if there were no walls.
    fn estimate(&self, state: State) -> Cost {
        let (cell, exit) = (self.cell(state), (self.lattice.rows - 1, self.lattice.cols - 1));
        let must_turn = match Self::axis(state) {
            Some(Axis::Horizontal) => cell.0 != exit.0,
            Some(Axis::Vertical) => cell.1 != exit.1,
            None => cell.0 != exit.0 && cell.1 != exit.1,
        };
        STRAIGHT * Cost::from(distance(cell, exit)) + CORNER * Cost::from(must_turn)
    }

    #[inline]
    fn key(&self, state: State) -> u64 {
        state >> u8::from(self.keyed_by_place)
    }

    fn key_count(&self) -> Option<u64> {
        Some(2 * u64::from(self.lattice.len()))
    }
}

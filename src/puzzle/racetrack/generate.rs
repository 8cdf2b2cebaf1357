//! New boards, and simpler ones. Every board made here is square, with both corners empty.

use std::sync::Arc;

use fastrand::Rng;

use super::Racetrack;
use crate::puzzle::Puzzle;
use crate::puzzle::generator::{
    Candidates, Family, Generator, Shrink, Sizes, halvings, one_of, stretches,
};
use crate::scene::Tile;

const LARGEST: u32 = 25;

pub static GENERATOR: Generator = Generator {
    signature: &["board"],
    family: |preset| preset.is_none().then(|| Box::new(Boards) as _),
};

fn board(side: u32, mut is_wall: impl FnMut(u32, u32) -> bool) -> Arc<dyn Puzzle> {
    let last = side * side - 1;
    let tile = |place| {
        let is_corner = place == 0 || place == last;
        if !is_corner && is_wall(place / side, place % side) { Tile::Wall } else { Tile::Floor }
    };
    Arc::new(Racetrack::new(side, (0..=last).map(tile).collect()))
}

/// Walls at random, but for one staircase from corner to corner.
fn scattered(rng: &mut Rng, side: u32, percent: u32) -> Arc<dyn Puzzle> {
    let mut downs: Vec<u32> = (0..2 * (side - 1)).map(|step| step % 2).collect();
    rng.shuffle(&mut downs);
    let mut rows = vec![0];
    for down in downs {
        rows.push(rows[rows.len() - 1] + down);
    }
    board(side, |row, col| rows[(row + col) as usize] != row && rng.u32(..100) < percent)
}

/// One corridor that winds through every other row: the longest route.
fn is_serpentine_wall(row: u32, col: u32) -> bool {
    row % 2 == 1 && col != if row % 4 == 1 { LARGEST - 1 } else { 0 }
}

/// A winding corridor that splits around 30 pillars, at the same cost on either side.
fn is_ring_wall(row: u32, col: u32) -> bool {
    let (band, line) = (row / 4, row % 4);
    let (entry, way_down) = if band % 2 == 0 { (0, LARGEST - 1) } else { (LARGEST - 1, 0) };
    let in_ring = (2..22).contains(&col) && col % 4 != 1;
    match line {
        _ if row == LARGEST - 1 => false,
        0 => !in_ring && col != entry,
        1 => in_ring && col % 4 == 3,
        2 => !in_ring && col != way_down,
        _ => col != way_down,
    }
}

struct Boards;

impl Family for Boards {
    fn sizes(&self) -> Sizes {
        Sizes { legal: 3..=LARGEST, telling: 6..=10 }
    }

    fn draw(&self, rng: &mut Rng, size: u32) -> Arc<dyn Puzzle> {
        // Mostly the shares of walls at which a best route most often needs a dearer arrival.
        if size > 12 || rng.u8(..3) == 0 {
            let percent = one_of(rng, [10, 30, 35, 40]);
            scattered(rng, size, percent)
        } else {
            let percent = one_of(rng, [20, 25, 30]);
            board(size, |_, _| rng.u32(..100) < percent)
        }
    }

    fn large(&self, rng: &mut Rng) -> Vec<Arc<dyn Puzzle>> {
        vec![
            board(LARGEST, |_, _| false),
            board(LARGEST, is_serpentine_wall),
            scattered(rng, LARGEST, 10),
            scattered(rng, LARGEST, 20),
            scattered(rng, LARGEST, 30),
            board(LARGEST, |row, col| col != row && col != row + 1),
            board(LARGEST, is_ring_wall),
        ]
    }
}

impl Racetrack {
    fn is_wall(&self, row: u32, col: u32) -> bool {
        self.tiles[self.lattice.place((row, col)) as usize] == Tile::Wall
    }

    /// The board without `count` rows from `first_row` and as many columns from `first_col`.
    fn without(&self, side: u32, count: u32, first_row: u32, first_col: u32) -> Arc<dyn Puzzle> {
        let kept = |index, first| if index < first { index } else { index + count };
        board(side - count, |row, col| self.is_wall(kept(row, first_row), kept(col, first_col)))
    }
}

impl Shrink for Racetrack {
    fn simpler(&self) -> Candidates<'_> {
        let side = self.lattice.rows.min(self.lattice.cols);
        let cut = halvings(side / 2).flat_map(move |count| {
            let firsts = move || (0..=side - count).rev().step_by(count as usize);
            firsts()
                .flat_map(move |row| firsts().map(move |col| self.without(side, count, row, col)))
        });
        let cells = (0..side).flat_map(|row| (0..side).map(move |col| (row, col)));
        let walls: Vec<_> = cells.filter(|&(row, col)| self.is_wall(row, col)).collect();
        let cleared = stretches(walls.len()).map(move |gone| {
            let gone = walls[gone.start]..=walls[gone.end - 1];
            board(side, |row, col| self.is_wall(row, col) && !gone.contains(&(row, col)))
        });
        Box::new(cut.chain(cleared))
    }
}

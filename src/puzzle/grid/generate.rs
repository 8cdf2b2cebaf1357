//! New grids for each preset.

use std::sync::Arc;

use fastrand::Rng;

use super::Maze;
use super::plan::Plan;
use super::preset::{Limit, MAZE, Measure, Preset};
use crate::puzzle::Puzzle;
use crate::puzzle::generator::{Family, Generator, Sizes, one_of};
use crate::puzzle::lattice::Lattice;
use crate::scene::{Place, Tile};

/// The side of a real input of Advent of Code, which states no limits.
const USUAL_SIDE: u32 = 141;
const LARGEST_SIDE: u32 = 1000;
/// About as many states as a plain Python program searches in two seconds.
const LARGE_STATES: u32 = 400_000;

pub static GENERATOR: Generator = Generator {
    signature: &[],
    family: |preset| Some(Box::new(Grids(preset.map_or(Some(MAZE), Preset::named)?))),
};

struct Grids(&'static Preset);

/// What to draw, before chance fills it in.
#[derive(Clone, Copy)]
struct Recipe {
    rows: u32,
    cols: u32,
    wall_percent: u32,
    keys: u8,
    k: u32,
}

impl Grids {
    fn most(&self, wanted: Measure) -> Option<u32> {
        self.0.limits.iter().find_map(|limit| match limit {
            Limit::Within(_, measure, range) if *measure == wanted => Some(*range.end() as u32),
            _ => None,
        })
    }

    fn is_fenced(&self) -> bool {
        self.0.limits.iter().any(|limit| matches!(limit, Limit::Fenced))
    }

    fn smallest_side(&self) -> u32 {
        match self.0.rules.min_run {
            _ if self.is_fenced() => 4,
            1 if self.0.runs_corner_to_corner() => 1,
            run => run + 1,
        }
    }

    fn ground(&self, rng: &mut Rng, lattice: Lattice, wall_percent: u32) -> Vec<Tile> {
        let marks = &self.0.marks;
        let toll_percent = match (marks.floors, marks.tolls) {
            (_, "") => 0,
            ("", _) => 100,
            _ => one_of(rng, [0, 20, 40]),
        };
        let is_fenced = self.is_fenced();
        let tile = |cell| match cell {
            _ if is_fenced && lattice.is_on_rim(cell) => Tile::Wall,
            _ if !marks.walls.is_empty() && rng.u32(..100) < wall_percent => Tile::Wall,
            _ if rng.u32(..100) < toll_percent => Tile::Toll(rng.u8(1..=9)),
            _ => Tile::Floor,
        };
        lattice.cells().map(tile).collect()
    }

    fn cook(&self, rng: &mut Rng, recipe: Recipe) -> Arc<dyn Puzzle> {
        let preset = self.0;
        let lattice = Lattice { rows: recipe.rows, cols: recipe.cols, first: preset.first };
        let mut tiles = self.ground(rng, lattice, recipe.wall_percent);
        let mut spots: Vec<Place> = (0..lattice.len()).collect();
        rng.shuffle(&mut spots);
        let (start, mut exits) = match preset.marks.exit {
            _ if preset.runs_corner_to_corner() => (0, vec![lattice.len() - 1]),
            _ if self.is_fenced() => {
                (lattice.place((lattice.rows - 2, 1)), vec![lattice.place((1, lattice.cols - 2))])
            }
            _ if preset.rules.all_keys => (spots[0], Vec::new()),
            _ if preset.rules.keys => (spots[0], spots[1..=one_of(rng, [1, 1, 2])].to_vec()),
            _ => (spots[0].min(spots[1]), vec![spots[0].max(spots[1])]),
        };
        exits.sort_unstable();
        for &end in exits.iter().chain([&start]).filter(|_| !preset.marks.floors.is_empty()) {
            tiles[end as usize] = Tile::Floor;
        }
        if preset.rules.keys {
            spots.retain(|spot| *spot != start && !exits.contains(spot));
            let doors = if preset.rules.all_keys { 1 } else { rng.usize(1..=3) };
            for (key, group) in (0..recipe.keys).zip(spots.chunks(1 + doors)) {
                for (rank, &spot) in group.iter().enumerate().filter(|_| group.len() > 1) {
                    tiles[spot as usize] = if rank == 0 { Tile::Key(key) } else { Tile::Door(key) };
                }
            }
        }
        let mut rules = preset.rules;
        if preset.takes_k() {
            rules.breaks = recipe.k.min(lattice.len());
        }
        let plan = Plan { preset, rules, lattice, tiles: tiles.into(), start, exits };
        Arc::new(Maze::new(plan).expect("the ends are on open ground"))
    }
}

impl Family for Grids {
    fn sizes(&self) -> Sizes {
        let least = self.smallest_side();
        let most = self.most(Measure::Rows).unwrap_or(LARGEST_SIDE);
        Sizes { legal: least..=most, telling: least + 3..=least + 8 }
    }

    fn draw(&self, rng: &mut Rng, size: u32) -> Arc<dyn Puzzle> {
        // Sides that differ expose a program that mixes up its rows and columns.
        let other = rng.u32(self.smallest_side().max(size / 2).min(size)..=size);
        let (rows, cols) = if rng.bool() { (size, other) } else { (other, size) };
        let can_break = self.0.takes_k() || self.0.rules.breaks > 0;
        let wall_percent = one_of(rng, [10, 20, 25, 30, 35]) + if can_break { 15 } else { 0 };
        let (keys, k) = (one_of(rng, [1, 2, 2, 3, 4, 6]), one_of(rng, [1, 1, 2, 3, 5]));
        self.cook(rng, Recipe { rows, cols, wall_percent, keys, k })
    }

    fn large(&self, rng: &mut Rng) -> Vec<Arc<dyn Puzzle>> {
        let k = self.most(Measure::Breaks).unwrap_or(20);
        let breaks = if self.0.takes_k() { k } else { self.0.rules.breaks };
        let per_cell = (breaks + 1) * self.0.rules.course_count();

        let largest = self.most(Measure::Rows).unwrap_or(USUAL_SIDE);
        let side = largest.min((LARGE_STATES / per_cell).isqrt());
        let square = |wall_percent| Recipe { rows: side, cols: side, wall_percent, keys: 6, k };
        let strip = Recipe { rows: self.smallest_side(), cols: largest, ..square(0) };
        [square(0), square(10), square(30), strip].map(|recipe| self.cook(rng, recipe)).into()
    }

    fn includes(&self, puzzle: &dyn Puzzle) -> bool {
        let parameters = puzzle.parameters();
        parameters.get("rules").and_then(|name| name.as_str()).unwrap_or(MAZE.name) == self.0.name
    }
}

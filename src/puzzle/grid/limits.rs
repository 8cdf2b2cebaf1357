//! How a puzzle compares with what its site would set.

use super::plan::Plan;
use super::preset::{Layout, Limit, Measure};
use super::state::LETTERS;
use crate::puzzle::beyond_limit;
use crate::scene::Tile;
use crate::text::Text;
use crate::text::say::grid as say;

impl Plan {
    pub fn measure(&self, measure: Measure) -> u32 {
        match measure {
            Measure::Rows => self.lattice.rows,
            Measure::Cols => self.lattice.cols,
            Measure::Breaks => self.rules.breaks,
        }
    }

    pub fn warnings(&self) -> Vec<Text> {
        let has_site = !matches!(self.preset.layout, Layout::Picture | Layout::MovingAi);
        let departures = if has_site { self.departures() } else { Vec::new() };
        let departs = (!departures.is_empty())
            .then(|| say::departs(self.preset.name, Text::list(departures.iter().map(|it| &it.0))));
        self.preset.limits.iter().filter_map(|limit| self.breach(limit)).chain(departs).collect()
    }

    fn breach(&self, limit: &Limit) -> Option<Text> {
        match limit {
            Limit::Within(name, measure, range) => {
                beyond_limit(*name, self.measure(*measure), range.clone())
            }
            Limit::BreaksWithinCells => {
                beyond_limit("k", self.rules.breaks, 1..=self.lattice.len().into())
            }
            Limit::PairedKeys => (!self.has_paired_keys()).then(say::keys_not_paired),
            Limit::Fenced => (!self.is_fenced()).then(say::not_fenced),
        }
    }

    fn has_paired_keys(&self) -> bool {
        let mut counts = [(0, 0); LETTERS];
        for &tile in &*self.tiles {
            match tile {
                Tile::Key(letter) => counts[usize::from(letter)].0 += 1,
                Tile::Door(letter) => counts[usize::from(letter)].1 += 1,
                _ => {}
            }
        }
        let pairs = counts.iter().take_while(|&&count| count == (1, 1)).count();
        pairs > 0 && counts[pairs..].iter().all(|&count| count == (0, 0))
    }

    fn is_fenced(&self) -> bool {
        let mut rim = self.lattice.cells().filter(|&cell| self.lattice.is_on_rim(cell));
        rim.all(|cell| self.tile(self.lattice.place(cell)) == Tile::Wall)
    }
}

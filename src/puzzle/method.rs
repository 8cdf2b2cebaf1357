//! How a puzzle is searched: an algorithm, and perhaps a mistake.

use std::sync::Arc;

use super::{Mistake, Puzzle};
use crate::search::{Algorithm, Policy};
use crate::text::{Text, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub mistake: Option<Mistake>,
}

impl Method {
    /// The puzzle's default algorithm, which gives its right answer.
    pub fn right(puzzle: &dyn Puzzle) -> Self {
        Self { algorithm: puzzle.algorithms()[0], mistake: None }
    }

    /// `shared-cost` is one particular program, so it brings its own algorithm.
    pub fn with(self, mistake: Mistake) -> Self {
        let algorithm =
            if mistake == Mistake::SharedCost { Algorithm::Spfa } else { self.algorithm };
        Self { algorithm, mistake: Some(mistake) }
    }

    /// What the user asked for, or why it does not apply to `puzzle`.
    pub fn choose(
        puzzle: &dyn Puzzle,
        algorithm: Option<Algorithm>,
        mistake: Option<Mistake>,
    ) -> Result<Self, Text> {
        let (kind, algorithms, mistakes) =
            (puzzle.kind().name, puzzle.algorithms(), puzzle.mistakes());
        let plain = Self { algorithm: algorithm.unwrap_or(algorithms[0]), mistake: None };
        if !algorithms.contains(&plain.algorithm) {
            let others = Text::list(algorithms.iter().map(|other| other.name()));
            return Err(say::method::does_not_apply(plain.algorithm.name(), kind, others));
        }
        let Some(mistake) = mistake else { return Ok(plain) };
        if !mistakes.contains(&mistake) {
            let others = Text::list(mistakes.iter().map(|other| other.name()));
            return Err(say::method::does_not_apply(mistake.name(), kind, others));
        }
        Ok(plain.with(mistake))
    }

    pub fn policy(self) -> Policy {
        let policy = self.algorithm.policy();
        self.mistake.map_or(policy, |mistake| mistake.bend(policy))
    }

    /// `puzzle` as this method believes it to be.
    pub fn rules(self, puzzle: &Arc<dyn Puzzle>) -> Arc<dyn Puzzle> {
        self.mistake.map_or_else(|| Arc::clone(puzzle), |mistake| puzzle.with_mistake(mistake))
    }

    pub fn is_exact(self, puzzle: &dyn Puzzle) -> bool {
        puzzle.is_exact(self.algorithm) && !self.mistake.is_some_and(Mistake::can_change_answer)
    }

    /// Exact, and with no mistake, not even a harmless one.
    pub fn is_sound(self, puzzle: &dyn Puzzle) -> bool {
        self.mistake.is_none() && self.is_exact(puzzle)
    }

    pub fn title(self) -> Text {
        let algorithm = match self.algorithm {
            Algorithm::Dijkstra => say::method::dijkstra_title(),
            Algorithm::AStar => "A*".into(),
            Algorithm::Bfs => "BFS".into(),
            Algorithm::Dfs => "DFS".into(),
            Algorithm::Spfa => "SPFA".into(),
            Algorithm::Direct => say::method::direct_title(),
        };
        match self.mistake {
            None => algorithm,
            Some(Mistake::SharedCost) => Mistake::SharedCost.name().into(),
            Some(mistake) => Text::join([algorithm, mistake.name().into()], " + "),
        }
    }

    pub fn description(self) -> Text {
        match (self.mistake, self.algorithm) {
            (Some(mistake), _) => mistake.description(),
            (None, Algorithm::Dijkstra) => say::method::dijkstra(),
            (None, Algorithm::AStar) => say::method::astar(),
            (None, Algorithm::Bfs) => say::method::bfs(),
            (None, Algorithm::Dfs) => say::method::dfs(),
            (None, Algorithm::Spfa) => say::method::spfa(),
            (None, Algorithm::Direct) => say::method::direct(),
        }
    }
}

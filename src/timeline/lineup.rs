//! What the user asks to see: which searches, and which step of them.

use std::str::FromStr;

use crate::puzzle::{Method, Mistake, Puzzle};
use crate::search::{Algorithm, DEFAULT_MAX_NODES};
use crate::text::{self, Text, say};

/// What sets a second search apart from the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Algorithm(Algorithm),
    Mistake(Mistake),
}

impl Rival {
    pub fn names() -> impl Iterator<Item = &'static str> {
        Algorithm::ALL.map(Algorithm::name).into_iter().chain(Mistake::ALL.map(Mistake::name))
    }

    pub fn named(name: &str) -> Option<Self> {
        Algorithm::named(name).map(Self::Algorithm).or(Mistake::named(name).map(Self::Mistake))
    }
}

/// The searches that the user has asked for, whatever the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub algorithm: Option<Algorithm>,
    pub mistake: Option<Mistake>,
    pub rival: Option<Rival>,
    pub max_nodes: u64,
}

impl Default for Lineup {
    fn default() -> Self {
        Self { algorithm: None, mistake: None, rival: None, max_nodes: DEFAULT_MAX_NODES }
    }
}

impl Lineup {
    /// The search to judge the others by: the chosen algorithm if that is exact, with no mistake.
    pub fn reference(self, puzzle: &dyn Puzzle) -> Method {
        let chosen = Method::choose(puzzle, self.algorithm, None).ok();
        chosen.filter(|method| method.is_exact(puzzle)).unwrap_or(Method::right(puzzle))
    }

    /// Without the choices that do not apply to `puzzle`.
    pub fn fitted_to(self, puzzle: &dyn Puzzle) -> Self {
        let has_algorithm = |algorithm: &Algorithm| puzzle.algorithms().contains(algorithm);
        let has_mistake = |mistake: &Mistake| puzzle.mistakes().contains(mistake);
        Self {
            algorithm: self.algorithm.filter(has_algorithm),
            mistake: self.mistake.filter(has_mistake),
            rival: self.rival.filter(|rival| match rival {
                Rival::Algorithm(algorithm) => has_algorithm(algorithm),
                Rival::Mistake(mistake) => has_mistake(mistake),
            }),
            ..self
        }
    }

    /// The subject, and the baseline if there are two. The subject is the one more in doubt.
    pub fn methods(self, puzzle: &dyn Puzzle) -> Result<(Method, Option<Method>), Text> {
        let first = Method::choose(puzzle, self.algorithm, self.mistake)?;
        let second = match self.rival {
            None => return Ok((first, None)),
            Some(Rival::Algorithm(algorithm)) => Method::choose(puzzle, Some(algorithm), None)?,
            Some(Rival::Mistake(mistake)) => Method::choose(puzzle, self.algorithm, Some(mistake))?,
        };
        let swapped = second.is_sound(puzzle) && !first.is_sound(puzzle);
        Ok(if swapped { (first, Some(second)) } else { (second, Some(first)) })
    }
}

/// A step to go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Step(u64),
    End,
    /// Where the subject goes wrong.
    Moment,
}

impl FromStr for Target {
    type Err = Text;

    fn from_str(written: &str) -> Result<Self, Text> {
        match written {
            "end" => Ok(Self::End),
            "moment" => Ok(Self::Moment),
            _ => written
                .parse()
                .map(Self::Step)
                .map_err(|_| say::breakpoint::not_a_step(text::clean(written))),
        }
    }
}

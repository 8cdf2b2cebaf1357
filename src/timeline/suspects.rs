//! "Why did I get 3300?": the known ways to get a given answer to a given puzzle.

use super::Timeline;
use crate::puzzle::{Answer, Method, Solution};
use crate::scene::{Report, Table};
use crate::text::Text;
use crate::text::say::verdict as say;

pub struct Suspects {
    got: Answer,
    is_right: bool,
    /// The mistakes that give the answer, and then the inexact algorithms that do.
    pub methods: Vec<Method>,
}

impl Suspects {
    /// Tries each mistake on the algorithm of `reference`, which has ended. `solve` is the
    /// caller's, so that it can show progress.
    pub fn find(
        got: &Answer,
        reference: &Timeline,
        mut solve: impl FnMut(Method) -> Solution,
    ) -> Self {
        let (puzzle, base) = (reference.puzzle(), reference.method());
        let is_right = reference.answer().is_some_and(|right| right.matches(got));
        let mistaken = puzzle.mistakes().iter().map(|&mistake| base.with(mistake));
        let plain =
            puzzle.algorithms().iter().map(|&algorithm| Method { algorithm, mistake: None });
        let methods = mistaken
            .chain(plain)
            .filter(|method| !is_right && !method.is_exact(&**puzzle))
            .filter(|&method| solve(method).answer.is_some_and(|answer| answer.matches(got)))
            .collect();
        Self { got: got.clone(), is_right, methods }
    }

    pub fn mistake_names(&self) -> Vec<&'static str> {
        self.methods.iter().filter_map(|method| Some(method.mistake?.name())).collect()
    }

    pub fn report(&self) -> Report {
        let names = self.mistake_names();
        let (mistaken, plain) = self.methods.split_at(names.len());
        let summary = match names.len() {
            _ if self.is_right => say::got_right(&self.got),
            0 => say::no_suspect(&self.got),
            _ => say::suspects(&self.got, Text::list(names.iter().copied())),
        };
        let algorithms = (!plain.is_empty())
            .then(|| say::inexact_suspects(Text::list(plain.iter().map(|method| method.title()))));
        let row = |(name, method): (&str, &Method)| vec![name.into(), method.description()];
        Report::of(Text::sentences([Some(summary), algorithms])).table(Table {
            header: vec![say::mistake_heading(), say::what_it_does()],
            rows: names.iter().copied().zip(mistaken).map(row).collect(),
        })
    }
}

//! "Why did I get 3300?": the known ways to get a given answer to a given puzzle.

use super::Timeline;
use crate::puzzle::{Answer, Method, Mistake, Solution};
use crate::scene::{Report, Table};
use crate::text::Text;
use crate::text::say::verdict as say;

pub struct Suspects {
    got: Answer,
    is_right: bool,
    /// The mistakes that give the answer, and then the inexact algorithms that do.
    methods: Vec<Method>,
    /// Those that find no route, if the answer is the kind that a program gives for none.
    routeless: Vec<Method>,
}

fn looks_like_giving_up(got: &Answer) -> bool {
    match got {
        Answer::Number(number) => !(1..10_000_000).contains(number),
        Answer::Word(word) => {
            ["inf", "infinity", "none", "undefined"].contains(&&*word.to_lowercase())
        }
        Answer::Length { .. } | Answer::Unreachable => false,
    }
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
        let tried: Vec<(Method, Answer)> = (mistaken.chain(plain))
            .filter(|method| !is_right && !method.is_exact(&**puzzle))
            .filter_map(|method| Some((method, solve(method).answer?)))
            .collect();
        let giving = |wanted: &Answer| {
            tried
                .iter()
                .filter(|(_, answer)| answer.matches(wanted))
                .map(|&(method, _)| method)
                .collect()
        };
        let routeless =
            if looks_like_giving_up(got) && reference.answer() != Some(&Answer::Unreachable) {
                giving(&Answer::Unreachable)
            } else {
                Vec::new()
            };
        Self { got: got.clone(), is_right, methods: giving(got), routeless }
    }

    pub fn first_mistake(&self) -> Option<Mistake> {
        self.methods.first()?.mistake
    }

    pub fn mistake_names(&self) -> Vec<&'static str> {
        self.methods.iter().filter_map(|method| Some(method.mistake?.name())).collect()
    }

    pub fn report(&self) -> Report {
        let names = self.mistake_names();
        let (mistaken, plain) = self.methods.split_at(names.len());
        let summary = match names.len() {
            _ if self.is_right => say::got_right(&self.got),
            0 if !self.routeless.is_empty() => {
                let names = self.routeless.iter().filter_map(|method| Some(method.mistake?.name()));
                Text::sentences([say::no_suspect(&self.got), say::give_up(Text::list(names))])
            }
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

//! Which known mistake a solution behaves like. It is judged by answers alone, never by its code.

use super::outcome::Outcome;
use super::{Trial, Verdict};
use crate::puzzle::{Answer, Mistake};

/// Ties may be broken in another order, so a mistake need not give every one of the answers.
const PERCENT_TO_AGREE: usize = 85;
/// A mistake that multiplies the work by this much is a likely cause of an overrun.
const WASTE_FACTOR: u64 = 100;
/// No solution runs out of time or memory on fewer nodes, nor gets through many more.
const FEW_NODES: u64 = 100_000;
const MANY_NODES: u64 = 3_000_000;

/// What the solution did on one case.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub trial: Trial,
    pub outcome: Outcome,
}

#[derive(Clone, Debug)]
pub struct Likeness {
    pub mistake: Mistake,
    /// Of the cases that the solution or the mistake gets wrong: how many, and on how many they
    /// agree.
    pub(super) telling: usize,
    pub(super) agreed: usize,
    /// What the solution does where the mistake finds no route: it may return 0, or crash.
    gives_up_with: Option<Outcome>,
}

impl Likeness {
    fn of(mistake: Mistake, evidence: &[Evidence]) -> Self {
        let telling: Vec<(Answer, &Outcome)> = (evidence.iter())
            .filter_map(|Evidence { trial, outcome }| {
                let mistaken = trial.mistaken(mistake).answer?;
                let is_right = outcome.verdict(&trial.answer) == Verdict::Accepted;
                // Where a mistake loses the route, a right answer is no way of giving up.
                let outcome = if is_right { &Outcome::Silent } else { outcome };
                (!is_right || mistaken != trial.answer).then_some((mistaken, outcome))
            })
            .collect();
        let lost = || {
            let lost = telling.iter().filter(|(mistaken, _)| *mistaken == Answer::Unreachable);
            lost.map(|&(_, outcome)| outcome).filter(|&outcome| *outcome != Outcome::Silent)
        };
        let commonest = lost().max_by_key(|&one| lost().filter(|&other| other == one).count());
        let gives_up_with = commonest.cloned();
        let unscored = Self { mistake, telling: telling.len(), agreed: 0, gives_up_with };
        let agreed = telling.iter().filter(|(it, outcome)| unscored.agrees(it, outcome)).count();
        Self { agreed, ..unscored }
    }

    fn agrees(&self, mistaken: &Answer, outcome: &Outcome) -> bool {
        match mistaken {
            Answer::Unreachable => self.gives_up_with.as_ref() == Some(outcome),
            _ => outcome.verdict(mistaken) == Verdict::Accepted,
        }
    }

    /// Whether the mistake accounts for `outcome` on this one case.
    pub fn shows_on(&self, trial: &Trial, outcome: &Outcome) -> bool {
        if self.mistake.can_change_answer() {
            trial.mistaken(self.mistake).answer.is_some_and(|it| self.agrees(&it, outcome))
        } else {
            trial.multiplies_work(self.mistake, WASTE_FACTOR, FEW_NODES)
        }
    }
}

/// The mistakes whose answers match the solution's best, if any matches well.
pub fn diagnose(evidence: &[Evidence]) -> Vec<Likeness> {
    let mistakes = evidence.first().map_or(&[][..], |first| first.trial.puzzle.mistakes());
    let mut like: Vec<Likeness> = (mistakes.iter().filter(|mistake| mistake.can_change_answer()))
        .map(|&mistake| Likeness::of(mistake, evidence))
        .filter(|like| like.agreed > 0 && 100 * like.agreed >= PERCENT_TO_AGREE * like.telling)
        .collect();
    let misses = |like: &Likeness| like.telling - like.agreed;
    let fewest = like.iter().map(misses).min();
    like.retain(|like| Some(misses(like)) == fewest);
    like
}

/// The mistakes that give right answers, as the solution did on all that it has `passed`, and whose
/// work explodes on the case where it overran.
pub fn wasted_work(overrun: &Trial, passed: &[Evidence]) -> Vec<Likeness> {
    let mistakes = overrun.puzzle.mistakes().iter().copied();
    let explodes = |&mistake: &Mistake| {
        !mistake.can_change_answer() && overrun.multiplies_work(mistake, WASTE_FACTOR, MANY_NODES)
    };
    let like = |mistake| Likeness { mistake, telling: 0, agreed: 0, gives_up_with: None };
    mistakes.filter(|_| !passed.is_empty()).filter(explodes).map(like).collect()
}

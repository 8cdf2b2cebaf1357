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
    /// The solution tries its moves in another order, which decides a tie between two states.
    is_reversed: bool,
    /// Of the cases that the solution or the mistake gets wrong: how many, and on how many they
    /// agree.
    pub(super) telling: usize,
    pub(super) agreed: usize,
    /// What the solution does where the mistake finds no route: it may return 0, or crash.
    gives_up_with: Option<Outcome>,
}

fn mistaken(trial: &Trial, mistake: Mistake, is_reversed: bool) -> Option<Answer> {
    if is_reversed { trial.mistaken_in_reverse(mistake) } else { trial.mistaken(mistake).answer }
}

impl Likeness {
    /// Under the order of moves that fits the evidence better.
    fn best(mistake: Mistake, evidence: &[Evidence]) -> Self {
        let usual = Self::of(mistake, false, evidence);
        let may_differ = usual.misses() > 0 && mistake != Mistake::WrongOrder;
        let reversed = may_differ.then(|| Self::of(mistake, true, evidence));
        reversed.filter(|reversed| reversed.misses() < usual.misses()).unwrap_or(usual)
    }

    const fn misses(&self) -> usize {
        self.telling - self.agreed
    }

    fn of(mistake: Mistake, is_reversed: bool, evidence: &[Evidence]) -> Self {
        let telling: Vec<(Answer, &Outcome)> = (evidence.iter())
            .filter_map(|Evidence { trial, outcome }| {
                let mistaken = mistaken(trial, mistake, is_reversed)?;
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
        let unscored =
            Self { mistake, is_reversed, telling: telling.len(), agreed: 0, gives_up_with };
        let agreed = telling.iter().filter(|(it, outcome)| unscored.agrees(it, outcome)).count();
        Self { agreed, ..unscored }
    }

    fn agrees(&self, mistaken: &Answer, outcome: &Outcome) -> bool {
        match mistaken {
            Answer::Unreachable => self.gives_up_with.as_ref() == Some(outcome),
            _ => outcome.verdict(mistaken) == Verdict::Accepted,
        }
    }

    /// Whether the mistake accounts for `outcome` on this one case, and can be watched there.
    pub fn shows_on(&self, trial: &Trial, outcome: &Outcome) -> bool {
        if self.mistake.can_change_answer() {
            let answer = mistaken(trial, self.mistake, self.is_reversed);
            answer.is_some_and(|it| self.agrees(&it, outcome))
                && (!self.is_reversed || trial.exposes(self.mistake))
        } else {
            trial.multiplies_work(self.mistake, WASTE_FACTOR, FEW_NODES)
        }
    }
}

/// The mistakes whose answers match the solution's best, if any matches well.
pub fn diagnose(evidence: &[Evidence]) -> Vec<Likeness> {
    let mistakes = evidence.first().map_or(&[][..], |first| first.trial.puzzle.mistakes());
    let mut like: Vec<Likeness> = (mistakes.iter().filter(|mistake| mistake.can_change_answer()))
        .map(|&mistake| Likeness::best(mistake, evidence))
        .filter(|like| like.agreed > 0 && 100 * like.agreed >= PERCENT_TO_AGREE * like.telling)
        .collect();
    let fewest = like.iter().map(Likeness::misses).min();
    like.retain(|like| Some(like.misses()) == fewest);
    like
}

/// The mistakes that give right answers, as the solution did on all that it has `passed`, and whose
/// work explodes on the case where it overran.
pub fn wasted_work(overrun: &Trial, passed: &[Evidence]) -> Vec<Likeness> {
    let mistakes = overrun.puzzle.mistakes().iter().copied();
    let explodes = |&mistake: &Mistake| {
        !mistake.can_change_answer() && overrun.multiplies_work(mistake, WASTE_FACTOR, MANY_NODES)
    };
    let like = |mistake| Likeness {
        mistake,
        is_reversed: false,
        telling: 0,
        agreed: 0,
        gives_up_with: None,
    };
    mistakes.filter(|_| !passed.is_empty()).filter(explodes).map(like).collect()
}

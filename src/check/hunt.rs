//! The course of a check: find a failure, gather more evidence, diagnose, shrink, and confirm.

use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::diagnosis::{self, Evidence, Likeness};
use super::outcome::Outcome;
use super::process::Patience;
use super::runner::{Halt, Runner};
use super::shrink::{Effect, Shrinker};
use super::syllabus::{Stage, Syllabus};
use super::{Conclusion, Counterexample, Failure, Findings, Trial, Verdict};
use crate::text::Text;
use crate::text::say::check as say;

/// A solution that is slow on every small case still gets its verdict, unless a count was asked for.
const TIME_FOR_A_STAGE: Duration = Duration::from_secs(20);
const TIME_FOR_PROBES: Duration = Duration::from_secs(10);
/// What a small case gets when a slow run would prove nothing.
const BRIEF_LIMIT: Duration = Duration::from_secs(1);

pub struct Hunt<'a> {
    runner: Runner<'a>,
    syllabus: &'a Syllabus<'a>,
    time_limit: Duration,
    progress: &'a dyn Fn(Text),
    /// Every small case that was run to its end.
    evidence: Vec<Evidence>,
}

impl<'a> Hunt<'a> {
    pub fn new(
        runner: Runner<'a>,
        syllabus: &'a Syllabus<'a>,
        time_limit: Duration,
        progress: &'a dyn Fn(Text),
    ) -> Self {
        Self { runner, syllabus, time_limit, progress, evidence: Vec::new() }
    }

    pub fn run(mut self, findings: &mut Findings) -> Result<Conclusion, Halt> {
        let Some(first) = self.find_failure(findings)? else { return Ok(Conclusion::NoFailure) };
        let is_own = findings.cases.last() == Some(&Stage::Own);
        let mut failure = match first.outcome {
            Outcome::Over(_) => self.pursue_overrun(first)?,
            _ => self.pursue_wrong_result(first, is_own)?,
        };
        let Counterexample { trial, outcome, .. } = &mut failure.example;
        if let Outcome::Crashed(fault) = outcome {
            (self.progress)(say::locating());
            *fault =
                self.runner.locate(&*trial.puzzle, fault.clone(), Patience::of(self.time_limit));
        }
        Ok(Conclusion::Failed(Box::new(failure)))
    }

    fn find_failure(&mut self, findings: &mut Findings) -> Result<Option<Counterexample>, Halt> {
        let patience = Patience::of(self.time_limit);
        let mut spent: FxHashMap<Stage, Duration> = FxHashMap::default();
        for (stage, trial) in self.syllabus.cases() {
            let is_small = matches!(stage, Stage::Known | Stage::Random | Stage::Directed);
            let spent = spent.entry(stage).or_default();
            if is_small && *spent > TIME_FOR_A_STAGE && findings.options.count.is_none() {
                findings.is_cut_short = true;
                continue;
            }
            findings.cases.push(stage);
            let number = findings.cases.len();
            (self.progress)(say::running(number, self.syllabus.count, stage.name()));
            let started = Instant::now();
            let outcome = self.runner.run(&*trial.puzzle, patience)?;
            *spent += started.elapsed();
            if outcome.verdict(&trial.answer) == Verdict::Accepted {
                self.evidence.extend(is_small.then_some(Evidence { trial, outcome }));
                continue;
            }
            (self.progress)(say::confirming(number));
            match self.runner.confirm(trial, patience)? {
                Some(failure) => return Ok(Some(failure)),
                None => findings.flukes += 1,
            }
        }
        Ok(None)
    }

    fn pursue_overrun(&mut self, first: Counterexample) -> Result<Failure, Halt> {
        let waste = diagnosis::wasted_work(&first.trial, &self.evidence);
        let bulk = first.trial.bulk();
        let mut shrinker = Shrinker::new(&mut self.runner, self.progress);
        let example = shrinker.shrink_overrun(first, self.time_limit)?;
        let like = waste.into_iter().filter(|like| like.shows_on(&example.trial, &example.outcome));
        let shrinking = shrinker.effect(example.trial.bulk() != bulk);
        Ok(Failure { like: like.collect(), example, shrinking })
    }

    fn pursue_wrong_result(
        &mut self,
        first: Counterexample,
        is_own: bool,
    ) -> Result<Failure, Halt> {
        let found = Evidence { trial: first.trial.clone(), outcome: first.outcome.clone() };
        self.evidence.push(found.clone());
        let mut like = self.diagnose()?;

        // Shrinking can get stuck, so it starts from several failures, unless the user brought one.
        let failures = if is_own { std::slice::from_ref(&found) } else { &self.evidence };
        let fails_as = |like: Option<&Likeness>, trial: &Trial, outcome: &Outcome| {
            outcome.fails_like(&found.outcome, &trial.answer)
                && like.is_none_or(|like| like.shows_on(trial, outcome))
        };
        let kept = like.iter().find(|&like| {
            failures.iter().rev().any(|it| fails_as(Some(like), &it.trial, &it.outcome))
        });
        let is_alike = |trial: &Trial, outcome: &Outcome| fails_as(kept, trial, outcome);
        let alike = failures.iter().filter(|it| is_alike(&it.trial, &it.outcome));
        let mut starts: Vec<&Trial> = alike.map(|it| &it.trial).collect();
        starts.sort_by_cached_key(|trial| trial.bulk());
        starts.dedup_by_key(|trial| trial.puzzle.parameters());
        starts.truncate(if self.runner.is_quick() { 4 } else { 1 });

        let is_small = found.trial.is_small();
        let limit = if is_small { self.time_limit.min(BRIEF_LIMIT) } else { self.time_limit };
        let mut shrinker = Shrinker::new(&mut self.runner, self.progress);
        let smallest = shrinker.smallest(&starts, limit, &is_alike)?;
        // A larger input is worth it only if the first does not show the mistake.
        let is_first_alike = is_alike(&found.trial, &found.outcome);
        let smallest = smallest.filter(|it| it.bulk() <= first.trial.bulk() || !is_first_alike);
        let unshrunk = shrinker.effect(false);
        let confirmed = match smallest {
            Some(smallest) => self.runner.confirm(smallest, Patience::of(self.time_limit))?,
            None => None,
        };
        let example = confirmed.unwrap_or(first);
        like.retain(|like| like.shows_on(&example.trial, &example.outcome));
        let shrinking =
            Effect { is_smaller: example.trial.bulk() != found.trial.bulk(), ..unshrunk };
        Ok(Failure { example, like, shrinking })
    }

    fn diagnose(&mut self) -> Result<Vec<Likeness>, Halt> {
        (self.progress)(say::diagnosing());
        let count = if self.runner.is_quick() { 100 } else { 30 }.min(self.syllabus.count.max(30));
        self.gather(self.syllabus.probes(count))?;
        let suspects =
            diagnosis::diagnose(&self.evidence).iter().map(|like| like.mistake).collect();
        self.gather(self.syllabus.tiebreakers(suspects))?;
        Ok(diagnosis::diagnose(&self.evidence))
    }

    /// Adds what the solution does on `trials` to the evidence, until it is slow.
    fn gather(&mut self, trials: impl Iterator<Item = Trial>) -> Result<(), Halt> {
        let deadline = Some(Instant::now() + TIME_FOR_PROBES);
        let patience = Patience { limit: self.time_limit.min(BRIEF_LIMIT), deadline };
        for trial in trials {
            let outcome = self.runner.run(&*trial.puzzle, patience)?;
            if matches!(outcome, Outcome::Over(_)) || patience.is_spent() {
                break;
            }
            self.evidence.push(Evidence { trial, outcome });
        }
        Ok(())
    }
}

//! One search, or two in step by visit, under one cursor.
//!
//! The cursor counts the subject's events, and the baseline keeps to the same visit. If the subject
//! ends first it waits, and the cursor goes on to count the baseline's remaining events.

use std::str::FromStr;
use std::sync::Arc;

use super::{SLICE, Timeline};
use crate::puzzle::{Method, Mistake, Puzzle};
use crate::search::{Algorithm, DEFAULT_MAX_NODES, EventKind};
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
    /// The subject, and the baseline if there are two. The subject is the one more in doubt.
    pub fn methods(self, puzzle: &dyn Puzzle) -> Result<(Method, Option<Method>), Text> {
        let first = Method::choose(puzzle, self.algorithm, self.mistake)?;
        let second = match self.rival {
            None => return Ok((first, None)),
            Some(Rival::Algorithm(algorithm)) => Method::choose(puzzle, Some(algorithm), None)?,
            Some(Rival::Mistake(mistake)) => Method::choose(puzzle, self.algorithm, Some(mistake))?,
        };
        let is_sound = |method: Method| method.mistake.is_none() && method.is_exact(puzzle);
        let swapped = is_sound(second) && !is_sound(first);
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

pub struct Playback {
    pub subject: Timeline,
    pub baseline: Option<Timeline>,
    step: u64,
}

impl Playback {
    pub fn new(puzzle: &Arc<dyn Puzzle>, lineup: Lineup) -> Result<Self, Text> {
        let (subject, baseline) = lineup.methods(&**puzzle)?;
        let timeline = |method| Timeline::new(puzzle, method, lineup.max_nodes);
        Ok(Self { subject: timeline(subject), baseline: baseline.map(timeline), step: 0 })
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    /// From left to right.
    pub fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        self.baseline.iter().chain([&self.subject])
    }

    /// The search whose event the cursor is on.
    pub fn active(&self) -> &Timeline {
        self.baseline.as_ref().filter(|_| self.step > self.subject.step()).unwrap_or(&self.subject)
    }

    /// The number of steps that need no more searching.
    pub fn recorded(&self) -> u64 {
        let overtime = |baseline: &Timeline| {
            let visits = self.subject.total().map(|_| self.subject.history.engine().visits())?;
            Some(baseline.history.len() + 1 - baseline.history.visit(visits + 1)?.0)
        };
        self.subject.history.len() + self.baseline.as_ref().and_then(overtime).unwrap_or(0)
    }

    pub fn total(&self) -> Option<u64> {
        self.timelines().all(|timeline| timeline.total().is_some()).then(|| self.recorded())
    }

    pub fn is_at_end(&self) -> bool {
        self.timelines().all(Timeline::is_at_end)
    }

    pub fn seek(&mut self, step: u64) {
        self.subject.seek(step);
        self.step = self.subject.step();
        if let Some(baseline) = &mut self.baseline {
            let abreast = step_abreast(&mut self.subject, baseline);
            baseline.seek(abreast.saturating_add(step - self.step));
            self.step += baseline.step() - abreast;
        }
    }

    /// Goes to `step` if that takes at most one slice of searching, and tells whether it is there.
    pub fn approach(&mut self, step: u64) -> bool {
        let baseline_lags = self.baseline.as_ref().is_some_and(|baseline| {
            let visits = self.subject.history.at(step).counts().visits;
            baseline.total().is_none() && baseline.history.engine().visits() <= visits
        });
        let free = if baseline_lags { self.step } else { self.recorded() };
        self.seek(step.min(free + SLICE));
        self.step == step || self.is_at_end()
    }

    /// The step of the next visit, or else the end.
    pub fn next_visit(&mut self) -> u64 {
        let cursor = self.step;
        let timeline = match &mut self.baseline {
            Some(baseline) if self.subject.is_at_end() => baseline,
            _ => &mut self.subject,
        };
        let next = timeline.visit_step(timeline.now().counts.visits + 1);
        cursor + next.unwrap_or(timeline.history.len()) - timeline.step()
    }

    /// The step of the last visit before the cursor, or else 0.
    pub fn previous_visit(&self) -> u64 {
        let back_to_visit = |timeline: &Timeline| {
            let visits = timeline.history.at(timeline.step().saturating_sub(1)).counts().visits;
            timeline.step() - timeline.history.visit(visits).map_or(0, |(step, _)| step)
        };
        let overtime = self.step - self.subject.step();
        match back_to_visit(self.active()) {
            back if overtime > 0 => self.step - back.min(overtime),
            back => self.step - back,
        }
    }
}

/// The step of `baseline` that is as far into the same visit as `subject` is.
fn step_abreast(subject: &mut Timeline, baseline: &mut Timeline) -> u64 {
    let (step, visits) = (subject.step(), subject.now().counts.visits);
    let last = baseline.visit_step(visits + 1).map_or(baseline.history.len(), |next| next - 1);
    subject.extend_to(step + 1);
    let goes_on =
        subject.history.record(step + 1).is_some_and(|next| next.kind != EventKind::Visit);
    match (subject.history.visit(visits), baseline.history.visit(visits)) {
        (None, _) => step.min(last),
        (Some((began, _)), Some((also_began, _))) if goes_on => {
            (also_began + step - began).min(last)
        }
        _ => last,
    }
}

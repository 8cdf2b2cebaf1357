//! Looking for the nearest step at which a breakpoint is hit.

use std::ops::RangeInclusive;
use std::task::Poll;

use super::{Breakpoint, SLICE, Timeline};

#[derive(Clone, Copy, Debug)]
pub struct Scan {
    /// The last step that has been looked at.
    reached: u64,
    is_forward: bool,
}

impl Scan {
    /// A scan that leaves out `step` itself.
    pub fn from(step: u64, is_forward: bool) -> Self {
        Self { reached: step, is_forward }
    }

    pub fn reached(self) -> u64 {
        self.reached
    }

    pub fn is_forward(self) -> bool {
        self.is_forward
    }

    pub fn advance(&mut self, timeline: &mut Timeline, among: &[Breakpoint]) -> Poll<Option<u64>> {
        let from = self.reached;
        let (hit, is_over) = if self.is_forward {
            self.reached = from.saturating_add(SLICE);
            timeline.extend_to(self.reached);
            let is_over = timeline.total().is_some_and(|total| self.reached >= total);
            (timeline.hits(from + 1..=self.reached, among).next(), is_over)
        } else {
            self.reached = from.saturating_sub(SLICE);
            (timeline.hits(self.reached..=from.saturating_sub(1), among).last(), self.reached <= 1)
        };
        if hit.is_some() || is_over { Poll::Ready(hit) } else { Poll::Pending }
    }
}

impl Timeline {
    /// The recorded `steps` at which one of the breakpoints is hit.
    pub fn hits(
        &self,
        steps: RangeInclusive<u64>,
        among: &[Breakpoint],
    ) -> impl Iterator<Item = u64> {
        let first =
            (!among.is_empty() && *steps.start() <= self.history.len()).then_some(*steps.start());
        let records = first.into_iter().flat_map(|first| self.history.replay(first));
        records
            .take_while(move |record| record.step <= *steps.end())
            .filter(|&record| among.iter().any(|point| point.is_hit(record, self.rules())))
            .map(|record| record.step)
    }
}

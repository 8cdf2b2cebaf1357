//! Whatever moves the cursor over time: running, seeking far, and scanning for a mark.

use std::task::Poll;
use std::time::Duration;

use super::{Mode, QUIET, Reply, Viewer};
use crate::text::Text;
use crate::text::say::screen as say;
use crate::timeline::{Playback, SLICE, Scan, Target};
use crate::tui::action::{Action, Way};

/// In events a second. Past the last, the search runs as fast as it can.
const SPEEDS: [u32; 11] = [1, 2, 4, 8, 16, 32, 100, 500, 5_000, 50_000, 500_000];
const FRAME: Duration = Duration::from_millis(30);
const TOUR_PACE: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug)]
pub enum Motion {
    Paused,
    /// With the time that has not yet been spent on events.
    Running(Duration),
    /// Running in a recording, which keeps its own time.
    Filmed,
    Seeking(u64),
    Scanning(Scan),
    /// Searching to the end, so that this action can be carried out.
    Finishing(Action),
}

pub enum Tick {
    Idle,
    Changed(Reply),
    Ready(Action),
}

/// The slowest speed at which the whole search takes at most a minute or two, but not the slowest.
pub(super) fn speed_for(playback: &Playback) -> usize {
    let events = playback.total().unwrap_or(u64::MAX);
    SPEEDS.partition_point(|&speed| u64::from(speed) * 90 < events).clamp(1, SPEEDS.len() - 2)
}

impl Viewer {
    pub fn speed_name(&self) -> Text {
        SPEEDS.get(self.speed).map_or_else(say::full_speed, |&speed| say::per_second(speed))
    }

    pub(super) fn change_speed(&mut self, way: Way) -> Text {
        self.speed = way.shift(self.speed, 1, SPEEDS.len() + 1);
        if let Motion::Running(unspent) = &mut self.motion {
            *unspent = Duration::ZERO;
        }
        say::speed_is(self.speed_name())
    }

    /// The time that one event or move takes while running.
    fn pace(&self) -> Duration {
        let pace = SPEEDS.get(self.speed).map_or(Duration::ZERO, |&n| Duration::from_secs(1) / n);
        match &self.mode {
            Mode::Tour(tour) if tour.route.legs.len() < 60 => TOUR_PACE,
            Mode::Tour(_) => pace.max(FRAME),
            _ => pace,
        }
    }

    /// How long nothing will change by itself. `None` means for ever.
    pub fn patience(&self) -> Option<Duration> {
        match self.motion {
            _ if self.is_inspecting() => Some(Duration::ZERO),
            Motion::Paused => None,
            Motion::Running(unspent) if !self.pace().is_zero() => {
                Some(self.pace().max(FRAME).saturating_sub(unspent))
            }
            _ => Some(Duration::ZERO),
        }
    }

    fn is_inspecting(&self) -> bool {
        self.inspection.as_ref().is_some_and(|found| !found.is_done(&self.playback.subject))
    }

    pub fn seek(&mut self, step: u64) {
        self.camera.follow();
        let has_arrived = self.playback.approach(step);
        self.motion = if has_arrived { Motion::Paused } else { Motion::Seeking(step) };
    }

    /// Shows `step` as a run would that something else keeps the time of.
    pub fn pose(&mut self, step: u64, is_running: bool) {
        self.playback.seek(step);
        self.motion = if is_running { Motion::Filmed } else { Motion::Paused };
    }

    /// Whether every search has ended. If not, `action` is taken again when they have.
    pub fn finish_for(&mut self, action: Action) -> bool {
        let is_finished = self.playback.advance();
        self.motion = if is_finished { Motion::Paused } else { Motion::Finishing(action) };
        is_finished
    }

    pub(super) fn go(&mut self, target: Target) -> Reply {
        self.mode = Mode::Search;
        match target {
            Target::Step(step) => self.seek(step),
            Target::End => self.seek(u64::MAX),
            Target::Moment if !self.playback.is_on_trial() => return Err(say::nothing_on_trial()),
            Target::Moment => {
                if self.finish_for(Action::Go(target)) {
                    self.seek(self.playback.moment().unwrap_or(u64::MAX));
                }
            }
        }
        QUIET
    }

    pub(super) fn run_or_pause(&mut self) {
        if !matches!(self.motion, Motion::Paused) {
            self.motion = Motion::Paused;
            return;
        }
        match &mut self.mode {
            Mode::Tour(tour) if tour.is_over() => tour.at = 0,
            Mode::Search if self.playback.is_at_end() => return,
            _ => {}
        }
        self.camera.follow();
        // The first event comes at once, so that the key is seen to work.
        self.motion = Motion::Running(self.pace());
    }

    pub(super) fn seek_mark(&mut self, way: Way) -> Reply {
        if self.breakpoints.is_empty() {
            return self.go(Target::Moment).map_err(|_| say::no_marks());
        }
        if !self.playback.is_on_trial() || self.finish_for(Action::Mark(way)) {
            self.motion = Motion::Scanning(Scan::from(self.playback.step(), way == Way::Forward));
        }
        QUIET
    }

    /// Does what `elapsed` has made due, or one slice of long work.
    pub fn tick(&mut self, elapsed: Duration) -> Tick {
        let was_inspecting = self.is_inspecting();
        if let Some(inspection) = self.inspection.as_mut().filter(|_| was_inspecting) {
            inspection.advance(&self.playback.subject);
        }
        match &mut self.motion {
            Motion::Paused | Motion::Filmed => {}
            Motion::Running(unspent) => {
                *unspent += elapsed;
                if let Some(reply) = self.run_on() {
                    return Tick::Changed(reply);
                }
            }
            &mut Motion::Seeking(step) => {
                self.seek(step);
                return Tick::Changed(QUIET);
            }
            Motion::Scanning(scan) => {
                let way = if scan.is_forward() { Way::Forward } else { Way::Back };
                return Tick::Changed(
                    match scan.advance(&mut self.playback.subject, &self.breakpoints) {
                        Poll::Ready(hit) => self.land_on_mark(hit, way),
                        Poll::Pending => QUIET,
                    },
                );
            }
            &mut Motion::Finishing(action) => {
                return if self.finish_for(action) {
                    Tick::Ready(action)
                } else {
                    Tick::Changed(QUIET)
                };
            }
        }
        if was_inspecting { Tick::Changed(QUIET) } else { Tick::Idle }
    }

    /// `None` if no event is due yet.
    fn run_on(&mut self) -> Option<Reply> {
        let pace = self.pace();
        let Motion::Running(unspent) = &mut self.motion else { return None };
        let due = unspent.as_nanos().checked_div(pace.as_nanos()).unwrap_or(u128::MAX);
        let due = u32::try_from(due.min(SLICE.into())).ok().filter(|&due| due > 0)?;
        *unspent = unspent.saturating_sub(pace * due).min(pace);

        if let Mode::Tour(tour) = &mut self.mode {
            tour.at = (tour.at + 1).min(tour.route.legs.len());
            if tour.is_over() {
                self.motion = Motion::Paused;
            }
            return Some(QUIET);
        }
        let steps = self.playback.step() + 1..=self.playback.step() + u64::from(due);
        self.playback.subject.extend_to(*steps.end());
        let hit = self.playback.subject.hits(steps.clone(), &self.breakpoints).next();
        self.playback.seek(hit.unwrap_or(*steps.end()));
        if hit.is_some() || self.playback.is_at_end() {
            self.motion = Motion::Paused;
        }
        Some(Ok(self.hit_here()))
    }

    /// Goes to `hit`, or to the moment at which the search goes wrong if that comes before it.
    fn land_on_mark(&mut self, hit: Option<u64>, way: Way) -> Reply {
        let here = self.playback.step();
        let is_ahead = |&step: &u64| if way == Way::Forward { step > here } else { step < here };
        let marks = hit.into_iter().chain(self.playback.moment().filter(is_ahead));
        self.motion = Motion::Paused;
        let nearest = marks.min_by_key(|step| step.abs_diff(here)).ok_or_else(|| match way {
            Way::Forward => say::no_later_hit(),
            Way::Back => say::no_earlier_hit(),
        })?;
        self.camera.follow();
        self.playback.seek(nearest);
        Ok(self.hit_here())
    }

    /// Which breakpoint the current event hits, if any.
    fn hit_here(&self) -> Text {
        let subject = &self.playback.subject;
        let record = subject.history().record(self.playback.step());
        let hit = record.and_then(|record| {
            self.breakpoints.iter().find(|point| point.is_hit(record, subject.rules()))
        });
        hit.map(|point| say::hit(point.written())).into()
    }
}

//! The event at which a search loses the last best route that it could still have found.
//!
//! The suspect's nodes are followed from the start along best moves only. Each such trail ends in a
//! loss, and the latest of them is the one that matters.

use rustc_hash::FxHashSet;

use super::best_routes::BestRoutes;
use crate::puzzle::{Mistake, Puzzle};
use crate::search::{Cost, Entry, EventKind, Move, NodeId, State};
use crate::text::Text;
use crate::text::say::verdict as say;
use crate::timeline::Timeline;

/// How far a best route is followed to show why the state kept in its place is no substitute.
const LOOK_AHEAD: usize = 10_000;

#[derive(Clone, Copy)]
enum Loss {
    Dropped { lost: Entry, kept: Entry },
    Replaced { lost: Entry, kept: Entry },
    NoSuchMove { from: State, next: Move },
    OtherState { right: State, made: State },
    LeftWaiting(Entry),
}

struct Trails<'a> {
    suspect: &'a Timeline,
    best: BestRoutes<'a>,
    to_follow: Vec<NodeId>,
    latest: Option<(u64, Loss)>,
}

pub fn find(suspect: &Timeline, reference: &Timeline) -> Option<(u64, Text)> {
    let best = BestRoutes::of(reference)?;
    let mut trails = Trails { suspect, best, to_follow: vec![0], latest: None };
    let mut followed = FxHashSet::default();
    while let Some(node) = trails.to_follow.pop() {
        if followed.insert(node) {
            trails.follow(node);
        }
    }
    let (step, loss) = trails.latest?;
    Some((step, Text::sentences([trails.describe(loss), say::lost_here()])))
}

impl Trails<'_> {
    fn puzzle(&self) -> &dyn Puzzle {
        &**self.suspect.puzzle()
    }

    fn lose(&mut self, step: u64, loss: Loss) {
        if self.latest.is_none_or(|(latest, _)| step > latest) {
            self.latest = Some((step, loss));
        }
    }

    /// The trail of `lost` goes on through `kept` if that is just as good, and otherwise ends.
    fn hand_over(&mut self, lost: Entry, kept: Entry, step: u64, otherwise: Loss) {
        if kept.state == lost.state && kept.cost <= lost.cost && !self.best.is_unique {
            self.to_follow.extend(kept.node);
        } else {
            self.lose(step, otherwise);
        }
    }

    fn follow(&mut self, node: NodeId) {
        let history = self.suspect.history();
        let entry = history.engine().node(node);
        let pop = history.popped_at(node).and_then(|step| history.record(step));
        if let Some(visit) = pop.filter(|pop| pop.kind == EventKind::Visit) {
            return self.follow_moves(node, visit.step);
        }
        let newer = history.at(history.len()).holders(entry.state);
        match newer.take_while(|holder| holder.cost < entry.cost).last() {
            Some(kept @ Entry { node: Some(replacement), .. }) => {
                let loss = Loss::Replaced { lost: entry, kept };
                self.hand_over(entry, kept, history.pushed_at(replacement), loss);
            }
            _ => self.lose(history.len(), Loss::LeftWaiting(entry)),
        }
    }

    fn follow_moves(&mut self, node: NodeId, visit_step: u64) {
        let (suspect, history) = (self.suspect, self.suspect.history());
        let from = history.engine().node(node).state;
        for next in self.best.moves_from(from) {
            let mut arrivals = suspect.arrivals_from(node).filter_map(|r| Some((r.step, r.entry?)));
            match arrivals.find(|(_, arrival)| arrival.via == next.via) {
                None => self.lose(visit_step, Loss::NoSuchMove { from, next }),
                Some((step, arrival)) if arrival.state != next.to => {
                    self.lose(step, Loss::OtherState { right: next.to, made: arrival.state });
                }
                Some((_, Entry { node: Some(child), .. })) => self.to_follow.push(child),
                Some((step, lost)) => {
                    let kept = history.at(step).holders(lost.state).next().unwrap_or(lost);
                    self.hand_over(lost, kept, step, Loss::Dropped { lost, kept });
                }
            }
        }
    }

    fn describe(&self, loss: Loss) -> Text {
        let puzzle = self.puzzle();
        let name = |state| puzzle.state_name(state);
        let place = |state| puzzle.place_name(puzzle.place(state));
        let priced = |entry: Entry| say::priced(name(entry.state), puzzle.show_cost(entry.cost));
        let cause =
            || self.suspect.method().mistake.map(Mistake::description).map(say::the_cause).into();
        match loss {
            Loss::Dropped { lost, kept } if lost.state == kept.state && lost.cost == kept.cost => {
                let best = puzzle.answer(Some(&self.suspect.now().route_of(lost)));
                let kept = puzzle.answer(Some(&self.suspect.now().route_to(kept.node)));
                let order = say::second_to_arrive(name(lost.state), &best, &kept);
                Text::sentences([order, cause()])
            }
            Loss::Dropped { lost, kept } if lost.state == kept.state => {
                say::settled_early(priced(lost), puzzle.show_cost(kept.cost))
            }
            Loss::Dropped { lost, kept } => Text::sentences([
                say::dropped_for(place(lost.state), priced(lost), priced(kept)),
                self.why_no_substitute(lost, kept),
            ]),
            Loss::Replaced { lost, kept } => Text::sentences([
                say::replaced_by(place(lost.state), priced(lost), priced(kept)),
                self.why_no_substitute(lost, kept),
            ]),
            Loss::NoSuchMove { from, next } => Text::sentences([
                say::no_such_move(name(from), place(next.to), puzzle.show_cost(next.cost)),
                cause(),
            ]),
            Loss::OtherState { right, made } => {
                Text::sentences([say::other_state(name(right), name(made)), cause()])
            }
            Loss::LeftWaiting(entry) => say::left_waiting(priced(entry)),
        }
    }

    /// The first move of the best route from `lost` that goes otherwise when made from `kept`.
    fn why_no_substitute(&self, lost: Entry, kept: Entry) -> Text {
        let (puzzle, moment) = (self.puzzle(), self.suspect.now());
        let place = |state| puzzle.place_name(puzzle.place(state));
        let (mut ours, mut theirs): ((State, Cost), (State, Cost)) =
            ((lost.state, lost.cost), (kept.state, kept.cost));
        for _ in 0..LOOK_AHEAD {
            if puzzle.is_goal(ours.0) && !puzzle.is_goal(theirs.0) {
                return say::only_it_finishes(puzzle.state_name(lost.state));
            }
            let Some(&next) = self.best.moves_from(ours.0).first() else { break };
            let way = say::way(place(ours.0), place(next.to));
            let moves = puzzle.moves_from(theirs.0);
            let is_parallel = |other: &Move| puzzle.place(other.to) == puzzle.place(next.to);
            match moves.iter().find(|same| same.via == next.via) {
                None if moves.iter().any(is_parallel) => {
                    let (cost, state) = (puzzle.show_cost(next.cost), puzzle.state_name(theirs.0));
                    return say::road_closed_to(way, cost, state);
                }
                None => return say::closed_to(way, puzzle.state_name(theirs.0)),
                Some(same) if same.cost > next.cost => {
                    let (dear, cheap) =
                        (moment.sum(theirs.1, same.cost), moment.sum(ours.1, next.cost));
                    return say::dearer(way, dear, cheap);
                }
                Some(same) => {
                    ours = (next.to, ours.1.saturating_add(next.cost));
                    theirs = (same.to, theirs.1.saturating_add(same.cost));
                }
            }
        }
        Text::EMPTY
    }
}

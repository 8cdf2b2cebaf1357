//! One step of a search, as the shapes that the panes draw.

use super::Timeline;
use super::census::depth;
use crate::puzzle::Puzzle;
use crate::scene::{Fate, Hop, Overlay, Place, Progress, Shade, Slot, Status, Tried};
use crate::search::{
    Cost, Counts, Entry, EventKind, Move, NodeId, NodeStatus, Record, Route, Snapshot, State,
};

/// Of a longer route, only the end is drawn.
const MOST_LEGS: usize = 100_000;
/// How far back to look for a state whose key another state has taken.
const MOST_HOLDERS: usize = 8;

pub struct Moment<'a> {
    pub timeline: &'a Timeline,
    pub snapshot: Snapshot<'a>,
    pub counts: Counts,
    /// Step 0 has none.
    pub record: Option<Record>,
    /// The node being visited, or the goal.
    pub visited: Option<NodeId>,
    /// The state under which the map is drawn.
    pub focus: State,
    peak: Cost,
}

pub fn hop(puzzle: &dyn Puzzle, from: State, to: State, via: u32) -> Hop {
    Hop { from: puzzle.place(from), to: puzzle.place(to), via }
}

pub fn hops(puzzle: &dyn Puzzle, route: &Route) -> Vec<Hop> {
    let drawn = &route.legs[route.legs.len().saturating_sub(MOST_LEGS)..];
    drawn.iter().map(|leg| hop(puzzle, leg.from, leg.to, leg.via)).collect()
}

impl<'a> Moment<'a> {
    pub fn new(timeline: &'a Timeline, step: u64) -> Self {
        let history = timeline.history();
        let (snapshot, record) = (history.at(step), history.record(step));
        let counts = snapshot.counts();
        let visited = match record {
            Some(Record { kind: EventKind::Goal, entry, .. }) => entry.and_then(|goal| goal.node),
            _ => history.visit(counts.visits).map(|(_, node)| node),
        };
        let focus =
            visited.map_or(timeline.rules.start(), |node| history.engine().node(node).state);
        let peak = timeline.census.peak(snapshot.node_count());
        Self { timeline, snapshot, counts, record, visited, focus, peak }
    }

    pub fn rules(&self) -> &'a dyn Puzzle {
        self.timeline.rules()
    }

    pub fn kind(&self) -> Option<EventKind> {
        self.record.map(|record| record.kind)
    }

    pub fn node(&self, node: NodeId) -> Entry {
        self.timeline.history.engine().node(node)
    }

    /// The arrival of this step, unless it is the start's.
    pub fn tried(&self) -> Option<Entry> {
        let arrival = self.record.filter(|record| record.kind.is_arrival())?.entry;
        arrival.filter(|arrival| arrival.parent.is_some())
    }

    pub fn route_to(&self, node: Option<NodeId>) -> Route {
        let engine = self.timeline.history.engine();
        node.map_or(Route::at(self.rules().start()), |node| {
            engine.route_to(node, MOST_LEGS, self.rules())
        })
    }

    /// The route by which `arrival` came, even if it was rejected.
    pub fn route_of(&self, arrival: Entry) -> Route {
        let mut route = self.route_to(arrival.parent);
        if arrival.parent.is_some() {
            let price = arrival.cost.saturating_sub(route.cost());
            route.take(Move::new(arrival.state, price).via(arrival.via));
        }
        route
    }

    /// `route` is the one to the node being visited.
    pub fn overlay(&self, route: &Route) -> Overlay {
        let rules = self.rules();
        if self.kind() == Some(EventKind::Exhausted) {
            return Overlay::default();
        }
        let fate = if self.kind() == Some(EventKind::Reject) { Fate::Dropped } else { Fate::Kept };
        let tried = |to: Entry| Tried { hop: hop(rules, self.focus, to.state, to.via), fate };
        Overlay {
            current: self.visited.map(|_| rules.place(self.focus)),
            tried: self.tried().map(tried),
            route: hops(rules, route),
            solved: self.kind() == Some(EventKind::Goal),
            ..Overlay::default()
        }
    }

    /// Whether `node` will be thrown away when it leaves the frontier.
    pub fn is_stale(&self, node: NodeId) -> bool {
        !self.timeline.history.policy().shares_cost
            && self.snapshot.status(node) == NodeStatus::Replaced
    }

    /// The best entry that `state` has had, and what has become of it.
    pub fn standing(&self, state: State) -> Option<(Entry, Status)> {
        let mut holders = self.snapshot.holders(state).take(MOST_HOLDERS).enumerate();
        let (age, entry) = holders.find(|(_, entry)| entry.state == state)?;
        let status = match entry.node {
            _ if age > 0 => Status::Replaced,
            Some(node) if self.snapshot.is_popped(node) => Status::Visited,
            _ => Status::Queued,
        };
        Some((entry, status))
    }

    fn shown(&self, place: Place) -> impl Iterator<Item = (Entry, Status)> {
        let states = self.rules().states_shown(place, self.focus);
        states.into_iter().filter_map(|state| self.standing(state))
    }
}

impl Progress for Moment<'_> {
    fn slots(&self, place: Place) -> Vec<Slot> {
        let mut shown: Vec<_> = self.shown(place).collect();
        shown.sort_by_key(|(entry, _)| entry.cost);
        let slot = |(entry, status): (Entry, Status)| Slot {
            tag: self.rules().tag(entry.state),
            cost: self.rules().show_cost(entry.cost),
            status,
            current: self.visited.is_some() && entry.state == self.focus,
        };
        shown.into_iter().map(slot).collect()
    }

    fn shade(&self, place: Place) -> Option<Shade> {
        let Timeline { census, history, .. } = self.timeline;
        if self.rules().is_layered() {
            let (entry, status) = self.shown(place).next()?;
            let depth = depth(entry.cost, census.dearest());
            return Some(Shade { visited: status != Status::Queued, depth });
        }
        let pops = self.counts.visits + self.counts.stales;
        census.shade(place, history, &self.snapshot, (pops, self.peak))
    }

    fn census(&self) -> Vec<u32> {
        let Timeline { census, history, .. } = self.timeline;
        census.states_per_place(self.snapshot.node_count(), history, self.rules())
    }

    fn slot_shape(&self) -> (usize, usize) {
        let (slots, tag) = self.rules().slot_shape();
        // The highest cost may be whole where others have decimals.
        let dearest = self.timeline.census.dearest();
        let width = |cost| self.rules().show_cost(cost).len();
        (slots, tag + width(dearest).max(width(dearest.saturating_sub(1))))
    }
}

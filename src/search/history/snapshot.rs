//! The search as it stood after one step. It is two counts, of the nodes and of the pops so far.

use super::{History, makes_node};
use crate::search::{Entry, NodeId, State};

/// How many events of each sort have happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub pushes: u64,
    pub improves: u64,
    pub rejects: u64,
    pub visits: u64,
    pub stales: u64,
    /// The entries in the frontier, stale ones included.
    pub queued: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeStatus {
    Queued,
    Visited,
    /// A cheaper arrival has taken its key, whether or not it has left the frontier.
    Replaced,
}

#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    history: &'a History,
    step: u64,
    nodes: NodeId,
    pops: usize,
}

impl<'a> Snapshot<'a> {
    pub(super) fn new(history: &'a History, step: u64) -> Self {
        let pops = history.log.pops_by(step);
        let (since, older) = match pops.checked_sub(1) {
            Some(pop) => (history.log.step_of(pop), history.nodes_before(pop)),
            None => (1, 0),
        };
        let recent = history.replay(since).take_while(|record| record.step <= step);
        let nodes = older + recent.filter(|record| makes_node(record.kind)).count() as NodeId;
        Self { history, step, nodes, pops }
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    /// How many nodes have been pushed.
    pub fn node_count(&self) -> NodeId {
        self.nodes
    }

    pub fn is_end(&self) -> bool {
        self.history.is_complete() && self.step == self.history.len()
    }

    pub fn counts(&self) -> Counts {
        let log = &self.history.log;
        let (nodes, pops) = (u64::from(self.nodes), self.pops as u64);
        let improves = log.improved_among(self.nodes) as u64;
        let stales = log.stale_among(self.pops) as u64;
        Counts {
            pushes: nodes - improves,
            improves,
            rejects: self.step - nodes - pops - u64::from(self.is_end()),
            visits: pops - stales,
            stales,
            queued: nodes - pops,
        }
    }

    /// The first `count` entries of the frontier, in the order in which they leave it.
    pub fn frontier(&self, count: usize) -> Vec<NodeId> {
        let count = count.min(self.nodes as usize - self.pops);
        let History { engine, log, .. } = self.history;
        let mut nodes: Vec<NodeId> = log.popped_later(self.pops, self.nodes).take(count).collect();
        nodes.extend(engine.frontier.first(count - nodes.len(), self.nodes));
        nodes
    }

    /// What the reached table holds under the key of `state`, then what it held before that.
    pub fn holders(&self, state: State) -> impl Iterator<Item = Entry> + use<'a> {
        self.history.holders(state, self.nodes)
    }

    pub fn is_popped(&self, node: NodeId) -> bool {
        self.history.log.pop_of(node).is_some_and(|pop| pop < self.pops)
    }

    pub fn status(&self, node: NodeId) -> NodeStatus {
        let entry = self.history.engine.node(node);
        if self.holders(entry.state).next().is_some_and(|known| known.cost < entry.cost) {
            NodeStatus::Replaced
        } else if self.is_popped(node) {
            NodeStatus::Visited
        } else {
            NodeStatus::Queued
        }
    }
}

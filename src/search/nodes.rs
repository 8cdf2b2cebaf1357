//! Storage for every push of a search, at ten bytes a node until a number needs more.

#![expect(clippy::cast_possible_truncation, reason = "nodes are numbered in 32 bits")]

use super::rows::Rows;
use super::{Cost, Entry, State};

/// A node's rank in push order.
pub type NodeId = u32;

/// How many nodes to make room for. Room costs nothing until it is used, while growing from nothing
/// leaves holes in the heap.
pub fn likely_nodes(key_count: Option<u64>) -> usize {
    (key_count.unwrap_or(0).min(1 << 20) * 2) as usize
}

/// The nodes of a search: a state, its cost, and the node it was reached from.
#[derive(Debug)]
pub struct Nodes {
    arrivals: Rows<u32, 2>,
    /// How many nodes back the parent lies, which on a grid is never far. The start has 0.
    parents: Rows<u16, 1>,
}

impl Nodes {
    pub fn with_capacity(nodes: usize) -> Self {
        Self { arrivals: Rows::with_capacity(nodes), parents: Rows::with_capacity(nodes) }
    }

    #[inline]
    pub fn len(&self) -> NodeId {
        self.parents.len() as NodeId
    }

    #[inline]
    pub fn push(&mut self, state: State, cost: Cost, parent: Option<NodeId>) -> NodeId {
        let node = self.len();
        self.arrivals.push([state, cost]);
        self.parents.push([(node - parent.unwrap_or(node)).into()]);
        node
    }

    #[inline]
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        let [back] = self.parents.get(node as usize);
        (back > 0).then(|| node - back as NodeId)
    }

    #[inline(always)]
    pub fn get(&self, node: NodeId) -> Entry {
        let [state, cost] = self.arrivals.get(node as usize);
        Entry { state, cost, parent: self.parent(node), node: Some(node), via: 0 }
    }

    /// `node`, its parent, and so on back to the start.
    pub fn lineage(&self, node: NodeId) -> impl Iterator<Item = Entry> {
        std::iter::successors(Some(self.get(node)), |entry| Some(self.get(entry.parent?)))
    }
}

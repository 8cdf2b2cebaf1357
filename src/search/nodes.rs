//! Storage for every push of a search, at 32 bits a number until one needs more.

#![expect(clippy::cast_possible_truncation, reason = "numbers are split into 32-bit halves")]

use super::{Cost, Entry, State};

/// A node's rank in push order.
pub type NodeId = u32;

const NO_PARENT: NodeId = NodeId::MAX;

/// Rows of `N` 64-bit numbers, whose high halves take no room until one of them is set.
#[derive(Debug, Default)]
pub struct Rows<const N: usize> {
    low: Vec<[u32; N]>,
    high: Vec<[u32; N]>,
}

impl<const N: usize> Rows<N> {
    pub fn len(&self) -> usize {
        self.low.len()
    }

    #[inline]
    pub fn push(&mut self, row: [u64; N]) {
        let high = row.map(|number| (number >> 32) as u32);
        if high.iter().any(|&half| half != 0) {
            self.push_high(high);
        }
        self.low.push(row.map(|number| number as u32));
    }

    #[cold]
    fn push_high(&mut self, high: [u32; N]) {
        self.high.resize(self.low.len(), [0; N]);
        self.high.push(high);
    }

    #[inline]
    pub fn get(&self, index: usize) -> [u64; N] {
        let low = self.low[index].map(u64::from);
        match self.high.get(index) {
            None => low,
            Some(high) => std::array::from_fn(|i| low[i] | u64::from(high[i]) << 32),
        }
    }
}

/// The nodes of a search: a state, its cost, and the node it was reached from.
#[derive(Debug, Default)]
pub struct Nodes {
    arrivals: Rows<2>,
    parents: Vec<NodeId>,
}

impl Nodes {
    #[inline]
    pub fn len(&self) -> NodeId {
        self.parents.len() as NodeId
    }

    #[inline]
    pub fn push(&mut self, state: State, cost: Cost, parent: Option<NodeId>) -> NodeId {
        let node = self.len();
        self.arrivals.push([state, cost]);
        self.parents.push(parent.unwrap_or(NO_PARENT));
        node
    }

    #[inline]
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.parents.get(node as usize).copied().filter(|&parent| parent != NO_PARENT)
    }

    #[inline]
    pub fn get(&self, node: NodeId) -> Entry {
        let [state, cost] = self.arrivals.get(node as usize);
        Entry { state, cost, parent: self.parent(node), node: Some(node), via: 0 }
    }

    /// `node`, its parent, and so on back to the start.
    pub fn lineage(&self, node: NodeId) -> impl Iterator<Item = Entry> {
        std::iter::successors(Some(self.get(node)), |entry| Some(self.get(entry.parent?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrow_and_wide_rows_come_back_as_they_went_in() {
        let written = [[1, 2], [1 << 40, 3], [4, 5], [6, u64::MAX], [7, 8]];
        let mut rows = Rows::default();
        for row in written {
            rows.push(row);
        }
        assert_eq!(std::array::from_fn(|index| rows.get(index)), written);
    }
}

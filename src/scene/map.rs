//! The ground that a search walks on, as it looks from one state.

use std::sync::Arc;

/// A room's index, or a cell's index in row-major order, from 0.
pub type Place = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Map {
    Grid(Grid),
    Graph(Graph),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    /// A floor that costs this much to enter.
    Toll(u8),
    /// Key 0 is `a`, and opens door 0, which is `A`.
    Key(u8),
    Door(u8),
    /// Open only to someone who is on water already.
    Water,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rows: u32,
    pub cols: u32,
    /// The number that the puzzle gives its first row and column.
    pub first: u32,
    pub tiles: Arc<[Tile]>,
    pub start: Place,
    pub exits: Vec<Place>,
    /// Bit i is set once key i has been taken, which opens door i.
    pub keys_held: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Road {
    pub from: Place,
    pub to: Place,
    pub time: u64,
}

/// What never changes about a graph, and so all that its layout may depend on.
///
/// The room at place `p` is shown as `p + 1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Network {
    pub rooms: u32,
    pub start: Place,
    pub exit: Place,
    pub roads: Vec<Road>,
    pub traps: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    pub network: Arc<Network>,
    /// Bit i is set while `network.traps[i]` is on.
    pub traps_on: u64,
    /// For each road, whether it now runs from `to` to `from`.
    pub reversed: Vec<bool>,
}

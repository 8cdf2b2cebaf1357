//! What a search adds to a map at one step.

use super::Place;
use crate::search::State;

/// One move on the map. On a graph, `via` is the index of the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub from: Place,
    pub to: Place,
    pub via: u32,
    /// The state in which it arrives.
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Kept,
    Dropped,
    /// The viewer is being asked.
    Unknown,
}

/// The move being tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tried {
    pub hop: Hop,
    pub fate: Fate,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    /// The place being visited.
    pub current: Option<Place>,
    pub tried: Option<Tried>,
    /// The route to `current`. It may pass through a place more than once.
    pub route: Vec<Hop>,
    /// The route is the search's answer.
    pub solved: bool,
    pub selected: Option<Place>,
    /// The places that have a breakpoint.
    pub flagged: Vec<Place>,
    /// A road that is drawn without its direction, because the viewer is being asked for it.
    pub hidden_road: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Queued,
    Visited,
    /// Forgotten by the reached table in favour of another state.
    Replaced,
}

/// The part that a slot plays in one step, from the least to the most worth showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Bystander,
    /// The state in which the route passes the place.
    OnRoute,
    /// What the reached table held when the arrival came.
    Rival,
    /// The state being visited.
    Current,
    /// What the move being tried arrives at, and at what cost.
    Arrival,
}

/// A state of a place at one cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub state: State,
    /// Up to three columns that tell it from the place's other states. It may be empty.
    pub tag: String,
    pub cost: String,
    /// A dropped arrival has none.
    pub status: Option<Status>,
    pub role: Role,
}

/// A reached place seen from far away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shade {
    /// It is not waiting for its first visit, nor for one in the present layer.
    pub visited: bool,
    /// Its cost, from 0 at the start to 1 at the search's present cost.
    pub depth: f32,
}

/// How far the search has come at each place. A pane asks only about the places that it shows.
pub trait Progress {
    /// The reached states of `place` that belong in the picture, cheapest first.
    fn slots(&self, place: Place) -> Vec<Slot>;

    /// The same, with the arrival of this step and its rival, if the move leads to `place`.
    fn slots_with_arrival(&self, place: Place) -> Vec<Slot> {
        self.slots(place)
    }

    /// `None` until the place is reached. Cheap enough to ask for every pixel of an overview.
    fn shade(&self, place: Place) -> Option<Shade>;

    /// How many states of each place have been reached.
    fn census(&self) -> Vec<u32>;

    /// The most slots of any place, and the columns that the widest tag and cost take together.
    /// They do not change from step to step while the history stays the same.
    fn slot_shape(&self) -> (usize, usize);

    /// Whether a state can have `status` at any step of the search.
    fn can_be(&self, status: Status) -> bool;

    /// Whether the search sweeps the map once for each move, on every other cell.
    fn is_layered(&self) -> bool {
        false
    }
}

/// A map that no search has touched.
pub struct Unexplored;

impl Progress for Unexplored {
    fn slots(&self, _place: Place) -> Vec<Slot> {
        Vec::new()
    }

    fn shade(&self, _place: Place) -> Option<Shade> {
        None
    }

    fn census(&self) -> Vec<u32> {
        Vec::new()
    }

    fn slot_shape(&self) -> (usize, usize) {
        (1, 1)
    }

    fn can_be(&self, _status: Status) -> bool {
        false
    }
}

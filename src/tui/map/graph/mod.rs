//! Rooms and roads: the whole maze if it fits, or else one room's roads beside a census of all.

mod arrange;
mod board;
mod census;
mod diagram;
mod fan;
mod placement;
mod roads;
mod rooms;
mod router;
mod spacing;

use std::sync::Arc;

use ratatui::layout::{Position, Rect, Size};

pub use arrange::arrange;
pub use diagram::Diagram;

use self::census::Census;
use self::fan::Fan;
use super::canvas::Canvas;
use super::legend::{self, Entry, Meaning};
use super::{Camera, MapView, Picture};
use crate::puzzle::Direction;
use crate::scene::{Graph, Place, Status};
use crate::text::{Text, say};

pub struct GraphPicture<'a> {
    view: &'a MapView<'a>,
    graph: &'a Graph,
    fits: bool,
    shown: Shown,
}

/// From the furthest view to the closest.
enum Shown {
    Census(Census),
    Whole(Arc<Diagram>),
    Around(Fan, Census),
}

impl<'a> GraphPicture<'a> {
    pub fn new(view: &'a MapView<'a>, graph: &'a Graph, size: Size) -> Self {
        let network = &graph.network;
        let whole = view.camera.diagrams.recall(
            (Arc::clone(network), size),
            |one, other| one.1 == other.1 && (Arc::ptr_eq(&one.0, &other.0) || one.0 == other.0),
            || arrange(network, size).map(Arc::new),
        );
        let fits = whole.is_some();
        let shown = match (whole, view.camera.zoom) {
            (None, ..0) => Shown::Census(Census::new(network.rooms, Rect::from(size))),
            (Some(diagram), ..=0) => Shown::Whole(diagram),
            _ => {
                let (near, all) = census::share(size, network.rooms);
                let hub = view.focus(network.start, network.rooms);
                Shown::Around(Fan::new(view, network, hub, near), Census::new(network.rooms, all))
            }
        };
        Self { view, graph, fits, shown }
    }

    /// Whether the start or the exit is marked by a letter, for want of space for the word.
    fn has_end_letters(&self) -> bool {
        let Shown::Whole(diagram) = &self.shown else { return true };
        let network = &self.graph.network;
        let mut ends =
            diagram.rooms.iter().filter(|(place, _)| [network.start, network.exit].contains(place));
        ends.any(|&room| rooms::caption(network, diagram, room, self.view.lang).is_none())
    }

    fn paint_diagram(&self, diagram: &Diagram, counts: &[u32], canvas: &mut Canvas) {
        let tails = roads::paint(self.view, self.graph, diagram, canvas);
        rooms::paint(self.view, self.graph, diagram, counts, &tails, canvas);
    }
}

impl Picture for GraphPicture<'_> {
    fn paint(&self, canvas: &mut Canvas) {
        let counts = self.view.progress.census();
        match &self.shown {
            Shown::Census(census) => census.paint(self.view, &self.graph.network, &counts, canvas),
            Shown::Whole(diagram) => self.paint_diagram(diagram, &counts, canvas),
            Shown::Around(fan, census) => {
                let near = &mut canvas.part(fan.size.into());
                self.paint_diagram(&fan.diagram, &counts, near);
                fan.paint_remainder(self.view, near);
                census.paint(self.view, &self.graph.network, &counts, canvas);
            }
        }
    }

    fn legend(&self) -> Vec<Entry> {
        use Meaning as M;
        let has_traps = !self.graph.network.traps.is_empty();
        let mut meanings = match &self.shown {
            Shown::Census(_) => vec![M::Census, M::CurrentCell],
            shown => {
                let has_bundle =
                    |diagram: &Diagram| diagram.tracks.iter().any(|track| track.roads.len() > 1);
                let is_bundled = matches!(shown, Shown::Whole(diagram) if has_bundle(diagram));
                let roads = [M::Traps, M::Reversed, M::CurrentRoom, M::RouteLine, M::Tried];
                let rooms =
                    [M::Standing(Status::Queued), M::StateCount, M::Standing(Status::Visited)];
                roads.into_iter().chain(is_bundled.then_some(M::MoreRoads)).chain(rooms).collect()
            }
        };
        meanings.push(M::Solved);
        meanings.extend(self.has_end_letters().then_some(M::Ends));
        if !matches!(self.shown, Shown::Census(_)) {
            meanings.push(M::Standing(Status::Replaced));
        }
        meanings
            .retain(|shown| has_traps || ![M::Traps, M::Reversed, M::StateCount].contains(shown));
        legend::entries(meanings, self.view)
    }

    fn note(&self) -> Text {
        match &self.shown {
            Shown::Census(_) => say::map::all_rooms(self.graph.network.rooms),
            Shown::Whole(_) => Text::EMPTY,
            Shown::Around(fan, _) => Text::list([
                Some(say::map::around(fan.hub + 1)),
                self.view.camera.pin.map(|_| say::map::pinned()),
            ]),
        }
    }

    fn place_at(&self, at: Position) -> Option<Place> {
        match &self.shown {
            Shown::Census(census) => census.room_at(at),
            Shown::Whole(diagram) => diagram.room_at(at),
            Shown::Around(fan, census) => census.room_at(at).or_else(|| fan.diagram.room_at(at)),
        }
    }

    fn neighbour(&self, from: Place, towards: Direction) -> Place {
        let found = match &self.shown {
            Shown::Whole(diagram) => diagram.neighbour(from, towards),
            Shown::Census(census) | Shown::Around(_, census) => census.neighbour(from, towards),
        };
        found.unwrap_or(from)
    }

    fn zoomed(&self, closer: bool) -> Camera {
        let furthest = if self.fits { 0 } else { -1 };
        let mut camera = self.view.camera.with_zoom(furthest + i8::from(closer));
        camera.follow();
        camera
    }

    fn panned(&self, towards: Direction) -> Camera {
        match &self.shown {
            Shown::Around(fan, _) if fan.pages > 1 => {
                let page = match towards {
                    Direction::Up | Direction::Left => fan.page.saturating_sub(1),
                    Direction::Down | Direction::Right => (fan.page + 1).min(fan.pages - 1),
                };
                self.view.camera.pinned(fan.hub, page)
            }
            _ => self.view.camera.clone(),
        }
    }
}

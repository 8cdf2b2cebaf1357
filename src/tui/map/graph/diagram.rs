//! Where rooms and roads lie on the screen. Nothing here changes while a search runs.

use ratatui::layout::{Offset, Position, Rect, Size};

use crate::puzzle::Direction;
use crate::scene::{Network, Place, Road};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    pub rooms: Vec<(Place, Rect)>,
    pub tracks: Vec<Track>,
}

/// A road as it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    /// One road, or parallel ones for which there was no space apart.
    pub roads: Vec<usize>,
    /// From a cell of the border of the road's `from` room to one of its `to` room.
    pub cells: Vec<Position>,
    /// The cells kept for its time, which break its line.
    pub label: Rect,
}

pub fn written_time(road: Road) -> String {
    match road.time {
        time @ ..1_000_000 => time.to_string(),
        time @ ..1_000_000_000 => format!("≈{}M", time / 1_000_000),
        time => format!("≈{}G", time / 1_000_000_000),
    }
}

/// The columns for a time, a mark if there are several roads, and a mark if they may reverse.
pub fn label_width(roads: &[usize], network: &Network) -> u16 {
    let times = roads.iter().map(|&road| written_time(network.roads[road]).chars().count());
    let Road { from, to, .. } = network.roads[roads[0]];
    let may_reverse = network.traps.iter().any(|&trap| trap == from || trap == to);
    times.max().unwrap_or(0) as u16 + u16::from(roads.len() > 1) + u16::from(may_reverse)
}

pub fn step(from: Position, towards: Direction) -> Option<Position> {
    let (down, right) = towards.offset();
    let (x, y) =
        (from.x.checked_add_signed(right as i16)?, from.y.checked_add_signed(down as i16)?);
    Some(Position::new(x, y))
}

/// The direction between two cells of one row or column.
pub fn heading(from: Position, to: Position) -> Direction {
    match (to.x.cmp(&from.x), to.y > from.y) {
        (std::cmp::Ordering::Less, _) => Direction::Left,
        (std::cmp::Ordering::Greater, _) => Direction::Right,
        (_, true) => Direction::Down,
        (_, false) => Direction::Up,
    }
}

impl Diagram {
    pub fn room_at(&self, at: Position) -> Option<Place> {
        self.rooms.iter().find(|(_, frame)| frame.contains(at)).map(|&(room, _)| room)
    }

    /// The nearest room that way, with a preference for one that is straight ahead.
    pub fn neighbour(&self, from: Place, towards: Direction) -> Option<Place> {
        // In half columns and half rows, of which a row is twice as long.
        let middle = |frame: Rect| {
            (i32::from(frame.x + frame.right()), 2 * i32::from(frame.y + frame.bottom()))
        };
        let origin = middle(self.rooms.iter().find(|&&(room, _)| room == from)?.1);
        let (down, right) = towards.offset();
        let distance = |&(room, frame): &(Place, Rect)| {
            let (x, y) = (middle(frame).0 - origin.0, middle(frame).1 - origin.1);
            let (ahead, aside) = (x * right + y * down, (x * down + y * right).abs());
            (ahead > 2).then_some((aside > 2, ahead + aside, room))
        };
        self.rooms.iter().filter_map(distance).min().map(|(.., room)| room)
    }

    pub fn centre(&mut self, size: Size) {
        let cells = self.tracks.iter().flat_map(|track| &track.cells);
        let bounds = (self.rooms.iter().map(|&(_, frame)| frame))
            .chain(self.tracks.iter().map(|track| track.label))
            .chain(cells.map(|cell| Rect::new(cell.x, cell.y, 1, 1)))
            .reduce(Rect::union)
            .unwrap_or_default();
        let shift = |room: u16, used: u16, at: u16| i32::from((room - used) / 2) - i32::from(at);
        let by = Offset::new(
            shift(size.width, bounds.width, bounds.x),
            shift(size.height, bounds.height, bounds.y),
        );
        for (_, frame) in &mut self.rooms {
            *frame += by;
        }
        for track in &mut self.tracks {
            track.label += by;
            for cell in &mut track.cells {
                *cell += by;
            }
        }
    }
}

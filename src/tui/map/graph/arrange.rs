//! Lays a whole maze out: tries several sizes of room and several placements, lays the roads of
//! each, and keeps the tidiest.
//!
//! Effort is counted in the router's visits and never in time, so the result is always the same.

use ratatui::layout::{Rect, Size};
use rustc_hash::FxHashSet;

use super::board::Board;
use super::diagram::{Diagram, Label, Track, heading};
use super::placement::{Placer, Site};
use super::router::{Request, Router};
use crate::scene::Network;

/// Past these a diagram is no longer read at a glance.
const MOST_ROOMS: u32 = 36;
const MOST_ROADS: usize = 54;

/// The sizes of a room, each with how much untidiness it is worth to avoid it.
const ROOM_SIZES: [(Size, usize); 5] = [
    (Size::new(13, 5), 0),
    (Size::new(9, 4), 5),
    (Size::new(7, 4), 9),
    (Size::new(7, 3), 14),
    (Size::new(5, 1), 30),
];
const PLACEMENTS: u64 = 4;
const WIDEST_GAP: Size = Size::new(28, 10);

/// After this many visits the best layout so far will do.
const PATIENCE: u32 = 60_000;
/// After this many with no layout at all, the maze does not fit.
const LAST_HOPE: u32 = 150_000;
/// A maze of up to this many rooms and roads deserves every attempt.
const SMALL: (u32, usize) = (12, 20);

/// `None` if the maze cannot be drawn readably in `size`.
pub fn arrange(network: &Network, size: Size) -> Option<Diagram> {
    if network.rooms > MOST_ROOMS || network.roads.len() > MOST_ROADS {
        return None;
    }
    let is_small = network.rooms <= SMALL.0 && network.roads.len() <= SMALL.1;
    let mut arranger = Arranger::new(network, size);
    let placer = Placer::new(network);
    let mut best: Option<(usize, Diagram)> = None;
    let mut tried = FxHashSet::default();
    for (seed, (room, handicap)) in
        (0..PLACEMENTS).flat_map(|seed| ROOM_SIZES.map(|room| (seed, room)))
    {
        let visits = arranger.router.visits;
        match &best {
            Some(_) if visits > PATIENCE => break,
            None if visits > LAST_HOPE && !is_small => break,
            Some((least, _)) if *least <= handicap => continue,
            _ => {}
        }
        let Some(lattice) = arranger.lattice(room) else { continue };
        let sites = placer.place(lattice, seed);
        let Some((used, frames)) = arranger.spread(&sites, room, seed) else { continue };
        if tried.insert(frames.clone())
            && let Some(tracks) = arranger.connect(used, &frames)
        {
            let score = handicap + untidiness(&tracks);
            if best.as_ref().is_none_or(|(least, _)| score < *least) {
                best = Some((score, Diagram { rooms: (0..).zip(frames).collect(), tracks }));
            }
        }
    }
    let (_, mut diagram) = best?;
    diagram.centre(size);
    Some(diagram)
}

struct Arranger<'a> {
    network: &'a Network,
    size: Size,
    label_widths: Vec<u16>,
    /// The least gaps between rooms: an arrowhead at each end, and a label.
    gap: Size,
    router: Router,
}

impl<'a> Arranger<'a> {
    fn new(network: &'a Network, size: Size) -> Self {
        let label_widths: Vec<u16> =
            network.roads.iter().map(|&road| Label::of(road, network).width()).collect();
        let gap = Size::new(label_widths.iter().max().unwrap_or(&1) + 3, 3);
        Self { network, size, label_widths, gap, router: Router::default() }
    }

    /// The columns and rows of rooms that there is space for, if they are enough.
    fn lattice(&self, room: Size) -> Option<Site> {
        let rooms = self.network.rooms as i32;
        let fitting = |space: u16, room: u16, gap: u16| {
            ((i32::from(space) + i32::from(gap)) / i32::from(room + gap)).min(rooms)
        };
        // A large room looks right only with long roads.
        let air = room.height.saturating_sub(4);
        let cols = fitting(self.size.width, room.width, self.gap.width + 5 * air).min(8);
        let rows = fitting(self.size.height, room.height, self.gap.height + 2 * air).min(6);
        (cols * rows >= rooms).then_some((cols, rows))
    }

    /// A room with many roads needs longer sides.
    fn room_size(&self, room: u32, least: Size, seed: u64) -> Size {
        let ends = self.network.roads.iter().flat_map(|road| [road.from, road.to]);
        let extra = (ends.filter(|&end| end == room).count() as u16).saturating_sub(6);
        let width = least.width + if least.height == 1 && self.network.rooms > 9 { 2 } else { 0 };
        match seed % 2 {
            _ if least.height == 1 => Size::new(width + extra / 2 * 2, 1),
            0 => Size::new(width + extra / 2 * 2, least.height + extra / 4),
            _ => Size::new(width + extra / 4 * 2, least.height + extra / 2),
        }
    }

    /// The size used, and the frame of each room.
    fn spread(&self, sites: &[Site], room: Size, seed: u64) -> Option<(Size, Vec<Rect>)> {
        let sizes = (0..self.network.rooms).map(|index| self.room_size(index, room, seed));
        let (across, down): (Vec<_>, Vec<_>) = sites
            .iter()
            .zip(sizes)
            .map(|(site, size)| ((site.0, size.width), (site.1, size.height)))
            .unzip();
        // The more roads there are for each room, the more must go around the outside.
        let is_dense = self.network.roads.len() * 2 > self.network.rooms as usize * 3;
        let margin = 1 + u16::from(is_dense) + u16::from(seed >= 2);
        let (width, xs) =
            distribute(&across, self.size.width, self.gap.width..=WIDEST_GAP.width, margin)?;
        let (height, ys) =
            distribute(&down, self.size.height, self.gap.height..=WIDEST_GAP.height, margin)?;
        let frame = |room: usize| Rect::new(xs[room], ys[room], across[room].1, down[room].1);
        Some((Size::new(width, height), (0..sites.len()).map(frame).collect()))
    }

    /// Lays the short roads first. One that finds no way goes first in the next attempt.
    fn connect(&mut self, size: Size, frames: &[Rect]) -> Option<Vec<Track>> {
        const ATTEMPTS: usize = 3;
        let mut requests: Vec<Request> =
            (self.network.roads.iter().zip(&self.label_widths).enumerate())
                .map(|(road, (ends, &label_width))| {
                    let (from, to) = (frames[ends.from as usize], frames[ends.to as usize]);
                    Request { road, from, to, label_width }
                })
                .collect();
        requests.sort_by_key(|Request { from, to, .. }| {
            let across = (from.x + from.right()).abs_diff(to.x + to.right()) / 2;
            let down = (from.y + from.bottom()).abs_diff(to.y + to.bottom()) / 2;
            (from == to || across > 0 && down > 0, across + 2 * down)
        });
        let empty = Board::new(size, frames);
        for _ in 0..ATTEMPTS {
            let mut board = empty.clone();
            let lay =
                |request| self.router.route(&board, request).inspect(|track| board.lay(track));
            let tracks: Vec<Track> = requests.iter().map_while(lay).collect();
            match tracks.len() {
                laid if laid == requests.len() => return Some(tracks),
                0 => break,
                stuck => requests[..=stuck].rotate_right(1),
            }
        }
        None
    }
}

/// Spreads lines of rooms along one axis, given each room's line and length. A margin is `margin`
/// quarters of a gap. Gives the length used and where each room begins.
fn distribute(
    rooms: &[(i32, u16)],
    space: u16,
    gaps: std::ops::RangeInclusive<u16>,
    margin: u16,
) -> Option<(u16, Vec<u16>)> {
    let lines = rooms.iter().map(|room| room.0).max()? as u16 + 1;
    let thickness = |line| rooms.iter().filter(|room| room.0 == line).map(|room| room.1).max();
    let thicknesses: Vec<u16> = (0..lines.into()).filter_map(thickness).collect();
    let slack = space.checked_sub(thicknesses.iter().sum())?;
    let share = u32::from(slack) * 2 / u32::from(2 * (lines - 1) + margin);
    let gap = share.clamp((*gaps.start()).into(), (*gaps.end()).into()) as u16;
    let outside = slack.checked_sub(gap * (lines - 1))?.min(2 * gaps.end());
    let begin = |&(line, length): &(i32, u16)| {
        let before: u16 = thicknesses[..line as usize].iter().map(|thick| thick + gap).sum();
        outside / 2 + before + (thicknesses[line as usize] - length) / 2
    };
    Some((space - slack + gap * (lines - 1) + outside, rooms.iter().map(begin).collect()))
}

/// Counts bends, and crossings as several bends each.
fn untidiness(tracks: &[Track]) -> usize {
    let bends = (tracks.iter().flat_map(|track| track.cells.windows(3)))
        .filter(|cells| heading(cells[0], cells[1]) != heading(cells[1], cells[2]));
    let mut seen = FxHashSet::default();
    let open_road = tracks.iter().flat_map(|track| &track.cells[1..track.cells.len() - 1]);
    bends.count() + 4 * open_road.filter(|&cell| !seen.insert(cell)).count()
}

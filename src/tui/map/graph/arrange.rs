//! Lays a whole maze out: tries several sizes of room and several placements, lays the roads of
//! each, and keeps the tidiest.
//!
//! Effort is counted in the router's visits and never in time, so the result is always the same.

use ratatui::layout::{Rect, Size};
use rustc_hash::FxHashSet;

use super::board::Board;
use super::diagram::{Diagram, Track, heading, label_width};
use super::placement::{Placer, Site};
use super::router::{Request, Router};
use super::spacing::Spacing;
use crate::scene::Network;

/// Past these a diagram is no longer read at a glance.
const MOST_ROOMS: u32 = 36;
const MOST_ROADS: usize = 54;
/// The most rooms and roads of a maze that is worth more effort.
const SMALL: (u32, usize) = (12, 20);

/// The sizes of a room, each with how many bends it is worth to avoid it.
const BOXES: [(Size, usize); 4] =
    [(Size::new(13, 5), 0), (Size::new(9, 4), 2), (Size::new(7, 4), 8), (Size::new(7, 3), 12)];
const LINES: [(Size, usize); 1] = [(Size::new(5, 1), 0)];
const PLACEMENTS: u64 = 6;
const ROUNDS: usize = 24;

/// After this many visits the best layout so far will do.
const PATIENCE: u32 = 30_000;
/// The most visits for one placement.
const ATTEMPT: u32 = 120_000;
/// After this many with no layout, another way of drawing is tried.
const EFFORT: u32 = 40_000;
/// The same for a small maze in a pane of at least `ROOMY` cells, where it ought to fit.
const UTMOST_EFFORT: u32 = 400_000;
const ROOMY: u32 = 1400;

/// `None` if the maze cannot be drawn readably in `size`.
pub fn arrange(network: &Network, size: Size) -> Option<Diagram> {
    if network.rooms > MOST_ROOMS || network.roads.len() > MOST_ROADS {
        return None;
    }
    let is_small = network.rooms <= SMALL.0 && network.roads.len() <= SMALL.1;
    let effort = if is_small && size.area() >= ROOMY { UTMOST_EFFORT } else { EFFORT };
    // Parallel roads share a line only when there is no space for one each.
    let mut ways = vec![bundles(network, usize::MAX)];
    ways.extend([3, 2].map(|least| bundles(network, least)).into_iter().filter(|_| is_small));
    ways.dedup();
    let mut diagram = ways.iter().find_map(|bundles| {
        let tidiest = |sizes| Arranger::new(network, bundles, size).tidiest(sizes, effort);
        tidiest(&BOXES[..]).or_else(|| tidiest(&LINES[..]))
    })?;
    diagram.centre(size);
    Some(diagram)
}

/// The roads of each track, when `least` or more with the same start and end share one.
fn bundles(network: &Network, least: usize) -> Vec<Vec<usize>> {
    let roads = 0..network.roads.len();
    let ends = |road: usize| (network.roads[road].from, network.roads[road].to);
    let bundle = |road: usize| {
        let alike: Vec<usize> = roads.clone().filter(|&other| ends(other) == ends(road)).collect();
        if alike.len() < least { Some(vec![road]) } else { (alike[0] == road).then_some(alike) }
    };
    roads.clone().filter_map(bundle).collect()
}

struct Arranger<'a> {
    /// The maze with one road for each bundle.
    network: Network,
    bundles: &'a [Vec<usize>],
    size: Size,
    label_widths: Vec<u16>,
    /// The least gaps between rooms: an arrowhead at each end, and a label.
    gap: Size,
    router: Router,
}

impl<'a> Arranger<'a> {
    fn new(network: &Network, bundles: &'a [Vec<usize>], size: Size) -> Self {
        let label_widths: Vec<u16> =
            bundles.iter().map(|roads| label_width(roads, network)).collect();
        let gap = Size::new(label_widths.iter().max().unwrap_or(&1) + 3, 3);
        let roads = bundles.iter().map(|roads| network.roads[roads[0]]).collect();
        let network = Network { roads, ..network.clone() };
        Self { network, bundles, size, label_widths, gap, router: Router::default() }
    }

    fn tidiest(mut self, room_sizes: &[(Size, usize)], effort: u32) -> Option<Diagram> {
        if self.is_hopeless() {
            return None;
        }
        let placer = Placer::new(&self.network);
        let mut best: Option<(usize, Diagram)> = None;
        let mut tried = FxHashSet::default();
        let attempts =
            (0..PLACEMENTS).flat_map(|seed| room_sizes.iter().map(move |&room| (seed, room)));
        for (seed, (room, handicap)) in attempts {
            if self.router.visits > if best.is_some() { PATIENCE } else { effort } {
                break;
            }
            let to_beat = best.as_ref().map_or(usize::MAX, |&(score, _)| score);
            let Some(lattice) = self.lattice(room).filter(|_| handicap < to_beat) else { continue };
            let sites = placer.place(lattice, seed);
            let Some((used, frames)) = self.spread(&sites, room, seed) else { continue };
            let budget = if best.is_some() { PATIENCE } else { ATTEMPT.min(effort) };
            if tried.insert(frames.clone())
                && let Some(tracks) = self.connect(used, &frames, budget)
            {
                let score = handicap + untidiness(&sites, &tracks);
                if score < to_beat {
                    best = Some((score, Diagram { rooms: (0..).zip(frames).collect(), tracks }));
                }
            }
        }
        best.map(|(_, diagram)| diagram)
    }

    /// A rough count of the cells that the roads need. The more there are, the longer each is.
    fn is_hopeless(&self) -> bool {
        let shortest: u32 = self.label_widths.iter().map(|&label| u32::from(label) + 3).sum();
        shortest * (self.bundles.len().isqrt() as u32 + 2) > self.size.area()
    }

    /// Whether so many roads meet that some must run between the others and around the outside.
    fn is_dense(&self) -> bool {
        self.network.roads.len() > 12
    }

    /// The columns and rows of rooms that there is space for, if they are enough.
    fn lattice(&self, room: Size) -> Option<Site> {
        let rooms = self.network.rooms as i32;
        let fitting = |space: u16, room: u16, gap: u16| {
            ((i32::from(space) + i32::from(gap)) / i32::from(room + gap)).min(rooms)
        };
        let with_air = |air: u16| {
            let cols = fitting(self.size.width, room.width, self.gap.width + 2 * air).min(8);
            let rows = fitting(self.size.height, room.height, self.gap.height + air).min(6);
            (cols * rows >= rooms).then_some((cols, rows))
        };
        // A large room looks right only with long roads.
        let least = if room.height > 4 { 2 } else { 0 };
        (least..=if self.is_dense() { 4 } else { 2 }).rev().find_map(with_air)
    }

    /// A room with many roads needs longer sides. Odd seeds make it taller, and even ones wider.
    fn room_size(&self, room: u32, least: Size, seed: u64) -> Size {
        let ends = self.network.roads.iter().flat_map(|road| [road.from, road.to]);
        let extra = (ends.filter(|&end| end == room).count() as u16).saturating_sub(5);
        match seed % 2 {
            _ if least.height == 1 => {
                Size::new(least.width + u16::from(self.network.rooms > 9) + extra / 2 * 2, 1)
            }
            0 => Size::new(least.width + extra / 2 * 2, least.height + extra / 5),
            _ => Size::new(least.width + extra / 4 * 2, least.height + extra / 3),
        }
    }

    fn spread(&self, sites: &[Site], room: Size, seed: u64) -> Option<(Size, Vec<Rect>)> {
        let rooms: Vec<Size> =
            (0..self.network.rooms).map(|index| self.room_size(index, room, seed)).collect();
        let has_loop = self.network.roads.iter().any(|road| road.from == road.to);
        let margin = if self.is_dense() || has_loop { 3 } else { 2 } + (seed / 2) as u16;
        Spacing { network: &self.network, size: self.size, least_gap: self.gap, margin }
            .frames(sites, &rooms)
    }

    /// Lays the short roads first, and then lays again those that clash, until none does.
    fn connect(&mut self, size: Size, frames: &[Rect], budget: u32) -> Option<Vec<Track>> {
        let mut requests: Vec<Request> =
            (self.network.roads.iter().zip(self.bundles).zip(&self.label_widths))
                .map(|((ends, roads), &label_width)| {
                    let (from, to) = (frames[ends.from as usize], frames[ends.to as usize]);
                    Request { roads, from, to, label_width }
                })
                .collect();
        requests.sort_by_key(|Request { from, to, .. }| {
            let across = (from.x + from.right()).abs_diff(to.x + to.right()) / 2;
            let down = (from.y + from.bottom()).abs_diff(to.y + to.bottom()) / 2;
            (from == to || across > 0 && down > 0, across + 2 * down)
        });

        let (mut board, deadline) = (Board::new(size, frames), self.router.visits + budget);
        let mut lay = |board: &mut Board, request| {
            let has_time = self.router.visits < deadline;
            has_time.then(|| self.router.route(board, request))?.inspect(|track| board.lay(track))
        };
        let mut tracks: Vec<Track> =
            requests.iter().map(|request| lay(&mut board, request)).collect::<Option<_>>()?;
        for _ in 0..ROUNDS {
            let contested: Vec<_> = tracks.iter().flat_map(|track| board.clashes(track)).collect();
            if contested.is_empty() {
                return Some(tracks);
            }
            board.raise_prices(&contested);
            for (track, request) in tracks.iter_mut().zip(&requests) {
                if !board.clashes(track).is_empty() {
                    board.lift(track);
                    *track = lay(&mut board, request)?;
                }
            }
        }
        None
    }
}

/// Counts bends. A crossing is as bad as several, and so is a maze that does not read across.
fn untidiness(sites: &[Site], tracks: &[Track]) -> usize {
    let bends = (tracks.iter().flat_map(|track| track.cells.windows(3)))
        .filter(|cells| heading(cells[0], cells[1]) != heading(cells[1], cells[2]));
    let mut seen = FxHashSet::default();
    let open_road = tracks.iter().flat_map(|track| &track.cells[1..track.cells.len() - 1]);
    let crossings = open_road.filter(|&cell| !seen.insert(cell));
    let is_upright = sites.iter().map(|site| site.1).max() >= sites.iter().map(|site| site.0).max();
    bends.count() + 4 * crossings.count() + 3 * usize::from(is_upright)
}

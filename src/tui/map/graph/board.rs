//! The cells between the rooms, and the claims that roads have laid on them.
//!
//! Claims may clash for a while. A cell that is fought over grows dearer, until the roads that
//! have another way take it.

use ratatui::layout::{Margin, Position, Rect, Size};

use super::diagram::{Track, heading};
use crate::puzzle::Direction;

const CLASH: u32 = 60;
const CROSSING: u32 = 44;
/// What a cell's price rises by for each round in which it is fought over.
const GRUDGE: u16 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Open,
    /// Next to a room. Only a road of that room may come here, on its way straight out or in.
    Doorstep(Direction),
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Across,
    Down,
    /// A bend or a label, which nothing may cross.
    Whole,
    /// The blank beside a label, which other labels may share.
    Blank,
}

impl Claim {
    pub const fn line(along: Direction) -> Self {
        if along.is_vertical() { Self::Down } else { Self::Across }
    }
}

#[derive(Clone, Copy)]
struct Spot {
    ground: Ground,
    /// How many claims there are of each sort.
    claims: [u8; 4],
    /// The price of running across and of running down, for being close to something.
    crowding: [u8; 2],
    grudge: u16,
}

impl Spot {
    fn clashes(self, claim: Claim) -> u32 {
        let [across, down, whole, blank] = self.claims.map(u32::from);
        match claim {
            Claim::Across => across + whole + blank,
            Claim::Down => down + whole + blank,
            Claim::Whole => across + down + whole + blank,
            Claim::Blank => across + down + whole,
        }
    }
}

pub struct Board {
    size: Size,
    spots: Vec<Spot>,
    /// The price of one clash, which rises from round to round.
    clash: u32,
}

/// The cells just outside a room where a road may end, each with the way out.
pub fn doorsteps(frame: Rect) -> impl Iterator<Item = (Position, Direction)> {
    let inside = frame.inner(Margin::new(1, u16::from(frame.height > 1)));
    let above_and_below = (inside.x..inside.right()).flat_map(move |x| {
        [(x, frame.y.wrapping_sub(1), Direction::Up), (x, frame.bottom(), Direction::Down)]
    });
    let beside = (inside.y..inside.bottom()).flat_map(move |y| {
        [(frame.x.wrapping_sub(1), y, Direction::Left), (frame.right(), y, Direction::Right)]
    });
    above_and_below.chain(beside).map(|(x, y, out)| (Position::new(x, y), out))
}

/// A label claims its cells. Across a vertical line it also claims a blank on each side, so that
/// it touches no other road.
pub fn label_claims(label: Rect, along: Direction) -> impl Iterator<Item = (Position, Claim)> {
    let blanks =
        [label.x.wrapping_sub(1), label.right()].map(|x| (Position::new(x, label.y), Claim::Blank));
    let cells = (label.x..label.right()).map(move |x| (Position::new(x, label.y), Claim::Whole));
    cells.chain(blanks.into_iter().filter(move |_| along.is_vertical()))
}

fn claims(track: &Track) -> Vec<(Position, Claim)> {
    let mut claims = Vec::new();
    let mut labelled = None;
    for cells in track.cells.windows(3) {
        let (at, along) = (cells[1], heading(cells[0], cells[1]));
        if track.label.contains(at) {
            labelled = Some(along);
        } else {
            claims.push((
                at,
                if along == heading(at, cells[2]) { Claim::line(along) } else { Claim::Whole },
            ));
        }
    }
    claims.extend(labelled.into_iter().flat_map(|along| label_claims(track.label, along)));
    claims
}

impl Board {
    pub fn new(size: Size, frames: &[Rect]) -> Self {
        let open = Spot { ground: Ground::Open, claims: [0; 4], crowding: [0; 2], grudge: 0 };
        let mut board = Self { size, spots: vec![open; size.area() as usize], clash: CLASH };
        for &frame in frames {
            board.crowd(frame.outer(Margin::new(4, 3)), [1, 1]);
            board.crowd(frame.outer(Margin::new(2, 2)), [1, 2]);
            for at in frame.outer(Margin::new(1, 1)).positions() {
                board.change(at, |spot| spot.ground = Ground::Closed);
            }
            for (at, out) in doorsteps(frame) {
                board.change(at, |spot| spot.ground = Ground::Doorstep(out));
            }
        }
        board
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub fn index(&self, at: Position) -> Option<usize> {
        let inside = at.x < self.size.width && at.y < self.size.height;
        inside.then(|| usize::from(at.y) * usize::from(self.size.width) + usize::from(at.x))
    }

    fn spot(&self, at: Position) -> Option<Spot> {
        self.index(at).map(|index| self.spots[index])
    }

    pub fn ground(&self, at: Position) -> Ground {
        self.spot(at).map_or(Ground::Closed, |spot| spot.ground)
    }

    /// What it costs to lay `claim` on a cell, beyond the length of the road.
    pub fn price(&self, at: Position, claim: Claim) -> u32 {
        let Some(spot) = self.spot(at) else { return 0 };
        let line = |axis: usize| {
            u32::from(spot.crowding[axis]) + CROSSING * u32::from(spot.claims[1 - axis])
        };
        let nuisance = match claim {
            Claim::Across | Claim::Down => line(claim as usize),
            Claim::Whole | Claim::Blank => 0,
        };
        nuisance + u32::from(spot.grudge) + self.clash * spot.clashes(claim)
    }

    /// The price of the cells for a label that breaks a line at `at`, and those cells.
    pub fn label_space(&self, at: Position, along: Direction, width: u16) -> Option<(u32, Rect)> {
        let lead = match along {
            Direction::Right => 0,
            Direction::Left => width - 1,
            Direction::Up | Direction::Down => (width - 1) / 2,
        };
        let label = Rect::new(at.x.checked_sub(lead)?, at.y, width, 1);
        let price = |(at, claim)| (self.ground(at) == Ground::Open).then(|| self.price(at, claim));
        Some((label_claims(label, along).map(price).sum::<Option<u32>>()?, label))
    }

    pub fn lay(&mut self, track: &Track) {
        self.count(track, 1);
    }

    pub fn lift(&mut self, track: &Track) {
        self.count(track, -1);
    }

    /// The cells where a track that has been laid clashes with another.
    pub fn clashes(&self, track: &Track) -> Vec<Position> {
        let is_shared = |&(at, claim): &(Position, Claim)| {
            self.spot(at).is_some_and(|spot| spot.clashes(claim) > u32::from(claim != Claim::Blank))
        };
        claims(track).into_iter().filter(is_shared).map(|(at, _)| at).collect()
    }

    /// Ends a round, after which these cells were still fought over.
    pub fn raise_prices(&mut self, contested: &[Position]) {
        self.clash += CLASH / 3;
        for &at in contested {
            self.change(at, |spot| spot.grudge += GRUDGE);
        }
    }

    fn count(&mut self, track: &Track, by: i8) {
        for (at, claim) in claims(track) {
            let sort = claim as usize;
            self.change(at, |spot| spot.claims[sort] = spot.claims[sort].wrapping_add_signed(by));
            let cell = Rect::new(at.x, at.y, 1, 1);
            match claim {
                Claim::Across => self.crowd(cell.outer(Margin::new(0, 1)), [by, 0]),
                Claim::Down => {
                    self.crowd(cell.outer(Margin::new(1, 0)), [0, 3 * by]);
                    self.crowd(cell.outer(Margin::new(2, 0)), [0, by]);
                }
                Claim::Whole | Claim::Blank => {}
            }
        }
    }

    fn change(&mut self, at: Position, change: impl FnOnce(&mut Spot)) {
        if let Some(index) = self.index(at) {
            change(&mut self.spots[index]);
        }
    }

    fn crowd(&mut self, part: Rect, by: [i8; 2]) {
        for at in part.positions() {
            self.change(at, |spot| {
                spot.crowding =
                    [0, 1].map(|axis| spot.crowding[axis].wrapping_add_signed(by[axis]));
            });
        }
    }
}

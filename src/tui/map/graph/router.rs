//! Finds the way for one road across a [`Board`], by A*.
//!
//! Here too the place is not the whole state: that is a cell, a heading, and whether the road has
//! passed a space for its label yet.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ratatui::layout::{Position, Rect};

use super::board::{Board, Claim, Ground, doorsteps, label_claims};
use super::diagram::{Track, heading, step};
use crate::puzzle::Direction;
use crate::tui::map::marks::opposite;

const COLUMN: u32 = 2;
const ROW: u32 = 4;
const BEND: u32 = 16;

pub struct Request<'a> {
    pub roads: &'a [usize],
    pub from: Rect,
    pub to: Rect,
    pub label_width: u16,
}

#[derive(Clone, Copy)]
struct Walker {
    at: Position,
    heading: Direction,
    labelled: bool,
}

impl Walker {
    /// The lowest bit tells whether it is labelled.
    fn pack(self, board: &Board) -> Option<usize> {
        Some(board.index(self.at)? * 8 + self.heading as usize * 2 + usize::from(self.labelled))
    }

    fn unpack(board: &Board, state: u32) -> Self {
        let (cell, width) = (state / 8, u32::from(board.size().width));
        let at = Position::new((cell % width) as u16, (cell / width) as u16);
        Self { at, heading: Direction::of(state / 2), labelled: state % 2 == 1 }
    }
}

/// Keeps its tables from road to road, and counts its work.
#[derive(Default)]
pub struct Router {
    /// The least cost of each state, and the state before it. A first state is its own parent.
    reached: Vec<(u32, u32)>,
    is_visited: Vec<bool>,
    /// A priority in the high half and a state in the low half.
    frontier: BinaryHeap<Reverse<u64>>,
    pub visits: u32,
}

impl Router {
    /// The track may clash with others, where that is cheaper than going round.
    pub fn route(&mut self, board: &Board, request: &Request) -> Option<Track> {
        let states = board.size().area() as usize * 8;
        self.reached.clear();
        self.reached.resize(states, (u32::MAX, 0));
        self.is_visited.clear();
        self.is_visited.resize(states, false);
        self.frontier.clear();
        for (at, heading) in doorsteps(request.from) {
            let cost =
                off_centre(request.from, at, heading) + board.price(at, Claim::line(heading));
            self.arrive(board, request, Walker { at, heading, labelled: false }, cost, None);
        }
        while let Some(Reverse(entry)) = self.frontier.pop() {
            let state = entry as u32;
            if std::mem::replace(&mut self.is_visited[state as usize], true) {
                continue;
            }
            let walker = Walker::unpack(board, state);
            if board.ground(walker.at) != Ground::Doorstep(opposite(walker.heading)) {
                self.visit(board, request, walker, state);
            } else if let Some(track) = label(board, request, self.cells(board, state)?) {
                return Some(track);
            }
        }
        None
    }

    fn visit(&mut self, board: &Board, request: &Request, walker: Walker, state: u32) {
        let cost = self.reached[state as usize].0;
        self.visits += 1;
        let may_turn = board.ground(walker.at) == Ground::Open;
        for heading in Direction::ALL {
            let bend = if heading == walker.heading {
                0
            } else if may_turn && heading != opposite(walker.heading) {
                BEND + board.price(walker.at, Claim::Whole)
            } else {
                continue;
            };
            let turned = Walker { heading, ..walker };
            if let Some((next, price)) = pass_label(board, request, turned) {
                self.arrive(board, request, next, cost + bend + price, Some(state));
            }
            if let Some((next, price)) = advance(board, request, turned) {
                self.arrive(board, request, next, cost + bend + price, Some(state));
            }
        }
    }

    fn arrive(
        &mut self,
        board: &Board,
        request: &Request,
        at: Walker,
        cost: u32,
        from: Option<u32>,
    ) {
        let Some(state) = at.pack(board) else { return };
        // To be here with a label already, and as cheaply, is better in every way.
        if !self.is_visited[state] && cost < self.reached[state].0.min(self.reached[state | 1].0) {
            self.reached[state] = (cost, from.unwrap_or(state as u32));
            let priority = cost + estimate(at, request.to);
            self.frontier.push(Reverse(u64::from(priority) << 32 | state as u64));
        }
    }

    /// Every cell from border to border of the way that ends in `state`.
    fn cells(&self, board: &Board, mut state: u32) -> Option<Vec<Position>> {
        let mut walker = Walker::unpack(board, state);
        let mut cells = vec![step(walker.at, walker.heading)?, walker.at];
        loop {
            let parent = self.reached[state as usize].1;
            let before = Walker::unpack(board, parent);
            cells.push(step(walker.at, opposite(walker.heading))?);
            if parent == state {
                cells.reverse();
                return Some(cells);
            }
            while cells.last() != Some(&before.at) {
                cells.push(step(*cells.last()?, opposite(walker.heading))?);
            }
            (state, walker) = (parent, before);
        }
    }
}

/// One step straight on, with its price.
fn advance(board: &Board, request: &Request, walker: Walker) -> Option<(Walker, u32)> {
    let Walker { heading, labelled, .. } = walker;
    let at = step(walker.at, heading)?;
    let is_home = |out| labelled && out == opposite(heading);
    let extra = match board.ground(at) {
        Ground::Open => 0,
        Ground::Doorstep(out) if is_home(out) && request.to.contains(step(at, heading)?) => {
            off_centre(request.to, at, heading)
        }
        _ => return None,
    };
    let length = if heading.is_vertical() { ROW } else { COLUMN };
    Some((Walker { at, ..walker }, length + extra + board.price(at, Claim::line(heading))))
}

/// Straight on to the cell after a label, if there is space for one just ahead.
fn pass_label(board: &Board, request: &Request, mut walker: Walker) -> Option<(Walker, u32)> {
    if std::mem::replace(&mut walker.labelled, true) {
        return None;
    }
    let ahead = step(walker.at, walker.heading)?;
    let (mut spent, _) = board.label_space(ahead, walker.heading, request.label_width)?;
    for _ in 0..=if walker.heading.is_vertical() { 1 } else { request.label_width } {
        let (next, price) = advance(board, request, walker)?;
        (walker, spent) = (next, spent + price);
    }
    Some((walker, spent))
}

/// A road looks best in the middle of a room's side.
fn off_centre(frame: Rect, door: Position, along: Direction) -> u32 {
    if along.is_vertical() {
        door.x.abs_diff(frame.x + frame.width / 2).into()
    } else {
        2 * u32::from(door.y.abs_diff(frame.y + (frame.height - 1) / 2))
    }
}

/// Half as much again as the bare distance, since few cells cost nothing more than that.
fn estimate(walker: Walker, goal: Rect) -> u32 {
    let gap = |at: u16, first: u16, end: u16| i32::from(at.clamp(first, end - 1)) - i32::from(at);
    let right = gap(walker.at.x, goal.x, goal.right());
    let down = gap(walker.at.y, goal.y, goal.bottom());
    let (heading_down, heading_right) = walker.heading.offset();
    let turns = |gap: i32, heading: i32| u32::from(gap != 0 && gap.signum() != heading);
    let length = COLUMN * right.unsigned_abs() + ROW * down.unsigned_abs();
    length * 3 / 2 + BEND * (turns(right, heading_right) + turns(down, heading_down))
}

/// Puts the label in the cheapest space, and of those in the one nearest the middle of the road.
fn label(board: &Board, request: &Request, cells: Vec<Position>) -> Option<Track> {
    let space_at = |index: usize| {
        let along = heading(cells[index - 1], cells[index]);
        let length = if along.is_vertical() { 1 } else { request.label_width.into() };
        let run = cells.get(index - 1..=index + length)?;
        let (price, space) = board.label_space(cells[index], along, request.label_width)?;
        let is_clear = run.windows(2).all(|pair| heading(pair[0], pair[1]) == along)
            && label_claims(space, along).filter(|(at, _)| cells.contains(at)).count() == length;
        is_clear.then(|| ((price, (2 * index + length).abs_diff(cells.len())), space))
    };
    let (_, label) = (2..cells.len() - 2).filter_map(space_at).min_by_key(|&(rank, _)| rank)?;
    let meets_itself = (1..cells.len()).any(|index| cells[..index].contains(&cells[index]));
    (!meets_itself).then_some(Track { roads: request.roads.to_vec(), cells, label })
}

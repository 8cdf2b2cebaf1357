//! Finds the way for one road across a [`Board`], by A*.
//!
//! Here too the place is not the whole state: that is a cell, a heading, and whether the road has
//! passed a space for its label yet.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ratatui::layout::{Margin, Position, Rect};

use super::board::{Board, Ground, doorsteps};
use super::diagram::{Track, heading, step};
use crate::puzzle::Direction;
use crate::tui::map::marks::opposite;

const COLUMN: u32 = 2;
const ROW: u32 = 4;
const BEND: u32 = 16;
const CROSSING: u32 = 50;

pub struct Request {
    pub road: usize,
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

/// Keeps its tables from road to road, and counts its work.
#[derive(Default)]
pub struct Router {
    /// The least cost of each state, and the state before it. A first state is its own parent.
    reached: Vec<(u32, u32)>,
    frontier: BinaryHeap<Reverse<(u32, Reverse<u32>, u32)>>,
    pub visits: u32,
}

impl Router {
    pub fn route(&mut self, board: &Board, request: &Request) -> Option<Track> {
        self.reached.clear();
        self.reached.resize(board.len() * 8, (u32::MAX, 0));
        self.frontier.clear();
        for (at, heading) in doorsteps(request.from) {
            if board.ground(at) == Ground::Doorstep(heading) {
                let cost = off_centre(request.from, at, heading) + board.crowding(at, heading);
                self.arrive(board, request, Walker { at, heading, labelled: false }, cost, None);
            }
        }
        while let Some(Reverse((_, Reverse(cost), state))) = self.frontier.pop() {
            let walker = unpack(board, state);
            if cost > self.reached[state as usize].0 {
                continue;
            }
            if board.ground(walker.at) == Ground::Doorstep(opposite(walker.heading)) {
                return label(board, request, self.cells(board, state)?);
            }
            self.visits += 1;
            let may_turn = board.ground(walker.at) == Ground::Free;
            for heading in Direction::ALL {
                let bend = match heading {
                    _ if heading == walker.heading => 0,
                    _ if may_turn && heading != opposite(walker.heading) => BEND,
                    _ => continue,
                };
                let turned = Walker { heading, ..walker };
                let past_label = pass_label(board, request, turned);
                for (from, spent) in [Some((turned, 0)), past_label].into_iter().flatten() {
                    if let Some((next, price)) = advance(board, request, from) {
                        self.arrive(board, request, next, cost + bend + spent + price, Some(state));
                    }
                }
            }
        }
        None
    }

    fn arrive(
        &mut self,
        board: &Board,
        request: &Request,
        at: Walker,
        cost: u32,
        from: Option<u32>,
    ) {
        let Some(cell) = board.index(at.at) else { return };
        let state = cell as u32 * 8 + at.heading as u32 * 2 + u32::from(at.labelled);
        if cost < self.reached[state as usize].0 {
            self.reached[state as usize] = (cost, from.unwrap_or(state));
            self.frontier.push(Reverse((cost + estimate(at, request.to), Reverse(cost), state)));
        }
    }

    /// Every cell from border to border of the way that ends in `state`.
    fn cells(&self, board: &Board, mut state: u32) -> Option<Vec<Position>> {
        let mut walker = unpack(board, state);
        let mut cells = vec![step(walker.at, walker.heading)?, walker.at];
        loop {
            let parent = self.reached[state as usize].1;
            let before = unpack(board, parent);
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

fn unpack(board: &Board, state: u32) -> Walker {
    let at = board.position(state as usize / 8);
    Walker { at, heading: Direction::of(state / 2), labelled: state % 2 == 1 }
}

/// One step straight on, with its price.
fn advance(board: &Board, request: &Request, walker: Walker) -> Option<(Walker, u32)> {
    let Walker { heading, labelled, .. } = walker;
    let at = step(walker.at, heading)?;
    let extra = match board.ground(at) {
        Ground::Free => 0,
        Ground::Line { vertical } if vertical != heading.is_vertical() => CROSSING,
        Ground::Doorstep(out)
            if labelled && out == opposite(heading) && request.to.contains(step(at, heading)?) =>
        {
            off_centre(request.to, at, heading)
        }
        _ => return None,
    };
    let length = if heading.is_vertical() { ROW } else { COLUMN };
    Some((Walker { at, ..walker }, length + extra + board.crowding(at, heading)))
}

/// Straight on to the last cell of a label, if there is space for one just ahead.
fn pass_label(board: &Board, request: &Request, mut walker: Walker) -> Option<(Walker, u32)> {
    if walker.labelled {
        return None;
    }
    board.label_space(step(walker.at, walker.heading)?, walker.heading, request.label_width)?;
    let mut spent = 0;
    for _ in 0..if walker.heading.is_vertical() { 1 } else { request.label_width } {
        let (next, price) = advance(board, request, walker)?;
        (walker, spent) = (next, spent + price);
    }
    Some((Walker { labelled: true, ..walker }, spent))
}

/// A road looks best in the middle of a room's side.
fn off_centre(frame: Rect, door: Position, along: Direction) -> u32 {
    if along.is_vertical() {
        door.x.abs_diff(frame.x + frame.width / 2).into()
    } else {
        2 * u32::from(door.y.abs_diff(frame.y + (frame.height - 1) / 2))
    }
}

fn estimate(walker: Walker, goal: Rect) -> u32 {
    let gap = |at: u16, first: u16, end: u16| i32::from(at.clamp(first, end - 1)) - i32::from(at);
    let right = gap(walker.at.x, goal.x, goal.right());
    let down = gap(walker.at.y, goal.y, goal.bottom());
    let (heading_down, heading_right) = walker.heading.offset();
    let turns = |gap: i32, heading: i32| u32::from(gap != 0 && gap.signum() != heading);
    let length = COLUMN * right.unsigned_abs() + ROW * down.unsigned_abs();
    length.saturating_sub(ROW) + BEND * (turns(right, heading_right) + turns(down, heading_down))
}

/// Puts the label as near the middle of the road as there is space for it.
fn label(board: &Board, request: &Request, cells: Vec<Position>) -> Option<Track> {
    let space_at = |index: usize| {
        let along = heading(cells[index - 1], cells[index]);
        let length = if along.is_vertical() { 1 } else { request.label_width.into() };
        let run = cells.get(index - 1..=index + length)?;
        let space = board.label_space(cells[index], along, request.label_width)?;
        let around = space.outer(Margin::new(along.is_vertical().into(), 0));
        let is_clear = run.windows(2).all(|pair| heading(pair[0], pair[1]) == along)
            && cells.iter().filter(|&&cell| around.contains(cell)).count() == length;
        is_clear.then(|| ((2 * index + length).abs_diff(cells.len()), space))
    };
    let (_, label) = (2..cells.len() - 2).filter_map(space_at).min_by_key(|&(off, _)| off)?;
    let meets_itself = (1..cells.len()).any(|index| cells[..index].contains(&cells[index]));
    (!meets_itself).then_some(Track { road: request.road, cells, label })
}

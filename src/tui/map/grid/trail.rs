//! The route through the cells in view.

use ratatui::style::Style;

use super::scale::CellShape;
use super::viewport::Viewport;
use crate::puzzle::Direction;
use crate::scene::{Hop, Place};
use crate::search::State;
use crate::tui::map::canvas::Canvas;
use crate::tui::map::marks::{self, Arms, Stroke};

/// A change of row and of column, each by at most one.
type Step = (i32, i32);

/// A set of steps.
#[derive(Clone, Copy, Default)]
struct Steps(u16);

impl Steps {
    fn bit((down, right): Step) -> u16 {
        1 << (3 * down + right + 4)
    }

    fn has(self, step: Step) -> bool {
        self.0 & Self::bit(step) != 0
    }

    fn iter(self) -> impl Iterator<Item = Step> {
        (0..9).map(|index| (index / 3 - 1, index % 3 - 1)).filter(move |&step| self.has(step))
    }
}

/// Every way in which the route passes one cell.
#[derive(Clone, Copy, Default)]
pub struct Passage {
    /// The neighbours that it comes from.
    entries: Steps,
    exits: Steps,
    pub last_exit: Option<Step>,
    pub last_state: Option<State>,
}

impl Passage {
    pub fn is_on_route(self) -> bool {
        self.entries.0 | self.exits.0 != 0
    }

    fn arms(self) -> Arms {
        let sides = Steps(self.entries.0 | self.exits.0);
        Direction::ALL
            .into_iter()
            .filter(|side| sides.has(side.offset()))
            .fold(Arms::default(), Arms::with)
    }
}

pub struct Trail<'a> {
    viewport: &'a Viewport,
    /// For each cell in view, row by row.
    passages: Vec<Passage>,
}

impl<'a> Trail<'a> {
    pub fn new(viewport: &'a Viewport, hops: &[Hop]) -> Self {
        let mut passages = vec![Passage::default(); viewport.rows.len() * viewport.cols.len()];
        let index = |at: (i32, i32)| {
            viewport.holds(at).then(|| at.0 as usize * viewport.cols.len() + at.1 as usize)
        };
        for hop in hops {
            let (mut at, to) = (viewport.offset(hop.from), viewport.offset(hop.to));
            while at != to {
                let step = ((to.0 - at.0).signum(), (to.1 - at.1).signum());
                if let Some(index) = index(at) {
                    passages[index].exits.0 |= Steps::bit(step);
                    passages[index].last_exit = Some(step);
                }
                at = (at.0 + step.0, at.1 + step.1);
                if let Some(index) = index(at) {
                    passages[index].entries.0 |= Steps::bit((-step.0, -step.1));
                    passages[index].last_state = Some(hop.state);
                }
            }
        }
        Self { viewport, passages }
    }

    /// The cells in view, each with its passage.
    pub fn cells(&self) -> impl Iterator<Item = (Place, Passage)> {
        self.viewport.places().zip(self.passages.iter().copied())
    }

    /// Draws a line through the middle of the cells, with arrowheads in the gaps between them.
    pub fn paint(&self, shape: CellShape, stroke: Stroke, ink: Style, canvas: &mut Canvas) {
        let passed = || {
            let on_route = self.cells().filter(|(_, passage)| passage.is_on_route());
            on_route.filter_map(|(place, passage)| Some((self.viewport.space_of(place)?, passage)))
        };
        for (body, passage) in passed() {
            let (x, y) = (body.x + (body.width - 1) / 2, body.y + (body.height - 1) / 2);
            let arms = passage.arms();
            for side in Direction::ALL.into_iter().filter(|&side| arms.has(side)) {
                let (columns, rows) = match side {
                    Direction::Left => (body.x..x, y..y + 1),
                    Direction::Right => (x..body.x + shape.pitch.width, y..y + 1),
                    Direction::Up => (x..x + 1, body.y..y),
                    Direction::Down => (x..x + 1, y..body.y + shape.pitch.height),
                };
                for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
                    canvas.mark(x, y, stroke.straight(side), ink);
                }
            }
            let slant = passage.last_exit.filter(|&(down, right)| down != 0 && right != 0);
            let slant = slant.filter(|_| shape.gap.height == 0);
            canvas.mark(x, y, slant.map_or_else(|| stroke.joining(arms), marks::arrow), ink);
        }
        if shape.gap.height == 0 {
            return;
        }
        for (body, passage) in passed() {
            let beside = |way: i32, first: u16, length: u16, gap: u16| match way {
                -1 => i32::from(first) - i32::from(gap),
                0 => i32::from(first + (length - 1) / 2),
                _ => i32::from(first + length + gap - 1),
            };
            for step in passage.exits.iter() {
                let head = match step {
                    (_, 0) if passage.entries.has(step) => '↕',
                    (0, _) if passage.entries.has(step) && shape.gap.width == 1 => '↔',
                    _ => marks::arrow(step),
                };
                let x = beside(step.1, body.x, body.width, shape.gap.width);
                canvas.mark(x, beside(step.0, body.y, body.height, 1), head, ink);
            }
        }
    }
}

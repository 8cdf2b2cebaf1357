//! Paints the roads of a diagram, each pointing the way that it points now.

use std::cmp::Reverse;

use ratatui::layout::Position;
use ratatui::style::Style;
use rustc_hash::FxHashSet;

use super::diagram::{Diagram, Track, heading, written_time};
use crate::puzzle::Direction;
use crate::scene::{Fate, Graph};
use crate::tui::map::MapView;
use crate::tui::map::canvas::Canvas;
use crate::tui::map::marks::{self, Arms, Stroke};

/// Where a road leaves the border of a room.
pub struct Tail {
    pub at: Position,
    pub towards: Direction,
    pub stroke: Stroke,
}

/// Where two roads cross, the later role passes over the earlier.
#[derive(Clone, Copy)]
enum Role {
    Plain,
    Route,
    Tried(Fate),
    Hidden,
}

pub fn paint(view: &MapView, graph: &Graph, diagram: &Diagram, canvas: &mut Canvas) -> Vec<Tail> {
    let overlay = view.overlay;
    let route: FxHashSet<u32> = overlay.route.iter().map(|hop| hop.via).collect();
    let role = |road: u32| match overlay.tried {
        _ if overlay.hidden_road == Some(road) => (3, Role::Hidden),
        Some(tried) if tried.hop.via == road => (2, Role::Tried(tried.fate)),
        _ if route.contains(&road) => (1, Role::Route),
        _ => (0, Role::Plain),
    };
    // A track of several roads shows the one that matters most, or else the quickest.
    let shown = |track: &Track| {
        let rank = |&road: &usize| (role(road as u32).0, Reverse(graph.network.roads[road].time));
        track.roads.iter().copied().max_by_key(rank)
    };
    let mut tracks: Vec<_> =
        diagram.tracks.iter().filter_map(|track| Some((track, shown(track)?))).collect();
    tracks.sort_by_key(|&(_, road)| role(road as u32).0);
    let paint =
        |(track, road)| paint_track(view, graph, track, (road, role(road as u32).1), canvas);
    tracks.into_iter().filter_map(paint).collect()
}

fn paint_track(
    view: &MapView,
    graph: &Graph,
    track: &Track,
    (road, role): (usize, Role),
    canvas: &mut Canvas,
) -> Option<Tail> {
    let theme = view.theme;
    let is_reversed = graph.reversed[road] && !matches!(role, Role::Hidden);
    let (stroke, ink) = match role {
        Role::Plain if is_reversed => (Stroke::Light, theme.trap),
        Role::Plain => (Stroke::Light, theme.muted),
        Role::Route => (Stroke::of_route(view.overlay), theme.route),
        Role::Tried(fate) => (Stroke::Heavy, marks::verdict(fate, theme).1),
        Role::Hidden => (Stroke::Dashed, theme.tried),
    };
    let mut cells = track.cells.clone();
    if is_reversed {
        cells.reverse();
    }
    for cells in cells.windows(3) {
        let arms = Arms::of(heading(cells[1], cells[0]), heading(cells[1], cells[2]));
        canvas.mark(cells[1].x, cells[1].y, stroke.joining(arms), ink);
    }

    let mut time = written_time(graph.network.roads[road]);
    time.extend((track.roads.len() > 1).then_some(marks::MORE_ROADS));
    let figures = if matches!(role, Role::Plain) && !is_reversed { Style::reset() } else { ink };
    canvas.write(track.label.x, track.label.y, &time, figures);
    if is_reversed {
        canvas.mark(track.label.right() - 1, track.label.y, marks::REVERSED, theme.trap.bold());
    }

    let &[border, first, .., before_head, head, target] = cells.as_slice() else { return None };
    if matches!(role, Role::Hidden) {
        for end in [first, head] {
            canvas.mark(end.x, end.y, marks::ASKED, theme.tried_fill);
        }
        return None;
    }
    let pointed = if matches!(role, Role::Plain) { figures } else { ink };
    canvas.mark(head.x, head.y, marks::arrow(heading(head, target).offset()), pointed);
    if let Role::Tried(fate) = role {
        let is_straight = heading(cells[cells.len() - 4], before_head) == heading(head, target);
        let at =
            if is_straight && !track.label.contains(before_head) { before_head } else { first };
        canvas.mark(at.x, at.y, marks::verdict(fate, theme).0, ink);
    }
    Some(Tail { at: border, towards: heading(border, first), stroke })
}

//! One room in the middle, with its roads fanning out to the rooms that they lead to.
//!
//! Each road has a row and a far room to itself, and keeps them when it is reversed. Roads that do
//! not fit go on further pages, and the page of the move being tried is the one shown.

use ratatui::layout::{Position, Rect, Size};

use super::diagram::{Diagram, Label, Track, heading, step};
use crate::scene::{Network, Place};
use crate::text::say;
use crate::tui::map::MapView;
use crate::tui::map::canvas::{Canvas, digits};

const LONGEST_ROAD: u16 = 24;

pub struct Fan {
    pub hub: Place,
    pub size: Size,
    pub diagram: Diagram,
    pub page: usize,
    pub pages: usize,
    /// How many roads are on earlier pages, and on later ones.
    hidden: (usize, usize),
}

/// The measures that both sides of a fan share.
struct Frame {
    hub: Rect,
    far_room: Size,
    /// The rows from one far room to the next.
    pitch: u16,
    road_length: u16,
    /// Whether roads bend out from a small hub, or else leave a tall one straight.
    bends: bool,
}

impl Fan {
    pub fn new(view: &MapView, network: &Network, hub: Place, size: Size) -> Self {
        let touches =
            |&road: &usize| network.roads[road].from == hub || network.roads[road].to == hub;
        let roads: Vec<usize> = (0..network.roads.len()).filter(touches).collect();
        // A hub has a border above and below its roads, and a line goes to the count of the rest.
        let most = |spare: u16| 2 * usize::from(size.height.saturating_sub(spare).max(1));
        let per_page = if roads.len() <= most(2) { most(2) } else { most(3) };
        let pages = roads.len().div_ceil(per_page).max(1);
        let overlay = view.overlay;
        let wanted = overlay.hidden_road.or(overlay.tried.map(|tried| tried.hop.via));
        let followed = wanted.and_then(|road| roads.binary_search(&(road as usize)).ok());
        let page =
            view.camera.pin.map_or(followed.unwrap_or(0) / per_page, |pin| pin.page).min(pages - 1);
        let shown = roads.chunks(per_page).nth(page).unwrap_or_default();

        let widest =
            shown.iter().map(|&road| Label::of(network.roads[road], network).width()).max();
        let rows = if pages > 1 { per_page / 2 } else { shown.len().div_ceil(2) };
        let space = Size::new(size.width, size.height.saturating_sub((pages > 1).into()));
        let frame = Frame::new(space, rows as u16, digits(network.rooms), widest.unwrap_or(1));
        let mut diagram = Diagram { rooms: vec![(hub, frame.hub)], tracks: Vec::new() };
        let (left, right) = shown.split_at(shown.len() / 2);
        for (side, is_right) in [(left, false), (right, true)] {
            for (row, &road) in (0..).zip(side) {
                let ends = network.roads[road];
                let width = Label::of(ends, network).width();
                let (room, mut cells, label) = frame.spoke(row, side.len() as u16, is_right, width);
                if ends.from != hub {
                    cells.reverse();
                }
                diagram.rooms.push((if ends.from == hub { ends.to } else { ends.from }, room));
                diagram.tracks.push(Track { road, cells, label });
            }
        }
        let earlier = page * per_page;
        Self {
            hub,
            size,
            diagram,
            page,
            pages,
            hidden: (earlier, roads.len() - earlier - shown.len()),
        }
    }

    /// Says what the diagram leaves out.
    pub fn paint_remainder(&self, view: &MapView, canvas: &mut Canvas) {
        let more = |arrow: char, count: usize| {
            (count > 0).then(|| format!("{arrow} {}", say::map::more_roads(count).say(view.lang)))
        };
        let none = self.diagram.tracks.is_empty().then(|| say::map::no_roads().say(view.lang));
        let parts = [more('▲', self.hidden.0), more('▼', self.hidden.1), none];
        let words = parts.into_iter().flatten().collect::<Vec<_>>().join("   ");
        let last_line = Rect::new(0, self.size.height.saturating_sub(1), self.size.width, 1);
        canvas.centred(last_line, &words, view.theme.muted);
    }
}

impl Frame {
    fn new(size: Size, rows: u16, digits: u16, label: u16) -> Self {
        let fitting = [5, 4, 3, 2].into_iter().find(|pitch| rows * pitch <= size.height);
        let pitch = fitting.unwrap_or(1);
        let height = if pitch < 3 { 1 } else { pitch.min(4) };
        let lanes = rows / 2 * 2 + 1;
        let is_wide = size.width >= 3 * (digits + 8) + 2 * (label + 4 + lanes);
        let padding = if is_wide { 4 } else { 0 };
        let far_room = Size::new(digits + 4 + if height > 1 { padding } else { 0 }, height);
        let hub_width = digits + 6 + padding / 2;
        let spare = size.width.saturating_sub(hub_width + 2 * far_room.width) / 2;
        let road_length = spare.clamp(label + 2, LONGEST_ROAD + lanes);
        let bends = road_length >= label + 3 + lanes && pitch > 1;
        let reach = rows.saturating_sub(1) * if bends { 1 } else { pitch } + 3;
        let hub_height = reach.max(size.height.min(5)).max(3);
        let x = (size.width.saturating_sub(hub_width) / 2).max(far_room.width + road_length);
        let hub = Rect::new(x, size.height.saturating_sub(hub_height) / 2, hub_width, hub_height);
        Self { hub, far_room, pitch, road_length, bends }
    }

    /// The far room, the cells from the hub to it, and the label, for one of a side's `rows` roads.
    fn spoke(
        &self,
        row: u16,
        rows: u16,
        is_right: bool,
        label: u16,
    ) -> (Rect, Vec<Position>, Rect) {
        let middle = self.hub.y + (self.hub.height - 1) / 2;
        let spaced = |pitch: u16| (middle + row * pitch).saturating_sub((rows - 1) * pitch / 2);
        let y = spaced(self.pitch);
        let door = if self.bends { spaced(1) } else { y };
        let out = |by: u16| if is_right { self.hub.right() - 1 + by } else { self.hub.x - by };
        // The outermost roads turn first, so that none cross.
        let (turn, end) = (2 + 2 * row.min(rows - 1 - row), self.road_length + 1);
        let turn = if self.bends { turn } else { 0 };
        let mut cells = vec![Position::new(out(0), door)];
        for corner in [(out(turn), door), (out(turn), y), (out(end), y)].map(Position::from) {
            while let Some(&last) = cells.last().filter(|&&last| last != corner) {
                cells.extend(step(last, heading(last, corner)));
            }
        }
        let first_clear = if self.bends { rows / 2 * 2 + 2 } else { 2 };
        let near = first_clear + (end - 1).saturating_sub(first_clear + label) / 2;
        let label = Rect::new(out(near).min(out(near + label - 1)), y, label, 1);
        let Size { width, height } = self.far_room;
        let x = out(end).min(out(end + width - 1));
        (Rect::new(x, y.saturating_sub((height - 1) / 2), width, height), cells, label)
    }
}

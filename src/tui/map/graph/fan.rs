//! One room in the middle, with its roads fanning out to the rooms that they lead to.
//!
//! Each road has a row and a far room to itself, and keeps them when it is reversed. Roads that do
//! not fit go on further pages, and the page of the move being tried is the one shown.

use ratatui::layout::{Position, Rect, Size};

use super::diagram::{Diagram, Track, heading, label_width, step};
use crate::scene::{Network, Place, Road};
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

/// The columns of the widest room number and of the widest label.
#[derive(Clone, Copy)]
struct Widths {
    number: u16,
    label: u16,
}

impl Widths {
    /// A number, one mark and two borders.
    const fn room(self) -> u16 {
        self.number + 3
    }

    /// The least for roads on both sides of the hub.
    const fn two_sided(self) -> u16 {
        3 * self.room() + 2 * (self.label + 2) + 2
    }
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
        let far_end = |road: usize| {
            let Road { from, to, .. } = network.roads[road];
            [(from, to), (to, from)].into_iter().find(|ends| ends.0 == hub).map(|ends| ends.1)
        };
        let roads: Vec<(usize, Place)> =
            (0..network.roads.len()).filter_map(|road| Some((road, far_end(road)?))).collect();
        let widths = Widths {
            number: digits(roads.iter().map(|&(_, room)| room).fold(hub, Place::max) + 1),
            label: roads.iter().map(|&(road, _)| label_width(&[road], network)).max().unwrap_or(1),
        };
        let sides = if size.width >= widths.two_sided() { 2 } else { 1 };

        // A hub has a border above and below its roads, and a line goes to the count of the rest.
        let most = |spare: u16| sides * usize::from(size.height.saturating_sub(spare).max(1));
        let per_page = if roads.len() <= most(2) { most(2) } else { most(3) };
        let pages = roads.len().div_ceil(per_page).max(1);
        let wanted = view.overlay.hidden_road.or(view.overlay.tried.map(|tried| tried.hop.via));
        let followed = roads.iter().position(|&(road, _)| Some(road as u32) == wanted).unwrap_or(0);
        let page = view.camera.pin.map_or(followed / per_page, |pin| pin.page).min(pages - 1);
        let shown = roads.chunks(per_page).nth(page).unwrap_or_default();

        let rows = roads.len().min(per_page).div_ceil(sides) as u16;
        let space = Size::new(size.width, size.height.saturating_sub((pages > 1).into()));
        let frame = Frame::new(space, sides as u16, rows, widths);
        let mut diagram = Diagram { rooms: vec![(hub, frame.hub)], tracks: Vec::new() };
        let (left, right) = shown.split_at(shown.len() * (sides - 1) / 2);
        for (side, is_right) in [(left, false), (right, true)] {
            for (row, &(road, far_room)) in (0..).zip(side) {
                let width = label_width(&[road], network);
                let (room, mut cells, label) = frame.spoke(row, side.len() as u16, is_right, width);
                if network.roads[road].from != hub {
                    cells.reverse();
                }
                diagram.rooms.push((far_room, room));
                diagram.tracks.push(Track { roads: vec![road], cells, label });
            }
        }
        let hidden = (page * per_page, roads.len() - page * per_page - shown.len());
        Self { hub, size, diagram, page, pages, hidden }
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
    fn new(size: Size, sides: u16, rows: u16, widths: Widths) -> Self {
        let pitch = [5, 4, 3, 2].into_iter().find(|pitch| rows * pitch <= size.height).unwrap_or(1);
        let height = if pitch < 3 { 1 } else { pitch.min(4) };
        let lanes = rows / 2 * 2 + 1;
        let spare = size.width.saturating_sub(widths.two_sided() + 2 * (lanes + 1));
        let padding = (spare / 3).min(6);
        let far_room =
            Size::new(widths.room() + if height > 1 { padding } else { padding.min(1) }, height);
        let hub_width = widths.room() + 2 + padding;
        let spare = size.width.saturating_sub(hub_width + sides * far_room.width) / sides;
        let road_length = spare.clamp(widths.label + 2, LONGEST_ROAD + lanes);
        let bends = road_length >= widths.label + 3 + lanes && pitch > 1;
        let reach = rows.saturating_sub(1) * if bends { 1 } else { pitch } + 3;
        let hub_height = reach.max(size.height.min(5));
        let wing = far_room.width + road_length;
        let x = size.width.saturating_sub(hub_width + sides * wing) / 2 + (sides - 1) * wing;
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

//! Where each pane goes. Drawing and the mouse both ask here, and no step of a search moves the map.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout as Split, Margin, Position, Rect, Size};

use super::panes;
use super::viewer::{Mode, Screen, Viewer};
use crate::lesson::pseudocode;
use crate::text;

/// The least height that the map keeps when another pane comes by itself, and when it is asked for.
const ROOMY_MAP: u16 = 24;
const LEAST_MAP: u16 = 12;
const CODE_WIDTH: u16 = 32;
const LEAST_LIST: u16 = 5;
const CHOICES_HEIGHT: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Map,
    State,
    Queue,
    Log,
    Table,
    Code,
    Inspector,
    Answer,
    Route,
    Choices,
}

#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub pane: Pane,
    pub area: Rect,
    /// It shows the left search of a comparison.
    pub is_baseline: bool,
}

#[derive(Default)]
pub struct Layout {
    pub header: Rect,
    pub banner: Rect,
    pub caption: Rect,
    pub panes: Vec<Placed>,
    pub sentence: Rect,
    pub status: Rect,
    pub footer: Rect,
    pub has_legend: bool,
    pub is_side_by_side: bool,
}

/// What a pane's border leaves.
pub fn inside(area: Rect) -> Rect {
    area.inner(Margin::new(1, 1))
}

/// With a free column on each side.
pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

pub fn rows(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// `area` without its last `height` rows, and those rows.
fn cut_bottom(area: Rect, height: u16) -> [Rect; 2] {
    Split::vertical([Fill(1), Length(height)]).areas(area)
}

pub fn centered(area: Rect, size: Size) -> Rect {
    area.centered(Length(size.width), Length(size.height))
}

/// The frame of a page, which leaves the header and the last two lines in view.
pub fn page(screen: Rect) -> Rect {
    let [_, body, _] = Split::vertical([Length(1), Fill(1), Length(2)]).areas(screen);
    centered(body, Size::new(96, body.height))
}

pub fn page_text(screen: Rect) -> Rect {
    padded(inside(page(screen)))
}

impl Layout {
    pub fn of(viewer: &Viewer, screen: Screen) -> Self {
        let Screen { area, look } = screen;
        let is_side_by_side = viewer.playback.baseline.is_some() && !viewer.is_walk();
        let caption = viewer.caption.as_ref().map_or(0, |caption| {
            let lines = text::wrap(&caption.say(look.lang), area.width.saturating_sub(4).into());
            rows(lines.len().max(if viewer.course.is_some() { 3 } else { 0 })).min(area.height / 4)
        });
        let sentence = match area.height {
            ..12 => 1,
            ..24 if caption > 0 => 2 + u16::from(is_side_by_side),
            _ => panes::sentence::height(viewer, padded(area).width, look.lang),
        };
        let banner = rows(viewer.remarks().len()).min(area.height / 12);
        let heights = [
            Length(1),
            Length(banner),
            Length(caption),
            Fill(1),
            Length(sentence),
            Length(1),
            Length(1),
        ];
        let [header, banner, caption, body, sentence, status, footer] =
            Split::vertical(heights).areas(area);
        let mut layout = Self {
            header,
            banner,
            caption,
            sentence: padded(sentence),
            status,
            footer,
            has_legend: !is_side_by_side || body.height >= 28,
            is_side_by_side,
            panes: Vec::new(),
        };
        if is_side_by_side {
            layout.place_both(viewer, body);
        } else {
            let width = (body.width / 10 * 3).clamp(CODE_WIDTH, 46).min(body.width / 2);
            let [main, side] = Split::horizontal([Fill(1), Length(width)]).areas(body);
            layout.place_map(viewer, main, false);
            layout.place_side(viewer, side, screen);
        }
        layout
    }

    fn place(&mut self, pane: Pane, area: Rect, is_baseline: bool) {
        if !area.is_empty() {
            self.panes.push(Placed { pane, area, is_baseline });
        }
    }

    /// The map, and the reached table under it or in its stead.
    fn place_map(&mut self, viewer: &Viewer, area: Rect, is_baseline: bool) {
        let needed = panes::table::size(viewer).filter(|_| !viewer.is_walk());
        let spare = |least| needed.filter(|size| area.height >= size.height + least);
        let height = match viewer.wants_table {
            None => {
                spare(ROOMY_MAP).filter(|size| size.width <= area.width).map(|size| size.height)
            }
            Some(true) => {
                spare(LEAST_MAP).map(|size| size.height).or(needed.and(Some(area.height)))
            }
            Some(false) => None,
        };
        let [map, table] = cut_bottom(area, height.unwrap_or(0));
        self.place(Pane::Map, map, is_baseline);
        self.place(Pane::Table, table, is_baseline);
    }

    fn place_side(&mut self, viewer: &Viewer, side: Rect, screen: Screen) {
        let state = panes::state::height(viewer, side.width, screen.look).min(side.height / 2);
        let code = code_height(viewer);
        let has_room_for = |lists| side.height >= state + code + lists;
        let code =
            if viewer.wants_code.unwrap_or(has_room_for(3 * LEAST_LIST + 2)) { code } else { 0 };
        let is_cramped = code > 0 && !has_room_for(2 * LEAST_LIST);
        let is_answered = viewer.playback.is_at_end() && viewer.playback.subject.answer().is_some();
        let (queue, log) = ((Pane::Queue, Fill(3)), (Pane::Log, Fill(2)));
        let (state, code) = ((Pane::State, Length(state)), (Pane::Code, Length(code)));
        let stack = match (&viewer.mode, viewer.focus) {
            (Mode::Tour(_), _) => vec![state, (Pane::Route, Fill(1))],
            (Mode::Hand(_), _) => vec![state, (Pane::Choices, Fill(1)), (Pane::Route, Fill(1))],
            (Mode::Quiz(_), _) if is_cramped => vec![code, (Pane::Choices, Length(CHOICES_HEIGHT))],
            (Mode::Quiz(_), _) => vec![state, queue, code, (Pane::Choices, Length(CHOICES_HEIGHT))],
            (_, Some(Pane::Map | Pane::Inspector)) => vec![state, (Pane::Inspector, Fill(1))],
            (_, Some(Pane::Log)) if is_cramped => vec![log, code],
            _ if is_cramped => vec![queue, code],
            (_, None) if is_answered && viewer.wants_code != Some(true) => {
                let log = (Pane::Log, Length(if side.height < ROOMY_MAP { 0 } else { 8 }));
                vec![state, (Pane::Answer, Fill(1)), log]
            }
            _ => vec![state, queue, code, log],
        };
        let areas = Split::vertical(stack.iter().map(|&(_, height)| height)).split(side);
        for (&(pane, _), &area) in stack.iter().zip(areas.iter()) {
            self.place(pane, area, false);
        }
    }

    fn place_both(&mut self, viewer: &Viewer, body: Rect) {
        let halves: [Rect; 2] = Split::horizontal([Fill(1), Fill(1)]).areas(body);
        for (half, is_baseline) in halves.into_iter().zip([true, false]) {
            if is_baseline && viewer.inspection.is_some() {
                self.place(Pane::Inspector, half, false);
                continue;
            }
            let code = code_height(viewer);
            let has_room = half.width >= 2 * CODE_WIDTH && half.height >= code + ROOMY_MAP;
            let shows_code = viewer.wants_code.unwrap_or(has_room);
            let is_beside =
                shows_code && half.width >= 2 * CODE_WIDTH && half.height >= code + LEAST_MAP;
            let queue =
                if is_beside { code } else { (half.height.saturating_mul(3) / 10).clamp(4, 12) };
            let [upper, lower] = cut_bottom(half, queue);
            let beside = Length(if is_beside { CODE_WIDTH } else { 0 });
            let [queue, code] = Split::horizontal([Fill(1), beside]).areas(lower);
            if shows_code && !is_beside {
                self.place(Pane::Code, upper, is_baseline);
            } else {
                self.place_map(viewer, upper, is_baseline);
            }
            self.place(Pane::Queue, queue, is_baseline);
            self.place(Pane::Code, code, is_baseline);
        }
    }

    /// Where the subject's `pane` is, if it is on the screen.
    pub fn find(&self, pane: Pane) -> Option<Rect> {
        let mut own = self.panes.iter().filter(|placed| !placed.is_baseline);
        own.find(|placed| placed.pane == pane).map(|placed| placed.area)
    }

    /// The subject's pane under `at`. Only those take the mouse.
    pub fn pane_at(&self, at: Position) -> Option<Placed> {
        self.panes.iter().copied().find(|placed| placed.area.contains(at) && !placed.is_baseline)
    }
}

fn code_height(viewer: &Viewer) -> u16 {
    let lines = viewer
        .playback
        .timelines()
        .map(|timeline| pseudocode(timeline.method(), None, false).len());
    rows(lines.max().unwrap_or(0) + 2)
}

pub struct PickerLayout {
    pub header: Rect,
    pub list: Rect,
    pub preview: Rect,
    pub blurb: Rect,
    pub footer: Rect,
}

impl PickerLayout {
    pub fn of(area: Rect) -> Self {
        let [header, body, blurb, footer] =
            Split::vertical([Length(1), Fill(1), Length(4), Length(1)]).areas(area);
        let width = (area.width / 10 * 4).clamp(36, 48).min(area.width / 2);
        let [list, preview] = Split::horizontal([Length(width), Fill(1)]).areas(body);
        Self { header, list, preview, blurb: padded(blurb), footer }
    }
}

//! Paints the rooms of a diagram: boxes, or single lines where space is short.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use rustc_hash::FxHashSet;

use super::diagram::Diagram;
use super::roads::Tail;
use crate::scene::{Graph, Place};
use crate::text::{self, Text, say};
use crate::tui::map::MapView;
use crate::tui::map::canvas::{Canvas, width_of};
use crate::tui::map::marks::{self, Stroke};

pub fn paint(
    view: &MapView,
    graph: &Graph,
    diagram: &Diagram,
    counts: &[u32],
    tails: &[Tail],
    canvas: &mut Canvas,
) {
    let route: FxHashSet<Place> =
        view.overlay.route.iter().flat_map(|hop| [hop.from, hop.to]).collect();
    for &(place, frame) in &diagram.rooms {
        let trap = graph.network.traps.iter().position(|&trap| trap == place);
        let room = Room {
            view,
            graph,
            place,
            frame,
            trap: trap.map(|bit| graph.traps_on >> bit & 1 == 1),
            states: counts.get(place as usize).copied().unwrap_or(0),
            is_current: view.overlay.current == Some(place),
            is_selected: view.overlay.selected == Some(place),
            is_on_route: route.contains(&place),
        };
        if frame.height < 3 {
            room.paint_line(canvas);
        } else {
            room.paint_border(tails, canvas);
            let is_captioned = room.paint_caption(diagram, canvas);
            room.paint_inside(!is_captioned, canvas);
        }
    }
}

struct Room<'a> {
    view: &'a MapView<'a>,
    graph: &'a Graph,
    place: Place,
    frame: Rect,
    /// Whether its trap is on, if it has one.
    trap: Option<bool>,
    states: u32,
    is_current: bool,
    is_selected: bool,
    is_on_route: bool,
}

impl Room<'_> {
    fn is_solved(&self) -> bool {
        self.view.overlay.solved && (self.is_on_route || self.is_current)
    }

    fn is_flagged(&self) -> bool {
        self.view.overlay.flagged.contains(&self.place)
    }

    fn border(&self) -> (Stroke, Style) {
        let theme = self.view.theme;
        let tried = self.view.overlay.tried.filter(|tried| tried.hop.to == self.place);
        match tried {
            _ if self.is_solved() => (Stroke::Heavy, theme.route),
            _ if self.is_current => (Stroke::Double, theme.current),
            Some(tried) => (Stroke::Light, marks::verdict(tried.fate, theme).1),
            None if self.is_on_route => (Stroke::Light, theme.route),
            None if self.states > 0 => (Stroke::Light, theme.visited),
            None => (Stroke::Light, theme.muted),
        }
    }

    fn fill(&self) -> Option<Style> {
        let theme = self.view.theme;
        match (self.is_current, self.trap) {
            (true, _) if self.is_solved() => Some(theme.route_fill),
            (true, _) => Some(theme.current_fill),
            (false, Some(true)) => Some(theme.trap_fill),
            (false, _) => None,
        }
    }

    fn selection(&self) -> Style {
        self.fill().unwrap_or(Style::new().fg(Color::Reset)).patch(self.view.theme.selected)
    }

    /// On a fill, all writing takes the fill's own ink.
    fn inked(&self, words: impl Into<String>, ink: Style) -> Span<'static> {
        Span::styled(words.into(), self.fill().unwrap_or(ink))
    }

    /// The letters and the words for being the start and the exit.
    fn ends(&self) -> impl Iterator<Item = (char, Text)> {
        let network = &self.graph.network;
        let start = (self.place == network.start).then(|| (marks::START, say::map::start()));
        let exit = (self.place == network.exit).then(|| (marks::EXIT, say::map::exit()));
        start.into_iter().chain(exit)
    }

    /// The number and its marks, as loosely set as `width` allows.
    fn name(&self, with_letters: bool, with_brackets: bool, width: u16) -> Vec<Span<'static>> {
        let theme = self.view.theme;
        let number = self.place + 1;
        let letters: String = self.ends().map(|end| end.0).filter(|_| with_letters).collect();
        let set = |space: &str, with_brackets: bool| {
            let mut spans = Vec::new();
            if !letters.is_empty() {
                spans.push(self.inked(letters.clone() + space, theme.accent));
            }
            let written = if with_brackets { format!("[{number}]") } else { number.to_string() };
            spans.push(self.inked(written, theme.title).patch_style(theme.title));
            if let Some(is_on) = self.trap {
                let mark = if is_on { marks::TRAP_ON } else { marks::TRAP_OFF };
                spans.push(self.inked(format!("{space}{mark}"), theme.trap));
            }
            spans
        };
        let loosest_first = [set(" ", with_brackets), set("", with_brackets)];
        loosest_first
            .into_iter()
            .find(|spans| width_of(spans) <= width)
            .unwrap_or_else(|| set("", false))
    }

    /// Its cost under the present mask and its number of states, on up to `lines` lines.
    fn details(&self, width: u16, lines: u16) -> Vec<Vec<Span<'static>>> {
        let theme = self.view.theme;
        let cost = self.view.progress.slots(self.place).into_iter().next().map(|slot| {
            let (mark, ink) = marks::status(slot.status, theme);
            self.inked(format!("{mark}{}", slot.cost), ink)
        });
        let cost = cost.filter(|cost| cost.width() <= width.into());
        let count = (self.states > 0 && !self.graph.network.traps.is_empty()).then(|| {
            let words = say::map::state_count(self.states).say(self.view.lang);
            let is_spelled = lines > 1 && text::width(&words) <= width.into();
            let short = format!("{}{}", marks::MORE_STATES, self.states);
            self.inked(if is_spelled { words } else { short }, theme.muted)
        });
        let count = count.filter(|count| count.width() <= width.into());
        match (lines, cost, count) {
            (0, ..) => Vec::new(),
            (1, Some(cost), Some(count)) if cost.width() + count.width() < width.into() => {
                vec![vec![cost, Span::raw(" "), count]]
            }
            (1, cost, count) => vec![Vec::from_iter(cost.or(count))],
            (_, cost, count) => vec![Vec::from_iter(cost), Vec::from_iter(count)],
        }
    }

    fn paint_line(&self, canvas: &mut Canvas) {
        let (frame, ink) = (self.frame, self.border().1);
        canvas.fill(frame, ' ', self.fill().unwrap_or_default());
        let (open, close) = if self.is_selected { ('[', ']') } else { ('(', ')') };
        let open = match (self.is_solved(), self.is_current) {
            (true, _) => marks::SOLVED,
            (false, true) => marks::CURRENT,
            (false, false) => open,
        };
        let close = if self.is_flagged() { marks::FLAG } else { close };
        canvas.mark(frame.x, frame.y, open, self.fill().unwrap_or(ink));
        canvas.mark(frame.right() - 1, frame.y, close, self.fill().unwrap_or(ink));
        let name = self.name(true, false, frame.width - 2);
        canvas.spans(frame.x + frame.width.saturating_sub(width_of(&name)) / 2, frame.y, &name);
        if self.is_selected {
            canvas.restyle(frame, self.selection());
        }
    }

    fn paint_border(&self, tails: &[Tail], canvas: &mut Canvas) {
        let (frame, (stroke, ink)) = (self.frame, self.border());
        canvas.outline(frame, stroke, ink);
        for tail in tails.iter().filter(|tail| frame.contains(tail.at)) {
            canvas.mark(tail.at.x, tail.at.y, stroke.branching(tail.stroke, tail.towards), ink);
        }
        if self.is_solved() && self.is_current {
            canvas.mark(frame.x, frame.y, marks::SOLVED, ink);
        }
        if self.is_flagged() {
            canvas.mark(frame.right() - 1, frame.y, marks::FLAG, self.view.theme.bad);
        }
    }

    /// Writes "start" or "exit" in the top or bottom border, if no road ends there.
    fn paint_caption(&self, diagram: &Diagram, canvas: &mut Canvas) -> bool {
        let words = Text::join(self.ends().map(|end| end.1), "/").say(self.view.lang);
        let room = usize::from(self.frame.width - 2);
        if words.is_empty() || text::width(&words) > room {
            return false;
        }
        let words = if text::width(&words) + 2 <= room { format!(" {words} ") } else { words };
        let width = text::width(&words) as u16;
        let is_clear = |space: &Rect| {
            let ends =
                diagram.tracks.iter().flat_map(|track| [track.cells.first(), track.cells.last()]);
            !ends.flatten().any(|&end| space.contains(end))
        };
        let x = self.frame.x + (self.frame.width - width) / 2;
        let spaces = [self.frame.y, self.frame.bottom() - 1].map(|y| Rect::new(x, y, width, 1));
        let space = spaces.into_iter().find(is_clear);
        space
            .inspect(|space| canvas.write(space.x, space.y, &words, self.view.theme.accent))
            .is_some()
    }

    fn paint_inside(&self, with_letters: bool, canvas: &mut Canvas) {
        let inside = self.frame.inner(Margin::new(1, 1));
        canvas.fill(inside, ' ', self.fill().unwrap_or_default());
        let mut lines = vec![self.name(with_letters, self.is_selected, inside.width)];
        lines.extend(self.details(inside.width, inside.height - 1));
        let top = inside.y + (inside.height - lines.len() as u16) / 2;
        for (y, line) in (top..).zip(&lines) {
            canvas.spans(inside.x + inside.width.saturating_sub(width_of(line)) / 2, y, line);
        }
        if self.is_selected {
            canvas.restyle(Rect { y: top, height: 1, ..inside }, self.selection());
        }
    }
}

//! Paints the rooms of a diagram: boxes, or single lines where space is short.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use rustc_hash::FxHashSet;

use super::diagram::Diagram;
use super::roads::Tail;
use crate::scene::{Graph, Network, Place, Role, Slot};
use crate::text::{self, Lang, Text, say};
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
            let caption = caption(&graph.network, diagram, (place, frame), view.lang);
            room.paint_inside(caption.is_none(), canvas);
            if let Some((space, words)) = caption {
                canvas.write(space.x, space.y, &words, view.theme.accent);
            }
        }
    }
}

/// The letters and the words for being the start and the exit.
fn ends(network: &Network, place: Place) -> impl Iterator<Item = (char, Text)> {
    let start = (place == network.start).then(|| (marks::START, say::map::start()));
    let exit = (place == network.exit).then(|| (marks::EXIT, say::map::exit()));
    start.into_iter().chain(exit)
}

/// "start" or "exit", with a space for it in the top or bottom border where no road ends.
pub fn caption(
    network: &Network,
    diagram: &Diagram,
    (place, frame): (Place, Rect),
    lang: Lang,
) -> Option<(Rect, String)> {
    let words = Text::join(ends(network, place).map(|end| end.1), "/").say(lang);
    let room = usize::from(frame.width - 2);
    if frame.height < 3 || words.is_empty() || text::width(&words) > room {
        return None;
    }
    let words = if text::width(&words) + 2 <= room { format!(" {words} ") } else { words };
    let width = text::width(&words) as u16;
    let is_clear = |space: &Rect| {
        let ends =
            diagram.tracks.iter().flat_map(|track| [track.cells.first(), track.cells.last()]);
        !ends.flatten().any(|&end| space.contains(end))
    };
    let x = frame.x + (frame.width - width) / 2;
    let spaces = [frame.y, frame.bottom() - 1].map(|y| Rect::new(x, y, width, 1));
    Some((spaces.into_iter().find(is_clear)?, words))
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
        match self.view.fate_at(self.place) {
            _ if self.is_solved() => (Stroke::Heavy, theme.route),
            _ if self.is_current => (Stroke::Double, theme.current),
            Some(fate) => (Stroke::Light, marks::verdict(fate, theme).1),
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

    /// The number and its marks, as loosely set as `width` allows.
    fn name(&self, with_letters: bool, with_brackets: bool, width: u16) -> Vec<Span<'static>> {
        let theme = self.view.theme;
        let number = self.place + 1;
        let ends = ends(&self.graph.network, self.place);
        let letters: String = ends.map(|end| end.0).filter(|_| with_letters).collect();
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

    /// Its cost under the present mask. If a move arrives here, then that arrival's cost instead,
    /// after its rival's if both fit.
    fn costs(&self, width: u16) -> Vec<Span<'static>> {
        let slots = self.view.slots(self.place);
        let written = |slot: &Slot| {
            let (mark, ink) = marks::slot(slot, self.view.theme);
            self.inked(format!("{mark}{}", slot.cost), ink)
        };
        let of = |role| slots.iter().find(|slot| slot.role == role).map(written);
        let Some(own) = of(Role::Arrival).or_else(|| slots.first().map(written)) else {
            return Vec::new();
        };
        let both = of(Role::Rival).map(|rival| vec![rival, Span::raw(" "), own.clone()]);
        both.into_iter().chain([vec![own]]).find(|line| width_of(line) <= width).unwrap_or_default()
    }

    /// Its costs and its number of states, on up to `lines` lines.
    fn details(&self, width: u16, lines: u16) -> Vec<Vec<Span<'static>>> {
        let (theme, costs) = (self.view.theme, self.costs(width));
        let count = (self.states > 0 && !self.graph.network.traps.is_empty()).then(|| {
            let words = say::map::state_count(self.states).say(self.view.lang);
            let is_spelled = lines > 1 && text::width(&words) <= width.into();
            let short = format!("{}{}", marks::MORE_STATES, self.states);
            self.inked(if is_spelled { words } else { short }, theme.muted)
        });
        let count = count.filter(|count| count.width() <= width.into());
        match (lines, count) {
            (0, _) => Vec::new(),
            (1, Some(count)) if costs.is_empty() => vec![vec![count]],
            (1, Some(count)) if width_of(&costs) + (count.width() as u16) < width => {
                vec![[costs, vec![Span::raw(" "), count]].concat()]
            }
            (1, _) => vec![costs],
            (_, count) => vec![costs, Vec::from_iter(count)],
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

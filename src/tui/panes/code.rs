//! The pseudocode, with the current event's line lit and a mistake's line marked.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, fitted, page_start};
use crate::lesson::{CodeLine, pseudocode};
use crate::text::say::screen as say;
use crate::timeline::Moment;

pub fn draw(canvas: &mut Canvas<'_>, now: &Moment<'_>, area: Rect) {
    let (method, theme) = (now.timeline.method(), canvas.theme);
    let is_tie = now.tried().is_some_and(|arrival| {
        now.snapshot.holders(arrival.state).next().is_some_and(|holder| holder.node != arrival.node)
    });
    let lines = pseudocode(method, now.record.map(|record| (record.step, record.kind)), is_tie);
    let inside = canvas.pane(area, &say::pseudocode(), canvas.note(&method.title()));
    if method.mistake.is_some() {
        canvas.footnote(area, &say::code_legend());
    }
    let lit = lines.iter().position(|line| line.is_lit).unwrap_or(0);
    let indent = if inside.width >= 34 { "  " } else { " " };
    for (row, line) in
        lines.iter().skip(page_start(lit, inside.height.into(), lines.len())).enumerate()
    {
        let CodeLine { depth, text, is_lit, is_changed } = line;
        let style = match (is_lit, is_changed) {
            (true, _) => theme.current_fill,
            (_, true) => theme.bad,
            _ => Style::new(),
        };
        let marks = [if *is_lit { "►" } else { " " }, if *is_changed { "✗" } else { " " }].concat();
        let words = format!("{marks}{}{}", indent.repeat(*depth), canvas.say(text));
        canvas.line(inside, row, Span::styled(fitted(&words, inside.width.into()), style));
    }
}

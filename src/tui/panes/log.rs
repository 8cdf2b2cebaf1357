//! The events so far, with the current one last.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, fitted, page_start};
use crate::search::{EventKind, Record};
use crate::text::say::screen as say;
use crate::text::{self, Text};
use crate::tui::layout::Pane;
use crate::tui::theme::Theme;
use crate::tui::viewer::Viewer;

const KIND_COLUMNS: usize = 7;

fn style_of(kind: EventKind, theme: &Theme) -> Style {
    match kind {
        EventKind::Push => theme.queued,
        EventKind::Improve | EventKind::Goal => theme.good,
        EventKind::Visit => theme.current,
        EventKind::Reject | EventKind::Stale => theme.muted,
        EventKind::Exhausted | EventKind::Limit => theme.bad,
    }
}

pub fn draw(canvas: &mut Canvas<'_>, viewer: &Viewer, area: Rect) {
    let area = canvas.pane(area, &say::events(), Span::default());
    let (timeline, height) = (&viewer.playback.subject, usize::from(area.height));
    let (now, rules) = (timeline.now(), timeline.rules());
    let last = timeline.step()
        - page_start(
            viewer.focused_row(Pane::Log).unwrap_or(0),
            height,
            viewer.row_count(Pane::Log),
        ) as u64;
    let first = (last + 1).saturating_sub(height as u64);
    let records: Vec<Record> =
        timeline.history().replay(first).take_while(|record| record.step <= last).collect();

    let cost =
        |record: &Record| record.entry.map(|entry| rules.show_cost(entry.cost)).unwrap_or_default();
    let step_width = last.to_string().len().max(2);
    let cost_width = records.iter().map(|record| cost(record).len()).max().unwrap_or(0);
    let room = usize::from(area.width).saturating_sub(step_width + KIND_COLUMNS + cost_width + 4);
    let names = |name: &dyn Fn(u64) -> Text| -> Vec<String> {
        let said = |record: &Record| record.entry.map(|entry| canvas.say(&name(entry.state)));
        records.iter().map(|record| said(record).unwrap_or_default()).collect()
    };
    let mut states = names(&|state| rules.state_name(state));
    if states.iter().any(|name| text::width(name) > room) {
        states = names(&|state| now.brief_name(state));
    }
    // The sentence has the cost too, so that is what gives way.
    let has_cost = states.iter().all(|name| text::width(name) <= room);
    let selected = viewer.selected_step().filter(|_| canvas.is_focused);
    for (row, (record, state)) in records.iter().zip(states).enumerate() {
        let style = if record.step == timeline.step() { Style::new().bold() } else { Style::new() };
        let kind = text::pad_right(&canvas.say(&say::event(record.kind)), KIND_COLUMNS);
        let rest = if has_cost {
            format!(" {} {:>cost_width$}", fitted(&state, room), cost(record))
        } else {
            format!(" {}", fitted(&state, room + cost_width + 2))
        };
        let spans = vec![
            Span::styled(format!("{:>step_width$} ", record.step), canvas.theme.muted),
            Span::styled(kind, style_of(record.kind, &canvas.theme)),
            Span::styled(rest, style),
        ];
        canvas.list_row(area, row, spans, selected == Some(record.step));
    }
}

//! The lines of a cell that shows costs. A state's mark never leaves the line of that state.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::face::{Face, Line, fitting, span};
use crate::scene::{Fate, Role, Slot, Status};
use crate::text;
use crate::tui::map::canvas::width_of;
use crate::tui::map::marks;

/// The lines, and which of them is the arrival's.
pub fn lines(face: &Face, body: Rect) -> (Vec<Line>, Option<usize>) {
    let theme = face.view.theme;
    let shown = most_telling(&face.slots, body.height.into());
    let mut marks: Vec<Line> =
        shown.iter().map(|slot| Vec::from_iter(own_mark(face, slot))).collect();
    let last_known = shown.iter().rposition(|slot| slot.role != Role::Arrival);
    let hides_states = shown.len() < face.slots.len() && !face.shape.is_terse;
    if let Some(line) = last_known.filter(|_| hides_states) {
        marks[line].push(span(marks::MORE_STATES, theme.muted));
    }

    let mut extra = face.cell_marks(!shown.iter().any(|slot| slot.role == Role::Current));
    let has_spare_line = shown.len() < body.height.into();
    if !has_spare_line {
        // The cell's marks go beside the state that the route passes, since its arrow is among
        // them, or else beside the one that can best do without its own.
        let need = |&line: &usize| {
            let Slot { state, role, status, .. } = *shown[line];
            (
                Some(state) != face.passage.last_state || role >= Role::Current,
                role >= Role::Current,
                status == Some(Status::Replaced),
                status != Some(Status::Visited),
            )
        };
        let line = (0..shown.len()).min_by_key(need).unwrap_or(0);
        let question = (face.fate() == Some(Fate::Unknown)).then(|| extra.remove(0));
        let first = usize::from(shown[line].role >= Role::Current);
        marks[line].splice(first..first, extra.drain(..));
        // A question stands before every state, so that it points at none of them.
        for marks in &mut marks {
            marks.splice(..0, question.clone());
        }
    }
    let spare = fitting(extra.into_iter().chain(face.ground()), body.width);
    let lines = shown.iter().zip(marks).map(|(slot, marks)| line(face, slot, marks, body.width));
    (
        lines.chain((has_spare_line && !spare.is_empty()).then_some(spare)).collect(),
        shown.iter().position(|slot| slot.role == Role::Arrival),
    )
}

/// Up to `most` of `slots`, in their order: those that the step is about, then the cheapest.
fn most_telling(slots: &[Slot], most: usize) -> Vec<&Slot> {
    let mut chosen: Vec<usize> = (0..slots.len()).collect();
    chosen.sort_by_key(|&index| Reverse(slots[index].role));
    chosen.truncate(most);
    chosen.sort_unstable();
    chosen.into_iter().map(|index| &slots[index]).collect()
}

/// A visited state is its bare cost.
fn own_mark(face: &Face, slot: &Slot) -> Option<Span<'static>> {
    let (mark, ink) = marks::slot(slot, face.view.theme);
    match slot.status {
        _ if slot.role == Role::Current => Some(span(marks::current(face.view.overlay), ink)),
        Some(Status::Visited) => None,
        _ => Some(span(mark, ink)),
    }
}

/// Marks, tag and cost. The tag gives way only to the first mark.
fn line(face: &Face, slot: &Slot, mut marks: Line, width: u16) -> Line {
    let theme = face.view.theme;
    let ink = match slot.status {
        Some(Status::Queued) => theme.queued,
        Some(Status::Replaced) => theme.muted.crossed_out(),
        Some(Status::Visited) | None => Style::new(),
    };
    let is_one_of_several = slot.role == Role::OnRoute && face.slots.len() > 1;
    let ink = if is_one_of_several { ink.underlined() } else { ink };
    let is_arrival = slot.role == Role::Arrival;
    let mut room = width.saturating_sub(text::width(&slot.cost) as u16);
    if face.shape.gap.width == 0 && face.shape.pitch.height == 1 && !is_arrival {
        // Only a mark may take the one column that parts this cost from its neighbour's.
        room -= u16::from(room > u16::from(!marks.is_empty()));
    }
    let tag = text::width(&slot.tag) as u16;
    let has_tag =
        tag + u16::from(!marks.is_empty()) <= room && (is_arrival || !face.shape.is_terse);
    marks = fitting(marks, room - if has_tag { tag } else { 0 });
    if is_arrival {
        // The verdict is the nearest mark to what it judges.
        marks.reverse();
    }
    let mut line = marks;
    line.extend((has_tag && tag > 0).then(|| Span::styled(slot.tag.clone(), theme.muted)));
    // Where there is space, a letter is kept from running into what follows it.
    for index in (0..line.len()).rev() {
        if width_of(&line) < room && line[index].content.ends_with(char::is_alphanumeric) {
            line.insert(index + 1, Span::raw(" "));
        }
    }
    line.push(Span::styled(slot.cost.clone(), ink));
    line
}

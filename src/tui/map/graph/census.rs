//! All the rooms in order, each shaded by how many of its states have been reached.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::puzzle::Direction;
use crate::scene::{Network, Place};
use crate::text::say;
use crate::tui::map::MapView;
use crate::tui::map::canvas::{Canvas, digits, width_of};
use crate::tui::map::marks;

const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

/// Divides a pane between the roads of one room, at its top left, and the census.
pub fn share(size: Size, rooms: u32) -> (Size, Rect) {
    let Size { width, height } = size;
    if width >= 100 {
        let near = width - (width / 5 * 2).min(60);
        return (Size::new(near, height), Rect::new(near, 0, width - near, height));
    }
    let most = if height < 9 { 0 } else { height / 3 + 1 };
    let lines = Census::new(rooms, Rect::new(0, 0, width, most)).lines().min(most);
    (Size::new(width, height - lines), Rect::new(0, height - lines, width, lines))
}

pub struct Census {
    /// A heading, and rows of marks under it.
    area: Rect,
    rooms: u32,
    /// The columns before a row's first mark, which hold the number of its first room.
    indent: u16,
    /// The columns of one mark, with its room's number if there is space for all of those.
    pitch: u16,
    marks_in_row: u32,
    rooms_in_mark: u32,
}

impl Census {
    pub fn new(rooms: u32, area: Rect) -> Self {
        let rows = u32::from(area.height.saturating_sub(1).max(1));
        let fitting = |indent: u16, pitch: u16| {
            let marks = u32::from(area.width.saturating_sub(indent + 1) / pitch).max(1);
            // Round rows make a room easy to find.
            if marks >= 10 { marks / 5 * 5 } else { marks }
        };
        let numbered = (0, digits(rooms) + 2);
        let is_numbered = fitting(numbered.0, numbered.1) * rows >= rooms;
        let (indent, pitch) = if is_numbered { numbered } else { (digits(rooms) + 2, 1) };
        let marks_in_row = fitting(indent, pitch);
        let rooms_in_mark = rooms.div_ceil(marks_in_row * rows);
        Self { area, rooms, indent, pitch, marks_in_row, rooms_in_mark }
    }

    fn rooms_in_row(&self) -> u32 {
        self.marks_in_row * self.rooms_in_mark
    }

    fn lines(&self) -> u16 {
        1 + self.rooms.div_ceil(self.rooms_in_row()) as u16
    }

    /// The columns of the mark that stands for `room`.
    fn space_of(&self, room: Place) -> Rect {
        let (row, col) =
            (room / self.rooms_in_row(), room % self.rooms_in_row() / self.rooms_in_mark);
        Rect::new(self.indent + col as u16 * self.pitch, 1 + row as u16, self.pitch, 1)
    }

    pub fn room_at(&self, at: Position) -> Option<Place> {
        let col = u32::from(at.x.checked_sub(self.area.x + self.indent)? / self.pitch);
        let row = u32::from(at.y.checked_sub(self.area.y + 1)?);
        let room =
            row.checked_mul(self.rooms_in_row())? + col.min(self.marks_in_row) * self.rooms_in_mark;
        (self.area.contains(at) && col < self.marks_in_row && room < self.rooms).then_some(room)
    }

    /// Sideways it is one room, even where a mark stands for many, so that each can be reached.
    pub fn neighbour(&self, from: Place, towards: Direction) -> Option<Place> {
        let (down, right) = towards.offset();
        let room = from.checked_add_signed(down * self.rooms_in_row() as i32 + right)?;
        (room < self.rooms).then_some(room)
    }

    pub fn paint(&self, view: &MapView, network: &Network, counts: &[u32], canvas: &mut Canvas) {
        let (canvas, theme) = (&mut canvas.part(self.area), view.theme);
        let fullest: Vec<u32> = (counts.chunks(self.rooms_in_mark as usize))
            .map(|counts| counts.iter().copied().max().unwrap_or(0))
            .collect();
        // Of many traps' masks few are ever reached, so the scale grows with the fullest room.
        let most = u64::from(fullest.iter().copied().max().unwrap_or(0));
        let full = most.next_power_of_two().max(4).min(1 << network.traps.len());
        self.paint_heading(view, counts, full, canvas);

        for (index, first) in (0..self.rooms).step_by(self.rooms_in_mark as usize).enumerate() {
            let space = self.space_of(first);
            let count = u64::from(fullest.get(index).copied().unwrap_or(0));
            if self.pitch > 1 || space.x == self.indent {
                let end = if self.pitch > 1 { space.right() - 1 } else { self.indent - 1 };
                canvas.write(
                    end - digits(first + 1),
                    space.y,
                    &(first + 1).to_string(),
                    theme.muted,
                );
            }
            let (mark, ink) = match count {
                0 => (marks::UNREACHED, theme.border),
                _ if count >= full => (SHADES[3], theme.visited),
                _ => (SHADES[(count * 3 / full) as usize], theme.visited),
            };
            canvas.mark(space.right() - 1, space.y, mark, ink);
        }

        let overlay = view.overlay;
        let mut pin = |room: Place, mark: char, ink: Style| {
            let space = self.space_of(room);
            canvas.mark(space.right() - 1, space.y, mark, ink);
        };
        pin(network.start, marks::START, theme.accent);
        pin(network.exit, marks::EXIT, theme.accent);
        for &room in &overlay.flagged {
            pin(room, marks::FLAG, theme.bad);
        }
        if let Some(room) = overlay.current {
            pin(room, marks::current(overlay), theme.current_fill);
        }
        if let Some(room) = overlay.selected {
            canvas.restyle(self.space_of(room), theme.selected);
        }
    }

    fn paint_heading(&self, view: &MapView, counts: &[u32], full: u64, canvas: &mut Canvas) {
        let theme = view.theme;
        let reached = counts.iter().filter(|&&count| count > 0).count();
        let summary = format!(" {} ", say::map::reached(reached, self.rooms).say(view.lang));
        let scale = [
            Span::styled(format!(" {}", SHADES[3]), theme.visited),
            Span::styled(
                format!(" = {} ", say::map::state_count(full).say(view.lang)),
                theme.muted,
            ),
        ];
        canvas.fill(Rect::new(0, 0, self.area.width, 1), '─', theme.border);
        canvas.write(1, 0, &summary, theme.muted);
        let x = self.area.width.saturating_sub(width_of(&scale) + 1);
        if usize::from(x) > crate::text::width(&summary) {
            canvas.spans(x, 0, &scale);
        }
    }
}

//! What each mark means: the lines under a map, and the full list for the help screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::MapView;
use super::canvas::Canvas;
use super::marks;
use crate::scene::{Progress, Status};
use crate::text::say::map as say;
use crate::text::{self, Text};
use crate::tui::theme::Theme;

pub type Entry = (Span<'static>, Text);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Ends,
    CurrentRoom,
    CurrentCell,
    Queued,
    Visited,
    VisitedCost,
    MoreStates,
    StateCount,
    Tried,
    Standing(Status),
    MoreRoads,
    RouteLine,
    RouteArrow,
    Solved,
    Traps,
    Reversed,
    Asked,
    Selected,
    Flag,
    Census,
    Wall,
    BrokenWall,
    Toll,
    Key,
    Doors,
    Water,
}

impl Meaning {
    /// Whether the search on show can make this mark.
    fn can_appear(self, progress: &dyn Progress) -> bool {
        match self {
            Self::Standing(status) => progress.can_be(status),
            Self::Visited | Self::VisitedCost | Self::Census => progress.can_be(Status::Visited),
            Self::Queued | Self::Tried | Self::MoreStates | Self::StateCount => {
                progress.can_be(Status::Queued)
            }
            _ => true,
        }
    }

    pub fn entry(self, theme: &Theme) -> Entry {
        let (mark, style, words): (String, Style, _) = match self {
            Self::Ends => (format!("{} {}", marks::START, marks::EXIT), theme.title, say::ends()),
            Self::CurrentRoom => ("╔╗".into(), theme.current, say::current()),
            Self::CurrentCell => (marks::CURRENT.into(), theme.current_fill, say::current()),
            Self::Queued => (marks::QUEUED.into(), theme.queued_fill, say::queued()),
            Self::Visited => (marks::VISITED.into(), theme.visited_fill, say::visited()),
            Self::VisitedCost => ("7".into(), theme.visited_fill, say::visited()),
            Self::MoreStates => (marks::MORE_STATES.into(), theme.muted, say::more_states()),
            Self::StateCount => (marks::MORE_STATES.into(), theme.muted, say::states()),
            Self::Tried => ("✓✗".into(), theme.tried, say::tried()),
            Self::Standing(status) => {
                let (mark, ink) = marks::status(status, theme);
                let words = match status {
                    Status::Queued => say::queued(),
                    Status::Visited => say::visited(),
                    Status::Replaced => say::replaced(),
                };
                (mark.into(), ink, words)
            }
            Self::MoreRoads => (format!("7{}", marks::MORE_ROADS), theme.title, say::parallel()),
            Self::RouteLine => ("═".into(), theme.route, say::route()),
            Self::RouteArrow => ("►".into(), theme.route_fill, say::route()),
            Self::Solved => (marks::SOLVED.into(), theme.route, say::solved()),
            Self::Traps => {
                (format!("{}{}", marks::TRAP_ON, marks::TRAP_OFF), theme.trap, say::traps())
            }
            Self::Reversed => (marks::REVERSED.into(), theme.trap, say::reversed()),
            Self::Asked => (marks::ASKED.into(), theme.tried, say::asked()),
            Self::Selected => (format!("[] {}", marks::SELECTED), theme.selected, say::selected()),
            Self::Flag => (marks::FLAG.into(), theme.bad, say::flag()),
            Self::Census => ("░▒▓█".into(), theme.visited, say::census()),
            Self::Wall => (marks::WALL.into(), theme.wall, say::wall()),
            Self::BrokenWall => (marks::BROKEN_WALL.into(), theme.muted, say::broken_wall()),
            Self::Toll => ("+5".into(), theme.muted, say::toll()),
            Self::Key => ("a".into(), theme.key, say::key()),
            Self::Doors => {
                (format!("{}A {}A", marks::SHUT_DOOR, marks::OPEN_DOOR), theme.key, say::doors())
            }
            Self::Water => (marks::WATER.into(), theme.water, say::water()),
        };
        (Span::styled(mark, style), words)
    }
}

/// The entries for those of `meanings` that can appear in `view`.
pub fn entries(meanings: impl IntoIterator<Item = Meaning>, view: &MapView) -> Vec<Entry> {
    let shown = meanings.into_iter().filter(|meaning| meaning.can_appear(view.progress));
    shown.map(|meaning| meaning.entry(view.theme)).collect()
}

/// Every mark of a graph or a grid.
pub fn full_legend(theme: &Theme) -> Vec<(Span<'static>, Text)> {
    use Meaning as M;
    let search = [
        M::Ends,
        M::CurrentCell,
        M::Queued,
        M::Visited,
        M::Standing(Status::Replaced),
        M::MoreStates,
    ];
    let moves = [M::Tried, M::Asked, M::RouteLine, M::RouteArrow, M::Solved];
    let rooms = [M::CurrentRoom, M::Traps, M::Reversed, M::MoreRoads, M::StateCount, M::Census];
    let cells = [M::Wall, M::BrokenWall, M::Toll, M::Key, M::Doors, M::Water];
    let meanings = [&search[..], &moves, &[M::Selected, M::Flag], &rooms, &cells].concat();
    meanings.into_iter().map(|meaning| meaning.entry(theme)).collect()
}

/// The lines that a legend takes from `area`.
pub fn height(area: Rect) -> u16 {
    match area.height {
        _ if area.width < 16 => 0,
        0..8 => 0,
        8..14 => 1,
        16.. if area.width < 60 => 3,
        _ => 2,
    }
}

/// Writes each entry on the first line that has room for it, if any has. The viewer's own marks
/// are named while there are any.
pub fn paint(mut entries: Vec<Entry>, view: &MapView, canvas: &mut Canvas) {
    const GAP: usize = 2;
    let own = [
        view.overlay.selected.map(|_| Meaning::Selected),
        view.overlay.flagged.first().map(|_| Meaning::Flag),
    ];
    let at = entries.len().saturating_sub(2);
    entries.splice(at..at, own.into_iter().flatten().map(|meaning| meaning.entry(view.theme)));
    let size = canvas.size();
    let mut used = vec![1; size.height.into()];
    for (mark, words) in entries {
        let words = format!(" {}", words.say(view.lang));
        let width = mark.width() + text::width(&words);
        if let Some(line) = used.iter().position(|used| used + width <= size.width.into()) {
            let spans = [mark, Span::styled(words, view.theme.muted)];
            canvas.spans(used[line] as i32, line as i32, &spans);
            used[line] += width + GAP;
        }
    }
}

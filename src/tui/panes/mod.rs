//! Drawing, one file per pane. A pane reads the model and never changes it, and knows the shapes of
//! [`scene`](crate::scene) but no kind of puzzle.

mod answer;
mod canvas;
mod choices;
mod code;
mod footer;
mod header;
mod inspector;
mod log;
mod map;
pub mod picker;
mod popup;
mod queue;
mod route;
pub mod sentence;
pub mod state;
pub mod status;
pub mod table;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

pub use map::picture;

use super::app::App;
use super::layout::{Layout, Pane, Placed, inside};
use super::viewer::Viewer;
use canvas::{Canvas, page_start};

pub fn draw(app: &App, buf: &mut Buffer) {
    let mut canvas = Canvas::new(buf, app.screen.look);
    let (footer, prose) = match (&app.picker, &app.viewer) {
        (Some(picker), _) => picker::draw(&mut canvas, picker, app.screen.area),
        (None, Some(viewer)) => {
            let layout = Layout::of(viewer, app.screen);
            draw_viewer(&mut canvas, viewer, &layout);
            (layout.footer, layout.sentence)
        }
        (None, None) => return,
    };
    footer::draw(&mut canvas, app, footer, prose);
    if let Some(popup) = &app.popup {
        popup::draw(&mut canvas, popup, app.screen.area);
    }
}

fn draw_viewer(canvas: &mut Canvas<'_>, viewer: &Viewer, layout: &Layout) {
    let subject = viewer.sight(&viewer.playback.subject);
    let baseline = viewer.playback.baseline.as_ref().map(|timeline| viewer.sight(timeline));
    header::draw(canvas, viewer, layout);
    for &Placed { pane, area, is_baseline } in &layout.panes {
        let sight = baseline.as_ref().filter(|_| is_baseline).unwrap_or(&subject);
        canvas.is_focused = viewer.focus == Some(pane) && !is_baseline;
        match pane {
            Pane::Map => map::draw(canvas, viewer, sight, layout, area),
            Pane::State => state::draw(canvas, &sight.panel, area),
            Pane::Queue => queue::draw(canvas, viewer, &sight.moment.timeline.now(), layout, area),
            Pane::Log => log::draw(canvas, viewer, area),
            Pane::Table => table::draw(canvas, viewer, &sight.moment, area),
            Pane::Code => code::draw(canvas, &sight.moment, area),
            Pane::Inspector => inspector::draw(canvas, viewer, area),
            Pane::Answer => answer::draw(canvas, &viewer.playback.subject, area),
            Pane::Route => route::draw(canvas, viewer, area),
            Pane::Choices => choices::draw(canvas, viewer, area),
        }
    }
    canvas.is_focused = false;
    sentence::draw(canvas, viewer, layout.sentence);
    status::draw(canvas, viewer, layout.status);
}

/// Which row of a list is drawn at `at`.
pub fn row_at(viewer: &Viewer, placed: Placed, at: Position) -> Option<usize> {
    let list = match placed.pane {
        Pane::Queue => queue::list_area(placed.area),
        Pane::Inspector => canvas::below_heading(inside(placed.area)),
        Pane::Log | Pane::Choices => inside(placed.area),
        _ => return None,
    };
    let (line, height) = (usize::from(at.y.checked_sub(list.y)?), usize::from(list.height));
    let count = viewer.row_count(placed.pane);
    let marked = if placed.pane == Pane::Choices {
        Some(viewer.row)
    } else {
        viewer.focused_row(placed.pane)
    };
    let first = page_start(marked.unwrap_or(0), height, count);
    let shown = height.min(count - first);
    let from_top = (list.contains(at) && line < shown).then_some(line)?;
    Some(first + if placed.pane == Pane::Log { shown - 1 - from_top } else { from_top })
}

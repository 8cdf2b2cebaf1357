//! Paints a grid close enough to tell its cells apart: the ground, the route, then the writing.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::face::Face;
use super::scale::CellShape;
use super::trail::Trail;
use super::viewport::Viewport;
use crate::scene::{Grid, Place, Status, Tile};
use crate::tui::map::MapView;
use crate::tui::map::canvas::Canvas;
use crate::tui::map::marks::{self, Stroke};

pub fn paint(
    view: &MapView,
    grid: &Grid,
    viewport: &Viewport,
    shape: CellShape,
    canvas: &mut Canvas,
) {
    let (overlay, theme) = (view.overlay, view.theme);
    let trail = Trail::new(viewport, &overlay.route);
    let mut faces = Vec::new();
    for (place, passage) in trail.cells() {
        let Some(body) = viewport.space_of(place) else { continue };
        let face = Face::new(view, grid, shape, place, passage);
        if face.is_bare_wall() {
            paint_wall(grid, place, body, shape, theme.wall, canvas);
        } else {
            canvas.fill(body, ' ', fill(&face).0);
        }
        faces.push((body, face));
    }

    if !shape.marks_route() {
        trail.paint(shape, Stroke::of_route(overlay), theme.route, canvas);
    }
    if let Some(tried) = overlay.tried.filter(|_| shape.gap.height > 0) {
        let ink = marks::verdict(tried.fate, theme).1;
        Trail::new(viewport, &[tried.hop]).paint(shape, Stroke::Heavy, ink, canvas);
    }

    for (body, face) in &faces {
        let (fill, is_strong) = fill(face);
        let is_strong = is_strong || overlay.selected == Some(face.place);
        if is_strong {
            canvas.restyle(*body, fill);
        }
        face.paint(*body, fill, is_strong, canvas);
    }

    if let Some(body) = overlay.selected.and_then(|place| viewport.space_of(place)) {
        canvas.restyle(body, theme.selected);
    }
}

/// A cell's colours, and whether they are too strong for any other ink to be read on them.
fn fill(face: &Face) -> (Style, bool) {
    let (overlay, theme) = (face.view.overlay, face.view.theme);
    // With no gap between rows, a chequer shows where one cell ends.
    let is_odd = (face.place / face.grid.cols + face.place % face.grid.cols) % 2 == 1;
    let chequer = usize::from(is_odd && face.shape.marks_route());
    // An arrival that has a line colours that line alone, and so no cost but its own.
    match face.fate().filter(|_| !face.writes_arrival()) {
        _ if face.is_current() && overlay.solved => (theme.solved_fill, true),
        _ if face.is_current() => (theme.current_fill, true),
        Some(verdict) => (marks::verdict_fill(verdict, theme), true),
        None if face.passage.is_on_route() && overlay.solved => (theme.solved_fill, true),
        None if face.passage.is_on_route() => (theme.route_fill, true),
        None if face.has(Status::Visited) && !face.shape.shows_costs => {
            let depth = face.view.progress.shade(face.place).map_or(0.0, |shade| shade.depth);
            // Marks cannot be read on the far end of the wave.
            (theme.visited_fill.bg(theme.wave_at(0.6 * depth)), true)
        }
        None if face.has(Status::Visited) => {
            ([theme.visited_fill, theme.chequer_fill][chequer], false)
        }
        None if face.has(Status::Queued) => (theme.queued_fill, true),
        None => (theme.floor_fill, false),
    }
}

/// A wall reaches across the gaps to the walls beside it.
fn paint_wall(
    grid: &Grid,
    place: Place,
    body: Rect,
    shape: CellShape,
    ink: Style,
    canvas: &mut Canvas,
) {
    let is_wall = |place: Place| grid.tiles.get(place as usize) == Some(&Tile::Wall);
    let right = place % grid.cols + 1 < grid.cols && is_wall(place + 1);
    let below = is_wall(place + grid.cols);
    let width = if right { shape.pitch.width } else { body.width };
    canvas.fill(Rect { width, ..body }, marks::WALL, ink);
    if below {
        let width = if right && is_wall(place + grid.cols + 1) { width } else { body.width };
        canvas.fill(Rect::new(body.x, body.bottom(), width, shape.gap.height), marks::WALL, ink);
    }
}

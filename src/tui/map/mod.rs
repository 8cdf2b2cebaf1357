//! The map pane: a graph of rooms or a grid of cells, with what the search has made of it.
//!
//! A picture depends only on the fields of [`MapView`] and on the area, so drawing, clicking and
//! moving the selection all work from the same geometry, and seeking back gives the same screen.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "coordinates are bounded by a terminal's 16 bits, and places by 25 million"
)]

mod camera;
mod canvas;
mod graph;
mod grid;
mod legend;
mod marks;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

pub use camera::Camera;
pub use legend::full_legend;

use self::canvas::Canvas;
use self::graph::GraphPicture;
use self::grid::GridPicture;
use super::theme::Theme;
use crate::puzzle::Direction;
use crate::scene::{Fate, Map, Overlay, Place, Progress, Slot};
use crate::text::{Lang, Text, say};

pub struct MapView<'a> {
    pub map: &'a Map,
    pub overlay: &'a Overlay,
    pub progress: &'a dyn Progress,
    pub camera: &'a Camera,
    pub theme: &'a Theme,
    pub lang: Lang,
    /// Whether the bottom of the area is spent on a legend.
    pub legend: bool,
}

/// A map laid out for one size. Positions count from its top left corner.
trait Picture {
    fn paint(&self, canvas: &mut Canvas);

    /// The marks that can appear at any step, the most needed first.
    fn legend(&self) -> Vec<legend::Entry>;

    fn note(&self) -> Text;

    fn place_at(&self, at: Position) -> Option<Place>;

    fn neighbour(&self, from: Place, towards: Direction) -> Place;

    fn zoomed(&self, closer: bool) -> Camera;

    fn panned(&self, towards: Direction) -> Camera;
}

impl MapView<'_> {
    /// Draws into `area`, the inside of the pane.
    pub fn render(&self, area: Rect, buf: &mut Buffer) {
        let (above, below) = self.split(area);
        let picture = self.picture(area);
        picture.paint(&mut Canvas::new(above, buf));
        if !below.is_empty() {
            legend::paint(picture.legend(), self, &mut Canvas::new(below, buf));
        }
    }

    pub fn title(&self) -> Text {
        match self.map {
            Map::Grid(_) => say::map::grid(),
            Map::Graph(_) => say::map::rooms(),
        }
    }

    /// A few words on which part of the map is shown, when that is not plain to see.
    pub fn note(&self, area: Rect) -> Text {
        self.picture(area).note()
    }

    /// The place drawn at a position of the screen.
    pub fn place_at(&self, area: Rect, at: Position) -> Option<Place> {
        let inside = self.split(area).0.contains(at);
        inside.then(|| self.picture(area).place_at(Position::new(at.x - area.x, at.y - area.y)))?
    }

    /// Where an arrow key takes the selection. At the edge of the map it stays.
    pub fn neighbour(&self, area: Rect, from: Place, towards: Direction) -> Place {
        self.picture(area).neighbour(from, towards)
    }

    pub fn zoomed(&self, area: Rect, closer: bool) -> Camera {
        self.picture(area).zoomed(closer)
    }

    /// The camera moved and pinned, if there is more to see than the area shows.
    pub fn panned(&self, area: Rect, towards: Direction) -> Camera {
        self.picture(area).panned(towards)
    }

    /// The areas of the picture and of the legend.
    fn split(&self, area: Rect) -> (Rect, Rect) {
        let lines = if self.legend { legend::height(area) } else { 0 };
        let height = area.height - lines;
        (Rect { height, ..area }, Rect { y: area.y + height, height: lines, ..area })
    }

    fn picture(&self, area: Rect) -> Box<dyn Picture + '_> {
        let Size { width, height } = self.split(area).0.as_size();
        let size = Size::new(width.max(1), height.max(1));
        match self.map {
            Map::Grid(grid) => Box::new(GridPicture::new(self, grid, size)),
            Map::Graph(graph) => Box::new(GraphPicture::new(self, graph, size)),
        }
    }

    /// What became of the move being tried, if it leads to `place`.
    fn fate_at(&self, place: Place) -> Option<Fate> {
        self.overlay.tried.filter(|tried| tried.hop.to == place).map(|tried| tried.fate)
    }

    /// An arrival is among them only once the overlay tells its fate, so a quiz gives nothing away.
    fn slots(&self, place: Place) -> Vec<Slot> {
        match self.fate_at(place) {
            Some(Fate::Kept | Fate::Dropped) => self.progress.slots_with_arrival(place),
            Some(Fate::Unknown) | None => self.progress.slots(place),
        }
    }

    /// The place to keep in view.
    fn focus(&self, start: Place, places: u32) -> Place {
        let wanted =
            [self.camera.pin.map(|pin| pin.place), self.overlay.selected, self.overlay.current];
        wanted.into_iter().flatten().find(|&place| place < places).unwrap_or(start)
    }
}

//! The map pane.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use super::theme::Theme;
use crate::puzzle::Direction;
use crate::scene::{Map, Overlay, Place, Progress};
use crate::text::{Lang, Text, say};

#[derive(Clone, Debug, Default)]
pub struct Camera {
    pinned: bool,
}

impl Camera {
    pub fn follow(&mut self) {
        self.pinned = false;
    }
}

pub struct MapView<'a> {
    pub map: &'a Map,
    pub overlay: &'a Overlay,
    pub progress: &'a dyn Progress,
    pub camera: &'a Camera,
    pub theme: &'a Theme,
    pub lang: Lang,
    pub legend: bool,
}

impl MapView<'_> {
    pub fn render(&self, _area: Rect, _buf: &mut Buffer) {}

    pub fn title(&self) -> Text {
        match self.map {
            Map::Grid(_) => say::map::grid(),
            Map::Graph(_) => say::map::rooms(),
        }
    }

    pub fn note(&self, _area: Rect) -> Text {
        Text::EMPTY
    }

    pub fn place_at(&self, _area: Rect, _at: Position) -> Option<Place> {
        None
    }

    pub fn neighbour(&self, _area: Rect, from: Place, _towards: Direction) -> Place {
        from
    }

    pub fn zoomed(&self, _area: Rect, _closer: bool) -> Camera {
        self.camera.clone()
    }

    pub fn panned(&self, _area: Rect, _towards: Direction) -> Camera {
        Camera { pinned: true }
    }
}

pub fn full_legend(theme: &Theme) -> Vec<(Span<'static>, Text)> {
    vec![(Span::styled("◆", theme.trap), say::map::trap_on())]
}

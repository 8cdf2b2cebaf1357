//! Where the viewer is looking, and what is too dear to work out for every frame.

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use ratatui::layout::Size;

use super::graph::Diagram;
use super::grid::Terrain;
use crate::scene::{Network, Place, Tile};

/// By default it shows the whole map. Keep one from frame to frame, as it remembers layouts.
#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// Steps closer than the first view, or further away if negative.
    pub(super) zoom: i8,
    pub(super) pin: Option<Pin>,
    pub(super) diagrams: Memo<(Arc<Network>, Size), Option<Arc<Diagram>>>,
    pub(super) terrains: Memo<Arc<[Tile]>, Terrain>,
}

/// What a camera looks at after it has been moved by hand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pin {
    pub place: Place,
    /// For a room with more roads than fit, which page of them.
    pub page: usize,
}

impl Camera {
    /// Goes back to following the selected or the current place.
    pub fn follow(&mut self) {
        self.pin = None;
    }

    pub(super) fn with_zoom(&self, zoom: i8) -> Self {
        Self { zoom, pin: self.pin.filter(|_| zoom != 0), ..self.clone() }
    }

    pub(super) fn pinned(&self, place: Place, page: usize) -> Self {
        Self { pin: Some(Pin { place, page }), ..self.clone() }
    }
}

/// The last few results of a pure function. Clones share them.
#[derive(Clone)]
pub(super) struct Memo<K, V>(Arc<Mutex<VecDeque<(K, V)>>>);

impl<K, V: Clone> Memo<K, V> {
    /// Enough for the two halves of a comparison, and the screen before it.
    const KEPT: usize = 3;

    pub fn recall(&self, key: K, same: fn(&K, &K) -> bool, make: impl FnOnce() -> V) -> V {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = known.iter().position(|(other, _)| same(other, &key));
        let value = found.and_then(|index| known.remove(index)).map_or_else(make, |entry| entry.1);
        known.push_front((key, value.clone()));
        known.truncate(Self::KEPT);
        value
    }
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K, V> fmt::Debug for Memo<K, V> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Memo").finish_non_exhaustive()
    }
}

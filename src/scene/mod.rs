//! Plain data to draw. A puzzle fills these shapes and a pane paints them, so neither knows the other.

mod map;
mod overlay;
mod panel;
mod report;

pub use map::{Graph, Grid, Map, Network, Place, Road, Tile};
pub use overlay::{Fate, Hop, Overlay, Progress, Role, Shade, Slot, Status, Tried, Unexplored};
pub use panel::{Bits, Matrix, Panel, PanelRow};
pub use report::{Block, Question, Report, Table};

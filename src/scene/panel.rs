//! The part of a state that is not its place.

use crate::search::State;
use crate::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub title: Text,
    /// A few words for the right of the title.
    pub note: Text,
    /// The same rows at every step, so that the layout holds still.
    pub rows: Vec<PanelRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PanelRow {
    Bits(Bits),
    /// A value, and what the move being tried makes of it.
    Field {
        name: Text,
        now: Text,
        after: Option<Text>,
    },
    /// A string that grows at its end, which is the part to keep in view.
    Letters {
        name: Text,
        letters: String,
    },
}

/// A bitmask whose bits have names.
#[derive(Clone, Debug, PartialEq)]
pub struct Bits {
    /// What the labels name.
    pub heading: Text,
    /// The label of bit 0 comes first.
    pub labels: Vec<String>,
    /// The mask before the move that led here.
    pub before: u64,
    pub now: u64,
    /// The mask after the move being tried.
    pub after: Option<u64>,
}

impl Bits {
    /// `01`, or `01 → 11` while a move that changes it is being tried, if both are short.
    pub fn as_binary(&self) -> Text {
        let binary = |mask: u64| format!("{mask:00$b}", self.labels.len());
        let change = self.after.filter(|&after| after != self.now && self.labels.len() <= 6);
        Text::join(std::iter::once(self.now).chain(change).map(binary), " → ")
    }
}

/// Every state of a small puzzle: places down, the rest of the state across.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    pub corner: Text,
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<State>)>,
}

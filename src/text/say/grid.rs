//! Phrases of `grid`.

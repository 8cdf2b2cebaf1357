//! Text to values with source spans.

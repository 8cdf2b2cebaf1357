//! Phrases of `check`.

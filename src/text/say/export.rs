//! Phrases of `export`.

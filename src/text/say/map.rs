//! Phrases of `map`.

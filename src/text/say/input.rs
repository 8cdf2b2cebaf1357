//! Phrases of `input`.

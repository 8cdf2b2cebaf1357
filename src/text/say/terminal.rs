//! Phrases of `terminal`.

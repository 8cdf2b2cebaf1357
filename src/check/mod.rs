//! Hunting for an input that a solution gets wrong.

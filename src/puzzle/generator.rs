//! How a kind makes new puzzles, and smaller ones from a given one.

pub struct Generator;

pub trait Shrink {}

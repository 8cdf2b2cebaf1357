use crate::puzzle::generator::{Generator, Shrink};

pub static GENERATOR: Generator = Generator;

impl Shrink for super::Racetrack {}

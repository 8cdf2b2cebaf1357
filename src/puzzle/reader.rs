//! How a kind is read from the values of an input.

pub struct Reader;

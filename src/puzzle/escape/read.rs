use crate::puzzle::reader::Reader;

pub static READER: Reader = Reader;

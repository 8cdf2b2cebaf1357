//! Where in a text the puzzles are.

use super::literal::Literals;
use super::token::Comments;
use super::tree::Tree;
use super::{Arguments, Fault, Field, Signature, Value};
use crate::text::{Text, say};

/// The values of one puzzle, and what stood beside them.
#[derive(Clone, Debug)]
pub struct Sighting<'a> {
    pub kind: &'static str,
    pub arguments: Arguments<'a>,
    pub title: Option<Value<'a>>,
    pub title_ko: Option<Value<'a>>,
    pub expected: Option<&'a str>,
    pub got: Option<&'a str>,
}

pub struct Findings<'a> {
    /// At least one.
    pub sightings: Vec<Sighting<'a>>,
    pub notes: Vec<Text>,
    pub is_one_object: bool,
}

pub fn find<'a>(text: &'a str, signatures: &[Signature]) -> Result<Findings<'a>, Fault> {
    let tree = Tree::parse(text, Comments::Skipped)?;
    let value = Literals::new(text).value(&tree.nodes);
    let nothing = || Fault::at(text, say::input::no_puzzle());
    let fields = value.readable()?.fields().ok_or_else(nothing)?;
    let get = |key| fields.iter().find(|field| field.key == key).map(|field| field.value.clone());
    let own = |field: &&Field| !["kind", "title", "title_ko", "expected"].contains(&field.key);
    let own: Vec<Field> = fields.iter().filter(own).cloned().collect();
    let known = |signature: &&Signature| {
        own.iter().filter(|field| signature.parameter(field.key).is_some()).count()
    };
    let signature = signatures.iter().rev().max_by_key(known).ok_or_else(nothing)?;
    let sighting = Sighting {
        kind: signature.kind,
        arguments: signature.bind(value.written, &[], &own)?,
        title: get("title"),
        title_ko: get("title_ko"),
        expected: get("expected").map(|value| value.written),
        got: None,
    };
    Ok(Findings { sightings: vec![sighting], notes: Vec::new(), is_one_object: true })
}

//! The one grammar of values: numbers, strings, objects, and lists as each language spells them.
//!
//! A list is a pair of brackets, perhaps after a type or a constructor. Anything else, such as a
//! sum or a comprehension, becomes a value that says why it was not read.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::fault::cover;
use super::token::{Bracket, Comments, Token};
use super::tree::{Node, Tree};
use super::value::{Form, Why};
use super::{Fault, Field, Value, quote};
use crate::text::say;

/// Calls whose arguments are the items of a list. So is any whose name ends in `Of`.
const LISTING: &[&str] = &["of", "asList", "Array", "List", "Seq", "Vector", "arguments", "param"];
/// Calls whose one argument is a list already, and which with none make an empty one.
const WRAPPING: &[&str] = &[
    "array",
    "asarray",
    "list",
    "tuple",
    "set",
    "from",
    "vector",
    "ArrayList",
    "deepcopy",
    "parse",
    "loads",
    "structuredClone",
    "new",
    "empty",
    "emptyArray",
    "emptyList",
];
/// Methods that give the same values again.
const COPYING: &[&str] = &[
    "clone",
    "copy",
    "dup",
    "freeze",
    "into",
    "to_vec",
    "to_owned",
    "to_string",
    "tolist",
    "slice",
    "toArray",
    "toIntArray",
    "toTypedArray",
];
const CONSTANTS: &[&str] = &["true", "false", "null", "None", "nil", "nullptr"];

/// Reads values, and knows those that have been given names.
pub struct Literals<'a> {
    text: &'a str,
    /// The innermost is the last.
    scopes: Vec<FxHashMap<&'a str, Value<'a>>>,
}

impl<'a> Literals<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, scopes: vec![FxHashMap::default()] }
    }

    pub fn enter_scope(&mut self) {
        self.scopes.push(FxHashMap::default());
    }

    pub fn leave_scope(&mut self) {
        self.scopes.pop();
    }

    pub fn bind(&mut self, name: &'a str, value: Value<'a>) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.insert(name, value);
        }
    }

    pub fn named(&self, name: &str) -> Option<&Value<'a>> {
        self.scopes.iter().rev().find_map(|scope| scope.get(name))
    }

    pub fn written(&self, nodes: &[Node<'a>]) -> &'a str {
        let ends = nodes.first().zip(nodes.last());
        ends.map_or("", |(first, last)| cover(self.text, first.text, last.text))
    }

    /// The value that all of `nodes` spell.
    pub fn value(&self, nodes: &[Node<'a>]) -> Value<'a> {
        let written = self.written(nodes);
        if let Some(fault) = nodes.iter().find_map(Node::cut_off) {
            return Value::unread(written, Why::Malformed, fault);
        }
        match undecorated(nodes) {
            [number] if number.token == Token::Number => Value::number(number.text),
            signed @ [minus, number] if minus.text == "-" && number.token == Token::Number => {
                Value::number(self.written(signed))
            }
            [string] if string.token == Token::Quoted => string_or_list(string),
            [constant] if constant.is_any(CONSTANTS) => Value::word(constant.text),
            [name] if let Some(value) = self.named(name.text) => value.clone(),
            [maker @ .., group] if let Some(value) = self.made(maker, group) => {
                if value.why_unread().is_some() { value } else { Value { written, ..value } }
            }
            _ => self.unread(nodes),
        }
    }

    /// The list or object that `group` is, after the type or the constructor `maker`.
    fn made(&self, maker: &[Node<'a>], group: &Node<'a>) -> Option<Value<'a>> {
        let empty = || Value { written: group.text, form: Form::Numbers("") };
        let is_new = maker.first().is_some_and(|first| first.text == "new");
        let name = maker.iter().rev().find(|node| !node.is_in(Bracket::Square));
        let is_called = |names| name.is_some_and(|name| name.is_any(names));
        if !maker.iter().all(is_type) {
            return None;
        }
        match (group.bracket()?, &*group.inside) {
            (Bracket::Curly, _) => Some(self.group(group)),
            _ if maker.is_empty() => Some(self.group(group)),
            (Bracket::Square, _) if maker.last()?.text == "!" => Some(self.group(group)),
            (Bracket::Square, [size]) if is_new && size.text == "0" => Some(empty()),
            (Bracket::Square, _) => is_called(&["empty"]).then(empty),
            (Bracket::Round, []) if name.is_none() || is_called(WRAPPING) => Some(empty()),
            (Bracket::Round, [size]) if size.text == "0" && is_called(&["IntArray"]) => {
                Some(empty())
            }
            (Bracket::Round, inside) => {
                // `vector<int>(3)` and `new Array(3)` give a size, and `Array(3)` an item.
                let name = name?.word()?;
                if !is_new && (name.ends_with("Of") || LISTING.contains(&name)) {
                    return Some(self.list(group));
                }
                let wrapped = (name == "dict").then(|| self.group(group));
                let wrapped = wrapped.or_else(|| is_called(WRAPPING).then(|| self.value(inside)));
                wrapped.filter(|value| value.integer().is_none())
            }
        }
    }

    /// What a pair of brackets holds: an object if it starts with a key, and otherwise a list.
    pub fn group(&self, group: &Node<'a>) -> Value<'a> {
        if let Some(fault) = group.cut_off() {
            return Value::unread(group.text, Why::Malformed, fault);
        }
        if keyed(&group.inside).is_none() {
            return self.list(group);
        }
        let field = |nodes| {
            let (key, value) = keyed(nodes).ok_or(nodes)?;
            Ok(Field { key, value: self.value(value) })
        };
        match entries(&group.inside).map(field).collect() {
            Ok(fields) => Value { written: group.text, form: Form::Object(fields) },
            Err(nodes) => {
                let place =
                    if <[Node]>::is_empty(nodes) { group.text } else { self.written(nodes) };
                malformed(Fault::at(place, say::input::not_a_field(quote(place))), group.text)
            }
        }
    }

    fn list(&self, group: &Node<'a>) -> Value<'a> {
        let written = group.text;
        let is_printed = |node: &Node| {
            matches!(node.token, Token::Number | Token::Open(Bracket::Square))
                && group.inside.len() > 1
        };
        let items: Vec<Value> = match &*group.inside {
            [digits] if digits.token == Token::Numbers => {
                return Value { written, form: Form::Numbers(digits.text) };
            }
            inside if let Some(word) = inside.iter().find(|node| node.text == "for") => {
                return computed(word.text, written);
            }
            // As NumPy and Go print a list: with spaces for commas.
            inside if inside.iter().all(is_printed) => {
                inside.chunks(1).map(|item| self.value(item)).collect()
            }
            inside if let Some(comma) = stray_comma(inside) => {
                return malformed(Fault::at(comma.text, say::input::stray_comma()), written);
            }
            inside => entries(inside).map(|item| self.value(item)).collect(),
        };
        match items.iter().find(|item| item.why_unread().is_some()) {
            Some(unread) => Value { written, form: unread.form.clone() },
            None => Value { written, form: Form::List(Rc::from(items)) },
        }
    }

    fn unread(&self, nodes: &[Node<'a>]) -> Value<'a> {
        let written = self.written(nodes);
        let is_literal = |node: &Node| {
            matches!(
                node.token,
                Token::Number | Token::Quoted | Token::Open(Bracket::Square | Bracket::Curly)
            )
        };
        let is_stray = |node: &&Node| {
            matches!(node.token, Token::Close(_)) || node.is_any(&["...", "…", "\"", "“", "”"])
        };
        match nodes {
            _ if let Some(stray) = nodes.iter().find(is_stray) => {
                let fault = Fault::at(stray.text, say::input::unexpected(stray.text));
                malformed(fault.help(say::input::copy_all()), written)
            }
            [first, second, ..] if is_literal(first) && is_literal(second) => {
                malformed(Fault::at(second.text, say::input::missing_comma()), written)
            }
            _ if self.starts_unbound(nodes) => {
                let fault = Fault::at(written, say::input::unbound(quote(written)));
                Value::unread(written, Why::Unbound, fault.help(say::input::write_values()))
            }
            _ => computed(written, written),
        }
    }

    /// `case`, `case.board` or `*case[0]`, as in a loop over test cases.
    fn starts_unbound(&self, nodes: &[Node<'a>]) -> bool {
        let is_path = |node: &Node| {
            matches!(node.token, Token::Word | Token::Dot | Token::Open(Bracket::Square))
                || node.is_any(&["*", "**"])
        };
        let name = nodes.iter().find_map(Node::word);
        nodes.iter().all(is_path)
            && name.is_some_and(|name| name != "new")
            && !nodes.iter().any(|node| node.is_in(Bracket::Square) && node.starts_line)
            && nodes.first().is_some_and(|first| first.bracket().is_none())
    }
}

fn malformed(fault: Fault, written: &str) -> Value<'_> {
    Value::unread(written, Why::Malformed, fault)
}

fn computed<'a>(place: &str, written: &'a str) -> Value<'a> {
    let fault = Fault::at(place, say::input::never_run(quote(place)));
    Value::unread(written, Why::Computed, fault.help(say::input::write_values()))
}

/// A spreadsheet puts quotes around a list, since it has commas.
fn string_or_list<'a>(string: &Node<'a>) -> Value<'a> {
    let text = string.unquoted();
    let is_list = text.starts_with('[')
        && text.bytes().all(|byte| byte.is_ascii_digit() || b"[], -.".contains(&byte));
    match is_list.then(|| Tree::parse(text, Comments::Skipped)) {
        Some(Ok(tree)) if let [_] = *tree.nodes => Literals::new(text).value(&tree.nodes),
        _ => Value { written: string.text, form: Form::Text(text) },
    }
}

/// Without the borrows, casts and copies around a value.
fn undecorated<'n, 'a>(mut nodes: &'n [Node<'a>]) -> &'n [Node<'a>] {
    loop {
        let is_copy = |dot: &Node, method: &Node| dot.token == Token::Dot && method.is_any(COPYING);
        nodes = match nodes {
            [borrow, rest @ ..] if borrow.is_any(&["&", "mut", "$"]) => rest,
            [rest @ .., dot, method] if is_copy(dot, method) => rest,
            [rest @ .., dot, method, call] if is_copy(dot, method) && call.text == "()" => rest,
            [rest @ .., all] if all.text == "[:]" => rest,
            [rest @ .., cast, _] if cast.text == "as" => rest,
            _ => return nodes,
        };
    }
}

/// A part of `new int[][]`, `std::vector<int>`, `[][]int`, `(int[])` or `vec!`.
fn is_type(node: &Node) -> bool {
    match node.token {
        Token::Word => !node.is_any(&["if", "else", "for", "in"]),
        Token::Open(Bracket::Square | Bracket::Round) => {
            let is_part = |part: &Node| {
                is_type(part)
                    || matches!(part.token, Token::Numbers | Token::Comma)
                    || part.text == "..."
            };
            node.inside.iter().all(is_part) && !node.text.contains(", ")
        }
        token => token == Token::Dot || node.text == "!",
    }
}

fn stray_comma<'n, 'a>(nodes: &'n [Node<'a>]) -> Option<&'n Node<'a>> {
    let is_comma = |index: usize| nodes[index].token == Token::Comma;
    let index =
        (0..nodes.len()).find(|&index| is_comma(index) && (index == 0 || is_comma(index - 1)));
    index.map(|index| &nodes[index])
}

/// What stands between the commas. The last comma may have nothing after it.
pub fn entries<'n, 'a>(nodes: &'n [Node<'a>]) -> impl Iterator<Item = &'n [Node<'a>]> {
    let is_comma = |node: &Node| node.token == Token::Comma;
    nodes.split_inclusive(is_comma).map(move |entry| match entry {
        [entry @ .., comma] if is_comma(comma) => entry,
        entry => entry,
    })
}

/// The key and the rest of `"n": 3`, `n = 3`, `.n = 3` or `:n => 3`.
pub fn keyed<'n, 'a>(nodes: &'n [Node<'a>]) -> Option<(&'a str, &'n [Node<'a>])> {
    let is_marked = matches!(nodes.first()?.token, Token::Dot | Token::Colon);
    match &nodes[usize::from(is_marked)..] {
        [key, sign, rest @ ..]
            if matches!(key.token, Token::Word | Token::Quoted)
                && matches!(sign.token, Token::Colon | Token::Assign | Token::Arrow)
                && !rest.is_empty() =>
        {
            Some((key.unquoted(), rest))
        }
        _ => None,
    }
}

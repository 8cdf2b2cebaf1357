//! Where in a text the puzzles are.
//!
//! The surest evidence is asked first: calls of `solution` and rows of bare values; then variables
//! named after the parameters; then calls that are commented out; last, any literal that fits.
//! Whatever looks like a puzzle and is not read gets an error or a note.

mod assign;
mod beside;
mod call;
mod code;
mod comment;
mod data;
mod line;
mod record;
mod rows;
mod table;
mod variables;

use self::code::{Program, Wanted};
use self::record::Record;
use self::table::Rows;
use super::fault::Span;
use super::token::Comments;
use super::tree::{Node, Tree};
use super::value::Why;
use super::{Arguments, Fault, Lines, Signature, Value};
use crate::text::{Text, say};

pub const MOST_CASES: usize = 250_000;

/// The values of one puzzle, and what stood beside them.
#[derive(Clone, Debug)]
pub struct Sighting<'a> {
    pub signature: Signature,
    /// Only the order of the values told their kind and their names.
    pub is_by_position: bool,
    pub arguments: Arguments<'a>,
    pub title: Option<Text>,
    pub expected: Option<Value<'a>>,
    pub got: Option<Value<'a>>,
}

pub struct Findings<'a> {
    /// At least one, in the order of the text.
    pub sightings: Vec<Sighting<'a>>,
    pub notes: Vec<Text>,
    /// The text is one puzzle's object and nothing else, not even a comment.
    pub is_one_object: bool,
}

pub fn find<'a>(text: &'a str, signatures: &[Signature]) -> Result<Findings<'a>, Fault> {
    let tree = Tree::parse(text, Comments::Skipped)?;
    let mut finder = Finder { tree: &tree, signatures, lines: Lines::new(text), notes: Vec::new() };
    let mut records = finder.records()?;
    within_limit(&records)?;
    records.sort_by_key(|record| Span::of(record.written));
    finder.note_lines(comment::take_numbering(&mut records), say::input::comments_number);

    let is_all = |record: &Record| record.written == text.trim() && record.values.is_empty();
    let is_one_object = matches!(&records[..], [only] if is_all(only))
        && text.trim().starts_with('{')
        && tree.comments.is_empty();
    let sightings = records.iter().map(|record| record.sighting(signatures));
    let sightings = sightings.collect::<Result<_, _>>()?;
    Ok(Findings { sightings, notes: finder.notes, is_one_object })
}

struct Finder<'a, 't> {
    tree: &'t Tree<'a>,
    signatures: &'t [Signature],
    lines: Lines<'a>,
    notes: Vec<Text>,
}

impl<'a> Finder<'a, '_> {
    fn records(&mut self) -> Result<Vec<Record<'a>>, Fault> {
        let tree = self.tree;
        let mut program = code::read(tree, self.signatures, Wanted::Calls);
        let has_calls = !program.records.is_empty();
        let mut rows = rows::read(tree, self.signatures, program.is_code || has_calls)?;
        if program.is_code {
            self.notes.push(say::input::code_not_run());
        }
        let (mut records, unread) = self.called_or_named(&mut program)?;
        records.append(&mut rows.records);
        let computed = unread.iter().find(|record| record.why_unread() == Some(Why::Computed));

        if !records.is_empty() {
            self.note_passed_over(&rows, program.is_code);
        }
        if records.is_empty() && !has_calls {
            records = self.commented();
        }
        if records.is_empty() && computed.is_none() && !program.reorders {
            records = self.guesses();
        }
        let cut_off = tree.nodes.last().and_then(Node::cut_off);
        if records.is_empty() {
            let unread = computed.or(unread.first()).and_then(Record::unread_fault);
            return Err(unread
                .or(rows.misfit)
                .or(cut_off)
                .unwrap_or_else(|| self.nothing(&program)));
        }
        self.note_lines(unread.iter().map(|record| record.written), say::input::calls_skipped);
        self.note_lines(cut_off.and(tree.nodes.last()).map(|node| node.text), say::input::cut_off);
        Ok(records)
    }

    /// The program's calls, or else its variables.
    fn called_or_named(&mut self, program: &mut Program<'a>) -> Result<Parted<'a>, Fault> {
        let (calls, mut unread) = part(std::mem::take(&mut program.records));
        // A call that names its values may be in a loop over values that are written elsewhere.
        let may_be_elsewhere = unread.iter().all(|call| call.why_unread() == Some(Why::Unbound));
        if !calls.is_empty() || !may_be_elsewhere {
            return Ok((calls, unread));
        }
        let (named, computed) = part(variables::read(self.tree.text, program, self.signatures)?);
        if let Some(first) = named.first() {
            self.note_left_out(first);
        }
        unread.extend(computed);
        Ok((named, unread))
    }

    /// The calls in comments, or if all of the text is a comment, any puzzle in it.
    fn commented(&mut self) -> Vec<Record<'a>> {
        if self.tree.comments.is_empty() {
            return Vec::new();
        }
        let Ok(tree) = Tree::parse(self.tree.text, Comments::Read) else { return Vec::new() };
        let mut program = code::read(&tree, self.signatures, Wanted::CommentedCalls);
        let (mut records, unread) = part(std::mem::take(&mut program.records));
        if records.is_empty()
            && self.tree.nodes.is_empty()
            && let Ok(rows) = rows::read(&tree, self.signatures, false)
            && let Ok(named) = variables::read(tree.text, &program, self.signatures)
        {
            records = [rows.records, named].concat();
        }
        let skipped = unread.iter().map(|record| record.written).filter(|text| call::is_in(text));
        self.note_lines(skipped, say::input::calls_skipped);
        records
    }

    fn guesses(&mut self) -> Vec<Record<'a>> {
        let Program { records, unread_items, .. } =
            code::read(self.tree, self.signatures, Wanted::Literals);
        self.note_lines(records.iter().map(|record| record.written), say::input::guessed);
        self.note_lines(unread_items, say::input::values_skipped);
        records
    }

    fn nothing(&self, program: &Program) -> Fault {
        let start = self.tree.text.trim_start();
        let first_line = start.lines().next().unwrap_or(start);
        if program.is_code {
            return Fault::at(first_line, say::input::no_call()).help(say::input::add_call());
        }
        variables::incomplete(self.tree.text, program, self.signatures).unwrap_or_else(|| {
            Fault::at(first_line, say::input::no_puzzle()).help(say::input::what_to_paste())
        })
    }

    fn note_passed_over(&mut self, rows: &Rows<'a>, is_code: bool) {
        let is_puzzle = |comment: &&str| call::is_in(comment) || (!is_code && is_row(comment));
        let commented = self.tree.comments.iter().copied().filter(is_puzzle);
        self.note_lines(commented, say::input::comments_skipped);
        self.note_lines(rows.skipped.iter().copied(), say::input::values_skipped);
        self.note_lines(rows.short.iter().copied(), say::input::result_is_missing);
    }

    /// Among loose variables, a parameter that is left out may have been lost in copying.
    fn note_left_out(&mut self, record: &Record) {
        let Ok(signature) = record.signature(self.signatures) else { return };
        let absent = signature.positional().filter(|parameter| !record.has(parameter.name));
        self.notes.extend(absent.map(|parameter| say::input::left_out(parameter.name)));
    }

    fn note_lines(&mut self, places: impl IntoIterator<Item = &'a str>, note: fn(Text) -> Text) {
        const MOST_NAMED: usize = 5;
        let mut places = places.into_iter();
        let named = places.by_ref().take(MOST_NAMED);
        let mut lines: Vec<usize> = named.filter_map(|place| self.lines.number(place)).collect();
        lines.dedup();
        match (lines.len(), places.count()) {
            (0, _) => {}
            (1, _) => self.notes.push(note(say::input::line(lines[0]))),
            (_, 0) => self.notes.push(note(say::input::lines(Text::list(lines)))),
            (_, more) => self.notes.push(note(say::input::many_lines(Text::list(lines), more))),
        }
    }
}

/// Those that are written out, rightly or not, and those that only running the code would give.
type Parted<'a> = (Vec<Record<'a>>, Vec<Record<'a>>);

fn part(records: Vec<Record>) -> Parted {
    records
        .into_iter()
        .partition(|record| record.why_unread().is_none_or(|why| why == Why::Malformed))
}

/// Whether a comment has enough numbers to be a puzzle.
fn is_row(comment: &str) -> bool {
    let words = comment.split(|sign: char| !sign.is_alphanumeric());
    words.filter(|word| word.parse::<u64>().is_ok()).nth(5).is_some()
}

fn within_limit(records: &[Record]) -> Result<(), Fault> {
    let too_many =
        |extra: &Record| Fault::at(extra.written, say::input::too_many_cases(MOST_CASES));
    records.get(MOST_CASES).map(too_many).map_or(Ok(()), Err)
}

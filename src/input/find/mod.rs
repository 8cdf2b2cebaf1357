//! Where in a text the puzzles are.
//!
//! The surest evidence is asked first: calls of `solution` and rows of bare values; then variables
//! named after the parameters; then calls that are commented out; last, any literal that fits.
//! Whatever looks like a puzzle and is not read gets an error or a note.

mod assign;
mod beside;
mod call;
mod code;
mod data;
mod line;
mod record;
mod rows;
mod table;
mod variables;

use self::code::{Program, Wanted};
use self::record::Record;
use super::fault::Span;
use super::token::Comments;
use super::tree::{Node, Tree};
use super::value::Why;
use super::{Arguments, Fault, Signature};
use crate::text::{Text, say};

pub const MOST_CASES: usize = 250_000;

/// The values of one puzzle, and what stood beside them.
#[derive(Clone, Debug)]
pub struct Sighting<'a> {
    pub kind: &'static str,
    pub arguments: Arguments<'a>,
    pub title: Option<Text>,
    pub expected: Option<String>,
    pub got: Option<String>,
}

pub struct Findings<'a> {
    /// At least one, in the order of the text.
    pub sightings: Vec<Sighting<'a>>,
    pub notes: Vec<Text>,
    /// The text is one puzzle's object and nothing else, not even a comment.
    pub is_one_object: bool,
}

pub fn find<'a>(text: &'a str, signatures: &[Signature]) -> Result<Findings<'a>, Fault> {
    let mut finder = Finder { text, signatures, notes: Vec::new() };
    let tree = Tree::parse(text, Comments::Skipped)?;
    let mut records = finder.records(&tree)?;
    records.sort_by_key(|record| Span::of(record.written));
    let is_one_object = matches!(&records[..], [only] if only.written == text.trim() && only.values.is_empty())
        && text.trim().starts_with('{')
        && tree.comments.is_empty();
    let sightings = records.iter().map(|record| record.sighting(signatures));
    Ok(Findings {
        sightings: sightings.collect::<Result<_, _>>()?,
        notes: finder.notes,
        is_one_object,
    })
}

struct Finder<'a, 's> {
    text: &'a str,
    signatures: &'s [Signature],
    notes: Vec<Text>,
}

impl<'a> Finder<'a, '_> {
    fn records(&mut self, tree: &Tree<'a>) -> Result<Vec<Record<'a>>, Fault> {
        let mut program = self.program(tree, Wanted::Calls);
        let has_calls = !program.records.is_empty();
        let rows = rows::read(self.text, tree, self.signatures, program.is_code || has_calls)?;
        if program.is_code {
            self.notes.push(say::input::code_not_run());
        }

        let (mut records, mut unread) = part(std::mem::take(&mut program.records));
        // A call that names its values may be in a loop over values that are written elsewhere.
        let may_be_elsewhere = unread.iter().all(|call| call.why_unread() == Some(Why::Unbound));
        if records.is_empty() && may_be_elsewhere {
            let (named, computed) = part(variables::read(self.text, &program, self.signatures)?);
            named.iter().take(1).for_each(|record| self.note_left_out(record));
            records = named;
            unread.extend(computed);
        }
        records.extend(rows.records);

        let is_lost = |unread: &Record| unread.why_unread() == Some(Why::Computed);
        if records.is_empty() {
            records =
                if has_calls || tree.comments.is_empty() { records } else { self.commented(tree) };
            if records.is_empty() && !unread.iter().any(is_lost) {
                records = self.guesses(tree);
            }
        } else {
            let is_puzzle = |text: &&str| call::is_in(text) || (!program.is_code && is_row(text));
            let commented = tree.comments.iter().copied().filter(is_puzzle);
            self.note_lines(commented, say::input::comments_skipped);
            self.note_lines(rows.skipped.iter().copied(), say::input::values_skipped);
            self.note_lines(rows.short.iter().copied(), say::input::result_is_missing);
        }
        let cut_off = tree.nodes.last().and_then(Node::cut_off);
        if records.is_empty() {
            let first = unread.iter().find(|record| is_lost(record)).or(unread.first());
            let fault = first.and_then(Record::unread_fault).or(rows.misfit).or(cut_off);
            return Err(fault.unwrap_or_else(|| self.nothing(&program)));
        }
        self.note_lines(unread.iter().map(|record| record.written), say::input::calls_skipped);
        self.note_lines(cut_off.and(tree.nodes.last()).map(|node| node.text), say::input::cut_off);
        within_limit(&records)?;
        Ok(records)
    }

    fn program(&self, tree: &Tree<'a>, wanted: Wanted) -> Program<'a> {
        code::read(self.text, tree, self.signatures, wanted)
    }

    fn guesses(&mut self, tree: &Tree<'a>) -> Vec<Record<'a>> {
        let records = self.program(tree, Wanted::Literals).records;
        self.note_lines(records.iter().map(|record| record.written), say::input::guessed);
        records
    }

    /// The calls in comments, or if all of the text is a comment, any puzzle in it.
    fn commented(&mut self, live: &Tree<'a>) -> Vec<Record<'a>> {
        let Ok(tree) = Tree::parse(self.text, Comments::Read) else { return Vec::new() };
        let mut program = self.program(&tree, Wanted::CommentedCalls);
        let (mut records, unread) = part(std::mem::take(&mut program.records));
        if records.is_empty() && live.nodes.is_empty() {
            let rows =
                rows::read(self.text, &tree, self.signatures, false).map(|rows| rows.records);
            let named = variables::read(self.text, &program, self.signatures);
            records = rows.and_then(|rows| Ok([rows, named?].concat())).unwrap_or_default();
        }
        let skipped = unread.iter().map(|record| record.written).filter(|text| call::is_in(text));
        self.note_lines(skipped, say::input::calls_skipped);
        records
    }

    fn nothing(&self, program: &Program) -> Fault {
        let start = self.text.trim_start();
        let first_line = start.lines().next().unwrap_or(start);
        if program.is_code {
            return Fault::at(first_line, say::input::no_call()).help(say::input::add_call());
        }
        variables::incomplete(self.text, program, self.signatures).unwrap_or_else(|| {
            Fault::at(first_line, say::input::no_puzzle()).help(say::input::what_to_paste())
        })
    }

    /// Among loose variables, a parameter that is left out may have been lost in copying.
    fn note_left_out(&mut self, record: &Record) {
        let Ok(signature) = record.signature(self.signatures) else { return };
        let absent = signature.positional().filter(|parameter| !record.has(parameter.name));
        self.notes.extend(absent.map(|parameter| say::input::left_out(parameter.name)));
    }

    fn note_lines(&mut self, places: impl IntoIterator<Item = &'a str>, note: fn(Text) -> Text) {
        const MOST_NAMED: usize = 5;
        let line = |place: &str| {
            let start = Span::of(place).within(self.text).map_or(0, |range| range.start);
            self.text[..start].matches('\n').count() + 1
        };
        let mut places = places.into_iter();
        let lines: Vec<usize> = places.by_ref().take(MOST_NAMED).map(line).collect();
        match (lines.len(), places.count()) {
            (0, _) => {}
            (1, _) => self.notes.push(note(say::input::line(lines[0]))),
            (_, 0) => self.notes.push(note(say::input::lines(Text::list(lines)))),
            (_, more) => self.notes.push(note(say::input::many_lines(Text::list(lines), more))),
        }
    }
}

/// Those that are written out, rightly or not, and those that only running the code would give.
fn part(records: Vec<Record>) -> (Vec<Record>, Vec<Record>) {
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

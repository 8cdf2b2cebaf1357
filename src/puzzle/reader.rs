//! How a kind reads itself: from named values in any spelling, or from plain text of its own.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::{Answer, Puzzle};
use crate::input::{Arguments, Fault, Lines, Parameter, ReadError, Source, quote};
use crate::text::{Text, say};

pub type Built = Result<Arc<dyn Puzzle>, Fault>;

/// `None` if the text is not in this layout.
pub type Laid = Option<Result<Vec<Case>, Fault>>;

pub struct Reader {
    /// The keys of a puzzle file, given `--rules`. The arguments of `solution` are in its order.
    pub parameters: fn(rules: Option<&str>) -> &'static [Parameter],
    /// Whether a word or a number beside a puzzle could be its answer.
    pub is_answer: fn(&str) -> bool,
    /// Checks the values, however they were spelt, and makes the puzzle.
    pub build: fn(&Arguments, &Context) -> Built,
    /// Offered the whole text, kind by kind, before any values are looked for in it. So it must
    /// quickly decline JSON, code and tables.
    pub layout: fn(&str, &Context) -> Laid,
    /// Whether `--from` and `--to` mean anything to this kind.
    pub takes_ends: bool,
    /// The names that `--rules` takes for this kind, each with a line about it.
    pub presets: fn() -> Vec<(&'static str, Text)>,
}

/// For a kind whose answer is a cost, or that there is no route.
pub fn is_cost(written: &str) -> bool {
    !matches!(Answer::parse(written), Answer::Word(_))
}

/// One puzzle of an input, with what stood beside it.
#[derive(Clone, Debug)]
pub struct Case {
    pub puzzle: Arc<dyn Puzzle>,
    pub title: Option<Text>,
    pub expected: Option<Answer>,
    /// The line of the input on which the expected answer stood.
    pub expected_line: Option<usize>,
    /// The wrong answer that the user's own program gave, from the site's run panel.
    pub got: Option<Answer>,
}

impl Case {
    pub fn new(puzzle: Arc<dyn Puzzle>) -> Self {
        Self { puzzle, title: None, expected: None, expected_line: None, got: None }
    }

    /// With the answer that is `written` in the text of `lines`.
    pub fn expecting(self, written: &str, lines: &Lines) -> Self {
        Self {
            expected: Some(Answer::parse(written)),
            expected_line: lines.number(written),
            ..self
        }
    }
}

/// What a reader knows besides the text.
#[derive(Debug, Default)]
pub struct Context<'a> {
    /// One of this kind's presets: no other kind is asked when it is given.
    pub rules: Option<&'a str>,
    /// X and Y, as typed.
    pub from: Option<(u32, u32)>,
    pub to: Option<(u32, u32)>,
    /// The input's file, if it is one.
    pub path: Option<&'a Path>,
    pub neighbours: RefCell<Vec<Rc<Source>>>,
    /// How many places of the puzzles so far take memory that their text does not.
    pub places: Cell<u64>,
    pub notes: RefCell<Vec<Text>>,
}

impl Context<'_> {
    /// Tells the user something about how the input was read, once.
    pub fn note(&self, note: Text) {
        let mut notes = self.notes.borrow_mut();
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// The file beside the input that has the base name of `written`, a slice of the input. It is
    /// read once, and a fault at a slice of its text is reported under its own name.
    pub fn neighbour(&self, written: &str) -> Result<Rc<Source>, Fault> {
        let name = written.rsplit(['/', '\\']).next().unwrap_or(written);
        let path = self.path.unwrap_or(Path::new("")).with_file_name(name);
        let mut neighbours = self.neighbours.borrow_mut();
        if let Some(known) = neighbours.iter().find(|known| Path::new(&known.name) == path) {
            return Ok(Rc::clone(known));
        }
        let source = Rc::new(Source::open(&path).map_err(|error| {
            Fault::at(written, error.summary()).help(say::input::put_beside(quote(name)))
        })?);
        neighbours.push(Rc::clone(&source));
        Ok(source)
    }

    /// The message for a fault in `input` or in one of its neighbours.
    pub fn error(&self, input: &Source, fault: &Fault) -> ReadError {
        let neighbours = self.neighbours.borrow();
        neighbours.iter().find(|source| source.holds(fault)).map_or(input, Rc::as_ref).error(fault)
    }
}

impl std::fmt::Debug for super::Kind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

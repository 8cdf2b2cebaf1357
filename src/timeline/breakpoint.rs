//! Conditions on an event, such as `event=reject and room=2`.

use std::cmp::Ordering;

use crate::puzzle::{Comparison, Puzzle, StateTest};
use crate::scene::Place;
use crate::search::{Cost, EventKind, Record};
use crate::text::say::breakpoint as say;
use crate::text::{self, Text};

/// Longer signs come before those that they begin with.
const SIGNS: [(&str, Comparison); 7] = [
    ("==", Comparison::Equal),
    ("!=", Comparison::NotEqual),
    ("<=", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("=", Comparison::Equal),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
];

#[derive(Clone)]
enum Subject {
    Event(EventKind),
    Cost(Cost),
    Place(Place),
    State(StateTest),
}

#[derive(Clone)]
pub struct Breakpoint {
    written: String,
    clauses: Vec<(Subject, Comparison)>,
}

impl Breakpoint {
    pub fn parse(written: &str, puzzle: &dyn Puzzle) -> Result<Self, Text> {
        let written = text::clean(written);
        let words: Vec<&str> = written.split_whitespace().collect();
        if words.iter().any(|word| word.eq_ignore_ascii_case("or") || *word == "||") {
            return Err(say::no_or());
        }
        let clauses = words.split(|word| word.eq_ignore_ascii_case("and") || *word == "&&");
        let clauses = clauses.map(|words| parse_clause(&words.join(" "), puzzle));
        Ok(Self { clauses: clauses.collect::<Result<_, _>>()?, written: words.join(" ") })
    }

    /// Every event about `place`.
    pub fn at(place: Place, puzzle: &dyn Puzzle) -> Self {
        Self {
            written: format!("{}={}", puzzle.fields()[0], puzzle.write_place(place)),
            clauses: vec![(Subject::Place(place), Comparison::Equal)],
        }
    }

    pub fn written(&self) -> &str {
        &self.written
    }

    /// The one place that it can hit, if it names one.
    pub fn place(&self) -> Option<Place> {
        self.clauses.iter().find_map(|clause| match clause {
            (Subject::Place(place), Comparison::Equal) => Some(*place),
            _ => None,
        })
    }

    pub fn is_hit(&self, record: Record, puzzle: &dyn Puzzle) -> bool {
        self.clauses.iter().all(|(subject, comparison)| {
            let ordering = match (subject, record.entry) {
                (Subject::Event(kind), _) if *kind == record.kind => Ordering::Equal,
                (Subject::Event(_), _) => Ordering::Less,
                (_, None) => return false,
                (Subject::Cost(cost), Some(entry)) => entry.cost.cmp(cost),
                (Subject::Place(place), Some(entry)) => puzzle.place(entry.state).cmp(place),
                (Subject::State(test), Some(entry)) => test(entry.state),
            };
            comparison.holds(ordering)
        })
    }
}

fn parse_clause(clause: &str, puzzle: &dyn Puzzle) -> Result<(Subject, Comparison), Text> {
    let no_condition = || say::no_condition(clause, puzzle.fields()[0], puzzle.write_place(0));
    let (field, rest) =
        clause.split_at(clause.find(['=', '!', '<', '>']).ok_or_else(no_condition)?);
    let signed = |&(sign, comparison)| Some((rest.strip_prefix(sign)?.trim(), comparison));
    let (value, comparison) =
        SIGNS.iter().find_map(|sign: &(&str, _)| signed(sign)).ok_or_else(no_condition)?;
    let field = field.trim().to_lowercase();
    let subject = match field.as_str() {
        "event" => Subject::Event(EventKind::named(value).ok_or_else(|| {
            say::no_such_event(value, Text::list(EventKind::ALL.map(EventKind::name)))
        })?),
        "cost" => Subject::Cost(
            parse_cost(value, puzzle.cost_unit()).ok_or_else(|| say::not_a_cost(value))?,
        ),
        field if field == puzzle.fields()[0] => Subject::Place(puzzle.parse_place(value)?),
        field if puzzle.fields().contains(&field) => Subject::State(puzzle.test(field, value)?),
        field => {
            let fields = ["event", "cost"].iter().chain(puzzle.fields()).copied();
            return Err(say::no_such_field(field, Text::list(fields)));
        }
    };
    let is_ordered = matches!(subject, Subject::Cost(_)) || puzzle.is_ordered(&field);
    if !is_ordered && !matches!(comparison, Comparison::Equal | Comparison::NotEqual) {
        return Err(say::not_ordered(field));
    }
    Ok((subject, comparison))
}

/// A decimal number of the puzzle's own costs, in the engine's units.
fn parse_cost(written: &str, unit: Cost) -> Option<Cost> {
    let (whole, decimals) = written.split_once('.').unwrap_or((written, ""));
    let scale = 10_u128.checked_pow(decimals.len().try_into().ok()?)?;
    let scaled = format!("{whole}{decimals}").parse::<u128>().ok()?.checked_mul(unit.into())?;
    (unit > 1 || scaled.is_multiple_of(scale)).then_some(scaled / scale)?.try_into().ok()
}

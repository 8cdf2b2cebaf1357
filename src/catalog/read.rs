//! An input to its puzzles: which kinds are asked, and in what order.

use std::io;
use std::path::Path;

use super::{Case, Document, KINDS, ReadError, builtin, kind_named, preset_names};
use crate::input::{self, Fault, Lines, Sighting, Signature, Source, Value, nearest, quote};
use crate::puzzle::reader::Context;
use crate::puzzle::{Answer, Kind};
use crate::text::{self, Text, say};

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub kind: Option<&'static Kind>,
    pub rules: Option<String>,
    /// X and Y, as typed.
    pub from: Option<(u32, u32)>,
    pub to: Option<(u32, u32)>,
}

/// Reads a file, or else the built-in puzzle of that name. `-` is standard input.
pub fn open(argument: &Path, options: &ReadOptions) -> Result<Document, ReadError> {
    let name = argument.to_string_lossy();
    if name == "-" {
        return document(&Source::drain("<stdin>", io::stdin().lock(), 0)?, None, options);
    }
    let is_file = argument.exists() && !argument.is_dir();
    if !is_file && let Some((_, bytes)) = builtin::files().find(|file| file.0 == name) {
        return read(&name, bytes, options);
    }
    if argument.try_exists().is_ok_and(|exists| !exists) {
        let stem = argument.file_stem().unwrap_or_default().to_string_lossy();
        let remedy = nearest(&stem, builtin::files().map(|file| file.0));
        let remedy = remedy.unwrap_or_else(say::input::see_list);
        return Err(ReadError::of(&name, say::input::no_such_puzzle(quote(&name)), remedy));
    }
    document(&Source::open(argument)?, Some(argument), options)
}

/// Reads what was pasted or embedded. Messages call it `name`.
pub fn read(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Document, ReadError> {
    document(&Source::decode(name, bytes.into())?, None, options)
}

fn document(
    source: &Source,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Document, ReadError> {
    let ReadOptions { kind, ref rules, from, to } = *options;
    let context = Context { rules: rules.as_deref(), from, to, path, ..Context::default() };
    let (cases, is_one_json_puzzle) = refuse_lesson(&source.text, path)
        .and_then(|()| kinds(kind, context.rules))
        .and_then(|kinds| cases(&source.text, &kinds, &context))
        .map_err(|fault| context.error(source, &fault))?;
    let failed =
        cases.iter().zip(1_usize..).find_map(|(case, number)| case.got.as_ref().zip(Some(number)));
    if let Some((got, number @ 2..)) = failed {
        context.note(say::input::wrong_answer_later(got, number));
    }
    let has_fixed_ends = |kind: &&Kind| from.or(to).is_some() && !kind.reader.takes_ends;
    if let Some(kind) = cases.iter().map(|case| case.puzzle.kind()).find(has_fixed_ends) {
        return Err(ReadError::of(&source.name, say::input::ends_are_fixed(kind.name), None));
    }
    Ok(Document {
        name: source.name.clone(),
        path: path.map(Path::to_owned),
        cases,
        notes: context.notes.take(),
        is_one_json_puzzle,
    })
}

/// A lesson holds or names a puzzle, but opening only that would drop its stops.
fn refuse_lesson(text: &str, path: Option<&Path>) -> Result<(), Fault> {
    const KEY: &str = "\"stops\"";
    let is_lesson = |_: &_| {
        let file = serde_json::from_str::<serde_json::Value>(text);
        file.is_ok_and(|file| file.get("stops").is_some())
    };
    let Some(key) = text.matches(KEY).next().filter(is_lesson) else { return Ok(()) };
    let file = path.map_or("FILE".into(), Path::to_string_lossy);
    Err(Fault::at(key, say::input::is_a_lesson()).help(say::input::open_lesson(text::clean(&file))))
}

/// The kinds that the options leave.
fn kinds(chosen: Option<&'static Kind>, rules: Option<&str>) -> Result<Vec<&'static Kind>, Fault> {
    let Some(rules) = rules else {
        return Ok(chosen.map_or_else(|| KINDS.to_vec(), |kind| vec![kind]));
    };
    let has_preset = |kind: &&&Kind| (kind.reader.presets)().iter().any(|preset| preset.0 == rules);
    match (KINDS.iter().find(has_preset), chosen) {
        (Some(owner), Some(chosen)) if owner.name != chosen.name => {
            Err(Fault::new(say::input::rules_of_other_kind(rules, owner.name, chosen.name)))
        }
        (Some(owner), _) => Ok(vec![owner]),
        (None, _) => Err(Fault::new(say::input::unknown_rules(quote(rules)))
            .help(nearest(rules, preset_names()))
            .help(say::input::one_of(Text::list(preset_names())))),
    }
}

/// The puzzles of `text`, and whether it is nothing but one JSON puzzle.
fn cases(text: &str, kinds: &[&Kind], context: &Context) -> Result<(Vec<Case>, bool), Fault> {
    if text.trim().is_empty() {
        return Err(Fault::at(&text[..0], say::input::empty()).help(say::input::what_to_paste()));
    }
    if let Some(cases) = kinds.iter().find_map(|kind| (kind.reader.layout)(text, context)) {
        return Ok((cases?, false));
    }
    let signature = |kind: &&Kind| Signature {
        kind: kind.name,
        parameters: (kind.reader.parameters)(context.rules),
        is_answer: kind.reader.is_answer,
    };
    let found = input::find(text, &kinds.iter().map(signature).collect::<Vec<_>>())?;
    context.notes.borrow_mut().extend(found.notes);
    let lines = Lines::new(text);
    let cases = found.sightings.iter().map(|sighting| case(sighting, &lines, context));
    Ok((cases.collect::<Result<_, _>>()?, found.is_one_object))
}

fn case(sighting: &Sighting, lines: &Lines, context: &Context) -> Result<Case, Fault> {
    let Sighting { signature, is_by_position, arguments, title, expected, got } = sighting;
    let kind = kind_named(signature.kind).expect("every signature is that of a kind");
    let reading = || is_by_position.then(|| say::input::read_in_order(signature.usage()));
    let answer = |value: &Value| Some(Answer::parse(&value.answer()?));
    Ok(Case {
        puzzle: (kind.reader.build)(arguments, context)
            .map_err(|fault| fault.and_help(reading()))?,
        title: title.clone(),
        expected: expected.as_ref().and_then(answer),
        expected_line: expected.as_ref().and_then(|value| lines.number(value.written)),
        got: got.as_ref().and_then(answer),
    })
}

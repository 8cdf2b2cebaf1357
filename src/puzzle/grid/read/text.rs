//! A grid as plain rows, under the line of numbers that its site puts first.

use std::sync::Arc;

use super::page::{self, Sample};
use super::sketch::{Sketch, signs};
use super::{Stated, lines, which_preset};
use crate::input::{Fault, Lines, MOST_CASES, quote};
use crate::puzzle::grid::Maze;
use crate::puzzle::grid::preset::{Layout, MAZE, Measure, PRESETS, Preset};
use crate::puzzle::reader::{Case, Context, Laid};
use crate::text::Text;
use crate::text::say::{grid_input as say, input};

pub fn layout(text: &str, context: &Context) -> Laid {
    let (samples, lines) = (page::samples(text), Lines::new(text));
    if let Some(extra) = samples.get(MOST_CASES) {
        return Some(Err(Fault::at(extra.input, input::too_many_cases(MOST_CASES))));
    }
    let case = |sample: &Sample| {
        let case = maze(sample.input, context)?.map(|maze| Case::new(Arc::new(maze)));
        Some(case.map(|case| match sample.answer {
            Some(answer) => case.expecting(answer, &lines),
            None => case,
        }))
    };
    samples.iter().map(case).collect()
}

/// `None` if the text is not plain rows.
fn maze(text: &str, context: &Context) -> Option<Result<Maze, Fault>> {
    let is_values = lines(text).next()?.starts_with(['{', '['])
        || lines(text).any(|line| line.contains("grid"));
    match context.rules.and_then(Preset::named) {
        _ if is_values => None,
        Some(preset) if preset.layout == Layout::Numbers => None,
        Some(preset) if preset.layout == Layout::Strings && text.contains('[') => None,
        Some(preset) => Some(read(preset, text, context)),
        None => guess(text, context),
    }
}

const fn header_of(preset: &Preset) -> &'static [(&'static str, Measure)] {
    if let Layout::Input(header) = preset.layout { header } else { &[] }
}

fn read(preset: &'static Preset, text: &str, context: &Context) -> Result<Maze, Fault> {
    let (header, mut rules, mut rows) = (header_of(preset), preset.rules, lines(text));
    let first = rows.clone().next().unwrap_or(text);
    let (mut height, mut width) = (None, None);
    if !header.is_empty() {
        rows.next();
        if numbers_in(first) != header.len() {
            let names = Text::sentences(header.iter().map(|&(name, _)| name));
            let cause = say::not_a_header(quote(first), preset.name, names);
            return Err(Fault::at(first, cause).help(say::header_or_other_rules()));
        }
    }
    for (&(name, measure), written) in header.iter().zip(first.split_whitespace()) {
        match measure {
            Measure::Rows => height = Some(Stated::read(name, written)?),
            Measure::Cols => width = Some(Stated::read(name, written)?),
            Measure::Breaks => {
                rules.set("k", written).map_err(|cause| Fault::at(written, cause))?;
            }
        }
    }
    let mut sketch = Sketch::new(preset, rules);
    let top = rows.clone().next().unwrap_or(first);
    let step = if rows.clone().all(is_spaced) { 2 } else { 1 };
    let mut rows = rows.map(|row| (row, signs(row).step_by(step)));
    match height.zip(width) {
        Some((height, width)) => sketch.add_stated(rows, height, width)?,
        None => rows.try_for_each(|(row, cells)| sketch.add(row, cells))?,
    }
    sketch.finish(top, context)
}

/// Whether `row` has one blank after each mark but the last.
fn is_spaced(row: &str) -> bool {
    row.split([' ', '\t']).all(|mark| mark.len() == 1)
}

/// How many numbers `line` has, if it has nothing else.
fn numbers_in(line: &str) -> usize {
    let is_numbers = line.bytes().all(|byte| byte.is_ascii_digit() || b" \t-".contains(&byte));
    if is_numbers { line.split_whitespace().count() } else { 0 }
}

/// With no `--rules`, only a maze is read. `None` if the text is no grid at all.
fn guess(text: &str, context: &Context) -> Option<Result<Maze, Fault>> {
    let fault = match read(MAZE, text, context) {
        Ok(maze) => return Some(Ok(maze)),
        Err(_) if is_arguments(text) => return None,
        Err(fault) => fault,
    };
    let first = lines(text).next()?;
    let reads = |preset: &&'static Preset| {
        // Spaced digits with no header are another kind's arguments.
        let may_be = !header_of(preset).is_empty() || lines(text).all(is_packed);
        preset.layout != Layout::Numbers
            && may_be
            && read(preset, text, &Context::default()).is_ok()
    };
    let (_, below) = text.split_once(first)?;
    let is_headed_maze = || numbers_in(first) > 0 && read(MAZE, below, &Context::default()).is_ok();
    let fault = which_preset(first, PRESETS.iter().filter(reads))
        .or_else(|| is_headed_maze().then(|| Fault::at(first, say::maze_has_no_header())))
        .or_else(|| which_preset(first, PRESETS.iter().filter(|preset| is_headed(preset, text))))
        .or_else(|| is_drawn(text).then_some(fault));
    fault.map(Err)
}

/// A few short numbers, one to a line, are more likely another kind's arguments than rows of digits.
fn is_arguments(text: &str) -> bool {
    let is_short_number = |line: &str| line.len() <= 4 && numbers_in(line) == 1;
    matches!(lines(text).take(8).count(), 1 | 7) && lines(text).all(is_short_number)
}

fn is_packed(row: &str) -> bool {
    !row.contains([' ', '\t', ',', '[', '('])
}

/// Whether `text` has the header of `preset` and then rows, whatever is wrong with them.
fn is_headed(preset: &Preset, text: &str) -> bool {
    let (numbers, mut rows) = (header_of(preset).len(), lines(text));
    numbers > 0
        && rows.next().map(numbers_in) == Some(numbers)
        && rows.clone().all(is_packed)
        && rows.any(|row| row.len() > 4 || numbers_in(row) == 0 || row.starts_with('0'))
}

/// Whether `text` is meant as a picture, whatever is wrong with it: half of its characters are
/// marks, or more than half of its lines are rows.
fn is_drawn(text: &str) -> bool {
    let marks = |text: &str| text.bytes().filter(|byte| b".#*SE".contains(byte)).count();
    let is_row = |row: &&str| {
        is_packed(row)
            && 2 * (marks(row) + row.bytes().filter(u8::is_ascii_digit).count()) > row.len()
    };
    let has_rows = || 2 * lines(text).filter(is_row).count() > lines(text).count();
    let count = marks(text);
    count > 0 && (2 * count >= lines(text).map(str::len).sum() || has_rows())
}

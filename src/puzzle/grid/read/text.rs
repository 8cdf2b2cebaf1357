//! A grid as plain rows, under the line of numbers that its site puts first.

use std::sync::Arc;

use super::sketch::{Sketch, signs};
use super::{Stated, lines, which_preset};
use crate::input::{Fault, quote};
use crate::puzzle::grid::Maze;
use crate::puzzle::grid::preset::{Layout, MAZE, Measure, PRESETS, Preset};
use crate::puzzle::reader::{Case, Context, Laid};
use crate::text::Text;
use crate::text::say::grid_input as say;

pub fn layout(text: &str, context: &Context) -> Laid {
    let first = lines(text).next()?;
    let maze = match context.rules.and_then(Preset::named) {
        _ if first.starts_with(['{', '[']) || text.contains("grid") => return None,
        Some(preset) if preset.layout == Layout::Numbers => return None,
        Some(preset) if preset.layout == Layout::Strings && text.contains('[') => return None,
        Some(preset) => read(preset, text, context),
        None => guess(text, context)?,
    };
    Some(maze.map(|maze| vec![Case::new(Arc::new(maze))]))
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
            return Err(Fault::at(first, say::not_a_header(quote(first), preset.name, names)));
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
    match height.zip(width) {
        Some((height, width)) => sketch.add_stated(rows, height, width)?,
        None => rows.try_for_each(|row| sketch.add(row, signs(row)))?,
    }
    sketch.finish(top, context)
}

/// How many numbers `line` has, if it has nothing else.
fn numbers_in(line: &str) -> usize {
    let is_numbers = line.bytes().all(|byte| byte.is_ascii_digit() || b" \t-".contains(&byte));
    if is_numbers { line.split_whitespace().count() } else { 0 }
}

/// With no `--rules`, only a maze is read. `None` if the text is no grid at all.
fn guess(text: &str, context: &Context) -> Option<Result<Maze, Fault>> {
    if text.contains(['[', '{', '(', ',']) && !is_drawn(text) {
        return None;
    }
    let fault = match read(MAZE, text, context) {
        Ok(maze) => return Some(Ok(maze)),
        Err(fault) => fault,
    };
    let first = lines(text).next()?;
    let reads = |preset: &&'static Preset| {
        preset.layout != Layout::Numbers && read(preset, text, &Context::default()).is_ok()
    };
    let is_other_kind = lines(text).count() == 7
        && lines(text).all(|line| numbers_in(line) == 1 && line.len() <= 4);
    let is_one_number = lines(text).nth(1).is_none() && numbers_in(first) > 0;
    if is_other_kind || is_one_number {
        return None;
    }
    let fitting = which_preset(first, PRESETS.iter().filter(reads));
    let numbers = numbers_in(first);
    let has_header =
        (2..=3).contains(&numbers) && lines(text).skip(1).all(|row| numbers_in(row) < 2);
    let headed = PRESETS.iter().filter(|preset| has_header && header_of(preset).len() == numbers);
    let has_rows = lines(text).skip(1).any(|row| row.len() > 4 || row.contains(['.', '#', '*']));
    let headed = || which_preset(first, headed).filter(|_| has_rows && !text.contains('\t'));
    fitting.or_else(headed).or_else(|| is_drawn(text).then_some(fault)).map(Err)
}

/// Whether `text` is meant as a picture, whatever is wrong with it.
fn is_drawn(text: &str) -> bool {
    let count = |wanted: &[u8]| text.bytes().filter(|byte| wanted.contains(byte)).count();
    let (all, drawn) = (lines(text).map(str::len).sum::<usize>(), count(b".#*SE"));
    let is_packed = || lines(text).all(|row| !row.contains([' ', '\t', ',']));
    drawn > 0 && (2 * drawn >= all || (is_packed() && 2 * (drawn + count(b"0123456789")) >= all))
}

//! Reading a grid: from a site's text, from named values, or from a Moving AI file.

mod moving_ai;
mod page;
mod sketch;
mod text;
mod values;

use super::preset::{Layout, PRESETS, Preset};
use crate::input::{Fault, Value};
use crate::puzzle::reader::{Reader, is_cost};
use crate::text::Text;
use crate::text::say::grid_input as say;

pub static READER: Reader = Reader {
    parameters: values::parameters,
    is_answer: is_cost,
    build: values::build,
    layout: |text, context| {
        moving_ai::layout(text, context).or_else(|| text::layout(text, context))
    },
    takes_ends: true,
    presets: || PRESETS.iter().map(|preset| (preset.name, (preset.description)())).collect(),
};

/// The lines that hold anything, less the fence of a Markdown block or a Python string.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_fence = |line: &str| {
        let before_quotes = line.strip_suffix("\"\"\"").or(line.strip_suffix("'''")).map(str::trim);
        line.starts_with("```")
            || before_quotes.is_some_and(|rest| rest.is_empty() || rest.ends_with('='))
    };
    text.lines().map(str::trim).filter(move |line| !line.is_empty() && !is_fence(line))
}

/// A number that a header gives, with its name and where it was written.
#[derive(Clone, Copy)]
struct Stated<'a> {
    name: &'static str,
    written: &'a str,
    value: u32,
}

impl<'a> Stated<'a> {
    fn read(name: &'static str, written: &'a str) -> Result<Self, Fault> {
        Ok(Self { name, written, value: Value::number(written).whole(name, 1..=u32::MAX)? })
    }
}

/// The text does not say what is asked of it. `None` if it fits no preset.
fn which_preset<'p>(place: &str, fitting: impl Iterator<Item = &'p Preset>) -> Option<Fault> {
    let fitting: Vec<&Preset> = fitting.collect();
    let names: Vec<&str> = fitting.iter().map(|preset| preset.name).collect();
    let as_a_board = fitting.iter().find(|preset| preset.marks.walls == "1").map(|preset| {
        if preset.layout == Layout::Numbers { say::or_a_racetrack() } else { say::or_no_header() }
    });
    let example = *names.first()?;
    let cause = say::could_belong_to(Text::list(names));
    Some(
        Fault::at(place, cause)
            .help(Text::join([Some(say::choose_rules(example)), as_a_board], "; ")),
    )
}

//! `statewalk solve`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::context::warnings;
use super::options::{ReadArgs, SearchArgs, name_of};
use super::{Context, Failure, Status};
use crate::catalog::Case;
use crate::puzzle::{Answer, Method, Mistake, Solution};
use crate::search::Route;
use crate::text::{Text, say};

#[derive(clap::Args)]
pub struct Args {
    /// Files, names of built-in puzzles, or - for standard input
    #[arg(required = true, value_name = "PUZZLE", value_hint = clap::ValueHint::FilePath)]
    puzzles: Vec<PathBuf>,
    /// Print a JSON object for each puzzle, with its route
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let mut worst = Status::Answered;
    for puzzle in &args.puzzles {
        worst = worst.max(match solve_input(puzzle, args, context) {
            Ok(status) => status,
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => context.report(&failure),
        });
    }
    Ok(worst)
}

fn solve_input(puzzle: &Path, args: &Args, context: &Context) -> Result<Status, Failure> {
    let chosen = args.read.open(puzzle)?;
    let document = &chosen.document;
    context.tell_notes(document);
    let indices = match args.read.case {
        Some(_) => chosen.index..chosen.index + 1,
        None => 0..document.cases.len(),
    };
    let is_one_of_many = indices.len() > 1 || args.puzzles.len() > 1;
    let mut worst = Status::Answered;
    for index in indices {
        let (case, name) = (&document.cases[index], name_of(document, index));
        let named = |cause| Text::join([Text::from(&name), cause], ": ");
        let method = args.search.method(&*case.puzzle).map_err(named)?;
        let solution = context.solve(case, method, args.search.max_nodes);
        let mut out = io::stdout().lock();
        match &solution.answer {
            _ if args.json => writeln!(out, "{}", to_json(case, method, &solution))?,
            Some(answer) => writeln!(out, "{answer}")?,
            // Each line must still belong to its own puzzle.
            None if is_one_of_many => writeln!(out, "limit")?,
            None => {}
        }
        worst = worst.max(context.judge(&name, case, method, Some(&solution)));
        if let Some(got) = &case.got {
            context.note(named(say::cli::ask_why(got)));
        }
    }
    Ok(worst)
}

fn to_json(case: &Case, method: Method, solution: &Solution) -> Value {
    let puzzle = &*case.puzzle;
    let states = solution.route.iter().flat_map(Route::states);
    let outcome = match (&solution.answer, &solution.route) {
        (None, _) => "limit",
        (_, None) => "exhausted",
        _ => "goal",
    };
    let warnings = warnings(case, method, Some(solution));
    let mut object = json!({
        "kind": puzzle.kind().name,
        "algo": method.algorithm.name(),
        "mistake": method.mistake.map(Mistake::name),
        "exact": method.is_exact(puzzle) && solution.answer.is_some(),
        "outcome": outcome,
        "answer": solution.answer.as_ref().map(Answer::to_json),
        "route": states.map(|state| puzzle.state_json(state)).collect::<Value>(),
        "events": solution.events,
        "visits": solution.visits,
        "warnings": warnings.iter().map(Text::to_string).collect::<Value>(),
    });
    if let Some(expected) = &case.expected {
        object["expected"] = expected.to_json();
    }
    object
}
